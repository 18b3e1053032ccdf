/* A run that a player is making, and its result. */
#pragma once

#include "games/getaway/model/bs-getaway-activity.h"
#include "store/bs-progress.h"

#define BS_TYPE_GETAWAY_RUN (bs_getaway_run_get_type ())
G_DECLARE_FINAL_TYPE (BsGetawayRun, bs_getaway_run, BS, GETAWAY_RUN, GObject)

/* With options that the player has chosen, which later runs then start from. */
BsGetawayRun *bs_getaway_run_new (BsProgress *progress, BsGetawayOptions options);
/* @task may be NULL. If it is an item of a test that was begun before, the run is already over. */
BsGetawayRun *bs_getaway_run_new_from_code (BsProgress *progress, const BsCode *code,
                                            const BsTask *task);
/* A run from a code or of a day repeats its doors. Any other gets new ones. */
BsGetawayRun *bs_getaway_run_new_again (BsGetawayRun *self);

const BsGetaway *bs_getaway_run_get_game (BsGetawayRun *self);
const char *bs_getaway_run_get_code (BsGetawayRun *self);
const BsTask *bs_getaway_run_get_task (BsGetawayRun *self);
/* The player's best score in this mode, from before this run. */
guint bs_getaway_run_get_best (BsGetawayRun *self);
/* The kinds of door that the next run adds. */
BsDoorSet bs_getaway_run_find_new_doors (BsGetawayRun *self);

/* As in the rules. The result is recorded when the run ends. */
BsGetawayEvent bs_getaway_run_wait (BsGetawayRun *self, guint milliseconds);
BsGetawayEvent bs_getaway_run_press (BsGetawayRun *self, guint place);
/* Records how far it has come, in case the player never comes back to it. */
void bs_getaway_run_keep (BsGetawayRun *self);
/* The same, but a run in a test ends, since a test allows only one. */
void bs_getaway_run_leave (BsGetawayRun *self);
