#include "quiz/rules/bs-answer-type.h"

#include "base/bs-error.h"
#include "base/bs-number.h"
#include "base/bs-typed-words.h"
#include "quiz/rules/bs-exact.h"

#include <string.h>

#define MINUS_SIGNS "-−–‐‑—"
#define YES_WORDS NC_ ("typed", "y yes")
#define NO_WORDS NC_ ("typed", "n no")

static const char *const raised_digits[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };

const char *
bs_answer_format_get_keys (BsAnswerFormat format)
{
  if (format.keys != NULL)
    return format.keys;
  return format.type->keys != NULL ? format.type->keys : bases[format.base].digits;
}

BsAnswer
bs_digits_write (guint64 value, BsBase base, guint width)
{
  g_autofree char *digits = bs_number_write (value, base);
  g_autofree char *zeros = g_strnfill (width - MIN (width, strlen (digits)), '0');

  return bs_answer_printf ("%s%s", zeros, digits);
}

BsAnswer
bs_digits_group (const char *digits, guint size, const char *separator)
{
  g_autoptr (GString) text = g_string_new (digits);

  for (gssize at = (gssize) text->len - size; at > (*digits == '-'); at -= size)
    g_string_insert (text, at, separator);
  return bs_answer_printf ("%s", text->str);
}

GStrv
bs_text_match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex =
      g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0, NULL);
  g_autoptr (GMatchInfo) found = NULL;

  return g_regex_match (regex, text, 0, &found) ? g_match_info_fetch_all (found) : NULL;
}

static guint64
decimal (const char *digits)
{
  return g_ascii_strtoull (digits, NULL, 10);
}

void
bs_text_remove (char *text, const char *unwanted)
{
  char *kept = text;

  for (const char *at = text; *at != '\0'; at++)
    if (strchr (unwanted, *at) == NULL)
      *kept++ = *at;
  *kept = '\0';
}

gsize
bs_sign_read (const char *text, gboolean *negative)
{
  *negative = *text != '\0'
              && g_utf8_strchr (MINUS_SIGNS, -1, g_utf8_get_char_validated (text, -1)) != NULL;
  return *negative || *text == '+' ? (gsize) (g_utf8_next_char (text) - text) : 0;
}

/* Reads 2^6, 2**6 or 2⁶, less any 1 or 2 that follows. */
static gboolean
read_power (const char *text, guint64 *value)
{
  g_autoptr (GString) plain = g_string_new (text);

  for (guint digit = 0; digit < 10; digit++)
    g_string_replace (plain, raised_digits[digit], bs_answer_printf ("^%u", digit).text, 0);

  g_auto (GStrv) parts =
      strpbrk (plain->str, "^*") == NULL
          ? NULL
          : bs_text_match ("^2 *(?:\\^|\\*\\*) *(\\d(?:\\^?\\d)?)(?: *(?:-|−) *([12]))?$",
                           plain->str);

  if (parts == NULL)
    return FALSE;
  bs_text_remove (parts[1], "^");

  const guint64 exponent = decimal (parts[1]), less = parts[2] != NULL ? decimal (parts[2]) : 0;
  *value = bs_mask (exponent) + 1 - less;
  return exponent > 0 && exponent < 64 + (less > 0);
}

static gboolean
read_number (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  const guint64 wanted = g_ascii_strtoull (right.text, NULL, bases[format.base].radix);
  guint64 value;

  if (!(format.detail == BS_TAKES_POWERS && read_power (text, &value))
      && !bs_number_read_answer (text, format.base, wanted, &value, error))
    return FALSE;
  *answer = bs_digits_write (value, format.base, 0);
  return TRUE;
}

static gboolean
read_integer (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  gboolean negative;
  guint64 size;
  const char *digits = g_strchug (text + bs_sign_read (text, &negative));

  /* "-2^5 - 1" is refused: reading it as the negative of "2^5 - 1" would be wrong. */
  if (!(format.detail == BS_TAKES_POWERS
        && (!negative || (strchr (digits, '-') == NULL && strstr (digits, "−") == NULL))
        && read_power (digits, &size))
      && !bs_number_read_answer (digits, BS_BASE_DEC, decimal (right.text + (*right.text == '-')),
                                 &size, error))
    return FALSE;
  *answer = bs_answer_printf ("%s%" G_GUINT64_FORMAT, negative && size != 0 ? "-" : "", size);
  return TRUE;
}

void
bs_text_remove_ending (char *text, const char *ending)
{
  if (g_str_has_suffix (text, ending))
    text[strlen (text) - strlen (ending)] = '\0';
}

gboolean
bs_pattern_read (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer,
                 GError **error)
{
  const BsBase base = format.base;
  guint64 value;
  guint length;

  /* A bracketed carry is dropped if the sum had one. Otherwise it stays, and makes the answer too
   * long. */
  if ((g_str_has_prefix (text, "(1)") || g_str_has_prefix (text, "[1]")) && base == BS_BASE_BIN
      && text[3] != '\0')
    {
      text[0] = text[2] = ' ';
      text[1] = format.type == &bs_pattern_type && format.detail == BS_TAKES_CARRY ? ' ' : '1';
    }
  if (!bs_number_read_pattern (text, base, format.width, &value, &length, error))
    return FALSE;
  if (length > BS_MAX_DIGITS)
    return bs_fail (error, BS_ERROR_NUMBER_LENGTH, .most = BS_MAX_DIGITS,
                    .radix = bases[base].radix);
  *answer = bs_digits_write (value, base, length);
  return TRUE;
}

static gboolean
read_yes_or_no (BsAnswerFormat format, char *text, BsAnswer right, BsAnswer *answer, GError **error)
{
  g_autofree char *plain = g_str_to_ascii (text, "C");
  g_autofree char *word = g_ascii_strdown (plain, -1);

  bs_text_remove (word, "!");
  if (!bs_typed_words_have (YES_WORDS, word) && !bs_typed_words_have (NO_WORDS, word))
    return bs_refuse_form (error, N_ ("Answer yes or no."));
  *answer = bs_answer_printf (bs_typed_words_have (YES_WORDS, word) ? "yes" : "no");
  return TRUE;
}

/* Takes off an equals sign at either end, and the format's unit. */
static char *
unwrap (BsAnswerFormat format, char *text)
{
  g_auto (GStrv) units = format.unit != NULL ? bs_typed_words_list (format.unit) : NULL;

  bs_text_remove_ending (text, "=");
  g_strchomp (text);
  for (char **unit = units; unit != NULL && *unit != NULL; unit++)
    if (strlen (text) > strlen (*unit)
        && g_ascii_strcasecmp (text + strlen (text) - strlen (*unit), *unit) == 0)
      text[strlen (text) - strlen (*unit)] = '\0';
  return g_strstrip (text + (*text == '='));
}

gboolean
bs_answer_format_read (BsAnswerFormat format, const char *text, BsAnswer right, BsAnswer *answer,
                       GError **error)
{
  if (format.type->is_verbatim && strnlen (text, BS_ANSWER_SIZE * 2) == BS_ANSWER_SIZE * 2)
    return bs_refuse_form (error, N_ ("That is too long for an answer."));

  g_autofree char *clean = format.type->is_verbatim ? g_strstrip (g_utf8_make_valid (text, -1))
                                                    : bs_number_tidy (text, format.base, error);

  return clean != NULL
         && format.type->read (format, format.type->is_verbatim ? clean : unwrap (format, clean),
                               right, answer, error);
}

gboolean
bs_answer_format_check_width (BsAnswerFormat format, BsAnswer answer, GError **error)
{
  bs_text_remove (answer.text, " ");
  return format.width == 0 || strlen (answer.text) == format.width
         || bs_fail (error, BS_ERROR_ANSWER_WIDTH, .found = strlen (answer.text),
                     .expected = format.width, .radix = bases[format.base].radix);
}

gboolean
bs_answer_format_matches (BsAnswerFormat format, BsAnswer given, BsAnswer model)
{
  return g_str_equal (given.text, model.text)
         || (format.type->matches != NULL && format.type->matches (format, given, model));
}

BsAnswerLayout
bs_answer_get_layout (BsAnswerFormat format, BsAnswer answer)
{
  const gboolean is_word = format.type->layout == BS_ANSWER_IS_FRACTION
                           && g_ascii_isalpha (answer.text[*answer.text == '-']);

  return is_word ? BS_ANSWER_IS_WORDS : format.type->layout;
}

gboolean
bs_answer_get_colour (BsAnswerFormat format, BsAnswer answer, guint32 *rgb)
{
  return format.type->get_colour != NULL && format.type->get_colour (answer, rgb);
}

/* Takes ownership of @spelling. */
static void
add (GPtrArray *spellings, char *spelling)
{
  if (g_ptr_array_find_with_equal_func (spellings, spelling, g_str_equal, NULL))
    g_free (spelling);
  else
    g_ptr_array_add (spellings, spelling);
}

void
bs_spellings_add (GPtrArray *spellings, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add (spellings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
bs_spellings_vary (GPtrArray *spellings, const char *old, const char *replacement)
{
  for (guint i = 0, count = spellings->len; i < count; i++)
    {
      GString *text = g_string_new (spellings->pdata[i]);

      g_string_replace (text, old, replacement, 0);
      add (spellings, g_string_free (text, FALSE));
    }
}

static void
spell_digits (GPtrArray *spellings, const char *digits, BsBase base)
{
  add (spellings, g_strdup (digits));
  if (base == BS_BASE_DEC)
    {
      bs_spellings_add (spellings, "%s", bs_digits_group (digits, 3, " ").text);
      bs_spellings_add (spellings, "%s", bs_digits_group (digits, 3, ",").text);
      bs_spellings_add (spellings, "%s", bs_digits_group (digits, 3, ".").text);
      return;
    }
  if (base != BS_BASE_OCT)
    {
      bs_spellings_add (spellings, "%s", bs_digits_group (digits, 4, " ").text);
      bs_spellings_add (spellings, "%s", bs_digits_group (digits, 8 / bases[base].bits, " ").text);
    }
  bs_spellings_add (spellings, "%s%s", bases[base].prefixes[0], digits);
}

/* Adds @digits with each prefix and suffix of the base. */
static void
spell_marked (GPtrArray *spellings, const char *digits, BsBase base)
{
  for (const char *const *prefix = bases[base].prefixes; *prefix != NULL; prefix++)
    bs_spellings_add (spellings, "%s%s", *prefix, digits);
  /* 0b would be a prefix with nothing after it. */
  if (bases[base].suffix != NULL && !(base == BS_BASE_BIN && g_str_equal (digits, "0")))
    bs_spellings_add (spellings, "%s%s", digits, bases[base].suffix);
  if (base == BS_BASE_BIN && strlen (digits) >= 4)
    bs_spellings_add (spellings, "B%s", digits);
  bs_spellings_add (spellings, "%s%s", digits, bases[base].subscript);
  bs_spellings_add (spellings, "%s(%u", digits, bases[base].radix);
  bs_spellings_add (spellings, "%s(%u)", digits, bases[base].radix);
  bs_spellings_add (spellings, "%s base %u", digits, bases[base].radix);
}

static void
spell_power (GPtrArray *spellings, const char *text)
{
  const gboolean negative = *text == '-';
  const guint64 size = decimal (text + negative);

  for (guint less = 0; less <= (negative ? 0 : 2); less++)
    if (size + less > 2 && bs_count_ones (size + less) == 1)
      {
        const guint exponent = g_bit_storage (size + less) - 1;
        const char *const ends[][2] = { { "", "" }, { "-1", " - 1" }, { "-2", " - 2" } };

        for (guint spaced = 0; spaced <= 1; spaced++)
          {
            bs_spellings_add (spellings, "%.*s2^%u%s", negative, text, exponent,
                              ends[less][spaced]);
            bs_spellings_add (spellings, "%.*s2%s%s%s", negative, text,
                              exponent >= 10 ? raised_digits[exponent / 10] : "",
                              raised_digits[exponent % 10], ends[less][spaced]);
          }
      }
}

/* A number may also have leading zeros. */
static void
spell_number (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  const BsBase base = format.base;
  const guint64 value = g_ascii_strtoull (answer.text, NULL, bases[base].radix);

  spell_digits (spellings, answer.text, base);
  for (guint bits = 4; bits <= 8 && (base == BS_BASE_BIN || base == BS_BASE_HEX); bits += 4)
    {
      const guint size = bits / bases[base].bits;

      spell_digits (
          spellings,
          bs_digits_write (value, base, (strlen (answer.text) + size - 1) / size * size).text,
          base);
    }
  for (guint width = 1; width <= (base == BS_BASE_BIN ? 16 : base == BS_BASE_DEC ? 0 : 4); width++)
    bs_spellings_add (spellings, "%s", bs_digits_write (value, base, width).text);
  spell_marked (spellings, answer.text, base);
  if (format.detail == BS_TAKES_POWERS)
    spell_power (spellings, answer.text);
}

static void
spell_pattern (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  spell_digits (spellings, answer.text, format.base);
  spell_marked (spellings, answer.text, format.base);
  if (format.type == &bs_pattern_type && format.detail == BS_TAKES_CARRY)
    {
      bs_spellings_add (spellings, "(1)%s", answer.text);
      bs_spellings_add (spellings, "(1) %s", answer.text);
    }
}

static void
spell_integer (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  spell_digits (spellings, answer.text, BS_BASE_DEC);
  bs_spellings_add (spellings, *answer.text == '-' ? "- %s" : "+%s",
                    answer.text + (*answer.text == '-'));
  if (format.detail == BS_TAKES_POWERS)
    spell_power (spellings, answer.text);
}

static void
spell_yes_or_no (BsAnswerFormat format, BsAnswer answer, GPtrArray *spellings)
{
  g_auto (GStrv) words = bs_typed_words_list (*answer.text == 'y' ? YES_WORDS : NO_WORDS);

  for (char **word = words; *word != NULL; word++)
    bs_spellings_add (spellings, "%s", *word);
}

GStrv
bs_answer_format_spell (BsAnswerFormat format, BsAnswer answer)
{
  GPtrArray *spellings = g_ptr_array_new ();
  g_auto (GStrv) units = format.unit != NULL ? bs_typed_words_list (format.unit) : NULL;

  add (spellings, g_strdup (answer.text));
  if (format.type->spell != NULL)
    format.type->spell (format, answer, spellings);
  for (char **unit = units; unit != NULL && *unit != NULL; unit++)
    bs_spellings_add (spellings, "%s %s", answer.text, *unit);
  if (!format.type->is_verbatim)
    {
      bs_spellings_add (spellings, "= %s", answer.text);
      bs_spellings_add (spellings, "=%s", answer.text);
    }
  if (format.type->layout != BS_ANSWER_IS_WORDS)
    bs_spellings_vary (spellings, "-", "−");
  g_ptr_array_add (spellings, NULL);
  return (GStrv) g_ptr_array_free (spellings, FALSE);
}

const BsAnswerType bs_number_type = {
  .layout = BS_ANSWER_IS_DIGITS,
  .read = read_number,
  .spell = spell_number,
};

const BsAnswerType bs_pattern_type = {
  .layout = BS_ANSWER_IS_DIGITS,
  .read = bs_pattern_read,
  .spell = spell_pattern,
};

const BsAnswerType bs_integer_type = {
  .layout = BS_ANSWER_IS_DIGITS,
  .keys = "-0123456789",
  .prompt = N_ ("Answer in decimal, with its sign if it is negative"),
  .read = read_integer,
  .spell = spell_integer,
};

const BsAnswerType bs_yes_no_type = {
  .layout = BS_ANSWER_IS_WORDS,
  .keys = "",
  .prompt = N_ ("Answer yes or no"),
  .tag = "",
  .read = read_yes_or_no,
  .spell = spell_yes_or_no,
};
