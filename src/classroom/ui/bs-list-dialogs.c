#include "classroom/ui/bs-list-dialogs.h"

#include "classroom/model/bs-class-list.h"
#include "classroom/text/bs-class-text.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/dialogs/bs-form-dialog.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define ROWS_SHOWN 7
#define NAMES_SHOWN 3
#define CELL_WIDTH 18
#define VIEW_KEY "list-view"

typedef struct
{
  GtkWindow *parent;
  BsClassSession *session;
  GtkWidget *view;   /* in the first dialog */
  BsCsvTable *table; /* the rest are the second's */
  GtkWidget *has_header;
  GtkWidget *ticks[BS_CSV_MAX_COLUMNS];
  GtkWidget *outcome;
} Form;

static Form *
new_form (GtkWindow *parent, BsClassSession *session)
{
  return g_memdup2 (&(Form){ parent, g_object_ref (session) }, sizeof (Form));
}

static void
free_form (gpointer data)
{
  Form *form = data;

  g_object_unref (form->session);
  g_clear_pointer (&form->table, bs_csv_table_free);
  g_free (form);
}

static char *
set_list (BsClassSession *session, const BsCsvTable *table, const BsNameColumns *chosen)
{
  g_autoptr (GError) error = NULL;
  GStrv names = bs_class_list_get_names (table, chosen, &error);

  if (names == NULL)
    return bs_error_text (error);
  bs_class_session_set_list (session, names);
  return NULL;
}

static BsNameColumns
read_ticks (const Form *form)
{
  BsNameColumns chosen = { gtk_check_button_get_active (GTK_CHECK_BUTTON (form->has_header)) };

  for (guint column = 0; column < form->table->n_columns; column++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (form->ticks[column])))
      chosen.columns[chosen.count++] = column;
  return chosen;
}

static char *
ask_for_tick (void)
{
  return g_strdup (_ ("Tick at least one column."));
}

static char *
accept_columns (gpointer data)
{
  const Form *form = data;
  const BsNameColumns chosen = read_ticks (form);

  return chosen.count > 0 ? set_list (form->session, form->table, &chosen) : ask_for_tick ();
}

static char *
describe_outcome (const Form *form)
{
  const BsNameColumns chosen = read_ticks (form);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = bs_class_list_get_names (form->table, &chosen, &error);

  if (names == NULL)
    return chosen.count > 0 ? bs_error_text (error) : ask_for_tick ();

  g_autofree char *count = bs_pupil_count_text (g_strv_length (names));
  g_autofree char *first = bs_first_names_text (names, NAMES_SHOWN);

  return g_strjoin (": ", count, first, NULL);
}

static void
show_outcome (const Form *form)
{
  char *text = describe_outcome (form);

  bs_set_accessible_name (gtk_widget_get_parent (form->outcome), text);
  bs_label_take_text (form->outcome, text);
}

static GtkWidget *
new_tick (Form *form, const char *name, gboolean is_active)
{
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", is_active, NULL);

  bs_set_accessible_name (tick, name);
  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (show_outcome), form);
  return tick;
}

static void
add_column (Form *form, GtkGrid *grid, guint column, gboolean is_ticked)
{
  const BsCsvTable *table = form->table;
  const guint first = bs_class_list_find_header (table);
  g_autofree char *name = g_strdup_printf (_ ("Column %1$u, which starts with %2$s"), column + 1,
                                           bs_csv_table_get_text (table, first, column));

  form->ticks[column] = new_tick (form, name, is_ticked);
  gtk_grid_attach (grid, form->ticks[column], (int) column, 0, 1, 1);
  for (guint row = first; row < MIN (table->rows->len, first + ROWS_SHOWN); row++)
    {
      const char *text = bs_csv_table_get_text (table, row, column);
      GtkWidget *label = bs_ellipsized (bs_label_new (text, row == first ? "strong" : NULL));
      const int width = (int) MIN (g_utf8_strlen (text, -1), CELL_WIDTH);

      g_object_set (label, "width-chars", width, "max-width-chars", CELL_WIDTH, NULL);
      gtk_grid_attach (grid, label, (int) column, (int) (1 + row - first), 1, 1);
    }
}

/* Takes ownership of @table. */
static void
ask_for_columns (GtkWindow *parent, BsClassSession *session, BsCsvTable *table)
{
  const BsNameColumns suggested = bs_class_list_suggest (table);
  GtkWidget *content = bs_column_new (8);
  GtkWidget *grid = bs_styled (
      g_object_new (GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 4, NULL), "roomy");
  Form *form = new_form (parent, session);

  form->table = table;
  for (guint column = 0, next = 0; column < table->n_columns; column++)
    {
      const gboolean is_ticked = next < suggested.count && suggested.columns[next] == column;

      add_column (form, GTK_GRID (grid), column, is_ticked);
      next += is_ticked ? 1 : 0;
    }
  gtk_scrolled_window_set_min_content_height (
      GTK_SCROLLED_WINDOW (bs_add (content, bs_framed_list_new (grid, _ ("Class List")))), 200);
  form->has_header =
      bs_add (content, new_tick (form, _ ("The first row is a header"), suggested.has_header));
  gtk_check_button_set_label (GTK_CHECK_BUTTON (form->has_header), _ ("The first row is a header"));
  form->outcome = bs_add (bs_add (content, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, "")),
                          bs_paragraph_new (NULL, "strong"));
  gtk_label_set_max_width_chars (GTK_LABEL (form->outcome), 1);
  show_outcome (form);
  bs_ask_with_form (parent,
                    &(BsFormQuestion){ _ ("Class List"), _ ("Tick the columns that make the name."),
                                       content, _ ("_Apply"), accept_columns, form, free_form });
}

static char *
accept_text (gpointer data)
{
  const Form *form = data;
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (form->view)), "text", &text, NULL);

  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (BsCsvTable) table = bs_csv_table_decode (bytes, &error);

  if (table == NULL)
    return bs_error_text (error);

  const BsNameColumns all = bs_class_list_suggest (table);

  if (table->rows->len == 0)
    bs_class_session_set_list (form->session, NULL);
  else if (bs_class_list_is_plain (table))
    return set_list (form->session, table, &all);
  else
    ask_for_columns (form->parent, form->session, g_steal_pointer (&table));
  return NULL;
}

static void
on_file_chosen (GtkWindow *dialog, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsCsvTable) table = bs_csv_table_load (path, &error);

  if (table == NULL)
    {
      bs_show_failure (dialog, _ ("That list cannot be read"), error);
      return;
    }
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (g_object_get_data (G_OBJECT (dialog), VIEW_KEY)), table->source,
      -1);
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
}

static void
choose_file (GtkWidget *view)
{
  GtkRoot *dialog = gtk_widget_get_root (view);

  g_object_set_data (G_OBJECT (dialog), VIEW_KEY, view);
  bs_choose_file_of_kind (GTK_WINDOW (dialog), _ ("Open a Class List"), _ ("Tables and lists"),
                          (const char *const[]){ "csv", "tsv", "txt", NULL }, on_file_chosen);
}

/* In quotes where a name would be split into columns when it is read again. */
static char *
write_list (GStrv names)
{
  GString *text = g_string_new (NULL);

  for (; names != NULL && *names != NULL; names++)
    {
      g_autoptr (GString) name = g_string_new (*names);
      const char *comma = strchr (*names, ',');
      const gboolean needs_quotes =
          strpbrk (*names, "\";|") != NULL
          || (comma != NULL && (comma[1] != ' ' || strchr (comma + 1, ',') != NULL));

      g_string_replace (name, "\"", "\"\"", 0);
      g_string_append_printf (text, needs_quotes ? "\"%s\"\n" : "%s\n", name->str);
    }
  return g_string_free (text, FALSE);
}

void
bs_ask_for_class_list (GtkWindow *parent, BsClassSession *session)
{
  g_autofree char *text = write_list (session->book->list);
  GtkWidget *content = bs_column_new (8);
  Form *form = new_form (parent, session);

  form->view = g_object_new (GTK_TYPE_TEXT_VIEW, "accepts-tab", FALSE, "left-margin", 6,
                             "top-margin", 4, NULL);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (form->view)), text, -1);
  bs_set_accessible_name (form->view, _ ("Class List"));
  bs_add (content, bs_framed_list_new (form->view, _ ("Class List")));

  GtkWidget *open = bs_add (content, bs_button_new (C_ ("class list", "_Open a File…"), NULL));

  gtk_widget_set_halign (open, GTK_ALIGN_START);
  g_signal_connect_swapped (open, "clicked", G_CALLBACK (choose_file), form->view);
  bs_ask_with_form (parent,
                    &(BsFormQuestion){ _ ("Class List"),
                                       _ ("Paste the names from a spreadsheet or your learning "
                                          "platform, to see who has not handed in."),
                                       content, _ ("_Apply"), accept_text, form, free_form });
}
