#include "topics/shifts/bs-shifts.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>

static void
ask_moved (BsTable *table, guint row, BsShiftQuestion asked, guint place, guint source)
{
  const guint bit = bs_pattern_bit (asked.pattern, source);
  BsBlank *blank = bs_table_ask (table, row, (int) place, "move", bs_entry_bit (bit));

  blank->look = (BsArea){ 0, 0, BS_COLUMN_OF (source), BS_COLUMN_OF (source) };
  bs_blank_prompt (blank, "%s", _ ("Which bit lands in this box?"));
  bs_blank_describe (blank, _ ("It is box %1$u from the left, and the bits were %2$s."),
                     asked.pattern.width - place, bs_mark_bits (asked.pattern).text);
  bs_blank_hint (
      blank,
      _ ("All the bits move together and keep their order. This box gets bit %u from the left."),
      asked.pattern.width - source);
  bs_blank_hint (blank, _ ("Bit %1$u from the left moves here, and it is %2$u."),
                 asked.pattern.width - source, bit);
}

static void
ask_filled (BsTable *table, guint row, BsShiftQuestion asked, guint place)
{
  const guint bit = bs_pattern_bit (asked.result, place);
  const char *rule =
      asked.shift == BS_SHIFT_ARITHMETIC
          ? _ ("An arithmetic shift fills the gap with copies of the sign bit, so that the number "
               "keeps its sign.")
          : _ ("This shift fills the gap with zeros. The bits that fell off do not come back.");
  BsBlank *blank = bs_table_ask (table, row, (int) place, "fill", bs_entry_bit (bit));

  blank->look.first_row = row;
  bs_blank_prompt (blank, "%s", _ ("No bit moves into this box. What fills it?"));
  bs_blank_hint (blank, "%s", rule);
  bs_blank_hint (blank, _ ("%1$s Write %2$u."), rule, bit);
}

static void
strike_out (BsTable *table, guint place)
{
  for (guint i = 0; i < table->spots->len; i++)
    {
      BsSpot *spot = table->spots->pdata[i];

      spot->is_lost |= spot->ink == BS_INK_DIGIT && spot->first_column == BS_COLUMN_OF (place);
    }
}

/* Places count from the left here. The bit that is followed is the last 1 on the side that the bits
 * move away from, since it cannot fall off. */
static guint
find_last_one (BsPattern pattern, gboolean is_left)
{
  return pattern.width
         - (is_left ? g_bit_nth_lsf (pattern.bits, -1) : g_bit_nth_msf (pattern.bits, -1));
}

static void
ask_place (BsTable *table, const char *label, BsPattern pattern, gboolean is_left)
{
  const guint place = find_last_one (pattern, is_left);
  const BsFigures bits = bs_mark_bits (pattern);

  bs_table_add_line (table, "%s %s → ?", label, bits.text);

  BsBlank *blank = bs_line_ask (table, "count", bs_entry_count (place));
  bs_blank_prompt (blank,
                   is_left ? _ ("Counting from the left, in which place is the last 1 of %s?")
                           : _ ("Counting from the left, in which place is the first 1 of %s?"),
                   bits.text);
  bs_blank_hint (blank, "%s", _ ("The leftmost bit is place 1. Count on until you reach that 1."));
  bs_blank_hint (blank, _ ("It is in place %u."), place);
}

static void
work_naming (BsBlanks *blanks, BsShiftQuestion asked)
{
  const char *how = _ ("If the 1 is now in an earlier place, it moved left, and otherwise right. "
                       "The difference is how far.");
  BsTable *table =
      bs_blanks_add_lines (blanks, _ ("Follow one bit"),
                           _ ("All the bits move together, so one of them shows the whole shift."));

  ask_place (table, _ ("before"), asked.pattern, asked.is_left);
  ask_place (table, _ ("after"), asked.result, asked.is_left);
  bs_blank_prompt (bs_blanks_ask_answer (blanks, how), "%s",
                   _ ("Which way did it move, and how many places?"));
}

static void
work_shifting (BsBlanks *blanks, BsShiftQuestion asked)
{
  const guint width = asked.pattern.width;
  const gboolean is_left = asked.is_left;
  BsTable *table = bs_blanks_add_bit_columns (
      blanks, width, is_left ? _ ("Move every bit to the left") : _ ("Move every bit to the right"),
      asked.is_rotation
          ? _ ("The bits that are crossed out go round, and come back in at the other end.")
      : is_left ? _ ("Each step to the left doubles what a bit is worth. The bits that are crossed "
                     "out fall off the end.")
                : _ ("Each step to the right halves what a bit is worth. The bits that are crossed "
                     "out fall off the end."));

  bs_table_add_digits (table, NULL, bs_pattern_write (asked.pattern).text);
  for (guint i = 0; i < MIN (asked.distance, width); i++)
    strike_out (table, is_left ? width - 1 - i : i);

  const guint row = bs_table_add_row (
      table, BS_INK_DIGIT, bs_blanks_printf (blanks, is_left ? "← %u" : "%u →", asked.distance));
  /* From the end that the bits move towards, so that the gap comes last. */
  for (guint i = 0; i < width; i++)
    {
      const guint place = is_left ? width - 1 - i : i;

      if (i + asked.distance < width)
        ask_moved (table, row, asked, place,
                   is_left ? place - asked.distance : place + asked.distance);
      else if (asked.is_rotation)
        ask_moved (table, row, asked, place,
                   (is_left ? place + width - asked.distance : place + asked.distance) % width);
      else
        ask_filled (table, row, asked, place);
    }
  bs_blanks_ask_answer (blanks, bs_read_last_row ());
}

void
bs_shifts_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsShiftQuestion asked = bs_question_as_shift (question);

  (asked.is_named ? work_naming : work_shifting) (blanks, asked);
}
