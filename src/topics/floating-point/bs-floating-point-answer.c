/* How people write a mantissa and an exponent. */

#include "topics/floating-point/bs-floating-point.h"

#include <string.h>

/* Has 1 << n set if one of @marks stands after n of the first @width bits of @text. */
static guint64
locate_marks (const char *text, const char *marks, guint width)
{
  const char *at = text + (g_ascii_strncasecmp (text, "0b", 2) == 0 ? 2 : 0);
  guint64 places = 0;

  for (guint count = 0; *at != '\0' && count < width; at++)
    if (*at == '0' || *at == '1')
      count++;
    else if (strchr (marks, *at) != NULL)
      places |= G_GUINT64_CONSTANT (1) << count;
  return places;
}

static gboolean
are_even_groups (guint64 gaps, guint width, guint size)
{
  guint64 even = 0;

  for (guint place = size; place < width; place += size)
    even |= G_GUINT64_CONSTANT (1) << place;
  return width % size == 0 && gaps == even;
}

/* The same bits are another number if the point, or the end of the mantissa, is elsewhere. */
static gboolean
check_float_marks (BsAnswerFormat format, const char *text, GError **error)
{
  const guint width = format.width;
  const guint64 start = 1, point = 2, border = G_GUINT64_CONSTANT (1) << format.detail;
  const guint64 commas = locate_marks (text, ",", width), bars = locate_marks (text, ";|", width);
  const guint64 gaps = locate_marks (text, " _", width) & ~(start | point);

  if ((locate_marks (text, ".", width) & ~point) != 0 || (commas & ~(point | border)) != 0)
    return bs_fail (error, BS_ERROR_QUESTION_RULE,
                    .message = N_ ("The point of the mantissa stands after its first bit."));
  if ((bars & ~(start | point | border)) == 0
      && (gaps == 0 || ((gaps | commas | bars) & border) != 0 || are_even_groups (gaps, width, 4)
          || are_even_groups (gaps, width, 8)))
    return TRUE;
  return bs_fail (error, BS_ERROR_ANSWER_GAP, .expected = format.detail);
}

static gboolean
read_float (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_autofree char *unmarked = g_strdup (text);
  BsAnswer bits;

  bs_text_remove (unmarked, ".,;|");
  if (!bs_pattern_read (format, unmarked, right, &bits, error))
    return FALSE;
  if (strlen (bits.text) != format.width)
    {
      *answer = bits;
      return TRUE;
    }
  *answer = bs_answer_printf ("%.*s %s", (int) format.detail, bits.text, bits.text + format.detail);
  return check_float_marks (format, text, error);
}

static void
spell_float (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  bs_spellings_add (spellings, "%c.%s", *answer.text, answer.text + 1);
  bs_spellings_vary (spellings, " ", "");
  bs_spellings_vary (spellings, ".", ",");
  /* And in nibbles, wherever the mantissa ends. */
  bs_text_remove (answer.text, " ");
  if (format.width % 4 == 0)
    bs_spellings_add (spellings, "%s", bs_digits_group (answer.text, 4, " ").text);
}

const BsAnswerType bs_float_type = {
  .layout = BS_ANSWER_IS_DIGITS,
  .read = read_float,
  .spell = spell_float,
};
