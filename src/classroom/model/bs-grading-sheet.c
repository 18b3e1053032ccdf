#include "classroom/model/bs-grading-sheet.h"

#include "base/bs-error.h"
#include "classroom/model/bs-class-list.h"
#include "classroom/model/bs-marks.h"
#include "classroom/model/bs-names.h"
#include "classroom/model/bs-owners.h"
#include "classroom/model/bs-roll.h"

#include <string.h>

#define NO_COLUMN G_MAXUINT
#define DIGITS "0123456789"
#define MAX_GRADE 1e6

/* As bs_name_fold() leaves them. */
static const char *const identifier_headings[] = { "identifier", "identificador", NULL };
static const char *const name_headings[] = { "full name", "nombre completo", NULL };
static const char *const grade_headings[] = { "grade", "calificacion", NULL };
static const char *const maximum_headings[] = { "maximum grade", "calificacion maxima", NULL };
static const char *const feedback_headings[] = { "feedback comments",
                                                 "comentarios de retroalimentacion", NULL };

static guint
find_column (const BsCsvTable *table, guint row, const char *const *headings)
{
  for (guint column = 0; column < bs_csv_table_get_row (table, row)->cells->len; column++)
    {
      g_autofree char *heading = bs_name_fold (bs_csv_table_get_text (table, row, column));

      if (g_strv_contains (headings, heading))
        return column;
    }
  return NO_COLUMN;
}

/* "100.00" or "100,00". Moodle writes two decimals, so "1,000" could only be a spreadsheet's
 * thousand. */
static gboolean
read_maximum (const char *text, double *maximum)
{
  g_autofree char *plain = g_strdelimit (g_strdup (text), ",", '.');

  *maximum = g_ascii_strtod (plain, NULL);
  return g_regex_match_simple ("^[0-9]+(\\.[0-9]{1,2}|\\.0{4,})?$", plain, 0, 0) && *maximum > 0
         && *maximum <= MAX_GRADE;
}

static gboolean
read_rows (BsGradingSheet *self, guint header, GError **error)
{
  const BsCsvTable *table = self->table;
  const guint identifier_column = find_column (table, header, identifier_headings);
  const guint name_column = find_column (table, header, name_headings);

  for (guint row = header + 1; row < table->rows->len; row++)
    {
      const char *identifier = bs_csv_table_get_text (table, row, identifier_column);
      const char *maximum = bs_csv_table_get_text (table, row, self->maximum_column);
      BsGradingRow each = { row, identifier + strcspn (identifier, DIGITS),
                            bs_csv_table_get_text (table, row, name_column) };

      /* A note or a total under the participants. */
      if (*each.number == '\0' || each.number[strspn (each.number, DIGITS)] != '\0')
        continue;
      if (!read_maximum (maximum, &each.maximum))
        return bs_fail (error, BS_ERROR_SHEET_MAXIMUM, .text = maximum,
                        .row = bs_csv_table_get_row (table, row)->line);
      g_array_append_val (self->rows, each);
    }
  return TRUE;
}

static gboolean
read_sheet (BsGradingSheet *self, GError **error)
{
  for (guint row = 0; row < self->table->rows->len; row++)
    {
      self->grade_column = find_column (self->table, row, grade_headings);
      if (self->grade_column == NO_COLUMN
          || find_column (self->table, row, identifier_headings) == NO_COLUMN)
        continue;
      self->maximum_column = find_column (self->table, row, maximum_headings);
      self->feedback_column = find_column (self->table, row, feedback_headings);
      return self->maximum_column != NO_COLUMN ? read_rows (self, row, error)
                                               : bs_fail (error, BS_ERROR_SHEET_NO_MAXIMUM);
    }
  return bs_fail (error, BS_ERROR_NOT_A_GRADING_SHEET);
}

static void
clear_row (gpointer row)
{
  g_free (((BsGradingRow *) row)->feedback);
}

BsGradingSheet *
bs_grading_sheet_new (BsCsvTable *table, GError **error)
{
  g_autoptr (BsGradingSheet) self = g_new0 (BsGradingSheet, 1);

  self->table = table;
  self->rows = g_array_new (FALSE, FALSE, sizeof (BsGradingRow));
  self->left_over = g_ptr_array_new ();
  g_array_set_clear_func (self->rows, clear_row);
  return read_sheet (self, error) ? g_steal_pointer (&self) : NULL;
}

BsGradingSheet *
bs_grading_sheet_load (const char *path, GError **error)
{
  BsCsvTable *table = bs_csv_table_load (path, error);

  return table != NULL ? bs_grading_sheet_new (table, error) : NULL;
}

void
bs_grading_sheet_free (BsGradingSheet *self)
{
  g_ptr_array_unref (self->left_over);
  g_array_unref (self->rows);
  bs_csv_table_free (self->table);
  g_free (self);
}

static BsGradingRow *
get_row (const BsGradingSheet *self, guint index)
{
  return &g_array_index (self->rows, BsGradingRow, index);
}

static GStrv
list_names (const BsGradingSheet *self)
{
  GStrv names = g_new0 (char *, self->rows->len + 1);

  for (guint i = 0; i < self->rows->len; i++)
    names[i] = g_strdup (get_row (self, i)->name);
  return names;
}

GStrv
bs_grading_sheet_get_names (const BsGradingSheet *self)
{
  g_auto (GStrv) names = list_names (self);

  return self->rows->len > 0 && self->rows->len <= BS_CLASS_LIST_MAX_NAMES
                 && !g_strv_contains ((const char *const *) names, "")
             ? g_steal_pointer (&names)
             : NULL;
}

/* Moodle numbers participants anew in each assignment, so only a file with this work counts. */
static BsGradingRow *
find_by_number (GHashTable *by_number, const BsPupil *pupil, const BsAssignment *assignment)
{
  for (guint i = 0; i < pupil->files->len; i++)
    {
      const BsClassFile *file = pupil->files->pdata[i];
      g_autoptr (BsParticipant) own = bs_participant_from_path (file->path);
      BsGradingRow *row = own != NULL ? g_hash_table_lookup (by_number, own->number) : NULL;

      if (row != NULL && bs_hand_in_find_assignment (file->contents, assignment->key) != NULL
          && (own->is_blind || *row->name == '\0' || bs_names_agree (own->name, row->name)))
        return row;
    }
  return NULL;
}

static void
match_numbers (BsGradingSheet *self, GPtrArray *pupils, const BsAssignment *assignment)
{
  g_autoptr (GHashTable) by_number = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) contested = g_ptr_array_new ();

  for (guint i = 0; i < self->rows->len; i++)
    g_hash_table_insert (by_number, (gpointer) get_row (self, i)->number, get_row (self, i));
  for (guint i = pupils->len; i-- > 0;)
    {
      BsGradingRow *row = find_by_number (by_number, pupils->pdata[i], assignment);

      if (row != NULL && row->pupil != NULL)
        g_ptr_array_add (contested, row);
      else if (row != NULL)
        row->pupil = g_ptr_array_steal_index (pupils, i);
    }
  /* Two downloads may give one number to two people. */
  for (guint i = 0; i < contested->len; i++)
    if (((BsGradingRow *) contested->pdata[i])->pupil != NULL)
      g_ptr_array_add (pupils,
                       (gpointer) g_steal_pointer (&((BsGradingRow *) contested->pdata[i])->pupil));
}

static gboolean
has_namesake (const BsGradingSheet *self, guint index)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (i != index && g_str_equal (get_row (self, i)->name, get_row (self, index)->name))
      return TRUE;
  return FALSE;
}

/* Moodle always writes a full name, so a Moodle name that only resembles a row's is someone else's.
 */
static gboolean
is_close_enough (const BsRollCall *call)
{
  g_autoptr (BsParticipant) own = call->path != NULL ? bs_participant_from_path (call->path) : NULL;

  return own == NULL || call->fit >= BS_FIT_TURNED;
}

static void
match_names (BsGradingSheet *self, const GPtrArray *pupils)
{
  g_auto (GStrv) names = list_names (self);
  g_autofree BsRollCall *calls = g_new (BsRollCall, pupils->len);

  for (guint i = 0; i < pupils->len; i++)
    calls[i] = (BsRollCall){ ((const BsPupil *) pupils->pdata[i])->name,
                             bs_pupil_get_path (pupils->pdata[i]) };
  g_free (bs_roll_take ((const char *const *) names, calls, pupils->len));
  for (guint i = 0; i < pupils->len; i++)
    if (calls[i].is_sure && !calls[i].has_rival && is_close_enough (&calls[i])
        && !has_namesake (self, calls[i].index) && get_row (self, calls[i].index)->pupil == NULL)
      get_row (self, calls[i].index)->pupil = pupils->pdata[i];
    else
      g_ptr_array_add (self->left_over, pupils->pdata[i]);
}

void
bs_grading_sheet_match (BsGradingSheet *self, const BsClass *class, const BsAssignment *assignment)
{
  g_autoptr (GPtrArray) marked = bs_class_list_everyone (class);

  for (guint i = marked->len; i-- > 0;)
    if (!bs_mark_find (marked->pdata[i], assignment).exists)
      g_ptr_array_remove_index (marked, i);

  const guint count = marked->len;

  match_numbers (self, marked, assignment);
  match_names (self, marked);
  self->n_filled = count - self->left_over->len;
}

/* With the decimal sign of the row's maximum, which is the one that its Moodle reads. */
static char *
write_grade (const BsGradingSheet *self, const BsGradingRow *row, BsMark mark)
{
  const guint hundredths = bs_share_on_scale (mark.share, row->maximum);
  const char *maximum = bs_csv_table_get_text (self->table, row->row, self->maximum_column);

  return g_strdup_printf ("%u%c%02u", hundredths / 100, strchr (maximum, ',') != NULL ? ',' : '.',
                          hundredths % 100);
}

/* Appends the feedback to the teacher's own comments, escaped as Moodle shows HTML. Returns NULL to
 * leave the cell alone. */
static char *
write_feedback (const BsGradingSheet *self, const BsGradingRow *row)
{
  if (row->feedback == NULL || self->feedback_column == NO_COLUMN)
    return NULL;

  g_autofree char *old =
      bs_csv_table_copy_whole_text (self->table, row->row, self->feedback_column);
  g_autofree char *escaped = g_markup_escape_text (row->feedback, -1);

  if (strstr (old, escaped) != NULL)
    return NULL;
  return g_strconcat (old, *g_strchomp (old) != '\0' ? " " : "", escaped, NULL);
}

static void
append_cell (GString *file, const char *text, char separator)
{
  g_autoptr (GString) cell = g_string_new (text);
  const char special[] = { separator, '"', ' ', '\r', '\n', '\0' };
  const char *quote = strpbrk (text, special) != NULL ? "\"" : "";

  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (file, "%s%s%s", quote, cell->str, quote);
}

/* Copies the source from @copied up to the last cell that changes, and returns where that ends. */
static gsize
fill_row (const BsGradingSheet *self, const BsGradingRow *row, BsMark mark, GString *file,
          gsize copied)
{
  const GArray *cells = bs_csv_table_get_row (self->table, row->row)->cells;
  g_autofree char *grade = write_grade (self, row, mark);
  g_autofree char *feedback = write_feedback (self, row);
  const guint last = MAX (self->grade_column, feedback != NULL ? self->feedback_column : 0);

  for (guint column = 0; column <= last; column++)
    {
      const char *text = column == self->grade_column      ? grade
                         : column == self->feedback_column ? feedback
                                                           : NULL;

      /* A spreadsheet may have left off the empty cells at the end. */
      if (column >= cells->len)
        g_string_append_c (file, self->table->separator);
      else
        {
          const BsCsvCell cell = g_array_index (cells, BsCsvCell, column);

          g_string_append_len (file, self->table->source + copied,
                               (gssize) ((text != NULL ? cell.start : cell.end) - copied));
          copied = cell.end;
        }
      if (text != NULL)
        append_cell (file, text, self->table->separator);
    }
  return copied;
}

GBytes *
bs_grading_sheet_encode (const BsGradingSheet *self, const BsAssignment *assignment)
{
  GString *file = g_string_new (self->table->had_mark ? "\ufeff" : NULL);
  gsize copied = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const BsGradingRow *row = get_row (self, i);

      if (row->pupil != NULL)
        copied = fill_row (self, row, bs_mark_find (row->pupil, assignment), file, copied);
    }
  return g_string_free_to_bytes (g_string_append (file, self->table->source + copied));
}
