#include "topics/checks/bs-checks-text.h"

#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"

#include <glib/gi18n.h>
#include <string.h>

static const BsFormOption parities[] = {
  { "even", N_ ("Even") },
  { "odd", N_ ("Odd") },
  { NULL },
};

static const BsQuestionForm forms[] = {
  { N_ ("Work out a parity bit"),
    { "parity" },
    { { N_ ("Parity"), "even", parities }, { N_ ("Bits"), "1011001" } } },
  { N_ ("Find the error in a parity block"),
    { "parity-block" },
    { { N_ ("Parity"), "even", parities },
      { N_ ("Rows, with spaces between them"), "1010 0111 1100 0011", .is_list = TRUE } } },
  { N_ ("Barcode check digits"),
    { "check-digit", "ean" },
    { { N_ ("Digits before the check digit"), "400638133393" } } },
  { N_ ("ISBN-10 check digits"),
    { "check-digit", "isbn10" },
    { { N_ ("Digits before the check digit"), "030640615" } } },
  { N_ ("The letter of a DNI"), { "check-digit", "dni" }, { { N_ ("Number"), "12345678" } } },
  { N_ ("Write a Hamming code"), { "to-hamming" }, { { N_ ("Data bits"), "1011" } } },
  { N_ ("Find the error in a Hamming code"),
    { "hamming-error" },
    { { N_ ("Bits received"), "0110111" } } },
};

char *
bs_parity_explain (guint ones, gboolean is_odd)
{
  const char *const reasons[2][2] = {
    { _ ("The count, %u, is even already, so the parity bit is 0."),
      _ ("The count, %u, is odd. One more makes it even, so the parity bit is 1.") },
    { _ ("The count, %u, is even. One more makes it odd, so the parity bit is 1."),
      _ ("The count, %u, is odd already, so the parity bit is 0.") },
  };

  return g_strdup_printf (reasons[is_odd][ones % 2], ones);
}

const char *
bs_parity_block_rule (const BsParityBlock *block)
{
  return block->is_odd ? _ ("Every row and every column should have an odd number of ones.")
                       : _ ("Every row and every column should have an even number of ones.");
}

const char *
bs_parity_block_excuse (const BsParityBlock *block)
{
  if (bs_parity_block_excuses_last (block, BS_ROWS))
    return _ (
        "In a block of this shape the corner bit cannot suit both ways, so ignore the last row.");
  if (bs_parity_block_excuses_last (block, BS_COLUMNS))
    return _ ("In a block of this shape the corner bit cannot suit both ways, so ignore the last "
              "column.");
  return NULL;
}

BsAnswer
bs_hamming_list_places (guint width, guint check)
{
  BsAnswer list = bs_answer_printf ("%u", check);

  for (guint place = check + 1; place <= width; place++)
    if ((place & check) != 0)
      bs_answer_append (&list, ", ", "%u", place);
  return list;
}

BsAnswer
bs_hamming_write_sum (guint syndrome)
{
  BsAnswer sum = { 0 };

  for (guint check = 1; check <= syndrome; check *= 2)
    if ((syndrome & check) != 0)
      bs_answer_append (&sum, " + ", "%u", check);
  return bs_hamming_is_check (syndrome) ? sum : bs_answer_printf ("%s = %u", sum.text, syndrome);
}

/* The method, as a question gives it. */
static const char *
word_rule (const BsCheckedNumber *number)
{
  if (number->scheme == BS_SCHEME_DNI)
    return _ ("Divide by 23. The remainder is the letter’s place, counting from 0, in "
              "TRWAG MYFPD XBNJZ SQVHL CKE.");
  if (number->scheme == BS_SCHEME_ISBN10)
    return _ ("Multiply the digits by 10, 9 … 2. The check digit brings their total to a multiple "
              "of 11. Ten is X.");
  return bs_checked_get_weight (number, 0) == 1
             ? _ ("Multiply the digits by 1, 3, 1, 3… from the left. The check digit brings their "
                  "total to a multiple of 10.")
             : _ ("Multiply the digits by 3, 1, 3, 1… from the left. The check digit brings their "
                  "total to a multiple of 10.");
}

BsAnswer
bs_checked_write_sum (const BsCheckedNumber *number)
{
  BsAnswer sum = { 0 };

  for (guint i = 0; number->digits[i] != '\0'; i++)
    bs_answer_append (&sum, " + ", "%u", bs_checked_get_product (number, i));
  return bs_answer_printf ("%s = %u", sum.text, bs_checked_get_total (number));
}

char *
bs_checked_explain (const BsCheckedNumber *number)
{
  const guint modulus = bs_checked_get_modulus (number), value = bs_checked_get_value (number);

  if (number->scheme == BS_SCHEME_DNI)
    return g_strdup_printf (_ ("Counting from 0, letter %1$u of the table is %2$c."), value,
                            bs_checked_write (number, value));
  if (value == 0)
    return g_strdup (
        _ ("With a remainder of 0 the total is a multiple already, so the check digit is 0."));
  if (value == 10)
    return g_strdup (_ ("11 − 1 = 10, which is written X."));
  return g_strdup_printf (_ ("%1$u − %2$u = %3$u, so the check digit is %3$u."), modulus,
                          modulus - value, value);
}

static BsFigures
mark_answer (BsQuestion question, BsAnswer answer)
{
  g_auto (GStrv) parts = g_strsplit (answer.text, " ", 2);

  if (question.verb == BS_CHECK_BLOCK)
    return bs_figures_printf (_ ("row %1$s, column %2$s"), parts[0], parts[1]);
  return bs_mark_answer (bs_question_get_format (question), answer, TRUE);
}

static BsQuestionWords
word_parity (BsCheckQuestion asked, BsAnswer right)
{
  const BsFigures bits = bs_mark_bits (asked.pattern);

  return (BsQuestionWords){
    .prompt = g_strdup (asked.is_odd ? _ ("Give the parity bit for odd parity")
                                     : _ ("Give the parity bit for even parity")),
    .given = g_strdup (bits.text),
    .tag = bs_base_tag (BS_BASE_BIN),
    .sentence = g_strdup_printf (
        asked.is_odd ? _ ("The data %s is sent with odd parity. Give its parity bit.")
                     : _ ("The data %s is sent with even parity. Give its parity bit."),
        bits.text),
    .solved = g_strdup_printf (asked.is_odd ? _ ("%1$s, odd parity → %2$s")
                                            : _ ("%1$s, even parity → %2$s"),
                               bs_show_bits (asked.pattern).text, right.text),
  };
}

static char *
join_rows (const BsParityBlock *block, const char *between_bits, const char *between_rows)
{
  GString *rows = g_string_new (NULL);

  for (guint row = 1; row <= block->counts[BS_ROWS]; row++)
    {
      const BsPattern bits = bs_parity_block_get_line (block, BS_ROWS, row);

      g_string_append (rows, row > 1 ? between_rows : "");
      for (guint place = 1; place <= bits.width; place++)
        g_string_append_printf (rows, "%u%s", bs_place_get (bits, place),
                                place < bits.width ? between_bits : "₂");
    }
  return g_string_free (rows, FALSE);
}

static BsQuestionWords
word_block (const BsParityBlock *block, const char *right)
{
  g_autofree char *rows = join_rows (block, "", " / ");
  g_autofree char *plain = bs_sentence (rows, BS_MEDIUM_EYE);

  return (BsQuestionWords){
    .prompt = g_strdup (block->is_odd
                            ? _ ("In which row and column did a bit flip? The parity was odd")
                            : _ ("In which row and column did a bit flip? The parity was even")),
    .given = g_strdup (rows),
    .sentence = g_strdup_printf (
        block->is_odd ? _ ("A block with odd parity arrives as the rows %s. Give the row and "
                           "column of the flipped bit, from 1 at the top left.")
                      : _ ("A block with even parity arrives as the rows %s. Give the row and "
                           "column of the flipped bit, from 1 at the top left."),
        rows),
    .solved = g_strjoin (" → ", plain, right, NULL),
    .stacked = join_rows (block, " ", "\n"),
  };
}

static BsQuestionWords
word_number (const BsCheckedNumber *number, BsAnswer right)
{
  const char *const prompts[] = { _ ("Give the check digit of this barcode."),
                                  _ ("Give the check digit of this ISBN-10."),
                                  _ ("Give the letter of this DNI.") };
  const char *const sentences[] = { _ ("Give the check digit of the barcode %s."),
                                    _ ("Give the check digit of the ISBN-10 %s."),
                                    _ ("Give the letter of the DNI %s.") };
  g_autofree char *sentence = g_strdup_printf (sentences[number->scheme], number->digits);

  return (BsQuestionWords){
    .prompt = g_strjoin (" ", prompts[number->scheme], word_rule (number), NULL),
    .given = g_strdup (number->digits),
    .sentence = g_strjoin (" ", sentence, word_rule (number), NULL),
    .solved = g_strjoin (" → ", number->digits, right.text, NULL),
  };
}

static BsQuestionWords
word_hamming (BsCheckQuestion asked, BsAnswer right)
{
  /* Groups from the right would mislead one who counts from the left. */
  const BsAnswer bits = bs_pattern_write (asked.pattern),
                 marked = bs_answer_printf ("%s₂", bits.text);

  if (asked.task == BS_CHECK_TO_HAMMING)
    return (BsQuestionWords){
      .prompt = g_strdup (
          _ ("Write this data in Hamming code, with even parity and place 1 at the left")),
      .given = g_strdup (marked.text),
      .tag = bs_base_tag (BS_BASE_BIN),
      .sentence = g_strdup_printf (
          _ ("Write the data %s in Hamming code, with even parity and place 1 at the left."),
          marked.text),
      .solved = g_strjoin (" → ", bits.text, right.text, NULL),
    };
  return (BsQuestionWords){
    .prompt = g_strdup (_ (
        "Which place of this Hamming code is wrong? It has even parity, and place 1 at the left")),
    .given = g_strdup (marked.text),
    .tag = bs_base_tag (BS_BASE_BIN),
    .sentence = g_strdup_printf (
        _ ("The Hamming code %s has even parity, and place 1 at the left. Which place is wrong?"),
        marked.text),
    .solved = g_strdup_printf (_ ("%1$s → place %2$s"), bits.text, right.text),
    .answer_prompt = g_strdup (_ ("Answer with the number of the place")),
    .answer_tag = "",
  };
}

static BsQuestionWords
word_question (BsQuestion question)
{
  const BsCheckQuestion asked = bs_question_as_check (question);
  const BsAnswer right = bs_question_solve (question);

  if (asked.task == BS_CHECK_PARITY)
    return word_parity (asked, right);
  if (asked.task == BS_CHECK_BLOCK)
    return word_block (&asked.block, mark_answer (question, right).text);
  return asked.task == BS_CHECK_DIGIT ? word_number (&asked.number, right)
                                      : word_hamming (asked, right);
}

static void
work_parity (BsMethod *method, BsCheckQuestion asked)
{
  const guint ones = bs_count_ones (asked.pattern.bits);
  g_autofree char *reason = bs_parity_explain (ones, asked.is_odd);
  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_COLUMNS, .gaps = 1 << 1 });
  BsRow *row = bs_block_add_bits (block, (BsRow){ 0 }, asked.pattern, BS_DIGIT_GIVEN);

  for (guint place = 0; place < asked.pattern.width; place++)
    bs_row_get_digit (row, place)->used_in = bs_pattern_bit (asked.pattern, place);
  bs_row_add_digit (row, (BsDigit){ BS_DIGITS[bs_parity_bit (asked.pattern.bits, asked.is_odd)],
                                    BS_DIGIT_ANSWER, 2, .ordinal = 1 });
  bs_method_remark (method, _ ("Count the ones: %u."), ones);
  bs_method_remark (method, "%s", reason);
}

/* "3 ✗" */
static const char *
write_count (BsMethod *method, guint ones, gboolean fails)
{
  return bs_method_printf (method, "%u%s", ones, fails ? "✗" : "");
}

static void
work_block (BsMethod *method, const BsParityBlock *block)
{
  const char *const steps[] = { _ ("The rows have %1$s ones, so row %2$u fails."),
                                _ ("The columns have %1$s ones, so column %2$u fails.") };
  const guint columns = block->counts[BS_COLUMNS];
  guint failed[2];

  bs_method_remark (method, "%s", bs_parity_block_rule (block));
  if (bs_parity_block_excuse (block) != NULL)
    bs_method_remark (method, "%s", bs_parity_block_excuse (block));

  BsBlock *grid = bs_method_add_block (method, (BsBlock){ BS_BLOCK_COLUMNS, .gaps = 1 << 1 });

  for (BsAxis axis = BS_ROWS; axis <= BS_COLUMNS; axis++)
    {
      const guint step = method->steps->len + 1;
      g_autoptr (GString) counts = g_string_new (NULL);

      bs_parity_block_find (block, axis, &failed[axis]);
      for (guint number = 1; number <= block->counts[axis]; number++)
        {
          const BsPattern line = bs_parity_block_get_line (block, axis, number);
          const char *count =
              write_count (method, bs_count_ones (line.bits), number == failed[axis]);

          g_string_append_printf (counts, number > 1 ? ", %u" : "%u", bs_count_ones (line.bits));
          if (axis == BS_COLUMNS)
            bs_block_add_label (grid, columns - number, 1, step, count);
          else
            /* The bits are there from the start, and their count comes with its step. */
            bs_block_add_bits (grid, (BsRow){ .note = count }, line, BS_DIGIT_GIVEN)->step = step;
        }
      bs_method_say (method, steps[axis], counts->str, failed[axis]);
    }
  bs_method_remark (method, "%s", _ ("The flipped bit is where that row and that column cross."));
  bs_row_get_digit (grid->rows->pdata[failed[BS_ROWS] - 1], columns - failed[BS_COLUMNS])->used_in =
      method->steps->len;
}

static void
work_weights (BsMethod *method, const BsCheckedNumber *number)
{
  const guint length = strlen (number->digits);
  const BsAnswer sum = bs_checked_write_sum (number);
  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_COLUMNS });
  const BsRow *row = bs_block_add_digits (block, (BsRow){ 0 }, number->digits, BS_DIGIT_GIVEN);
  g_autoptr (GString) products = g_string_new (NULL);

  for (guint i = 0; i < length; i++)
    {
      const guint weight = bs_checked_get_weight (number, i);

      bs_row_get_digit (row, length - 1 - i)->weight = bs_method_printf (method, "×%u", weight);
      bs_block_add_label (block, length - 1 - i, 1, 1,
                          bs_method_printf (method, "%u", bs_checked_get_product (number, i)));
      g_string_append_printf (products, "%s%c×%u", i > 0 ? ", " : "", number->digits[i], weight);
    }
  bs_method_say (method, _ ("Multiply each digit by its weight: %s."), products->str);
  bs_method_say_formula (method, _ ("Add up: %s."), sum.text);
}

static void
work_number (BsMethod *method, const BsCheckedNumber *number)
{
  const guint total = bs_checked_get_total (number), modulus = bs_checked_get_modulus (number);
  const BsAnswer division =
      bs_answer_printf ("%u = %u × %u + %u", total, total / modulus, modulus, total % modulus);

  if (number->scheme != BS_SCHEME_DNI)
    work_weights (method, number);
  bs_method_add_formula (method,
                         bs_method_say (method,
                                        _ ("Divide by %1$u: %2$s, so the remainder is %3$u."),
                                        modulus, division.text, total % modulus),
                         "%s", division.text);
  if (number->scheme == BS_SCHEME_DNI)
    {
      BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_PLACES, .wrap_after = 12 });
      const BsRow *row = bs_block_add_digits (block, (BsRow){ 0 }, BS_DNI_LETTERS, BS_DIGIT_GIVEN);

      for (guint value = 0; value < modulus; value++)
        bs_row_get_digit (row, modulus - 1 - value)->weight =
            bs_method_printf (method, "%u", value);
      bs_row_get_digit (row, modulus - 1 - total % modulus)->used_in = method->steps->len + 1;
    }
  bs_method_remark (method, "%s", bs_method_take (method, bs_checked_explain (number)));
}

/* A row for each check, of the bits of @word that it covers. */
static void
add_check_row (BsMethod *method, BsBlock *block, BsPattern word, guint check, guint step,
               gboolean is_received)
{
  const guint ones = bs_hamming_count (word, check);
  BsAnswer bits = bs_pattern_write (word);

  for (guint place = 1; place <= word.width; place++)
    if ((place & check) == 0 || (place == check && !is_received))
      bits.text[place - 1] = ' ';
  bs_block_add_digits (
      block,
      (BsRow){ .step = step,
               .ruled = check == 1,
               .label = bs_method_printf (method, _ ("check %u"), check),
               .note = is_received ? write_count (method, ones, ones % 2 == 1)
                                   : bs_method_printf (method, "%u → %u", ones, ones % 2) },
      bits.text, BS_DIGIT_GIVEN);
}

static const BsRow *
add_numbered_row (BsMethod *method, BsBlock *block, BsPattern word, BsDigitRole role)
{
  const BsRow *row = bs_block_add_bits (block, (BsRow){ 0 }, word, role);

  for (guint place = 1; place <= word.width; place++)
    bs_row_get_digit (row, word.width - place)->weight = bs_method_printf (method, "%u", place);
  return row;
}

static void
work_encoding (BsMethod *method, BsPattern data)
{
  const BsPattern spread = bs_hamming_spread (data), word = bs_hamming_encode (data);

  bs_method_remark (method, "%s",
                    _ ("Write the data in order, skipping places 1, 2, 4, 8 and 16."));

  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_COLUMNS });
  const BsRow *row = add_numbered_row (method, block, word, BS_DIGIT_ANSWER);

  for (guint check = 1; check <= word.width; check *= 2)
    {
      g_autofree char *reason = bs_parity_explain (bs_hamming_count (spread, check), FALSE);
      const guint step =
          bs_method_say (method, _ ("Check %1$u counts the ones in places %2$s. %3$s"), check,
                         bs_hamming_list_places (word.width, check).text, reason);

      bs_row_get_digit (row, word.width - check)->step = step;
      add_check_row (method, block, spread, check, step, FALSE);
    }
  bs_method_say (method, _ ("Together they make %s."),
                 bs_answer_printf ("%s₂", bs_pattern_write (word).text).text);
}

static void
work_received (BsMethod *method, BsPattern word)
{
  const guint syndrome = bs_hamming_syndrome (word);
  BsBlock *block = bs_method_add_block (method, (BsBlock){ BS_BLOCK_COLUMNS });
  const BsRow *row = add_numbered_row (method, block, word, BS_DIGIT_GIVEN);

  for (guint check = 1; check <= word.width; check *= 2)
    {
      const guint ones = bs_hamming_count (word, check);
      const guint step = bs_method_say (
          method,
          ones % 2 == 1 ? _ (
              "Check %1$u counts the ones in places %2$s. The count, %3$u, is odd, so it fails.")
                        : _ ("Check %1$u counts the ones in places %2$s. The count, %3$u, is even, "
                             "so it passes."),
          check, bs_hamming_list_places (word.width, check).text, ones);

      add_check_row (method, block, word, check, step, TRUE);
    }
  bs_method_remark (method, _ ("Add the numbers of the checks that fail: %s."),
                    bs_hamming_write_sum (syndrome).text);
  bs_row_get_digit (row, word.width - syndrome)->used_in = method->steps->len;
}

static void
add_methods (BsQuestion question, BsWorking *working)
{
  const BsCheckQuestion asked = bs_question_as_check (question);
  BsMethod *method = bs_working_add_method (
      working, asked.task == BS_CHECK_DIGIT ? _ ("Find the remainder") : _ ("Count the ones"));

  if (asked.task == BS_CHECK_PARITY)
    work_parity (method, asked);
  else if (asked.task == BS_CHECK_BLOCK)
    work_block (method, &asked.block);
  else if (asked.task == BS_CHECK_DIGIT)
    work_number (method, &asked.number);
  else if (asked.task == BS_CHECK_TO_HAMMING)
    work_encoding (method, asked.pattern);
  else
    work_received (method, asked.pattern);
}

static const BsRoleInfo roles[] = { { "parity", NC_ ("role", "Parity") }, { NULL } };

const BsWording bs_checks_wording = {
  BS_WORDING_TABLES,
  .roles = roles,
  .word_question = word_question,
  .add_methods = add_methods,
  .mark_answer = mark_answer,
};
