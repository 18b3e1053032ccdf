/* The fewest moves to the terminal from every cell of a board, at every state of its lasers.
 * docs/corridor-solver.md explains the search. */
#pragma once

#include "games/corridor/rules/bs-corridor-rules.h"

/* The distance of a state with no way, or with one too long for a match. */
#define BS_NO_WAY G_MAXUINT

typedef struct _BsCorridorSolution BsCorridorSolution;

BsCorridorSolution *bs_corridor_solve (BsCorridorBoard *board);
BsCorridorSolution *bs_corridor_solution_ref (BsCorridorSolution *self);
void bs_corridor_solution_unref (BsCorridorSolution *self);

/* The fewest further moves from @state; or BS_NO_WAY. */
guint bs_corridor_solution_get_distance (const BsCorridorSolution *self, BsCorridorState state);

/* The first of those moves. There must be a way, and Snake is not on the terminal. */
BsCorridorAction bs_corridor_solution_get_move (const BsCorridorSolution *self,
                                                BsCorridorState state);
