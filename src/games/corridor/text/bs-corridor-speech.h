/* What a screen reader says of a corridor. */

#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "play/text/bs-speech.h"

/* The @briefing, which may be NULL, and what to type. */
char *bs_corridor_instructions_spoken (BsCorridor *corridor, const char *briefing);
/* The last action, then the result or what lies in each direction. */
char *bs_corridor_spoken (BsMatch *match, BsSpeechContext context);
/* What lies in @direction, where the lane has ways out to its sides, and what to type. */
char *bs_lane_spoken (BsCorridor *corridor, BsDirection direction, gboolean with_places);
/* How far the move that led to @next went, and how it ended, before it is made. */
char *bs_landing_spoken (BsCorridor *next);
/* How Snake came to the lock, and its question. */
char *bs_lock_spoken (BsCorridor *corridor, const char *verdict, const char *aid);
/* The whole room by rows and columns, counted from 1 at the top left. With @moves_ahead, only the
 * watchers and lasers, as they will be by then. */
char *bs_corridor_room_spoken (BsCorridor *corridor, guint moves_ahead);
