/* The list of keyboard shortcuts. */
#pragma once

#include <gtk/gtk.h>

/* Adds it to the GtkBox @content. */
void bs_shortcuts_fill (GtkWidget *content, GtkApplication *application);
