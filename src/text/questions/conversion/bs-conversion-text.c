#include "text/questions/conversion/bs-conversion-text.h"

#include "questions/conversion/bs-conversion-slips.h"
#include "questions/conversion/bs-conversion-steps.h"
#include "text/questions/bs-wording.h"
#include "text/questions/conversion/bs-conversion-working.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *headline;
} words[BS_N_CONVERSION_SLIPS] = {
  [BS_CONVERSION_SLIP_REVERSED] = { N_ ("Digits in reverse order"),
                                    N_ ("It looks as if your digits are in reverse order") },
  [BS_CONVERSION_SLIP_NOT_CONVERTED] = { N_ ("Copied, not converted"),
                                         N_ ("It looks as if you copied the digits without "
                                             "converting") },
  [BS_CONVERSION_SLIP_LAST_QUOTIENT_DROPPED] = { N_ ("First digit missing"),
                                                 N_ ("It looks as if the first digit is missing") },
  [BS_CONVERSION_SLIP_REMAINDER_NOT_A_LETTER] = { N_ ("10 to 15 not written as letters"),
                                                  N_ ("It looks as if you wrote two digits in "
                                                      "place of a "
                                                      "letter") },
  [BS_CONVERSION_SLIP_ZEROS_DROPPED] = { N_ ("Zeros left out"),
                                         N_ ("It looks as if you left out the zeros") },
  [BS_CONVERSION_SLIP_WRONG_BASE] = { N_ ("Wrong base"),
                                      N_ ("It looks as if you worked in another base") },
  [BS_CONVERSION_SLIP_EXPONENTS_FROM_ONE] = { N_ ("Exponents counted from 1"),
                                              N_ ("It looks as if you counted the exponents from "
                                                  "1") },
  [BS_CONVERSION_SLIP_UNITS_DROPPED] = { N_ ("Units left out"),
                                         N_ ("It looks as if you left out the last digit") },
  [BS_CONVERSION_SLIP_DECIMAL_WEIGHTS] = { N_ ("Decimal weights"),
                                           N_ ("It looks as if you used the weights of decimal") },
  [BS_CONVERSION_SLIP_DIGITS_JOINED] = { N_ ("Digit values side by side"),
                                         N_ ("It looks as if you wrote the digits’ values side by "
                                             "side") },
  [BS_CONVERSION_SLIP_DIGITS_ADDED] = { N_ ("Digits added without weights"),
                                        N_ ("It looks as if you added the digits without their "
                                            "weights") },
  [BS_CONVERSION_SLIP_LETTER_VALUE] = { N_ ("Wrong value for a letter"),
                                        N_ ("It looks as if you gave the letters the wrong "
                                            "values") },
  [BS_CONVERSION_SLIP_PLACE_MISSED] = { N_ ("One bit misread"),
                                        N_ ("It looks as if you misread one bit") },
  [BS_CONVERSION_SLIP_GROUPED_FROM_LEFT] = { N_ ("Bits grouped from the left"),
                                             N_ ("It looks as if you grouped the bits from the "
                                                 "left") },
  [BS_CONVERSION_SLIP_GROUP_NOT_PADDED] = { N_ ("Groups without their zeros"),
                                            N_ ("It looks as if a group lost its leading zeros") },
};

/* The first digit of @value in hexadecimal that is a letter. */
static guint
first_letter (guint64 value)
{
  const BsPowers powers = bs_conversion_powers (value, BS_BASE_HEX);

  for (guint i = 0; i < powers.count; i++)
    if (powers.terms[i].digit >= 10)
      return powers.terms[i].digit;
  return 10;
}

static char *
advise_on_weights (const char *format, guint64 value, BsBase from)
{
  const BsTerm first = bs_conversion_powers (value, from).terms[0];
  g_autofree char *product = g_strdup_printf ("%u × %" G_GUINT64_FORMAT " = %" G_GUINT64_FORMAT,
                                              first.digit, first.weight, first.product);

  return g_strdup_printf (format, BS_DIGITS[first.digit], product);
}

static char *
advise_on_place (guint64 value, guint exponent)
{
  const guint64 weight = G_GUINT64_CONSTANT (1) << exponent;
  g_autofree char *written = bs_number_write (weight, BS_BASE_DEC);

  return g_strdup_printf (
      (value & weight) != 0
          ? _ ("The bit of weight %s is a 1, so that weight belongs in the sum.")
          : _ ("The bit of weight %s is a 0, so that weight stays out of the sum."),
      written);
}

static char *
advise_on_grouping (guint64 value, BsBase to)
{
  const BsBitGroups gathered = bs_conversion_bit_groups (value, to);
  g_autoptr (GString) groups = g_string_new (gathered.groups[0].bits);

  for (guint i = 1; i < gathered.count; i++)
    g_string_append_printf (groups, " %s", gathered.groups[i].bits);
  g_string_append (groups, bases[BS_BASE_BIN].subscript);
  /* Translators: %s is groups of bits, such as "0010 1101". */
  return g_strdup_printf (
      _ ("Start the groups at the right, and fill the leftmost one with zeros: %s."), groups->str);
}

static char *
advise_on_padding (guint64 value, BsBase from)
{
  const BsBitGroups spread = bs_conversion_bit_groups (value, from);
  guint shown = spread.count - 1;

  while (shown > 0 && spread.groups[shown].bits[0] != '0')
    shown--;

  g_autofree char *bits =
      g_strconcat (spread.groups[shown].bits, bases[BS_BASE_BIN].subscript, NULL);

  /* Translators: %1$u is 3 or 4; as in "3 is 0011". */
  return g_strdup_printf (_ ("Every digit takes exactly %1$u bits, zeros included: %2$c is %3$s."),
                          bases[from].bits, BS_DIGITS[spread.groups[shown].digit], bits);
}

static char *
advise (BsConversionSlip slip, BsConversionQuestion question, guint64 answer)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  const guint radix = bases[from].radix, letter = first_letter (question.value);
  const guint leading = bs_conversion_powers (question.value, to).terms[0].digit;
  guint variant;

  if (!bs_conversion_slip_find_variant (slip, question, answer, &variant))
    return NULL;
  switch (slip)
    {
    case BS_CONVERSION_SLIP_REVERSED:
      if (from == BS_BASE_DEC)
        return g_strdup (_ ("Read the remainders from the last one to the first."));
      /* Translators: %1$c is a digit, and %2$s a product such as "2 × 16 = 32". */
      return advise_on_weights (
          _ ("The weights start with 1 at the right, so the %1$c on the left is worth %2$s."),
          question.value, from);
    case BS_CONVERSION_SLIP_NOT_CONVERTED:
      return g_strdup_printf (
          _ ("The same digits make one number in base %1$u and another in base %2$u."), radix,
          bases[to].radix);
    case BS_CONVERSION_SLIP_LAST_QUOTIENT_DROPPED:
      /* Translators: as in "1 ÷ 2, gives the first digit, 1". */
      return g_strdup_printf (_ ("Keep dividing until the quotient is 0: the last division, %1$u ÷ "
                                 "%2$u, gives the first digit, %3$c."),
                              leading, bases[to].radix, BS_DIGITS[leading]);
    case BS_CONVERSION_SLIP_REMAINDER_NOT_A_LETTER:
      return g_strdup_printf (_ ("Each place holds one digit, so %1$u is written %2$c."), letter,
                              BS_DIGITS[letter]);
    case BS_CONVERSION_SLIP_ZEROS_DROPPED:
      return g_strdup (_ ("A remainder of 0 is a digit too: it keeps the others in their places."));
    case BS_CONVERSION_SLIP_WRONG_BASE:
      return g_strdup_printf (from == BS_BASE_DEC
                                  ? _ ("Divide by %1$u, not by %2$u.")
                                  : _ ("The weights are powers of %1$u, not of %2$u."),
                              bases[from == BS_BASE_DEC ? to : from].radix, variant);
    case BS_CONVERSION_SLIP_EXPONENTS_FROM_ONE:
      return g_strdup_printf (_ ("Exponents start at 0: the weight on the right is %1$u to the "
                                 "power of 0, which is 1, not %2$u."),
                              radix, radix);
    case BS_CONVERSION_SLIP_UNITS_DROPPED:
      return g_strdup_printf (_ ("The weight on the right is %1$u to the power of 0, which is 1, "
                                 "so the last digit adds %2$u."),
                              radix, (guint) (question.value % radix));
    case BS_CONVERSION_SLIP_DECIMAL_WEIGHTS:
      return g_strdup (_ ("In hexadecimal the weights are 1, 16, 256 and so on, not 1, 10, 100."));
    case BS_CONVERSION_SLIP_DIGITS_JOINED:
    case BS_CONVERSION_SLIP_DIGITS_ADDED:
      /* Translators: %1$c is a digit, and %2$s a product such as "2 × 16 = 32". */
      return advise_on_weights (
          _ ("Multiply each digit by its weight, then add: the %1$c on the left is worth %2$s."),
          question.value, from);
    case BS_CONVERSION_SLIP_LETTER_VALUE:
      /* Translators: as in "E is 14, not 15". */
      return g_strdup_printf (
          _ ("The letters carry on after 9, from 10 to 15: %1$c is %2$u, not %3$u."),
          BS_DIGITS[letter], letter, letter - 10 + variant);
    case BS_CONVERSION_SLIP_PLACE_MISSED:
      return advise_on_place (question.value, variant);
    case BS_CONVERSION_SLIP_GROUPED_FROM_LEFT:
      return advise_on_grouping (question.value, to);
    case BS_CONVERSION_SLIP_GROUP_NOT_PADDED:
      return advise_on_padding (question.value, from);
    case BS_CONVERSION_SLIP_NONE:
      break;
    }
  return NULL;
}

const char *
bs_conversion_name (BsConversion conversion)
{
  static const char *const names[BS_N_BASES][BS_N_BASES] = {
    [BS_BASE_BIN][BS_BASE_OCT] = N_ ("Binary to octal"),
    [BS_BASE_BIN][BS_BASE_DEC] = N_ ("Binary to decimal"),
    [BS_BASE_BIN][BS_BASE_HEX] = N_ ("Binary to hexadecimal"),
    [BS_BASE_OCT][BS_BASE_BIN] = N_ ("Octal to binary"),
    [BS_BASE_OCT][BS_BASE_DEC] = N_ ("Octal to decimal"),
    [BS_BASE_OCT][BS_BASE_HEX] = N_ ("Octal to hexadecimal"),
    [BS_BASE_DEC][BS_BASE_BIN] = N_ ("Decimal to binary"),
    [BS_BASE_DEC][BS_BASE_OCT] = N_ ("Decimal to octal"),
    [BS_BASE_DEC][BS_BASE_HEX] = N_ ("Decimal to hexadecimal"),
    [BS_BASE_HEX][BS_BASE_BIN] = N_ ("Hexadecimal to binary"),
    [BS_BASE_HEX][BS_BASE_OCT] = N_ ("Hexadecimal to octal"),
    [BS_BASE_HEX][BS_BASE_DEC] = N_ ("Hexadecimal to decimal"),
  };
  const char *name = names[conversion.from][conversion.to];

  return name != NULL ? _ (name) : bs_base_name (conversion.to);
}

static const char *
skill_name (guint skill)
{
  return bs_conversion_name (bs_conversions[skill]);
}

static gboolean
has_decimal (BsConversion conversion)
{
  return conversion.from == BS_BASE_DEC || conversion.to == BS_BASE_DEC;
}

/* Without a decimal end, grouping the bits is the exercise, so they are left ungrouped. */
static BsValueText
word_value (guint64 value, BsBase base, BsConversion conversion)
{
  return (BsValueText){
    .digits =
        has_decimal (conversion) ? bs_number_legible (value, base) : bs_number_write (value, base),
    .spoken = bs_number_in_words (value, base, BS_MEDIUM_EAR),
    .subscript = bases[base].subscript,
    .tag = bs_base_tag (base),
  };
}

static char *
word_solved (BsConversionQuestion asked)
{
  g_auto (BsValueText) given = word_value (asked.value, asked.conversion.from, asked.conversion);
  g_auto (BsValueText) result = word_value (asked.value, asked.conversion.to, asked.conversion);

  return g_strconcat (given.digits, given.subscript, " = ", result.digits, result.subscript, NULL);
}

static BsQuestionText
word_question (BsQuestion question)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  const BsBase from = asked.conversion.from, to = asked.conversion.to;

  return (BsQuestionText){
    .prompt = g_strdup (bs_question_prompt (to)),
    .given = word_value (asked.value, from, asked.conversion),
    .answer_prompt = g_strdup (bs_answer_prompt (to)),
    .answer_tag = bs_base_tag (to),
    .aid = has_decimal (asked.conversion)
               ? bs_place_values_text (from == BS_BASE_DEC ? to : from, asked.value)
               : NULL,
    .solved = word_solved (asked),
  };
}

static BsValueText
word_answer (BsQuestion question, BsAnswer answer)
{
  const BsConversion conversion = bs_question_as_conversion (question).conversion;

  return word_value (bs_conversion_answer_value (question, answer), conversion.to, conversion);
}

static char *
compare (BsQuestion question, BsAnswer answer, BsMedium medium)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  const BsBase from = asked.conversion.from, to = asked.conversion.to;
  const guint64 value = bs_conversion_answer_value (question, answer);
  g_autofree char *given = bs_number_in_words (asked.value, from, medium);
  g_autofree char *right = bs_number_in_words (asked.value, to, medium);

  if (value == asked.value)
    /* Translators: one number in two bases, as in "13 in decimal is 1101 in binary." */
    return g_strdup_printf (_ ("%1$s is %2$s."), given, right);

  g_autofree char *written = bs_number_in_words (value, to, medium);
  g_autofree char *worth = bs_number_in_words (value, from, medium);
  /* Translators: as in "You wrote 1011 in binary, which is 11 in decimal. But 13 in decimal is
   * 1101 in binary." */
  return g_strdup_printf (_ ("You wrote %1$s, which is %2$s. But %3$s is %4$s."), written, worth,
                          given, right);
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);

  bs_conversion_add_methods (asked, bs_working_keep (working, word_solved (asked)), working);
}

static const char *
slip_name (guint slip)
{
  return _ (words[slip].name);
}

static const char *
slip_headline (guint slip, BsQuestion question)
{ /* Towards decimal it is the weights that were reversed, not the digits of the answer. */
  if (slip == BS_CONVERSION_SLIP_REVERSED
      && bs_question_as_conversion (question).conversion.to == BS_BASE_DEC)
    return _ ("It looks as if you counted the weights from the left");
  return _ (words[slip].headline);
}

static char *
slip_advice (guint slip, BsQuestion question, BsAnswer answer)
{
  return advise (slip, bs_question_as_conversion (question),
                 bs_conversion_answer_value (question, answer));
}

const BsWording bs_conversion_wording = {
  .skill_name = skill_name,
  .word_question = word_question,
  .word_answer = word_answer,
  .compare = compare,
  .add_methods = add_methods,
  .slip_name = slip_name,
  .slip_headline = slip_headline,
  .slip_advice = slip_advice,
};
