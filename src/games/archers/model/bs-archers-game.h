/* A BsMatch of this game, in the game's own types. */
#pragma once

#include "games/archers/rules/bs-archers.h"
#include "play/model/bs-match.h"

/* A person's action. */
BsRefusal bs_duel_match_play (BsMatch *match, BsDuelAction action);
/* The hint for the current position, or NULL. */
const BsDuelAction *bs_duel_match_get_hint (BsMatch *match);
