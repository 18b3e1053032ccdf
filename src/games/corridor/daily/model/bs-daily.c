#include "games/corridor/daily/model/bs-daily.h"

#define FIRST_YEAR 2000
#define LAST_YEAR 2099
#define FIRST_JULIAN 730120
#define STAR_BITS 2

static gboolean
find_day (guint year, guint month, guint day_of_month, BsDay *day)
{
  GDate date;

  if (year < FIRST_YEAR || year > LAST_YEAR || month > 12 || day_of_month > 31
      || !g_date_valid_dmy (day_of_month, month, year))
    return FALSE;
  g_date_clear (&date, 1);
  g_date_set_dmy (&date, day_of_month, month, year);
  *day = (BsDay) g_date_get_julian (&date) - FIRST_JULIAN;
  return TRUE;
}

GDate
bs_day_get_date (BsDay day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, FIRST_JULIAN + day);
  return date;
}

BsDay
bs_day_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const int year = g_date_time_get_year (now);
  BsDay day = year < FIRST_YEAR ? 0 : BS_N_DAYS - 1;

  find_day (year, g_date_time_get_month (now), g_date_time_get_day_of_month (now), &day);
  return day;
}

gboolean
bs_day_read (const char *text, BsDay *day)
{
  g_auto (GStrv) parts = g_strsplit (text, "-", 3);
  guint64 numbers[3];

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (parts[i] == NULL
        || !g_ascii_string_to_unsigned (parts[i], 10, 1, LAST_YEAR, &numbers[i], NULL))
      return FALSE;
  return find_day (numbers[0], numbers[1], numbers[2], day);
}

guint32
bs_day_get_seed (BsDay day)
{
  const GDate date = bs_day_get_date (day);

  return (g_date_get_year (&date) * 100 + g_date_get_month (&date)) * 100 + g_date_get_day (&date);
}

gboolean
bs_day_from_seed (guint32 seed, BsDay *day)
{
  return find_day (seed / 10000, seed / 100 % 100, seed % 100, day);
}

guint32
bs_draw_undated_seed (void)
{
  return g_random_int_range ((LAST_YEAR + 1) * 10000, G_MAXINT32);
}

char *
bs_day_write (BsDay day)
{
  const guint32 seed = bs_day_get_seed (day);

  return g_strdup_printf ("%u-%02u-%02u", seed / 10000, seed / 100 % 100, seed % 100);
}

BsHeistOptions
bs_daily_options (BsDay day, BsHeistLevel level)
{
  return bs_heist_options_for_seed (level, bs_day_get_seed (day));
}

gboolean
bs_daily_find_day (const BsHeistOptions *options, BsDay *day)
{
  const guint32 seed = options->seed;

  return options->base == bs_heist_options_for_seed (options->level, seed).base
         && bs_day_from_seed (seed, day);
}

gboolean
bs_heist_options_from_code (const char *code, BsHeistOptions *options)
{
  BsCode read;

  return bs_code_read (code, &read, NULL) && bs_code_get_generated_heist (&read, options);
}

void
bs_daily_record_add (BsDailyRecord *self, const BsResult *result)
{
  BsHeistOptions options;
  BsDay day;

  if (result->activity != &bs_corridor_activity
      || !bs_heist_options_from_code (result->code, &options)
      || !bs_daily_find_day (&options, &day))
    return;

  const guint best = bs_daily_record_get_stars (self, day, options.level);

  self->stars[day] += (CLAMP (result->score, best, BS_MAX_STARS) - best)
                      << STAR_BITS * options.level;
}

guint
bs_daily_record_get_stars (const BsDailyRecord *self, BsDay day, BsHeistLevel level)
{
  return day >= 0 && day < BS_N_DAYS ? (self->stars[day] >> STAR_BITS * level) % (1U << STAR_BITS)
                                     : 0;
}

guint
bs_daily_record_count_levels (const BsDailyRecord *self, BsDay day)
{
  guint count = 0;

  for (BsHeistLevel level = 0; level < BS_N_HEIST_LEVELS; level++)
    count += bs_daily_record_get_stars (self, day, level) > 0;
  return count;
}

/* Days after today count too: they were solved before the clock or the time zone went back. */
guint
bs_daily_record_get_streak (const BsDailyRecord *self, BsDay today)
{
  BsDay first = today, end = today;

  while (bs_daily_record_count_levels (self, first - 1) > 0)
    first--;
  while (bs_daily_record_count_levels (self, end) > 0)
    end++;
  return end - first;
}
