#include "bs-config.h"
#include "cli/bs-commands.h"
#include "platform/bs-language.h"
#include "play/cli/bs-cli-game.h"
#include "play/cli/bs-play.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>
#include <signal.h>

#define PROGRAM "binary-snake-cli"
#define SET_OPTIONS "topic", "bases", "bits", "count", "seed", "level"

static const BsCommand shared_commands[] = {
  { "play",
    N_ ("play FILE|CODE [--save FILE [--force]]"),
    N_ ("Resume a match, or start a level or a code."),
    TRUE,
    { "save" },
    { "force" },
    .open = bs_command_play },
  { "show", N_ ("show FILE|CODE"), N_ ("Print the state of a match as JSON."), TRUE,
    .run = bs_command_show },
  { "class",
    N_ ("class FOLDER|ZIP [--json|--csv|--marks] [--scale N] [--word WORD]\n"
        "        [--class-list FILE [--name-columns N,N…] [--no-header]]\n"
        "  class FOLDER|ZIP --grading-sheet FILE [--assignment TITLE] [--word WORD]"),
    N_ ("Sum up and mark the files that a class has handed in, or fill in Moodle’s sheet."),
    TRUE,
    { "class-list", "name-columns", "word", "scale", "grading-sheet", "assignment" },
    { "json", "csv", "marks", "no-header" },
    bs_command_class },
  { "exam",
    N_ ("exam ASSIGNMENT OUT.pdf [--versions N] [--seed N] [--word WORD] [--force]"),
    N_ ("Write an assignment’s questions as a paper exam, and its keys to OUT-key.pdf."),
    TRUE,
    { "versions", "seed", "word" },
    { "force" },
    bs_command_exam,
    .has_output = TRUE },
  { "webpage",
    N_ ("webpage ASSIGNMENT OUT.html [--word WORD] [--force]"),
    N_ ("Write an assignment’s questions as one page for any browser."),
    TRUE,
    { "word" },
    { "force" },
    bs_command_webpage,
    .has_output = TRUE },
  { "convert",
    N_ ("convert NUMBER --from BASE --to BASE [--steps] [--check ANSWER] [--json]"),
    N_ ("Convert between bin, oct, dec and hex; show the working or check an answer."),
    TRUE,
    { "from", "to", "check" },
    { "steps", "json" },
    bs_command_convert },
  { "solve",
    N_ ("solve \"QUESTION\" [--steps] [--check ANSWER] [--json]"),
    N_ ("The same for a question of any topic, such as \"to-signed twos 8 -20\"."),
    TRUE,
    { "check" },
    { "steps", "json" },
    bs_command_solve },
  { "tutor",
    N_ ("tutor \"QUESTION\" [--method METHOD] [--blank N --check TEXT] [--json]"),
    N_ ("Work a question step by step, with hints; or print its blanks, or check one."),
    TRUE,
    { "method", "blank", "check" },
    { "json" },
    bs_command_tutor },
  { "questions",
    N_ ("questions --topic TOPIC[,TOPIC…] [--bases BASE,BASE…] [--bits 4|8|12|16]\n"
        "            [--level 1|2|3] [--count N] [--seed N] [--json]\n"
        "  questions --list [--json]"),
    N_ ("Print a set of questions on some topics or skills, or list them all."),
    FALSE,
    { SET_OPTIONS },
    { "list", "json" },
    bs_command_questions },
  { "worksheet",
    N_ ("worksheet OUT.pdf [--topic TOPIC[,TOPIC…]] [--bases BASE,BASE…] [--level 1|2|3]\n"
        "            [--from BASE] [--to BASE] [--bits 4|8|12|16] [--count N] [--seed N]\n"
        "            [--layout roomy|compact|frames] [--method METHOD]\n"
        "            [--answers worked|key|none] [--no-code] [--force]"),
    N_ ("Write questions and their answers as a PDF."),
    TRUE,
    { SET_OPTIONS, "from", "to", "layout", "method", "answers" },
    { "force", "no-code" },
    .run = bs_command_worksheet },
  { "moodle",
    N_ ("moodle OUT.gift --topic TOPIC[,TOPIC…] [--bases BASE,BASE…]\n"
        "         [--bits 4|8|12|16] [--level 1|2|3] [--count N] [--seed N] [--force]"),
    N_ ("Write questions for Moodle, with advice on each slip."),
    TRUE,
    { SET_OPTIONS },
    { "force" },
    .run = bs_command_moodle },
  { NULL },
};

static GPtrArray *
list_commands (void)
{
  GPtrArray *commands = g_ptr_array_new ();

  for (guint i = 0; bs_cli_games[i] != NULL; i++)
    for (const BsCommand *each = bs_cli_games[i]->commands; each->name != NULL; each++)
      g_ptr_array_add (commands, (BsCommand *) each);
  for (const BsCommand *each = shared_commands; each->name != NULL; each++)
    g_ptr_array_add (commands, (BsCommand *) each);
  return commands;
}

static const BsCommand *
find_command (const GPtrArray *commands, const char *name)
{
  for (guint i = 0; i < commands->len; i++)
    if (g_str_equal (((const BsCommand *) commands->pdata[i])->name, name))
      return commands->pdata[i];
  return NULL;
}

static void
add_new_names (GPtrArray *all, const char *const *names)
{
  for (; *names != NULL; names++)
    if (!g_ptr_array_find_with_equal_func (all, *names, g_str_equal, NULL))
      g_ptr_array_add (all, (char *) *names);
}

/* Options may come before the command, so those of every command are read. */
static gboolean
parse (BsOptions *arguments, char **argv, const GPtrArray *commands)
{
  g_autoptr (GPtrArray) valued = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) flags = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < commands->len; i++)
    {
      const BsCommand *command = commands->pdata[i];

      add_new_names (valued, command->valued);
      add_new_names (flags, command->flags);
    }

  const BsOptionSyntax syntax = { (const char *const *) valued->pdata,
                                  (const char *const *) flags->pdata,
                                  .takes_negative_numbers = TRUE };
  g_autofree char *complaint = bs_options_parse (arguments, argv, syntax);
  if (complaint != NULL)
    bs_complain ("%s", complaint);
  return complaint == NULL;
}

static gboolean
check_options (const BsCommand *command, const BsOptions *arguments)
{
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, arguments->given);
  for (gpointer option; g_hash_table_iter_next (&iter, &option, NULL);)
    if (!g_str_equal (option, "lang") && !g_strv_contains (command->valued, option)
        && !g_strv_contains (command->flags, option))
      {
        bs_complain (_ ("This command does not take --%s."), (char *) option);
        return FALSE;
      }
  return TRUE;
}

/* Prints the help of the command @only, or of all if that is NULL. */
static void
say_help (const GPtrArray *commands, const BsCommand *only)
{
  g_autofree char *languages = bs_language_join_codes ("|");

  bs_say (_ ("Usage: %s COMMAND [OPTION…]"), PROGRAM);
  for (guint i = 0; i < commands->len; i++)
    {
      const BsCommand *command = commands->pdata[i];

      if (only == NULL || only == command)
        bs_say ("\n  %s\n    %s", _ (command->synopsis), _ (command->summary));
    }
  bs_say_blank_line ();
  bs_say (_ ("Every command takes --lang %s, --help and --version."), languages);
}

static void
ask_for_command (const GPtrArray *commands)
{
  const BsCommand *last = commands->pdata[commands->len - 1];
  g_autoptr (GString) others = g_string_new (NULL);

  for (guint i = 0; i + 1 < commands->len; i++)
    g_string_append_printf (others, "%s%s", i > 0 ? ", " : "",
                            ((const BsCommand *) commands->pdata[i])->name);
  /* Translators: %1$s is a list of commands, and %2$s the last one. */
  bs_complain (_ ("Name a command: %1$s or %2$s."), others->str, last->name);
}

static BsExit
run_command (const BsCommand *command, const BsOptions *arguments)
{
  const char *operand = command->has_operand ? arguments->operands->pdata[1] : NULL;
  g_autoptr (BsMatch) match = NULL;

  if (command->run != NULL)
    return command->run (arguments, operand);

  const BsExit status = command->open (arguments, operand, &match);
  const BsPlayFiles files = { operand, bs_options_get (arguments, "save"),
                              bs_options_has (arguments, "force") };
  return match != NULL ? bs_play (match, files) : status;
}

static BsExit
run (char **argv)
{
  g_auto (BsOptions) arguments = { 0 };
  g_autoptr (GPtrArray) commands = list_commands ();

  if (!parse (&arguments, argv, commands))
    return BS_EXIT_USAGE;

  const GPtrArray *words = arguments.operands;
  const BsCommand *command = words->len > 0 ? find_command (commands, words->pdata[0]) : NULL;
  if (bs_options_has (&arguments, "help"))
    say_help (commands, command);
  else if (bs_options_has (&arguments, "version"))
    bs_say ("%s %s", PROGRAM, BS_VERSION);
  else if (words->len == 0)
    {
      ask_for_command (commands);
      return BS_EXIT_USAGE;
    }
  else if (command == NULL)
    {
      g_autofree char *name = bs_quotable (words->pdata[0]);
      bs_complain (_ ("There is no command “%s”."), name);
      return BS_EXIT_USAGE;
    }
  else if (words->len != (command->has_output ? 3 : command->has_operand ? 2 : 1))
    {
      bs_complain ("%s\n  %s", _ ("The command is written like this:"), _ (command->synopsis));
      return BS_EXIT_USAGE;
    }
  else if (!check_options (command, &arguments))
    return BS_EXIT_USAGE;
  else
    return run_command (command, &arguments);
  return BS_EXIT_DONE;
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  /* A closed pipe and a file size limit become errors of the write, which we handle. */
  (void) signal (SIGPIPE, SIG_IGN);
  (void) signal (SIGXFSZ, SIG_IGN);

  const BsExit status = run (argv);
  if (status == BS_EXIT_USAGE)
    bs_complain (_ ("See “%s --help”."), PROGRAM);
  return (int) bs_console_finish (status);
}
