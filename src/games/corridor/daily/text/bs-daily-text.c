#include "games/corridor/daily/text/bs-daily-text.h"

#include "play/text/bs-game-text.h"

#include <glib/gi18n.h>

const char *
bs_heist_level_name (BsHeistLevel level)
{
  static const char *const names[] = { N_ ("Easy"), N_ ("Medium"), N_ ("Hard") };

  return _ (names[level]);
}

char *
bs_generated_heist_title (const BsHeistOptions *options)
{
  static const char *const titles[] = { N_ ("Easy heist"), N_ ("Medium heist"), N_ ("Hard heist") };
  BsDay day;
  g_autofree char *date = bs_daily_find_day (options, &day) ? bs_daily_date_text (day) : NULL;

  return g_strjoin (" · ", _ (titles[options->level]), date, NULL);
}

char *
bs_daily_date_text (BsDay day)
{
  const GDate date = bs_day_get_date (day);

  return bs_day_of_month_text (g_date_get_month (&date), g_date_get_day (&date));
}

char *
bs_daily_month_text (BsDay day)
{
  static const char *const months[] = { N_ ("January %d"), N_ ("February %d"), N_ ("March %d"),
                                        N_ ("April %d"),   N_ ("May %d"),      N_ ("June %d"),
                                        N_ ("July %d"),    N_ ("August %d"),   N_ ("September %d"),
                                        N_ ("October %d"), N_ ("November %d"), N_ ("December %d") };
  const GDate date = bs_day_get_date (day);

  return g_strdup_printf (_ (months[g_date_get_month (&date) - 1]), g_date_get_year (&date));
}

char *
bs_streak_text (guint days)
{
  if (days == 0)
    return g_strdup (_ ("Win one to start a streak."));
  return g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", days), days);
}

char *
bs_star_marks (guint stars)
{
  GString *marks = g_string_new (NULL);

  for (guint i = 0; i < BS_MAX_STARS; i++)
    g_string_append (marks, i < stars ? "★" : "☆");
  return g_string_free (marks, FALSE);
}
