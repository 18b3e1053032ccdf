/* Unsaved drafts that were replaced by another level in the editor. Each is a file in a folder of
 * the profile. */
#pragma once

#include "games/corridor/editor/model/bs-draft.h"

typedef struct
{
  BsDraft draft;
  char *path;
  gint64 time; /* when it was kept, in microseconds since 1970 */
} BsKeptDraft;

/* Returns once @draft is on the disk. One that is there already is not kept twice. */
gboolean bs_kept_drafts_add (const char *profile_folder, const BsDraft *draft, GError **error);
/* BsKeptDrafts, newest first. Files that cannot be read are left out. */
GPtrArray *bs_kept_drafts_list (const char *profile_folder);

/* Deletes the kept draft at @path, or restores it. A deleted one stays on the disk for a day. */
gboolean bs_kept_draft_set_deleted (const char *path, gboolean is_deleted, GError **error);
