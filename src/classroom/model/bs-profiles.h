/* The profiles of one login. The first is the data folder itself, @root, and each of the others is
 * a folder inside it. There is no index, so instances on several computers need no lock. */
#pragma once

#include "classroom/model/bs-hand-in.h"

#define BS_MAX_PROFILES 200
/* Longer than a holiday, since it may be a classmate who deleted it. */
#define BS_DELETED_PROFILE_DAYS 30

typedef struct
{
  char *folder;
  char *name; /* NULL until one is given */
  gboolean is_deleted;
} BsProfileEntry;

/* Whether a second profile was ever added. It costs one look at the disk. */
gboolean bs_profiles_may_be_several (const char *root);
/* BsProfileEntries by name, the deleted ones last. At least one is not deleted. Those that were
 * deleted long ago are removed. */
GArray *bs_profiles_list (const char *root);
guint bs_profiles_count_present (const GArray *entries);

/* Returns the new profile's folder. */
char *bs_profiles_add (const char *root, const char *name, GError **error);
/* Returns the folder to restore it from. Flush the writer first. */
char *bs_profiles_delete (const char *root, const char *folder, GError **error);
gboolean bs_profiles_restore (const char *root, const char *deleted, GError **error);

/* The name and ids of the profile in @folder, with any unknown members of the files merged into it.
 * Empty if there are none yet. */
BsHandIn *bs_identity_read (const char *folder);
/* Creates an id if there is none, sets @name and merges in @merged. Either may be NULL. Returns the
 * updated identity. */
BsHandIn *bs_identity_update (const char *folder, const char *name, const BsHandIn *merged,
                              GError **error);
