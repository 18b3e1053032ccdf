/* How the built program starts, is started again, and ends. */
#include "bs-config.h"
#include "model/bs-autosave.h"
#include "model/bs-code.h"
#include "program.h"
#include "saves.h"
#include "screen.h"

#include <signal.h>

#define TITLED(title) CORRIDOR (BOARD "," LOCK, ",'title':'" title "'")
#define SHORT_KILLS 6
#define THOROUGH_KILLS 200
#define BURST 12

static void
test_exit_statuses (void)
{
  static const struct
  {
    const char *arguments[3];
    int status;
    const char *text;
  } runs[] = {
    { { "--help" }, 0, "Usage: binary-snake" },
    { { "--lang", "ES", "--help" }, 0, "Uso: binary-snake" },
    { { "--version" }, 0, "binary-snake " BS_VERSION "\n" },
    { { "--colour" }, 2, "There is no option “--colour”." },
    { { "--lang", "fr" }, 2, "--lang must be one of these: es, en." },
    { { "--lang" }, 2, "--lang must be one of these: es, en." },
    { { NULL }, 1, "binary-snake-cli plays in a terminal" },
  };

  /* Only the last needs a display. */
  g_unsetenv ("DISPLAY");
  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      const char *const *words = runs[i].arguments;
      g_auto (Ending) ending = program_run (words[0], words[1], words[2]);

      g_assert_cmpint (ending.status, ==, runs[i].status);
      g_assert_nonnull (strstr (ending.status == 0 ? ending.output : ending.errors, runs[i].text));
      g_assert_cmpstr (ending.status == 0 ? ending.errors : ending.output, ==, "");
    }
}

static GPid
start_first_match (void)
{
  const GPid pid = program_start (saves_write_level ("first.bsnake", TITLED ("First")));

  screen_focus ("First");
  screen_press ("w 1 0 Return");
  saves_await ("move w 10");
  return pid;
}

static void
finish_first_match (GPid pid)
{
  screen_focus ("First");
  screen_press ("d 1 1 Return 1 9 Return");
  saves_await (WINNING_ACTIONS);
  program_quit (pid);
}

static void
open_in_running_instance (const char *argument, const char *title)
{
  const guint before = screen_count_windows ();
  g_auto (Ending) ending = program_run (argument);

  g_assert_cmpstr (ending.errors, ==, "");
  g_assert_cmpint (ending.status, ==, 0);
  screen_focus (title);
  g_assert_cmpuint (screen_count_windows (), ==, before + 1);
}

static void
test_second_launch (void)
{
  const GPid pid = start_first_match ();
  const char *second = saves_write_level ("second.bsnake", TITLED ("Second"));
  g_autofree char *code = bs_code_write (&(BsCode){ BS_CODE_MISSION, .mission = 1 });

  /* A relative name is found from the second launch's folder. */
  g_assert_no_errno (chdir (g_get_home_dir ()));
  open_in_running_instance ("second.bsnake", "Second");
  screen_press ("s 1 Return");
  saves_await ("move s 1");
  fixture_assert_holds (second, TITLED ("Second"));

  open_in_running_instance (code, "Mission 1 · First steps");
  screen_press ("a 1 Return");
  saves_await ("move a 1");

  finish_first_match (pid);
  g_assert_cmpuint (saves_assert_all_open (), ==, 3);
}

static void
test_bad_file (void)
{
  const GPid pid = start_first_match ();
  g_auto (Ending) ending = program_run (saves_write_level (
      "bad.bsnake", CORRIDOR (BOARD "," LOCK, ",'moves':['move w 10','move d 2']")));

  g_assert_cmpint (ending.status, ==, 1);
  g_assert_nonnull (strstr (ending.errors, "bad.bsnake"));
  g_assert_nonnull (strstr (ending.errors, "ction 2"));

  WAIT_UNTIL (screen_count_windows () == 2 && screen_get_focus () != screen_find ("First")
              && screen_get_focus () != 0);
  screen_press ("Escape");
  WAIT_UNTIL (screen_count_windows () == 1);
  finish_first_match (pid);
  g_assert_cmpuint (saves_assert_all_open (), ==, 1);
}

static void
assert_title_in_plain_c (const char *option, const char *title)
{
  g_unsetenv ("LC_ALL");
  g_unsetenv ("LC_MESSAGES");
  g_setenv ("LANG", "C", TRUE);

  const GPid pid = program_start ("--new-duel", option);
  screen_focus (title);
  program_quit (pid);
}

static void
test_spanish (void)
{
  assert_title_in_plain_c ("--lang=es", "Arqueros en el bosque");
  /* The option is not remembered. */
  assert_title_in_plain_c (NULL, "Archers in the Forest");
  g_assert_true (
      g_file_set_contents (saves_settings_path (), "[preferences]\nlanguage='es'\n", -1, NULL));
  assert_title_in_plain_c (NULL, "Arqueros en el bosque");
}

static void
test_terminated (void)
{
  const GPid pid = start_first_match ();

  g_assert_cmpint (desktop_end (pid, SIGTERM), ==, 0);
  saves_await ("move w 10");
}

/* Move @index of an endless walk. Their lengths differ, so a save cannot skip one unnoticed. */
static char *
walk_move (guint index)
{
  static const char *const moves[] = { "w 1", "s 10", "w 11", "s 1", "s 1" };

  return g_strconcat ("move ", moves[index % G_N_ELEMENTS (moves)], NULL);
}

static void
type_walk (guint first, guint count)
{
  for (guint i = first; i < first + count; i++)
    {
      g_autofree char *move = walk_move (i);

      screen_press ((char[]){ move[strlen ("move ")], '\0' });
      screen_type (move + strlen ("move w "));
      screen_press ("Return");
    }
}

static guint
assert_saved_walk (void)
{
  g_autoptr (BsMatch) match = saves_load_newest ();

  for (guint i = 0; i < bs_match_get_index (match); i++)
    {
      g_autofree char *move = walk_move (i);
      g_assert_cmpstr (bs_match_get_notation (match, i + 1), ==, move);
    }
  g_assert_cmpuint (saves_assert_all_open (), ==, 1);
  return bs_match_get_index (match);
}

/* Each kill falls in a burst of moves, at any point of reading, playing or writing one. */
static void
test_kills (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (200);
  g_autoptr (BsMatch) match = fixture_match (TITLED ("Walk"));
  g_autoptr (BsAutosave) autosave = bs_autosave_new (match);
  const guint n_kills = g_test_thorough () ? THOROUGH_KILLS : SHORT_KILLS;
  guint cut_short = 0;
  guint saved = 1;

  fixture_play (match, "move w 1");
  for (guint i = 0; i < n_kills; i++)
    {
      const GPid pid = program_start (bs_autosave_get_path (autosave));
      const guint typed = saved + BURST;
      const guint awaited = saved + g_rand_int_range (dice, 1, BURST / 2);
      guint finished;

      screen_focus ("Walk");
      type_walk (saved, BURST);
      WAIT_UNTIL ((finished = saves_count_actions ()) >= awaited);
      g_usleep (g_rand_int_range (dice, 0, 5000));
      program_kill (pid);

      saved = assert_saved_walk ();
      g_assert_cmpuint (saved, >=, finished);
      g_assert_cmpuint (saved, <=, typed);
      cut_short += saved < typed;
    }
  g_test_message ("%u kills, %u of them with moves left to play; %u moves saved", n_kills,
                  cut_short, saved);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desktop_add ("/launch/exit-statuses", test_exit_statuses);
  desktop_add ("/launch/second-launch", test_second_launch);
  desktop_add ("/launch/bad-file", test_bad_file);
  desktop_add ("/launch/spanish", test_spanish);
  desktop_add ("/launch/terminated", test_terminated);
  desktop_add ("/launch/kills", test_kills);
  return g_test_run ();
}
