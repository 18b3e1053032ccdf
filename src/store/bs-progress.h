/* A player's results: those of every instance, merged, and this one's on their way to the disk.
 *
 * Signal: `changed`, when the results or the errors below may be different. */
#pragma once

#include "play/model/bs-result.h"
#include "store/bs-progress-file.h"

/* What a player's results add up to. A test's answers count once it has ended. */
typedef struct
{
  guint *slips;     /* how often each BsSlip was made; near misses are not counted */
  GArray *attempts; /* of BsAttempt, oldest first */
} BsProgressSummary;

BsProgressSummary bs_progress_summary_of_results (const GPtrArray *results);
void bs_progress_summary_clear (BsProgressSummary *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BsProgressSummary, bs_progress_summary_clear)

#define BS_TYPE_PROGRESS (bs_progress_get_type ())
G_DECLARE_FINAL_TYPE (BsProgress, bs_progress, BS, PROGRESS, GObject)

BsProgress *bs_progress_new (const char *profile_folder);
/* Takes in what other instances have written. */
void bs_progress_refresh (BsProgress *self);
/* Goes up whenever the results change. */
guint bs_progress_get_revision (BsProgress *self);

/* Takes ownership of @result. One with the id of a finished result changes nothing. */
void bs_progress_record (BsProgress *self, BsResult *result);
/* Takes in those of the BsResults in @results that are new or supersede one, and counts them. */
guint bs_progress_merge (BsProgress *self, const GPtrArray *results);
/* Reloads, and merges every result into @copy, including those that this release cannot read. */
void bs_progress_copy_results (BsProgress *self, BsResults *copy);
/* Removes all results but the work for assignments, and leaves alone the files of a newer release.
 */
gboolean bs_progress_reset (BsProgress *self, GError **error);

/* BsResults, oldest first. */
const GPtrArray *bs_progress_get_results (BsProgress *self);
BsProgressSummary bs_progress_summary_of (BsProgress *progress);

/* Why results are only in memory, or NULL. */
const GError *bs_progress_get_error (BsProgress *self);
void bs_progress_retry (BsProgress *self);
/* Where a damaged file was set aside, told once; else NULL. */
char *bs_progress_take_set_aside (BsProgress *self);
/* Why a file that was left alone could not be read, told once; else NULL. */
GError *bs_progress_take_read_error (BsProgress *self);
