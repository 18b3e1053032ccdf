#include "play/text/bs-match-text.h"

#include "play/text/bs-game-text.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>

char *
bs_match_title (BsMatch *match)
{
  const char *title = bs_match_get_notes (match)->title;

  return title != NULL ? bs_printable (title)
                       : bs_game_text_of (bs_match_get_position (match))->title (match);
}

char *
bs_match_description (BsMatch *match)
{
  return bs_game_text_of (bs_match_get_position (match))->description (match);
}

char *
bs_match_stand_text (BsMatch *match)
{
  return bs_game_text_of (bs_match_get_position (match))->stand_text (match);
}

static guint32
day_number (GDateTime *time)
{
  GDate date = { 0 };

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));
  return g_date_get_julian (&date);
}

char *
bs_day_text (GDateTime *then, GDateTime *now)
{
  static const char *const weekdays[] = { N_ ("Monday"),   N_ ("Tuesday"), N_ ("Wednesday"),
                                          N_ ("Thursday"), N_ ("Friday"),  N_ ("Saturday"),
                                          N_ ("Sunday") };
  const gint64 days_ago = (gint64) day_number (now) - day_number (then);

  if (days_ago == 0)
    return g_strdup_printf (_ ("Today, %1$d:%2$02d"), g_date_time_get_hour (then),
                            g_date_time_get_minute (then));
  if (days_ago == 1)
    return g_strdup (_ ("Yesterday"));
  if (days_ago > 1 && days_ago < (gint64) G_N_ELEMENTS (weekdays))
    return g_strdup (_ (weekdays[g_date_time_get_day_of_week (then) - 1]));
  if (g_date_time_get_year (then) != g_date_time_get_year (now))
    return g_date_time_format (then, "%Y-%m-%d");
  return bs_day_of_month_text (g_date_time_get_month (then), g_date_time_get_day_of_month (then));
}
