#include "tutor/text/bs-line-blanks.h"

#include <glib/gi18n.h>
#include <string.h>

BsBlank *
bs_line_calculate (BsTable *table, const char *role, BsAnswer one, const char *operation,
                   BsAnswer other, BsAnswer result, const char *prompt, const char *why)
{
  const BsFigures left = bs_show_number (one), right = bs_show_number (other);
  const char *sum = bs_blanks_printf (table->blanks, "%s %s %s", left.text, operation, right.text);

  bs_table_add_line (table, "%s = ?", sum);

  BsBlank *blank = bs_line_ask (table, role, bs_entry_decimal (result));
  bs_blank_prompt (blank, "%s", prompt);
  bs_blank_describe (blank, _ ("Work out %s."), sum);
  bs_blank_hint (blank, "%s %s", why, blank->seen);
  bs_blank_hint (blank, "%s %s = %s.", why, sum, blank->entry.shown);
  return blank;
}

const char *
bs_letters_rule (void)
{
  return _ ("After 9 come letters: A is 10, B is 11, and so on up to F.");
}

void
bs_blank_word_letter_value (BsBlank *self, guint digit)
{
  bs_blank_prompt (self, _ ("Which number does the digit %c stand for?"), BS_DIGITS[digit]);
  bs_blank_hint (self, "%s",
                 digit > 9
                     ? _ ("Letters go on where digits stop. Count on from 9: A, B, C, D, E, F.")
                     : _ ("Up to 9, the digits are the usual ones."));
  bs_blank_hint (self, _ ("In hexadecimal, %1$c stands for %2$u."), BS_DIGITS[digit], digit);
}

void
bs_blank_word_letter (BsBlank *self, guint digit)
{
  self->goes_on = TRUE;
  bs_blank_prompt (self, _ ("How is %u written as one hexadecimal digit?"), digit);
  bs_blank_hint (self, "%s",
                 digit > 9 ? bs_letters_rule () : _ ("Up to 9, the digits are the usual ones."));
  bs_blank_hint (self, _ ("%1$u is written %2$c in hexadecimal."), digit, BS_DIGITS[digit]);
  bs_blank_foresee (self, bs_count_write (digit), _ ("%1$u would take two places. %2$s"), digit,
                    bs_letters_rule ());
}

BsBlank *
bs_line_ask_division (BsTable *table, guint64 value, guint divisor)
{
  const guint remainder = value % divisor;
  const BsAnswer number = bs_count_write (value), whole = bs_count_write (value - remainder);

  BsBlank *blank = bs_line_ask (table, "quotient", bs_entry_count (value / divisor));
  const char *quotient = blank->entry.shown;
  bs_blank_prompt (blank, _ ("How many whole times does %1$u go into %2$s?"), divisor, number.text);
  bs_blank_hint (blank, _ ("Divide %1$s by %2$u and round down. The remainder gets its own box."),
                 number.text, divisor);
  bs_blank_hint (blank, _ ("%1$s × %2$u = %3$s, and another %2$u would pass %4$s. Write %1$s."),
                 quotient, divisor, whole.text, number.text);

  blank = bs_line_ask (table, "remainder",
                       divisor == 2 ? bs_entry_bit (remainder) : bs_entry_count (remainder));
  bs_blank_prompt (blank, "%s", _ ("What is the remainder?"));
  bs_blank_hint (blank, _ ("%1$s × %2$u = %3$s. How far is that from %4$s?"), quotient, divisor,
                 whole.text, number.text);
  bs_blank_hint (blank, _ ("%1$s − %2$s = %3$u, so the remainder is %3$u."), number.text,
                 whole.text, remainder);
  return blank;
}

static void
ask_division (BsTable *table, guint64 value, BsBase base)
{
  const guint radix = bases[base].radix, remainder = value % radix;
  const BsAnswer number = bs_count_write (value);

  bs_table_add_line (table, "%s ÷~%u~= ? %s ?%s", number.text, radix, C_ ("division", "remainder"),
                     base == BS_BASE_HEX ? " → ?" : "");

  BsBlank *blank = bs_line_ask_division (table, value, radix);
  if (base == BS_BASE_BIN)
    bs_blank_foresee (blank, bs_count_write (!remainder),
                      remainder
                          ? _ ("%s is odd. When you make pairs of it, one is left over.")
                          : _ ("%s is even. When you make pairs of it, nothing is left over."),
                      number.text);
  if (base == BS_BASE_HEX)
    bs_blank_word_letter (bs_line_ask (table, "letter", bs_entry_digits (remainder, base, 1)),
                          remainder);
}

void
bs_blanks_divide (BsBlanks *self, guint64 value, BsBase base)
{
  const guint radix = bases[base].radix;
  BsTable *table = bs_blanks_add_lines (
      self, bs_blanks_printf (self, _ ("Divide by %u until you reach 0"), radix),
      bs_blanks_printf (self,
                        _ ("Dividing makes groups of %u. What does not fill a group is the next "
                           "digit, starting from the right."),
                        radix));

  do
    ask_division (table, value, base);
  while ((value /= radix) > 0);
}

void
bs_blanks_double_fraction (BsBlanks *self, BsAnswer decimal, guint count)
{
  BsTable *table = bs_blanks_add_lines (
      self, _ ("Double the fraction, again and again"),
      _ ("Doubling moves every bit one place left, so the next bit comes out in "
         "front of the point. Note it, and go on with the rest."));

  for (guint i = 0; i < count; i++)
    {
      const BsFigures before =
          bs_show_number (bs_fraction_write (FALSE, decimal.text + strcspn (decimal.text, ".")));

      decimal = bs_decimal_double_fraction (decimal);

      const guint bit = *decimal.text == '1';

      bs_table_add_line (table, "%s ×~2~= ? → ?", before.text);

      BsBlank *blank = bs_line_ask (table, "double", bs_entry_decimal (decimal));
      const char *twice = blank->entry.shown;
      bs_blank_prompt (blank, _ ("What is twice %s?"), before.text);
      bs_blank_hint (blank, _ ("Work out %1$s + %1$s."), before.text);
      bs_blank_hint (blank, _ ("Twice %1$s is %2$s."), before.text, twice);

      blank = bs_line_ask (table, "digit", bs_entry_bit (bit));
      bs_blank_prompt (blank, "%s", _ ("Which bit has come out?"));
      bs_blank_hint (blank, _ ("It is the whole part of %s."), twice);
      bs_blank_hint (blank, _ ("The whole part of %1$s is %2$u, so that is the next bit."), twice,
                     bit);
    }
}
