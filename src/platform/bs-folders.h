/* Finds the program's own data from where the program is, so that it runs from the build folder
 * and from a prefix that has been moved. */
#pragma once

#include <glib.h>

char *bs_find_catalogues_folder (void);
char *bs_find_locales_folder (void);
char *bs_find_schemas_folder (void);

/* Sets an environment variable back to @value, or unsets it for NULL. No thread may be running. */
void bs_restore_variable (const char *name, const char *value);

/* What the portable bundle's GTK and GLib cannot find by themselves, since the bundle may be in any
 * folder. In other builds these do nothing. */

/* Call it before any thread starts: it changes the environment for a moment. */
void bs_bundle_load_schemas (void);
/* Call it after gtk_init(), which would undo it. */
void bs_bundle_bind_translations (void);
