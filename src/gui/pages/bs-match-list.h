/* The saved matches, newest first. Only those on show are read. */
#pragma once

#include "model/bs-match.h"

#include <gtk/gtk.h>

#define BS_TYPE_MATCH_LIST (bs_match_list_get_type ())
G_DECLARE_FINAL_TYPE (BsMatchList, bs_match_list, BS, MATCH_LIST, GtkBox)

/* Reads the library, and shows as many rows as before. */
void bs_match_list_reload (BsMatchList *self);
/* The BsLibraryEntries of all the matches, on show or not. */
const GArray *bs_match_list_get_entries (BsMatchList *self);

/* "5 moves in · Yesterday" */
char *bs_match_list_detail (BsMatch *match, gint64 modified);
/* Has @button open the match at @path. */
void bs_match_list_link (GtkWidget *button, const char *path);
