/* The Tower in the real window, with real keys. */
#include "games/corridor/tower-players.h"
#include "games/corridor/tower/model/bs-kept-run.h"
#include "games/corridor/tower/model/bs-tower-file.h"
#include "support/inside.h"
#include "support/model-fixture.h"
#include "support/screen.h"
#include "ui/shell/bs-file-actions.h"

#include <glib/gstdio.h>

#define SEED 5
#define CODE "T100-0000-588"

static BsTower *
tower_of (BsWindow *window)
{
  return BS_TOWER (bs_window_get_route (window)->subject);
}

static gboolean
is_enabled (BsWindow *window, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (window), action);
}

static void
assert_in_view (BsWindow *window, const char *text)
{
  graphene_rect_t bounds;

  inside_await_text (window, text);
  inside_await_frame (window);
  g_assert_true (
      gtk_widget_compute_bounds (inside_find_text (window, text), GTK_WIDGET (window), &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                     gtk_widget_get_height (GTK_WIDGET (window)));
}

static void
test_run (BsWindow *window)
{
  bs_window_start_code (window, bs_tower_code (SEED));
  inside_await_frame (window);
  screen_press ("Right 1 0 0 Return");
  WAIT_UNTIL (bs_tower_is_mid_floor (tower_of (window)));
  g_assert_false (is_enabled (window, "undo") || is_enabled (window, "hint")
                  || is_enabled (window, "edit-board"));
  screen_press ("Right 1 0 0 Return Down 1 Return Down 1 0 Return");
  assert_in_view (window, "Gem +110");
  screen_read_verdict ();
  screen_press ("Return");
  inside_await_text (window, "Choose a tool");
  screen_press ("1");
  WAIT_UNTIL (bs_tower_get_run (tower_of (window))->belt.counts[BS_TOOL_DOUBLE] == 1);

  fixture_play (bs_tower_get_match (tower_of (window)), "use double");
  inside_activate (window, "win.go::tower");
  inside_press (window, "Go On from Floor 2");
  WAIT_UNTIL (bs_window_get_route (window)->match != NULL);
  fixture_assert_actions (bs_window_get_route (window)->match, "use double");
  inside_activate (window, "win.again");
  WAIT_UNTIL (inside_find_dialog (window) != NULL);
  inside_press (inside_find_dialog (window), "Take the Alarm");
  inside_await_text (window, "you have none");

  tower_wait_for_alarm (tower_of (window));
  assert_in_view (window, "costs 55 points");
  inside_press (window, "Leave with the Gems");
  inside_await_text (window, "160 points");
  inside_await_text (window, "Your best yet!");
  inside_activate (window, "win.back");
  g_assert_cmpstr (bs_window_get_route (window)->screen, ==, BS_SCREEN_HOME);
}

static void
test_full_belt (BsWindow *window)
{
  g_autofree char *path = g_build_filename (bs_profile_get_folder (bs_window_get_profile (window)),
                                            "towers", CODE ".json", NULL);

  fixture_write (path,
                 "{'format':'binary-snake-tower','version':1,'code':'" CODE "','choosing':true,"
                 "'cleared':[{'gem':true},{'gem':true},{'gem':true},{'gem':true}],'tools':['halve',"
                 "'halve','halve']}");
  bs_window_start_code (window, bs_tower_code (SEED));

  const BsTool offer = bs_tower_get_floor (tower_of (window))->offers[1];

  g_assert_cmpint (offer, !=, BS_TOOL_HALVE);
  inside_await_frame (window);
  screen_press ("2");
  inside_await_text (window, "In Place of Halve");
  inside_press (window, "In Place of Halve");
  WAIT_UNTIL (bs_tower_get_stage (tower_of (window)) == BS_TOWER_PLAYING);
  bs_writer_flush ();

  g_autoptr (BsTower) saved = bs_tower_load (path, NULL);

  g_assert_cmpuint (bs_tower_get_run (saved)->belt.counts[offer], ==, 1);
  g_assert_cmpuint (bs_tower_get_run (saved)->belt.counts[BS_TOOL_HALVE], ==, 2);
}

static void
test_unsaved_run_asks (BsWindow *window)
{
  g_autofree char *folder = g_build_filename (fixture_profile_folder (), "towers", NULL);

  bs_window_start_code (window, bs_tower_code (SEED));
  fixture_write (folder, "in the way");
  fixture_play (bs_tower_get_match (tower_of (window)), "move d 0");
  inside_await_text (window, "run up the Tower is not being saved");
  inside_activate (window, "win.go::tower");
  inside_activate (window, "window.close");
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "Quit without saving?"));
  inside_press (inside_find_dialog (window), "Cancel");

  g_assert_no_errno (g_remove (folder));
  g_assert_true (bs_profile_flush (bs_window_get_profile (window)));
  g_assert_null (inside_find_text (window, "not being saved"));
  g_assert_cmpuint (fixture_count_files (folder), ==, 1);
}

/* A test switches off nearly every action, and a run must still be playable to its end. */
static void
test_in_a_test (BsWindow *window)
{
  g_autofree char *path = g_build_filename (bs_profile_get_folder (bs_window_get_profile (window)),
                                            "climb.bsassignment", NULL);

  fixture_write (path, "{'format':'binary-snake-assignment','version':2,'title':'Climb','mode':'"
                       "test','items':[{'code':'" CODE "'},{'heist':31}]}");
  bs_window_open_file (GTK_WINDOW (window), path);
  inside_press (window, "Start the Test");
  WAIT_UNTIL (bs_window_get_route (window)->match != NULL);
  tower_clear_floor (tower_of (window), TRUE, NULL);
  inside_activate (window, "win.go-on-climbing");
  inside_activate (window, "win.take-tool((0, -1))");
  for (guint alarms = 0; alarms < BS_N_ALARMS; alarms++)
    {
      fixture_play (bs_window_get_route (window)->match, "move d 0");
      inside_activate (window, "win.restart-floor");
    }

  const BsResult *result = bs_tower_summary_of (bs_window_get_results (window), SEED).of_seed;

  g_assert_cmpuint (result->item, ==, 1);
  g_assert_cmpuint (bs_result_get_credit (result).got, ==, 1);
  inside_activate (window, "win.back");
  inside_await_text (window, "1 of 2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/tower/run", test_run);
  inside_add ("/tower/full-belt", test_full_belt);
  inside_add ("/tower/unsaved-run-asks", test_unsaved_run_asks);
  inside_add ("/tower/in-a-test", test_in_a_test);
  return g_test_run ();
}
