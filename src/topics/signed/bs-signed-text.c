#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/signed/bs-signed.h"

#include <glib/gi18n.h>

static const BsFormOption schemes[] = {
  { "twos", N_ ("Two’s complement") },
  { "ones", N_ ("Ones’ complement") },
  { "magnitude", N_ ("Sign and magnitude") },
  { NULL },
};

static const BsQuestionForm forms[] = {
  { N_ ("Write a signed number in bits"),
    { "to-signed" },
    { { N_ ("Representation"), "twos", schemes },
      { N_ ("Number of bits"), "8" },
      { N_ ("Number"), "-20" } } },
  { N_ ("Read a signed number from its bits"),
    { "from-signed" },
    { { N_ ("Representation"), "twos", schemes }, { N_ ("Bits"), "11101100" } } },
};

static const struct
{
  const char *to_prompt, *to_sentence, *from_prompt, *from_sentence;
} words[] = {
  { N_ ("Write this number in %u-bit two’s complement"),
    N_ ("Write %1$s in %2$u-bit two’s complement."),
    N_ ("Write this two’s complement number in decimal"),
    N_ ("Convert the two’s complement number %s to decimal.") },
  { N_ ("Write this number in %u-bit ones’ complement"),
    N_ ("Write %1$s in %2$u-bit ones’ complement."),
    N_ ("Write this ones’ complement number in decimal"),
    N_ ("Convert the ones’ complement number %s to decimal.") },
  { N_ ("Write this number in %u-bit sign and magnitude"),
    N_ ("Write %1$s in %2$u-bit sign and magnitude."),
    N_ ("Write this sign and magnitude number in decimal"),
    N_ ("Convert the sign and magnitude number %s to decimal.") },
};

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsSignedQuestion asked = bs_question_as_signed (question);
  const guint width = asked.pattern.width;
  const BsFigures value = asked.is_to_bits ? bs_show_number (bs_signed_write_value (asked))
                                           : bs_show_integer (asked.value),
                  bits = bs_mark_bits (asked.pattern);

  if (asked.is_to_bits)
    return (BsQuestionWords){
      .prompt = g_strdup_printf (_ (words[asked.scheme].to_prompt), width),
      .given = g_strdup (value.text),
      .tag = bs_base_tag (BS_BASE_DEC),
      .sentence = g_strdup_printf (_ (words[asked.scheme].to_sentence), value.text, width),
      .solved = g_strjoin (" = ", value.text, bs_show_bits (asked.pattern).text, NULL),
    };
  return (BsQuestionWords){
    .prompt = g_strdup (_ (words[asked.scheme].from_prompt)),
    .given = g_strdup (bits.text),
    .tag = bs_base_tag (BS_BASE_BIN),
    .sentence = g_strdup_printf (_ (words[asked.scheme].from_sentence), bits.text),
    .solved = g_strjoin (" = ", bs_show_bits (asked.pattern).text, value.text, NULL),
    .aid = asked.scheme == BS_SIGNED_TWOS
               ? g_strdup_printf (_ ("The leftmost bit is worth %s."),
                                  bs_show_integer (-((gint64) 1 << (width - 1))).text)
               : NULL,
  };
}

static char *
compare (BsQuestion question, BsAnswer answer, BsMedium medium)
{
  const BsSignedQuestion asked = bs_question_as_signed (question);

  if (!asked.is_to_bits)
    return NULL;

  const BsPattern written =
      bs_pattern (g_ascii_strtoull (answer.text, NULL, 2), asked.pattern.width);
  return bs_compare_by_worth (
      question, answer, bs_show_integer (bs_signed_decode (asked.scheme, written)).text, medium);
}

/* Inverts @start, the last row of @block, and in two's complement adds 1. Returns the row of the
 * result. */
static BsRow *
add_negation (BsMethod *method, BsBlock *block, BsSignedScheme scheme, BsPattern start,
              BsDigitRole role)
{
  const BsPattern inverted = bs_pattern (~start.bits, start.width),
                  sum = bs_pattern (-start.bits, start.width);
  guint step = bs_method_say (method, _ ("Invert every bit: %s."), bs_mark_bits (inverted).text);
  /* Translators: labels a row of bits. */
  BsRow *row = bs_block_add_bits (block, (BsRow){ .step = step, .label = _ ("inverted") }, inverted,
                                  scheme == BS_SIGNED_TWOS ? BS_DIGIT_GIVEN : role);

  if (scheme != BS_SIGNED_TWOS)
    return row;
  step = bs_method_say (method, _ ("Add 1: %s."), bs_mark_bits (sum).text);
  bs_block_add_digits (block, (BsRow){ { "+" }, step }, "1", BS_DIGIT_GIVEN);
  return bs_block_add_bits (block, (BsRow){ .step = step, .ruled = TRUE }, sum, role);
}

/* Heads @row, which holds the non-negative @size, with place values. The top bit has one only in
 * two's complement, where it is negative unless the size needs that bit, as that of the smallest
 * number does. */
static void
weigh_size (BsMethod *method, BsRow *row, BsSignedScheme scheme, BsPattern size)
{
  bs_method_weigh (method, row, 0, !bs_pattern_sign (size));
  if (scheme != BS_SIGNED_TWOS)
    bs_row_get_digit (row, size.width - 1)->weight = NULL;
}

static void
add_size_first (BsMethod *method, BsSignedQuestion asked)
{
  const BsPattern size = bs_pattern (ABS (asked.value), asked.pattern.width);
  const gboolean is_done = !bs_pattern_sign (asked.pattern);
  BsBlock *block = bs_method_add_columns (method, size.width);
  const char *shown = bs_method_keep (method, bs_show_integer ((gint64) size.bits).text);
  guint step = bs_method_say (method, _ ("Write %1$s with %2$u bits: %3$s."), shown, size.width,
                              bs_mark_bits (size).text);

  weigh_size (method,
              bs_block_add_bits (block, (BsRow){ { shown }, step }, size,
                                 is_done ? BS_DIGIT_ANSWER : BS_DIGIT_GIVEN),
              asked.scheme, size);
  if (is_done)
    bs_method_remark (method, "%s", _ ("The number is not negative, so nothing more is done."));
  else if (asked.scheme == BS_SIGNED_MAGNITUDE)
    {
      step = bs_method_say (method, _ ("Set the sign bit to 1, for minus: %s."),
                            bs_mark_bits (asked.pattern).text);
      bs_block_add_bits (
          block,
          (BsRow){ { bs_method_keep (method, bs_show_number (bs_signed_write_value (asked)).text) },
                   step },
          asked.pattern, BS_DIGIT_ANSWER);
      bs_block_add_label (block, size.width - 1, 1, step, _ ("sign"));
    }
  else
    add_negation (method, block, asked.scheme, size, BS_DIGIT_ANSWER);
}

static void
add_negative_weight (BsMethod *method, BsSignedQuestion asked)
{
  const guint width = asked.pattern.width;
  const gint64 top = -(gint64) bs_mask (width - 1) - 1;
  BsBlock *block = bs_method_add_columns (method, width);
  const guint first =
      bs_method_say (method, _ ("The leftmost bit is worth %s."), bs_show_integer (top).text);
  BsRow *row =
      bs_block_add_bits (block, (BsRow){ .step = asked.is_to_bits ? first + 1 : 0 }, asked.pattern,
                         asked.is_to_bits ? BS_DIGIT_ANSWER : BS_DIGIT_GIVEN);

  bs_method_weigh (method, row, 0, TRUE);
  bs_block_add_label (block, width - 1, 1, first, _ ("negative"));
  if (asked.is_to_bits)
    {
      bs_row_get_digit (row, width - 1)->step = first;
      bs_method_say (method, _ ("The other bits must add %1$s to that: %2$s."),
                     bs_show_integer (asked.value - top).text, bs_mark_bits (asked.pattern).text);
    }
  bs_method_add_sum (method, asked.pattern, 0, TRUE);
}

static void
add_sign_first (BsMethod *method, BsSignedQuestion asked)
{
  const guint width = asked.pattern.width;
  const gboolean is_negative = bs_pattern_sign (asked.pattern);
  const BsPattern size = bs_pattern (ABS (asked.value), width);
  const gboolean is_complemented = is_negative && asked.scheme != BS_SIGNED_MAGNITUDE;
  const char *sign = is_negative ? _ ("The leftmost bit is 1, so the sign is minus.")
                                 : _ ("The leftmost bit is 0, so the sign is plus.");

  bs_method_remark (method, "%s", sign);

  BsBlock *block = bs_method_add_columns (method, width);
  BsRow *row = bs_block_add_bits (block, (BsRow){ 0 }, asked.pattern, BS_DIGIT_GIVEN);
  if (is_complemented)
    row = add_negation (method, block, asked.scheme, asked.pattern, BS_DIGIT_GIVEN);
  weigh_size (method, row, asked.scheme, size);
  if (!is_complemented)
    bs_block_add_label (block, width - 1, 1, 1, _ ("sign"));
  bs_method_add_sum (method, size, 0, FALSE);
  bs_method_say (method, _ ("With its sign, the number is %s."),
                 bs_show_integer (asked.value).text);
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsSignedQuestion asked = bs_question_as_signed (question);
  const gboolean is_twos = asked.scheme == BS_SIGNED_TWOS,
                 is_negative = bs_pattern_sign (asked.pattern);
  const char *name = asked.scheme == BS_SIGNED_MAGNITUDE ? _ ("Sign and magnitude")
                     : !is_negative                      ? _ ("Plain binary")
                     : is_twos                           ? _ ("Invert and add 1")
                                                         : _ ("Invert the bits");

  if (asked.is_to_bits)
    add_size_first (bs_working_add_method (working, name), asked);
  if (is_twos && (is_negative || !asked.is_to_bits))
    add_negative_weight (bs_working_add_method (working, _ ("Negative place value")), asked);
  if (!asked.is_to_bits && (is_negative || !is_twos))
    add_sign_first (bs_working_add_method (working, name), asked);
}

const BsWording bs_signed_wording = {
  BS_WORDING_TABLES,
  .word_question = word_question,
  .add_methods = add_methods,
  .compare = compare,
};
