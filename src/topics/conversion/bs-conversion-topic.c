/* Conversions as a topic. */

#include "topics/conversion/bs-conversion-steps.h"
#include "topics/conversion/bs-conversion-v1.h"

#include <string.h>

static gboolean
parse_base (BsOperands *words, BsBase *base)
{
  return bs_operands_are_left (words) && bs_base_from_key (bs_operands_next (words), base);
}

static gboolean
parse_width (BsOperands *words, BsQuestion *question)
{
  const BsBase to = bs_question_as_conversion (*question).conversion.to;
  const guint needed = strlen (bs_question_solve (*question).text);
  guint64 width;

  if (to == BS_BASE_DEC)
    return bs_fail (words->error, BS_ERROR_QUESTION_RULE,
                    .message = N_ ("An answer in decimal has no fixed number of digits."),
                    .text = bs_operands_next (words));
  if (!bs_operands_count (words, 1, BS_MAX_DIGITS / bases[to].bits, &width))
    return FALSE;
  *question = bs_conversion_with_width (*question, width);
  return needed <= width
         || bs_fail (words->error, BS_ERROR_QUESTION_NO_FIT, .text = words->words[words->last - 1],
                     .most = width, .radix = bases[to].radix);
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  BsConversion conversion;
  guint64 value;

  if (!parse_base (words, &conversion.from) || !parse_base (words, &conversion.to)
      || !bs_operands_are_left (words))
    return FALSE;
  if (conversion.from == conversion.to)
    return bs_operands_forbid (words, N_ ("Choose two different bases."));

  const char *digits = bs_operands_next (words);
  /* Plain digits are read directly, since stored results hold many thousands of them. */
  if (!g_ascii_string_to_unsigned (digits, bases[conversion.from].radix, 0, G_MAXUINT64, &value,
                                   NULL)
      && !bs_number_read (digits, conversion.from, &value, words->error))
    return FALSE;
  *question = bs_conversion_question (conversion, value);
  return !bs_operands_are_left (words) || parse_width (words, question);
}

static char *
write_operands (BsQuestion question)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  g_autofree char *from = g_ascii_strdown (bases[asked.conversion.from].key, -1);
  g_autofree char *to = g_ascii_strdown (bases[asked.conversion.to].key, -1);
  g_autofree char *digits = bs_number_write (asked.value, asked.conversion.from);

  g_autofree char *width = asked.width != 0 ? bs_number_write (asked.width, BS_BASE_DEC) : NULL;

  return g_strjoin (" ", from, to, digits, width, NULL);
}

/* In hexadecimal, level 2 has letters and level 3 a third digit. In octal, level 2 has a third
 * digit and level 3 zeros or more digits. In binary, level 2 is a byte with up to five ones. */
static guint
get_level (BsQuestion question)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  const guint in = 1u << asked.conversion.from | 1u << asked.conversion.to;
  const guint64 value = asked.value;

  if (in & BS_IN_HEX)
    return value > 0xFF ? 3 : value / 16 > 9 || value % 16 > 9 ? 2 : 1;
  if (in & BS_IN_OCT)
    return value < 0100 ? 1 : value <= 0777 && value % 8 != 0 && value / 8 % 8 != 0 ? 2 : 3;
  return value < 32 ? 1 : value < 256 && bs_count_ones (value) <= 5 ? 2 : 3;
}

static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  const BsConversion conversion = bs_conversions[skill];
  const guint in = 1u << conversion.from | 1u << conversion.to;
  const guint width = level < 3 ? 8 : MAX (bits, in & BS_IN_HEX ? 12 : 8);
  /* A single digit of octal or hexadecimal leaves next to nothing to do. */
  const guint least = in & BS_IN_HEX ? 17 : in & BS_IN_OCT ? 9 : 5;

  return bs_conversion_question (conversion, bs_random_between (random, least, bs_mask (width)));
}

static BsQuestion
draw (guint skill, BsDrawConstraints constraints, BsRandom *random)
{
  const BsConversionSlip reveal = MIN (constraints.reveal, BS_CONVERSION_SLIP_NONE);

  return bs_conversion_draw_fresh (bs_conversions[skill], constraints.bits, constraints.asked,
                                   reveal, random);
}

/* The command `convert` also takes a base to itself, which is no skill and has no slips. */
static guint
get_skill (BsQuestion question)
{
  const BsConversion conversion = bs_question_as_conversion (question).conversion;

  return conversion.from != conversion.to ? bs_conversion_index (conversion) : BS_N_CONVERSIONS;
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  const BsBase to = asked.conversion.to;

  return (BsAnswerFormat){ asked.width != 0 ? &bs_pattern_type : &bs_number_type, to, asked.width,
                           .group = to == BS_BASE_BIN ? bases[asked.conversion.from].bits : 0 };
}

static BsAnswer
solve (BsQuestion question)
{
  g_autofree char *digits = bs_conversion_result (bs_question_as_conversion (question));
  const guint width = bs_question_as_conversion (question).width;
  g_autofree char *zeros = g_strnfill (width - MIN (width, strlen (digits)), '0');

  return bs_answer_printf ("%s%s", zeros, digits);
}

static void
explain_refusal (BsQuestion question, const char *text, GError **error)
{
  const BsConversionQuestion asked = bs_question_as_conversion (question);
  guint64 value;

  for (BsBase base = 0; (*error)->code == BS_ERROR_NUMBER_DIGIT && base < BS_N_BASES; base++)
    if (base != asked.conversion.from && bs_number_read (text, base, &value, NULL)
        && value == asked.value)
      {
        g_clear_error (error);
        bs_error_set (error, BS_ERROR_ANSWER_OTHER_BASE,
                      &(BsErrorDetails){ .found = bases[base].radix,
                                         .radix = bases[asked.conversion.to].radix });
      }
}

static const BsVerbInfo verbs[] = { { "convert", "convert dec bin 52" } };

/* In the order of bs_conversions, which their ids spell out. */
static const BsSkillInfo skills[] = {
  { "bin-dec", 0, "convert bin dec 1101", BS_IN_BIN | BS_IN_DEC, BS_EVERY_COURSE,
    N_ ("Binary to decimal"),
    N_ ("Each place of a binary number is worth twice the one to its right: 1, 2, 4, 8 and so on. "
        "Add the place values that have a 1 under them.") },
  { "dec-bin", 1, "convert dec bin 13", BS_IN_DEC | BS_IN_BIN, BS_EVERY_COURSE,
    N_ ("Decimal to binary"),
    N_ ("Divide by 2 again and again, and read the remainders from the last to the first. Or take "
        "away the largest place value that fits, and write a 1 for each that you use.") },
  { "oct-dec", 2, "convert oct dec 52", BS_IN_OCT | BS_IN_DEC, 0, N_ ("Octal to decimal"),
    N_ ("Each place of an octal number is worth eight times the one to its right: 1, 8, 64 and so "
        "on. Multiply each digit by its place value, then add.") },
  { "dec-oct", 3, "convert dec oct 42", BS_IN_DEC | BS_IN_OCT, 0, N_ ("Decimal to octal"),
    N_ ("Octal has the digits 0 to 7. Divide by 8 until nothing is left, and read the remainders "
        "from the last to the first.") },
  { "hex-dec", 4, "convert hex dec 2F", BS_IN_HEX | BS_IN_DEC, BS_EVERY_COURSE,
    N_ ("Hexadecimal to decimal"),
    N_ ("In hexadecimal the letters A to F are the digits 10 to 15, and the places are worth 1, "
        "16, 256 and so on. Multiply each digit by its place value, then add.") },
  { "dec-hex", 5, "convert dec hex 47", BS_IN_DEC | BS_IN_HEX, BS_EVERY_COURSE,
    N_ ("Decimal to hexadecimal"),
    N_ ("Divide by 16 until nothing is left, and read the remainders from the last to the first. A "
        "remainder from 10 to 15 is written as a letter from A to F.") },
  { "bin-oct", 6, "convert bin oct 10110", BS_IN_BIN | BS_IN_OCT, 0, N_ ("Binary to octal"),
    N_ ("Three bits make one octal digit. Split the bits into threes from the right, and convert "
        "each group by itself.") },
  { "oct-bin", 7, "convert oct bin 53", BS_IN_OCT | BS_IN_BIN, 0, N_ ("Octal to binary"),
    N_ ("Each octal digit becomes exactly three bits. Keep the zeros inside each group.") },
  { "bin-hex", 8, "convert bin hex 101101", BS_IN_BIN | BS_IN_HEX, BS_EVERY_COURSE,
    N_ ("Binary to hexadecimal"),
    N_ ("Four bits make one hexadecimal digit. Split the bits into fours from the right, and "
        "convert each group by itself.") },
  { "hex-bin", 9, "convert hex bin A3", BS_IN_HEX | BS_IN_BIN, BS_EVERY_COURSE,
    N_ ("Hexadecimal to binary"),
    N_ ("Each hexadecimal digit becomes exactly four bits. Keep the zeros inside each group.") },
  { "oct-hex", 10, "convert oct hex 53", BS_IN_OCT | BS_IN_HEX, 0, N_ ("Octal to hexadecimal"),
    N_ ("Go by way of binary. Write three bits for each octal digit, then split them into fours "
        "from the right.") },
  { "hex-oct", 11, "convert hex oct 2B", BS_IN_HEX | BS_IN_OCT, 0, N_ ("Hexadecimal to octal"),
    N_ ("Go by way of binary. Write four bits for each hexadecimal digit, then split them into "
        "threes from the right.") },
};

const BsTopicInfo bs_conversion_topic = {
  .id = "conversion",
  .name = N_ ("Number bases"),
  .emblem = "1F",
  .group = BS_GROUP_NUMBERS,
  .verbs = verbs,
  .skills = skills,
  .slips = bs_conversion_slips,
  .n_verbs = G_N_ELEMENTS (verbs),
  .n_skills = BS_N_CONVERSIONS,
  .n_slips = BS_N_CONVERSION_SLIPS,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .draw = draw,
  .get_skill = get_skill,
  .get_level = get_level,
  .get_format = get_format,
  .solve = solve,
  .explain_refusal = explain_refusal,
  .make_slip = bs_conversion_add_slip,
};
