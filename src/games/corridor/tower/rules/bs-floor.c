#include "games/corridor/tower/rules/bs-floor.h"

#include "games/corridor/tower/rules/bs-floor-room.h"
#include "games/corridor/tower/rules/bs-gem-survey.h"

#include <string.h>

#define HANDS_PER_ROOM 24
#define PLACES_PER_WATCHER 6
/* Any nearer to the terminal, and the gem would hide behind it. */
#define LEAST_GEM_DISTANCE 2

typedef struct
{
  BsFloorShape shape;
  guint least_par, most_par;
  guint most_charges;
  gboolean has_patrol; /* who forces a detour */
  /* A second watcher, who may force no more than a wait, is of one of these kinds, as
   * bs_floor_place_watcher() names them. */
  const char *other_watchers;
} Recipe;

static const Recipe recipes[BS_N_FLOORS] = {
  { { 4, 5, 9, 11, 1, 1 }, 3, 3, 5 },
  { { 5, 5, 10, 12, 1, 2 }, 3, 4, 5 },
  { { 5, 6, 12, 14, 1, 2 }, 4, 4, 6 },
  { { 5, 6, 11, 13, 1, 2 }, 4, 5, 7, TRUE },
  { { 5, 6, 12, 14, 2, 2 }, 5, 6, 7, TRUE },
  { { 5, 6, 12, 14, 2, 2 }, 5, 6, 8, TRUE, "l" },
  { { 5, 6, 12, 14, 1, 2 }, 5, 6, 8, TRUE, "c" },
  { { 6, 6, 14, 15, 2, 3 }, 6, 7, 8, TRUE },
  { { 6, 6, 14, 15, 2, 3 }, 7, 8, 9, TRUE, "cl" },
  { { 6, 7, 15, 16, 3, 3 }, 7, 9, 9, TRUE, "cl" },
};

typedef struct
{
  const Recipe *recipe;
  BsRandom random;
  BsTool key; /* the only tool that opens the gem, if that needs one */
  BsFloor floor;
  BsWay way;
  guint nodes; /* the measures count them, and nothing here asks */
} Maker;

static void
shuffle (guint *items, guint count, BsRandom *random)
{
  for (guint i = count - 1; i > 0; i--)
    {
      const guint other = bs_random_below (random, i + 1), item = items[i];

      items[i] = items[other];
      items[other] = item;
    }
}

/* Four or five gems need a tool, the second floor's always, so that the first tool is soon tried.
 * The tools take turns at being the key: left to chance it would nearly always be a split. */
static gboolean
find_key (guint32 seed, guint number, BsTool *key)
{
  BsRandom random = bs_random_new (seed);
  guint floors[] = { 2, 3, 4, 5, 6, 7, 8, 9, 10 };
  guint tools[] = { BS_TOOL_DOUBLE, BS_TOOL_HALVE, BS_TOOL_SPLIT };
  const guint n_locked = bs_random_between (&random, 4, 5);

  shuffle (floors + 1, G_N_ELEMENTS (floors) - 1, &random);
  shuffle (tools, BS_N_TOOLS, &random);
  for (guint i = 0; i < n_locked; i++)
    if (floors[i] == number)
      {
        *key = tools[i % BS_N_TOOLS];
        return TRUE;
      }
  return FALSE;
}

gboolean
bs_floor_needs_tool (guint32 seed, guint number)
{
  BsTool key;

  return find_key (seed, number, &key);
}

static void
plan_tools (Maker *maker, guint32 seed, guint number)
{
  maker->key = bs_random_below (&maker->random, BS_N_TOOLS);
  maker->floor.needs_tool = find_key (seed, number, &maker->key);

  const BsTool decoy = (maker->key + bs_random_between (&maker->random, 1, 2)) % BS_N_TOOLS;

  maker->floor.offers[0] = MIN (maker->key, decoy);
  maker->floor.offers[1] = MAX (maker->key, decoy);
}

static BsWay
find_way (Maker *maker, const BsHeistPlan *plan, guint most_moves)
{
  return bs_heist_find_route (plan, BS_ROUTE_ANY, most_moves, &maker->nodes);
}

/* Adds a watcher who makes the best way longer, but no longer than @most_moves. */
static gboolean
add_watcher (Maker *maker, const char *kinds, gboolean needs_detour, guint most_moves)
{
  const BsTrace trace = bs_heist_trace_route (&maker->floor.plan, &maker->way);

  for (guint i = 0; i < PLACES_PER_WATCHER && maker->way.par < most_moves; i++)
    {
      const char kind = kinds[bs_random_below (&maker->random, strlen (kinds))];
      const BsCell cell = trace.cells[bs_random_below (&maker->random, trace.distance - 1)];
      BsHeistPlan watched = maker->floor.plan;

      if (!bs_floor_place_watcher (&watched, kind, cell, &maker->random))
        continue;

      const BsWay way = find_way (maker, &watched, most_moves);

      if (way.par > maker->way.par && way.par <= way.walks + 1
          && (way.walks > maker->way.walks || !needs_detour))
        {
          maker->floor.plan = watched;
          maker->way = way;
          return TRUE;
        }
    }
  return FALSE;
}

/* The best way must combine charges, and have few single steps and waits. */
static gboolean
is_worth_playing (Maker *maker)
{
  const BsTrace trace = bs_heist_trace_route (&maker->floor.plan, &maker->way);

  return maker->way.par >= maker->recipe->least_par && maker->way.par <= maker->way.walks + 1
         && trace.sums > 0 && 2 * trace.single_steps < maker->way.par
         && bs_heist_measure (&maker->floor.plan, &maker->way, 0, FALSE, &maker->nodes)
                == BS_FLAW_NONE;
}

static BsGemSurvey
survey_with (const BsFloor *floor, BsTool tool)
{
  BsHeistPlan plan = floor->plan;

  plan.kit.belt.counts[tool] = 1;
  return bs_gem_survey (&plan, floor->par + BS_SPARE_MOVES);
}

typedef struct
{
  guint count;
  BsCell cells[BS_PLAN_MAX_ROWS * BS_PLAN_MAX_LENGTH];
} Places;

/* Lists the cells that suit the gem. If it needs a tool, they are out of reach without one.
 * Otherwise they are off the best way, and cost extra moves. */
static void
list_places (const Maker *maker, Places *places)
{
  const BsFloor *floor = &maker->floor;
  const BsGemSurvey bare = bs_gem_survey (&floor->plan, floor->par + BS_SPARE_MOVES);
  const BsTrace trace = bs_heist_trace_route (&floor->plan, &maker->way);
  /* A gem at Snake's feet takes no planning. */
  const int least_from_start = (int) floor->par - 1;

  for (BsCell cell = { 0 }; cell.row < floor->plan.rows; cell.row++)
    for (cell.column = 0; cell.column < floor->plan.length; cell.column++)
      {
        const guint moves = bare.moves[cell.row][cell.column];
        gboolean suits = floor->needs_tool ? moves == 0 : moves > floor->par;

        for (guint step = 0; step < trace.distance && !floor->needs_tool; step++)
          suits &= !bs_cell_equal (trace.cells[step], cell);
        if (suits && bs_heist_plan_get (&floor->plan, cell) == bs_tiles[BS_TILE_FLOOR].symbol
            && bs_cell_distance (cell, floor->plan.start) >= least_from_start
            && bs_cell_distance (cell, floor->plan.terminal) >= LEAST_GEM_DISTANCE)
          places->cells[places->count++] = cell;
      }
}

/* Keeps the places that @tool opens, or else those that it does not. */
static void
sift_places (const BsFloor *floor, Places *places, BsTool tool, gboolean must_open)
{
  if (places->count == 0)
    return;

  const BsGemSurvey survey = survey_with (floor, tool);
  guint kept = 0;

  for (guint i = 0; i < places->count; i++)
    if ((survey.moves[places->cells[i].row][places->cells[i].column] > 0) == must_open)
      places->cells[kept++] = places->cells[i];
  places->count = kept;
}

static gboolean
place_gem (Maker *maker)
{
  BsFloor *floor = &maker->floor;
  Places places = { 0 };

  floor->par = maker->way.par;
  list_places (maker, &places);
  if (floor->needs_tool)
    {
      sift_places (floor, &places, maker->key, TRUE);
      for (guint other = 1; other < BS_N_TOOLS; other++)
        sift_places (floor, &places, (maker->key + other) % BS_N_TOOLS, FALSE);
    }
  if (places.count == 0)
    return FALSE;
  floor->gem = places.cells[bs_random_below (&maker->random, places.count)];
  bs_heist_plan_set (&floor->plan, floor->gem, bs_tiles[BS_TILE_GEM].symbol);
  return TRUE;
}

/* Only a charge of 1 pays for an odd distance, and each axis needs its own. This rejects many
 * hands without a search. */
static gboolean
has_enough_ones (const BsHeistPlan *plan)
{
  const BsHand hand = bs_kit_get_hand (&plan->kit);
  const int across = ABS (plan->terminal.column - plan->start.column);
  const int down = ABS (plan->terminal.row - plan->start.row);

  return (int) bs_hand_count (&hand, 1) >= across % 2 + down % 2;
}

/* @free_way is the best way through the room without charges. */
static gboolean
try_hand (Maker *maker, const BsWay *free_way)
{
  const Recipe *recipe = maker->recipe;
  const guint distance = bs_heist_trace_route (&maker->floor.plan, free_way).distance;
  const guint steps = distance + bs_random_between (&maker->random, 1, 6);

  if (!bs_floor_deal_charges (&maker->floor.plan, steps, recipe->most_charges, &maker->random)
      || !has_enough_ones (&maker->floor.plan))
    return FALSE;
  maker->way = find_way (maker, &maker->floor.plan, recipe->most_par);
  return maker->way.par > free_way->par && is_worth_playing (maker) && place_gem (maker);
}

/* The watchers come before the charges, because a search without charges is ten times quicker. */
static gboolean
try_room (Maker *maker)
{
  const Recipe *recipe = maker->recipe;
  /* The charges must add a move. */
  const guint most_moves = recipe->most_par - 1;

  bs_floor_draw_room (&maker->floor.plan, recipe->shape, &maker->random);
  /* Snake climbs in a zigzag, and starts each floor on the side where he left the last. */
  if ((recipe - recipes) % 2 == 1)
    bs_floor_mirror_room (&maker->floor.plan);
  maker->way = find_way (maker, &maker->floor.plan, most_moves);
  if (maker->way.par < 2 || (recipe->has_patrol && !add_watcher (maker, "p", TRUE, most_moves))
      || (recipe->other_watchers != NULL
          && !add_watcher (maker, recipe->other_watchers, FALSE, most_moves))
      || maker->way.par + 2 < recipe->least_par)
    return FALSE;

  const BsWay free_way = maker->way;

  for (guint i = 0; i < HANDS_PER_ROOM; i++)
    if (try_hand (maker, &free_way))
      return TRUE;
  return FALSE;
}

BsFloor
bs_floor_generate (guint32 seed, guint number)
{
  Maker maker = { &recipes[number - 1], bs_random_new ((guint64) number << 32 | seed) };

  plan_tools (&maker, seed, number);
  while (!try_room (&maker))
    continue;
  return maker.floor;
}

gboolean
bs_floor_opens_gem (const BsFloor *self, BsBelt belt)
{
  for (BsTool tool = 0; tool < BS_N_TOOLS && self->needs_tool; tool++)
    if (belt.counts[tool] > 0
        && survey_with (self, tool).moves[self->gem.row][self->gem.column] > 0)
      return TRUE;
  return !self->needs_tool;
}

BsPosition *
bs_floor_start (const BsFloor *self, BsBelt belt)
{
  const BsConversion conversion = { BS_BASE_BIN, BS_BASE_DEC };
  guint steps = 0;
  BsHeistPlan plan = self->plan;

  /* The lock asks for the sum of the charges, so that it follows from the seed too. */
  for (guint i = 0; i < plan.kit.n_charges; i++)
    steps += plan.kit.charges[i];
  plan.kit.belt = belt;

  const BsCorridorTerms terms = { BS_BASE_BIN,
                                  self->par + BS_SPARE_MOVES,
                                  BS_AID_UNSET,
                                  1,
                                  { { bs_conversion_question (conversion, steps) } } };
  g_autoptr (BsCorridorBoard) board = bs_heist_plan_build (&plan);
  g_autoptr (BsCorridorLevel) level = bs_corridor_level_new (board, &terms, NULL);

  level->par = self->par;
  return bs_corridor_new (level);
}
