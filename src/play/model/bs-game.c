#include "play/model/bs-game.h"

#include "base/bs-error.h"
#include "bs-board-game-list.h"
#include "play/rules/bs-notation.h"

#define DECLARE(name) extern const BsGame bs_##name##_game;
#define ADDRESS(name) &bs_##name##_game,

BS_FOR_EACH_BOARD_GAME (DECLARE)

const BsGame *const bs_games[] = { BS_FOR_EACH_BOARD_GAME (ADDRESS) NULL };

guint
bs_game_index_of (BsPosition *position)
{
  for (guint i = 0; bs_games[i] != NULL; i++)
    if (g_str_equal (bs_games[i]->name, bs_position_get_name (position)))
      return i;
  g_error ("%s is not registered", bs_position_get_name (position));
}

const BsGame *
bs_game_of (BsPosition *position)
{
  return bs_games[bs_game_index_of (position)];
}

static gboolean
has_verb (const BsGame *game, const char *action)
{
  return bs_notation_take_typed (&action, game->verbs) >= 0;
}

void
bs_game_blame_foreign_verb (BsPosition *position, const char *action, GError **error)
{
  if (has_verb (bs_game_of (position), action))
    return;
  for (guint i = 0; bs_games[i] != NULL; i++)
    if (has_verb (bs_games[i], action))
      {
        g_clear_error (error);
        (void) bs_fail (error, BS_ERROR_ACTION_REFUSED, .refusal = BS_REFUSAL_OTHER_GAME);
      }
}
