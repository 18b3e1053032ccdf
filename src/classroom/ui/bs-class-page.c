#include "classroom/ui/bs-class-page.h"

#include "classroom/model/bs-owners.h"
#include "classroom/model/bs-test-word.h"
#include "classroom/text/bs-class-text.h"
#include "classroom/ui/bs-class-dialogs.h"
#include "classroom/ui/bs-class-exports.h"
#include "classroom/ui/bs-class-grid.h"
#include "classroom/ui/bs-list-dialogs.h"
#include "classroom/ui/bs-slip-list.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-menus.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define NAMES_SHOWN 12

/* A drop-down is as wide as its text, and this one must fit the narrowest window. */
#define MAX_TITLE_LENGTH 24

struct _BsClassPage
{
  BsPage parent;
  BsClassSession *session;
  BsClass *class_listed; /* whose assignments are in the drop-down */
  gboolean is_updating;
  guint slips_source;
  GtkWidget *waiting;
  GtkWidget *spinner;
  GtkWidget *status;
  GtkWidget *status_text;
  GtkWidget *first_steps;
  GtkWidget *read_again;
  GtkWidget *view;
  GtkWidget *toolbar;
  GtkWidget *tables;
  GtkWidget *hide_names;
  GtkWidget *more;
  GMenu *menu;
  BsClassGrid *grid;
  GtkWidget *remarks;
  GtkWidget *remarks_text;
  GtkWidget *give_word;
  GtkWidget *skipped;
  GtkWidget *also_skipped;
  BsSlipList *slips;
  GtkWidget *notice;
  GtkWidget *notice_text;
  GtkWidget *merge;
  GtkWidget *add;
  GMenu *add_menu;
  GtkWidget *class_menu_button;
  GMenu *class_menu;
};

G_DEFINE_FINAL_TYPE (BsClassPage, bs_class_page, BS_TYPE_PAGE)

static GtkWindow *
window_of (gpointer self)
{
  return GTK_WINDOW (gtk_widget_get_root (self));
}

static BsClassSession *
session_of (gpointer self)
{
  return BS_CLASS_PAGE (self)->session;
}

static void
show_slips (gpointer data)
{
  BsClassPage *self = data;

  self->slips_source = 0;
  bs_slip_list_show (self->slips, self->session);
}

static void
show_slips_now (BsClassPage *self)
{
  g_clear_handle_id (&self->slips_source, g_source_remove);
  show_slips (self);
}

static void
enable_cell_actions (BsClassPage *self)
{
  const BsClassSession *session = self->session;
  GtkWidget *widget = GTK_WIDGET (self);
  const BsPupil *pupil = bs_class_table_get_pupil (session->table, session->cell.row);
  const BsAssignment *assignment =
      bs_class_table_get_assignment (session->table, session->cell.column);
  const gboolean is_mark = pupil != NULL && assignment != NULL;

  gtk_widget_action_set_enabled (widget, "class.overrule", is_mark);
  gtk_widget_action_set_enabled (widget, "class.report",
                                 is_mark && bs_pupil_has_begun (pupil, assignment));
  gtk_widget_action_set_enabled (widget, "class.fill-sheet",
                                 bs_class_find_sheet_assignment (session) != NULL);
}

/* The slips are updated when idle, so that a held arrow key stays quick. */
static void
on_cell_chosen (BsClassPage *self)
{
  self->session->cell = bs_class_grid_get_chosen (self->grid);
  self->session->slip = BS_SLIP_NONE;
  enable_cell_actions (self);
  if (self->slips_source == 0)
    self->slips_source = g_idle_add_once (show_slips, self);
}

/* The drop-down has the skills, each assignment and then, if there are several, all the marks. */
static void
on_table_chosen (BsClassPage *self)
{
  const guint index = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->tables));

  if (self->is_updating || index == GTK_INVALID_LIST_POSITION)
    return;
  if (index > self->class_listed->assignments->len)
    bs_class_session_show_marks (self->session);
  else
    bs_class_session_show (self->session,
                           index > 0 ? self->class_listed->assignments->pdata[index - 1] : NULL);
}

static void
on_hide_names_toggled (BsClassPage *self, GtkCheckButton *check)
{
  if (!self->is_updating)
    bs_class_session_hide_names (self->session, gtk_check_button_get_active (check));
}

static char *
shorten (const char *title)
{
  g_autofree char *start = g_utf8_substring (title, 0, MAX_TITLE_LENGTH - 1);

  return g_strconcat (start, "…", NULL);
}

static void
list_tables (BsClassPage *self, const BsClassTable *table)
{
  GListModel *titles = gtk_drop_down_get_model (GTK_DROP_DOWN (self->tables));
  GPtrArray *assignments = table->class->assignments;
  guint index = 0;

  if (self->class_listed != table->class)
    {
      g_clear_pointer (&self->class_listed, bs_class_unref);
      self->class_listed = bs_class_ref (table->class);
      gtk_string_list_splice (GTK_STRING_LIST (titles), 0, g_list_model_get_n_items (titles),
                              (const char *const[]){ _ ("All work, by skill"), NULL });
      for (guint i = 0; i < assignments->len; i++)
        {
          g_autofree char *title = bs_class_assignment_label (table->class, assignments->pdata[i]);

          gtk_string_list_take (GTK_STRING_LIST (titles),
                                g_utf8_strlen (title, -1) > MAX_TITLE_LENGTH ? shorten (title)
                                                                             : g_strdup (title));
        }
      if (assignments->len > 1 || table->is_of_marks)
        gtk_string_list_append (GTK_STRING_LIST (titles), _ ("All marks"));
    }
  if (table->is_of_marks)
    index = assignments->len + 1;
  else if (g_ptr_array_find (assignments, table->assignment, &index))
    index++;
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->tables), index);
}

/* NULL unless @assignment is a test whose word this login keeps. */
static char *
recall_word (const BsAssignment *assignment)
{
  return assignment != NULL && assignment->word_digest != NULL
             ? bs_test_word_recall (assignment->word_digest)
             : NULL;
}

static void
show_table (BsClassPage *self)
{
  const BsClassSession *session = self->session;
  char *remarks = bs_class_session_get_remarks (session);

  self->is_updating = TRUE;
  list_tables (self, session->table);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->hide_names), session->hides_names);
  self->is_updating = FALSE;
  bs_class_grid_show (self->grid, session->table, session->cell);
  show_slips_now (self);
  gtk_widget_set_visible (gtk_widget_get_ancestor (self->remarks, GTK_TYPE_SCROLLED_WINDOW),
                          remarks != NULL);
  bs_set_accessible_name (self->remarks, remarks != NULL ? remarks : "");
  bs_label_take_text (self->remarks_text, remarks);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.join",
                                 session->table->class->pupils->len > 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.undo-join",
                                 session->book->joins->len > 0);
  gtk_widget_set_visible (self->give_word, session->table->class->seals->len > 0);

  g_autofree char *word = recall_word (session->table->assignment);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.show-word", word != NULL);
}

/* The error of the class's only source, if that cannot be read at all; else NULL. */
static const GError *
find_source_error (const BsClassSession *session)
{
  const GPtrArray *skipped = session->table->class->skipped;
  const GArray *sources = session->book->sources;
  const BsClassFile *file = skipped->len == 1 && sources->len == 1 ? skipped->pdata[0] : NULL;

  return file != NULL && g_str_equal (file->path, g_array_index (sources, BsWorkSource, 0).name)
             ? file->error
             : NULL;
}

/* Shows the names, so that a line that is no pupil's is noticed. */
static char *
describe_list (GStrv list)
{
  g_autofree char *names = bs_first_names_text (list, NAMES_SHOWN);
  g_autofree char *count = g_strdup_printf (
      _ ("Names on the class list: %u. When your pupils have handed in, add their work here."),
      g_strv_length (list));

  return g_strjoin ("\n\n", count, names, NULL);
}

static char *
describe_status (const BsClassSession *session)
{
  const GError *error = find_source_error (session);

  if (session->reading != NULL)
    return g_strdup (_ ("Reading the files…"));
  if (error != NULL)
    return bs_open_error_text (g_array_index (session->book->sources, BsWorkSource, 0).name, error);
  if (session->book->list != NULL)
    return describe_list (session->book->list);
  return g_strdup (_ ("Nobody has handed in here yet. Add the ZIP from your learning platform, or "
                      "the folder with the files that your pupils saved with Hand In."));
}

static void
show_status (BsClassPage *self)
{
  const gboolean is_reading = self->session->reading != NULL;
  char *text = describe_status (self->session);

  g_object_set (self->spinner, "visible", is_reading, "spinning", is_reading, NULL);
  gtk_widget_set_visible (self->first_steps, !is_reading);
  gtk_widget_set_visible (self->read_again, self->session->book->sources->len > 0);
  bs_set_accessible_name (self->status, text);
  bs_label_take_text (self->status_text, text);
}

static void
show_notice (BsClassPage *self)
{
  const BsClassSession *session = self->session;
  const GError *error = session->save_error != NULL ? session->save_error : session->copy_error;
  g_autofree char *cause = error != NULL ? bs_error_text (error) : NULL;
  char *text = NULL;

  if (cause != NULL)
    text = g_strdup_printf (_ ("The class is not saved. %s Press F5 to try again."), cause);
  else if (session->likely != NULL)
    text =
        g_strdup_printf (_ ("Most of these pupils are in your class “%s”."), session->likely->name);
  gtk_widget_set_visible (self->notice, text != NULL);
  gtk_widget_set_visible (self->merge, cause == NULL);
  bs_set_class (self->notice_text, "bad", cause != NULL);
  bs_set_accessible_name (gtk_widget_get_parent (self->notice_text), text != NULL ? text : "");
  bs_label_take_text (self->notice_text, text);
}

/* The teacher's own files, which often lie in the same folder, are no cause for alarm. A wrong file
 * that a pupil uploaded is. */
static gboolean
may_hold_work (const BsClassFile *file)
{
  g_autoptr (BsParticipant) sender = bs_participant_from_path (file->path);

  return sender != NULL
         || (file->error->code != BS_ERROR_CLASS_ASSIGNMENT
             && file->error->code != BS_ERROR_CLASS_FOREIGN_FILE);
}

static void
show_skipped (GtkWidget *button, const BsClass *class)
{
  const guint count = class != NULL ? class->skipped->len : 0;
  guint n_problems = 0;

  for (guint i = 0; i < count; i++)
    n_problems += may_hold_work (class->skipped->pdata[i]) ? 1 : 0;

  g_autofree char *text =
      n_problems > 0
          ? g_strdup_printf (
              ngettext ("%u file has a problem", "%u files have problems", n_problems), n_problems)
          : g_strdup_printf (
              ngettext ("%u file holds no results", "%u files hold no results", count), count);

  g_object_set (button, "label", text, "visible", count > 0, NULL);
  bs_set_class (button, "bad", n_problems > 0);
  bs_set_accessible_name (button, text);
}

static void
update (BsClassPage *self)
{
  const BsClassSession *session = self->session;
  const BsClass *class = session->table->class;
  const gboolean has_pupils = class->pupils->len > 0;
  const gboolean had_pupils = gtk_widget_get_visible (self->view);
  const guint n_rows = class->pupils->len + class->absentees->len;
  g_autofree char *count = n_rows > 0 ? bs_pupil_count_text (n_rows) : NULL;

  bs_page_set_titles (BS_PAGE (self), session->book->name,
                      has_pupils && session->reading != NULL ? _ ("Reading the files…") : count);
  gtk_widget_set_visible (self->view, has_pupils);
  gtk_widget_set_visible (self->waiting, !has_pupils);
  show_skipped (self->skipped, class);
  show_skipped (self->also_skipped, find_source_error (session) == NULL ? class : NULL);
  show_notice (self);
  enable_cell_actions (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.export-marks",
                                 class->assignments->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.export", has_pupils);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.print", has_pupils);
  if (has_pupils)
    show_table (self);
  else
    show_status (self);
  if (!has_pupils)
    bs_page_set_default_focus (BS_PAGE (self), self->status, NULL);
  else if (!had_pupils)
    bs_page_set_default_focus (BS_PAGE (self), GTK_WIDGET (self->grid),
                               bs_slip_list_get_default_button (self->slips));
}

static void
teach_again (GtkWidget *widget, const char *action, GVariant *unused)
{
  BsClassPage *self = BS_CLASS_PAGE (widget);

  if (self->slips_source != 0)
    show_slips_now (self);
  const BsRevision *revision = bs_slip_list_get_revision (self->slips);

  if (revision->n_skills == 0)
    return;
  g_autofree char *question = bs_question_write (revision->question);
  g_auto (GStrv) skills = g_new0 (char *, revision->n_skills + 1);

  for (guint i = 0; i < revision->n_skills; i++)
    skills[i] = bs_skill_id (revision->skills[i]);
  if (g_str_equal (action, "class.explain"))
    gtk_widget_activate_action (widget, "win.explain", "s", question);
  else
    gtk_widget_activate_action (widget,
                                g_str_equal (action, "class.worksheet") ? "win.worksheet-for-skills"
                                                                        : "win.new-assignment",
                                "^as", skills);
}

static void
reload (GtkWidget *self, const char *action, GVariant *unused)
{
  bs_class_session_reload (session_of (self));
}

static void
undo_join (GtkWidget *self, const char *action, GVariant *unused)
{
  bs_class_session_undo_join (session_of (self));
}

static void
show_word (GtkWidget *self, const char *action, GVariant *unused)
{
  g_autofree char *word = recall_word (session_of (self)->table->assignment);

  if (word != NULL)
    bs_show_error (window_of (self), word,
                   _ ("Pupils who have finished the test type this word to see their marks."));
}

static void
merge (GtkWidget *self, const char *action, GVariant *unused)
{
  if (session_of (self)->likely == NULL)
    return;
  bs_page_take_focus (BS_PAGE (self));
  bs_class_session_merge (session_of (self));
}

/* The actions that only open a dialog. */
static const struct
{
  const char *action;
  void (*open) (GtkWindow *parent, BsClassSession *session);
} dialogs[] = {
  { "class.list", bs_ask_for_class_list },
  { "class.join", bs_ask_to_join_pupils },
  { "class.overrule", bs_ask_to_overrule },
  { "class.report", bs_show_mark_report },
  { "class.describe", bs_ask_to_describe_class },
  { "class.stored", bs_show_stored_class },
  { "class.skipped", bs_show_skipped_files },
  { "class.give-word", bs_ask_for_class_word },
  { "class.print", bs_class_print },
  { "class.export", bs_class_export_answers },
  { "class.export-marks", bs_class_export_marks },
  { "class.fill-sheet", bs_class_fill_sheet },
};

static void
open_dialog (GtkWidget *self, const char *action, GVariant *unused)
{
  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    if (g_str_equal (action, dialogs[i].action))
      dialogs[i].open (window_of (self), session_of (self));
}

static void
on_cell_activated (GtkWidget *self)
{
  gtk_widget_activate_action (self, "class.overrule", NULL);
}

static gboolean
bs_class_page_handle_key (BsPage *page, guint key, GdkModifierType held)
{
  const gboolean has_control = (held & GDK_CONTROL_MASK) != 0;

  if (key == GDK_KEY_F5 || (has_control && key == GDK_KEY_r))
    return gtk_widget_activate_action (GTK_WIDGET (page), "class.reload", NULL);
  return has_control && key == GDK_KEY_p && gtk_widget_get_visible (BS_CLASS_PAGE (page)->view)
         && gtk_widget_activate_action (GTK_WIDGET (page), "class.print", NULL);
}

static void
bs_class_page_dispose (GObject *object)
{
  BsClassPage *self = BS_CLASS_PAGE (object);

  self->is_updating = TRUE;
  g_clear_handle_id (&self->slips_source, g_source_remove);
  G_OBJECT_CLASS (bs_class_page_parent_class)->dispose (object);
  g_clear_pointer (&self->class_listed, bs_class_unref);
  g_clear_object (&self->session);
}

static void
bs_class_page_class_init (BsClassPageClass *klass)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
  } actions[] = {
    { "class.explain", teach_again },
    { "class.worksheet", teach_again },
    { "class.assignment", teach_again },
    { "class.reload", reload },
    { "class.merge", merge },
    { "class.undo-join", undo_join },
    { "class.show-word", show_word },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bs_class_page_dispose;
  BS_PAGE_CLASS (klass)->handle_key = bs_class_page_handle_key;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    gtk_widget_class_install_action (widget_class, dialogs[i].action, NULL, open_dialog);
  g_type_ensure (BS_TYPE_CLASS_GRID);
  g_type_ensure (BS_TYPE_READABLE);
  g_type_ensure (BS_TYPE_SLIP_LIST);
  bs_widget_class_set_template (widget_class, "bs-class-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, status);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, status_text);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, first_steps);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, read_again);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, view);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, hide_names);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, more);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, menu);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, grid);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, remarks);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, remarks_text);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, give_word);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, skipped);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, also_skipped);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, slips);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, notice);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, notice_text);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, merge);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, add);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, add_menu);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, class_menu_button);
  gtk_widget_class_bind_template_child (widget_class, BsClassPage, class_menu);
}

static void
bs_class_page_init (BsClassPage *self)
{
  bs_widget_init_template (self);
  self->tables = bs_drop_down_new (_ ("Table"), (const char *const[]){ NULL }, 0);
  gtk_box_prepend (GTK_BOX (self->toolbar), self->tables);
  bs_menu_button_set_menu (GTK_MENU_BUTTON (self->more), self->menu);
  bs_name_menu_button (self->more, gtk_widget_get_tooltip_text (self->more));
  bs_menu_button_set_menu (GTK_MENU_BUTTON (self->add), self->add_menu);
  bs_name_menu_button (self->add, gtk_menu_button_get_label (GTK_MENU_BUTTON (self->add)));
  bs_menu_button_set_menu (GTK_MENU_BUTTON (self->class_menu_button), self->class_menu);
  bs_name_menu_button (self->class_menu_button,
                       gtk_menu_button_get_label (GTK_MENU_BUTTON (self->class_menu_button)));
  g_signal_connect_swapped (self->grid, "edit", G_CALLBACK (on_cell_activated), self);
  g_signal_connect_swapped (self->tables, "notify::selected", G_CALLBACK (on_table_chosen), self);
  g_signal_connect_swapped (self->hide_names, "toggled", G_CALLBACK (on_hide_names_toggled), self);
  g_signal_connect_swapped (self->grid, "chosen", G_CALLBACK (on_cell_chosen), self);
}

BsPage *
bs_class_page_new (BsClassSession *session)
{
  BsClassPage *self = g_object_new (BS_TYPE_CLASS_PAGE, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->grid, "sort", G_CALLBACK (bs_class_session_sort), session,
                           G_CONNECT_SWAPPED);
  update (self);
  return BS_PAGE (self);
}
