#include "games/corridor/rules/bs-heist-measures.h"

#include "games/corridor/rules/bs-corridor-rules.h"

typedef struct
{
  BsCorridorState state;
  guint pads;       /* a bit for each letter entered, where the rule asks */
  guint steps_left; /* the sum of the charges left */
  guint walks;
  guint parent;
} Node;

typedef struct
{
  const BsCorridorBoard *board;
  BsRouteRule rule;
  guint most_moves;
  guint n_phases;
  BsDistances least_moves, least_steps; /* to the terminal, past walls alone */
  GArray *nodes;
  GHashTable
      *seen;      /* from the card and charges to a table, by phase and cell, of node indices + 1 */
  guint carried;  /* the key that was looked up last, */
  guint *indices; /* and its value */
  Node winner;    /* its walks are 0 until there is one */
} Search;

static Node *
node_at (const Search *search, guint index)
{
  return &g_array_index (search->nodes, Node, index);
}

static gboolean
stops_snake (const BsCorridorBoard *board, BsCell cell)
{
  return bs_tiles[bs_corridor_board_get_tile (board, cell)].on_entry == BS_OUTCOME_STOPPED_BY_WALL;
}

void
bs_heist_find_distances (const BsCorridorBoard *board, int most_steps, BsDistances distances)
{
  BsCell queue[BS_PLAN_MAX_ROWS * BS_PLAN_MAX_LENGTH] = { board->terminal };

  for (guint next = 0, end = 1; next < end; next++)
    for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
      for (int steps = 1; steps <= most_steps; steps++)
        {
          const BsCell cell = bs_cell_step (queue[next], direction, steps);
          const guint moves = distances[queue[next].row][queue[next].column] + 1;

          if (stops_snake (board, cell) || bs_cell_equal (cell, board->terminal))
            break;
          if (distances[cell.row][cell.column] == 0)
            {
              distances[cell.row][cell.column] = moves;
              queue[end++] = cell;
            }
          /* The walks from a nearer cell cover the rest of this one. */
          else if (distances[cell.row][cell.column] < moves)
            break;
        }
}

/* Five bits for each weight that a move across a plan can spend. */
static guint
pack_hand (const BsHand *hand)
{
  guint packed = 0;

  for (guint place = 0; 1 << place < BS_PLAN_MAX_LENGTH; place++)
    packed = packed << 5 | hand->counts[place];
  return packed;
}

static guint *
find_index (Search *search, const Node *node)
{
  const BsCorridorState *state = &node->state;
  const int rows = search->board->rows, length = search->board->length;
  /* A plan has charges or a card, never both, so the two can share bits. */
  const guint carried = node->pads << 4 | state->card | pack_hand (&state->hand);

  if (search->indices == NULL || carried != search->carried)
    search->indices = g_hash_table_lookup (search->seen, GUINT_TO_POINTER (carried));
  if (search->indices == NULL)
    {
      search->indices = g_new0 (guint, (gsize) search->n_phases * rows * length);
      g_hash_table_insert (search->seen, GUINT_TO_POINTER (carried), search->indices);
    }
  search->carried = carried;
  return &search->indices[(state->count % search->n_phases * rows + state->cell.row) * length
                          + state->cell.column];
}

/* Whether enough moves are left after one that ends at @state. */
static gboolean
is_in_time (const Search *search, const BsCorridorState *state)
{
  return state->count + search->least_moves[state->cell.row][state->cell.column]
         < search->most_moves;
}

/* Ends the move that has brought Snake to @node, unless he cannot win from there. */
static void
land (Search *search, Node node)
{
  const BsCell cell = node.state.cell;

  if (!is_in_time (search, &node.state)
      || node.steps_left < search->least_steps[cell.row][cell.column]
      || bs_corridor_tick (search->board, &node.state) != BS_OUTCOME_MOVED)
    return;

  guint *index = find_index (search, &node);

  if (*index == 0)
    *index = g_array_append_val (search->nodes, node)->len;
  else if (node_at (search, *index - 1)->state.count == node.state.count
           && node_at (search, *index - 1)->walks > node.walks)
    *node_at (search, *index - 1) = node;
}

/* Whether the search already reached @walker's cell at least as cheaply. The walks from that node
 * then cover the rest of this one. */
static gboolean
is_relieved (Search *search, const Node *walker)
{
  if (search->board->kit.n_charges > 0)
    return FALSE;

  const guint index = *find_index (search, walker);

  const Node *node = index > 0 ? node_at (search, index - 1) : NULL;

  return node != NULL
         && (node->state.count < walker->state.count
             || (node->state.count == walker->state.count && node->walks < walker->walks));
}

/* FALSE if the rule forbids the cell that @walker has just entered. */
static gboolean
note_pad (const Search *search, Node *walker)
{
  if (search->rule != BS_ROUTE_NO_PAD_TWICE
      || bs_corridor_board_get_tile (search->board, walker->state.cell) != BS_TILE_PAD)
    return TRUE;

  const guint bit = 1U << (bs_corridor_board_get_symbol (search->board, walker->state.cell) - 'A');

  walker->pads ^= bit;
  return (walker->pads & bit) != 0;
}

static void
walk (Search *search, Node walker, BsDirection direction)
{
  const guint most_steps = search->rule == BS_ROUTE_SINGLE_STEPS ? 1 : BS_PLAN_MAX_LENGTH;
  BsCorridorOutcome outcome = BS_OUTCOME_MOVED;

  walker.walks++;
  for (guint steps = 1; steps <= most_steps && outcome == BS_OUTCOME_MOVED; steps++)
    {
      outcome = bs_corridor_step (search->board, &walker.state, direction);
      if ((outcome != BS_OUTCOME_MOVED && outcome != BS_OUTCOME_REACHED_TERMINAL)
          || !note_pad (search, &walker))
        return;

      if (search->board->kit.n_charges > 0)
        {
          const BsCell cell = walker.state.cell;

          /* Each further step costs one, and brings the terminal at most one nearer. */
          if (walker.steps_left < steps + search->least_steps[cell.row][cell.column])
            return;
          if (!is_in_time (search, &walker.state))
            continue;
        }

      Node landed = walker;

      if (bs_kit_spend (&search->board->kit, steps, &landed.state.hand) != 0)
        continue;
      if (outcome == BS_OUTCOME_REACHED_TERMINAL)
        {
          if (search->winner.walks == 0 || landed.walks < search->winner.walks)
            search->winner = landed;
          return;
        }
      landed.steps_left -= search->board->kit.n_charges > 0 ? steps : 0;
      land (search, landed);
      if (is_relieved (search, &walker))
        return;
    }
}

static BsWay
run (Search *search)
{
  const BsKit *kit = &search->board->kit;
  Node first = { bs_corridor_first_state (search->board) };
  BsWay route = { 0 };

  bs_heist_find_distances (search->board, BS_PLAN_MAX_LENGTH, search->least_moves);
  if (kit->n_charges > 0)
    bs_heist_find_distances (search->board, 1, search->least_steps);
  for (guint i = 0; i < kit->n_charges; i++)
    first.steps_left += kit->charges[i];
  *find_index (search, &first) = g_array_append_val (search->nodes, first)->len;
  for (guint next = 0; next < search->nodes->len; next++)
    {
      Node from = *node_at (search, next);

      /* The winner's layer is finished, since another of its routes may have fewer walks. */
      if (search->winner.walks > 0 && from.state.count > search->winner.state.count)
        break;
      from.parent = next;
      for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
        walk (search, from, direction);
      land (search, from);
    }
  if (search->winner.walks == 0)
    return route;

  const Node *node = &search->winner;

  route.par = node->state.count + 1;
  route.walks = node->walks;
  for (guint move = route.par; move > 0; move--, node = node_at (search, node->parent))
    route.stops[move] = node->state.cell;
  route.stops[0] = search->board->start;
  return route;
}

BsWay
bs_heist_find_route (const BsHeistPlan *plan, BsRouteRule rule, guint most_moves, guint *nodes)
{
  g_return_val_if_fail (most_moves <= BS_MAX_ROUTE, (BsWay){ 0 });
  g_return_val_if_fail (plan->kit.card_bits <= (plan->kit.n_charges > 0 ? 0 : 4), (BsWay){ 0 });

  g_autoptr (BsCorridorBoard) board = bs_heist_plan_build (plan);

  /* Building counts too, so that a run of boards that are never searched still comes to an end. */
  *nodes += plan->rows * plan->length;
  if (board == NULL)
    return (BsWay){ 0 };

  const guint period = bs_corridor_board_get_period (board);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Search search = { board,          rule,        most_moves, MIN (period, most_moves + 1),
                    .nodes = queue, .seen = seen };
  const BsWay route = run (&search);

  *nodes += period + queue->len;
  return route;
}

gboolean
bs_heist_is_tunnel (const BsHeistPlan *plan)
{
  guint open = 0, junctions = 0;

  for (BsCell cell = { 0 }; cell.row < plan->rows; cell.row++)
    for (cell.column = 0; cell.column < plan->length; cell.column++)
      if (!bs_heist_plan_is_solid (plan, cell))
        {
          guint ways = 0;

          for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
            ways += !bs_heist_plan_is_solid (plan, bs_cell_step (cell, direction, 1));
          open++;
          junctions += ways >= 3;
        }
  return 3 * junctions < open;
}

/* FALSE if there was nothing to clear. */
static gboolean
clear_all (BsHeistPlan *plan, gboolean (*matches) (const BsHeistPlan *, BsCell))
{
  gboolean any = FALSE;

  for (BsCell cell = { 0 }; cell.row < plan->rows; cell.row++)
    for (cell.column = 0; cell.column < plan->length; cell.column++)
      if (matches (plan, cell))
        {
          bs_heist_plan_clear (plan, cell);
          any = TRUE;
        }
  return any;
}

BsHeistFlaw
bs_heist_measure (const BsHeistPlan *plan, const BsWay *route, guint move_limit,
                  gboolean waiting_may_win, guint *nodes)
{
  BsHeistPlan unwatched = *plan, padless = *plan, uncharged = *plan;

  if (bs_heist_is_tunnel (plan))
    return BS_FLAW_TUNNEL;
  if (clear_all (&unwatched, bs_heist_plan_has_watcher))
    {
      const guint par = bs_heist_find_route (&unwatched, BS_ROUTE_ANY, route->par, nodes).par;

      if (par == route->par)
        return BS_FLAW_IDLE_WATCHERS;
      if (par >= route->walks && !waiting_may_win)
        return BS_FLAW_WAITING_WINS;
    }
  if (clear_all (&padless, bs_heist_plan_has_pad))
    {
      if (bs_heist_find_route (&padless, BS_ROUTE_ANY, route->par, nodes).par == route->par)
        return BS_FLAW_IDLE_PADS;
      if (bs_heist_find_route (plan, BS_ROUTE_NO_PAD_TWICE, route->par, nodes).par == 0)
        return BS_FLAW_SHUTTLING;
    }
  if (plan->kit.n_charges > 0)
    {
      const BsHand hand = bs_kit_get_hand (&plan->kit);

      uncharged.kit.n_charges = 0;
      if (bs_heist_find_route (&uncharged, BS_ROUTE_ANY, route->par - 1, nodes).par == 0)
        return BS_FLAW_IDLE_CHARGES;
      /* Waiting is free, so single steps win unless there are too few charges of 1. */
      return (int) bs_hand_count (&hand, 1) < bs_cell_distance (plan->start, plan->terminal)
                 ? BS_FLAW_NONE
                 : BS_FLAW_SINGLE_STEPS_WIN;
    }
  return bs_heist_find_route (plan, BS_ROUTE_SINGLE_STEPS, move_limit, nodes).par == 0
             ? BS_FLAW_NONE
             : BS_FLAW_SINGLE_STEPS_WIN;
}

BsTrace
bs_heist_trace_route (const BsHeistPlan *plan, const BsWay *route)
{
  BsTrace trace = { 0 };
  int before = -1;
  guint letters = 0;

  for (guint move = 0; move < route->par; move++)
    {
      const guint steps = bs_cell_distance (route->stops[move], route->stops[move + 1]);
      BsDirection direction = BS_UP;

      bs_cell_direction_to (route->stops[move], route->stops[move + 1], &direction);
      trace.longest = MAX (trace.longest, steps);
      trace.single_steps += steps == 1;
      trace.sums += (steps & (steps - 1)) != 0;
      for (guint bits = steps; bits != 0; bits &= bits - 1)
        trace.charges++;
      trace.splits += steps > 0 && (int) direction == before;
      before = steps > 0 ? (int) direction : -1;
      for (guint step = 1; step <= steps; step++)
        {
          const BsCell cell = bs_cell_step (route->stops[move], direction, (int) step);

          trace.cells[trace.distance++] = cell;
          if (bs_heist_plan_has_pad (plan, cell))
            {
              const guint letter = 1U << (bs_heist_plan_get (plan, cell) - 'A');

              trace.pads++;
              trace.shuttles |= (letters & letter) != 0;
              letters |= letter;
            }
        }
    }
  return trace;
}
