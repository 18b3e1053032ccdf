/* What stands where in a corridor. It never changes, and all positions of a match share it. */
#pragma once

#include "games/corridor/bs-tile.h"

#define BS_CORRIDOR_ROWS 11
#define BS_CORRIDOR_MIN_LENGTH 2
#define BS_CORRIDOR_MAX_LENGTH 4096

typedef struct
{
  int length;
  BsCell start;
  BsCell terminal;
  guint guards;
  gboolean has_lasers;
  guint8 tiles[]; /* BsTile values; read them with bs_corridor_board_get_tile() */
} BsCorridorBoard;

/* All floor but for the terminal. */
BsCorridorBoard *bs_corridor_board_new (int length, BsCell start, BsCell terminal);
BsCorridorBoard *bs_corridor_board_ref (BsCorridorBoard *board);
void bs_corridor_board_unref (BsCorridorBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsCorridorBoard, bs_corridor_board_unref)

/* Puts a guard or a laser on a floor cell of a board that is still being built. */
void bs_corridor_board_place (BsCorridorBoard *board, BsCell cell, BsTile tile);

BsTile bs_corridor_board_get_tile (const BsCorridorBoard *board, BsCell cell);
/* Whether the laser on @cell is part of a beam along its row, and not of an upright gate. */
gboolean bs_corridor_board_laser_is_level (const BsCorridorBoard *board, BsCell cell);
