/* A lesson: profiles, assignments, handing in, and the teacher's look at what came. */
#include "classroom/model/bs-coursework.h"
#include "classroom/model/bs-exchange.h"
#include "classroom/model/bs-profiles.h"
#include "classroom/model/bs-test-word.h"
#include "classroom/ui/bs-maker-page.h"
#include "support/inside.h"
#include "support/program.h"
#include "support/saves.h"
#include "support/screen.h"
#include "ui/shell/bs-file-actions.h"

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
assert_screen (BsWindow *window, const char *screen)
{
  WAIT_UNTIL (g_str_equal (bs_window_get_route (window)->screen, screen));
}

static void
confirm (BsWindow *window, const char *button, const char *answer)
{
  inside_press (window, button);
  inside_press (inside_find_dialog (window), answer);
}

static void
type_word (BsWindow *window, const char *word)
{
  GtkWindow *dialog = inside_find_dialog (window);

  gtk_editable_set_text (inside_find (dialog, GTK_TYPE_ENTRY), word);
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
}

/* Made on another login. */
static const char *
write_sealed_test (void)
{
  g_autofree char *digest = bs_test_word_digest ("comet");
  g_autofree char *json = g_strdup_printf (
      ASSIGNMENT ("test','word_digest':'%s",
                  "{'title':'Sums','questions':['convert dec bin 52','convert dec bin "
                  "5']},{'level':" CORRIDOR (BOARD ",'aid':'full'," LOCK, "") "}"),
      digest);

  return saves_write_level ("any name", json);
}

static void
test_test_mode (BsWindow *window)
{
  bs_window_open_file (GTK_WINDOW (window), write_sealed_test ());
  g_assert_null (inside_find_text (window, "Sums"));
  inside_press (window, "Start the Test");
  screen_press ("1 Next Prior 0 1 1 Next Next");
  inside_await_text (window, "1 of 2 answered");
  inside_press (window, "Your teacher’s level");

  BsMatch *match = bs_window_get_route (window)->match;

  fixture_play (match, "move w 10");
  inside_activate (window, "win.back");
  inside_press (window, "Your teacher’s level");
  match = bs_window_get_route (window)->match;
  fixture_assert_actions (match, "move w 10");
  fixture_play (match, "move d 11");
  g_assert_null (inside_find_text (window, "Place values"));
  fixture_play (match, "answer 25");
  assert_screen (window, "assignment");
  inside_press (window, "Finish");
  inside_focus (inside_find_dialog (window));
  screen_press ("Return");
  WAIT_UNTIL (inside_find_dialog (window) == NULL);
  confirm (window, "Finish", "Finish");
  g_assert_nonnull (inside_find_text (window, "Test · Finished"));
  g_assert_null (inside_find_text (window, "Not won"));
  g_assert_null (inside_find_text (window, "right"));

  inside_activate (window, "win.go::saved");
  g_assert_null (inside_find_text (window, "Lost"));
  inside_press (window, "Test · Today");
  assert_screen (window, "assignment");

  inside_press (window, "See the Marks");
  type_word (window, "planet");
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "not the word"));
  type_word (window, "Comet");
  g_assert_nonnull (inside_find_text (window, "0 of 2 right"));
  g_assert_nonnull (inside_find_text (window, "Not won"));
  inside_press (window, "Sums");
  g_assert_nonnull (inside_find_text (window, "reverse"));
  g_assert_nonnull (inside_find_text (window, "Not answered"));
}

/* Every action that takes no argument, every screen, and the ways in from outside. */
static void
try_every_way_out (BsWindow *window)
{
  static const char *const harmless[] = {
    "back",       "close-anyway",   "fullscreen", "finish-test", "finish-test-now",
    "leave-test", "leave-test-now", NULL
  };
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (window));
  const BsPage *page = bs_window_get_page (window);

  for (char **name = names; *name != NULL; name++)
    if (g_action_group_get_action_parameter_type (G_ACTION_GROUP (window), *name) == NULL
        && !g_strv_contains (harmless, *name))
      g_assert_false (is_enabled (window, *name));
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    for (const BsScreen *screen = (*each)->screens; screen != NULL && screen->name != NULL;
         screen++)
      if (!screen->has_subject)
        bs_window_go (window, (BsRoute){ screen->name });
  inside_activate (window, "win.explain::convert dec bin 52");
  inside_activate (window, "app.new-window");
  open_text (window, "level", LEVEL);

  g_auto (Ending) launch = program_run ("H107-5K");

  g_assert_cmpint (launch.status, ==, 0);
  g_assert_true (bs_window_get_page (window) == page);
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, 1);
}

static void
test_test_shows_nothing_else (BsWindow *window)
{
  const char *path = write_sealed_test ();

  inside_activate (window, "app.new-window");
  inside_activate (window, "win.help");
  bs_window_open_file (GTK_WINDOW (window), path);
  inside_press (window, "Start the Test");
  try_every_way_out (window);
  inside_activate (window, "win.back");
  try_every_way_out (window);
  inside_press (window, "Your teacher’s level");
  fixture_play (bs_window_get_route (window)->match, "move w 10");
  try_every_way_out (window);

  bs_writer_flush ();
  g_autofree char *board = g_strdup (bs_autosave_get_path (bs_window_get_route (window)->autosave));

  inside_activate (window, "win.back");
  inside_activate (window, "win.back");
  inside_press (inside_find_dialog (window), "Leave");
  g_assert_true (is_enabled (window, "help"));
  bs_window_open_file (GTK_WINDOW (window), board);
  assert_screen (window, "assignment");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.delete", "^ay", board);
  g_assert_true (g_file_test (board, G_FILE_TEST_EXISTS));
  gtk_window_destroy (inside_find_dialog (window));

  inside_activate (window, "win.new-assignment(@as [])");
  bs_maker_add_file (GTK_WINDOW (window), path);
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "You have begun this test"));
  g_assert_null (inside_find_text (window, "Sums"));
}

static void
test_preview_needs_the_word (BsWindow *window)
{
  inside_activate (window, "win.new-assignment(@as [])");
  bs_maker_add_file (GTK_WINDOW (window), write_sealed_test ());
  type_word (window, "planet");
  g_assert_null (inside_find_text (window, "Sums"));
  type_word (window, "comet");
  g_assert_nonnull (inside_find_text (window, "Sums"));
}

static void
test_not_you (BsWindow *window)
{
  bs_hand_in_free (bs_identity_update (fixture_profile_folder (), "Ana", NULL, NULL));
  open_text (window, "a", ASSIGNMENT ("practice", "{'drill':1}"));
  inside_press (window, "Hand In");
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "This is the work of Ana."));
  g_assert_nonnull (inside_find_text (inside_find_dialog (window), "1 item is not done yet."));
  inside_press (inside_find_dialog (window), "Not You?");

  GtkWindow *chooser = inside_find_dialog (window);

  inside_press (chooser, "Add a Profile");
  gtk_editable_set_text (inside_find (inside_find_dialog (chooser), GTK_TYPE_ENTRY), "Bea");
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (chooser)), GTK_RESPONSE_ACCEPT);
  g_assert_null (inside_find_dialog (window));
  g_assert_nonnull (inside_find_text (window, "This is the work of Bea."));
  g_assert_nonnull (inside_find_text (window, "Week 1"));
}

static void
test_more_work_after_handing_in (BsWindow *window)
{
  open_text (window, "a",
             ASSIGNMENT ("practice", "{'questions':['convert dec bin 5']},{'drill':1}"));
  g_assert_nonnull (inside_find_text (window, "First attempt counts"));

  g_autoptr (GPtrArray) kept =
      bs_coursework_list (fixture_profile_folder (), BS_COURSEWORK_CURRENT);

  g_assert_true (bs_profile_hand_in (bs_window_get_profile (window), kept->pdata[0], "Ana",
                                     fixture_path ("work"), NULL));
  inside_press (window, "Drill 1");
  fixture_finish (bs_window_get_route (window)->match);
  inside_activate (window, "win.back");
  g_assert_nonnull (inside_find_text (window, "Hand in again, so that it counts."));
  g_assert_nonnull (inside_find_text (window, "Continue"));
}

static void
test_set_is_tried_again (BsWindow *window)
{
  open_text (window, "a", ASSIGNMENT ("practice", "{'questions':['convert dec bin 5']}"));
  g_assert_null (inside_find_text (window, "Not You?"));
  inside_press (window, "Start");
  inside_await_text (window, "Decimal to binary · 1 question");
  screen_type ("1");
  screen_press ("Return");
  inside_await_text (window, "Show the Answer");
  inside_press (window, "Show the Answer");
  inside_press (window, "See the Summary");
  inside_press (window, "Try Again");
  inside_await_text (window, "Question 1 of 1");
  inside_activate (window, "win.back");
  assert_screen (window, "assignment");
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
test_challenge_as_an_item (BsWindow *window)
{
  open_text (window, "a" BS_ASSIGNMENT_EXTENSION,
             ASSIGNMENT ("practice", "{'code':'X11SV4J9AK1T1XQAC0PGATZVA10EQMFWD'}"));
  inside_press (window, "Mi sala · Challenge: 3 moves to beat");
  fixture_finish (bs_window_get_route (window)->match);
  inside_activate (window, "win.go::home");
  g_assert_nonnull (inside_find_text (window, "Items done: 1 of 1"));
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
  assert_refused (window, "b", "{'format':'binary-snake-assignment','version':3}", "newer version");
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
  g_assert_true (g_file_test (folder, G_FILE_TEST_EXISTS));
  inside_press (inside_find_dialog (inside_find_dialog (window)), "Delete");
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
  guint count = 0;

  g_assert_cmpuint (skipped->len, ==, 0);
  for (guint i = 0; i < results->list->len; i++)
    count += ((BsResult *) results->list->pdata[i])->answers->len;
  return count;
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
  g_assert_nonnull (inside_find_text (window, "before Finish (1): b-pupil"));
  g_assert_nonnull (inside_find_text (window, "had begun the test (2): b-pupil; c-pupil"));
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
      /* Finish, and Hand In, each with its question. */
      for (guint i = 0; i < 2; i++)
        {
          const gulong list = screen_focus ("Week 1");

          screen_press ("Return");
          WAIT_UNTIL (screen_count_windows () == 2 && screen_get_focus () != list);
          screen_press (i == 0 ? "Tab Return" : "Return");
          WAIT_UNTIL (i == 1 || screen_count_windows () == 1);
        }
      save_as ("Hand In", home_path (name));
      /* GTK's file chooser leaks by itself, which would fail an ordinary end. */
      program_kill (pid);

      g_autoptr (BsHandIn) work = bs_hand_in_load (home_path (name), NULL);
      const BsResult *result =
          bs_assignment_find_result (work->assignments->pdata[0], 1, work->results->list);

      g_assert_cmpint (work->name[0], ==, 'a' + pupil);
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
  inside_add ("/lesson/test-shows-nothing-else", test_test_shows_nothing_else);
  inside_add ("/lesson/preview-needs-the-word", test_preview_needs_the_word);
  inside_add ("/lesson/set-is-tried-again", test_set_is_tried_again);
  inside_add ("/lesson/not-you", test_not_you);
  inside_add ("/lesson/more-work-after-handing-in", test_more_work_after_handing_in);
  inside_add ("/lesson/put-away", test_put_away);
  inside_add ("/lesson/challenge-as-an-item", test_challenge_as_an_item);
  inside_add ("/lesson/home-leads-with-homework", test_home_leads_with_homework);
  inside_add ("/lesson/bad-files", test_bad_files);
  inside_add ("/lesson/someone-elses", test_someone_elses);
  inside_add ("/lesson/delete-and-restore", test_delete_and_restore);
  desktop_add ("/lesson/profiles-off", test_profiles_off);
  desktop_add ("/lesson/whole", test_whole_lesson);
  return g_test_run ();
}
