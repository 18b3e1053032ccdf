/* Finds the wrong conversion behind a move that missed its target. */
#pragma once

#include "games/corridor/bs-corridor.h"

/* Judges @move before it is played. With no @target, it is a miss only if it is fatal and its
 * digits would have been safe in decimal. */
BsMiss bs_miss_of_move (BsCorridor *position, BsAction move, const BsCell *target);
