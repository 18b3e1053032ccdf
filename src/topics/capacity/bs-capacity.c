#include "topics/capacity/bs-capacity.h"

enum
{
  COUNT,
  SCHEME
};
enum
{
  SKILL_VALUES,
  SKILL_BITS_FOR,
  SKILL_UNSIGNED,
  SKILL_SIGNED
};
enum
{
  OFF_BY_ONE,
  DOUBLED,
  SQUARED,
  HALVED,
  SIGN_BIT_FORGOTTEN,
  MINUS_DROPPED,
  VALUES_FOR_BITS,
  OTHER_END,
  OTHER_SCHEME
};

#define MOST_BITS 64
/* The verbs follow BsCapacityTask. "largest-bits" and "smallest-bits" come this far after "largest"
 * and "smallest". */
#define IN_BITS 2

static const char *const schemes[] = { "unsigned", "twos", "ones", "magnitude", NULL };

static const BsVerbInfo verbs[] = {
  { "values", "values 6" },
  { "bits-for", "bits-for 40" },
  { "largest", "largest unsigned 6" },
  { "smallest", "smallest twos 6" },
  { "largest-bits", "largest-bits twos 6" },
  { "smallest-bits", "smallest-bits twos 6" },
};

static const BsSkillInfo skills[] = {
  [SKILL_VALUES] = { "values", 26, "values 6", BS_IN_BIN | BS_IN_DEC, BS_GCSE | BS_A_LEVEL,
                     N_ ("How many values"),
                     N_ ("One bit has 2 values, and each further bit doubles the count. So n bits "
                         "have 2 to the power of n different values.") },
  [SKILL_BITS_FOR] = { "bits-for", 27, "bits-for 40", BS_IN_BIN | BS_IN_DEC, 0,
                       N_ ("How many bits"),
                       N_ ("Each bit doubles the number of values. Keep doubling until there are "
                           "enough, and count the doublings.") },
  [SKILL_UNSIGNED] = { "unsigned", 28, "largest unsigned 6", BS_IN_BIN | BS_IN_DEC, BS_A_LEVEL,
                       N_ ("Unsigned range"),
                       N_ ("The largest unsigned number is all ones. It is 1 less than the number "
                           "of values, because 0 is one of them.") },
  [SKILL_SIGNED] = { "signed", 29, "smallest twos 6", BS_IN_BIN | BS_IN_DEC, 0, N_ ("Signed range"),
                     N_ ("In two’s complement half of the values are negative, and the other half "
                         "start at 0. So a byte goes from −128 to 127.") },
};

#define DOUBLING_ADVICE                                                                            \
  N_ ("Each bit doubles the count again. For example, 3 bits have 2 × 2 × 2 values.")

static const BsSlipInfo slips[] = {
  [OFF_BY_ONE] = { "off-by-one", BS_EVERY_SKILL, N_ ("Off by one"),
                   N_ ("It looks as if you are off by one"),
                   N_ ("Zero counts as a value too. For example, 3 bits have 8 values, from 0 to "
                       "7.") },
  [DOUBLED] = { "doubled", 1 << SKILL_VALUES | 1 << SKILL_UNSIGNED,
                N_ ("Multiplied by 2, not doubled each time"),
                N_ ("It looks as if you multiplied the number of bits by 2"), DOUBLING_ADVICE },
  [SQUARED] = { "squared", 1 << SKILL_VALUES | 1 << SKILL_UNSIGNED, N_ ("Number of bits squared"),
                N_ ("It looks as if you squared the number of bits"), DOUBLING_ADVICE },
  [HALVED] = { "halved", 1 << SKILL_BITS_FOR, N_ ("Number of values halved"),
               N_ ("It looks as if you divided the number of values by 2"), DOUBLING_ADVICE },
  [SIGN_BIT_FORGOTTEN] = { "sign-bit-forgotten", 1 << SKILL_SIGNED, N_ ("Sign bit forgotten"),
                           N_ ("It looks as if you forgot the sign bit"),
                           N_ ("One bit goes to the sign, which leaves one fewer for the size.") },
  [MINUS_DROPPED] = { "minus-dropped", 1 << SKILL_SIGNED, N_ ("Minus sign dropped from a range"),
                      N_ ("It looks as if you dropped the minus sign"),
                      N_ ("The smallest signed number is the one furthest below zero.") },
  [VALUES_FOR_BITS] = { "values-for-bits", 1 << SKILL_BITS_FOR,
                        N_ ("Values given in place of bits"),
                        N_ ("It looks as if you gave the number of values"),
                        N_ ("The question asks how many doublings it takes to get there.") },
  [OTHER_END] = { "other-end", 1 << SKILL_SIGNED, N_ ("Largest and smallest swapped"),
                  N_ ("It looks as if you gave the other end of the range"),
                  N_ ("The largest number starts with a 0, and the smallest with a 1.") },
  [OTHER_SCHEME] = { "other-scheme", 1 << SKILL_SIGNED, N_ ("Range of another representation"),
                     N_ ("It looks as if you used another way of writing negative numbers"),
                     N_ ("The smallest is a 1 and then zeros in a complement, and all ones in sign "
                         "and magnitude.") },
};

static BsPattern
get_extreme (BsCapacityQuestion asked)
{
  const guint64 sign = bs_mask (asked.count - 1) + 1;

  if (asked.task == BS_CAPACITY_LARGEST)
    return bs_pattern (asked.scheme == BS_CAPACITY_UNSIGNED ? G_MAXUINT64 : ~sign, asked.count);
  return bs_pattern (asked.scheme == BS_CAPACITY_UNSIGNED    ? 0
                     : asked.scheme == BS_CAPACITY_MAGNITUDE ? G_MAXUINT64
                                                             : sign,
                     asked.count);
}

BsCapacityQuestion
bs_question_as_capacity (BsQuestion question)
{
  const gboolean in_bits = question.verb > BS_CAPACITY_SMALLEST;
  BsCapacityQuestion asked = { question.verb - (in_bits ? IN_BITS : 0), question.operands[SCHEME],
                               question.operands[COUNT], in_bits };

  if (asked.task >= BS_CAPACITY_LARGEST)
    asked.pattern = get_extreme (asked);
  return asked;
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *operands = question->operands;

  if (question->verb == BS_CAPACITY_BITS_FOR)
    return bs_operands_count (words, 2, G_MAXUINT32, &operands[COUNT]);
  /* 2⁶⁴ itself is past what an answer may be. */
  if (question->verb == BS_CAPACITY_VALUES)
    return bs_operands_count (words, 1, MOST_BITS - 1, &operands[COUNT]);
  return bs_operands_choice (words, schemes, &operands[SCHEME])
         && bs_operands_count (words, 2, MOST_BITS, &operands[COUNT]);
}

static char *
write_operands (BsQuestion question)
{
  const BsCapacityQuestion asked = bs_question_as_capacity (question);

  return asked.task < BS_CAPACITY_LARGEST
             ? g_strdup_printf ("%u", asked.count)
             : g_strdup_printf ("%s %u", schemes[asked.scheme], asked.count);
}

/* The level of a count grows with its bits. "bits-for" has a power of two at level 1, one past a
 * power or over 256 at level 3, and any other at level 2. A signed range asks for the largest in
 * two's complement, then the smallest, and then other schemes or more bits. */
static guint
get_level (BsQuestion question)
{
  const BsCapacityQuestion asked = bs_question_as_capacity (question);

  if (asked.task == BS_CAPACITY_BITS_FOR)
    return asked.count > 256                      ? 3
           : bs_count_ones (asked.count) == 1     ? 1
           : bs_count_ones (asked.count - 1) == 1 ? 3
                                                  : 2;
  if (asked.scheme == BS_CAPACITY_UNSIGNED)
    return asked.count <= 5 ? 1 : asked.count <= 10 ? 2 : 3;
  return asked.scheme != BS_CAPACITY_TWOS || asked.count > 10 ? 3
         : asked.task == BS_CAPACITY_LARGEST                  ? 1
                                                              : 2;
}

static BsQuestion
propose_at_level (guint skill, guint level, BsRandom *random)
{
  const guint count = bs_random_between (random, 2, 16),
              power = 1u << bs_random_between (random, 2, level == 1 ? 8 : 10);
  const guint values =
      level == 1 ? power
                 : power + bs_random_below (random, 2) * bs_random_below (random, power) + 1;
  const guint scheme = skill == SKILL_SIGNED
                           ? bs_random_between (random, BS_CAPACITY_TWOS, BS_CAPACITY_MAGNITUDE)
                           : 0;
  guint verb = skill - (skill == SKILL_SIGNED ? bs_random_below (random, 2) : 0);

  if (skill == SKILL_SIGNED && level > 1 && count > 3 && bs_random_below (random, 3) == 0)
    verb += IN_BITS;
  return (
      BsQuestion){ &bs_capacity_topic, verb, { skill == SKILL_BITS_FOR ? values : count, scheme } };
}

static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  if (level != 0)
    return propose_at_level (skill, level, random);

  const guint verb = skill - (skill == SKILL_SIGNED ? bs_random_below (random, 2) : 0);
  const guint count = skill == SKILL_BITS_FOR ? bs_random_between (random, 3, 2u << bits)
                                              : bs_random_between (random, 2, MIN (bits + 4, 16));

  return (BsQuestion){ &bs_capacity_topic,
                       verb,
                       { count, skill == SKILL_SIGNED ? BS_CAPACITY_TWOS : BS_CAPACITY_UNSIGNED } };
}

static guint
get_skill (BsQuestion question)
{
  return question.operands[SCHEME] != BS_CAPACITY_UNSIGNED ? SKILL_SIGNED
                                                           : MIN (question.verb, SKILL_UNSIGNED);
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  const gboolean has_sign =
      question.verb == BS_CAPACITY_SMALLEST || get_skill (question) == SKILL_SIGNED;

  if (question.verb > BS_CAPACITY_SMALLEST)
    return BS_BITS_FORMAT (question.operands[COUNT]);
  return (BsAnswerFormat){ has_sign ? &bs_integer_type : &bs_number_type, BS_BASE_DEC,
                           .detail = BS_TAKES_POWERS,
                           .unit = question.verb == BS_CAPACITY_BITS_FOR ? NC_ ("typed", "bits bit")
                                   : question.verb == BS_CAPACITY_VALUES
                                       ? NC_ ("typed", "values value")
                                       : NULL };
}

/* The answer without its sign. */
static guint64
get_size (BsCapacityQuestion asked)
{
  if (asked.task == BS_CAPACITY_VALUES)
    return bs_mask (asked.count) + 1;
  if (asked.task == BS_CAPACITY_BITS_FOR)
    return g_bit_storage (asked.count - 1);
  if (asked.scheme == BS_CAPACITY_UNSIGNED)
    return asked.task == BS_CAPACITY_LARGEST ? bs_mask (asked.count) : 0;
  return bs_mask (asked.count - 1)
         + (asked.task == BS_CAPACITY_SMALLEST && asked.scheme == BS_CAPACITY_TWOS);
}

static BsAnswer
write_size (BsCapacityQuestion asked, guint64 size)
{
  const gboolean is_negative =
      asked.task == BS_CAPACITY_SMALLEST && asked.scheme != BS_CAPACITY_UNSIGNED && size != 0;

  return bs_answer_printf ("%s%" G_GUINT64_FORMAT, is_negative ? "-" : "", size);
}

static BsAnswer
solve (BsQuestion question)
{
  const BsCapacityQuestion asked = bs_question_as_capacity (question);

  return asked.in_bits ? bs_pattern_write (asked.pattern) : write_size (asked, get_size (asked));
}

static void
make_slip_in_bits (guint slip, BsCapacityQuestion asked, GArray *wrong)
{
  if (slip == SIGN_BIT_FORGOTTEN)
    asked.scheme = BS_CAPACITY_UNSIGNED;
  else if (slip == OTHER_END)
    asked.task = asked.task == BS_CAPACITY_LARGEST ? BS_CAPACITY_SMALLEST : BS_CAPACITY_LARGEST;
  else if (slip == OTHER_SCHEME)
    asked.scheme = asked.scheme == BS_CAPACITY_MAGNITUDE ? BS_CAPACITY_TWOS : BS_CAPACITY_MAGNITUDE;
  bs_answers_add (wrong, bs_pattern_write (get_extreme (asked)));
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsCapacityQuestion asked = bs_question_as_capacity (question);
  const guint64 size = get_size (asked), count = asked.count;
  /* A pupil may or may not take off the 1, so these slips give two neighbouring numbers. This is
   * the lower. */
  const guint64 lower[] = { [OFF_BY_ONE] = size - 1,
                            [DOUBLED] = 2 * count - 1,
                            [SQUARED] = count * count - 1,
                            [HALVED] = count / 2,
                            [SIGN_BIT_FORGOTTEN] = bs_mask (asked.count) };
  const gboolean is_range = asked.task >= BS_CAPACITY_LARGEST;

  if (asked.in_bits)
    make_slip_in_bits (slip, asked, wrong);
  else if (slip == VALUES_FOR_BITS)
    bs_answers_add (wrong, write_size (asked, bs_mask (size) + 1));
  else if (slip == MINUS_DROPPED)
    bs_answers_add (wrong, bs_digits_write (size, BS_BASE_DEC, 0));
  else if (size != 0 && slip < G_N_ELEMENTS (lower))
    {
      const guint64 upper =
          slip == OFF_BY_ONE ? size + 1 : lower[slip] + (slip != HALVED || count % 2 != 0);

      if (is_range || slip == OFF_BY_ONE || slip == HALVED)
        bs_answers_add (wrong, write_size (asked, lower[slip]));
      if (upper != 0)
        bs_answers_add (wrong, write_size (asked, upper));
    }
}

const BsTopicInfo bs_capacity_topic = {
  .id = "capacity",
  .name = N_ ("What bits can hold"),
  .emblem = "2ⁿ",
  .group = BS_GROUP_NUMBERS,
  .has_own_width = TRUE,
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
