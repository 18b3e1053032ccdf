#include "text/bs-csv.h"

#include "core/bs-json-read.h"
#include "text/bs-error-text.h"

#include <locale.h>

/* Quotes do not stop a spreadsheet from reading "=A1" as a formula, "007" as 7, "April 2" as a
 * date or "true" as a truth value. */
#define NOT_READ_AS_TEXT "^(\\P{L}|\\p{L}{3,}[\\d ./,-]*\\d$|(true|false|verdadero|falso)$)"

struct _BsCsv
{
  GString *text;
  char separator;
  GRegex *not_read_as_text;
  GHashTable *cells; /* by their text, since a class repeats a few of them many thousand times */
  GTimeZone *zone;
};

BsCsv *
bs_csv_new (const char *const *headings, guint count)
{
  BsCsv *self = g_new (BsCsv, 1);

  *self = (BsCsv){ g_string_new ("\xEF\xBB\xBF"), *localeconv ()->decimal_point == ',' ? ';' : ',',
                   g_regex_new (NOT_READ_AS_TEXT, G_REGEX_CASELESS, 0, NULL),
                   g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                   g_time_zone_new_local () };
  for (guint i = 0; i < count; i++)
    bs_csv_add_text (self, headings[i]);
  bs_csv_end_row (self);
  return self;
}

static char *
escape (const BsCsv *self, const char *text)
{
  g_autofree char *line = bs_printable (text);
  g_autofree char *trimmed = bs_trim (line);
  g_autoptr (GString) cell = g_string_new (trimmed);

  if (g_regex_match (self->not_read_as_text, trimmed, 0, NULL))
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  return g_strdup_printf ("\"%s\"%c", cell->str, self->separator);
}

void
bs_csv_add_text (BsCsv *self, const char *text)
{
  const char *key = text != NULL ? text : "";
  char *cell = g_hash_table_lookup (self->cells, key);

  if (cell == NULL)
    {
      cell = escape (self, key);
      g_hash_table_insert (self->cells, g_strdup (key), cell);
    }
  g_string_append (self->text, cell);
}

void
bs_csv_add_number (BsCsv *self, guint number)
{
  g_string_append_printf (self->text, "%u%c", number, self->separator);
}

void
bs_csv_add_time (BsCsv *self, guint time)
{
  g_autoptr (GDateTime) universal = g_date_time_new_from_unix_utc (time);
  g_autoptr (GDateTime) local = g_date_time_to_timezone (universal, self->zone);
  g_autofree char *date = g_date_time_format (local, "%Y-%m-%d %H:%M");

  g_string_append_c (g_string_append (self->text, date), self->separator);
}

void
bs_csv_end_row (BsCsv *self)
{
  g_string_append (g_string_truncate (self->text, self->text->len - 1), "\r\n");
}

GBytes *
bs_csv_free_to_bytes (BsCsv *self)
{
  GBytes *bytes = g_string_free_to_bytes (self->text);

  g_regex_unref (self->not_read_as_text);
  g_hash_table_unref (self->cells);
  g_time_zone_unref (self->zone);
  g_free (self);
  return bytes;
}
