/* Today's heist: the days that have one, and which of them a player has solved. A day's seed is its
 * date, as in 20270131. So a result's code says which day it solved, whatever the clock said. */
#pragma once

#include "games/corridor/model/bs-corridor-activities.h"

#define BS_FIRST_DAY "2000-01-01"
#define BS_LAST_DAY "2099-12-31"
#define BS_N_DAYS 36525

/* Counted from BS_FIRST_DAY. */
typedef int BsDay;

/* By the local date, or the nearest day if the clock is out of range. */
BsDay bs_day_today (void);
GDate bs_day_get_date (BsDay day);
/* Both as YYYY-MM-DD. Reading fails for what is no date, or one out of range. */
gboolean bs_day_read (const char *text, BsDay *day);
char *bs_day_write (BsDay day);

guint32 bs_day_get_seed (BsDay day);
/* Returns FALSE unless @seed is that of a day. */
gboolean bs_day_from_seed (guint32 seed, BsDay *day);
/* A random seed that no day has. */
guint32 bs_draw_undated_seed (void);

BsHeistOptions bs_daily_options (BsDay day, BsHeistLevel level);
/* Returns FALSE unless @options are those of a day's heist. */
gboolean bs_daily_find_day (const BsHeistOptions *options, BsDay *day);
/* FALSE unless @code, which may be NULL, is that of a generated heist. */
gboolean bs_heist_options_from_code (const char *code, BsHeistOptions *options);

typedef struct
{
  guint8 stars[BS_N_DAYS]; /* the best, in two bits for each level */
} BsDailyRecord;

/* @result may be of any kind. */
void bs_daily_record_add (BsDailyRecord *self, const BsResult *result);
/* 0 for a day out of range. */
guint bs_daily_record_get_stars (const BsDailyRecord *self, BsDay day, BsHeistLevel level);
guint bs_daily_record_count_levels (const BsDailyRecord *self, BsDay day);
/* The solved days in a row around @today or, while that is unsolved, up to yesterday. */
guint bs_daily_record_get_streak (const BsDailyRecord *self, BsDay today);
