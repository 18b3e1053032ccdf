#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"
#include "topics/logic/bs-logic.h"

#include <glib/gi18n.h>

/* Textbooks in Spanish use these names too. */
static const char *const operators[] = { "AND", "OR", "XOR", "NOT" };

static const char *const rules[] = {
  N_ ("AND gives 1 only where both bits are 1."),
  N_ ("OR gives 1 where at least one bit is 1."),
  N_ ("XOR gives 1 where the two bits differ."),
  N_ ("NOT turns each 0 into 1 and each 1 into 0."),
};

static const BsFormOption operations[] = {
  { "and", N_ ("Bitwise AND") },
  { "or", N_ ("Bitwise OR") },
  { "xor", N_ ("Bitwise XOR") },
  { NULL },
};

static const BsQuestionForm forms[] = {
  { N_ ("Combine two bit patterns"),
    { "logic" },
    { { N_ ("Operation"), "and", operations },
      { N_ ("First number"), "1100" },
      { N_ ("Second number"), "1010" } } },
  { N_ ("Invert a bit pattern"), { "logic", "not" }, { { N_ ("Bits"), "1100" } } },
};

static char *
write_expression (BsLogicQuestion asked, BsFigures (*show) (BsPattern pattern))
{
  const char *name = operators[asked.operation];

  return asked.operation == BS_LOGIC_NOT
             ? g_strjoin (" ", name, show (asked.one).text, NULL)
             : g_strjoin (" ", show (asked.one).text, name, show (asked.other).text, NULL);
}

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsLogicQuestion asked = bs_question_as_logic (question);
  char *given = write_expression (asked, bs_mark_bits);
  g_autofree char *shown = write_expression (asked, bs_show_bits);

  return (BsQuestionWords){
    .prompt = g_strdup (_ ("Work this out bit by bit")),
    .given = given,
    .tag = bs_base_tag (BS_BASE_BIN),
    /* Translators: %s is such as "1100 XOR 1010". */
    .sentence = g_strdup_printf (_ ("Work out %s, bit by bit."), given),
    .solved = g_strjoin (" = ", shown, bs_show_bits (asked.result).text, NULL),
    .stacked = asked.operation == BS_LOGIC_NOT
                   ? NULL
                   : bs_stack_figures (bs_mark_bits (asked.one).text, operators[asked.operation],
                                       bs_mark_bits (asked.other).text),
  };
}

static BsPattern
slice (BsPattern pattern, guint lowest, guint count)
{
  return bs_pattern (pattern.bits >> lowest, count);
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsLogicQuestion asked = bs_question_as_logic (question);
  const gboolean is_not = asked.operation == BS_LOGIC_NOT;
  const guint width = asked.one.width, size = width > 8 ? 4 : 1;
  BsMethod *method = bs_working_add_method (working, bs_question_skill_name (question));

  bs_method_remark (method, "%s", _ (rules[asked.operation]));

  BsBlock *block = bs_method_add_columns (method, width);
  if (!is_not)
    bs_block_add_bits (block, (BsRow){ 0 }, asked.one, BS_DIGIT_GIVEN);
  bs_block_add_bits (block, (BsRow){ { operators[asked.operation] } },
                     is_not ? asked.one : asked.other, BS_DIGIT_GIVEN);

  const BsRow *row =
      bs_block_add_bits (block, (BsRow){ .ruled = TRUE }, asked.result, BS_DIGIT_ANSWER);
  /* From the left; long patterns go four bits to a step. */
  for (guint end = width; end > 0;)
    {
      const guint lowest = (end - 1) / size * size, count = end - lowest;
      const BsLogicQuestion part = { asked.operation, slice (asked.one, lowest, count),
                                     slice (asked.other, lowest, count) };
      BsFigures (*const show) (BsPattern pattern) = size == 1 ? bs_show_bits : bs_mark_bits;
      g_autofree char *expression = write_expression (part, show);
      const guint step = bs_method_say (method, _ ("%1$s is %2$s."), expression,
                                        show (slice (asked.result, lowest, count)).text);

      while (end > lowest)
        bs_row_get_digit (row, --end)->step = step;
    }
  bs_method_say (method, _ ("The result is %s."), bs_mark_bits (asked.result).text);
}

static char *
slip_advice (guint slip, BsQuestion question, BsAnswer answer)
{
  return question.topic->slips[slip].advice == NULL
             ? g_strdup (_ (rules[bs_question_as_logic (question).operation]))
             : NULL;
}

const BsWording bs_logic_wording = {
  BS_WORDING_TABLES,
  .word_question = word_question,
  .add_methods = add_methods,
  .slip_advice = slip_advice,
};
