#include "topics/conversion/bs-conversion-slips.h"

#include <string.h>

/* Sets of skills, in the order of bs_conversions. */
enum
{
  BIN_DEC = 1 << 0,
  DEC_BIN = 1 << 1,
  OCT_DEC = 1 << 2,
  DEC_OCT = 1 << 3,
  HEX_DEC = 1 << 4,
  DEC_HEX = 1 << 5,
  BIN_OCT = 1 << 6,
  OCT_BIN = 1 << 7,
  BIN_HEX = 1 << 8,
  HEX_BIN = 1 << 9,
  OCT_HEX = 1 << 10,
  HEX_OCT = 1 << 11,
  TO_DEC = BIN_DEC | OCT_DEC | HEX_DEC,
  FROM_DEC = DEC_BIN | DEC_OCT | DEC_HEX,
  ANY = (1 << BS_N_CONVERSIONS) - 1,
};

#define VALUE_OF_A 10

/* The question on which a slip is made, and where its wrong answers go. */
typedef struct
{
  BsBase from, to;
  guint64 value;
  guint width;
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

/* Skips digits that are invalid in the answer's base, since they would be refused. */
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

/* The widths to which a pupil may fill @value: nibbles, bytes, or the @width that is asked for. */
static guint
fill_width (guint64 value, guint width, guint nth)
{
  const guint length = g_bit_storage (value), size = 4 * (nth + 1);

  return nth < 2 ? (length + size - 1) / size * size : MAX (width, length);
}
#define N_FILL_WIDTHS 3

static void
padded_on_the_right (const Context *context)
{
  for (guint i = 0; i < N_FILL_WIDTHS; i++)
    answer_value (context,
                  context->value << (fill_width (context->value, context->width, i)
                                     - strlen (context->right)),
                  0);
}

static void
letter_misread (const Context *context)
{
  for (guint shift = 0; shift < BS_MAX_DIGITS; shift += 4)
    {
      const guint digit = context->value >> shift & 15;
      const guint64 weight = G_GUINT64_CONSTANT (1) << shift;

      if (digit > VALUE_OF_A)
        answer_value (context, context->value - weight, digit);
      if (digit >= VALUE_OF_A && digit < 15)
        answer_value (context, context->value + weight, digit);
    }
}

static void
make_slip (BsConversionSlip slip, const Context *context)
{
  const guint radix = bases[context->from].radix;
  guint64 product;

  switch (slip)
    {
    case BS_CONVERSION_SLIP_REVERSED:
      reversed (context);
      break;
    case BS_CONVERSION_SLIP_NOT_CONVERTED:
      answer_digits (context, context->given, 0);
      break;
    case BS_CONVERSION_SLIP_LAST_QUOTIENT_DROPPED:
      answer_digits (context, context->right + 1, 0);
      break;
    case BS_CONVERSION_SLIP_REMAINDER_NOT_A_LETTER:
      answer_joined (context, context->right, BS_BASE_DEC);
      break;
    case BS_CONVERSION_SLIP_ZEROS_DROPPED:
      zeros_dropped (context);
      break;
    case BS_CONVERSION_SLIP_WRONG_BASE:
      wrong_base (context);
      break;
    case BS_CONVERSION_SLIP_EXPONENTS_FROM_ONE:
      if (g_uint64_checked_mul (&product, context->value, radix))
        answer_value (context, product, 0);
      break;
    case BS_CONVERSION_SLIP_UNITS_DROPPED:
      answer_value (context, context->value - context->value % radix, 0);
      break;
    case BS_CONVERSION_SLIP_DECIMAL_WEIGHTS:
      answer_sum (context, context->given, 10, VALUE_OF_A, 0);
      break;
    case BS_CONVERSION_SLIP_DIGITS_JOINED:
      answer_joined (context, context->given, BS_BASE_DEC);
      break;
    case BS_CONVERSION_SLIP_DIGITS_ADDED:
      answer_sum (context, context->given, 1, VALUE_OF_A, 0);
      break;
    case BS_CONVERSION_SLIP_LETTER_VALUE:
      answer_sum (context, context->given, 16, 11, 11);
      answer_sum (context, context->given, 16, 1, 1);
      break;
    case BS_CONVERSION_SLIP_PLACE_MISSED:
      for (guint exponent = 0; context->given[exponent] != '\0'; exponent++)
        answer_value (context, context->value ^ (G_GUINT64_CONSTANT (1) << exponent), exponent);
      break;
    case BS_CONVERSION_SLIP_GROUPED_FROM_LEFT:
      grouped_from_left (context);
      break;
    case BS_CONVERSION_SLIP_GROUP_NOT_PADDED:
      answer_joined (context, context->given, BS_BASE_BIN);
      break;
    case BS_CONVERSION_SLIP_READ_AS_DECIMAL:
      if (bs_base_matches (BS_BASE_DEC, context->given))
        answer_sum (context, context->given, 10, VALUE_OF_A, 0);
      break;
    case BS_CONVERSION_SLIP_ANSWERED_IN_OTHER_BASE:
      for (BsBase used = 0; used < BS_N_BASES; used++)
        if (used != context->from)
          answer_digits (context, bs_digits_write (context->value, used, 0).text,
                         bases[used].radix);
      break;
    case BS_CONVERSION_SLIP_DIGIT_BY_DIGIT:
      if (context->to == BS_BASE_BIN)
        answer_sum (context, context->given, 16, VALUE_OF_A, 0);
      answer_joined (context, context->given, context->to);
      break;
    case BS_CONVERSION_SLIP_PADDED_ON_THE_RIGHT:
      padded_on_the_right (context);
      break;
    case BS_CONVERSION_SLIP_LETTER_MISREAD:
      letter_misread (context);
      break;
    default:
      g_assert_not_reached ();
    }
}

/* Those without advice get it from the wording. */
const BsSlipInfo bs_conversion_slips[BS_N_CONVERSION_SLIPS] = {
  [BS_CONVERSION_SLIP_REVERSED] = { "reversed", FROM_DEC | TO_DEC, N_ ("Digits in reverse order"),
                                    N_ ("It looks as if your digits are in reverse order") },
  [BS_CONVERSION_SLIP_NOT_CONVERTED] = { "not-converted", ANY, N_ ("Copied, not converted"),
                                         N_ ("It looks as if you copied the digits without "
                                             "converting") },
  [BS_CONVERSION_SLIP_LAST_QUOTIENT_DROPPED] = { "last-quotient-dropped", FROM_DEC,
                                                 N_ ("First digit missing"),
                                                 N_ ("It looks as if the first digit is missing") },
  [BS_CONVERSION_SLIP_REMAINDER_NOT_A_LETTER] = { "remainder-not-a-letter",
                                                  DEC_HEX | BIN_HEX | OCT_HEX,
                                                  N_ ("10 to 15 not written as letters"),
                                                  N_ ("It looks as if you wrote two digits in "
                                                      "place of a letter") },
  [BS_CONVERSION_SLIP_ZEROS_DROPPED] = { "zeros-dropped", FROM_DEC, N_ ("Zeros left out"),
                                         N_ ("It looks as if you left out the zeros") },
  [BS_CONVERSION_SLIP_WRONG_BASE] = { "wrong-base", FROM_DEC | TO_DEC, N_ ("Wrong base"),
                                      N_ ("It looks as if you worked in another base") },
  [BS_CONVERSION_SLIP_EXPONENTS_FROM_ONE] = { "exponents-from-one", TO_DEC,
                                              N_ ("Exponents counted from 1"),
                                              N_ ("It looks as if you counted the exponents from "
                                                  "1") },
  [BS_CONVERSION_SLIP_UNITS_DROPPED] = { "units-dropped", TO_DEC, N_ ("Units left out"),
                                         N_ ("It looks as if you left out the last digit") },
  [BS_CONVERSION_SLIP_DECIMAL_WEIGHTS] = { "decimal-weights", HEX_DEC, N_ ("Decimal place values"),
                                           N_ ("It looks as if you used the place values of "
                                               "decimal") },
  [BS_CONVERSION_SLIP_DIGITS_JOINED] = { "digits-joined", HEX_DEC, N_ ("Digit values side by side"),
                                         N_ ("It looks as if you wrote the digits’ values side by "
                                             "side") },
  [BS_CONVERSION_SLIP_DIGITS_ADDED] = { "digits-added", TO_DEC,
                                        N_ ("Digits added without place values"),
                                        N_ ("It looks as if you added the digits without their "
                                            "place values") },
  [BS_CONVERSION_SLIP_LETTER_VALUE] = { "letter-value", HEX_DEC, N_ ("Wrong value for a letter"),
                                        N_ ("It looks as if you gave the letters the wrong "
                                            "values") },
  [BS_CONVERSION_SLIP_PLACE_MISSED] = { "place-missed", BIN_DEC, N_ ("One bit misread"),
                                        N_ ("It looks as if you misread one bit") },
  [BS_CONVERSION_SLIP_GROUPED_FROM_LEFT] = { "grouped-from-left", BIN_OCT | BIN_HEX,
                                             N_ ("Bits grouped from the left"),
                                             N_ ("It looks as if you grouped the bits from the "
                                                 "left") },
  [BS_CONVERSION_SLIP_GROUP_NOT_PADDED] = { "group-not-padded", OCT_BIN | HEX_BIN,
                                            N_ ("Groups without their zeros"),
                                            N_ ("It looks as if a group lost its leading zeros") },
  [BS_CONVERSION_SLIP_READ_AS_DECIMAL] = { "read-as-decimal", ANY & ~(FROM_DEC | TO_DEC),
                                           N_ ("Read as a decimal number"),
                                           N_ ("It looks as if you took the number for a decimal "
                                               "one") },
  [BS_CONVERSION_SLIP_ANSWERED_IN_OTHER_BASE] = { "answered-in-other-base", ANY & ~FROM_DEC,
                                                  N_ ("Answered in another base"),
                                                  N_ ("It looks as if you answered in another "
                                                      "base") },
  [BS_CONVERSION_SLIP_DIGIT_BY_DIGIT] = { "digit-by-digit", DEC_BIN | DEC_OCT,
                                          N_ ("Converted digit by digit"),
                                          N_ ("It looks as if you converted each digit by itself"),
                                          N_ ("That works from octal or hexadecimal to binary, but "
                                              "a decimal number must be converted whole.") },
  [BS_CONVERSION_SLIP_PADDED_ON_THE_RIGHT] = { "padded-on-the-right", DEC_BIN | OCT_BIN | HEX_BIN,
                                               N_ ("Zeros added on the right"),
                                               N_ ("It looks as if you added zeros at the wrong "
                                                   "end"),
                                               N_ ("A zero on the right doubles the number. To "
                                                   "fill a nibble or a byte, put the zeros on the "
                                                   "left.") },
  [BS_CONVERSION_SLIP_LETTER_MISREAD] = { "letter-misread", HEX_DEC | DEC_HEX,
                                          N_ ("One letter misread"),
                                          N_ ("It looks as if you took a letter for its "
                                              "neighbour") },
};

gboolean
bs_conversion_slip_applies (BsConversionSlip slip, BsConversion conversion)
{
  return slip < BS_N_CONVERSION_SLIPS && conversion.from != conversion.to
         && (bs_conversion_slips[slip].skills >> bs_conversion_index (conversion) & 1);
}

BsWrongValues
bs_conversion_slip_make (BsConversionSlip slip, BsConversionQuestion question)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  BsWrongValues wrong = { 0 };

  if (!bs_conversion_slip_applies (slip, question.conversion))
    return wrong;

  g_autofree char *given = bs_number_write (question.value, from);
  g_autofree char *right = bs_number_write (question.value, to);
  make_slip (slip, &(Context){ from, to, question.value, question.width, given, right, &wrong });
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

static gboolean
has_released_slip (BsConversionQuestion question, guint64 answer)
{
  guint variant;

  for (BsConversionSlip slip = 0; slip < BS_N_RELEASED_SLIPS; slip++)
    if (bs_conversion_slip_find_variant (slip, question, answer, &variant))
      return TRUE;
  return FALSE;
}

/* Whole nibbles or bytes written backwards also count as reversed. They are added here because
 * released codes depend on bs_conversion_slip_make(), and a released slip keeps its answers. */
static void
add_reversed_bytes (BsQuestion question, GArray *wrong)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);

  for (guint i = 0; i < N_FILL_WIDTHS; i++)
    {
      const BsPattern filled = { asked.value, fill_width (asked.value, asked.width, i) };
      const guint64 answer = bs_pattern_reverse (filled).bits;

      if (!has_released_slip (asked, answer))
        bs_answers_add (wrong, bs_conversion_answer (question, answer));
    }
}

void
bs_conversion_add_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  const BsWrongValues values = bs_conversion_slip_make (slip, asked);

  for (guint i = 0; i < values.count; i++)
    bs_answers_add (wrong, bs_conversion_answer (question, values.items[i].answer));
  if (slip == BS_CONVERSION_SLIP_REVERSED && asked.conversion.to == BS_BASE_BIN)
    add_reversed_bytes (question, wrong);
}
