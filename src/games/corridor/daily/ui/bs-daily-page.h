/* The calendar of daily heists, with the chosen day's three levels. */
#pragma once

#include "games/corridor/daily/model/bs-daily.h"
#include "ui/widgets/bs-page.h"

#define BS_TYPE_DAILY_PAGE (bs_daily_page_get_type ())
G_DECLARE_FINAL_TYPE (BsDailyPage, bs_daily_page, BS, DAILY_PAGE, BsPage)

BsPage *bs_daily_page_new (const BsDailyRecord *record, BsDay today);
