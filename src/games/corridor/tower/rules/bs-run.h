/* How a run up the Tower stands between two attempts at a floor: a plain value. */
#pragma once

#include "games/corridor/tower/rules/bs-floor.h"

#define BS_N_ALARMS 3
#define BS_POINTS_PER_SPARE_MOVE 20
#define BS_POINTS_PER_SPARE_ALARM 200

typedef struct
{
  guint alarms;
  /* These two are set once the floor is cleared. */
  guint spare_moves;
  gboolean has_gem;
} BsFloorLog;

typedef struct
{
  guint32 seed;
  guint cleared; /* floors */
  BsFloorLog log[BS_N_FLOORS];
  BsBelt belt;
  gboolean is_choosing; /* a tool, before the next floor */
  gboolean has_left;    /* the player ended the run, and kept all its points */
} BsRun;

/* The one that is being played, or on which the run ended. */
guint bs_run_get_floor (const BsRun *self);
guint bs_run_count_alarms (const BsRun *self);
guint bs_run_count_gems (const BsRun *self);
gboolean bs_run_is_caught (const BsRun *self);
gboolean bs_run_is_over (const BsRun *self);

guint bs_floor_points (guint floor);
guint bs_run_get_gem_points (const BsRun *self, guint floor);
/* For reaching the roof with alarms to spare; else 0. */
guint bs_run_get_bonus (const BsRun *self);
/* What being caught takes away, or would: half of what the gems are worth. */
guint bs_run_get_stake (const BsRun *self);
guint bs_run_get_score (const BsRun *self);

/* The attempt stopped at @end. Anywhere but on the terminal, that costs an alarm. */
void bs_run_end_attempt (BsRun *self, BsCorridor *end);
/* Ends the choice of a tool. @taken and @dropped may each be NULL; there must be room on the belt.
 */
void bs_run_choose (BsRun *self, const BsTool *taken, const BsTool *dropped);
