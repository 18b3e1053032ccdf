/* Sitting a test, trying homework again, and handing either in. */
#include "classroom/model/bs-answer-sheet.h"
#include "classroom/model/bs-assignment-draft.h"
#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-coursework.h"
#include "classroom/model/bs-exchange.h"
#include "classroom/model/bs-profiles.h"
#include "classroom/model/bs-sitting.h"
#include "classroom/model/bs-test-word.h"
#include "games/corridor/model/bs-lock-retry.h"
#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-new-match.h"
#include "store/bs-milestones.h"
#include "support/model-fixture.h"

#define THREE "{'questions':['convert dec bin 52','convert dec bin 5','convert dec bin 6']}"

/* Kept in the first profile. @word may be NULL. */
static BsAssignment *
set_work (const char *mode, const char *items, const char *word)
{
  g_autofree char *json = g_strdup_printf (
      "{'format':'binary-snake-assignment','version':2,'mode':'%s','items':[%s]}", mode, items);
  g_autoptr (GBytes) bytes = fixture_bytes (json);
  BsAssignment *assignment = bs_assignment_decode (bytes, NULL);

  assignment->word_digest = word != NULL ? bs_test_word_digest (word) : NULL;
  g_assert_true (
      bs_coursework_keep (fixture_profile_folder (), assignment, BS_COURSEWORK_CURRENT, NULL));
  return assignment;
}

static const GPtrArray *
results_of (BsProfile *profile)
{
  return bs_progress_get_results (bs_profile_get_progress (profile));
}

static guint
count_shown_answers (BsProfile *profile)
{
  g_auto (BsProgressSummary) summary = bs_progress_summary_of (bs_profile_get_progress (profile));

  return summary.attempts->len;
}

static void
write_answer (BsProfile *profile, const BsAssignment *test, guint index, const char *text)
{
  g_autoptr (BsAnswerSheet) sheet = bs_answer_sheet_new (profile, test, 1);

  bs_answer_sheet_write (sheet, index, text);
}

/* As the next launch finds them, with "-" for none. */
static void
assert_answers (const BsAssignment *test, const char *expected)
{
  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autoptr (BsAnswerSheet) sheet = bs_answer_sheet_new (profile, test, 1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < bs_answer_sheet_get_length (sheet); i++)
    {
      const char *given = bs_answer_sheet_get_answer (sheet, i)->given;

      g_string_append_printf (text, "%s ", given != NULL ? given : "-");
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_skip_and_change (void)
{
  g_autoptr (BsAssignment) test = set_work ("test", THREE, NULL);
  g_autoptr (BsProfile) profile = fixture_profile ();

  bs_sitting_open (profile, test);
  write_answer (profile, test, 2, "1");
  assert_answers (test, "- - 1");
  write_answer (profile, test, 0, "1011");
  write_answer (profile, test, 0, "11");
  assert_answers (test, "11 - 1");
  write_answer (profile, test, 2, NULL);
  assert_answers (test, "11 - -");
  write_answer (profile, test, 2, "110");
  g_assert_cmpuint (count_shown_answers (profile), ==, 0);
  bs_sitting_finish (profile, test);
  write_answer (profile, test, 1, "101");
  assert_answers (test, "11 - 110");
  g_assert_cmpint (bs_sitting_get_stage (test, results_of (profile)), ==, BS_SITTING_RELEASED);
  g_assert_cmpuint (bs_assignment_find_result (test, 1, results_of (profile))->score, ==, 1);
  g_assert_cmpuint (count_shown_answers (profile), ==, 2);
}

/* The pupil goes on, can hand in elsewhere, and loses nothing once there is room. */
static void
test_full_disk (void)
{
  g_autoptr (BsAssignment) test = set_work ("test", THREE, NULL);
  g_autoptr (BsProfile) profile = fixture_profile ();

  bs_sitting_open (profile, test);
  write_answer (profile, test, 0, "110100");
  fixture_fill_disk ();
  write_answer (profile, test, 1, "101");
  write_answer (profile, test, 0, "1");

  g_autoptr (BsHandIn) work = bs_profile_collect (profile);

  fixture_empty_disk ();
  g_assert_error (bs_progress_get_error (bs_profile_get_progress (profile)), BS_ERROR,
                  BS_ERROR_FILE_NO_SPACE);
  g_assert_cmpuint (bs_assignment_find_result (test, 1, work->results->list)->answers->len, ==, 2);
  assert_answers (test, "110100 - -");
  bs_sitting_finish (profile, test);
  assert_answers (test, "1 101 -");
}

static void
test_verdicts_wait_for_the_word (void)
{
  g_autoptr (BsAssignment) test = set_work ("test", THREE ",{'level':" LEVEL "}", "Río 42");
  g_autoptr (BsProfile) first = fixture_profile ();

  bs_sitting_open (first, test);
  write_answer (first, test, 1, "101");

  g_autoptr (BsAutosave) board = bs_coursework_open_match (first, test, 2, NULL);

  fixture_play (bs_autosave_get_match (board), WINNING_ACTIONS);
  g_assert_false (bs_sitting_release (first, test, "Río 42"));
  bs_sitting_finish (first, test);
  g_assert_true (bs_profile_hand_in (first, test, "Ana", fixture_path ("out"), NULL));

  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autofree char *file = fixture_read (fixture_path ("out"));

  g_assert_nonnull (strstr (file, "unmarked convert dec bin 5 | 101"));
  g_assert_null (strstr (file, "Río"));
  g_assert_cmpuint (count_shown_answers (profile), ==, 0);
  g_assert_false (bs_sitting_release (profile, test, "rio 43"));
  g_assert_false (bs_sitting_release (profile, test, ""));
  g_assert_true (bs_sitting_release (profile, test, " RIO-42"));
  g_assert_cmpuint (count_shown_answers (profile), ==, 2);
}

static void
test_nothing_counts_after_finish (void)
{
  g_autoptr (BsAssignment) test =
      set_work ("test", "{'level':" LEVEL "},{'code':'Z16G-0000-044T'}", NULL);
  g_autoptr (BsProfile) profile = fixture_profile ();

  bs_sitting_open (profile, test);

  g_autoptr (BsAutosave) board = bs_coursework_open_match (profile, test, 1, NULL);
  g_autoptr (BsAutosave) puzzle = bs_coursework_open_match (profile, test, 2, NULL);

  /* A pass never solves a puzzle, and in a test it cannot be undone. */
  fixture_play (bs_autosave_get_match (puzzle), "shoot w");
  g_assert_cmpuint (bs_assignment_find_result (test, 2, results_of (profile))->losses, ==, 1);
  fixture_play (bs_autosave_get_match (board), "move w 10");
  g_assert_true (bs_coursework_needs_match (profile, bs_autosave_get_match (board)));
  bs_sitting_finish (profile, test);
  g_assert_false (bs_coursework_needs_match (profile, bs_autosave_get_match (board)));
  fixture_play (bs_autosave_get_match (board), "move d 11, answer 19");
  g_assert_cmpuint (bs_assignment_find_result (test, 1, results_of (profile))->score, ==, 0);
}

static void
test_second_sitting (void)
{
  g_autoptr (BsAssignment) test = set_work ("test", THREE, NULL);
  g_autofree char *folder = bs_profiles_add (fixture_profile_folder (), "again", NULL);
  g_autoptr (BsProfile) first = fixture_profile ();
  g_autoptr (BsProfile) second = bs_profile_new (folder);

  g_assert_true (bs_coursework_keep (folder, test, BS_COURSEWORK_CURRENT, NULL));
  bs_sitting_open (first, test);
  bs_writer_flush ();
  g_free (bs_profiles_delete (fixture_profile_folder (), fixture_profile_folder (), NULL));
  bs_sitting_open (second, test);
  g_assert_cmpuint (
      bs_milestones_count (results_of (first), test->key, BS_MILESTONE_SECOND_SITTING), ==, 0);
  g_assert_cmpuint (
      bs_milestones_count (results_of (second), test->key, BS_MILESTONE_SECOND_SITTING), ==, 1);
}

static void
test_reset_keeps_assignments (void)
{
  g_autoptr (BsAssignment) test = set_work ("test", THREE, NULL);
  g_autoptr (BsProfile) first = fixture_profile ();

  bs_progress_record (bs_profile_get_progress (first), fixture_result (1, 10));
  bs_sitting_open (first, test);
  write_answer (first, test, 1, "101");
  bs_sitting_finish (first, test);
  g_assert_true (bs_progress_reset (bs_profile_get_progress (first), NULL));

  g_autoptr (BsProfile) profile = fixture_profile ();

  g_assert_cmpint (bs_sitting_get_stage (test, results_of (profile)), ==, BS_SITTING_RELEASED);
  g_assert_cmpuint (count_shown_answers (profile), ==, 1);
  assert_answers (test, "- 101 -");
}

/* Answers all of item @number rightly, and adds its questions to @asked, which must not hold them.
 */
static void
do_homework (const BsAssignment *homework, guint number, GArray *asked)
{
  for (guint i = 0; i < BS_SET_QUESTIONS; i++)
    {
      g_autoptr (BsProfile) profile = fixture_profile ();
      g_autoptr (BsPractice) set = bs_coursework_open_set (profile, homework, number);
      const BsQuestion question = bs_practice_get_question (set, i);

      g_assert_cmpuint (bs_practice_get_index (set), ==, i);
      g_assert_cmpuint (bs_questions_count (asked, question), ==, 0);
      g_array_append_val (asked, question);
      bs_practice_answer (set, bs_question_solve (question).text);
    }
}

static void
test_homework_draws_again (void)
{
  g_autoptr (BsAssignment) homework =
      set_work ("practice", "{'skills':['conversion/dec-bin']},{'code':'P19M-0000-07R1'}", NULL);

  for (guint number = 1; number <= 2; number++)
    {
      g_autoptr (GArray) asked = g_array_new (FALSE, FALSE, sizeof (BsQuestion));

      for (guint attempt = 0; attempt < 3; attempt++)
        do_homework (homework, number, asked);
    }
}

static void
test_handing_in (void)
{
  g_autoptr (BsAssignment) homework = set_work ("practice", THREE, NULL);
  g_autoptr (BsAssignment) other = set_work ("test", THREE, NULL);
  g_autoptr (BsProfile) first = fixture_profile ();
  g_autoptr (BsPractice) set = bs_coursework_open_set (first, homework, 1);

  bs_progress_record (bs_profile_get_progress (first), fixture_result (1, 10));
  write_answer (first, other, 0, "1");
  bs_practice_answer (set, "1011");
  g_assert_null (bs_assignment_get_handed_in_name (homework, results_of (first)));
  g_assert_true (
      bs_profile_hand_in (first, homework, "Ana", fixture_path ("week.bsresults"), NULL));

  g_autoptr (BsHandIn) work = bs_hand_in_load (fixture_path ("week.bsresults"), NULL);
  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autoptr (BsPractice) again = bs_coursework_open_set (profile, homework, 1);

  g_assert_cmpuint (work->assignments->len, ==, 1);
  g_assert_cmpuint (work->results->list->len, ==, 1);
  g_assert_cmpstr (bs_assignment_get_handed_in_name (homework, results_of (profile)), ==,
                   "week.bsresults");
  g_assert_null (bs_assignment_get_handed_in_name (other, results_of (profile)));
  bs_practice_answer (again, "101");
  g_assert_null (bs_assignment_get_handed_in_name (homework, results_of (profile)));
}

static void
test_made_test (void)
{
  g_autoptr (BsAssignment) drawn = set_work ("practice", "{'skills':['logic']}", NULL);
  g_autoptr (BsAssignmentDraft) draft = bs_assignment_draft_new (fixture_profile_folder ());

  g_assert_true (bs_assignment_draft_take_in (draft, drawn));
  bs_assignment_draft_set_test (draft, TRUE);
  g_assert_false (bs_assignment_draft_set_word (draft, " - "));
  g_assert_true (bs_assignment_draft_set_word (draft, "comet"));
  bs_writer_flush ();

  g_autoptr (BsAssignmentDraft) later = bs_assignment_draft_new (fixture_profile_folder ());

  g_assert_cmpstr (bs_assignment_draft_get_word (later), ==, "comet");
  g_assert_true (bs_assignment_get_item (bs_assignment_draft_get (later), 1)->drawn.per_pupil);
  g_assert_null (bs_test_word_recall ("../unsaved.bsassignment"));
}

/* Plays item 1 up to its lock. @autosave owns the match. */
static BsMatch *
reach_lock (BsProfile *profile, const BsAssignment *homework, BsAutosave **autosave)
{
  g_clear_object (autosave);
  *autosave = bs_coursework_open_match (profile, homework, 1, NULL);

  BsMatch *match = bs_autosave_get_match (*autosave);

  while (bs_position_get_state (bs_match_get_position (match)) == BS_STATE_PLAYING)
    fixture_play_best (match);
  return match;
}

static void
test_fixed_lock_counts_once (void)
{
  /* An item, and its stars when it is replayed after a wrong answer. */
  static const struct
  {
    const char *item;
    guint stars;
  } cases[] = {
    { "{'level':" LEVEL "}", 2 },
    { "{'heist':2}", 2 },
    { "{'level':" WITH_SETUP ("'locks':[{'max':20}]") "}", 3 },
  };
  g_autoptr (BsProfile) profile = fixture_profile ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BsAssignment) homework = set_work ("practice", cases[i].item, NULL);
      g_autoptr (BsAutosave) autosave = NULL;

      fixture_play (reach_lock (profile, homework, &autosave), "answer 1111111");
      fixture_finish (reach_lock (profile, homework, &autosave));

      g_autoptr (BsMatch) again = bs_match_new_again (bs_autosave_get_match (autosave));
      G_GNUC_UNUSED g_autoptr (BsAutosave) saved = bs_profile_add_match (profile, again);

      fixture_finish (again);
      g_assert_cmpuint (bs_assignment_find_result (homework, 1, results_of (profile))->score, ==,
                        cases[i].stars);
    }
}

/* The editor saves a drawn lock with its last value, and a code fixes its first. */
static void
test_drawn_lock_is_drawn_again (void)
{
  static const char *const items[] = {
    "{'level':" WITH_SETUP ("'locks':[{'value':7,'max':20}]") "}",
    "{'code':'C100-0000-07B4'}",
  };
  g_autoptr (BsProfile) profile = fixture_profile ();

  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    {
      g_autoptr (BsAssignment) homework = set_work ("practice", items[i], NULL);
      g_autoptr (BsAutosave) autosave = NULL;
      BsMatch *match = reach_lock (profile, homework, &autosave);
      const BsQuestion revealed =
          bs_corridor_current_question (BS_CORRIDOR (bs_match_get_position (match)));

      fixture_play (match, "answer 1111111");
      match = reach_lock (profile, homework, &autosave);
      g_assert_false (bs_question_equal (
          bs_corridor_current_question (BS_CORRIDOR (bs_match_get_position (match))), revealed));
      fixture_finish (match);
      g_assert_cmpuint (bs_assignment_find_result (homework, 1, results_of (profile))->score, ==,
                        3);
    }
}

static void
test_retry_keeps_own_question (void)
{
  g_autoptr (BsAssignment) homework = set_work ("practice", "{'level':" LEVEL "}", NULL);
  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autoptr (BsAutosave) autosave = NULL;

  fixture_play (reach_lock (profile, homework, &autosave), "answer 18");

  g_autoptr (BsMatch) retry = bs_match_new_at_lock (bs_autosave_get_match (autosave));

  fixture_play (retry, "answer 19");
  g_assert_cmpuint (bs_match_get_stars (retry), ==, 2);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/sitting/skip-and-change", test_skip_and_change);
  fixture_add ("/sitting/full-disk", test_full_disk);
  fixture_add ("/sitting/verdicts-wait-for-the-word", test_verdicts_wait_for_the_word);
  fixture_add ("/sitting/nothing-counts-after-finish", test_nothing_counts_after_finish);
  fixture_add ("/sitting/second-sitting", test_second_sitting);
  fixture_add ("/sitting/reset-keeps-assignments", test_reset_keeps_assignments);
  fixture_add ("/sitting/homework-draws-again", test_homework_draws_again);
  fixture_add ("/sitting/handing-in", test_handing_in);
  fixture_add ("/sitting/made-test", test_made_test);
  fixture_add ("/sitting/fixed-lock-counts-once", test_fixed_lock_counts_once);
  fixture_add ("/sitting/drawn-lock-is-drawn-again", test_drawn_lock_is_drawn_again);
  fixture_add ("/sitting/retry-keeps-own-question", test_retry_keeps_own_question);
  return g_test_run ();
}
