/* `class`: what the files in a folder or a ZIP say of their pupils. */
#include "cli/bs-commands.h"

#include "classroom/cli/bs-class-json.h"
#include "classroom/model/bs-class-list.h"
#include "classroom/model/bs-names.h"
#include "classroom/text/bs-class-export.h"
#include "classroom/text/bs-class-text.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define NAME_WIDTH 24
#define MAX_SLIPS_SHOWN 5
#define ROWS_OF_LIST_SHOWN 3

/* In columns of a terminal. */
static guint
measure (const char *text)
{
  guint width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_iszerowidth (g_utf8_get_char (text)))
      width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}

static char *
cell_text (const BsClassTable *table, guint line, guint column)
{
  return line == 0
             ? g_strdup_printf ("[%u]", column + 1)
             : bs_score_text (bs_class_table_get_score (table, (BsTableCell){ line - 1, column }));
}

/* Line 0 numbers the columns, since their headings are too long to stand above them. */
static void
say_columns (const BsClassTable *table, guint first, guint end, guint width)
{
  for (guint line = 0; line <= table->rows->len; line++)
    {
      g_autofree char *name =
          line > 0 ? bs_class_table_name (table, bs_class_table_get_pupil (table, line - 1))
                   : g_strdup ("");
      GString *text = g_string_new (name);

      if (measure (name) > NAME_WIDTH)
        g_string_append_printf (text, "\n%*s", NAME_WIDTH, "");
      else
        g_string_append_printf (text, "%*s", (int) (NAME_WIDTH - measure (name)), "");
      for (guint column = first; column < end; column++)
        {
          g_autofree char *cell = cell_text (table, line, column);

          g_string_append_printf (text, "%*s%s", (int) (width - measure (cell)), "", cell);
        }
      bs_say_drawing (g_string_free (text, FALSE));
    }
}

static void
say_table (const BsClassTable *table)
{
  guint width = 1;

  for (guint line = 0; line <= table->rows->len; line++)
    for (guint column = 0; column < table->n_columns; column++)
      {
        g_autofree char *cell = cell_text (table, line, column);

        width = MAX (width, measure (cell) + 2);
      }
  const guint n_beside = (MAX (bs_console_width (), NAME_WIDTH + width) - NAME_WIDTH) / width;

  bs_say ("\n%s", bs_class_table_title (table));
  for (guint first = 0, end; first < table->n_columns; first = end)
    {
      end = MIN (first + n_beside, table->n_columns);
      for (guint column = first; column < end; column++)
        {
          g_autofree char *heading = bs_class_table_heading (table, column);

          bs_say ("  [%u] %s", column + 1, heading);
        }
      say_columns (table, first, end, width);
    }
}

static void
say_slips (const BsClassTable *table)
{
  g_autoptr (GArray) slips = bs_class_table_find_slips (table, (BsTableCell){ 0 });

  if (slips->len > 0)
    bs_say ("\n%s", _ ("Commonest slips"));
  for (guint i = 0; i < MIN (slips->len, MAX_SLIPS_SHOWN); i++)
    {
      const BsClassSlip *slip = &g_array_index (slips, BsClassSlip, i);
      g_autofree char *count = bs_class_slip_count_text (slip);
      g_autofree char *pupils = bs_class_slip_pupils_text (table, slip);
      g_autofree char *example =
          bs_slip_case_text (&g_array_index (slip->cases, BsSlipCase, 0), BS_MEDIUM_EYE);

      bs_say ("  %s · %s\n    %s\n    %s", bs_slip_name (slip->slip), count, example, pupils);
    }
}

static void
say_report (BsClass *class)
{
  g_autoptr (BsClassTable) skills = bs_class_table_new (class, NULL, FALSE);
  g_autofree char *notices = bs_class_notices_text (skills);

  bs_say_taken (bs_pupil_count_text (class->pupils->len));
  if (class->list != NULL)
    bs_say_taken (bs_attendance_text (skills));
  if (notices != NULL)
    bs_say ("%s", notices);
  if (class->pupils->len > 0)
    say_table (skills);
  for (guint i = 0; i < class->assignments->len; i++)
    {
      g_autoptr (BsClassTable) items =
          bs_class_table_new (class, class->assignments->pdata[i], FALSE);

      say_table (items);
    }
  say_slips (skills);

  g_autofree char *help = bs_class_help_text (skills, (BsTableCell){ 0 }, MAX_SLIPS_SHOWN);
  if (help != NULL)
    bs_say ("\n%s", help);
  if (class->skipped->len > 0)
    bs_say ("\n%s", _ ("Files with problems"));
  for (guint i = 0; i < class->skipped->len; i++)
    {
      g_autofree char *line = bs_skipped_file_text (class->skipped->pdata[i]);

      bs_say ("  %s", line);
    }
}

/* Prints and frees @file. Unreadable files are listed on standard error, to keep the CSV clean. */
static void
say_file (const BsClass *class, GBytes *file)
{
  /* A failure shows when the output is flushed. */
  (void) fwrite (g_bytes_get_data (file, NULL), 1, g_bytes_get_size (file), stdout);
  g_bytes_unref (file);
  for (guint i = 0; i < class->skipped->len; i++)
    bs_complain_taken (bs_skipped_file_text (class->skipped->pdata[i]));
}

/* The one assignment called @title or, if that is NULL, the class's only one. Otherwise prints why
 * and returns NULL. */
static const BsAssignment *
choose_assignment (const BsClass *class, const char *title)
{
  g_autofree char *valid = title != NULL ? g_utf8_make_valid (title, -1) : NULL;
  g_autofree char *wanted = valid != NULL ? bs_name_fold (valid) : NULL;
  g_autoptr (GString) labels = g_string_new (NULL);
  const BsAssignment *found = NULL;
  guint n_found = 0;

  for (guint i = 0; i < class->assignments->len; i++)
    {
      g_autofree char *label = bs_class_assignment_label (class, class->assignments->pdata[i]);
      g_autofree char *folded = bs_name_fold (label);

      if (g_strcmp0 (label, title) == 0)
        return class->assignments->pdata[i];
      if (wanted == NULL || g_str_equal (folded, wanted))
        {
          found = class->assignments->pdata[i];
          n_found++;
        }
      g_string_append_printf (labels, "\n  %s", label);
    }
  if (class->assignments->len == 0)
    bs_complain ("%s", _ ("These files hold no work on an assignment, so there are no marks."));
  else if (n_found != 1)
    bs_complain ("%s%s", _ ("Give one of these titles with --assignment:"), labels->str);
  return n_found == 1 ? found : NULL;
}

static BsExit
say_grading_sheet (BsClass *class, const char *path, const char *title)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsGradingSheet) sheet = bs_grading_sheet_load (path, &error);

  if (sheet == NULL)
    {
      bs_complain_taken (bs_open_error_text (path, error));
      return BS_EXIT_BAD_INPUT;
    }

  const BsAssignment *assignment = choose_assignment (class, title);

  if (assignment == NULL)
    return class->assignments->len > 0 ? BS_EXIT_USAGE : BS_EXIT_BAD_INPUT;
  if (bs_class_is_sealed (class, assignment->key))
    return BS_EXIT_BAD_INPUT;
  say_file (class, bs_grading_sheet_fill (sheet, class, assignment));
  if (sheet->left_over->len > 0)
    bs_complain_taken (bs_grading_sheet_left_over_text (sheet));
  return BS_EXIT_DONE;
}

static void
show_columns (const BsCsvTable *table)
{
  const guint first = bs_class_list_find_header (table);

  bs_complain ("%s", _ ("Say which of the class list’s columns make the name, as in --name-columns "
                        "1,2. Add --no-header if its first row is a pupil."));
  for (guint column = 0; column < table->n_columns; column++)
    {
      g_autoptr (GString) cells = g_string_new (NULL);

      for (guint row = first; row < MIN (table->rows->len, first + ROWS_OF_LIST_SHOWN); row++)
        g_string_append_printf (cells, "%s%s", row > first ? " | " : "",
                                bs_csv_table_get_text (table, row, column));
      bs_complain ("  %u: %s", column + 1, cells->str);
    }
}

static gboolean
read_columns (const char *text, guint n_columns, BsNameColumns *chosen)
{
  g_auto (GStrv) numbers = g_strsplit (text, ",", -1);

  *chosen = (BsNameColumns){ .has_header = TRUE, .count = g_strv_length (numbers) };
  for (guint i = 0; i < chosen->count; i++)
    {
      guint64 number;

      if (i >= n_columns
          || !g_ascii_string_to_unsigned (g_strstrip (numbers[i]), 10, 1, n_columns, &number, NULL))
        return FALSE;
      chosen->columns[i] = number - 1;
    }
  return chosen->count > 0;
}

static BsExit
read_list (const BsOptions *arguments, const char *path, GStrv *names)
{
  const char *columns = bs_options_get (arguments, "name-columns");
  g_autoptr (GError) error = NULL;
  g_autoptr (BsCsvTable) table = bs_csv_table_load (path, &error);

  if (table != NULL)
    {
      BsNameColumns chosen = bs_class_list_suggest (table);

      if (columns != NULL && table->n_columns > 0
              ? !read_columns (columns, table->n_columns, &chosen)
              : !bs_class_list_is_plain (table))
        {
          show_columns (table);
          return columns != NULL ? BS_EXIT_USAGE : BS_EXIT_BAD_INPUT;
        }
      if (bs_options_has (arguments, "no-header"))
        chosen.has_header = FALSE;
      *names = bs_class_list_get_names (table, &chosen, &error);
    }
  if (error == NULL)
    return BS_EXIT_DONE;
  bs_complain_taken (bs_open_error_text (path, error));
  return BS_EXIT_BAD_INPUT;
}

static gboolean
check_options (const BsOptions *arguments)
{
  static const char *const conflicts[][2] = {
    { "csv", "json" },           { "csv", "class-list" },      { "csv", "marks" },
    { "csv", "scale" },          { "marks", "json" },          { "grading-sheet", "csv" },
    { "grading-sheet", "json" }, { "grading-sheet", "marks" }, { "grading-sheet", "scale" },
  };
  static const char *const needs[][2] = {
    { "name-columns", "class-list" },
    { "no-header", "class-list" },
    { "assignment", "grading-sheet" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (conflicts); i++)
    if (bs_options_has (arguments, conflicts[i][0]) && bs_options_has (arguments, conflicts[i][1]))
      {
        bs_complain (_ ("--%1$s cannot be given with --%2$s."), conflicts[i][0], conflicts[i][1]);
        return FALSE;
      }
  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    if (bs_options_has (arguments, needs[i][0]) && !bs_arguments_require (arguments, needs[i][1]))
      return FALSE;
  return TRUE;
}

BsExit
bs_command_class (const BsOptions *arguments, const char *operand)
{
  const char *list_path = bs_options_get (arguments, "class-list");
  const char *sheet_path = bs_options_get (arguments, "grading-sheet");
  const char *const words[] = { bs_options_get (arguments, "word"), NULL };
  BsClassNotes notes = { .words = words };
  g_auto (GStrv) names = NULL;
  g_autoptr (GError) error = NULL;

  if (!check_options (arguments)
      || !bs_arguments_number (arguments, "scale", 1, BS_MAX_SCALE, &notes.scale))
    return BS_EXIT_USAGE;

  const BsExit status = list_path != NULL ? read_list (arguments, list_path, &names) : BS_EXIT_DONE;

  if (status != BS_EXIT_DONE)
    return status;
  notes.list = (const char *const *) names;

  g_autoptr (BsClass) class = bs_class_read (operand, notes, NULL, &error);

  if (class == NULL)
    {
      bs_complain_taken (bs_open_error_text (operand, error));
      return BS_EXIT_BAD_INPUT;
    }
  if (class->seals->len > 0)
    bs_complain ("%s", words[0] != NULL
                           ? _ ("A test is not marked, since that is not its word.")
                           : _ ("A test is not marked until you give its word with --word."));
  if (sheet_path != NULL)
    return say_grading_sheet (class, sheet_path, bs_options_get (arguments, "assignment"));
  if (bs_options_has (arguments, "csv"))
    say_file (class, bs_class_csv (class, FALSE));
  else if (bs_options_has (arguments, "marks"))
    say_file (class, bs_marks_csv (class));
  else if (bs_options_has (arguments, "json"))
    bs_say_class_json (class);
  else
    say_report (class);
  return BS_EXIT_DONE;
}
