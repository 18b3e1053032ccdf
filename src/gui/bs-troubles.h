/* Banners for what could not be saved or had to be set aside. */
#pragma once

#include "gui/bs-application.h"
#include "model/bs-autosave.h"

/* Refills the GtkBox @box with the troubles that last. @autosave may be NULL.
 * Returns the text of the gravest, or NULL. */
char *bs_troubles_show_lasting (GtkWidget *box, BsAutosave *autosave, BsProgress *progress);
/* Adds to @box those that are told only once. */
void bs_troubles_show_news (GtkWidget *box, BsApplication *application);
