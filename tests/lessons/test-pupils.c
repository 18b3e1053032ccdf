/* The policy of lessons, tried by seeded simulated pupils on every skill. */
#include "lessons/model/bs-lesson.h"
#include "lessons/model/bs-lessons-summary.h"
#include "lessons/rules/bs-probe.h"
#include "platform/bs-language.h"
#include "tutor/text/bs-question-blanks.h"

#define N_QUESTIONS 30
#define MOST_GUESSES 40

typedef enum
{
  KNOWS,
  GUESSES,
  TAKES_LAST_HINT,
  HOLDS_A_SLIP,
} Habit;

typedef struct
{
  Habit habit;
  BsSlip slip;
  BsRandom random;
} Pupil;

static BsSkill
find_skill (const char *id)
{
  BsSkill skill;

  g_assert_true (bs_skill_from_id (id, &skill));
  return skill;
}

static BsLesson *
new_lesson (BsSkill skill)
{
  g_autoptr (GPtrArray) none = bs_result_array_new ();

  return bs_lesson_new (none, skill, NULL);
}

static BsTutor *
make_tutor (BsLesson *lesson)
{
  BsTutor *tutor = bs_tutor_new_for_question (bs_lesson_get_question (lesson), NULL);

  bs_lesson_prepare_tutor (lesson, tutor);
  return tutor;
}

static BsQuestion
draw (BsSkill skill, guint level, BsSlip reveal, BsRandom *random)
{
  return bs_question_draw (skill, (BsDrawConstraints){ level > 1 ? 8 : 4, NULL, reveal, level },
                           random);
}

/* A shrewd guess is the answer to another question of the same kind, if one has the right form. */
static BsAnswer
guess (Pupil *pupil, BsQuestion question)
{
  for (guint i = 0; i < MOST_GUESSES; i++)
    {
      const BsDrawConstraints like = { i % 2 ? 4 : 8, NULL, BS_SLIP_NONE,
                                       bs_question_get_level (question) };
      const BsQuestion other =
          bs_question_draw (bs_question_get_skill (question), like, &pupil->random);
      BsAnswer answer;

      if (bs_question_read_answer (question, bs_question_solve (other).text, &answer, NULL))
        return answer;
    }
  return bs_answer_printf ("?");
}

static BsAnswer
think (Pupil *pupil, BsQuestion question)
{
  BsAnswer wrong;

  if (pupil->habit == GUESSES)
    return guess (pupil, question);
  if (pupil->habit == HOLDS_A_SLIP && bs_slip_make (pupil->slip, question, 0, &wrong))
    return wrong;
  return bs_question_solve (question);
}

/* One who guesses is lucky at half of the blanks. One who holds a slip gets all right but the last,
 * which is the worst case: the help fades soonest. */
static void
fill_blanks (Pupil *pupil, BsTutor *tutor)
{
  for (const BsBlank *blank; (blank = bs_tutor_get_blank (tutor)) != NULL;)
    {
      const BsQuestion question = bs_tutor_get_blanks (tutor)->question;
      const gboolean is_lost =
          pupil->habit == TAKES_LAST_HINT
          || (pupil->habit == GUESSES && bs_random_below (&pupil->random, 2) == 0);

      for (guint i = 0; is_lost && i < blank->n_hints; i++)
        bs_tutor_hint (tutor);
      if (pupil->habit == HOLDS_A_SLIP && bs_blank_is_last (blank)
          && bs_tutor_enter (tutor, think (pupil, question).text) == BS_ENTRY_RIGHT)
        continue;
      /* What the last hint says is always a way on. */
      g_assert_cmpint (bs_tutor_enter (tutor, blank->entry.right.text), ==, BS_ENTRY_RIGHT);
    }
}

/* Returns whether it was a new question that the pupil had to work on. */
static gboolean
take_step (Pupil *pupil, BsLesson *lesson)
{
  const BsStage stage = bs_lesson_get_stage (lesson);
  const gboolean is_asking = bs_lesson_get_phase (lesson) == BS_PHASE_ASKING;

  if (bs_lesson_has_tutor (lesson))
    {
      g_autoptr (BsTutor) tutor = make_tutor (lesson);

      if (stage == BS_STAGE_WATCH)
        bs_tutor_give (tutor, bs_tutor_count (tutor));
      fill_blanks (pupil, tutor);
      bs_lesson_leave_tutor (lesson, tutor);
    }
  else if (stage == BS_STAGE_PLAY || !is_asking)
    bs_lesson_go_on (lesson);
  else if (pupil->habit == TAKES_LAST_HINT)
    bs_lesson_ask_for_help (lesson);
  else
    bs_lesson_answer (lesson, think (pupil, bs_lesson_get_question (lesson)));
  return stage > BS_STAGE_WATCH && is_asking;
}

static guint
finish (Pupil *pupil, BsLesson *lesson)
{
  guint n_questions = 0;

  for (guint steps = 0; !bs_lesson_is_over (lesson); steps++)
    {
      g_assert_cmpuint (steps, <, 4 * BS_MOST_LESSON_QUESTIONS);
      n_questions += take_step (pupil, lesson);
    }
  return n_questions;
}

static void
test_knows (void)
{
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      g_autoptr (BsLesson) lesson = new_lesson (skill);
      Pupil pupil = { KNOWS };

      g_assert_cmpuint (finish (&pupil, lesson), <=, 6);
      g_assert_cmpuint (bs_lesson_get_level_reached (lesson), ==, BS_N_LEVELS);
      g_assert_false (bs_lesson_get_standing (lesson).is_mastered);
      bs_lesson_go_to (lesson, BS_STAGE_ALONE);
      g_assert_cmpuint (finish (&pupil, lesson), <=, 6);
      g_assert_true (bs_lesson_get_standing (lesson).is_mastered);
    }
}

/* One who @skips goes straight to the questions that count, every time. */
static gboolean
is_called_master (Pupil pupil, BsSkill skill, gboolean skips)
{
  g_autoptr (BsLesson) lesson = new_lesson (skill);

  for (guint n_questions = 0;
       n_questions < N_QUESTIONS || bs_lesson_get_phase (lesson) != BS_PHASE_ASKING;)
    {
      if (bs_lesson_is_over (lesson) || (skips && bs_lesson_get_stage (lesson) != BS_STAGE_ALONE))
        bs_lesson_go_to (lesson, BS_STAGE_ALONE);
      n_questions += take_step (&pupil, lesson);
      if (bs_lesson_get_standing (lesson).is_mastered)
        {
          g_test_message ("Called a master of %s; slip: %s", bs_skill_get_info (skill)->name,
                          pupil.habit == HOLDS_A_SLIP ? bs_slip_id (pupil.slip) : "none");
          return TRUE;
        }
    }
  return FALSE;
}

/* Some slips can be made only in questions that people type, such as one that must be rounded. */
static gboolean
can_hold (BsSlip slip, BsSkill skill)
{
  BsRandom random = bs_random_new (0);

  if (!bs_slip_applies (slip, skill) || bs_slip_is_near_miss (slip))
    return FALSE;
  for (guint i = 0; i < 10 * BS_N_LEVELS; i++)
    if (bs_question_shows_slip (draw (skill, 1 + i % BS_N_LEVELS, slip, &random), slip))
      return TRUE;
  g_test_message ("No drawn question of %s shows %s", bs_skill_get_info (skill)->name,
                  bs_slip_id (slip));
  return FALSE;
}

static void
test_no_master (gconstpointer habit)
{
  const guint n_rounds = g_test_thorough () ? 10 : 1;
  guint n_pupils = 0, n_masters = 0;

  for (guint round = 0; round < n_rounds; round++)
    for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
      for (BsSlip slip = 0; slip < bs_slip_count (); slip++)
        {
          const Pupil pupil = { GPOINTER_TO_UINT (habit), slip, bs_random_new (n_pupils) };

          if (pupil.habit == HOLDS_A_SLIP ? !can_hold (slip, skill) : slip > 0)
            continue;
          /* A quick run tries every other slip. */
          if (pupil.habit == HOLDS_A_SLIP && !g_test_thorough () && (skill + slip) % 2 == 1)
            continue;
          n_masters += is_called_master (pupil, skill, (n_pupils + round) % 4 != 0);
          n_pupils++;
        }
  g_test_message ("%u of %u were called masters", n_masters, n_pupils);
  /* A quick run has too few pupils to tell one from one in a hundred. */
  if (g_test_thorough () || n_masters > 1)
    g_assert_cmpuint (100 * n_masters, <, n_pupils);
}

/* Help comes back a rung at a time, and a lesson that goes badly still ends. */
static void
test_help_returns (void)
{
  g_autoptr (BsLesson) lesson = new_lesson (find_skill ("arithmetic/add"));
  Pupil dropper = { HOLDS_A_SLIP,
                    bs_slip_from_id (find_skill ("arithmetic/add"), "carries-dropped") };
  Pupil lost = { TAKES_LAST_HINT };

  bs_lesson_go_to (lesson, BS_STAGE_ALONE);
  for (guint i = 0; i < 4; i++)
    take_step (&dropper, lesson);
  g_assert_cmpint (bs_lesson_get_stage (lesson), ==, BS_STAGE_TURN);

  const BsStanding standing = bs_lesson_get_standing (lesson);
  g_assert_cmpuint (bs_standing_get_habit (&standing), ==, dropper.slip);
  take_step (&lost, lesson);
  g_assert_cmpint (bs_lesson_get_stage (lesson), ==, BS_STAGE_FINISH);
  g_assert_cmpuint (bs_lesson_get_round (lesson), ==, 1);
  finish (&lost, lesson);
  g_assert_cmpuint (bs_lesson_get_level_reached (lesson), ==, 0);
}

static void
test_finishing_meets_a_carry (void)
{
  for (guint round = 0; round < 20; round++)
    {
      g_autoptr (BsLesson) lesson = new_lesson (find_skill ("arithmetic/add"));
      gboolean has_carry = FALSE, is_left = FALSE;

      bs_lesson_go_to (lesson, BS_STAGE_FINISH);

      g_autoptr (BsTutor) tutor = make_tutor (lesson);
      for (guint i = 0; i < bs_tutor_count (tutor); i++)
        {
          const BsBlank *blank = bs_tutor_get_blanks (tutor)->list->pdata[i];

          has_carry |= blank->has_carry;
          is_left |= blank->has_carry && i >= bs_tutor_get_position (tutor);
        }
      g_assert_cmpuint (bs_tutor_get_position (tutor), >, 0);
      g_assert_cmpint (is_left, ==, has_carry);
    }
}

static void
test_example_adds_three_ones (void)
{
  g_autoptr (BsLesson) lesson = new_lesson (find_skill ("arithmetic/add"));
  gboolean has_three = FALSE;

  bs_lesson_go_to (lesson, BS_STAGE_WATCH);

  g_autoptr (BsTutor) tutor = make_tutor (lesson);
  for (guint i = 0; i < bs_tutor_count (tutor); i++)
    has_three |=
        g_strcmp0 (((BsBlank *) bs_tutor_get_blanks (tutor)->list->pdata[i])->terms, "111") == 0;
  g_assert_true (has_three);
}

/* Neither 16 nor 24 may leave the pupil with only zeros to write. */
static void
test_finishing_is_not_all_zeros (void)
{
  for (guint round = 0; round < 40; round++)
    {
      g_autoptr (BsLesson) lesson = new_lesson (find_skill ("conversion/dec-bin"));
      gboolean has_work = FALSE;

      bs_lesson_go_to (lesson, BS_STAGE_FINISH);

      g_autoptr (BsTutor) tutor = make_tutor (lesson);
      const BsBlanks *blanks = bs_tutor_get_blanks (tutor);
      for (guint i = bs_tutor_get_position (tutor); i < bs_tutor_count_work (tutor); i++)
        has_work |= *((BsBlank *) blanks->list->pdata[i])->entry.right.text != '0';
      g_assert_true (has_work);
      g_assert_cmpstr (bs_question_solve (blanks->question).text, !=, "10000");
    }
}

/* Four bits make so few sums that one may come again by chance, but it must not be the rule. */
static void
test_skipping_changes_the_question (void)
{
  guint n_repeats = 0;

  for (guint round = 0; round < 20; round++)
    {
      g_autoptr (BsLesson) lesson = new_lesson (find_skill ("arithmetic/add"));

      bs_lesson_go_to (lesson, BS_STAGE_FINISH);

      const BsQuestion seen = bs_lesson_get_question (lesson);
      bs_lesson_go_to (lesson, BS_STAGE_ALONE);
      n_repeats += bs_question_equal (seen, bs_lesson_get_question (lesson));
    }
  g_assert_cmpuint (n_repeats, <=, 2);
}

static BsResult *
store_and_read (BsLesson *lesson)
{
  g_autoptr (BsResult) result = bs_lesson_make_result (lesson);
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  bs_result_write (result, builder);

  g_autoptr (JsonNode) node = json_builder_get_root (builder);
  return bs_result_read (node);
}

static void
assert_resumes (BsLesson *lesson)
{
  g_autoptr (GPtrArray) results = bs_result_array_new ();

  g_ptr_array_add (results, store_and_read (lesson));
  if (((BsResult *) results->pdata[0])->finished)
    return;

  g_autoptr (BsLesson) resumed = bs_lesson_new (results, bs_lesson_get_skill (lesson), NULL);
  g_assert_cmpint (bs_lesson_get_stage (resumed), ==, bs_lesson_get_stage (lesson));
  g_assert_cmpuint (bs_lesson_get_round (resumed), ==, bs_lesson_get_round (lesson));
  g_assert_cmpint (bs_lesson_get_phase (resumed), ==, bs_lesson_get_phase (lesson));
  g_assert_true (
      bs_question_equal (bs_lesson_get_question (resumed), bs_lesson_get_question (lesson)));
  if (!bs_lesson_has_tutor (lesson))
    return;

  g_autoptr (BsTutor) before = make_tutor (lesson);
  g_autoptr (BsTutor) after = make_tutor (resumed);
  const BsTutorState states[] = { bs_tutor_get_state (before), bs_tutor_get_state (after) };
  g_assert_cmpmem (&states[0], sizeof *states, &states[1], sizeof *states);
}

static void
test_resumes (void)
{
  const char *const ids[] = { "signed/twos", "arithmetic/overflow" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (BsLesson) lesson = new_lesson (find_skill (ids[i]));

      for (guint step = 0; !bs_lesson_is_over (lesson); step++)
        {
          Pupil pupil = { step % 3 == 2 ? GUESSES : KNOWS, .random = bs_random_new (step) };

          if (bs_lesson_has_tutor (lesson))
            {
              g_autoptr (BsTutor) tutor = make_tutor (lesson);

              bs_tutor_enter (tutor, bs_tutor_get_blank (tutor)->entry.right.text);
              bs_lesson_note_tutor (lesson, tutor);
            }
          assert_resumes (lesson);
          take_step (&pupil, lesson);
        }
    }
}

static void
test_credit (void)
{
  const BsSkill skill = find_skill ("arithmetic/overflow");
  g_autoptr (BsLesson) lesson = new_lesson (skill);
  Pupil pupil = { KNOWS }, lost = { TAKES_LAST_HINT };

  /* A right yes or no earns its level only with the working that decides it. */
  bs_lesson_go_to (lesson, BS_STAGE_ALONE);
  for (guint i = 0; i < 3; i++)
    take_step (&pupil, lesson);
  g_assert_cmpint (bs_lesson_get_phase (lesson), ==, BS_PHASE_PROVING);
  take_step (&lost, lesson);

  g_autoptr (BsResult) result = store_and_read (lesson);
  const BsAnswerRecord *last = &g_array_index (result->answers, BsAnswerRecord, 1);
  g_assert_cmpuint (bs_result_get_credit (result).got, ==, 1);
  g_assert_cmpuint (bs_result_get_credit (result).out_of, ==, 3);
  g_assert_true (last->attempt.is_aided);
  g_assert_nonnull (last->stumble);
}

/* Following the suggestions teaches every skill once, after all that it builds on. */
static void
test_next_lessons (void)
{
  const char *const opening[] = { "conversion/bin-dec", "conversion/dec-bin", "arithmetic/add",
                                  "signed/twos" };
  const BsStandings standings = { 0 };
  BsLessonsSummary summary = { 0 };
  guint count = 0;

  for (BsSkill next; bs_lessons_choose_next (&summary, &standings, bs_skills_all (), &next);
       count++)
    {
      const BsSkills needs = bs_lesson_plan (next)->needs;

      if (count < G_N_ELEMENTS (opening))
        g_assert_cmpuint (next, ==, find_skill (opening[count]));
      g_assert_cmpuint (bs_skills_count (bs_skills_intersect (needs, summary.done)), ==,
                        bs_skills_count (needs));
      bs_skills_add (&summary.done, next);
      summary.has_latest = TRUE;
      summary.latest = next;
    }
  g_assert_cmpuint (count, ==, bs_skill_count ());
}

static void
test_skipped_stage_is_not_passed (void)
{
  const BsSkill skill = find_skill ("conversion/bin-dec");
  g_autoptr (GPtrArray) results = bs_result_array_new ();
  g_autoptr (BsLesson) lesson = new_lesson (skill);

  while (bs_lesson_get_stage (lesson) == BS_STAGE_PLAY)
    bs_lesson_go_on (lesson);
  bs_lesson_go_to (lesson, BS_STAGE_TURN);

  g_autoptr (BsTutor) tutor = make_tutor (lesson);
  bs_lesson_leave_tutor (lesson, tutor);
  g_ptr_array_add (results, store_and_read (lesson));

  g_autoptr (BsLesson) resumed = bs_lesson_new (results, skill, NULL);
  for (BsStage stage = 0; stage < BS_N_STAGES; stage++)
    g_assert_cmpint (bs_lesson_has_passed (resumed, stage), ==,
                     stage == BS_STAGE_PLAY || stage == BS_STAGE_TURN);
}

static void
test_shared_goals (void)
{
  g_autoptr (GPtrArray) results = bs_result_array_new ();
  g_autoptr (BsLesson) first = new_lesson (find_skill ("bcd/to-bcd"));

  bs_lesson_go_to (first, BS_STAGE_WATCH);
  g_ptr_array_add (results, store_and_read (first));

  g_autoptr (BsLesson) sharer = bs_lesson_new (results, find_skill ("bcd/from-bcd"), NULL);
  g_autoptr (BsLesson) other = bs_lesson_new (results, find_skill ("logic/and"), NULL);
  g_assert_cmpint (bs_lesson_get_stage (sharer), ==, BS_STAGE_WATCH);
  g_assert_cmpint (bs_lesson_get_stage (other), ==, BS_STAGE_PLAY);
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  g_test_init (&argc, &argv, NULL);
  /* A lesson's questions come from its random id. */
  g_random_set_seed (1);
  g_test_add_func ("/pupils/knows", test_knows);
  g_test_add_data_func ("/pupils/guesses", GUINT_TO_POINTER (GUESSES), test_no_master);
  g_test_add_data_func ("/pupils/takes-last-hint", GUINT_TO_POINTER (TAKES_LAST_HINT),
                        test_no_master);
  g_test_add_data_func ("/pupils/holds-a-slip", GUINT_TO_POINTER (HOLDS_A_SLIP), test_no_master);
  g_test_add_func ("/lesson/help-returns", test_help_returns);
  g_test_add_func ("/lesson/finishing-meets-a-carry", test_finishing_meets_a_carry);
  g_test_add_func ("/lesson/skipping-changes-the-question", test_skipping_changes_the_question);
  g_test_add_func ("/lesson/example-adds-three-ones", test_example_adds_three_ones);
  g_test_add_func ("/lesson/finishing-is-not-all-zeros", test_finishing_is_not_all_zeros);
  g_test_add_func ("/lesson/resumes", test_resumes);
  g_test_add_func ("/lesson/credit", test_credit);
  g_test_add_func ("/lesson/next", test_next_lessons);
  g_test_add_func ("/lesson/skipped-stage-is-not-passed", test_skipped_stage_is_not_passed);
  g_test_add_func ("/lesson/shared-goals", test_shared_goals);
  return g_test_run ();
}
