#include "games/corridor/model/bs-corridor-game.h"

#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/rules/bs-corridor-lock.h"
#include "games/corridor/rules/bs-corridor-setup.h"
#include "games/corridor/rules/bs-setup-numbers.h"
#include "play/model/bs-game.h"
#include "play/model/bs-new-match.h"

BsRefusal
bs_corridor_match_play (BsMatch *match, BsCorridorAction action)
{
  BsRefusal refusal;
  g_autoptr (BsPosition) next =
      bs_corridor_play (BS_CORRIDOR (bs_match_get_position (match)), action, &refusal);

  if (next != NULL)
    return bs_match_advance (match, next);
  bs_match_note_slip (match, (BsMiss){ .happened = FALSE });
  return refusal;
}

const BsCorridorAction *
bs_corridor_match_get_hint (BsMatch *match)
{
  BsPosition *hint = bs_match_get_hint (match);

  return hint != NULL ? &bs_corridor_get_event (BS_CORRIDOR (hint))->action : NULL;
}

static BsPosition *
read_setup (JsonObject *setup, guint version, GError **error)
{
  BsRandom random = bs_random_new (g_random_int ());

  return bs_corridor_read_unsolved (setup, version, &random, error);
}

static gboolean
is_solved (BsPosition *start)
{
  return bs_corridor_get_par (BS_CORRIDOR (start)) > 0;
}

static void
check_setup (JsonObject *setup, BsPosition *start, GPtrArray *warnings)
{
  bs_setup_warn_of_numbers (setup, bs_corridor_get_terms (BS_CORRIDOR (start)), warnings);
}

static gboolean
check_level_file (JsonObject *setup, guint version, BsPosition *start, GError **error)
{
  return bs_setup_check_numbers (setup, version, bs_corridor_get_terms (BS_CORRIDOR (start)),
                                 error);
}

static gboolean
check_saved_action (BsPosition *before, BsPosition *after, GError **error)
{
  BsCorridor *corridor = BS_CORRIDOR (before);

  if (bs_corridor_get_event (BS_CORRIDOR (after))->action.kind != BS_ACTION_ANSWER)
    return TRUE;
  return !bs_corridor_get_terms (corridor)->locks[bs_corridor_current_lock (corridor)].just_drawn
         || bs_fail (error, BS_ERROR_LOCK_UNDRAWN);
}

/* A retry changes the lock's question. Starting a campaign heist again restores the original. */
static BsMatch *
new_again (BsMatch *previous)
{
  const guint heist = bs_heist_of_match (previous);

  return heist != 0 && bs_match_get_notes (previous)->retries > 0
             ? bs_match_new_from_code (bs_heist_code (heist))
             : NULL;
}

static gboolean
always_asks (BsPosition *start, BsQuestion question)
{
  const BsCorridorTerms *terms = bs_corridor_get_terms (BS_CORRIDOR (start));

  for (guint i = 0; i < terms->n_locks; i++)
    if (!bs_lock_is_drawn (&terms->locks[i])
        && bs_question_equal (terms->locks[i].question, question))
      return TRUE;
  return FALSE;
}

/* Each answer to a lock is recorded, and so is each slip, hint and loss, and an assignment's first
 * move.
 */
static BsResult *
make_result (BsMatch *match)
{
  BsPosition *position = bs_match_get_position (match);
  const BsLock *locks = bs_corridor_get_terms (BS_CORRIDOR (position))->locks;

  const BsTask *task = &bs_match_get_notes (match)->task;
  const gboolean is_caught =
      bs_position_is_over (position) && !bs_position_is_irreversible (position);

  if (!bs_position_is_irreversible (position) && !is_caught && bs_match_get_slip (match) == NULL
      && bs_match_get_hint (match) == NULL
      && (task->assignment == NULL || bs_match_get_index (match) > 1))
    return NULL;

  const guint drill = bs_drill_of_match (match);
  const guint heist = bs_heist_of_match (match);
  BsResult *result = bs_result_new_for_match (heist != 0   ? &bs_heist_activity
                                              : drill != 0 ? &bs_drill_activity
                                                           : &bs_corridor_activity,
                                              match);

  result->fields[BS_FIELD_LEVEL] = MAX (heist, drill);
  /* Outside a test, the fatal move can still be undone. */
  result->finished &= !is_caught || task->is_test;
  result->losses = is_caught ? 1 : 0;
  result->score = bs_match_get_stars (match);
  if (is_caught)
    result->lost_on[result->n_lost_on++] = MAX (1, bs_corridor_get_moves (BS_CORRIDOR (position)));
  else if (result->score > 0)
    {
      result->moves = bs_corridor_get_moves (BS_CORRIDOR (position));
      result->par = bs_corridor_get_par (BS_CORRIDOR (position));
    }
  for (guint i = 1; i <= bs_match_get_index (match); i++)
    {
      const BsCorridorAction action =
          bs_corridor_get_event (BS_CORRIDOR (bs_match_get_position_at (match, i)))->action;

      if (action.kind == BS_ACTION_ANSWER)
        bs_result_add_answer (result, locks[result->answers->len].question, action.answer);
    }
  return result;
}

const BsGame bs_corridor_game = {
  .name = "corridor",
  .verbs = bs_corridor_verbs,
  .get_setup_members = bs_corridor_get_setup_members,
  .read_setup = read_setup,
  .is_solved = is_solved,
  .solve = bs_corridor_solve_level,
  .write_setup = bs_corridor_write_setup,
  .check_setup = check_setup,
  .check_level_file = check_level_file,
  .check_saved_action = check_saved_action,
  .play_again = bs_corridor_play_again,
  .new_again = new_again,
  .always_asks = always_asks,
  .make_result = make_result,
  .records_hints = TRUE,
};
