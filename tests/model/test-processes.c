/* Real processes that share the data folder, or die while they write to it. */
#include "model-fixture.h"
#include "model/bs-autosave.h"
#include "model/bs-library.h"
#include "model/bs-progress.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_CHILDREN 3
#define N_WRITES 25

typedef void (*Work) (guint child, BsMatch *match);

static int
wait_for (pid_t pid)
{
  int status;

  g_assert_cmpint (waitpid (pid, &status, 0), ==, pid);
  return status;
}

/* The children start together, when the parent closes the pipe. */
static void
run_at_once (Work work, BsMatch *match)
{
  pid_t children[N_CHILDREN];
  int gate[2];

  g_assert_no_errno (pipe (gate));
  for (guint i = 0; i < N_CHILDREN; i++)
    if ((children[i] = fork ()) == 0)
      {
        close (gate[1]);
        g_assert_cmpint (read (gate[0], &(char){ 0 }, 1), ==, 0);
        work (i, match);
        _exit (0);
      }
  close (gate[0]);
  close (gate[1]);
  for (guint i = 0; i < N_CHILDREN; i++)
    g_assert_cmpint (wait_for (children[i]), ==, 0);
}

static void
record_results (guint child, BsMatch *match)
{
  g_autoptr (BsProgress) progress = bs_progress_new ();

  for (guint i = 0; i < N_WRITES; i++)
    {
      g_autofree char *id = g_strdup_printf ("%u-%u", child, i);
      bs_progress_record (progress, bs_result_new (BS_RESULT_PRACTICE, id, NULL));
    }
}

static guint
count_results (void)
{
  g_autoptr (BsProgress) progress = bs_progress_new ();

  g_assert_null (bs_progress_take_set_aside (progress));
  return bs_progress_get_results (progress)->len;
}

static void
test_results_at_once (void)
{
  fixture_write (fixture_progress_path (), "damaged, which all of them will find");
  run_at_once (record_results, NULL);
  g_assert_cmpuint (count_results (), ==, N_CHILDREN * N_WRITES);
}

/* Each child waits facing its own way. */
static void
play_on (guint child, BsMatch *match)
{
  /* A fork copies the generator that names new files; separate launches do not share one. */
  g_random_set_seed (child);
  for (guint i = 0; i < N_WRITES; i++)
    bs_match_play (match, (BsAction){ BS_ACTION_MOVE, child });
}

static BsAutosave *
start_saved_match (void)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);
  BsAutosave *autosave = bs_autosave_new (match);

  fixture_play (match, "move w 1");
  return autosave;
}

static void
test_one_match_at_once (void)
{
  g_autoptr (BsAutosave) autosave = start_saved_match ();
  guint directions = 0;

  run_at_once (play_on, bs_autosave_get_match (autosave));

  g_autoptr (GArray) entries = bs_library_list ();
  g_assert_cmpuint (entries->len, ==, N_CHILDREN);
  for (guint i = 0; i < entries->len; i++)
    {
      g_autoptr (BsMatch) match =
          bs_match_load (g_array_index (entries, BsLibraryEntry, i).path, NULL);

      g_assert_cmpuint (bs_match_get_index (match), ==, 1 + N_WRITES);
      directions |= 1U << bs_game_get_event (bs_match_get_position (match))->action.direction;
    }
  g_assert_cmpuint (directions, ==, (1U << N_CHILDREN) - 1);
}

static void
die (int signal_number)
{
  (void) raise (SIGKILL);
}

/* The file size limit cuts the write short, and its signal marks that very moment. */
static void
kill_in_mid_write (Work work, BsMatch *match)
{
  const pid_t child = fork ();

  if (child == 0)
    {
      fixture_fill_disk ();
      (void) signal (SIGXFSZ, die);
      work (0, match);
      _exit (0);
    }

  const int status = wait_for (child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
}

static void
test_killed_saving_match (void)
{
  g_autofree char *library = bs_library_folder ();
  g_autoptr (BsAutosave) autosave = start_saved_match ();

  kill_in_mid_write (play_on, bs_autosave_get_match (autosave));

  g_autoptr (GArray) entries = bs_library_list ();
  g_assert_cmpuint (fixture_count_files (library), ==, 2);
  g_assert_cmpuint (entries->len, ==, 1);
  fixture_assert_saved (bs_autosave_get_path (autosave), "move w 1");
  fixture_play (bs_autosave_get_match (autosave), "move d 1");
  fixture_assert_saved (bs_autosave_get_path (autosave), "move w 1, move d 1");
}

static void
test_killed_saving_results (void)
{
  record_results (1, NULL);
  kill_in_mid_write (record_results, NULL);
  g_assert_cmpuint (count_results (), ==, N_WRITES);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/processes/results-at-once", test_results_at_once);
  fixture_add ("/processes/one-match-at-once", test_one_match_at_once);
  fixture_add ("/processes/killed-saving-match", test_killed_saving_match);
  fixture_add ("/processes/killed-saving-results", test_killed_saving_results);
  return g_test_run ();
}
