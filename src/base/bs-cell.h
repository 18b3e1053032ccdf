/* Cells of a grid, and the four directions. */
#pragma once

#include <glib.h>

typedef struct
{
  int row;
  int column;
} BsCell;

typedef enum
{
  BS_UP,
  BS_DOWN,
  BS_LEFT,
  BS_RIGHT,
} BsDirection;
#define BS_N_DIRECTIONS 4

static inline gboolean
bs_cell_equal (BsCell a, BsCell b)
{
  return a.row == b.row && a.column == b.column;
}

static inline BsCell
bs_cell_step (BsCell cell, BsDirection direction, int steps)
{
  cell.row += steps * ((direction == BS_DOWN) - (direction == BS_UP));
  cell.column += steps * ((direction == BS_RIGHT) - (direction == BS_LEFT));
  return cell;
}

static inline BsDirection
bs_direction_opposite (BsDirection direction)
{
  return (const BsDirection[]){ BS_DOWN, BS_UP, BS_RIGHT, BS_LEFT }[direction];
}

static inline int
bs_cell_distance (BsCell a, BsCell b)
{
  return ABS (a.row - b.row) + ABS (a.column - b.column);
}

/* FALSE unless the two are different cells of one row or column. */
gboolean bs_cell_direction_to (BsCell from, BsCell to, BsDirection *direction);

/* One of w, s, a and d. */
char bs_direction_letter (BsDirection direction);
gboolean bs_direction_from_letter (gunichar letter, BsDirection *direction);
