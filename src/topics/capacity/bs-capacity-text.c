#include "topics/capacity/bs-capacity-text.h"
#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/capacity/bs-capacity.h"

#include <glib/gi18n.h>

/* The most doublings that are listed, and the most bits that are drawn. */
#define MOST_DOUBLINGS 6
#define MOST_DRAWN_BITS 16

#define RANGE_FIELDS                                                                               \
  {                                                                                                \
    { N_ ("Representation"), "twos", schemes }, { N_ ("Number of bits"), "6" }                     \
  }

static const BsFormOption schemes[] = {
  { "unsigned", N_ ("Unsigned") },
  { "twos", N_ ("Two’s complement") },
  { "ones", N_ ("Ones’ complement") },
  { "magnitude", N_ ("Sign and magnitude") },
  { NULL },
};

static const BsQuestionForm forms[] = {
  { N_ ("Count the values of some bits"), { "values" }, { { N_ ("Number of bits"), "6" } } },
  { N_ ("Count the bits for some values"), { "bits-for" }, { { N_ ("Number of values"), "40" } } },
  { N_ ("Find the largest number"), { "largest" }, RANGE_FIELDS },
  { N_ ("Find the smallest number"), { "smallest" }, RANGE_FIELDS },
  { N_ ("Write the largest number in bits"), { "largest-bits" }, RANGE_FIELDS },
  { N_ ("Write the smallest number in bits"), { "smallest-bits" }, RANGE_FIELDS },
};

/* The questions for each scheme: first for its largest number, and then its smallest. */
static const struct
{
  const char *prompt, *sentence;
} ranges[][2] = {
  { { N_ ("What is the largest unsigned number that fits?"),
      N_ ("What is the largest unsigned number that fits in %u bits?") },
    { N_ ("What is the smallest unsigned number that fits?"),
      N_ ("What is the smallest unsigned number that fits in %u bits?") } },
  { { N_ ("What is the largest number in two’s complement?"),
      N_ ("What is the largest number in %u-bit two’s complement?") },
    { N_ ("What is the smallest number in two’s complement?"),
      N_ ("What is the smallest number in %u-bit two’s complement?") } },
  { { N_ ("What is the largest number in ones’ complement?"),
      N_ ("What is the largest number in %u-bit ones’ complement?") },
    { N_ ("What is the smallest number in ones’ complement?"),
      N_ ("What is the smallest number in %u-bit ones’ complement?") } },
  { { N_ ("What is the largest number in sign and magnitude?"),
      N_ ("What is the largest number in %u-bit sign and magnitude?") },
    { N_ ("What is the smallest number in sign and magnitude?"),
      N_ ("What is the smallest number in %u-bit sign and magnitude?") } },
};

static char *
count_bits (guint count)
{
  return g_strdup_printf (ngettext ("%u bit", "%u bits", count), count);
}

static char *
count_values (BsAnswer count)
{
  /* Translators: %s is at least 2. */
  return g_strdup_printf (_ ("%s values"), count.text);
}

static BsQuestionWords
word_range (BsCapacityQuestion asked, BsAnswer right)
{
  const gboolean is_smallest = asked.task == BS_CAPACITY_SMALLEST;
  /* Translators: %s is a whole question. */
  const char *format = asked.in_bits ? _ ("%s Give its bit pattern.") : "%s";
  g_autofree char *sentence =
      g_strdup_printf (_ (ranges[asked.scheme][is_smallest].sentence), asked.count);

  return (BsQuestionWords){
    .prompt = g_strdup_printf (format, _ (ranges[asked.scheme][is_smallest].prompt)),
    .given = count_bits (asked.count),
    .sentence = g_strdup_printf (format, sentence),
    .solved = g_strdup_printf (
        is_smallest ? _ ("Smallest in %1$u bits: %2$s") : _ ("Largest in %1$u bits: %2$s"),
        asked.count,
        asked.in_bits ? bs_show_bits (asked.pattern).text : bs_show_number (right).text),
  };
}

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsCapacityQuestion asked = bs_question_as_capacity (question);
  const BsAnswer right = bs_question_solve (question);

  if (asked.task >= BS_CAPACITY_LARGEST)
    return word_range (asked, right);

  char *given = asked.task == BS_CAPACITY_BITS_FOR ? count_values (bs_integer_write (asked.count))
                                                   : count_bits (asked.count);
  g_autofree char *result = asked.task == BS_CAPACITY_VALUES
                                ? count_values (right)
                                : count_bits (g_bit_storage (asked.count - 1));
  if (asked.task == BS_CAPACITY_VALUES)
    return (BsQuestionWords){
      .prompt = g_strdup (_ ("How many different values can be represented?")),
      .given = given,
      .sentence = g_strdup_printf (
          ngettext ("How many different values can be represented with %u bit?",
                    "How many different values can be represented with %u bits?", asked.count),
          asked.count),
      .solved = g_strjoin (" → ", given, result, NULL),
    };
  return (BsQuestionWords){
    .prompt = g_strdup (_ ("What is the smallest number of bits needed?")),
    .given = given,
    .sentence = g_strdup_printf (
        _ ("What is the smallest number of bits that can represent %u different values?"),
        asked.count),
    .solved = g_strjoin (" → ", given, result, NULL),
  };
}

static void
add_doublings (BsMethod *method, guint bits)
{
  bs_method_remark (method, "%s", _ ("Each bit doubles the number of values."));

  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_EQUATIONS, .wrap_after = 4 });
  for (guint count = bits - MIN (bits, MOST_DOUBLINGS) + 1; count <= bits; count++)
    {
      const char *values =
          bs_method_keep (method, bs_show_dyadic ((BsDyadic){ 1, (int) count }).text);
      const guint step = bs_method_say (
          method, ngettext ("%1$u bit has %2$s values.", "%1$u bits have %2$s values.", count),
          count, values);

      bs_block_add_row (block, (BsRow){ { bs_method_keep (method, bs_show_power ((int) count).text),
                                          "=", values },
                                        step });
    }
}

const char *
bs_capacity_explain_extreme (BsCapacityQuestion asked)
{
  if (asked.scheme == BS_CAPACITY_UNSIGNED)
    return _ ("Without a sign, every 1 makes the number larger.");
  if (asked.task == BS_CAPACITY_LARGEST)
    return _ ("The sign bit must be 0, and each further 1 makes the number larger.");
  return asked.scheme == BS_CAPACITY_MAGNITUDE
             ? _ ("The sign bit must be 1, and each further 1 takes the number further below zero.")
             : _ ("The sign bit must be 1, and each further 1 would bring the number back up.");
}

static void
add_extreme (BsMethod *method, BsCapacityQuestion asked, BsFigures right)
{
  const guint width = asked.count;
  const gboolean is_signed = asked.scheme != BS_CAPACITY_UNSIGNED,
                 is_smallest = asked.task == BS_CAPACITY_SMALLEST;
  const BsPattern pattern = asked.pattern;
  const BsFigures power = bs_show_power ((int) width - is_signed);

  bs_method_remark (method, "%s", bs_capacity_explain_extreme (asked));

  guint step = bs_method_say (method,
                              is_smallest ? _ ("The smallest number is written %s.")
                                          : _ ("The largest number is written %s."),
                              bs_mark_bits (pattern).text);

  if (width <= MOST_DRAWN_BITS)
    {
      BsBlock *block = bs_method_add_columns (method, width);
      BsRow *row = bs_block_add_bits (block, (BsRow){ .step = step }, pattern, BS_DIGIT_GIVEN);

      if (asked.scheme <= BS_CAPACITY_TWOS)
        bs_method_weigh (method, row, 0, is_signed);
      if (is_signed)
        bs_block_add_label (block, width - 1, 1, step, _ ("sign"));
    }

  if (asked.in_bits)
    return;

  const char *sum =
      !is_smallest ? bs_method_printf (method, "%s − 1 = %s", power.text, right.text)
      : !is_signed
          ? "0"
          : bs_method_printf (method,
                              asked.scheme == BS_CAPACITY_TWOS ? "−%s = %s" : "−(%s − 1) = %s",
                              power.text, right.text);
  bs_method_say_formula (method, _ ("That is %s."), sum);
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsCapacityQuestion asked = bs_question_as_capacity (question);
  BsMethod *method = bs_working_add_method (working, _ ("Powers of two"));
  const guint needed = g_bit_storage (asked.count - 1);

  if (asked.task >= BS_CAPACITY_LARGEST)
    add_extreme (method, asked, bs_show_number (bs_question_solve (question)));
  else
    add_doublings (method, asked.task == BS_CAPACITY_VALUES ? asked.count : needed);
  if (asked.task == BS_CAPACITY_BITS_FOR)
    bs_method_remark (method, _ ("The first that reaches %1$u is 2 to the power of %2$u."),
                      asked.count, needed);
}

static char *
slip_advice (guint slip, BsQuestion question, BsAnswer answer)
{
  if (bs_question_as_capacity (question).task != BS_CAPACITY_BITS_FOR || slip != 0)
    return NULL;
  return g_strdup (_ ("Take the first power of two that is at least the number of values."));
}

const BsWording bs_capacity_wording = {
  BS_WORDING_TABLES,
  .word_question = word_question,
  .add_methods = add_methods,
  .slip_advice = slip_advice,
};
