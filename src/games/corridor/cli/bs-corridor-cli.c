/* The corridor's entry in the terminal's registry: its command and its reports. */
#include "base/bs-json-text.h"
#include "cli/bs-ask.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/campaign/text/bs-drill-text.h"
#include "games/corridor/campaign/text/bs-heist-text.h"
#include "games/corridor/cli/bs-corridor-print.h"
#include "games/corridor/cli/bs-corridor-prompt.h"
#include "games/corridor/daily/cli/bs-daily-option.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/model/bs-corridor-game.h"
#include "games/corridor/model/bs-lock-retry.h"
#include "games/corridor/rules/bs-kit-setup.h"
#include "games/corridor/share/cli/bs-command-share.h"
#include "games/corridor/share/model/bs-challenge.h"
#include "games/corridor/text/bs-corridor-text.h"
#include "games/corridor/text/bs-event-text.h"
#include "games/corridor/text/bs-hint-text.h"
#include "games/corridor/text/bs-kit-text.h"
#include "games/corridor/text/bs-tile-text.h"
#include "games/corridor/tower/cli/bs-tower-cli.h"
#include "play/cli/bs-cli-game.h"
#include "play/model/bs-new-match.h"
#include "quiz/cli/bs-report.h"
#include "quiz/text/bs-question-text.h"

static guint
shortest_length_for (const BsCorridorOptions *options)
{
  guint length = BS_CORRIDOR_MIN_LENGTH;

  while (bs_corridor_max_guards (length) < options->guards
         || bs_corridor_max_lasers (length) < options->lasers)
    length++;
  return length;
}

static BsExit
open_corridor (const BsOptions *arguments, const char *operand, BsMatch **match)
{
  const BsCorridorOptions *usual = &bs_corridor_presets[0];
  BsCorridorOptions options = { .length = BS_CORRIDOR_MAX_LENGTH };

  if (!bs_arguments_number (arguments, "length", BS_CORRIDOR_MIN_LENGTH, BS_CORRIDOR_MAX_LENGTH,
                            &options.length)
      || !bs_arguments_number (arguments, "guards", 0, bs_corridor_max_guards (options.length),
                               &options.guards)
      || !bs_arguments_number (arguments, "lasers", 0, bs_corridor_max_lasers (options.length),
                               &options.lasers)
      || !bs_arguments_base (arguments, "base", FALSE, &options.base)
      || !bs_arguments_seed (arguments, &options.seed))
    return BS_EXIT_USAGE;

  bs_welcome ();
  if (!bs_options_has (arguments, "length"))
    {
      options.length = usual->length;
      if (!bs_ask_number (_ ("Length of the corridor, from %1$u to %2$u [%3$u]:"),
                          shortest_length_for (&options), BS_CORRIDOR_MAX_LENGTH, &options.length))
        return BS_EXIT_DONE;
    }
  if (!bs_options_has (arguments, "guards"))
    {
      options.guards = options.length * usual->guards / usual->length;
      if (!bs_ask_number (_ ("Number of guards, from %1$u to %2$u [%3$u]:"), 0,
                          bs_corridor_max_guards (options.length), &options.guards))
        return BS_EXIT_DONE;
    }
  if (!bs_options_has (arguments, "base"))
    options.base = bs_corridor_base_for_length (options.length);
  *match = bs_match_new_from_code (bs_corridor_code (options));
  return BS_EXIT_DONE;
}

static BsExit
open_heist (const BsOptions *arguments, const char *operand, BsMatch **match)
{
  guint level = BS_HEIST_EASY;
  guint32 seed;

  if (!bs_arguments_choice (arguments, "level", bs_heist_level_keys, &level)
      || !bs_arguments_seed_or_day (arguments, &seed))
    return BS_EXIT_USAGE;

  BsHeistOptions options = bs_heist_options_for_seed (level, seed);

  if (!bs_arguments_base (arguments, "base", FALSE, &options.base))
    return BS_EXIT_USAGE;
  bs_welcome ();
  *match = bs_match_new_from_code (bs_generated_heist_code (options));
  return BS_EXIT_DONE;
}

static const BsCommand commands[] = {
  { "corridor",
    N_ ("corridor [--length N] [--guards N] [--lasers N] [--base bin|oct|hex]\n"
        "           [--seed N] [--save FILE [--force]]"),
    N_ ("Play a corridor."), .valued = { "length", "guards", "lasers", "base", "seed", "save" },
    .flags = { "force" }, .open = open_corridor },
  { "heist",
    N_ ("heist [--level easy|medium|hard] [--base bin|oct|hex]\n"
        "        [--seed N | --daily YYYY-MM-DD|today] [--save FILE [--force]]"),
    N_ ("Play a generated heist, or the heist of a day."),
    .valued = { "level", "base", "seed", "daily", "save" }, .flags = { "force" },
    .open = open_heist },
  { "tower", N_ ("tower [--seed N | --daily YYYY-MM-DD|today] [--floor F] [--save FILE [--force]]"),
    N_ ("Play a run up the Tower, or one of its floors as an ordinary match."),
    .valued = { "seed", "daily", "floor", "save" }, .flags = { "force" },
    .open = bs_command_tower },
  { "share", N_ ("share FILE|CODE"),
    N_ ("Print a level as a challenge: one line that works as a code."), TRUE,
    .run = bs_command_share },
  { NULL },
};

static void
write_kit (const BsKit *kit, BsCorridorState snake, JsonBuilder *builder)
{
  guint weights[BS_MAX_CHARGES];
  const guint n_weights = bs_hand_list (&snake.hand, weights);

  if (kit->card_bits > 0)
    bs_json_write_int (builder, "card", snake.card);
  else
    bs_json_write_text (builder, "card", NULL);
  if (kit->n_charges == 0)
    {
      bs_json_write_text (builder, "charges", NULL);
      return;
    }
  json_builder_begin_array (json_builder_set_member_name (builder, "charges"));
  for (guint i = 0; i < n_weights; i++)
    json_builder_add_int_value (builder, weights[i]);
  json_builder_end_array (builder);
}

static void
write_state (BsMatch *match, JsonBuilder *builder)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));

  bs_json_write_cell (builder, "position", bs_corridor_get_snake (corridor));
  bs_json_write_int (builder, "moves", bs_corridor_get_moves (corridor));
  bs_json_write_int (builder, "par", bs_corridor_get_par (corridor));
  if (bs_challenge_get_moves_to_beat (match) > 0)
    bs_json_write_int (builder, "moves_to_beat", bs_challenge_get_moves_to_beat (match));
  bs_json_write_int (builder, "stars", bs_match_get_stars (match));
  bs_json_write_text (builder, "base", bases[bs_corridor_get_terms (corridor)->base].key);
  write_kit (&bs_corridor_get_board (corridor)->kit, bs_corridor_get_snake_state (corridor),
             builder);
  bs_belt_write (bs_corridor_get_snake_state (corridor).belt, builder);
  bs_json_write_int (builder, "gems", bs_corridor_get_gems (corridor));
}

static void
report_briefing (BsMatch *match)
{
  const guint drill = bs_drill_of_match (match);
  const guint heist = bs_heist_of_match (match);

  /* The first briefing is about the keys of the window. */
  if (drill == 1)
    bs_say ("%s", _ ("In binary, 1 is one step, 10 is two and 11 is three. Go 3 right and 2 up to "
                     "the terminal, then type the number on its lock in decimal."));
  else if (drill > 1)
    bs_say_taken (bs_drill_briefing (drill, BS_MEDIUM_EYE));
  /* The first two briefings are about the window's tiles. */
  else if (heist == 1 || heist == 2)
    bs_say ("%s", _ ("From the right, binary digits are worth 1, 2, 4 and 8 steps: “d 1000” goes 8 "
                     "right, and “s 11” goes 3 down."));
  else if (heist > 2)
    bs_say_taken (bs_heist_briefing (heist, BS_MEDIUM_EYE));
}

/* Explains only the things that this room has. */
static void
report_heist_help (const BsCorridorBoard *board)
{
  gboolean told[BS_PAD_SHR + 1] = { FALSE };

  bs_say ("%s", _ ("Take Snake (S) to the terminal (*), round the walls (#) and the guards (!). "
                   "Type a direction (w up, s down, a left, d right) and the steps in the room’s "
                   "base, as in “d 10”; 0 steps wait. The rulers count from Snake, in decimal."));
  if (bs_watch_get_n_watchers (board->watch) > 0
      && !bs_watch_get_watcher (board->watch, 0, 0).is_camera)
    bs_say ("%s",
            _ ("A patrol (^ v < >) watches two cells ahead, and steps or turns after each move."));
  if (bs_watch_has_cameras (board->watch))
    bs_say ("%s", _ ("A camera (C) watches a whole line, and turns clockwise after each move."));
  if (board->laser_bits != 0)
    bs_say ("%s", _ ("A laser (1, 2 or 4) is lit while that bit is set in the count of moves."));
  if (board->laser_bits != 0 || bs_watch_get_n_watchers (board->watch) > 0)
    bs_say ("%s", _ ("Do not cross a cell marked “+”. Do not stop on one marked “:”."));
  if (board->kit.card_bits > 0)
    bs_say ("%s", _ ("A pad changes the card when Snake crosses it. A door opens while the card "
                     "equals its number."));
  for (guint i = 0; i < BS_N_LETTERS; i++)
    if (board->kit.legend[i].tile == BS_TILE_PAD && !told[board->kit.legend[i].operation])
      {
        g_autofree char *name =
            bs_legend_entry_name (&board->kit, &board->kit.legend[i], BS_MEDIUM_EYE);

        bs_say ("  %s: %s", name, bs_pad_effect_text (board->kit.legend[i].operation));
        told[board->kit.legend[i].operation] = TRUE;
      }
  if (board->kit.n_charges > 0)
    bs_say ("%s", _ ("A move spends a charge for each 1 of its steps in binary: 5 takes 4 and 1."));
  if (board->gems > 0)
    bs_say ("$  %s", bs_tile_description (BS_TILE_GEM));
  if (bs_belt_count (board->kit.belt) > 0)
    bs_say ("%s", _ ("Each tool works once, and is no move. Type “use split 8”, “use double” or "
                     "“use halve”."));
  for (BsTool tool = 0; tool < BS_N_TOOLS; tool++)
    if (board->kit.belt.counts[tool] > 0)
      bs_say ("  %s: %s", bs_tool_name (tool), bs_tool_effect_text (tool));
  if (board->is_exact)
    bs_say ("%s", _ ("A step too many raises the alarm."));
}

static void
report_help (BsMatch *match)
{
  const BsCorridorBoard *board =
      bs_corridor_get_board (BS_CORRIDOR (bs_match_get_position (match)));

  if (board->is_heist)
    {
      report_heist_help (board);
      return;
    }
  bs_say ("%s", _ ("Take Snake (S) to the terminal (*) without touching a guard (!).\n"
                   "Type a direction (w up, s down, a left, d right) and the steps in the\n"
                   "corridor’s base, as in “d 10”. The rulers count from Snake, in decimal.\n"
                   "A laser (1, 2 or 4) is lit (^) while that bit is set in the count of moves."));
}

/* On one line, so that a turn with lasers still fits a terminal of 24. */
static void
report_counts (BsCorridor *corridor)
{
  const gboolean playing = bs_position_get_state (BS_POSITION (corridor)) == BS_STATE_PLAYING;
  g_autofree char *moves = bs_corridor_count_text (corridor);
  g_autofree char *lasers = playing ? bs_corridor_lasers_text (corridor, BS_MEDIUM_EYE) : NULL;

  bs_say_taken (g_strjoin (" ", moves, lasers, NULL));
}

static void
report_heist (BsCorridor *corridor)
{
  const BsCorridorBoard *board = bs_corridor_get_board (corridor);
  const BsCorridorState snake = bs_corridor_get_snake_state (corridor);

  for (guint i = 0; i < BS_N_LETTERS; i++)
    if (board->kit.legend[i].tile != BS_TILE_FLOOR)
      {
        g_autofree char *name =
            bs_legend_entry_name (&board->kit, &board->kit.legend[i], BS_MEDIUM_EYE);

        bs_say ("  %c  %s", 'A' + i, name);
      }
  bs_say_taken (bs_card_text (&board->kit, snake.card, BS_MEDIUM_EYE));
  bs_say_taken (bs_charges_text (&board->kit, &snake.hand));
  bs_say_taken (bs_belt_text (snake.belt));
  bs_say_taken (g_strdup (bs_corridor_cameras_text (board, snake.count)));
}

static void
report_way (BsCorridor *corridor)
{
  report_heist (corridor);
  for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
    {
      g_autofree char *sighting = bs_corridor_lane_text (corridor, direction);
      bs_say ("  %c  %s", bs_direction_letter (direction), sighting);
    }
  bs_say_taken (bs_corridor_terminal_text (corridor));
  if (bs_corridor_get_terms (corridor)->aid != BS_AID_NONE)
    bs_say_taken (bs_corridor_places_text (corridor));
}

static void
report_lock (BsCorridor *corridor)
{
  const BsQuestion question = bs_corridor_current_question (corridor);
  g_auto (BsQuestionText) text = bs_question_text (question);
  g_autofree char *given = bs_value_text_plain (&text.given);
  g_autofree char *title = bs_corridor_lock_title (corridor);

  bs_say ("\n%s · %s", title, bs_skill_name (bs_question_get_skill (question)));
  bs_say ("%s: %s", text.prompt, given);
}

static void
report_position (BsMatch *match)
{
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));
  const BsCorridorEvent *event = bs_corridor_get_event (corridor);

  bs_print_corridor (corridor, bs_console_width ());
  bs_say_taken (bs_corridor_move_working (corridor));
  bs_say_taken (bs_corridor_event_text (corridor));
  report_counts (corridor);

  switch (bs_position_get_state (BS_POSITION (corridor)))
    {
    case BS_STATE_ASKING:
      report_lock (corridor);
      break;
    case BS_STATE_WON:
      bs_report_banner (BS_BANNER_WON, bs_corridor_result_title (corridor));
      bs_say_taken (bs_stars_text (bs_match_get_stars (match), BS_MAX_STARS));
      bs_say_taken (bs_corridor_stars_text (match));
      bs_say_taken (bs_corridor_gems_text (corridor));
      break;
    case BS_STATE_LOST:
      bs_report_banner (BS_BANNER_LOST, bs_corridor_result_title (corridor));
      if (event->outcome == BS_OUTCOME_LOCK_FAILED)
        {
          bs_report_verdict (bs_corridor_current_question (corridor), event->action.answer);
          bs_report_working (bs_corridor_current_question (corridor), &event->action.answer);
        }
      break;
    default:
      report_way (corridor);
    }
}

static void
report_hint (BsMatch *match)
{
  bs_say_taken (bs_corridor_hint_text (*bs_corridor_match_get_hint (match)));
}

static const char *
offer_retry (BsMatch *match)
{
  const BsCorridorEvent *event =
      bs_corridor_get_event (BS_CORRIDOR (bs_match_get_position (match)));

  return event->outcome == BS_OUTCOME_LOCK_FAILED
             ? _ ("Retry the lock? It costs the third star. (y/n)")
             : NULL;
}

const BsCliGame bs_corridor_cli = {
  .commands = commands,
  .asking_key = "hack",
  .take_operand = bs_tower_take_operand,
  .write_state = write_state,
  .report_briefing = report_briefing,
  .report_help = report_help,
  .report_position = report_position,
  .report_hint = report_hint,
  .offer_retry = offer_retry,
  .retry = bs_match_new_at_lock,
  .make_prompt = bs_corridor_make_prompt,
  .play_line = bs_corridor_play_line,
  .ask_for_rest = bs_corridor_ask_for_rest,
  .irreversible_text = N_ ("Nothing can be undone once a lock has been answered."),
};
