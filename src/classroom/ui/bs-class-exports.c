#include "classroom/ui/bs-class-exports.h"

#include "classroom/print/bs-class-report.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/text/bs-class-export.h"
#include "classroom/ui/bs-classroom-window.h"
#include "platform/bs-language.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/dialogs/bs-print.h"
#include "ui/shell/bs-file-actions.h"

#include <glib/gi18n.h>

/* What a window holds while a file is being chosen. */
#define OUTCOME_KEY "sheet-outcome"
#define WARNING_KEY "sheet-warning"

static GPtrArray *
draw_report (gpointer data, double width, double height)
{
  const BsClassSession *session = data;
  g_autofree char *remarks = bs_class_session_get_remarks (session);

  return bs_class_report_draw (session->table, session->book->name, remarks, width, height);
}

void
bs_class_print (GtkWindow *window, BsClassSession *session)
{
  bs_print_pages (window, session->book->name, draw_report, g_object_ref (session), g_object_unref);
}

typedef struct
{
  BsClass *class;
  gboolean hides_names;
  char *name;
  GWeakRef window;
} Export;

static void
free_export (gpointer data)
{
  Export *export = data;

  bs_class_unref (export->class);
  g_free (export->name);
  g_weak_ref_clear (&export->window);
  g_free (export);
}

static void
make_csv (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;

  bs_language_use_in_thread ();
  g_task_return_pointer (task, bs_class_csv (export->class, export->hides_names),
                         (GDestroyNotify) g_bytes_unref);
}

static void
on_csv_made (GObject *source, GAsyncResult *result, gpointer unused)
{
  Export *export = g_task_get_task_data (G_TASK (result));
  g_autoptr (GBytes) csv = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GtkWindow) window = g_weak_ref_get (&export->window);

  if (window != NULL && gtk_widget_get_realized (GTK_WIDGET (window)))
    bs_choose_file_to_save (window, _ ("Export the Class’s Answers"), export->name, ".csv", csv,
                            bs_window_report_saved);
}

void
bs_class_export_answers (GtkWindow *window, BsClassSession *session)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_csv_made, NULL);
  Export *export = g_new (Export, 1);

  *export = (Export){ bs_class_ref (session->table->class), session->hides_names,
                      g_strdup (session->book->name) };
  g_weak_ref_init (&export->window, window);
  g_task_set_task_data (task, export, free_export);
  g_task_run_in_thread (task, make_csv);
}

static char *
name_marks_file (const char *subject)
{
  /* Translators: a file's name. %s is a class or an assignment. */
  return g_strdup_printf (_ ("Marks - %s"), subject);
}

void
bs_class_export_marks (GtkWindow *window, BsClassSession *session)
{
  g_autoptr (GBytes) csv = bs_marks_csv (session->table->class);
  g_autofree char *name = name_marks_file (session->book->name);

  bs_choose_file_to_save (window, _ ("Export the Marks"), name, ".csv", csv,
                          bs_window_report_saved);
}

const BsAssignment *
bs_class_find_sheet_assignment (const BsClassSession *session)
{
  const BsClass *class = session->table->class;
  const BsAssignment *assignment =
      class->assignments->len == 1
          ? class->assignments->pdata[0]
          : bs_class_table_get_assignment (session->table, session->cell.column);

  return assignment != NULL && !bs_class_is_sealed (class, assignment->key) ? assignment : NULL;
}

static void
on_sheet_saved (GtkWindow *window, const char *path)
{
  const char *outcome = g_object_get_data (G_OBJECT (window), OUTCOME_KEY);
  const char *warning = g_object_get_data (G_OBJECT (window), WARNING_KEY);

  bs_window_show_toast (BS_WINDOW (window), outcome, NULL);
  if (warning != NULL)
    bs_show_error (window, _ ("Some marks are not on the sheet"), warning);
}

static void
offer_sheet (GtkWindow *window, const BsGradingSheet *sheet, GBytes *filled,
             const BsAssignment *assignment)
{
  g_autofree char *name = name_marks_file (bs_assignment_title (assignment));

  g_object_set_data_full (
      G_OBJECT (window), OUTCOME_KEY,
      g_strdup_printf (
          _ ("Grades filled in: %1$u of %2$u. In Moodle, choose “Upload grading worksheet”."),
          sheet->n_filled, sheet->rows->len),
      g_free);
  g_object_set_data_full (G_OBJECT (window), WARNING_KEY, bs_grading_sheet_left_over_text (sheet),
                          g_free);
  bs_choose_file_to_save (window, _ ("Save the Filled-in Sheet"), name, ".csv", filled,
                          on_sheet_saved);
}

static void
on_sheet_chosen (GtkWindow *window, const char *path)
{
  BsClassSession *session = bs_window_get_class_session (window);
  const BsAssignment *assignment =
      session != NULL ? bs_class_find_sheet_assignment (session) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (BsGradingSheet) sheet = bs_grading_sheet_load (path, &error);

  if (sheet == NULL)
    bs_window_show_open_error (BS_WINDOW (window), path, error);
  if (sheet == NULL || assignment == NULL)
    return;

  g_autoptr (BsClass) class = bs_class_ref (session->table->class);
  g_autoptr (GBytes) filled = bs_grading_sheet_fill (sheet, class, assignment);

  if (sheet->n_filled == 0)
    {
      bs_show_error (window, _ ("Nobody on that sheet has a mark here"),
                     _ ("Check that it is the sheet of this class and this assignment."));
      return;
    }
  /* The sheet names the absent too, which saves the teacher pasting a list. */
  if (session->book->list == NULL)
    bs_class_session_set_list (session, bs_grading_sheet_get_names (sheet));
  offer_sheet (window, sheet, filled, assignment);
}

void
bs_class_fill_sheet (GtkWindow *window, BsClassSession *session)
{
  bs_choose_file_of_kind (window, _ ("Open the Grading Sheet from Moodle"), _ ("Tables and lists"),
                          (const char *const[]){ "csv", NULL }, on_sheet_chosen);
}
