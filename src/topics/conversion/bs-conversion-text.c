
#include "quiz/text/bs-figures.h"
#include "quiz/text/bs-wording.h"
#include "topics/conversion/bs-conversion-slips.h"
#include "topics/conversion/bs-conversion-steps.h"
#include "topics/conversion/bs-conversion-working-text.h"

#include <glib/gi18n.h>

static const BsFormOption base_options[] = {
  { "bin", N_ ("Binary") },
  { "oct", N_ ("Octal") },
  { "dec", N_ ("Decimal") },
  { "hex", N_ ("Hexadecimal") },
  { NULL },
};

static const BsQuestionForm forms[] = {
  { N_ ("Convert between bases"),
    { "convert" },
    { { N_ ("From base"), "dec", base_options },
      { N_ ("To base"), "bin", base_options },
      { N_ ("Number"), "52" },
      { N_ ("Digits in the answer"), "8", .is_optional = TRUE } } },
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
          ? _ ("The bit of place value %s is a 1, so that place value belongs in the sum.")
          : _ ("The bit of place value %s is a 0, so that place value stays out of the sum."),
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
  guint variant = 0;

  bs_conversion_slip_find_variant (slip, question, answer, &variant);
  switch (slip)
    {
    case BS_CONVERSION_SLIP_REVERSED:
      if (from == BS_BASE_DEC)
        return g_strdup (_ ("Read the remainders from the last one to the first."));
      /* Translators: %1$c is a digit, and %2$s a product such as "2 × 16 = 32". */
      return advise_on_weights (
          _ ("The place values start with 1 at the right, so the %1$c on the left is worth %2$s."),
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
                                  : _ ("The place values are powers of %1$u, not of %2$u."),
                              bases[from == BS_BASE_DEC ? to : from].radix, variant);
    case BS_CONVERSION_SLIP_EXPONENTS_FROM_ONE:
      return g_strdup_printf (_ ("Exponents start at 0: the place value on the right is %1$u to "
                                 "the power of 0, which is 1, not %2$u."),
                              radix, radix);
    case BS_CONVERSION_SLIP_UNITS_DROPPED:
      return g_strdup_printf (_ ("The place value on the right is %1$u to the power of 0, which is "
                                 "1, so the last digit adds %2$u."),
                              radix, (guint) (question.value % radix));
    case BS_CONVERSION_SLIP_DECIMAL_WEIGHTS:
      return g_strdup (
          _ ("In hexadecimal the place values are 1, 16, 256 and so on, not 1, 10, 100."));
    case BS_CONVERSION_SLIP_DIGITS_JOINED:
    case BS_CONVERSION_SLIP_DIGITS_ADDED:
      /* Translators: %1$c is a digit, and %2$s a product such as "2 × 16 = 32". */
      return advise_on_weights (_ ("Multiply each digit by its place value, then add: the %1$c on "
                                   "the left is worth %2$s."),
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
    case BS_CONVERSION_SLIP_READ_AS_DECIMAL:
      return g_strdup_printf (
          _ ("The number is in base %1$u, so its place values are powers of %2$u, not of 10."),
          radix, radix);
    case BS_CONVERSION_SLIP_ANSWERED_IN_OTHER_BASE:
      return g_strdup_printf (
          _ ("That is the right value in base %1$u, but the question asks for base %2$u."), variant,
          bases[to].radix);
    case BS_CONVERSION_SLIP_LETTER_MISREAD:
      return g_strdup_printf (_ ("Count on from A, which is 10: %1$c is %2$u."), BS_DIGITS[variant],
                              variant);
    default:
      return NULL;
    }
}

static gboolean
has_decimal (BsConversion conversion)
{
  return conversion.from == BS_BASE_DEC || conversion.to == BS_BASE_DEC;
}

/* Between binary, octal and hexadecimal, grouping the bits is the exercise, so they are shown
 * ungrouped. */
static gboolean
is_ungrouped (BsQuestion question)
{
  return !has_decimal (bs_question_as_conversion (question).conversion);
}

static BsFigures
mark_answer (BsQuestion question, BsAnswer answer)
{
  return bs_mark_answer (bs_question_get_format (question), answer, is_ungrouped (question));
}

static char *
word_sentence (BsConversionQuestion asked, const char *given)
{
  static const char *const sentences[BS_N_BASES][BS_N_BASES] = {
    [BS_BASE_BIN][BS_BASE_OCT] = N_ ("Convert the binary number %s to octal."),
    [BS_BASE_BIN][BS_BASE_DEC] = N_ ("Convert the binary number %s to decimal."),
    [BS_BASE_BIN][BS_BASE_HEX] = N_ ("Convert the binary number %s to hexadecimal."),
    [BS_BASE_OCT][BS_BASE_BIN] = N_ ("Convert the octal number %s to binary."),
    [BS_BASE_OCT][BS_BASE_DEC] = N_ ("Convert the octal number %s to decimal."),
    [BS_BASE_OCT][BS_BASE_HEX] = N_ ("Convert the octal number %s to hexadecimal."),
    [BS_BASE_DEC][BS_BASE_BIN] = N_ ("Convert the decimal number %s to binary."),
    [BS_BASE_DEC][BS_BASE_OCT] = N_ ("Convert the decimal number %s to octal."),
    [BS_BASE_DEC][BS_BASE_HEX] = N_ ("Convert the decimal number %s to hexadecimal."),
    [BS_BASE_HEX][BS_BASE_BIN] = N_ ("Convert the hexadecimal number %s to binary."),
    [BS_BASE_HEX][BS_BASE_OCT] = N_ ("Convert the hexadecimal number %s to octal."),
    [BS_BASE_HEX][BS_BASE_DEC] = N_ ("Convert the hexadecimal number %s to decimal."),
  };
  const char *format = sentences[asked.conversion.from][asked.conversion.to];
  g_autofree char *sentence =
      format != NULL ? g_strdup_printf (_ (format), given) : g_strdup (given);

  if (asked.width == 0)
    return g_steal_pointer (&sentence);
  /* Translators: %1$s is a whole sentence that asks for a conversion. */
  return g_strdup_printf (
      asked.conversion.to == BS_BASE_BIN
          ? ngettext ("%1$s Use %2$u bit.", "%1$s Use %2$u bits.", asked.width)
          : ngettext ("%1$s Use %2$u digit.", "%1$s Use %2$u digits.", asked.width),
      sentence, asked.width);
}

static char *
word_aid (BsConversionQuestion asked)
{
  const BsBase from = asked.conversion.from, to = asked.conversion.to;

  if (from == BS_BASE_DEC)
    return bs_place_values_text (to, asked.value);
  if (to == BS_BASE_DEC)
    {
      g_autofree char *places = bs_place_values_text (from, asked.value);

      /* The aid names its base, since it stands under a field that is in another. */
      return g_strdup_printf ("%s (%s)", places, bs_base_tag (from));
    }
  if (from != BS_BASE_BIN && to != BS_BASE_BIN)
    return NULL;
  return g_strdup (from == BS_BASE_OCT || to == BS_BASE_OCT
                       ? _ ("Each octal digit is three bits.")
                       : _ ("Each hexadecimal digit is four bits."));
}

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  const BsBase from = asked.conversion.from, to = asked.conversion.to;
  const BsFigures given =
      bs_mark_answer ((BsAnswerFormat){ &bs_number_type, from },
                      bs_digits_write (asked.value, from, 0), is_ungrouped (question));
  const BsFigures result = bs_mark_answer ((BsAnswerFormat){ &bs_number_type, to },
                                           bs_question_solve (question), is_ungrouped (question));

  return (BsQuestionWords){
    .prompt = g_strdup (bs_question_prompt (to)),
    .given = g_strdup (given.text),
    .tag = bs_base_tag (from),
    .subscript = bases[from].subscript,
    .sentence = word_sentence (
        asked, from == BS_BASE_DEC ? bs_digits_write (asked.value, from, 0).text : given.text),
    .solved = g_strconcat (given.text, " = ", result.text, NULL),
    .aid = word_aid (asked),
  };
}

static char *
compare (BsQuestion question, BsAnswer answer, BsMedium medium)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  const BsBase from = asked.conversion.from, to = asked.conversion.to;
  const guint64 value = bs_conversion_answer_value (question, answer);
  g_autofree char *given = bs_number_in_words (asked.value, from, medium);
  g_autofree char *right = bs_number_in_words (asked.value, to, medium);

  if (asked.width != 0)
    return bs_compare_by_worth (question, answer,
                                bs_mark_answer ((BsAnswerFormat){ &bs_number_type, from },
                                                bs_digits_write (value, from, 0), FALSE)
                                    .text,
                                medium);
  if (value == asked.value)
    /* Translators: one number in two bases, as in "13 in decimal is 1101 in binary." */
    return g_strdup_printf (_ ("%1$s is %2$s."), given, right);

  g_autofree char *written = bs_digits_in_words (
      bs_answer_as_typed (bs_question_get_format (question), answer).text, to, medium);
  g_autofree char *worth = bs_number_in_words (value, from, medium);
  /* Translators: as in "You wrote 1011 in binary, which is 11 in decimal. But 13 in decimal is
   * 1101 in binary." */
  return g_strdup_printf (_ ("You wrote %1$s, which is %2$s. But %3$s is %4$s."), written, worth,
                          given, right);
}

static const char *
slip_headline (guint slip, BsQuestion question)
{ /* Towards decimal it is the weights that were reversed, not the digits of the answer. */
  if (slip == BS_CONVERSION_SLIP_REVERSED
      && bs_question_as_conversion (question).conversion.to == BS_BASE_DEC)
    return _ ("It looks as if you counted the place values from the left");
  return NULL;
}

static char *
slip_advice (guint slip, BsQuestion question, BsAnswer answer)
{
  return advise (slip, bs_question_as_conversion (question),
                 bs_conversion_answer_value (question, answer));
}

const BsWording bs_conversion_wording = {
  BS_WORDING_TABLES,
  .word_question = word_question,
  .add_methods = bs_conversion_add_methods,
  .mark_answer = mark_answer,
  .compare = compare,
  .slip_headline = slip_headline,
  .slip_advice = slip_advice,
};
