/* A heist while it is being generated: a plain value, so that a change is tried on a copy. */
#pragma once

#include "base/bs-random.h"
#include "games/corridor/rules/bs-corridor-board.h"

#define BS_PLAN_MAX_ROWS 9
#define BS_PLAN_MAX_LENGTH 24
#define BS_PLAN_DOOR 'D'

typedef struct
{
  int rows;
  int length;
  BsCell start;
  BsCell terminal;
  char symbols[BS_PLAN_MAX_ROWS][BS_PLAN_MAX_LENGTH]; /* as in the file, but floor under Snake */
  BsKit kit;
} BsHeistPlan;

/* Cells outside the room are walls. */
char bs_heist_plan_get (const BsHeistPlan *self, BsCell cell);
void bs_heist_plan_set (BsHeistPlan *self, BsCell cell, char symbol);
gboolean bs_heist_plan_is_solid (const BsHeistPlan *self, BsCell cell);
/* Whether @cell is bare floor, without Snake on it. */
gboolean bs_heist_plan_is_free (const BsHeistPlan *self, BsCell cell);
/* How many cells lie between @from and the first solid one in @direction. */
int bs_heist_plan_count_open (const BsHeistPlan *self, BsCell from, BsDirection direction);
/* Sets @wall to that solid cell. Returns FALSE unless it is a wall inside the room. */
gboolean bs_heist_plan_find_wall (const BsHeistPlan *self, BsCell from, BsDirection direction,
                                  BsCell *wall);
gboolean bs_heist_plan_has_pad (const BsHeistPlan *self, BsCell cell);
/* A patrol, a camera or a laser. */
gboolean bs_heist_plan_has_watcher (const BsHeistPlan *self, BsCell cell);
guint bs_heist_plan_count (const BsHeistPlan *plan,
                           gboolean (*matches) (const BsHeistPlan *, BsCell));
/* Takes a watcher or a pad away. A camera leaves a wall. */
void bs_heist_plan_clear (BsHeistPlan *self, BsCell cell);

/* NULL if the watchers' period is too long, or one of them sees the start. */
BsCorridorBoard *bs_heist_plan_build (const BsHeistPlan *self);
