#include "topics/arithmetic/bs-arithmetic.h"

enum
{
  ADD,
  SUBTRACT,
  OVERFLOW
};
enum
{
  ONE,
  OTHER,
  WIDTH,
  IS_SIGNED,
  THIRD,
  THIRD_WIDTH
};
enum
{
  CARRIES_DROPPED,
  CARRY_KEPT,
  BORROWS_DROPPED,
  CARRY_FOR_OVERFLOW,
  SIGN_FOR_OVERFLOW,
  ONE_NOT_ADDED,
  OPERANDS_SWAPPED,
  OTHER_OPERATION,
  ONE_AND_ONE_IS_ONE,
  REVERSED,
  THREE_ONES,
  WORKED_FROM_LEFT,
  NUMBER_LEFT_OUT,
  CARRY_OF_TWO,
  CARRY_MISSED,
  BORROW_MISSED
};

#define ANY_SUM (1 << BS_ARITHMETIC_ADD | 1 << BS_ARITHMETIC_ADD_THREE)

static const char *const readings[] = { "unsigned", "signed", NULL };

static const BsVerbInfo verbs[] = {
  { "add", "add 11011010 00110110" },
  { "subtract", "subtract 01011010 00110110" },
  { "overflow", "overflow signed 01011010 00110110" },
};

static const BsSkillInfo skills[] = {
  [BS_ARITHMETIC_ADD] = { "add", 15, "add 0011 0111", BS_IN_BIN, BS_GCSE | BS_IGCSE | BS_A_LEVEL,
                          N_ ("Binary addition"),
                          N_ ("Add column by column, from the right. Where a column makes two, "
                              "write 0 and carry 1; where it makes three, write 1 and carry 1. A "
                              "carry out of the leftmost column is lost.") },
  [BS_ARITHMETIC_ADD_THREE] = { "add-three", 45, "add 00101010 01000110 00011011", BS_IN_BIN,
                                BS_GCSE, N_ ("Adding three numbers"),
                                N_ ("Count the ones in each column, with the carry. Write 1 if the "
                                    "count is odd and 0 if it is even, and carry 1 for each pair: "
                                    "four ones carry 2.") },
  [BS_ARITHMETIC_SUBTRACT] = { "subtract", 16, "subtract 1101 0110", BS_IN_BIN, BS_A_LEVEL,
                               N_ ("Binary subtraction"),
                               N_ ("Subtract column by column, from the right. Where you cannot, "
                                   "borrow 1 from the next column, which is worth 2 in this one. "
                                   "Or add the two’s complement of the second number.") },
  [BS_ARITHMETIC_OVERFLOW] = { "overflow", 17, "overflow unsigned 1101 0110", BS_IN_BIN,
                               BS_GCSE | BS_IGCSE | BS_A_LEVEL, N_ ("Overflow"),
                               N_ ("A sum overflows when it needs more bits than there are. With "
                                   "unsigned numbers that happens exactly when a carry leaves the "
                                   "leftmost column.") },
  [BS_ARITHMETIC_SIGNED_OVERFLOW] = { "signed-overflow", 18, "overflow signed 0101 0110", BS_IN_BIN,
                                      BS_A_LEVEL, N_ ("Overflow in two’s complement"),
                                      N_ ("In two’s complement a sum overflows when both numbers "
                                          "have the same sign and the result has the other. The "
                                          "carry out of the leftmost column does not tell you.") },
};

static const BsSlipInfo slips[] = {
  [CARRIES_DROPPED] = { "carries-dropped", ANY_SUM, N_ ("Carries dropped"),
                        N_ ("It looks as if you left out the carries"),
                        N_ ("1 + 1 is two: write 0, and carry 1 into the next column.") },
  [CARRY_KEPT] = { "carry-kept", ANY_SUM | 1 << BS_ARITHMETIC_SUBTRACT, N_ ("Last carry kept"),
                   N_ ("It looks as if you kept the last carry"),
                   N_ ("The result has only as many bits as the two numbers, so a carry out of the "
                       "leftmost column is lost.") },
  [BORROWS_DROPPED] = { "borrows-dropped", 1 << BS_ARITHMETIC_SUBTRACT, N_ ("Borrows dropped"),
                        N_ ("It looks as if you left out the borrows"),
                        N_ ("For 0 − 1 you borrow from the next column, which then has 1 less.") },
  [CARRY_FOR_OVERFLOW] = { "carry-for-overflow", 1 << BS_ARITHMETIC_SIGNED_OVERFLOW,
                           N_ ("Carry taken for overflow"),
                           N_ ("It looks as if you went by the last carry"),
                           N_ ("In two’s complement only the signs tell: there is overflow when "
                               "two numbers of one sign give the other sign.") },
  [SIGN_FOR_OVERFLOW] = { "sign-for-overflow", 1 << BS_ARITHMETIC_OVERFLOW,
                          N_ ("Sign taken for overflow"),
                          N_ ("It looks as if you went by the leftmost bits, as if they were "
                              "signs"),
                          N_ ("Unsigned numbers have no sign: they overflow when a carry leaves "
                              "the leftmost column.") },
  [ONE_NOT_ADDED] = { "one-not-added", 1 << BS_ARITHMETIC_SUBTRACT,
                      N_ ("The 1 not added to subtract"),
                      N_ ("It looks as if you inverted the bits but did not add 1"),
                      N_ ("Two’s complement takes two steps: invert every bit, then add 1.") },
  [OPERANDS_SWAPPED] = { "operands-swapped", 1 << BS_ARITHMETIC_SUBTRACT,
                         N_ ("Subtracted the wrong way round"),
                         N_ ("It looks as if you took the first number from the second"),
                         N_ ("Write the first number on top, and take the second away from it.") },
  [OTHER_OPERATION] = { "added-instead", 1 << BS_ARITHMETIC_SUBTRACT,
                        N_ ("Added in place of subtracting"),
                        N_ ("It looks as if you added the numbers"),
                        N_ ("To subtract by adding, first turn the second number into its two’s "
                            "complement.") },
  [ONE_AND_ONE_IS_ONE] = { "one-and-one-is-one", ANY_SUM, N_ ("1 + 1 taken for 1"),
                           N_ ("It looks as if you wrote 1 for 1 + 1"),
                           N_ ("1 + 1 is two: write 0, and carry 1 into the next column.") },
  [REVERSED] = { "reversed", ANY_SUM | 1 << BS_ARITHMETIC_SUBTRACT,
                 N_ ("Written in the order worked"),
                 N_ ("It looks as if your digits are in reverse order"),
                 N_ ("You work from the right, but the answer is typed from the left.") },
  [THREE_ONES] = { "three-ones", 1 << BS_ARITHMETIC_ADD, N_ ("1 + 1 + 1 taken for two"),
                   N_ ("It looks as if you wrote 0 for 1 + 1 + 1"),
                   N_ ("1 + 1 + 1 is three: write 1, and carry 1 as well.") },
  [WORKED_FROM_LEFT] = { "worked-from-left", 1 << BS_ARITHMETIC_ADD | 1 << BS_ARITHMETIC_SUBTRACT,
                         N_ ("Worked from the left"), N_ ("It looks as if you started at the left"),
                         N_ ("Start with the units, at the right. What is carried or borrowed goes "
                             "to the left.") },
  [NUMBER_LEFT_OUT] = { "number-left-out", 1 << BS_ARITHMETIC_ADD_THREE,
                        N_ ("One of three numbers left out"),
                        N_ ("It looks as if you added only two of the numbers"),
                        N_ ("Count all three bits of each column, or add the third number to the "
                            "sum of the others.") },
  [CARRY_OF_TWO] = { "carry-of-two", 1 << BS_ARITHMETIC_ADD_THREE, N_ ("1 carried in place of 2"),
                     N_ ("It looks as if you carried only 1 from a column of four"),
                     N_ ("Four ones are two pairs, so you carry 2.") },
  [CARRY_MISSED] = { "carry-missed", ANY_SUM, N_ ("One carry missed"),
                     N_ ("It looks as if one carry was forgotten"),
                     N_ ("Write each carry above the next column, and count it with the bits "
                         "there.") },
  [BORROW_MISSED] = { "borrow-missed", 1 << BS_ARITHMETIC_SUBTRACT, N_ ("One borrow not paid back"),
                      N_ ("It looks as if one borrow was not paid back"),
                      N_ ("Mark each borrow above the next column, and take it away there too.") },
};

static guint
get_skill (BsQuestion question)
{
  if (question.verb == ADD)
    return question.operands[THIRD_WIDTH] != 0 ? BS_ARITHMETIC_ADD_THREE : BS_ARITHMETIC_ADD;
  if (question.verb == SUBTRACT)
    return BS_ARITHMETIC_SUBTRACT;
  return question.operands[IS_SIGNED] ? BS_ARITHMETIC_SIGNED_OVERFLOW : BS_ARITHMETIC_OVERFLOW;
}

BsArithmeticQuestion
bs_question_as_arithmetic (BsQuestion question)
{
  const guint width = question.operands[WIDTH];
  const BsPattern one = { question.operands[ONE], width },
                  other = { question.operands[OTHER], width };
  const guint64 whole = question.verb == SUBTRACT
                            ? one.bits - other.bits
                            : one.bits + other.bits + question.operands[THIRD];
  const BsPattern result = bs_pattern (whole, width);

  return (BsArithmeticQuestion){ get_skill (question),
                                 one,
                                 other,
                                 result,
                                 whole != result.bits,
                                 bs_pattern_sign (one) == bs_pattern_sign (other)
                                     && bs_pattern_sign (one) != bs_pattern_sign (result),
                                 { question.operands[THIRD], question.operands[THIRD_WIDTH] } };
}

/* What column @place of a sum makes, with the carry that comes into it. */
static guint
get_column_total (BsArithmeticQuestion asked, guint place)
{
  const guint64 mask = bs_mask (place + 1);

  return ((asked.one.bits & mask) + (asked.other.bits & mask) + (asked.third.bits & mask)) >> place;
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *operands = question->operands;

  if ((question->verb == OVERFLOW && !bs_operands_choice (words, readings, &operands[IS_SIGNED]))
      || !bs_operands_pair (words, operands))
    return FALSE;
  return question->verb != ADD || !bs_operands_are_left (words)
         || bs_operands_pattern (words, BS_BASE_BIN, operands[WIDTH], operands[WIDTH],
                                 &operands[THIRD], &operands[THIRD_WIDTH]);
}

static char *
write_operands (BsQuestion question)
{
  const BsArithmeticQuestion asked = bs_question_as_arithmetic (question);
  const BsAnswer one = bs_pattern_write (asked.one), other = bs_pattern_write (asked.other);

  return question.verb == OVERFLOW
             ? g_strjoin (" ", readings[question.operands[IS_SIGNED]], one.text, other.text, NULL)
             : g_strjoin (" ", one.text, other.text,
                          asked.third.width != 0 ? bs_pattern_write (asked.third).text : NULL,
                          NULL);
}

/* Has a bit for each column into which a carry or a borrow comes, and one above if the last leaves.
 */
static guint64
get_carries (BsArithmeticQuestion asked)
{
  return (asked.one.bits ^ asked.other.bits ^ asked.third.bits ^ asked.result.bits)
         | (guint64) asked.carries_out << asked.result.width;
}

/* At level 1 no column makes more than two, at level 2 one makes three, and at level 3 one makes
 * more or the sum overflows. */
static guint
get_level_of_three (BsArithmeticQuestion asked)
{
  guint most = 2;

  for (guint place = 0; place < asked.one.width; place++)
    most = MAX (most, get_column_total (asked, place));
  return asked.carries_out ? 3 : MIN (most - 1, 3);
}

/* Levels 1 to 3 of a sum have one carry, several, and three ones in a column or an overflow. Those
 * of a difference have one borrow, several, and one from a 0. For overflow, the level counts the
 * columns from the left that decide it. */
static guint
get_level (BsQuestion question)
{
  const BsArithmeticQuestion asked = bs_question_as_arithmetic (question);
  const guint64 one = asked.one.bits, other = asked.other.bits, carries = get_carries (asked);
  const guint columns_to_see =
      asked.one.width - g_bit_storage (bs_pattern (~(one ^ other), asked.one.width).bits) + 1;

  if (asked.task == BS_ARITHMETIC_ADD_THREE)
    return get_level_of_three (asked);
  if (asked.task == BS_ARITHMETIC_OVERFLOW)
    return MIN (columns_to_see, 3);
  if (asked.task != BS_ARITHMETIC_SIGNED_OVERFLOW)
    {
      const guint64 hard = carries & (asked.task == BS_ARITHMETIC_SUBTRACT ? ~one : one & other);

      return hard != 0 || asked.carries_out ? 3 : bs_count_ones (carries) > 1 ? 2 : 1;
    }
  if (bs_pattern_sign (asked.one) != bs_pattern_sign (asked.other))
    return asked.carries_out ? 3 : 2;
  return !bs_pattern_sign (asked.one)
             ? 1
             : 2 + bs_pattern_bit ((BsPattern){ (one ^ other) << 1 }, asked.one.width - 1);
}

/* A drawn sum of level 2 has a chain of carries, and one of level 3 has three ones and overflows.
 */
static gboolean
is_typical (BsQuestion question, guint level)
{
  const BsArithmeticQuestion asked = bs_question_as_arithmetic (question);
  const guint64 carries = get_carries (asked);

  if (level == 0 || get_level (question) != level)
    return level == 0;
  return asked.task != BS_ARITHMETIC_ADD || level == 1
         || (carries & (level == 2 ? carries >> 1 : asked.one.bits & asked.other.bits)) != 0;
}

/* Draws three numbers whose sum has a carry and fits. Unless level 3 is asked for, no column makes
 * four, as in GCSE papers. */
static BsQuestion
propose_three (guint level, guint bits, BsRandom *random)
{
  for (;;)
    {
      guint64 terms[3];

      for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
        {
          terms[i] = bs_pattern_draw (bits - 1, random).bits;
          if (level == 1)
            terms[i] &= bs_pattern_draw (bits, random).bits;
        }

      const BsQuestion question = { &bs_arithmetic_topic,
                                    ADD,
                                    { terms[0], terms[1], bits, FALSE, terms[2], bits } };
      const BsArithmeticQuestion asked = bs_question_as_arithmetic (question);

      if (terms[0] * terms[1] * terms[2] != 0 && !asked.carries_out
          && asked.result.bits != (terms[0] ^ terms[1] ^ terms[2])
          && (level == 3 || get_level (question) < 3))
        return question;
    }
}

/* Every drawn sum has a carry, and every difference a borrow. Half of the questions about overflow
 * do overflow, and so do a quarter of the sums. No difference is below zero. */
static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  if (skill == BS_ARITHMETIC_ADD_THREE)
    return propose_three (level, bits, random);

  const gboolean is_sum = skill == BS_ARITHMETIC_ADD;
  const gboolean overflows =
      is_sum && level != 0
          ? level == 3
          : skill != BS_ARITHMETIC_SUBTRACT && bs_random_below (random, is_sum ? 4 : 2) == 0;

  for (;;)
    {
      const guint64 one = bs_pattern_draw (bits, random).bits;
      const guint64 other = bs_pattern_draw (bits, random).bits;
      const BsQuestion question = { &bs_arithmetic_topic,
                                    is_sum                            ? ADD
                                    : skill == BS_ARITHMETIC_SUBTRACT ? SUBTRACT
                                                                      : OVERFLOW,
                                    { one, other, bits, skill == BS_ARITHMETIC_SIGNED_OVERFLOW } };
      const BsArithmeticQuestion asked = bs_question_as_arithmetic (question);

      if (asked.result.bits != (one ^ other) && is_typical (question, level)
          && overflows
                 == (skill == BS_ARITHMETIC_SIGNED_OVERFLOW ? asked.sign_overflows
                                                            : asked.carries_out))
        return question;
    }
}

/* Adding the two's complement carries out just when subtracting would not borrow. */
static gboolean
loses_carry (BsArithmeticQuestion asked)
{
  return asked.task == BS_ARITHMETIC_SUBTRACT ? !asked.carries_out
                                              : get_column_total (asked, asked.one.width) == 1;
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  return question.verb == OVERFLOW
             ? BS_DECIMAL_FORMAT (&bs_yes_no_type)
             : (BsAnswerFormat){ &bs_pattern_type, BS_BASE_BIN, question.operands[WIDTH],
                                 loses_carry (bs_question_as_arithmetic (question)) ? BS_TAKES_CARRY
                                                                                    : 0 };
}

static BsAnswer
yes_or_no (gboolean yes)
{
  return bs_answer_printf (yes ? "yes" : "no");
}

static BsAnswer
solve (BsQuestion question)
{
  const BsArithmeticQuestion asked = bs_question_as_arithmetic (question);

  if (question.verb != OVERFLOW)
    return bs_pattern_write (asked.result);
  return yes_or_no (question.operands[IS_SIGNED] ? asked.sign_overflows : asked.carries_out);
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsArithmeticQuestion asked = bs_question_as_arithmetic (question);
  const guint64 one = asked.one.bits, other = asked.other.bits, right = asked.result.bits;
  const guint64 third = asked.third.bits, carries = get_carries (asked);
  const guint width = asked.result.width;
  const gint64 sign = question.verb == SUBTRACT ? -1 : 1;
  const guint64 backwards =
      bs_pattern_reverse (asked.one).bits + sign * bs_pattern_reverse (asked.other).bits;
  /* The slips that give one pattern each. */
  const guint64 results[] = {
    [CARRIES_DROPPED] = one ^ other ^ third,
    [BORROWS_DROPPED] = one ^ other,
    [ONE_NOT_ADDED] = one + ~other,
    [OPERANDS_SWAPPED] = other - one,
    [OTHER_OPERATION] = one + other,
    [ONE_AND_ONE_IS_ONE] = one | other | third,
    [REVERSED] = bs_pattern_reverse (asked.result).bits,
    [THREE_ONES] = right & ~(one & other & carries),
    [WORKED_FROM_LEFT] = bs_pattern_reverse (bs_pattern (backwards, width)).bits,
  };

  switch (slip)
    {
    case CARRY_FOR_OVERFLOW:
      bs_answers_add (wrong, yes_or_no (asked.carries_out));
      break;
    case SIGN_FOR_OVERFLOW:
      bs_answers_add (wrong, yes_or_no (asked.sign_overflows));
      break;
    case CARRY_KEPT:
      if (loses_carry (asked))
        bs_answers_add (wrong, bs_answer_printf ("1%s", bs_pattern_write (asked.result).text));
      break;
    case NUMBER_LEFT_OUT:
      bs_answers_add_bits (wrong, one + other, width);
      bs_answers_add_bits (wrong, one + third, width);
      bs_answers_add_bits (wrong, other + third, width);
      break;
    case CARRY_OF_TWO:
      for (guint place = 0; place < width; place++)
        if (get_column_total (asked, place) >= 4)
          bs_answers_add_bits (wrong, right - bs_mask (place + 1) - 1, width);
      break;
    case CARRY_MISSED:
    case BORROW_MISSED:
      for (guint64 column = 2; column >> width == 0; column *= 2)
        if (carries & column)
          bs_answers_add_bits (wrong, right - sign * column, width);
      break;
    default:
      bs_answers_add_bits (wrong, results[slip], width);
    }
}

const BsTopicInfo bs_arithmetic_topic = {
  .id = "arithmetic",
  .name = N_ ("Binary arithmetic"),
  .emblem = "1+1",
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
