#include "games/archers/model/bs-archers-game.h"

#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "games/archers/model/bs-archers-activities.h"
#include "games/archers/rules/bs-archers-setup.h"
#include "games/archers/rules/bs-puzzle.h"
#include "play/model/bs-game.h"
#include "play/model/bs-new-match.h"

BsRefusal
bs_duel_match_play (BsMatch *match, BsDuelAction action)
{
  BsRefusal refusal = bs_match_check_turn (match);

  if (refusal != BS_REFUSAL_NONE)
    return refusal;

  g_autoptr (BsPosition) next =
      bs_archers_play (BS_ARCHERS (bs_match_get_position (match)), action, &refusal);
  return next != NULL ? bs_match_advance (match, next) : refusal;
}

const BsDuelAction *
bs_duel_match_get_hint (BsMatch *match)
{
  BsPosition *hint = bs_match_get_hint (match);

  return hint != NULL ? &bs_archers_get_event (BS_ARCHERS (hint))->action : NULL;
}

static BsCode
get_new_code (BsPosition *start)
{
  return bs_duel_code (*bs_archers_get_options (BS_ARCHERS (start)));
}

/* Files from before puzzles could use these names freely. So values that do not fit are kept as
 * unknown members, and are no error. */
static BsPosition *
read_puzzle (JsonObject *top, BsPosition *start, guint n_played)
{
  guint depth = 0;
  guint turns = n_played;

  if (!bs_json_read_uint (top, "puzzle", BS_PUZZLE_MIN_DEPTH, BS_PUZZLE_MAX_DEPTH, &depth, NULL)
      || depth == 0 || !bs_json_read_uint (top, "puzzle_start", 0, n_played, &turns, NULL))
    return NULL;

  BsPosition *marked = bs_puzzle_mark (BS_ARCHERS (start), depth, turns);
  if (marked != NULL)
    {
      json_object_remove_member (top, "puzzle");
      json_object_remove_member (top, "puzzle_start");
    }
  return marked;
}

static void
write_puzzle (BsPosition *start, JsonBuilder *builder)
{
  if (bs_puzzle_get_depth (BS_ARCHERS (start)) == 0)
    return;
  bs_json_write_int (builder, "puzzle", bs_puzzle_get_depth (BS_ARCHERS (start)));
  bs_json_write_int (builder, "puzzle_start", bs_puzzle_get_start (BS_ARCHERS (start)));
}

/* Repeats a puzzle until it is solved, and then gives the next rung or another puzzle of its depth.
 */
static BsMatch *
follow_puzzle (BsMatch *previous)
{
  BsArchers *duel = BS_ARCHERS (bs_match_get_position (previous));
  const BsMatchNotes *notes = bs_match_get_notes (previous);
  const guint rung = bs_rung_of_code (notes->code);
  const BsPuzzleOptions another = { bs_puzzle_get_depth (duel),
                                    MIN (bs_archers_get_options (duel)->size, 7), g_random_int () };

  if (another.depth == 0)
    return NULL;
  if (bs_puzzle_get_state (duel) == BS_PUZZLE_SOLVED)
    return bs_match_new_from_code (
        bs_puzzle_code (rung > 0 ? bs_puzzle_rung_after (rung) : another));

  g_autoptr (GPtrArray) positions = g_ptr_array_new ();
  for (guint i = 0; i <= bs_puzzle_get_start (duel); i++)
    g_ptr_array_add (positions, bs_match_get_position_at (previous, i));
  return bs_match_new_with_history (positions, 0,
                                    &(BsMatchNotes){ .title = notes->title,
                                                     .code = notes->code,
                                                     .unknown_members = notes->unknown_members });
}

/* In an assignment, an unsolved puzzle is recorded too. It counts as failed only in a test, since
 * elsewhere a wrong action can be undone. */
static BsResult *
make_puzzle_result (BsMatch *match)
{
  const BsPuzzleState state = bs_puzzle_get_state (BS_ARCHERS (bs_match_get_position (match)));
  const BsTask *task = &bs_match_get_notes (match)->task;
  const gboolean is_failed = state == BS_PUZZLE_SLIPPED && task->is_test;

  if (state != BS_PUZZLE_SOLVED && task->assignment == NULL)
    return NULL;

  BsResult *result = bs_result_new_for_match (&bs_puzzle_activity, match);
  result->finished = state == BS_PUZZLE_SOLVED || is_failed;
  result->losses = is_failed ? 1 : 0;
  return result;
}

/* A drawn round of a one-round duel is recorded as a draw until the duel is decided. */
static BsResult *
make_result (BsMatch *match)
{
  BsPosition *position = bs_match_get_position (match);
  BsArchers *duel = BS_ARCHERS (position);
  const gboolean is_drawn_so_far = bs_position_get_state (position) == BS_STATE_ROUND_OVER
                                   && bs_archers_get_options (duel)->rounds == 1;

  if (bs_puzzle_get_depth (duel) > 0)
    return make_puzzle_result (match);
  if (!bs_position_is_over (position) && !is_drawn_so_far)
    return NULL;

  BsResult *result = bs_result_new_for_match (&bs_duel_activity, match);
  result->fields[BS_FIELD_OPPONENT] = bs_archers_get_options (duel)->opponent;
  result->score = bs_archers_get_score (duel, BS_PLAYER_A);
  result->fields[BS_FIELD_OPPONENT_SCORE] = bs_archers_get_score (duel, BS_PLAYER_B);
  return result;
}

static const BsMembers *
get_setup_members (guint version)
{
  return &bs_archers_setup_members;
}

static BsPosition *
read_setup (JsonObject *setup, guint version, GError **error)
{
  return bs_archers_read_setup (setup, error);
}

const BsGame bs_archers_game = {
  .name = "archers",
  .verbs = bs_duel_verbs,
  .get_setup_members = get_setup_members,
  .read_setup = read_setup,
  .write_setup = bs_archers_write_setup,
  .top_members = (const BsMember[]){ { "puzzle" }, { "puzzle_start" }, { NULL } },
  .read_top = read_puzzle,
  .write_top = write_puzzle,
  .play_again = bs_archers_play_again,
  .get_new_code = get_new_code,
  .new_again = follow_puzzle,
  .make_result = make_result,
};
