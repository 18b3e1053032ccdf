#include "topics/arithmetic/bs-arithmetic.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>

static void
ask_signs (BsBlanks *blanks, BsArithmeticQuestion asked)
{
  const BsPattern numbers[] = { asked.one, asked.other, asked.result };
  const char *const labels[] = { C_ ("number of a sum", "first"), C_ ("number of a sum", "second"),
                                 _ ("sum") };
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Compare the signs"),
                                        _ ("Two positive numbers cannot really make a negative "
                                           "one, nor two negative numbers a positive one."));

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      bs_table_add_line (table, "%s %s → ?", labels[i], bs_mark_bits (numbers[i]).text);
      bs_line_ask_sign (table, numbers[i]);
    }
}

static void
ask_overflow (BsBlanks *blanks, BsArithmeticQuestion asked)
{
  const gboolean is_signed = asked.task == BS_ARITHMETIC_SIGNED_OVERFLOW;

  if (is_signed)
    ask_signs (blanks, asked);

  BsBlank *blank = bs_blanks_ask_answer (
      blanks, is_signed ? _ ("There is overflow only if both numbers have one sign and the sum has "
                             "the other. The last carry does not tell.")
                        : _ ("Look at the last carry. A 1 there has no column to go to, so the sum "
                             "does not fit."));
  bs_blank_prompt (blank, "%s", _ ("Does the sum overflow?"));
}

void
bs_arithmetic_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsArithmeticQuestion asked = bs_question_as_arithmetic (question);
  const char *how = _ ("Copy the bottom row, from left to right. A carry out of the last column "
                       "has no room, and is left out.");

  if (asked.task != BS_ARITHMETIC_SUBTRACT)
    bs_blanks_add_up (blanks, (BsPattern[]){ asked.one, asked.other, asked.third },
                      asked.third.width != 0 ? 3 : 2);
  else if (bs_blanks_choose (blanks, (BsNamed){ "borrowing", C_ ("method", "Borrowing") },
                             (BsNamed){ "complement", C_ ("method", "Add the negative") }))
    {
      bs_blanks_subtract (blanks, asked.one, asked.other);
      how = bs_read_last_row ();
    }
  else
    {
      bs_blanks_negate (blanks, asked.other);
      bs_blanks_add_up (
          blanks, (BsPattern[]){ asked.one, bs_pattern (-asked.other.bits, asked.other.width) }, 2);
      bs_blanks_get_last (blanks)->table->why =
          _ ("Taking a number away is the same as adding its negative, which you have just found.");
    }
  if (asked.task == BS_ARITHMETIC_OVERFLOW || asked.task == BS_ARITHMETIC_SIGNED_OVERFLOW)
    ask_overflow (blanks, asked);
  else
    bs_blanks_ask_answer (blanks, how);
}
