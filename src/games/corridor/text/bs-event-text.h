/* What an action in a corridor did, and how a match ended, in words. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-match.h"

/* "Snake went up 2 of the 5 steps. The wall stopped him.", and what that did to his card; NULL at
 * the start. */
char *bs_corridor_event_text (BsCorridor *corridor);
char *bs_corridor_event_spoken (BsCorridor *corridor);
/* The working of the last move's steps; NULL unless a move led here. */
char *bs_corridor_move_working (BsCorridor *corridor);

/* "Victory: terminal hacked!" or the cause of a defeat, for a match that is over. */
const char *bs_corridor_result_title (BsCorridor *corridor);
/* How the stars of a win came about, and what a missing one takes. */
char *bs_corridor_stars_text (BsMatch *match);
