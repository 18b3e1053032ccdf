#include "quiz/text/bs-chain-text.h"

#include <glib/gi18n.h>

#define JOTTED_PLACES 4
#define JOTTED_DIGITS 7

BsDecimal
bs_decimal_jot (BsDecimal number)
{
  return bs_decimal_shorten (number, JOTTED_PLACES, JOTTED_DIGITS);
}

const char *
bs_link_get_symbol (const BsLink *self)
{
  return self->sign == BS_TIMES ? "×" : "÷";
}

const char *
bs_link_get_label (const BsLink *self, BsUnits named)
{
  return self->unit != BS_UNIT_NONE ? bs_unit_name (self->unit, named) : _ (self->measure);
}

/* The same to follow @number, so singular after 1. */
static const char *
get_label_after (const char *number, const BsLink *link, BsUnits named)
{
  const gboolean is_one = g_str_equal (number, "1");

  if (link->unit != BS_UNIT_NONE)
    return bs_unit_name_counted (link->unit, named, is_one);
  return _ (is_one && link->singular != NULL ? link->singular : link->measure);
}

char *
bs_link_write_factor (const BsLink *self, BsUnits named)
{
  const BsSize one = { BS_WHOLE (1), self->sign == BS_TIMES ? self->from : self->unit };
  const BsSize many = { self->by, self->sign == BS_TIMES ? self->unit : self->from };

  return g_strjoin (" = ", bs_show_size (one, named).text, bs_show_size (many, named).text, NULL);
}

const char *
bs_link_explain (const BsLink *self)
{
  if (self->from == BS_UNIT_NONE)
    return _ (self->why);
  return self->sign == BS_TIMES ? _ ("It takes more of a smaller unit, so multiply.")
                                : _ ("It takes fewer of a larger unit, so divide.");
}

const char *
bs_chain_explain_end (BsChain self)
{
  if (bs_decimal_count_places (bs_chain_work_out (self)) == 0)
    return _ ("Nothing is left over, so there is nothing to round.");
  return self.end == BS_ROUND_DOWN ? _ ("Part of a file is no use, so round down.")
                                   : _ ("What is left over needs a disc too, so round up.");
}

BsQuestionWords
bs_chain_word (BsChain self, const char *story, const char *given)
{
  const BsLink *last = &self.links[self.count - 1];
  const char *label = bs_link_get_label (last, self.named);
  const BsFigures result = bs_show_grouped (bs_chain_solve (self));
  const gboolean is_rounded = bs_chain_is_rounded (self);
  g_autofree char *noted = bs_add_factor_note (story, self.named);

  return (BsQuestionWords){
    .given = g_strdup (given),
    /* Translators: %s is a whole question. */
    .sentence = g_strdup_printf (is_rounded ? _ ("%s Round to two decimal places.") : "%s", noted),
    .solved = g_strdup_printf ("%s → %s %s", given, result.text,
                               get_label_after (result.text, last, self.named)),
    /* Translators: %s is a unit, such as "MB" or "seconds". */
    .answer_prompt = self.end == BS_KEEP_FRACTION ? g_strdup_printf (_ ("Answer in %s"), label)
                                                  : g_strdup (_ ("Answer with a whole number")),
    .answer_tag = label,
  };
}

/* Shortens @number, and ends it with an ellipsis if digits were dropped. */
static const char *
jot (BsMethod *method, BsDecimal number)
{
  const BsDecimal jotted = bs_decimal_jot (number);

  return bs_method_printf (method, "%s%s", bs_show_decimal (jotted).text,
                           bs_decimal_compare (jotted, number) != 0 ? "…" : "");
}

void
bs_method_add_chain (BsMethod *self, BsChain chain)
{
  BsBlock *block = bs_method_add_block (self, (BsBlock){ BS_BLOCK_EQUATIONS });
  BsDecimal number = bs_decimal_new (chain.start);
  glong widest = 0;

  for (guint i = 0; i < chain.count; i++)
    widest = MAX (widest, g_utf8_strlen (bs_link_get_label (&chain.links[i], chain.named), -1));
  for (guint i = 0; i < chain.count; i++)
    {
      const BsLink *link = &chain.links[i];
      const char *before = jot (self, number), *sign = bs_link_get_symbol (link);
      const char *by = bs_method_keep (self, bs_show_amount (link->by).text);
      const char *reason =
          link->from == BS_UNIT_NONE
              ? bs_link_explain (link)
              : bs_method_printf (self, "%s.",
                                  bs_method_take (self, bs_link_write_factor (link, chain.named)));

      number = bs_link_apply (link, number);

      const char *after = jot (self, number);
      const char *label = get_label_after (after, link, chain.named);
      const guint step =
          bs_method_say (self, "%s %s %s %s = %s %s.", reason, before, sign, by, after, label);
      /* Terms line up at the right, and the labels should at the left. */
      const char *result = bs_method_printf (self, "%s %s%*s", after, label,
                                             (int) (widest - g_utf8_strlen (label, -1)), "");

      bs_block_add_row (block, (BsRow){ { before, sign, by, "=", result }, step });
    }
  if (chain.end != BS_KEEP_FRACTION)
    bs_method_remark (self, "%s", bs_chain_explain_end (chain));
  else if (bs_chain_is_rounded (chain))
    bs_method_remark (self, _ ("To two decimal places, that is %s."),
                      bs_show_grouped (bs_chain_solve (chain)).text);
}
