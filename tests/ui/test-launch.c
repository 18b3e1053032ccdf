/* How the built program starts, is started again, and ends. */
#include "bs-config.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "play/model/bs-code.h"
#include "support/program.h"
#include "support/saves.h"
#include "support/screen.h"

#include <signal.h>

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
    { { "--lang", "zz" }, 2, "--lang must be one of these: es, en" },
    { { "--lang" }, 2, "--lang must be one of these: es, en" },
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
  g_autofree char *code = bs_code_write (bs_drill_code (1));

  /* A relative name is found from the second launch's folder. */
  g_assert_no_errno (chdir (g_get_home_dir ()));
  open_in_running_instance ("second.bsnake", "Second");
  screen_press ("s 1 Return");
  saves_await ("move s 1");
  fixture_assert_holds (second, TITLED ("Second"));

  open_in_running_instance (code, "Drill 1 · First steps");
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
  fixture_write (saves_settings_path (), "\uFEFF[preferences]\r\nlanguage='es'\r\n");
  assert_title_in_plain_c (NULL, "Arqueros en el bosque");
}

static void
test_terminated (void)
{
  const GPid pid = start_first_match ();

  g_assert_cmpint (desktop_end (pid, SIGTERM), ==, 0);
  saves_await ("move w 10");
}

static GPid
start_on_slow_disk (const char *level)
{
  return program_start_on_slow_disk (saves_write_level ("level.bsnake", level), 400);
}

static void
test_quitting_waits_for_slow_disk (void)
{
  const GPid pid = start_on_slow_disk (TITLED ("Slow"));

  screen_focus ("Slow");
  screen_press ("w 1 0 Return d 1 1 Return 1 9 Return");
  program_quit (pid);

  g_autoptr (BsMatch) match = saves_load_newest ();
  g_autoptr (BsProgress) progress = fixture_progress ();
  fixture_assert_actions (match, WINNING_ACTIONS);
  g_assert_cmpuint (bs_progress_get_results (progress)->len, ==, 1);
}

static void
test_signal_waits_for_slow_disk (void)
{
  const GPid pid = start_on_slow_disk (TITLED ("Slow"));

  screen_focus ("Slow");
  /* The new title shows that the moves were taken. */
  screen_press ("w 1 Return d 1 Return Alt_L+Left");
  screen_focus ("Binary Snake");
  g_assert_cmpint (desktop_end (pid, SIGTERM), ==, 0);

  g_autoptr (BsMatch) match = saves_load_newest ();
  fixture_assert_actions (match, "move w 1, move d 1");
}

static void
test_signal_tells_of_loss (void)
{
  int errors;
  char text[200] = "";

  saves_set_blocked (TRUE);

  const GPid pid = desktop_spawn (
      (const char *[]){ PROGRAM, saves_write_level ("level.bsnake", TITLED ("Lost")), NULL }, NULL,
      &errors);
  screen_focus ("Lost");
  screen_press ("w 1 Return Alt_L+Left");
  screen_focus ("Binary Snake");
  g_assert_cmpint (desktop_end (pid, SIGTERM), ==, 0);
  g_assert_cmpint (read (errors, text, sizeof text - 1), >, 0);
  g_assert_nonnull (strstr (text, "could not be saved, and are lost"));
  close (errors);
}

static void
test_pipe_is_refused (void)
{
  const GPid pid = start_first_match ();

  g_assert_no_errno (mkfifo (fixture_path ("pipe"), 0600));

  g_auto (Ending) ending = program_run (fixture_path ("pipe"));
  g_assert_nonnull (strstr (ending.errors, "a pipe or a device"));
  g_assert_cmpint (desktop_end (pid, SIGTERM), ==, 0);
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
  desktop_add ("/launch/quitting-waits-for-slow-disk", test_quitting_waits_for_slow_disk);
  desktop_add ("/launch/signal-waits-for-slow-disk", test_signal_waits_for_slow_disk);
  desktop_add ("/launch/signal-tells-of-loss", test_signal_tells_of_loss);
  desktop_add ("/launch/pipe-is-refused", test_pipe_is_refused);
  return g_test_run ();
}
