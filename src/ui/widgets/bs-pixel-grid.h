/* Small pictures, as quiz/rules/bs-pixels.h writes them. */
#pragma once

#include "quiz/rules/bs-pixels.h"

#include <gtk/gtk.h>

/* It is @height high, unless its pixels would then be very large. */
GtkWidget *bs_pixel_grid_new (const char *picture, int height);
/* A grid for painting an answer of @format with the mouse. It is kept in step with @entry. */
GtkWidget *bs_pixel_pad_new (GtkEditable *entry, BsAnswerFormat format);
