#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/fixed-point/bs-fixed-point.h"

#include <glib/gi18n.h>

static const BsQuestionForm forms[] = {
  { N_ ("Write a fraction in binary"),
    { "to-fixed" },
    { { N_ ("Number"), "6.625", .has_point = TRUE },
      { N_ ("Places after the point"), "8", .is_optional = TRUE } } },
  { N_ ("Read a binary fraction"),
    { "from-fixed" },
    { { N_ ("Bits"), "110.101", .has_point = TRUE } } },
};

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsFixedPointQuestion asked = bs_question_as_fixed_point (question);
  const BsFigures value = bs_show_number (asked.decimal);
  g_autofree char *bits =
      g_strconcat (bs_show_point (asked.written.text).text, bases[BS_BASE_BIN].subscript, NULL);

  if (asked.has_places)
    return (BsQuestionWords){
      .prompt =
          g_strdup_printf (ngettext ("Write this in binary, cut off after %u place",
                                     "Write this in binary, cut off after %u places", asked.places),
                           asked.places),
      .given = g_strdup (value.text),
      .tag = bs_base_tag (BS_BASE_DEC),
      .sentence = g_strdup_printf (ngettext ("Write %1$s in fixed-point binary with %2$u place "
                                             "after the point, cutting off the rest.",
                                             "Write %1$s in fixed-point binary with %2$u places "
                                             "after the point, cutting off the rest.",
                                             asked.places),
                                   value.text, asked.places),
      .solved = g_strjoin (asked.is_cut ? " ≈ " : " = ", value.text, bits, NULL),
    };
  if (asked.is_to_bits)
    return (BsQuestionWords){
      .prompt = g_strdup (_ ("Write this number in fixed-point binary")),
      .given = g_strdup (value.text),
      .tag = bs_base_tag (BS_BASE_DEC),
      .sentence = g_strdup_printf (_ ("Write %s in fixed-point binary."), value.text),
      .solved = g_strjoin (" = ", value.text, bits, NULL),
    };
  return (BsQuestionWords){
    .prompt = g_strdup (_ ("Write this fixed-point number in decimal")),
    .given = g_strdup (bits),
    .tag = bs_base_tag (BS_BASE_BIN),
    .sentence = g_strdup_printf (_ ("Convert the fixed-point binary number %s to decimal."), bits),
    .solved = g_strjoin (" = ", bits, value.text, NULL),
  };
}

static BsRow *
add_bits (BsMethod *method, BsFixedPointQuestion asked, BsDigitRole role)
{
  BsBlock *block = bs_method_add_block (
      method,
      (BsBlock){ BS_BLOCK_COLUMNS, .gaps = (G_GUINT64_CONSTANT (1) << asked.places) & ~1u });
  BsRow *row =
      bs_block_add_bits (block, (BsRow){ .point = asked.places, .step = role == BS_DIGIT_ANSWER },
                         asked.pattern, role);

  bs_method_weigh (method, row, -(int) asked.places, FALSE);
  return row;
}

static void
add_doubling (BsMethod *method, BsFixedPointQuestion asked)
{
  const BsPattern whole =
      bs_pattern (asked.pattern.bits >> asked.places, asked.pattern.width - asked.places);
  const BsRow *row = add_bits (method, asked, BS_DIGIT_ANSWER);
  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_EQUATIONS, .wrap_after = 4 });
  BsAnswer number = asked.decimal;

  bs_method_say (method, _ ("The whole part, %1$s, is %2$s."),
                 bs_show_integer ((gint64) whole.bits).text, bs_mark_bits (whole).text);
  for (guint left = asked.places; left > 0; left--)
    {
      const BsAnswer rest = bs_fraction_write (FALSE, number.text + strcspn (number.text, "."));

      number = bs_decimal_double_fraction (number);

      const char *before = bs_method_keep (method, bs_show_number (rest).text);
      const char *after = bs_method_keep (method, bs_show_number (number).text);
      const guint bit = bs_pattern_bit (asked.pattern, left - 1);
      const guint step = bs_method_say (method, _ ("%1$s × 2 = %2$s, so the next bit is %3$u."),
                                        before, after, bit);

      bs_block_add_row (block, (BsRow){ { before, "× 2 =", after, bit ? "→ 1" : "→ 0" }, step });
      bs_row_get_digit (row, left - 1)->step = step;
    }
  if (asked.is_cut)
    bs_method_remark (method, "%s",
                      _ ("Something is still left, but there are no more places: it is cut off."));
  bs_method_say (method, _ ("The result is %s."),
                 bs_method_printf (method, "%s₂", bs_show_point (asked.written.text).text));
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsFixedPointQuestion asked = bs_question_as_fixed_point (question);
  BsMethod *method = bs_working_add_method (working, asked.is_to_bits ? _ ("Repeated doubling")
                                                                      : _ ("Sum of powers"));

  if (asked.is_to_bits)
    {
      add_doubling (method, asked);
      return;
    }
  add_bits (method, asked, BS_DIGIT_GIVEN);
  bs_method_say (method, "%s", _ (question.topic->slips[0].advice));
  bs_method_add_sum (method, asked.pattern, -(int) asked.places, FALSE);
}

const BsWording bs_fixed_point_wording = {
  BS_WORDING_TABLES,
  .word_question = word_question,
  .add_methods = add_methods,
};
