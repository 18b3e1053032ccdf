#include "text/bs-match-text.h"

#include "model/corridor/bs-missions.h"
#include "text/archers/bs-archers-text.h"
#include "text/bs-error-text.h"
#include "text/bs-number-text.h"
#include "text/corridor/bs-mission-text.h"
#include "text/questions/conversion/bs-conversion-text.h"

#include <glib/gi18n.h>

char *
bs_match_title (BsMatch *match)
{
  const char *title = bs_match_get_notes (match)->title;

  if (title != NULL)
    return bs_printable (title);

  const guint mission = bs_mission_of_match (match);
  if (mission != 0)
    return bs_mission_title (mission);
  return g_strdup (BS_IS_CORRIDOR (bs_match_get_position (match)) ? _ ("Corridor")
                                                                  : _ ("Archers in the Forest"));
}

char *
bs_match_description (BsMatch *match)
{
  BsPosition *position = bs_match_get_position (match);

  if (BS_IS_CORRIDOR (position))
    {
      const int length = bs_corridor_get_board (BS_CORRIDOR (position))->length;
      const BsBase base = bs_corridor_get_terms (BS_CORRIDOR (position))->base;

      /* Translators: %1$s is the name of a number base, such as “Octal”. */
      return g_strdup_printf (ngettext ("%1$s · %2$d column", "%1$s · %2$d columns", length),
                              bs_base_name (base), length);
    }

  const BsArchersOptions *options = bs_archers_get_options (BS_ARCHERS (position));
  return g_strdup_printf ("%s · %u×%u · %s", bs_rules_name (options->rules), options->size,
                          options->size, bs_opponent_name (options->opponent));
}

static char *
corridor_stand_text (BsMatch *match, BsCorridor *corridor)
{
  const guint moves = bs_corridor_get_moves (corridor);

  switch (bs_position_get_state (BS_POSITION (corridor)))
    {
    case BS_STATE_WON:
      {
        const guint stars = bs_match_get_stars (match);
        return g_strdup_printf (ngettext ("Won with %u star", "Won with %u stars", stars), stars);
      }
    case BS_STATE_LOST:
      return g_strdup (C_ ("match", "Lost"));
    case BS_STATE_HACK:
      return g_strdup (_ ("At the terminal"));
    default:
      return g_strdup_printf (ngettext ("%u move in", "%u moves in", moves), moves);
    }
}

char *
bs_match_stand_text (BsMatch *match)
{
  BsPosition *position = bs_match_get_position (match);

  if (BS_IS_CORRIDOR (position))
    return corridor_stand_text (match, BS_CORRIDOR (position));

  BsArchers *duel = BS_ARCHERS (position);
  const guint a = bs_archers_get_score (duel, BS_PLAYER_A);
  const guint b = bs_archers_get_score (duel, BS_PLAYER_B);
  if (bs_position_is_over (position))
    return g_strdup_printf (_ ("Ended %1$u–%2$u"), a, b);
  return g_strdup_printf (_ ("Round %1$u, %2$u–%3$u"), bs_archers_get_round (duel), a, b);
}

static const char *
set_conversion_name (const BsSetOptions *options)
{
  static const char *const from[] = { N_ ("From binary"), N_ ("From octal"), N_ ("From decimal"),
                                      N_ ("From hexadecimal") };
  static const char *const to[] = { N_ ("To binary"), N_ ("To octal"), N_ ("To decimal"),
                                    N_ ("To hexadecimal") };

  if (options->any_from && options->any_to)
    return _ ("Mixed conversions");
  if (options->any_to)
    return _ (from[options->conversion.from]);
  if (options->any_from)
    return _ (to[options->conversion.to]);
  return bs_conversion_name (options->conversion);
}

char *
bs_set_description (const BsSetOptions *options)
{
  if (options == NULL)
    return g_strdup (C_ ("practice", "Recommended"));
  return g_strdup_printf (_ ("%1$s · %2$u bits"), set_conversion_name (options), options->bits);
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
  static const char *const months[] = { N_ ("%d January"), N_ ("%d February"), N_ ("%d March"),
                                        N_ ("%d April"),   N_ ("%d May"),      N_ ("%d June"),
                                        N_ ("%d July"),    N_ ("%d August"),   N_ ("%d September"),
                                        N_ ("%d October"), N_ ("%d November"), N_ ("%d December") };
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
  return g_strdup_printf (_ (months[g_date_time_get_month (then) - 1]),
                          g_date_time_get_day_of_month (then));
}
