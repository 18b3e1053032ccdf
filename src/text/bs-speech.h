/* All that a screen reader should say at once, as one text. */
#pragma once

#include "games/archers/bs-archers.h"
#include "games/corridor/bs-corridor.h"
#include "model/bs-match.h"

char *bs_verdict_spoken (BsQuestion question, guint64 answer);

/* The last action, then the result or what lies in each direction. @verdict may be NULL. */
char *bs_corridor_spoken (BsMatch *match, const char *verdict);
/* How Snake came to the lock, and its question. */
char *bs_lock_spoken (BsCorridor *corridor, const char *verdict);
char *bs_archers_spoken (BsArchers *duel);
