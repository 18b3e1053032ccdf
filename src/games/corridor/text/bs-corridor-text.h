/* A corridor position in words, the same for the window, the terminal and the screen reader. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "play/text/bs-game-text.h"
#include "text/bs-number-text.h"

/* "Right: guard 13 steps away" */
char *bs_corridor_lane_text (BsCorridor *corridor, BsDirection direction);
/* "Terminal: 23 right, 4 down" */
char *bs_corridor_terminal_text (BsCorridor *corridor);
/* "Gems taken: 1 of 2."; NULL without gems. */
char *bs_corridor_gems_text (BsCorridor *corridor);
/* "Moves: 2 of 9. Par: 8." */
char *bs_corridor_count_text (BsCorridor *corridor);
/* "Laser counter: 010. Lit: 2."; NULL without lasers. */
char *bs_corridor_lasers_text (BsCorridor *corridor, BsMedium medium);
/* Where the cameras look at @count, and next; NULL without cameras. */
const char *bs_corridor_cameras_text (const BsCorridorBoard *board, guint count);
/* "Patrol facing left" */
const char *bs_watcher_name (BsWatcher watcher);
/* "Place values: 64 · 8 · 1", enough for any move on this board. */
char *bs_corridor_places_text (BsCorridor *corridor);
/* "Guard: 3 right, 1 up", for the inspecting cursor. */
char *bs_corridor_cell_text (BsCorridor *corridor, BsCell cell);
char *bs_corridor_cell_spoken (BsCorridor *corridor, BsCell cell);

/* "Lock 1 of 2" */
char *bs_corridor_lock_title (BsCorridor *corridor);
