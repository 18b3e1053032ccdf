#include "play/cli/bs-play.h"

#include "cli/bs-ask.h"
#include "play/cli/bs-cli-game.h"
#include "play/cli/bs-overwrite.h"
#include "play/cli/bs-request.h"
#include "play/model/bs-new-match.h"
#include "play/text/bs-match-text.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum
{
  NEXT_TURN,
  NEXT_MATCH,
  NEXT_ATTEMPT,
  STOP,
} Next;

typedef struct
{
  BsMatch *match;
  BsOwnFiles *own_files;
  const char *save_path;
  gboolean is_forced;
  gboolean is_retry;
  gboolean unsaved;
} Session;

static const BsCliGame *
game_of (BsMatch *match)
{
  return bs_cli_game_of (bs_match_get_position (match));
}

static void
report_help (BsMatch *match)
{
  game_of (match)->report_help (match);
  bs_say ("%s", _ ("You can also type: undo, redo, hint, board, save FILE, help, quit."));
}

static void
report_opening (BsMatch *match)
{
  g_autofree char *title = bs_match_title (match);
  g_autofree char *description = bs_match_description (match);
  const char *code = bs_match_get_notes (match)->code;

  bs_say ("\n%s · %s", title, description);
  if (code != NULL)
    {
      g_autofree char *printable = bs_printable (code);

      bs_say (_ ("Code: %s"), printable);
    }
  if (game_of (match)->report_briefing != NULL)
    game_of (match)->report_briefing (match);
  report_help (match);
}

static void
report_position (BsMatch *match)
{
  bs_say_blank_line ();
  game_of (match)->report_position (match);
}

static void
report_hint (BsMatch *match, BsRefusal refusal)
{
  if (refusal != BS_REFUSAL_NONE)
    bs_complain ("%s", bs_refusal_text (refusal));
  else
    game_of (match)->report_hint (match);
}

static gboolean
save (const Session *session, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (bs_own_files_save (session->own_files, path, session->match, &error))
    return TRUE;
  bs_complain_taken (bs_save_error_text (path, error));
  return FALSE;
}

/* The file is looked at every time, since another game may be saving to it too. */
static void
autosave (Session *session)
{
  if (session->save_path == NULL)
    return;

  const BsHolding holding =
      session->is_forced
          ? BS_HOLDS_NOTHING_TO_LOSE
          : bs_own_files_inspect (session->own_files, session->save_path, session->match);

  if (holding != BS_HOLDS_NOTHING_TO_LOSE)
    bs_complain_not_replaced (session->save_path, holding);
  session->unsaved = holding != BS_HOLDS_NOTHING_TO_LOSE || !save (session, session->save_path);
}

/* FALSE if the player leaves instead of answering. */
static gboolean
ask_to_replace (const char *name, BsHolding holding, gboolean *is_yes)
{
  g_autofree char *question = g_strdup_printf (
      holding == BS_HOLDS_OTHER_KIND
          ? _ ("“%s” already exists and does not open as a match. Replace it? (y/n)")
      : holding == BS_HOLDS_OTHER_MATCH
          ? _ ("“%s” holds another match. Replace it? (y/n)")
          : _ ("“%s” holds other moves of this match. Replace it? (y/n)"),
      name);

  for (;;)
    {
      g_autofree char *line = bs_ask_unless_quit (question);

      if (line == NULL)
        return FALSE;
      if (bs_read_yes_or_no (line, is_yes))
        return TRUE;
    }
}

static Next
save_on_request (const Session *session, const char *typed)
{
  g_autofree char *path = bs_request_expand_path (typed);
  g_autofree char *name = bs_printable (path);
  const BsHolding holding = bs_own_files_inspect (session->own_files, path, session->match);
  gboolean may_write = holding == BS_HOLDS_NOTHING_TO_LOSE;

  if (!may_write && !ask_to_replace (name, holding, &may_write))
    return STOP;
  if (*path == '\0')
    bs_complain ("%s", _ ("Name the file, as in “save match.bsnake”."));
  else if (!may_write)
    bs_say ("%s", _ ("Nothing was saved."));
  else if (save (session, path))
    bs_say (_ ("Saved as “%s”."), name);
  return NEXT_TURN;
}

static gboolean
start_next_round (BsMatch *match)
{
  BsRefusal refusal;
  g_autoptr (BsPosition) next = bs_position_suggest (bs_match_get_position (match), NULL, &refusal);

  if (next != NULL)
    refusal = bs_match_advance (match, next);
  if (refusal != BS_REFUSAL_NONE)
    bs_complain ("%s", bs_refusal_text (refusal));
  return refusal == BS_REFUSAL_NONE;
}

static const char *
explain_no_undo (BsMatch *match)
{
  const char *reason = game_of (match)->irreversible_text;

  return reason != NULL && bs_position_is_irreversible (bs_match_get_position (match))
             ? _ (reason)
             : _ ("There is nothing to undo.");
}

static Next
carry_out (const Session *session, const BsRequest *request)
{
  BsMatch *match = session->match;

  switch (request->kind)
    {
    case BS_REQUEST_UNDO:
      if (!bs_match_undo (match))
        bs_complain ("%s", explain_no_undo (match));
      break;
    case BS_REQUEST_REDO:
      if (!bs_match_redo (match))
        bs_complain ("%s", _ ("There is nothing to redo."));
      break;
    case BS_REQUEST_HINT:
      bs_match_request_hint (match);
      break;
    case BS_REQUEST_SAVE:
      return save_on_request (session, request->path);
    case BS_REQUEST_HELP:
      report_help (match);
      break;
    case BS_REQUEST_BOARD:
      report_position (match);
      break;
    default:
      return STOP;
    }
  return NEXT_TURN;
}

/* Asks until the rest of the action that @begun starts can be read. */
static Next
finish_action (const Session *session, const char *begun, const char *prompt)
{
  for (;;)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *rest = bs_ask (prompt);
      BsRequest request;

      if (rest == NULL)
        return STOP;
      if (bs_request_read_command (rest, &request))
        return carry_out (session, &request);

      g_autofree char *line = g_strjoin (" ", begun, rest, NULL);
      if (bs_request_play (session->match, line, &error))
        return NEXT_TURN;
      bs_complain_taken (bs_error_text (error));
      if (error->code == BS_ERROR_ACTION_REFUSED)
        return NEXT_TURN;
    }
}

static Next
take_turn (const Session *session)
{
  BsPosition *position = bs_match_get_position (session->match);
  const BsCliGame *game = game_of (session->match);
  g_autofree char *prompt = game->make_prompt (position);
  g_autofree char *line = bs_ask (prompt);
  g_autoptr (GError) error = NULL;
  BsRequest request;

  if (line == NULL)
    return STOP;
  if (bs_request_read_command (line, &request))
    return carry_out (session, &request);

  g_autofree char *further =
      game->ask_for_rest != NULL ? game->ask_for_rest (position, line) : NULL;
  if (further != NULL)
    return finish_action (session, line, further);
  if (bs_request_play (session->match, line, &error))
    return NEXT_TURN;
  bs_complain_taken (bs_error_text (error));
  /* A word that is no direction may have been meant as a command. */
  if (error->code == BS_ERROR_ACTION_DIRECTION
      && g_unichar_isalpha (g_utf8_get_char (bs_error_get_details (error)->text)))
    bs_complain ("%s", _ ("Type “help” to see what you can do."));
  return NEXT_TURN;
}

static Next
offer_undo (const Session *session)
{
  g_autofree char *line = bs_ask (_ ("Type “undo” to take that move back, or press Enter to end:"));
  BsRequest request;

  if (line == NULL || *line == '\0')
    return STOP;
  if (bs_request_read_command (line, &request))
    return carry_out (session, &request);
  bs_complain ("%s", bs_refusal_text (BS_REFUSAL_MATCH_OVER));
  return NEXT_TURN;
}

static Next
offer (const Session *session, const char *question, Next if_yes)
{
  g_autofree char *line = bs_ask (question);
  BsRequest request;
  gboolean is_yes;

  if (line == NULL)
    return STOP;
  if (bs_request_read_command (line, &request))
    return carry_out (session, &request);

  if (!bs_read_yes_or_no (line, &is_yes))
    return NEXT_TURN;
  return is_yes ? if_yes : STOP;
}

static Next
advance (const Session *session)
{
  BsMatch *match = session->match;

  while (bs_match_is_thinking (match))
    g_main_context_iteration (NULL, TRUE);

  BsPosition *position = bs_match_get_position (match);
  if (bs_position_get_state (position) == BS_STATE_ROUND_OVER)
    return start_next_round (match) ? NEXT_TURN : STOP;
  if (!bs_position_is_over (position))
    return take_turn (session);
  if (game_of (match)->offers_another)
    return offer (session, _ ("Play again? (y/n)"), NEXT_MATCH);

  const char *retry =
      game_of (match)->offer_retry != NULL ? game_of (match)->offer_retry (match) : NULL;
  if (retry != NULL)
    return offer (session, retry, NEXT_ATTEMPT);
  return bs_match_can_undo (match) ? offer_undo (session) : STOP;
}

static Next
play_match (Session *session)
{
  BsMatch *match = session->match;
  Next next = NEXT_TURN;

  if (!session->is_retry)
    report_opening (match);
  if (!session->is_retry && session->save_path == NULL)
    bs_say ("%s", _ ("To keep this match, type “save FILE”."));
  report_position (match);
  g_signal_connect (match, "notify::position", G_CALLBACK (report_position), NULL);
  g_signal_connect (match, "hinted", G_CALLBACK (report_hint), NULL);
  g_signal_connect_swapped (match, "changed", G_CALLBACK (autosave), session);
  bs_match_start_machine (match, 0);
  while (next == NEXT_TURN)
    next = advance (session);
  g_signal_handlers_disconnect_by_data (match, session);
  if (session->unsaved)
    autosave (session);
  return next;
}

/* duel-2.bsnake beside duel.bsnake, or the first such name that is free. */
static char *
numbered_path (const char *first)
{
  const char *slash = strrchr (first, '/');
  const char *name = slash != NULL ? slash + 1 : first;
  const char *dot = strrchr (name, '.');
  const char *extension = dot != NULL && dot > name ? dot : name + strlen (name);

  for (guint number = 2;; number++)
    {
      g_autofree char *path =
          g_strdup_printf ("%.*s-%u%s", (int) (extension - first), first, number, extension);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

BsExit
bs_play (BsMatch *match, BsPlayFiles files)
{
  g_autoptr (BsMatch) current = g_object_ref (match);
  g_autoptr (BsOwnFiles) own_files = bs_own_files_new ();
  g_autofree char *path = g_strdup (files.save);
  BsExit status = BS_EXIT_DONE;
  Next next = NEXT_MATCH;

  if (files.source != NULL)
    bs_own_files_add (own_files, files.source);
  for (;;)
    {
      Session session = { current, own_files, path, files.is_forced, next == NEXT_ATTEMPT };

      autosave (&session);
      if (session.unsaved)
        return BS_EXIT_BAD_INPUT;

      next = play_match (&session);
      if (session.unsaved)
        status = BS_EXIT_BAD_INPUT;
      if (next == STOP)
        return status;

      g_autoptr (BsMatch) another =
          next == NEXT_ATTEMPT ? game_of (current)->retry (current) : bs_match_new_again (current);
      g_set_object (&current, another);
      if (next == NEXT_MATCH)
        g_hash_table_remove_all (own_files);
      /* A device or a pipe cannot be given a numbered sibling, so every match is written to it. */
      if (next == NEXT_MATCH && path != NULL
          && (session.unsaved || g_file_test (path, G_FILE_TEST_IS_REGULAR)))
        {
          g_free (path);
          path = numbered_path (files.save);
        }
    }
}
