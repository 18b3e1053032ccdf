/* The values that locks draw, and locks that ask a question of any topic. */
#pragma once

#include "games/corridor/rules/bs-corridor-terms.h"
#include "topics/conversion/bs-conversion.h"

#include <json-glib/json-glib.h>

/* The `max` of a lock that gives neither that nor a value. */
guint bs_lock_default_max (BsConversion conversion);

/* The least value that a lock with a `max` draws. */
guint bs_lock_least (const BsLock *lock);

/* Whether each attempt asks another question. */
gboolean bs_lock_is_drawn (const BsLock *lock);

/* These give a drawn @lock its question. A redrawn one differs from the last where it can. */
void bs_lock_draw (BsLock *lock, BsRandom *random);
void bs_lock_redraw (BsLock *lock, BsRandom *random);
/* If the working of @revealed would give away the answer to any @lock, even a fixed one, that gets
 * another question of the same skill and size. */
void bs_lock_avoid (BsLock *lock, BsQuestion revealed, BsRandom *random);

/* For a lock of a version 2 file that has a `question`, a `topic` or both. */
gboolean bs_lock_has_question (JsonObject *object);
gboolean bs_lock_read_question (JsonObject *object, BsRandom *random, BsLock *lock, GError **error);
void bs_lock_write_question (const BsLock *lock, JsonBuilder *builder);
