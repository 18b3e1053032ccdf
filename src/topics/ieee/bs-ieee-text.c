#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/ieee/bs-ieee.h"

#include <glib/gi18n.h>

#define LEAST_SHOWN_FRACTION 3

static const BsQuestionForm forms[] = {
  { N_ ("Write a number in IEEE 754"),
    { "to-ieee" },
    { { N_ ("Number"), "6.5", .has_point = TRUE } } },
  { N_ ("Read a number in IEEE 754"),
    { "from-ieee" },
    { { N_ ("Hexadecimal digits"), "40D00000" } } },
};

static BsAnswer
mark_hex (guint32 bits)
{
  return bs_answer_printf ("%08X₁₆", bits);
}

static BsFigures
mark_answer (BsQuestion question, BsAnswer answer)
{
  if (g_str_has_suffix (answer.text, "inf"))
    return bs_show_number (bs_answer_printf (*answer.text == '-' ? "-∞" : "∞"));
  return bs_mark_answer (bs_question_get_format (question), answer, FALSE);
}

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsIeeeQuestion asked = bs_question_as_ieee (question);
  const BsFigures value =
      asked.is_to_bits ? bs_show_number (asked.decimal) : mark_answer (question, asked.decimal);
  const BsAnswer hex = mark_hex (asked.bits);

  if (asked.is_to_bits)
    return (BsQuestionWords){
      .prompt = g_strdup (_ ("Write this in IEEE 754 single precision, in hexadecimal")),
      .given = g_strdup (value.text),
      .tag = bs_base_tag (BS_BASE_DEC),
      .sentence = g_strdup_printf (_ ("Write %s in IEEE 754 single precision, in hexadecimal."),
                                   value.text),
      .solved = g_strjoin (asked.is_rounded ? " ≈ " : " = ", value.text, hex.text, NULL),
    };
  return (BsQuestionWords){
    .prompt = g_strdup (_ ("Write this IEEE 754 single-precision number in decimal")),
    .given = g_strdup (hex.text),
    .tag = bs_base_tag (BS_BASE_HEX),
    .sentence = g_strdup_printf (_ ("Convert the IEEE 754 single-precision number with the "
                                    "hexadecimal digits %s to decimal."),
                                 hex.text),
    .solved = g_strjoin (asked.is_rounded ? " ≈ " : " = ", hex.text, value.text, NULL),
  };
}

static int
get_exponent (guint32 bits)
{
  return (int) MAX (bs_ieee_get_field (bits), 1) - BS_IEEE_BIAS;
}

/* "1.101₂ × 2²" */
static const char *
write_scientific (BsMethod *method, guint32 bits)
{
  return bs_method_printf (method, "%d%s%s₂ × %s", bs_ieee_get_field (bits) != 0,
                           bs_decimal_sign (),
                           bs_pattern_write (bs_ieee_get_fraction (bits, 1)).text,
                           bs_show_power (get_exponent (bits)).text);
}

/* The three fields, which appear at three @steps. */
static void
add_fields (BsMethod *method, guint32 bits, BsDigitRole role, const guint steps[3])
{
  const guint shown = bs_ieee_get_fraction (bits, LEAST_SHOWN_FRACTION).width,
              top = shown + BS_IEEE_EXPONENT_BITS;
  BsBlock *block = bs_method_add_block (
      method, (BsBlock){ BS_BLOCK_COLUMNS,
                         .gaps = G_GUINT64_CONSTANT (1) << shown | G_GUINT64_CONSTANT (1) << top });
  const BsRow *row =
      bs_block_add_bits (block, (BsRow){ .note = shown < BS_IEEE_FRACTION_BITS ? "0…0" : NULL },
                         (BsPattern){ bits >> (BS_IEEE_FRACTION_BITS - shown), top + 1 }, role);

  for (guint place = 0; place <= top; place++)
    {
      BsDigit *digit = bs_row_get_digit (row, place);

      digit->step = steps[place == top ? 0 : place >= shown ? 1 : 2];
      /* Each hexadecimal digit of the answer is four of these. */
      digit->ordinal =
          role == BS_DIGIT_ANSWER ? (place + BS_IEEE_FRACTION_BITS - shown) / 4 + 1 : 0;
    }
  bs_block_add_label (block, top, 1, steps[0], _ ("sign"));
  bs_block_add_label (block, shown, BS_IEEE_EXPONENT_BITS, steps[1], _ ("exponent"));
  bs_block_add_label (block, 0, shown, steps[2], _ ("fraction"));
}

static guint
say_sign (BsMethod *method, guint32 bits)
{
  return bs_method_say (method, "%s",
                        bits >> 31 ? _ ("The leftmost bit is 1, so the sign is minus.")
                                   : _ ("The leftmost bit is 0, so the sign is plus."));
}

static guint
add_exponent (BsMethod *method, BsIeeeQuestion asked)
{
  const guint field = bs_ieee_get_field (asked.bits);
  const BsFigures exponent = bs_show_integer (get_exponent (asked.bits));

  bs_method_remark (
      method, "%s",
      field == 0 ? _ ("A stored exponent of 0 stands for −126, with no hidden 1.")
                 : bs_method_printf (method,
                                     asked.is_to_bits
                                         ? _ ("Add the bias to the exponent: %1$s + 127 = %2$u.")
                                         : _ ("Take the bias off the exponent: %2$u − 127 = %1$s."),
                                     exponent.text, field));
  return method->steps->len;
}

static void
add_writing (BsMethod *method, BsIeeeQuestion asked)
{
  const char *size = bs_method_keep (
      method, bs_show_point (asked.decimal.text + (*asked.decimal.text == '-')).text);
  const char *scientific = write_scientific (method, asked.bits);
  const BsFigures nibbles = bs_mark_bits ((BsPattern){ asked.bits, 32 });
  guint steps[3];

  bs_method_add_formula (method,
                         bs_method_say (method,
                                        asked.is_rounded ? _ ("%1$s, rounded to 24 bits, is %2$s.")
                                                         : _ ("%1$s is %2$s."),
                                        size, scientific),
                         asked.is_rounded ? "%s ≈ %s" : "%s = %s", size, scientific);
  steps[0] = bs_method_say (method, _ ("The sign bit is %u."), asked.bits >> 31);
  steps[1] = add_exponent (method, asked);
  steps[2] =
      bs_method_say (method, _ ("The fraction is what follows the point, filled with zeros: %s."),
                     bs_mark_bits (bs_ieee_get_fraction (asked.bits, 1)).text);
  add_fields (method, asked.bits, BS_DIGIT_ANSWER, steps);
  bs_method_add_formula (
      method, bs_method_say (method, _ ("%1$s is %2$s."), nibbles.text, mark_hex (asked.bits).text),
      "%s", nibbles.text);
}

static void
add_reading (BsMethod *method, BsIeeeQuestion asked)
{
  const BsFigures nibbles = bs_mark_bits ((BsPattern){ asked.bits, 32 });
  const char *scientific = write_scientific (method, asked.bits);
  const BsFigures size = bs_show_number (bs_ieee_write_value (asked.bits & G_MAXINT32));

  bs_method_add_formula (
      method, bs_method_say (method, _ ("%1$s is %2$s."), mark_hex (asked.bits).text, nibbles.text),
      "%s", nibbles.text);

  const guint step = say_sign (method, asked.bits);
  add_fields (method, asked.bits, BS_DIGIT_GIVEN, (guint[]){ step, step + 1, step + 2 });
  if (bs_ieee_get_field (asked.bits) == BS_IEEE_SPECIAL_FIELD)
    {
      bs_method_remark (method, "%s", _ ("An exponent of all ones marks a special value."));
      bs_method_remark (method, "%s",
                        g_str_equal (asked.decimal.text, "NaN")
                            ? _ ("The fraction is not zero, so it is NaN, “not a number”.")
                            : _ ("The fraction is zero, so it is infinity."));
      return;
    }
  add_exponent (method, asked);
  bs_method_add_formula (
      method,
      bs_method_say (method, _ ("The fraction goes after the point: %1$s, which is %2$s."),
                     scientific, size.text),
      asked.is_rounded ? "%s ≈ %s" : "%s = %s", scientific, size.text);
  bs_method_say (method, _ ("With its sign, the number is %s."),
                 bs_show_number (asked.decimal).text);
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsIeeeQuestion asked = bs_question_as_ieee (question);

  (asked.is_to_bits ? add_writing : add_reading) (
      bs_working_add_method (working, _ ("Sign, exponent and fraction")), asked);
}

static const BsRoleInfo roles[] = { { "bias", NC_ ("role", "The exponent’s bias") }, { NULL } };

const BsWording bs_ieee_wording = {
  BS_WORDING_TABLES,
  .roles = roles,
  .word_question = word_question,
  .add_methods = add_methods,
  .mark_answer = mark_answer,
};
