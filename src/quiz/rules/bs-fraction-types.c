/* How people write numbers with a point. */

#include "base/bs-error.h"
#include "quiz/rules/bs-answer-type.h"
#include "quiz/rules/bs-exact.h"

#include <string.h>

/* Reads 13/2 or 6 5/8. The denominator must be a power of two. */
static gboolean
read_common_fraction (const char *text, gboolean negative, BsAnswer *answer)
{
  g_auto (GStrv) parts = strchr (text, '/') != NULL
                             ? bs_text_match ("^(?:(\\d{1,9}) +)?(\\d{1,9}) */ *(\\d{1,9})$", text)
                             : NULL;
  const guint64 below = parts != NULL ? g_ascii_strtoull (parts[3], NULL, 10) : 0;

  if (below == 0 || (below & (below - 1)) != 0)
    return FALSE;

  const gint64 units = (gint64) (g_ascii_strtoull (parts[1], NULL, 10) * below
                                 + g_ascii_strtoull (parts[2], NULL, 10));
  *answer =
      bs_dyadic_write ((BsDyadic){ negative ? -units : units, 1 - (int) g_bit_storage (below) });
  return TRUE;
}

/* Removes thousands separators, as in 1,000,000 and 1.000,5. A single one, as in 1,000, could also
 * be a decimal sign, so it is removed only if that makes the answer @right. */
static void
remove_thousands_marks (char *digits, gboolean negative, BsAnswer right)
{
  g_auto (GStrv) parts =
      bs_text_match ("^[1-9]\\d{0,2}([.,])\\d{3}((?:\\1\\d{3})*(?:(?!\\1)[.,]\\d+)?)$", digits);

  if (parts == NULL)
    return;

  g_autofree char *bare = g_strdup (digits);

  bs_text_remove (bare, parts[1]);
  if (*parts[2] != '\0' || g_str_equal (bs_fraction_write (negative, bare).text, right.text))
    bs_text_remove (digits, parts[1]);
}

/* Spanish schools write 3'75, where the mark never parts thousands. Returns whether there was one.
 */
static gboolean
replace_apostrophe (char *digits)
{
  g_auto (GStrv) parts = bs_text_match ("^(\\d*|\\d{1,3}(?:[. ]\\d{3})+)(?:'|’|´)(\\d+)$", digits);

  if (parts == NULL)
    return FALSE;
  bs_text_remove (parts[1], ". ");
  g_snprintf (digits, strlen (digits) + 1, "%s.%s", parts[1], parts[2]);
  return TRUE;
}

static gboolean
is_right_as_thousands (BsAnswer fraction, BsAnswer right)
{
  const gboolean negative = *fraction.text == '-';

  remove_thousands_marks (fraction.text + negative, negative, right);
  return g_str_equal (fraction.text, right.text);
}

gboolean
bs_fraction_read (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer,
                  GError **error)
{
  const BsBase base = format.base;
  const guint radix = bases[base].radix;
  gboolean negative;
  char *digits = g_strchug (text + bs_sign_read (text, &negative));

  if (base == BS_BASE_DEC && read_common_fraction (digits, negative, answer))
    return TRUE;
  bs_text_remove_ending (digits, bases[base].subscript);
  bs_text_remove_ending (digits, base == BS_BASE_BIN ? "_2" : "_10");
  bs_text_remove_ending (digits, base == BS_BASE_BIN ? "(2)" : "(10)");
  bs_text_remove_ending (digits, base == BS_BASE_BIN ? "(2" : "(10");
  digits += base == BS_BASE_BIN && g_str_has_prefix (digits, "0b") ? 2 : 0;
  if (!replace_apostrophe (digits) && base == BS_BASE_DEC)
    remove_thousands_marks (digits, negative, right);
  g_strdelimit (digits, ",", '.');
  if (strchr (digits, '/') != NULL || strchr (digits, '.') != strrchr (digits, '.'))
    return bs_fail (error, BS_ERROR_ANSWER_FRACTION, .radix = radix);
  /* In decimal, "6 5" is more likely an unfinished "6 5/8" than 65. */
  if (base == BS_BASE_DEC
      && g_regex_match_simple ("^[\\d _]*\\d[ _]+(?!\\d{3}(?!\\d))\\d", digits, G_REGEX_RAW, 0))
    return bs_fail (error, BS_ERROR_NUMBER_GROUPS, .radix = radix);
  bs_text_remove (digits, " _");
  for (const char *at = digits; *at != '\0'; at++)
    if (*at != '.' && strchr (bases[base].digits, *at) == NULL)
      {
        g_autofree char *character = g_utf8_substring (at, 0, 1);

        return bs_fail (
            error, g_ascii_tolower (*at) == 'o' ? BS_ERROR_NUMBER_LETTER_O : BS_ERROR_NUMBER_DIGIT,
            .text = character, .radix = radix);
      }
  if (strpbrk (digits, bases[base].digits) == NULL)
    return bs_fail (error, BS_ERROR_NUMBER_EMPTY, .radix = radix);
  *answer = bs_fraction_write (negative, digits);
  /* The right answer may end in zeros, if the question asks for so many places. */
  if (*right.text != '\0' && g_str_equal (answer->text, bs_fraction_write (FALSE, right.text).text))
    *answer = bs_answer_printf ("%s", right.text);
  /* A wrong 24'576 is stored as 24.5760, or it would be read back as the right 24576. */
  else if (base == BS_BASE_DEC && is_right_as_thousands (*answer, right))
    bs_answer_append (answer, "", "0");
  return *answer->text != '\0'
         || bs_fail (error, BS_ERROR_NUMBER_LENGTH, .most = BS_MAX_FRACTION_LENGTH, .radix = radix);
}

/* 53/8 and 6 5/8. */
static void
spell_common_fraction (GPtrArray *spellings, BsAnswer answer)
{
  const char *sign = *answer.text == '-' ? "-" : "";
  BsDyadic value;

  if (!bs_dyadic_from_decimal (answer, &value))
    return;
  value = bs_dyadic_reduce (value);
  if (value.exponent >= 0 || value.exponent < -20 || ABS (value.units) > 999999999)
    return;

  const guint above = (guint) ABS (value.units), below = 1u << -value.exponent;
  bs_spellings_add (spellings, "%s%u/%u", sign, above, below);
  if (above > below)
    bs_spellings_add (spellings, "%s%u %u/%u", sign, above / below, above % below, below);
}

static void
spell_fraction (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  const BsBase base = format.base;
  const char *text = answer.text;
  const int whole = (int) strcspn (text, ".");
  const char *fraction = text + whole + (text[whole] == '.');

  bs_spellings_add (spellings, *fraction == '\0' ? "%s.0" : "%s0", text);
  if (*fraction != '\0' && text[*text == '-'] == '0')
    bs_spellings_add (spellings, "%s.%s", *text == '-' ? "-" : "", fraction);
  if (base == BS_BASE_BIN)
    {
      bs_spellings_add (spellings, "%s", bs_fraction_write (FALSE, text).text);

      const int before = (4 - whole % 4) % 4, after = (int) (4 - strlen (fraction) % 4) % 4;

      bs_spellings_add (spellings, "%.*s%s", before, "000", text);
      bs_spellings_add (spellings, "%s%.*s", text, after, "000");
      bs_spellings_add (spellings, "%.*s%s%.*s", before, "000", text, after, "000");
    }
  if (base == BS_BASE_DEC && *fraction == '\0')
    bs_integer_type.spell (format, answer, spellings);
  bs_spellings_vary (spellings, ".", ",");
  if (*fraction != '\0')
    bs_spellings_add (spellings, "%.*s'%s", whole, text, fraction);
  if (base == BS_BASE_DEC)
    spell_common_fraction (spellings, answer);
  if (base == BS_BASE_DEC && *text != '-')
    bs_spellings_add (spellings, "+%s", text);
}

const BsAnswerType bs_fraction_type = {
  .layout = BS_ANSWER_IS_FRACTION,
  .keys = "-0123456789.",
  .prompt = N_ ("Answer in decimal, with a point if it needs one"),
  .read = bs_fraction_read,
  .spell = spell_fraction,
};

const BsAnswerType bs_binary_fraction_type = {
  .layout = BS_ANSWER_IS_FRACTION,
  .keys = "01.",
  .prompt = N_ ("Answer in binary, with a point"),
  .read = bs_fraction_read,
  .spell = spell_fraction,
};
