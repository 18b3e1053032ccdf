#include "text/bs-csv.h"

#include "base/bs-json-read.h"
#include "text/bs-error-text.h"

#include <locale.h>

#define MONTHS                                                                                     \
  "january february march april may june july august september october november december "         \
  "enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre "      \
  "diciembre"
/* A word has three letters or more. Fewer can be part of a number, as in "1E5" and "5 PM". */
#define WORD "\\p{L}{3,}"

struct _BsCsv
{
  GString *text;
  char separator;
  GRegex *word;
  char *number_words; /* those that a date or a price may have, each after a space */
  GHashTable *cells;  /* by their text, since a class repeats a few of them many thousand times */
  GTimeZone *zone;
};

/* The words that a spreadsheet reads as dates or values, in ours and in the user's locale. */
static char *
list_number_words (void)
{
  g_autoptr (GString) words =
      g_string_append (g_string_new (" " MONTHS " "), localeconv ()->int_curr_symbol);
  for (int month = 1; month <= 12; month++)
    {
      g_autoptr (GDateTime) day = g_date_time_new_utc (2000, month, 1, 0, 0, 0);
      g_autofree char *names = g_date_time_format (day, " %B %OB %b");
      g_string_append (words, names != NULL ? names : "");
    }
  g_autofree char *valid = g_utf8_make_valid (words->str, -1);
  return g_utf8_casefold (valid, -1);
}

/* Quotes do not stop a spreadsheet from reading "=A1" as a formula, "007" as 7, "Apr 2" as a date
 * or "true" as a truth value. Any other word, as in "Pupil 01", keeps a cell from being a number.
 */
static gboolean
needs_guard (const BsCsv *self, const char *text)
{
  static const char *const truths[] = { "true", "false", "verdadero", "falso", NULL };
  g_autofree char *folded = g_utf8_casefold (text, -1);
  const gunichar first = g_utf8_get_char (text);
  gboolean is_number = g_unichar_isdigit (first);
  g_autoptr (GMatchInfo) words = NULL;

  if ((first != 0 && !is_number && !g_unichar_isalpha (first)) || g_strv_contains (truths, folded))
    return TRUE;
  for (g_regex_match (self->word, folded, 0, &words); g_match_info_matches (words);
       g_match_info_next (words, NULL))
    {
      g_autofree char *word = g_match_info_fetch (words, 0);
      g_autofree char *start = g_strconcat (" ", word, NULL);

      if (strstr (self->number_words, start) == NULL)
        return FALSE;
      is_number |= strpbrk (text, "0123456789") != NULL;
    }
  return is_number;
}

BsCsv *
bs_csv_new (const char *const *headings, guint count)
{
  BsCsv *self = g_new (BsCsv, 1);

  *self = (BsCsv){ g_string_new ("\xEF\xBB\xBF"),
                   *localeconv ()->decimal_point == ',' ? ';' : ',',
                   g_regex_new (WORD, 0, 0, NULL),
                   list_number_words (),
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

  if (needs_guard (self, trimmed))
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
bs_csv_add_hundredths (BsCsv *self, guint hundredths)
{
  g_string_append_printf (self->text, "%u%c%02u%c", hundredths / 100,
                          self->separator == ';' ? ',' : '.', hundredths % 100, self->separator);
}

void
bs_csv_add_blank (BsCsv *self)
{
  g_string_append_c (self->text, self->separator);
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

  g_regex_unref (self->word);
  g_free (self->number_words);
  g_hash_table_unref (self->cells);
  g_time_zone_unref (self->zone);
  g_free (self);
  return bytes;
}
