/* Which existing files the terminal may replace without being told to. Empty files, pipes and
 * devices may always be written. */
#pragma once

#include "play/model/bs-match.h"
#include "text/bs-options.h"

typedef enum
{
  BS_HOLDS_NOTHING_TO_LOSE,
  BS_HOLDS_OTHER_KIND,
  BS_HOLDS_OTHER_MATCH,
  BS_HOLDS_OTHER_COPY, /* of the same match, with actions that this one lacks */
} BsHolding;

/* Whether @path holds nothing, or starts with what @is_same_kind accepts. */
gboolean bs_file_is_replaceable (const char *path,
                                 gboolean (*is_same_kind) (const char *path, const char *start));

/* The files that one match has been read from and written to. They are known by their contents, so
 * a file stops being one of them when another program writes it. */
typedef GHashTable BsOwnFiles;

BsOwnFiles *bs_own_files_new (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsOwnFiles, g_hash_table_unref)

void bs_own_files_add (BsOwnFiles *self, const char *path);
/* What saving @match would replace at @path. */
BsHolding bs_own_files_inspect (BsOwnFiles *self, const char *path, BsMatch *match);
/* Replaces whatever is there. */
gboolean bs_own_files_save (BsOwnFiles *self, const char *path, BsMatch *match, GError **error);

/* Says why @path was left alone, and how to replace it all the same. */
void bs_complain_not_replaced (const char *path, BsHolding holding);

/* For the output file of a command. Both print the reason when they return FALSE. The first allows
 * replacing a file of the same kind, or any file with --force. */
gboolean bs_check_target (const BsOptions *arguments, const char *path,
                          gboolean (*is_same_kind) (const char *path, const char *start));
gboolean bs_save_output (const char *path, GBytes *contents);
