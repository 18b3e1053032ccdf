#include "games/corridor/tower/cli/bs-tower-prompt.h"

#include "base/bs-typed-words.h"
#include "games/corridor/cli/bs-corridor-print.h"
#include "games/corridor/cli/bs-corridor-prompt.h"
#include "games/corridor/text/bs-event-text.h"
#include "games/corridor/text/bs-kit-text.h"
#include "games/corridor/tower/model/bs-tower-file.h"
#include "games/corridor/tower/text/bs-tower-text.h"
#include "play/cli/bs-cli-game.h"
#include "play/cli/bs-overwrite.h"
#include "play/cli/bs-request.h"
#include "play/rules/bs-notation.h"
#include "quiz/cli/bs-report.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>

static gboolean
is_never_the_same (const char *path, const char *start)
{
  return FALSE;
}

gboolean
bs_tower_may_replace (BsTower *tower, const char *path)
{
  if (bs_file_is_replaceable (path, is_never_the_same))
    return TRUE;

  g_autoptr (BsTower) other = bs_tower_load (path, NULL);
  g_autofree char *name = bs_printable (path);

  if (other == NULL)
    bs_complain_not_replaced (path, BS_HOLDS_OTHER_KIND);
  else if (g_str_equal (bs_tower_get_notes (other)->id, bs_tower_get_notes (tower)->id))
    return TRUE;
  else
    bs_complain (_ ("“%s” holds another run, and was left as it is. Go on with it by “play”, "
                    "choose another name, or add --force to replace it."),
                 name);
  return FALSE;
}

gboolean
bs_tower_save (BsTower *tower, const char *path)
{
  g_autoptr (GBytes) bytes = bs_tower_encode (tower);

  return bs_save_output (path, bytes);
}

static BsPosition *
position_of (BsTower *tower)
{
  return bs_match_get_position (bs_tower_get_match (tower));
}

static void
report_position (BsTower *tower)
{
  BsPosition *position = position_of (tower);

  bs_say_blank_line ();
  if (bs_position_get_state (position) == BS_STATE_PLAYING)
    {
      bs_cli_game_of (position)->report_position (bs_tower_get_match (tower));
      return;
    }
  /* A floor has neither a lock nor an ending of its own. */
  bs_print_corridor (BS_CORRIDOR (position), bs_console_width ());
  bs_say_taken (bs_corridor_event_text (BS_CORRIDOR (position)));
}

static void
report_floor (BsTower *tower)
{
  bs_say_blank_line ();
  bs_say_taken (bs_floor_title (bs_tower_get_floor_number (tower)));
  bs_say_taken (bs_run_standing_text (bs_tower_get_run (tower)));
  bs_say_taken (bs_run_stake_text (bs_tower_get_run (tower)));
  bs_say_taken (bs_tower_briefing (tower));
  report_position (tower);
}

static void
report_help (BsTower *tower)
{
  for (guint i = 0; bs_tower_rule (i) != NULL; i++)
    bs_say ("%s", bs_tower_rule (i));
  bs_cli_game_of (position_of (tower))->report_help (bs_tower_get_match (tower));
  bs_say ("%s", _ ("You can also type: again (the floor, for an alarm), leave (with your points, "
                   "before a floor’s first move), board, save FILE, help, quit."));
}

static void
save_on_request (BsTower *tower, const char *typed)
{
  g_autofree char *path = bs_request_expand_path (typed);
  g_autofree char *name = bs_printable (path);

  if (*path == '\0')
    bs_complain ("%s", _ ("Name the file, as in “save match.bsnake”."));
  else if (bs_tower_may_replace (tower, path) && bs_tower_save (tower, path))
    bs_say (_ ("Saved as “%s”."), name);
}

static gboolean
is_word (const char *line, const char *words)
{
  g_autofree char *word = bs_notation_take_word (&line);

  return *line == '\0' && bs_typed_words_have (words, word);
}

static void
restart (BsTower *tower)
{
  if (!bs_tower_is_mid_floor (tower))
    {
      bs_complain ("%s", _ ("Snake is at the start of the floor already."));
      return;
    }
  bs_tower_restart_floor (tower);
  if (!bs_run_is_over (bs_tower_get_run (tower)))
    report_floor (tower);
}

static void
leave (BsTower *tower)
{
  if (bs_tower_is_mid_floor (tower))
    bs_complain ("%s", _ ("Snake cannot leave in the middle of a floor."));
  else
    bs_tower_leave (tower);
}

typedef enum
{
  HEARD_OTHER,
  HEARD_COMMAND,
  HEARD_QUIT,
} Heard;

/* Carries out @line, which may be NULL, if it is one of the commands that work at every prompt. */
static Heard
obey (BsTower *tower, const char *line)
{
  BsRequest request;

  if (line == NULL)
    return HEARD_QUIT;
  if (is_word (line, NC_ ("typed", "again restart")))
    restart (tower);
  else if (is_word (line, NC_ ("typed", "leave")))
    leave (tower);
  else if (!bs_request_read_command (line, &request))
    return HEARD_OTHER;
  else if (request.kind == BS_REQUEST_QUIT)
    return HEARD_QUIT;
  else if (request.kind == BS_REQUEST_SAVE)
    save_on_request (tower, request.path);
  else if (request.kind == BS_REQUEST_HELP)
    report_help (tower);
  else if (request.kind == BS_REQUEST_BOARD)
    report_floor (tower);
  else
    bs_complain ("%s", _ ("The Tower has no undo and no hints."));
  return HEARD_COMMAND;
}

static void
play (BsTower *tower, const char *line)
{
  g_autoptr (GError) error = NULL;

  if (bs_request_play (bs_tower_get_match (tower), line, &error))
    report_position (tower);
  else
    bs_complain_taken (bs_error_text (error));
}

static Heard
ask_steps (BsTower *tower, const char *direction, const char *prompt)
{
  g_autofree char *steps = bs_ask (prompt);
  const Heard heard = obey (tower, steps);

  if (heard != HEARD_OTHER)
    return heard;

  g_autofree char *line = g_strjoin (" ", direction, steps, NULL);
  play (tower, line);
  return heard;
}

static Heard
take_turn (BsTower *tower)
{
  g_autofree char *prompt = bs_corridor_make_prompt (position_of (tower));
  g_autofree char *line = bs_ask (prompt);
  const Heard heard = obey (tower, line);

  if (heard != HEARD_OTHER)
    return heard;

  g_autofree char *further = bs_corridor_ask_for_rest (position_of (tower), line);
  if (further != NULL)
    return ask_steps (tower, line, further);
  play (tower, line);
  return heard;
}

/* Sets @chosen to the one of @tools that is named or numbered, or to NULL for none. */
static Heard
ask_tool (BsTower *tower, const char *question, const BsTool *tools, guint count,
          const BsTool **chosen)
{
  for (guint i = 0; i < count; i++)
    bs_say ("  %u  %s: %s", i + 1, bs_tool_name (tools[i]), bs_tool_effect_text (tools[i]));
  for (;;)
    {
      g_autofree char *line = bs_ask (question);
      const Heard heard = obey (tower, line);
      BsTool named;

      *chosen = NULL;
      if (heard != HEARD_OTHER || g_str_equal (line, "0"))
        return heard;
      for (*chosen = tools; *chosen < tools + count; ++*chosen)
        if ((line[0] == '1' + (*chosen - tools) && line[1] == '\0')
            || (bs_tool_read_typed (line, &named) && named == **chosen))
          return heard;
      bs_complain ("%s", _ ("Type the number or the name of one of those tools, or 0."));
    }
}

static Heard
choose (BsTower *tower)
{
  const BsBelt belt = bs_tower_get_run (tower)->belt;
  const BsTool held[] = { bs_belt_get (belt, 0), bs_belt_get (belt, 1), bs_belt_get (belt, 2) };
  const BsTool *taken = NULL, *dropped = NULL;
  Heard heard = ask_tool (tower, _ ("Take which tool? (0 for none)"),
                          bs_tower_get_floor (tower)->offers, BS_N_OFFERS, &taken);

  if (heard == HEARD_OTHER && taken != NULL && bs_belt_count (belt) == BS_BELT_SLOTS)
    {
      heard = ask_tool (tower, _ ("The belt is full. Drop which tool? (0 to keep them all)"), held,
                        BS_BELT_SLOTS, &dropped);
      taken = dropped != NULL ? taken : NULL;
    }
  if (heard != HEARD_OTHER)
    return heard;
  bs_tower_choose (tower, taken, dropped);
  report_floor (tower);
  return heard;
}

static void
report_verdict (BsTower *tower)
{
  const BsRun *run = bs_tower_get_run (tower);
  const gboolean is_good = bs_run_is_over (run) ? !bs_run_is_caught (run)
                                                : bs_tower_get_stage (tower) == BS_TOWER_CLEARED;
  g_autofree char *title = bs_tower_verdict_title (tower);

  bs_report_banner (is_good ? BS_BANNER_WON : BS_BANNER_LOST, title);
  bs_say_taken (bs_tower_verdict_text (tower));
}

void
bs_tower_prompt (BsTower *tower)
{
  const BsRun *run = bs_tower_get_run (tower);
  g_autofree char *title = bs_tower_title (run->seed);

  bs_say ("\n%s", title);
  bs_say (_ ("Code: %s"), bs_tower_get_notes (tower)->code);
  if (!bs_run_is_over (run))
    {
      report_help (tower);
      report_floor (tower);
    }
  while (!bs_run_is_over (run))
    if (bs_tower_get_stage (tower) >= BS_TOWER_CLEARED)
      {
        report_verdict (tower);
        bs_tower_go_on (tower);
        report_floor (tower);
      }
    else if ((run->is_choosing ? choose (tower) : take_turn (tower)) == HEARD_QUIT)
      return;

  g_autoptr (BsResult) result = bs_tower_make_result (tower);

  report_verdict (tower);
  bs_say_taken (bs_tower_share_text (result));
}
