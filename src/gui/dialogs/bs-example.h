/* Real boards that illustrate the rules, each with a caption. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *bs_corridor_example_new (void);
GtkWidget *bs_forest_example_new (void);
