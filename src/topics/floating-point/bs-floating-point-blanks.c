#include "topics/floating-point/bs-floating-point.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>

static void
read_exponent (BsBlanks *blanks, BsPattern exponent)
{
  bs_blanks_read_places (blanks, BS_SIGNED_PLACES (exponent), FALSE, _ ("Read the exponent"));
}

static void
finish_with_exponent (BsBlanks *blanks, BsPattern exponent)
{
  bs_blanks_fill_places (blanks, BS_SIGNED_PLACES (exponent),
                         _ ("Write the exponent in two’s complement"));
  bs_blanks_ask_answer (
      blanks, _ ("Write the bits of the mantissa, a space, and the bits of the exponent."));
}

static const char *
explain_normal (void)
{
  return _ ("A normalised mantissa starts with 01, or with 10 if it is negative. That way no bit "
            "is wasted.");
}

static void
ask_mantissa (BsTable *table, BsPattern mantissa)
{
  const char *how = _ (
      "Copy the bits from where 01 or 10 starts, without the point. Then add zeros on the right.");

  bs_table_add_line (table, "%s ?", _ ("mantissa"));

  BsBlank *blank = bs_line_ask (table, "mantissa", bs_entry_bits (mantissa));
  bs_blank_prompt (blank, _ ("Write the normalised mantissa in %u bits."), mantissa.width);
  bs_blank_hint (blank, "%s", how);
  bs_blank_hint (blank, _ ("%1$s That gives %2$s."), how, bs_mark_bits (mantissa).text);
}

static void
work_to_bits (BsBlanks *blanks, BsFloatQuestion asked)
{
  const gboolean is_negative = asked.value.units < 0;
  BsPlaces places =
      bs_blanks_write_size (blanks, asked.value, asked.inexact, asked.normal.mantissa.width - 1);

  if (places.width > 0)
    {
      /* A sign bit goes in front. */
      places.width++;
      if (is_negative)
        {
          bs_blanks_negate (blanks, (BsPattern){ places.digits, places.width });
          places.digits = bs_pattern (-places.digits, places.width).bits;
        }
      /* The point goes before the 0 that ends the leading ones, so that 0 must be shown. */
      if (places.digits == bs_mask (places.width))
        places = (BsPlaces){ places.digits << 1, places.width + 1, .lowest = places.lowest - 1 };
    }

  BsTable *table = bs_blanks_add_lines (blanks, _ ("Move the point"), explain_normal ());
  bs_line_ask_exponent (
      table, places, asked.value, (int) bs_pattern_signed (asked.normal.exponent),
      is_negative
          ? _ ("Put the point between the last of the leading ones and the 0 that follows it.")
          : _ ("Put the point just before the first 1."));
  ask_mantissa (table, asked.normal.mantissa);
  finish_with_exponent (blanks, asked.normal.exponent);
}

static void
work_normalising (BsBlanks *blanks, BsFloatQuestion asked)
{
  const gint64 old = bs_pattern_signed (asked.given.exponent);
  const BsFigures bits = bs_mark_bits (asked.given.mantissa);
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Shift the mantissa left"), explain_normal ());

  bs_table_add_line (table, "%s %s", _ ("given"), bits.text);
  bs_table_add_line (table, "%s ?", _ ("places"));

  BsBlank *blank = bs_line_ask (table, "count", bs_entry_count (asked.shift));
  bs_blank_prompt (blank, _ ("How many places must %s shift left, to start with 01 or 10?"),
                   bits.text);
  bs_blank_hint (blank, "%s", _ ("Look at the run of equal bits at the left."));
  bs_blank_hint (
      blank, "%s",
      _ ("Count the equal bits at the left. One must stay as the sign, and the others go."));
  bs_blank_hint (blank, _ ("The run is %1$u long and one bit of it stays, so shift by %2$u."),
                 asked.shift + 1, asked.shift);
  ask_mantissa (table, asked.normal.mantissa);
  read_exponent (blanks, asked.given.exponent);

  const char *why = _ ("Each shift left doubled the mantissa. To keep the same value, the exponent "
                       "goes down by 1 for each.");
  table = bs_blanks_add_lines (blanks, _ ("Correct the exponent"), why);
  bs_line_calculate (table, "exponent", bs_integer_write (old), "−", bs_count_write (asked.shift),
                     bs_integer_write (old - asked.shift), _ ("What is the new exponent?"), why);
  finish_with_exponent (blanks, asked.normal.exponent);
}

void
bs_floating_point_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsFloatQuestion asked = bs_question_as_float (question);

  if (asked.task == BS_FLOAT_TO)
    work_to_bits (blanks, asked);
  else if (asked.task == BS_FLOAT_NORMALISE)
    work_normalising (blanks, asked);
  else
    {
      read_exponent (blanks, asked.given.exponent);
      bs_blanks_read_mantissa (blanks, asked.given.mantissa, TRUE,
                               (int) bs_pattern_signed (asked.given.exponent));
    }
}
