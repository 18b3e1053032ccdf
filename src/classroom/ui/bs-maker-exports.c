#include "classroom/ui/bs-maker-exports.h"

#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-test-word.h"
#include "classroom/print/bs-exam.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/text/bs-web-page.h"
#include "classroom/ui/bs-classroom-window.h"
#include "platform/bs-disk.h"
#include "platform/bs-language.h"
#include "practice/text/bs-gift.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/dialogs/bs-form-dialog.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"
#include "ui/widgets/bs-keys.h"

#include <glib/gi18n.h>

/* The key of the BsExamOptions that were last used for a draft. */
#define EXAM_KEY "exam-options"
#define USUAL_VERSIONS 2
#define MAX_SEED 9999

static void
choose_path (GtkWindow *window, const char *title, const char *extension, BsPathFunc chosen)
{
  const BsAssignment *assignment = bs_assignment_draft_get (bs_window_get_draft (window));

  bs_choose_path_to_save (window, title, bs_assignment_title (assignment), extension, chosen);
}

/* Stores the test's word, without which this login could not mark it. */
static gboolean
keep_word (BsAssignmentDraft *draft, GError **error)
{
  const char *word = bs_assignment_draft_get_word (draft);

  return word == NULL
         || bs_test_word_keep (word, bs_assignment_draft_get (draft)->word_digest, error);
}

static void
on_path_chosen (GtkWindow *window, const char *path)
{
  BsAssignmentDraft *draft = bs_window_get_draft (window);
  g_autoptr (GError) error = NULL;

  if (!keep_word (draft, &error)
      || !bs_assignment_save (bs_assignment_draft_get (draft), path, &error))
    {
      bs_show_save_failure (window, path, error);
      return;
    }

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text =
      g_strdup_printf (_ ("Saved as “%s”. Pupils open it with a double click."), name);

  bs_assignment_draft_mark_saved (draft);
  bs_window_show_toast (BS_WINDOW (window), text, NULL);
}

void
bs_maker_save (GtkWindow *window)
{
  choose_path (window, _ ("Save the Assignment"), BS_ASSIGNMENT_EXTENSION, on_path_chosen);
}

/* Takes ownership of @advice. */
static void
report_export (GtkWindow *window, const char *path, const BsAssignment *assignment, char *advice)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *saved = g_strdup_printf (_ ("Saved as “%s”."), name);
  g_autofree char *left_out = bs_left_out_text (assignment);
  g_autofree char *text = g_strjoin (" ", saved, advice, left_out, NULL);

  bs_window_show_toast (BS_WINDOW (window), text, NULL);
  g_free (advice);
}

typedef struct
{
  BsAssignment *assignment;
  char *path;
  GWeakRef window;
} Page;

static void
free_page (gpointer data)
{
  Page *page = data;

  bs_assignment_unref (page->assignment);
  g_free (page->path);
  g_weak_ref_clear (&page->window);
  g_free (page);
}

/* Working out every slip of every draw takes seconds for a long assignment. */
static void
write_page (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  bs_language_use_in_thread ();

  const Page *page = data;
  g_autoptr (GBytes) html = bs_web_page_make (page->assignment);
  GError *error = NULL;

  if (bs_disk_write (page->path, html, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_page_written (GObject *application, GAsyncResult *result, gpointer unused)
{
  Page *page = g_task_get_task_data (G_TASK (result));
  g_autoptr (GtkWindow) window = g_weak_ref_get (&page->window);
  g_autoptr (GError) error = NULL;

  g_application_release (G_APPLICATION (application));
  if (window == NULL || !gtk_widget_get_realized (GTK_WIDGET (window)))
    return;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    report_export (window, page->path, page->assignment,
                   g_strdup (_ ("Pupils open it in any browser, with no network.")));
  else
    bs_show_save_failure (window, page->path, error);
}

static void
on_page_path_chosen (GtkWindow *window, const char *path)
{
  BsAssignmentDraft *draft = bs_window_get_draft (window);
  g_autoptr (GError) error = NULL;
  /* Encoding and decoding gives the assignment its key, and the thread its own copy. */
  g_autoptr (GBytes) file = bs_assignment_encode (bs_assignment_draft_get (draft));
  BsAssignment *assignment = keep_word (draft, &error) ? bs_assignment_decode (file, &error) : NULL;

  if (assignment == NULL)
    {
      bs_show_save_failure (window, path, error);
      return;
    }

  GtkApplication *application = gtk_window_get_application (window);
  g_autoptr (GTask) task = g_task_new (application, NULL, on_page_written, NULL);
  Page *page = g_memdup2 (&(Page){ assignment, g_strdup (path) }, sizeof (Page));

  g_weak_ref_init (&page->window, window);
  g_application_hold (G_APPLICATION (application));
  g_task_set_task_data (task, page, free_page);
  g_task_run_in_thread (task, write_page);
  bs_window_show_toast (BS_WINDOW (window), _ ("Making the page…"), NULL);
}

void
bs_maker_save_web_page (GtkWindow *window)
{
  choose_path (window, _ ("Save as a Web Page"), BS_WEB_PAGE_EXTENSION, on_page_path_chosen);
}

static BsExamOptions *
exam_options_of (GtkWindow *window)
{
  BsAssignmentDraft *draft = bs_window_get_draft (window);

  if (g_object_get_data (G_OBJECT (draft), EXAM_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (draft), EXAM_KEY,
                            g_memdup2 (&(BsExamOptions){ USUAL_VERSIONS }, sizeof (BsExamOptions)),
                            g_free);
  return g_object_get_data (G_OBJECT (draft), EXAM_KEY);
}

static void
on_exam_path_chosen (GtkWindow *window, const char *path)
{
  const BsAssignment *assignment = bs_assignment_draft_get (bs_window_get_draft (window));
  g_auto (BsExam) exam = bs_exam_make (assignment, *exam_options_of (window));
  g_autofree char *key_path = bs_exam_name_key (path);
  g_autoptr (GError) error = NULL;

  if (!bs_disk_write (key_path, exam.key, &error))
    bs_show_save_failure (window, key_path, error);
  else if (!bs_disk_write (path, exam.paper, &error))
    bs_show_save_failure (window, path, error);
  else
    report_export (window, path, assignment, bs_exam_key_text (key_path));
}

typedef struct
{
  GtkWindow *window;
  GtkSpinButton *versions;
  GtkSpinButton *seed;
} Form;

static char *
accept_exam (gpointer data)
{
  const Form *form = data;

  gtk_spin_button_update (form->versions);
  gtk_spin_button_update (form->seed);
  *exam_options_of (form->window) =
      (BsExamOptions){ gtk_spin_button_get_value_as_int (form->versions),
                       gtk_spin_button_get_value_as_int (form->seed) };
  choose_path (form->window, _ ("Save the Exam"), ".pdf", on_exam_path_chosen);
  return NULL;
}

static GtkSpinButton *
add_number (GtkWidget *rows, const char *title, const char *detail, guint least, guint most,
            guint value)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  bs_keys_type_plainly (spin);
  bs_label_take_text (bs_form_add_row (rows, title, spin), g_strdup (detail));
  return GTK_SPIN_BUTTON (spin);
}

void
bs_maker_save_exam (GtkWindow *window)
{
  const BsExamOptions *last = exam_options_of (window);
  GtkWidget *rows = bs_form_new ();
  Form form = { window };

  form.versions = add_number (rows, _ ("Versions"),
                              _ ("Each has different numbers, except in your own questions."), 1,
                              BS_EXAM_MAX_VERSIONS, last->n_versions);
  form.seed = add_number (rows, C_ ("exam", "Draw"),
                          _ ("The same draw gives the same papers. Change it for new numbers."), 0,
                          MAX_SEED, last->seed);
  bs_ask_with_form (window, &(BsFormQuestion){ _ ("Paper Exam"),
                                               _ ("It saves two PDFs: the papers, and their keys."),
                                               rows, _ ("_Save"), accept_exam,
                                               g_memdup2 (&form, sizeof form), g_free });
}

static void
on_quiz_saved (GtkWindow *window, const char *path)
{
  report_export (window, path, bs_assignment_draft_get (bs_window_get_draft (window)),
                 g_strdup (_ ("In Moodle’s question bank, import it in the GIFT format.")));
}

void
bs_maker_save_quiz (GtkWindow *window)
{
  const BsAssignment *assignment = bs_assignment_draft_get (bs_window_get_draft (window));
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (BsQuestion));

  for (guint number = 1; number <= assignment->items->len; number++)
    if (bs_item_is_set (bs_assignment_get_item (assignment, number)))
      {
        g_autoptr (GArray) questions =
            bs_item_get_questions (bs_assignment_get_item (assignment, number), "");

        g_array_append_vals (all, questions->data, questions->len);
      }

  g_autoptr (GBytes) gift = bs_gift_encode (all, bs_assignment_title (assignment));

  bs_choose_file_to_save (window, _ ("Save for Moodle"), bs_assignment_title (assignment),
                          BS_GIFT_EXTENSION, gift, on_quiz_saved);
}
