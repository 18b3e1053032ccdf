#include "text/corridor/bs-corridor-speech.h"

#include "text/corridor/bs-corridor-text.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* More would not be remembered. */
#define MOST_OPENINGS 4

/* Snake can pass it, but it may come on if he stops there. */
static char *
nearest_unlit_laser (BsCorridor *corridor, BsDirection direction)
{
  const int reach = bs_corridor_look (corridor, direction).steps;

  for (int steps = 1; steps <= reach; steps++)
    {
      const BsCell cell = bs_cell_step (bs_corridor_get_snake (corridor), direction, steps);
      const BsTile tile = bs_corridor_board_get_tile (bs_corridor_get_board (corridor), cell);

      if (bs_tile_laser_bit (tile) != 0 && !bs_corridor_is_lit (corridor, tile))
        return bs_corridor_cell_text (corridor, cell);
    }
  return NULL;
}

char *
bs_corridor_spoken (BsMatch *match, BsSpeechContext context)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));
  const BsState state = bs_position_get_state (BS_POSITION (corridor));
  GString *speech = bs_speech_new (context, bs_corridor_event_text (corridor));
  if (bs_position_is_over (BS_POSITION (corridor)))
    bs_speech_add (speech, g_strdup (bs_corridor_result_title (corridor)));
  bs_speech_add (speech, g_strdup (context.verdict));
  if (state == BS_STATE_WON)
    {
      bs_speech_add (speech, bs_stars_text (bs_match_get_stars (match), BS_MAX_STARS));
      bs_speech_add (speech, bs_corridor_stars_text (match));
    }
  else if (state == BS_STATE_PLAYING)
    {
      for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
        {
          bs_speech_add (speech, bs_corridor_sighting_text (corridor, direction));
          bs_speech_add (speech, nearest_unlit_laser (corridor, direction));
        }
      bs_speech_add (speech, bs_corridor_terminal_text (corridor));
      bs_speech_add (speech, bs_corridor_lasers_text (corridor));
      bs_speech_add (speech, bs_corridor_count_text (corridor));
    }
  return g_string_free (speech, FALSE);
}

static gboolean
is_open (BsCorridor *corridor, BsDirection direction, int steps, BsDirection side)
{
  const BsCell cell =
      bs_cell_step (bs_cell_step (bs_corridor_get_snake (corridor), direction, steps), side, 1);
  const BsTile tile = bs_corridor_board_get_tile (bs_corridor_get_board (corridor), cell);

  return bs_tiles[tile].on_entry == BS_OUTCOME_MOVED || tile == BS_TILE_TERMINAL;
}

/* "Ways up after these steps: 3, 7 to 9"; NULL if there are none. */
static char *
openings_text (BsCorridor *corridor, BsDirection direction, BsDirection side)
{
  /* Translators: %s is a list of distances, such as "3, 7 to 9". */
  static const char *const formats[] = { N_ ("Openings up at steps %s"),
                                         N_ ("Openings down at steps %s"),
                                         N_ ("Openings left at steps %s"),
                                         N_ ("Openings right at steps %s") };
  const BsSighting sighting = bs_corridor_look (corridor, direction);
  const int reach = sighting.steps - (sighting.tile != BS_TILE_WALL);
  g_autoptr (GString) list = g_string_new (NULL);

  for (int first = 1, runs = 0; first <= reach && runs < MOST_OPENINGS; first++)
    {
      int last = first;

      if (!is_open (corridor, direction, first, side))
        continue;
      while (last < reach && is_open (corridor, direction, last + 1, side))
        last++;
      g_string_append (list, runs++ > 0 ? ", " : "");
      if (last == first)
        g_string_append_printf (list, "%d", first);
      else
        /* Translators: a range of distances. */
        g_string_append_printf (list, _ ("%1$d to %2$d"), first, last);
      first = last;
    }
  return list->len > 0 ? g_strdup_printf (_ (formats[side]), list->str) : NULL;
}

char *
bs_lane_spoken (BsCorridor *corridor, BsDirection direction, gboolean with_places)
{
  const gboolean is_upright = direction == BS_UP || direction == BS_DOWN;
  GString *speech = g_string_new (NULL);

  bs_speech_add (speech, bs_corridor_sighting_text (corridor, direction));
  bs_speech_add (speech, openings_text (corridor, direction, is_upright ? BS_LEFT : BS_UP));
  bs_speech_add (speech, openings_text (corridor, direction, is_upright ? BS_RIGHT : BS_DOWN));
  bs_speech_add (speech, g_strdup (bs_steps_prompt (bs_corridor_get_terms (corridor)->base)));
  bs_speech_add (speech, with_places ? bs_corridor_places_text (corridor) : NULL);
  return g_string_free (speech, FALSE);
}

char *
bs_landing_spoken (BsCorridor *next)
{
  const guint steps = MIN (bs_position_get_event (BS_POSITION (next))->action.number, G_MAXUINT);
  const BsState state = bs_position_get_state (BS_POSITION (next));
  GString *speech = g_string_new (NULL);

  bs_speech_add (speech, g_strdup_printf (ngettext ("%u step", "%u steps", steps), steps));
  if (state != BS_STATE_PLAYING)
    bs_speech_add (speech,
                   g_strdup (state == BS_STATE_LOST ? _ ("That move would lose.")
                                                    : _ ("That move reaches the terminal.")));
  return g_string_free (speech, FALSE);
}

char *
bs_lock_spoken (BsCorridor *corridor, const char *verdict, const char *aid)
{
  g_auto (BsQuestionText) text = bs_question_text (bs_corridor_current_question (corridor));
  GString *speech = g_string_new (NULL);

  bs_speech_add (speech, bs_corridor_event_text (corridor));
  bs_speech_add (speech, g_strdup (verdict));
  bs_speech_add (speech, bs_corridor_lock_title (corridor));
  bs_speech_add (speech, g_strdup_printf ("%s: %s", text.prompt, text.given.spoken));
  bs_speech_add (speech, g_strdup (aid));
  return g_string_free (speech, FALSE);
}
