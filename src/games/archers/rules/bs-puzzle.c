#include "games/archers/rules/bs-puzzle.h"

#include "games/archers/rules/bs-approach.h"
#include "games/archers/rules/bs-archers-generator.h"
#include "games/archers/rules/bs-archers-private.h"

/* The four steps and one shot: all misses lead to the same position. */
#define MAX_CHOICES (BS_N_DIRECTIONS + 1)
/* Every turn uses up a cell or an arrow. */
#define LONGEST_ROUND (7 * 7 + BS_N_PLAYERS * BS_BRAMBLES_ARROWS)
/* Until it has searched this many positions, the generator applies its stricter tests. */
#define CHOOSY_NODES 1000000
#define PASSES_IN_A_HUNDRED 12
#define ROUNDS_TO_A_FOREST 16

/* Each stage of the ladder lasts up to its last rung. After them, the hardest four take turns. */
static const struct
{
  guint last;
  guint depth;
  guint size;
} stages[] = { { 4, 2, 5 },  { 6, 2, 7 },  { 12, 3, 5 }, { 16, 3, 7 },
               { 22, 4, 5 }, { 28, 4, 7 }, { 34, 5, 5 }, { 40, 5, 7 } };
#define ENDLESS_STAGES 4

BsPuzzleOptions
bs_puzzle_rung_after (guint32 solved)
{
  const guint32 rung = MIN (solved, G_MAXUINT32 - 1) + 1;
  gsize stage = 0;

  while (stage < G_N_ELEMENTS (stages) && stages[stage].last < rung)
    stage++;
  if (stage == G_N_ELEMENTS (stages))
    stage -= ENDLESS_STAGES - (rung - 1) % ENDLESS_STAGES;
  return (BsPuzzleOptions){ stages[stage].depth, stages[stage].size, rung, TRUE };
}

gboolean
bs_puzzle_options_are_valid (const BsPuzzleOptions *options)
{
  const BsPuzzleOptions rung = bs_puzzle_rung_after (options->seed - 1);

  if (options->is_rung)
    return options->seed > 0 && options->depth == rung.depth && options->size == rung.size;
  return options->depth >= BS_PUZZLE_MIN_DEPTH && options->depth <= BS_PUZZLE_MAX_DEPTH
         && (options->size == 5 || options->size == 7);
}

static guint
list_choices (const BsRound *round, BsDuelAction *choices)
{
  guint count = 0;

  for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
    if (bs_round_check (round, (BsDuelAction){ BS_DUEL_STEP, direction }) == BS_REFUSAL_NONE)
      choices[count++] = (BsDuelAction){ BS_DUEL_STEP, direction };
  if (round->arrows[round->turn] > 0)
    choices[count++] = bs_approach_aim (round);
  return count;
}

static BsRound
after (const BsRound *round, BsDuelAction action)
{
  BsRound next = *round;

  bs_round_play (&next, action);
  return next;
}

/* Whether @player wins within @turns, counting those of both, whatever the other does. */
static gboolean
forces_win (const BsRound *round, BsPlayer player, guint turns, guint *nodes)
{
  const gboolean is_own_turn = round->turn == player;
  BsDuelAction choices[MAX_CHOICES];

  ++*nodes;
  if (round->end != BS_ROUND_GOES_ON)
    return !is_own_turn;
  if (turns == 0)
    return FALSE;
  if (bs_round_can_hit (round))
    return is_own_turn;

  const guint count = list_choices (round, choices);
  for (guint i = 0; i < count; i++)
    {
      const BsRound next = after (round, choices[i]);

      if (forces_win (&next, player, turns - 1, nodes) == is_own_turn)
        return is_own_turn;
    }
  return !is_own_turn;
}

/* How many of B's replies are not hit at once. */
static guint
count_safe_replies (const BsRound *round)
{
  BsDuelAction choices[MAX_CHOICES];
  const guint count = list_choices (round, choices);
  guint safe = 0;

  for (guint i = 0; i < count; i++)
    {
      const BsRound next = after (round, choices[i]);

      safe += !bs_round_can_hit (&next);
    }
  return safe;
}

/* When @is_choosy, a wrong step must last as long as the right one, no wrong action may win soon
 * after, and in a long puzzle B must have a choice. */
static gboolean
is_puzzle (const BsRound *round, guint depth, gboolean is_choosy, guint *nodes)
{
  const guint turns = 2 * depth - 1;
  BsDuelAction choices[MAX_CHOICES];
  const guint count = list_choices (round, choices);
  guint answers = 0;
  guint decoys = 0;

  if (count < 2 || forces_win (round, BS_PLAYER_A, turns - 2, nodes)
      || !forces_win (round, BS_PLAYER_A, turns, nodes))
    return FALSE;
  for (guint i = 0; i < count; i++)
    {
      const BsRound next = after (round, choices[i]);
      const gboolean is_step = choices[i].kind == BS_DUEL_STEP;

      if (forces_win (&next, BS_PLAYER_A, turns - 1, nodes))
        {
          /* A shot that misses cannot be a unique solution, since an arrow can miss in several
           * directions. */
          if (!is_step || (is_choosy && depth > 3 && count_safe_replies (&next) < 2))
            return FALSE;
          answers++;
        }
      else if (!is_choosy)
        decoys += !forces_win (&next, BS_PLAYER_B, 1, nodes);
      else if (forces_win (&next, BS_PLAYER_A, turns + 3, nodes))
        return FALSE;
      else if (is_step)
        decoys += !forces_win (&next, BS_PLAYER_B, turns - 2, nodes);
    }
  return answers == 1 && decoys > 0;
}

/* A random action out of the line of fire, so that the way to a puzzle looks like play. FALSE if
 * there is none. */
static gboolean
wander (const BsRound *round, BsRandom *random, BsDuelAction *action)
{
  BsDuelAction choices[MAX_CHOICES];
  const guint count = list_choices (round, choices);
  const gboolean may_pass = bs_random_below (random, 100) < PASSES_IN_A_HUNDRED;
  guint safe = 0;

  for (guint i = 0; i < count; i++)
    {
      const BsRound next = after (round, choices[i]);

      if (next.end == BS_ROUND_GOES_ON && !bs_round_can_hit (&next)
          && (choices[i].kind == BS_DUEL_STEP || may_pass || safe == 0))
        choices[safe++] = choices[i];
    }
  if (safe > 0)
    *action = choices[bs_random_below (random, safe)];
  return safe > 0;
}

/* Plays on from @round until a puzzle turns up. Returns how many @actions lead to it, or 0. */
static guint
find_puzzle (BsRound round, guint depth, BsRandom *random, BsDuelAction *actions, guint *nodes)
{
  while (wander (&round, random, &actions[round.turns_taken]))
    {
      bs_round_play (&round, actions[round.turns_taken]);
      if (round.turn == BS_PLAYER_A && is_puzzle (&round, depth, *nodes < CHOOSY_NODES, nodes))
        return round.turns_taken;
    }
  return 0;
}

static GPtrArray *
play_up_to_puzzle (BsArchers *start, guint depth, const BsDuelAction *actions, guint turns)
{
  GPtrArray *positions = g_ptr_array_new_with_free_func (g_object_unref);
  BsRefusal refusal;

  g_ptr_array_add (positions, bs_puzzle_mark (start, depth, turns));
  for (guint i = 0; i < turns; i++)
    g_ptr_array_add (positions,
                     bs_archers_play (BS_ARCHERS (positions->pdata[i]), actions[i], &refusal));
  return positions;
}

GPtrArray *
bs_puzzle_generate (const BsPuzzleOptions *options)
{
  g_return_val_if_fail (bs_puzzle_options_are_valid (options), NULL);

  BsRandom random = bs_random_new ((guint64) options->depth << 32 | options->seed);
  BsDuelAction actions[LONGEST_ROUND + 1];
  guint nodes = 0;

  for (;;)
    {
      const BsArchersOptions duel = {
        options->size,    BS_RULES_BRAMBLES, 1,
        BS_OPPONENT_HARD, BS_FIRST_RANDOM,   (guint32) bs_random_next (&random)
      };
      g_autoptr (BsPosition) start = bs_archers_generate (&duel);

      /* Each forest is reused, since generating one costs more than playing a round in it. */
      for (guint i = 0; i < ROUNDS_TO_A_FOREST; i++)
        {
          const guint turns = find_puzzle (*bs_archers_peek_round (BS_ARCHERS (start)),
                                           options->depth, &random, actions, &nodes);

          if (turns > 0)
            return play_up_to_puzzle (BS_ARCHERS (start), options->depth, actions, turns);
        }
    }
}

BsPosition *
bs_puzzle_mark (BsArchers *start, guint depth, guint turns)
{
  BsArchersSetup setup = *bs_archers_get_setup (start);

  if (setup.options.rules != BS_RULES_BRAMBLES || setup.options.rounds != 1
      || setup.options.opponent == BS_OPPONENT_HUMAN
      || (bs_archers_get_turn (start) + turns) % BS_N_PLAYERS != BS_PLAYER_A)
    return NULL;
  setup.puzzle_depth = depth;
  setup.puzzle_start = turns;
  /* A brambles round is never drawn, so no other forest is played. */
  setup.n_forests = 1;
  return bs_archers_new (&setup);
}

guint
bs_puzzle_get_depth (BsArchers *duel)
{
  return bs_archers_get_setup (duel)->puzzle_depth;
}

guint
bs_puzzle_get_start (BsArchers *duel)
{
  return bs_archers_get_setup (duel)->puzzle_start;
}

/* The turn by which A must have won. */
static guint
deadline (BsArchers *duel)
{
  return bs_puzzle_get_start (duel) + 2 * bs_puzzle_get_depth (duel) - 1;
}

guint
bs_puzzle_get_actions_left (BsArchers *duel)
{
  const guint taken = MAX (bs_archers_peek_round (duel)->turns_taken, bs_puzzle_get_start (duel));

  return bs_puzzle_get_depth (duel) == 0 || taken > deadline (duel)
             ? 0
             : (deadline (duel) - taken + 1) / 2;
}

BsPuzzleState
bs_puzzle_get_state (BsArchers *duel)
{
  const BsRound *round = bs_archers_peek_round (duel);
  guint nodes = 0;

  if (bs_puzzle_get_depth (duel) == 0 || round->turns_taken < bs_puzzle_get_start (duel))
    return BS_PUZZLE_NONE;
  if (round->turns_taken > deadline (duel)
      || !forces_win (round, BS_PLAYER_A, deadline (duel) - round->turns_taken, &nodes))
    return BS_PUZZLE_SLIPPED;
  return round->end == BS_ROUND_GOES_ON ? BS_PUZZLE_OPEN : BS_PUZZLE_SOLVED;
}
