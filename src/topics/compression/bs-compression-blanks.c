#include "topics/compression/bs-compression-text.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>

/* The most groups that a line lists before a join. */
#define MOST_LISTED 6

/* Starts the last line with @text, which comes from the question, and so must not be parsed as part
 * of a line. */
static BsSpot *
put_before_line (BsTable *table, const char *text)
{
  return bs_table_put (table, table->rows->len - 1, 1, text);
}

static void
ask_run (BsTable *table, const BsRuns *runs, guint index)
{
  const BsRun run = runs->runs[index];
  const BsFigures character = bs_character_quote (run.character);
  BsRuns rest = { 0 };
  guint total = 0;

  for (guint i = 0; i < runs->count; i++)
    {
      total += runs->runs[i].character == run.character ? runs->runs[i].length : 0;
      if (i >= index)
        rest.runs[rest.count++] = runs->runs[i];
    }
  bs_table_add_line (table, "→ ?");
  put_before_line (table, bs_runs_expand (&rest).text);

  BsBlank *blank = bs_line_ask (table, "run", bs_entry_count (run.length));
  bs_table_put (table, table->rows->len - 1, -2, bs_character_show (run.character).text)->from =
      blank->box->from;
  bs_blank_prompt (blank, _ ("What is left starts with a run of %s. How long is it?"),
                   character.text);
  bs_blank_describe (blank, _ ("What is left is %s."), bs_runs_expand (&rest).text);
  bs_blank_hint (blank, "%s", _ ("Count from the left, and stop where the character changes."));
  bs_blank_hint (blank, _ ("The run is %1$s, so its length is %2$u."), bs_run_expand (run).text,
                 run.length);
  bs_blank_foresee (blank, bs_count_write (total), "%s",
                    _ ("That counts its other runs too. Stop where the character changes."));
  bs_blank_foresee (blank, bs_count_write (run.length - 1), "%s",
                    _ ("That is one too few. The first character counts too."));
}

static void
ask_expansion (BsTable *table, BsQuestion question, BsRun run)
{
  const BsFigures character = bs_character_quote (run.character);
  const BsAnswer code = bs_run_write (run, question.operands[BS_IS_LENGTH_LAST] == 1);

  bs_table_add_line (table, "→ ?");
  put_before_line (table, code.text);

  BsBlank *blank = bs_line_ask (
      table, "run", bs_entry_text (bs_question_get_format (question), bs_run_expand (run)));
  bs_blank_prompt (blank, _ ("What does “%s” stand for?"), code.text);
  bs_blank_hint (blank, _ ("The character is %1$s, and the length of its run is %2$u."),
                 character.text, run.length);
  bs_blank_hint (blank, _ ("Write %1$s until there are %2$u: %3$s."), character.text, run.length,
                 blank->entry.shown);
}

static void
add_runs (BsBlanks *blanks, BsQuestion question)
{
  const BsRuns runs = bs_runs_find (question.text);
  const gboolean is_encoding = question.verb == BS_TO_RLE;
  BsTable *table = bs_blanks_add_lines (
      blanks, _ ("Run by run"), _ ("A length and one character say the same as the whole run."));

  for (guint i = 0; i < runs.count; i++)
    if (is_encoding)
      ask_run (table, &runs, i);
    else
      ask_expansion (table, question, runs.runs[i]);
  bs_blanks_ask_answer (
      blanks, is_encoding ? _ ("Write each length and its character, from the top line down.")
                          : _ ("Join the runs, from the top line down."));
}

static void
ask_counts (BsBlanks *blanks, const BsHuffman *tree)
{
  BsTable *table = bs_blanks_add_columns (
      blanks, _ ("Count each character"),
      _ ("The more common a character is, the more a short code for it saves."));
  const guint characters = bs_table_add_row (table, BS_INK_DIGIT, NULL),
              counts = bs_table_add_row (table, BS_INK_SMALL, NULL);

  bs_table_add_gaps (table, tree->n_leaves > 8 ? tree->n_leaves : 0, 8);
  for (guint leaf = 0; leaf < tree->n_leaves; leaf++)
    bs_table_put (table, characters, (int) (tree->n_leaves - 1 - leaf),
                  bs_huffman_name (tree, leaf).text);
  for (guint leaf = 0; leaf < tree->n_leaves; leaf++)
    {
      const BsFigures character = bs_character_quote (tree->nodes[leaf].character);
      BsBlank *blank = bs_table_ask (table, counts, (int) (tree->n_leaves - 1 - leaf), "count",
                                     bs_entry_count (tree->nodes[leaf].weight));

      bs_blank_prompt (blank,
                       tree->nodes[leaf].character == ' '
                           ? _ ("How many spaces, shown as %s, are there?")
                           : _ ("How many times does %s appear?"),
                       character.text);
      bs_blank_hint (blank, _ ("Go through the whole text, and count each %s."), character.text);
      bs_blank_hint (blank, _ ("The count of %1$s is %2$u."), character.text,
                     tree->nodes[leaf].weight);
    }
}

/* "B 1, S 1, N 2": the groups that there were before @join, the smallest first. */
static char *
list_groups (const BsHuffman *tree, guint join)
{
  guint roots[BS_MOST_NODES];
  const guint count = bs_huffman_list_roots (tree, join, roots);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (count, MOST_LISTED); i++)
    g_string_append_printf (list, "%s%s:%u", i > 0 ? " " : "",
                            bs_huffman_name (tree, roots[i]).text, tree->nodes[roots[i]].weight);
  return g_string_free (g_string_append (list, count > MOST_LISTED ? "…" : ""), FALSE);
}

static void
ask_joins (BsBlanks *blanks, const BsHuffman *tree)
{
  BsTable *table = bs_blanks_add_lines (
      blanks, _ ("Join the two smallest, again and again"),
      _ ("Each join adds a bit to the code of every character in it. So the rare ones go first."));

  for (guint join = tree->n_leaves; join < tree->n_nodes; join++)
    {
      g_autofree char *groups = list_groups (tree, join);
      g_autofree char *reason = bs_huffman_explain_join (tree, join);

      bs_table_add_line (table, "→ ?");
      put_before_line (table, groups);

      BsBlank *blank = bs_line_ask (table, "join", bs_entry_count (tree->nodes[join].weight));
      bs_table_put (table, table->rows->len - 1, -2, bs_huffman_name (tree, join).text);
      bs_blank_prompt (blank, "%s", _ ("What do the two smallest counts add up to?"));
      bs_blank_describe (blank, _ ("The counts are %s."), groups);
      bs_blank_hint (blank, "%s", _ ("A group that you made counts as one, with its total."));
      bs_blank_hint (blank, "%s", reason);
    }
}

static void
ask_cost (BsTable *table, const BsHuffman *tree, guint leaf)
{
  const BsFigures character = bs_character_quote (tree->nodes[leaf].character);
  const guint weight = tree->nodes[leaf].weight, depth = bs_huffman_get_depth (tree, leaf);
  g_autoptr (GString) joins = g_string_new (NULL);

  for (guint node = tree->nodes[leaf].parent; node != 0; node = tree->nodes[node].parent)
    g_string_append_printf (joins, "%s%s", joins->len > 0 ? ", " : "",
                            bs_huffman_name (tree, node).text);
  bs_table_add_line (table, "%u × ? = ?", weight);
  put_before_line (table, character.text)->ink = BS_INK_SIGN;

  BsBlank *blank = bs_line_ask (table, "count", bs_entry_count (depth));
  bs_blank_prompt (blank, _ ("How many bits does the code of %s have?"), character.text);
  bs_blank_hint (blank, _ ("It has one for each group that %s was joined into."), character.text);
  bs_blank_hint (blank, _ ("%1$s went into %2$s, which makes %3$u."), character.text, joins->str,
                 depth);

  blank = bs_line_ask (table, "product", bs_entry_count ((guint64) weight * depth));
  bs_blank_prompt (blank, _ ("What is %1$u × %2$u?"), weight, depth);
  bs_blank_hint (blank, "%s",
                 _ ("A code is stored every time that its character appears. Multiply its bits by "
                    "the count."));
  bs_blank_hint (blank, "%u × %u = %u.", weight, depth, weight * depth);
}

static void
ask_total (BsBlanks *blanks, const BsHuffman *tree)
{
  BsTable *table = bs_blanks_add_lines (
      blanks, _ ("Multiply each count by the bits of its code"),
      _ ("Each join adds a bit to the code of every character in it. So the rare ones go first."));

  for (guint leaf = 0; leaf < tree->n_leaves; leaf++)
    ask_cost (table, tree, leaf);
  table = bs_blanks_add_lines (blanks, _ ("Add up the products"),
                               _ ("The compressed text is all those codes, one after another."));
  bs_table_add_line (table, "? %s", _ ("bits"));

  BsBlank *blank = bs_line_ask (table, "total", bs_entry_count (bs_huffman_count_bits (tree)));
  bs_blank_prompt (blank, "%s", _ ("What do the products add up to?"));
  bs_blank_hint (blank, "%s", _ ("Add the last number of each line."));
  bs_blank_hint (blank, "%s.", bs_huffman_write_sum (tree).text);
}

static void
ask_saving (BsBlanks *blanks, const BsHuffman *tree, guint width)
{
  const guint plain = tree->length * width, bits = bs_huffman_count_bits (tree);
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Compare the two sizes"),
                                        _ ("The saving is the old size minus the new one."));

  bs_line_calculate (table, "product", bs_count_write (tree->length), "×", bs_count_write (width),
                     bs_count_write (plain),
                     _ ("How many bits does the text take without compression?"),
                     _ ("Every character takes the same number of bits."));
  bs_line_calculate (table, "left-over", bs_count_write (plain), "−", bs_count_write (bits),
                     bs_count_write (plain - bits), _ ("How many bits are saved?"), table->why);
}

void
bs_compression_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  if (question.verb <= BS_FROM_RLE)
    {
      add_runs (blanks, question);
      return;
    }

  const BsHuffman tree = bs_huffman_build (question.text);

  ask_counts (blanks, &tree);
  ask_joins (blanks, &tree);
  ask_total (blanks, &tree);
  if (question.verb == BS_HUFFMAN_SAVING)
    ask_saving (blanks, &tree, question.operands[BS_PLAIN_BITS]);
}
