#include "ui/gtk-compat/bs-gtk-compat.h"

/* These faults were found in GTK 4.8. The tests pass without the workarounds on this version; the
 * versions between keep them. */
#define FIRST_CHECKED_MINOR 22
/* Time enough for the accessibility bus to answer. GTK gives no signal when it has. */
#define REGISTRATION_MS 400

static gboolean
is_before (guint minor)
{
  return gtk_get_minor_version () < minor;
}

void
bs_gtk_compat_repeat_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  /* An open menu might close on losing the focus. */
  if (focus == NULL || gtk_widget_get_native (focus) != GTK_NATIVE (window)
      || !gtk_window_is_active (window))
    return;
  /* gtk_window_set_focus() would select a field's text, and the next key would replace it. */
  gtk_root_set_focus (GTK_ROOT (window), NULL);
  gtk_root_set_focus (GTK_ROOT (window), focus);
}

static void
repeat_every_focus (gpointer unused)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next)
    bs_gtk_compat_repeat_focus (each->data);
}

/* GTK joins the accessibility bus when it is first idle. By then it has reported the first focus,
 * and a screen reader ignores that. Every version tried does this. */
static gboolean
on_first_idle (gpointer unused)
{
  g_timeout_add_once (REGISTRATION_MS, repeat_every_focus, NULL);
  return G_SOURCE_REMOVE;
}

/* A menu that is destroyed while open keeps its grab, and all input stops. Making it insensitive
 * ends the grab. Hiding it would too, but some menus then free themselves too early. */
static gboolean
end_popover_grab (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                  gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget) && gtk_widget_get_visible (widget)
      && gtk_widget_get_sensitive (widget))
    {
      gtk_widget_set_sensitive (widget, FALSE);
      gtk_widget_set_sensitive (widget, TRUE);
    }
  return TRUE;
}

/* A gesture holds a reference to the pressed widget until the button is released. If a key removes
 * the page first, the gesture and its widget keep each other alive. */
static gboolean
end_gestures (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (g_value_get_object (values));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE (controller))
        gtk_event_controller_reset (controller);
    }
  return TRUE;
}

void
bs_gtk_compat_init (void)
{
  g_idle_add_full (G_PRIORITY_LOW, on_first_idle, NULL, NULL);
  if (!is_before (FIRST_CHECKED_MINOR))
    return;
  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, end_popover_grab, NULL,
                              NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0, end_gestures, NULL,
                              NULL);
}

/* With "destroy-with-parent", a dialog that is still handling a key would go on to
 * use its freed parent. */
static void
go_with_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_destroy (dialog);
}

static gboolean
repeat_dialog_focus (gpointer dialog)
{
  bs_gtk_compat_repeat_focus (dialog);
  return G_SOURCE_REMOVE;
}

static void
on_first_active (GtkWindow *dialog)
{
  g_autoptr (GSource) later = g_timeout_source_new (REGISTRATION_MS);

  g_signal_handlers_disconnect_by_func (dialog, on_first_active, NULL);
  bs_gtk_compat_repeat_focus (dialog);
  /* Repeats it later too, because a menu that opened the dialog takes the focus back as it closes.
   */
  g_source_set_closure (
      later, g_cclosure_new_object (G_CALLBACK (repeat_dialog_focus), G_OBJECT (dialog)));
  g_source_attach (later, NULL);
}

void
bs_gtk_compat_prepare_dialog (GtkWindow *dialog)
{
  if (is_before (FIRST_CHECKED_MINOR))
    g_signal_connect_object (gtk_window_get_transient_for (dialog), "unrealize",
                             G_CALLBACK (go_with_parent), dialog, G_CONNECT_SWAPPED);
  else
    gtk_window_set_destroy_with_parent (dialog, TRUE);

  GtkWindow *parent = gtk_window_get_transient_for (dialog);
  GtkWidget *opener = parent != NULL ? gtk_window_get_focus (parent) : NULL;

  /* A screen reader follows the focus into a message by itself, unless a menu opened it. */
  if (!GTK_IS_MESSAGE_DIALOG (dialog)
      || (opener != NULL && gtk_widget_get_ancestor (opener, GTK_TYPE_MENU_BUTTON) != NULL))
    g_signal_connect_after (dialog, "notify::is-active", G_CALLBACK (on_first_active), NULL);
}

/* The window would keep a pointer to its freed default button until the next frame. Version 4.22
 * still does. */
void
bs_gtk_compat_prepare_removal (GtkWidget *box)
{
  GtkRoot *window = gtk_widget_get_root (box);
  GtkWidget *default_button =
      window != NULL ? gtk_window_get_default_widget (GTK_WINDOW (window)) : NULL;

  if (default_button != NULL && gtk_widget_is_ancestor (default_button, box))
    gtk_window_set_default_widget (GTK_WINDOW (window), NULL);
}

/* Only a glyph's unhinted box is redrawn, which can cut the foot off a subscript. A background too
 * faint to see has the whole line redrawn. */
void
bs_gtk_compat_redraw_whole_line (PangoAttrList *attributes)
{
  if (!is_before (FIRST_CHECKED_MINOR))
    return;
  pango_attr_list_insert (attributes, pango_attr_background_new (0, 0, 0));
  pango_attr_list_insert (attributes, pango_attr_background_alpha_new (1));
}

/* GTK sends a widget's properties only just after its first focus, and Orca then says the
 * description twice. Toggling "focusable" sends them now. */
static void
publish_properties (GtkWidget *widget)
{
  if (gtk_widget_get_root (widget) == NULL || gtk_widget_is_focus (widget))
    return;

  const gboolean is_focusable = gtk_widget_get_focusable (widget);
  gtk_widget_set_focusable (widget, !is_focusable);
  gtk_widget_set_focusable (widget, is_focusable);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_SORT);
}

void
bs_gtk_compat_publish_description (GtkWidget *widget)
{
  if (!is_before (FIRST_CHECKED_MINOR))
    return;
  g_signal_handlers_disconnect_by_func (widget, publish_properties, NULL);
  g_signal_connect (widget, "notify::root", G_CALLBACK (publish_properties), NULL);
  publish_properties (widget);
}

/* Until 4.10 gave it a role of its own, a toggle button is a plain button with no state. */
void
bs_gtk_compat_tell_if_chosen (GtkToggleButton *button)
{
  if (is_before (10))
    gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED,
                                 gtk_toggle_button_get_active (button)
                                     ? GTK_ACCESSIBLE_TRISTATE_TRUE
                                     : GTK_ACCESSIBLE_TRISTATE_FALSE,
                                 -1);
}
