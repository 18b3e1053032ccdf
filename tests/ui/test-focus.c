/* Where the keyboard's focus goes as pages, menus and dialogs come and go. */
#include "games/archers/model/bs-archers-activities.h"
#include "support/inside.h"
#include "support/saves.h"
#include "support/screen.h"
#include "ui/gtk-compat/bs-gtk-compat.h"

static gboolean
is_focus_on (gpointer window, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL && inside_find_text (focus, text) != NULL;
}

static void
test_back_returns_the_focus (BsWindow *window)
{
  inside_activate (window, "win.go::practice");
  gtk_widget_grab_focus (
      gtk_widget_get_ancestor (inside_find_text (window, "Networks"), GTK_TYPE_BUTTON));
  screen_press ("Return");
  inside_await_text (window, "A worked example");
  screen_press ("Escape");
  WAIT_UNTIL (is_focus_on (window, "Networks"));
}

static void
test_page_opens_on_its_focus (BsWindow *window)
{
  graphene_rect_t box;

  g_autofree char *code = bs_code_write (bs_puzzle_code (bs_puzzle_rung_after (99)));
  BsResult *solved = bs_result_new (&bs_puzzle_activity, "solved", code);

  solved->finished = TRUE;
  bs_progress_record (bs_window_get_progress (window), solved);
  gtk_window_set_default_size (GTK_WINDOW (window), 800, 480);
  WAIT_UNTIL (gtk_widget_get_height (GTK_WIDGET (window)) < 500);
  inside_activate (window, "win.go::puzzles");
  inside_await_frame (window);
  g_assert_true (is_focus_on (window, "101"));
  g_assert_true (gtk_widget_compute_bounds (gtk_window_get_focus (GTK_WINDOW (window)),
                                            GTK_WIDGET (window), &box));
  g_assert_cmpfloat (box.origin.y + box.size.height, <=,
                     gtk_widget_get_height (GTK_WIDGET (window)));
  g_assert_cmpfloat (gtk_adjustment_get_value (
                         gtk_scrollable_get_vadjustment (inside_find (window, GTK_TYPE_VIEWPORT))),
                     >, 0);
}

static void
test_dialogs_open_at_the_top (BsWindow *window)
{
  inside_activate (window, "win.preferences");

  GtkWindow *dialog = inside_find_dialog (window);
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (dialog),
                                         inside_find (dialog, GTK_TYPE_SPIN_BUTTON)));

  inside_activate (window, "win.help");
  dialog = inside_find_dialog (window);
  inside_await_frame (dialog);
  inside_focus (dialog);
  g_assert_true (is_focus_on (dialog, "The marked cell"));
  screen_press ("Right");
  WAIT_UNTIL (is_focus_on (dialog, "Red cells"));
}

/* As when a second launch opens a file, or a list is filled again. */
static void
test_page_left_with_menu_open (BsWindow *window)
{
  inside_activate (window, "win.go::assignment-maker");
  inside_await_frame (window);
  gtk_menu_button_popup (inside_find (bs_window_get_page (window), GTK_TYPE_MENU_BUTTON));
  inside_activate (window, "win.go::progress");
  gdk_display_sync (gdk_display_get_default ());
  screen_press ("Control_L+l");
  WAIT_UNTIL (g_str_equal (bs_window_get_route (window)->screen, "editor"));
}

static void
test_quit_from_a_dialog (BsWindow *window)
{
  inside_activate (window, "win.preferences");
  inside_focus (inside_find_dialog (window));
  screen_press ("Control_L+q");
  WAIT_UNTIL (g_list_model_get_n_items (gtk_window_get_toplevels ()) == 0);
}

static void
test_choices_are_one_stop (BsWindow *window)
{
  inside_activate (window, "win.go::worksheet");
  inside_await_frame (window);
  inside_focus (window);

  GtkWidget *choices =
      gtk_widget_get_parent (gtk_widget_get_parent (inside_find_text (window, "16")));
  GtkWidget *first = gtk_widget_get_first_child (choices);

  /* It starts on the chosen one, which is the second. */
  gtk_widget_mnemonic_activate (choices, FALSE);
  screen_press ("Left space");
  WAIT_UNTIL (g_settings_get_int (inside_get_settings (), "practice-bits") == 4);
  screen_press ("Tab");
  WAIT_UNTIL (!gtk_widget_has_focus (first));
  g_assert_null (gtk_widget_get_focus_child (choices));
  screen_press ("Shift_L+Tab");
  WAIT_UNTIL (gtk_widget_has_focus (first));
}

/* As happens for a screen reader's sake just after launch. */
static void
test_focus_told_again (BsWindow *window)
{
  BsMatch *match = inside_open (window, LEVEL, "");
  GtkEditable *entry = inside_find (window, GTK_TYPE_ENTRY);

  screen_press ("Up 1");
  WAIT_UNTIL (g_str_equal (gtk_editable_get_text (entry), "1"));
  bs_gtk_compat_repeat_focus (GTK_WINDOW (window));
  screen_press ("0 Return");
  WAIT_UNTIL (bs_match_get_index (match) == 1);
  fixture_assert_actions (match, "move w 10");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/focus/back-returns-the-focus", test_back_returns_the_focus);
  inside_add ("/focus/page-opens-on-its-focus", test_page_opens_on_its_focus);
  inside_add ("/focus/dialogs-open-at-the-top", test_dialogs_open_at_the_top);
  inside_add ("/focus/page-left-with-menu-open", test_page_left_with_menu_open);
  inside_add ("/focus/quit-from-a-dialog", test_quit_from_a_dialog);
  inside_add ("/focus/choices-are-one-stop", test_choices_are_one_stop);
  inside_add ("/focus/focus-told-again", test_focus_told_again);
  return g_test_run ();
}
