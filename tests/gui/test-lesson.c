/* A lesson: profiles, assignments, handing in, and the teacher's look at what came. */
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
  inside_await_text (window, "Your answers are saved");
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
  g_assert_nonnull (inside_find_text (window, "Items done: 0 of 1"));
  inside_press (window, "Open");
  inside_press (window, "Put Away");
  g_assert_null (inside_find_text (window, "Week 1"));
  inside_press (window, "Undo");
  g_assert_nonnull (inside_find_text (window, "Week 1"));
}

/* The same heist by the page's own Play would not count. */
static void
test_home_leads_with_homework (BsWindow *window)
{
  open_text (window, "a" BS_ASSIGNMENT_EXTENSION, ASSIGNMENT ("practice", "{'heist':1}"));
  inside_activate (window, "win.back");
  g_assert_null (inside_find_text (window, "New here?"));
  screen_press ("Return");
  WAIT_UNTIL (bs_window_get_route (window)->match != NULL);
  fixture_finish (bs_window_get_route (window)->match);
  inside_activate (window, "win.go::home");
  g_assert_nonnull (inside_find_text (window, "Items done: 1 of 1"));
  g_assert_nonnull (inside_find_text (window, "Your next heist"));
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

#define N_PUPILS 3

static const char *
home_path (const char *name)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_test_queue_free (path);
  return path;
}

/* Through the file chooser with @title. It completes a longer path while that is typed, which goes
 * wrong on a busy machine, so the file is saved at home and then moved. */
static void
save_as (const char *title, const char *path)
{
  screen_focus (title);
  screen_press ("Control_L+a");
  g_assert_true (
      g_spawn_command_line_sync ("xdotool type ~/0" BS_HAND_IN_EXTENSION, NULL, NULL, NULL, NULL));
  screen_press ("Return");
  WAIT_UNTIL (g_rename (home_path ("0" BS_HAND_IN_EXTENSION), path) == 0);
}

static guint
count_answers (guint pupil)
{
  g_autoptr (GArray) entries = bs_profiles_list (fixture_profile_folder ());
  g_autoptr (BsResults) results = bs_results_new ();
  g_autoptr (GArray) skipped =
      bs_progress_files_read (g_array_index (entries, BsProfileEntry, pupil).folder, results);

  g_assert_cmpuint (skipped->len, ==, 0);
  return results->list->len == 1 ? ((BsResult *) results->list->pdata[0])->answers->len : 0;
}

static GPid
sit_down (guint pupil, const char *assignment)
{
  const GPid pid = program_start (assignment);

  screen_focus (CHOOSER);
  screen_type ((char[]){ (char) ('a' + pupil), '\0' });
  screen_press ("Return");
  screen_focus ("Week 1");
  screen_press ("Return");
  screen_focus ("Test");
  return pid;
}

static void
explain_commonest_slip (BsWindow *window)
{
  bs_window_open_file (GTK_WINDOW (window), home_path ("class"));
  inside_await_text (window, "2 pupils · 3 times");
  g_assert_nonnull (inside_find_text (window, "Digits in reverse order"));
  inside_focus (window);
  screen_press ("Return");
  WAIT_UNTIL (g_str_equal (bs_window_get_route (window)->screen, "explain"));
}

static void
test_whole_lesson (void)
{
  static const char *const answers[N_PUPILS][2] = {
    { "1 1 0 1 0 0 Return", "1 1 0 1 Return" },
    { "1 0 1 1 Return", "1 0 1 1 Return" },
    { "0 0 1 0 1 1 Return", "1 1 0 1 Return" },
  };
  const char *assignment = saves_write_level (
      "week-1" BS_ASSIGNMENT_EXTENSION,
      ASSIGNMENT ("test", "{'questions':['convert dec bin 52','convert dec bin 13']}"));

  bs_hand_in_free (bs_identity_update (fixture_profile_folder (), "a-pupil", NULL, NULL));
  g_free (bs_profiles_add (fixture_profile_folder (), "b-pupil", NULL));
  g_free (bs_profiles_add (fixture_profile_folder (), "c-pupil", NULL));
  g_assert_no_errno (g_mkdir (home_path ("class"), 0700));
  for (guint pupil = 0; pupil < N_PUPILS; pupil++)
    {
      g_autofree char *name = g_strdup_printf ("class/%u" BS_HAND_IN_EXTENSION, pupil);
      GPid pid = sit_down (pupil, assignment);

      screen_press (answers[pupil][0]);
      WAIT_UNTIL (count_answers (pupil) == 1);
      if (pupil == 1)
        {
          program_kill (pid);
          pid = sit_down (pupil, assignment);
        }
      screen_press (answers[pupil][1]);
      WAIT_UNTIL (count_answers (pupil) == 2);
      screen_press ("Alt_L+Left");
      screen_focus ("Week 1");
      screen_press ("Return");
      save_as ("Hand In", home_path (name));
      /* GTK's file chooser leaks by itself, which would fail an ordinary end. */
      program_kill (pid);

      g_autoptr (BsHandIn) work = bs_hand_in_load (home_path (name), NULL);
      const BsResult *result =
          bs_assignment_find_result (work->assignments->pdata[0], 1, work->results->list);

      g_assert_cmpint (work->name[0], ==, 'a' + pupil);
      g_assert_cmpuint (work->results->list->len, ==, 1);
      g_assert_cmpuint (result->score, ==, ((guint[]){ 2, 0, 1 })[pupil]);
    }

  /* The teacher's computer has none of their profiles. */
  g_assert_no_errno (g_rename (fixture_profile_folder (), home_path ("pupils")));
  inside_run (explain_commonest_slip);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/lesson/test-mode", test_test_mode);
  inside_add ("/lesson/put-away", test_put_away);
  inside_add ("/lesson/home-leads-with-homework", test_home_leads_with_homework);
  inside_add ("/lesson/bad-files", test_bad_files);
  inside_add ("/lesson/someone-elses", test_someone_elses);
  inside_add ("/lesson/delete-and-restore", test_delete_and_restore);
  desktop_add ("/lesson/profiles-off", test_profiles_off);
  desktop_add ("/lesson/whole", test_whole_lesson);
  return g_test_run ();
}
