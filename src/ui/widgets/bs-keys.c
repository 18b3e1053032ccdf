#include "ui/widgets/bs-keys.h"

#include <string.h>

#define COMMAND_MASK (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

guint
bs_key_to_latin (guint key, guint keycode)
{
  /* X11 and Wayland both number keys by their place. */
  static const struct
  {
    guint first;
    const char *keys;
  } rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm,./" } };
  const GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (key));

  if (script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON)
    for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
      if (keycode >= rows[i].first && keycode - rows[i].first < strlen (rows[i].keys))
        return gdk_unicode_to_keyval (rows[i].keys[keycode - rows[i].first]);
  return key;
}

static gboolean
activate_mnemonic (GtkWidget *widget, guint key)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return FALSE;
  if (GTK_IS_LABEL (widget)
      && gdk_keyval_to_lower (gtk_label_get_mnemonic_keyval (GTK_LABEL (widget))) == key)
    return gtk_widget_mnemonic_activate (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (activate_mnemonic (child, key))
      return TRUE;
  return FALSE;
}

static gboolean
activate_accelerator (GtkWindow *window, guint key, GdkModifierType held)
{
  static const struct
  {
    guint key;
    const char *action;
  } editing[] = {
    { GDK_KEY_a, "selection.select-all" },
    { GDK_KEY_c, "clipboard.copy" },
    { GDK_KEY_v, "clipboard.paste" },
    { GDK_KEY_x, "clipboard.cut" },
  };
  GtkApplication *application = gtk_window_get_application (window);
  GtkWidget *focus = gtk_window_get_focus (window);

  for (guint i = 0; i < G_N_ELEMENTS (editing); i++)
    if (held == GDK_CONTROL_MASK && key == editing[i].key && GTK_IS_TEXT (focus))
      return gtk_widget_activate_action (focus, editing[i].action, NULL);
  if (application == NULL)
    return FALSE;

  g_autofree char *accelerator = gtk_accelerator_name (key, held);
  g_auto (GStrv) actions = gtk_application_get_actions_for_accel (application, accelerator);

  /* Passes no parameter, since no action that takes one has a letter as its shortcut. */
  return actions[0] != NULL && gtk_widget_activate_action (GTK_WIDGET (window), actions[0], NULL);
}

static gboolean
on_window_key (GtkWindow *window, guint key, guint keycode, GdkModifierType held)
{
  const guint latin = bs_key_to_latin (key, keycode);

  if (latin == key || (held & COMMAND_MASK) == 0)
    return FALSE;
  if ((held & COMMAND_MASK) == GDK_ALT_MASK)
    return activate_mnemonic (GTK_WIDGET (window), latin);
  return activate_accelerator (window, latin, held & (COMMAND_MASK | GDK_SHIFT_MASK));
}

static gboolean
on_field_key (GtkEditable *field, guint key, guint keycode, GdkModifierType held)
{
  const guint latin = bs_key_to_latin (key, keycode);

  if (key >= GDK_KEY_dead_grave && key <= GDK_KEY_dead_greek)
    return TRUE;
  if (latin == key || (held & COMMAND_MASK) != 0)
    return FALSE;
  gtk_editable_delete_selection (field);

  const char text[] = { (char) gdk_keyval_to_unicode (latin), '\0' };
  int position = gtk_editable_get_position (field);

  gtk_editable_insert_text (field, text, -1, &position);
  gtk_editable_set_position (field, position);
  return TRUE;
}

void
bs_keys_capture (GtkWidget *widget, GCallback handler)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", handler, widget);
  gtk_widget_add_controller (widget, keys);
}

void
bs_keys_add_latin_shortcuts (GtkWindow *window)
{
  bs_keys_capture (GTK_WIDGET (window), G_CALLBACK (on_window_key));
}

void
bs_keys_type_plainly (GtkWidget *editable)
{
  bs_keys_capture (editable, G_CALLBACK (on_field_key));
}
static gboolean
on_list_key (GtkWidget *list, guint key)
{
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return FALSE;
  gtk_widget_child_focus (list, key == GDK_KEY_Up ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (list)), TRUE);
  return TRUE;
}

void
bs_keys_walk_list (GtkWidget *list)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_list_key), list);
  gtk_widget_add_controller (list, keys);
}
