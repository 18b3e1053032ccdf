/* Text, compression and error checks, through their one-line form, against arithmetic of the test's
 * own that takes another way to each answer. */
#include "platform/bs-language.h"
#include "practice/text/bs-gift.h"
#include "quiz/ask.h"
#include "quiz/text/bs-question-text.h"
#include "support/cli-driver.h"
#include "text/bs-error-text.h"
#include "tutor/text/bs-question-blanks.h"

#include <string.h>

#define ROUNDS 300
#define TEXT(...) bs_answer_printf (__VA_ARGS__).text

static guint
count (const char *text, char wanted)
{
  guint total = 0;

  for (; *text != '\0'; text++)
    total += *text == wanted;
  return total;
}

/* The least total of any prefix code: every way to join the @n weights is tried. */
static guint
search_trees (const guint *weights, guint n)
{
  guint best = n > 1 ? G_MAXUINT : 0;

  for (guint i = 0; i < n; i++)
    for (guint k = i + 1; k < n; k++)
      {
        guint rest[8];

        memcpy (rest, weights, n * sizeof *rest);
        rest[i] += rest[k];
        rest[k] = rest[n - 1];

        const guint total = weights[i] + weights[k] + search_trees (rest, n - 1);
        best = MIN (best, total);
      }
  return best;
}

static guint
count_huffman_bits (const char *text)
{
  guint weights[8], n = 0;

  for (const char *at = text; *at != '\0'; at++)
    if (strchr (text, *at) == at)
      weights[n++] = count (text, *at);
  return search_trees (weights, n);
}

/* @code must be in whole runs, with each length first. */
static char *
expand (const char *code)
{
  GString *text = g_string_new (NULL);

  for (char *at = (char *) code; *at != '\0'; at++)
    {
      const guint64 length = g_ascii_strtoull (at, &at, 10);

      at += *at == ' ';
      g_assert_true (length > 0 && (text->len == 0 || text->str[text->len - 1] != *at));
      for (guint64 i = 0; i < length; i++)
        g_string_append_c (text, *at);
    }
  return g_string_free (text, FALSE);
}

static char *
read_bytes (const char *bits)
{
  GString *text = g_string_new (NULL);

  for (char *at = (char *) bits; *at != '\0';)
    g_string_append_c (text, (char) g_ascii_strtoull (at, &at, 2));
  g_assert_cmpuint (strlen (bits), ==, 9 * text->len - 1);
  return g_string_free (text, FALSE);
}

static void
check_utf8 (const char *point_text, const char *bytes_text)
{
  const guint64 point = g_ascii_strtoull (point_text, NULL, 16);
  const guint64 low = point % 64, middle = point / 64 % 64, high = point / 4096 % 64;
  const guint64 bytes =
      point < 0x800     ? 0xC080 + middle * 0x100 + low
      : point < 0x10000 ? 0xE08080 + high * 0x10000 + middle * 0x100 + low
                        : 0xF0808080 + (point >> 18 << 24) + high * 0x10000 + middle * 0x100 + low;

  g_assert_cmphex (g_ascii_strtoull (bytes_text, NULL, 16), ==, bytes);
}

static void
check_text (GStrv words, const char *rest, const char *answer)
{
  if (g_str_equal (words[0], "char-code"))
    g_assert_cmpstr (answer, ==, TEXT ("%d", *words[3]));
  else if (g_str_equal (words[0], "text-size"))
    {
      const double unit = g_str_equal (words[3], "bit")   ? 1
                          : g_str_equal (words[3], "B")   ? 8
                          : g_str_equal (words[3], "kB")  ? 8e3
                          : g_str_equal (words[3], "KiB") ? 8192
                                                          : 8e6;

      g_assert_cmpfloat_with_epsilon (
          g_ascii_strtod (answer, NULL),
          g_ascii_strtod (words[1], NULL) * g_ascii_strtod (words[2], NULL) / unit, 0.00501);
    }
  else if (g_str_has_suffix (words[0], "utf8"))
    check_utf8 (*words[0] == 't' ? rest : answer, *words[0] == 't' ? answer : rest);
  else
    {
      g_autofree char *text = read_bytes (*words[0] == 't' ? answer : rest);

      g_assert_cmpstr (text, ==, *words[0] == 't' ? rest : answer);
    }
}

static void
check_compression (GStrv words, const char *rest, const char *answer)
{
  if (g_str_equal (words[0], "huffman-bits"))
    g_assert_cmpstr (answer, ==, TEXT ("%u", count_huffman_bits (rest)));
  else if (g_str_equal (words[0], "huffman-saving"))
    g_assert_cmpstr (
        answer, ==,
        TEXT ("%zu", (*rest - '0') * strlen (rest + 2) - count_huffman_bits (rest + 2)));
  else
    {
      g_autoptr (GRegex) turned = g_regex_new ("([A-Z])(\\d+)", 0, 0, NULL);
      const char *code = *words[0] == 't' ? answer : rest;
      g_autofree char *usual = g_ascii_isalpha (*code)
                                   ? g_regex_replace (turned, code, -1, 0, "\\2\\1", 0, NULL)
                                   : g_strdup (code);
      g_autofree char *text = expand (usual);

      g_assert_cmpstr (text, ==, *words[0] == 't' ? rest : answer);
    }
}

/* The places of the ones of a sound Hamming code cancel out. */
static void
assert_is_hamming (const char *bits)
{
  guint sum = 0;

  for (guint i = 0; bits[i] != '\0'; i++)
    sum ^= bits[i] == '1' ? i + 1 : 0;
  g_assert_cmpuint (sum, ==, 0);
}

/* Flipping the bit back must make every check pass. */
static void
check_block (GStrv rows, guint is_odd, const char *answer)
{
  rows[answer[0] - '1'][answer[2] - '1'] ^= 1;
  for (guint column = 0; rows[0][column] != '\0'; column++)
    {
      guint ones = 0;

      for (GStrv row = rows; *row != NULL; row++)
        {
          ones += (*row)[column] == '1';
          g_assert_cmpuint (count (*row, '1') % 2, ==, is_odd);
        }
      g_assert_cmpuint (ones % 2, ==, is_odd);
    }
}

/* As a scanner checks the whole number. */
static void
check_number (const char *scheme, const char *digits, char check)
{
  guint sum = 0, sum_of_sums = 0, remainder = 0, alternating = check - '0';

  for (const char *at = digits; *at != '\0'; at++)
    {
      sum += *at - '0';
      sum_of_sums += sum;
      remainder = (10 * remainder + *at - '0') % 23;
      alternating += (*at - '0') * (strlen (at) % 2 == 1 ? 3 : 1);
    }
  if (g_str_equal (scheme, "dni"))
    g_assert_cmpint (check, ==, "TRWAGMYFPDXBNJZSQVHLCKE"[remainder]);
  else if (g_str_equal (scheme, "ean"))
    g_assert_cmpuint (alternating % 10, ==, 0);
  else
    g_assert_cmpuint ((sum_of_sums + sum + (check == 'X' ? 10 : check - '0')) % 11, ==, 0);
}

static void
check_checks (GStrv words, const char *rest, const char *answer)
{
  g_autoptr (GString) data = g_string_new (NULL);

  if (g_str_equal (words[0], "parity"))
    g_assert_cmpuint ((count (words[2], '1') + count (answer, '1')) % 2, ==, *rest == 'o');
  else if (g_str_equal (words[0], "parity-block"))
    check_block (words + 2, *rest == 'o', answer);
  else if (g_str_equal (words[0], "check-digit"))
    check_number (words[1], words[2], *answer);
  else if (g_str_equal (words[0], "hamming-error"))
    {
      words[1][g_ascii_strtoull (answer, NULL, 10) - 1] ^= 1;
      assert_is_hamming (words[1]);
    }
  else
    {
      assert_is_hamming (answer);
      for (guint place = 1; place <= strlen (answer); place++)
        if ((place & (place - 1)) != 0)
          g_string_append_c (data, answer[place - 1]);
      g_assert_cmpstr (data->str, ==, rest);
    }
}

static void
test_drawn (void)
{
  const struct
  {
    const char *topic;
    void (*check) (GStrv words, const char *rest, const char *answer);
  } oracles[] = { { "text", check_text },
                  { "compression", check_compression },
                  { "checks", check_checks } };
  BsRandom random = bs_random_new (26);
  guint n_checked = 0;

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    for (guint i = 0; i < G_N_ELEMENTS (oracles); i++)
      for (guint round = 0;
           round < ROUNDS
           && g_str_equal (bs_topic_id (bs_skill_get_topic (skill)), oracles[i].topic);
           round++, n_checked++)
        {
          g_autofree char *line = bs_question_write (bs_question_draw (
              skill, (BsDrawConstraints){ 8, NULL, BS_SLIP_NONE, 1 + round % 3 }, &random));
          g_auto (GStrv) words = g_strsplit (line, " ", -1);

          oracles[i].check (words, strchr (line, ' ') + 1,
                            bs_question_solve (parse_question (line)).text);
        }
  g_assert_cmpuint (n_checked, ==, 17 * ROUNDS);
}

static void
test_command (void)
{
  static const char *const cases[][2] = {
    { "char-code D 68 K", "75" },
    { "to-ascii Hi", "01001000 01101001" },
    { "from-ascii 01001000 01101001", "Hi" },
    { "text-size 120 16 B", "240" },
    { "to-utf8 00F1", "C3B1" },
    { "from-utf8 C3B1", "00F1" },
    { "to-rle AAABCC", "3A1B2C" },
    { "from-rle 3A1B2C", "AAABCC" },
    { "huffman-bits BANANAS", "13" },
    { "huffman-saving 7 BANANAS", "36" },
    { "parity even 1011001", "0" },
    { "parity odd 1011001", "1" },
    { "parity-block even 1010 0111 1100 0011", "2 3" },
    { "check-digit ean 400638133393", "1" },
    { "check-digit isbn10 030640615", "2" },
    { "check-digit dni 12345678", "Z" },
    { "to-hamming 1011", "0110011" },
    { "hamming-error 0110111", "5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (cli_output (TEXT ("solve '%s'", cases[i][0]), ""), ==,
                     TEXT ("%s\n", cases[i][1]));
}

/* Each is right, or a slip, or "wrong" without a name, or "unread". */
static void
test_answers (void)
{
  static const char *const cases[][3] = {
    { "char-code 'd' 100 'K'", "75", "right" },
    { "char-code D 68 K", "76", "off-by-one" },
    { "char-code D 68 K", "107", "other-case" },
    { "char-code 3 51 7", "7", "digit-as-number" },
    { "to-ascii Hi", "0100100001101001", "right" },
    { "to-ascii Hi", "0100 1000, 0110 1001", "right" },
    { "to-ascii Hi", "1001000 1101001", "seven-bits" },
    { "to-ascii Hi", "01001000 01001001", "other-case" },
    { "to-ascii Hi", "01001000", "unread" },
    { "from-ascii 1001000 1101001", " “Hi” ", "right" },
    { "from-ascii 0100100001101001", "hi", "other-case" },
    { "from-ascii 01001000 01101001", "72 105", "codes-for-characters" },
    { "from-ascii 01001000 01101001", "Hí", "unread" },
    { "from-ascii 00100010 01100001 00100010", "\"a\"", "right" },
    { "text-size 120 16 B", "240 bytes", "right" },
    { "text-size 120 16 B", "120", "one-byte-each" },
    { "text-size 120 16 B", "1920", "bits-for-bytes" },
    { "to-utf8 U+00F1", "0xc3 0xb1", "right" },
    { "to-utf8 f1", "11000011 10110001", "right" },
    { "to-utf8 00F1", "F1", "not-encoded" },
    { "to-utf8 41", "41", "right" },
    { "to-utf8 10FFFF", "F4 8F BF BF", "right" },
    { "from-utf8 E2 82 AC", "u+20ac", "right" },
    { "from-utf8 C3B1", "F1", "right" },
    { "from-utf8 C3B1", "0331", "shares-as-bytes" },
    { "to-rle AAABCC", "A3B1C2", "right" },
    { "to-rle AAABCC", "(3,a) (1,b) (2,c)", "right" },
    { "to-rle AAaa", "2A2a", "right" },
    { "to-rle AAaa", "2a2a", "wrong" },
    { "to-rle AAABCC", "3AB2C", "one-left-out" },
    { "to-rle AABAA", "4A1B", "runs-joined" },
    { "to-rle AAABCC", "3A1B2", "unread" },
    { "to-rle 00000111 00000011", "5 0 3 1 6 0 2 1", "right" },
    { "to-rle 00000111", "0 5, 1 3", "right" },
    { "to-rle ***--", "3*2-", "right" },
    { "from-rle A3B1C2", "aaa b cc", "right" },
    { "from-rle (2,Ñ)(1,A)", "ñña", "right" },
    { "from-rle 3*2-", "***--", "right" },
    { "from-rle 5 0, 3 1", "00000111", "right" },
    { "from-rle 12A1B", "AAB", "length-split" },
    { "from-rle 3A1B2C", "3A1B2C", "unread" },
    { "huffman-bits BANANAS", "13 bits", "right" },
    { "huffman-bits BANANAS", "9", "codes-once" },
    { "huffman-bits BANANAS", "14", "equal-codes" },
    { "huffman-bits MAÑANA", "11", "right" },
    { "huffman-saving 7 BANANAS", "43", "other-width" },
    { "huffman-saving 7 BANANAS", "13", "size-for-saving" },
    { "parity odd 1011001", "0", "other-parity" },
    { "parity-block even 1010 0111 1100 0011", "Column 3, row 2", "right" },
    { "parity-block even 1010 0111 1100 0011", "fila 2 y columna 3", "right" },
    { "parity-block even 1010 0111 1100 0011", "(3, 2)", "row-for-column" },
    /* The corner suits the columns, and so cannot suit the last row. */
    { "parity-block odd 1000 0011 0110", "2 3", "right" },
    { "check-digit ean 978-0-450-02285", "8", "not-subtracted" },
    { "check-digit ean 400638133393", "7", "weights-swapped" },
    { "check-digit ean 400638133393", "4006381333931", "unread" },
    { "check-digit ean 03600024145", "7", "right" },
    { "check-digit isbn10 030640611", "x", "right" },
    { "check-digit isbn10 030640611", "10", "ten-for-x" },
    { "check-digit dni 12.345.678", "z", "right" },
    { "check-digit dni 12345678", "J", "counted-from-one" },
    { "to-hamming 1011", "1010101", "other-end" },
    { "to-hamming 1011", "1011010", "parity-at-the-end" },
    { "hamming-error 0011111", "5", "other-end" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const BsQuestion question = parse_question (cases[i][0]);
      g_autofree char *line = bs_question_write (question);
      BsAnswer answer;
      const char *outcome = "unread";

      g_assert_true (bs_question_equal (parse_question (line), question));
      if (bs_question_read_answer (question, cases[i][1], &answer, NULL))
        {
          g_auto (GStrv) slips = bs_question_list_slips (question, answer);

          outcome = bs_question_is_right (question, answer)                      ? "right"
                    : g_strv_contains ((const char *const *) slips, cases[i][2]) ? cases[i][2]
                    : slips[0] != NULL                                           ? "another slip"
                                                                                 : "wrong";
        }
      if (!g_str_equal (outcome, cases[i][2]))
        g_test_fail_printf ("“%s” to “%s” is %s", cases[i][1], cases[i][0], outcome);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "char-code D 68 5", "two letters or two digits" },
    { "char-code D 4 k", "not ASCII" },
    { "char-code K 3 A", "below 0" },
    { "char-code Ñ 68 K", "one letter" },
    { "to-ascii año", "no accents" },
    { "from-ascii 010010", "7 or 8 bits" },
    { "from-ascii 00000000", "32 to 126" },
    { "from-ascii 00100000", "space at one end" },
    { "to-utf8 D800", "not a code point" },
    { "to-utf8 110000", "not a code point" },
    { "from-utf8 C0AF", "exactly one" },
    { "from-utf8 4869", "exactly one" },
    { "from-utf8 C3B", "two hexadecimal" },
    { "to-rle AA11", "digits among letters" },
    { "from-rle 3AB", "one length" },
    { "from-rle 0A", "one length" },
    { "from-rle 65A", "64 characters" },
    { "huffman-bits AAAA", "two different" },
    { "huffman-saving 1 ABC", "so few bits" },
    { "huffman-bits 1₂", "plain signs" },
    { "parity-block even 11 11", "no wrong bit" },
    { "parity-block even 110 000", "no single bit" },
    { "parity-block even 11 110", "not as long" },
    { "check-digit ean 4006381333931", "before its check digit" },
    { "check-digit dni 123456789", "up to 8" },
    { "hamming-error 0110011", "no wrong bit" },
    { "hamming-error 01010", "past the end" },
    { "hamming-error 01101110", "not a Hamming code" },
  };

  bs_language_set (BS_LANGUAGE_ENGLISH);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (bs_question_parse (cases[i][0], &(BsQuestion){ 0 }, &error));

      g_autofree char *message = bs_error_text (error);
      cli_assert_says (message, cases[i][1]);
    }
}

/* It is worded, worked and tutored to the end, and its line reads back. */
static void
take_everywhere (const char *line, const char *text)
{
  const BsQuestion question = parse_question (line);
  g_autofree char *again = bs_question_write (question);
  g_auto (BsQuestionText) words = bs_question_text (question);
  g_autoptr (BsWorking) working = bs_question_working (question);
  g_autoptr (BsTutor) tutor = bs_tutor_new_for_question (question, NULL);

  g_assert_true (bs_question_equal (parse_question (again), question));
  g_assert_nonnull (strstr (words.solved, text));
  for (const BsBlank *blank; (blank = bs_tutor_get_blank (tutor)) != NULL;)
    if (bs_tutor_enter (tutor, blank->entry.shown) != BS_ENTRY_RIGHT)
      g_error ("“%s” refuses its own “%s”", line, blank->entry.shown);
}

static void
test_awkward_texts (void)
{
  char longest[BS_MAX_TEXT_LENGTH + 1] = "", bits[BS_MAX_TEXT_LENGTH + 1] = "";
  const char *const texts[] = { "<b>%s%n&amp;??~~|", "=1+1", "'a'", "-.\\{#}", longest, bits };

  for (guint i = 0; i < BS_MAX_TEXT_LENGTH; i++)
    {
      longest[i] = (char) (':' + i);
      bits[i] = "01"[i % 2];
    }
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      const BsAnswer to_ascii = bs_answer_printf ("to-ascii %s", texts[i]),
                     to_rle = bs_answer_printf ("to-rle %s", texts[i]);
      g_autofree char *from_ascii = g_strconcat (
          "from-ascii ", bs_question_solve (parse_question (to_ascii.text)).text, NULL);

      take_everywhere (to_ascii.text, texts[i]);
      take_everywhere (from_ascii, texts[i]);
      take_everywhere (TEXT ("huffman-saving 8 %s", texts[i]), texts[i]);
      if (*texts[i] == '=')
        continue;
      take_everywhere (to_rle.text, texts[i]);
      take_everywhere (
          TEXT ("from-rle %s",
                g_strdelimit (bs_question_solve (parse_question (to_rle.text)).text, " ", ',')),
          texts[i]);
    }
  g_assert_false (bs_question_parse (TEXT ("to-ascii %s!", longest), &(BsQuestion){ 0 }, NULL));
  take_everywhere ("from-ascii 01100001 00100000 01100010", "a b");
  take_everywhere ("char-code A 65 a", "97");
  take_everywhere ("to-utf8 0", "00");
  take_everywhere ("from-utf8 F48FBFBF", "10FFFF");
  take_everywhere ("to-hamming 1", "111");
  take_everywhere ("hamming-error 0000000000000000000000000000001", "31");
}

/* Moodle would give a short answer in the wrong case full marks. */
static void
test_moodle_minds_case (void)
{
  const BsQuestion question = parse_question ("from-ascii 00111100 01100010 01111101");
  g_autoptr (GArray) questions = g_array_new (FALSE, FALSE, sizeof question);
  g_autoptr (GBytes) gift = bs_gift_encode (g_array_append_val (questions, question), "Q");
  g_autofree char *text = g_strndup (g_bytes_get_data (gift, NULL), g_bytes_get_size (gift));

  cli_assert_says (text, "\n~<code>&lt;B\\}</code>#|\n=<code>&lt;b\\}</code>#");
  g_assert_cmpuint (cli_count (text, "\n="), ==, 1);
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  fixture_init (&argc, &argv);
  fixture_add ("/codes/drawn", test_drawn);
  fixture_add ("/codes/answers", test_answers);
  fixture_add ("/codes/refusals", test_refusals);
  fixture_add ("/codes/awkward-texts", test_awkward_texts);
  fixture_add ("/codes/moodle-minds-case", test_moodle_minds_case);
  fixture_add ("/codes/command", test_command);
  return g_test_run ();
}
