#include "games/archers/bs-approach.h"

BsAction
bs_approach_aim (const BsRound *round)
{
  const int down = bs_round_get_target (round).row - bs_round_get_mover (round).row;
  const int right = bs_round_get_target (round).column - bs_round_get_mover (round).column;

  if (ABS (down) > ABS (right))
    return (BsAction){ BS_ACTION_SHOOT, down > 0 ? BS_DOWN : BS_UP };
  return (BsAction){ BS_ACTION_SHOOT, right > 0 ? BS_RIGHT : BS_LEFT };
}

BsCellSet
bs_approach_closest (const BsRound *round, BsCellSet cells)
{
  return bs_cell_set_nearest (bs_cell_set_of (bs_round_get_target (round)), cells,
                              round->forest->clear);
}

BsAction
bs_approach_step_to (const BsRound *round, BsCellSet cells, BsRandom *random)
{
  const BsCellSet mover = bs_cell_set_of (bs_round_get_mover (round));
  BsDirection ways[BS_N_DIRECTIONS] = { 0 };
  guint count = 0;

  for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
    if (!bs_cell_set_is_empty (bs_cell_set_and (bs_cell_set_shift (mover, direction), cells)))
      ways[count++] = direction;
  return (BsAction){ BS_ACTION_MOVE, ways[bs_random_below (random, count)] };
}
