/* The values that locks draw. */
#pragma once

#include "games/corridor/bs-corridor-terms.h"
#include "questions/conversion/bs-conversion.h"

/* The `max` of a lock that gives neither that nor a value. */
guint bs_lock_default_max (BsConversion conversion);

/* The least value that a lock with a `max` draws. */
guint bs_lock_least (const BsLock *lock);

/* Give @lock, which has a `max`, a value; a redrawn one differs from the last where it can. */
void bs_lock_draw (BsLock *lock, BsRandom *random);
void bs_lock_redraw (BsLock *lock, BsRandom *random);
