/* The level editor: its draft, and its page by keyboard and by mouse. */
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/editor/model/bs-editor.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "play/model/bs-match-file.h"
#include "play/ui/bs-grid-view.h"
#include "support/desktop.h"
#include "support/inside.h"
#include "support/model-fixture.h"
#include "support/player.h"
#include "support/program.h"
#include "support/saves.h"
#include "support/screen.h"

static gboolean
draft_holds (const char *text)
{
  g_autofree char *path = g_build_filename (fixture_profile_folder (), BS_DRAFT_FILE, NULL);
  g_autofree char *contents = NULL;

  return g_file_get_contents (path, &contents, NULL, NULL) && strstr (contents, text) != NULL;
}

static GPid
start_editor (void)
{
  const GPid pid = program_start ();

  screen_focus ("Binary Snake");
  screen_press ("Control_L+l");
  screen_focus ("Level Editor");
  return pid;
}

static void
test_drawn_killed_saved_and_won (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "room.bsnake", NULL);
  GPid pid = start_editor ();

  /* A wall from edge to edge: the draft cannot be won when the kill comes. */
  screen_press ("Right Right Right Right Right Next Shift_L+Prior");
  WAIT_UNTIL (draft_holds ("\".S....#.......\""));
  program_kill (pid);

  pid = start_editor ();
  screen_press ("9 Right Right space 0 Right Right Right space Control_L+s");
  screen_focus ("Save the Level");
  screen_press ("Control_L+a Shift_L+grave slash r o o m period b s n a k e Return");
  WAIT_UNTIL (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (draft_holds ("\".S.A..B.......\""));
  g_assert_true (draft_holds ("\"......#....*..\""));
  screen_focus ("Level Editor");
  /* GTK's file chooser leaks by itself, which would fail an ordinary end. */
  program_kill (pid);

  g_autoptr (BsMatch) match = bs_match_load (path, NULL);
  g_assert_cmpuint (bs_corridor_get_par (BS_CORRIDOR (bs_match_get_position (match))), ==, 2);
  pid = program_start (path);
  screen_focus ("Heist");
  screen_press ("Right 1 0 1 0 Return Up 1 0 0 Return");
  saves_await_state (BS_STATE_ASKING);
  fixture_play (match, "move d 1010, move w 100");
  player_play_best (bs_match_get_position (match));
  saves_await_state (BS_STATE_WON);
  program_quit (pid);
}

static BsEditor *
open_editor (BsWindow *window)
{
  inside_activate (window, "win.go::editor");
  inside_focus (window);
  inside_await_frame (window);
  return bs_editor_of_profile (bs_window_get_profile (window));
}

static void
point_at (BsWindow *window, int row, int column)
{
  BsGridView *view = inside_find (window, BS_TYPE_GRID_VIEW);
  const graphene_point_t origin = bs_viewport_origin (bs_grid_view_get_viewport (view));
  const double size = bs_viewport_cell_size (bs_grid_view_get_viewport (view));

  inside_point (view, (origin.x + (column + 0.5) * size) / gtk_widget_get_width (GTK_WIDGET (view)),
                (origin.y + (row + 0.5) * size) / gtk_widget_get_height (GTK_WIDGET (view)));
}

static void
test_dragged_undone_and_tried (BsWindow *window)
{
  BsEditor *editor = open_editor (window);

  point_at (window, 0, 4);
  screen_set_button (GDK_BUTTON_PRIMARY, TRUE);
  point_at (window, 6, 4);
  inside_await_text (window, "shut Snake off");
  screen_set_button (GDK_BUTTON_PRIMARY, FALSE);
  point_at (window, 3, 4);
  screen_click (GDK_BUTTON_SECONDARY);
  inside_await_text (window, "Par is 3 moves");
  screen_press ("Alt_L+w");
  inside_await_text (window, "Up\u00A02, Right\u00A010, Up\u00A02");

  screen_press ("F5");
  WAIT_UNTIL (bs_window_get_route (window)->match != NULL);
  fixture_finish (bs_window_get_route (window)->match);
  inside_press (window, "Back to the Editor");
  g_assert_cmpuint (bs_progress_get_results (bs_window_get_progress (window))->len, ==, 0);

  /* The whole drag is one step. */
  screen_press ("Control_L+z Control_L+z");
  WAIT_UNTIL (!bs_editor_can_undo (editor));
  g_assert_cmpint (bs_editor_get_draft (editor)->cells[0][4], ==, '.');
  screen_press ("Control_L+y");
  WAIT_UNTIL (bs_editor_get_draft (editor)->cells[3][4] == '#');

  inside_press (window, "Size and Rules");
  inside_press (window, "+4");
  inside_press (window, "+Split");
  inside_press (window, "+Halve");
  inside_press (window, "Split ×");
  g_assert_cmpuint (bs_belt_count (bs_editor_get_draft (editor)->kit.belt), ==, 1);
  g_assert_cmpuint (bs_editor_get_draft (editor)->kit.belt.counts[BS_TOOL_HALVE], ==, 1);
  inside_press (window, "Octal");
  g_assert_cmpuint (bs_editor_get_draft (editor)->kit.charges[0], ==, 4);
  g_assert_cmpint (bs_editor_get_draft (editor)->terms.base, ==, BS_BASE_OCT);
  inside_press (window, "Add a Lock");
  inside_press (inside_find_dialog (window), "Add");
  g_assert_cmpuint (bs_editor_get_draft (editor)->terms.n_locks, ==, 2);
}

static void
test_from_open_board (BsWindow *window)
{
  inside_open (window, LEVEL, "move w 1");
  inside_activate (window, "win.edit-board");
  inside_await_text (window, "Par is 2 moves");

  bs_window_start_code (window,
                        bs_corridor_code ((BsCorridorOptions){ 160, 90, 0, BS_BASE_HEX, 1 }));
  inside_activate (window, "win.edit-board");
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "up to 64 columns"));
  g_assert_cmpint (
      bs_editor_get_draft (bs_editor_of_profile (bs_window_get_profile (window)))->length, ==, 4);
}

static guint
count_kept (BsEditor *editor)
{
  g_autoptr (GPtrArray) kept = bs_editor_list_kept (editor);

  return kept->len;
}

static void
test_draft_deleted_and_restored (BsWindow *window)
{
  BsEditor *editor = open_editor (window);

  screen_press ("Right space");
  WAIT_UNTIL (bs_editor_has_unsaved_work (editor));
  inside_press (window, "New");
  inside_press (window, "Drafts…");
  inside_focus (inside_find_dialog (window));
  g_assert_cmpuint (count_kept (editor), ==, 1);
  screen_press ("Tab space");
  WAIT_UNTIL (count_kept (editor) == 0);
  inside_press (inside_find_dialog (window), "Undo");
  g_assert_cmpuint (count_kept (editor), ==, 1);
}

static void
test_shared (BsWindow *window)
{
  open_editor (window);
  inside_press (window, "Share");
  inside_await_text (window, "Challenge copied");

  g_auto (GValue) copied = G_VALUE_INIT;

  g_value_init (&copied, G_TYPE_STRING);
  gdk_content_provider_get_value (
      gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (window))), &copied, NULL);
  g_assert_nonnull (strstr (g_value_get_string (&copied), "2 moves to beat · X1"));
}

static void
test_replaced_and_got_back (BsWindow *window)
{
  BsEditor *editor = open_editor (window);

  point_at (window, 0, 4);
  screen_click (GDK_BUTTON_PRIMARY);
  WAIT_UNTIL (bs_editor_get_draft (editor)->cells[0][4] == '#');
  bs_window_start_code (window, bs_heist_code (28));
  inside_await_text (window, "−8");
  inside_activate (window, "win.edit-board");
  inside_await_text (window, "kept in Drafts");
  g_assert_cmpint (bs_editor_get_draft (editor)->length, ==, 17);

  inside_press (window, "Drafts…");
  inside_press (inside_find_dialog (window), "My room");
  WAIT_UNTIL (bs_editor_get_draft (editor)->length == 14);
  g_assert_cmpint (bs_editor_get_draft (editor)->cells[0][4], ==, '#');
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desktop_add ("/editor/drawn-killed-saved-and-won", test_drawn_killed_saved_and_won);
  inside_add ("/editor/dragged-undone-and-tried", test_dragged_undone_and_tried);
  inside_add ("/editor/from-open-board", test_from_open_board);
  inside_add ("/editor/replaced-and-got-back", test_replaced_and_got_back);
  inside_add ("/editor/draft-deleted-and-restored", test_draft_deleted_and_restored);
  inside_add ("/editor/shared", test_shared);
  return g_test_run ();
}
