/* Single-precision numbers, and how people write them. */

#include "base/bs-typed-words.h"
#include "topics/ieee/bs-ieee.h"

#include <math.h>
#include <string.h>

#define WIDTH 32
#define SIGN (1u << 31)
#define HIDDEN (1u << BS_IEEE_FRACTION_BITS)
#define LEAST_EXPONENT (1 - BS_IEEE_BIAS - BS_IEEE_FRACTION_BITS)
/* Nine significant digits tell any two numbers apart. */
#define ENOUGH_DIGITS 9
#define INFINITY_WORDS NC_ ("typed", "infinity inf")

guint
bs_ieee_get_field (guint32 bits)
{
  return (bits & ~SIGN) >> BS_IEEE_FRACTION_BITS;
}

BsPattern
bs_ieee_get_fraction (guint32 bits, guint least)
{
  BsPattern fraction = bs_pattern (bits, BS_IEEE_FRACTION_BITS);

  while (fraction.width > least && fraction.bits % 2 == 0)
    fraction = (BsPattern){ fraction.bits / 2, fraction.width - 1 };
  return fraction;
}

BsDyadic
bs_ieee_get_value (guint32 bits)
{
  const int field = (int) bs_ieee_get_field (bits);
  const gint64 units = bits % HIDDEN + (field != 0 ? HIDDEN : 0);

  return (BsDyadic){ bits & SIGN ? -units : units, LEAST_EXPONENT + MAX (field - 1, 0) };
}

/* Rounds a size to nearest, and a tie to even. Unless it @is_exact, it is a little more than
 * @value. */
guint64
bs_ieee_encode (BsDyadic value, gboolean is_exact)
{
  const guint64 units = ABS (value.units);
  const int exponent = MAX (
      value.exponent + (int) g_bit_storage (units) - BS_IEEE_FRACTION_BITS - 1, LEAST_EXPONENT);
  const int cut = MIN (exponent - value.exponent, 63);
  guint64 kept = cut > 0 ? units >> cut : units << -cut;

  if (units == 0)
    return 0;
  if (cut > 0)
    {
      const guint64 rest = units & bs_mask (cut), half = bs_mask (cut - 1) + 1;

      kept += rest > half || (rest == half && (!is_exact || kept % 2 != 0));
    }
  /* The hidden bit, or a carry out of the fraction, adds to the exponent. */
  return ((guint64) (exponent - LEAST_EXPONENT) << BS_IEEE_FRACTION_BITS) + kept;
}

guint64
bs_ieee_encode_size (BsAnswer decimal)
{
  BsDyadic value;
  const gboolean is_exact = bs_dyadic_from_decimal (decimal, &value);

  return bs_ieee_encode (value, is_exact);
}

/* Writes out 1.5e-3 or 1.5 × 10^-3, and shortens a decimal whose last places can make no
 * difference. Any other @text is copied. */
static char *
write_out (const char *text)
{
  g_auto (GStrv) parts = bs_text_match (
      "^(\\D{0,3}?)(\\d+)(?:[.,](\\d*))?(?: *(?:e|(?:x|\\*|×|·) *10 *\\^) *(\\D{0,3}?)(\\d\\d?))?$",
      text);
  const gboolean has_power = parts != NULL && g_strv_length (parts) > 5;
  gboolean is_small;

  if (!has_power)
    return parts != NULL && strlen (parts[2]) < 40 ? g_strndup (text, BS_MAX_FRACTION_LENGTH)
                                                   : g_strdup (text);
  if (bs_sign_read (parts[4], &is_small) != strlen (parts[4]) || strpbrk (parts[1], ".,") != NULL)
    return g_strdup (text);

  const gsize power = g_ascii_strtoull (parts[5], NULL, 10);
  g_autofree char *zeros = g_strnfill (power, '0');
  g_autoptr (GString) digits = g_string_new (NULL);

  /* With a zero in front, so that the point cannot pass for a mark of thousands. */
  g_string_printf (digits, "0%s%s%s%s", zeros, parts[2], parts[3], zeros);
  g_string_insert_c (digits, (gssize) (1 + strlen (parts[2]) + (is_small ? 0 : 2 * power)), '.');
  return g_strconcat (parts[1], digits->str, NULL);
}

BsAnswer
bs_ieee_write_value (guint32 bits)
{
  const BsDyadic value = bs_ieee_get_value (bits);
  const BsAnswer decimal = bs_dyadic_write (value);

  if (bs_ieee_get_field (bits) == BS_IEEE_SPECIAL_FIELD)
    return bs_answer_printf (bits % HIDDEN != 0 ? "NaN" : bits & SIGN ? "-inf" : "inf");
  if (*decimal.text != '\0')
    return decimal;

  /* A double holds the value exactly. */
  g_autofree char *scientific = g_strdup_printf (
      "%.*e", ENOUGH_DIGITS - 1, ldexp ((double) ABS (value.units), value.exponent));
  g_autofree char *plain = write_out (scientific);
  return bs_fraction_write (value.units < 0, plain);
}

static gboolean
read_value (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  gboolean negative;
  g_autofree char *word = g_strstrip (g_ascii_strdown (text + bs_sign_read (text, &negative), -1));
  g_autofree char *plain = write_out (text);

  if (g_str_equal (word, "∞") || bs_typed_words_have (INFINITY_WORDS, word))
    *answer = bs_answer_printf (negative ? "-inf" : "inf");
  else if (g_str_equal (word, "nan"))
    *answer = bs_answer_printf ("NaN");
  else
    return bs_fraction_read (format, plain, right, answer, error);
  return TRUE;
}

static void
spell_value (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  g_auto (GStrv) words = bs_typed_words_list (INFINITY_WORDS);
  const char *sign = *answer.text == '-' ? "-" : "";

  if (g_ascii_isdigit (answer.text[strlen (sign)]))
    bs_fraction_type.spell (format, answer, spellings);
  if (!g_str_has_suffix (answer.text, "inf"))
    return;
  bs_spellings_add (spellings, "%s∞", sign);
  for (char **word = words; *word != NULL; word++)
    bs_spellings_add (spellings, "%s%s", sign, *word);
}

/* Any decimal counts that rounds to the same bits. */
static gboolean
rounds_alike (BsAnswerFormat format, BsAnswer given, BsAnswer model)
{
  return bs_answer_get_layout (format, given) == BS_ANSWER_IS_FRACTION
         && bs_answer_get_layout (format, model) == BS_ANSWER_IS_FRACTION
         && (*given.text == '-') == (*model.text == '-')
         && bs_ieee_encode_size (given) == bs_ieee_encode_size (model);
}

const BsAnswerType bs_ieee_value_type = {
  .layout = BS_ANSWER_IS_FRACTION,
  .keys = "-0123456789.",
  .prompt = N_ ("Answer in decimal, with a point if it needs one"),
  .read = read_value,
  .spell = spell_value,
  .matches = rounds_alike,
};

static gboolean
read_bits (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_autofree char *bare = g_strdup (text);
  BsAnswer bits;

  /* Text of 16 or more ones and zeros is read as bits. */
  bs_text_remove (bare, "|;");
  if (!bs_pattern_read (BS_BITS_FORMAT (WIDTH), bare, right, &bits, NULL)
      || strlen (bits.text) < 2 * format.width)
    return bs_pattern_read (format, text, right, answer, error);
  *answer = bs_digits_write (g_ascii_strtoull (bits.text, NULL, 2), BS_BASE_HEX, format.width);
  return bs_answer_format_check_width (BS_BITS_FORMAT (WIDTH), bits, error);
}

static void
spell_bits (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  const BsAnswer bits =
      bs_pattern_write ((BsPattern){ g_ascii_strtoull (answer.text, NULL, 16), WIDTH });

  bs_pattern_type.spell (format, answer, spellings);
  bs_pattern_type.spell (BS_BITS_FORMAT (WIDTH), bits, spellings);
  bs_spellings_add (spellings, "%c %.8s %s", *bits.text, bits.text + 1,
                    bits.text + 1 + BS_IEEE_EXPONENT_BITS);
}

const BsAnswerType bs_ieee_bits_type = {
  .layout = BS_ANSWER_IS_DIGITS,
  .prompt = N_ ("Answer with 8 hexadecimal digits, or 32 bits"),
  .read = read_bits,
  .spell = spell_bits,
};
