/* A lesson from the pupils' side: profiles, assignments and handing in. */
#include "gui/window/bs-file-actions.h"
#include "inside.h"
#include "model/classroom/bs-coursework.h"
#include "model/classroom/bs-exchange.h"
#include "model/classroom/bs-profiles.h"
#include "program.h"
#include "saves.h"
#include "screen.h"

#include <glib/gstdio.h>

#define ASSIGNMENT(mode, items)                                                                    \
  "{'format':'binary-snake-assignment','version':1,'title':'Week 1','mode':'" mode                 \
  "','items':[" items "]}"
#define WORK(top, results)                                                                         \
  "{'format':'binary-snake-progress','version':2," top "'results':[" results "]}"
#define CHOOSER "Who Is Playing?"

static void
open_text (BsWindow *window, const char *name, const char *json)
{
  bs_window_open_file (GTK_WINDOW (window), saves_write_level (name, json));
}

static gboolean
is_enabled (BsWindow *window, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (window), action);
}

static guint
count_results (BsWindow *window)
{
  return bs_progress_get_results (bs_window_get_progress (window))->len;
}

static void
test_test_mode (BsWindow *window)
{
  open_text (
      window, "any name",
      ASSIGNMENT ("test", "{'title':'Sums','questions':['convert dec bin 52']},{'level':" CORRIDOR (
                              BOARD ",'aid':'full'," LOCK, "") "}"));
  inside_press (window, "Start");
  screen_press ("1 0 1 1 Return");
  WAIT_UNTIL (inside_find_text (window, "Your answers are saved") != NULL);
  g_assert_null (inside_find_text (window, "reverse"));
  inside_press (window, "Back to the Assignment");
  g_assert_null (inside_find_text (window, "0 of 1 right"));
  inside_press (window, "Continue");

  BsMatch *match = bs_window_get_route (window)->match;

  fixture_play (match, "move w 10");
  g_assert_false (is_enabled (window, "hint"));
  g_assert_false (is_enabled (window, "undo"));
  g_assert_false (is_enabled (window, "again"));
  inside_activate (window, "win.back");
  inside_press (window, "Continue");
  match = bs_window_get_route (window)->match;
  fixture_assert_actions (match, "move w 10");
  fixture_play (match, "move d 11");
  g_assert_null (inside_find_text (window, "Place values"));
  fixture_play (match, "answer 25");
  g_assert_null (inside_find_text (window, "reverse"));
  inside_press (window, "Back to the Assignment");
  g_assert_nonnull (inside_find_text (window, "0 of 1 right"));
  inside_press (window, "Sums");
  g_assert_nonnull (inside_find_text (window, "reverse"));
}

static void
test_put_away (BsWindow *window)
{
  open_text (window, "a" BS_ASSIGNMENT_EXTENSION, ASSIGNMENT ("practice", "{'drill':1}"));
  inside_activate (window, "win.back");
  g_assert_nonnull (inside_find_text (window, "Done: 0 of 1"));
  inside_press (window, "Open");
  inside_press (window, "Put Away");
  g_assert_null (inside_find_text (window, "Week 1"));
  inside_press (window, "Undo");
  g_assert_nonnull (inside_find_text (window, "Week 1"));
}

static void
assert_refused (BsWindow *window, const char *name, const char *json, const char *cause)
{
  open_text (window, name, json);
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), cause));
  gtk_window_destroy (inside_find_dialog (window));
}

static void
test_bad_files (BsWindow *window)
{
  assert_refused (window, "a.json", ASSIGNMENT ("test", "{'drill':0}"), "Item 1");
  assert_refused (window, "b", "{'format':'binary-snake-assignment','version':2}", "newer version");
  assert_refused (window, "c.json", WORK ("'name':5,", ""), "“name”");
  assert_refused (window, "d" BS_ASSIGNMENT_EXTENSION, "{}", "not an assignment");
  assert_refused (window, "e.json", "{}", "not a Binary Snake match");
}

static void
test_someone_elses (BsWindow *window)
{
  const char *theirs = WORK ("'name':'<b>_x %s','profiles':['x'],", "{'kind':'duel','id':'1'}");
  const char *from_home =
      WORK ("'name':'y','profiles':['y'],", "{'kind':'duel','id':'2'},{'kind':'duel','id':'3'}");

  for (guint i = 0; i < 2; i++)
    {
      open_text (window, "home", from_home);
      if (i == 0)
        {
          g_assert_cmpuint (count_results (window), ==, 0);
          inside_press (inside_find_dialog (window), "It Is Mine");
        }
      g_assert_null (inside_find_dialog (window));
      g_assert_cmpuint (count_results (window), ==, 2);
    }
  open_text (window, "theirs", theirs);
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "the work of <b>_x %s"));
  inside_press (inside_find_dialog (window), "Add as a New Profile");
  g_assert_cmpuint (count_results (window), ==, 1);
  g_assert_nonnull (inside_find_text (window, "<b>_x %s"));
  open_text (window, "home", from_home);
  g_assert_null (inside_find_text (inside_find_dialog (window), "It Is Mine"));
  inside_press (inside_find_dialog (window), "Change to That Profile");
  g_assert_cmpuint (count_results (window), ==, 2);
}

static void
test_delete_and_restore (BsWindow *window)
{
  g_autofree char *folder = bs_profiles_add (fixture_profile_folder (), "second", NULL);
  g_autofree char *delete = g_strdup_printf ("profiles.delete(b'%s')", folder);

  inside_activate (window, "win.profiles");
  inside_activate (inside_find_dialog (window), delete);
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
  inside_press (inside_find_dialog (window), "Restore");
  inside_press (inside_find_dialog (window), "second");
  g_assert_cmpstr (bs_profile_get_folder (bs_window_get_profile (window)), ==, folder);
}

static void
check_locked (BsWindow *window)
{
  g_assert_false (is_enabled (window, "profiles"));
  g_assert_cmpstr (bs_profile_get_folder (bs_window_get_profile (window)), ==,
                   fixture_profile_folder ());
  open_text (window, "theirs", WORK ("'name':'x',", ""));
  g_assert_null (inside_find_text (inside_find_dialog (window), "Profile"));
}

static void
test_profiles_off (void)
{
  g_free (bs_profiles_add (fixture_profile_folder (), "one", NULL));
  g_free (bs_profiles_add (fixture_profile_folder (), "two", NULL));
  fixture_write (saves_settings_path (), "[preferences]\nallow-profiles=false\n");
  inside_run (check_locked);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/lesson/test-mode", test_test_mode);
  inside_add ("/lesson/put-away", test_put_away);
  inside_add ("/lesson/bad-files", test_bad_files);
  inside_add ("/lesson/someone-elses", test_someone_elses);
  inside_add ("/lesson/delete-and-restore", test_delete_and_restore);
  desktop_add ("/lesson/profiles-off", test_profiles_off);
  return g_test_run ();
}
