#include "numbers/bs-recommend.h"

/* How many of a conversion's latest answers make its recent accuracy. */
#define RECENT 10
/* What opens the next conversion. */
#define FLUENT_RIGHT 4
#define FLUENT_PERCENT 70
/* A right answer earns a point and a wrong one costs two; so many points add four bits. */
#define POINTS_PER_WIDTH 6
#define N_WIDTHS 4
/* After so many in a row, a missed conversion is no longer forced on the pupil. */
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
tally_latest (const GArray *attempts, BsConversion conversion, guint most)
{
  BsTally tally = { 0 };

  for (guint age = 0; age < attempts->len && tally.total < most; age++)
    if (bs_conversion_equal (attempt_at_age (attempts, age)->conversion, conversion))
      {
        tally.total++;
        tally.right += attempt_at_age (attempts, age)->right ? 1 : 0;
      }
  return tally;
}

BsTally
bs_attempts_tally (const GArray *attempts, BsConversion conversion)
{
  return tally_latest (attempts, conversion, G_MAXUINT);
}

/* How much each conversion needs work; 0 for those that are not open yet. */
static void
weigh_needs (const GArray *attempts, guint needs[BS_N_CONVERSIONS])
{
  gboolean earned = TRUE;

  for (guint i = 0; i < BS_N_CONVERSIONS; i++)
    {
      const BsTally recent = tally_latest (attempts, bs_conversions[i], RECENT);
      /* Half a miss is added, so that an untried conversion counts as half known. */
      const guint missed_percent = (100 * (recent.total - recent.right) + 50) / (recent.total + 1);

      needs[i] = earned || recent.total > 0 ? LEAST_NEED + missed_percent * missed_percent : 0;
      earned = recent.right >= FLUENT_RIGHT && 100 * recent.right >= FLUENT_PERCENT * recent.total;
    }
}

static guint
index_of_largest (const guint values[BS_N_CONVERSIONS])
{
  guint largest = 0;

  for (guint i = 1; i < BS_N_CONVERSIONS; i++)
    if (values[i] > values[largest])
      largest = i;
  return largest;
}

BsConversion
bs_recommend_conversion (const GArray *attempts)
{
  guint needs[BS_N_CONVERSIONS];

  weigh_needs (attempts, needs);
  return bs_conversions[index_of_largest (needs)];
}

static BsConversion
draw_by_need (const GArray *attempts, BsRandom *random)
{
  guint needs[BS_N_CONVERSIONS], total = 0, index = 0;

  weigh_needs (attempts, needs);
  for (guint i = 0; i < BS_N_CONVERSIONS; i++)
    total += needs[i];
  for (guint ticket = bs_random_below (random, total); ticket >= needs[index]; index++)
    ticket -= needs[index];
  return bs_conversions[index];
}

static guint
bits_earned (const GArray *attempts, BsConversion conversion)
{
  int points = 0;

  for (guint i = 0; i < attempts->len; i++)
    {
      const BsAttempt *attempt = &g_array_index (attempts, BsAttempt, i);

      if (bs_conversion_equal (attempt->conversion, conversion))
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
        || !bs_conversion_equal (attempt_at_age (attempts, age)->conversion, miss->conversion))
      return miss;
  return NULL;
}

BsQuestion
bs_recommend_question (const GArray *attempts, const GArray *asked, BsRandom *random)
{
  const BsAttempt *miss = miss_to_repeat (attempts);
  const BsConversion conversion = miss != NULL ? miss->conversion : draw_by_need (attempts, random);
  const BsMistake reveal = miss != NULL ? miss->mistake : BS_MISTAKE_NONE;

  for (guint bits = bits_earned (attempts, conversion);; bits += 4)
    {
      const BsQuestion question = bs_question_draw_fresh (conversion, bits, asked, reveal, random);

      if (bits == 4 * N_WIDTHS || bs_questions_count (asked, question) == 0)
        return question;
    }
}

BsConversion
bs_recommend_for_mistake (const GArray *attempts, BsMistake mistake)
{
  guint scores[BS_N_CONVERSIONS];

  for (guint i = 0; i < BS_N_CONVERSIONS; i++)
    scores[i] = bs_mistake_applies (mistake, bs_conversions[i]) ? 1 : 0;
  for (guint age = 0; age < attempts->len; age++)
    if (attempt_at_age (attempts, age)->mistake == mistake)
      scores[bs_conversion_index (attempt_at_age (attempts, age)->conversion)]++;
  return bs_conversions[index_of_largest (scores)];
}
