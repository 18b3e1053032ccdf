/* Reading and writing whole files so that none is ever left half written. */
#pragma once

#include <glib.h>

/* Begins the name of a file that is still being written. */
#define BS_DRAFT_PREFIX ".binary-snake-"

/* Fails, without reading on, once the file is past @max_mib mebibytes. */
GBytes *bs_disk_read (const char *path, guint max_mib, GError **error);

/* Afterwards @path holds all of @bytes, or what it held before. */
gboolean bs_disk_write (const char *path, GBytes *bytes, GError **error);

/* Gives a damaged file a name that nothing reads or overwrites. Returns that, or NULL. */
char *bs_disk_set_aside (const char *path, GError **error);

/* Whether @error blames what a file holds, and not the disk or the age of this program. */
gboolean bs_disk_is_damage (const GError *error);

/* Sets @error from an errno and is FALSE. */
gboolean bs_disk_fail (GError **error, int number);

/* Creates @folder and keeps other instances of the program out of it until the lock is freed. */
typedef struct _BsFolderLock BsFolderLock;
BsFolderLock *bs_folder_lock_new (const char *folder, GError **error);
void bs_folder_lock_free (BsFolderLock *lock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsFolderLock, bs_folder_lock_free)
