#include "games/archers/rules/bs-machine.h"

#include "games/archers/rules/bs-approach.h"
#include "games/archers/rules/bs-brambles-search.h"

/* The count of turns goes in too, so that a repeated position does not trap the machine in a loop.
 */
static BsRandom
random_for (const BsRound *round, guint64 seed)
{
  const guint64 facts[] = { round->grass.low, round->grass.high,
                            bs_cell_set_index (bs_round_get_mover (round)), round->turns_taken };
  BsRandom random = bs_random_new (seed);

  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
    random = bs_random_new (bs_random_next (&random) ^ facts[i]);
  return random;
}

/* Chances in a hundred. */
#define EASY_OVERLOOKS_HIT 60
#define EASY_SHOOTS_WILD 15
#define EASY_WALKS_RASHLY 70
#define MEDIUM_WALKS_RASHLY 20

/* An archer who can get no closer may lie in wait on one of this many turns of its own. */
#define WAITING_PERIOD 3

static gboolean
happens (BsRandom *random, guint percent)
{
  return bs_random_below (random, 100) < percent;
}

/* Heads, under cover all the way, for the closest cell that can be reached like that. */
static BsDuelAction
stalk (const BsRound *round, BsRandom *random)
{
  const BsCell mover = bs_round_get_mover (round);
  const BsCellSet cover = bs_approach_find_cover (round);
  const BsCellSet steps = bs_cell_set_and (bs_round_get_steps (round), cover);
  const BsCellSet ambushes =
      bs_approach_closest (round, bs_cell_set_flood (bs_cell_set_of (mover), cover));
  const guint own_turns = round->turns_taken / BS_N_PLAYERS;

  if (bs_cell_set_is_empty (steps))
    return bs_approach_aim (round);
  if (!bs_cell_set_has (ambushes, mover))
    return bs_approach_step_to (round, bs_cell_set_nearest (ambushes, steps, cover), random);
  if (own_turns % WAITING_PERIOD == 0)
    return bs_approach_aim (round);
  return bs_approach_step_to (round, steps, random);
}

/* Takes the shortest way, in the line of fire or not. */
static BsDuelAction
walk_rashly (const BsRound *round, BsRandom *random)
{
  const BsCellSet steps = bs_round_get_steps (round);

  if (bs_cell_set_is_empty (steps))
    return bs_approach_aim (round);
  return bs_approach_step_to (round, bs_approach_closest (round, steps), random);
}

static BsDuelAction
play_easy (const BsRound *round, BsRandom *random)
{
  const int distance = bs_cell_distance (bs_round_get_mover (round), bs_round_get_target (round));

  /* Nobody would believe that it overlooked an archer on the next cell. */
  if (bs_round_can_hit (round))
    return distance > 1 && happens (random, EASY_OVERLOOKS_HIT) ? walk_rashly (round, random)
                                                                : bs_approach_aim (round);
  if (distance <= BS_ARROW_RANGE + 1 && happens (random, EASY_SHOOTS_WILD))
    return bs_approach_aim (round);
  return happens (random, EASY_WALKS_RASHLY) ? walk_rashly (round, random) : stalk (round, random);
}

/* Under classic rules a miss is a free pass, so no search can gain anything. */
static BsDuelAction
choose_classic (const BsRound *round, BsOpponent level, BsRandom *random)
{
  if (level == BS_OPPONENT_EASY)
    return play_easy (round, random);
  if (bs_round_can_hit (round))
    return bs_approach_aim (round);
  if (level == BS_OPPONENT_MEDIUM && round->follows_step && happens (random, MEDIUM_WALKS_RASHLY))
    return walk_rashly (round, random);
  return stalk (round, random);
}

BsDuelAction
bs_machine_choose (const BsRound *round, BsOpponent level, guint64 seed, GCancellable *cancellable)
{
  BsRandom random = random_for (round, seed);

  if (round->rules == BS_RULES_CLASSIC)
    return choose_classic (round, level, &random);
  return bs_brambles_choose (round, level, &random, cancellable);
}
