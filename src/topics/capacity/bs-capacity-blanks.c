#include "topics/capacity/bs-capacity-text.h"
#include "topics/capacity/bs-capacity.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>

static void
work_bits_for (BsBlanks *blanks, guint count)
{
  const guint bits = g_bit_storage (count - 1);
  BsTable *table = bs_blanks_count_values (blanks, bits);

  /* Spare columns keep an empty frame from ending at the answer. */
  for (guint more = bits + 1; more <= bits / 4 * 4 + 4; more++)
    {
      bs_table_put_spare (table, 0, -(int) more, bs_count_write (more).text);
      bs_table_put_spare (table, 1, -(int) more, bs_values_write (more).text);
    }

  BsBlank *blank = bs_blanks_ask_answer (
      blanks,
      bs_blanks_printf (
          blanks, _ ("Find the first column with at least %u values, and read its number of bits."),
          count));
  bs_blank_prompt (blank, _ ("How many bits are enough for %u values?"), count);
}

static void
ask_size_bits (BsBlanks *blanks, guint bits)
{
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Set the sign bit aside"), NULL);

  bs_line_calculate (table, "count", bs_count_write (bits), "−", bs_count_write (1),
                     bs_count_write (bits - 1), _ ("How many bits are left, after the sign bit?"),
                     _ ("One bit tells negative numbers from the others."));
}

static void
ask_largest (BsBlanks *blanks, guint bits)
{
  const BsAnswer values = bs_values_write (bits);
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Count from 0"), NULL);
  const char *why = _ ("One of the patterns is used for 0, so the count stops 1 short.");
  BsBlank *blank = bs_line_calculate (table, "total", values, "−", bs_count_write (1),
                                      bs_count_write (bs_mask (bits)),
                                      _ ("How far from 0 can these bits count?"), why);

  bs_blank_foresee (blank, values, "%s %s", _ ("That is how many values there are."), why);
}

static void
work_pattern (BsBlanks *blanks, BsCapacityQuestion asked)
{
  const char *why = bs_capacity_explain_extreme (asked);
  const char *const labels[] = { _ ("leftmost"), _ ("others") };
  const char *const prompts[] = { _ ("What must the leftmost bit be?"),
                                  _ ("What must each of the other bits be?") };
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Choose the bits"), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      const guint bit = bs_pattern_bit (asked.pattern, asked.count - 1 - i);

      bs_table_add_line (table, "%s ?", labels[i]);

      BsBlank *blank = bs_line_ask (table, i == 0 ? "sign" : "digit", bs_entry_bit (bit));
      bs_blank_prompt (blank, "%s", prompts[i]);
      bs_blank_hint (blank, "%s", _ ("Would a 1 there make the number larger or smaller?"));
      bs_blank_hint (blank, _ ("%1$s Write %2$u."), why, bit);
    }
  bs_blanks_ask_answer (
      blanks,
      _ ("Write the leftmost bit, and then repeat the other until all the places are full."));
}

void
bs_capacity_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsCapacityQuestion asked = bs_question_as_capacity (question);
  const gboolean is_signed = asked.scheme != BS_CAPACITY_UNSIGNED;
  const guint bits = asked.count - is_signed;

  if (asked.task == BS_CAPACITY_BITS_FOR)
    {
      work_bits_for (blanks, asked.count);
      return;
    }
  if (asked.in_bits)
    {
      work_pattern (blanks, asked);
      return;
    }
  if (is_signed)
    ask_size_bits (blanks, asked.count);
  bs_blanks_count_values (blanks, bits);
  if (asked.task == BS_CAPACITY_VALUES)
    bs_blanks_ask_answer (blanks, _ ("Read the number of values in the last column."));
  else if (asked.task == BS_CAPACITY_LARGEST)
    ask_largest (blanks, bits);
  else if (!is_signed)
    bs_blanks_ask_answer (
        blanks, _ ("Without a sign, nothing is negative. The count starts with every bit off."));
  else if (asked.scheme == BS_CAPACITY_TWOS)
    bs_blanks_ask_answer (blanks, _ ("With the sign bit on, all those patterns are negative, from "
                                     "−1 downwards. None is spent on 0."));
  else
    {
      ask_largest (blanks, bits);
      bs_blanks_ask_answer (
          blanks,
          _ ("Here the negative numbers mirror the positive ones, so go just as far below 0."));
    }
}
