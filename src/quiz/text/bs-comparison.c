#include "quiz/text/bs-comparison.h"

#include "platform/bs-language.h"
#include "quiz/text/bs-working-parts.h"

#include <glib/gi18n.h>
#include <string.h>

/* Two answers, aligned column by column. A space marks a column that one of them lacks. */
typedef struct
{
  char right[2 * BS_ANSWER_SIZE], given[2 * BS_ANSWER_SIZE];
  guint length;
  guint64 gaps; /* as a block's */
  guint point;  /* as a row's */
} Alignment;

static Alignment
align (BsAnswerFormat format, BsAnswer right, BsAnswer given)
{
  g_auto (GStrv) ones = g_strsplit_set (right.text, " .", -1);
  g_auto (GStrv) others = g_strsplit_set (given.text, " .", -1);
  Alignment both = { 0 };

  for (char **one = ones, **other = others; *one != NULL || *other != NULL;)
    {
      const char *right_field = *one != NULL ? *one++ : "";
      const char *given_field = *other != NULL ? *other++ : "";
      const int width = (int) MAX (strlen (right_field), strlen (given_field));
      const gboolean is_fraction = format.type->layout == BS_ANSWER_IS_FRACTION && both.length > 0;
      const gsize room = sizeof both.right - both.length;

      g_snprintf (both.right + both.length, room, "%*s", is_fraction ? -width : width, right_field);
      g_snprintf (both.given + both.length, room, "%*s", is_fraction ? -width : width, given_field);
      both.gaps = both.length == 0 || width >= 64 ? 0 : (both.gaps | 1) << width;
      both.point = is_fraction ? width : 0;
      both.length += width;
    }
  return both;
}

/* @place counts from 0 at the right. */
static gboolean
differs (const Alignment *both, guint place)
{
  return place < both->length
         && both->right[both->length - 1 - place] != both->given[both->length - 1 - place];
}

static void
mark_digit (BsDigit *digit, const Alignment *both)
{
  digit->highlighted |= digit->ordinal != 0 && differs (both, digit->ordinal - 1);
}

static void
mark_method (const BsMethod *method, const Alignment *both)
{
  for (guint i = 0; i < method->blocks->len; i++)
    {
      const BsBlock *block = method->blocks->pdata[i];

      for (guint k = 0; k < block->brackets->len; k++)
        mark_digit (&g_array_index (block->brackets, BsBracket, k).digit, both);
      for (guint k = 0; k < block->rows->len; k++)
        {
          const BsRow *row = block->rows->pdata[k];

          for (guint place = 0; place < row->digits->len; place++)
            mark_digit (bs_row_get_digit (row, place), both);
        }
    }
}

/* A line for the terminal. Without @digits it points at the places that differ. */
static void
print_line (GString *text, const Alignment *both, const char *label, glong indent,
            const char *digits, char separator)
{
  g_string_append_printf (text, "%s%*s", label, (int) (indent - g_utf8_strlen (label, -1)), "");
  for (guint place = both->length; place-- > 0;)
    {
      g_string_append_c (text, digits != NULL          ? digits[both->length - 1 - place]
                               : differs (both, place) ? '^'
                                                       : ' ');
      if (place < 64 && (both->gaps >> place & 1))
        g_string_append_c (text, digits != NULL ? separator : ' ');
    }
  g_string_truncate (text, strlen (g_strchomp (text->str)));
  g_string_append_c (text, '\n');
}

static guint
count_digits (const char *text)
{
  guint count = 0;

  for (const char *at = text; *at != '\0'; at++)
    count += g_ascii_isxdigit (*at);
  return count;
}

static char *
word_first_field (BsAnswer right, BsAnswer given)
{
  g_auto (GStrv) ones = g_strsplit_set (right.text, " .", -1);
  g_auto (GStrv) others = g_strsplit_set (given.text, " .", -1);
  guint i = 0;

  while (ones[i + 1] != NULL && others[i + 1] != NULL && g_str_equal (ones[i], others[i]))
    i++;
  /* Translators: of the parts of an address or a colour. */
  return g_strdup_printf (
      _ ("Part %1$u is the first that differs: you have %2$s where %3$s belongs."), i + 1,
      others[i], ones[i]);
}

static char *
word_difference (BsAnswerFormat format, BsAnswer right, BsAnswer given, const Alignment *both)
{
  guint at = 0, count = 0;

  if (format.type->layout == BS_ANSWER_IS_PARTS)
    return word_first_field (right, given);
  if ((*right.text == '-') != (*given.text == '-') && !g_str_equal (given.text, "0"))
    return g_strdup (*right.text == '-'
                         ? _ ("Your answer is positive, and the right one is negative.")
                         : _ ("Your answer is negative, and the right one is not."));
  if (count_digits (right.text) != count_digits (given.text))
    return g_strdup_printf (ngettext ("Your answer has %1$u digit, and the right one has %2$u.",
                                      "Your answer has %1$u digits, and the right one has %2$u.",
                                      count_digits (given.text)),
                            count_digits (given.text), count_digits (right.text));
  if (strchr (both->right, ' ') != NULL || strchr (both->given, ' ') != NULL)
    return g_strdup (format.type->layout == BS_ANSWER_IS_FRACTION
                         ? _ ("Your point is in the wrong place.")
                         : _ ("Your answer is zero, and the right one is negative."));
  while (both->right[at] == both->given[at])
    at++;
  for (guint place = 0; place < both->length; place++)
    count += differs (both, place);
  return g_strdup_printf (
      count == 1 ? _ ("Only digit %1$u from the left differs: you have %2$c where %3$c belongs.")
                 : _ ("Digit %1$u from the left is the first that differs: you have %2$c where "
                      "%3$c belongs."),
      at + (*right.text != '-'), both->given[at], both->right[at]);
}

/* In decimal the digits say little, but the difference is often a place value that was missed. */
static void
add_distance (BsMethod *method, BsAnswer right, BsAnswer given)
{
  gint64 wanted, written;

  if (!g_ascii_string_to_signed (right.text, 10, G_MININT64 / 2, G_MAXINT64 / 2, &wanted, NULL)
      || !g_ascii_string_to_signed (given.text, 10, G_MININT64 / 2, G_MAXINT64 / 2, &written, NULL))
    return;
  bs_method_remark (method,
                    written < wanted ? _ ("Your answer is %s too low.")
                                     : _ ("Your answer is %s too high."),
                    bs_show_integer (ABS (wanted - written)).text);
}

static void
add_swatches (BsMethod *method, BsAnswerFormat format, BsAnswer right, BsAnswer given)
{
  BsRow yours = { .label = _ ("Your colour") }, wanted = { .label = _ ("The right colour") };

  if (!bs_answer_get_colour (format, given, &yours.colour)
      || !bs_answer_get_colour (format, right, &wanted.colour))
    return;

  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_SWATCHES });
  bs_block_add_row (block, yours);
  bs_block_add_row (block, wanted);
}

static gboolean
can_line_up (BsAnswerFormat format, BsAnswer right, BsAnswer given)
{
  g_auto (GStrv) ones = g_strsplit_set (right.text, " ./", -1);
  g_auto (GStrv) others = g_strsplit_set (given.text, " ./", -1);

  return bs_answer_get_layout (format, right) != BS_ANSWER_IS_WORDS
         && bs_answer_get_layout (format, given) != BS_ANSWER_IS_WORDS
         && MAX (strlen (right.text), strlen (given.text)) <= BS_MAX_FRACTION_LENGTH
         && (format.type->layout != BS_ANSWER_IS_PARTS
             || g_strv_length (ones) == g_strv_length (others));
}

void
bs_working_add_comparison (BsWorking *self, BsAnswerFormat format, BsAnswer right, BsAnswer given)
{
  if (!can_line_up (format, right, given))
    return;

  const Alignment both = align (format, right, given);
  /* Translators: these two label the rows of a comparison of answers. */
  const char *yours = C_ ("answer", "yours"), *wanted = C_ ("answer", "right");
  const glong indent = MAX (g_utf8_strlen (yours, -1), g_utf8_strlen (wanted, -1)) + 2;
  const char *separator = format.type->layout == BS_ANSWER_IS_FRACTION ? bs_decimal_sign ()
                          : strchr (right.text, '.') != NULL           ? "."
                                                                       : " ";
  BsMethod *method = bs_working_add_method (self, _ ("Where your answer differs"));
  const char *sentence = bs_method_take (method, word_difference (format, right, given, &both));
  BsBlock *block = bs_method_add_columns (
      method, format.base == BS_BASE_BIN && both.gaps == 0 ? MIN (both.length, 64) : 0);
  GString *written = g_string_new (NULL);

  method->result = NULL;
  block->gaps |= both.gaps;
  bs_block_add_digits (
      block, (BsRow){ .label = yours, .point = strchr (given.text, '.') != NULL ? both.point : 0 },
      both.given, BS_DIGIT_GIVEN);
  bs_block_add_digits (
      block, (BsRow){ .label = wanted, .point = strchr (right.text, '.') != NULL ? both.point : 0 },
      both.right, BS_DIGIT_ANSWER);
  for (guint place = 0; place < both.length; place++)
    bs_row_get_digit (block->rows->pdata[0], place)->highlighted = differs (&both, place);
  /* Only in these formats do the methods number their digits as the comparison does. */
  for (guint i = 0; i < self->methods->len; i++)
    if (self->methods->pdata[i] == method || format.type == &bs_number_type || format.width != 0)
      mark_method (self->methods->pdata[i], &both);

  print_line (written, &both, yours, indent, both.given, *separator);
  print_line (written, &both, wanted, indent, both.right, *separator);
  print_line (written, &both, "", indent, NULL, *separator);
  bs_method_add_step (
      method, bs_method_take (method, g_string_free (g_string_append (written, sentence), FALSE)),
      sentence);
  if (format.base == BS_BASE_DEC)
    add_distance (method, right, given);
  add_swatches (method, format, right, given);
  self->has_comparison = TRUE;
}
