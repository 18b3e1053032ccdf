/* Real processes that share a profile with no locks, or die while they write to it. Each is this
 * program again, since a fork would lack the writer's thread. */
#include "games/corridor/model/bs-corridor-game.h"
#include "practice/model/bs-set-activity.h"
#include "support/model-fixture.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_CHILDREN 3
#define N_WRITES 40

static void
die (int signal_number)
{
  (void) raise (SIGKILL);
}

/* The arguments are the folder, the child's number, "live" or "die", and any match to play on. */
static int
run_child (char **arguments)
{
  g_autoptr (BsProfile) profile = bs_profile_new (arguments[0]);
  const guint number = g_ascii_digit_value (*arguments[1]);
  g_autoptr (BsAutosave) autosave =
      arguments[3] != NULL ? bs_profile_open_match (profile, arguments[3], NULL) : NULL;

  /* All say that they are ready, and start together when their input ends. */
  close (STDOUT_FILENO);
  g_assert_cmpint (read (STDIN_FILENO, &(char){ 0 }, 1), ==, 0);
  if (g_str_equal (arguments[2], "die"))
    {
      /* The file size limit cuts the write short, and its signal marks that very moment. */
      fixture_fill_disk ();
      (void) signal (SIGXFSZ, die);
    }
  for (guint i = 0; i < N_WRITES; i++)
    {
      g_autofree char *id = g_uuid_string_random ();

      /* Each child waits facing its own way. */
      if (autosave != NULL)
        bs_corridor_match_play (bs_autosave_get_match (autosave),
                                (BsCorridorAction){ BS_ACTION_MOVE, number });
      else
        bs_progress_record (bs_profile_get_progress (profile),
                            bs_result_new (&bs_set_activity, id, NULL));
      bs_writer_flush ();
    }
  return bs_profile_flush (profile) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void
run_children (guint count, gboolean to_die, const char *match_path)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  /* The sanitizer would insist on being the first library. */
  g_autofree char *options =
      g_strconcat ("verify_asan_link_order=0:", g_getenv ("ASAN_OPTIONS"), NULL);

  g_subprocess_launcher_setenv (launcher, "ASAN_OPTIONS", options, TRUE);
  g_subprocess_launcher_setenv (launcher, "LD_PRELOAD", SLOW_DISK, TRUE);
  g_subprocess_launcher_setenv (launcher, "SYNC_MS", "2", TRUE);
  for (guint i = 0; i < count; i++)
    {
      GSubprocess *child = g_subprocess_launcher_spawn (
          launcher, NULL, program, "--child", fixture_profile_folder (),
          (char[]){ BS_DIGITS[i], '\0' }, to_die ? "die" : "live", match_path, NULL);

      g_assert_cmpint (
          g_input_stream_read (g_subprocess_get_stdout_pipe (child), &(char){ 0 }, 1, NULL, NULL),
          ==, 0);
      g_ptr_array_add (children, child);
    }
  for (guint i = 0; i < count; i++)
    g_output_stream_close (g_subprocess_get_stdin_pipe (children->pdata[i]), NULL, NULL);
  for (guint i = 0; i < count; i++)
    {
      g_assert_true (g_subprocess_wait (children->pdata[i], NULL, NULL));
      g_assert_cmpint (g_subprocess_get_status (children->pdata[i]), ==,
                       W_EXITCODE (0, to_die ? SIGKILL : 0));
    }
}

static guint
count_results (void)
{
  g_autoptr (BsProgress) progress = fixture_progress ();
  const guint count = bs_progress_get_results (progress)->len;

  g_assert_null (bs_progress_take_set_aside (progress));
  return count;
}

static void
test_results_at_once (void)
{
  fixture_write (fixture_progress_path (), "damaged");
  run_children (N_CHILDREN, FALSE, NULL);
  g_assert_cmpuint (count_results (), ==, N_CHILDREN * N_WRITES);
}

static const char *
keep_match (void)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);

  fixture_play (match, "move w 1");
  return fixture_keep (match);
}

static void
test_one_match_at_once (void)
{
  guint directions = 0;

  run_children (N_CHILDREN, FALSE, keep_match ());

  g_autoptr (GPtrArray) entries = fixture_list_matches ();
  g_assert_cmpuint (entries->len, ==, N_CHILDREN);
  for (guint i = 0; i < entries->len; i++)
    {
      g_autoptr (BsMatch) match =
          bs_match_load (((BsLibraryEntry *) entries->pdata[i])->path, NULL);

      g_assert_cmpuint (bs_match_get_index (match), ==, 1 + N_WRITES);
      directions |= 1U << bs_corridor_get_event (BS_CORRIDOR (bs_match_get_position (match)))
                              ->action.direction;
    }
  g_assert_cmpuint (directions, ==, (1U << N_CHILDREN) - 1);
}

static void
test_killed_saving_match (void)
{
  const char *path = keep_match ();

  run_children (1, TRUE, path);

  g_autoptr (GPtrArray) entries = fixture_list_matches ();
  g_assert_cmpuint (fixture_count_files (fixture_library_folder ()), ==, 2);
  g_assert_cmpuint (entries->len, ==, 1);
  fixture_assert_saved (path, "move w 1");
}

static void
test_killed_saving_results (void)
{
  run_children (1, FALSE, NULL);
  run_children (1, TRUE, NULL);
  g_assert_cmpuint (count_results (), ==, N_WRITES);
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "--child") == 0)
    return run_child (argv + 2);
  fixture_init (&argc, &argv);
  fixture_add ("/processes/results-at-once", test_results_at_once);
  fixture_add ("/processes/one-match-at-once", test_one_match_at_once);
  fixture_add ("/processes/killed-saving-match", test_killed_saving_match);
  fixture_add ("/processes/killed-saving-results", test_killed_saving_results);
  return g_test_run ();
}
