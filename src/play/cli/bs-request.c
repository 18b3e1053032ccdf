#include "play/cli/bs-request.h"

#include "base/bs-error.h"
#include "play/cli/bs-cli-game.h"
#include "play/model/bs-game.h"
#include "play/rules/bs-notation.h"

#include <glib/gi18n.h>

static const char *const commands[] = {
  [BS_REQUEST_UNDO] = NC_ ("typed", "undo"),         [BS_REQUEST_REDO] = NC_ ("typed", "redo"),
  [BS_REQUEST_HINT] = NC_ ("typed", "hint"),         [BS_REQUEST_SAVE] = NC_ ("typed", "save"),
  [BS_REQUEST_HELP] = NC_ ("typed", "help ?"),       [BS_REQUEST_BOARD] = NC_ ("typed", "board"),
  [BS_REQUEST_QUIT] = NC_ ("typed", "quit exit -1"), NULL,
};

gboolean
bs_request_read_command (const char *line, BsRequest *request)
{
  const int command = bs_notation_take_typed (&line, commands);

  if (command < 0 || (*line != '\0' && command != BS_REQUEST_SAVE))
    return FALSE;
  *request = (BsRequest){ .kind = command, .path = line };
  return TRUE;
}

char *
bs_request_expand_path (const char *typed)
{
  return g_str_has_prefix (typed, "~/") ? g_build_filename (g_get_home_dir (), typed + 2, NULL)
                                        : g_strdup (typed);
}

gboolean
bs_request_play (BsMatch *match, const char *line, GError **error)
{
  BsPosition *position = bs_match_get_position (match);
  const BsCliGame *game = bs_cli_game_of (position);
  g_autoptr (BsPosition) next = game->play_line != NULL ? game->play_line (position, line, error)
                                                        : bs_position_play (position, line, error);

  if (next == NULL)
    {
      bs_game_blame_foreign_verb (position, line, error);
      return FALSE;
    }

  const BsRefusal refusal = bs_match_advance (match, next);
  return refusal == BS_REFUSAL_NONE || bs_fail (error, BS_ERROR_ACTION_REFUSED, .refusal = refusal);
}
