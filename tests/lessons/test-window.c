/* Lessons and toys in the real window, with real keys and clicks. */
#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-coursework.h"
#include "lessons/model/bs-lesson.h"
#include "support/inside.h"
#include "support/model-fixture.h"
#include "support/program.h"
#include "support/saves.h"
#include "support/screen.h"
#include "toys/ui/bs-toy-bits.h"
#include "ui/shell/bs-file-actions.h"

static gpointer
get_subject (BsWindow *window)
{
  return bs_window_get_route (window)->subject;
}

static void
test_first_goals (BsWindow *window)
{
  inside_activate (window, "win.go::practice");
  screen_press ("Return");
  inside_await_text (window, "has 4 dots");
  screen_press ("Right space");
  inside_await_text (window, "So 0100 means 4");
  screen_read_verdict ();
  screen_press ("Return");
  inside_await_text (window, "exactly 13 dots");
  inside_press (window, "Show Me");
  inside_await_text (window, "so 1101 means 13");

  /* The home page leads back to the goal that was left. */
  inside_activate (window, "win.go::home");
  inside_await_text (window, "Binary to decimal · Play with it");
  screen_press ("Return");
  inside_await_text (window, "Goal 2 of 5");
}

static void
answer_with_slip (BsWindow *window, const char *id)
{
  BsLesson *lesson = get_subject (window);
  BsAnswer wrong;

  g_assert_true (bs_slip_make (bs_slip_from_id (bs_lesson_get_skill (lesson), id),
                               bs_lesson_get_question (lesson), 0, &wrong));
  screen_type (wrong.text);
  screen_press ("Return");
  WAIT_UNTIL (bs_lesson_get_phase (lesson) == BS_PHASE_MISSED);
  screen_read_verdict ();
}

static void
test_next_lesson_keeps_to_the_topic (BsWindow *window)
{
  inside_activate (window, "win.lesson::units/bytes");
  inside_press (window, "On your own");
  for (guint level = 1; level <= BS_N_LEVELS; level++)
    {
      inside_await_text (window, "Give only the answer");
      screen_type (bs_question_solve (bs_lesson_get_question (get_subject (window))).text);
      screen_press ("Return");
      inside_await_text (window, "Correct");
      inside_press (window, "Next");
    }
  inside_press (window, "Next Lesson");
  g_assert_cmpstr (bs_skill_get_info (bs_lesson_get_skill (get_subject (window)))->id, ==,
                   "by-1000");
}

static void
test_way_back_from_a_slip (BsWindow *window)
{
  inside_activate (window, "win.lesson::arithmetic/add");
  inside_press (window, "On your own");
  inside_await_text (window, "Level 1 of 3");
  answer_with_slip (window, "carries-dropped");
  inside_press (window, "Show the Answer");
  inside_press (window, "Next");
  inside_await_text (window, "Level 1 of 3");
  answer_with_slip (window, "carries-dropped");
  inside_await_text (window, "has come up before");

  screen_press ("Return");
  for (guint i = 0; i < 2; i++)
    {
      inside_await_text (window, i == 0 ? "put a 1 under the 1" : "watch the carries");
      screen_press ("End 1");
      inside_await_text (window, "What you found");
      screen_read_verdict ();
      screen_press ("Return");
    }
  WAIT_UNTIL (BS_IS_LESSON (get_subject (window)));
  screen_press ("Return");
  WAIT_UNTIL (bs_lesson_get_phase (get_subject (window)) == BS_PHASE_REWORKING);
}

/* A toy is scaled to fit, and a click must still land on the switch under the pointer. */
static void
test_toy_by_mouse (BsWindow *window)
{
  inside_activate (window, "win.toy::operation");
  inside_await_frame (window);

  g_autoptr (GPtrArray) rows = inside_list (window, BS_TYPE_TOY_BITS);
  inside_point (rows->pdata[2], 1.5 / 8, 0.5);
  screen_click (1);
  WAIT_UNTIL (bs_toy_meets (get_subject (window), "b=01001011 result-value=121"));
}

#define ASSIGNMENT(mode, skill)                                                                    \
  "{'format':'binary-snake-assignment','version':2,'mode':'" mode "','items':[{'lesson':'" skill   \
  "'}]}"

static void
assert_refused (const char *json, BsErrorCode code)
{
  g_autoptr (GBytes) bytes = fixture_bytes (json);
  g_autoptr (GError) error = NULL;

  g_assert_null (bs_assignment_decode (bytes, &error));
  g_assert_error (error, BS_ERROR, (int) code);
}

static void
test_as_an_item (BsWindow *window)
{
  const char *path =
      saves_write_level ("a" BS_ASSIGNMENT_EXTENSION, ASSIGNMENT ("practice", " Logic/NOT"));
  g_autoptr (BsAssignment) assignment = bs_assignment_load (path, NULL);

  assert_refused (ASSIGNMENT ("test", "logic/not"), BS_ERROR_LESSON_IN_TEST);
  assert_refused (ASSIGNMENT ("practice", "logic"), BS_ERROR_ITEM_LESSON);
  g_assert_cmpuint (bs_item_get_points (bs_assignment_get_item (assignment, 1)), ==, 3);

  bs_window_open_file (GTK_WINDOW (window), path);
  inside_await_text (window, "Lesson: ");
  inside_press (window, "Lesson: ");
  inside_press (window, "On your own");
  for (guint level = 1; level <= BS_N_LEVELS; level++)
    {
      g_assert_false (bs_assignment_is_item_done (assignment, 1, bs_window_get_results (window)));
      screen_type (bs_question_solve (bs_lesson_get_question (get_subject (window))).text);
      screen_press ("Return");
      inside_await_text (window, "Correct");
      inside_press (window, "Next");

      const BsResult *result =
          bs_assignment_find_result (assignment, 1, bs_window_get_results (window));
      g_assert_cmpuint (bs_result_get_credit (result).got, ==, level);
    }
  g_assert_true (bs_assignment_is_item_done (assignment, 1, bs_window_get_results (window)));
  inside_press (window, "Assignment");
  WAIT_UNTIL (!BS_IS_LESSON (get_subject (window)));
  inside_await_text (window, "Level 3 of 3 without help");

  inside_activate (window, "win.new-assignment(@as [])");
  inside_activate (bs_window_get_page (window), "maker.add-lessons");
  gtk_check_button_set_active (inside_find (inside_find_dialog (window), GTK_TYPE_CHECK_BUTTON),
                               TRUE);
  gtk_dialog_response (GTK_DIALOG (inside_find_dialog (window)), GTK_RESPONSE_ACCEPT);
  inside_await_text (window, "1. Lesson: Binary to decimal");
  g_assert_false (gtk_widget_is_sensitive (inside_find (window, GTK_TYPE_SWITCH)));
}

static guint
read_stored_field (guint field)
{
  g_autoptr (BsResults) results = bs_results_new ();

  g_array_unref (bs_progress_files_read (fixture_profile_folder (), results));
  g_assert_cmpuint (results->list->len, <=, 1);
  return results->list->len > 0 ? ((const BsResult *) results->list->pdata[0])->fields[field] : 0;
}

static void
test_resumes_after_a_kill (void)
{
  g_autofree char *code = bs_code_write (bs_lesson_code (0));
  GPid pid = program_start (code);

  screen_focus ("Binary to decimal");
  screen_press ("Alt_L+k");
  WAIT_UNTIL (read_stored_field (BS_LESSON_STAGE) == BS_STAGE_WATCH);
  for (guint blank = 1; blank <= 2; blank++)
    {
      screen_press ("Right");
      WAIT_UNTIL (read_stored_field (BS_LESSON_BLANK) == blank);
      program_kill (pid);
      if (blank == 1)
        {
          pid = program_start (code);
          screen_focus ("Binary to decimal");
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/lessons/first-goals", test_first_goals);
  inside_add ("/lessons/next-lesson-keeps-to-the-topic", test_next_lesson_keeps_to_the_topic);
  inside_add ("/lessons/way-back-from-a-slip", test_way_back_from_a_slip);
  inside_add ("/lessons/toy-by-mouse", test_toy_by_mouse);
  inside_add ("/lessons/as-an-item", test_as_an_item);
  desktop_add ("/lessons/resumes-after-a-kill", test_resumes_after_a_kill);
  return g_test_run ();
}
