#include "play/rules/bs-notation.h"

#include "base/bs-error.h"
#include "base/bs-typed-words.h"

#include <string.h>

static const char *
skip_while_space_is (const char *text, gboolean space)
{
  while (*text != '\0' && g_unichar_isspace (g_utf8_get_char (text)) == space)
    text = g_utf8_next_char (text);
  return text;
}

char *
bs_notation_take_word (const char **text)
{
  const char *start = skip_while_space_is (*text, TRUE);
  const char *end = skip_while_space_is (start, FALSE);
  g_autofree char *word = g_strndup (start, end - start);

  *text = skip_while_space_is (end, TRUE);
  /* Folding, unlike g_utf8_strdown(), is the same in every locale. */
  return g_utf8_casefold (word, -1);
}

static int
take_row (const char **text, const char *const *rows, gboolean is_typed)
{
  const char *rest = *text;
  g_autofree char *word = bs_notation_take_word (&rest);

  for (int row = 0; rows[row] != NULL; row++)
    if (is_typed ? bs_typed_words_have (rows[row], word) : g_str_equal (rows[row], word))
      {
        *text = rest;
        return row;
      }
  return -1;
}

int
bs_notation_take_key (const char **text, const char *const *keys)
{
  return take_row (text, keys, FALSE);
}

int
bs_notation_take_typed (const char **text, const char *const *rows)
{
  return take_row (text, rows, TRUE);
}

gboolean
bs_notation_take_direction (const char **text, BsDirection *direction, GError **error)
{
  g_autofree char *word = bs_notation_take_word (text);

  return (strlen (word) == 1 && bs_direction_from_letter (word[0], direction))
         || bs_fail (error, BS_ERROR_ACTION_DIRECTION, .text = word);
}

gboolean
bs_notation_take_typed_direction (const char **text, BsDirection *direction, GError **error)
{
  static const char *const directions[] = {
    [BS_UP] = NC_ ("typed", "w up"),
    [BS_DOWN] = NC_ ("typed", "s down"),
    [BS_LEFT] = NC_ ("typed", "a left"),
    [BS_RIGHT] = NC_ ("typed", "d right"),
    NULL,
  };
  const int row = bs_notation_take_typed (text, directions);

  if (row < 0)
    return bs_notation_take_direction (text, direction, error);
  *direction = row;
  return TRUE;
}

gboolean
bs_notation_check_end (const char *rest, GError **error)
{
  return *rest == '\0' || bs_fail (error, BS_ERROR_ACTION_EXTRA, .text = rest);
}
