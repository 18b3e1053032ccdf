/* What a list needs to know of each saved match. */
#pragma once

#include "platform/bs-disk.h"
#include "play/model/bs-match.h"

typedef enum
{
  BS_ENTRY_UNREADABLE,
  BS_ENTRY_UNFINISHED,
  BS_ENTRY_FINISHED,
} BsEntryState;

/* The size in the stamp of a file that we are about to change. */
#define BS_SIZE_PENDING (-1)

typedef struct
{
  char *path;
  BsFileStamp stamp;
  BsEntryState state;
  gboolean is_titled;
  guint serial;
} BsLibraryEntry;

BsLibraryEntry *bs_library_entry_new (const char *path, BsFileStamp stamp);
BsLibraryEntry *bs_library_entry_copy (const BsLibraryEntry *self);
void bs_library_entry_free (BsLibraryEntry *self);
/* @match is NULL if the file could not be read. */
void bs_library_entry_describe (BsLibraryEntry *self, BsMatch *match);

/* An array that owns its BsLibraryEntries. */
GPtrArray *bs_library_entries_new (void);
/* Puts the last played first. */
void bs_library_entries_sort (GPtrArray *entries);
/* The matches now in @folder, the last played first. Only the files that are not in @known, or have
 * changed since, are opened. @known may be NULL. */
GPtrArray *bs_library_entries_scan (const GPtrArray *known, const char *folder);
/* Loads a match without solving it; see bs_match_decode_unsolved(). */
BsMatch *bs_library_entry_load (const char *path, GError **error);
