/* Files of results. Nothing here changes a file, so anyone's folder may be read, on any thread. */
#pragma once

#include "play/model/bs-result.h"

/* Results in the order in which they came, with one for each id. */
typedef struct
{
  GPtrArray *list;
  GHashTable *by_id;
  GHashTable *unknown; /* a set of GBytes: the JSON of results that this release cannot read */
} BsResults;

BsResults *bs_results_new (void);
void bs_results_free (BsResults *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsResults, bs_results_free)
/* Adds a reference to @result at the end, unless one that supersedes it is there. */
void bs_results_merge (BsResults *self, BsResult *result);

void bs_results_merge_unknown (BsResults *self, const BsResults *other);
/* The BsResults of @list that merging would add to @self. Results without an id are compared by
 * content, so only the surplus copies of one are new. */
GPtrArray *bs_results_find_new (const BsResults *self, const GPtrArray *list);

/* Numbers each BsResult of @list, from 1 and by time, among the attempts at the same code or item
 * of an assignment. The caller frees the array. */
guint *bs_results_number_attempts (const GPtrArray *list);

/* Merges in the results of a parsed file of any version, and returns its top object. */
JsonObject *bs_progress_file_read_root (JsonNode *root, BsResults *results, GError **error);
/* A builder with the top object open and the results in it. @unknown is as above, or NULL. */
JsonBuilder *bs_progress_file_begin (const GPtrArray *results, GHashTable *unknown);

/* Merges in a file of any version. What this release cannot read of it is skipped. */
gboolean bs_progress_file_read (const char *path, BsResults *results, GError **error);
GBytes *bs_progress_file_encode (const GPtrArray *results);

/* Where in a profile's folder the files are, and the single file of version 1. */
#define BS_PROGRESS_FOLDER "progress"
#define BS_PROGRESS_V1_FILE "progress.json"

/* The paths of a profile's files, oldest first. The first is that of version 1, which need not
 * exist. */
GPtrArray *bs_progress_files_list (const char *profile_folder);
/* A path that sorts after those, whatever the clock says, and that no other instance will choose.
 */
char *bs_progress_files_new_path (const char *profile_folder);

/* A number that changes when those files do, found without listing them. */
gint64 bs_progress_files_stamp (const char *profile_folder);

typedef struct
{
  char *path;
  GError *error;
} BsSkippedFile;

/* Merges in all of a profile's files. Returns an array of BsSkippedFile. */
GArray *bs_progress_files_read (const char *profile_folder, BsResults *results);
