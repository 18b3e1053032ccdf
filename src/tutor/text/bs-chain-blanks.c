#include "tutor/text/bs-chain-blanks.h"

#include <glib/gi18n.h>

/* One link as it is being asked. */
typedef struct
{
  BsTable *table;
  const BsLink *link;
  BsUnits named;
  BsDecimal before, after;
  const char *sum; /* "3 × 1024" */
} Line;

static gboolean
matches_jotted (BsAnswerFormat format, BsAnswer given, BsAnswer model)
{
  BsDecimal written, jotted;

  if (!bs_decimal_read (given, &written) || !bs_decimal_read (model, &jotted)
      || bs_decimal_is_zero (written))
    return FALSE;

  const guint places = MAX (bs_decimal_count_places (written), BS_ROUNDED_PLACES);
  const guint known = bs_decimal_count_places (jotted);

  /* The model may be cut off itself, so its last place may have been rounded up. */
  if (places >= known)
    return bs_decimal_compare (bs_decimal_distance (written, jotted),
                               bs_decimal_new ((BsAmount){ 1, known }))
           <= 0;
  return bs_decimal_compare (written, bs_decimal_cut (jotted, places)) == 0
         || bs_decimal_compare (written, bs_decimal_round (jotted, places)) == 0;
}

static const BsAnswerType jotted_type = {
  .layout = BS_ANSWER_IS_FRACTION,
  .keys = "0123456789.",
  .read = bs_fraction_read,
  .matches = matches_jotted,
};

BsEntry
bs_entry_jotted (BsDecimal number)
{
  const BsAnswer jotted = bs_decimal_write (bs_decimal_jot (number));
  BsEntry entry = bs_decimal_count_places (bs_decimal_jot (number)) > BS_ROUNDED_PLACES + 1
                      ? bs_entry_new (BS_DECIMAL_FORMAT (&jotted_type), jotted)
                      : bs_entry_decimal (jotted);

  entry.keys = jotted_type.keys;
  g_strlcpy (entry.shown, bs_show_grouped (jotted).text, sizeof entry.shown);
  return entry;
}

static void
ask_sign (const Line *line)
{
  const BsLink *link = line->link;
  const gboolean is_times = link->sign == BS_TIMES;
  const char *why = bs_link_explain (link);
  BsBlank *blank =
      bs_line_ask (line->table, "operation",
                   bs_entry_either (is_times, (BsNamed){ "*", "×" }, (BsNamed){ "/", "÷" }));

  if (link->from == BS_UNIT_NONE)
    {
      /* Translators: %s is a question, such as "How many whole files fit?". */
      bs_blank_prompt (blank, _ ("%s Do you multiply (*) or divide (/)?"), _ (link->prompt));
      bs_blank_hint (blank, "%s", why);
      bs_blank_hint (blank, is_times ? _ ("%s So multiply.") : _ ("%s So divide."), why);
      return;
    }

  const char *from = bs_unit_name (link->from, line->named);
  const char *to = bs_unit_name (link->unit, line->named);
  bs_blank_prompt (blank, _ ("To go from %1$s to %2$s, do you multiply (*) or divide (/)?"), from,
                   to);
  bs_blank_hint (blank, _ ("Which is the smaller unit: %1$s or %2$s? Will it take more, or fewer?"),
                 from, to);
  bs_blank_hint (blank, "%s", why);
  bs_blank_foresee (blank, bs_answer_printf (is_times ? "/" : "*"),
                    is_times ? _ ("That would make the number smaller. But %1$s are smaller than "
                                  "%2$s, so it takes more of them.")
                             : _ ("That would make the number larger. But %1$s are larger than "
                                  "%2$s, so it takes fewer of them."),
                    to, from);
}

static void
ask_factor (const Line *line)
{
  const BsLink *link = line->link;
  const guint64 factor = link->by.digits;
  const gboolean is_times = link->sign == BS_TIMES;
  const BsSize one = { BS_WHOLE (1), is_times ? link->from : link->unit };
  g_autofree char *fact = bs_link_write_factor (link, line->named);
  BsBlank *blank = bs_line_ask (line->table, "factor", bs_entry_jotted (bs_decimal_new (link->by)));

  bs_blank_prompt (blank, _ ("How many %1$s make %2$s?"),
                   bs_unit_name (is_times ? link->unit : link->from, line->named),
                   bs_show_size (one, line->named).text);
  bs_blank_hint (blank, "%s",
                 factor <= 8 ? _ ("A nibble is 4 bits, and a byte is two nibbles.")
                 : factor <= 1024
                     ? _ ("The question gives the factor between each unit and the next.")
                     : _ ("That is several steps. Multiply their factors together."));
  bs_blank_hint (blank, "%s.", fact);
  if (factor == 1000 || factor == 1024)
    bs_blank_foresee (
        blank, bs_count_write (factor == 1000 ? 1024 : 1000), "%s",
        _ ("That is the other family of units. Look at which factor the question gives."));
  if (factor > 8)
    bs_blank_foresee (blank, bs_count_write (8), "%s",
                      _ ("8 is only for the step between bits and bytes. Look at which factor the "
                         "question gives."));
}

static void
ask_result (const Line *line, BsEntry entry, const char *equals)
{
  const BsLink *link = line->link;
  BsBlank *blank =
      bs_line_ask (line->table, link->sign == BS_TIMES ? "product" : "quotient", entry);
  const char *label = bs_link_get_label (link, line->named);

  if (link->from == BS_UNIT_NONE)
    bs_blank_prompt (blank, "%s", _ (link->prompt));
  else
    bs_blank_prompt (blank, _ ("How many %s is that?"), label);
  bs_blank_describe (blank, _ ("Work out %s."), line->sum);
  bs_blank_hint (blank, "%s %s", bs_link_explain (link), blank->seen);
  if (link->by.digits == 1000 && link->by.places == 0)
    bs_blank_hint (blank, "%s",
                   link->sign == BS_TIMES
                       ? _ ("Multiplying by 1000 moves every digit three places to the left.")
                       : _ ("Dividing by 1000 moves every digit three places to the right."));
  bs_blank_hint (blank, "%s %s %s.", line->sum, equals, blank->entry.shown);
  if (link->sign == BS_TIMES)
    bs_blank_foresee (blank,
                      bs_decimal_write (bs_decimal_add (line->before, bs_decimal_new (link->by))),
                      _ ("You added them. Multiply instead: %s."), line->sum);
}

static gboolean
is_new (BsChain chain, guint index, gboolean by_factor)
{
  const BsLink *link = &chain.links[index];

  for (const BsLink *earlier = chain.links; earlier < link; earlier++)
    if (earlier->from != BS_UNIT_NONE
        && (by_factor ? earlier->by.digits == link->by.digits : earlier->sign == link->sign))
      return FALSE;
  return TRUE;
}

/* The sign and the factor of a change of unit are asked the first time that they come up. Of other
 * links, only a division or a lone product has a sign worth asking. */
static void
add_lines (BsTable *table, BsChain chain, gboolean is_whole_question)
{
  Line line = { table, .named = chain.named, .after = bs_decimal_new (chain.start) };

  for (guint i = 0; i < chain.count; i++)
    {
      const BsLink *link = line.link = &chain.links[i];
      const gboolean changes_unit = link->from != BS_UNIT_NONE, is_last = i + 1 == chain.count;
      const gboolean asks_factor = changes_unit && is_new (chain, i, TRUE);
      const gboolean asks_sign =
          is_whole_question
          && (changes_unit ? is_new (chain, i, FALSE) : link->sign == BS_OVER || chain.count == 1);
      const BsFigures by = bs_show_amount (link->by);

      line.before = line.after;
      line.after = bs_link_apply (link, line.before);

      const BsFigures before = bs_show_decimal (bs_decimal_jot (line.before));
      const BsEntry entry = is_last && chain.end != BS_KEEP_FRACTION
                                ? bs_entry_jotted (bs_decimal_cut (line.after, 0))
                            : is_last && is_whole_question
                                ? bs_entry_answer (table->blanks->question)
                                : bs_entry_jotted (line.after);
      const char *equals = g_str_equal (entry.right.text, bs_decimal_write (line.after).text) ? "="
                           : is_last && chain.end != BS_KEEP_FRACTION ? "→"
                                                                      : "≈";

      line.sum = bs_blanks_printf (table->blanks, "%s %s %s", before.text,
                                   bs_link_get_symbol (link), by.text);
      bs_table_add_line (table, "%s%s%s %s %s %s ? %s", before.text, changes_unit ? "~" : "",
                         changes_unit ? bs_unit_name (link->from, chain.named) : "",
                         asks_sign ? "?" : bs_link_get_symbol (link), asks_factor ? "?" : by.text,
                         equals, bs_link_get_label (link, chain.named));
      if (asks_sign)
        ask_sign (&line);
      if (asks_factor)
        ask_factor (&line);
      ask_result (&line, entry, equals);
      /* Help fades step by step, so a working of one line needs more than one step. */
      bs_blanks_get_last (table->blanks)->goes_on &= !is_whole_question || chain.count > 1;
    }
}

void
bs_table_add_chain (BsTable *self, BsChain chain)
{
  add_lines (self, chain, FALSE);
}

static void
ask_rounding (BsBlanks *blanks, BsChain chain)
{
  const BsDecimal exact = bs_chain_work_out (chain), whole = bs_decimal_cut (exact, 0);
  const BsFigures quotient = bs_show_decimal (bs_decimal_jot (exact));
  const gboolean is_left = bs_decimal_count_places (exact) > 0;
  const BsAnswer one_more =
      bs_decimal_write (bs_decimal_add (whole, bs_decimal_new (BS_WHOLE (1))));
  BsBlank *blank = bs_blanks_get_last (blanks);

  for (guint places = 1; places <= BS_ROUNDED_PLACES + 1; places++)
    for (guint rounds = 0; rounds <= 1; rounds++)
      bs_blank_foresee (
          blank, bs_decimal_write ((rounds ? bs_decimal_round : bs_decimal_cut) (exact, places)),
          "%s", _ ("That is the right division. Here, write only its whole part."));

  BsTable *table = bs_blanks_add_lines (blanks, _ ("Is anything left over?"), NULL);
  bs_table_add_line (table, "?");
  blank = bs_line_ask (table, "left-over",
                       bs_entry_either (is_left, (BsNamed){ "yes", C_ ("answer", "yes") },
                                        (BsNamed){ "no", C_ ("answer", "no") }));
  bs_blank_prompt (blank, "%s", _ ("Is anything left over?"));
  bs_blank_hint (blank, "%s", _ ("Did the division come out as a whole number?"));
  bs_blank_hint (blank,
                 is_left ? _ ("The division gives about %s, so something is left over.")
                         : _ ("The division gives exactly %s, so nothing is left over."),
                 quotient.text);

  blank = bs_blanks_ask_answer (blanks, bs_chain_explain_end (chain));
  if (is_left)
    bs_blank_foresee (blank, chain.end == BS_ROUND_UP ? bs_decimal_write (whole) : one_more,
                      "%s %s", _ ("Think about what is left over."), bs_chain_explain_end (chain));
}

void
bs_blanks_add_chain (BsBlanks *self, BsChain chain)
{
  add_lines (
      bs_blanks_add_lines (self, _ ("One step at a time"),
                           _ ("Keep the unit beside each number, so that you know what you have.")),
      chain, TRUE);
  if (chain.end != BS_KEEP_FRACTION)
    ask_rounding (self, chain);
}
