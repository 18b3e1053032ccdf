#include "topics/compression/bs-compression.h"

#include <string.h>

enum
{
  RUNS_JOINED,
  RUNS_ONE_LEFT_OUT,
  RUNS_SINGLE_DROPPED,
  RUNS_REPEATS_COUNTED,
  RUNS_LENGTH_SPLIT,
  RUNS_LENGTHS_SHIFTED,
  RUNS_LAST_MISSED,
  RUNS_MISCOUNTED,
  SIZE_FOR_SAVING,
  NOT_COMPRESSED,
  OTHER_WIDTH,
  CODES_ONCE,
  SPACES_FORGOTTEN,
  EQUAL_CODES,
  NOT_SORTED_AGAIN,
  COMMONEST_FIRST,
};

#define MOST_PLAIN_BITS 32
#define RLE (1 << BS_TO_RLE | 1 << BS_FROM_RLE)
#define HUFFMAN (1 << BS_HUFFMAN_BITS | 1 << BS_HUFFMAN_SAVING)

static const BsVerbInfo verbs[] = {
  [BS_TO_RLE] = { "to-rle", "to-rle AAABCC" },
  [BS_FROM_RLE] = { "from-rle", "from-rle 3A1B2C" },
  [BS_HUFFMAN_BITS] = { "huffman-bits", "huffman-bits BANANAS" },
  [BS_HUFFMAN_SAVING] = { "huffman-saving", "huffman-saving 7 BANANAS" },
};

static const BsSkillInfo skills[] = {
  [BS_TO_RLE] = { "to-rle", 73, "to-rle AAABCC", BS_IN_DEC, BS_GCSE | BS_IGCSE | BS_A_LEVEL,
                  N_ ("Write a run-length code"),
                  N_ ("A run is one character, repeated. Go from left to right, and write each run "
                      "as its length and its character. A character by itself is a run of 1.") },
  [BS_FROM_RLE] = { "from-rle", 74, "from-rle 3A1B2C", BS_IN_DEC, BS_GCSE | BS_IGCSE | BS_A_LEVEL,
                    N_ ("Read a run-length code"),
                    N_ ("The code is a list of pairs, each a length and a character. Write each "
                        "character that many times. Nothing was lost, so you get the text back "
                        "exactly.") },
  [BS_HUFFMAN_BITS] = { "huffman-bits", 75, "huffman-bits BANANAS", BS_IN_DEC | BS_IN_BIN, BS_GCSE,
                        N_ ("Huffman coding"),
                        N_ ("Count each character, and keep joining the two smallest counts into a "
                            "tree. A character’s code has a bit for each join above it. Multiply "
                            "each count by those bits, and add up.") },
  [BS_HUFFMAN_SAVING] = { "huffman-saving", 76, "huffman-saving 7 BANANAS", BS_IN_DEC | BS_IN_BIN,
                          BS_GCSE, N_ ("Bits saved by Huffman coding"),
                          N_ ("Work out the size with Huffman coding, and the size with the same "
                              "number of bits for every character. The saving is the "
                              "difference.") },
};

static const BsSlipInfo slips[] = {
  [RUNS_JOINED] = { "runs-joined", RLE, N_ ("Separate runs joined"),
                    N_ ("It looks as if you joined runs that are apart"),
                    N_ ("When a character comes back it starts a new run. Otherwise the order "
                        "would be lost.") },
  [RUNS_ONE_LEFT_OUT] = { "one-left-out", 1 << BS_TO_RLE, N_ ("A length of 1 left out"),
                          N_ ("It looks as if you left out a length of 1"),
                          N_ ("Here every run has its length, even a run of 1.") },
  [RUNS_SINGLE_DROPPED] = { "single-dropped", RLE, N_ ("A lone character dropped"),
                            N_ ("It looks as if you dropped a character that stands alone"),
                            N_ ("It is a run of 1. Without it the text would not come back "
                                "whole.") },
  [RUNS_REPEATS_COUNTED] = { "repeats-counted", RLE, N_ ("Only the repeats counted"),
                             N_ ("It looks as if you counted only the repeats"),
                             N_ ("The length counts the whole run, with its first character.") },
  [RUNS_LENGTH_SPLIT] = { "length-split", 1 << BS_FROM_RLE, N_ ("A length of two digits split"),
                          N_ ("It looks as if you read only one digit of a length"),
                          N_ ("A length can have two digits: 12A is the letter A twelve times.") },
  [RUNS_LENGTHS_SHIFTED] = { "lengths-shifted", 1 << BS_FROM_RLE,
                             N_ ("Lengths given to the wrong characters"),
                             N_ ("It looks as if you gave each length to the wrong character"),
                             N_ ("Split the code into pairs first, starting at the left.") },
  [RUNS_LAST_MISSED] = { "last-run-missed", RLE, N_ ("The last run missed"),
                         N_ ("It looks as if you missed the last run"),
                         N_ ("To check, add up the lengths. They must make the length of the "
                             "text.") },
  [RUNS_MISCOUNTED] = { "length-miscounted", RLE, N_ ("A length off by one"),
                        N_ ("It looks as if one run is too long or too short"),
                        N_ ("To check, add up the lengths. They must make the length of the "
                            "text.") },
  [SIZE_FOR_SAVING] = { "size-for-saving", 1 << BS_HUFFMAN_SAVING,
                        N_ ("The new size as the saving"),
                        N_ ("It looks as if you gave the new size"),
                        N_ ("The saving is the old size minus the new one.") },
  [NOT_COMPRESSED] = { "not-compressed", HUFFMAN, N_ ("The size without compression"),
                       N_ ("It looks as if you gave the size without compression"),
                       N_ ("Build the tree. It gives most characters far fewer bits.") },
  [OTHER_WIDTH] = { "other-width", 1 << BS_HUFFMAN_SAVING, N_ ("7 and 8 bits mixed up"),
                    N_ ("It looks as if you mixed up 7 and 8 bits for a character"),
                    N_ ("The size of a character depends on the code. Use the number of bits that "
                        "the question gives.") },
  [CODES_ONCE] = { "codes-once", HUFFMAN, N_ ("Each code counted once"),
                   N_ ("It looks as if you counted each code only once"),
                   N_ ("A code is stored every time that its character appears. Multiply its bits "
                       "by the count.") },
  [SPACES_FORGOTTEN] = { "spaces-forgotten", HUFFMAN, N_ ("Spaces left out"),
                         N_ ("It looks as if you left out the spaces"),
                         N_ ("A space is a character too, and needs its own code.") },
  [EQUAL_CODES] = { "equal-codes", HUFFMAN, N_ ("Codes all of one length"),
                    N_ ("It looks as if you gave every code the same length"),
                    N_ ("Huffman coding gives the common characters shorter codes than the rare "
                        "ones.") },
  [NOT_SORTED_AGAIN] = { "not-sorted-again", HUFFMAN, N_ ("Always joined to the last group"),
                         N_ ("It looks as if you kept adding to the same group"),
                         N_ ("After each join, look again for the two smallest. The new group may "
                             "not be one of them.") },
  [COMMONEST_FIRST] = { "commonest-first", HUFFMAN, N_ ("Long codes for common characters"),
                        N_ ("It looks as if the common characters got the long codes"),
                        N_ ("Join the two smallest counts first, so that the rare characters end "
                            "up deepest.") },
};

/* Other signs could be taken for marks of a base, or change the direction of a sentence. */
static gboolean
check_characters (BsOperands *words, const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_ascii_isprint (*at) && !g_unichar_isalpha (g_utf8_get_char (at))
        && !g_unichar_ispunct (g_utf8_get_char (at)))
      return bs_operands_forbid (words, N_ ("Use only letters, digits and plain signs."));
  return TRUE;
}

/* A text of digits may have spaces, which are removed. */
static gboolean
check_runs (BsOperands *words, const char **text)
{
  BsAnswer plain = bs_answer_printf ("%s", *text);

  if (strspn (plain.text, "0123456789 ") == strlen (plain.text))
    bs_text_remove (plain.text, " ");
  else if (strpbrk (plain.text, "0123456789 ") != NULL)
    return bs_operands_forbid (
        words,
        N_ ("A code could not be read back if its text had spaces, or digits among letters."));
  *text = g_intern_string (plain.text);
  return check_characters (words, *text);
}

static gboolean
read_whole_code (const char *code, const char *wanted, BsRuns *runs, gboolean *is_length_last)
{
  *is_length_last = FALSE;

  gboolean is_whole = bs_runs_read (code, wanted, runs, is_length_last);

  for (guint i = 0; i < runs->count; i++)
    is_whole &= runs->runs[i].length > 0;
  return is_whole;
}

static gboolean
parse_code (BsOperands *words, BsQuestion *question)
{
  g_autofree char *line = g_strjoinv (" ", (char **) words->words + 1);
  g_autofree char *code = g_utf8_normalize (line, -1, G_NORMALIZE_NFC);
  gboolean is_length_last;
  BsRuns runs;

  while (bs_operands_next (words) != NULL)
    continue;
  if (words->last == 0 || code == NULL)
    return FALSE;
  /* Signs are separators only if they cannot be characters. */
  if (!read_whole_code (code, code, &runs, &is_length_last)
      && !read_whole_code (code, "", &runs, &is_length_last))
    return bs_operands_forbid (words, N_ ("Every run needs one character and one length, from 1. "
                                          "With digits, the length comes first."));
  if (bs_runs_measure (&runs) > BS_MAX_TEXT_LENGTH)
    return bs_operands_forbid (words, N_ ("The text may have 64 characters at most."));
  question->operands[BS_IS_LENGTH_LAST] = is_length_last;
  question->text = g_intern_string (bs_runs_expand (&runs).text);
  return check_characters (words, question->text);
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *plain_bits = &question->operands[BS_PLAIN_BITS];

  if (question->verb == BS_FROM_RLE)
    return parse_code (words, question);
  if ((question->verb == BS_HUFFMAN_SAVING
       && !bs_operands_count (words, 1, MOST_PLAIN_BITS, plain_bits))
      || !bs_operands_text (words, &question->text))
    return FALSE;
  if (question->verb == BS_TO_RLE)
    return check_runs (words, &question->text);

  const guint n_leaves = bs_huffman_count (question->text).n_leaves;

  if (n_leaves < 2)
    return bs_operands_forbid (words, N_ ("A tree needs at least two different characters."));
  if (question->verb == BS_HUFFMAN_SAVING && g_bit_storage (n_leaves - 1) > *plain_bits)
    return bs_operands_forbid (
        words, N_ ("The text has more different characters than so few bits can tell apart."));
  return check_characters (words, question->text);
}

static char *
write_operands (BsQuestion question)
{
  const BsRuns runs = bs_runs_find (question.text);
  BsAnswer code;

  if (question.verb == BS_HUFFMAN_SAVING)
    return g_strdup_printf ("%u %s", (guint) question.operands[BS_PLAIN_BITS], question.text);
  if (question.verb != BS_FROM_RLE)
    return g_strdup (question.text);
  code = bs_runs_write (&runs, question.operands[BS_IS_LENGTH_LAST] == 1);
  /* A long row of digits would be more words than a question may have. */
  return g_strdup (runs.count > 16 ? g_strdelimit (code.text, " ", ',') : code.text);
}

static guint
get_runs_level (const char *text)
{
  const BsRuns runs = bs_runs_find (text);

  for (guint i = 0; i < runs.count; i++)
    if (runs.runs[i].length >= 10 || bs_runs_are_digits (&runs))
      return 3;
  return bs_huffman_count (text).n_leaves < runs.count ? 2 : 1;
}

static guint
get_level (BsQuestion question)
{
  if (question.verb <= BS_FROM_RLE)
    return get_runs_level (question.text);
  return CLAMP (bs_huffman_count (question.text).n_leaves, 3, 5) - 2;
}

/* The letters could be the colours of pixels, and spell nothing. */
static const char *
draw_runs (guint level, BsRandom *random)
{
  static const char *const palettes[] = { "RGB", "ABC", "WBR", "XYZ", "CMY" };
  const char *palette = palettes[bs_random_below (random, G_N_ELEMENTS (palettes))];
  const gboolean has_bits = level == 3 && bs_random_below (random, 2) == 0;
  const guint n_colours = has_bits ? 2 : 3, long_one = bs_random_below (random, 4);
  BsRuns runs = { level == 1 ? 3 : bs_random_between (random, 4, 5) };
  guint colour = bs_random_below (random, n_colours);

  for (guint i = 0; i < runs.count; i++)
    {
      colour =
          (colour + (level == 1 ? 1 : bs_random_between (random, 1, n_colours - 1))) % n_colours;
      runs.runs[i].character = (has_bits ? "01" : palette)[colour];
      runs.runs[i].length = level == 3 && !has_bits && i == long_one
                                ? bs_random_between (random, 10, 12)
                                : bs_random_between (random, 1, level == 3 && !has_bits ? 3 : 5);
    }
  /* A code that is no shorter than its text would make little sense. */
  while (bs_runs_measure (&runs) <= 2 * runs.count)
    runs.runs[long_one % MAX (runs.count, 1)].length++;
  return g_intern_string (bs_runs_expand (&runs).text);
}

/* Names are the same in every language. The rest are strands of DNA or tunes, shuffled. */
static const char *
draw_letters (guint level, BsRandom *random)
{
  static const char *const names[BS_N_LEVELS][10] = {
    { "BANANA", "PAPAYA", "ANANAS", "KAYAK", "RADAR", "TARTAR", "HANNAH", "BARBARA", "OAXACA",
      "BAOBAB" },
    { "BANANAS", "MISSISSIPPI", "TENNESSEE", "ALABAMA", "CARACAS", "TORONTO", "PANAMA", "SAHARA",
      "ATACAMA", "ATLANTA" },
    { "ABRACADABRA", "CINCINNATI", "COPACABANA", "BORA BORA", "SANTA ANA", "MADAGASCAR",
      "GUADALAJARA", "PAGO PAGO", "SALAMANCA", "LA PALMA" },
  };
  g_autoptr (GString) text = g_string_new (NULL);

  if (bs_random_below (random, 3) == 0)
    return g_intern_string (names[level - 1][bs_random_below (random, G_N_ELEMENTS (*names))]);

  const char *letters = level == 3 ? "BCDFG" : "ACGT";
  const guint first = bs_random_below (random, strlen (letters));

  for (guint i = 0; i < level + 2; i++)
    for (guint count = bs_random_between (random, 1, i == 0 ? 7 : 4); count > 0; count--)
      g_string_insert_c (text, bs_random_below (random, text->len + 1),
                         letters[(first + i) % strlen (letters)]);
  return g_intern_string (text->str);
}

static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  BsQuestion question = { &bs_compression_topic, skill };

  level = bs_level_or_any (level, bits, random);
  question.text = skill <= BS_FROM_RLE ? draw_runs (level, random) : draw_letters (level, random);
  if (skill == BS_FROM_RLE && level > 1 && !g_ascii_isdigit (*question.text))
    question.operands[BS_IS_LENGTH_LAST] = bs_random_below (random, 3) == 0;
  if (skill == BS_HUFFMAN_SAVING)
    question.operands[BS_PLAIN_BITS] = bs_random_between (random, 7, 8);
  return question;
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  if (question.verb <= BS_FROM_RLE)
    return bs_runs_get_format (question.text, question.verb == BS_TO_RLE);
  return (BsAnswerFormat){ &bs_number_type, BS_BASE_DEC, .unit = NC_ ("typed", "bits bit") };
}

static BsAnswer
solve (BsQuestion question)
{
  if (question.verb <= BS_FROM_RLE)
    {
      const BsRuns runs = bs_runs_find (question.text);

      return question.verb == BS_TO_RLE ? bs_runs_write (&runs, FALSE) : bs_runs_expand (&runs);
    }

  const BsHuffman tree = bs_huffman_build (question.text);
  const guint bits = bs_huffman_count_bits (&tree),
              plain = tree.length * question.operands[BS_PLAIN_BITS];

  return bs_integer_write (question.verb == BS_HUFFMAN_BITS ? bits : plain - bits);
}

static BsRuns
join_runs (const char *text)
{
  const BsHuffman counts = bs_huffman_count (text);
  BsRuns runs = { counts.n_leaves };

  for (guint i = 0; i < runs.count; i++)
    runs.runs[i] = (BsRun){ counts.nodes[i].character, counts.nodes[i].weight };
  return runs;
}

/* What becomes of the length of run @index. 0 leaves the run out. */
static guint
mistake_length (guint slip, BsQuestion question, const BsRuns *runs, guint index)
{
  const guint length = runs->runs[index].length;
  const guint neighbour = question.operands[BS_IS_LENGTH_LAST] == 1 ? index - 1 : index + 1;

  switch (slip)
    {
    case RUNS_SINGLE_DROPPED:
      return length > 1 ? length : 0;
    case RUNS_REPEATS_COUNTED:
      return question.verb == BS_FROM_RLE ? length + 1 : MAX (length - 1, 1);
    case RUNS_LENGTH_SPLIT:
      return length % 10;
    case RUNS_LENGTHS_SHIFTED:
      return neighbour < runs->count ? runs->runs[neighbour].length : 1;
    case RUNS_LAST_MISSED:
      return index + 1 < runs->count ? length : 0;
    default:
      return length;
    }
}

static void
add_runs (BsQuestion question, const BsRuns *runs, GArray *wrong)
{
  if (runs->count > 0)
    bs_answers_add (wrong, question.verb == BS_TO_RLE ? bs_runs_write (runs, FALSE)
                                                      : bs_runs_expand (runs));
}

/* Makes each run of three or more one too short, and one too long. */
static void
miscount (BsQuestion question, BsRuns runs, GArray *wrong)
{
  for (BsRun *run = runs.runs; run < runs.runs + runs.count; run++)
    {
      const guint length = run->length;

      for (run->length = length - 1; length >= 3 && run->length <= length + 1; run->length += 2)
        add_runs (question, &runs, wrong);
      run->length = length;
    }
}

static void
slip_on_runs (guint slip, BsQuestion question, GArray *wrong)
{
  const BsRuns right =
      slip == RUNS_JOINED ? join_runs (question.text) : bs_runs_find (question.text);
  const gboolean leaves_out_ones = slip == RUNS_ONE_LEFT_OUT && !bs_runs_are_digits (&right);
  BsRuns runs = { 0 };

  for (guint i = 0; i < right.count; i++)
    {
      const guint length = mistake_length (slip, question, &right, i);

      if (length > 0)
        runs.runs[runs.count++] =
            (BsRun){ right.runs[i].character, leaves_out_ones && length == 1 ? 0 : length };
    }
  if (slip == RUNS_MISCOUNTED)
    miscount (question, right, wrong);
  else
    add_runs (question, &runs, wrong);
}

/* A tree that grows by one leaf at a time, from the rarest or from the commonest. */
static guint
count_ladder_bits (const char *text, gboolean starts_with_rarest)
{
  BsHuffman tree = bs_huffman_count (text);
  guint leaves[BS_MOST_NODES];
  const guint last = bs_huffman_list_roots (&tree, tree.n_nodes, leaves) - 1;

  for (guint i = 1; i <= last; i++)
    bs_huffman_join (&tree, i > 1 ? tree.n_nodes - 1 : leaves[starts_with_rarest ? 0 : last],
                     leaves[starts_with_rarest ? i : last - i]);
  return bs_huffman_count_bits (&tree);
}

/* The compressed size that @slip leads to. */
static guint
mistake_bits (guint slip, const char *text)
{
  const BsHuffman tree = bs_huffman_build (text);
  guint depths = 0;

  if (slip == EQUAL_CODES)
    return tree.length * g_bit_storage (tree.n_leaves - 1);
  if (slip == NOT_SORTED_AGAIN || slip == COMMONEST_FIRST)
    return count_ladder_bits (text, slip == NOT_SORTED_AGAIN);
  for (guint leaf = 0; leaf < tree.n_leaves; leaf++)
    depths += bs_huffman_get_depth (&tree, leaf);
  return slip == CODES_ONCE ? depths : bs_huffman_count_bits (&tree);
}

static void
slip_on_tree (guint slip, BsQuestion question, GArray *wrong)
{
  BsAnswer text = bs_answer_printf ("%s", question.text);
  guint width = question.operands[BS_PLAIN_BITS];

  if (slip == SPACES_FORGOTTEN)
    bs_text_remove (text.text, " ");
  if (slip == OTHER_WIDTH && (width == 7 || width == 8))
    width = 7 + 8 - width;

  const guint length = g_utf8_strlen (text.text, -1), bits = mistake_bits (slip, text.text);

  if (slip == NOT_COMPRESSED)
    for (guint each = width != 0 ? width : 7; each <= (width != 0 ? width : 8); each++)
      bs_answers_add (wrong, bs_integer_write ((gint64) length * each));
  else if (question.verb == BS_HUFFMAN_BITS || slip == SIZE_FOR_SAVING)
    bs_answers_add (wrong, bs_integer_write (bits));
  else if (bits <= length * width)
    bs_answers_add (wrong, bs_integer_write (length * width - bits));
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  if (question.verb <= BS_FROM_RLE)
    slip_on_runs (slip, question, wrong);
  else
    slip_on_tree (slip, question, wrong);
}

const BsTopicInfo bs_compression_topic = {
  .id = "compression",
  .name = N_ ("Compression"),
  .emblem = "3A",
  .group = BS_GROUP_SENDING,
  .has_own_width = TRUE,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .get_level = get_level,
  .get_format = get_format,
  .solve = solve,
  .make_slip = make_slip,
};
