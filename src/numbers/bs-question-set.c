/* Codes promise the same questions for ever, so neither the order in which random numbers are
 * drawn here nor the judging of a value may change. */
#include "numbers/bs-question-set.h"

#include <string.h>

/* How many unasked values are judged before the best so far will do. */
#define MOST_TRIES 32
/* One draw in so many takes a value on which two slips agree. */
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
  BsMistake reveal;
} Wish;

static gboolean
is_palindrome (const char *digits, BsBase base)
{
  g_autofree char *backwards = g_strreverse (g_strdup (digits));

  return base != BS_BASE_DEC && strlen (digits) > 1 && g_str_equal (digits, backwards);
}

static gboolean
slips_agree (BsQuestion question)
{
  for (BsMistake mistake = 0; mistake < BS_N_MISTAKES; mistake++)
    {
      /* Left out because it agrees with units-dropped on every odd number. */
      if (mistake == BS_MISTAKE_PLACE_MISSED)
        continue;

      const BsSlips slips = bs_mistake_make (mistake, question);
      for (guint i = 0; i < slips.count; i++)
        if (bs_mistake_diagnose (question, slips.items[i].answer) != mistake)
          return TRUE;
    }
  return FALSE;
}

static Flaw
find_flaw (BsQuestion question, BsMistake reveal)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  g_autofree char *given = bs_number_write (question.value, from);
  g_autofree char *right = bs_number_write (question.value, to);

  if (g_str_equal (given, right))
    return FLAW_NOTHING_TO_DO;
  if (is_palindrome (given, from) || is_palindrome (right, to))
    return FLAW_PALINDROME;
  if (reveal != BS_MISTAKE_NONE && bs_mistake_make (reveal, question).count == 0)
    return FLAW_HIDES_SLIP;
  return slips_agree (question) ? FLAW_SLIPS_AGREE : FLAW_NONE;
}

guint
bs_questions_count (const GArray *questions, BsQuestion question)
{
  guint count = 0;

  for (guint i = 0; questions != NULL && i < questions->len; i++)
    {
      const BsQuestion *each = &g_array_index (questions, BsQuestion, i);

      count += each->value == question.value
               && bs_conversion_equal (each->conversion, question.conversion);
    }
  return count;
}

static guint64
greatest_common_divisor (guint64 one, guint64 other)
{
  return other == 0 ? one : greatest_common_divisor (other, one % other);
}

/* Walks the range with a stride that visits every value once, so that it ends however few of them
 * are any good. */
static BsQuestion
draw (const Wish *wish, BsRandom *random)
{
  const guint64 size = (guint64) wish->most - wish->least + 1;
  const Flaw allowed = bs_random_below (random, LENIENT_ODDS) == 0 ? FLAW_SLIPS_AGREE : FLAW_NONE;
  guint64 offset = bs_random_next (random) % size;
  guint64 stride = bs_random_next (random) % size;
  BsQuestion best = { wish->conversion, wish->least };
  guint best_cost = G_MAXUINT, tries = 0;

  while (greatest_common_divisor (stride, size) != 1)
    stride++;
  for (guint64 seen = 0; seen < size && tries < MOST_TRIES && best_cost > allowed; seen++)
    {
      const BsQuestion question = { wish->conversion, wish->least + offset };
      guint cost = N_FLAWS * bs_questions_count (wish->asked, question);

      tries += cost == 0;
      if (cost < best_cost)
        cost += find_flaw (question, wish->reveal);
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
bs_question_draw (BsConversion conversion, guint least, guint most, BsRandom *random)
{
  g_return_val_if_fail (least <= most, ((BsQuestion){ conversion, least }));

  return draw (&(Wish){ conversion, least, most, NULL, BS_MISTAKE_NONE }, random);
}

BsQuestion
bs_question_draw_fresh (BsConversion conversion, guint bits, const GArray *asked, BsMistake reveal,
                        BsRandom *random)
{
  g_return_val_if_fail (bits >= 4 && bits <= 16, ((BsQuestion){ conversion, 1 }));

  return draw (&(Wish){ conversion, 1u << (bits - 4), (1u << bits) - 1, asked, reveal }, random);
}

GArray *
bs_question_set_generate (const BsSetOptions *options, guint count)
{
  GArray *questions = g_array_sized_new (FALSE, FALSE, sizeof (BsQuestion), count);
  BsRandom random = bs_random_new (options->seed);
  BsConversion deck[BS_N_CONVERSIONS];
  guint size = 0;

  for (guint i = 0; i < BS_N_CONVERSIONS; i++)
    if ((options->any_from || bs_conversions[i].from == options->conversion.from)
        && (options->any_to || bs_conversions[i].to == options->conversion.to))
      deck[size++] = bs_conversions[i];
  g_return_val_if_fail (size > 0, questions);

  /* Conversions are dealt like cards, so that a mix has each one before any comes twice. */
  for (guint i = 0; i < count; i++)
    {
      const guint top = i % size;
      const guint picked = bs_random_between (&random, top, size - 1);
      const BsConversion conversion = deck[picked];
      const BsQuestion question =
          bs_question_draw_fresh (conversion, options->bits, questions, BS_MISTAKE_NONE, &random);

      deck[picked] = deck[top];
      deck[top] = conversion;
      g_array_append_val (questions, question);
    }
  return questions;
}
