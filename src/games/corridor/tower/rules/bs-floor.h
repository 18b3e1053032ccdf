/* One floor of the Tower. Codes and saved runs promise that a seed's floors never change.
 * docs/corridor-solver.md explains how they are made. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "games/corridor/rules/bs-heist-plan.h"

#define BS_N_FLOORS 10
#define BS_SPARE_MOVES 2
#define BS_N_OFFERS 2

typedef struct
{
  BsHeistPlan plan; /* with its gem, and an empty belt */
  BsCell gem;
  guint par;
  gboolean needs_tool;        /* to win with the gem */
  BsTool offers[BS_N_OFFERS]; /* offered on the floor below; if the gem needs a tool, exactly one of
                                 them works */
} BsFloor;

/* @number counts from 1. It can take some hundredths of a second, and runs on any thread. */
BsFloor bs_floor_generate (guint32 seed, guint number);
/* The floor's `needs_tool`, without generating the floor. */
gboolean bs_floor_needs_tool (guint32 seed, guint number);
/* Whether the gem can be had with no tool, or with some one tool of @belt. */
gboolean bs_floor_opens_gem (const BsFloor *self, BsBelt belt);
/* The start of an attempt with @belt. Its par stays that of an empty belt. The level has a lock, as
 * every corridor does, but a run never asks it. */
BsPosition *bs_floor_start (const BsFloor *self, BsBelt belt);
