#include "topics/floating-point/bs-floating-point.h"

enum
{
  MANTISSA,
  MANTISSA_WIDTH,
  EXPONENT,
  EXPONENT_WIDTH
};
enum
{
  NOT_NORMALISED,
  EXPONENT_SIGN,
  EXPONENT_UNCHANGED,
  MINUS_DROPPED,
  EXPONENT_OFF_BY_ONE,
  SIGN_AND_MAGNITUDE,
  MANTISSA_UNSIGNED,
  ROUNDED_AWAY,
  ONE_NOT_ADDED,
  EXPONENT_SIGN_AND_MAGNITUDE
};

#define MOST_MANTISSA_BITS 24
#define MOST_EXPONENT_BITS 8

static const BsVerbInfo verbs[] = {
  { "from-float", "from-float 01101000 0011" },
  { "to-float", "to-float 8 4 6.5", .takes_fraction = TRUE },
  { "normalise", "normalise 00011010 0101" },
};

static const BsSkillInfo skills[] = {
  [BS_FLOAT_FROM] = { "from-float", 32, "from-float 01101000 0011", BS_IN_BIN | BS_IN_DEC,
                      BS_A_LEVEL, N_ ("Read floating point"),
                      N_ ("The mantissa has its point after the first bit, and both it and the "
                          "exponent are in two’s complement. The exponent says how many places the "
                          "point moves: to the right, or to the left if it is negative.") },
  [BS_FLOAT_TO] = { "to-float", 33, "to-float 8 4 6.5", BS_IN_BIN | BS_IN_DEC, BS_A_LEVEL,
                    N_ ("Write floating point"),
                    N_ ("Write the number in binary, and move the point until the mantissa starts "
                        "with 0.1₂, or with 1.0₂ if it is negative. The exponent is how many "
                        "places the point moved to the left.") },
  [BS_FLOAT_NORMALISE] = { "normalise", 34, "normalise 00011010 0101", BS_IN_BIN, BS_A_LEVEL,
                           N_ ("Normalise"),
                           N_ ("A mantissa is normalised when its first two bits differ, so that "
                               "none is wasted. Shift it to the left until they do, and take the "
                               "number of places off the exponent.") },
};

#define MANTISSA_ADVICE N_ ("The mantissa is in two’s complement: its first bit is worth −1.")

static const BsSlipInfo slips[] = {
  [NOT_NORMALISED] = { "not-normalised", 1 << BS_FLOAT_TO | 1 << BS_FLOAT_NORMALISE,
                       N_ ("Not normalised"), N_ ("It looks as if your number is not normalised"),
                       N_ ("The value is right, but the first two bits of the mantissa must "
                           "differ.") },
  [EXPONENT_SIGN] = { "exponent-sign", BS_EVERY_SKILL, N_ ("Exponent’s sign"),
                      N_ ("It looks as if you took the exponent the wrong way"),
                      N_ ("The exponent is in two’s complement, and it falls when the mantissa’s "
                          "bits move left.") },
  [EXPONENT_UNCHANGED] = { "exponent-unchanged", BS_EVERY_SKILL, N_ ("Exponent left out"),
                           N_ ("It looks as if you left the exponent as it was"),
                           N_ ("The number is the mantissa times 2 to the power of the exponent, "
                               "so the two change together.") },
  [MINUS_DROPPED] = { "minus-dropped", 1 << BS_FLOAT_FROM | 1 << BS_FLOAT_TO,
                      N_ ("Mantissa’s sign dropped"),
                      N_ ("It looks as if you took the mantissa to be positive"), MANTISSA_ADVICE },
  [EXPONENT_OFF_BY_ONE] = { "exponent-off-by-one", BS_EVERY_SKILL, N_ ("Exponent off by one"),
                            N_ ("It looks as if you moved the point one place too few or too many"),
                            N_ ("The point of the mantissa stands after its first bit.") },
  [SIGN_AND_MAGNITUDE] = { "sign-and-magnitude", 1 << BS_FLOAT_FROM | 1 << BS_FLOAT_TO,
                           N_ ("Mantissa’s top bit taken for a minus sign"),
                           N_ ("It looks as if you took the mantissa’s top bit for just a minus "
                               "sign"),
                           MANTISSA_ADVICE },
  [MANTISSA_UNSIGNED] = { "mantissa-unsigned", 1 << BS_FLOAT_FROM,
                          N_ ("Negative mantissa read as unsigned"),
                          N_ ("It looks as if you read the mantissa as unsigned and then added a "
                              "minus"),
                          MANTISSA_ADVICE },
  [ROUNDED_AWAY] = { "rounded-away", 1 << BS_FLOAT_TO, N_ ("Rounded away from zero"),
                     N_ ("It looks as if you rounded away from zero"),
                     N_ ("Write the number without its sign, and cut off the bits that do not "
                         "fit.") },
  [ONE_NOT_ADDED] = { "one-not-added", 1 << BS_FLOAT_FROM | 1 << BS_FLOAT_TO,
                      N_ ("The 1 not added to a mantissa"),
                      N_ ("It looks as if you inverted the bits but did not add 1"),
                      N_ ("Two’s complement takes two steps: invert every bit, then add 1.") },
  [EXPONENT_SIGN_AND_MAGNITUDE] = { "exponent-sign-and-magnitude",
                                    1 << BS_FLOAT_FROM | 1 << BS_FLOAT_TO,
                                    N_ ("Exponent’s top bit taken for a minus sign"),
                                    N_ ("It looks as if you took the exponent’s top bit for just a "
                                        "minus sign"),
                                    N_ ("The exponent is in two’s complement too: its first bit "
                                        "has a negative place value.") },
};

BsDyadic
bs_float_get_value (BsFloat self)
{
  return (BsDyadic){ bs_pattern_signed (self.mantissa),
                     (int) bs_pattern_signed (self.exponent) - (int) self.mantissa.width + 1 };
}

BsAnswer
bs_float_write (BsFloat self)
{
  return bs_answer_printf ("%s %s", bs_pattern_write (self.mantissa).text,
                           bs_pattern_write (self.exponent).text);
}

static gboolean
fits (gint64 value, guint width)
{
  return bs_pattern_signed (bs_pattern (value, width)) == value;
}

/* The result has the widths of @like. */
static BsFloat
make_float (BsFloat like, gint64 mantissa, gint64 exponent)
{
  return (BsFloat){ bs_pattern (mantissa, like.mantissa.width),
                    bs_pattern (exponent, like.exponent.width) };
}

/* How often @mantissa can be doubled. */
static guint
count_spare_bits (gint64 mantissa, guint width)
{
  guint count = 0;

  while (mantissa != 0 && fits (mantissa *= 2, width))
    count++;
  return count;
}

BsFloatQuestion
bs_question_as_float (BsQuestion question)
{
  const guint64 *operands = question.operands;
  const BsFloat given = { { operands[MANTISSA], operands[MANTISSA_WIDTH] },
                          { operands[EXPONENT], operands[EXPONENT_WIDTH] } };
  const guint shift = count_spare_bits (bs_pattern_signed (given.mantissa), given.mantissa.width);

  return (BsFloatQuestion){ question.verb,
                            given,
                            make_float (given, (gint64) (given.mantissa.bits << shift),
                                        bs_pattern_signed (given.exponent) - shift),
                            shift,
                            bs_float_get_value (given),
                            question.text };
}

static BsQuestion
make_question (guint verb, BsFloat number)
{
  return (BsQuestion){ &bs_floating_point_topic,
                       verb,
                       { number.mantissa.bits, number.mantissa.width, number.exponent.bits,
                         number.exponent.width } };
}

static gboolean
parse_value (BsOperands *words, BsQuestion *question)
{
  guint64 *operands = question->operands;
  BsAnswer number;
  BsDyadic value;

  if (!bs_operands_count (words, 2, MOST_MANTISSA_BITS, &operands[MANTISSA_WIDTH])
      || !bs_operands_count (words, 2, MOST_EXPONENT_BITS, &operands[EXPONENT_WIDTH])
      || !bs_operands_fraction (words, BS_BASE_DEC, &number))
    return FALSE;

  const guint width = operands[MANTISSA_WIDTH];
  const gboolean is_exact = bs_dyadic_from_decimal (number, &value);
  value = bs_dyadic_reduce (value);

  const gboolean is_rounded = !is_exact || !fits (value.units, width);
  if (is_rounded)
    value = bs_dyadic_reduce (bs_dyadic_cut (
        value, value.exponent + (int) g_bit_storage (ABS (value.units)) - (int) width + 1));

  const guint shift = count_spare_bits (value.units, width);
  const int exponent = value.units != 0 ? value.exponent - (int) shift + (int) width - 1 : 0;
  *question = make_question (BS_FLOAT_TO, make_float (bs_question_as_float (*question).given,
                                                      value.units * (1 << shift), exponent));
  question->text = is_rounded ? g_intern_string (number.text) : NULL;
  return fits (exponent, operands[EXPONENT_WIDTH])
         || bs_operands_refuse (words, BS_ERROR_QUESTION_EXPONENT,
                                .most = operands[EXPONENT_WIDTH]);
}

/* Textbooks print the mantissa with its point. */
static gboolean
parse_mantissa (BsOperands *words, guint64 *operands)
{
  const char *word = bs_operands_next (words);
  g_autofree char *bits = g_strdup (word);

  if (word != NULL && word[0] != '\0' && (word[1] == '.' || word[1] == ','))
    bits[1] = ' ';
  return bs_operands_pattern (&(BsOperands){ (const char *[]){ "", bits, NULL }, 0, words->error },
                              BS_BASE_BIN, 2, MOST_MANTISSA_BITS, &operands[MANTISSA],
                              &operands[MANTISSA_WIDTH]);
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *operands = question->operands;

  if (question->verb == BS_FLOAT_TO)
    return parse_value (words, question);
  if (!parse_mantissa (words, operands)
      || !bs_operands_pattern (words, BS_BASE_BIN, 2, MOST_EXPONENT_BITS, &operands[EXPONENT],
                               &operands[EXPONENT_WIDTH]))
    return FALSE;

  const BsFloatQuestion asked = bs_question_as_float (*question);
  if (question->verb == BS_FLOAT_FROM)
    return *bs_dyadic_write (asked.value).text != '\0'
           || bs_operands_refuse (words, BS_ERROR_QUESTION_LONG_ANSWER,
                                  .most = BS_MAX_FRACTION_LENGTH);
  if (asked.value.units == 0)
    return bs_operands_forbid (words, N_ ("A mantissa of zero cannot be normalised."));
  return fits (bs_pattern_signed (asked.given.exponent) - asked.shift, asked.given.exponent.width)
         || bs_fail (words->error, BS_ERROR_QUESTION_EXPONENT,
                     .text = bs_float_write (asked.given).text, .most = asked.given.exponent.width);
}

static char *
write_operands (BsQuestion question)
{
  const BsFloatQuestion asked = bs_question_as_float (question);

  if (asked.task != BS_FLOAT_TO)
    return g_strdup (bs_float_write (asked.given).text);
  return g_strdup_printf ("%u %u %s", asked.given.mantissa.width, asked.given.exponent.width,
                          asked.inexact != NULL ? asked.inexact
                                                : bs_dyadic_write (asked.value).text);
}

/* At level 1 the mantissa and the exponent are both positive, at level 2 one is negative, and at
 * level 3 both are. */
static guint
get_level (BsQuestion question)
{
  const BsFloatQuestion asked = bs_question_as_float (question);

  return 1 + bs_pattern_sign (asked.given.mantissa)
         + (bs_pattern_sign (asked.given.exponent) | bs_pattern_sign (asked.normal.exponent));
}

/* The exponent has the same sign before and after normalising. */
static BsQuestion
propose_at_level (guint skill, guint level, BsFloat like, BsRandom *random)
{
  const gboolean is_small = level == 3 || (level == 2 && bs_random_below (random, 2) == 0);
  const gint64 sign = level == 3 || (level == 2 && !is_small) ? -1 : 1;
  const guint significant = bs_random_between (random, 2, is_small ? 4 : 5);
  const gint64 size =
      bs_random_between (random, 1u << (significant - 1), bs_mask (significant)) | 1;
  const guint spare = like.mantissa.width - 1 - significant;
  const guint shift =
      skill == BS_FLOAT_NORMALISE ? bs_random_between (random, 1, MIN (spare, 3)) : 0;
  const int exponent = is_small ? -(int) bs_random_between (random, 1, 6 - significant)
                                : (int) bs_random_between (random, 1 + shift, 6);

  return make_question (skill, make_float (like, sign * (size << (spare - shift)), exponent));
}

/* Draws a number with few significant bits, none of them worth less than 1/32. */
static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  const BsFloat like = { { 0, bits <= 8 ? 8 : 10 }, { 0, bits <= 8 ? 4 : 6 } };

  if (level != 0)
    return propose_at_level (skill, level, like, random);

  const guint significant = bs_random_between (random, 2, MIN (bits / 4 + 3, 6));
  const gint64 size =
      bs_random_between (random, 1u << (significant - 1), bs_mask (significant)) | 1;
  const gint64 sign = bits > 4 && bs_random_below (random, 3) == 0 ? -1 : 1;
  const guint spare = like.mantissa.width - 1 - significant;
  const guint shift =
      skill == BS_FLOAT_NORMALISE ? bs_random_between (random, 1, MIN (spare, 3)) : 0;
  const int exponent = (int) bs_random_between (random, significant, 12 - shift) - 5;

  return make_question (
      skill, make_float (like, sign * (size << (spare - shift)), exponent + (int) shift));
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  if (question.verb == BS_FLOAT_FROM)
    return BS_DECIMAL_FORMAT (&bs_fraction_type);
  return (BsAnswerFormat){ &bs_float_type, BS_BASE_BIN,
                           question.operands[MANTISSA_WIDTH] + question.operands[EXPONENT_WIDTH],
                           question.operands[MANTISSA_WIDTH] };
}

static BsAnswer
solve (BsQuestion question)
{
  const BsFloatQuestion asked = bs_question_as_float (question);

  return asked.task == BS_FLOAT_FROM ? bs_dyadic_write (asked.value)
                                     : bs_float_write (asked.normal);
}

static void
add_answer (GArray *wrong, BsFloatQuestion asked, gint64 mantissa, gint64 exponent)
{
  if (asked.task == BS_FLOAT_FROM)
    bs_answers_add (wrong, bs_dyadic_write ((BsDyadic){
                               mantissa, (int) exponent - (int) asked.given.mantissa.width + 1 }));
  else if (fits (exponent, asked.given.exponent.width))
    bs_answers_add (wrong, bs_float_write (make_float (asked.given, mantissa, exponent)));
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsFloatQuestion asked = bs_question_as_float (question);
  const gboolean is_normalising = asked.task == BS_FLOAT_NORMALISE;
  const BsFloat right = asked.task == BS_FLOAT_FROM ? asked.given : asked.normal;
  const gint64 mantissa = bs_pattern_signed (right.mantissa),
               exponent = bs_pattern_signed (right.exponent);
  const gint64 half = (gint64) bs_mask (right.mantissa.width - 1) + 1;
  const gboolean is_reading = asked.task == BS_FLOAT_FROM, is_negative = mantissa < 0;

  switch (slip)
    {
    case NOT_NORMALISED:
      for (gint64 part = mantissa, more = 1; part != 0 && part % 2 == 0; more++)
        add_answer (wrong, asked, part /= 2, exponent + more);
      break;
    case EXPONENT_SIGN:
      add_answer (wrong, asked, mantissa,
                  is_normalising ? exponent + 2 * (gint64) asked.shift : -exponent);
      if (is_reading)
        add_answer (wrong, asked, mantissa, (gint64) right.exponent.bits);
      break;
    case EXPONENT_UNCHANGED:
      add_answer (wrong, asked, mantissa, is_normalising ? exponent + asked.shift : 0);
      break;
    case EXPONENT_OFF_BY_ONE:
      add_answer (wrong, asked, mantissa, exponent - 1);
      add_answer (wrong, asked, mantissa, exponent + 1);
      break;
    case MINUS_DROPPED:
      /* A mantissa holds −1 but not 1, which becomes a half with the next exponent. */
      if (is_negative)
        add_answer (wrong, asked, mantissa == -half ? half / 2 : -mantissa,
                    exponent + (mantissa == -half));
      if (is_reading)
        add_answer (wrong, asked, (gint64) right.mantissa.bits, exponent);
      break;
    case SIGN_AND_MAGNITUDE:
      if (is_negative)
        add_answer (wrong, asked, -half - mantissa, exponent);
      break;
    case MANTISSA_UNSIGNED:
      if (is_negative)
        add_answer (wrong, asked, -(gint64) right.mantissa.bits, exponent);
      break;
    case ONE_NOT_ADDED:
      if (is_negative && mantissa != -half)
        add_answer (wrong, asked, mantissa + (is_reading ? 1 : -1), exponent);
      break;
    case EXPONENT_SIGN_AND_MAGNITUDE:
      if (exponent < 0)
        add_answer (wrong, asked, mantissa,
                    -(gint64) bs_mask (right.exponent.width - 1) - 1 - exponent);
      break;
    case ROUNDED_AWAY:
      if (asked.inexact != NULL && ABS (mantissa) + 1 < half)
        add_answer (wrong, asked, mantissa + (is_negative ? -1 : 1), exponent);
      break;
    default:
      g_assert_not_reached ();
    }
}

const BsTopicInfo bs_floating_point_topic = {
  .id = "floating-point",
  .name = N_ ("Floating point"),
  .emblem = "×2ⁿ",
  .group = BS_GROUP_FRACTIONS,
  .has_own_width = TRUE,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .get_level = get_level,
  .get_format = get_format,
  .solve = solve,
  .make_slip = make_slip,
};
