#include "classroom/ui/bs-class-dialogs.h"

#include "base/bs-json-read.h"
#include "classroom/print/bs-class-report.h"
#include "classroom/text/bs-assignment-text.h"
#include "classroom/text/bs-class-text.h"
#include "classroom/text/bs-mark-report.h"
#include "classroom/ui/bs-classroom-window.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-form-dialog.h"
#include "ui/dialogs/bs-print.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"
#include "ui/widgets/bs-menus.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define MAX_FILES_LISTED 100
#define MAX_NOTE_LENGTH 200
#define REPORT_HEIGHT 340

typedef struct
{
  BsClassSession *session;
  BsClassTable *table; /* as it was when the dialog opened */
  BsTableCell cell;
  GtkWidget *fields[2];
} Form;

static Form *
new_form (BsClassSession *session)
{
  return g_memdup2 (
      &(Form){ g_object_ref (session), bs_class_table_ref (session->table), session->cell },
      sizeof (Form));
}

static void
free_form (gpointer data)
{
  Form *form = data;

  g_object_unref (form->session);
  bs_class_table_unref (form->table);
  g_free (form);
}

/* The BsPupils who have files, as the table has them. */
static GPtrArray *
list_joinable (const BsClassTable *table)
{
  GPtrArray *pupils = g_ptr_array_new ();

  for (guint row = 1; row < table->rows->len; row++)
    if (bs_class_table_get_pupil (table, row)->files->len > 0)
      g_ptr_array_add (pupils, (gpointer) bs_class_table_get_pupil (table, row));
  return pupils;
}

static char *
accept_join (gpointer data)
{
  const Form *form = data;
  g_autoptr (GPtrArray) pupils = list_joinable (form->table);
  const guint one = gtk_drop_down_get_selected (GTK_DROP_DOWN (form->fields[0]));
  const guint other = gtk_drop_down_get_selected (GTK_DROP_DOWN (form->fields[1]));

  if (one == other)
    return g_strdup (_ ("Choose two different rows."));
  bs_class_session_join (form->session, pupils->pdata[one], pupils->pdata[other]);
  return NULL;
}

void
bs_ask_to_join_pupils (GtkWindow *parent, BsClassSession *session)
{
  const BsClassTable *table = session->table;
  g_autoptr (GPtrArray) pupils = list_joinable (table);
  g_auto (GStrv) rows = g_new0 (char *, pupils->len + 1);
  guint first = 0;
  GtkWidget *content = bs_column_new (8);
  Form *form = new_form (session);

  g_ptr_array_find (pupils, bs_class_table_get_pupil (table, session->cell.row), &first);
  for (guint i = 0; i < pupils->len; i++)
    {
      const BsPupil *pupil = pupils->pdata[i];
      g_autofree char *name = bs_class_table_name (table, pupil);
      g_autofree char *file = bs_printable (bs_pupil_get_path (pupil));

      g_autofree char *line = g_strjoin (" · ", name, table->hides_names ? NULL : file, NULL);

      rows[i] = bs_label_clean (line);
    }
  for (guint i = 0; i < 2; i++)
    {
      const char *title = i == 0 ? _ ("One row") : _ ("The other row");

      form->fields[i] = bs_add (content, bs_drop_down_new (title, (const char *const *) rows,
                                                           (first + i) % MAX (pupils->len, 1)));
      bs_set_accessible_name (form->fields[i], title);
    }
  bs_ask_with_form (parent,
                    &(BsFormQuestion){ _ ("Join Two Rows"),
                                       _ ("If one pupil handed in twice, from two computers, their "
                                          "work can be counted together. No file is changed."),
                                       content, _ ("_Join"), accept_join, form, free_form });
}

static GtkWidget *
add_entry (GtkWidget *rows, const char *title, const char *text, int max_length, int width)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", max_length, "text",
                                   text != NULL ? text : "", "width-chars", width,
                                   "max-width-chars", width, "activates-default", TRUE, NULL);

  bs_form_add_row (rows, title, entry);
  return entry;
}

static char *
read_field (const Form *form, guint index)
{
  return bs_trim (gtk_editable_get_text (GTK_EDITABLE (form->fields[index])));
}

/* "7", "7.5" or "7,58"; in Spain also "7'5". */
static gboolean
read_mark (const char *text, guint scale, guint *hundredths)
{
  g_autofree char *plain = g_strdelimit (g_strdup (text), ",'", '.');
  const double mark = g_ascii_strtod (plain, NULL);

  if (!g_regex_match_simple ("^([0-9]+\\.?|[0-9]*\\.[0-9]{1,2})$", plain, 0, 0) || mark > scale)
    return FALSE;
  *hundredths = bs_share_on_scale (mark, 1);
  return TRUE;
}

static char *
accept_mark (gpointer data)
{
  const Form *form = data;
  const guint scale = form->table->class->scale;
  g_autofree char *text = read_field (form, 0);
  g_autofree char *note = read_field (form, 1);
  guint hundredths;

  if (*text != '\0' && !read_mark (text, scale, &hundredths))
    return g_strdup_printf (_ ("Type a mark from 0 to %u, with up to two decimals."), scale);
  bs_class_session_overrule (form->session, bs_class_table_get_pupil (form->table, form->cell.row),
                             bs_class_table_get_assignment (form->table, form->cell.column),
                             *text != '\0' ? &hundredths : NULL, note);
  return NULL;
}

void
bs_ask_to_overrule (GtkWindow *parent, BsClassSession *session)
{
  const BsClassTable *table = session->table;
  const BsPupil *pupil = bs_class_table_get_pupil (table, session->cell.row);
  const BsAssignment *assignment = bs_class_table_get_assignment (table, session->cell.column);
  const BsMark mark = bs_mark_find (pupil, assignment);
  const guint scale = table->class->scale;
  g_autofree char *name = bs_class_table_name (table, pupil);
  g_autofree char *shown = bs_hundredths_text (bs_share_on_scale (mark.share, scale));
  g_autofree char *earned =
      bs_hundredths_text (bs_share_on_scale (mark.earned / MAX (mark.worth, 1), scale));
  g_autofree char *advice =
      mark.worth > 0 ? g_strdup_printf (
          _ ("The work earned %s. Leave the mark empty to go back to that."), earned)
                     : g_strdup (_ ("Leave the mark empty to give none."));
  g_autofree char *body =
      g_strdup_printf ("%s · %s\n%s", name, bs_assignment_title (assignment), advice);
  g_autofree char *title = g_strdup_printf (_ ("Mark, out of %u"), scale);
  GtkWidget *rows = bs_form_new ();
  Form *form = new_form (session);

  form->fields[0] = add_entry (rows, title, mark.exists ? shown : NULL, 12, 8);
  form->fields[1] =
      add_entry (rows, _ ("Why, for your own record"),
                 mark.overruling != NULL ? mark.overruling->note : NULL, MAX_NOTE_LENGTH, 30);
  bs_ask_with_form (parent, &(BsFormQuestion){ _ ("Change a Mark"), body, rows, _ ("_Apply"),
                                               accept_mark, form, free_form });
}

static GPtrArray *
draw_mark_report (gpointer sections, double width, double height)
{
  return bs_mark_report_draw (sections, width, height);
}

static void
print_mark_report (GtkWidget *button, const Form *form)
{
  g_autofree char *name =
      bs_class_table_name (form->table, bs_class_table_get_pupil (form->table, form->cell.row));

  bs_print_pages (GTK_WINDOW (gtk_widget_get_root (button)), name, draw_mark_report,
                  bs_mark_report (form->table, form->cell, BS_MEDIUM_EYE),
                  (GDestroyNotify) g_strfreev);
}

void
bs_show_mark_report (GtkWindow *parent, BsClassSession *session)
{
  g_auto (GStrv) shown = bs_mark_report (session->table, session->cell, BS_MEDIUM_EYE);
  g_auto (GStrv) spoken = bs_mark_report (session->table, session->cell, BS_MEDIUM_EAR);
  GtkWidget *content = bs_column_new (10);
  GtkWidget *list = bs_styled (bs_column_new (10), "roomy");
  Form *form = new_form (session);

  for (guint i = 0; shown[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (shown[i], "\n", 2);
      GtkWidget *section = bs_add (list, bs_readable_new (GTK_ORIENTATION_VERTICAL, 2, spoken[i]));

      bs_add (section, bs_paragraph_new (parts[0], i == 0 ? "heading-2" : "strong"));
      bs_add (section, bs_paragraph_new (parts[1], NULL));
    }
  g_object_set (bs_add (content, bs_framed_list_new (list, _ ("Pupil’s Report"))),
                "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", REPORT_HEIGHT, NULL);

  GtkWidget *print = bs_add (content, bs_button_new (_ ("_Print…"), NULL));

  gtk_widget_set_halign (print, GTK_ALIGN_START);
  g_signal_connect (print, "clicked", G_CALLBACK (print_mark_report), form);
  bs_ask_with_form (parent, &(BsFormQuestion){ _ ("Pupil’s Report"), NULL, content, .data = form,
                                               .free_data = free_form });
}

static char *
accept_description (gpointer data)
{
  const Form *form = data;
  g_autofree char *name = bs_label_clean (gtk_editable_get_text (GTK_EDITABLE (form->fields[0])));
  g_autofree char *text = read_field (form, 1);
  guint64 scale;

  if (name == NULL)
    return g_strdup (_ ("Type a name for the class."));
  if (!g_ascii_string_to_unsigned (text, 10, 1, BS_MAX_SCALE, &scale, NULL))
    return g_strdup_printf (_ ("The highest mark must be a whole number from 1 to %u."),
                            BS_MAX_SCALE);
  bs_class_session_describe (form->session, name, scale);
  return NULL;
}

void
bs_ask_to_describe_class (GtkWindow *parent, BsClassSession *session)
{
  g_autofree char *scale = g_strdup_printf ("%u", session->book->scale);
  GtkWidget *rows = bs_form_new ();
  Form *form = new_form (session);

  form->fields[0] = add_entry (rows, _ ("Name"), session->book->name, BS_MAX_LABEL_LENGTH, 30);
  form->fields[1] = add_entry (rows, _ ("Highest mark"), scale, 12, 8);
  bs_ask_with_form (parent, &(BsFormQuestion){ _ ("Name and Scale"), NULL, rows, _ ("_Apply"),
                                               accept_description, form, free_form });
}

static char *
mark_with_word (GtkWindow *window, const char *word, const char *unused)
{
  return bs_class_session_give_word (bs_window_get_class_session (window), word)
             ? NULL
             : g_strdup (_ ("That is not the word of this test."));
}

void
bs_ask_for_class_word (GtkWindow *parent, BsClassSession *session)
{
  bs_ask_for_text (parent,
                   &(BsTextQuestion){
                       .heading = _ ("The Test’s Word"),
                       .body = _ ("This test was made on another login. Type its word to mark it."),
                       .field_name = _ ("Word"),
                       .accept = _ ("_Apply"),
                       .func = mark_with_word });
}

static GtkWidget *
add_line (GtkWidget *box, const char *text)
{
  GtkWidget *line = bs_add (box, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, text));

  gtk_label_set_max_width_chars (GTK_LABEL (bs_add (line, bs_paragraph_new (text, NULL))), 1);
  return line;
}

void
bs_show_skipped_files (GtkWindow *parent, BsClassSession *session)
{
  const BsClass *class = session->table->class;
  GtkWidget *list = bs_styled (bs_column_new (8), "roomy");
  const guint count = class->skipped->len;

  for (guint i = 0; i < MIN (count, MAX_FILES_LISTED + 1); i++)
    {
      g_autofree char *text =
          i < MAX_FILES_LISTED
              ? bs_skipped_file_text (class->skipped->pdata[i])
              : g_strdup_printf (ngettext ("And %u more file.", "And %u more files.", count - i),
                                 count - i);

      add_line (list, text);
    }
  bs_ask_with_form (
      parent, &(BsFormQuestion){ _ ("Files with problems"), _ ("The others are all in the table."),
                                 bs_framed_list_new (list, _ ("Files with problems")) });
}

static guint
count_files (const BsClass *class, const char *source)
{
  const gsize length = strlen (source);
  guint count = 0;

  for (guint i = 0; i < class->files->len; i++)
    {
      const BsClassFile *file = class->files->pdata[i];

      count += file->contents != NULL && g_str_has_prefix (file->path, source)
               && strchr ("/", file->path[length]) != NULL;
    }
  return count;
}

/* Closes the dialog, and has the window ask for confirmation. */
static void
on_removal_clicked (GtkWidget *button)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  g_autofree char *source = g_strdup (g_object_get_data (G_OBJECT (button), "source"));

  gtk_window_destroy (dialog);
  gtk_widget_activate_action (window, "win.ask-to-remove-work", "s", source);
}

static void
add_source (GtkWidget *list, const BsClass *class, BsWorkSource source)
{
  const guint count = count_files (class, source.name);
  g_autofree char *path = bs_printable (source.path);
  g_autofree char *text = g_strdup_printf (
      ngettext ("A copy of %1$u file from %2$s", "Copies of %1$u files from %2$s", count), count,
      path);
  GtkWidget *row = bs_add (list, bs_row_new (8));

  g_object_set (add_line (row, text), "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  GtkWidget *button = bs_add (row, bs_icon_button_new ("edit-delete-symbolic", _ ("Remove"), NULL));

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  bs_set_accessible_description (button, text);
  g_object_set_data_full (G_OBJECT (button), "source", g_strdup (source.name), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_removal_clicked), NULL);
}

void
bs_show_stored_class (GtkWindow *parent, BsClassSession *session)
{
  const BsMarkbook *book = session->book;
  GtkWidget *list = bs_styled (bs_column_new (8), "roomy");
  g_autofree char *folder = bs_printable (book->folder);
  g_autofree char *place = g_strdup_printf (_ ("It is all in %s"), folder);
  g_autofree char *said =
      g_strdup_printf (_ ("Names on the class list: %1$u. Rows joined: %2$u. Marks changed: %3$u."),
                       book->list != NULL ? g_strv_length (book->list) : 0, book->joins->len / 2,
                       book->overrulings->len);

  add_line (list, said);
  for (guint i = 0; i < book->sources->len; i++)
    add_source (list, session->table->class, g_array_index (book->sources, BsWorkSource, i));
  add_line (list, place);
  bs_ask_with_form (parent, &(BsFormQuestion){ _ ("What Is Stored"),
                                               _ ("This stays on this computer, where anyone who "
                                                  "uses your login can see it."),
                                               bs_framed_list_new (list, _ ("What Is Stored")) });
}
