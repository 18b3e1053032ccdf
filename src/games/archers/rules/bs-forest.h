/* The board on which a round starts, and how arrows fly over it. */
#pragma once

#include "games/archers/rules/bs-cell-set.h"
#include "games/archers/rules/bs-duel-action.h"

typedef struct
{
  int size;
  BsCellSet clear; /* the cells with no tree */
  BsCell starts[BS_N_PLAYERS];
} BsForest;

gboolean bs_forest_size_is_valid (guint size);

/* With no trees, and the archers in their corners. */
BsForest bs_forest_new (guint size);
void bs_forest_plant (BsForest *forest, BsCell cell);

/* The cells that archer A can walk to. */
BsCellSet bs_forest_get_reach (const BsForest *forest);

static inline gboolean
bs_forest_contains (const BsForest *forest, BsCell cell)
{
  return cell.row >= 0 && cell.row < forest->size && cell.column >= 0 && cell.column < forest->size;
}

/* Where half a turn of the board takes @cell. */
static inline BsCell
bs_forest_get_opposite (const BsForest *forest, BsCell cell)
{
  return (BsCell){ forest->size - 1 - cell.row, forest->size - 1 - cell.column };
}

/* What becomes of an arrow shot from @from while the other archer is at @target. @end becomes the
 * archer's cell, the tree's, or the last that the arrow reached. */
BsDuelOutcome bs_forest_fly_arrow (const BsForest *forest, BsCell from, BsDirection direction,
                                   BsCell target, BsCell *end);

/* Whether archers on these two cells could hit each other. */
gboolean bs_forest_has_line_of_fire (const BsForest *forest, BsCell from, BsCell target);
