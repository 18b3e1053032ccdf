/* The archers' entry in the terminal's registry: their command, board and reports. */
#include "base/bs-json-text.h"
#include "cli/bs-ask.h"
#include "games/archers/model/bs-archers-activities.h"
#include "games/archers/model/bs-archers-game.h"
#include "games/archers/text/bs-advice-text.h"
#include "games/archers/text/bs-archers-text.h"
#include "play/cli/bs-cli-game.h"
#include "play/model/bs-new-match.h"
#include "play/rules/bs-notation.h"
#include "quiz/cli/bs-report.h"

static const char *const sizes[] = { "5", "7", "9", NULL };

static BsExit
open_puzzle (const BsOptions *arguments, BsMatch **match)
{
  static const char *const for_duels[] = { "rules", "rounds", "opponent", "first" };
  BsPuzzleOptions options = { 0 };
  guint size = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (for_duels); i++)
    if (bs_options_has (arguments, for_duels[i]))
      {
        bs_complain (_ ("A puzzle does not take --%s, only --size, --seed and --save."),
                     for_duels[i]);
        return BS_EXIT_USAGE;
      }
  if (!bs_arguments_number (arguments, "puzzle", BS_PUZZLE_MIN_DEPTH, BS_PUZZLE_MAX_DEPTH,
                            &options.depth)
      || !bs_arguments_choice (arguments, "size", (const char *const[]){ "5", "7", NULL }, &size)
      || !bs_arguments_seed (arguments, &options.seed))
    return BS_EXIT_USAGE;
  options.size = 5 + 2 * size;
  bs_welcome ();
  *match = bs_match_new_from_code (bs_puzzle_code (options));
  return BS_EXIT_DONE;
}

static BsExit
open_duel (const BsOptions *arguments, const char *operand, BsMatch **match)
{
  /* Translators: each message with this context lists, in lower case and separated by spaces, the
   * words that a player may type for one thing. The English ones always work too. Write these
   * choices without accents. */
  static const char *const size_words[] = { NC_ ("typed", "5 5x5 easy"),
                                            NC_ ("typed", "7 7x7 medium"),
                                            NC_ ("typed", "9 9x9 hard"), NULL };
  static const char *const opponent_words[] = { NC_ ("typed", "human"), NC_ ("typed", "easy"),
                                                NC_ ("typed", "medium"), NC_ ("typed", "hard"),
                                                NULL };
  static const char *const first_words[] = { "a", "b", NC_ ("typed", "random"), NULL };
  guint size = 1;
  guint rules = BS_RULES_CLASSIC;
  guint best_of_three = TRUE;
  guint opponent = BS_OPPONENT_MEDIUM;
  guint first = BS_FIRST_A;
  guint32 seed;

  if (bs_options_has (arguments, "puzzle"))
    return open_puzzle (arguments, match);
  if (!bs_arguments_choice (arguments, "size", sizes, &size)
      || !bs_arguments_choice (arguments, "rules", bs_rules_keys, &rules)
      || !bs_arguments_choice (arguments, "rounds", bs_rounds_keys, &best_of_three)
      || !bs_arguments_choice (arguments, "opponent", bs_opponent_keys, &opponent)
      || !bs_arguments_choice (arguments, "first", bs_first_keys, &first)
      || !bs_arguments_seed (arguments, &seed))
    return BS_EXIT_USAGE;

  const char *which_size =
      _ ("Level, by the forest’s size: easy (5), medium (7) or hard (9) [medium]:");
  const char *which_opponent = _ ("Opponent: human, easy, medium or hard [medium]:");
  const char *who_starts = _ ("Who starts: A, B or random [A]:");

  bs_welcome ();
  if (!(bs_options_has (arguments, "size") || bs_ask_choice (which_size, size_words, &size))
      || !(bs_options_has (arguments, "opponent")
           || bs_ask_choice (which_opponent, opponent_words, &opponent))
      || !(bs_options_has (arguments, "first") || bs_ask_choice (who_starts, first_words, &first)))
    return BS_EXIT_DONE;

  const BsArchersOptions options = { 5 + 2 * size, rules, best_of_three ? 3 : 1,
                                     opponent,     first, seed };
  *match = bs_match_new_from_code (bs_duel_code (options));
  return BS_EXIT_DONE;
}

static const BsCommand commands[] = {
  { "archers",
    N_ ("archers [--size 5|7|9] [--rules classic|brambles] [--rounds 1|3]\n"
        "          [--opponent human|easy|medium|hard] [--first a|b|random]\n"
        "          [--seed N] [--save FILE [--force]]\n"
        "  archers --puzzle 2|3|4|5 [--size 5|7] [--seed N] [--save FILE [--force]]"),
    N_ ("Play Archers in the Forest, or a puzzle to win in so many actions."),
    .valued = { "size", "rules", "rounds", "opponent", "first", "puzzle", "seed", "save" },
    .flags = { "force" }, .open = open_duel },
  { NULL },
};

static const char *const players[] = { [BS_PLAYER_A] = "A", [BS_PLAYER_B] = "B" };

static void
write_by_player (JsonBuilder *builder, const char *member, BsArchers *duel,
                 guint (*get) (BsArchers *, BsPlayer))
{
  json_builder_begin_object (json_builder_set_member_name (builder, member));
  for (BsPlayer player = 0; player < BS_N_PLAYERS; player++)
    bs_json_write_int (builder, players[player], get (duel, player));
  json_builder_end_object (builder);
}

static void
write_state (BsMatch *match, JsonBuilder *builder)
{
  BsArchers *duel = BS_ARCHERS (bs_match_get_position (match));
  const gboolean playing = bs_position_get_state (BS_POSITION (duel)) == BS_STATE_PLAYING;
  BsPlayer winner;

  bs_json_write_int (builder, "round", bs_archers_get_round (duel));
  bs_json_write_text (builder, "turn", playing ? players[bs_archers_get_turn (duel)] : NULL);
  json_builder_begin_object (json_builder_set_member_name (builder, "positions"));
  for (BsPlayer player = 0; player < BS_N_PLAYERS; player++)
    bs_json_write_cell (builder, players[player], bs_archers_get_cell (duel, player));
  json_builder_end_object (builder);
  write_by_player (builder, "score", duel, bs_archers_get_score);
  if (bs_archers_get_options (duel)->rules == BS_RULES_BRAMBLES)
    write_by_player (builder, "arrows", duel, bs_archers_get_arrows);
  else
    bs_json_write_text (builder, "arrows", NULL);
  bs_json_write_text (builder, "winner",
                      bs_archers_get_winner (duel, &winner) ? players[winner] : NULL);
  if (bs_puzzle_get_depth (duel) > 0)
    bs_json_write_int (builder, "puzzle", bs_puzzle_get_depth (duel));
}

static BsColour
ground_colour (BsGround ground)
{
  switch (ground)
    {
    case BS_GROUND_ARCHER_A:
      return BS_COLOUR_BLUE;
    case BS_GROUND_ARCHER_B:
      return BS_COLOUR_RED;
    case BS_GROUND_TREE:
      return BS_COLOUR_GREEN;
    default:
      return BS_COLOUR_MAGENTA;
    }
}

static void
print_forest (BsArchers *duel)
{
  const int size = (int) bs_archers_get_options (duel)->size;
  GString *letters = g_string_new (BS_BOARD_MARGIN);

  for (int column = 0; column < size; column++)
    g_string_append_printf (letters, "%c ", 'A' + column);
  bs_say_row (letters);
  for (BsCell cell = { 0 }; cell.row < size; cell.row++)
    {
      GString *line = g_string_new (NULL);

      g_string_printf (line, "%2d  ", cell.row + 1);
      for (cell.column = 0; cell.column < size; cell.column++)
        {
          const BsGround ground = bs_archers_get_ground (duel, cell);
          bs_add_cell (line, ground_colour (ground), (char) ground);
        }
      bs_say_row (line);
    }
}

static void
report_help (BsMatch *match)
{
  BsArchers *duel = BS_ARCHERS (bs_match_get_position (match));

  bs_say ("%s",
          _ ("Hit the other archer with an arrow, which flies 5 cells or up to a tree (X).\n"
             "Type a direction (w up, s down, a left, d right) to step, or “shoot d” to shoot.\n"
             "You can also step to a cell next to you by its name, as in “4-A”."));
  if (bs_archers_get_options (duel)->rules == BS_RULES_BRAMBLES)
    bs_say ("%s", _ ("Brambles (#) grow where you have stood. They block steps, but not arrows.\n"
                     "With no step and no arrow left, you lose."));
}

static void
report_position (BsMatch *match)
{
  BsArchers *duel = BS_ARCHERS (bs_match_get_position (match));
  g_autofree char *status = bs_archers_status_text (duel);
  BsPlayer winner;

  /* The machine replies at once, so one board shows both actions. */
  if (bs_position_is_machines_turn (BS_POSITION (duel)) && bs_archers_get_turns_taken (duel) > 0)
    {
      bs_say_taken (bs_archers_event_text (duel));
      return;
    }
  print_forest (duel);
  bs_say_taken (bs_archers_event_text (duel));
  bs_say_taken (bs_archers_round_note (duel));
  if (bs_archers_get_round_end (duel, NULL) == BS_ROUND_DRAWN && bs_archers_get_draws (duel) == 1)
    bs_say ("%s\n%s", bs_draw_explanation (),
            _ ("To try that, start a match with “--rules brambles”."));
  bs_say_taken (bs_archers_score_text (duel));

  if (!bs_position_is_over (BS_POSITION (duel)))
    bs_say ("%s", status);
  else if (!bs_archers_get_winner (duel, &winner))
    bs_report_banner (BS_BANNER_DRAWN, status);
  else if (winner == BS_PLAYER_B && bs_archers_get_options (duel)->opponent != BS_OPPONENT_HUMAN)
    bs_report_banner (BS_BANNER_LOST, status);
  else
    bs_report_banner (BS_BANNER_WON, status);
}

static void
report_hint (BsMatch *match)
{
  bs_say ("%s", bs_archers_hint_text (BS_ARCHERS (bs_match_get_position (match)),
                                      *bs_duel_match_get_hint (match)));
}

static char *
make_prompt (BsPosition *position)
{
  return g_strdup (_ ("Step or shot:"));
}

#define DASH "\\s*[-,–]\\s*"
#define ROW "(?<row>[0-9]{1,2})"
#define COLUMN "(?<column>[A-Za-z])"
/* A letter, a space and a number read as a direction with steps, unless the letter can only be a
 * column. */
#define NAME                                                                                       \
  "^(?:" ROW "(?:" DASH "|\\s*)" COLUMN "|" COLUMN "(?:" DASH "|(?<=[BCE-Ibce-i])\\s+)?" ROW ")$"

/* Reads a cell as the rulers name it: 9-B, 9B or B9. It may be off the board. */
static gboolean
read_cell_name (const char *text, BsCell *cell)
{
  g_autoptr (GRegex) regex = g_regex_new (NAME, G_REGEX_DUPNAMES | G_REGEX_DOLLAR_ENDONLY, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return FALSE;

  g_autofree char *row = g_match_info_fetch_named (match, "row");
  g_autofree char *column = g_match_info_fetch_named (match, "column");
  *cell = (BsCell){ (int) g_ascii_strtoll (row, NULL, 10) - 1, g_ascii_toupper (*column) - 'A' };
  return TRUE;
}

static gboolean
find_step_to (BsArchers *duel, BsCell cell, BsDirection *direction, GError **error)
{
  const int size = (int) bs_archers_get_options (duel)->size;
  const BsCell archer = bs_archers_get_cell (duel, bs_archers_get_turn (duel));

  if (cell.row < 0 || cell.row >= size || cell.column >= size)
    return bs_fail (error, BS_ERROR_CELL_OUTSIDE, .row = cell.row + 1, .column = cell.column + 1,
                    .most = size);
  if (bs_cell_distance (archer, cell) == 1)
    return bs_cell_direction_to (archer, cell, direction);

  g_autofree char *name = bs_forest_cell_name (archer);
  return bs_fail (error, BS_ERROR_CELL_NOT_BESIDE, .row = cell.row + 1, .column = cell.column + 1,
                  .text = name);
}

/* Without a verb, it is a step. */
static gboolean
read_line (BsArchers *duel, const char *line, BsDuelAction *action, GError **error)
{
  const int verb = bs_notation_take_typed (&line, bs_duel_verbs);
  BsCell cell;

  *action = (BsDuelAction){ verb >= 0 ? verb : BS_DUEL_STEP };
  if (action->kind == BS_DUEL_STEP && read_cell_name (line, &cell))
    return find_step_to (duel, cell, &action->direction, error);
  return (action->kind == BS_DUEL_NEXT
          || bs_notation_take_typed_direction (&line, &action->direction, error))
         && bs_notation_check_end (line, error);
}

static BsPosition *
play_line (BsPosition *position, const char *line, GError **error)
{
  BsDuelAction action;
  BsRefusal refusal;

  if (!read_line (BS_ARCHERS (position), line, &action, error))
    return NULL;

  BsPosition *next = bs_archers_play (BS_ARCHERS (position), action, &refusal);
  return bs_position_or_refusal (next, refusal, error);
}

const BsCliGame bs_archers_cli = {
  .commands = commands,
  .offers_another = TRUE,
  .write_state = write_state,
  .report_help = report_help,
  .report_position = report_position,
  .report_hint = report_hint,
  .make_prompt = make_prompt,
  .play_line = play_line,
};
