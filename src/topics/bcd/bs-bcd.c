#include "topics/bcd/bs-bcd.h"

#include <string.h>

enum
{
  TO_BCD,
  FROM_BCD
};
enum
{
  BITS,
  WIDTH
};
enum
{
  PLAIN_BINARY,
  GROUP_NOT_PADDED,
  GROUPS_REVERSED,
  ZEROS_DROPPED,
  DIGITS_ADDED
};

#define LARGEST 99999999

static const BsVerbInfo verbs[] = { { "to-bcd", "to-bcd 59" },
                                    { "from-bcd", "from-bcd 01011001" } };

static const BsSkillInfo skills[] = {
  [TO_BCD] = { "to-bcd", 37, "to-bcd 59", BS_IN_BIN | BS_IN_DEC, BS_A_LEVEL, N_ ("Decimal to BCD"),
               N_ ("In binary-coded decimal each digit is converted by itself, into exactly four "
                   "bits. Clocks and calculators use it, as the digits are easy to show.") },
  [FROM_BCD] = { "from-bcd", 38, "from-bcd 01011001", BS_IN_BIN | BS_IN_DEC, BS_A_LEVEL,
                 N_ ("BCD to decimal"),
                 N_ ("Split the bits into fours. Each group is one decimal digit, from 0 to 9.") },
};

static const BsSlipInfo slips[] = {
  [PLAIN_BINARY] = { "plain-binary", BS_EVERY_SKILL, N_ ("Plain binary in place of BCD"),
                     N_ ("It looks as if you used plain binary"),
                     N_ ("In BCD each decimal digit has four bits of its own.") },
  [GROUP_NOT_PADDED] = { "group-not-padded", 1 << TO_BCD, N_ ("BCD groups without their zeros"),
                         N_ ("It looks as if a group lost its leading zeros"),
                         N_ ("In BCD each decimal digit has four bits of its own.") },
  [GROUPS_REVERSED] = { "groups-reversed", BS_EVERY_SKILL, N_ ("BCD groups in reverse order"),
                        N_ ("It looks as if your digits are in reverse order"),
                        N_ ("The groups stand in the same order as the digits.") },
  [ZEROS_DROPPED] = { "zeros-dropped", BS_EVERY_SKILL, N_ ("BCD zero left out"),
                      N_ ("It looks as if you left out the zeros"),
                      N_ ("The digit 0 has four bits too: 0000.") },
  [DIGITS_ADDED] = { "digits-added", 1 << FROM_BCD, N_ ("BCD digits added"),
                     N_ ("It looks as if you added the groups together"),
                     N_ ("Each group is one digit of the number: write them side by side.") },
};

/* The digits of BCD are those of its bits in hexadecimal. */
BsBcdQuestion
bs_question_as_bcd (BsQuestion question)
{
  return (BsBcdQuestion){ question.verb == TO_BCD,
                          { question.operands[BITS], question.operands[WIDTH] },
                          bs_digits_write (question.operands[BITS], BS_BASE_HEX, 0) };
}

static BsQuestion
make_question (guint verb, guint64 value)
{
  const BsAnswer digits = bs_digits_write (value, BS_BASE_DEC, 0);

  return (BsQuestion){ &bs_bcd_topic,
                       verb,
                       { g_ascii_strtoull (digits.text, NULL, 16), 4 * strlen (digits.text) } };
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *operands = question->operands, value;

  if (question->verb == FROM_BCD)
    return bs_operands_pattern (words, BS_BASE_BIN, 4, BS_MOST_BITS, &operands[BITS],
                                &operands[WIDTH])
           && ((operands[WIDTH] % 4 == 0
                && bs_base_matches (BS_BASE_DEC, bs_question_as_bcd (*question).decimal.text))
               || bs_operands_forbid (
                   words,
                   N_ ("“%s” is not BCD, which has groups of four bits from 0000 to 1001.")));
  if (!bs_operands_count (words, 0, LARGEST, &value))
    return FALSE;
  *question = make_question (TO_BCD, value);
  return TRUE;
}

static char *
write_operands (BsQuestion question)
{
  const BsBcdQuestion asked = bs_question_as_bcd (question);

  return g_strdup (asked.is_to_bits ? asked.decimal.text : bs_pattern_write (asked.pattern).text);
}

/* Level 1 has two digits, level 2 three, and level 3 more or a zero. */
static guint
get_level (BsQuestion question)
{
  const BsAnswer digits = bs_question_as_bcd (question).decimal;

  return strchr (digits.text, '0') != NULL ? 3 : CLAMP (strlen (digits.text), 2, 4) - 1;
}

/* Draws at least two digits, since a single one is the same in plain binary. */
static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  const guint digits = level != 0 ? level + 1 : bits / 4;
  const guint most = digits <= 2 ? 99 : digits == 3 ? 999 : 9999;

  return make_question (skill, bs_random_between (random, most / 10 + 1, most));
}

static BsAnswerFormat
get_format (BsQuestion question)
{
  return question.verb == TO_BCD ? (BsAnswerFormat){ &bs_pattern_type, BS_BASE_BIN,
                                                     question.operands[WIDTH], .group = 4 }
                                 : BS_DECIMAL_FORMAT (&bs_number_type);
}

static BsAnswer
solve (BsQuestion question)
{
  const BsBcdQuestion asked = bs_question_as_bcd (question);

  return asked.is_to_bits ? bs_pattern_write (asked.pattern) : asked.decimal;
}

/* What a pupil would answer who took the number to have these @digits. */
static BsAnswer
answer_with_digits (BsBcdQuestion asked, const char *digits)
{
  const guint64 bits = g_ascii_strtoull (digits, NULL, 16);

  return asked.is_to_bits ? bs_digits_write (bits, BS_BASE_BIN, 4 * strlen (digits))
                          : bs_digits_write (bits, BS_BASE_HEX, 0);
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsBcdQuestion asked = bs_question_as_bcd (question);
  const guint width = asked.pattern.width;
  BsAnswer digits = bs_digits_write (asked.pattern.bits, BS_BASE_HEX, width / 4);
  guint64 value = 0;

  switch (slip)
    {
    case PLAIN_BINARY:
      value = asked.is_to_bits ? g_ascii_strtoull (digits.text, NULL, 10) : asked.pattern.bits;
      if (asked.is_to_bits)
        bs_answers_add_bits (wrong, value, width);
      if (width > 4)
        bs_answers_add (wrong, bs_digits_write (value, get_format (question).base, 0));
      break;
    case GROUP_NOT_PADDED:
      for (const char *at = digits.text; *at != '\0'; at++)
        value = value << g_bit_storage (*at - '0') | (*at - '0');
      bs_answers_add_bits (wrong, value, width);
      bs_answers_add (wrong, bs_digits_write (value, BS_BASE_BIN, 0));
      break;
    case GROUPS_REVERSED:
      bs_answers_add (wrong, answer_with_digits (asked, g_strreverse (digits.text)));
      break;
    case ZEROS_DROPPED:
      bs_text_remove (digits.text, "0");
      if (*digits.text != '\0')
        bs_answers_add (wrong, answer_with_digits (asked, digits.text));
      break;
    case DIGITS_ADDED:
      for (const char *at = digits.text; *at != '\0'; at++)
        value += *at - '0';
      bs_answers_add (wrong, bs_digits_write (value, BS_BASE_DEC, 0));
      break;
    default:
      g_assert_not_reached ();
    }
}

const BsTopicInfo bs_bcd_topic = {
  .id = "bcd",
  .name = N_ ("Binary-coded decimal"),
  .emblem = "5|9",
  .group = BS_GROUP_NUMBERS,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .get_level = get_level,
  .get_format = get_format,
  .solve = solve,
  .make_slip = make_slip,
};
