/* The card of the Progress page that counts the stars of a series of levels. */
#pragma once

#include <gtk/gtk.h>

/* @won says how many of the @n_levels are won. */
void bs_add_star_record (GtkWidget *column, guint stars, guint n_levels, const char *won);
