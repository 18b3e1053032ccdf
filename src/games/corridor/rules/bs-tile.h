/* The things that a corridor is made of, as a table that rules, solver, file and views all read. */
#pragma once

#include "games/corridor/rules/bs-corridor-action.h"

typedef enum
{
  BS_TILE_FLOOR,
  BS_TILE_GUARD,
  BS_TILE_TERMINAL,
  BS_TILE_LASER_1,
  BS_TILE_LASER_2,
  BS_TILE_LASER_4,
  BS_TILE_WALL, /* also everything off the board */
  BS_TILE_CAMERA,
  BS_TILE_PAD,
  BS_TILE_DOOR,
  BS_TILE_GEM,
  BS_N_TILES
} BsTile;

typedef struct
{
  char symbol; /* in the match file and the terminal; 0 where the legend gives a letter */
  BsCorridorOutcome on_entry; /* of stepping onto it, ignoring lasers and watchers */
  gboolean is_solid;          /* it ends a line of sight and turns a patrol */
  guint version;              /* of the first file format that has it */
  guint laser_bit;            /* the bit of the move count that lights it, or 0 */
} BsTileInfo;

extern const BsTileInfo bs_tiles[BS_N_TILES];

/* The symbols of all tiles that have one, followed by @others. */
char *bs_tile_list_symbols (const char *others);
/* BS_N_TILES if no tile has @symbol. */
BsTile bs_tile_from_symbol (char symbol);

static inline guint
bs_tile_laser_bit (BsTile tile)
{
  return bs_tiles[tile].laser_bit;
}

static inline gboolean
bs_tile_is_lit (BsTile tile, guint count)
{
  return (bs_tile_laser_bit (tile) & count) != 0;
}
