#include "model-fixture.h"
#include "model/bs-practice.h"

static const BsSetOptions options = { { BS_BASE_DEC, BS_BASE_HEX }, .bits = 8, .seed = 7 };

static void
answer (BsPractice *practice, gboolean rightly)
{
  const BsQuestion question = bs_practice_get_question (practice, bs_practice_get_index (practice));

  g_assert_cmpint (bs_practice_get_stage (practice), ==, BS_PRACTICE_ASKING);
  bs_practice_answer (
      practice,
      bs_conversion_answer (question, bs_question_as_conversion (question).value + !rightly));
  g_assert_cmpint (bs_practice_get_stage (practice), ==, BS_PRACTICE_ANSWERED);
}

static void
assert_recorded (guint n_answers, guint score, const char *code)
{
  g_autoptr (BsProgress) progress = fixture_progress ();
  const GPtrArray *results = bs_progress_get_results (progress);

  g_assert_cmpuint (results->len, ==, 1);

  const BsResult *result = results->pdata[0];
  g_assert_cmpuint (result->answers->len, ==, n_answers);
  g_assert_cmpuint (result->score, ==, score);
  g_assert_cmpint (result->finished, ==, n_answers == BS_SET_QUESTIONS);
  g_assert_cmpstr (result->code, ==, code);
}

static void
test_set (void)
{
  g_autoptr (BsProgress) progress = fixture_progress ();
  g_autoptr (BsPractice) practice = bs_practice_new (progress, &options);
  g_autoptr (GArray) expected = bs_question_set_generate (&options, BS_SET_QUESTIONS);

  for (guint i = 0; i < BS_SET_QUESTIONS; i++)
    {
      const guint64 value =
          bs_question_as_conversion (g_array_index (expected, BsQuestion, i)).value;

      answer (practice, i < 7);
      g_assert_cmpuint (bs_practice_get_index (practice), ==, i);
      g_assert_cmpuint (bs_conversion_answer_value (bs_practice_get_question (practice, i),
                                                    bs_practice_get_answer (practice, i)),
                        ==, value + (i >= 7));
      assert_recorded (i + 1, MIN (i + 1, 7), bs_practice_get_code (practice));
      bs_practice_go_on (practice);
    }
  g_assert_cmpint (bs_practice_get_stage (practice), ==, BS_PRACTICE_FINISHED);
  g_assert_cmpuint (bs_practice_get_score (practice), ==, 7);

  g_autoptr (BsPractice) again = bs_practice_new_again (practice);
  g_assert_cmpstr (bs_practice_get_code (again), !=, bs_practice_get_code (practice));
  g_assert_cmpint (bs_practice_get_options (again)->conversion.to, ==, BS_BASE_HEX);
}

static void
test_recommended (void)
{
  g_autoptr (BsProgress) progress = fixture_progress ();
  g_autoptr (BsPractice) practice = bs_practice_new (progress, NULL);
  g_autoptr (GArray) asked = g_array_new (FALSE, FALSE, sizeof (BsQuestion));

  for (guint i = 0; i < BS_SET_QUESTIONS; i++)
    {
      const BsQuestion question = bs_practice_get_question (practice, i);

      g_assert_cmpuint (bs_questions_count (asked, question), ==, 0);
      g_array_append_val (asked, question);
      answer (practice, i % 2 == 0);
      bs_practice_go_on (practice);
    }
  assert_recorded (BS_SET_QUESTIONS, 5, NULL);

  g_autoptr (BsPractice) again = bs_practice_new_again (practice);
  g_assert_null (bs_practice_get_options (again));
}

/* Each launch answers one question, the first rightly. */
static void
test_resume (gconstpointer set)
{
  BsQuestion questions[BS_SET_QUESTIONS];

  for (guint i = 0; i < BS_SET_QUESTIONS; i++)
    {
      g_autoptr (BsProgress) progress = fixture_progress ();
      g_autoptr (BsOverview) overview = bs_progress_get_overview (progress);
      const gboolean by_code = set != NULL && i % 2 == 0;
      g_autoptr (BsPractice) practice =
          i == 0 || by_code ? bs_practice_new (progress, set)
                            : bs_practice_resume (progress, overview->unfinished_set);

      g_assert_cmpuint (bs_practice_get_index (practice), ==, i);
      questions[i] = bs_practice_get_question (practice, i);
      for (guint earlier = 0; earlier < i; earlier++)
        {
          const BsQuestion question = bs_practice_get_question (practice, earlier);

          g_assert_true (bs_question_equal (question, questions[earlier]));
          g_assert_cmpuint (bs_question_as_conversion (question).value, ==,
                            bs_question_as_conversion (questions[earlier]).value);
          g_assert_cmpuint (
              bs_conversion_answer_value (bs_practice_get_question (practice, earlier),
                                          bs_practice_get_answer (practice, earlier)),
              ==, bs_question_as_conversion (question).value + (earlier > 0));
        }
      answer (practice, i == 0);
      assert_recorded (i + 1, 1, bs_practice_get_code (practice));
    }

  g_autoptr (BsProgress) progress = fixture_progress ();
  g_autoptr (BsOverview) overview = bs_progress_get_overview (progress);
  g_autoptr (BsPractice) afresh = bs_practice_new (progress, set);
  g_assert_null (overview->unfinished_set);
  g_assert_cmpuint (bs_practice_get_index (afresh), ==, 0);
}

static void
test_answers_keep_their_times (void)
{
  fixture_write (fixture_progress_path (),
                 "{'format':'binary-snake-progress','version':2,'results':[{'kind':'practice',"
                 "'id':'a','stage':'begun','answers':['5 right convert dec hex 10 | A']}]}");

  g_autoptr (BsProgress) progress = fixture_progress ();
  g_autoptr (BsPractice) practice =
      bs_practice_resume (progress, bs_progress_get_results (progress)->pdata[0]);
  answer (practice, TRUE);

  const BsResult *result = bs_progress_get_results (progress)->pdata[0];
  g_assert_cmpuint (g_array_index (result->answers, BsAnswerRecord, 0).time, ==, 5);
  g_assert_cmpuint (g_array_index (result->answers, BsAnswerRecord, 1).time, >, 5);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  g_random_set_seed (1);
  fixture_add ("/practice/set", test_set);
  fixture_add ("/practice/recommended", test_recommended);
  fixture_add_data ("/practice/resume/set", &options, test_resume);
  fixture_add_data ("/practice/resume/recommended", NULL, test_resume);
  fixture_add ("/practice/answers-keep-their-times", test_answers_keep_their_times);
  return g_test_run ();
}
