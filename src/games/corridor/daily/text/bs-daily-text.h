/* Generated heists and their days, in words. */
#pragma once

#include "games/corridor/daily/model/bs-daily.h"

/* "Easy" */
const char *bs_heist_level_name (BsHeistLevel level);
/* "Easy heist", with the date if it is a day's. */
char *bs_generated_heist_title (const BsHeistOptions *options);
/* "25 December" */
char *bs_daily_date_text (BsDay day);
/* "December 2026" */
char *bs_daily_month_text (BsDay day);
char *bs_streak_text (guint days);
/* "★★☆" */
char *bs_star_marks (guint stars);
