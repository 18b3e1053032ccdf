#include "questions/conversion/bs-conversion-slips.h"

/* Sets of bases. */
#define BIN (1u << BS_BASE_BIN)
#define OCT (1u << BS_BASE_OCT)
#define DEC (1u << BS_BASE_DEC)
#define HEX (1u << BS_BASE_HEX)
#define ANY (BIN | OCT | DEC | HEX)

#define VALUE_OF_A 10

/* The question on which a slip is made, and where its wrong answers go. */
typedef struct
{
  BsBase from, to;
  guint64 value;
  const char *given; /* the digits of the question */
  const char *right; /* and of its answer */
  BsWrongValues *wrong;
} Context;

static void
answer_value (const Context *context, guint64 answer, guint variant)
{
  BsWrongValues *wrong = context->wrong;

  if (answer == context->value)
    return;
  wrong->items[wrong->count].answer = answer;
  wrong->items[wrong->count++].variant = variant;
}

/* Digits that are no number in the base asked for would have been refused. */
static void
answer_digits (const Context *context, const char *digits, guint variant)
{
  guint64 answer;

  if (bs_base_matches (context->to, digits) && bs_number_read (digits, context->to, &answer, NULL))
    answer_value (context, answer, variant);
}

static void
answer_sum (const Context *context, const char *digits, guint radix, guint worth_of_a,
            guint variant)
{
  guint64 sum = 0;

  for (const char *at = digits; *at != '\0'; at++)
    {
      const guint digit = (guint) (*at >= 'A' ? *at - 'A' + (int) worth_of_a : *at - '0');

      if (!g_uint64_checked_mul (&sum, sum, radix) || !g_uint64_checked_add (&sum, sum, digit))
        return;
    }
  answer_value (context, sum, variant);
}

/* Writes the value of each of @digits in @base, side by side. */
static void
answer_joined (const Context *context, const char *digits, BsBase base)
{
  g_autoptr (GString) joined = g_string_new (NULL);

  for (const char *at = digits; *at != '\0'; at++)
    {
      g_autofree char *piece = bs_number_write ((guint64) g_ascii_xdigit_value (*at), base);

      g_string_append (joined, piece);
    }
  answer_digits (context, joined->str, 0);
}

static void
reversed (const Context *context)
{
  g_autofree char *digits =
      g_strreverse (g_strdup (context->to == BS_BASE_DEC ? context->given : context->right));

  if (context->to == BS_BASE_DEC)
    answer_sum (context, digits, bases[context->from].radix, VALUE_OF_A, 0);
  else
    answer_digits (context, digits, 0);
}

static void
not_converted (const Context *context)
{
  answer_digits (context, context->given, 0);
}

static void
last_quotient_dropped (const Context *context)
{
  answer_digits (context, context->right + 1, 0);
}

static void
remainder_not_a_letter (const Context *context)
{
  answer_joined (context, context->right, BS_BASE_DEC);
}

static void
zeros_dropped (const Context *context)
{
  g_autoptr (GString) digits = g_string_new (context->right);

  g_string_replace (digits, "0", "", 0);
  answer_digits (context, digits->str, 0);
}

static void
wrong_base (const Context *context)
{
  for (BsBase used = 0; used < BS_N_BASES; used++)
    {
      const guint radix = bases[used].radix;
      g_autofree char *remainders = bs_number_write (context->value, used);

      if (used == context->from || used == context->to)
        continue;
      if (context->to == BS_BASE_DEC)
        answer_sum (context, context->given, radix, VALUE_OF_A, radix);
      else
        answer_digits (context, remainders, radix);
    }
}

static void
exponents_from_one (const Context *context)
{
  guint64 answer;

  if (g_uint64_checked_mul (&answer, context->value, bases[context->from].radix))
    answer_value (context, answer, 0);
}

static void
units_dropped (const Context *context)
{
  answer_value (context, context->value - context->value % bases[context->from].radix, 0);
}

static void
decimal_weights (const Context *context)
{
  answer_sum (context, context->given, 10, VALUE_OF_A, 0);
}

static void
digits_joined (const Context *context)
{
  answer_joined (context, context->given, BS_BASE_DEC);
}

static void
digits_added (const Context *context)
{
  answer_sum (context, context->given, 1, VALUE_OF_A, 0);
}

static void
letter_value (const Context *context)
{
  answer_sum (context, context->given, 16, 11, 11);
  answer_sum (context, context->given, 16, 1, 1);
}

static void
place_missed (const Context *context)
{
  for (guint exponent = 0; context->given[exponent] != '\0'; exponent++)
    answer_value (context, context->value ^ (G_GUINT64_CONSTANT (1) << exponent), exponent);
}

static void
grouped_from_left (const Context *context)
{
  const guint size = bases[context->to].bits;
  guint64 answer = 0;
  guint group = 0;

  for (guint i = 0; context->given[i] != '\0'; i++)
    {
      group = 2 * group + (context->given[i] == '1');
      if ((i + 1) % size != 0 && context->given[i + 1] != '\0')
        continue;
      if (!g_uint64_checked_mul (&answer, answer, bases[context->to].radix))
        return;
      answer += group;
      group = 0;
    }
  answer_value (context, answer, 0);
}

static void
group_not_padded (const Context *context)
{
  answer_joined (context, context->given, BS_BASE_BIN);
}

static const struct
{
  const char *id;
  void (*make) (const Context *context);
  guint from, to;
  gboolean either_way;
} slips[BS_N_CONVERSION_SLIPS] = {
  [BS_CONVERSION_SLIP_REVERSED] = { "reversed", reversed, DEC, ANY, TRUE },
  [BS_CONVERSION_SLIP_NOT_CONVERTED] = { "not-converted", not_converted, ANY, ANY },
  [BS_CONVERSION_SLIP_LAST_QUOTIENT_DROPPED] = { "last-quotient-dropped", last_quotient_dropped,
                                                 DEC, ANY },
  [BS_CONVERSION_SLIP_REMAINDER_NOT_A_LETTER] = { "remainder-not-a-letter", remainder_not_a_letter,
                                                  ANY, HEX },
  [BS_CONVERSION_SLIP_ZEROS_DROPPED] = { "zeros-dropped", zeros_dropped, DEC, ANY },
  [BS_CONVERSION_SLIP_WRONG_BASE] = { "wrong-base", wrong_base, DEC, ANY, TRUE },
  [BS_CONVERSION_SLIP_EXPONENTS_FROM_ONE] = { "exponents-from-one", exponents_from_one, ANY, DEC },
  [BS_CONVERSION_SLIP_UNITS_DROPPED] = { "units-dropped", units_dropped, ANY, DEC },
  [BS_CONVERSION_SLIP_DECIMAL_WEIGHTS] = { "decimal-weights", decimal_weights, HEX, DEC },
  [BS_CONVERSION_SLIP_DIGITS_JOINED] = { "digits-joined", digits_joined, HEX, DEC },
  [BS_CONVERSION_SLIP_DIGITS_ADDED] = { "digits-added", digits_added, ANY, DEC },
  [BS_CONVERSION_SLIP_LETTER_VALUE] = { "letter-value", letter_value, HEX, DEC },
  [BS_CONVERSION_SLIP_PLACE_MISSED] = { "place-missed", place_missed, BIN, DEC },
  [BS_CONVERSION_SLIP_GROUPED_FROM_LEFT] = { "grouped-from-left", grouped_from_left, BIN,
                                             OCT | HEX },
  [BS_CONVERSION_SLIP_GROUP_NOT_PADDED] = { "group-not-padded", group_not_padded, OCT | HEX, BIN },
};

const char *
bs_conversion_slip_id (BsConversionSlip slip)
{
  g_return_val_if_fail (slip < BS_N_CONVERSION_SLIPS, NULL);

  return slips[slip].id;
}

static gboolean
covers (BsConversionSlip slip, BsBase from, BsBase to)
{
  return (slips[slip].from & (1u << from)) != 0 && (slips[slip].to & (1u << to)) != 0;
}

gboolean
bs_conversion_slip_applies (BsConversionSlip slip, BsConversion conversion)
{
  return slip < BS_N_CONVERSION_SLIPS && conversion.from != conversion.to
         && (covers (slip, conversion.from, conversion.to)
             || (slips[slip].either_way && covers (slip, conversion.to, conversion.from)));
}

BsWrongValues
bs_conversion_slip_make (BsConversionSlip slip, BsConversionQuestion question)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  BsWrongValues wrong = { 0 };

  if (bs_conversion_slip_applies (slip, question.conversion))
    {
      g_autofree char *given = bs_number_write (question.value, from);
      g_autofree char *right = bs_number_write (question.value, to);

      slips[slip].make (&(Context){ from, to, question.value, given, right, &wrong });
    }
  return wrong;
}

gboolean
bs_conversion_slip_find_variant (BsConversionSlip slip, BsConversionQuestion question,
                                 guint64 answer, guint *variant)
{
  const BsWrongValues wrong = bs_conversion_slip_make (slip, question);

  for (guint i = 0; i < wrong.count; i++)
    if (wrong.items[i].answer == answer)
      {
        *variant = wrong.items[i].variant;
        return TRUE;
      }
  return FALSE;
}
