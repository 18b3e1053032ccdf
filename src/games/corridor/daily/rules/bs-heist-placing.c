#include "games/corridor/daily/rules/bs-heist-placing.h"

#include "games/corridor/rules/bs-watch.h"

#define PAD_LETTERS "PQRTUW"
#define N_WEIGHTS 4
#define LONGEST_LANE 11

static gboolean
is_wall (const BsHeistPlan *plan, BsCell cell, BsDirection direction)
{
  const char symbol = bs_heist_plan_get (plan, bs_cell_step (cell, direction, 1));

  return symbol == '#' || symbol == 'C';
}

/* A free cell of a doorway or lane, with room to stand before and behind it. */
static gboolean
is_gate (const BsHeistPlan *plan, BsCell cell)
{
  for (BsDirection along = BS_UP; along <= BS_LEFT; along += BS_LEFT - BS_UP)
    {
      const BsDirection across = along == BS_UP ? BS_LEFT : BS_UP;

      if (is_wall (plan, cell, across) && is_wall (plan, cell, bs_direction_opposite (across)))
        return bs_heist_plan_is_free (plan, cell)
               && bs_heist_plan_get (plan, bs_cell_step (cell, along, 1)) == '.'
               && bs_heist_plan_get (plan, bs_cell_step (cell, along, -1)) == '.';
    }
  return FALSE;
}

static gboolean
choose_gate (BsRandom *random, const BsHeistPlan *plan, BsCell *gate)
{
  guint count = 0;

  for (BsCell cell = { 0 }; cell.row < plan->rows; cell.row++)
    for (cell.column = 0; cell.column < plan->length; cell.column++)
      if (is_gate (plan, cell) && bs_random_below (random, ++count) == 0)
        *gate = cell;
  return count > 0;
}

gboolean
bs_heist_place_pad (BsHeistPlan *plan, guint n_operations, BsRandom *random)
{
  const char *letter = PAD_LETTERS;
  BsCell cell = { 0 };

  while (*letter != '\0' && plan->kit.legend[*letter - 'A'].tile == BS_TILE_PAD)
    letter++;
  if (*letter == '\0' || !choose_gate (random, plan, &cell))
    return FALSE;

  BsLegendEntry *pad = &plan->kit.legend[*letter - 'A'];

  bs_heist_plan_set (plan, cell, *letter);
  pad->tile = BS_TILE_PAD;
  pad->operation = bs_random_below (random, n_operations);
  if (bs_pad_has_operand (pad->operation))
    pad->value = bs_random_between (
        random, 1, pad->operation == BS_PAD_ADD ? 7 : (1U << plan->kit.card_bits) - 2);
  return TRUE;
}

/* Somewhere on a lane through @target that nobody else walks. */
static gboolean
place_patrol (BsRandom *random, BsHeistPlan *plan, BsCell target)
{
  const BsDirection facing = bs_random_below (random, BS_N_DIRECTIONS);
  const BsCell end = bs_cell_step (
      target, facing, -bs_heist_plan_count_open (plan, target, bs_direction_opposite (facing)));
  const int length = bs_heist_plan_count_open (plan, end, facing) + 1;
  const BsCell cell = bs_cell_step (end, facing, (int) bs_random_below (random, length));

  if (length < 3 || length > LONGEST_LANE || !bs_heist_plan_is_free (plan, cell))
    return FALSE;
  for (int i = 0; i < length; i++)
    {
      const BsCell on_lane = bs_cell_step (end, facing, i);
      const char symbol = bs_heist_plan_get (plan, on_lane);

      if (bs_cell_equal (on_lane, plan->start) || symbol == BS_PATROL_SYMBOLS[facing]
          || symbol == BS_PATROL_SYMBOLS[bs_direction_opposite (facing)])
        return FALSE;
    }
  bs_heist_plan_set (plan, cell, BS_PATROL_SYMBOLS[facing]);
  return TRUE;
}

/* In a wall from which it sees @target. */
static gboolean
place_camera (BsRandom *random, BsHeistPlan *plan, BsCell target)
{
  const BsDirection direction = bs_random_below (random, BS_N_DIRECTIONS);
  BsCell cell;

  if (!bs_heist_plan_find_wall (plan, target, direction, &cell)
      || bs_heist_plan_count_open (plan, cell, bs_direction_opposite (direction)) < 3)
    return FALSE;
  bs_heist_plan_set (plan, cell, 'C');
  return TRUE;
}

static gboolean
place_laser (BsRandom *random, BsHeistPlan *plan, const BsTrace *trace)
{
  const char symbol = "124"[bs_random_below (random, 3)];

  for (guint i = 0, first = bs_random_below (random, trace->distance); i < trace->distance; i++)
    if (is_gate (plan, trace->cells[(first + i) % trace->distance]))
      {
        bs_heist_plan_set (plan, trace->cells[(first + i) % trace->distance], symbol);
        return TRUE;
      }
  return FALSE;
}

gboolean
bs_heist_place_watcher (BsHeistPlan *plan, const BsWay *route, gboolean only_patrols,
                        BsRandom *random)
{
  const BsTrace trace = bs_heist_trace_route (plan, route);
  const BsCell target = trace.cells[bs_random_below (random, trace.distance - 1)];
  const guint kind = only_patrols ? 0 : bs_random_below (random, 6);

  if (bs_heist_plan_is_solid (plan, target))
    return FALSE;
  return kind < 4    ? place_patrol (random, plan, target)
         : kind == 4 ? place_camera (random, plan, target)
                     : place_laser (random, plan, &trace);
}

gboolean
bs_heist_deal_charges (BsKit *kit, const BsWay *route, guint most_charges, BsRandom *random)
{
  guint counts[N_WEIGHTS] = { 0 };
  guint taken = 0;

  for (guint move = 0; move < route->par; move++)
    for (guint bit = 0; bit <= N_WEIGHTS; bit++)
      if (bs_cell_distance (route->stops[move], route->stops[move + 1]) >> bit & 1)
        counts[MIN (bit, N_WEIGHTS - 1)] += 1 + (bit == N_WEIGHTS);
  for (guint tries = 1 + bs_random_below (random, 3); tries > 0; tries--)
    {
      const guint bit = bs_random_below (random, N_WEIGHTS - 1);

      taken += counts[bit] > 0 ? 1U << bit : 0;
      counts[bit] -= counts[bit] > 0;
    }
  for (guint given = 0; given <= taken + 1;)
    {
      const guint bit = bs_random_below (random, N_WEIGHTS);

      counts[bit]++;
      given += 1U << bit;
    }
  for (guint bit = 0; bit < N_WEIGHTS; bit++)
    for (guint i = 0; i < counts[bit]; i++)
      {
        if (kit->n_charges == most_charges)
          return FALSE;
        kit->charges[kit->n_charges++] = 1U << bit;
      }
  return taken > 0;
}
