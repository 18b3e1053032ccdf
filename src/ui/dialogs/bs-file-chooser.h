/* Asks for a file, through the portal where there is one. */
#pragma once

#include <gtk/gtk.h>

typedef void (*BsPathFunc) (GtkWindow *parent, const char *path);

/* For a match, an assignment or handed-in results. */
void bs_choose_file_to_open (GtkWindow *parent, BsPathFunc chosen);
/* @suffixes have no dot, and end with NULL. */
void bs_choose_file_of_kind (GtkWindow *parent, const char *title, const char *kind,
                             const char *const *suffixes, BsPathFunc chosen);
void bs_choose_folder (GtkWindow *parent, const char *title, BsPathFunc chosen);

/* Writes @contents to the chosen file and then calls @saved, or shows why it could not. @extension
 * is a string literal, and is added to a name that has none. */
void bs_choose_file_to_save (GtkWindow *parent, const char *title, const char *name,
                             const char *extension, GBytes *contents, BsPathFunc saved);
/* The same for a caller that writes the file itself. */
void bs_choose_path_to_save (GtkWindow *parent, const char *title, const char *name,
                             const char *extension, BsPathFunc chosen);
