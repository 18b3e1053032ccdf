#include "topics/checks/bs-checks.h"

#include <string.h>

/* A block's rows and a number's digits are the question's text. */
enum
{
  CHOICE, /* the parity or the scheme */
  BITS,
  WIDTH
};
enum
{
  PARITY,
  BLOCK,
  EAN, /* these three are in the order of BsCheckScheme */
  ISBN10,
  DNI,
  TO_HAMMING,
  HAMMING_ERROR
};

enum
{
  OTHER_PARITY,
  ROW_FOR_COLUMN,
  OTHER_END,
  COUNTED_FROM_ZERO,
  TEN_FOR_ZERO,
  TEN_FOR_X,
  NOT_SUBTRACTED,
  WEIGHTS_SWAPPED,
  COUNTED_FROM_ONE,
  ALPHABET,
  FRACTION_FOR_REMAINDER,
  PARITY_AT_THE_END,
  CHECKS_REVERSED,
  FIRST_CHECK_ONLY,
};

#define MOST_HAMMING_DATA 26
#define MOST_HAMMING_BITS 31
#define HAMMING (1 << TO_HAMMING | 1 << HAMMING_ERROR)
#define WEIGHTED (1 << EAN | 1 << ISBN10)

static const char *const parities[] = { "even", "odd", NULL };

static const BsVerbInfo verbs[] = {
  [BS_CHECK_PARITY] = { "parity", "parity even 1011001" },
  [BS_CHECK_BLOCK] = { "parity-block", "parity-block even 1010 0111 1100 0011" },
  [BS_CHECK_DIGIT] = { "check-digit", "check-digit ean 400638133393" },
  [BS_CHECK_TO_HAMMING] = { "to-hamming", "to-hamming 1011" },
  [BS_CHECK_HAMMING_ERROR] = { "hamming-error", "hamming-error 0110111" },
};

static const BsSkillInfo skills[] = {
  [PARITY] = { "parity", 78, "parity even 1011001", BS_IN_BIN, BS_IGCSE | BS_A_LEVEL,
               N_ ("Parity bits"),
               N_ ("A parity bit is sent with the data, to make the number of ones even, or odd, "
                   "as agreed. If one bit flips on the way, the count gives it away.") },
  [BLOCK] = { "parity-block", 79, "parity-block even 1010 0111 1100 0011", BS_IN_BIN, BS_IGCSE,
              N_ ("Parity blocks"),
              N_ ("In a block, every row and every column has a parity bit. A flipped bit spoils "
                  "one row and one column, and it lies where they cross.") },
  [EAN] = { "ean", 80, "check-digit ean 400638133393", BS_IN_DEC, BS_IGCSE | BS_A_LEVEL,
            N_ ("Barcode check digits"),
            N_ ("Multiply the digits by 3 and 1 in turn, starting with 3 at the right, and add up. "
                "The check digit takes that total up to a multiple of 10.") },
  [ISBN10] = { "isbn10", 81, "check-digit isbn10 030640615", BS_IN_DEC, BS_IGCSE,
               N_ ("ISBN-10 check digits"),
               N_ ("Multiply the digits by 10, 9, 8 and so on down to 2, and add up. The check "
                   "digit takes that total up to a multiple of 11. Ten is written X.") },
  [DNI] = { "dni", 82, "check-digit dni 12345678", BS_IN_DEC, 0, N_ ("The letter of a DNI"),
            N_ ("A Spanish identity number, or DNI, ends in a letter that checks it. Divide the "
                "number by 23, and look the remainder up in a table of 23 letters.") },
  [TO_HAMMING] = { "to-hamming", 83, "to-hamming 1011", BS_IN_BIN, 0, N_ ("Write a Hamming code"),
                   N_ ("Number the places from 1 at the left. Places 1, 2, 4 and 8 hold parity "
                       "bits, and the data fills the rest. Each parity bit makes the ones even in "
                       "the places that it checks.") },
  [HAMMING_ERROR] = { "hamming-error", 84, "hamming-error 0110111", BS_IN_BIN, 0,
                      N_ ("Find the error in a Hamming code"),
                      N_ ("Count the ones in the places that each parity bit checks. An odd count "
                          "fails. The numbers of the checks that fail add up to the place of the "
                          "wrong bit.") },
};

static const BsSlipInfo slips[] = {
  [OTHER_PARITY] = { "other-parity", 1 << PARITY | 1 << TO_HAMMING,
                     N_ ("Even and odd parity mixed up"),
                     N_ ("It looks as if you used the other parity"),
                     N_ ("Count the ones with the parity bit among them. Even parity makes that "
                         "count even, and odd parity makes it odd.") },
  [ROW_FOR_COLUMN] = { "row-for-column", 1 << BLOCK, N_ ("Row and column swapped"),
                       N_ ("It looks as if you swapped the row and the column"),
                       N_ ("Rows go across and columns go down. Give the row first.") },
  [OTHER_END] = { "other-end", 1 << BLOCK | HAMMING, N_ ("Counted from the other end"),
                  N_ ("It looks as if you counted from the other end"),
                  N_ ("Here the counting starts with 1 at the left, as in reading.") },
  [COUNTED_FROM_ZERO] = { "counted-from-zero", 1 << BLOCK, N_ ("Counted from 0"),
                          N_ ("It looks as if you counted from 0"),
                          N_ ("The top row is row 1, and the left column is column 1.") },
  [TEN_FOR_ZERO] = { "ten-for-zero", WEIGHTED, N_ ("10 or 11 for a check digit of 0"),
                     N_ ("It looks as if you went on to the next multiple"),
                     N_ ("With a remainder of 0 the total is a multiple already, so the check "
                         "digit is 0.") },
  [TEN_FOR_X] = { "ten-for-x", 1 << ISBN10, N_ ("10 in place of X"),
                  N_ ("It looks as if you wrote two digits in place of a letter"),
                  N_ ("There is room for only one character, so ten is written X.") },
  [NOT_SUBTRACTED] = { "not-subtracted", WEIGHTED, N_ ("Remainder as the check digit"),
                       N_ ("It looks as if you stopped at the remainder"),
                       N_ ("The check digit is what the total lacks to reach the next multiple, "
                           "not what it has over.") },
  [WEIGHTS_SWAPPED] = { "weights-swapped", WEIGHTED, N_ ("Weights swapped"),
                        N_ ("It looks as if the weights changed places"),
                        N_ ("Write each weight under its digit before you multiply.") },
  [COUNTED_FROM_ONE] = { "counted-from-one", 1 << DNI, N_ ("Letters counted from 1"),
                         N_ ("It looks as if you counted the letters from 1"),
                         N_ ("A remainder can be 0, so the table starts there: T is 0 and R is "
                             "1.") },
  [ALPHABET] = { "alphabet", 1 << DNI, N_ ("The alphabet in place of the table"),
                 N_ ("It looks as if you counted along the alphabet"),
                 N_ ("The letters have an order of their own, which the question gives.") },
  [FRACTION_FOR_REMAINDER] = { "fraction-for-remainder", 1 << DNI,
                               N_ ("A calculator’s fraction as the remainder"),
                               N_ ("It looks as if you took the remainder from a calculator’s "
                                   "fraction"),
                               N_ ("Multiply the whole part by 23, and take that from the number. "
                                   "What is left is the remainder.") },
  [PARITY_AT_THE_END] = { "parity-at-the-end", 1 << TO_HAMMING, N_ ("Parity bits kept together"),
                          N_ ("It looks as if you put the parity bits together"),
                          N_ ("They go in places 1, 2, 4 and 8, and the data fills the places "
                              "between them.") },
  [CHECKS_REVERSED] = { "checks-reversed", 1 << HAMMING_ERROR, N_ ("Checks read backwards"),
                        N_ ("It looks as if you read the checks backwards"),
                        N_ ("Each check is worth its own number. Add the numbers of those that "
                            "fail.") },
  [FIRST_CHECK_ONLY] = { "first-check-only", 1 << HAMMING_ERROR,
                         N_ ("Stopped at the first failed check"),
                         N_ ("It looks as if you stopped at the first check that failed"),
                         N_ ("Do every check, and add the numbers of all those that fail.") },
};

BsCheckQuestion
bs_question_as_check (BsQuestion question)
{
  const guint64 *operands = question.operands;
  BsCheckQuestion asked = { question.verb,
                            question.verb != BS_CHECK_DIGIT && operands[CHOICE] == 1,
                            { operands[BITS], operands[WIDTH] } };

  if (asked.task == BS_CHECK_DIGIT)
    {
      asked.number.scheme = operands[CHOICE];
      g_strlcpy (asked.number.digits, question.text, sizeof asked.number.digits);
    }
  if (asked.task == BS_CHECK_BLOCK)
    {
      asked.block = (BsParityBlock){ asked.is_odd, { 0, strcspn (question.text, " ") } };
      for (char *at = (char *) question.text; *at != '\0';)
        asked.block.rows[asked.block.counts[BS_ROWS]++] = g_ascii_strtoull (at, &at, 2);
    }
  return asked;
}

static const char *
intern_block (const BsParityBlock *block)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (guint row = 1; row <= block->counts[BS_ROWS]; row++)
    g_string_append_printf (rows, row > 1 ? " %s" : "%s",
                            bs_pattern_write (bs_parity_block_get_line (block, BS_ROWS, row)).text);
  return g_intern_string (rows->str);
}

static gboolean
parse_block (BsOperands *words, BsQuestion *question)
{
  BsParityBlock block = { question->operands[CHOICE] == 1 };
  guint *counts = block.counts, number;

  for (guint64 width; bs_operands_are_left (words); counts[BS_COLUMNS] = width)
    if (counts[BS_ROWS] == BS_MOST_BLOCK_LINES)
      return bs_operands_forbid (words, N_ ("A block has from 2 to 16 rows."));
    else if (!bs_operands_pattern (words, BS_BASE_BIN, 2, BS_MOST_BLOCK_LINES,
                                   &block.rows[counts[BS_ROWS]++], &width))
      return FALSE;
    else if (counts[BS_ROWS] > 1 && width != counts[BS_COLUMNS])
      return bs_operands_forbid (words, N_ ("The row “%s” is not as long as the first."));
  if (counts[BS_ROWS] < 2)
    return bs_operands_forbid (words, N_ ("A block has from 2 to 16 rows."));

  const guint rows = bs_parity_block_find (&block, BS_ROWS, &number);
  const guint columns = bs_parity_block_find (&block, BS_COLUMNS, &number);

  if (rows == 0 && columns == 0)
    return bs_operands_forbid (words, N_ ("Every check passes, so there is no wrong bit to find."));
  if (rows != 1 || columns != 1)
    return bs_operands_forbid (
        words, N_ ("The checks point to no single bit: exactly one row and one column must fail."));
  question->text = intern_block (&block);
  return TRUE;
}

/* Its digits may be grouped as they are printed. */
static gboolean
parse_number (BsOperands *words, BsQuestion *question)
{
  static const char *const rules[] = {
    [BS_SCHEME_EAN] = N_ ("A barcode has 12, 11 or 7 digits before its check digit."),
    [BS_SCHEME_ISBN10] = N_ ("An ISBN-10 has 9 digits before its check digit."),
    [BS_SCHEME_DNI] = N_ ("A DNI has up to 8 digits before its letter."),
  };
  const BsCheckScheme scheme = question->operands[CHOICE];

  if (!bs_operands_text (words, &question->text))
    return FALSE;

  BsAnswer digits = bs_answer_printf ("%s", question->text);

  bs_text_remove (digits.text, " -.");

  const gsize length = strlen (digits.text);
  const gboolean fits[] = { length == 7 || length == 11 || length == 12, length == 9,
                            length >= 1 && length <= 8 };

  if (!fits[scheme] || strspn (digits.text, "0123456789") != length)
    return bs_operands_forbid (words, rules[scheme]);
  question->text = g_intern_string (digits.text);
  return TRUE;
}

static gboolean
check_received (BsOperands *words, BsPattern word)
{
  if (bs_hamming_is_check (word.width))
    return bs_operands_forbid (
        words,
        N_ ("“%s” would end in a parity bit that checks no data, so it is not a Hamming code."));
  if (bs_hamming_syndrome (word) == 0)
    return bs_operands_forbid (words, N_ ("Every check passes, so there is no wrong bit to find."));
  return bs_hamming_syndrome (word) <= word.width
         || bs_operands_forbid (
             words, N_ ("The checks point past the end of “%s”, so more than one bit is wrong."));
}

static gboolean
parse (BsOperands *words, BsQuestion *question)
{
  guint64 *choice = &question->operands[CHOICE], *bits = &question->operands[BITS],
          *width = &question->operands[WIDTH];

  switch (question->verb)
    {
    case BS_CHECK_PARITY:
      return bs_operands_choice (words, parities, choice)
             && bs_operands_pattern (words, BS_BASE_BIN, 1, BS_MOST_BITS, bits, width);
    case BS_CHECK_BLOCK:
      return bs_operands_choice (words, parities, choice) && parse_block (words, question);
    case BS_CHECK_DIGIT:
      return bs_operands_choice (words, bs_check_scheme_words, choice)
             && parse_number (words, question);
    case BS_CHECK_TO_HAMMING:
      return bs_operands_pattern (words, BS_BASE_BIN, 1, MOST_HAMMING_DATA, bits, width);
    default:
      return bs_operands_pattern (words, BS_BASE_BIN, 3, MOST_HAMMING_BITS, bits, width)
             && check_received (words, bs_pattern (*bits, *width));
    }
}

static char *
write_operands (BsQuestion question)
{
  const char *const *choices = question.verb == BS_CHECK_DIGIT ? bs_check_scheme_words : parities;
  const BsAnswer given = question.text != NULL
                             ? bs_answer_printf ("%s", question.text)
                             : bs_pattern_write (bs_question_as_check (question).pattern);

  return question.verb >= BS_CHECK_TO_HAMMING
             ? g_strdup (given.text)
             : g_strjoin (" ", choices[question.operands[CHOICE]], given.text, NULL);
}

static guint
get_skill (BsQuestion question)
{
  static const guint by_verb[] = { PARITY, BLOCK, EAN, TO_HAMMING, HAMMING_ERROR };

  return by_verb[question.verb] + (question.verb == BS_CHECK_DIGIT ? question.operands[CHOICE] : 0);
}

static guint
get_number_level (const BsCheckedNumber *number)
{
  const guint total = bs_checked_get_total (number), value = bs_checked_get_value (number);
  guint products = 0;

  for (const char *digit = number->digits; *digit != '\0'; digit++)
    products += *digit != '0';
  if (number->scheme == BS_SCHEME_DNI)
    return total < 1000 ? 1 : total < 1000000 ? 2 : 3;
  if (value == 0 || value == 10)
    return 3;
  if (number->scheme == BS_SCHEME_EAN)
    return strlen (number->digits) == 7 ? 1 : total < 100 ? 2 : 3;
  return products <= 4 ? 1 : total < 250 ? 2 : 3;
}

static guint
get_level (BsQuestion question)
{
  const BsCheckQuestion asked = bs_question_as_check (question);
  const guint width = asked.pattern.width;

  switch (asked.task)
    {
    case BS_CHECK_PARITY:
      return width > 8 ? 3 : asked.is_odd ? 2 : 1;
    case BS_CHECK_BLOCK:
      return asked.is_odd                                                        ? 3
             : asked.block.counts[BS_ROWS] * asked.block.counts[BS_COLUMNS] > 16 ? 2
                                                                                 : 1;
    case BS_CHECK_DIGIT:
      return get_number_level (&asked.number);
    case BS_CHECK_TO_HAMMING:
      return width <= 4 ? 1 : width < 8 ? 2 : 3;
    default:
      return width <= 7 ? 1 : width < 12 ? 2 : 3;
    }
}

/* The sides differ by an even number, so that the corner bit suits odd parity too. */
static const char *
draw_block (guint level, BsRandom *random)
{
  const guint rows = level == 1 ? 4 : bs_random_between (random, 4, 5),
              columns = level == 1 ? 4 : rows + 2;
  BsParityBlock block = { level == 3, { rows, columns } };

  for (guint i = 0; i < rows; i++)
    block.rows[i] = bs_pattern_draw (columns, random).bits;
  bs_parity_block_seal (&block);

  const guint row = bs_random_below (random, rows - 1);
  block.rows[row] ^= 2u << bs_random_below (random, columns - 1);
  return intern_block (&block);
}

static const char *
draw_number (BsCheckScheme scheme, guint level, BsRandom *random)
{
  static const guint lengths[][BS_N_LEVELS] = { { 7, 12, 12 }, { 9, 9, 9 }, { 3, 5, 8 } };
  char digits[BS_MOST_CHECKED_DIGITS + 1] = "";

  for (guint i = 0; i < lengths[scheme][level - 1]; i++)
    {
      const gboolean is_zero =
          scheme == BS_SCHEME_ISBN10 && level == 1 && bs_random_below (random, 2) == 0;

      digits[i] = BS_DIGITS[is_zero ? 0 : bs_random_between (random, i == 0 ? 1 : 0, 9)];
    }
  return g_intern_string (digits);
}

static BsPattern
draw_pattern (guint skill, guint level, BsRandom *random)
{
  if (skill == PARITY)
    return bs_pattern_draw (level < 3 ? 7 : bs_random_between (random, 11, 15), random);

  const BsPattern data = bs_pattern_draw (level == 1   ? 4
                                          : level == 2 ? bs_random_between (random, 5, 7)
                                                       : 8,
                                          random);
  const BsPattern word = bs_hamming_encode (data);

  return skill == TO_HAMMING ? data
                             : bs_place_flip (word, bs_random_between (random, 1, word.width));
}

static BsQuestion
propose (guint skill, guint level, guint bits, BsRandom *random)
{
  static const BsCheckTask tasks[] = { BS_CHECK_PARITY,       BS_CHECK_BLOCK, BS_CHECK_DIGIT,
                                       BS_CHECK_DIGIT,        BS_CHECK_DIGIT, BS_CHECK_TO_HAMMING,
                                       BS_CHECK_HAMMING_ERROR };
  BsQuestion question = { &bs_checks_topic, tasks[skill] };

  level = bs_level_or_any (level, bits, random);
  if (question.verb == BS_CHECK_BLOCK)
    {
      question.operands[CHOICE] = level == 3;
      question.text = draw_block (level, random);
    }
  else if (question.verb == BS_CHECK_DIGIT)
    {
      question.operands[CHOICE] = skill - EAN;
      question.text = draw_number (skill - EAN, level, random);
    }
  else
    {
      const BsPattern pattern = draw_pattern (skill, level, random);

      if (skill == PARITY)
        question.operands[CHOICE] = level < 3 ? level - 1 : bs_random_below (random, 2);
      question.operands[BITS] = pattern.bits;
      question.operands[WIDTH] = pattern.width;
    }
  return question;
}

static BsAnswer
solve (BsQuestion question)
{
  const BsCheckQuestion asked = bs_question_as_check (question);
  guint row, column;

  switch (asked.task)
    {
    case BS_CHECK_PARITY:
      return bs_answer_printf ("%u", bs_parity_bit (asked.pattern.bits, asked.is_odd));
    case BS_CHECK_BLOCK:
      bs_parity_block_find (&asked.block, BS_ROWS, &row);
      bs_parity_block_find (&asked.block, BS_COLUMNS, &column);
      return bs_answer_printf ("%u %u", row, column);
    case BS_CHECK_DIGIT:
      return bs_answer_printf (
          "%c", bs_checked_write (&asked.number, bs_checked_get_value (&asked.number)));
    case BS_CHECK_TO_HAMMING:
      return bs_pattern_write (bs_hamming_encode (asked.pattern));
    default:
      return bs_answer_printf ("%u", bs_hamming_syndrome (asked.pattern));
    }
}

static void
slip_on_block (guint slip, const BsParityBlock *block, GArray *wrong)
{
  guint row, column;

  bs_parity_block_find (block, BS_ROWS, &row);
  bs_parity_block_find (block, BS_COLUMNS, &column);
  if (slip == ROW_FOR_COLUMN)
    bs_answers_add (wrong, bs_answer_printf ("%u %u", column, row));
  else if (slip == OTHER_END)
    bs_answers_add (wrong, bs_answer_printf ("%u %u", row, block->counts[BS_COLUMNS] + 1 - column));
  else
    bs_answers_add (wrong, bs_answer_printf ("%u %u", row - 1, column - 1));
}

/* 1 for 3 and 3 for 1; or the weights of an ISBN from the other end. */
static guint
check_with_swapped_weights (const BsCheckedNumber *number)
{
  const guint modulus = bs_checked_get_modulus (number);
  const guint both = number->scheme == BS_SCHEME_EAN ? 1 + 3 : 10 + 2;
  guint total = 0;

  for (guint i = 0; number->digits[i] != '\0'; i++)
    total += g_ascii_digit_value (number->digits[i]) * (both - bs_checked_get_weight (number, i));
  return (modulus - total % modulus) % modulus;
}

/* Empty where the slip cannot be made. */
static BsAnswer
slip_on_number (guint slip, const BsCheckedNumber *number)
{
  const guint modulus = bs_checked_get_modulus (number), value = bs_checked_get_value (number);
  const BsAnswer none = { 0 };

  switch (slip)
    {
    case TEN_FOR_ZERO:
      return value == 0 ? bs_answer_printf ("%u", modulus) : none;
    case TEN_FOR_X:
      return value == 10 ? bs_answer_printf ("10") : none;
    case NOT_SUBTRACTED:
      return bs_answer_printf ("%c", bs_checked_write (number, (modulus - value) % modulus));
    case WEIGHTS_SWAPPED:
      return bs_answer_printf ("%c",
                               bs_checked_write (number, check_with_swapped_weights (number)));
    case COUNTED_FROM_ONE:
      return value > 0 ? bs_answer_printf ("%c", bs_checked_write (number, value - 1)) : none;
    case ALPHABET:
      return bs_answer_printf ("%c", 'A' + value);
    default:
      return bs_answer_printf ("%c", bs_checked_write (number, 10 * value / modulus));
    }
}

static void
slip_on_data (guint slip, BsPattern data, GArray *wrong)
{
  const BsPattern word = bs_hamming_encode (data);
  BsPattern odd = word, checks = { 0 };

  for (guint check = 1; check <= word.width; check *= 2)
    {
      odd = bs_place_flip (odd, check);
      checks = (BsPattern){ checks.bits << 1 | bs_place_get (word, check), checks.width + 1 };
    }
  if (slip == OTHER_PARITY)
    bs_answers_add (wrong, bs_pattern_write (odd));
  else if (slip == OTHER_END)
    {
      bs_answers_add (wrong, bs_pattern_write (bs_pattern_reverse (
                                 bs_hamming_encode (bs_pattern_reverse (data)))));
      bs_answers_add (wrong, bs_pattern_write (bs_pattern_reverse (word)));
    }
  else
    {
      bs_answers_add (wrong, bs_answer_printf ("%s%s", bs_pattern_write (data).text,
                                               bs_pattern_write (checks).text));
      bs_answers_add (wrong, bs_answer_printf ("%s%s", bs_pattern_write (checks).text,
                                               bs_pattern_write (data).text));
    }
}

static guint
slip_on_received (guint slip, BsPattern word)
{
  const guint place = bs_hamming_syndrome (word);

  if (slip == OTHER_END)
    return word.width + 1 - place;
  if (slip == CHECKS_REVERSED)
    return bs_pattern_reverse (bs_pattern (place, g_bit_storage (word.width))).bits;
  return 1u << g_bit_nth_lsf (place, -1);
}

static void
make_slip (guint slip, BsQuestion question, GArray *wrong)
{
  const BsCheckQuestion asked = bs_question_as_check (question);

  if (asked.task == BS_CHECK_PARITY)
    bs_answers_add (wrong,
                    bs_answer_printf ("%u", bs_parity_bit (asked.pattern.bits, !asked.is_odd)));
  else if (asked.task == BS_CHECK_BLOCK)
    slip_on_block (slip, &asked.block, wrong);
  else if (asked.task == BS_CHECK_DIGIT)
    bs_answers_add (wrong, slip_on_number (slip, &asked.number));
  else if (asked.task == BS_CHECK_TO_HAMMING)
    slip_on_data (slip, asked.pattern, wrong);
  else
    bs_answers_add (wrong, bs_answer_printf ("%u", slip_on_received (slip, asked.pattern)));
}

const BsTopicInfo bs_checks_topic = {
  .id = "checks",
  .name = N_ ("Error checks"),
  .emblem = "✓",
  .group = BS_GROUP_SENDING,
  .has_own_width = TRUE,
  BS_TOPIC_TABLES,
  .parse = parse,
  .write = write_operands,
  .propose = propose,
  .get_level = get_level,
  .get_format = bs_checks_get_format,
  .solve = solve,
  .make_slip = make_slip,
  .get_skill = get_skill,
};
