/* The rows of a form that both the preferences and the setup pages have. */
#pragma once

#include "gui/widgets/bs-form.h"

void bs_form_add_corridor (GtkWidget *form, GSettings *settings, gboolean with_lasers);
void bs_form_add_forest_size (GtkWidget *form);
