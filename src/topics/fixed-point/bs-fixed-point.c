#include "topics/fixed-point/bs-fixed-point.h"

#include <string.h>

enum
{
  TO_FIXED,
  FROM_FIXED
};
/* A question that says how many places has its decimal as its text. */
enum
{
  BITS,
  WIDTH,
  PLACES
};
enum
{
  FRACTION_AS_INTEGER,
  FRACTION_REVERSED,
  POINT_IGNORED,
  FRACTION_MISPLACED,
  FRACTION_FROM_ONE,
  WHOLE_PART_REVERSED,
  FRACTION_NOT_CONVERTED,
  ROUNDED_UP
};

/* On each side of the point. */
#define MOST_BITS 16

static const BsVerbInfo verbs[] = { { "to-fixed", "to-fixed 6.625", .takes_fraction = TRUE },
                                    { "from-fixed", "from-fixed 110.101" } };

static const BsSkillInfo skills[] = {
  [TO_FIXED] = { "to-fixed", 30, "to-fixed 6.625", BS_IN_BIN | BS_IN_DEC, BS_A_LEVEL,
                 N_ ("Fractions to binary"),
                 N_ ("Convert the whole part as usual. Then double the fraction again and again: "
                     "each time, the 0 or 1 before the point is the next bit, and the rest goes "
                     "on.") },
  [FROM_FIXED] = { "from-fixed", 31, "from-fixed 110.101", BS_IN_BIN | BS_IN_DEC, BS_A_LEVEL,
                   N_ ("Fractions from binary"),
                   N_ ("After the point the place values go on halving: a half, a quarter, an "
                       "eighth. Add the place values that have a 1 under them.") },
};

#define PLACES_ADVICE                                                                              \
  N_ ("After the point the places are worth a half, a quarter, an eighth and so on.")
#define ORDER_ADVICE N_ ("The first place after the point is worth a half, and the next a quarter.")

static const BsSlipInfo slips[] = {
  [FRACTION_AS_INTEGER] = { "fraction-as-integer", BS_EVERY_SKILL,
                            N_ ("Fraction converted as a whole number"),
                            N_ ("It looks as if you converted the fraction as a whole number"),
                            PLACES_ADVICE },
  [FRACTION_REVERSED] = { "fraction-reversed", BS_EVERY_SKILL, N_ ("Fraction bits reversed"),
                          N_ ("It looks as if the bits after the point are in reverse order"),
                          ORDER_ADVICE },
  [POINT_IGNORED] = { "point-ignored", BS_EVERY_SKILL, N_ ("Point ignored"),
                      N_ ("It looks as if you left out the point"), PLACES_ADVICE },
  [FRACTION_MISPLACED] = { "fraction-misplaced", BS_EVERY_SKILL, N_ ("Fraction one place too far"),
                           N_ ("It looks as if you began the fraction at a quarter"),
                           ORDER_ADVICE },
  [FRACTION_FROM_ONE] = { "fraction-from-one", 1 << FROM_FIXED, N_ ("Fraction begun at 1"),
                          N_ ("It looks as if you gave the first place after the point the value "
                              "1"),
                          PLACES_ADVICE },
  [WHOLE_PART_REVERSED] = { "whole-part-reversed", 1 << TO_FIXED, N_ ("Whole part reversed"),
                            N_ ("It looks as if the bits before the point are in reverse order"),
                            N_ ("Read the remainders from the last one to the first.") },
  [FRACTION_NOT_CONVERTED] = { "fraction-not-converted", 1 << FROM_FIXED,
                               N_ ("Fraction copied, not converted"),
                               N_ ("It looks as if you copied the bits after the point"),
                               PLACES_ADVICE },
  [ROUNDED_UP] = { "rounded-up", 1 << TO_FIXED, N_ ("Rounded up, not cut off"),
                   N_ ("It looks as if you rounded the last place up"),
                   N_ ("Stop after the places that were asked for, and leave out the rest.") },
};

BsFixedPointQuestion
bs_question_as_fixed_point (BsQuestion question)
{
  const BsPattern pattern = { question.operands[BITS], question.operands[WIDTH] };
  const int places = (int) question.operands[PLACES], whole = (int) pattern.width - places;
  const BsAnswer bits = bs_pattern_write (pattern);
  const BsAnswer exact = bs_dyadic_write ((BsDyadic){ (gint64) pattern.bits, -places });

  return (BsFixedPointQuestion){
    question.verb == TO_FIXED,
    pattern,
    places,
    { (gint64) pattern.bits, -places },
    bs_answer_printf ("%.*s%s%s", whole, bits.text, places > 0 ? "." : "", bits.text + whole),
    question.text != NULL ? bs_answer_printf ("%s", question.text) : exact,
    question.text != NULL,
    question.text != NULL && !g_str_equal (question.text, exact.text)
  };
}

/* Pads @number with zeros to at least @whole bits before the point and @places after it. */
static BsQuestion
make_question (guint verb, BsDyadic number, guint whole, guint places)
{
  const BsDyadic value = bs_dyadic_reduce (number);
  const int after = MAX ((int) places, -value.exponent);
  const guint64 bits = (guint64) value.units << (value.exponent + after);

  return (BsQuestion){ &bs_fixed_point_topic,
                       verb,
                       { bits, MAX (whole, g_bit_storage (bits >> after)) + after, after } };
}

static BsQuestion
make_with_places (BsAnswer decimal, guint places)
{
  BsDyadic value;

  bs_dyadic_from_decimal (decimal, &value);

  BsQuestion question = make_question (TO_FIXED, bs_dyadic_cut (value, -(int) places), 0, places);
  question.text = g_intern_string (decimal.text);
  return question;
}

static gboolean
parse_decimal (BsOperands *words, BsAnswer number, BsQuestion *question)
{
  BsDyadic value;
  const gboolean is_exact = bs_dyadic_from_decimal (number, &value);

  if (strcspn (number.text, ".") > 5
      || g_ascii_strtoull (number.text, NULL, 10) > bs_mask (MOST_BITS))
    return bs_operands_refuse (words, BS_ERROR_QUESTION_NO_FIT, .most = MOST_BITS, .radix = 2);
  if (bs_operands_are_left (words))
    {
      guint64 places;

      if (!bs_operands_count (words, 1, MOST_BITS, &places))
        return FALSE;
      *question = make_with_places (number, places);
      return TRUE;
    }
  if (!is_exact)
    return bs_operands_forbid (
        words, N_ ("“%s” has no exact answer: in binary its bits never end. Say how many places to "
                   "keep, or use a fraction made of halves, quarters, eighths and so on."));
  if (bs_dyadic_reduce (value).exponent < -MOST_BITS)
    return bs_operands_refuse (words, BS_ERROR_QUESTION_INEXACT, .most = MOST_BITS);
  *question = make_question (TO_FIXED, value, 0, 0);
  return TRUE;
}

/* The zeros that were typed are kept, as they belong to the teacher's format. */
static gboolean
parse_binary (BsOperands *words, BsAnswer number, BsQuestion *question)
{
  const char *word = words->words[words->last];
  const char *shown = word[strspn (word, "01.,")] == '\0' ? word : number.text;
  const guint whole = strcspn (shown, ".,"),
              places = shown[whole] != '\0' ? strspn (shown + whole + 1, "01") : 0;
  BsDyadic value = { 0 };

  if (whole > MOST_BITS || places > MOST_BITS)
    return bs_operands_refuse (words, BS_ERROR_QUESTION_NO_FIT, .most = MOST_BITS, .radix = 2);
  for (const char *at = number.text, *point = strchr (at, '.'); *at != '\0'; at++)
    if (at != point)
      value = (BsDyadic){ 2 * value.units + (*at == '1'),
                          value.exponent - (point != NULL && at > point) };
  *question = make_question (FROM_FIXED, value, whole, places);
  return TRUE;
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  const BsBase base = question->verb == TO_FIXED ? BS_BASE_DEC : BS_BASE_BIN;
  BsAnswer number;

  if (!bs_operands_fraction (words, base, &number))
    return FALSE;
  if (*number.text == '-')
    return bs_fail (words->error, BS_ERROR_NUMBER_SIGN, .radix = bases[base].radix);
  return base == BS_BASE_DEC ? parse_decimal (words, number, question)
                             : parse_binary (words, number, question);
}

static char *
write_operands (BsQuestion question)
{
  const BsFixedPointQuestion asked = bs_question_as_fixed_point (question);

  if (asked.has_places)
    return g_strdup_printf ("%s %u", asked.decimal.text, asked.places);
  return g_strdup (asked.is_to_bits ? asked.decimal.text : asked.written.text);
}

/* Level 1 has halves and quarters, level 2 eighths, and level 3 smaller parts or bits that never
 * end. */
static guint
get_level (BsQuestion question)
{
  return bs_question_as_fixed_point (question).is_cut ? 3
                                                      : CLAMP (question.operands[PLACES], 2, 4) - 1;
}

static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  const guint places = level != 0 ? level + 1 : MIN (bits / 2, 4);
  const guint whole =
      bs_random_below (random, 1u << (level != 0 ? MIN (bits / 2, 8) : MIN (bits - places, 8)));

  if (level == 3 && skill == TO_FIXED && bs_random_below (random, 3) == 0)
    {
      const guint tenths = bs_random_between (random, 1, 9);

      return make_with_places (bs_answer_printf ("%u.%u", whole, tenths),
                               bs_random_between (random, 4, 6));
    }
  return make_question (
      skill,
      (BsDyadic){ whole << places | bs_random_between (random, 1, bs_mask (places)),
                  -(int) places },
      0, 0);
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  return BS_FRACTION_FORMAT (question.verb == TO_FIXED ? BS_BASE_BIN : BS_BASE_DEC);
}

static BsAnswer
write_answer (BsQuestion question, BsDyadic value)
{
  return question.verb == TO_FIXED ? bs_dyadic_write_binary (value) : bs_dyadic_write (value);
}

static BsAnswer
solve (BsQuestion question)
{
  const BsFixedPointQuestion asked = bs_question_as_fixed_point (question);

  return asked.has_places ? asked.written : write_answer (question, asked.value);
}

/* Converts each side of the point as if it were a whole number. */
static BsAnswer
convert_apart (BsFixedPointQuestion asked)
{
  const BsAnswer given = asked.is_to_bits ? asked.decimal : asked.written;
  const BsBase to = asked.is_to_bits ? BS_BASE_BIN : BS_BASE_DEC;
  const guint64 fraction =
      g_ascii_strtoull (given.text + strcspn (given.text, ".") + (strchr (given.text, '.') != NULL),
                        NULL, asked.is_to_bits ? 10 : 2);
  g_autofree char *digits =
      g_strjoin (".", bs_digits_write (asked.pattern.bits >> asked.places, to, 0).text,
                 bs_digits_write (fraction, to, 0).text, NULL);

  return bs_fraction_write (FALSE, digits);
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsFixedPointQuestion asked = bs_question_as_fixed_point (question);
  const BsPattern fraction = bs_pattern (asked.pattern.bits, asked.places);
  const gint64 whole = (gint64) (asked.pattern.bits - fraction.bits);
  const guint64 whole_bits = asked.pattern.bits >> asked.places;
  const BsPattern backwards =
      bs_pattern_reverse (bs_pattern (whole_bits, g_bit_storage (whole_bits)));
  const int exponent = asked.value.exponent;
  const BsDyadic values[] = {
    [ROUNDED_UP] = { asked.value.units + asked.is_cut, exponent },
    [FRACTION_FROM_ONE] = { whole + 2 * (gint64) fraction.bits, exponent },
    [WHOLE_PART_REVERSED] = { (gint64) (backwards.bits << asked.places | fraction.bits), exponent },
    [FRACTION_REVERSED] = { whole + (gint64) bs_pattern_reverse (fraction).bits, exponent },
    [POINT_IGNORED] = { asked.value.units, 0 },
    [FRACTION_MISPLACED] = { 2 * whole + (gint64) fraction.bits, exponent - 1 },
  };

  if (slip == FRACTION_NOT_CONVERTED)
    bs_answers_add (
        wrong,
        bs_fraction_write (
            FALSE,
            bs_answer_printf ("%u.%s", (guint) whole_bits, bs_pattern_write (fraction).text).text));
  else if (asked.places > 0)
    bs_answers_add (wrong, slip == FRACTION_AS_INTEGER ? convert_apart (asked)
                                                       : write_answer (question, values[slip]));
}

const BsTopicInfo bs_fixed_point_topic = {
  .id = "fixed-point",
  .name = N_ ("Fixed point"),
  .emblem = "1.1",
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
