/* What stands where in a corridor. It never changes, and all positions of a match share it. */
#pragma once

#include "core/bs-cell.h"

#define BS_CORRIDOR_ROWS 11
#define BS_CORRIDOR_MIN_LENGTH 2
#define BS_CORRIDOR_MAX_LENGTH 4096

/* Each value is the tile's character in the match file. */
typedef enum
{
  BS_TILE_FLOOR = '.',
  BS_TILE_GUARD = '!',
  BS_TILE_TERMINAL = '*',
  BS_TILE_LASER_1 = '1',
  BS_TILE_LASER_2 = '2',
  BS_TILE_LASER_4 = '4',
  BS_TILE_WALL = '#', /* everything off the board */
} BsTile;

typedef struct
{
  int length;
  BsCell start;
  BsCell terminal;
  guint guards;
  gboolean has_lasers;
  guint8 tiles[]; /* BsTile values; read them with bs_corridor_board_get_tile() */
} BsCorridorBoard;

/* The first thing that would stop Snake: a guard, the terminal, a lit laser or the wall. */
typedef struct
{
  BsTile tile;
  int steps; /* to stand on it; for the wall, the free steps before it */
} BsSighting;

/* The bit of the move count that lights @tile; 0 if it is no laser. */
static inline guint
bs_tile_laser_bit (BsTile tile)
{
  return tile >= BS_TILE_LASER_1 && tile <= BS_TILE_LASER_4 ? (guint) tile - '0' : 0;
}

static inline gboolean
bs_tile_is_lit (BsTile tile, guint moves)
{
  return (bs_tile_laser_bit (tile) & moves) != 0;
}

/* All floor but for the terminal. */
BsCorridorBoard *bs_corridor_board_new (int length, BsCell start, BsCell terminal);
BsCorridorBoard *bs_corridor_board_ref (BsCorridorBoard *board);
void bs_corridor_board_unref (BsCorridorBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsCorridorBoard, bs_corridor_board_unref)

/* Puts a guard or a laser on a floor cell of a board that is still being built. */
void bs_corridor_board_place (BsCorridorBoard *board, BsCell cell, BsTile tile);

BsTile bs_corridor_board_get_tile (const BsCorridorBoard *board, BsCell cell);
/* Along the lane that leaves @from, with the lasers as they are after @moves moves. */
BsSighting bs_corridor_board_look (const BsCorridorBoard *board, BsCell from, BsDirection direction,
                                   guint moves);
/* Whether the laser on @cell is part of a beam along its row, and not of an upright gate. */
gboolean bs_corridor_board_laser_is_level (const BsCorridorBoard *board, BsCell cell);
