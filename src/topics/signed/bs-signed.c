#include "topics/signed/bs-signed.h"

enum
{
  TO_SIGNED,
  FROM_SIGNED
};
enum
{
  SCHEME,
  BITS,
  WIDTH
};
enum
{
  ONE_NOT_ADDED,
  SIGN_AND_MAGNITUDE,
  MINUS_DROPPED,
  READ_UNSIGNED,
  POSITIVE_NEGATED,
  COMPLEMENT_MISUSED,
  ONE_SUBTRACTED,
  SIGN_BIT_LOST,
  PADDED_AFTER_INVERTING,
  ALL_WEIGHTS_NEGATIVE
};

static const char *const schemes[] = { "twos", "ones", "magnitude", NULL };

static const BsVerbInfo verbs[] = {
  { "to-signed", "to-signed twos 8 -20" },
  { "from-signed", "from-signed twos 11101100" },
};

static const BsSkillInfo skills[] = {
  [BS_SIGNED_TWOS] = { "twos", 12, "to-signed twos 8 -20", BS_IN_BIN | BS_IN_DEC,
                       BS_GCSE | BS_IGCSE | BS_A_LEVEL, N_ ("Two’s complement"),
                       N_ ("In two’s complement the leftmost bit has a negative place value: in a "
                           "byte it is worth −128. To change the sign of a number, invert every "
                           "bit and add 1. A positive number is written as usual, and starts with "
                           "0.") },
  [BS_SIGNED_ONES] = { "ones", 13, "to-signed ones 8 -20", BS_IN_BIN | BS_IN_DEC, BS_A_LEVEL,
                       N_ ("Ones’ complement"),
                       N_ ("In ones’ complement a negative number is the positive one with every "
                           "bit inverted, so it starts with 1. A positive number is written as "
                           "usual, and starts with 0.") },
  [BS_SIGNED_MAGNITUDE] = { "magnitude", 14, "to-signed magnitude 8 -20", BS_IN_BIN | BS_IN_DEC,
                            BS_A_LEVEL, N_ ("Sign and magnitude"),
                            N_ ("The leftmost bit is the sign: 0 for plus and 1 for minus. The "
                                "other bits are the size of the number, in plain binary.") },
};

static const BsSlipInfo slips[] = {
  [ONE_NOT_ADDED] = { "one-not-added", 1 << BS_SIGNED_TWOS, N_ ("The 1 not added"),
                      N_ ("It looks as if you inverted the bits but did not add 1"),
                      N_ ("Two’s complement takes two steps: invert every bit, then add 1.") },
  [SIGN_AND_MAGNITUDE] = { "sign-and-magnitude", 1 << BS_SIGNED_TWOS | 1 << BS_SIGNED_ONES,
                           N_ ("Top bit taken for a minus sign"),
                           N_ ("It looks as if you took the leftmost bit for just a minus sign"),
                           N_ ("In a complement the other bits of a negative number change too, "
                               "and not just the sign bit.") },
  [MINUS_DROPPED] = { "minus-dropped", BS_EVERY_SKILL, N_ ("Minus sign dropped"),
                      N_ ("It looks as if you dropped the minus sign"),
                      N_ ("A negative number starts with a 1, and bits that start with a 1 are a "
                          "negative number.") },
  [READ_UNSIGNED] = { "read-unsigned", BS_EVERY_SKILL, N_ ("Read as unsigned"),
                      N_ ("It looks as if you read the bits as an unsigned number"),
                      N_ ("The leftmost bit is a 1, so the number is negative.") },
  [POSITIVE_NEGATED] = { "positive-negated", BS_EVERY_SKILL, N_ ("Positive number negated"),
                         N_ ("It looks as if you negated a positive number"),
                         N_ ("A positive number starts with a 0 and is plain binary: there is "
                             "nothing to invert.") },
  [COMPLEMENT_MISUSED] = { "complement-misused", 1 << BS_SIGNED_ONES | 1 << BS_SIGNED_MAGNITUDE,
                           N_ ("Wrong complement"),
                           N_ ("It looks as if you used another way of writing negative numbers"),
                           N_ ("Only two’s complement adds 1, and sign and magnitude inverts "
                               "nothing.") },
  [ONE_SUBTRACTED] = { "one-subtracted", 1 << BS_SIGNED_TWOS, N_ ("The 1 taken away, not added"),
                       N_ ("It looks as if you took 1 away after inverting"),
                       N_ ("Going either way, first invert every bit and then add 1.") },
  [SIGN_BIT_LOST] = { "sign-bit-lost", 1 << BS_SIGNED_TWOS | 1 << BS_SIGNED_ONES,
                      N_ ("Sign bit lost"), N_ ("It looks as if the leftmost bit was not inverted"),
                      N_ ("Invert the leftmost bit with the others: a negative number always "
                          "starts with 1.") },
  [PADDED_AFTER_INVERTING] = { "padded-after-inverting", 1 << BS_SIGNED_TWOS | 1 << BS_SIGNED_ONES,
                               N_ ("Zeros added after inverting"),
                               N_ ("It looks as if you filled in the zeros after inverting"),
                               N_ ("First write the number with all of its bits. The zeros on the "
                                   "left then turn into ones.") },
  [ALL_WEIGHTS_NEGATIVE] = { "all-weights-negative", 1 << BS_SIGNED_TWOS,
                             N_ ("Every place value made negative"),
                             N_ ("It looks as if you made every place value negative"),
                             N_ ("Only the leftmost bit is worth less than zero. The others are "
                                 "added to it.") },
};

gint64
bs_signed_decode (BsSignedScheme scheme, BsPattern pattern)
{
  if (!bs_pattern_sign (pattern) || scheme == BS_SIGNED_TWOS)
    return bs_pattern_signed (pattern);
  return scheme == BS_SIGNED_ONES ? bs_pattern_signed (pattern) + 1
                                  : -(gint64) (pattern.bits & bs_mask (pattern.width - 1));
}

static BsPattern
encode (BsSignedScheme scheme, gint64 value, guint width)
{
  if (value >= 0 || scheme == BS_SIGNED_TWOS)
    return bs_pattern (value, width);
  return bs_pattern (scheme == BS_SIGNED_ONES ? ~(guint64) -value
                                              : (guint64) -value | ~bs_mask (width - 1),
                     width);
}

BsSignedQuestion
bs_question_as_signed (BsQuestion question)
{
  const BsSignedScheme scheme = question.operands[SCHEME];
  const BsPattern pattern = { question.operands[BITS], question.operands[WIDTH] };

  return (BsSignedQuestion){ question.verb == TO_SIGNED, scheme, pattern,
                             bs_signed_decode (scheme, pattern) };
}

BsAnswer
bs_signed_write_value (BsSignedQuestion asked)
{
  return bs_answer_printf ("%s%" G_GINT64_FORMAT, bs_pattern_sign (asked.pattern) ? "-" : "",
                           ABS (asked.value));
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *operands = question->operands;
  gint64 value;

  if (!bs_operands_choice (words, schemes, &operands[SCHEME]))
    return FALSE;
  if (question->verb == FROM_SIGNED)
    return bs_operands_pattern (words, BS_BASE_BIN, 2, BS_MOST_BITS, &operands[BITS],
                                &operands[WIDTH]);
  if (!bs_operands_count (words, 2, BS_MOST_BITS, &operands[WIDTH])
      || !bs_operands_integer (words, &value))
    return FALSE;
  operands[BITS] = encode (operands[SCHEME], value, operands[WIDTH]).bits;
  if (value == 0 && operands[SCHEME] != BS_SIGNED_TWOS && bs_operands_had_minus (words))
    operands[BITS] = operands[SCHEME] == BS_SIGNED_ONES ? bs_mask (operands[WIDTH])
                                                        : bs_mask (operands[WIDTH] - 1) + 1;
  return bs_question_as_signed (*question).value == value
         || bs_operands_refuse (words, BS_ERROR_QUESTION_NO_FIT, .most = operands[WIDTH],
                                .radix = 2);
}

static char *
write_operands (BsQuestion question)
{
  const BsSignedQuestion asked = bs_question_as_signed (question);

  if (asked.is_to_bits)
    return g_strdup_printf ("%s %u %s", schemes[asked.scheme], asked.pattern.width,
                            bs_signed_write_value (asked).text);
  return g_strjoin (" ", schemes[asked.scheme], bs_pattern_write (asked.pattern).text, NULL);
}

/* Level 1 has small negative numbers, where adding the 1 carries nothing. Level 3 has the traps:
 * long carries, the end of the range, and numbers that are not negative. The rest are level 2. */
static guint
get_level (BsQuestion question)
{
  const BsSignedQuestion asked = bs_question_as_signed (question);
  const gint64 size = -asked.value, most = (gint64) bs_mask (asked.pattern.width - 1);

  if (asked.scheme == BS_SIGNED_TWOS)
    return size <= 0 || size % 8 == 0 ? 3 : size % 2 == 1 && size < 32 ? 1 : 2;
  return size <= 0 || size > most - most / 4 ? 3 : size < 32 ? 1 : 2;
}

/* A few are positive, so that negating cannot become a habit. */
static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  const guint most = bs_mask (bits - 1) + (level == 3 && skill == BS_SIGNED_TWOS);
  const gint64 size = bs_random_between (random, 1, level == 1 ? MIN (most, 31) : most);
  const gint64 value = bs_random_below (random, level == 0 ? 5 : 25) == 0
                           ? MIN (size, (gint64) bs_mask (bits - 1))
                           : -size;

  return (BsQuestion){ &bs_signed_topic,
                       bs_random_below (random, G_N_ELEMENTS (verbs)),
                       { skill, encode (skill, value, bits).bits, bits } };
}

static guint
get_skill (BsQuestion question)
{
  return question.operands[SCHEME];
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  return question.verb == TO_SIGNED ? BS_BITS_FORMAT (question.operands[WIDTH])
                                    : BS_DECIMAL_FORMAT (&bs_integer_type);
}

static BsAnswer
solve_in (BsSignedScheme scheme, BsSignedQuestion asked)
{
  return asked.is_to_bits ? bs_pattern_write (encode (scheme, asked.value, asked.pattern.width))
                          : bs_integer_write (bs_signed_decode (scheme, asked.pattern));
}

static BsAnswer
solve (BsQuestion question)
{
  const BsSignedQuestion asked = bs_question_as_signed (question);

  return asked.is_to_bits ? bs_pattern_write (asked.pattern) : bs_integer_write (asked.value);
}

static void
add_negated (BsSignedQuestion asked, GArray *wrong)
{
  const BsPattern negated = encode (asked.scheme, -asked.value, asked.pattern.width);

  bs_answers_add (wrong,
                  asked.is_to_bits ? bs_pattern_write (negated) : bs_integer_write (-asked.value));
  /* A pupil may also complement the bits, as if to find the size of a negative number. */
  if (!asked.is_to_bits && asked.value > 0 && asked.scheme != BS_SIGNED_MAGNITUDE)
    bs_answers_add (wrong, bs_integer_write (-(gint64) negated.bits));
}

static void
add_negative_slip (guint slip, BsSignedQuestion asked, GArray *wrong)
{
  const guint64 bits = asked.pattern.bits;
  const guint width = asked.pattern.width;

  if (slip == ONE_SUBTRACTED)
    bs_answers_add (wrong, asked.is_to_bits ? bs_pattern_write (bs_pattern (bits - 2, width))
                                            : bs_integer_write (asked.value + 2));
  if (slip == SIGN_BIT_LOST && asked.is_to_bits)
    bs_answers_add_bits (wrong, bits & bs_mask (width - 1), width);
  if (slip == PADDED_AFTER_INVERTING && asked.is_to_bits)
    bs_answers_add_bits (wrong, bits & bs_mask (g_bit_storage (-asked.value)), width);
  if (slip == ALL_WEIGHTS_NEGATIVE && !asked.is_to_bits)
    bs_answers_add (wrong, bs_integer_write (-(gint64) bits));
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsSignedQuestion asked = bs_question_as_signed (question);

  /* Only a dropped minus sign applies to minus zero. */
  if (asked.is_to_bits && asked.value == 0 && slip != MINUS_DROPPED)
    return;
  if (slip == ONE_NOT_ADDED || slip == COMPLEMENT_MISUSED)
    bs_answers_add (wrong, solve_in (BS_SIGNED_ONES, asked));
  if (slip == COMPLEMENT_MISUSED)
    bs_answers_add (wrong, solve_in (BS_SIGNED_TWOS, asked));
  if (slip == SIGN_AND_MAGNITUDE)
    bs_answers_add (wrong, solve_in (BS_SIGNED_MAGNITUDE, asked));
  if (slip == READ_UNSIGNED && !asked.is_to_bits)
    bs_answers_add (wrong, bs_integer_write ((gint64) asked.pattern.bits));
  if ((slip == MINUS_DROPPED && bs_pattern_sign (asked.pattern))
      || (slip == POSITIVE_NEGATED && asked.value > 0))
    add_negated (asked, wrong);
  if (asked.value < 0)
    add_negative_slip (slip, asked, wrong);
}

const BsTopicInfo bs_signed_topic = {
  .id = "signed",
  .name = N_ ("Negative numbers"),
  .emblem = "−1",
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
