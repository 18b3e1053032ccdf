/* What the window shows of the profile and of its troubles. */
#include "games/corridor/campaign/model/bs-heists.h"
#include "support/inside.h"
#include "support/saves.h"

#define DAMAGED_SETTINGS "\377 no key file"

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

static void
test_failed_autosave (BsWindow *window)
{
  BsMatch *match = inside_open (window, LEVEL, "move w 1");

  g_assert_null (inside_find_text (window, "not being saved"));
  saves_set_blocked (TRUE);
  for (guint i = 0; i < 2; i++)
    {
      fixture_play (match, "move d 1");
      bs_writer_flush ();
      g_assert_nonnull (inside_find_text (window, "This match is not being saved."));
    }

  inside_activate (window, "window.close");
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "Quit without saving?"));
  inside_press (inside_find_dialog (window), "Cancel");
  g_assert_true (bs_window_get_route (window)->match == match);

  saves_set_blocked (FALSE);
  fixture_play (match, "move w 1");
  bs_writer_flush ();
  g_assert_null (inside_find_text (window, "not being saved"));
  saves_await ("move w 1, move d 1, move d 1, move w 1");
}

static void
check_settings_set_aside (BsWindow *window)
{
  g_autofree char *aside = g_strconcat (saves_settings_path (), ".damaged", NULL);

  g_assert_nonnull (inside_find_text (window, aside));
  g_settings_set_int (inside_get_settings (), "forest-size", 9);
  bs_writer_flush ();
  fixture_assert_holds (saves_settings_path (), "[preferences]\nforest-size=9\n");
  fixture_assert_holds (aside, DAMAGED_SETTINGS);
}

static void
test_damaged_settings (void)
{
  fixture_write (saves_settings_path (), DAMAGED_SETTINGS);
  inside_run (check_settings_set_aside);
}

static void
test_delete_and_undo (BsWindow *window)
{
  inside_open (window, CORRIDOR (BOARD, ",'title':'Homework'"), "move w 1");
  inside_activate (window, "win.go::saved");
  inside_await_frame (window);
  g_assert_nonnull (inside_find_text (bs_window_get_page (window), "Homework"));

  gtk_menu_button_popup (inside_find (bs_window_get_page (window), GTK_TYPE_MENU_BUTTON));
  inside_press (window, "Delete");
  g_assert_cmpuint (saves_assert_all_open (), ==, 0);
  g_assert_null (inside_find_text (bs_window_get_page (window), "Homework"));

  inside_press (window, "Undo");
  saves_await ("move w 1");
  g_assert_nonnull (inside_find_text (bs_window_get_page (window), "Homework"));
  g_assert_null (inside_find_text (window, "Match deleted"));
}

static void
check_match_set_aside (BsWindow *window)
{
  inside_focus (window);
  g_assert_nonnull (inside_find_text (window, "torn.bsnake.damaged”. Line 1, column 5"));
  inside_press (window, "Saved Matches");
  g_assert_nonnull (inside_find_text (window, "is saved here"));
}

static void
test_damaged_match (void)
{
  const char *folder = fixture_library_folder ();
  g_autofree char *path = g_build_filename (folder, "torn.bsnake", NULL);

  fixture_write (path, "{\"a\"");
  inside_run (check_match_set_aside);
}

static void
test_two_deletions_undone (BsWindow *window)
{
  inside_open (window, LEVEL, "move w 1");
  inside_open (window, LEVEL, "move s 1");
  inside_activate (window, "win.go::saved");
  for (guint i = 0; i < 2; i++)
    {
      inside_await_frame (window);
      gtk_menu_button_popup (inside_find (bs_window_get_page (window), GTK_TYPE_MENU_BUTTON));
      inside_press (window, "Delete");
    }
  for (guint i = 0; i < 2; i++)
    {
      g_assert_cmpuint (saves_assert_all_open (), ==, i);
      inside_await_frame (window);
      inside_press (window, "Undo");
    }
  g_assert_cmpuint (saves_assert_all_open (), ==, 2);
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
  inside_add ("/storage/failed-autosave", test_failed_autosave);
  desktop_add ("/storage/damaged-settings", test_damaged_settings);
  inside_add ("/storage/delete-and-undo", test_delete_and_undo);
  desktop_add ("/storage/damaged-match", test_damaged_match);
  inside_add ("/storage/two-deletions-undone", test_two_deletions_undone);
  return g_test_run ();
}
