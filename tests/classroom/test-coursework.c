/* Assignments: reading them, drawing their questions, and playing their items. */
#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-coursework.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "support/model-fixture.h"
#include "text/bs-error-text.h"

#define ASSIGNMENT(top, items)                                                                     \
  "{'format':'binary-snake-assignment','version':1," top "'items':[" items "]}"
#define TYPED "{'questions':['convert dec bin 52']}"

static BsAssignment *
assignment_of (const char *json)
{
  g_autoptr (GBytes) bytes = fixture_bytes (json);
  g_autoptr (GError) error = NULL;
  BsAssignment *assignment = bs_assignment_decode (bytes, &error);

  g_assert_no_error (error);
  return assignment;
}

static const GPtrArray *
results_of (BsProfile *profile)
{
  return bs_progress_get_results (bs_profile_get_progress (profile));
}

static void
test_difficulty (void)
{
  g_autoptr (BsAssignment) plain = assignment_of (ASSIGNMENT ("", "{'skills':['signed']}"));
  g_autoptr (BsAssignment) hard =
      assignment_of (ASSIGNMENT ("", "{'skills':['signed'],'difficulty':3}"));
  g_autoptr (GBytes) saved = bs_assignment_encode (hard);
  g_autoptr (BsAssignment) again = bs_assignment_decode (saved, NULL);
  g_autoptr (GArray) first = bs_item_get_questions (bs_assignment_get_item (again, 1), "ana");
  g_autoptr (GArray) others =
      bs_item_get_other_questions (bs_assignment_get_item (again, 1), "ana", first);

  g_assert_cmpstr (again->key, ==, hard->key);
  g_assert_cmpstr (plain->key, !=, hard->key);
  for (guint i = 0; i < first->len; i++)
    {
      g_assert_cmpuint (bs_question_get_level (g_array_index (first, BsQuestion, i)), ==, 3);
      g_assert_cmpuint (bs_question_get_level (g_array_index (others, BsQuestion, i)), ==, 3);
    }
}

static void
test_topic_keeps_its_skills (void)
{
  g_autoptr (BsAssignment) old = assignment_of (ASSIGNMENT ("", "{'skills':['shifts']}"));
  g_autoptr (BsAssignment) spelt = assignment_of (
      ASSIGNMENT ("", "{'skills':['shifts/left','shifts/right','shifts/arithmetic']}"));
  g_autoptr (BsAssignment) newer = assignment_of (
      "{'format':'binary-snake-assignment','version':2,'items':[{'skills':['shifts']}]}");

  g_assert_cmpstr (old->key, ==, spelt->key);
  g_assert_cmpuint (bs_assignment_get_item (newer, 1)->drawn.skills->len, >, 3);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *json;
    const char *message;
  } cases[] = {
    { LEVEL, "It is not an assignment*" },
    { "{'format':'binary-snake-assignment','version':3}", "*newer version*" },
    { ASSIGNMENT ("", ""), "“items” must have from 1 to 50 items, and has 0." },
    { ASSIGNMENT ("'mode':'exam',", TYPED), "“mode” must be one of these: practice, test." },
    { ASSIGNMENT ("", TYPED ",{'title':'x'}"), "Item 2: It must have exactly one of*" },
    { ASSIGNMENT ("", "{'drill':1,'code':'M119-7A'}"), "Item 1: It must have exactly one of*" },
    { ASSIGNMENT ("'mdoe':'test',", TYPED), "“mdoe” is not a member. Did you mean “mode”?" },
    { ASSIGNMENT ("'modo':'test',", TYPED), "“modo” is not a member. Did you mean “mode”?" },
    { ASSIGNMENT ("'mode':'test','Mode':'practice',", TYPED), "“mode” is given twice." },
    { ASSIGNMENT ("'count':5,", TYPED), "“count” has no effect where it stands*" },
    { ASSIGNMENT ("", "{'drill':1,'mode':'test'}"), "Item 1: “mode” has no effect*" },
    { ASSIGNMENT ("", "{'drill':1,'bits':4}"), "Item 1: “bits” has no effect*" },
    { ASSIGNMENT ("", TYPED ",{'skills':['logic'],'cuont':3}"), "Item 2: “cuont” *“count”?" },
    { ASSIGNMENT ("", "{'skill':['logic']}"), "Item 1: “skill” *“skills”?" },
    { ASSIGNMENT ("", "{'level':" WITH_SETUP ("'moveLimit':3") "}"),
      "Item 1: “moveLimit” *“move_limit”?" },
    { ASSIGNMENT ("", "{'skills':['logic'],'difficulty':4}"), "Item 1: “difficulty” *3*" },
    { ASSIGNMENT ("", "{'drill':1,'difficulty':2}"), "Item 1: “difficulty” has no effect*" },
    { ASSIGNMENT ("", "{'drill':25}"), "Item 1: “drill” *24*" },
    { ASSIGNMENT ("", "{'code':'M119-7B'}"), "Item 1: The code is mistyped*" },
    { ASSIGNMENT ("", "{'skills':['conversion/bin']}"),
      "Item 1: “conversion/bin” is not a topic*" },
    { ASSIGNMENT ("", "{'skills':['conversion'],'count':51}"), "Item 1: “count” *50*" },
    { ASSIGNMENT ("", "{'questions':['convert dec bin 5','convert bin dec 12']}"),
      "Item 1: Question 2: *2*" },
    { ASSIGNMENT ("", "{'level':" CORRIDOR (BOARD ",'move_limit':1," LOCK, "") "}"),
      "Item 1: The level cannot be won*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = fixture_bytes (cases[i].json);
      g_autoptr (GError) error = NULL;

      g_assert_null (bs_assignment_decode (bytes, &error));

      g_autofree char *text = bs_error_text (error);

      if (!g_pattern_match_simple (cases[i].message, text))
        g_assert_cmpstr (text, ==, cases[i].message);
    }
}

static void
test_key (void)
{
  g_autoptr (BsAssignment) plain = assignment_of (ASSIGNMENT ("'id':'a',", "{'drill':19}," TYPED));
  g_autoptr (BsAssignment) retitled =
      assignment_of (ASSIGNMENT ("'id':'a','title':'T',", "{'code':'m119 7a','title':'U'}," TYPED));
  g_autoptr (BsAssignment) reordered =
      assignment_of (ASSIGNMENT ("'id':'a',", TYPED ",{'drill':19}"));
  g_autoptr (BsAssignment) again = assignment_of (ASSIGNMENT ("'id':'b',", "{'drill':19}," TYPED));

  g_autoptr (BsAssignment) level = assignment_of (ASSIGNMENT ("", "{'level':" LEVEL "}"));
  g_autoptr (BsAssignment) resaved = assignment_of (
      ASSIGNMENT ("", "{'level':" CORRIDOR ("'locks':[{'value':19.0}]," BOARD, "") "}"));
  g_autoptr (BsAssignment) other_lock = assignment_of (
      ASSIGNMENT ("", "{'level':" CORRIDOR (BOARD ",'locks':[{'value':18}]", "") "}"));

  g_assert_cmpstr (level->key, ==, resaved->key);
  g_assert_cmpstr (level->key, !=, other_lock->key);
  g_assert_cmpstr (plain->key, ==, retitled->key);
  g_assert_cmpstr (plain->key, !=, reordered->key);
  g_assert_cmpstr (plain->key, !=, again->key);
}

static void
test_any_letter_case (void)
{
  g_autoptr (BsAssignment) typed = assignment_of (
      "{'Format':'binary-snake-assignment','Version':1,'Mode':'test','author':'x','note':'y',"
      "'ITEMS':[{'Skills':['logic'],'Count':3,'Bits':4,'Title':'Gates'}]}");
  g_autoptr (BsAssignment) clean =
      assignment_of (ASSIGNMENT ("'mode':'test',", "{'skills':['logic'],'count':3,'bits':4}"));

  g_assert_cmpstr (typed->key, ==, clean->key);
  g_assert_cmpstr (bs_assignment_get_item (typed, 1)->title, ==, "Gates");
}

static gboolean
same_questions (const BsItem *item, const char *pupil, const char *other_pupil)
{
  g_autoptr (GArray) one = bs_item_get_questions (item, pupil);
  g_autoptr (GArray) other = bs_item_get_questions (item, other_pupil);

  g_assert_cmpuint (one->len, ==, 12);
  for (guint i = 0; i < one->len; i++)
    if (!bs_question_equal (g_array_index (one, BsQuestion, i),
                            g_array_index (other, BsQuestion, i)))
      return FALSE;
  return TRUE;
}

static void
test_drawn (void)
{
  g_autoptr (BsAssignment) assignment =
      assignment_of (ASSIGNMENT ("", "{'skills':['conversion'],'count':12},{'skills':['conversion']"
                                     ",'count':12,'draw':'per-pupil'}"));

  g_assert_true (same_questions (bs_assignment_get_item (assignment, 1), "one", "other"));
  g_assert_true (same_questions (bs_assignment_get_item (assignment, 2), "one", "one"));
  g_assert_false (same_questions (bs_assignment_get_item (assignment, 2), "one", "other"));
}

static void
test_labels (void)
{
  g_autofree char *many = g_strnfill (500, 'x');
  g_autofree char *cut = bs_label_clean (many);
  g_autofree char *line = bs_label_clean ("\t Iñ\xE2\x80\xAE"
                                          "aki\r\n\x1B <b>/.. ");

  g_assert_cmpuint (strlen (cut), ==, BS_MAX_LABEL_LENGTH);
  g_assert_cmpstr (line, ==, "Iñaki <b>/..");
  g_assert_null (bs_label_clean (" \n"));
}

static void
play_item (BsProfile *profile, const BsAssignment *assignment, const char *before,
           const char *actions)
{
  g_autoptr (BsAutosave) autosave = bs_coursework_open_match (profile, assignment, 1, NULL);

  fixture_assert_actions (bs_autosave_get_match (autosave), before);
  fixture_play (bs_autosave_get_match (autosave), actions);
}

static void
test_resume (void)
{
  g_autoptr (BsAssignment) assignment =
      assignment_of (ASSIGNMENT ("", "{'title':'Mine','level':" LEVEL "}," TYPED));
  g_autoptr (BsProfile) first = fixture_profile ();

  g_assert_true (
      bs_coursework_keep (fixture_profile_folder (), assignment, BS_COURSEWORK_CURRENT, NULL));
  play_item (first, assignment, "", "move d 11");
  play_item (first, assignment, "", "move w 10");

  g_autoptr (BsProfile) profile = fixture_profile ();

  g_assert_cmpuint (bs_assignment_next_item (assignment, results_of (profile)), ==, 1);
  play_item (profile, assignment, "move w 10", "move d 11, answer 0019");
  g_assert_cmpuint (bs_assignment_next_item (assignment, results_of (profile)), ==, 2);
  g_assert_cmpuint (results_of (profile)->len, ==, 2);

  const BsResult *lost = results_of (profile)->pdata[0];
  const BsResult *won = bs_assignment_find_result (assignment, 1, results_of (profile));
  g_autofree guint *numbers = bs_results_number_attempts (results_of (profile));

  g_assert_cmpuint (lost->losses, ==, 1);
  g_assert_cmpuint (won->score, ==, 3);
  g_assert_cmpstr (won->title, ==, "Mine");
  g_assert_cmpstr (g_array_index (won->answers, BsAnswerRecord, 0).given, ==, "0019");
  g_assert_cmpuint (numbers[0], ==, 1);
  g_assert_cmpuint (numbers[1], ==, 2);
}

static void
test_first_attempt_counts (void)
{
  g_autoptr (BsAssignment) assignment =
      assignment_of (ASSIGNMENT ("'mode':'test',", "{'level':" LEVEL "}"));
  g_autoptr (BsProfile) first = fixture_profile ();

  play_item (first, assignment, "", "move w 0");

  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autoptr (BsAutosave) autosave = bs_coursework_open_match (profile, assignment, 1, NULL);
  BsMatch *match = bs_autosave_get_match (autosave);

  fixture_play (match, "move d 11");
  g_assert_false (bs_match_can_undo (match));
  g_assert_cmpuint (bs_assignment_count_done (assignment, results_of (profile)), ==, 1);

  BsResult *later = bs_result_new (&bs_corridor_activity, "0", NULL);

  later->assignment = g_strdup (assignment->key);
  later->item = 1;
  later->finished = TRUE;
  later->score = 3;
  later->time += 60;
  bs_progress_record (bs_profile_get_progress (profile), later);
  g_assert_cmpuint (bs_assignment_find_result (assignment, 1, results_of (profile))->score, ==, 0);
}

static void
test_losses_and_slips (void)
{
  g_autoptr (BsProfile) first = fixture_profile ();
  g_autoptr (BsMatch) match = fixture_match (LEVEL);
  G_GNUC_UNUSED g_autoptr (BsAutosave) autosave = bs_profile_add_match (first, match);
  BsMiss slip = { TRUE };

  g_assert_true (bs_question_parse ("convert dec bin 2", &slip.question, NULL));
  slip.answer = bs_answer_printf ("11");
  for (guint i = 0; i < 2; i++)
    {
      bs_match_note_slip (match, slip);
      fixture_play (match, "move d 11");
      g_assert_true (bs_match_undo (match));
    }
  fixture_play (match, WINNING_ACTIONS);

  g_autoptr (BsProfile) profile = fixture_profile ();
  const BsResult *result = results_of (profile)->pdata[0];

  g_assert_cmpuint (results_of (profile)->len, ==, 1);
  g_assert_true (result->finished);
  g_assert_cmpuint (result->losses, ==, 2);
  g_assert_cmpuint (result->move_slips->len, ==, 2);
  g_assert_cmpstr (g_array_index (result->move_slips, BsAnswerRecord, 1).given, ==, "11");
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/classroom/assignment/refusals", test_refusals);
  fixture_add ("/classroom/assignment/key", test_key);
  fixture_add ("/classroom/assignment/any-letter-case", test_any_letter_case);
  fixture_add ("/classroom/assignment/drawn", test_drawn);
  fixture_add ("/classroom/assignment/resume", test_resume);
  fixture_add ("/classroom/assignment/first-attempt-counts", test_first_attempt_counts);
  fixture_add ("/classroom/difficulty", test_difficulty);
  fixture_add ("/classroom/topic-keeps-its-skills", test_topic_keeps_its_skills);
  fixture_add ("/classroom/labels", test_labels);
  fixture_add ("/classroom/losses-and-slips", test_losses_and_slips);
  return g_test_run ();
}
