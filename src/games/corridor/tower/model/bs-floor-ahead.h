/* Generates one floor ahead of time, on a thread. Call these from the main thread. */
#pragma once

#include "games/corridor/tower/rules/bs-floor.h"

/* Starts generating that floor, and forgets any other. It never waits. */
void bs_floor_prepare (guint32 seed, guint number);
/* As bs_floor_generate(), but uses the prepared floor if it is that one. */
BsFloor bs_floor_fetch (guint32 seed, guint number);
