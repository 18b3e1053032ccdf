/* The preferences dialog. */
#pragma once

#include <gtk/gtk.h>

GtkWindow *bs_preferences_new (GtkWindow *parent);
