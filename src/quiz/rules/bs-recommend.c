#include "quiz/rules/bs-recommend.h"

/* How many of a skill's latest answers make its recent accuracy. */
#define RECENT 10
/* A skill is fluent, and opens the next, with this many recent answers right and this percentage.
 */
#define FLUENT_RIGHT 4
#define FLUENT_PERCENT 70
/* A right answer earns a point and a wrong one costs two. This many points widen the numbers by
 * four bits. */
#define POINTS_PER_WIDTH 6
#define N_WIDTHS 4
/* A slip becomes a habit after HABIT_REPEATS, and stops being one after HABIT_BROKEN_AFTER right
 * answers in a row. */
#define HABIT_REPEATS 2
#define HABIT_BROKEN_AFTER 3
/* A missed skill is asked again at once, up to this many times in a row. */
#define MOST_IN_A_ROW 3
/* A skill is drawn in proportion to its need. One that is being learnt adds the square of the
 * percentage missed. */
#define LEARNING_NEED 200
#define RESTING_NEED 10
#define DUE_NEED 3000
/* This many fluent skills of a topic open the next topic. */
#define FLUENT_TO_MOVE_ON 2

#define SECONDS_PER_DAY (24 * 60 * 60)
/* A review is due a little early, so that it is not missed by the lesson at the same hour. */
#define EARLY_SECONDS (6 * 60 * 60)

static const guint review_days[] = { 1, 3, 7, 16, 35, 75 };

/* @age 0 is the newest. */
static const BsAttempt *
attempt_at_age (const GArray *attempts, guint age)
{
  return &g_array_index (attempts, BsAttempt, attempts->len - 1 - age);
}

BsTally
bs_standing_get_recent (const BsStanding *self)
{
  return (BsTally){ __builtin_popcount (self->latest), MIN (self->tally.total, RECENT) };
}

BsMastery
bs_standing_get_mastery (const BsStanding *self, guint now)
{
  if (!self->is_begun)
    return BS_MASTERY_NEW;
  if (!self->is_mastered)
    return BS_MASTERY_LEARNING;
  return now >= self->due ? BS_MASTERY_DUE : BS_MASTERY_MASTERED;
}

gboolean
bs_standing_is_fluent (const BsStanding *self)
{
  const BsTally recent = bs_standing_get_recent (self);

  return recent.right >= FLUENT_RIGHT && 100 * recent.right >= FLUENT_PERCENT * recent.total;
}

BsSlip
bs_standing_get_habit (const BsStanding *self)
{
  return self->repeats >= HABIT_REPEATS ? self->slip : BS_SLIP_NONE;
}

gboolean
bs_question_is_guessable (BsQuestion question)
{
  const BsAnswerFormat format = bs_question_get_format (question);

  return format.type == &bs_yes_no_type || format.options != NULL
         || (format.width == 1 && format.base == BS_BASE_BIN);
}

guint
bs_question_get_level_shown (BsQuestion question)
{
  return bs_question_is_guessable (question) ? 1 : bs_question_get_level (question);
}

static void
watch_for_habit (BsStanding *self, BsSlip slip)
{
  const guint run = (1u << HABIT_BROKEN_AFTER) - 1;

  if ((self->latest & run) == run)
    self->repeats = 0;
  else if (slip != BS_SLIP_NONE && !bs_slip_is_near_miss (slip))
    {
      self->repeats = slip == self->slip ? self->repeats + 1 : 1;
      self->slip = slip;
    }
}

void
bs_standing_add (BsStanding *self, const BsAttempt *attempt)
{
  const BsMastery before = bs_standing_get_mastery (self, attempt->time);
  const guint right = attempt->right ? 1 : 0;
  /* Older results have no level, and keep counting towards mastery. */
  const guint hard = right && (attempt->level == 0 || attempt->level >= BS_MASTERY_LEVEL);

  self->is_begun = TRUE;
  if (attempt->is_aided)
    return;
  self->tally.total++;
  self->tally.right += right;
  self->latest = (self->latest << 1 | right) % (1u << RECENT);
  self->hard = (self->hard << 1 | hard) % (1u << RECENT);
  self->is_mastered = bs_standing_get_recent (self).right >= BS_MASTERY_RIGHT
                      && (self->is_mastered || __builtin_popcount (self->hard) >= BS_MASTERY_HARD);
  watch_for_habit (self, attempt->slip);
  self->points =
      CLAMP ((int) self->points + (attempt->right ? 1 : -2), 0, N_WIDTHS * POINTS_PER_WIDTH - 1);

  /* A right answer before the review is due does not postpone it. */
  if (attempt->right && before == BS_MASTERY_MASTERED)
    return;
  self->reviews = attempt->right && before == BS_MASTERY_DUE
                      ? MIN (self->reviews + 1, G_N_ELEMENTS (review_days) - 1)
                      : 0;
  self->due = attempt->time + review_days[self->reviews] * SECONDS_PER_DAY - EARLY_SECONDS;
}

BsStandings
bs_attempts_sum_up (const GArray *attempts)
{
  BsStandings standings = { 0 };

  for (guint i = 0; i < attempts->len; i++)
    {
      const BsAttempt *attempt = &g_array_index (attempts, BsAttempt, i);

      bs_standing_add (&standings.of[attempt->skill], attempt);
    }
  return standings;
}

static guint
weigh_need (const BsStanding *standing, guint now)
{
  const BsMastery mastery = bs_standing_get_mastery (standing, now);
  const BsTally recent = bs_standing_get_recent (standing);
  /* Half a miss is added, so that an untried skill counts as half known. */
  const guint missed_percent = (100 * (recent.total - recent.right) + 50) / (recent.total + 1);

  if (mastery == BS_MASTERY_DUE)
    return DUE_NEED;
  return mastery == BS_MASTERY_MASTERED ? RESTING_NEED
                                        : LEARNING_NEED + missed_percent * missed_percent;
}

/* How much each skill needs work; 0 for those that are not open. A fluent skill opens the next, and
 * a few open the next topic. */
static void
weigh_needs (const BsStandings *standings, BsSyllabus syllabus, guint needs[BS_MAX_SKILLS])
{
  BsTopic topic = 0;
  guint fluent_in_topic = 0;
  gboolean earned = TRUE;

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      if (!bs_skills_has (syllabus.skills, skill))
        continue;
      if (bs_skill_get_topic (skill) != topic)
        {
          topic = bs_skill_get_topic (skill);
          earned |= fluent_in_topic >= FLUENT_TO_MOVE_ON;
          fluent_in_topic = 0;
        }
      if (earned || standings->of[skill].is_begun)
        needs[skill] = weigh_need (&standings->of[skill], syllabus.now);
      earned = bs_standing_is_fluent (&standings->of[skill]);
      fluent_in_topic += earned;
    }
}

static guint
index_of_largest (const guint values[BS_MAX_SKILLS])
{
  guint largest = 0;

  for (guint i = 1; i < bs_skill_count (); i++)
    if (values[i] > values[largest])
      largest = i;
  return largest;
}

BsSkill
bs_recommend_skill (const BsStandings *standings, BsSyllabus syllabus)
{
  guint needs[BS_MAX_SKILLS] = { 0 };

  weigh_needs (standings, syllabus, needs);
  return index_of_largest (needs);
}

static BsSkill
draw_by_need (const BsStandings *standings, BsSyllabus syllabus, BsRandom *random)
{
  guint needs[BS_MAX_SKILLS] = { 0 }, total = 0, index = 0;

  weigh_needs (standings, syllabus, needs);
  for (guint i = 0; i < bs_skill_count (); i++)
    total += needs[i];
  for (guint ticket = bs_random_below (random, total); ticket >= needs[index]; index++)
    ticket -= needs[index];
  return index;
}

/* The answer just given, if it was wrong and should come back at once. */
static const BsAttempt *
miss_to_repeat (const GArray *attempts)
{
  if (attempts->len == 0 || attempt_at_age (attempts, 0)->right)
    return NULL;

  const BsAttempt *miss = attempt_at_age (attempts, 0);
  for (guint age = 1; age < MOST_IN_A_ROW; age++)
    if (age == attempts->len || attempt_at_age (attempts, age)->right
        || attempt_at_age (attempts, age)->skill != miss->skill)
      return miss;
  return NULL;
}

BsQuestion
bs_recommend_question (const GArray *attempts, BsSyllabus syllabus, const GArray *asked,
                       BsRandom *random)
{
  const BsStandings standings = bs_attempts_sum_up (attempts);
  const BsAttempt *miss = miss_to_repeat (attempts);
  const gboolean repeats = miss != NULL && bs_skills_has (syllabus.skills, miss->skill);
  const BsSkill skill = repeats ? miss->skill : draw_by_need (&standings, syllabus, random);
  const BsSlip reveal = repeats ? miss->slip : BS_SLIP_NONE;
  /* Left to chance, short numbers might never reach the level that mastery needs. */
  const gboolean needs_level =
      bs_standing_is_fluent (&standings.of[skill]) && !standings.of[skill].is_mastered;

  for (guint bits = 4 + 4 * (standings.of[skill].points / POINTS_PER_WIDTH);; bits += 4)
    {
      const BsQuestion question = bs_question_draw (
          skill, (BsDrawConstraints){ bits, asked, reveal, needs_level ? BS_MASTERY_LEVEL : 0 },
          random);

      if (bits >= 4 * N_WIDTHS || bs_questions_count (asked, question) == 0)
        return question;
    }
}

BsSkill
bs_recommend_for_slip (const GArray *attempts, BsSlip slip)
{
  guint scores[BS_MAX_SKILLS] = { 0 };

  for (guint i = 0; i < bs_skill_count (); i++)
    scores[i] = bs_slip_applies (slip, i) ? 1 : 0;
  for (guint age = 0; age < attempts->len; age++)
    if (attempt_at_age (attempts, age)->slip == slip)
      scores[attempt_at_age (attempts, age)->skill]++;
  return index_of_largest (scores);
}
