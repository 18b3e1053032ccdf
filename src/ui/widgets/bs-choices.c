#include "ui/widgets/bs-choices.h"

#include "ui/gtk-compat/bs-gtk-compat.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-focus.h"

#define BS_TYPE_CHOICES (bs_choices_get_type ())
G_DECLARE_FINAL_TYPE (BsChoices, bs_choices, BS, CHOICES, GtkBox)

struct _BsChoices
{
  GtkBox parent;
};

G_DEFINE_FINAL_TYPE (BsChoices, bs_choices, GTK_TYPE_BOX)

/* Focuses the chosen button, or else the first that is enabled. */
static gboolean
focus_chosen (GtkWidget *choices)
{
  for (GtkWidget *button = gtk_widget_get_first_child (choices); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)) && gtk_widget_grab_focus (button))
      return TRUE;
  return bs_focus_first (choices);
}

static gboolean
bs_choices_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) == NULL)
    return focus_chosen (widget);
  return (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
         && GTK_WIDGET_CLASS (bs_choices_parent_class)->focus (widget, direction);
}

static gboolean
bs_choices_mnemonic_activate (GtkWidget *widget, gboolean group_cycling)
{
  return focus_chosen (widget);
}

static void
bs_choices_class_init (BsChoicesClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = bs_choices_focus;
  GTK_WIDGET_CLASS (klass)->mnemonic_activate = bs_choices_mnemonic_activate;
}

static void
bs_choices_init (BsChoices *self)
{
}

GtkWidget *
bs_choices_new (const char *title, const char *action, const BsChoice *choices)
{
  GtkWidget *box = bs_styled (g_object_new (BS_TYPE_CHOICES, NULL), "linked choices");

  for (const BsChoice *choice = choices; choice->label != NULL; choice++)
    {
      GtkWidget *button =
          bs_add (box, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", choice->label,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL));
      g_autofree char *detailed = g_strdup_printf ("%s(%s)", action, choice->value);
      g_autofree char *name = g_strdup_printf ("%s: %s", title, choice->label);

      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed);
      /* After a click, Enter should still press the page's default button. */
      gtk_widget_set_focus_on_click (button, FALSE);
      bs_set_accessible_mnemonic (button, name);
      g_signal_connect (button, "notify::active", G_CALLBACK (bs_gtk_compat_tell_if_chosen), NULL);
      bs_gtk_compat_tell_if_chosen (GTK_TOGGLE_BUTTON (button));
    }
  return box;
}
