/* Measures whether each thing in a heist affects its best route. Codes depend on every result here
 * and on the nodes that it took. So this has its own frozen search, and the solver stays free to
 * change. */
#pragma once

#include "games/corridor/rules/bs-corridor-action.h"
#include "games/corridor/rules/bs-heist-plan.h"

#define BS_MAX_ROUTE 20

/* A shortest route. Among those, it is one with the fewest moves that are not waits. */
typedef struct
{
  guint par;                      /* 0 if there is no way */
  guint walks;                    /* its moves, waits aside */
  BsCell stops[BS_MAX_ROUTE + 1]; /* the start, and where each move ends */
} BsWay;

typedef enum
{
  BS_ROUTE_ANY,
  BS_ROUTE_NO_PAD_TWICE,
  BS_ROUTE_SINGLE_STEPS,
} BsRouteRule;

/* Searches up to @most_moves, at most BS_MAX_ROUTE, and adds its work to @nodes. */
BsWay bs_heist_find_route (const BsHeistPlan *plan, BsRouteRule rule, guint most_moves,
                           guint *nodes);

typedef guint8 BsDistances[BS_PLAN_MAX_ROWS][BS_PLAN_MAX_LENGTH];

/* Counts the moves from each cell to the terminal, where a move has at most @most_steps and only
 * walls are in the way. Searches use these as lower bounds. @distances starts as zeros. */
void bs_heist_find_distances (const BsCorridorBoard *board, int most_steps, BsDistances distances);

/* What a route is like to play. */
typedef struct
{
  guint distance, longest;
  guint single_steps;
  guint sums;   /* walks with more than one 1 in binary */
  guint splits; /* walks straight on from another, with no wait between */
  guint pads;
  gboolean shuttles;
  guint charges; /* that it would take */
  BsCell cells[BS_MAX_ROUTE * BS_PLAN_MAX_LENGTH];
} BsTrace;

BsTrace bs_heist_trace_route (const BsHeistPlan *plan, const BsWay *route);

typedef enum
{
  BS_FLAW_NONE,
  BS_FLAW_TUNNEL,        /* under a third of the open cells offer a choice */
  BS_FLAW_IDLE_WATCHERS, /* par is the same without them */
  BS_FLAW_WAITING_WINS,  /* the route that is best without them, with waits, makes par */
  BS_FLAW_IDLE_PADS,
  BS_FLAW_SHUTTLING, /* every par route enters some pad twice */
  BS_FLAW_IDLE_CHARGES,
  BS_FLAW_SINGLE_STEPS_WIN,
} BsHeistFlaw;

gboolean bs_heist_is_tunnel (const BsHeistPlan *plan);
/* The first measure that @plan fails. @route is its best one, and @move_limit is 0 with charges. */
BsHeistFlaw bs_heist_measure (const BsHeistPlan *plan, const BsWay *route, guint move_limit,
                              gboolean waiting_may_win, guint *nodes);
