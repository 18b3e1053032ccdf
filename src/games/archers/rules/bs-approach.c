#include "games/archers/rules/bs-approach.h"

BsDuelAction
bs_approach_aim (const BsRound *round)
{
  const int down = bs_round_get_target (round).row - bs_round_get_mover (round).row;
  const int right = bs_round_get_target (round).column - bs_round_get_mover (round).column;

  if (ABS (down) > ABS (right))
    return (BsDuelAction){ BS_DUEL_SHOOT, down > 0 ? BS_DOWN : BS_UP };
  return (BsDuelAction){ BS_DUEL_SHOOT, right > 0 ? BS_RIGHT : BS_LEFT };
}

BsCellSet
bs_approach_find_cover (const BsRound *round)
{
  BsCellSet cover = round->grass;

  if (round->arrows[bs_player_other (round->turn)] == 0)
    return cover;
  for (int row = 0; row < round->forest->size; row++)
    for (int column = 0; column < round->forest->size; column++)
      {
        const BsCell cell = { row, column };

        if (bs_forest_has_line_of_fire (round->forest, bs_round_get_target (round), cell))
          cover = bs_cell_set_minus (cover, bs_cell_set_of (cell));
      }
  return cover;
}

BsCellSet
bs_approach_closest (const BsRound *round, BsCellSet cells)
{
  return bs_cell_set_nearest (bs_cell_set_of (bs_round_get_target (round)), cells,
                              round->forest->clear);
}

BsDuelAction
bs_approach_step_to (const BsRound *round, BsCellSet cells, BsRandom *random)
{
  const BsCellSet mover = bs_cell_set_of (bs_round_get_mover (round));
  BsDirection ways[BS_N_DIRECTIONS] = { 0 };
  guint count = 0;

  for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
    if (!bs_cell_set_is_empty (bs_cell_set_and (bs_cell_set_shift (mover, direction), cells)))
      ways[count++] = direction;
  return (BsDuelAction){ BS_DUEL_STEP, ways[bs_random_below (random, count)] };
}
