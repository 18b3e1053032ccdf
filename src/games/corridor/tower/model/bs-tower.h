/* A run up the Tower as it is played: how it stands, and the match of the attempt on show.
 *
 * Signals:
 *   scored   (BsResult *) a new result, which one handler may take a reference to and record
 *   changed  something that its file holds is different */
#pragma once

#include "games/corridor/tower/model/bs-tower-activity.h"

typedef enum
{
  BS_TOWER_CHOOSING, /* a tool; the match only shows the floor ahead */
  BS_TOWER_PLAYING,
  BS_TOWER_CLEARED, /* this and the next wait for bs_tower_go_on(), unless the run is over */
  BS_TOWER_ALARMED,
} BsTowerStage;

#define BS_TYPE_TOWER (bs_tower_get_type ())
G_DECLARE_FINAL_TYPE (BsTower, bs_tower, BS, TOWER, GObject)

/* Resumes @run at the start of its floor. A NULL @id makes it a new run; @task may be NULL. */
BsTower *bs_tower_new (const BsRun *run, const char *id, const BsTask *task);

const BsRun *bs_tower_get_run (BsTower *self);
BsTowerStage bs_tower_get_stage (BsTower *self);
/* The match of the current attempt. Each of the last three functions here replaces it. */
BsMatch *bs_tower_get_match (BsTower *self);
/* The floor of that match, and its number. */
const BsFloor *bs_tower_get_floor (BsTower *self);
guint bs_tower_get_floor_number (BsTower *self);
/* The run's id, code and task. */
const BsMatchNotes *bs_tower_get_notes (BsTower *self);
BsResult *bs_tower_make_result (BsTower *self);

/* Whether Snake has acted on this floor. He then cannot leave, and starting again costs an alarm.
 */
gboolean bs_tower_is_mid_floor (BsTower *self);
/* Ends the run with all its points. Not in the middle of a floor. */
void bs_tower_leave (BsTower *self);
/* In the middle of a floor: takes the alarm, and starts it again unless that was the last. */
void bs_tower_restart_floor (BsTower *self);
void bs_tower_go_on (BsTower *self);
/* As bs_run_choose(). */
void bs_tower_choose (BsTower *self, const BsTool *taken, const BsTool *dropped);
