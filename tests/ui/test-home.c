/* The home page's city, by keyboard. */
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/campaign/ui/bs-heist-window.h"
#include "support/inside.h"
#include "support/model-fixture.h"
#include "support/screen.h"
#include "ui/widgets/bs-focus.h"

#define MOST_TAB_STOPS 20

static guint
get_focused_heist (BsWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  return BS_IS_HEIST_WINDOW (focus) ? bs_heist_window_get_heist (BS_HEIST_WINDOW (focus)) : 0;
}

static void
await_heist (BsWindow *window, guint heist)
{
  WAIT_UNTIL (bs_window_get_route (window)->match != NULL);
  g_assert_cmpuint (bs_heist_of_match (bs_window_get_route (window)->match), ==, heist);
}

static void
go_home (BsWindow *window)
{
  inside_activate (window, "win.go::home");
  inside_await_frame (window);
}

static void
test_enter_goes_on (BsWindow *window)
{
  inside_focus (window);
  screen_press ("Return");
  await_heist (window, 1);
  fixture_finish (bs_window_get_route (window)->match);
  go_home (window);
  g_assert_nonnull (inside_find_text (window, "★ 3/18"));
  screen_press ("Return");
  await_heist (window, 2);
  fixture_play_best (bs_window_get_route (window)->match);
  go_home (window);
  screen_press ("Return");
  await_heist (window, 2);
  g_assert_cmpuint (bs_match_get_index (bs_window_get_route (window)->match), ==, 1);
}

static void
test_tab_and_arrows (BsWindow *window)
{
  static const char *const ways_in[] = { "go::daily",    "go::drills",   "go::archers",
                                         "go::progress", "go::teachers", "go::saved",
                                         "enter-code" };
  g_autoptr (GString) reached = g_string_new (NULL);
  GtkWidget *start = gtk_window_get_focus (GTK_WINDOW (window));
  guint n_stops = 0;

  inside_focus (window);
  inside_await_frame (window);
  do
    {
      g_autofree char *action =
          bs_button_get_detailed_action (gtk_window_get_focus (GTK_WINDOW (window)));

      g_string_append (reached, action != NULL ? action : "");
      g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_FORWARD);
      g_assert_cmpuint (++n_stops, <, MOST_TAB_STOPS);
    }
  while (gtk_window_get_focus (GTK_WINDOW (window)) != start);
  for (guint i = 0; i < G_N_ELEMENTS (ways_in); i++)
    g_assert_nonnull (strstr (reached->str, ways_in[i]));

  screen_press ("Right");
  WAIT_UNTIL (get_focused_heist (window) == 1);
  screen_press ("Right");
  inside_await_text (window, "Heist 2 · ");
  screen_press ("Left Up Up");
  WAIT_UNTIL (get_focused_heist (window) == 13);
  screen_press ("Return");
  await_heist (window, 13);
}

static void
test_logo (BsWindow *window)
{
  inside_focus (window);
  screen_press ("1 8");
  inside_await_text (window, "= 210");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/home/enter-goes-on", test_enter_goes_on);
  inside_add ("/home/tab-and-arrows", test_tab_and_arrows);
  inside_add ("/home/logo", test_logo);
  return g_test_run ();
}
