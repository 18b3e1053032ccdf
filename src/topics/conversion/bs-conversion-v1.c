/* Released codes depend on the order in which random numbers are drawn here, and on how a value is
 * judged. Neither may change. */
#include "topics/conversion/bs-conversion-v1.h"

#include <string.h>

/* How many unasked values are judged before the best so far will do. */
#define MOST_TRIES 32
/* One draw in this many accepts a value on which two slips agree. */
#define LENIENT_ODDS 4

/* What makes a value a poor question, from the least serious on. */
typedef enum
{
  FLAW_NONE,
  FLAW_SLIPS_AGREE,
  FLAW_HIDES_SLIP,
  FLAW_PALINDROME,
  FLAW_NOTHING_TO_DO,
  N_FLAWS,
} Flaw;

typedef struct
{
  BsConversion conversion;
  guint least, most;
  const GArray *asked;
  BsConversionSlip reveal;
} Constraints;

static gboolean
is_palindrome (const char *digits, BsBase base)
{
  g_autofree char *backwards = g_strreverse (g_strdup (digits));

  return base != BS_BASE_DEC && strlen (digits) > 1 && g_str_equal (digits, backwards);
}

/* Whether two slips give the same wrong answer. */
static gboolean
slips_agree (BsConversionQuestion question)
{
  for (guint later = 0; later < BS_N_RELEASED_SLIPS; later++)
    {
      /* Left out because it agrees with units-dropped on every odd number. */
      if (later == BS_CONVERSION_SLIP_PLACE_MISSED)
        continue;

      const BsWrongValues wrong = bs_conversion_slip_make (later, question);
      guint variant;

      for (guint i = 0; i < wrong.count; i++)
        for (guint earlier = 0; earlier < later; earlier++)
          if (bs_conversion_slip_find_variant (earlier, question, wrong.items[i].answer, &variant))
            return TRUE;
    }
  return FALSE;
}

static Flaw
find_flaw (BsConversionQuestion question, BsConversionSlip reveal)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  g_autofree char *given = bs_number_write (question.value, from);
  g_autofree char *right = bs_number_write (question.value, to);

  if (g_str_equal (given, right))
    return FLAW_NOTHING_TO_DO;
  if (is_palindrome (given, from) || is_palindrome (right, to))
    return FLAW_PALINDROME;
  if (reveal != BS_CONVERSION_SLIP_NONE && bs_conversion_slip_make (reveal, question).count == 0)
    return FLAW_HIDES_SLIP;
  return slips_agree (question) ? FLAW_SLIPS_AGREE : FLAW_NONE;
}

static guint64
greatest_common_divisor (guint64 one, guint64 other)
{
  return other == 0 ? one : greatest_common_divisor (other, one % other);
}

/* Walks the range with a stride that visits every value once, so that it ends however few of them
 * are any good. */
static BsQuestion
draw (const Constraints *constraints, BsRandom *random)
{
  const guint64 size = (guint64) constraints->most - constraints->least + 1;
  const Flaw allowed = bs_random_below (random, LENIENT_ODDS) == 0 ? FLAW_SLIPS_AGREE : FLAW_NONE;
  guint64 offset = bs_random_next (random) % size;
  guint64 stride = bs_random_next (random) % size;
  BsQuestion best = bs_conversion_question (constraints->conversion, constraints->least);
  guint best_cost = G_MAXUINT, tries = 0;

  while (greatest_common_divisor (stride, size) != 1)
    stride++;
  for (guint64 seen = 0; seen < size && tries < MOST_TRIES && best_cost > allowed; seen++)
    {
      const BsQuestion question =
          bs_conversion_question (constraints->conversion, constraints->least + offset);
      guint cost = N_FLAWS * bs_questions_count (constraints->asked, question);

      tries += cost == 0;
      if (cost < best_cost)
        cost += find_flaw (bs_question_as_conversion (question), constraints->reveal);
      if (cost < best_cost)
        {
          best = question;
          best_cost = cost;
        }
      offset = (offset + stride) % size;
    }
  return best;
}

BsQuestion
bs_conversion_draw (BsConversion conversion, guint least, guint most, BsRandom *random)
{
  g_return_val_if_fail (least <= most, bs_conversion_question (conversion, least));

  return draw (&(Constraints){ conversion, least, most, NULL, BS_CONVERSION_SLIP_NONE }, random);
}

BsQuestion
bs_conversion_draw_fresh (BsConversion conversion, guint bits, const GArray *asked,
                          BsConversionSlip reveal, BsRandom *random)
{
  g_return_val_if_fail (bits >= 4 && bits <= 16, bs_conversion_question (conversion, 1));

  return draw (&(Constraints){ conversion, 1u << (bits - 4), (1u << bits) - 1, asked, reveal },
               random);
}
