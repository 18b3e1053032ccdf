#include "numbers/bs-mistake.h"

/* Sets of bases. */
#define BIN (1u << BS_BASE_BIN)
#define OCT (1u << BS_BASE_OCT)
#define DEC (1u << BS_BASE_DEC)
#define HEX (1u << BS_BASE_HEX)
#define ANY (BIN | OCT | DEC | HEX)

#define VALUE_OF_A 10

/* A pupil at work on one question. */
typedef struct
{
  BsBase from, to;
  guint64 value;
  const char *given; /* the digits of the question */
  const char *right; /* and of its answer */
  BsSlips *slips;
} Pupil;

static void
answer_value (const Pupil *pupil, guint64 answer, guint variant)
{
  BsSlips *slips = pupil->slips;

  if (answer == pupil->value)
    return;
  slips->items[slips->count].answer = answer;
  slips->items[slips->count++].variant = variant;
}

/* Digits that are no number in the base asked for would have been refused. */
static void
answer_digits (const Pupil *pupil, const char *digits, guint variant)
{
  guint64 answer;

  if (bs_base_matches (pupil->to, digits) && bs_number_read (digits, pupil->to, &answer, NULL))
    answer_value (pupil, answer, variant);
}

static void
answer_sum (const Pupil *pupil, const char *digits, guint radix, guint worth_of_a, guint variant)
{
  guint64 sum = 0;

  for (const char *at = digits; *at != '\0'; at++)
    {
      const guint digit = (guint) (*at >= 'A' ? *at - 'A' + (int) worth_of_a : *at - '0');

      if (!g_uint64_checked_mul (&sum, sum, radix) || !g_uint64_checked_add (&sum, sum, digit))
        return;
    }
  answer_value (pupil, sum, variant);
}

/* Writes the value of each of @digits in @base, side by side. */
static void
answer_joined (const Pupil *pupil, const char *digits, BsBase base)
{
  g_autoptr (GString) joined = g_string_new (NULL);

  for (const char *at = digits; *at != '\0'; at++)
    {
      g_autofree char *piece = bs_number_write ((guint64) g_ascii_xdigit_value (*at), base);

      g_string_append (joined, piece);
    }
  answer_digits (pupil, joined->str, 0);
}

static void
reversed (const Pupil *pupil)
{
  g_autofree char *digits =
      g_strreverse (g_strdup (pupil->to == BS_BASE_DEC ? pupil->given : pupil->right));

  if (pupil->to == BS_BASE_DEC)
    answer_sum (pupil, digits, bases[pupil->from].radix, VALUE_OF_A, 0);
  else
    answer_digits (pupil, digits, 0);
}

static void
not_converted (const Pupil *pupil)
{
  answer_digits (pupil, pupil->given, 0);
}

static void
last_quotient_dropped (const Pupil *pupil)
{
  answer_digits (pupil, pupil->right + 1, 0);
}

static void
remainder_not_a_letter (const Pupil *pupil)
{
  answer_joined (pupil, pupil->right, BS_BASE_DEC);
}

static void
zeros_dropped (const Pupil *pupil)
{
  g_autoptr (GString) digits = g_string_new (pupil->right);

  g_string_replace (digits, "0", "", 0);
  answer_digits (pupil, digits->str, 0);
}

static void
wrong_base (const Pupil *pupil)
{
  for (BsBase used = 0; used < BS_N_BASES; used++)
    {
      const guint radix = bases[used].radix;
      g_autofree char *remainders = bs_number_write (pupil->value, used);

      if (used == pupil->from || used == pupil->to)
        continue;
      if (pupil->to == BS_BASE_DEC)
        answer_sum (pupil, pupil->given, radix, VALUE_OF_A, radix);
      else
        answer_digits (pupil, remainders, radix);
    }
}

static void
exponents_from_one (const Pupil *pupil)
{
  guint64 answer;

  if (g_uint64_checked_mul (&answer, pupil->value, bases[pupil->from].radix))
    answer_value (pupil, answer, 0);
}

static void
units_dropped (const Pupil *pupil)
{
  answer_value (pupil, pupil->value - pupil->value % bases[pupil->from].radix, 0);
}

static void
decimal_weights (const Pupil *pupil)
{
  answer_sum (pupil, pupil->given, 10, VALUE_OF_A, 0);
}

static void
digits_joined (const Pupil *pupil)
{
  answer_joined (pupil, pupil->given, BS_BASE_DEC);
}

static void
digits_added (const Pupil *pupil)
{
  answer_sum (pupil, pupil->given, 1, VALUE_OF_A, 0);
}

static void
letter_value (const Pupil *pupil)
{
  answer_sum (pupil, pupil->given, 16, 11, 11);
  answer_sum (pupil, pupil->given, 16, 1, 1);
}

static void
place_missed (const Pupil *pupil)
{
  for (guint exponent = 0; pupil->given[exponent] != '\0'; exponent++)
    answer_value (pupil, pupil->value ^ (G_GUINT64_CONSTANT (1) << exponent), exponent);
}

static void
grouped_from_left (const Pupil *pupil)
{
  const guint size = bases[pupil->to].bits;
  guint64 answer = 0;
  guint group = 0;

  for (guint i = 0; pupil->given[i] != '\0'; i++)
    {
      group = 2 * group + (pupil->given[i] == '1');
      if ((i + 1) % size != 0 && pupil->given[i + 1] != '\0')
        continue;
      if (!g_uint64_checked_mul (&answer, answer, bases[pupil->to].radix))
        return;
      answer += group;
      group = 0;
    }
  answer_value (pupil, answer, 0);
}

static void
group_not_padded (const Pupil *pupil)
{
  answer_joined (pupil, pupil->given, BS_BASE_BIN);
}

static const struct
{
  const char *id;
  void (*make) (const Pupil *pupil);
  guint from, to;
  gboolean either_way;
} mistakes[BS_N_MISTAKES] = {
  [BS_MISTAKE_REVERSED] = { "reversed", reversed, DEC, ANY, TRUE },
  [BS_MISTAKE_NOT_CONVERTED] = { "not-converted", not_converted, ANY, ANY },
  [BS_MISTAKE_LAST_QUOTIENT_DROPPED] = { "last-quotient-dropped", last_quotient_dropped, DEC, ANY },
  [BS_MISTAKE_REMAINDER_NOT_A_LETTER] = { "remainder-not-a-letter", remainder_not_a_letter, ANY,
                                          HEX },
  [BS_MISTAKE_ZEROS_DROPPED] = { "zeros-dropped", zeros_dropped, DEC, ANY },
  [BS_MISTAKE_WRONG_BASE] = { "wrong-base", wrong_base, DEC, ANY, TRUE },
  [BS_MISTAKE_EXPONENTS_FROM_ONE] = { "exponents-from-one", exponents_from_one, ANY, DEC },
  [BS_MISTAKE_UNITS_DROPPED] = { "units-dropped", units_dropped, ANY, DEC },
  [BS_MISTAKE_DECIMAL_WEIGHTS] = { "decimal-weights", decimal_weights, HEX, DEC },
  [BS_MISTAKE_DIGITS_JOINED] = { "digits-joined", digits_joined, HEX, DEC },
  [BS_MISTAKE_DIGITS_ADDED] = { "digits-added", digits_added, ANY, DEC },
  [BS_MISTAKE_LETTER_VALUE] = { "letter-value", letter_value, HEX, DEC },
  [BS_MISTAKE_PLACE_MISSED] = { "place-missed", place_missed, BIN, DEC },
  [BS_MISTAKE_GROUPED_FROM_LEFT] = { "grouped-from-left", grouped_from_left, BIN, OCT | HEX },
  [BS_MISTAKE_GROUP_NOT_PADDED] = { "group-not-padded", group_not_padded, OCT | HEX, BIN },
};

const char *
bs_mistake_id (BsMistake mistake)
{
  g_return_val_if_fail (mistake < BS_N_MISTAKES, NULL);

  return mistakes[mistake].id;
}

BsMistake
bs_mistake_from_id (const char *id)
{
  BsMistake mistake = 0;

  while (mistake < BS_N_MISTAKES && g_strcmp0 (id, mistakes[mistake].id) != 0)
    mistake++;
  return mistake;
}

static gboolean
covers (BsMistake mistake, BsBase from, BsBase to)
{
  return (mistakes[mistake].from & (1u << from)) != 0 && (mistakes[mistake].to & (1u << to)) != 0;
}

gboolean
bs_mistake_applies (BsMistake mistake, BsConversion conversion)
{
  return mistake < BS_N_MISTAKES && conversion.from != conversion.to
         && (covers (mistake, conversion.from, conversion.to)
             || (mistakes[mistake].either_way && covers (mistake, conversion.to, conversion.from)));
}

BsSlips
bs_mistake_make (BsMistake mistake, BsQuestion question)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  BsSlips slips = { 0 };

  if (bs_mistake_applies (mistake, question.conversion))
    {
      g_autofree char *given = bs_number_write (question.value, from);
      g_autofree char *right = bs_number_write (question.value, to);

      mistakes[mistake].make (&(Pupil){ from, to, question.value, given, right, &slips });
    }
  return slips;
}

gboolean
bs_mistake_find_variant (BsMistake mistake, BsQuestion question, guint64 answer, guint *variant)
{
  const BsSlips slips = bs_mistake_make (mistake, question);

  for (guint i = 0; i < slips.count; i++)
    if (slips.items[i].answer == answer)
      {
        *variant = slips.items[i].variant;
        return TRUE;
      }
  return FALSE;
}

gboolean
bs_mistake_explains (BsMistake mistake, BsQuestion question, guint64 answer)
{
  guint variant;

  return bs_mistake_find_variant (mistake, question, answer, &variant);
}

BsMistake
bs_mistake_diagnose (BsQuestion question, guint64 answer)
{
  BsMistake mistake = 0;

  while (mistake < BS_N_MISTAKES && !bs_mistake_explains (mistake, question, answer))
    mistake++;
  return mistake;
}
