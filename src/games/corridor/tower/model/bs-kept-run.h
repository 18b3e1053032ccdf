/* Keeps a run in a profile: each action is saved to the run's file, and each result to the
 * progress. Every tower, and every item of an assignment, has its own file until the run is over.
 */
#pragma once

#include "games/corridor/tower/model/bs-tower.h"
#include "store/bs-profile.h"

/* Resumes the run up tower @seed for @task, which may be NULL, or starts a new one. It fails if the
 * file cannot be read. A damaged file is also set aside, so that the next call starts anew. */
BsTower *bs_kept_run_open (BsProfile *profile, guint32 seed, const BsTask *task, GError **error);
