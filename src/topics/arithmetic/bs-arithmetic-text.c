#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/arithmetic/bs-arithmetic.h"

#include <glib/gi18n.h>

#define NUMBER_FIELDS                                                                              \
  { N_ ("First number"), "01011010" }, { N_ ("Second number"), "00110110" }

static const BsFormOption readings[] = {
  { "unsigned", N_ ("Unsigned") },
  { "signed", N_ ("Two’s complement") },
  { NULL },
};

static const BsQuestionForm forms[] = {
  { N_ ("Add two binary numbers"), { "add" }, { NUMBER_FIELDS } },
  { N_ ("Add three binary numbers"),
    { "add" },
    { NUMBER_FIELDS, { N_ ("Third number"), "00010011" } } },
  { N_ ("Subtract two binary numbers"), { "subtract" }, { NUMBER_FIELDS } },
  { N_ ("Say whether a sum overflows"),
    { "overflow" },
    { { N_ ("Representation"), "unsigned", readings }, NUMBER_FIELDS } },
};

static const struct
{
  const char *prompt, *sentence;
} words[] = {
  [BS_ARITHMETIC_ADD] = { N_ ("Add these binary numbers, and drop a carry that does not fit"),
                          N_ ("Add the binary numbers %1$s and %2$s, giving the result in %3$u "
                              "bits.") },
  [BS_ARITHMETIC_ADD_THREE] = { N_ ("Add these binary numbers, and drop a carry that does not fit"),
                                N_ ("Add the binary numbers %1$s, %2$s and %4$s, giving the result "
                                    "in %3$u bits.") },
  [BS_ARITHMETIC_SUBTRACT] = { N_ ("Subtract these binary numbers"),
                               N_ ("Subtract the binary number %2$s from %1$s, giving the result "
                                   "in %3$u bits.") },
  [BS_ARITHMETIC_OVERFLOW] = { N_ ("Does this sum of unsigned numbers overflow?"),
                               N_ ("Does adding the unsigned numbers %1$s and %2$s overflow %3$u "
                                   "bits?") },
  [BS_ARITHMETIC_SIGNED_OVERFLOW] = { N_ ("Does this sum in two’s complement overflow?"),
                                      N_ ("Does adding the two’s complement numbers %1$s and %2$s "
                                          "overflow %3$u bits?") },
};

static gboolean
overflows (BsArithmeticQuestion asked)
{
  return asked.task == BS_ARITHMETIC_SIGNED_OVERFLOW ? asked.sign_overflows : asked.carries_out;
}

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsArithmeticQuestion asked = bs_question_as_arithmetic (question);
  const BsFigures one = bs_mark_bits (asked.one), other = bs_mark_bits (asked.other);
  const char *sign = asked.task == BS_ARITHMETIC_SUBTRACT ? "−" : "+";
  const BsFigures third = bs_mark_bits (asked.third);
  /* Without a third number this is NULL, which ends the g_strjoin() lists below early. */
  const char *plus = asked.third.width != 0 ? "+" : NULL;
  g_autofree char *sum =
      g_strjoin (" ", bs_show_bits (asked.one).text, sign, bs_show_bits (asked.other).text, plus,
                 bs_show_bits (asked.third).text, NULL);
  g_autofree char *stacked = bs_stack_figures (one.text, sign, other.text);

  return (BsQuestionWords){
    .prompt = g_strdup (_ (words[asked.task].prompt)),
    .given = g_strjoin (" ", one.text, sign, other.text, plus, third.text, NULL),
    .tag = bs_base_tag (BS_BASE_BIN),
    .sentence = g_strdup_printf (_ (words[asked.task].sentence), one.text, other.text,
                                 asked.one.width, third.text),
    .solved =
        asked.task < BS_ARITHMETIC_OVERFLOW
            ? g_strjoin (" = ", sum, bs_show_bits (asked.result).text, NULL)
            /* Translators: %s is a sum. */
            : g_strdup_printf (overflows (asked) ? _ ("%s: overflow") : _ ("%s: no overflow"), sum),
    .stacked =
        plus != NULL ? g_strconcat (stacked, "\n+ ", third.text, NULL) : g_steal_pointer (&stacked),
  };
}

static const char *
note_value (BsMethod *method, BsArithmeticQuestion asked, BsPattern pattern)
{
  const gint64 value = asked.task == BS_ARITHMETIC_SIGNED_OVERFLOW ? bs_pattern_signed (pattern)
                                                                   : (gint64) pattern.bits;

  return bs_method_keep (method, bs_show_integer (value).text);
}

static guint
say_column (BsMethod *method, BsArithmeticQuestion asked, guint place, guint carry, int total)
{
  const char *sign = asked.task == BS_ARITHMETIC_SUBTRACT ? "−" : "+";
  g_autoptr (GString) terms = g_string_new (NULL);

  g_string_printf (terms, "%u %s %u", bs_pattern_bit (asked.one, place), sign,
                   bs_pattern_bit (asked.other, place));
  if (asked.third.width != 0)
    g_string_append_printf (terms, " + %u", bs_pattern_bit (asked.third, place));
  if (carry != 0)
    g_string_append_printf (terms, " %s %u", sign, carry);
  /* Translators: columns count from the right, and %2$s is such as "1 + 1". */
  return bs_method_say (method,
                        total > 3   ? _ ("Column %1$u: %2$s. Write %3$u and carry 2.")
                        : total > 1 ? _ ("Column %1$u: %2$s. Write %3$u and carry 1.")
                        : total < 0 ? _ ("Column %1$u: %2$s. Borrow 1 and write %3$u.")
                                    : _ ("Column %1$u: %2$s. Write %3$u."),
                        place + 1, terms->str, (guint) total & 1);
}

/* Works @asked from the right, with what is carried or borrowed in small figures above. */
static void
add_columns (BsMethod *method, BsArithmeticQuestion asked, const char *other_label)
{
  const gboolean is_difference = asked.task == BS_ARITHMETIC_SUBTRACT;
  const guint width = asked.result.width;
  const gboolean is_lost = asked.carries_out && !is_difference;
  g_autofree char *blanks = g_strnfill (width + asked.carries_out, ' ');
  BsBlock *block = bs_method_add_columns (method, width);
  const guint start = method->steps->len;
  BsRow *carries = bs_block_add_digits (
      block, (BsRow){ .step = start, .label = is_difference ? _ ("borrowed") : _ ("carried") },
      blanks, BS_DIGIT_CARRY);

  bs_block_add_bits (block, (BsRow){ .step = start, .note = note_value (method, asked, asked.one) },
                     asked.one, BS_DIGIT_GIVEN);
  bs_block_add_bits (
      block,
      (BsRow){ { is_difference ? "−" : "+" },
               start,
               .label = other_label,
               .note = other_label == NULL ? note_value (method, asked, asked.other) : NULL },
      asked.other, BS_DIGIT_GIVEN);
  if (asked.third.width != 0)
    bs_block_add_bits (block,
                       (BsRow){ { "+" }, start, .note = note_value (method, asked, asked.third) },
                       asked.third, BS_DIGIT_GIVEN);

  BsRow *result = bs_block_add_bits (
      block,
      (BsRow){ .step = start, .ruled = TRUE, .note = note_value (method, asked, asked.result) },
      (BsPattern){ asked.result.bits | ~bs_mask (width), width + is_lost }, BS_DIGIT_ANSWER);
  guint carry = 0;
  for (guint place = 0; place < width; place++)
    {
      const guint rest =
          bs_pattern_bit (asked.other, place) + bs_pattern_bit (asked.third, place) + carry;
      const int total =
          (int) bs_pattern_bit (asked.one, place) + (is_difference ? -1 : 1) * (int) rest;
      const guint step = say_column (method, asked, place, carry, total);

      carry = total < 0 ? 1 : total / 2;
      bs_row_get_digit (result, place)->step = step;
      if (carry != 0)
        *bs_row_get_digit (carries, place + 1) =
            (BsDigit){ BS_DIGITS[carry], BS_DIGIT_CARRY, step };
    }
  if (is_lost)
    *bs_row_get_digit (result, width) =
        (BsDigit){ BS_DIGITS[carry], BS_DIGIT_LOST, method->steps->len };
}

static const char *
word_overflow (BsArithmeticQuestion asked)
{
  if (asked.task == BS_ARITHMETIC_OVERFLOW)
    return asked.carries_out ? _ ("A carry leaves the leftmost column, so the sum overflows.")
                             : _ ("No carry leaves the leftmost column, so the sum fits.");
  if (bs_pattern_sign (asked.one) != bs_pattern_sign (asked.other))
    return _ ("The two signs differ, so the sum cannot overflow.");
  if (!asked.sign_overflows)
    return _ ("The result has the sign of both numbers, so the sum fits.");
  return bs_pattern_sign (asked.one)
             ? _ ("Two negative numbers gave a sign bit of 0: the sum overflows.")
             : _ ("Two positive numbers gave a sign bit of 1: the sum overflows.");
}

static void
add_by_columns (BsMethod *method, BsArithmeticQuestion asked)
{
  add_columns (method, asked, NULL);
  if (asked.task == BS_ARITHMETIC_SIGNED_OVERFLOW)
    bs_block_add_label (method->blocks->pdata[0], asked.result.width - 1, 1, method->steps->len + 1,
                        _ ("sign"));
  if (asked.task >= BS_ARITHMETIC_OVERFLOW)
    bs_method_remark (method, "%s", word_overflow (asked));
  else if (asked.carries_out)
    bs_method_remark (method, "%s",
                      asked.task != BS_ARITHMETIC_SUBTRACT
                          ? _ ("The last carry does not fit, and is lost.")
                          : _ ("The last borrow shows that the difference is below zero."));
  if (asked.task < BS_ARITHMETIC_OVERFLOW)
    bs_method_say (method, _ ("The result is %s."), bs_mark_bits (asked.result).text);
}

static void
add_by_complement (BsMethod *method, BsArithmeticQuestion asked)
{
  BsArithmeticQuestion sum = asked;

  sum.task = BS_ARITHMETIC_ADD;
  sum.other = bs_pattern (-asked.other.bits, asked.other.width);
  sum.carries_out = sum.one.bits + sum.other.bits != sum.result.bits;
  bs_method_add_caption (
      method,
      bs_method_say (method,
                     _ ("Invert the second number and add 1: %s. Now add that to the first."),
                     bs_mark_bits (sum.other).text),
      _ ("Invert %s and add 1"), bs_show_bits (asked.other).text);
  add_columns (method, sum, "");
  if (sum.carries_out)
    bs_method_remark (method, "%s", _ ("The last carry does not fit, and is lost."));
  bs_method_say (method, _ ("The result is %s."), bs_mark_bits (asked.result).text);
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsArithmeticQuestion asked = bs_question_as_arithmetic (question);

  add_by_columns (bs_working_add_method (working, _ ("Column by column, from the right")), asked);
  if (asked.task == BS_ARITHMETIC_SUBTRACT)
    add_by_complement (bs_working_add_method (working, _ ("Add the two’s complement")), asked);
}

const BsWording bs_arithmetic_wording = {
  BS_WORDING_TABLES,
  .word_question = word_question,
  .add_methods = add_methods,
};
