#include "games/corridor/editor/ui/bs-editor-locks.h"

#include <glib/gi18n.h>

#include "games/corridor/editor/text/bs-editor-text.h"
#include "games/corridor/editor/ui/bs-lock-dialog.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/widgets/bs-controls.h"

struct _BsEditorLocks
{
  GtkBox parent;

  BsEditor *editor;
  guint edited; /* the lock that the dialog is for; past the last for a new one */
  GtkWidget *locks[BS_MAX_LOCKS];
  GtkWidget *add;
};

G_DEFINE_FINAL_TYPE (BsEditorLocks, bs_editor_locks, GTK_TYPE_BOX)

static void
on_lock_made (BsEditorLocks *self, BsLockDialog *dialog)
{
  BsDraft draft = *bs_editor_get_draft (self->editor);
  const guint index = MIN (self->edited, draft.terms.n_locks);

  draft.terms.locks[index] = bs_lock_dialog_get_lock (dialog);
  draft.terms.n_locks = MAX (draft.terms.n_locks, index + 1);
  bs_editor_change (self->editor, &draft, 0);
}

static void
edit (GtkWidget *widget, const char *name, GVariant *index)
{
  BsEditorLocks *self = BS_EDITOR_LOCKS (widget);
  const BsCorridorTerms *terms = &bs_editor_get_draft (self->editor)->terms;

  self->edited = index != NULL ? MIN ((guint) g_variant_get_int32 (index), terms->n_locks - 1)
                               : terms->n_locks;

  BsLockDialog *dialog =
      bs_lock_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)),
                          terms->locks[MIN (self->edited, terms->n_locks - 1)], index == NULL);
  g_signal_connect_object (dialog, "made", G_CALLBACK (on_lock_made), self, G_CONNECT_SWAPPED);
  bs_present_dialog (GTK_WINDOW (dialog));
}

static void
remove_lock (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BsEditorLocks *self = BS_EDITOR_LOCKS (widget);
  BsDraft draft = *bs_editor_get_draft (self->editor);

  for (guint i = g_variant_get_int32 (parameter); i + 1 < draft.terms.n_locks; i++)
    draft.terms.locks[i] = draft.terms.locks[i + 1];
  draft.terms.n_locks--;
  bs_editor_change (self->editor, &draft, 0);
  gtk_widget_grab_focus (self->add);
}

static void
follow (BsEditorLocks *self)
{
  const BsCorridorTerms *terms = &bs_editor_get_draft (self->editor)->terms;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "locks.add", terms->n_locks < BS_MAX_LOCKS);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "locks.remove", terms->n_locks > 1);
  for (guint i = 0; i < BS_MAX_LOCKS; i++)
    {
      gtk_widget_set_visible (gtk_widget_get_parent (self->locks[i]), i < terms->n_locks);
      if (i >= terms->n_locks)
        continue;

      g_autofree char *shown = bs_lock_description (&terms->locks[i], BS_MEDIUM_EYE);
      g_autofree char *spoken = bs_lock_description (&terms->locks[i], BS_MEDIUM_EAR);
      g_autofree char *name = g_strdup_printf (_ ("Change lock %1$u: %2$s"), i + 1, spoken);
      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->locks[i]))), shown);
      bs_set_accessible_name (self->locks[i], name);
    }
}

GtkWidget *
bs_editor_locks_new (BsEditor *editor)
{
  BsEditorLocks *self = g_object_new (BS_TYPE_EDITOR_LOCKS, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 4, NULL);

  self->editor = g_object_ref (editor);
  for (int i = 0; i < BS_MAX_LOCKS; i++)
    {
      GtkWidget *row = bs_add (GTK_WIDGET (self), bs_styled (bs_row_new (0), "linked"));
      g_autofree char *to_edit = g_strdup_printf ("locks.edit(%d)", i);
      g_autofree char *to_remove = g_strdup_printf ("locks.remove(%d)", i);
      g_autofree char *name = g_strdup_printf (_ ("Remove lock %d"), i + 1);

      self->locks[i] = bs_add (row, bs_button_new ("", to_edit));
      g_object_set (self->locks[i], "child", bs_paragraph_new ("", "small"), "hexpand", TRUE, NULL);
      bs_add (row, bs_icon_button_new ("window-close-symbolic", name, to_remove));
    }
  self->add = bs_add (GTK_WIDGET (self), bs_button_new (_ ("Add a _Lock…"), "locks.add"));
  g_signal_connect_object (editor, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  follow (self);
  return GTK_WIDGET (self);
}

static void
bs_editor_locks_finalize (GObject *object)
{
  g_object_unref (BS_EDITOR_LOCKS (object)->editor);
  G_OBJECT_CLASS (bs_editor_locks_parent_class)->finalize (object);
}

static void
bs_editor_locks_class_init (BsEditorLocksClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_editor_locks_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "locks.add", NULL, edit);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "locks.edit", "i", edit);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "locks.remove", "i", remove_lock);
}

static void
bs_editor_locks_init (BsEditorLocks *self)
{
}
