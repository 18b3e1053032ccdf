#include "topics/conversion/bs-conversion.h"

#include "quiz/rules/bs-topic.h"

const BsConversion bs_conversions[BS_N_CONVERSIONS] = {
  { BS_BASE_BIN, BS_BASE_DEC }, { BS_BASE_DEC, BS_BASE_BIN }, { BS_BASE_OCT, BS_BASE_DEC },
  { BS_BASE_DEC, BS_BASE_OCT }, { BS_BASE_HEX, BS_BASE_DEC }, { BS_BASE_DEC, BS_BASE_HEX },
  { BS_BASE_BIN, BS_BASE_OCT }, { BS_BASE_OCT, BS_BASE_BIN }, { BS_BASE_BIN, BS_BASE_HEX },
  { BS_BASE_HEX, BS_BASE_BIN }, { BS_BASE_OCT, BS_BASE_HEX }, { BS_BASE_HEX, BS_BASE_OCT },
};

gboolean
bs_conversion_equal (BsConversion one, BsConversion other)
{
  return one.from == other.from && one.to == other.to;
}

guint
bs_conversion_index (BsConversion conversion)
{
  for (guint i = 0; i < BS_N_CONVERSIONS; i++)
    if (bs_conversion_equal (bs_conversions[i], conversion))
      return i;
  g_return_val_if_reached (0);
}

enum
{
  OPERAND_FROM,
  OPERAND_TO,
  OPERAND_VALUE,
  OPERAND_WIDTH,
};

BsQuestion
bs_conversion_question (BsConversion conversion, guint64 value)
{
  return (BsQuestion){ &bs_conversion_topic,
                       .operands = { conversion.from, conversion.to, value } };
}

BsQuestion
bs_conversion_with_width (BsQuestion question, guint width)
{
  question.operands[OPERAND_WIDTH] = width;
  return question;
}

BsConversionQuestion
bs_question_as_conversion (BsQuestion question)
{
  const guint64 *operands = question.operands;

  g_warn_if_fail (question.topic == &bs_conversion_topic);
  return (BsConversionQuestion){ { (BsBase) operands[OPERAND_FROM], (BsBase) operands[OPERAND_TO] },
                                 operands[OPERAND_VALUE],
                                 (guint) operands[OPERAND_WIDTH] };
}

static BsBase
get_answer_base (BsQuestion question)
{
  return bs_question_as_conversion (question).conversion.to;
}

BsAnswer
bs_conversion_answer (BsQuestion question, guint64 value)
{
  return bs_digits_write (value, get_answer_base (question), question.operands[OPERAND_WIDTH]);
}

guint64
bs_conversion_answer_value (BsQuestion question, BsAnswer answer)
{
  return g_ascii_strtoull (answer.text, NULL, bases[get_answer_base (question)].radix);
}

BsSkill
bs_conversion_skill (BsConversion conversion)
{
  return bs_topic_get_skill (&bs_conversion_topic, bs_conversion_index (conversion));
}

gboolean
bs_skill_as_conversion (BsSkill skill, BsConversion *conversion)
{
  guint index;

  if (bs_skill_locate (skill, &index) != &bs_conversion_topic)
    return FALSE;
  *conversion = bs_conversions[index];
  return TRUE;
}
