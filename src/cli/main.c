#include "bs-config.h"
#include "cli/bs-commands.h"
#include "text/bs-language.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>
#include <signal.h>

#define PROGRAM "binary-snake-cli"
#define PLAYING_OPTIONS (BS_OPTION_BIT (SEED) | BS_OPTION_BIT (SAVE))
#define CONVERSION_OPTIONS (BS_OPTION_BIT (FROM) | BS_OPTION_BIT (TO))

typedef struct
{
  const char *name;
  BsExit (*run) (const BsArguments *arguments, const char *operand);
  gboolean has_operand;
  guint options;
  const char *synopsis;
  const char *summary;
} Command;

static const Command commands[] = {
  { "corridor", bs_command_corridor, FALSE,
    PLAYING_OPTIONS | BS_OPTION_BIT (LENGTH) | BS_OPTION_BIT (GUARDS) | BS_OPTION_BIT (LASERS)
        | BS_OPTION_BIT (BASE),
    N_ ("corridor [--length N] [--guards N] [--lasers N] [--base bin|oct|hex]\n"
        "           [--seed N] [--save FILE]"),
    N_ ("Play a corridor.") },
  { "archers", bs_command_archers, FALSE,
    PLAYING_OPTIONS | BS_OPTION_BIT (SIZE) | BS_OPTION_BIT (RULES) | BS_OPTION_BIT (ROUNDS)
        | BS_OPTION_BIT (OPPONENT) | BS_OPTION_BIT (FIRST),
    N_ ("archers [--size 5|7|9] [--rules classic|brambles] [--rounds 1|3]\n"
        "          [--opponent human|easy|medium|hard] [--first a|b|random]\n"
        "          [--seed N] [--save FILE]"),
    N_ ("Play Archers in the Forest.") },
  { "play", bs_command_play, TRUE, BS_OPTION_BIT (SAVE), N_ ("play FILE|CODE [--save FILE]"),
    N_ ("Resume a match, or start a level or a code.") },
  { "show", bs_command_show, TRUE, 0, N_ ("show FILE|CODE"),
    N_ ("Print the state of a match as JSON.") },
  { "convert", bs_command_convert, TRUE,
    CONVERSION_OPTIONS | BS_OPTION_BIT (STEPS) | BS_OPTION_BIT (CHECK) | BS_OPTION_BIT (JSON),
    N_ ("convert NUMBER --from BASE --to BASE [--steps] [--check ANSWER] [--json]"),
    N_ ("Convert between bin, oct, dec and hex; show the working or check an answer.") },
  { "worksheet", bs_command_worksheet, TRUE,
    CONVERSION_OPTIONS | BS_OPTION_BIT (BITS) | BS_OPTION_BIT (COUNT) | BS_OPTION_BIT (SEED),
    N_ ("worksheet OUT.pdf [--from BASE] [--to BASE] [--bits 4|8|12|16]\n"
        "            [--count N] [--seed N]"),
    N_ ("Write questions and their worked answers as a PDF.") },
};

static const Command *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name))
      return &commands[i];
  return NULL;
}

/* Of every command if @only is NULL. */
static void
say_help (const Command *only)
{
  bs_say (_ ("Usage: %s COMMAND [OPTION…]"), PROGRAM);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (only == NULL || only == &commands[i])
      bs_say ("\n  %s\n    %s", _ (commands[i].synopsis), _ (commands[i].summary));
  bs_say ("\n%s", _ ("Every command takes --lang es|en, --help and --version."));
}

static BsExit
run (char **argv)
{
  g_auto (BsArguments) arguments = { 0 };

  if (!bs_arguments_parse (&arguments, argv))
    return BS_EXIT_USAGE;

  const GPtrArray *words = arguments.words;
  const Command *command = words->len > 0 ? find_command (words->pdata[0]) : NULL;
  if (bs_arguments_has (&arguments, BS_OPTION_HELP))
    say_help (command);
  else if (bs_arguments_has (&arguments, BS_OPTION_VERSION))
    bs_say ("%s %s", PROGRAM, BS_VERSION);
  else if (words->len == 0)
    {
      bs_complain ("%s",
                   _ ("Name a command: corridor, archers, play, show, convert or worksheet."));
      return BS_EXIT_USAGE;
    }
  else if (command == NULL)
    {
      g_autofree char *name = bs_quotable (words->pdata[0]);
      bs_complain (_ ("There is no command “%s”."), name);
      return BS_EXIT_USAGE;
    }
  else if (words->len != (command->has_operand ? 2 : 1))
    {
      bs_complain ("%s\n  %s", _ ("The command is written like this:"), _ (command->synopsis));
      return BS_EXIT_USAGE;
    }
  else if (!bs_arguments_allow_only (&arguments, command->options | BS_OPTION_BIT (LANG)))
    return BS_EXIT_USAGE;
  else
    return command->run (&arguments, command->has_operand ? words->pdata[1] : NULL);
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
