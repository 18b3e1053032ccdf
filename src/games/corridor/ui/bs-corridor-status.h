/* The strip above the corridor: moves, par, the stars in reach, the counter and the keycard. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"

#include <gtk/gtk.h>

#define BS_TYPE_CORRIDOR_STATUS (bs_corridor_status_get_type ())
G_DECLARE_FINAL_TYPE (BsCorridorStatus, bs_corridor_status, BS, CORRIDOR_STATUS, GtkBox)

/* If @score is not NULL, it replaces the stars and Start Again. */
BsCorridorStatus *bs_corridor_status_new (BsCorridor *position, GtkWidget *score);
void bs_corridor_status_show_score (BsCorridorStatus *self, guint moves, guint stars_in_reach);
/* The counter and the keycard, which change in the course of a move's animation. */
void bs_corridor_status_show_state (BsCorridorStatus *self, BsCorridorState state);
