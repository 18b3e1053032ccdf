#include "games/archers/sample-rounds.h"

#include "games/archers/rules/bs-archers-generator.h"
#include "games/archers/rules/bs-archers-private.h"

BsForest
generated_forest (guint size, guint32 seed)
{
  const BsArchersOptions options = { .size = size, .rounds = 1, .seed = seed };
  g_autoptr (BsPosition) position = bs_archers_generate (&options);

  return bs_archers_get_setup (BS_ARCHERS (position))->forests[0];
}

static BsCell
random_cell (guint size, BsRandom *random)
{
  const guint index = bs_random_below (random, size * size);

  return (BsCell){ index / size, index % size };
}

BsForest
typed_forest (guint size, guint most_trees, BsRandom *random)
{
  for (;;)
    {
      BsForest forest = bs_forest_new (size);
      const BsCell a = forest.starts[BS_PLAYER_A] = random_cell (size, random);
      const BsCell b = forest.starts[BS_PLAYER_B] = random_cell (size, random);

      for (guint trees = bs_random_between (random, 0, most_trees); trees > 0; trees--)
        bs_forest_plant (&forest, random_cell (size, random));
      if (!bs_cell_equal (a, b) && bs_cell_set_has (forest.clear, a)
          && bs_cell_set_has (bs_forest_get_reach (&forest), b))
        return forest;
    }
}

BsDuelAction
random_action (const BsRound *round, BsRandom *random)
{
  BsDuelAction action = { 0 };

  do
    {
      action.kind = bs_random_below (random, 8) == 0 ? BS_DUEL_SHOOT : BS_DUEL_STEP;
      action.direction = bs_random_below (random, BS_N_DIRECTIONS);
    }
  while (bs_round_check (round, action) != BS_REFUSAL_NONE);
  return action;
}

BsDuelAction
mirror_action (BsDuelAction action)
{
  static const BsDirection opposite[] = {
    [BS_UP] = BS_DOWN, [BS_DOWN] = BS_UP, [BS_LEFT] = BS_RIGHT, [BS_RIGHT] = BS_LEFT
  };

  return (BsDuelAction){ action.kind, opposite[action.direction] };
}
