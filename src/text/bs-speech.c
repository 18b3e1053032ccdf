#include "text/bs-speech.h"

#include "model/bs-missions.h"
#include "text/bs-archers-text.h"
#include "text/bs-corridor-text.h"
#include "text/bs-mission-text.h"
#include "text/bs-mistake-text.h"
#include "text/bs-number-text.h"

#include <string.h>

/* Frees @sentence; NULL adds nothing. The full stop makes the voice pause. */
static void
add (GString *speech, char *sentence)
{
  if (sentence == NULL)
    return;
  if (speech->len > 0)
    g_string_append_c (speech, ' ');
  g_string_append (speech, sentence);
  if (strchr (".!?", speech->str[speech->len - 1]) == NULL)
    g_string_append_c (speech, '.');
  g_free (sentence);
}

char *
bs_verdict_spoken (BsQuestion question, guint64 answer)
{
  GString *speech = g_string_new (NULL);

  add (speech, bs_verdict_headline (question, answer));
  add (speech, bs_verdict_explanation (question, answer, BS_MEDIUM_EAR));
  return g_string_free (speech, FALSE);
}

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
bs_corridor_spoken (BsMatch *match, const char *verdict)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));
  const BsState state = bs_game_get_state (BS_GAME (corridor));
  const guint mission = bs_match_get_index (match) == 0 ? bs_mission_of_match (match) : 0;
  GString *speech = g_string_new (NULL);

  add (speech, mission != 0 ? bs_mission_briefing (mission, BS_MEDIUM_EAR) : NULL);

  add (speech, bs_corridor_event_text (corridor));
  if (bs_game_is_over (BS_GAME (corridor)))
    add (speech, g_strdup (bs_corridor_result_title (corridor)));
  add (speech, g_strdup (verdict));
  if (state == BS_STATE_WON)
    {
      add (speech, bs_stars_text (bs_match_get_stars (match), BS_MAX_STARS));
      add (speech, bs_corridor_stars_text (match));
    }
  else if (state == BS_STATE_PLAYING)
    {
      for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
        {
          add (speech, bs_corridor_sighting_text (corridor, direction));
          add (speech, nearest_unlit_laser (corridor, direction));
        }
      add (speech, bs_corridor_terminal_text (corridor));
      add (speech, bs_corridor_lasers_text (corridor));
      add (speech, bs_corridor_count_text (corridor));
    }
  return g_string_free (speech, FALSE);
}

char *
bs_lock_spoken (BsCorridor *corridor, const char *verdict)
{
  const BsQuestion question = bs_corridor_current_question (corridor);
  g_autofree char *number =
      bs_number_in_words (question.value, question.conversion.from, BS_MEDIUM_EAR);
  GString *speech = g_string_new (NULL);

  add (speech, bs_corridor_event_text (corridor));
  add (speech, g_strdup (verdict));
  add (speech, bs_corridor_lock_title (corridor));
  g_string_append_printf (speech, " %s: %s", bs_question_prompt (question.conversion.to), number);
  return g_string_free (speech, FALSE);
}

char *
bs_archers_spoken (BsArchers *duel)
{
  GString *speech = g_string_new (NULL);

  add (speech, bs_archers_event_text (duel));
  add (speech, bs_archers_round_note (duel));
  add (speech, bs_archers_status_text (duel));
  /* The machine's action would cut the rest off. */
  if (!bs_game_is_machines_turn (BS_GAME (duel)))
    {
      if (bs_game_get_state (BS_GAME (duel)) == BS_STATE_PLAYING)
        add (speech, bs_archers_surroundings_text (duel));
      add (speech, bs_archers_score_text (duel));
    }
  return g_string_free (speech, FALSE);
}
