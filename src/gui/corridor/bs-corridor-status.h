/* The strip above the corridor: moves, par, the laser counter and what lies ahead. */
#pragma once

#include "games/corridor/bs-corridor.h"

#include <gtk/gtk.h>

#define BS_TYPE_CORRIDOR_STATUS (bs_corridor_status_get_type ())
G_DECLARE_FINAL_TYPE (BsCorridorStatus, bs_corridor_status, BS, CORRIDOR_STATUS, GtkBox)

BsCorridorStatus *bs_corridor_status_new (BsCorridor *position);
void bs_corridor_status_update (BsCorridorStatus *self, BsCorridor *position,
                                BsDirection direction);
