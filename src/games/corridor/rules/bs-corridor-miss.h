/* Finds the wrong conversion behind a move that missed its target. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"

/* Judges @move before it is played. With no @target, it is a miss only if it fails for no other
 * visible reason, and its digits read as decimal would have led to a sensible cell. */
BsMiss bs_miss_of_move (BsCorridor *position, BsCorridorAction move, const BsCell *target);
