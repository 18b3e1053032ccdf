#include "text/bs-mistake-text.h"

#include "numbers/bs-working.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *headline;
} words[BS_N_MISTAKES] = {
  [BS_MISTAKE_REVERSED] = { N_ ("Digits in reverse order"),
                            N_ ("It looks as if your digits are in reverse order") },
  [BS_MISTAKE_NOT_CONVERTED] = { N_ ("Copied, not converted"),
                                 N_ ("It looks as if you copied the digits without converting") },
  [BS_MISTAKE_LAST_QUOTIENT_DROPPED] = { N_ ("First digit missing"),
                                         N_ ("It looks as if the first digit is missing") },
  [BS_MISTAKE_REMAINDER_NOT_A_LETTER] = { N_ ("10 to 15 not written as letters"),
                                          N_ ("It looks as if you wrote two digits in place of a "
                                              "letter") },
  [BS_MISTAKE_ZEROS_DROPPED] = { N_ ("Zeros left out"),
                                 N_ ("It looks as if you left out the zeros") },
  [BS_MISTAKE_WRONG_BASE] = { N_ ("Wrong base"), N_ ("It looks as if you worked in another base") },
  [BS_MISTAKE_EXPONENTS_FROM_ONE] = { N_ ("Exponents counted from 1"),
                                      N_ ("It looks as if you counted the exponents from 1") },
  [BS_MISTAKE_UNITS_DROPPED] = { N_ ("Units left out"),
                                 N_ ("It looks as if you left out the last digit") },
  [BS_MISTAKE_DECIMAL_WEIGHTS] = { N_ ("Decimal weights"),
                                   N_ ("It looks as if you used the weights of decimal") },
  [BS_MISTAKE_DIGITS_JOINED] = { N_ ("Digit values side by side"),
                                 N_ ("It looks as if you wrote the digits’ values side by side") },
  [BS_MISTAKE_DIGITS_ADDED] = { N_ ("Digits added without weights"),
                                N_ ("It looks as if you added the digits without their weights") },
  [BS_MISTAKE_LETTER_VALUE] = { N_ ("Wrong value for a letter"),
                                N_ ("It looks as if you gave the letters the wrong values") },
  [BS_MISTAKE_PLACE_MISSED] = { N_ ("One bit misread"), N_ ("It looks as if you misread one bit") },
  [BS_MISTAKE_GROUPED_FROM_LEFT] = { N_ ("Bits grouped from the left"),
                                     N_ ("It looks as if you grouped the bits from the left") },
  [BS_MISTAKE_GROUP_NOT_PADDED] = { N_ ("Groups without their zeros"),
                                    N_ ("It looks as if a group lost its leading zeros") },
};

const char *
bs_mistake_name (BsMistake mistake)
{
  return mistake < BS_N_MISTAKES ? _ (words[mistake].name) : _ ("Other mistake");
}

char *
bs_verdict_headline (BsQuestion question, guint64 answer)
{
  const BsMistake mistake = bs_mistake_diagnose (question, answer);

  if (answer == question.value)
    return g_strdup (_ ("Correct"));
  /* The pupil's digits are not the ones that were turned round. */
  if (mistake == BS_MISTAKE_REVERSED && question.conversion.to == BS_BASE_DEC)
    return g_strdup (_ ("It looks as if you counted the weights from the left"));
  return g_strdup (mistake == BS_MISTAKE_NONE ? _ ("Not quite") : _ (words[mistake].headline));
}

/* The first digit of @value in hexadecimal that is a letter. */
static guint
first_letter (guint64 value)
{
  const BsPowers powers = bs_working_powers (value, BS_BASE_HEX);

  for (guint i = 0; i < powers.count; i++)
    if (powers.terms[i].digit >= 10)
      return powers.terms[i].digit;
  return 10;
}

static char *
advise_on_weights (const char *format, guint64 value, BsBase from)
{
  const BsTerm first = bs_working_powers (value, from).terms[0];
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
  const BsBitGroups gathered = bs_working_bit_groups (value, to);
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
  const BsBitGroups spread = bs_working_bit_groups (value, from);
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
advise (BsMistake mistake, BsQuestion question, guint64 answer)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  const guint radix = bases[from].radix, letter = first_letter (question.value);
  const guint leading = bs_working_powers (question.value, to).terms[0].digit;
  guint variant;

  if (!bs_mistake_find_variant (mistake, question, answer, &variant))
    return NULL;
  switch (mistake)
    {
    case BS_MISTAKE_REVERSED:
      if (from == BS_BASE_DEC)
        return g_strdup (_ ("Read the remainders from the last one to the first."));
      /* Translators: %1$c is a digit, and %2$s a product such as "2 × 16 = 32". */
      return advise_on_weights (
          _ ("The weights start with 1 at the right, so the %1$c on the left is worth %2$s."),
          question.value, from);
    case BS_MISTAKE_NOT_CONVERTED:
      return g_strdup_printf (
          _ ("The same digits make one number in base %1$u and another in base %2$u."), radix,
          bases[to].radix);
    case BS_MISTAKE_LAST_QUOTIENT_DROPPED:
      /* Translators: as in "1 ÷ 2, gives the first digit, 1". */
      return g_strdup_printf (_ ("Keep dividing until the quotient is 0: the last division, %1$u ÷ "
                                 "%2$u, gives the first digit, %3$c."),
                              leading, bases[to].radix, BS_DIGITS[leading]);
    case BS_MISTAKE_REMAINDER_NOT_A_LETTER:
      return g_strdup_printf (_ ("Each place holds one digit, so %1$u is written %2$c."), letter,
                              BS_DIGITS[letter]);
    case BS_MISTAKE_ZEROS_DROPPED:
      return g_strdup (_ ("A remainder of 0 is a digit too: it keeps the others in their places."));
    case BS_MISTAKE_WRONG_BASE:
      return g_strdup_printf (from == BS_BASE_DEC
                                  ? _ ("Divide by %1$u, not by %2$u.")
                                  : _ ("The weights are powers of %1$u, not of %2$u."),
                              bases[from == BS_BASE_DEC ? to : from].radix, variant);
    case BS_MISTAKE_EXPONENTS_FROM_ONE:
      return g_strdup_printf (_ ("Exponents start at 0: the weight on the right is %1$u to the "
                                 "power of 0, which is 1, not %2$u."),
                              radix, radix);
    case BS_MISTAKE_UNITS_DROPPED:
      return g_strdup_printf (_ ("The weight on the right is %1$u to the power of 0, which is 1, "
                                 "so the last digit adds %2$u."),
                              radix, (guint) (question.value % radix));
    case BS_MISTAKE_DECIMAL_WEIGHTS:
      return g_strdup (_ ("In hexadecimal the weights are 1, 16, 256 and so on, not 1, 10, 100."));
    case BS_MISTAKE_DIGITS_JOINED:
    case BS_MISTAKE_DIGITS_ADDED:
      /* Translators: %1$c is a digit, and %2$s a product such as "2 × 16 = 32". */
      return advise_on_weights (
          _ ("Multiply each digit by its weight, then add: the %1$c on the left is worth %2$s."),
          question.value, from);
    case BS_MISTAKE_LETTER_VALUE:
      /* Translators: as in "E is 14, not 15". */
      return g_strdup_printf (
          _ ("The letters carry on after 9, from 10 to 15: %1$c is %2$u, not %3$u."),
          BS_DIGITS[letter], letter, letter - 10 + variant);
    case BS_MISTAKE_PLACE_MISSED:
      return advise_on_place (question.value, variant);
    case BS_MISTAKE_GROUPED_FROM_LEFT:
      return advise_on_grouping (question.value, to);
    case BS_MISTAKE_GROUP_NOT_PADDED:
      return advise_on_padding (question.value, from);
    case BS_MISTAKE_NONE:
      break;
    }
  return NULL;
}

char *
bs_verdict_explanation (BsQuestion question, guint64 answer, BsMedium medium)
{
  const BsBase from = question.conversion.from, to = question.conversion.to;
  g_autofree char *given = bs_number_in_words (question.value, from, medium);
  g_autofree char *right = bs_number_in_words (question.value, to, medium);

  if (answer == question.value)
    /* Translators: one number in two bases, as in "13 in decimal is 1101 in binary." */
    return g_strdup_printf (_ ("%1$s is %2$s."), given, right);

  g_autofree char *written = bs_number_in_words (answer, to, medium);
  g_autofree char *worth = bs_number_in_words (answer, from, medium);
  g_autofree char *verdict = g_strdup_printf (
      /* Translators: as in "You wrote 1011 in binary, which is 11 in decimal. But 13 in decimal is
       * 1101 in binary." */
      _ ("You wrote %1$s, which is %2$s. But %3$s is %4$s."), written, worth, given, right);
  g_autofree char *advice = advise (bs_mistake_diagnose (question, answer), question, answer);
  g_autofree char *worded = advice != NULL ? bs_sentence (advice, medium) : NULL;

  return g_strjoin (" ", verdict, worded, NULL);
}
