/* One suggestion being worked out on another thread. */
#pragma once

#include "games/bs-game.h"

typedef struct _BsThought BsThought;

typedef void (*BsThoughtFunc) (BsRefusal refusal, BsAction action, gpointer data);

/* Calls @done from the main context, no sooner than @pause_ms from now. */
BsThought *bs_thought_new (BsGame *position, guint pause_ms, BsThoughtFunc done, gpointer data);
/* Ends the pause. */
void bs_thought_hurry (BsThought *self);
/* Cancels the search; @done is not called afterwards. It may be used from within @done. */
void bs_thought_free (BsThought *self);
