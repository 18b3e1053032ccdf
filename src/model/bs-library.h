/* The folder in which every match is kept, each in a file of its own. */
#pragma once

#include "model/bs-match.h"

#define BS_FINISHED_MATCHES_KEPT 50

typedef struct
{
  char *path;
  gint64 modified; /* microseconds since 1970 */
} BsLibraryEntry;

/* Where the program keeps matches and progress. */
char *bs_data_folder (void);
char *bs_library_folder (void);
gboolean bs_library_holds (const char *path);
/* A path in the library that no match has. */
char *bs_library_new_path (BsMatch *match);

/* An array of BsLibraryEntry, newest first. No file is read, so it is quick for thousands. */
GArray *bs_library_list (void);

/* Loads a match of the library. A damaged file is set aside, and @set_aside says where. */
BsMatch *bs_library_load (const char *path, char **set_aside, GError **error);

/* Changes the title and keeps the date. */
gboolean bs_library_rename (const char *path, const char *title, GError **error);

/* A deleted match can be restored until the library is tidied on another day. */
gboolean bs_library_delete (const char *path, GError **error);
gboolean bs_library_restore (const char *path, GError **error);

/* Removes finished matches past the newest BS_FINISHED_MATCHES_KEPT, old deleted ones, and the
 * drafts that a kill left behind. It may read every file, and may run on any thread. */
void bs_library_tidy (void);
