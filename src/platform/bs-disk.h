/* Reading and writing whole files so that none is ever left half written. Any thread may call. */
#pragma once

#include <glib.h>
#include <sys/stat.h>

/* Ends the name of a file that can still be restored. */
#define BS_DELETED_SUFFIX ".deleted"

/* Tells one state of a file from another without reading it. */
typedef struct
{
  gint64 modified; /* microseconds since 1970 */
  gint64 size;
} BsFileStamp;

BsFileStamp bs_file_stamp_of (const struct stat *status);
/* All zeros if there is no such file. */
BsFileStamp bs_file_stamp_read (const char *path);
gboolean bs_file_stamp_equal (BsFileStamp one, BsFileStamp other);

/* Fails, without reading on, once the file is past @max_mib mebibytes. Pipes and devices are read
 * too, but a pipe with no writer fails after a second. */
GBytes *bs_disk_read (const char *path, guint max_mib, GError **error);
/* The same, but never waits: pipes and devices are refused. */
GBytes *bs_disk_read_regular (const char *path, guint max_mib, GError **error);

/* For a path that the user gave. Afterwards it holds all of @bytes, or what it held before. A pipe
 * or a device is written to, but a pipe with no reader fails after a second. */
gboolean bs_disk_write (const char *path, GBytes *bytes, GError **error);

typedef enum
{
  BS_STORE_DONE,
  BS_STORE_FAILED,
  BS_STORE_CONFLICT, /* the file is not as expected, and stays as it is; no error is set */
} BsStoreOutcome;

/* For the program's own files, whose folders it creates. Replaces @path if it still holds @expected
 * or, where that is NULL, does not exist. @date is in microseconds, or 0 for now. */
BsStoreOutcome bs_disk_store (const char *path, GBytes *expected, GBytes *bytes, gint64 date,
                              GError **error);

/* Renames a damaged file to end in `.damaged`. Returns the new path, or NULL. */
char *bs_disk_set_aside (const char *path, GError **error);
/* Removes deleted files, and the temporary files that a kill left behind, once they are a day old.
 */
void bs_disk_remove_leftovers (const char *folder);

/* Whether @error means damaged contents, and not a disk fault, a limit or a newer version. */
gboolean bs_disk_is_damage (const GError *error);
/* Whether @error only says that there is no such file. */
gboolean bs_disk_is_absence (const GError *error);

/* Sets @error from an errno and is FALSE. */
gboolean bs_disk_fail (GError **error, int number);
