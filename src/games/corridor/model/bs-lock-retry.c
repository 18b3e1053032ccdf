#include "games/corridor/model/bs-lock-retry.h"

#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/daily/model/bs-daily.h"
#include "games/corridor/rules/bs-corridor.h"

BsMatch *
bs_match_new_at_lock (BsMatch *failed)
{
  BsRandom random = bs_random_new (g_random_int ());
  g_autoptr (GPtrArray) positions = g_ptr_array_new_with_free_func (g_object_unref);
  BsMatchNotes notes = *bs_match_get_notes (failed);
  BsPosition *end = bs_match_get_position (failed);
  /* A teacher's own level keeps the questions that the teacher fixed. */
  const gboolean is_teachers = notes.task.assignment != NULL && notes.code == NULL;

  g_ptr_array_add (positions, is_teachers ? bs_corridor_play_again (end, &random)
                                          : bs_corridor_start_retry (BS_CORRIDOR (end), &random));
  for (guint i = 1; bs_position_get_state (positions->pdata[i - 1]) == BS_STATE_PLAYING; i++)
    {
      const BsCorridorEvent *event =
          bs_corridor_get_event (BS_CORRIDOR (bs_match_get_position_at (failed, i)));
      BsRefusal refusal;

      g_ptr_array_add (positions, bs_corridor_play (BS_CORRIDOR (positions->pdata[i - 1]),
                                                    event->action, &refusal));
    }
  /* The failed attempt has its own result, which counts its hints. */
  notes.id = NULL;
  notes.hinted_before = bs_match_was_hinted (failed);
  notes.hints = 0;
  notes.retries = MIN (notes.retries, G_MAXUINT - 1) + 1;
  notes.warnings = NULL;
  return bs_match_new_with_history (positions, 0, &notes);
}

gboolean
bs_match_forgives_lock (BsMatch *match)
{
  const BsMatchNotes *notes = bs_match_get_notes (match);
  BsHeistOptions options;

  return !notes->task.is_test
         && (bs_heist_of_match (match) != 0 || bs_heist_options_from_code (notes->code, &options));
}
