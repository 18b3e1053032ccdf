#include "tutor/text/bs-entries.h"

#include "quiz/text/bs-question-text.h"

#include <glib/gi18n.h>

BsAnswer
bs_count_write (guint64 value)
{
  return bs_digits_write (value, BS_BASE_DEC, 0);
}

BsEntry
bs_entry_new (BsAnswerFormat format, BsAnswer right)
{
  BsEntry entry = { format, right, .keys = bs_answer_format_get_keys (format) };

  g_strlcpy (entry.shown, bs_show_number (right).text, sizeof entry.shown);
  return entry;
}

BsEntry
bs_entry_text (BsAnswerFormat format, BsAnswer right)
{
  BsEntry entry = bs_entry_new (format, right);

  g_strlcpy (entry.shown, right.text, sizeof entry.shown);
  return entry;
}

BsEntry
bs_entry_bit (guint bit)
{
  return bs_entry_digits (bit, BS_BASE_BIN, 1);
}

BsEntry
bs_entry_small (guint value, guint most)
{
  g_autofree char *keys = g_strndup (bases[BS_BASE_DEC].digits, most + 1);
  BsEntry entry = bs_entry_count (value);

  entry.keys = g_intern_string (keys);
  entry.is_one_key = TRUE;
  return entry;
}

BsEntry
bs_entry_digits (guint64 value, BsBase base, guint width)
{
  BsEntry entry = bs_entry_new ((BsAnswerFormat){ &bs_pattern_type, base, width },
                                bs_digits_write (value, base, width));

  entry.is_one_key = base == BS_BASE_BIN && width == 1;
  return entry;
}

BsEntry
bs_entry_bits (BsPattern pattern)
{
  return bs_entry_digits (pattern.bits, BS_BASE_BIN, pattern.width);
}

BsEntry
bs_entry_count (guint64 value)
{
  BsEntry entry = bs_entry_new (BS_DECIMAL_FORMAT (&bs_integer_type), bs_count_write (value));

  entry.keys = bases[BS_BASE_DEC].digits;
  return entry;
}

BsEntry
bs_entry_integer (gint64 value)
{
  return bs_entry_new (BS_DECIMAL_FORMAT (&bs_integer_type), bs_integer_write (value));
}

BsEntry
bs_entry_decimal (BsAnswer number)
{
  return bs_entry_new (BS_DECIMAL_FORMAT (&bs_fraction_type), number);
}

BsEntry
bs_entry_either (gboolean is_first, BsNamed first, BsNamed second)
{
  const BsNamed right = is_first ? first : second;
  BsEntry entry = { .right = bs_answer_printf ("%s", right.id),
                    .keys = "",
                    .choices = { first, second } };

  g_strlcpy (entry.shown, right.name, sizeof entry.shown);
  return entry;
}

BsEntry
bs_entry_sign (gboolean is_negative)
{
  return bs_entry_either (!is_negative, (BsNamed){ "+", C_ ("sign", "positive") },
                          (BsNamed){ "-", C_ ("sign", "negative") });
}

BsEntry
bs_entry_direction (gboolean is_left)
{
  return bs_entry_either (is_left, (BsNamed){ "left", C_ ("direction", "left") },
                          (BsNamed){ "right", C_ ("direction", "right") });
}

BsEntry
bs_entry_answer (BsQuestion question)
{
  const BsAnswer right = bs_question_solve (question);
  g_auto (BsValueText) text = bs_answer_text (question, right);
  BsEntry entry = bs_entry_new (bs_question_get_format (question), right);

  if (entry.format.type == &bs_yes_no_type)
    return bs_entry_either (*right.text == 'y', (BsNamed){ "yes", C_ ("answer", "yes") },
                            (BsNamed){ "no", C_ ("answer", "no") });
  g_strlcpy (entry.shown, text.digits, sizeof entry.shown);
  return entry;
}
