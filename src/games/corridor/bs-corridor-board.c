#include "games/corridor/bs-corridor-board.h"

#include <string.h>

/* Column by column, so that cells near each other are near in memory at any length. */
static inline int
tile_index (BsCell cell)
{
  return cell.column * BS_CORRIDOR_ROWS + cell.row;
}

BsCorridorBoard *
bs_corridor_board_new (int length, BsCell start, BsCell terminal)
{
  const gsize n_tiles = (gsize) length * BS_CORRIDOR_ROWS;
  BsCorridorBoard *board = g_atomic_rc_box_alloc (sizeof (BsCorridorBoard) + n_tiles);

  *board = (BsCorridorBoard){ .length = length, .start = start, .terminal = terminal };
  memset (board->tiles, BS_TILE_FLOOR, n_tiles);
  board->tiles[tile_index (terminal)] = BS_TILE_TERMINAL;
  return board;
}

BsCorridorBoard *
bs_corridor_board_ref (BsCorridorBoard *board)
{
  return g_atomic_rc_box_acquire (board);
}

void
bs_corridor_board_unref (BsCorridorBoard *board)
{
  g_atomic_rc_box_release (board);
}

void
bs_corridor_board_place (BsCorridorBoard *board, BsCell cell, BsTile tile)
{
  g_return_if_fail (bs_corridor_board_get_tile (board, cell) == BS_TILE_FLOOR);

  board->tiles[tile_index (cell)] = tile;
  board->guards += tile == BS_TILE_GUARD;
  board->has_lasers |= bs_tile_laser_bit (tile) != 0;
}

BsTile
bs_corridor_board_get_tile (const BsCorridorBoard *board, BsCell cell)
{
  if (cell.row < 0 || cell.row >= BS_CORRIDOR_ROWS || cell.column < 0
      || cell.column >= board->length)
    return BS_TILE_WALL;
  return board->tiles[tile_index (cell)];
}

static gboolean
is_lone_in_column (const BsCorridorBoard *board, BsCell cell, BsTile laser)
{
  return bs_corridor_board_get_tile (board, cell) == laser
         && bs_corridor_board_get_tile (board, bs_cell_step (cell, BS_UP, 1)) != laser
         && bs_corridor_board_get_tile (board, bs_cell_step (cell, BS_DOWN, 1)) != laser;
}

/* Guards cut gates into pieces, and two gates may stand side by side. So the longer line wins. */
gboolean
bs_corridor_board_laser_is_level (const BsCorridorBoard *board, BsCell cell)
{
  const BsTile laser = bs_corridor_board_get_tile (board, cell);
  int in_column = 0;
  int in_row = 1;

  if (!is_lone_in_column (board, cell, laser))
    return FALSE;
  for (int row = 0; row < BS_CORRIDOR_ROWS; row++)
    in_column += bs_corridor_board_get_tile (board, (BsCell){ row, cell.column }) == laser;
  for (BsDirection side = BS_LEFT; side <= BS_RIGHT; side++)
    for (int steps = 1; in_row <= BS_CORRIDOR_ROWS
                        && is_lone_in_column (board, bs_cell_step (cell, side, steps), laser);
         steps++)
      in_row++;
  return in_row > in_column;
}
