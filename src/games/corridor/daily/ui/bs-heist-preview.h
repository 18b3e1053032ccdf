/* A picture of a generated heist, as a decorative widget. */
#pragma once

#include "games/corridor/daily/rules/bs-heist-generator.h"

#include <gtk/gtk.h>

/* It is blank until the room has been made, on a thread. */
GtkWidget *bs_heist_preview_new (BsHeistOptions options);
