#include "questions/bs-recommend.h"

/* How many of a skill's latest answers make its recent accuracy. */
#define RECENT 10
/* What opens the next skill. */
#define FLUENT_RIGHT 4
#define FLUENT_PERCENT 70
/* A right answer earns a point and a wrong one costs two; so many points add four bits. */
#define POINTS_PER_WIDTH 6
#define N_WIDTHS 4
/* After so many in a row, a missed skill is no longer forced on the pupil. */
#define MOST_IN_A_ROW 3
/* Keeps what is known well from never being asked. */
#define LEAST_NEED 25

/* @age 0 is the newest. */
static const BsAttempt *
attempt_at_age (const GArray *attempts, guint age)
{
  return &g_array_index (attempts, BsAttempt, attempts->len - 1 - age);
}

static BsTally
tally_latest (const GArray *attempts, BsSkill skill, guint most)
{
  BsTally tally = { 0 };

  for (guint age = 0; age < attempts->len && tally.total < most; age++)
    if (attempt_at_age (attempts, age)->skill == skill)
      {
        tally.total++;
        tally.right += attempt_at_age (attempts, age)->right ? 1 : 0;
      }
  return tally;
}

BsTally
bs_attempts_tally (const GArray *attempts, BsSkill skill)
{
  return tally_latest (attempts, skill, G_MAXUINT);
}

/* How much each skill needs work; 0 for those that are not open yet. */
static void
weigh_needs (const GArray *attempts, guint needs[BS_MAX_SKILLS])
{
  gboolean earned = TRUE;

  for (guint i = 0; i < bs_skill_count (); i++)
    {
      const BsTally recent = tally_latest (attempts, i, RECENT);
      /* Half a miss is added, so that an untried skill counts as half known. */
      const guint missed_percent = (100 * (recent.total - recent.right) + 50) / (recent.total + 1);

      needs[i] = earned || recent.total > 0 ? LEAST_NEED + missed_percent * missed_percent : 0;
      earned = recent.right >= FLUENT_RIGHT && 100 * recent.right >= FLUENT_PERCENT * recent.total;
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
bs_recommend_skill (const GArray *attempts)
{
  guint needs[BS_MAX_SKILLS] = { 0 };

  weigh_needs (attempts, needs);
  return index_of_largest (needs);
}

static BsSkill
draw_by_need (const GArray *attempts, BsRandom *random)
{
  guint needs[BS_MAX_SKILLS] = { 0 }, total = 0, index = 0;

  weigh_needs (attempts, needs);
  for (guint i = 0; i < bs_skill_count (); i++)
    total += needs[i];
  for (guint ticket = bs_random_below (random, total); ticket >= needs[index]; index++)
    ticket -= needs[index];
  return index;
}

static guint
bits_earned (const GArray *attempts, BsSkill skill)
{
  int points = 0;

  for (guint i = 0; i < attempts->len; i++)
    {
      const BsAttempt *attempt = &g_array_index (attempts, BsAttempt, i);

      if (attempt->skill == skill)
        points = CLAMP (points + (attempt->right ? 1 : -2), 0, N_WIDTHS * POINTS_PER_WIDTH - 1);
    }
  return 4 + 4 * (guint) (points / POINTS_PER_WIDTH);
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
bs_recommend_question (const GArray *attempts, const GArray *asked, BsRandom *random)
{
  const BsAttempt *miss = miss_to_repeat (attempts);
  const BsSkill skill = miss != NULL ? miss->skill : draw_by_need (attempts, random);
  const BsSlip reveal = miss != NULL ? miss->slip : BS_SLIP_NONE;

  for (guint bits = bits_earned (attempts, skill);; bits += 4)
    {
      const BsQuestion question =
          bs_question_draw (skill, (BsDrawConstraints){ bits, asked, reveal }, random);

      if (bits == 4 * N_WIDTHS || bs_questions_count (asked, question) == 0)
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
