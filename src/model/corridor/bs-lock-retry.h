/* Retry the Lock, in any corridor. */
#pragma once

#include "model/bs-match.h"
#include "model/corridor/bs-lock-retry.h"

/* Another attempt after a failed lock: the same moves and new lock values, counted as an undo. */
BsMatch *bs_match_new_at_lock (BsMatch *failed);
