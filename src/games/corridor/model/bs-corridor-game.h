/* A BsMatch of this game, in the game's own types. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-match.h"

/* A person's action. */
BsRefusal bs_corridor_match_play (BsMatch *match, BsCorridorAction action);
/* The hint for the current position, or NULL. */
const BsCorridorAction *bs_corridor_match_get_hint (BsMatch *match);
