#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/bcd/bs-bcd.h"

#include <glib/gi18n.h>

static const BsQuestionForm forms[] = {
  { N_ ("Write a number in BCD"), { "to-bcd" }, { { N_ ("Number"), "59" } } },
  { N_ ("Read a number in BCD"), { "from-bcd" }, { { N_ ("Bits"), "01011001" } } },
};

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsBcdQuestion asked = bs_question_as_bcd (question);
  const BsFigures bits = bs_mark_bits (asked.pattern);
  g_autofree char *shown = g_strconcat (bs_show_bits (asked.pattern).text, " (BCD)", NULL);

  if (asked.is_to_bits)
    return (BsQuestionWords){
      .prompt = g_strdup (_ ("Write this number in BCD")),
      .given = g_strdup (asked.decimal.text),
      .tag = bs_base_tag (BS_BASE_DEC),
      .sentence =
          g_strdup_printf (_ ("Write %s in binary-coded decimal (BCD)."), asked.decimal.text),
      .solved = g_strjoin (" = ", asked.decimal.text, shown, NULL),
    };
  return (BsQuestionWords){
    .prompt = g_strdup (_ ("Write this BCD number in decimal")),
    .given = g_strdup (bits.text),
    .tag = "BCD",
    .sentence = g_strdup_printf (_ ("Convert the BCD number %s to decimal."), bits.text),
    .solved = g_strjoin (" = ", shown, asked.decimal.text, NULL),
  };
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsBcdQuestion asked = bs_question_as_bcd (question);
  const guint count = asked.pattern.width / 4;
  const char *rule = _ (question.topic->slips[0].advice);
  BsMethod *method = bs_working_add_method (working, _ ("Groups of bits"));
  BsBlock *block =
      bs_method_add_block (method, (BsBlock){ BS_BLOCK_GROUPS, rule, .group_size = 4 });
  const BsRow *row = bs_block_add_bits (block, (BsRow){ 0 }, asked.pattern,
                                        asked.is_to_bits ? BS_DIGIT_ANSWER : BS_DIGIT_GIVEN);

  bs_method_say (method, "%s", rule);
  for (guint i = 0; i < count; i++)
    {
      const guint lowest = 4 * (count - 1 - i);
      const BsPattern group = bs_pattern (asked.pattern.bits >> lowest, 4);
      const BsFigures digit = bs_show_integer ((gint64) group.bits), bits = bs_mark_bits (group);
      const guint step =
          bs_method_say (method, _ ("%1$s is %2$s."), asked.is_to_bits ? digit.text : bits.text,
                         asked.is_to_bits ? bits.text : digit.text);
      const BsBracket bracket = { 4 * i, 4,
                                  asked.is_to_bits ? (BsDigit){ *digit.text, BS_DIGIT_GIVEN }
                                                   : (BsDigit){ *digit.text, BS_DIGIT_ANSWER, step,
                                                                .ordinal = count - i } };

      g_array_append_val (block->brackets, bracket);
      for (guint place = 0; place < 4; place++)
        {
          bs_row_get_digit (row, lowest + place)->weight =
              bs_method_printf (method, "%u", 1u << place);
          bs_row_get_digit (row, lowest + place)->step = asked.is_to_bits ? step : 0;
        }
    }
  bs_method_say (method, _ ("Together they make %s."),
                 asked.is_to_bits ? bs_mark_bits (asked.pattern).text : asked.decimal.text);
}

const BsWording bs_bcd_wording = {
  BS_WORDING_TABLES,
  .word_question = word_question,
  .add_methods = add_methods,
};
