#include "topics/conversion/bs-conversion.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>

static guint
count_digits (guint64 value, BsBase base)
{
  return strlen (bs_digits_write (value, base, 0).text);
}

static void
ask_largest_place (BsBlanks *blanks, guint64 value, BsBase base)
{
  const guint radix = bases[base].radix;
  const guint64 largest = G_GUINT64_CONSTANT (1)
                          << (count_digits (value, base) - 1) * bases[base].bits;
  const BsAnswer number = bs_count_write (value);
  BsTable *table = bs_blanks_add_lines (
      blanks, _ ("Find the largest place value that fits"),
      bs_blanks_printf (blanks, _ ("Place values start at 1, and each is %u times the one before."),
                        radix));

  bs_table_add_line (table, "? ≤ %s", number.text);

  BsBlank *blank = bs_line_ask (table, "place-value", bs_entry_count (largest));
  bs_blank_prompt (blank, _ ("What is the largest place value that fits into %s?"), number.text);
  bs_blank_hint (blank, _ ("The place values go 1, %1$u, %2$u, and so on."), radix, radix * radix);
  bs_blank_hint (blank, _ ("Start at 1 and keep multiplying by %1$u. Stop before you pass %2$s."),
                 radix, number.text);
  bs_blank_hint (blank, _ ("%1$s fits into %2$s, and the next place value would not."),
                 blank->entry.shown, number.text);
  if (largest > 1)
    bs_blank_foresee (
        blank, bs_count_write (largest / radix),
        _ ("A larger one fits too. Multiply yours by %1$u, and compare that with %2$s."), radix,
        number.text);
}

/* These two return a hint on how to read the answer off their working. */
static const char *
work_from_decimal (BsBlanks *blanks, guint64 value, BsBase base)
{
  if (!bs_blanks_choose_places (blanks))
    {
      bs_blanks_divide (blanks, value, base);
      return _ ("The first remainder is the last digit, so read them from the bottom up.");
    }
  if (value > 0)
    ask_largest_place (blanks, value, base);
  bs_blanks_fill_places (blanks, (BsPlaces){ value, count_digits (value, base), base }, NULL);
  return _ ("Copy the large digits, from left to right.");
}

static const char *
work_by_groups (BsBlanks *blanks, guint64 value, BsConversion conversion)
{
  const gboolean is_direct = conversion.from == BS_BASE_BIN || conversion.to == BS_BASE_BIN;

  if (conversion.from != BS_BASE_BIN)
    bs_blanks_expand (blanks, bs_digits_write (value, conversion.from, 0).text, conversion.from,
                      TRUE);
  if (conversion.to == BS_BASE_BIN)
    return _ ("Join the groups, from left to right. Keep the zeros inside the number.");
  bs_blanks_group (blanks, (BsPattern){ value, count_digits (value, BS_BASE_BIN) }, conversion.to,
                   is_direct);
  return bs_read_last_row ();
}

void
bs_conversion_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  const BsBase from = asked.conversion.from, to = asked.conversion.to;
  const char *how = _ ("Copy the result, from left to right.");

  if (to == BS_BASE_DEC)
    {
      bs_blanks_read_places (
          blanks, (BsPlaces){ asked.value, count_digits (asked.value, from), from }, TRUE, NULL);
      if (asked.width == 0)
        return;
    }
  else
    how = from == BS_BASE_DEC ? work_from_decimal (blanks, asked.value, to)
                              : work_by_groups (blanks, asked.value, asked.conversion);
  if (asked.width > 0)
    how =
        bs_blanks_printf (blanks, _ ("%1$s Put zeros in front until the number of digits is %2$u."),
                          how, asked.width);
  bs_blanks_ask_answer (blanks, how);
}
