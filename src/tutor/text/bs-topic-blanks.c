#include "tutor/text/bs-topic-blanks.h"

#include "quiz/text/bs-question-text.h"
#include "quiz/text/bs-wording.h"

#include <glib/gi18n.h>

/* With more bits than this, doubling starts from a count that is given. */
#define MOST_DOUBLINGS 8

BsBlank *
bs_blanks_ask_answer (BsBlanks *self, const char *how)
{
  const BsFigures answer =
      bs_question_mark_answer (self->question, bs_question_solve (self->question));
  g_auto (BsQuestionText) text = bs_question_text (self->question);
  BsTable *table = bs_blanks_add_lines (self, _ ("The answer"),
                                        bs_blanks_printf (self, "%s.", text.answer_prompt));

  bs_table_add_line (table, "?");

  BsBlank *blank = bs_line_ask (table, "answer", bs_entry_answer (self->question));
  bs_blank_prompt (blank, "%s", _ ("Now write the whole answer."));
  bs_blank_hint (blank, "%s", how);
  bs_blank_hint (blank, _ ("%1$s The answer is %2$s."), how, answer.text);
  return blank;
}

void
bs_blanks_ask_signed_answer (BsBlanks *self)
{
  const BsAnswer size = bs_blanks_get_last (self)->entry.right;
  BsBlank *blank = bs_blanks_ask_answer (
      self, _ ("Write the total, with a minus sign if the number is negative."));

  if (*blank->entry.right.text == '-')
    bs_blank_foresee (blank, size, "%s",
                      _ ("That is its size. The sign bit was 1, so the number is negative."));
}

BsAnswer
bs_values_write (guint bits)
{
  return bs_dyadic_write ((BsDyadic){ 1, (int) bits });
}

static void
ask_double (BsTable *table, guint row, int place, guint bits)
{
  const BsAnswer before = bs_values_write (bits - 1);
  BsBlank *blank =
      bs_table_ask (table, row, place, "double", bs_entry_decimal (bs_values_write (bits)));

  blank->entry.keys = bases[BS_BASE_DEC].digits;
  if (bits == 1)
    {
      bs_blank_prompt (blank, "%s", _ ("How many different values can one bit have?"));
      bs_blank_hint (blank, "%s", _ ("Think of a switch, and count the ways it can be."));
      bs_blank_hint (blank, "%s", _ ("A bit is 0 or 1. That makes 2 values."));
      bs_blank_foresee (blank, bs_count_write (1), "%s",
                        _ ("Zero counts too. A bit can be 1, and it can be 0."));
      return;
    }
  bs_blank_prompt (blank, _ ("How many values can %u bits have?"), bits);
  bs_blank_hint (blank, _ ("With one bit fewer there were %s."), before.text);
  bs_blank_hint (blank,
                 _ ("Each of those %s patterns can have a 0 or a 1 put in front, so double it."),
                 before.text);
  bs_blank_hint (blank, _ ("One more bit doubles them: %1$s × 2 = %2$s."), before.text,
                 blank->entry.shown);
  bs_blank_foresee (blank, bs_count_write (bs_mask (bits - 1) + 3),
                    _ ("You added 2. A new bit doubles the %s values that there were."),
                    before.text);
}

BsTable *
bs_blanks_count_values (BsBlanks *self, guint bits)
{
  BsTable *table =
      bs_blanks_add_columns (self, _ ("Double for each bit"),
                             _ ("Each new bit can be 0 or 1, so it gives twice as many patterns."));
  const guint counts = bs_table_add_row (table, BS_INK_WEIGHT, _ ("bits"));
  const guint values = bs_table_add_row (table, BS_INK_SMALL, _ ("values"));
  const guint given = bits > MOST_DOUBLINGS ? MAX (bits - MOST_DOUBLINGS, MOST_DOUBLINGS) : 0;

  for (guint count = MAX (given, 1); count <= bits; count++)
    {
      /* One at a time, since the question may be how many bits it takes. */
      bs_table_put (table, counts, -(int) count, bs_count_write (count).text);
      if (count == given)
        bs_table_put (table, values, -(int) count, bs_values_write (count).text);
      else
        {
          ask_double (table, values, -(int) count, count);
          bs_blanks_get_last (self)->box->is_telling = TRUE;
        }
    }
  return table;
}
