#include "quiz/rules/bs-recommend.h"

#include "quiz/rules/bs-question-set.h"

#define NOT_WEAK BS_N_CONVERSIONS

#define DAY (24 * 60 * 60)
#define CONVERSIONS ((BsSyllabus){ bs_skills_of_topic (0) })

static GArray *
new_attempts (void)
{
  return g_array_new (FALSE, FALSE, sizeof (BsAttempt));
}

static void
record (GArray *attempts, BsSkill skill, gboolean right, BsSlip slip)
{
  const BsAttempt attempt = { skill, right, slip };

  g_array_append_val (attempts, attempt);
}

static BsSkill
recommend (const GArray *attempts, BsSyllabus syllabus)
{
  const BsStandings standings = bs_attempts_sum_up (attempts);

  return bs_recommend_skill (&standings, syllabus);
}

static void
record_at (GArray *attempts, BsSkill skill, gboolean right, guint time)
{
  const BsAttempt attempt = { skill, right, BS_SLIP_NONE, time };

  g_array_append_val (attempts, attempt);
}

static BsMastery
mastery_at (const GArray *attempts, guint time)
{
  const BsStandings standings = bs_attempts_sum_up (attempts);

  return bs_standing_get_mastery (&standings.of[0], time);
}

/* A pupil who gets 40% right at one conversion and 95% at the others. Returns the largest value. */
static guint64
practise (GArray *attempts, guint sets, guint weak, BsRandom *random)
{
  guint64 largest = 0;

  for (guint set = 0; set < sets; set++)
    {
      g_autoptr (GArray) asked = g_array_new (FALSE, FALSE, sizeof (BsQuestion));

      while (asked->len < BS_SET_QUESTIONS)
        {
          const BsQuestion question = bs_recommend_question (attempts, CONVERSIONS, asked, random);
          const guint percent = bs_question_get_skill (question) == weak ? 40 : 95;

          g_assert_cmpuint (bs_questions_count (asked, question), ==, 0);
          g_array_append_val (asked, question);
          record (attempts, bs_question_get_skill (question),
                  bs_random_below (random, 100) < percent, BS_SLIP_NONE);
          largest = MAX (largest, bs_question_as_conversion (question).value);
        }
    }
  return largest;
}

static void
test_new_pupil (void)
{
  g_autoptr (GArray) attempts = new_attempts ();
  BsRandom random = bs_random_new (1);

  g_assert_cmpuint (recommend (attempts, CONVERSIONS), ==, 0);
  for (guint i = 0; i < 50; i++)
    {
      const BsQuestion question = bs_recommend_question (attempts, CONVERSIONS, NULL, &random);

      g_assert_true (bs_conversion_equal (bs_question_as_conversion (question).conversion,
                                          (BsConversion){ BS_BASE_BIN, BS_BASE_DEC }));
      g_assert_cmpuint (bs_question_as_conversion (question).value, <, 16);
    }
}

static void
test_weak_conversion_comes_most (void)
{
  for (guint weak = 0; weak < BS_N_CONVERSIONS; weak++)
    {
      g_autoptr (GArray) attempts = new_attempts ();
      BsRandom random = bs_random_new (weak);

      practise (attempts, 40, weak, &random);
      for (guint other = 0; other < BS_N_CONVERSIONS; other++)
        if (other != weak)
          g_assert_cmpuint (bs_attempts_sum_up (attempts).of[weak].tally.total, >,
                            2 * bs_attempts_sum_up (attempts).of[other].tally.total);
    }
}

static void
test_widens (void)
{
  g_autoptr (GArray) attempts = new_attempts ();
  BsRandom random = bs_random_new (2);

  g_assert_cmpuint (practise (attempts, 1, NOT_WEAK, &random), <, 256);
  g_assert_cmpuint (practise (attempts, 4 * BS_N_CONVERSIONS, NOT_WEAK, &random), >=, 4096);
  for (guint i = 0; i < BS_N_CONVERSIONS; i++)
    g_assert_cmpuint (bs_attempts_sum_up (attempts).of[i].tally.total, >, 0);
}

static void
test_miss_comes_back (void)
{
  g_autoptr (GArray) attempts = new_attempts ();
  const BsSkill missed = bs_conversion_skill ((BsConversion){ BS_BASE_DEC, BS_BASE_OCT });
  const BsSlip zeros_dropped = bs_slip_from_id (missed, "zeros-dropped");
  BsRandom random = bs_random_new (3);

  record (attempts, missed, FALSE, zeros_dropped);
  const BsQuestion again = bs_recommend_question (attempts, CONVERSIONS, NULL, &random);
  g_assert_cmpuint (bs_question_get_skill (again), ==, missed);
  /* 10₈ is the only number of four bits with a zero to drop. */
  g_assert_cmpuint (bs_question_as_conversion (again).value, ==, 8);
  g_assert_cmpuint (recommend (attempts, CONVERSIONS), ==, missed);
  g_assert_cmpuint (bs_recommend_for_slip (attempts, zeros_dropped), ==, missed);
  for (BsSlip slip = 0; slip < bs_slip_count (); slip++)
    g_assert_true (bs_slip_applies (slip, bs_recommend_for_slip (attempts, slip)));
}

static void
test_reviews (void)
{
  static const guint gaps[] = { 1, 3, 7, 16, 35, 75, 75 };
  g_autoptr (GArray) attempts = new_attempts ();
  guint now = 1000 * DAY;

  g_assert_cmpint (mastery_at (attempts, now), ==, BS_MASTERY_NEW);
  for (guint i = 1; i <= 8; i++)
    {
      record_at (attempts, 0, TRUE, now);
      g_assert_cmpint (mastery_at (attempts, now), ==,
                       i < 8 ? BS_MASTERY_LEARNING : BS_MASTERY_MASTERED);
    }
  for (guint i = 0; i < G_N_ELEMENTS (gaps); i++)
    {
      const guint eve = now + (gaps[i] - 1) * DAY;

      /* An early answer does not put the review off. */
      record_at (attempts, 0, TRUE, eve);
      g_assert_cmpint (mastery_at (attempts, eve), ==, BS_MASTERY_MASTERED);
      g_assert_cmpuint (recommend (attempts, (BsSyllabus){ bs_skills_all (), eve }), ==, 1);
      now = eve + DAY;
      g_assert_cmpint (mastery_at (attempts, now), ==, BS_MASTERY_DUE);
      g_assert_cmpuint (recommend (attempts, (BsSyllabus){ bs_skills_all (), now }), ==, 0);
      record_at (attempts, 0, TRUE, now);
    }

  record_at (attempts, 0, FALSE, now);
  g_assert_cmpint (mastery_at (attempts, now + DAY), ==, BS_MASTERY_DUE);
  record_at (attempts, 0, FALSE, now);
  record_at (attempts, 0, FALSE, now);
  g_assert_cmpint (mastery_at (attempts, now), ==, BS_MASTERY_LEARNING);
}

static BsStanding
add_many (BsStanding standing, guint count, BsAttempt attempt)
{
  for (guint i = 0; i < count; i++)
    bs_standing_add (&standing, &attempt);
  return standing;
}

static void
test_what_counts (void)
{
  const BsAttempt easy = { 0, TRUE, BS_SLIP_NONE, .level = 1 };
  const BsAttempt hard = { 0, TRUE, BS_SLIP_NONE, .level = 2 };
  const BsAttempt aided = { 0, TRUE, BS_SLIP_NONE, .level = 3, .is_aided = TRUE };
  BsStanding standing = add_many ((BsStanding){ 0 }, 20, aided);

  g_assert_cmpint (bs_standing_get_mastery (&standing, 0), ==, BS_MASTERY_LEARNING);
  g_assert_cmpuint (standing.tally.total, ==, 0);
  standing = add_many (add_many (standing, 20, easy), 1, hard);
  g_assert_false (standing.is_mastered);
  standing = add_many (standing, 1, hard);
  g_assert_true (standing.is_mastered);
  g_assert_true (add_many (standing, 20, easy).is_mastered);
}

static void
test_habit (void)
{
  const BsAttempt right = { 0, TRUE, BS_SLIP_NONE };
  const BsAttempt reversed = { 0, FALSE, bs_slip_from_id (0, "reversed") };
  BsStanding standing = add_many ((BsStanding){ 0 }, 1, reversed);

  g_assert_cmpuint (bs_standing_get_habit (&standing), ==, BS_SLIP_NONE);
  standing = add_many (add_many (add_many (standing, 2, right), 1, reversed), 2, right);
  g_assert_cmpuint (bs_standing_get_habit (&standing), ==, reversed.slip);
  standing = add_many (standing, 1, right);
  g_assert_cmpuint (bs_standing_get_habit (&standing), ==, BS_SLIP_NONE);
}

static void
test_keeps_to_syllabus (void)
{
  const BsSyllabus no_octal = { bs_skills_in_bases (bs_skills_all (),
                                                    BS_ALL_BASES & ~(1u << BS_BASE_OCT)) };
  g_autoptr (GArray) attempts = new_attempts ();
  BsRandom random = bs_random_new (4);
  BsSkills asked = { 0 };

  record (attempts, bs_conversion_skill ((BsConversion){ BS_BASE_DEC, BS_BASE_OCT }), FALSE,
          BS_SLIP_NONE);
  for (guint i = 0; i < 20 * bs_skill_count (); i++)
    {
      const BsSkill skill =
          bs_question_get_skill (bs_recommend_question (attempts, no_octal, NULL, &random));

      g_assert_cmpuint (bs_skill_get_info (skill)->bases & 1u << BS_BASE_OCT, ==, 0);
      bs_skills_add (&asked, skill);
      record (attempts, skill, TRUE, BS_SLIP_NONE);
    }
  g_assert_cmpmem (&asked, sizeof asked, &no_octal.skills, sizeof asked);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recommend/new-pupil", test_new_pupil);
  g_test_add_func ("/recommend/weak-conversion-comes-most", test_weak_conversion_comes_most);
  g_test_add_func ("/recommend/widens", test_widens);
  g_test_add_func ("/recommend/miss-comes-back", test_miss_comes_back);
  g_test_add_func ("/recommend/reviews", test_reviews);
  g_test_add_func ("/recommend/what-counts", test_what_counts);
  g_test_add_func ("/recommend/habit", test_habit);
  g_test_add_func ("/recommend/keeps-to-syllabus", test_keeps_to_syllabus);
  return g_test_run ();
}
