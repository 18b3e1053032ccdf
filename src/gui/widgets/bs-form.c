#include "gui/widgets/bs-form.h"

#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-keys.h"

GtkWidget *
bs_form_new (void)
{
  return bs_styled (bs_column_new (0), "card form");
}

/* A screen reader hears the line under the title only through the control. */
static void
describe_control (GtkWidget *control, GParamSpec *pspec, GtkLabel *detail)
{
  bs_set_accessible_description (control, gtk_label_get_text (detail));
}

GtkWidget *
bs_form_add_row (GtkWidget *form, const char *title, GtkWidget *control)
{
  GtkWidget *row = bs_add (form, bs_row_new (16));
  GtkWidget *words = bs_add (row, bs_column_new (1));
  GtkWidget *label = bs_add (words, bs_paragraph_new (title, NULL));
  GtkWidget *detail = bs_add (words, bs_paragraph_new (NULL, "small dim"));

  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set (label, "use-underline", TRUE, "mnemonic-widget", control, NULL);
  g_object_set (detail, "visible", FALSE, "max-width-chars", 1, NULL);
  gtk_widget_set_valign (bs_add (row, control), GTK_ALIGN_CENTER);
  bs_set_accessible_mnemonic (control, title);
  g_signal_connect_object (detail, "notify::label", G_CALLBACK (describe_control), control,
                           G_CONNECT_SWAPPED);
  return detail;
}

/* To a screen reader, a toggle button of GTK 4.8 is a plain button with no state. */
static void
tell_if_chosen (GtkToggleButton *button)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED,
                               gtk_toggle_button_get_active (button)
                                   ? GTK_ACCESSIBLE_TRISTATE_TRUE
                                   : GTK_ACCESSIBLE_TRISTATE_FALSE,
                               -1);
}

static gboolean
focus_chosen (GtkWidget *choices)
{
  for (GtkWidget *button = gtk_widget_get_first_child (choices); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      return gtk_widget_grab_focus (button);
  return gtk_widget_grab_focus (gtk_widget_get_first_child (choices));
}

GtkWidget *
bs_choices_new (const char *title, const char *action, const BsChoice *choices)
{
  GtkWidget *box = bs_styled (bs_row_new (0), "linked choices");

  for (const BsChoice *choice = choices; choice->label != NULL; choice++)
    {
      GtkWidget *button =
          bs_add (box, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", choice->label,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL));
      g_autofree char *detailed = g_strdup_printf ("%s(%s)", action, choice->value);
      g_autofree char *name = g_strdup_printf ("%s: %s", title, choice->label);

      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed);
      /* Enter is then still the default button's. */
      gtk_widget_set_focus_on_click (button, FALSE);
      bs_set_accessible_mnemonic (button, name);
      g_signal_connect (button, "notify::active", G_CALLBACK (tell_if_chosen), NULL);
      tell_if_chosen (GTK_TOGGLE_BUTTON (button));
    }
  g_signal_connect (box, "mnemonic-activate", G_CALLBACK (focus_chosen), NULL);
  return box;
}

GtkWidget *
bs_form_add_choices (GtkWidget *form, const char *title, const char *key, const BsChoice *choices)
{
  g_autofree char *action = g_strconcat ("app.", key, NULL);

  return bs_form_add_row (form, title, bs_choices_new (title, action, choices));
}

GtkWidget *
bs_form_add_number (GtkWidget *form, const char *title, GSettings *settings, const char *key,
                    int least, int most, GtkAdjustment **range)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (spin));

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 5);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  bs_keys_type_plainly (spin);
  g_settings_bind (settings, key, adjustment, "value", G_SETTINGS_BIND_DEFAULT);
  /* A number that is still being typed counts when the form goes away. */
  g_signal_connect (spin, "unmap", G_CALLBACK (gtk_spin_button_update), NULL);
  if (range != NULL)
    *range = adjustment;
  return bs_form_add_row (form, title, spin);
}
