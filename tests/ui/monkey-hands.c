#include "ui/monkey-hands.h"

#include "support/screen.h"

#include <gdk/x11/gdkx.h>

#define MEAN_BURST 8

GRand *dice;
guint n_events;

int
below (guint end)
{
  return g_rand_int_range (dice, 0, (int) end);
}

gboolean
one_in (guint times)
{
  return below (times) == 0;
}

/* Counts an event. The window takes them in bursts, so that several can fall between two frames. */
void
sent (const char *what)
{
  n_events++;
  if (g_test_verbose ())
    g_printerr ("%u: %s\n", n_events, what);
  if (one_in (MEAN_BURST))
    {
      gdk_display_sync (gdk_display_get_default ());
      desktop_dispatch ();
    }
}

/* Handles all pending input, so that the next keys reach the page that they were chosen for. */
void
catch_up (void)
{
  gdk_display_sync (gdk_display_get_default ());
  while (XPending (gdk_x11_display_get_xdisplay (gdk_display_get_default ())) > 0)
    g_main_context_iteration (NULL, FALSE);
}

GtkWindow *
front_of (BsWindow *window)
{
  GtkWindow *front = GTK_WINDOW (window);

  for (GtkWindow *dialog; (dialog = inside_find_dialog (front)) != NULL;)
    front = dialog;
  return front;
}

/* A new window takes no keys until the window manager has answered. */
void
await_keyboard (void)
{
  const gint64 end = g_get_monotonic_time () + G_TIME_SPAN_SECOND / 2;
  GtkWindow *active;

  catch_up ();
  WAIT_UNTIL (
      (active = gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())))
          == NULL
      || !BS_IS_WINDOW (active) || gtk_window_is_active (front_of (BS_WINDOW (active)))
      || g_get_monotonic_time () > end);
}

void
press_each (const char *keys)
{
  g_auto (GStrv) chords = g_strsplit (keys, " ", -1);

  for (char **chord = chords; *chord != NULL; chord++)
    {
      screen_press (*chord);
      sent (*chord);
    }
}

/* As if pasted, since many characters have no key of their own. */
void
enter_text (BsWindow *window, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (front_of (window));

  if (GTK_IS_EDITABLE (focus) && gtk_editable_get_editable (GTK_EDITABLE (focus)))
    gtk_editable_set_text (GTK_EDITABLE (focus), text);
  else if (GTK_IS_TEXT_VIEW (focus))
    gtk_text_buffer_insert_interactive_at_cursor (
        gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus)), text, -1,
        gtk_text_view_get_editable (GTK_TEXT_VIEW (focus)));
  else
    return;
  press_each ("Return");
}

/* Emits the click, so it also reaches buttons that are scrolled away or not laid out yet. */
void
push_button (BsWindow *window)
{
  GtkWindow *front = front_of (window);
  g_autoptr (GPtrArray) buttons = inside_list (
      BS_IS_WINDOW (front) ? (gpointer) bs_window_get_page (window) : front, GTK_TYPE_BUTTON);
  GtkWidget *button = buttons->len > 0 ? buttons->pdata[below (buttons->len)] : NULL;

  if (button == NULL || !gtk_widget_is_sensitive (button) || !gtk_widget_get_mapped (button))
    return;
  g_signal_emit_by_name (button, "clicked");
  sent ("push a button");
}
