/* Each random draw is a statement of its own, since C does not fix the order in which arguments and
 * initializers are evaluated. */
#include "games/corridor/daily/rules/bs-heist-generator.h"

#include "games/corridor/daily/rules/bs-heist-placing.h"
#include "games/corridor/daily/rules/bs-heist-rooms.h"
#include "games/corridor/rules/bs-corridor-level.h"
#include "topics/conversion/bs-conversion.h"

#define SPARE_MOVES 4
#define CARD_BITS 4
#define CARD_VALUES (1U << CARD_BITS)
/* A floor plan that has cost this many nodes is given up for a new one. */
#define NODES_FOR_A_PLAN 60000
/* Past the first count, only the level's quickest mix is tried. Past the second, any heist that
 * meets the measures is accepted. */
#define NODES_FOR_FAMILIES 350000
#define NODES_FOR_TASTE 450000

const char *const bs_heist_level_keys[] = { "easy", "medium", "hard", NULL };

typedef enum
{
  WATCHERS = 1 << 0,
  CARD = 1 << 1,
  CHARGES = 1 << 2,
} Families;

typedef struct
{
  guint least, most;
} Range;

typedef struct
{
  Range par, rows, bays;
  int most_length;
  guint most_charges;
  Range pads;         /* how many must affect the route */
  Range watchers;     /* where they are the only family */
  guint n_operations; /* how many of BsPadOperation may be used, from the first */
  guint lock_max;
  guint n_mixes;
  Families mixes[5]; /* the quickest to make comes first */
} Recipe;

static const Recipe recipes[BS_N_HEIST_LEVELS] = {
  { .par = { 3, 5 },
    .rows = { 5, 7 },
    .bays = { 2, 3 },
    .most_length = 18,
    .most_charges = 6,
    .pads = { 2, 2 },
    .watchers = { 2, 3 },
    .n_operations = BS_PAD_XOR + 1,
    .lock_max = 15,
    .n_mixes = 3,
    .mixes = { WATCHERS, CARD, CHARGES } },
  { .par = { 6, 8 },
    .rows = { 7, 7 },
    .bays = { 3, 4 },
    .most_length = 21,
    .most_charges = 9,
    .pads = { 2, 4 },
    .watchers = { 3, 5 },
    .n_operations = BS_PAD_NOT + 1,
    .lock_max = 63,
    .n_mixes = 5,
    .mixes = { WATCHERS, CARD, CHARGES, WATCHERS | CARD, WATCHERS | CHARGES } },
  { .par = { 9, 12 },
    .rows = { 7, 9 },
    .bays = { 4, 4 },
    .most_length = 24,
    .most_charges = 11,
    .pads = { 3, 5 },
    .watchers = { 3, 5 },
    .n_operations = BS_PAD_SHR + 1,
    .lock_max = 255,
    .n_mixes = 3,
    .mixes = { WATCHERS | CARD, WATCHERS | CARD, WATCHERS | CHARGES } },
};

typedef struct
{
  const BsHeistOptions *options;
  const Recipe *recipe;
  Families families;
  BsRandom random;
  guint nodes;
  guint give_up_at; /* on this floor plan */
  BsHeistPlan plan;
  BsWay route;   /* the best route through the plan */
  BsWay obvious; /* the best route before anything was put in its rooms */
} Generator;

static guint
below (Generator *self, guint bound)
{
  return bs_random_below (&self->random, bound);
}

static guint
within (Generator *self, Range range)
{
  return bs_random_between (&self->random, range.least, range.most);
}

static BsWay
solve (Generator *self, const BsHeistPlan *plan, guint most_moves)
{
  return bs_heist_find_route (plan, BS_ROUTE_ANY, most_moves, &self->nodes);
}

static gboolean
is_choosy (const Generator *self)
{
  return self->nodes < NODES_FOR_TASTE;
}

/* A move that takes some converting: three digits in binary, two in octal, a letter in hex. */
static guint
long_move (BsBase base)
{
  return base == BS_BASE_BIN ? 5 : base == BS_BASE_OCT ? 8 : 10;
}

static gboolean
waits_too_much (const BsWay *route)
{
  return route->par - route->walks > MAX (1, route->par / 4);
}

/* Rejects routes that are tedious, or that need little converting. */
static gboolean
plays_well (const Generator *self, const BsHeistPlan *plan, const BsWay *route)
{
  const BsTrace trace = bs_heist_trace_route (plan, route);

  if (self->families & CHARGES && trace.charges > self->recipe->most_charges)
    return FALSE;
  return !waits_too_much (route) && !trace.shuttles && trace.splits <= 1 + route->par / 9
         && (!is_choosy (self)
             || (trace.longest >= long_move (self->options->base)
                 && 2 * trace.single_steps <= route->walks && trace.sums > 0));
}

/* The par that the first family should bring, leaving the rest to any second one. */
static Range
first_par (const Generator *self)
{
  const Range par = self->recipe->par;

  return self->families & (self->families - 1) ? (Range){ par.least - 2, par.most - 2 } : par;
}

/* Lays pads in the doorways, and gives the door a number that the obvious route does not make. */
static gboolean
add_card (Generator *self)
{
  const Range par = first_par (self);
  BsHeistPlan plan = self->plan;
  BsLegendEntry *door = &plan.kit.legend[BS_PLAN_DOOR - 'A'];

  for (guint i = 0; i < self->recipe->pads.most; i++)
    if (!bs_heist_place_pad (&plan, self->recipe->n_operations, &self->random)
        && i < self->recipe->pads.least)
      return FALSE;
  plan.kit.first_card = below (self, CARD_VALUES);
  /* In binary there would be nothing to convert. */
  door->shown = self->options->base == BS_BASE_BIN ? BS_BASE_DEC : self->options->base;
  for (guint i = 0, first = below (self, CARD_VALUES); i < CARD_VALUES; i++)
    {
      door->value = (first + i) % CARD_VALUES;
      if (door->value == plan.kit.first_card || door->value == 0)
        continue;

      const BsWay route = solve (self, &plan, par.most);

      if (route.par >= par.least && route.par > self->obvious.par
          && bs_heist_trace_route (&plan, &route).pads >= self->recipe->pads.least
          && plays_well (self, &plan, &route))
        {
          self->plan = plan;
          self->route = route;
          return TRUE;
        }
    }
  return FALSE;
}

/* Whether @plan blocks the current best route. This is far cheaper than a search, and a watcher who
 * does not block it is useless. */
static gboolean
spoils_route (Generator *self, const BsHeistPlan *plan)
{
  g_autoptr (BsCorridorBoard) board = bs_heist_plan_build (plan);

  if (board == NULL)
    return FALSE;
  self->nodes += plan->rows * plan->length + bs_corridor_board_get_period (board);
  for (guint move = 0; move < self->route.par; move++)
    {
      const BsCell to = self->route.stops[move + 1];
      BsCell cell = self->route.stops[move];
      BsDirection direction;

      while (bs_cell_direction_to (cell, to, &direction))
        {
          cell = bs_cell_step (cell, direction, 1);
          if (bs_corridor_is_deadly (board, cell, move))
            return TRUE;
        }
      if (bs_corridor_is_deadly (board, to, move + 1))
        return TRUE;
    }
  return FALSE;
}

/* Replaces the plan with @other if its best route is just as long. */
static gboolean
take_if_same (Generator *self, const BsHeistPlan *other)
{
  const BsWay route = solve (self, other, self->route.par);

  if (route.par != self->route.par || route.walks != self->route.walks)
    return FALSE;
  self->plan = *other;
  self->route = route;
  return TRUE;
}

static gboolean
prune_cells (Generator *self, gboolean (*matches) (const BsHeistPlan *, BsCell))
{
  gboolean any = FALSE;

  for (BsCell cell = { 0 }; cell.row < self->plan.rows; cell.row++)
    for (cell.column = 0; cell.column < self->plan.length; cell.column++)
      if (matches (&self->plan, cell))
        {
          BsHeistPlan simpler = self->plan;

          bs_heist_plan_clear (&simpler, cell);
          any |= take_if_same (self, &simpler);
        }
  return any;
}

static gboolean
prune_charges (Generator *self)
{
  const BsKit *kit = &self->plan.kit;

  for (guint i = 0; i < kit->n_charges && kit->n_charges > 1; i++)
    if (i == 0 || kit->charges[i] != kit->charges[i - 1])
      {
        BsHeistPlan simpler = self->plan;

        for (guint j = i + 1; j < kit->n_charges; j++)
          simpler.kit.charges[j - 1] = kit->charges[j];
        simpler.kit.charges[--simpler.kit.n_charges] = 0;
        if (take_if_same (self, &simpler))
          return TRUE;
      }
  return FALSE;
}

static void
prune (Generator *self)
{
  while (prune_cells (self, bs_heist_plan_has_watcher) || prune_cells (self, bs_heist_plan_has_pad)
         || prune_charges (self))
    continue;
}

static guint
move_limit (const Generator *self)
{
  return self->families & CHARGES ? 0 : self->route.par + SPARE_MOVES;
}

static guint
least_watchers (const Generator *self)
{
  if (!(self->families & WATCHERS))
    return 0;
  if (!is_choosy (self))
    return 1;
  return self->families == WATCHERS ? self->recipe->watchers.least
                                    : 1 + (self->options->level == BS_HEIST_HARD);
}

static gboolean
has_enough_pads (const Generator *self)
{
  return !(self->families & CARD)
         || bs_heist_plan_count (&self->plan, bs_heist_plan_has_pad)
                >= (is_choosy (self) ? self->recipe->pads.least : 1);
}

static gboolean
is_good (Generator *self)
{
  return self->route.par >= self->recipe->par.least && has_enough_pads (self)
         && bs_heist_plan_count (&self->plan, bs_heist_plan_has_watcher) >= least_watchers (self)
         && plays_well (self, &self->plan, &self->route)
         && bs_heist_measure (&self->plan, &self->route, move_limit (self),
                              self->options->level == BS_HEIST_EASY, &self->nodes)
                == BS_FLAW_NONE;
}

/* Whether a pad or a watcher of @earlier no longer affects the best route. */
static gboolean
has_idled (Generator *self, const BsHeistPlan *earlier)
{
  for (BsCell cell = { 0 }; cell.row < earlier->rows; cell.row++)
    for (cell.column = 0; cell.column < earlier->length; cell.column++)
      if (bs_heist_plan_has_pad (earlier, cell) || bs_heist_plan_has_watcher (earlier, cell))
        {
          BsHeistPlan simpler = self->plan;

          bs_heist_plan_clear (&simpler, cell);
          if (take_if_same (self, &simpler))
            return TRUE;
        }
  return FALSE;
}

/* Adds one useless pad off the route, so that crossing every pad is not the answer. */
static void
add_decoy (Generator *self)
{
  const BsHeistPlan plain = self->plan;
  const BsWay route = self->route;

  for (guint tries = 0; tries < 6; tries++)
    {
      BsHeistPlan plan = plain;

      if (bs_heist_place_pad (&plan, self->recipe->n_operations, &self->random)
          && bs_heist_trace_route (&plan, &route).pads == bs_heist_trace_route (&plain, &route).pads
          && take_if_same (self, &plan) && is_good (self) && !has_idled (self, &plain))
        return;
      self->plan = plain;
      self->route = route;
    }
}

/* Pruning takes many searches, so it waits for a plan that is good already. */
static gboolean
finish (Generator *self)
{
  if (!is_good (self))
    return FALSE;
  prune (self);
  if (!is_good (self))
    return FALSE;
  if (self->families & CARD)
    add_decoy (self);
  return TRUE;
}

/* The charges must force a longer route. Only splitting the same route into more moves is no
 * puzzle. */
static gboolean
add_charges (Generator *self)
{
  const Range par = self->recipe->par;
  const BsHeistPlan free_plan = self->plan;
  const BsWay free_route = self->route;

  for (guint tries = 0; tries < 12 && self->nodes < self->give_up_at; tries++)
    {
      BsHeistPlan plan = free_plan;

      if (!bs_heist_deal_charges (&plan.kit, &free_route, self->recipe->most_charges,
                                  &self->random))
        continue;

      const BsWay route = solve (self, &plan, MIN (free_route.par + 2, par.most));

      if (route.par <= free_route.par || route.par < par.least
          || bs_heist_trace_route (&plan, &route).distance
                 <= bs_heist_trace_route (&plan, &free_route).distance)
        continue;
      self->plan = plan;
      self->route = route;
      if (finish (self))
        return TRUE;
      self->plan = free_plan;
      self->route = free_route;
    }
  return FALSE;
}

/* Sets watchers against the best route, one at a time, until the way round them is worth finding.
 */
static gboolean
add_watchers (Generator *self)
{
  const Range par = self->families & CHARGES ? first_par (self) : self->recipe->par;
  const guint wanted_par =
      self->families & CHARGES ? par.least + 1 : within (self, (Range){ par.least, par.most - 1 });
  const guint most = self->recipe->watchers.most;
  /* An easy heist needs no knowledge of the counter, and waiting for the right moment may win it.
   */
  const gboolean is_easy = self->options->level == BS_HEIST_EASY;
  const guint unwatched_par = is_easy ? 0 : self->route.par;

  for (guint tries = 0; tries < 80 && self->nodes < self->give_up_at; tries++)
    {
      BsHeistPlan plan = self->plan;

      if (!bs_heist_place_watcher (&plan, &self->route, is_easy, &self->random)
          || !spoils_route (self, &plan))
        continue;

      const BsWay route = solve (self, &plan, MIN (self->route.par + 2, par.most));

      if (route.par == 0 || !plays_well (self, &plan, &route))
        continue;
      self->plan = plan;
      self->route = route;
      if (bs_heist_plan_count (&plan, bs_heist_plan_has_watcher) > most
          && !prune_cells (self, bs_heist_plan_has_watcher))
        return FALSE;
      if (route.par >= wanted_par && route.walks > unwatched_par
          && (self->families & CHARGES ? add_charges (self) : finish (self)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
draw_rooms (Generator *self)
{
  const Range par = self->recipe->par;
  BsPlanShape shape = { .most_length = self->recipe->most_length,
                        .has_doors = (self->families & CARD) != 0 };

  /* Odd, so that a wall can run along the middle. */
  shape.rows = (int) (within (self, self->recipe->rows) | 1);
  shape.n_bays = within (self, self->recipe->bays);
  if (!bs_heist_plan_draw (&self->plan, shape, &self->random) || bs_heist_is_tunnel (&self->plan))
    return FALSE;
  if (shape.has_doors)
    {
      self->plan.kit.card_bits = CARD_BITS;
      self->plan.kit.legend[BS_PLAN_DOOR - 'A'].tile = BS_TILE_DOOR;
    }
  self->route = self->obvious = solve (self, &self->plan, first_par (self).most - 1);
  return self->obvious.par >= MAX (2, par.least / 2)
         && plays_well (self, &self->plan, &self->obvious);
}

static gboolean
furnish (Generator *self)
{
  self->give_up_at = self->nodes + NODES_FOR_A_PLAN;
  if (self->families & CARD)
    {
      if (!add_card (self))
        return FALSE;
      /* Now, while searches are cheap. */
      prune (self);
      if (!has_enough_pads (self))
        return FALSE;
    }
  if (self->families & WATCHERS)
    return add_watchers (self);
  return self->families & CHARGES ? add_charges (self) : finish (self);
}

BsHeistOptions
bs_heist_options_for_seed (BsHeistLevel level, guint32 seed)
{
  static const BsBase choices[] = { BS_BASE_BIN, BS_BASE_OCT, BS_BASE_HEX };

  return (BsHeistOptions){ level, choices[seed % (level + 1)], seed };
}

gboolean
bs_heist_options_are_valid (const BsHeistOptions *options)
{
  return options->level < BS_N_HEIST_LEVELS
         && (options->base == BS_BASE_BIN || options->base == BS_BASE_OCT
             || options->base == BS_BASE_HEX);
}

static BsLock
draw_lock (Generator *self)
{
  const guint max = self->recipe->lock_max;
  const BsConversion conversion = { self->options->base, BS_BASE_DEC };

  return (BsLock){ bs_conversion_question (conversion,
                                           within (self, (Range){ MAX (10, max / 4), max })),
                   .max = max };
}

BsPosition *
bs_heist_generate (const BsHeistOptions *options)
{
  g_return_val_if_fail (bs_heist_options_are_valid (options), NULL);

  Generator self = { options, &recipes[options->level],
                     .random = bs_random_new ((guint64) options->level << 32 | options->seed) };

  /* Chosen once, so that the families which are slow to make come as often as the others. */
  self.families = self.recipe->mixes[below (&self, self.recipe->n_mixes)];
  while (!draw_rooms (&self) || !furnish (&self))
    if (self.nodes > NODES_FOR_FAMILIES)
      self.families = self.recipe->mixes[0];

  g_autoptr (BsCorridorBoard) board = bs_heist_plan_build (&self.plan);
  const BsCorridorTerms terms = { .base = options->base,
                                  .move_limit = move_limit (&self),
                                  .aid = BS_AID_UNSET,
                                  .n_locks = 1,
                                  .locks = { draw_lock (&self) } };
  g_autoptr (BsCorridorLevel) level = bs_corridor_level_new (board, &terms, NULL);

  level->par = self.route.par;
  return bs_corridor_new (level);
}
