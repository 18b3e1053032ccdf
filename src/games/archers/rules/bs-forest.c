#include "games/archers/rules/bs-forest.h"

#include "games/archers/rules/bs-archers-terms.h"

gboolean
bs_forest_size_is_valid (guint size)
{
  return size == 5 || size == 7 || size == 9;
}

BsForest
bs_forest_new (guint size)
{
  const int last = (int) size - 1;
  BsForest forest = { .size = (int) size, .starts = { { last, 0 }, { 0, last } } };

  for (int row = 0; row <= last; row++)
    for (int column = 0; column <= last; column++)
      forest.clear = bs_cell_set_or (forest.clear, bs_cell_set_of ((BsCell){ row, column }));
  return forest;
}

void
bs_forest_plant (BsForest *forest, BsCell cell)
{
  forest->clear = bs_cell_set_minus (forest->clear, bs_cell_set_of (cell));
}

BsCellSet
bs_forest_get_reach (const BsForest *forest)
{
  return bs_cell_set_flood (bs_cell_set_of (forest->starts[BS_PLAYER_A]), forest->clear);
}

BsDuelOutcome
bs_forest_fly_arrow (const BsForest *forest, BsCell from, BsDirection direction, BsCell target,
                     BsCell *end)
{
  *end = from;
  for (int flown = 1; flown <= BS_ARROW_RANGE; flown++)
    {
      const BsCell cell = bs_cell_step (from, direction, flown);

      if (!bs_forest_contains (forest, cell))
        return BS_OUTCOME_ARROW_AT_EDGE;
      *end = cell;
      if (!bs_cell_set_has (forest->clear, cell))
        return BS_OUTCOME_ARROW_IN_TREE;
      if (bs_cell_equal (cell, target))
        return BS_OUTCOME_ARROW_HIT;
    }
  return BS_OUTCOME_ARROW_SPENT;
}

gboolean
bs_forest_has_line_of_fire (const BsForest *forest, BsCell from, BsCell target)
{
  BsDirection direction;
  BsCell end;

  return bs_cell_direction_to (from, target, &direction)
         && bs_forest_fly_arrow (forest, from, direction, target, &end) == BS_OUTCOME_ARROW_HIT;
}
