#include "play/cli/bs-cli-game.h"

#include "bs-board-game-list.h"
#include "play/model/bs-game.h"

#define DECLARE(name) extern const BsCliGame bs_##name##_cli;
#define ADDRESS(name) &bs_##name##_cli,

BS_FOR_EACH_BOARD_GAME (DECLARE)

const BsCliGame *const bs_cli_games[] = { BS_FOR_EACH_BOARD_GAME (ADDRESS) NULL };

const BsCliGame *
bs_cli_game_of (BsPosition *position)
{
  return bs_cli_games[bs_game_index_of (position)];
}
