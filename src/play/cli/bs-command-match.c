/* `play` and `show`, which open a match from its file or its code. */

#include "base/bs-json-text.h"
#include "cli/bs-ask.h"
#include "play/cli/bs-cli-game.h"
#include "play/model/bs-match-file.h"
#include "play/model/bs-new-match.h"
#include "play/text/bs-warning-text.h"
#include "text/bs-error-text.h"

static const char *const states[] = {
  [BS_STATE_PLAYING] = "playing", [BS_STATE_ROUND_OVER] = "round-over", [BS_STATE_WON] = "won",
  [BS_STATE_LOST] = "lost",       [BS_STATE_DRAWN] = "drawn",
};

BsMatch *
bs_open_operand (const char *operand)
{
  g_autoptr (GError) error = NULL;
  BsMatch *match = NULL;
  BsCode code;

  if (g_file_test (operand, G_FILE_TEST_EXISTS))
    match = bs_match_load (operand, &error);
  else if (bs_code_read_argument (operand, &code, &error)
           && (code.layout->activity->new_match != NULL
               || bs_fail (&error, BS_ERROR_CODE_NEEDS_WINDOW)))
    match = bs_match_new_from_code (code);
  if (match == NULL)
    {
      bs_complain_taken (bs_open_error_text (operand, error));
      return NULL;
    }

  g_autofree char *warnings = bs_match_warnings_text (match);
  if (warnings != NULL)
    bs_complain ("%s", warnings);
  return match;
}

static gboolean
let_game_take (const BsOptions *arguments, const char *operand, gboolean only_show, BsExit *status)
{
  for (const BsCliGame *const *game = bs_cli_games; *game != NULL; game++)
    if ((*game)->take_operand != NULL
        && (*game)->take_operand (arguments, operand, only_show, status))
      return TRUE;
  return FALSE;
}

BsExit
bs_command_show (const BsOptions *arguments, const char *operand)
{
  BsExit status;

  if (let_game_take (arguments, operand, TRUE, &status))
    return status;

  g_autoptr (BsMatch) match = bs_open_operand (operand);

  if (match == NULL)
    return BS_EXIT_BAD_INPUT;

  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  BsPosition *position = bs_match_get_position (match);
  const BsState state = bs_position_get_state (position);
  const BsMatchNotes *notes = bs_match_get_notes (match);

  bs_json_write_text (builder, "game", bs_position_get_name (position));
  bs_json_write_text (builder, "code", notes->code);
  bs_json_write_text (builder, "title", notes->title);
  bs_json_write_text (builder, "state",
                      state == BS_STATE_ASKING ? bs_cli_game_of (position)->asking_key
                                               : states[state]);
  bs_cli_game_of (position)->write_state (match, builder);
  bs_json_write_int (builder, "hints", notes->hints);
  bs_json_write_int (builder, "undos", notes->undos);
  bs_say_json (json_builder_end_object (builder));
  return BS_EXIT_DONE;
}

BsExit
bs_command_play (const BsOptions *arguments, const char *operand, BsMatch **match)
{
  BsExit status;

  if (let_game_take (arguments, operand, FALSE, &status))
    return status;
  *match = bs_open_operand (operand);
  if (*match == NULL)
    return BS_EXIT_BAD_INPUT;
  bs_welcome ();
  return BS_EXIT_DONE;
}
