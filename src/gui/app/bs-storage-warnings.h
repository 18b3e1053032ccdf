/* Banners for what could not be saved or had to be set aside. */
#pragma once

#include "model/bs-profile.h"

#include <gtk/gtk.h>

/* Has the GtkBox @box show the troubles that last. @autosave, the window's, may be NULL. Returns
 * the text of the gravest if they have changed, else NULL. */
char *bs_storage_warnings_show_lasting (GtkWidget *box, BsProfile *profile, BsAutosave *autosave);
/* Adds to @box those that are told only once. */
void bs_storage_warnings_show_news (GtkWidget *box, BsProfile *profile, GSettings *settings);
