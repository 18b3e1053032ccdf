#include "numbers/bs-number.h"

#include "core/bs-error.h"

#include <string.h>

#define UTF8_MOST_BYTES 4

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
refuse_notation (const char *mark, BsBase marked, BsBase base, GError **error)
{
  return bs_fail (error, BS_ERROR_NUMBER_NOTATION, .text = mark, .found = bases[marked].radix,
                  .radix = bases[base].radix);
}

/* Takes the base's own prefix, suffix and subscript off @text, and refuses any other base's. */
static gboolean
strip_notation (char *text, BsBase base, GError **error)
{
  for (BsBase each = 0; each < BS_N_BASES; each++)
    {
      char *ending = find_ending (text, bases[each].subscript);

      /* A letter is a suffix only after a number: "oh" is no hexadecimal notation. */
      if (ending == NULL && strspn (text, "0123456789ABCDEFabcdefXx_ ") + 1 == strlen (text)
          && strlen (text) > 1)
        ending = find_ending (text, bases[each].suffix);
      if (ending == NULL)
        continue;
      if (each != base)
        return refuse_notation (ending, each, base, error);
      *ending = '\0';
      break;
    }

  for (BsBase each = 0; each < BS_N_BASES; each++)
    {
      const char *prefix = bases[each].prefix;

      /* In hexadecimal, 0B is two digits. */
      if (prefix == NULL || g_ascii_strncasecmp (text, prefix, 2) != 0 || is_digit (text[1], base))
        continue;
      if (each != base)
        return refuse_notation (prefix, each, base, error);
      memset (text, ' ', text[2] == '_' ? 3 : 2);
    }
  g_strstrip (text);
  return TRUE;
}

/* Lets through digits, and what may part them. */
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
                               /* Nobody means five hundred by 0.500, nor by 1,000.500. */
                               "|^(?!0+[.,])[0-9]{1,3}([.,])[0-9]{3}(\\3[0-9]{3})*$",
                               text, G_REGEX_RAW, 0);
}

static gboolean
check_groups (const char *text, BsBase base, GError **error)
{
  const char *point = strpbrk (text, ".,");

  if (base == BS_BASE_DEC ? is_grouped_in_threes (text) : point == NULL)
    return TRUE;

  /* A mark that stands only once is a decimal point; one that is repeated was meant to group. */
  for (const char *mark = ".,"; *mark != '\0'; mark++)
    if (strchr (text, *mark) != NULL && strchr (text, *mark) == strrchr (text, *mark))
      return bs_fail (error, BS_ERROR_NUMBER_FRACTION, .radix = bases[base].radix);
  if (base == BS_BASE_DEC)
    return bs_fail (error, BS_ERROR_NUMBER_GROUPS, .radix = bases[base].radix);
  return bs_fail (error, BS_ERROR_NUMBER_DIGIT, .text = *point == '.' ? "." : ",",
                  .radix = bases[base].radix);
}

/* Leaves only the digits in @text. */
static gboolean
tidy (char *text, BsBase base, GError **error)
{
  if (starts_with_one_of (text, "+-−–±"))
    return bs_fail (error, BS_ERROR_NUMBER_SIGN, .radix = bases[base].radix);
  if (!strip_notation (text, base, error))
    return FALSE;
  if (*text == '\0')
    return bs_fail (error, BS_ERROR_NUMBER_EMPTY, .radix = bases[base].radix);
  if (!check_characters (text, base, error) || !check_groups (text, base, error))
    return FALSE;

  char *kept = text;
  for (const char *at = text; *at != '\0'; at++)
    if (is_digit (*at, base))
      *kept++ = *at;
  *kept = '\0';
  return TRUE;
}

static gboolean
read_digits (const char *digits, BsBase base, guint64 *value, GError **error)
{
  guint64 sum = 0;

  for (const char *at = digits; *at != '\0'; at++)
    if (!g_uint64_checked_mul (&sum, sum, bases[base].radix)
        || !g_uint64_checked_add (&sum, sum, (guint64) g_ascii_xdigit_value (*at)))
      return bs_fail (error, BS_ERROR_NUMBER_RANGE, .radix = bases[base].radix);
  if (value != NULL)
    *value = sum;
  return TRUE;
}

gboolean
bs_number_read (const char *text, BsBase base, guint64 *value, GError **error)
{
  const gsize length = strnlen (text, (BS_NUMBER_MAX_CHARACTERS + 1) * UTF8_MOST_BYTES);

  if (length <= BS_NUMBER_MAX_CHARACTERS && bs_base_matches (base, text))
    return read_digits (text, base, value, error);

  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  if (g_utf8_strlen (valid, -1) > BS_NUMBER_MAX_CHARACTERS)
    return bs_fail (error, BS_ERROR_NUMBER_LENGTH, .most = BS_NUMBER_MAX_CHARACTERS,
                    .radix = bases[base].radix);

  g_autofree char *digits = fold_characters (valid);
  if (!tidy (digits, base, error))
    return FALSE;
  g_return_val_if_fail (bs_base_matches (base, digits), FALSE);
  return read_digits (digits, base, value, error);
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
