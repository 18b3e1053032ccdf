/* A shortest way through a heist, by breadth-first search over its states. */
#pragma once

#include "games/corridor/rules/bs-corridor-rules.h"

#include <gio/gio.h>

#define BS_MAX_STATES 2000000

typedef enum
{
  BS_SEARCH_FOUND,
  BS_SEARCH_NO_WAY,
  BS_SEARCH_GAVE_UP, /* too many states, or cancelled */
} BsSearchEnd;

typedef struct
{
  guint most_moves;
  guint most_states;
  GCancellable *cancellable;
  const BsCell *stop; /* unless NULL, some move must end there, as on a gem */
} BsSearchLimits;

/* @way, an array of BsCorridorAction, receives the moves and uses of tools from @start. No move
 * overshoots, and no way with as few moves uses fewer tools. */
BsSearchEnd bs_heist_solve (const BsCorridorBoard *board, BsCorridorState start,
                            BsSearchLimits limits, GArray *way);

/* The actions of @way, less the uses of tools. */
guint bs_way_count_moves (const GArray *way);
