#include "topics/units/bs-units.h"
#include "tutor/text/bs-chain-blanks.h"

#include <glib/gi18n.h>

static void
work_comparison (BsBlanks *blanks, BsUnitsQuestion asked)
{
  const BsUnits named = bs_units_list_named (asked);
  const char *common = bs_unit_name (bs_units_find_common (asked), named);
  const gboolean is_largest = asked.task == BS_UNITS_LARGEST;
  BsTable *table =
      bs_blanks_add_lines (blanks, bs_blanks_printf (blanks, _ ("Put them all in %s"), common),
                           _ ("Numbers can be compared only when they have the same unit."));
  guint index;

  for (guint i = 0; i < asked.count; i++)
    {
      const BsChain chain = bs_units_get_common_chain (asked, i);

      if (chain.count > 0)
        bs_table_add_chain (table, chain);
      else
        bs_table_add_line (table, "%1$s~%2$s ~ ~ = %1$s %2$s", bs_show_amount (chain.start).text,
                           common);
    }
  bs_units_find_extreme (asked, &index);

  const BsChain best = bs_units_get_common_chain (asked, index);
  table = bs_blanks_add_lines (blanks, is_largest ? _ ("The largest") : _ ("The smallest"), NULL);
  bs_table_add_line (table, "? %s", common);

  BsBlank *blank = bs_line_ask (table, "compare", bs_entry_jotted (bs_chain_work_out (best)));
  bs_blank_prompt (blank, "%s",
                   is_largest ? _ ("Which of the numbers at the right is the largest?")
                              : _ ("Which of the numbers at the right is the smallest?"));
  bs_blank_hint (blank, "%s", _ ("They all have the same unit now, so just compare them."));
  bs_blank_hint (blank, _ ("It is %s."), blank->entry.shown);
  bs_blanks_ask_answer (blanks, _ ("Look at which size that line started from."));
}

void
bs_units_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsUnitsQuestion asked = bs_question_as_units (question);

  if (bs_units_is_comparison (asked))
    work_comparison (blanks, asked);
  else
    bs_blanks_add_chain (blanks, bs_question_get_chain (question));
}
