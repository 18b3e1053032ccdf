/* A picture of a generated heist, as a decorative widget. */
#pragma once

#include "games/corridor/daily/rules/bs-heist-generator.h"

#include <gtk/gtk.h>

/* The picture is blank until a thread has generated the room. */
GtkWidget *bs_heist_preview_new (BsHeistOptions options);
