/* Which of the designed levels a player has won, and may play. */

#pragma once

#include "model/bs-overview.h"
#include "model/corridor/bs-missions.h"

gboolean bs_overview_mission_is_open (const BsOverview *self, guint mission);
/* The earliest mission not won that follows a won one, else the first not won; 0 when all are. */
guint bs_overview_next_mission (const BsOverview *self);

/* The first of each chapter is open, and so are the three after any that is won: a player who is
 * stuck can pass over two. */
gboolean bs_overview_heist_is_open (const BsOverview *self, guint heist);
/* The one after the furthest that is won, else the first not won; 0 when all are. */
guint bs_overview_next_heist (const BsOverview *self);
