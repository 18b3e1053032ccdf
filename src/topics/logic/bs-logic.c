#include "topics/logic/bs-logic.h"

enum
{
  ONE,
  OTHER,
  WIDTH,
  OPERATION
};
enum
{
  OTHER_OPERATION,
  INVERTED,
  CARRIED,
  ONE_ADDED,
  REVERSED
};

#define TWO_OPERANDS (1 << BS_LOGIC_AND | 1 << BS_LOGIC_OR | 1 << BS_LOGIC_XOR)

static const char *const operations[] = { "and", "or", "xor", "not", NULL };

static const BsVerbInfo verbs[] = { { "logic", "logic xor 1100 1010" } };

static const BsSkillInfo skills[] = {
  [BS_LOGIC_AND] = { "and", 22, "logic and 1100 1010", BS_IN_BIN, BS_ESO | BS_A_LEVEL,
                     N_ ("Bitwise AND"),
                     N_ ("AND gives 1 only where both bits are 1. Work each column by itself: "
                         "nothing is carried. A mask uses AND to keep some bits and clear the "
                         "rest.") },
  [BS_LOGIC_OR] = { "or", 23, "logic or 1100 1010", BS_IN_BIN, BS_ESO | BS_A_LEVEL,
                    N_ ("Bitwise OR"),
                    N_ ("OR gives 1 where at least one bit is 1. Work each column by itself: "
                        "nothing is carried. A mask uses OR to set some bits.") },
  [BS_LOGIC_XOR] = { "xor", 24, "logic xor 1100 1010", BS_IN_BIN, BS_A_LEVEL, N_ ("Bitwise XOR"),
                     N_ ("XOR gives 1 where the two bits differ. Work each column by itself: "
                         "nothing is carried. A mask uses XOR to invert some bits.") },
  [BS_LOGIC_NOT] = { "not", 25, "logic not 1101", BS_IN_BIN, BS_ESO, N_ ("Bitwise NOT"),
                     N_ ("NOT turns each 0 into 1 and each 1 into 0. Every bit stays in its "
                         "place.") },
};

static const BsSlipInfo slips[] = {
  [OTHER_OPERATION] = { "other-operation", TWO_OPERANDS, N_ ("Another logic operation"),
                        N_ ("It looks as if you used another operation") },
  [INVERTED] = { "inverted", TWO_OPERANDS, N_ ("Result inverted"),
                 N_ ("It looks as if you swapped the ones and the zeros") },
  [CARRIED] = { "carried", TWO_OPERANDS, N_ ("Added in place of a logic operation"),
                N_ ("It looks as if you added the numbers"),
                N_ ("In a logic operation each column stands alone, and nothing is carried.") },
  [ONE_ADDED] = { "one-added", 1 << BS_LOGIC_NOT, N_ ("1 added after NOT"),
                  N_ ("It looks as if you took the two’s complement"),
                  N_ ("NOT only inverts the bits: no 1 is added.") },
  [REVERSED] = { "reversed", 1 << BS_LOGIC_NOT, N_ ("Reversed, not inverted"),
                 N_ ("It looks as if you wrote the bits backwards") },
};

static BsPattern
apply (BsLogicOperation operation, BsQuestion question)
{
  const guint64 one = question.operands[ONE], other = question.operands[OTHER];
  const guint64 results[] = { one & other, one | other, one ^ other, ~one };

  return bs_pattern (results[operation], question.operands[WIDTH]);
}

BsLogicQuestion
bs_question_as_logic (BsQuestion question)
{
  const guint64 *operands = question.operands;

  return (BsLogicQuestion){ operands[OPERATION],
                            { operands[ONE], operands[WIDTH] },
                            { operands[OTHER], operands[WIDTH] },
                            apply (operands[OPERATION], question) };
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *operands = question->operands;

  if (!bs_operands_choice (words, operations, &operands[OPERATION]))
    return FALSE;
  return operands[OPERATION] == BS_LOGIC_NOT ? bs_operands_pattern (
             words, BS_BASE_BIN, 1, BS_MOST_BITS, &operands[ONE], &operands[WIDTH])
                                             : bs_operands_pair (words, operands);
}

static char *
write_operands (BsQuestion question)
{
  const BsLogicQuestion asked = bs_question_as_logic (question);
  const BsAnswer other = bs_pattern_write (asked.other);

  return g_strjoin (" ", operations[asked.operation], bs_pattern_write (asked.one).text,
                    asked.operation != BS_LOGIC_NOT ? other.text : NULL, NULL);
}

/* At level 1 the last pattern is a plain mask, such as 00001111. Level 2 has any byte, and level 3
 * more bits. */
static guint
get_level (BsQuestion question)
{
  const BsLogicQuestion asked = bs_question_as_logic (question);
  const BsPattern last = asked.operation == BS_LOGIC_NOT ? asked.one : asked.other;
  const guint changes = bs_count_ones ((last.bits ^ last.bits >> 1) & bs_mask (last.width - 1));

  return changes <= 1 ? 1 : last.width <= 8 ? 2 : 3;
}

static guint64
draw_last (guint level, guint bits, BsRandom *random)
{
  if (level != 1)
    return bs_pattern_draw (bits, random).bits;

  const guint64 low = bs_mask (bs_random_between (random, 1, bits - 1));
  return bs_random_below (random, 2) == 0 ? low : bs_mask (bits) - low;
}

/* The operations can be told apart only where some bits are both 1 and some differ. */
static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  if (level >= 2)
    bits = level == 2 ? MIN (bits, 8) : MAX (bits, 12);
  for (;;)
    {
      const guint64 one = draw_last (skill == BS_LOGIC_NOT ? level : 0, bits, random);
      const guint64 other = skill != BS_LOGIC_NOT ? draw_last (level, bits, random) : 0;

      if (skill == BS_LOGIC_NOT || ((one & other) != 0 && one != other))
        return (BsQuestion){ &bs_logic_topic, .operands = { one, other, bits, skill } };
    }
}

static guint
get_skill (BsQuestion question)
{
  return question.operands[OPERATION];
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  return BS_BITS_FORMAT (question.operands[WIDTH]);
}

static BsAnswer
solve (BsQuestion question)
{
  return bs_pattern_write (bs_question_as_logic (question).result);
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsLogicQuestion asked = bs_question_as_logic (question);
  const guint64 results[] = {
    [INVERTED] = ~asked.result.bits,
    [CARRIED] = asked.one.bits + asked.other.bits,
    [ONE_ADDED] = asked.result.bits + 1,
    [REVERSED] = bs_pattern_reverse (asked.one).bits,
  };

  if (slip == OTHER_OPERATION)
    for (BsLogicOperation used = 0; used < BS_LOGIC_NOT; used++)
      bs_answers_add (wrong, bs_pattern_write (apply (used, question)));
  else
    bs_answers_add_bits (wrong, results[slip], asked.one.width);
}

const BsTopicInfo bs_logic_topic = {
  .id = "logic",
  .name = N_ ("Logic operations"),
  .emblem = "&",
  .group = BS_GROUP_ARITHMETIC,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .get_skill = get_skill,
  .get_level = get_level,
  .get_format = get_format,
  .solve = solve,
  .make_slip = make_slip,
};
