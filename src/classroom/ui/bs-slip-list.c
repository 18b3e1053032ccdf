#include "classroom/ui/bs-slip-list.h"

#include "classroom/text/bs-class-text.h"
#include "quiz/text/bs-question-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

/* More would slow the arrow keys. A button adds the next batch. */
#define PUPILS_AT_ONCE 30
#define ANSWERS_OF_EACH 2
#define ANSWERS_OF_ONE 40
#define HARD_STEPS_SHOWN 2

struct _BsSlipList
{
  GtkBox parent;
  GtkWidget *scope;
  GtkWidget *column;
  GtkWidget *account;
  GtkWidget *report;
  GtkWidget *help;
  GtkWidget *list_window;
  GtkListBox *list;
  GtkWidget *none;
  GtkWidget *actions;
  GtkWidget *explain;
  GtkWidget *answers_window;
  GtkWidget *answers;
  GtkWidget *more;
  BsClassSession *session;
  BsClassTable *table; /* which the slips point into */
  GArray *slips;       /* of BsClassSlip */
  const BsClassSlip *chosen;
  guint n_cases_shown;
  BsRevision revision;
};

G_DEFINE_FINAL_TYPE (BsSlipList, bs_slip_list, GTK_TYPE_BOX)

static GtkWidget *
add_paragraph (GtkWidget *box, const char *text, const char *classes)
{
  GtkWidget *label = bs_add (box, bs_paragraph_new (text, classes));

  gtk_label_set_max_width_chars (GTK_LABEL (label), 1);
  return label;
}

/* Adds a row with the latest of one pupil's @count @cases. */
static GtkWidget *
add_pupil (BsSlipList *self, const BsSlipCase *cases, guint count)
{
  const guint n_shown =
      MIN (count, self->session->cell.row == 0 ? ANSWERS_OF_EACH : ANSWERS_OF_ONE);
  g_autofree char *name = bs_class_table_name (self->table, cases->pupil);
  g_autofree char *heading = count > 1 ? g_strdup_printf ("%s (%u)", name, count) : g_strdup (name);
  g_autoptr (GString) shown = g_string_new (NULL);
  g_autoptr (GString) spoken = g_string_new (heading);

  for (guint i = 1; i <= n_shown; i++)
    {
      g_autofree char *for_eye = bs_slip_case_text (&cases[count - i], BS_MEDIUM_EYE);
      g_autofree char *for_ear = bs_slip_case_text (&cases[count - i], BS_MEDIUM_EAR);

      g_string_append_printf (shown, "%s%s", i > 1 ? "\n" : "", for_eye);
      g_string_append_printf (spoken, "%s %s", i > 1 ? "" : ".", for_ear);
    }
  GtkWidget *row =
      bs_add (self->answers, bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, spoken->str));

  bs_add (row, bs_ellipsized (bs_label_new (heading, "strong small")));
  add_paragraph (row, shown->str, "small");
  return row;
}

static void
add_more_pupils (BsSlipList *self)
{
  const guint count = self->chosen != NULL ? self->chosen->cases->len : 0;
  const gboolean takes_focus = self->n_cases_shown > 0;

  for (guint n_added = 0; n_added < PUPILS_AT_ONCE && self->n_cases_shown < count; n_added++)
    {
      const guint first = self->n_cases_shown;
      const BsSlipCase *cases = (const BsSlipCase *) self->chosen->cases->data;

      while (self->n_cases_shown < count && cases[self->n_cases_shown].pupil == cases[first].pupil)
        self->n_cases_shown++;
      GtkWidget *row = add_pupil (self, &cases[first], self->n_cases_shown - first);

      if (takes_focus && n_added == 0)
        gtk_widget_grab_focus (row);
    }
  gtk_widget_set_visible (self->more, self->n_cases_shown < count);
}

static void
show_answers (BsSlipList *self, const BsClassSlip *chosen)
{
  self->chosen = chosen;
  self->revision = bs_class_table_plan_revision (self->table, self->session->cell, chosen);
  self->n_cases_shown = 0;
  gtk_widget_set_sensitive (self->actions, self->revision.n_skills > 0);
  /* Hidden when empty, or Tab would stick at it. */
  gtk_widget_set_visible (self->answers_window, chosen != NULL);
  bs_box_clear (self->answers);
  add_more_pupils (self);
}

static void
on_row_selected (BsSlipList *self, GtkListBoxRow *row)
{
  const BsClassSlip *slip =
      row != NULL ? &g_array_index (self->slips, BsClassSlip, gtk_list_box_row_get_index (row))
                  : NULL;

  if (slip == NULL || slip == self->chosen)
    return;
  self->session->slip = slip->slip;
  show_answers (self, slip);
}

/* GTK would stop at every row, and so choose the last slip on the way to Explain. */
static gboolean
leave_on_tab (GtkWidget *list, guint key, guint keycode, GdkModifierType held)
{
  if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return FALSE;
  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (list), "move-focus",
                         (held & GDK_SHIFT_MASK) != 0 ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus (list, TRUE);
  return TRUE;
}

static GtkWidget *
new_slip_row (const BsClassSlip *slip)
{
  GtkWidget *words = bs_column_new (0);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", words, NULL);
  g_autofree char *count = bs_class_slip_count_text (slip);
  g_autofree char *name = g_strjoin (". ", bs_slip_name (slip->slip), count, NULL);

  add_paragraph (words, bs_slip_name (slip->slip), "strong");
  bs_add (words, bs_ellipsized (bs_label_new (count, "small dim")));
  bs_set_accessible_name (row, name);
  return row;
}

static void
show_help (BsSlipList *self)
{
  g_autofree char *text = bs_class_help_text (self->table, self->session->cell, HARD_STEPS_SHOWN);

  gtk_widget_set_visible (self->help, text != NULL);
  if (text == NULL)
    return;
  bs_label_set_text (gtk_widget_get_first_child (self->help), text);
  bs_set_accessible_name (self->help, text);
}

void
bs_slip_list_show (BsSlipList *self, BsClassSession *session)
{
  g_autofree char *name = bs_class_table_name (
      session->table, bs_class_table_get_pupil (session->table, session->cell.row));
  g_autofree char *heading = bs_class_table_heading (session->table, session->cell.column);
  guint chosen = 0;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_clear_pointer (&self->slips, g_array_unref);
  g_clear_pointer (&self->table, bs_class_table_unref);
  self->session = session;
  self->table = bs_class_table_ref (session->table);
  self->slips = bs_class_table_find_wrong_answers (self->table, session->cell);
  bs_label_take_text (self->scope, g_strdup (name));
  bs_label_take_text (self->column, session->cell.column > 0 ? g_steal_pointer (&heading) : NULL);
  bs_label_take_text (self->account, bs_class_mark_account (self->table, session->cell));
  show_help (self);
  for (guint i = 0; i < self->slips->len; i++)
    {
      gtk_list_box_append (self->list, new_slip_row (&g_array_index (self->slips, BsClassSlip, i)));
      if (session->slip != BS_SLIP_NONE
          && g_array_index (self->slips, BsClassSlip, i).slip == session->slip)
        chosen = i;
    }
  gtk_widget_set_visible (self->none, self->slips->len == 0);
  gtk_widget_set_visible (self->list_window, self->slips->len > 0);
  show_answers (self,
                self->slips->len > 0 ? &g_array_index (self->slips, BsClassSlip, chosen) : NULL);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, (int) chosen));
}

const BsRevision *
bs_slip_list_get_revision (BsSlipList *self)
{
  return &self->revision;
}

GtkWidget *
bs_slip_list_get_default_button (BsSlipList *self)
{
  return self->explain;
}

static void
bs_slip_list_finalize (GObject *object)
{
  BsSlipList *self = BS_SLIP_LIST (object);

  g_clear_pointer (&self->slips, g_array_unref);
  g_clear_pointer (&self->table, bs_class_table_unref);
  G_OBJECT_CLASS (bs_slip_list_parent_class)->finalize (object);
}

static void
bs_slip_list_class_init (BsSlipListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_slip_list_finalize;
  g_type_ensure (BS_TYPE_READABLE);
  bs_widget_class_set_template (widget_class, "bs-slip-list.ui");
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, scope);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, column);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, account);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, report);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, help);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, list_window);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, list);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, none);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, actions);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, explain);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, answers_window);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, answers);
  gtk_widget_class_bind_template_child (widget_class, BsSlipList, more);
}

static void
bs_slip_list_init (BsSlipList *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  bs_widget_init_template (self);
  bs_set_accessible_name (GTK_WIDGET (self->list), _ ("Commonest slips"));
  bs_set_accessible_name (self->none, _ ("There is no wrong answer here."));
  g_signal_connect_object (self->list, "row-selected", G_CALLBACK (on_row_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (leave_on_tab), self->list);
  gtk_widget_add_controller (GTK_WIDGET (self->list), keys);
  g_object_bind_property (self->report, "sensitive", self->report, "visible",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (add_more_pupils), self);
}
