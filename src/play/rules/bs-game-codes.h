/* Each board game has a range of numbers for its own errors, places and refusals. The ranges follow
 * the order of `board_games`, so these numbers must never be stored. */
#pragma once

#include "base/bs-error.h"
#include "bs-board-game-list.h"
#include "play/rules/bs-refusal.h"

#define BS_GAME_RANGE(name) BS_RANGE_OF_##name,
enum
{
  BS_SHARED_RANGE,
  BS_FOR_EACH_BOARD_GAME (BS_GAME_RANGE)
};

#define BS_CODES_PER_GAME 256
G_STATIC_ASSERT (BS_N_SHARED_ERRORS <= BS_CODES_PER_GAME);

/* The first number of a game's range, as in BS_CODES_OF_GAME (NAME). */
#define BS_CODES_OF_GAME(name) (BS_RANGE_OF_##name * BS_CODES_PER_GAME)
