/* The three commands that start a game, and the questions that they ask first. */
#include "cli/bs-commands.h"

#include "cli/bs-play.h"
#include "cli/bs-request.h"
#include "model/bs-match-file.h"
#include "model/bs-new-match.h"
#include "numbers/bs-number.h"
#include "text/bs-error-text.h"
#include "text/bs-warning-text.h"

#include <glib/gi18n.h>

static const char *const sizes[] = { "5", "7", "9", NULL };

/* NULL if the player wants to leave. */
static char *
ask_setting (const char *question)
{
  g_autofree char *line = bs_ask (question);
  BsRequest request;

  if (line == NULL || (bs_request_read_command (line, &request) && request.kind == BS_REQUEST_QUIT))
    return NULL;
  return g_steal_pointer (&line);
}

/* @format takes the least, the most and the default, which is *@number. */
static gboolean
ask_number (const char *format, guint least, guint most, guint *number)
{
  *number = CLAMP (*number, least, most);

  g_autofree char *question = g_strdup_printf (format, least, most, *number);
  for (;;)
    {
      g_autofree char *line = ask_setting (question);
      guint64 value = *number;

      if (line == NULL)
        return FALSE;
      if (*line == '\0'
          || (bs_number_read_grouped (line, BS_BASE_DEC, &value, NULL, NULL) && value >= least
              && value <= most))
        {
          *number = value;
          return TRUE;
        }
      bs_complain (_ ("Type a whole number from %1$u to %2$u."), least, most);
    }
}

/* Each of @answers lists, parted by spaces, the words that choose it; accents do not matter. */
static gboolean
ask_choice (const char *question, const char *const *answers, guint *index)
{
  for (;;)
    {
      g_autofree char *line = ask_setting (question);

      if (line == NULL || *line == '\0')
        return line != NULL;

      g_autofree char *plain = g_str_to_ascii (line, "C");
      g_autofree char *word = g_ascii_strdown (plain, -1);
      for (guint i = 0; answers[i] != NULL; i++)
        {
          g_auto (GStrv) words = g_strsplit (answers[i], " ", -1);

          if (g_strv_contains ((const char *const *) words, word))
            {
              *index = i;
              return TRUE;
            }
        }
      bs_complain ("%s", _ ("Type one of the choices, or press Enter for the one in brackets."));
    }
}

static void
welcome (void)
{
  bs_console_hold_signals ();
  bs_say ("%s", _ ("Welcome to Binary Snake!"));
}

static BsExit
play_code (const BsCode *code, const BsArguments *arguments)
{
  g_autoptr (BsMatch) match = bs_match_new_from_code (code);

  return bs_play (match, arguments->values[BS_OPTION_SAVE]);
}

static guint
shortest_length_for (const BsCorridorOptions *options)
{
  guint length = BS_CORRIDOR_MIN_LENGTH;

  while (bs_corridor_max_guards (length) < options->guards
         || bs_corridor_max_lasers (length) < options->lasers)
    length++;
  return length;
}

BsExit
bs_command_corridor (const BsArguments *arguments, const char *operand)
{
  const BsCorridorOptions *usual = &bs_corridor_presets[0];
  BsCorridorOptions options = { .length = BS_CORRIDOR_MAX_LENGTH };

  if (!bs_arguments_number (arguments, BS_OPTION_LENGTH, BS_CORRIDOR_MIN_LENGTH,
                            BS_CORRIDOR_MAX_LENGTH, &options.length)
      || !bs_arguments_number (arguments, BS_OPTION_GUARDS, 0,
                               bs_corridor_max_guards (options.length), &options.guards)
      || !bs_arguments_number (arguments, BS_OPTION_LASERS, 0,
                               bs_corridor_max_lasers (options.length), &options.lasers)
      || !bs_arguments_base (arguments, BS_OPTION_BASE, &options.base)
      || !bs_arguments_seed (arguments, &options.seed))
    return BS_EXIT_USAGE;

  welcome ();
  if (!bs_arguments_has (arguments, BS_OPTION_LENGTH))
    {
      options.length = usual->length;
      if (!ask_number (_ ("Length of the corridor, from %1$u to %2$u [%3$u]:"),
                       shortest_length_for (&options), BS_CORRIDOR_MAX_LENGTH, &options.length))
        return BS_EXIT_DONE;
    }
  if (!bs_arguments_has (arguments, BS_OPTION_GUARDS))
    {
      options.guards = options.length * usual->guards / usual->length;
      if (!ask_number (_ ("Number of guards, from %1$u to %2$u [%3$u]:"), 0,
                       bs_corridor_max_guards (options.length), &options.guards))
        return BS_EXIT_DONE;
    }
  if (!bs_arguments_has (arguments, BS_OPTION_BASE))
    options.base = bs_corridor_base_for_length (options.length);
  return play_code (&(BsCode){ BS_CODE_CORRIDOR, .corridor = options }, arguments);
}

BsExit
bs_command_archers (const BsArguments *arguments, const char *operand)
{
  static const char *const size_words[] = { "5 5x5 easy facil", "7 7x7 medium medio media",
                                            "9 9x9 hard dificil", NULL };
  static const char *const opponent_words[] = { "human humano persona", "easy facil",
                                                "medium medio media", "hard dificil", NULL };
  static const char *const first_words[] = { "a", "b", "random azar aleatorio", NULL };
  guint size = 1;
  guint rules = BS_RULES_CLASSIC;
  guint best_of_three = TRUE;
  guint opponent = BS_OPPONENT_MEDIUM;
  guint first = BS_FIRST_A;
  guint32 seed;

  if (!bs_arguments_choice (arguments, BS_OPTION_SIZE, sizes, &size)
      || !bs_arguments_choice (arguments, BS_OPTION_RULES, bs_rules_keys, &rules)
      || !bs_arguments_choice (arguments, BS_OPTION_ROUNDS, bs_rounds_keys, &best_of_three)
      || !bs_arguments_choice (arguments, BS_OPTION_OPPONENT, bs_opponent_keys, &opponent)
      || !bs_arguments_choice (arguments, BS_OPTION_FIRST, bs_first_keys, &first)
      || !bs_arguments_seed (arguments, &seed))
    return BS_EXIT_USAGE;

  const char *which_size =
      _ ("Level, by the forest’s size: easy (5), medium (7) or hard (9) [medium]:");
  const char *which_opponent = _ ("Opponent: human, easy, medium or hard [medium]:");
  const char *who_starts = _ ("Who starts: A, B or random [A]:");

  welcome ();
  if (!(bs_arguments_has (arguments, BS_OPTION_SIZE) || ask_choice (which_size, size_words, &size))
      || !(bs_arguments_has (arguments, BS_OPTION_OPPONENT)
           || ask_choice (which_opponent, opponent_words, &opponent))
      || !(bs_arguments_has (arguments, BS_OPTION_FIRST)
           || ask_choice (who_starts, first_words, &first)))
    return BS_EXIT_DONE;

  const BsArchersOptions options = { 5 + 2 * size, rules, best_of_three ? 3 : 1,
                                     opponent,     first, seed };
  return play_code (&(BsCode){ BS_CODE_ARCHERS, .archers = options }, arguments);
}

BsMatch *
bs_open_operand (const char *operand)
{
  g_autoptr (GError) error = NULL;
  BsMatch *match = NULL;
  BsCode code;

  if (g_file_test (operand, G_FILE_TEST_EXISTS))
    match = bs_match_load (operand, &error);
  else if (bs_code_read_argument (operand, &code, &error)
           && (code.kind != BS_CODE_PRACTICE || bs_fail (&error, BS_ERROR_CODE_IS_PRACTICE)))
    match = bs_match_new_from_code (&code);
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

BsExit
bs_command_play (const BsArguments *arguments, const char *operand)
{
  g_autoptr (BsMatch) match = bs_open_operand (operand);

  if (match == NULL)
    return BS_EXIT_BAD_INPUT;
  welcome ();
  return bs_play (match, arguments->values[BS_OPTION_SAVE]);
}
