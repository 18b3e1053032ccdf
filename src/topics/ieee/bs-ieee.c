#include "topics/ieee/bs-ieee.h"

#include <string.h>

enum
{
  TO_IEEE,
  FROM_IEEE
};
/* A decimal that is given is DIGITS × 10^POWER, with the sign of BITS. */
enum
{
  BITS,
  DIGITS,
  POWER,
  IS_ROUNDED
};
enum
{
  BIAS_FORGOTTEN,
  HIDDEN_BIT,
  EXPONENT_SIGN,
  MINUS_DROPPED,
  EXPONENT_OFF_BY_ONE,
  CUT_OFF,
  PADDED_ON_THE_LEFT,
  COMPLEMENTED,
  EXPONENT_UNUSED
};

#define SIGN (1u << 31)
#define HIDDEN (1u << BS_IEEE_FRACTION_BITS)
#define HEX_DIGITS 8
#define MOST_DIGITS 19

static const BsVerbInfo verbs[] = { { "to-ieee", "to-ieee 6.5", .takes_fraction = TRUE },
                                    { "from-ieee", "from-ieee 40D00000" } };

static const BsSkillInfo skills[] = {
  [TO_IEEE] = { "to-ieee", 35, "to-ieee 6.5", BS_IN_BIN | BS_IN_DEC | BS_IN_HEX, 0,
                N_ ("Write IEEE 754"),
                N_ ("Write the number in binary as 1 point something, times a power of 2. Store 1 "
                    "bit for the sign, 8 for the exponent plus 127, and 23 for what follows the "
                    "point. The 1 before the point is not stored.") },
  [FROM_IEEE] = { "from-ieee", 36, "from-ieee 40D00000", BS_IN_BIN | BS_IN_DEC | BS_IN_HEX, 0,
                  N_ ("Read IEEE 754"),
                  N_ ("Split the 32 bits into 1 of sign, 8 of exponent and 23 of fraction. Take "
                      "127 off the exponent, put a 1 and a point before the fraction, and move the "
                      "point by the exponent.") },
};

static const BsSlipInfo slips[] = {
  [BIAS_FORGOTTEN] = { "bias-forgotten", 1 << TO_IEEE, N_ ("Bias forgotten"),
                       N_ ("It looks as if you forgot the bias"),
                       N_ ("The exponent is stored with 127 added to it.") },
  [HIDDEN_BIT] = { "hidden-bit", BS_EVERY_SKILL, N_ ("Hidden bit"),
                   N_ ("It looks as if you forgot that the leading 1 is hidden"),
                   N_ ("The 1 before the point counts, but it is not stored.") },
  [EXPONENT_SIGN] = { "exponent-sign", BS_EVERY_SKILL, N_ ("Sign of the IEEE exponent"),
                      N_ ("It looks as if you took the exponent the wrong way"),
                      N_ ("A stored exponent above 127 makes the number larger, and one below 127 "
                          "makes it smaller.") },
  [MINUS_DROPPED] = { "minus-dropped", BS_EVERY_SKILL, N_ ("Sign bit dropped"),
                      N_ ("It looks as if you dropped the minus sign"),
                      N_ ("The first bit is the sign: 1 for a negative number.") },
  [EXPONENT_OFF_BY_ONE] = { "exponent-off-by-one", BS_EVERY_SKILL, N_ ("IEEE exponent off by one"),
                            N_ ("It looks as if you moved the point one place too few or too many"),
                            N_ ("The bias is 127, and the point stands just after the first 1.") },
  [CUT_OFF] = { "cut-off", 1 << TO_IEEE, N_ ("Cut off, not rounded"),
                N_ ("It looks as if you cut the fraction off"),
                N_ ("IEEE 754 rounds to the nearest. Work out one more bit: if it is 1, round "
                    "up.") },
  [PADDED_ON_THE_LEFT] = { "padded-on-the-left", 1 << TO_IEEE,
                           N_ ("Fraction filled at the wrong end"),
                           N_ ("It looks as if you added zeros at the wrong end"),
                           N_ ("The fraction follows a point, so its zeros go on the right.") },
  [COMPLEMENTED] = { "complemented", 1 << TO_IEEE, N_ ("Two’s complement in IEEE 754"),
                     N_ ("It looks as if you took the two’s complement"),
                     N_ ("A negative number differs from the positive one only in its first "
                         "bit.") },
  [EXPONENT_UNUSED] = { "exponent-unused", 1 << FROM_IEEE, N_ ("IEEE exponent left out"),
                        N_ ("It looks as if you left out the exponent"),
                        N_ ("Move the point by the exponent before you add up the place values.") },
};

static BsAnswer
write_decimal (BsQuestion question)
{
  const int power = (int) (gint64) question.operands[POWER];
  g_autofree char *zeros = g_strnfill (ABS (power), '0');
  g_autoptr (GString) digits =
      g_string_new (bs_digits_write (question.operands[DIGITS], BS_BASE_DEC, 0).text);

  g_string_insert (digits, power < 0 ? 0 : -1, zeros);
  g_string_insert_c (digits, (gssize) digits->len + MIN (power, 0), '.');
  return question.operands[DIGITS] == 0 && question.operands[BITS] == SIGN
             ? bs_answer_printf ("-0")
             : bs_fraction_write ((question.operands[BITS] & SIGN) != 0, digits->str);
}

BsIeeeQuestion
bs_question_as_ieee (BsQuestion question)
{
  const guint32 bits = question.operands[BITS];

  const BsAnswer decimal =
      question.verb == TO_IEEE ? write_decimal (question) : bs_ieee_write_value (bits);

  return (BsIeeeQuestion){ question.verb == TO_IEEE, decimal, bits,
                           question.verb == TO_IEEE
                               ? question.operands[IS_ROUNDED] != 0
                               : bs_ieee_get_field (bits) != BS_IEEE_SPECIAL_FIELD
                                     && *bs_dyadic_write (bs_ieee_get_value (bits)).text == '\0' };
}

/* Returns FALSE if @number has too many significant digits. */
static gboolean
store_decimal (BsAnswer number, guint64 *operands)
{
  const char *point = number.text + strcspn (number.text, "."),
             *first = strpbrk (number.text, "123456789");
  const char *end = number.text + strlen (number.text);
  guint count = 0;

  if (first == NULL)
    return TRUE;
  while (end[-1] == '0')
    end--;
  for (const char *at = first; at < end; at++)
    if (at != point && ++count <= MOST_DIGITS)
      operands[DIGITS] = 10 * operands[DIGITS] + (guint) (*at - '0');
  operands[POWER] = (guint64) (point - end + (end > point));
  return count <= MOST_DIGITS;
}

static gboolean
parse_decimal (BsOperands *words, guint64 *operands)
{
  BsAnswer number;

  if (!bs_operands_fraction (words, BS_BASE_DEC, &number))
    return FALSE;
  if (!store_decimal (number, operands))
    return bs_operands_refuse (words, BS_ERROR_QUESTION_TOO_PRECISE, .most = MOST_DIGITS);

  const guint64 size = bs_ieee_encode_size (number);
  if (size >> BS_IEEE_FRACTION_BITS >= BS_IEEE_SPECIAL_FIELD)
    return bs_operands_refuse (words, BS_ERROR_QUESTION_EXPONENT, .most = BS_IEEE_EXPONENT_BITS);
  /* Zero has a sign here too. */
  operands[BITS] = size | (bs_operands_had_minus (words) || *number.text == '-' ? SIGN : 0);
  operands[IS_ROUNDED] =
      !g_str_equal (bs_dyadic_write (bs_ieee_get_value (operands[BITS])).text, number.text);
  return TRUE;
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *bits = &question->operands[BITS];
  BsOperands trial = { words->words, words->last, NULL };
  guint64 width;

  if (question->verb == TO_IEEE)
    return parse_decimal (words, question->operands);
  if (!bs_operands_pattern (&trial, BS_BASE_BIN, 32, 32, bits, &width))
    return bs_operands_pattern (words, BS_BASE_HEX, HEX_DIGITS, HEX_DIGITS, bits, &width);
  words->last = trial.last;
  return TRUE;
}

static BsAnswer
write_bits (guint32 bits)
{
  return bs_digits_write (bits, BS_BASE_HEX, HEX_DIGITS);
}

static char *
write_operands (BsQuestion question)
{
  return g_strdup (question.verb == TO_IEEE ? write_decimal (question).text
                                            : write_bits (question.operands[BITS]).text);
}

/* Level 1 has whole positive numbers, level 2 a fraction or a sign, and level 3 a size below 1 or
 * one that must be rounded. */
static guint
get_level (BsQuestion question)
{
  const guint32 bits = question.operands[BITS];
  const guint field = bs_ieee_get_field (bits);

  if (field < BS_IEEE_BIAS || field == BS_IEEE_SPECIAL_FIELD || question.operands[IS_ROUNDED])
    return 3;
  return bits & SIGN || bs_dyadic_reduce (bs_ieee_get_value (bits)).exponent < 0 ? 2 : 1;
}

static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  const gint64 units =
      bs_random_between (random, 3, bs_mask (level == 3 ? 4 : MIN (bits / 2 + 2, 9)));
  /* With a level the units are odd, since a power of two leaves no fraction to work out. */
  const BsDyadic size = {
    units | (level != 0), (level == 3 ? -1 : 1) - (int) bs_random_below (random, bits == 4 ? 4 : 6)
  };
  BsQuestion question = { &bs_ieee_topic,
                          skill,
                          { bs_ieee_encode (size, TRUE)
                            | (bs_random_below (random, 3) == 0 ? SIGN : 0) } };

  if (skill == TO_IEEE)
    store_decimal (bs_dyadic_write (size), question.operands);
  return question;
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  return question.verb == TO_IEEE ? (BsAnswerFormat){ &bs_ieee_bits_type, BS_BASE_HEX, HEX_DIGITS }
                                  : BS_DECIMAL_FORMAT (&bs_ieee_value_type);
}

static BsAnswer
write_answer (BsQuestion question, guint32 bits)
{
  return question.verb == TO_IEEE ? write_bits (bits) : bs_ieee_write_value (bits);
}

static BsAnswer
solve (BsQuestion question)
{
  return write_answer (question, question.operands[BITS]);
}

static void
add_with_field (GArray *wrong, BsQuestion question, int field, guint32 fraction)
{
  if (field >= 0 && field <= BS_IEEE_SPECIAL_FIELD)
    bs_answers_add (wrong, write_answer (question, (question.operands[BITS] & SIGN)
                                                       | (guint32) field << BS_IEEE_FRACTION_BITS
                                                       | fraction));
}

/* Whether the bits stand for more than the size that was asked. */
static gboolean
is_rounded_up (BsQuestion question)
{
  const BsDyadic kept = bs_ieee_get_value (question.operands[BITS] & ~SIGN);
  BsDyadic exact;

  bs_dyadic_from_decimal (write_decimal (question), &exact);
  return question.operands[IS_ROUNDED] && kept.exponent > exact.exponent
         && ABS (exact.units) >> MIN (kept.exponent - exact.exponent, 63) < kept.units;
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const guint32 bits = question.operands[BITS], fraction = bits % HIDDEN;
  const int field = (int) bs_ieee_get_field (bits);
  const BsDyadic value = bs_ieee_get_value (bits);

  /* Zero, subnormal numbers, infinity and NaN have no exponent or hidden bit to get wrong. */
  if ((field == 0 || field == BS_IEEE_SPECIAL_FIELD) && slip != MINUS_DROPPED)
    return;
  switch (slip)
    {
    case MINUS_DROPPED:
      bs_answers_add (wrong, write_answer (question, bits & ~SIGN));
      break;
    case BIAS_FORGOTTEN:
      add_with_field (wrong, question, (field - BS_IEEE_BIAS) & 255, fraction);
      break;
    case HIDDEN_BIT:
      if (question.verb == FROM_IEEE)
        bs_answers_add (wrong,
                        bs_dyadic_write ((BsDyadic){ value.units % HIDDEN, value.exponent }));
      else
        /* The 1 is stored, whether or not the exponent makes up for that. */
        for (int more = 0; more <= 1; more++)
          add_with_field (wrong, question, field + more, (HIDDEN | fraction) / 2);
      break;
    case EXPONENT_SIGN:
      add_with_field (wrong, question, 2 * BS_IEEE_BIAS - field, fraction);
      break;
    case EXPONENT_OFF_BY_ONE:
      add_with_field (wrong, question, field - 1, fraction);
      add_with_field (wrong, question, field + 1, fraction);
      break;
    case CUT_OFF:
      if (is_rounded_up (question))
        bs_answers_add (wrong, write_bits (bits - 1));
      break;
    case PADDED_ON_THE_LEFT:
      add_with_field (wrong, question, field, bs_dyadic_reduce ((BsDyadic){ fraction }).units);
      break;
    case COMPLEMENTED:
      if (bits & SIGN)
        {
          bs_answers_add (wrong, write_bits (-(bits & ~SIGN)));
          add_with_field (wrong, question, field, -fraction % HIDDEN);
        }
      break;
    case EXPONENT_UNUSED:
      add_with_field (wrong, question, BS_IEEE_BIAS, fraction);
      break;
    default:
      g_assert_not_reached ();
    }
}

const BsTopicInfo bs_ieee_topic = {
  .id = "ieee",
  .name = N_ ("IEEE 754 numbers"),
  .emblem = "754",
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
