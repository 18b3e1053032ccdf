/* What the window shows of the profile and of its troubles. */
#include "games/corridor/campaign/model/bs-heists.h"
#include "support/inside.h"
#include "support/saves.h"

static void
test_finished_behind_a_button (BsWindow *window)
{
  inside_open (window, TITLED ("Open"), "move w 1");
  for (guint i = 0; i < 4; i++)
    inside_open (window, TITLED ("Done"), "move d 11");
  inside_activate (window, "win.go::saved");
  g_assert_nonnull (inside_find_text (window, "Open"));
  g_assert_null (inside_find_text (window, "Done"));
  inside_press (window, "Show Finished Matches (4)");
  g_assert_nonnull (inside_find_text (window, "Done"));
  g_assert_null (inside_find_text (window, "Show Finished"));
}

static void
test_abandoned_attempt_is_not_suggested (BsWindow *window)
{
  bs_window_start_code (window, bs_heist_code (1));
  fixture_play_best (bs_window_get_route (window)->match);
  inside_activate (window, "win.again");
  fixture_finish (bs_window_get_route (window)->match);
  inside_activate (window, "win.go::home");
  g_assert_nonnull (inside_find_text (window, "Your next heist"));
  g_assert_null (inside_find_text (window, "Lights out"));
}

static void
test_unsaved_match_is_left_and_resumed (BsWindow *window)
{
  saves_set_blocked (TRUE);

  BsMatch *match = inside_open (window, LEVEL, "move w 1");
  inside_activate (window, "win.back");
  inside_await_text (window, "A match that you left has not been saved");
  inside_press (window, "Continue");
  g_assert_true (bs_window_get_route (window)->match == match);

  /* Nothing but the timer tries again. */
  saves_set_blocked (FALSE);
  saves_await ("move w 1");
  g_assert_null (inside_find_text (window, "not being saved"));
}

static void
test_unsaved_results_ask (BsWindow *window)
{
  g_autofree char *folder = g_build_filename (fixture_profile_folder (), "progress", NULL);

  fixture_write (folder, "in the way");
  inside_open (window, LEVEL, WINNING_ACTIONS);
  inside_activate (window, "window.close");
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "Quit without saving?"));
  g_assert_nonnull (inside_find_text (window, "Your progress is not being saved."));
}

static void
check_many_results (BsWindow *window)
{
  inside_activate (window, "win.go::progress");
  inside_await_text (window, "20 of 20");
}

static void
test_many_results (void)
{
  fixture_write_results (fixture_profile_folder (), 20 * BS_N_CONVERSIONS, 1);
  inside_run (check_many_results);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/storage/finished-behind-a-button", test_finished_behind_a_button);
  inside_add ("/storage/abandoned-attempt-is-not-suggested",
              test_abandoned_attempt_is_not_suggested);
  inside_add ("/storage/unsaved-match-is-left-and-resumed", test_unsaved_match_is_left_and_resumed);
  inside_add ("/storage/unsaved-results-ask", test_unsaved_results_ask);
  desktop_add ("/storage/many-results", test_many_results);
  return g_test_run ();
}
