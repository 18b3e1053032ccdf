/* The Tower as an activity: its codes, and what its results hold. */
#pragma once

#include "games/corridor/tower/rules/bs-run.h"
#include "play/model/bs-result.h"

/* A result's score is its floors cleared. */
extern const BsActivity bs_tower_activity;

BsCode bs_tower_code (guint32 seed);
/* FALSE for a code of another activity. */
gboolean bs_code_get_tower (const BsCode *code, guint32 *seed);

void bs_tower_result_set_run (BsResult *result, const BsRun *run);
/* Rebuilds the run from @result. The belt and the spare moves are missing, so its score is not
 * valid. */
BsRun bs_tower_result_get_run (const BsResult *result);
guint bs_tower_result_get_points (const BsResult *result);

/* Each member may be NULL, and points into the results. */
typedef struct
{
  const BsResult *best;
  const BsResult *latest;     /* outside assignments */
  const BsResult *unfinished; /* the latest of those that can be resumed */
  const BsResult *of_seed;    /* the best of the tower that was asked about */
} BsTowerSummary;

BsTowerSummary bs_tower_summary_of (const GPtrArray *results, guint32 seed);
