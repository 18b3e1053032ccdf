#include "classroom/model/bs-csv-table.h"

#include "base/bs-error.h"
#include "base/bs-json-text.h"
#include "classroom/model/bs-assignment.h"
#include "platform/bs-disk.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
/* Excel's first line, which names the separator. */
#define SEPARATOR_LINE "sep="

/* Picks a separator that most lines have outside quotes. The comma is the fallback, since names and
 * marks contain commas too. */
static char
find_separator (const char *text)
{
  guint counts[G_MAXUINT8 + 1] = { 0 };
  guint n_lines = 0;
  gboolean is_quoted = FALSE;

  for (const char *at = text; *at != '\0'; at++)
    {
      is_quoted ^= *at == '"';
      if (is_quoted)
        continue;
      counts[(guint8) *at]++;
      n_lines += strchr ("\r\n", at[0]) == NULL && strchr ("\r\n", at[1]) != NULL;
    }
  for (const char *each = "\t;|"; *each != '\0'; each++)
    if (counts[(guint8) *each] > 0 && 2 * counts[(guint8) *each] >= n_lines)
      return *each;
  return ',';
}

/* Adds to @text the cell at @at, and returns where it ends, or NULL if a quote is left open. */
static const char *
read_cell (const char *at, char separator, GString *text)
{
  const char ends[] = { separator, '\r', '\n', '\0' };

  if (at[strspn (at, " ")] == '"')
    for (at += strspn (at, " ") + 1; *at != '"' || *++at == '"'; at++)
      {
        if (*at == '\0')
          return NULL;
        g_string_append_c (text, *at);
      }

  const gsize length = strcspn (at, ends);

  g_string_append_len (text, at, (gssize) length);
  return at + length;
}

static void
clear_cell (gpointer cell)
{
  g_free (((BsCsvCell *) cell)->text);
}

static void
clear_row (gpointer row)
{
  g_array_unref (((BsCsvRow *) row)->cells);
}

static gboolean
fail_on_size (GError **error)
{
  return bs_fail (error, BS_ERROR_TABLE_SIZE, .most = BS_CSV_MAX_ROWS,
                  .expected = BS_CSV_MAX_COLUMNS);
}

/* Moves @at to the end of the row. */
static gboolean
read_row (BsCsvTable *self, const char **at, guint line, GError **error)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (BsCsvCell));
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_columns = 0;

  g_array_set_clear_func (cells, clear_cell);
  for (const char *start = *at; cells->len == 0 || **at == self->separator; start = *at + 1)
    {
      *at = read_cell (start, self->separator, g_string_truncate (text, 0));
      if (*at == NULL)
        return bs_fail (error, BS_ERROR_TABLE_QUOTE, .row = line);
      if (cells->len == BS_CSV_MAX_COLUMNS)
        return fail_on_size (error);

      char *clean = bs_label_clean (text->str);
      const BsCsvCell cell = { clean != NULL ? clean : g_strdup (""), start - self->source,
                               *at - self->source };

      g_array_append_val (cells, cell);
      n_columns = *cell.text != '\0' ? cells->len : n_columns;
    }
  if (n_columns > 0)
    g_array_append_vals (self->rows, &(BsCsvRow){ line, g_steal_pointer (&cells) }, 1);
  self->n_columns = MAX (self->n_columns, n_columns);
  return self->rows->len <= BS_CSV_MAX_ROWS || fail_on_size (error);
}

static gboolean
read_rows (BsCsvTable *self, GError **error)
{
  const char *at = self->source, *counted = at;
  guint line = 1;

  if (g_str_has_prefix (at, SEPARATOR_LINE))
    at += strcspn (at, "\r\n");
  self->separator = find_separator (at);
  while (*(at += strspn (at, "\r\n")) != '\0')
    {
      for (; counted < at; counted++)
        line += *counted == '\n' || (*counted == '\r' && counted[1] != '\n');
      if (!read_row (self, &at, line, error))
        return FALSE;
    }
  return TRUE;
}

BsCsvTable *
bs_csv_table_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size > BS_CSV_MAX_MIB << 20)
    {
      (void) bs_fail (error, BS_ERROR_FILE_SIZE, .most = BS_CSV_MAX_MIB);
      return NULL;
    }

  g_autoptr (GString) text = bs_decode_text (bytes, error);

  if (text == NULL)
    return NULL;
  if (!g_utf8_validate_len (text->str, text->len, NULL))
    {
      (void) bs_fail (error, g_str_has_prefix (text->str, "PK") ? BS_ERROR_TABLE_NOT_CSV
                                                                : BS_ERROR_JSON_ENCODING);
      return NULL;
    }

  g_autoptr (BsCsvTable) self = g_new0 (BsCsvTable, 1);

  self->source = g_string_free (g_steal_pointer (&text), FALSE);
  self->had_mark = size >= strlen (BYTE_ORDER_MARK)
                   && memcmp (data, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0;
  self->rows = g_array_new (FALSE, FALSE, sizeof (BsCsvRow));
  g_array_set_clear_func (self->rows, clear_row);
  return read_rows (self, error) ? g_steal_pointer (&self) : NULL;
}

BsCsvTable *
bs_csv_table_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = bs_disk_read (path, BS_CSV_MAX_MIB, error);

  return bytes != NULL ? bs_csv_table_decode (bytes, error) : NULL;
}

void
bs_csv_table_free (BsCsvTable *self)
{
  g_array_unref (self->rows);
  g_free (self->source);
  g_free (self);
}

const BsCsvRow *
bs_csv_table_get_row (const BsCsvTable *self, guint row)
{
  return &g_array_index (self->rows, BsCsvRow, row);
}

const char *
bs_csv_table_get_text (const BsCsvTable *self, guint row, guint column)
{
  const GArray *cells = bs_csv_table_get_row (self, row)->cells;

  return column < cells->len ? g_array_index (cells, BsCsvCell, column).text : "";
}

char *
bs_csv_table_copy_whole_text (const BsCsvTable *self, guint row, guint column)
{
  const GArray *cells = bs_csv_table_get_row (self, row)->cells;
  GString *text = g_string_new (NULL);

  if (column < cells->len)
    read_cell (self->source + g_array_index (cells, BsCsvCell, column).start, self->separator,
               text);
  return g_string_free (text, FALSE);
}
