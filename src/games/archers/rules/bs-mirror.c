#include "games/archers/rules/bs-mirror.h"

#include "games/archers/rules/bs-approach.h"

static BsCellSet
centre_of (const BsForest *forest)
{
  return bs_cell_set_of ((BsCell){ forest->size / 2, forest->size / 2 });
}

static gboolean
is_mirrored (const BsRound *round)
{
  const BsForest *forest = round->forest;

  for (int row = 0; row < forest->size; row++)
    for (int column = 0; column < forest->size; column++)
      {
        const BsCell cell = { row, column };
        const BsGround ground = bs_round_get_ground (round, cell);
        const BsGround opposite =
            bs_round_get_ground (round, bs_forest_get_opposite (forest, cell));

        if (ground != BS_GROUND_ARCHER_B
            && opposite != (ground == BS_GROUND_ARCHER_A ? BS_GROUND_ARCHER_B : ground))
          return FALSE;
      }
  return round->arrows[BS_PLAYER_A] == round->arrows[BS_PLAYER_B];
}

gboolean
bs_mirror_find_escape (const BsRound *round, BsRandom *random, BsDuelAction *action)
{
  if (round->turns_taken == 0 || !is_mirrored (round)
      || bs_cell_set_is_empty (bs_cell_set_and (centre_of (round->forest), round->grass)))
    return FALSE;

  const BsCellSet steps = bs_cell_set_and (
      bs_round_get_steps (round), bs_cell_set_flood (centre_of (round->forest), round->grass));
  const BsCellSet safe = bs_cell_set_and (steps, bs_approach_find_cover (round));

  if (bs_cell_set_is_empty (steps))
    return FALSE;
  /* Where the way is under fire, a miss makes the copier spend an arrow too. */
  if (bs_cell_set_is_empty (safe))
    *action = bs_approach_aim (round);
  else
    *action = bs_approach_step_to (
        round, bs_cell_set_nearest (centre_of (round->forest), safe, round->grass), random);
  return TRUE;
}

gboolean
bs_mirror_shuts_centre (const BsRound *round, BsDuelAction action)
{
  if (action.kind != BS_DUEL_STEP)
    return FALSE;

  const BsCell cell = bs_cell_step (bs_round_get_mover (round), action.direction, 1);
  const BsCellSet grass = bs_cell_set_minus (
      round->grass, bs_cell_set_of (bs_forest_get_opposite (round->forest, cell)));

  return bs_cell_set_is_empty (
      bs_cell_set_nearest (bs_cell_set_of (cell), centre_of (round->forest), grass));
}
