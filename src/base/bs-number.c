#include "base/bs-number.h"

#include "base/bs-error.h"

#include <string.h>

#define UTF8_MOST_BYTES 4

/* A radix in figures after the number: (1011)2, 1011(2), 1011(2 or 1011 base 2. */
#define RADIX_MARK "(?|(?<=\\))[ _]?(\\d\\d?)|\\((\\d\\d?)\\)?|(?: en | in )?base *(\\d\\d?))$"
/* A radix that could also be a last group of digits: 1011_2 or FF 16. */
#define BARE_RADIX_MARK "(?<=[^_ ])(?:_| +)(2|8|10|16)$"

typedef enum
{
  DOUBT_NONE,
  DOUBT_BASE_OR_DIGITS,
  DOUBT_FRACTION_OR_THOUSANDS,
} Doubt;

typedef struct
{
  guint64 value; /* with every separator taken to group digits */
  Doubt doubt;
  guint64 other;              /* the other reading if that is a whole number, else the same */
  guint length, other_length; /* in digits */
} Reading;

/* Full-width forms become ASCII and every kind of space a plain one. NFKC would do that too, but
 * it would also turn subscripts and powers into digits. */
static char *
fold_characters (const char *text)
{
  GString *folded = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (character >= 0xFF01 && character <= 0xFF5E)
        character -= 0xFF01 - '!';
      else if (g_unichar_type (character) == G_UNICODE_SPACE_SEPARATOR)
        character = ' ';
      g_string_append_unichar (folded, character);
    }
  return g_strstrip (g_string_free (folded, FALSE));
}

static gboolean
is_digit (char character, BsBase base)
{
  return (guint) g_ascii_xdigit_value (character) < bases[base].radix;
}

static gboolean
starts_with_one_of (const char *text, const char *characters)
{
  return *text != '\0' && g_utf8_strchr (characters, -1, g_utf8_get_char (text)) != NULL;
}

/* Where @ending starts, in either case, at the end of @text; or NULL. */
static char *
find_ending (char *text, const char *ending)
{
  if (ending == NULL || strlen (text) < strlen (ending))
    return NULL;
  char *start = text + strlen (text) - strlen (ending);
  return g_ascii_strcasecmp (start, ending) == 0 ? start : NULL;
}

static gboolean
check_radix (const char *mark, guint radix, BsBase base, GError **error)
{
  return radix == bases[base].radix
         || bs_fail (error, BS_ERROR_NUMBER_NOTATION, .text = mark, .found = radix,
                     .radix = bases[base].radix);
}

/* Where @pattern, whose group is a radix, matches in @text; or NULL. */
static char *
find_radix_mark (const char *pattern, char *text, guint *radix)
{
  g_autoptr (GRegex) regex =
      g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int mark;
  int figures;

  if (!g_regex_match (regex, text, 0, &match))
    return NULL;
  g_match_info_fetch_pos (match, 0, &mark, NULL);
  g_match_info_fetch_pos (match, 1, &figures, NULL);
  *radix = g_ascii_strtoull (text + figures, NULL, 10);
  return text + mark;
}

/* A letter counts as a base's suffix only after digits of that base, so "oh" is not hex. */
static gboolean
has_only_digits (const char *text, gsize length, BsBase base)
{
  for (gsize i = 0; i < length; i++)
    if (!is_digit (text[i], base) && strchr ("Xx_ ", text[i]) == NULL)
      return FALSE;
  /* "0b" is the start of a prefix, and not a zero with the suffix b. */
  return g_ascii_strcasecmp (text, "0b") != 0;
}

/* Finds a suffix or subscript of any base at the end of @text, or returns NULL. */
static char *
find_base_ending (char *text, BsBase base, guint *radix)
{
  const gsize length = strlen (text);

  for (BsBase each = 0; each < BS_N_BASES; each++)
    {
      char *ending = find_ending (text, bases[each].subscript);

      if (ending == NULL && length > 1 && !is_digit (text[length - 1], base)
          && has_only_digits (text, length - 1, each))
        ending = find_ending (text, bases[each].suffix);
      *radix = bases[each].radix;
      if (ending != NULL)
        return ending;
    }
  return find_radix_mark (RADIX_MARK, text, radix);
}

/* The next two remove the suffix or prefix of @base, and refuse that of another base. */
static gboolean
strip_ending (char *text, BsBase base, GError **error)
{
  guint radix;
  char *ending = find_base_ending (text, base, &radix);

  if (ending == NULL)
    return TRUE;
  if (!check_radix (ending, radix, base, error))
    return FALSE;
  *ending = '\0';
  g_strchomp (text);
  if (*text == '(' && g_str_has_suffix (text, ")"))
    {
      text[strlen (text) - 1] = *text = ' ';
      g_strstrip (text);
    }
  return TRUE;
}

static gboolean
strip_prefix (char *text, BsBase base, GError **error)
{
  /* Cambridge's exams write binary as B00101110. A shorter number after B is more likely hex. */
  if (base == BS_BASE_BIN && g_ascii_toupper (*text) == 'B' && strspn (text + 1, "01") >= 4)
    *text = ' ';
  for (BsBase each = 0; each < BS_N_BASES; each++)
    for (const char *const *prefix = bases[each].prefixes; *prefix != NULL; prefix++)
      {
        const gsize length = strlen (*prefix);

        /* In hexadecimal, the B of 0B and &B is a digit. */
        if (g_ascii_strncasecmp (text, *prefix, length) != 0
            || (length == 2 && is_digit (text[1], base)))
          continue;
        if (!check_radix (*prefix, bases[each].radix, base, error))
          return FALSE;
        memset (text, ' ', length + (text[length] == '_'));
      }
  g_strstrip (text);
  return TRUE;
}

/* Accepts only digits and the separators between their groups. */
static gboolean
check_characters (const char *text, BsBase base, GError **error)
{
  for (const char *at = text; *at != '\0'; at++)
    {
      const gboolean follows_digit = at > text && is_digit (at[-1], base);
      const gboolean leads_digit = is_digit (at[1], base);

      if (is_digit (*at, base) || *at == ' ' || (*at == '_' && follows_digit && leads_digit)
          || (strchr (".,", *at) != NULL && (follows_digit || leads_digit)))
        continue;
      if (starts_with_one_of (at, "¼½¾") || (*at == '/' && follows_digit && leads_digit))
        return bs_fail (error, BS_ERROR_NUMBER_FRACTION, .radix = bases[base].radix);

      g_autofree char *character = g_utf8_substring (at, 0, 1);
      return bs_fail (error, BS_ERROR_NUMBER_DIGIT, .text = character, .radix = bases[base].radix);
    }
  return TRUE;
}

static gboolean
is_grouped_in_threes (const char *text)
{
  return g_regex_match_simple ("^[0-9]+$|^[0-9]{1,3}(( +|_)[0-9]{3})+$"
                               /* 0.500 and 1,000.500 can only be fractions. */
                               "|^(?!0+[.,])[0-9]{1,3}([.,])[0-9]{3}(\\3[0-9]{3})*$",
                               text, G_REGEX_RAW, 0);
}

static gboolean
check_groups (const char *text, BsBase base, GError **error)
{
  const char *point = strpbrk (text, ".,");

  if (base == BS_BASE_DEC ? is_grouped_in_threes (text) : point == NULL)
    return TRUE;

  /* A single . or , is a decimal point. A repeated one is a misplaced thousands separator. */
  for (const char *mark = ".,"; *mark != '\0'; mark++)
    if (strchr (text, *mark) != NULL && strchr (text, *mark) == strrchr (text, *mark))
      return bs_fail (error, BS_ERROR_NUMBER_FRACTION, .radix = bases[base].radix);
  if (base == BS_BASE_DEC)
    return bs_fail (error, BS_ERROR_NUMBER_GROUPS, .radix = bases[base].radix);
  return bs_fail (error, BS_ERROR_NUMBER_DIGIT, .text = *point == '.' ? "." : ",",
                  .radix = bases[base].radix);
}

static gboolean
check_number (char *text, BsBase base, GError **error)
{
  if (starts_with_one_of (text, "+-−–±"))
    return bs_fail (error, BS_ERROR_NUMBER_SIGN, .radix = bases[base].radix);
  if (!strip_ending (text, base, error) || !strip_prefix (text, base, error))
    return FALSE;
  if (*text == '\0')
    return bs_fail (error, BS_ERROR_NUMBER_EMPTY, .radix = bases[base].radix);
  return check_characters (text, base, error) && check_groups (text, base, error);
}

static gboolean
read_digits (const char *digits, BsBase base, guint64 *value, GError **error)
{
  guint64 sum = 0;

  for (const char *at = digits; *at != '\0'; at++)
    if (!g_uint64_checked_mul (&sum, sum, bases[base].radix)
        || !g_uint64_checked_add (&sum, sum, (guint64) g_ascii_xdigit_value (*at)))
      return bs_fail (error, BS_ERROR_NUMBER_RANGE, .radix = bases[base].radix);
  *value = sum;
  return TRUE;
}

static gboolean
read_as_grouped (const char *folded, BsBase base, Reading *reading, GError **error)
{
  g_autofree char *text = g_strdup (folded);
  guint points = 0;
  char *kept = text;

  if (!check_number (text, base, error))
    return FALSE;
  for (const char *at = text; *at != '\0'; at++)
    {
      points += *at == '.' || *at == ',';
      if (is_digit (*at, base))
        *kept++ = *at;
    }
  *kept = '\0';
  g_return_val_if_fail (bs_base_matches (base, text), FALSE);
  if (!read_digits (text, base, &reading->value, error))
    return FALSE;
  reading->length = reading->other_length = (guint) (kept - text);
  reading->doubt = points == 1 ? DOUBT_FRACTION_OR_THOUSANDS : DOUBT_NONE;
  reading->other =
      points == 1 && reading->value % 1000 == 0 ? reading->value / 1000 : reading->value;
  return TRUE;
}

static gboolean
read_folded (const char *folded, BsBase base, Reading *reading, GError **error)
{
  g_autofree char *text = g_strdup (folded);
  guint radix;
  char *mark = find_radix_mark (BARE_RADIX_MARK, text, &radix);
  Reading marked;

  /* In decimal, "1 10" is an unfinished "1 100", and not 1 in base 10. */
  if (mark == NULL || (base == BS_BASE_DEC && *mark == ' '))
    return read_as_grouped (folded, base, reading, error);

  const gboolean reads_as_grouped = read_as_grouped (folded, base, reading, NULL);

  if (radix != bases[base].radix)
    return reads_as_grouped
           || (*mark == '_' ? check_radix (mark, radix, base, error)
                            : read_as_grouped (folded, base, reading, error));
  /* Reads it again with a subscript, which cannot be taken for digits. */
  *mark = '\0';

  g_autofree char *clear = g_strconcat (text, bases[base].subscript, NULL);

  if (!read_as_grouped (clear, base, &marked, reads_as_grouped ? NULL : error))
    return reads_as_grouped;
  *reading = reads_as_grouped && reading->value != marked.value
                 ? (Reading){ reading->value, DOUBT_BASE_OR_DIGITS, marked.value, reading->length,
                              marked.length }
                 : marked;
  return TRUE;
}

static gboolean
has_letter_for_zero (const char *folded, BsBase base)
{
  g_autofree char *mended = g_strdelimit (g_strdup (folded), "Oo", '0');

  return read_folded (mended, base, &(Reading){ 0 }, NULL);
}

static gsize
measure (const char *text)
{
  return strnlen (text, (BS_NUMBER_MAX_CHARACTERS + 1) * UTF8_MOST_BYTES);
}

char *
bs_number_tidy (const char *text, BsBase base, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) measure (text));

  if (g_utf8_strlen (valid, -1) > BS_NUMBER_MAX_CHARACTERS)
    {
      bs_error_set (
          error, BS_ERROR_NUMBER_LENGTH,
          &(BsErrorDetails){ .most = BS_NUMBER_MAX_CHARACTERS, .radix = bases[base].radix });
      return NULL;
    }

  char *folded = fold_characters (valid);
  char *full_stop = find_ending (folded, ".");

  if (full_stop != NULL && full_stop > folded && full_stop[-1] != '.')
    *full_stop = '\0';
  return g_strchomp (folded);
}

static gboolean
read_text (const char *text, BsBase base, Reading *reading, GError **error)
{
  g_autoptr (GError) cause = NULL;

  *reading = (Reading){ .length = (guint) measure (text) };
  if (reading->length <= BS_NUMBER_MAX_CHARACTERS && bs_base_matches (base, text))
    return read_digits (text, base, &reading->value, error);

  g_autofree char *folded = bs_number_tidy (text, base, error);

  if (folded == NULL)
    return FALSE;
  if (read_folded (folded, base, reading, &cause))
    return TRUE;
  if (g_error_matches (cause, BS_ERROR, BS_ERROR_NUMBER_DIGIT)
      && has_letter_for_zero (folded, base))
    return bs_fail (error, BS_ERROR_NUMBER_LETTER_O, .radix = bases[base].radix);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
check_doubt (const char *text, BsBase base, Doubt doubt, GError **error)
{
  return doubt == DOUBT_NONE
         || bs_fail (error,
                     doubt == DOUBT_BASE_OR_DIGITS ? BS_ERROR_NUMBER_BASE_OR_DIGITS
                                                   : BS_ERROR_NUMBER_FRACTION_OR_THOUSANDS,
                     .text = text, .radix = bases[base].radix);
}

gboolean
bs_number_read (const char *text, BsBase base, guint64 *value, GError **error)
{
  Reading reading;

  if (!read_text (text, base, &reading, error) || !check_doubt (text, base, reading.doubt, error))
    return FALSE;
  if (value != NULL)
    *value = reading.value;
  return TRUE;
}

gboolean
bs_number_read_answer (const char *text, BsBase base, guint64 right, guint64 *value, GError **error)
{
  Reading reading;

  if (!read_text (text, base, &reading, error))
    return FALSE;

  const gboolean means_other = reading.doubt == DOUBT_BASE_OR_DIGITS
                                   ? reading.value != right
                                   : reading.doubt != DOUBT_NONE && reading.other == right;

  *value = means_other ? reading.other : reading.value;
  return TRUE;
}

gboolean
bs_number_read_grouped (const char *text, BsBase base, guint64 *value, GError **doubt,
                        GError **error)
{
  Reading reading;

  if (!read_text (text, base, &reading, error))
    return FALSE;
  check_doubt (text, base, reading.doubt, doubt);
  *value = reading.value;
  return TRUE;
}

gboolean
bs_number_read_pattern (const char *text, BsBase base, guint width, guint64 *value, guint *length,
                        GError **error)
{
  Reading reading;

  if (!read_text (text, base, &reading, error))
    return FALSE;

  const gboolean means_other = reading.doubt == DOUBT_BASE_OR_DIGITS && reading.length != width;

  *value = means_other ? reading.other : reading.value;
  *length = means_other ? reading.other_length : reading.length;
  return TRUE;
}

char *
bs_number_write (guint64 value, BsBase base)
{
  char digits[BS_MAX_DIGITS + 1] = { 0 };
  int first = BS_MAX_DIGITS;

  do
    digits[--first] = BS_DIGITS[value % bases[base].radix];
  while ((value /= bases[base].radix) != 0);
  return g_strdup (digits + first);
}

char *
bs_number_write_marked (guint64 value, BsBase base)
{
  g_autofree char *digits = bs_number_write (value, base);

  return g_strconcat (digits, bases[base].subscript, NULL);
}
