/* A player's results, kept in progress.json. Every change is merged into the file as it then
 * stands, so windows and instances never overwrite each other's.
 *
 * Signal: `changed`, when the results or the troubles below may be different. */
#pragma once

#include "model/bs-result.h"

#define BS_TYPE_PROGRESS (bs_progress_get_type ())
G_DECLARE_FINAL_TYPE (BsProgress, bs_progress, BS, PROGRESS, GObject)

BsProgress *bs_progress_new (void);
/* Takes in what other instances have written. */
void bs_progress_refresh (BsProgress *self);

/* Takes @result. One with the id of a finished result changes nothing. */
void bs_progress_record (BsProgress *self, BsResult *result);
gboolean bs_progress_reset (BsProgress *self, GError **error);

/* BsResults, oldest first. */
const GPtrArray *bs_progress_get_results (BsProgress *self);

/* Why results are only in memory, or NULL. They are written with the next that can be. */
const GError *bs_progress_get_error (BsProgress *self);
/* Where a damaged file was set aside, told once; else NULL. */
char *bs_progress_take_set_aside (BsProgress *self);
