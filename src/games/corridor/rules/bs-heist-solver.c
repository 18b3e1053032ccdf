#include "games/corridor/rules/bs-heist-solver.h"

#include <string.h>

#define FIRST_TABLE_BITS 8
#define STATES_BETWEEN_POLLS 4096
/* Double, halve, and a split of each charge from 2 to 128. */
#define N_USES 9

/* A hand and a belt. The search gives each one that it meets a number, which keeps its states
 * small. */
typedef struct
{
  BsHand hand;
  BsBelt belt;
  guint number;
  guint64 payable; /* a bit for each number of steps that it can pay; 0 until computed */
  guint after[BS_HEIST_MAX_LENGTH]; /* for each number of steps, the load that is left */
} Load;

typedef struct
{
  guint32 parent;
  guint32 load;
  guint16 phase; /* the count, modulo the period */
  guint8 card, row, column;
  guint8 has_stopped; /* on the cell `stop` of the limits */
  guint8 use;         /* 0 if a move led here; else 1 + its place among those of nth_use() */
} Node;

/* A hash table entry for all the states that differ only in their column. This keeps a walk along a
 * row within one cache line. */
typedef struct
{
  guint64 key; /* 0 while the slot is free */
  guint64 columns;
  guint64 passed[2]; /* the columns that a walk to the left, or to the right, has gone on from */
} Slot;

typedef struct
{
  const BsCorridorBoard *board;
  BsSearchLimits limits;
  guint period;
  GPtrArray *loads;
  GHashTable *known_loads;
  GArray *nodes; /* in the order found, and so the queue too */
  Slot *slots;
  guint table_bits;
  guint n_slots_used;
} Search;

static guint
hash_load (gconstpointer data)
{
  const Load *load = data;
  guint hash = 0;

  for (BsTool tool = 0; tool < BS_N_TOOLS; tool++)
    hash = hash * 31 + load->belt.counts[tool];
  for (guint place = 0; place < BS_N_WEIGHTS; place++)
    hash = hash * 31 + load->hand.counts[place];
  return hash;
}

static gboolean
loads_equal (gconstpointer one, gconstpointer other)
{
  const Load *a = one, *b = other;

  return memcmp (&a->hand, &b->hand, sizeof a->hand) == 0
         && memcmp (&a->belt, &b->belt, sizeof a->belt) == 0;
}

static guint
number_load (Search *search, const BsHand *hand, BsBelt belt)
{
  const Load wanted = { *hand, belt, search->loads->len };
  const Load *known = g_hash_table_lookup (search->known_loads, &wanted);

  if (known != NULL)
    return known->number;
  g_ptr_array_add (search->loads, g_memdup2 (&wanted, sizeof wanted));
  g_hash_table_add (search->known_loads, search->loads->pdata[wanted.number]);
  return wanted.number;
}

static const Load *
get_priced_load (Search *search, guint number)
{
  Load *load = search->loads->pdata[number];

  if (load->payable != 0)
    return load;
  for (int steps = 0; steps < MAX (search->board->length, search->board->rows); steps++)
    {
      BsHand hand = load->hand;

      if (bs_kit_spend (&search->board->kit, steps, &hand) != 0)
        continue;
      load->payable |= G_GUINT64_CONSTANT (1) << steps;
      load->after[steps] = number_load (search, &hand, load->belt);
    }
  return load;
}

static Slot *
find_slot (const Search *search, guint64 key)
{
  const gsize mask = ((gsize) 1 << search->table_bits) - 1;
  gsize at = key * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) >> (64 - search->table_bits);

  while (search->slots[at].key != 0 && search->slots[at].key != key)
    at = (at + 1) & mask;
  return &search->slots[at];
}

static void
grow_table (Search *search)
{
  g_autofree Slot *old = search->slots;
  const gsize n_old = (gsize) 1 << search->table_bits++;

  search->slots = g_new0 (Slot, 2 * n_old);
  for (gsize i = 0; i < n_old; i++)
    if (old[i].key != 0)
      *find_slot (search, old[i].key) = old[i];
}

/* The returned pointer is valid only until the next call. */
static Slot *
take_slot (Search *search, const Node *node)
{
  const guint64 key = (guint64) node->load << 32 | (guint64) node->phase << 16 | node->card << 8
                      | node->has_stopped << 7 | (node->row + 1);

  if (search->n_slots_used > 1U << (search->table_bits - 1))
    grow_table (search);

  Slot *slot = find_slot (search, key);

  search->n_slots_used += slot->key == 0;
  slot->key = key;
  return slot;
}

/* Sets the bit of @column, and says whether it was clear. */
static gboolean
mark (guint64 *columns, guint column)
{
  const gboolean was_clear = (*columns >> column & 1) == 0;

  *columns |= G_GUINT64_CONSTANT (1) << column;
  return was_clear;
}

static Node
node_at (const Search *search, guint index)
{
  return g_array_index (search->nodes, Node, index);
}

static BsCorridorState
state_of (const Search *search, const Node *node)
{
  const Load *load = search->loads->pdata[node->load];

  return (BsCorridorState){
    { node->row, node->column }, node->phase, node->card, load->hand, load->belt
  };
}

/* Ends a move at @node, whose phase has not yet advanced. Most landings were seen before, so that
 * is checked first. */
static void
land (Search *search, Node node)
{
  const BsCell *stop = search->limits.stop;
  const guint phase = node.phase;

  node.phase = phase + 1 < search->period ? phase + 1 : 0;
  node.has_stopped |= stop != NULL && bs_cell_equal (*stop, (BsCell){ node.row, node.column });
  if (!mark (&take_slot (search, &node)->columns, node.column))
    return;

  BsCorridorState state = state_of (search, &node);

  state.count = phase;
  if (bs_corridor_tick (search->board, &state) == BS_OUTCOME_MOVED)
    g_array_append_val (search->nodes, node);
}

/* Without charges, where a walk leads does not depend on where it began. So each stretch of a row
 * needs walking only once in each state. */
static gboolean
is_first_to_pass (Search *search, const Node *walker, BsDirection direction)
{
  return search->board->kit.n_charges > 0 || (direction != BS_LEFT && direction != BS_RIGHT)
         || mark (&take_slot (search, walker)->passed[direction == BS_RIGHT], walker->column);
}

/* Queues where each move from node @index leads. TRUE if one of them wins. */
static gboolean
expand (Search *search, guint index)
{
  Node from = node_at (search, index);
  const Load *load = get_priced_load (search, from.load);

  from.parent = index;
  from.use = 0;
  for (int direction = BS_RIGHT; direction >= BS_UP; direction--)
    {
      BsCorridorState state = state_of (search, &from);
      Node walker = from;
      BsCorridorOutcome outcome = BS_OUTCOME_MOVED;

      for (guint steps = 1;
           outcome == BS_OUTCOME_MOVED && steps < BS_HEIST_MAX_LENGTH && load->payable >> steps != 0
           && is_first_to_pass (search, &walker, direction);
           steps++)
        {
          outcome = bs_corridor_step (search->board, &state, direction);
          if ((load->payable >> steps & 1) == 0)
            continue;
          if (outcome == BS_OUTCOME_REACHED_TERMINAL
              && (search->limits.stop == NULL || from.has_stopped))
            return TRUE;
          walker.load = load->after[steps];
          walker.card = state.card;
          walker.row = state.cell.row;
          walker.column = state.cell.column;
          if (outcome == BS_OUTCOME_MOVED)
            land (search, walker);
        }
    }
  land (search, from);
  return FALSE;
}

static BsCorridorAction
nth_use (guint n)
{
  if (n < BS_TOOL_SPLIT)
    return (BsCorridorAction){ BS_ACTION_USE, .tool = n };
  return (BsCorridorAction){ BS_ACTION_USE, .tool = BS_TOOL_SPLIT,
                             .number = 2U << (n - BS_TOOL_SPLIT) };
}

static guint
count_tools (const Search *search, guint index)
{
  return bs_belt_count (((Load *) search->loads->pdata[node_at (search, index).load])->belt);
}

/* Using a tool takes no move, so the resulting states join the layer that starts at node @first. */
static void
add_uses (Search *search, guint first)
{
  for (guint index = first;
       index < search->nodes->len && search->nodes->len <= search->limits.most_states; index++)
    for (guint n = 0; n < N_USES && count_tools (search, index) > 0; n++)
      {
        Node node = node_at (search, index);
        BsCorridorState state = state_of (search, &node);

        if (bs_corridor_use_tool (&state, nth_use (n)) != BS_REFUSAL_NONE)
          continue;
        node.parent = index;
        node.load = number_load (search, &state.hand, state.belt);
        node.use = 1 + n;
        if (mark (&take_slot (search, &node)->columns, node.column))
          g_array_append_val (search->nodes, node);
      }
}

static void
trace_way (const Search *search, guint last, GArray *way)
{
  BsCell to = search->board->terminal;
  guint use = 0;

  g_array_set_size (way, 0);
  for (guint index = last;; index = node_at (search, index).parent)
    {
      const Node node = node_at (search, index);
      const BsCell from = { node.row, node.column };
      BsCorridorAction action = { BS_ACTION_MOVE, BS_RIGHT, bs_cell_distance (from, to) };

      bs_cell_direction_to (from, to, &action.direction);
      if (use > 0)
        action = nth_use (use - 1);
      g_array_prepend_val (way, action);
      to = from;
      use = node.use;
      if (index == 0)
        return;
    }
}

static BsSearchEnd
run (Search *search, GArray *way)
{
  const BsSearchLimits limits = search->limits;
  guint next = 0;
  int most_tools = -1; /* left over by the best win so far */

  for (guint moves = 0; moves < limits.most_moves && next < search->nodes->len && most_tools < 0;
       moves++)
    {
      if (count_tools (search, 0) > 0)
        add_uses (search, next);
      for (const guint end = search->nodes->len; next < end; next++)
        {
          if ((int) count_tools (search, next) <= most_tools)
            continue;
          if (search->nodes->len > limits.most_states
              || (next % STATES_BETWEEN_POLLS == 0
                  && g_cancellable_is_cancelled (limits.cancellable)))
            return most_tools < 0 ? BS_SEARCH_GAVE_UP : BS_SEARCH_FOUND;
          if (expand (search, next))
            {
              trace_way (search, next, way);
              most_tools = (int) count_tools (search, next);
            }
        }
    }
  return most_tools < 0 ? BS_SEARCH_NO_WAY : BS_SEARCH_FOUND;
}

/* An overshoot ends where an exact move would, so it is never needed. */
BsSearchEnd
bs_heist_solve (const BsCorridorBoard *board, BsCorridorState start, BsSearchLimits limits,
                GArray *way)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GPtrArray) loads = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) known_loads = g_hash_table_new (hash_load, loads_equal);
  Search search = { board,       limits, bs_corridor_board_get_period (board), loads,
                    known_loads, nodes,  g_new0 (Slot, 1 << FIRST_TABLE_BITS), FIRST_TABLE_BITS };
  const Node first = { .load = number_load (&search, &start.hand, start.belt),
                       .phase = start.count % search.period,
                       .card = start.card,
                       .row = start.cell.row,
                       .column = start.cell.column };

  mark (&take_slot (&search, &first)->columns, first.column);
  g_array_append_val (nodes, first);

  const BsSearchEnd end = run (&search, way);

  g_free (search.slots);
  return end;
}

guint
bs_way_count_moves (const GArray *way)
{
  guint moves = 0;

  for (guint i = 0; i < way->len; i++)
    moves += g_array_index (way, BsCorridorAction, i).kind == BS_ACTION_MOVE;
  return moves;
}
