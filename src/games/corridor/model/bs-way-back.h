/* Notices, on another thread, that a corridor can no longer be won, and finds the last position
 * from which it could. It reports one move late, so that the player has a chance to notice first.
 */
#pragma once

#include "play/model/bs-match.h"

typedef struct _BsWayBack BsWayBack;
/* @index is the last position of the match from which there is a way. */
typedef void (*BsWayBackFunc) (guint index, gpointer data);

/* Calls @found from the main context if there was no way even before the last move. @match must
 * stay as it is until this is freed. */
BsWayBack *bs_way_back_new (BsMatch *match, BsWayBackFunc found, gpointer data);
void bs_way_back_free (BsWayBack *self);
