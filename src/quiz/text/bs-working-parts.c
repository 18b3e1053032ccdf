#include "quiz/text/bs-working-parts.h"

#include "text/bs-number-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Declares `text`, formatted from the arguments after `format`. */
#define FORMAT_TEXT(self)                                                                          \
  va_list arguments;                                                                               \
  va_start (arguments, format);                                                                    \
  const char *text = bs_method_take (self, g_strdup_vprintf (format, arguments));                  \
  va_end (arguments)

guint
bs_method_say (BsMethod *self, const char *format, ...)
{
  FORMAT_TEXT (self);

  return bs_method_add_step (self, bs_method_take (self, bs_sentence (text, BS_MEDIUM_EYE)),
                             bs_method_take (self, bs_sentence (text, BS_MEDIUM_EAR)));
}

void
bs_method_add_formula (BsMethod *self, guint step, const char *format, ...)
{
  FORMAT_TEXT (self);

  bs_method_add_block (self, (BsBlock){ BS_BLOCK_FORMULA, text, step });
}

void
bs_method_add_caption (BsMethod *self, guint step, const char *format, ...)
{
  FORMAT_TEXT (self);

  bs_method_add_block (self, (BsBlock){ BS_BLOCK_CAPTION, text, step });
}

void
bs_method_remark (BsMethod *self, const char *format, ...)
{
  FORMAT_TEXT (self);

  bs_method_add_caption (self, bs_method_say (self, "%s", text), "%s", text);
}

void
bs_method_say_formula (BsMethod *self, const char *sentence, const char *formula)
{
  bs_method_add_formula (self, bs_method_say (self, sentence, formula), "%s", formula);
}

BsBlock *
bs_method_add_columns (BsMethod *self, guint width)
{
  BsBlock block = { BS_BLOCK_COLUMNS };

  for (guint place = 4; width > 8 && place < width; place += 4)
    block.gaps |= G_GUINT64_CONSTANT (1) << place;
  return bs_method_add_block (self, block);
}

BsRow *
bs_block_add_digits (BsBlock *self, BsRow row, const char *digits, BsDigitRole role)
{
  BsRow *added = bs_block_add_row (self, row);

  for (guint left = strlen (digits); left > 0; left--)
    bs_row_add_digit (added, (BsDigit){ *digits++, role, row.step,
                                        .ordinal = role == BS_DIGIT_ANSWER ? left : 0 });
  return added;
}

BsRow *
bs_block_add_bits (BsBlock *self, BsRow row, BsPattern pattern, BsDigitRole role)
{
  return bs_block_add_digits (self, row, bs_pattern_write (pattern).text, role);
}

void
bs_block_add_label (BsBlock *self, guint lowest, guint count, guint step, const char *label)
{
  const BsRow *row = self->rows->pdata[self->rows->len - 1];
  const BsBracket bracket = { row->digits->len - lowest - count, count, { .step = step }, label };

  g_array_append_val (self->brackets, bracket);
}

void
bs_method_weigh (BsMethod *self, BsRow *row, int lowest, gboolean is_signed)
{
  for (guint place = 0; place < row->digits->len; place++)
    {
      const int exponent = lowest + (int) place;
      const gboolean is_negative = is_signed && place + 1 == row->digits->len;

      bs_row_get_digit (row, place)->weight =
          bs_method_printf (self, "%s%s%s", is_negative ? "−" : "", exponent < 0 ? "1/" : "",
                            bs_dyadic_write ((BsDyadic){ 1, ABS (exponent) }).text);
    }
}

const char *
bs_method_write_sum (BsMethod *self, BsPattern pattern, int lowest, gboolean is_signed)
{
  const BsDyadic total = { is_signed ? bs_pattern_signed (pattern) : (gint64) pattern.bits,
                           lowest };
  g_autoptr (GString) sum = g_string_new (NULL);
  guint terms = 0;

  for (guint place = pattern.width; place-- > 0;)
    if (bs_pattern_bit (pattern, place))
      g_string_append_printf (
          sum, "%s%s", terms++ > 0 ? " + " : "",
          bs_show_dyadic (
              (BsDyadic){ is_signed && place + 1 == pattern.width ? -1 : 1, lowest + (int) place })
              .text);
  return terms > 1 ? bs_method_printf (self, "%s = %s", sum->str, bs_show_dyadic (total).text)
                   : bs_method_keep (self, bs_show_dyadic (total).text);
}

void
bs_method_add_sum (BsMethod *self, BsPattern pattern, int lowest, gboolean is_signed)
{
  bs_method_say_formula (self, _ ("Add the place values of the ones: %s."),
                         bs_method_write_sum (self, pattern, lowest, is_signed));
}
