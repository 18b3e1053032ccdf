#include "games/corridor/tower/rules/bs-gem-survey.h"

#include "games/corridor/rules/bs-corridor-rules.h"
#include "games/corridor/rules/bs-heist-measures.h"

#define NO_WAY 100
/* From 1 to 16, which is a doubled 8. */
#define N_WEIGHTS 5

typedef struct
{
  const BsCorridorBoard *board;
  guint most_moves;
  GHashTable *totals; /* from a packed state to the moves of the best win through it */
  BsDistances least_moves, least_steps;
  BsGemSurvey result;
} Survey;

static guint
pack (const BsCorridorState *state)
{
  guint key = bs_belt_count (state->belt);

  for (guint place = 0; place < N_WEIGHTS; place++)
    key = key << 3 | state->hand.counts[place];
  return ((key << 4 | state->count) * BS_PLAN_MAX_ROWS + state->cell.row) * BS_PLAN_MAX_LENGTH
         + state->cell.column;
}

static int
count_steps_left (const BsCorridorState *state)
{
  int steps = 0;

  for (guint place = 0; place < N_WEIGHTS; place++)
    steps += state->hand.counts[place] << place;
  return steps << state->belt.counts[BS_TOOL_DOUBLE];
}

static guint find_total (Survey *survey, BsCorridorState state);

static guint
end_move (Survey *survey, BsCorridorState state)
{
  if (bs_corridor_tick (survey->board, &state) != BS_OUTCOME_MOVED)
    return NO_WAY;

  const guint total = find_total (survey, state);
  guint8 *best = &survey->result.moves[state.cell.row][state.cell.column];

  if (total != NO_WAY && (*best == 0 || total < *best))
    *best = total;
  return total;
}

static guint
walk (Survey *survey, BsCorridorState walker, BsDirection direction)
{
  const int steps_left = count_steps_left (&walker);
  guint best = NO_WAY;

  for (int steps = 1;; steps++)
    {
      const BsCorridorOutcome outcome = bs_corridor_step (survey->board, &walker, direction);

      if (steps + survey->least_steps[walker.cell.row][walker.cell.column] > steps_left)
        return best;

      BsCorridorState paid = walker;
      const gboolean is_paid = bs_hand_spend (&paid.hand, steps) == 0;

      if (outcome != BS_OUTCOME_MOVED)
        return outcome == BS_OUTCOME_REACHED_TERMINAL && is_paid ? walker.count + 1 : best;

      const guint total = is_paid ? end_move (survey, paid) : NO_WAY;

      best = MIN (best, total);
    }
}

static guint
use_tool (Survey *survey, BsCorridorState state)
{
  const BsTool tool = bs_belt_get (state.belt, 0);
  guint best = NO_WAY;

  for (guint weight = 2; weight <= (tool == BS_TOOL_SPLIT ? 8U : 2U); weight *= 2)
    {
      BsCorridorState after = state;

      if (bs_corridor_use_tool (&after,
                                (BsCorridorAction){ BS_ACTION_USE, .number = weight, .tool = tool })
          != BS_REFUSAL_NONE)
        continue;

      const guint total = find_total (survey, after);

      best = MIN (best, total);
    }
  return best;
}

/* Tries every action, and not only until one wins, since each may stop on another cell. */
static guint
find_total (Survey *survey, BsCorridorState state)
{
  const BsCell cell = state.cell;

  if (state.count + survey->least_moves[cell.row][cell.column] > survey->most_moves
      || count_steps_left (&state) < survey->least_steps[cell.row][cell.column])
    return NO_WAY;

  gpointer key = GUINT_TO_POINTER (pack (&state));
  guint best = GPOINTER_TO_UINT (g_hash_table_lookup (survey->totals, key));

  if (best != 0)
    return best;
  best = end_move (survey, state);
  for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
    {
      const guint total = walk (survey, state, direction);

      best = MIN (best, total);
    }

  const guint with_tool = bs_belt_count (state.belt) > 0 ? use_tool (survey, state) : NO_WAY;

  best = MIN (best, with_tool);
  g_hash_table_insert (survey->totals, key, GUINT_TO_POINTER (best));
  return best;
}

BsGemSurvey
bs_gem_survey (const BsHeistPlan *plan, guint most_moves)
{
  g_autoptr (BsCorridorBoard) board = bs_heist_plan_build (plan);
  g_autoptr (GHashTable) totals = g_hash_table_new (NULL, NULL);
  Survey survey = { board, most_moves, totals };

  bs_heist_find_distances (board, BS_PLAN_MAX_LENGTH, survey.least_moves);
  bs_heist_find_distances (board, 1, survey.least_steps);
  find_total (&survey, bs_corridor_first_state (board));
  return survey.result;
}
