#include "topics/checks/bs-checks-text.h"
#include "tutor/text/bs-topic-blanks.h"

#include <glib/gi18n.h>
#include <string.h>

/* Where a row's count stands, a little apart from its bits. */
#define COUNT_PLACE (-1)

static void
put_count_gap (BsTable *table, guint row)
{
  BsSpot *sign = bs_table_put (table, row, COUNT_PLACE, "→");

  sign->ink = BS_INK_SIGN;
}

/* Asks how many ones @bits has. The prompt is left to the caller. */
static BsBlank *
ask_ones (BsTable *table, guint row, int place, BsPattern bits)
{
  const guint ones = bs_count_ones (bits.bits);
  BsBlank *blank =
      bs_table_ask (table, row, place, "count",
                    bits.width <= 9 ? bs_entry_small (ones, 9) : bs_entry_count (ones));

  bs_blank_describe (blank, _ ("The bits are %s."), bs_mark_bits (bits).text);
  bs_blank_hint (blank, _ ("Go along %s, and count each 1. Skip the zeros."),
                 bs_mark_bits (bits).text);
  bs_blank_hint (blank, _ ("The number of ones in %1$s is %2$u."), bs_mark_bits (bits).text, ones);
  bs_blank_foresee (blank, bs_count_write (bits.width - ones), "%s",
                    _ ("That is the number of zeros. Only the ones count."));
  return blank;
}

static BsBlank *
ask_ones_beside (BsTable *table, guint row, BsPattern bits)
{
  BsBlank *blank = ask_ones (table, row, COUNT_PLACE - 1, bits);

  blank->look = (BsArea){ row, row, G_MININT, G_MAXINT };
  return blank;
}

static void
word_parity_bit (BsBlank *blank, guint ones, gboolean is_odd)
{
  g_autofree char *reason = bs_parity_explain (ones, is_odd);

  bs_blank_prompt (blank, "%s",
                   is_odd ? _ ("Which parity bit makes the number of ones odd?")
                          : _ ("Which parity bit makes the number of ones even?"));
  bs_blank_hint (blank, _ ("A 0 leaves the count at %1$u, and a 1 takes it to %2$u."), ones,
                 ones + 1);
  bs_blank_hint (blank, "%s", reason);
}

static void
add_parity (BsBlanks *blanks, BsCheckQuestion asked)
{
  BsTable *table = bs_blanks_add_columns (
      blanks, _ ("Count the ones"), _ ("The parity bit depends only on how many ones there are."));
  const guint row = bs_table_add_digits (table, NULL, bs_pattern_write (asked.pattern).text);

  bs_table_add_gaps (table, asked.pattern.width, 8);
  put_count_gap (table, row);
  bs_blank_prompt (ask_ones_beside (table, row, asked.pattern), "%s",
                   _ ("How many ones does the data have?"));

  table = bs_blanks_add_lines (blanks, _ ("The parity bit"),
                               _ ("The receiver counts the ones with the parity bit among them."));
  bs_table_add_line (table, "?");
  word_parity_bit (bs_line_ask (table, "parity",
                                bs_entry_bit (bs_parity_bit (asked.pattern.bits, asked.is_odd))),
                   bs_count_ones (asked.pattern.bits), asked.is_odd);
}

/* Heads @count places with their numbers, from 1 at the left. */
static void
add_numbers (BsTable *table, guint count, const char *label)
{
  const guint row = bs_table_add_row (table, BS_INK_WEIGHT, label);

  for (guint number = 1; number <= count; number++)
    bs_table_put (table, row, (int) (count - number), bs_count_write (number).text);
}

static void
ask_failed_lines (BsBlanks *blanks, const BsParityBlock *block)
{
  const char *const names[] = { C_ ("of a block", "row"), C_ ("of a block", "column") };
  const char *const prompts[] = { _ ("Which row fails its check?"),
                                  _ ("Which column fails its check?") };
  const char *const reasons[] = { _ ("Row %1$u has a count of %2$u, so it fails."),
                                  _ ("Column %1$u has a count of %2$u, so it fails.") };
  const char *excuse = bs_parity_block_excuse (block);
  BsTable *table = bs_blanks_add_lines (blanks, _ ("Find the counts that break the rule"),
                                        excuse != NULL ? excuse : bs_parity_block_rule (block));

  for (BsAxis axis = BS_ROWS; axis <= BS_COLUMNS; axis++)
    {
      guint number;

      bs_parity_block_find (block, axis, &number);
      bs_table_add_line (table, "%s ?", names[axis]);

      const guint ones = bs_count_ones (bs_parity_block_get_line (block, axis, number).bits);
      BsBlank *blank = bs_line_ask (table, "parity", bs_entry_count (number));

      bs_blank_prompt (blank, "%s", prompts[axis]);
      bs_blank_hint (blank, "%s", bs_parity_block_rule (block));
      bs_blank_hint (blank, reasons[axis], number, ones);
      bs_blank_foresee (blank, bs_count_write (ones), "%s",
                        _ ("That is its count of ones. Give its number, from 1 at the top left."));
    }
}

static void
add_block (BsBlanks *blanks, const BsParityBlock *block)
{
  const guint rows = block->counts[BS_ROWS], columns = block->counts[BS_COLUMNS];
  BsTable *table = bs_blanks_add_columns (blanks, _ ("Count the ones in each row and column"),
                                          bs_parity_block_rule (block));

  add_numbers (table, columns, NULL);
  for (guint number = 1; number <= rows; number++)
    put_count_gap (table,
                   bs_table_add_digits (
                       table, bs_blanks_printf (blanks, "%u:", number),
                       bs_pattern_write (bs_parity_block_get_line (block, BS_ROWS, number)).text));
  bs_table_add_rule (table);

  const guint counts = bs_table_add_row (table, BS_INK_DIGIT, NULL);

  for (guint number = 1; number <= rows; number++)
    bs_blank_prompt (
        ask_ones_beside (table, number, bs_parity_block_get_line (block, BS_ROWS, number)),
        _ ("How many ones does row %u have?"), number);
  for (guint number = 1; number <= columns; number++)
    bs_blank_prompt (ask_ones (table, counts, (int) (columns - number),
                               bs_parity_block_get_line (block, BS_COLUMNS, number)),
                     _ ("How many ones does column %u have?"), number);
  ask_failed_lines (blanks, block);
  bs_blanks_ask_answer (blanks, _ ("The flipped bit is where that row and that column cross."));
}

/* Asks for the answer, with @reason in place of the usual last hint. */
static void
ask_answer (BsBlanks *blanks, const char *prompt, const char *how, const char *reason)
{
  BsBlank *blank = bs_blanks_ask_answer (blanks, how);

  bs_blank_prompt (blank, "%s", prompt);
  blank->n_hints--;
  bs_blank_hint (blank, "%s", reason);
}

static void
ask_products (BsBlanks *blanks, const BsCheckedNumber *number)
{
  const guint length = strlen (number->digits);
  BsTable *table = bs_blanks_add_columns (
      blanks, _ ("Multiply each digit by its weight"),
      _ ("Neighbours have different weights, so swapping two digits changes the total."));

  bs_table_add_digits (table, NULL, number->digits);
  bs_table_add_gaps (table, length, length == 12 ? 6 : length == 9 ? 3 : 4);

  const guint weights = bs_table_add_row (table, BS_INK_WEIGHT, NULL);
  const guint products = bs_table_add_row (table, BS_INK_SMALL, NULL);

  for (guint i = 0; i < length; i++)
    bs_table_put (table, weights, (int) (length - 1 - i),
                  bs_blanks_printf (blanks, "×%u", bs_checked_get_weight (number, i)));
  for (guint i = 0; i < length; i++)
    {
      const guint digit = g_ascii_digit_value (number->digits[i]),
                  weight = bs_checked_get_weight (number, i);
      BsBlank *blank = bs_table_ask (table, products, (int) (length - 1 - i), "product",
                                     bs_entry_count (digit * weight));

      bs_blank_prompt (blank, _ ("What is %1$u × %2$u?"), digit, weight);
      bs_blank_hint (blank, "%s", _ ("Multiply the digit by the weight under it."));
      bs_blank_hint (blank, "%u × %u = %u.", digit, weight, digit * weight);
      bs_blank_foresee (blank, bs_count_write (digit + weight), "%s",
                        _ ("You added them. Multiply the digit by its weight."));
    }

  table =
      bs_blanks_add_lines (blanks, _ ("Add up the products"),
                           _ ("Every digit has a share in the total, so a wrong one changes it."));
  bs_table_add_line (table, "%s ?", C_ ("of a sum", "total"));

  BsBlank *blank = bs_line_ask (table, "total", bs_entry_count (bs_checked_get_total (number)));
  bs_blank_prompt (blank, "%s", _ ("What do the products add up to?"));
  bs_blank_hint (blank, "%s", _ ("Add them one at a time, from the left."));
  bs_blank_hint (blank, "%s.", bs_checked_write_sum (number).text);
}

static void
ask_remainder (BsBlanks *blanks, guint total, guint modulus)
{
  BsTable *table = bs_blanks_add_lines (
      blanks, _ ("Find the remainder"),
      bs_blanks_printf (
          blanks, _ ("The remainder is what is left when every whole %u is taken away."), modulus));

  bs_table_add_line (table, "%u ÷~%u~= ? %s ?", total, modulus, C_ ("division", "remainder"));
  bs_line_ask_division (table, total, modulus);
}

static void
add_letters (BsBlanks *blanks, guint count)
{
  BsTable *table = bs_blanks_add_columns (blanks, _ ("The table of letters"), NULL);
  const guint row = bs_table_add_row (table, BS_INK_WEIGHT, NULL);

  for (guint value = 0; value < count; value++)
    bs_table_put (table, row, (int) (count - 1 - value), bs_count_write (value).text);
  bs_table_add_digits (table, NULL, BS_DNI_LETTERS);
  bs_table_add_gaps (table, count, 8);
}

static void
add_number (BsBlanks *blanks, const BsCheckedNumber *number)
{
  const guint modulus = bs_checked_get_modulus (number);
  const gboolean is_dni = number->scheme == BS_SCHEME_DNI;
  g_autofree char *reason = bs_checked_explain (number);

  if (is_dni)
    add_letters (blanks, modulus);
  else
    ask_products (blanks, number);
  ask_remainder (blanks, bs_checked_get_total (number), modulus);
  if (is_dni)
    ask_answer (blanks, _ ("Which letter goes with that remainder?"),
                _ ("Find the remainder in the table, and write the letter under it."), reason);
  else
    ask_answer (
        blanks, _ ("What is the check digit?"),
        bs_blanks_printf (blanks, _ ("Subtract the remainder from %u, unless it is 0."), modulus),
        reason);
}

/* Adds a row with the bits that @check covers, and asks how many are ones. Its own bit is left out
 * while that is still to be found. */
static guint
ask_check (BsTable *table, BsPattern word, guint check, gboolean is_received)
{
  const guint row = bs_table_add_row (table, BS_INK_SMALL,
                                      bs_blanks_printf (table->blanks, _ ("check %u"), check));
  BsPattern covered = { 0 };

  for (guint place = is_received ? check : check + 1; place <= word.width; place++)
    if ((place & check) != 0)
      {
        covered = (BsPattern){ covered.bits << 1 | bs_place_get (word, place), covered.width + 1 };
        bs_table_put (table, row, (int) (word.width - place),
                      bs_count_write (covered.bits & 1).text);
      }
  put_count_gap (table, row);
  bs_blank_prompt (ask_ones_beside (table, row, covered),
                   _ ("Check %1$u covers places %2$s. How many ones are there?"), check,
                   bs_hamming_list_places (word.width, check).text);
  return bs_count_ones (covered.bits);
}

static void
add_encoding (BsBlanks *blanks, BsPattern data)
{
  const BsPattern word = bs_hamming_spread (data);
  BsTable *table =
      bs_blanks_add_columns (blanks, _ ("Place the data, and then the parity bits"),
                             _ ("Places 1, 2, 4 and 8 are kept for parity bits. Each checks the "
                                "places that need its number in their sum: 5 is 1 + 4."));

  add_numbers (table, word.width, C_ ("of a bit", "place"));

  const guint row = bs_table_add_row (table, BS_INK_DIGIT, NULL);

  for (guint place = 1, taken = 0; place <= word.width; place++)
    if (!bs_hamming_is_check (place))
      {
        BsBlank *blank = bs_table_ask (table, row, (int) (word.width - place), "move",
                                       bs_entry_bit (bs_place_get (word, place)));

        blank->goes_on = taken++ > 0;
        bs_blank_prompt (blank, _ ("Which data bit goes in place %u?"), place);
        bs_blank_hint (
            blank, _ ("The data %s goes in from the left, in the places that hold no parity bit."),
            bs_mark_bits (data).text);
        bs_blank_hint (blank, _ ("Place %1$u takes bit %2$u of the data, which is %3$u."), place,
                       taken, bs_place_get (word, place));
      }
  for (guint check = 1; check <= word.width; check *= 2)
    {
      const guint ones = ask_check (table, word, check, FALSE);
      BsBlank *blank =
          bs_table_ask (table, row, (int) (word.width - check), "parity", bs_entry_bit (ones % 2));

      blank->goes_on = TRUE;
      word_parity_bit (blank, ones, FALSE);
    }
  bs_blanks_ask_answer (blanks, _ ("Copy the row of data and parity bits, from place 1."));
}

static void
add_received (BsBlanks *blanks, BsPattern word)
{
  BsTable *table =
      bs_blanks_add_columns (blanks, _ ("Do every check"),
                             _ ("Each check was even when it was sent. A flipped bit makes odd "
                                "just those whose numbers add up to its place."));

  add_numbers (table, word.width, C_ ("of a bit", "place"));
  bs_table_add_digits (table, NULL, bs_pattern_write (word).text);
  for (guint check = 1; check <= word.width; check *= 2)
    ask_check (table, word, check, TRUE);

  ask_answer (
      blanks, _ ("Which place do the failed checks add up to?"),
      _ ("A check fails if its count is odd. Add the numbers of those checks, not their counts."),
      bs_blanks_printf (blanks, _ ("Add the numbers of the checks that fail: %s."),
                        bs_hamming_write_sum (bs_hamming_syndrome (word)).text));
}

void
bs_checks_add_blanks (BsQuestion question, BsBlanks *blanks)
{
  const BsCheckQuestion asked = bs_question_as_check (question);

  if (asked.task == BS_CHECK_PARITY)
    add_parity (blanks, asked);
  else if (asked.task == BS_CHECK_BLOCK)
    add_block (blanks, &asked.block);
  else if (asked.task == BS_CHECK_DIGIT)
    add_number (blanks, &asked.number);
  else if (asked.task == BS_CHECK_TO_HAMMING)
    add_encoding (blanks, asked.pattern);
  else
    add_received (blanks, asked.pattern);
}
