#include "games/corridor/rules/bs-corridor-board.h"

#include <string.h>

G_STATIC_ASSERT (BS_N_TILES < 'A');

static guint8 *
locate (BsCorridorBoard *board, BsCell cell)
{
  return &board->cells[cell.column * board->rows + cell.row];
}

BsCorridorBoard *
bs_corridor_board_new (int rows, int length, BsCell start, BsCell terminal)
{
  const gsize n_cells = (gsize) length * rows;
  BsCorridorBoard *board = g_atomic_rc_box_alloc (sizeof (BsCorridorBoard) + n_cells);

  *board = (BsCorridorBoard){ rows, length, start, terminal, .is_heist = rows != BS_CORRIDOR_ROWS };
  memset (board->cells, BS_TILE_FLOOR, n_cells);
  *locate (board, terminal) = BS_TILE_TERMINAL;
  return board;
}

BsCorridorBoard *
bs_corridor_board_ref (BsCorridorBoard *board)
{
  return g_atomic_rc_box_acquire (board);
}

static void
clear_board (gpointer board)
{
  g_clear_pointer (&((BsCorridorBoard *) board)->watch, bs_watch_free);
}

void
bs_corridor_board_unref (BsCorridorBoard *board)
{
  g_atomic_rc_box_release_full (board, clear_board);
}

void
bs_corridor_board_place (BsCorridorBoard *board, BsCell cell, BsTile tile)
{
  g_return_if_fail (bs_corridor_board_get_tile (board, cell) == BS_TILE_FLOOR);

  *locate (board, cell) = tile;
  board->is_heist |= bs_tiles[tile].version > 1;
  board->guards += tile == BS_TILE_GUARD;
  board->gems += tile == BS_TILE_GEM;
  board->laser_bits |= bs_tile_laser_bit (tile);
}

void
bs_corridor_board_place_letter (BsCorridorBoard *board, BsCell cell, char letter)
{
  *locate (board, cell) = letter;
  board->is_heist = TRUE;
}

char
bs_corridor_board_get_symbol (const BsCorridorBoard *board, BsCell cell)
{
  const guint8 content = bs_corridor_board_get_content (board, cell);

  return (char) (content >= 'A' ? content : bs_tiles[content].symbol);
}

static gboolean
kits_equal (const BsKit *one, const BsKit *other)
{
  for (guint i = 0; i < BS_N_LETTERS; i++)
    {
      const BsLegendEntry *a = &one->legend[i], *b = &other->legend[i];

      if (a->tile != b->tile || a->operation != b->operation || a->value != b->value)
        return FALSE;
    }
  return one->card_bits == other->card_bits && one->first_card == other->first_card
         && one->n_charges == other->n_charges
         && memcmp (&one->belt, &other->belt, sizeof one->belt) == 0
         && memcmp (one->charges, other->charges, sizeof one->charges) == 0;
}

gboolean
bs_corridor_board_equal (const BsCorridorBoard *one, const BsCorridorBoard *other)
{
  return one->rows == other->rows && one->length == other->length
         && bs_cell_equal (one->start, other->start) && one->is_exact == other->is_exact
         && memcmp (one->cells, other->cells, (gsize) one->rows * one->length) == 0
         && kits_equal (&one->kit, &other->kit) && bs_watch_same_patrols (one->watch, other->watch);
}

static gboolean
is_lone_in_column (const BsCorridorBoard *board, BsCell cell, BsTile laser)
{
  return bs_corridor_board_get_tile (board, cell) == laser
         && bs_corridor_board_get_tile (board, bs_cell_step (cell, BS_UP, 1)) != laser
         && bs_corridor_board_get_tile (board, bs_cell_step (cell, BS_DOWN, 1)) != laser;
}

/* Neighbours alone do not tell, since guards cut gates into pieces and two gates may stand side by
 * side. So this picks the direction that has more of the same laser. */
gboolean
bs_corridor_board_laser_is_level (const BsCorridorBoard *board, BsCell cell)
{
  const BsTile laser = bs_corridor_board_get_tile (board, cell);
  int in_column = 0;
  int in_row = 1;

  if (!is_lone_in_column (board, cell, laser))
    return FALSE;
  /* A doorway in a horizontal wall. */
  if (bs_corridor_board_get_tile (board, bs_cell_step (cell, BS_LEFT, 1)) == BS_TILE_WALL
      && bs_corridor_board_get_tile (board, bs_cell_step (cell, BS_RIGHT, 1)) == BS_TILE_WALL)
    return TRUE;
  for (int row = 0; row < BS_CORRIDOR_ROWS; row++)
    in_column += bs_corridor_board_get_tile (board, (BsCell){ row, cell.column }) == laser;
  for (BsDirection side = BS_LEFT; side <= BS_RIGHT; side++)
    for (int steps = 1; in_row <= BS_CORRIDOR_ROWS
                        && is_lone_in_column (board, bs_cell_step (cell, side, steps), laser);
         steps++)
      in_row++;
  return in_row > in_column;
}
