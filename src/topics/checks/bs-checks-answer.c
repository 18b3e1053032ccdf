/* The answers of checks that are no plain numbers: a row and a column, and a check digit. */

#include "base/bs-typed-words.h"
#include "topics/checks/bs-checks.h"

#include <string.h>

#define ROW_WORDS NC_ ("typed", "row r")
#define COLUMN_WORDS NC_ ("typed", "column col c")
#define PARTED "[ ,;.:/-]"

static gboolean
read_crossing (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_autofree char *row = bs_typed_words_join (ROW_WORDS);
  g_autofree char *column = bs_typed_words_join (COLUMN_WORDS);
  g_autofree char *and = bs_typed_words_join (NC_ ("typed", "and"));
  /* The lazy first number reads 23 as 2 and 3. */
  g_autofree char *row_first = g_strdup_printf (
      "^(?:%s)?[ =:]*(\\d\\d?\?)" PARTED "*(?:(?:%s) )?(?:%s)?[ =:]*(\\d\\d?)$", row, and, column);
  g_autofree char *column_first = g_strdup_printf (
      "^(?:%s)[ =:]*(\\d\\d?)" PARTED "*(?:(?:%s) )?(?:%s)[ =:]*(\\d\\d?)$", column, and, row);

  bs_text_remove (text, "()");

  g_auto (GStrv) usual = bs_text_match (row_first, g_strstrip (text));
  g_auto (GStrv) turned = bs_text_match (column_first, text);

  if (usual == NULL && turned == NULL)
    return bs_refuse_form (error, N_ ("Write the row and then the column, as in 2, 3."));
  *answer =
      bs_answer_printf ("%d %d", (int) strtol (usual != NULL ? usual[1] : turned[2], NULL, 10),
                        (int) strtol (usual != NULL ? usual[2] : turned[1], NULL, 10));
  return TRUE;
}

static void
spell_crossing (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  g_auto (GStrv) parts = g_strsplit (answer.text, " ", 2);
  g_auto (GStrv) rows = bs_typed_words_list (ROW_WORDS);
  g_auto (GStrv) columns = bs_typed_words_list (COLUMN_WORDS);

  bs_spellings_add (spellings, "%s, %s", parts[0], parts[1]);
  bs_spellings_add (spellings, "(%s, %s)", parts[0], parts[1]);
  if (strlen (answer.text) == 3)
    bs_spellings_add (spellings, "%s%s", parts[0], parts[1]);
  bs_spellings_vary (spellings, ", ", ",");
  /* Skips the abbreviations. */
  for (char **row = rows; *row != NULL; row++)
    for (char **column = columns; *column != NULL; column++)
      if (strlen (*row) > 1 && strlen (*column) > 3)
        {
          bs_spellings_add (spellings, "%s %s, %s %s", *row, parts[0], *column, parts[1]);
          bs_spellings_add (spellings, "%s %s %s %s", *row, parts[0], *column, parts[1]);
        }
}

/* "2 3" */
static const BsAnswerType crossing_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .keys = "0123456789,",
  .prompt = N_ ("Answer with its row and column, from 1 at the top left"),
  .tag = "",
  .plain_form = "[1-9]?\\d(,? |,)[1-9]?\\d",
  .read = read_crossing,
  .spell = spell_crossing,
};

/* 10 and 11 are read, since they are slips worth naming. */
static gboolean
read_digit (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_auto (GStrv) parts =
      bs_text_match (format.detail == BS_SCHEME_ISBN10 ? "^(\\d|1[01]|x)$" : "^(\\d|10)$", text);

  if (parts == NULL)
    return bs_refuse_form (error, N_ ("Write only the check digit."));
  *answer = bs_answer_printf ("%s", g_strdelimit (text, "x", 'X'));
  return TRUE;
}

static gboolean
read_letter (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  if (!g_ascii_isalpha (text[0]) || text[1] != '\0')
    return bs_refuse_form (error, N_ ("Write only the letter."));
  *answer = bs_answer_printf ("%c", g_ascii_toupper (*text));
  return TRUE;
}

static const BsAnswerType digit_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .keys = "0123456789",
  .prompt = N_ ("Answer with the check digit"),
  .tag = "",
  .plain_form = "\\d",
  .read = read_digit,
};

static const BsAnswerType letter_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .prompt = N_ ("Answer with a letter"),
  .tag = "",
  .plain_form = "[a-z]",
  .read = read_letter,
};

BsAnswerFormat
bs_checks_get_format (BsQuestion question)
{
  const BsCheckQuestion asked = bs_question_as_check (question);
  const BsCheckScheme scheme = asked.number.scheme;

  switch (asked.task)
    {
    case BS_CHECK_PARITY:
      return BS_BITS_FORMAT (1);
    case BS_CHECK_BLOCK:
      return BS_DECIMAL_FORMAT (&crossing_type);
    case BS_CHECK_DIGIT:
      /* A keypad has room for half of the letters, so it gets the half with the answer. */
      if (scheme == BS_SCHEME_DNI)
        return (BsAnswerFormat){ &letter_type, BS_BASE_DEC,
                                 .keys = bs_checked_get_value (&asked.number) < 12
                                             ? "ABDFGMPRTWXY"
                                             : "BCEHJKLNQSVZ" };
      return (BsAnswerFormat){ &digit_type, BS_BASE_DEC, .detail = scheme,
                               .keys = scheme == BS_SCHEME_ISBN10 ? "0123456789X" : NULL };
    case BS_CHECK_TO_HAMMING:
      return BS_BITS_FORMAT (bs_hamming_spread (asked.pattern).width);
    default:
      return BS_DECIMAL_FORMAT (&bs_number_type);
    }
}
