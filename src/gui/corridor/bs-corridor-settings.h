/* The settings of a generated corridor, and the rows that show them. */
#pragma once

#include "games/corridor/bs-corridor-generator.h"

#include <gtk/gtk.h>

/* With a fresh seed. */
BsCorridorOptions bs_settings_get_corridor (GSettings *settings);
/* Keeps the guards and lasers within what the length allows. */
void bs_corridor_watch_settings (GSettings *settings);
void bs_form_add_corridor (GtkWidget *form, GSettings *settings, gboolean with_lasers);
