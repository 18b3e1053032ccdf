#include "play/rules/bs-rows.h"

#include "base/bs-error.h"
#include "base/bs-json-read.h"

#include <string.h>

static gboolean
starts_with_space (const char *text)
{
  return g_unichar_isspace (g_utf8_get_char (text));
}

/* The number that stands apart at the start of @row, or -1. *@cells becomes what follows it. */
static int
read_ruler (const char *row, const char **cells)
{
  const gsize digits = strspn (row, "0123456789");

  *cells = row;
  if (digits == 0 || digits > 2 || !starts_with_space (row + digits))
    return -1;
  *cells += digits;
  while (starts_with_space (*cells))
    *cells = g_utf8_next_char (*cells);
  return (int) g_ascii_strtoll (row, NULL, 10);
}

/* Some digits are also valid cells. Leading numbers are a ruler only if they count up or down and
 * include one that is no valid cell. */
static gboolean
has_ruler (const GPtrArray *rows, const char *symbols)
{
  gboolean is_no_cell = FALSE;
  guint counting = 0;
  int previous = -1;

  for (guint i = 0; i < rows->len; i++)
    {
      const char *cells;
      const int number = read_ruler (rows->pdata[i], &cells);

      counting += number >= 0 && previous >= 0 && ABS (number - previous) == 1;
      is_no_cell |= number > 9 || (number >= 0 && strchr (symbols, '0' + number) == NULL);
      previous = number;
    }
  return is_no_cell && counting >= rows->len / 2;
}

/* Rewrites @row in place from its @cells, which can only shorten it. */
static gboolean
tidy_row (char *row, const char *cells, guint number, const char *symbols, GError **error)
{
  /* Only one space goes with each cell, so that spaces typed for floor are still refused. */
  const gboolean is_spaced = *cells != '\0' && starts_with_space (g_utf8_next_char (cells));
  char *out = row;

  for (const char *at = cells; *at != '\0';)
    {
      const gunichar cell = g_utf8_get_char (at);
      const char upper = cell < 128 ? g_ascii_toupper ((char) cell) : '?';

      at = g_utf8_next_char (at);
      if (is_spaced && starts_with_space (at))
        at = g_utf8_next_char (at);
      if (cell == '.' || cell == U'░')
        *out++ = '.';
      else if (strchr (symbols, upper) != NULL)
        *out++ = upper;
      else
        {
          char text[8] = { 0 };
          g_unichar_to_utf8 (cell, text);
          return bs_fail (error, BS_ERROR_CELL_SYMBOL, .row = number, .column = out - row + 1,
                          .text = text);
        }
    }
  *out = '\0';
  return TRUE;
}

/* The length that most rows share, so that the odd one is blamed even when it comes first. */
static gsize
usual_length (const GPtrArray *rows)
{
  gsize candidate = 0;
  guint lead = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const gsize length = strlen (rows->pdata[i]);

      if (lead == 0)
        candidate = length;
      lead = length == candidate ? lead + 1 : lead - 1;
    }
  return candidate;
}

GStrv
bs_rows_read (JsonArray *list, const char *member, const char *symbols, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      char *row = bs_json_item_text (list, i, member, error);

      g_ptr_array_add (rows, row);
      if (row == NULL)
        return NULL;
    }

  const gboolean is_ruled = has_ruler (rows, symbols);
  for (guint i = 0; i < rows->len; i++)
    {
      const char *cells = rows->pdata[i];

      if (is_ruled)
        read_ruler (rows->pdata[i], &cells);
      if (!tidy_row (rows->pdata[i], cells, i + 1, symbols, error))
        return NULL;
    }

  const gsize expected = usual_length (rows);
  for (guint i = 0; i < rows->len; i++)
    if (strlen (rows->pdata[i]) != expected)
      {
        (void) bs_fail (error, BS_ERROR_ROW_LENGTH, .row = i + 1, .found = strlen (rows->pdata[i]),
                        .expected = expected);
        return NULL;
      }
  g_ptr_array_add (rows, NULL);
  return (GStrv) g_ptr_array_free (g_steal_pointer (&rows), FALSE);
}

gboolean
bs_rows_find_single (const char *const *rows, char symbol, BsCell *cell, GError **error)
{
  const char text[] = { symbol, '\0' };
  guint count = 0;

  for (int row = 0; rows[row] != NULL; row++)
    for (const char *at = strchr (rows[row], symbol); at != NULL; at = strchr (at + 1, symbol))
      {
        *cell = (BsCell){ row, (int) (at - rows[row]) };
        count++;
      }
  return count == 1 || bs_fail (error, BS_ERROR_SYMBOL_COUNT, .text = text, .found = count);
}
