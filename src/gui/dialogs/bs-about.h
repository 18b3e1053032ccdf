/* The program's name and version. */
#pragma once

#include <gtk/gtk.h>

GtkWindow *bs_about_new (GtkWindow *parent);
