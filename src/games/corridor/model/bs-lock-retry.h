/* Retry the Lock, in any corridor. */
#pragma once

#include "play/model/bs-match.h"

/* Another attempt after a failed lock: the same moves and other questions, for the third star. */
BsMatch *bs_match_new_at_lock (BsMatch *failed);

/* Whether the window retries automatically after a wrong answer. It does in the campaign and in
 * generated heists, outside tests. */
gboolean bs_match_forgives_lock (BsMatch *match);
