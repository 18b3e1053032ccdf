/* A heist as a window of the home page's building: a button of three panes, one lit by each star.
 */
#pragma once

#include <gtk/gtk.h>

#define BS_TYPE_HEIST_WINDOW (bs_heist_window_get_type ())
G_DECLARE_FINAL_TYPE (BsHeistWindow, bs_heist_window, BS, HEIST_WINDOW, GtkButton)

GtkWidget *bs_heist_window_new (guint heist, guint stars, gboolean is_open);
guint bs_heist_window_get_heist (BsHeistWindow *self);
