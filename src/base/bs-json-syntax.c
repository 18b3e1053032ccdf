#include "base/bs-json-syntax.h"

#include "base/bs-error.h"

#include <string.h>

#define MAX_INTEGER_DIGITS 18

typedef struct
{
  const char *start;
  const char *at;
  guint values;
  guint max_values;
  GError **error;
} Scanner;

static gboolean scan_value (Scanner *scanner, guint depth);

static gboolean
fail_with (const Scanner *scanner, BsErrorCode code, BsErrorDetails details)
{
  const char *line_start = scanner->start;

  details.place = BS_PLACE_LINE;
  details.place_number = 1;
  for (const char *c = scanner->start; c < scanner->at; c++)
    if (*c == '\n' || (*c == '\r' && c[1] != '\n'))
      {
        details.place_number++;
        line_start = c + 1;
      }
  details.column = 1 + g_utf8_strlen (line_start, scanner->at - line_start);
  bs_error_set (scanner->error, code, &details);
  return FALSE;
}

static gboolean
fail (const Scanner *scanner, BsErrorCode code)
{
  return fail_with (scanner, code, (BsErrorDetails){ 0 });
}

static gboolean
fail_unexpected (const Scanner *scanner)
{
  const gunichar found = g_utf8_get_char (scanner->at);
  char text[8] = { 0 };

  if (found == 0)
    return fail (scanner, BS_ERROR_JSON_TRUNCATED);
  if (found == '/' || found == '#')
    return fail (scanner, BS_ERROR_JSON_COMMENT);
  if (g_utf8_strchr ("'‘’“”«»", -1, found) != NULL)
    return fail (scanner, BS_ERROR_JSON_QUOTES);
  g_unichar_to_utf8 (found, text);
  return fail_with (scanner, BS_ERROR_JSON_UNEXPECTED, (BsErrorDetails){ .text = text });
}

static void
skip_space (Scanner *scanner)
{
  scanner->at += strspn (scanner->at, " \t\r\n");
}

static gboolean
take (Scanner *scanner, const char *word)
{
  const gsize length = strlen (word);

  if (strncmp (scanner->at, word, length) != 0)
    return FALSE;
  scanner->at += length;
  return TRUE;
}

/* 0 for anything but a \uXXXX escape. */
static guint
take_code_unit (Scanner *scanner)
{
  guint unit = 0;

  if (!take (scanner, "\\u"))
    return 0;
  for (int i = 0; i < 4; i++, scanner->at++)
    {
      if (!g_ascii_isxdigit (*scanner->at))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (*scanner->at);
    }
  return unit;
}

/* The character that the escape stands for; 0 if it is invalid. */
static gunichar
take_escape (Scanner *scanner)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = scanner->at[1] != '\0' ? strchr (letters, scanner->at[1]) : NULL;

  if (letter != NULL)
    {
      scanner->at += 2;
      return meanings[letter - letters];
    }

  const guint unit = take_code_unit (scanner);
  if ((unit & 0xFC00) != 0xD800)
    return (unit & 0xFC00) != 0xDC00 ? unit : 0;

  const guint low = take_code_unit (scanner);
  return (low & 0xFC00) == 0xDC00 ? 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF)) : 0;
}

/* A fast path for plain ASCII, which is nearly all of a file. */
static void
take_ordinary (Scanner *scanner, GString *text)
{
  const char *end = scanner->at;

  while ((guchar) *end >= ' ' && *end != '"' && *end != '\\')
    end++;
  if (text != NULL)
    g_string_append_len (text, scanner->at, end - scanner->at);
  scanner->at = end;
}

/* Appends the string, unescaped, to @text if that is given. */
static gboolean
scan_string (Scanner *scanner, GString *text)
{
  if (!take (scanner, "\""))
    return fail_unexpected (scanner);
  for (take_ordinary (scanner, text); *scanner->at != '"'; take_ordinary (scanner, text))
    {
      const Scanner before = *scanner;
      gunichar character = g_utf8_get_char (scanner->at);

      if (character == '\n' || character == '\r')
        return fail (scanner, BS_ERROR_JSON_OPEN_STRING);
      if (character < ' ' && character != '\t')
        return fail_unexpected (scanner);
      if (character == '\\')
        character = take_escape (scanner);
      else
        scanner->at = g_utf8_next_char (scanner->at);
      if (character == 0)
        return fail (&before, BS_ERROR_JSON_ESCAPE);
      if (text != NULL)
        g_string_append_unichar (text, character);
    }
  scanner->at++;
  return TRUE;
}

static gsize
take_digits (Scanner *scanner)
{
  const gsize count = strspn (scanner->at, "0123456789");

  scanner->at += count;
  return count;
}

static gboolean
scan_number (Scanner *scanner)
{
  const Scanner before = *scanner;

  take (scanner, "-");
  const gboolean starts_with_zero = *scanner->at == '0';
  const gsize digits = take_digits (scanner);
  gboolean valid = digits >= 1 && digits <= (starts_with_zero ? 1 : MAX_INTEGER_DIGITS);

  if (take (scanner, "."))
    valid = take_digits (scanner) > 0 && valid;
  if (take (scanner, "e+") || take (scanner, "e-") || take (scanner, "e") || take (scanner, "E+")
      || take (scanner, "E-") || take (scanner, "E"))
    valid = take_digits (scanner) > 0 && valid;
  for (; g_ascii_isalnum (*scanner->at); scanner->at++)
    valid = FALSE;
  if (valid)
    return TRUE;

  g_autofree char *text = g_strndup (before.at, scanner->at - before.at);
  return fail_with (&before, BS_ERROR_JSON_NUMBER, (BsErrorDetails){ .text = text });
}

static gboolean
scan_member_name (Scanner *scanner, GHashTable *names)
{
  const Scanner before = *scanner;
  g_autoptr (GString) name = g_string_new (NULL);

  if (!scan_string (scanner, name))
    return FALSE;
  if (!g_hash_table_add (names, g_strdup (name->str)))
    return fail_with (&before, BS_ERROR_JSON_DUPLICATE, (BsErrorDetails){ .text = name->str });
  skip_space (scanner);
  return take (scanner, ":") || fail_unexpected (scanner);
}

/* Scans the members of an object, if @names is given, or else the items of an array. */
static gboolean
scan_items (Scanner *scanner, GHashTable *names, guint depth)
{
  const char *closer = names != NULL ? "}" : "]";

  if (depth > BS_JSON_MAX_DEPTH)
    return fail_with (scanner, BS_ERROR_JSON_DEPTH, (BsErrorDetails){ .most = BS_JSON_MAX_DEPTH });
  skip_space (scanner);
  if (take (scanner, closer))
    return TRUE;
  for (;;)
    {
      if ((names != NULL && !scan_member_name (scanner, names)) || !scan_value (scanner, depth))
        return FALSE;

      const Scanner after_value = *scanner;
      skip_space (scanner);
      if (take (scanner, closer))
        return TRUE;
      if (*scanner->at != '\0' && strchr ("\"{[0123456789", *scanner->at) != NULL)
        return fail (&after_value, BS_ERROR_JSON_MISSING_COMMA);
      if (!take (scanner, ","))
        return fail_unexpected (scanner);
      skip_space (scanner);
      if (*scanner->at == *closer)
        return fail (&after_value, BS_ERROR_JSON_TRAILING_COMMA);
    }
}

static gboolean
scan_value (Scanner *scanner, guint depth)
{
  skip_space (scanner);
  if (++scanner->values > scanner->max_values)
    return fail_with (scanner, BS_ERROR_JSON_VALUES,
                      (BsErrorDetails){ .most = scanner->max_values });
  if (take (scanner, "{"))
    {
      g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      return scan_items (scanner, names, depth + 1);
    }
  if (take (scanner, "["))
    return scan_items (scanner, NULL, depth + 1);
  if (*scanner->at == '-' || g_ascii_isdigit (*scanner->at))
    return scan_number (scanner);
  return take (scanner, "true") || take (scanner, "false") || take (scanner, "null")
         || scan_string (scanner, NULL);
}

gboolean
bs_json_check_syntax (const char *text, gsize length, guint max_values, GError **error)
{
  Scanner scanner = { .start = text, .max_values = max_values, .error = error };

  if (!g_utf8_validate_len (text, length, &scanner.at))
    return fail (&scanner, BS_ERROR_JSON_ENCODING);
  scanner.at = text;
  skip_space (&scanner);
  if (*scanner.at == '\0')
    return bs_fail (error, BS_ERROR_JSON_EMPTY);
  if (!scan_value (&scanner, 0))
    return FALSE;
  skip_space (&scanner);
  return *scanner.at == '\0' || fail_unexpected (&scanner);
}
