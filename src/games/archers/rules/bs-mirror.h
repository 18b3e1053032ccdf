/* The answer to a player who copies every action, turned by half a turn. */
#pragma once

#include "games/archers/rules/bs-round.h"

/* If every turn of @round has been copied, sets @action to one that leads safely to the centre,
 * where copying cannot go on. FALSE also if there is no way there. */
gboolean bs_mirror_find_escape (const BsRound *round, BsRandom *random, BsDuelAction *action);

/* Whether @action and its copy would leave the archer on turn no way to the centre. */
gboolean bs_mirror_shuts_centre (const BsRound *round, BsDuelAction action);
