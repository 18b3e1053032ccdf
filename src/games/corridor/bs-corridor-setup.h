/* The corridor's `setup` in the match file. */
#pragma once

#include "games/corridor/bs-corridor.h"

/* The starting position. @random draws the values that locks lack. */
BsGame *bs_corridor_read_setup (JsonObject *setup, BsRandom *random, GError **error);

/* The corridor's bs_game_write_setup(). */
void bs_corridor_write_setup (BsGame *game, JsonBuilder *builder);
