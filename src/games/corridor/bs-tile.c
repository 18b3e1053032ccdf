#include "games/corridor/bs-tile.h"

const BsTileInfo bs_tiles[BS_N_TILES] = {
  [BS_TILE_FLOOR] = { '.', BS_OUTCOME_MOVED },
  [BS_TILE_GUARD] = { '!', BS_OUTCOME_CAUGHT },
  [BS_TILE_TERMINAL] = { '*', BS_OUTCOME_REACHED_TERMINAL },
  [BS_TILE_LASER_1] = { '1', BS_OUTCOME_MOVED, .laser_bit = 1 },
  [BS_TILE_LASER_2] = { '2', BS_OUTCOME_MOVED, .laser_bit = 2 },
  [BS_TILE_LASER_4] = { '4', BS_OUTCOME_MOVED, .laser_bit = 4 },
  [BS_TILE_WALL] = { '#', BS_OUTCOME_STOPPED_BY_WALL },
};

BsTile
bs_tile_from_symbol (char symbol)
{
  BsTile tile = 0;

  while (tile < BS_N_TILES && bs_tiles[tile].symbol != symbol)
    tile++;
  return tile;
}
