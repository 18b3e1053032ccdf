#include "games/corridor/editor/ui/bs-lock-dialog.h"

#include <glib/gi18n.h>

#include "games/corridor/rules/bs-corridor-lock.h"
#include "quiz/ui/bs-question-editor.h"
#include "text/bs-number-text.h"
#include "topics/conversion/bs-conversion.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"

struct _BsLockDialog
{
  GtkWindow parent;

  GSimpleActionGroup *choices;
  BsLock lock;
  GtkBox *content;
  GtkWidget *accept;
  GtkSpinButton *number;
  GtkWidget *conversion_form;
  BsQuestionEditor *question;
  GtkWidget *problem;
};

G_DEFINE_FINAL_TYPE (BsLockDialog, bs_lock_dialog, GTK_TYPE_WINDOW)

static guint made_signal;

static guint
get_choice (BsLockDialog *self, const char *name)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->choices), name);

  return g_variant_get_int32 (state);
}

static void
add_choice (BsLockDialog *self, const char *name, guint value)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, G_VARIANT_TYPE_INT32, g_variant_new_int32 ((int) value));

  g_action_map_add_action (G_ACTION_MAP (self->choices), G_ACTION (action));
}

static gboolean
make_conversion (BsLockDialog *self)
{
  const BsConversion conversion = { get_choice (self, "from"), get_choice (self, "to") };
  BsRandom random = bs_random_new (g_random_int ());

  gtk_spin_button_update (self->number);
  if (conversion.from == conversion.to)
    {
      gtk_label_set_text (GTK_LABEL (self->problem), _ ("Choose two different bases."));
      gtk_widget_grab_focus (self->accept);
      bs_set_accessible_description (self->accept, gtk_label_get_text (GTK_LABEL (self->problem)));
      return FALSE;
    }

  const guint number = gtk_spin_button_get_value_as_int (self->number);
  self->lock = (BsLock){ .question = bs_conversion_question (conversion, number),
                         .max = get_choice (self, "drawn") ? MAX (number, 1) : 0 };
  if (self->lock.max > 0)
    bs_lock_draw (&self->lock, &random);
  return TRUE;
}

/* A lock that draws its questions goes on doing so, unless its question is changed. */
static gboolean
make_question (BsLockDialog *self)
{
  BsQuestion question;

  if (!bs_question_editor_get_question (self->question, &question))
    return FALSE;
  if (!self->lock.is_any_topic || !bs_question_equal (question, self->lock.question))
    self->lock = (BsLock){ .question = question, .is_any_topic = TRUE };
  return TRUE;
}

static void
show_kind (BsLockDialog *self)
{
  gtk_widget_set_visible (self->conversion_form, !get_choice (self, "any-topic"));
  gtk_widget_set_visible (GTK_WIDGET (self->question), get_choice (self, "any-topic") != 0);
}

static void
on_accepted (GtkWidget *widget, const char *name, GVariant *unused)
{
  BsLockDialog *self = BS_LOCK_DIALOG (widget);

  if (!(get_choice (self, "any-topic") ? make_question (self) : make_conversion (self)))
    return;
  g_signal_emit (self, made_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

BsLock
bs_lock_dialog_get_lock (BsLockDialog *self)
{
  return self->lock;
}

static void
add_bases (GtkWidget *form, const char *title, const char *action)
{
  bs_form_add_row (form, title,
                   bs_choices_new (title, action,
                                   (BsChoice[]){ { bs_base_name (BS_BASE_BIN), "0" },
                                                 { bs_base_name (BS_BASE_OCT), "1" },
                                                 { bs_base_name (BS_BASE_DEC), "2" },
                                                 { bs_base_name (BS_BASE_HEX), "3" },
                                                 { NULL } }));
}

static void
fill_conversion_form (BsLockDialog *self)
{
  const BsConversionQuestion asked =
      self->lock.is_any_topic ? (BsConversionQuestion){ { BS_BASE_BIN, BS_BASE_DEC }, 15 }
                              : bs_question_as_conversion (self->lock.question);
  GtkWidget *form = self->conversion_form;

  add_choice (self, "from", asked.conversion.from);
  add_choice (self, "to", asked.conversion.to);
  add_choice (self, "drawn", self->lock.max > 0);
  add_bases (form, _ ("_From"), "lock.from");
  add_bases (form, _ ("_To"), "lock.to");
  bs_form_add_row (
      form, _ ("_Value"),
      bs_choices_new (
          _ ("_Value"), "lock.drawn",
          (BsChoice[]){ { _ ("Random, up to a limit"), "1" }, { _ ("Fixed"), "0" }, { NULL } }));
  self->number = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, BS_MAX_LOCK_VALUE, 1));
  gtk_spin_button_set_value (self->number,
                             self->lock.max > 0 ? self->lock.max : (double) asked.value);
  bs_form_add_row (form, _ ("_Limit or value, in decimal"), GTK_WIDGET (self->number));
}

BsLockDialog *
bs_lock_dialog_new (GtkWindow *parent, BsLock lock, gboolean is_new)
{
  BsLockDialog *self = g_object_new (BS_TYPE_LOCK_DIALOG, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_DIALOG, "transient-for", parent, "title",
                                     is_new ? _ ("New Lock") : _ ("Change the Lock"), NULL);
  const char *accept = is_new ? _ ("_Add") : _ ("_Apply");

  self->lock = lock;
  gtk_button_set_label (GTK_BUTTON (self->accept), accept);
  bs_set_accessible_mnemonic (self->accept, accept);
  add_choice (self, "any-topic", lock.is_any_topic);
  gtk_box_prepend (self->content,
                   bs_choices_new (_ ("Kind of lock"), "lock.any-topic",
                                   (BsChoice[]){ { _ ("A conversion"), "0" },
                                                 { _ ("A question of any topic"), "1" },
                                                 { NULL } }));
  fill_conversion_form (self);
  self->question = BS_QUESTION_EDITOR (bs_question_editor_new ());
  gtk_box_insert_child_after (self->content, GTK_WIDGET (self->question), self->conversion_form);
  bs_question_editor_set_question (self->question, lock.question);
  g_signal_connect_object (self->choices, "action-state-changed::any-topic", G_CALLBACK (show_kind),
                           self, G_CONNECT_SWAPPED);
  show_kind (self);
  return self;
}

static void
bs_lock_dialog_finalize (GObject *object)
{
  g_object_unref (BS_LOCK_DIALOG (object)->choices);
  G_OBJECT_CLASS (bs_lock_dialog_parent_class)->finalize (object);
}

static void
bs_lock_dialog_class_init (BsLockDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  bs_widget_class_set_template (widget_class, "bs-lock-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BsLockDialog, content);
  gtk_widget_class_bind_template_child (widget_class, BsLockDialog, conversion_form);
  gtk_widget_class_bind_template_child (widget_class, BsLockDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, BsLockDialog, accept);
  G_OBJECT_CLASS (klass)->finalize = bs_lock_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "dialog.accept", NULL, on_accepted);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  made_signal = g_signal_new ("made", BS_TYPE_LOCK_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
bs_lock_dialog_init (BsLockDialog *self)
{
  bs_widget_init_template (self);
  self->choices = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "lock", G_ACTION_GROUP (self->choices));
}
