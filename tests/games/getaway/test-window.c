/* Getaway in the real window, with real keys and clicks. */
#include "classroom/model/bs-assignment-file.h"
#include "games/getaway/model/bs-getaway-run.h"
#include "platform/bs-writer.h"
#include "runners.h"
#include "store/bs-progress-file.h"
#include "support/inside.h"
#include "support/program.h"
#include "support/saves.h"
#include "support/screen.h"

static const BsGetaway *
game_of (BsWindow *window)
{
  return bs_getaway_run_get_game (BS_GETAWAY_RUN (bs_window_get_route (window)->subject));
}

static const BsGetaway *
start (BsWindow *window, gboolean is_calm)
{
  bs_window_start_code (window,
                        bs_getaway_code ((BsGetawayOptions){ 70001, BS_DOORS_ALL, is_calm }));
  inside_await_frame (window);
  return game_of (window);
}

static void
type_doors (const BsGetaway *game, guint n_doors)
{
  g_autofree char *keys = runner_write_keys (*game, n_doors);
  const guint goal = game->n_passed + n_doors;

  screen_type (keys);
  WAIT_UNTIL (game->n_passed == goal);
}

static void
test_no_key_is_dropped (BsWindow *window)
{
  const BsGetaway *game = start (window, FALSE);

  type_doors (game, 60);
  g_assert_cmpuint (game->best_combo, ==, 60);

  /* Nor does the clock run while another window has the keyboard. */
  GtkWindow *other = GTK_WINDOW (gtk_window_new ());
  gtk_window_present (other);
  inside_await_frame (other);
  inside_focus (other);
  inside_await_text (window, "Paused");

  const guint time = game->time;
  gtk_window_destroy (other);
  inside_focus (window);
  inside_await_frame (window);
  g_assert_cmpuint (game->time, ==, time);
  screen_press ("Return");
  type_doors (game, 1);
  WAIT_UNTIL (game->time > time);

  /* After a menu, Enter runs on, and does not open the menu again. */
  screen_press ("F10");
  inside_await_text (window, "Paused");
  inside_await_frame (window);
  screen_press ("Escape");
  WAIT_UNTIL (gtk_window_get_focus (GTK_WINDOW (window))
              == gtk_window_get_default_widget (GTK_WINDOW (window)));
  screen_press ("Return");
  type_doors (game, 1);
}

static void
test_calm_run_to_the_end (BsWindow *window)
{
  const BsGetaway *game = start (window, TRUE);

  /* A click counts as the button goes down, and once. */
  inside_point (inside_find_text (window, "H"), 0.5, -1.5);
  screen_set_button (1, TRUE);
  WAIT_UNTIL (game->bits == 8);
  screen_set_button (1, FALSE);
  screen_press ("h");
  WAIT_UNTIL (game->n_keys == 2);
  g_assert_cmpuint (game->bits, ==, 0);

  type_doors (game, BS_CALM_DOORS);
  inside_await_text (window, "You got away!");
  g_assert_cmpuint (bs_getaway_summary_of (bs_window_get_results (window)).best[TRUE], ==,
                    game->score);

  inside_press (window, "Why?");
  WAIT_UNTIL (inside_find_dialog (window) != NULL);
  inside_await_text (inside_find_dialog (window), "5 = 4 + 1");
  gtk_window_destroy (inside_find_dialog (window));
  inside_focus (window);
  screen_read_verdict ();
  inside_press (window, "Run Again");
  WAIT_UNTIL (game_of (window)->state == BS_GETAWAY_READY);
}

static void
test_from_home_to_todays_run (BsWindow *window)
{
  inside_press (window, "Getaway");
  inside_await_text (window, "No score yet");
  inside_press (window, "Today’s Run");
  inside_await_text (window, "Flip the bits");
  g_assert_cmpuint (game_of (window)->options.seed, ==, bs_getaway_seed_of_today ());
  g_assert_cmpuint (game_of (window)->options.doors, ==, BS_DOORS_READING);
  type_doors (game_of (window), 1);
  screen_press ("Escape Escape");
  inside_await_text (window, "Best: 30 · Today’s run: 30");
}

static void
test_full_disk (BsWindow *window)
{
  const BsGetaway *game = start (window, TRUE);

  fixture_fill_disk ();
  type_doors (game, BS_CALM_DOORS);
  bs_writer_flush ();
  fixture_empty_disk ();
  inside_await_text (window, "You got away!");
  inside_await_text (window, "Your progress is not being saved. There is no room left");

  /* The next write that succeeds brings the earlier run along. */
  const guint score = game->score;
  screen_read_verdict ();
  inside_press (window, "Run Again");
  WAIT_UNTIL (game_of (window)->state == BS_GETAWAY_READY);
  type_doors (game_of (window), 1);
  screen_press ("p");
  WAIT_UNTIL (inside_find_text (window, "is not being saved") == NULL);

  g_autoptr (BsProgress) stored = fixture_progress ();
  const BsGetawaySummary summary = bs_getaway_summary_of (bs_progress_get_results (stored));
  g_assert_cmpuint (summary.n_runs, ==, 2);
  g_assert_cmpuint (summary.best[TRUE], ==, score);
}

/* The one run on the disk, or NULL. */
static BsResult *
read_saved_run (void)
{
  g_autoptr (BsResults) results = bs_results_new ();
  g_autoptr (GArray) skipped = bs_progress_files_read (fixture_profile_folder (), results);
  BsResult *run = NULL;

  g_assert_cmpuint (skipped->len, ==, 0);
  for (guint i = 0; i < results->list->len; i++)
    if (((BsResult *) results->list->pdata[i])->activity == &bs_getaway_activity)
      {
        g_assert_null (run);
        run = bs_result_ref (results->list->pdata[i]);
      }
  return run;
}

static guint
count_saved_doors (void)
{
  g_autoptr (BsResult) run = read_saved_run ();

  return run != NULL ? run->fields[BS_FIELD_GETAWAY_DOORS] : 0;
}

static gboolean
is_saved_run_finished (void)
{
  g_autoptr (BsResult) run = read_saved_run ();

  return run->finished;
}

/* The kill falls in a burst of doors. It must neither lose those on the disk nor give a second try.
 */
static void
test_kill_in_a_test (void)
{
  const BsGetawayOptions options = { 70001, BS_DOORS_ALL, TRUE };
  g_autofree char *code = bs_code_write (bs_getaway_code (options));
  g_autofree char *json =
      g_strdup_printf ("{'format':'binary-snake-assignment','version':1,"
                       "'title':'Week 1','mode':'test','items':[{'code':'%s'}]}",
                       code);
  g_autofree char *keys = runner_write_keys (bs_getaway_new (options), 20);
  const char *path = saves_write_level ("test" BS_ASSIGNMENT_EXTENSION, json);
  GPid pid = program_start_on_slow_disk (path, 10);
  guint seen;

  screen_focus ("Week 1");
  screen_press ("Return");
  screen_focus ("Calm Getaway");
  screen_type (keys);
  WAIT_UNTIL ((seen = count_saved_doors ()) >= 3);
  program_kill (pid);

  const guint saved = count_saved_doors ();
  g_assert_cmpuint (saved, >=, seen);
  g_assert_cmpuint (saved, <=, 20);
  g_assert_false (is_saved_run_finished ());

  pid = program_start (path);
  screen_focus ("Week 1");
  screen_press ("Return");
  screen_focus ("Calm Getaway");
  WAIT_UNTIL (is_saved_run_finished ());
  screen_type (keys);
  program_kill (pid);
  g_assert_cmpuint (count_saved_doors (), ==, saved);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/getaway/no-key-is-dropped", test_no_key_is_dropped);
  inside_add ("/getaway/calm-run-to-the-end", test_calm_run_to_the_end);
  inside_add ("/getaway/from-home-to-todays-run", test_from_home_to_todays_run);
  inside_add ("/getaway/full-disk", test_full_disk);
  desktop_add ("/getaway/kill-in-a-test", test_kill_in_a_test);
  return g_test_run ();
}
