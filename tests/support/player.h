/* Turns actions into the keys that play them. */
#pragma once

#include "play/model/bs-match.h"

/* The position after what the game suggests, or after the right answer at a lock. */
BsPosition *player_choose (BsPosition *position);
/* The keys that lead from @position to @next, as screen_press() takes them, for a window whose
 * focus is where the last action left it. */
char *player_keys (BsPosition *position, BsPosition *next);
/* Plays what player_choose() gives, without the keyboard. */
void player_advance (BsMatch *match);
void player_play_best (BsPosition *position);
