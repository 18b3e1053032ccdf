#include "topics/compression/bs-runs.h"

#include <string.h>

#define SEPARATORS ",;:.()[]{}/-*×'\""
#define MOST_LENGTH 999
#define MOST_EXPANDED (2 * BS_MAX_TEXT_LENGTH)
#define MOST_KEYS 16

BsRuns
bs_runs_find (const char *text)
{
  BsRuns self = { 0 };

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (self.count > 0 && self.runs[self.count - 1].character == g_utf8_get_char (text))
      self.runs[self.count - 1].length++;
    else
      self.runs[self.count++] = (BsRun){ g_utf8_get_char (text), 1 };
  return self;
}

static gboolean
is_digit (gunichar character)
{
  return character >= '0' && character <= '9';
}

gboolean
bs_runs_are_digits (const BsRuns *self)
{
  return is_digit (self->runs[0].character);
}

guint
bs_runs_measure (const BsRuns *self)
{
  guint length = 0;

  for (guint i = 0; i < self->count; i++)
    length += self->runs[i].length;
  return length;
}

BsAnswer
bs_runs_expand (const BsRuns *self)
{
  BsAnswer text = { 0 };
  char *end = text.text;

  if (bs_runs_measure (self) > MOST_EXPANDED)
    return text;
  for (guint i = 0; i < self->count; i++)
    for (guint k = 0; k < self->runs[i].length; k++)
      end += g_unichar_to_utf8 (self->runs[i].character, end);
  return text;
}

static BsAnswer
write_parted (const BsRuns *self, gboolean is_length_last, const char *within, const char *between)
{
  g_autoptr (GString) code = g_string_new (NULL);

  for (guint i = 0; i < self->count; i++)
    {
      char character[8] = "", length[12] = "";

      g_unichar_to_utf8 (self->runs[i].character, character);
      if (self->runs[i].length > 0)
        g_snprintf (length, sizeof length, "%u", self->runs[i].length);
      g_string_append_printf (code, "%s%s%s%s", i > 0 ? between : "",
                              is_length_last ? character : length, within,
                              is_length_last ? length : character);
    }
  return bs_answer_printf ("%s", code->len < BS_ANSWER_SIZE ? code->str : "");
}

BsAnswer
bs_runs_write (const BsRuns *self, gboolean is_length_last)
{
  const char *gap = bs_runs_are_digits (self) ? " " : "";

  return write_parted (self, is_length_last, gap, gap);
}

/* A number, or else a character. */
typedef struct
{
  gunichar character;
  guint64 number;
} Token;

static GArray *
split (const char *code, const char *wanted)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (Token));

  while (*code != '\0')
    {
      Token token = { g_utf8_get_char (code) };
      const char *next = g_utf8_next_char (code);

      if (is_digit (token.character))
        {
          token = (Token){ .number = g_ascii_strtoull (code, NULL, 10) };
          next = code + strspn (code, G_CSET_DIGITS);
        }
      if (token.character == 0
          || (g_unichar_isgraph (token.character)
              && (g_utf8_strchr (SEPARATORS, -1, token.character) == NULL
                  || g_utf8_strchr (wanted, -1, token.character) != NULL)))
        g_array_append_val (tokens, token);
      code = next;
    }
  return tokens;
}

static gboolean
add_run (BsRuns *self, gunichar character, const Token *length)
{
  if (self->count == BS_MAX_TEXT_LENGTH
      || (length != NULL && (length->number == 0 || length->number > MOST_LENGTH)))
    return FALSE;
  self->runs[self->count++] = (BsRun){ character, length != NULL ? length->number : 0 };
  return TRUE;
}

static gboolean
read_digit_pairs (const Token *tokens, guint count, gboolean is_length_last, BsRuns *runs)
{
  for (const Token *pair = tokens; pair + 1 < tokens + count; pair += 2)
    if (pair[!is_length_last].number > 9
        || !add_run (runs, '0' + pair[!is_length_last].number, &pair[is_length_last]))
      return FALSE;
  return count % 2 == 0;
}

gboolean
bs_runs_read (const char *code, const char *wanted, BsRuns *runs, gboolean *is_length_last)
{
  g_autoptr (GArray) list = split (code, wanted);
  const Token *tokens = (Token *) list->data;
  guint n_numbers = 0, n_used = 0;

  *runs = (BsRuns){ 0 };
  for (guint i = 0; i < list->len; i++)
    n_numbers += tokens[i].character == 0;
  if (n_numbers == list->len)
    return n_numbers > 0 && read_digit_pairs (tokens, list->len, *is_length_last, runs);
  *is_length_last = tokens[list->len - 1].character == 0;
  for (guint i = 0; i < list->len; i++)
    {
      const guint beside = *is_length_last ? i + 1 : i - 1;
      const Token *length =
          beside < list->len && tokens[beside].character == 0 ? &tokens[beside] : NULL;

      if (tokens[i].character != 0 && !add_run (runs, tokens[i].character, length))
        return FALSE;
      n_used += tokens[i].character != 0 && length != NULL;
    }
  return n_used == n_numbers;
}

/* Case matters only where the text has both. Otherwise @typed is put in that of @right. */
static char *
match_case (const char *typed, const char *right)
{
  g_autofree char *composed = g_utf8_normalize (typed, -1, G_NORMALIZE_NFC);
  gboolean has_upper = FALSE, has_lower = FALSE;
  GString *text = g_string_new (NULL);

  for (; *right != '\0'; right = g_utf8_next_char (right))
    {
      has_upper |= g_unichar_isupper (g_utf8_get_char (right));
      has_lower |= g_unichar_islower (g_utf8_get_char (right));
    }
  for (const char *at = composed; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (text, has_upper == has_lower ? character
                                     : has_upper            ? g_unichar_toupper (character)
                                                            : g_unichar_tolower (character));
    }
  return g_string_free (text, FALSE);
}

static gboolean
read_code (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_autofree char *code = match_case (text, right.text);
  const gboolean has_digits = strchr (right.text, ' ') != NULL;
  BsRuns runs;

  *answer = (BsAnswer){ 0 };
  /* Pairs of digits read both ways. The one that is right wins, and then the usual one. */
  for (int is_turned = TRUE; is_turned >= FALSE && !g_str_equal (answer->text, right.text);
       is_turned--)
    if (bs_runs_read (code, right.text, &runs, &(gboolean){ is_turned })
        && bs_runs_are_digits (&runs) == has_digits && strstr (code, "\uFFFD") == NULL)
      *answer = bs_runs_write (&runs, FALSE);
  return *answer->text != '\0'
         || bs_refuse_form (
             error,
             has_digits
                 ? N_ ("Write each length and its digit, with spaces or commas, as in 4 0 2 1.")
                 : N_ ("Write each run as its length and its character, as in 4X2Y."));
}

/* Adds each spelling so far in the other case, if that means the same. */
static void
vary_case (GPtrArray *spellings)
{
  for (guint i = 0, count = spellings->len; i < count; i++)
    {
      g_autofree char *lower = g_ascii_strdown (spellings->pdata[i], -1);
      g_autofree char *upper = g_ascii_strup (spellings->pdata[i], -1);

      if (g_str_equal (spellings->pdata[i], lower) || g_str_equal (spellings->pdata[i], upper))
        bs_spellings_add (spellings, "%s",
                          g_str_equal (spellings->pdata[i], lower) ? upper : lower);
    }
}

static void
spell_code (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  static const char *const gaps[][2] = { { "", "" },   { "", " " },    { " ", " " },
                                         { "", ", " }, { "", "," },    { " ", ", " },
                                         { ",", "," }, { ", ", ", " }, { ",", " " } };
  BsRuns runs;

  if (!bs_runs_read (answer.text, answer.text, &runs, &(gboolean){ FALSE }))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (gaps); i++)
    for (int is_length_last = FALSE; is_length_last <= TRUE; is_length_last++)
      {
        const BsAnswer spelling = write_parted (&runs, is_length_last, gaps[i][0], gaps[i][1]);
        BsAnswer read;

        /* Some separators are ambiguous with some texts, so keep only what reads back. */
        if (read_code (format, (char *) spelling.text, answer, &read, NULL)
            && g_str_equal (read.text, answer.text))
          bs_spellings_add (spellings, "%s", spelling.text);
      }
  vary_case (spellings);
}

static const BsAnswerType code_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .keys = "",
  .prompt = N_ ("Answer with the length and the character of every run"),
  .tag = "",
  .plain_form = "([1-9]\\d?[A-Z]){1,64}|([1-9]\\d?[a-z]){1,64}|[1-9]\\d? \\d( [1-9]\\d? \\d){0,63}",
  .is_verbatim = TRUE,
  .read = read_code,
  .spell = spell_code,
};

static gboolean
read_text (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_autofree char *typed = match_case (text, right.text);
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *at = typed; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      if (g_unichar_isspace (character))
        continue;
      if (!g_unichar_isgraph (character) || character == 0xFFFD
          || is_digit (character) != is_digit (*right.text))
        return bs_refuse_form (error, N_ ("Write out every character, with no lengths."));
      g_string_append_unichar (plain, character);
    }
  if (plain->len == 0)
    return bs_refuse_form (error, N_ ("Type the text."));
  if (g_utf8_strlen (plain->str, -1) > MOST_EXPANDED)
    return bs_refuse_form (error, N_ ("That is too long for an answer."));
  *answer = bs_answer_printf ("%s", plain->str);
  return TRUE;
}

static void
spell_text (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  g_autoptr (GString) parted = g_string_new (NULL);

  for (const char *at = answer.text; *at != '\0'; at = g_utf8_next_char (at))
    {
      if (at > answer.text && g_utf8_get_char (at) != g_utf8_get_char (g_utf8_prev_char (at)))
        g_string_append_c (parted, ' ');
      g_string_append_unichar (parted, g_utf8_get_char (at));
    }
  bs_spellings_add (spellings, "%s", parted->str);
  vary_case (spellings);
}

static const BsAnswerType text_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .keys = "",
  .prompt = N_ ("Answer with the whole text"),
  .tag = "",
  .plain_form = "[A-Z]{1,64}|[a-z]{1,64}|[01]{1,64}",
  .is_verbatim = TRUE,
  .read = read_text,
  .spell = spell_text,
};

BsAnswerFormat
bs_runs_get_format (const char *text, gboolean is_code)
{
  g_autoptr (GString) keys = g_string_new (!is_code           ? ""
                                           : is_digit (*text) ? "0123456789,"
                                                              : "0123456789");

  for (int key = '!'; key <= '~'; key++)
    if (strchr (text, key) != NULL && strchr (keys->str, key) == NULL)
      g_string_append_c (keys, key);
  /* The base is not decimal, or the comparison would call a row of bits too high or too low. */
  return (BsAnswerFormat){ is_code ? &code_type : &text_type, BS_BASE_BIN,
                           .keys = keys->len <= MOST_KEYS && g_str_is_ascii (text)
                                       ? g_intern_string (keys->str)
                                       : NULL };
}
