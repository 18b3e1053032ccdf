/* The cells of a corridor. A board never changes, and all positions of a match share it. */
#pragma once

#include "games/corridor/rules/bs-kit.h"
#include "games/corridor/rules/bs-watch-table.h"

#define BS_CORRIDOR_ROWS 11
#define BS_CORRIDOR_MIN_LENGTH 2
#define BS_CORRIDOR_MAX_LENGTH 4096
#define BS_HEIST_MIN_ROWS 3
#define BS_HEIST_MAX_LENGTH 64

typedef struct
{
  int rows;
  int length;
  BsCell start;
  BsCell terminal;
  guint guards;
  guint gems;
  guint laser_bits;  /* the bits of the move count that some laser follows */
  gboolean is_heist; /* it has something that version 1 of the file lacks */
  gboolean is_exact;
  BsKit kit;
  BsWatch *watch; /* owned; NULL unless it is a heist */
  guint8 cells[]; /* read them with the functions below */
} BsCorridorBoard;

/* The new board is all floor, except for the terminal. */
BsCorridorBoard *bs_corridor_board_new (int rows, int length, BsCell start, BsCell terminal);
BsCorridorBoard *bs_corridor_board_ref (BsCorridorBoard *board);
void bs_corridor_board_unref (BsCorridorBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsCorridorBoard, bs_corridor_board_unref)

/* These two put something on a floor cell of a board that is still being built. @letter is from A
 * to Z, and is in the kit's legend. */
void bs_corridor_board_place (BsCorridorBoard *board, BsCell cell, BsTile tile);
void bs_corridor_board_place_letter (BsCorridorBoard *board, BsCell cell, char letter);

/* A BsTile or a letter. Column by column, so that near cells are near in memory at any length. */
static inline guint8
bs_corridor_board_get_content (const BsCorridorBoard *board, BsCell cell)
{
  if (cell.row < 0 || cell.row >= board->rows || cell.column < 0 || cell.column >= board->length)
    return BS_TILE_WALL;
  return board->cells[cell.column * board->rows + cell.row];
}

/* The pad or door on @cell, or NULL. */
static inline const BsLegendEntry *
bs_corridor_board_get_entry (const BsCorridorBoard *board, BsCell cell)
{
  const guint8 content = bs_corridor_board_get_content (board, cell);

  return content >= 'A' ? &board->kit.legend[content - 'A'] : NULL;
}

static inline BsTile
bs_corridor_board_get_tile (const BsCorridorBoard *board, BsCell cell)
{
  const guint8 content = bs_corridor_board_get_content (board, cell);

  return content >= 'A' ? board->kit.legend[content - 'A'].tile : content;
}

/* The file's character for the tile on @cell. Snake and patrols are ignored. */
char bs_corridor_board_get_symbol (const BsCorridorBoard *board, BsCell cell);
/* Whether the laser on @cell is drawn as a horizontal beam, and not as a vertical gate. */
gboolean bs_corridor_board_laser_is_level (const BsCorridorBoard *board, BsCell cell);
gboolean bs_corridor_board_equal (const BsCorridorBoard *one, const BsCorridorBoard *other);
