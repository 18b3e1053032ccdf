/* The tabs of the Corridor pages. */
#pragma once

#include <gtk/gtk.h>

/* @current is the name of the screen that shows it. */
GtkWidget *bs_corridor_tabs_new (const char *current);
