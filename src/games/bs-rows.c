#include "games/bs-rows.h"

#include "core/bs-error.h"
#include "core/bs-json-read.h"

#include <string.h>

/* Rewrites @row in place, which can only shorten it. */
static gboolean
tidy_row (char *row, guint number, const char *symbols, GError **error)
{
  char *out = row;

  for (const char *at = row; *at != '\0';)
    {
      const gunichar cell = g_utf8_get_char (at);
      const char upper = cell < 128 ? g_ascii_toupper ((char) cell) : '?';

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
      if (row == NULL || !tidy_row (row, i + 1, symbols, error))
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
