/* ZIP archives, read and made in memory. */
#pragma once

#include <glib.h>

#define BS_ZIP_EXTENSION ".zip"

typedef struct _BsZip BsZip;

typedef struct
{
  char *path;  /* UTF-8, and never used as a path on the disk */
  gint64 size; /* as the archive claims */
  gboolean is_folder;
  gboolean is_regular;
} BsZipEntry;

gboolean bs_zip_is_named (const char *path);
/* Whether the regular file at @path is named like one, or starts like one. */
gboolean bs_zip_recognise (const char *path);

/* Reads @bytes or, if that is NULL, the file at @path. */
BsZip *bs_zip_open (const char *path, GBytes *bytes, GError **error);
void bs_zip_free (BsZip *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsZip, bs_zip_free)

/* Returns NULL at the end, and sets @error if the archive is damaged. The entry is valid until the
 * next call. */
const BsZipEntry *bs_zip_next (BsZip *self, GError **error);
/* The contents of the current entry. Fails if they differ from its claimed size. */
GBytes *bs_zip_read (BsZip *self, GError **error);

/* An archive of the GBytes in @contents, under the UTF-8 @paths. */
GBytes *bs_zip_encode (const GPtrArray *paths, const GPtrArray *contents, GError **error);
