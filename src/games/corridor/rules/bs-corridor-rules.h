/* The rules of a step and a move, on the state that positions and the solvers share. */
#pragma once

#include "games/corridor/rules/bs-corridor-action.h"
#include "games/corridor/rules/bs-watch.h"

/* Everything in a corridor that can change. */
typedef struct
{
  BsCell cell; /* Snake's */
  guint count; /* of the moves made */
  guint8 card;
  BsHand hand;
  BsBelt belt;
} BsCorridorState;

/* The first thing that would end a walk. */
typedef struct
{
  BsCorridorOutcome outcome;
  BsTile tile;
  int steps; /* the steps to stand on it or, if it is a wall, the free steps before it */
} BsSighting;

BsCorridorState bs_corridor_first_state (const BsCorridorBoard *board);
gboolean bs_outcome_is_fatal (BsCorridorOutcome outcome);
/* Whether @cell is lit or watched after @count moves. */
gboolean bs_corridor_is_deadly (const BsCorridorBoard *board, BsCell cell, guint count);

/* Takes one step if Snake can. BS_OUTCOME_MOVED means that he may walk on. */
BsCorridorOutcome bs_corridor_step (const BsCorridorBoard *board, BsCorridorState *state,
                                    BsDirection direction);
/* Ends a move whose steps were safe and whose charges are spent: the count goes up, and the lasers
 * and watchers follow it. */
BsCorridorOutcome bs_corridor_tick (const BsCorridorBoard *board, BsCorridorState *state);

/* Takes the tool of @use from the belt and applies it. A refusal leaves @state as it was. */
BsRefusal bs_corridor_use_tool (BsCorridorState *state, BsCorridorAction use);

BsSighting bs_corridor_sight (const BsCorridorBoard *board, BsCorridorState state,
                              BsDirection direction);
/* The steps that Snake can walk that way and live. */
int bs_sighting_safe_steps (BsSighting sighting);
