/* Finds and reads the files that pupils handed in, in a folder or a ZIP, on every core. Nothing is
 * changed or written, and nothing that is found is trusted. */
#pragma once

#include "classroom/model/bs-class-file.h"

#include <gio/gio.h>

#define BS_CLASS_MAX_DEPTH 8
/* Files and folders: in one folder, and in all. */
#define BS_CLASS_MAX_FOLDER_ENTRIES 5000
#define BS_CLASS_MAX_ENTRIES 50000
#define BS_CLASS_MAX_TOTAL_MIB 512

/* For a caller that keeps copies. With it, the files come with their bytes, and a single handed-in
 * file can stand in for the folder. */
typedef struct
{
  /* Optional. Whether the caller already has @file, which is then skipped. Only its path and bytes
   * are set. Called from any thread. */
  gboolean (*has) (const BsClassFile *file, gpointer data);
  gpointer data;
} BsClassKeeper;

/* Returns BsClassFiles in the order of their paths. A ZIP counts as a folder, wherever it is. Fails
 * only if @folder itself cannot be listed. @keeper may be NULL. */
GPtrArray *bs_class_folder_read (const char *folder, const BsClassKeeper *keeper,
                                 GCancellable *cancellable, GError **error);
