/* Holds a window's pages, and makes their text and pictures larger in a large window. */
#pragma once

#include <gtk/gtk.h>

#define BS_TYPE_MAGNIFIER (bs_magnifier_get_type ())
G_DECLARE_FINAL_TYPE (BsMagnifier, bs_magnifier, BS, MAGNIFIER, GtkWidget)

GtkWidget *bs_magnifier_new (GtkWidget *child);

/* Scales @pixels for the window of @widget. The style sheet scales text. */
int bs_magnify (GtkWidget *widget, int pixels);

/* Gives a dialog its parent's size of text. Call it before the dialog is shown. */
void bs_magnify_like_parent (GtkWindow *dialog);
