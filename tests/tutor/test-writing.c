/* Writing into a working in the real window. */
#include "practice/model/bs-practice.h"
#include "practice/model/bs-set-activity.h"
#include "practice/ui/bs-next-steps.h"
#include "practice/ui/bs-practice-feature.h"
#include "support/inside.h"
#include "support/screen.h"
#include "tutor/ui/bs-tutor-view.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

static BsTutor *
find_tutor (BsWindow *window)
{
  return bs_tutor_view_get_tutor (inside_find (window, BS_TYPE_TUTOR_VIEW));
}

static void
assert_state (BsWindow *window, guint position, guint hints, guint slips)
{
  WAIT_UNTIL (bs_tutor_get_position (find_tutor (window)) == position);
  g_assert_cmpuint (bs_tutor_get_state (find_tutor (window)).hints, ==, hints);
  g_assert_cmpuint (bs_tutor_get_state (find_tutor (window)).slips, ==, slips);
}

static void
click (BsWindow *window, const char *label)
{
  g_autoptr (GPtrArray) buttons =
      inside_list (inside_find (window, BS_TYPE_TUTOR_VIEW), GTK_TYPE_BUTTON);

  inside_await_frame (window);
  for (guint i = 0; i < buttons->len; i++)
    if (g_strcmp0 (gtk_button_get_label (buttons->pdata[i]), label) == 0)
      {
        inside_point (buttons->pdata[i], 0.5, 0.5);
        screen_click (1);
        return;
      }
  g_error ("There is no key “%s”", label);
}

static void
write_by_keyboard (BsWindow *window)
{
  inside_activate (window, "win.work('add 0111 0011')");
  screen_press ("2");
  inside_await_text (window, "Yes, it makes 2");
  screen_press ("0 Return 1 0");
  inside_await_text (window, "There are three ones here");
  assert_state (window, 2, 0, 1);
  screen_press ("Shift_L+Tab");
  WAIT_UNTIL (BS_IS_READABLE (gtk_root_get_focus (GTK_ROOT (window))));
  screen_press ("Alt_L+h");
  inside_await_text (window, "Hint 1 of 3");
  /* After the last carry, the tutor copies the answer out. */
  screen_press ("1 1 0 1 1 0 Return");
  assert_state (window, 9, 1, 1);
  inside_await_text (window, "0111 + 0011 = 1010");
  screen_read_verdict ();
  screen_press ("Return");
  WAIT_UNTIL (inside_find (window, BS_TYPE_TUTOR_VIEW) == NULL);
}

static void
write_by_mouse (BsWindow *window)
{
  inside_activate (window, "win.work('convert dec bin 21')");
  click (window, "Division");
  inside_await_text (window, "How many whole times does 2 go into 21?");
  click (window, "1");
  click (window, "0");
  click (window, "_Check");
  assert_state (window, 1, 0, 0);
  click (window, "1");
  assert_state (window, 2, 0, 0);
  /* Typing replaces all of a wrong entry. */
  screen_press ("1 5 Return 5 Return");
  assert_state (window, 3, 0, 1);

  /* The choice holds in another topic, too. */
  inside_activate (window, "win.work('to-signed ones 8 -3')");
  g_assert_cmpstr (bs_tutor_get_method (find_tutor (window)), ==, "division");
}

static void
watch_example (BsWindow *window)
{
  BsQuestion question;

  g_assert_true (bs_question_parse ("add 01 01", &question, NULL));

  GtkWidget *view = bs_tutor_view_new (bs_tutor_view_make_tutor (question, inside_get_settings ()),
                                       BS_TUTOR_WATCH, inside_get_settings ());
  GtkWidget *page = GTK_WIDGET (bs_window_get_page (window));

  bs_box_clear (page);
  gtk_widget_grab_focus (bs_add (page, view));
  screen_press ("Right space Return Left");
  inside_await_text (window, "Carry 1.");
  screen_press ("Return Return Return Right");
  inside_await_text (window, "The answer is 10.");
  assert_state (window, 5, 0, 0);
}

static void
work_after_wrong_answer (BsWindow *window)
{
  bs_window_start_code (window,
                        bs_set_code ((BsSetOptions){ { BS_BASE_BIN, BS_BASE_DEC }, .bits = 4 }));

  BsPractice *practice = BS_PRACTICE (bs_window_get_route (window)->subject);
  screen_press ("9 9 Return");
  inside_await_text (window, "Shall we work it out together");
  g_assert_null (inside_find_text (window, "The answer is"));
  WAIT_UNTIL (!bs_page_guards_verdict (bs_window_get_page (window)));
  screen_press ("Return");
  WAIT_UNTIL (inside_find (window, BS_TYPE_TUTOR_VIEW) != NULL);

  const GPtrArray *blanks = bs_tutor_get_blanks (find_tutor (window))->list;
  for (guint i = 0; i < blanks->len; i++)
    {
      screen_type (((BsBlank *) blanks->pdata[i])->entry.right.text);
      screen_press ("Return");
    }
  assert_state (window, blanks->len, 0, 0);
  screen_read_verdict ();
  screen_press ("Return");
  WAIT_UNTIL (bs_practice_get_index (practice) == 1);
  g_assert_cmpuint (bs_practice_get_score (practice), ==, 0);

  /* A set that goes badly ends with a way to the lesson. */
  for (; bs_practice_get_stage (practice) != BS_PRACTICE_FINISHED; bs_practice_go_on (practice))
    bs_practice_answer (practice, "99");
  bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE, .subject = G_OBJECT (practice) });
  inside_press (window, "Take the Lesson");
  inside_await_text (window, "has 4 dots");
}

static void
master_and_review (BsWindow *window)
{
  BsSetOptions options = { .bits = 8, .level = 2 };

  bs_skills_add_id (&options.skills, "logic/not");

  g_autoptr (BsPractice) practice = bs_practice_new (bs_window_get_progress (window), &options);
  for (guint i = 0; i < BS_SET_QUESTIONS; i++)
    {
      bs_practice_answer (practice,
                          bs_question_solve (bs_practice_get_question (practice, i)).text);
      bs_practice_go_on (practice);
    }
  bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE, .subject = G_OBJECT (practice) });
  inside_await_text (window, "You have mastered it");

  /* The review is offered even though another skill needs more work. */
  g_autoptr (BsOverview) overview = bs_overview_new (bs_window_get_results (window));
  const guint in_two_days = (g_get_real_time () + 2 * G_TIME_SPAN_DAY) / G_USEC_PER_SEC;
  BsPage *page = bs_window_get_page (window);

  bs_box_clear (GTK_WIDGET (page));
  bs_next_steps_add (page, GTK_WIDGET (page), overview,
                     (BsSyllabus){ bs_skills_all (), in_two_days });
  inside_press (window, "Review");
  inside_await_text (window, "Question 1 of 10");
  g_assert_true (bs_skills_equal (
      bs_practice_get_options (BS_PRACTICE (bs_window_get_route (window)->subject))->skills,
      options.skills));
}

static void
look_at_progress (BsWindow *window)
{
  inside_activate (window, "win.go::progress");
  inside_await_text (window, "0 of 10");
  g_assert_nonnull (inside_find_text (window, "The Tower"));
  g_assert_nonnull (inside_find_text (window, "Getaway"));
  g_assert_null (inside_find_text (window, "Floating point"));
}

/* On one desktop, since starting it is most of the cost. */
static void
test_writing (BsWindow *window)
{
  write_by_keyboard (window);
  write_by_mouse (window);
  watch_example (window);
  work_after_wrong_answer (window);
  look_at_progress (window);
  master_and_review (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  inside_add ("/writing/keyboard-mouse-and-practice", test_writing);
  return g_test_run ();
}
