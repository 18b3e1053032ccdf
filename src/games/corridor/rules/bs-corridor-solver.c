#include "games/corridor/rules/bs-corridor-solver.h"
#include "play/rules/bs-position.h"

/* A phase is the move count modulo 8, which is all that the lasers see of it. */
#define LASER_PHASES 8
#define EVERY_PHASE 0xFF

/* A slot is a cell's place in the tables. They go column by column with a rim of wall, so that the
 * search needs no bounds and stays within a few cache lines however long the board is. */
#define SLOTS_PER_COLUMN (BS_CORRIDOR_ROWS + 1)

typedef enum
{
  VERTICAL,
  HORIZONTAL,
  N_AXES,
} Axis;

static const int strides[N_AXES] = { [VERTICAL] = 1, [HORIZONTAL] = SLOTS_PER_COLUMN };

struct _BsCorridorSolution
{
  BsCorridorBoard *board;
  guint n_phases;
  int n_slots;
  guint16 *walks;      /* by slot: the fewest steps to the terminal, were there no lasers */
  guint16 distances[]; /* by phase, then slot; 0 where the search never came */
};

G_STATIC_ASSERT (BS_MAX_ACTIONS <= G_MAXUINT16);

/* For each axis, a bit for every phase in which the cell is blocked or has been swept. */
typedef struct
{
  guint8 closed[N_AXES];
} Marks;

typedef struct
{
  guint16 slot;
  guint16 phase;
} State;

G_STATIC_ASSERT ((BS_CORRIDOR_MAX_LENGTH + 2) * SLOTS_PER_COLUMN <= G_MAXUINT16);

typedef struct
{
  BsCorridorSolution *solution;
  Marks *marks;
  guint distance; /* of the states now being found */
  State *found;
  guint n_found;
} Search;

static inline int
slot_of (BsCell cell)
{
  return (cell.column + 1) * SLOTS_PER_COLUMN + cell.row;
}

/* The terminal counts as blocked, since no move passes over it. */
static guint8
blocked_phases (BsTile tile)
{
  guint8 phases = 0;

  if (bs_tile_laser_bit (tile) == 0)
    return bs_tiles[tile].on_entry == BS_OUTCOME_MOVED ? 0 : EVERY_PHASE;
  for (guint phase = 0; phase < LASER_PHASES; phase++)
    phases |= bs_tile_is_lit (tile, phase) << phase;
  return phases;
}

static Marks *
mark_obstacles (const BsCorridorSolution *solution)
{
  Marks *marks = g_new0 (Marks, solution->n_slots);

  for (int column = -1; column <= solution->board->length; column++)
    for (int row = 0; row < SLOTS_PER_COLUMN; row++)
      {
        const BsCell cell = { row, column };
        const guint8 blocked = blocked_phases (bs_corridor_board_get_tile (solution->board, cell));

        marks[slot_of (cell)] = (Marks){ { blocked, blocked } };
      }
  return marks;
}

/* Closes the cells from @slot on, @stride apart, up to the first that is closed already. */
static inline void
sweep (Search *search, int slot, int stride, Axis axis, guint phase)
{
  guint16 *distances = search->solution->distances + phase * search->solution->n_slots;
  const Axis across = axis == VERTICAL ? HORIZONTAL : VERTICAL;
  const guint8 bit = 1 << phase;

  for (Marks *marks = search->marks; !(marks[slot].closed[axis] & bit); slot += stride)
    {
      marks[slot].closed[axis] |= bit;
      if (!(marks[slot].closed[across] & bit))
        {
          distances[slot] = search->distance;
          search->found[search->n_found++] = (State){ slot, phase };
        }
    }
}

/* Finds the states from which one move ends in @state. They fill the two free runs that cross on
 * its cell one phase earlier; each run is swept only once, which keeps the search linear. */
static void
find_predecessors (Search *search, State state)
{
  const guint phase = (state.phase - 1) & (search->solution->n_phases - 1);

  for (Axis axis = 0; axis < N_AXES; axis++)
    if (!(search->marks[state.slot].closed[axis] & 1 << phase))
      {
        sweep (search, state.slot, strides[axis], axis, phase);
        sweep (search, state.slot - strides[axis], -strides[axis], axis, phase);
      }
}

static guint16 *
measure_walks (const BsCorridorSolution *solution, const Marks *marks)
{
  guint16 *walks = g_new0 (guint16, solution->n_slots);
  g_autofree guint16 *queue = g_new (guint16, solution->n_slots);
  guint n_queued = 0;

  queue[n_queued++] = slot_of (solution->board->terminal);
  for (guint next = 0; next < n_queued; next++)
    for (Axis axis = 0; axis < N_AXES; axis++)
      for (int side = -1; side <= 1; side += 2)
        {
          const int slot = queue[next] + side * strides[axis];

          if (walks[slot] == 0 && marks[slot].closed[axis] != EVERY_PHASE)
            {
              walks[slot] = walks[queue[next]] + 1;
              queue[n_queued++] = slot;
            }
        }
  return walks;
}

static void
search_backwards (BsCorridorSolution *solution, Marks *marks)
{
  g_autofree State *queue = g_new (State, solution->n_slots * solution->n_phases);
  const int terminal = slot_of (solution->board->terminal);
  Search search = { .solution = solution, .marks = marks, .distance = 1, .found = queue };

  for (guint phase = 0; phase < solution->n_phases; phase++)
    for (Axis axis = 0; axis < N_AXES; axis++)
      for (int side = -1; side <= 1; side += 2)
        sweep (&search, terminal + side * strides[axis], side * strides[axis], axis, phase);

  for (guint next = 0; next < search.n_found && search.distance < BS_MAX_ACTIONS;)
    {
      search.distance++;
      for (const guint end = search.n_found; next < end; next++)
        find_predecessors (&search, queue[next]);
    }
}

BsCorridorSolution *
bs_corridor_solve (BsCorridorBoard *board)
{
  const guint n_phases = board->laser_bits != 0 ? LASER_PHASES : 1;
  const int n_slots = (board->length + 2) * SLOTS_PER_COLUMN;
  BsCorridorSolution *self =
      g_atomic_rc_box_alloc0 (sizeof *self + sizeof (guint16) * n_phases * n_slots);

  self->board = bs_corridor_board_ref (board);
  self->n_phases = n_phases;
  self->n_slots = n_slots;

  g_autofree Marks *marks = mark_obstacles (self);
  self->walks = measure_walks (self, marks);
  search_backwards (self, marks);
  return self;
}

BsCorridorSolution *
bs_corridor_solution_ref (BsCorridorSolution *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_solution (gpointer data)
{
  BsCorridorSolution *self = data;

  g_free (self->walks);
  bs_corridor_board_unref (self->board);
}

void
bs_corridor_solution_unref (BsCorridorSolution *self)
{
  g_atomic_rc_box_release_full (self, clear_solution);
}

guint
bs_corridor_solution_get_distance (const BsCorridorSolution *self, BsCorridorState state)
{
  const BsCell cell = state.cell;
  const guint phase = state.count & (self->n_phases - 1);
  const guint distance = self->distances[phase * self->n_slots + slot_of (cell)];

  return distance > 0 || bs_cell_equal (cell, self->board->terminal) ? distance : BS_NO_WAY;
}

/* Among the moves that start a shortest way, picks the one that ends nearest the terminal. So Snake
 * waits or backs away only when he must. */
BsCorridorAction
bs_corridor_solution_get_move (const BsCorridorSolution *self, BsCorridorState state)
{
  const guint remaining = bs_corridor_solution_get_distance (self, state) - 1;
  BsCorridorAction best = { BS_ACTION_MOVE };
  int nearest = G_MAXINT;

  /* From the right, so that a wait faces down the corridor. */
  for (int direction = BS_RIGHT; direction >= BS_UP; direction--)
    {
      const int reach = bs_sighting_safe_steps (bs_corridor_sight (self->board, state, direction));

      for (int steps = 0; steps <= reach; steps++)
        {
          const BsCorridorState landing = { bs_cell_step (state.cell, direction, steps),
                                            state.count + 1 };
          const int gap = self->walks[slot_of (landing.cell)];

          if (gap < nearest && bs_corridor_solution_get_distance (self, landing) == remaining)
            {
              nearest = gap;
              best = (BsCorridorAction){ BS_ACTION_MOVE, direction, steps };
            }
        }
    }
  return best;
}
