/* Finding where the focus should go. */
#pragma once

#include <gtk/gtk.h>

/* Focuses the first control in @widget. GTK goes by position, which is unknown before the first
 * frame. */
gboolean bs_focus_first (GtkWidget *widget);

/* NULL for anything but a button with an action. */
char *bs_button_get_detailed_action (GtkWidget *widget);
/* Focuses the button in @widget that has the detailed action @wanted. */
gboolean bs_focus_action (GtkWidget *widget, const char *wanted);
