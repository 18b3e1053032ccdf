#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/floating-point/bs-floating-point.h"

#include <glib/gi18n.h>

static const BsQuestionForm forms[] = {
  { N_ ("Read a floating-point number"),
    { "from-float" },
    { { N_ ("Mantissa"), "01101000" }, { N_ ("Exponent"), "0011" } } },
  { N_ ("Write a floating-point number"),
    { "to-float" },
    { { N_ ("Bits of mantissa"), "8" },
      { N_ ("Bits of exponent"), "4" },
      { N_ ("Number"), "6.5", .has_point = TRUE } } },
  { N_ ("Normalise a floating-point number"),
    { "normalise" },
    { { N_ ("Mantissa"), "00011010" }, { N_ ("Exponent"), "0101" } } },
};

static BsAnswer
write_mantissa (BsFloat number)
{
  const BsAnswer bits = bs_pattern_write (number.mantissa);

  return bs_answer_printf ("%c%s%s₂", *bits.text, bs_decimal_sign (), bits.text + 1);
}

static BsAnswer
write_with_point (BsFloat number)
{
  const BsAnswer bits = bs_float_write (number);

  return bs_answer_printf ("%c%s%s", *bits.text, bs_decimal_sign (), bits.text + 1);
}

static char *
word_answer_prompt (BsFloat number)
{
  return g_strdup_printf (_ ("Answer with %1$u bits of mantissa, then %2$u of exponent"),
                          number.mantissa.width, number.exponent.width);
}

static BsQuestionWords
word_writing (BsFloatQuestion asked)
{
  const gboolean is_exact = asked.inexact == NULL;
  const BsFigures value = is_exact ? bs_show_dyadic (asked.value)
                                   : bs_show_number (bs_answer_printf ("%s", asked.inexact));
  const guint width = asked.given.mantissa.width, exponent_width = asked.given.exponent.width;
  const char *prompt =
      is_exact ? _ ("Write this in normalised two’s complement floating point, with %1$u bits of "
                    "mantissa and %2$u of exponent")
               : _ ("Write this in normalised two’s complement floating point, with %1$u bits of "
                    "mantissa and %2$u of exponent, rounding towards zero");
  const char *sentence = is_exact
                             ? _ ("Write %1$s in normalised floating point, with a mantissa of "
                                  "%2$u bits and an exponent of %3$u, both in two’s complement.")
                             : _ ("Write %1$s in normalised floating point, with a mantissa of "
                                  "%2$u bits and an exponent of %3$u, both in two’s complement. It "
                                  "does not fit exactly: round towards zero.");

  return (BsQuestionWords){
    .prompt = g_strdup_printf (prompt, width, exponent_width),
    .given = g_strdup (value.text),
    .tag = bs_base_tag (BS_BASE_DEC),
    .sentence = g_strdup_printf (sentence, value.text, width, exponent_width),
    .solved =
        g_strjoin (is_exact ? " = " : " ≈ ", value.text, write_with_point (asked.given).text, NULL),
    .answer_prompt = word_answer_prompt (asked.given),
  };
}

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsFloatQuestion asked = bs_question_as_float (question);
  const BsAnswer given = write_with_point (asked.given), mantissa = write_mantissa (asked.given);
  const BsFigures exponent = bs_mark_bits (asked.given.exponent);
  const gboolean is_read = asked.task == BS_FLOAT_FROM;

  if (asked.task == BS_FLOAT_TO)
    return word_writing (asked);
  return (BsQuestionWords){
    .prompt = g_strdup (is_read ? _ ("Write this two’s complement floating-point number in decimal")
                                : _ ("Normalise this two’s complement floating-point number")),
    .given = g_strconcat (mantissa.text, "  ", exponent.text, NULL),
    .tag = _ ("mantissa and exponent"),
    .sentence =
        g_strdup_printf (is_read ? _ ("Convert to decimal the floating-point number with mantissa "
                                      "%1$s and exponent %2$s, both in two’s complement.")
                                 : _ ("Normalise the floating-point number with mantissa %1$s and "
                                      "exponent %2$s, both in two’s complement."),
                         mantissa.text, exponent.text),
    .solved = g_strjoin (
        " = ", given.text,
        is_read ? bs_show_dyadic (asked.value).text : write_with_point (asked.normal).text, NULL),
    .answer_prompt = is_read ? NULL : word_answer_prompt (asked.given),
  };
}

static char *
compare (BsQuestion question, BsAnswer answer, BsMedium medium)
{
  const BsFloatQuestion asked = bs_question_as_float (question);
  BsFloat written = asked.given;
  char *rest;

  if (asked.task != BS_FLOAT_TO)
    return NULL;
  written.mantissa.bits = g_ascii_strtoull (answer.text, &rest, 2);
  written.exponent.bits = g_ascii_strtoull (rest, NULL, 2);
  return bs_compare_by_worth (question, answer, bs_show_dyadic (bs_float_get_value (written)).text,
                              medium);
}

/* The mantissa appears at @step, and the exponent at @exponent_step. */
static void
add_row (BsBlock *block, BsFloat number, BsDigitRole role, guint step, guint exponent_step)
{
  const guint low = number.exponent.width, width = low + number.mantissa.width;
  const BsRow *row = bs_block_add_bits (
      block, (BsRow){ .step = step, .point = width - 1 },
      (BsPattern){ number.mantissa.bits << low | number.exponent.bits, width }, role);

  block->gaps = G_GUINT64_CONSTANT (1) << low | G_GUINT64_CONSTANT (1) << (width - 1);
  for (guint place = 0; place < low; place++)
    bs_row_get_digit (row, place)->step = exponent_step;
}

static void
add_labels (BsBlock *block, BsFloat number, guint step)
{
  bs_block_add_label (block, number.exponent.width, number.mantissa.width, step, _ ("mantissa"));
  bs_block_add_label (block, 0, number.exponent.width, step, _ ("exponent"));
}

static guint
say_exponent (BsMethod *method, BsPattern exponent)
{
  return bs_method_say (method, _ ("The exponent is %1$s, which is %2$s."),
                        bs_show_integer (bs_pattern_signed (exponent)).text,
                        bs_mark_bits (exponent).text);
}

static void
add_reading (BsMethod *method, BsFloatQuestion asked)
{
  const BsFloat number = asked.given;
  const int exponent = (int) bs_pattern_signed (number.exponent);
  BsBlock *block = bs_method_add_columns (method, 0);

  add_row (block, number, BS_DIGIT_GIVEN, 0, 0);
  add_labels (block, number, 0);
  bs_method_add_caption (method, say_exponent (method, number.exponent), _ ("The exponent is %s"),
                         bs_show_integer (exponent).text);

  /* The point may pass either end of the bits, and then only the place values show where it is. */
  const guint step =
      bs_method_say (method,
                     exponent >= 0 ? ngettext ("Move the point %u place to the right.",
                                               "Move the point %u places to the right.", exponent)
                                   : ngettext ("Move the point %u place to the left.",
                                               "Move the point %u places to the left.", -exponent),
                     ABS (exponent));
  const BsDyadic least = bs_dyadic_reduce (asked.value);
  const int lowest = MAX (asked.value.exponent, MIN (MIN (least.exponent, 0), exponent));
  const BsPattern bits =
      bs_pattern (number.mantissa.bits >> (lowest - asked.value.exponent), exponent - lowest + 1);
  const guint point = lowest < 0 && exponent >= 0 ? -lowest : 0;
  BsBlock *moved = bs_method_add_block (
      method, (BsBlock){ BS_BLOCK_COLUMNS, .gaps = (guint64) (point != 0) << point });

  bs_method_weigh (
      method,
      bs_block_add_bits (moved, (BsRow){ .step = step, .point = point }, bits, BS_DIGIT_GIVEN),
      lowest, TRUE);
  bs_method_add_sum (method, bits, lowest, TRUE);
}

static void
add_writing (BsMethod *method, BsFloatQuestion asked)
{
  const BsFloat number = asked.normal;
  const gboolean is_negative = asked.value.units < 0;
  const BsDyadic size = { ABS (asked.value.units), asked.value.exponent };
  const BsFloat positive = { bs_pattern (size.units, number.mantissa.width) };
  const BsFigures power = bs_show_power ((int) bs_pattern_signed (number.exponent));
  const char *binary =
      bs_method_printf (method, "%s₂", bs_show_number (bs_dyadic_write_binary (size)).text);
  const BsFigures decimal =
      asked.inexact != NULL ? bs_show_point (asked.inexact + is_negative) : bs_show_dyadic (size);
  guint step =
      bs_method_say (method,
                     asked.inexact != NULL ? _ ("%1$s, without the bits that do not fit, is %2$s.")
                                           : _ ("%1$s is %2$s."),
                     decimal.text, binary);

  bs_method_add_formula (method, step, asked.inexact != NULL ? "%s ≈ %s" : "%s = %s", decimal.text,
                         binary);
  step = bs_method_say (method, _ ("Move the point: that is %1$s × %2$s."),
                        write_mantissa (positive).text, power.text);
  bs_method_add_formula (method, step, "= %s × %s", write_mantissa (positive).text, power.text);
  if (is_negative)
    {
      step = bs_method_say (method,
                            _ ("The number is negative, so invert the mantissa and add 1: %s."),
                            write_mantissa (number).text);
      bs_method_add_caption (method, step, "%s", _ ("Negative: invert the mantissa and add 1"));
    }

  BsBlock *block = bs_method_add_columns (method, 0);
  add_row (block, number, BS_DIGIT_ANSWER, step, say_exponent (method, number.exponent));
  add_labels (block, number, step);
}

static void
add_normalising (BsMethod *method, BsFloatQuestion asked)
{
  const BsFigures before = bs_show_integer (bs_pattern_signed (asked.given.exponent));
  const BsFigures after = bs_show_integer (bs_pattern_signed (asked.normal.exponent));
  BsBlock *block = bs_method_add_columns (method, 0);

  add_row (block, asked.given, BS_DIGIT_GIVEN, 0, 0);
  bs_method_remark (method,
                    ngettext ("Shift the mantissa %u place left, until its first two bits differ.",
                              "Shift the mantissa %u places left, until its first two bits differ.",
                              asked.shift),
                    asked.shift);
  bs_method_say (method, _ ("The mantissa becomes %s."), write_mantissa (asked.normal).text);
  bs_method_remark (method, _ ("Take that off the exponent: %1$s − %2$u = %3$s."), before.text,
                    asked.shift, after.text);
  add_row (block, asked.normal, BS_DIGIT_ANSWER, 2, say_exponent (method, asked.normal.exponent));
  add_labels (block, asked.normal, 0);
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsFloatQuestion asked = bs_question_as_float (question);
  BsMethod *method = bs_working_add_method (working, _ ("Move the point"));

  if (asked.task == BS_FLOAT_FROM)
    add_reading (method, asked);
  else if (asked.task == BS_FLOAT_TO)
    add_writing (method, asked);
  else
    add_normalising (method, asked);
}

const BsWording bs_floating_point_wording = {
  BS_WORDING_TABLES,
  .word_question = word_question,
  .add_methods = add_methods,
  .compare = compare,
};
