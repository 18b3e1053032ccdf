/* Actions directed at the other archer, from which the machine builds its play. */
#pragma once

#include "games/archers/rules/bs-round.h"

/* The shot that points most nearly at the other archer; it hits if any does. */
BsDuelAction bs_approach_aim (const BsRound *round);

/* The grass that is out of the other archer's lines of fire. */
BsCellSet bs_approach_find_cover (const BsRound *round);

/* Those of @cells from which the walk to the other archer is shortest, were there no brambles. */
BsCellSet bs_approach_closest (const BsRound *round, BsCellSet cells);

/* A step to one of @cells, drawn at random; at least one must be next to the archer on turn. */
BsDuelAction bs_approach_step_to (const BsRound *round, BsCellSet cells, BsRandom *random);
