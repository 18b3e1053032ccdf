#include "topics/compression/bs-compression-text.h"

#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"

#include <glib/gi18n.h>
#include <string.h>

/* A longer name of a group is cut short. */
#define MOST_NAMED 6

static const BsQuestionForm forms[] = {
  { N_ ("Write a run-length code"), { "to-rle" }, { { N_ ("Text"), "AAABCC" } } },
  { N_ ("Read a run-length code"), { "from-rle" }, { { N_ ("Run-length code"), "3A1B2C" } } },
  { N_ ("Huffman coding"), { "huffman-bits" }, { { N_ ("Text"), "BANANAS" } } },
  { N_ ("Bits saved by Huffman coding"),
    { "huffman-saving" },
    { { N_ ("Bits per character"), "7" }, { N_ ("Text"), "BANANAS" } } },
};

BsAnswer
bs_run_expand (BsRun run)
{
  return bs_runs_expand (&(BsRuns){ 1, { run } });
}

BsAnswer
bs_run_write (BsRun run, gboolean is_length_last)
{
  return bs_runs_write (&(BsRuns){ 1, { run } }, is_length_last);
}

BsAnswer
bs_huffman_name (const BsHuffman *tree, guint node)
{
  const guint *branches = tree->nodes[node].branches;

  if (node < tree->n_leaves)
    return bs_character_show (tree->nodes[node].character);

  BsAnswer name = bs_answer_printf ("%s%s", bs_huffman_name (tree, branches[0]).text,
                                    bs_huffman_name (tree, branches[1]).text);

  if (g_utf8_strlen (name.text, -1) > MOST_NAMED)
    g_strlcpy (g_utf8_offset_to_pointer (name.text, MOST_NAMED - 1), "…", sizeof "…");
  return name;
}

char *
bs_huffman_explain_join (const BsHuffman *tree, guint node)
{
  const guint left = tree->nodes[node].branches[0], right = tree->nodes[node].branches[1];

  return g_strdup_printf (_ ("Join the two smallest, “%1$s” and “%2$s”: %3$u + %4$u = %5$u."),
                          bs_huffman_name (tree, left).text, bs_huffman_name (tree, right).text,
                          tree->nodes[left].weight, tree->nodes[right].weight,
                          tree->nodes[node].weight);
}

BsAnswer
bs_huffman_write_sum (const BsHuffman *tree)
{
  BsAnswer sum = { 0 };

  for (guint leaf = 0; leaf < tree->n_leaves; leaf++)
    bs_answer_append (&sum, " + ", "%u",
                      tree->nodes[leaf].weight * bs_huffman_get_depth (tree, leaf));
  return bs_answer_printf ("%s = %u", sum.text, bs_huffman_count_bits (tree));
}

/* A row of bits is spoken bit by bit. */
static BsAnswer
mark_text (const char *text)
{
  return bs_answer_printf ("%s%s", text, text[strspn (text, "01")] == '\0' ? "₂" : "");
}

/* "5 0, 3 1": the commas keep the pairs of digits apart. */
static BsAnswer
show_code (const BsRuns *runs, gboolean is_length_last)
{
  BsAnswer code = { 0 };

  if (!bs_runs_are_digits (runs))
    return bs_runs_write (runs, is_length_last);
  for (guint i = 0; i < runs->count; i++)
    bs_answer_append (&code, ", ", "%s", bs_run_write (runs->runs[i], FALSE).text);
  return code;
}

static BsQuestionWords
word_runs (BsQuestion question)
{
  const BsRuns runs = bs_runs_find (question.text);
  const BsAnswer code = show_code (&runs, question.operands[BS_IS_LENGTH_LAST] == 1),
                 text = mark_text (question.text);
  const gboolean has_digits = bs_runs_are_digits (&runs);

  if (question.verb == BS_TO_RLE)
    return (BsQuestionWords){
      .prompt = g_strdup (_ ("Compress this with run-length encoding")),
      .given = g_strdup (text.text),
      .sentence = g_strdup_printf (
          _ ("Compress %s with run-length encoding, giving the length of every run."), text.text),
      .solved = g_strjoin (" → ", question.text, code.text, NULL),
      .answer_prompt = has_digits ? g_strdup (
                           _ ("Answer with a length and a digit for every run, as in 4 0, 2 1"))
                                  : NULL,
    };
  return (BsQuestionWords){
    .prompt = g_strdup (
        has_digits ? _ ("Write out this run-length code, which has each length before its digit")
                   : _ ("Write out this run-length code")),
    .given = g_strdup (code.text),
    .sentence = g_strdup_printf (
        has_digits ? _ ("Write out the run-length code %s, which has each length before its digit.")
                   : _ ("Write out the run-length code %s."),
        code.text),
    .solved = g_strjoin (" → ", code.text, question.text, NULL),
  };
}

static BsQuestionWords
word_tree (BsQuestion question)
{
  const guint width = question.operands[BS_PLAIN_BITS];
  const BsAnswer right = bs_question_solve (question);
  const gboolean is_saving = question.verb == BS_HUFFMAN_SAVING;

  return (BsQuestionWords){
    .prompt =
        is_saving
            ? g_strdup_printf (_ ("How many bits does Huffman coding save on this text, compared "
                                  "with a fixed %u-bit code?"),
                               width)
            : g_strdup (_ (
                "How many bits does this text take with Huffman coding, not counting the tree?")),
    .given = g_strdup (question.text),
    .sentence =
        is_saving
            ? g_strdup_printf (_ ("How many bits does Huffman coding save on “%1$s”, compared with "
                                  "a fixed %2$u-bit code?"),
                               question.text, width)
            : g_strdup_printf (
                _ ("How many bits does “%s” take with Huffman coding, not counting the tree?"),
                question.text),
    .solved = g_strdup_printf (is_saving ? _ ("%1$s → %2$s bits saved") : _ ("%1$s → %2$s bits"),
                               question.text, right.text),
    .answer_prompt = g_strdup (_ ("Answer with a number of bits")),
    .answer_tag = _ ("bits"),
  };
}

static BsQuestionWords
word_question (BsQuestion question)
{
  return question.verb <= BS_FROM_RLE ? word_runs (question) : word_tree (question);
}

static void
work_runs (BsMethod *method, BsQuestion question)
{
  const BsRuns runs = bs_runs_find (question.text);
  const gboolean is_encoding = question.verb == BS_TO_RLE;
  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_EQUATIONS, .wrap_after = 8 });

  for (guint i = 0; i < runs.count; i++)
    {
      const char *text = bs_method_keep (method, bs_run_expand (runs.runs[i]).text);
      const char *code = bs_method_keep (
          method, bs_run_write (runs.runs[i], question.operands[BS_IS_LENGTH_LAST] == 1).text);
      const guint step =
          bs_method_say (method, _ ("A run of %1$s, of length %2$u, gives %3$s."),
                         bs_character_quote (runs.runs[i].character).text, runs.runs[i].length,
                         is_encoding ? code : mark_text (text).text);

      bs_block_add_row (
          block, (BsRow){ { is_encoding ? text : code, "→", is_encoding ? code : text }, step });
    }
}

static void
work_tree (BsMethod *method, const BsHuffman *tree)
{
  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_TREE });
  g_autoptr (GString) counts = g_string_new (NULL);
  g_autoptr (GString) codes = g_string_new (NULL);
  g_autoptr (GString) products = g_string_new (NULL);

  for (guint leaf = 0; leaf < tree->n_leaves; leaf++)
    {
      const BsHuffmanNode *node = &tree->nodes[leaf];
      const char *code = bs_method_keep (method, bs_huffman_write_code (tree, leaf).text),
                 *comma = leaf > 0 ? ", " : "";

      g_string_append_printf (counts, "%s%s %u", comma, bs_character_quote (node->character).text,
                              node->weight);
      g_string_append_printf (codes, "%s%s %s₂", comma, bs_character_quote (node->character).text,
                              code);
      g_string_append_printf (products, "%s%u×%zu", leaf > 0 ? " + " : "", node->weight,
                              strlen (code));
      bs_block_add_row (
          block, (BsRow){ { bs_method_printf (method, "%u", node->weight) },
                          1,
                          .label = bs_method_keep (method, bs_huffman_name (tree, leaf).text),
                          .note = code });
    }
  bs_method_say (method, _ ("Count each character: %s."), counts->str);
  for (guint join = tree->n_leaves; join < tree->n_nodes; join++)
    {
      const BsHuffmanNode *node = &tree->nodes[join];
      g_autofree char *reason = bs_huffman_explain_join (tree, join);

      bs_block_add_row (block,
                        (BsRow){ { bs_method_printf (method, "%u", node->weight) },
                                 bs_method_say (method, "%s", reason),
                                 .branches = { node->branches[0] + 1, node->branches[1] + 1 } });
    }
  bs_method_say (method, _ ("From the top, write 0 for left and 1 for right: %s."), codes->str);
  g_string_append_printf (products, " = %u", bs_huffman_count_bits (tree));
  bs_method_say_formula (method, _ ("Multiply each count by the bits of its code, and add up: %s."),
                         products->str);
}

static void
work_saving (BsMethod *method, const BsHuffman *tree, guint width)
{
  const guint plain = tree->length * width, bits = bs_huffman_count_bits (tree);

  bs_method_say_formula (method, _ ("Without compression the bits are %s."),
                         bs_method_printf (method, "%u × %u = %u", tree->length, width, plain));
  bs_method_say_formula (method, _ ("The saving is %s."),
                         bs_method_printf (method, "%u − %u = %u", plain, bits, plain - bits));
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  if (question.verb <= BS_FROM_RLE)
    {
      work_runs (bs_working_add_method (working, _ ("Run by run")), question);
      return;
    }

  const BsHuffman tree = bs_huffman_build (question.text);
  BsMethod *method = bs_working_add_method (working, _ ("Build the tree"));

  work_tree (method, &tree);
  if (question.verb == BS_HUFFMAN_SAVING)
    work_saving (method, &tree, question.operands[BS_PLAIN_BITS]);
}

static const BsRoleInfo roles[] = { { "join", NC_ ("role", "Building the tree") },
                                    { "run", NC_ ("role", "Runs") },
                                    { NULL } };

const BsWording bs_compression_wording = {
  BS_WORDING_TABLES,
  .roles = roles,
  .word_question = word_question,
  .add_methods = add_methods,
};
