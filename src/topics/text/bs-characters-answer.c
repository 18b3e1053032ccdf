/* The answers about text: ASCII codes, a text, a code point, and the bytes of UTF-8. */

#include "topics/text/bs-characters.h"

#include <string.h>

#define MOST_KEYS 14
/* Enough for the code of each character in decimal, which is a slip. */
#define MOST_TYPED (4 * BS_MAX_TEXT_LENGTH)

/* Spaces are optional, so it is the number of bits that tells codes of 7 from codes of 8. */
static gboolean
read_codes (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) bits = g_string_new (plain);

  g_string_replace (bits, "0b", "", 0);
  bs_text_remove (bits->str, " \t,;.");

  const gsize length = strlen (bits->str), size = length == format.width / 8 * 7 ? 7 : 8;

  if (length == 0 || strspn (bits->str, "01") != length)
    return bs_refuse_form (error, N_ ("Write only 0 and 1, with eight bits for each character."));
  if (length > 8 * BS_MAX_TEXT_LENGTH)
    return bs_refuse_form (error, N_ ("That is too long for an answer."));
  *answer = (BsAnswer){ 0 };
  for (gsize at = 0; at < length; at += size)
    bs_answer_append (answer, " ", "%.*s", (int) size, bits->str + at);
  return TRUE;
}

static void
spell_codes (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  g_autoptr (GString) nibbles = g_string_new (answer.text);

  bs_spellings_vary (spellings, " ", ", ");
  bs_spellings_vary (spellings, " ", "");
  if (strcspn (answer.text, " ") != 8)
    return;
  for (gssize at = (gssize) nibbles->len - 4; at > 0; at -= 9)
    g_string_insert_c (nibbles, at, ' ');
  bs_spellings_add (spellings, "%s", nibbles->str);
}

/* "01001000 01101001" */
static const BsAnswerType codes_type = {
  .layout = BS_ANSWER_IS_PARTS,
  .keys = "01",
  .prompt = N_ ("Answer with 8 bits for each character"),
  .is_verbatim = TRUE,
  .read = read_codes,
  .spell = spell_codes,
};

/* A phone's keyboard curls quotes, and people put a text between them. */
static gboolean
read_text (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  static const char *const plain[][2] = { { "‘", "'" },     { "’", "'" },  { "“", "\"" },
                                          { "”", "\"" },    { "«", "\"" }, { "»", "\"" },
                                          { "\u00a0", " " } };
  g_autoptr (GString) typed = g_string_new (text);

  for (guint i = 0; i < G_N_ELEMENTS (plain); i++)
    g_string_replace (typed, plain[i][0], plain[i][1], 0);
  while (g_string_replace (typed, "  ", " ", 0) > 0)
    continue;
  while (typed->len > 2 && strchr ("'\"", *typed->str) != NULL
         && typed->str[typed->len - 1] == *typed->str && !g_str_equal (typed->str, right.text))
    g_string_erase (g_string_truncate (typed, typed->len - 1), 0, 1);
  g_strstrip (typed->str);
  if (*typed->str == '\0')
    return bs_refuse_form (error, N_ ("Type the text."));
  for (const char *at = typed->str; *at != '\0'; at++)
    if (!g_ascii_isprint (*at))
      return bs_refuse_form (error,
                             N_ ("ASCII has only the letters A to Z, digits and plain signs."));
  if (typed->len > MOST_TYPED)
    return bs_refuse_form (error, N_ ("That is too long for an answer."));
  *answer = bs_answer_printf ("%s", typed->str);
  return TRUE;
}

static const BsAnswerType text_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .keys = "",
  .prompt = N_ ("Answer with the text, with its capitals"),
  .tag = "",
  .plain_form = "[!#-&(-~]( ?[!-~]){0,63}",
  .is_verbatim = TRUE,
  .read = read_text,
};

/* A keypad has no room for every character. It gets those of @text, hidden among the ones that
 * slips would give. */
static const char *
choose_keys (const char *text)
{
  static const int decoys[] = { 0, BS_CASE_GAP, -BS_CASE_GAP, 1, -1, 2, -2, 3 };
  gboolean is_chosen[128] = { FALSE };
  g_autoptr (GString) keys = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (decoys); i++)
    for (const char *at = text; *at != '\0' && (i == 0 || count < MOST_KEYS); at++)
      {
        const char key = (char) (*at + decoys[i]);

        if ((i == 0 || (g_ascii_isalpha (*at) ? g_ascii_isalpha (key) : g_ascii_isdigit (key)))
            && !is_chosen[(int) key])
          {
            is_chosen[(int) key] = TRUE;
            count++;
          }
      }
  for (char key = ' '; key <= '~' && count <= MOST_KEYS; key++)
    if (is_chosen[(int) key])
      g_string_append_c (keys, key);
  return g_intern_string (keys->str);
}

static gboolean
read_point (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  guint64 point;

  if (!bs_code_point_read (text, &point))
    return bs_refuse_form (error, N_ ("Write the code point in hexadecimal, as in U+00A9."));
  *answer = bs_code_point_write (point);
  return TRUE;
}

static void
spell_point (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  for (guint width = 4; width >= 1; width--)
    {
      const BsAnswer digits =
          bs_digits_write (g_ascii_strtoull (answer.text, NULL, 16), BS_BASE_HEX, width);

      bs_spellings_add (spellings, "U+%s", digits.text);
      bs_spellings_add (spellings, "%s", digits.text);
      bs_spellings_add (spellings, "0x%s", digits.text);
    }
}

/* "00F1" */
static const BsAnswerType point_type = {
  .layout = BS_ANSWER_IS_DIGITS,
  .prompt = N_ ("Answer with the code point in hexadecimal"),
  .prefix = "U+",
  .plain_form = "(u\\+)?([0-9a-f]{1,4}|[1-9a-f][0-9a-f]{4})",
  .read = read_point,
  .spell = spell_point,
};

static gboolean
read_bytes (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  return bs_utf8_read (text, answer)
         || bs_refuse_form (error,
                            N_ ("Write up to four bytes, with two hexadecimal digits for each."));
}

static void
spell_bytes (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  bs_spellings_add (spellings, "%s", bs_digits_group (answer.text, 2, " ").text);
  bs_spellings_add (spellings, "0x%s", answer.text);
  bs_spellings_add (spellings, "0x%s", bs_digits_group (answer.text, 2, " 0x").text);
}

/* "C3B1" */
static const BsAnswerType bytes_type = {
  .layout = BS_ANSWER_IS_DIGITS,
  .prompt = N_ ("Answer with the bytes in hexadecimal"),
  .plain_form = "[2-9a-f][0-9a-f](([0-9a-f]{2}){0,3}|( [0-9a-f]{2}){1,3})",
  .read = read_bytes,
  .spell = spell_bytes,
};

BsAnswerFormat
bs_characters_get_format (BsQuestion question)
{
  switch (question.verb)
    {
    case BS_CHAR_CODE:
      return BS_DECIMAL_FORMAT (&bs_number_type);
    case BS_TO_ASCII:
      return (BsAnswerFormat){ &codes_type, BS_BASE_BIN, 8 * strlen (question.text) };
    case BS_FROM_ASCII:
      /* The base is not decimal, or the comparison would call a digit too high or too low. */
      return (BsAnswerFormat){ &text_type, BS_BASE_BIN, .keys = choose_keys (question.text) };
    case BS_TO_UTF8:
      return (BsAnswerFormat){ &bytes_type, BS_BASE_HEX, .group = 2 };
    default:
      return (BsAnswerFormat){ &point_type, BS_BASE_HEX };
    }
}
