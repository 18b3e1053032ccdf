#include "games/corridor/tower/rules/bs-floor-room.h"

#include "games/corridor/rules/bs-watch.h"

#include <string.h>

#define FLOOR '.'
#define WALL '#'
/* More of one weight would be hard to count at a glance. */
#define MOST_ALIKE 4

static int
draw (BsRandom *random, int least, int most)
{
  return (int) bs_random_between (random, least, most);
}

static void
draw_cross_wall (BsHeistPlan *plan, int column, BsRandom *random)
{
  const int door = draw (random, 0, plan->rows - 1);
  const int other = (door + draw (random, 1, plan->rows - 1)) % plan->rows;
  const gboolean has_other = draw (random, 0, 3) > 0;

  for (int row = 0; row < plan->rows; row++)
    if (row != door && (row != other || !has_other))
      plan->symbols[row][column] = WALL;
}

/* A piece of furniture, one or two cells wide, with free floor on both sides. */
static void
draw_block (BsHeistPlan *plan, BsRandom *random)
{
  const int row = draw (random, 0, plan->rows - 1);
  const int column = draw (random, 1, plan->length - 2);
  const int width = draw (random, 1, 2);

  for (int i = -1; i <= width; i++)
    if (!bs_heist_plan_is_free (plan, (BsCell){ row, column + i }))
      return;
  memset (&plan->symbols[row][column], WALL, width);
}

void
bs_floor_draw_room (BsHeistPlan *plan, BsFloorShape shape, BsRandom *random)
{
  *plan =
      (BsHeistPlan){ .rows = (int) bs_random_between (random, shape.least_rows, shape.most_rows) };
  plan->length = (int) bs_random_between (random, shape.least_length, shape.most_length);
  memset (plan->symbols, FLOOR, sizeof plan->symbols);

  const int n_walls = (int) bs_random_between (random, shape.least_walls, shape.most_walls);

  for (int wall = 1; wall <= n_walls; wall++)
    draw_cross_wall (plan, wall * plan->length / (n_walls + 1) - draw (random, 0, 1), random);
  plan->start.row = draw (random, 0, plan->rows - 1);
  plan->start.column = draw (random, 0, 1);
  plan->terminal.row = draw (random, 0, plan->rows - 1);
  plan->terminal.column = plan->length - draw (random, 1, 2);
  bs_heist_plan_set (plan, plan->terminal, bs_tiles[BS_TILE_TERMINAL].symbol);
  for (int blocks = draw (random, 1, 4); blocks > 0; blocks--)
    draw_block (plan, random);
}

void
bs_floor_mirror_room (BsHeistPlan *plan)
{
  const BsHeistPlan old = *plan;
  const int last = plan->length - 1;

  for (int row = 0; row < plan->rows; row++)
    for (int column = 0; column <= last; column++)
      plan->symbols[row][column] = old.symbols[row][last - column];
  plan->start.column = last - old.start.column;
  plan->terminal.column = last - old.terminal.column;
}

gboolean
bs_floor_deal_charges (BsHeistPlan *plan, guint steps, guint most, BsRandom *random)
{
  static const guint weights[] = { 1, 1, 2, 2, 2, 4, 4, 4, 8, 8 };
  BsHand hand = { 0 };

  for (guint dealt = 0; dealt < steps;)
    {
      const guint weight = weights[bs_random_below (random, G_N_ELEMENTS (weights))];

      if (hand.total == most || bs_hand_count (&hand, weight) == MOST_ALIKE)
        return FALSE;
      bs_hand_add (&hand, weight);
      dealt += weight;
    }
  bs_kit_set_hand (&plan->kit, &hand);
  return TRUE;
}

static gboolean
put (BsHeistPlan *plan, BsCell cell, char symbol)
{
  if (!bs_heist_plan_is_free (plan, cell))
    return FALSE;
  bs_heist_plan_set (plan, cell, symbol);
  return TRUE;
}

/* Replaces the wall at the end of a line through @cell, so the room keeps its shape. */
static gboolean
place_camera (BsHeistPlan *plan, BsCell cell, BsDirection direction)
{
  BsCell end;

  if (!bs_heist_plan_find_wall (plan, cell, direction, &end))
    return FALSE;
  bs_heist_plan_set (plan, end, bs_tiles[BS_TILE_CAMERA].symbol);
  return TRUE;
}

/* Uses the first doorway to the right of @cell. The corners of the room do not count. */
static gboolean
place_laser (BsHeistPlan *plan, BsCell cell, BsTile laser)
{
  for (; !bs_heist_plan_is_solid (plan, cell) && cell.column < plan->length - 2; cell.column++)
    if (cell.column >= 2 && bs_heist_plan_get (plan, bs_cell_step (cell, BS_UP, 1)) == WALL
        && bs_heist_plan_get (plan, bs_cell_step (cell, BS_DOWN, 1)) == WALL)
      return put (plan, cell, bs_tiles[laser].symbol);
  return FALSE;
}

gboolean
bs_floor_place_watcher (BsHeistPlan *plan, char kind, BsCell cell, BsRandom *random)
{
  const BsDirection direction = bs_random_below (random, BS_N_DIRECTIONS);
  const int ahead = bs_heist_plan_count_open (plan, cell, direction);
  const int behind = bs_heist_plan_count_open (plan, cell, bs_direction_opposite (direction));

  if (kind == 'c')
    return place_camera (plan, cell, direction);
  if (kind == 'l')
    return place_laser (plan, cell, BS_TILE_LASER_1 + bs_random_below (random, 2));
  /* In a short lane he would only turn on the spot. */
  return ahead + behind >= 3
         && put (plan, bs_cell_step (cell, direction, draw (random, 0, ahead + behind) - behind),
                 BS_PATROL_SYMBOLS[direction]);
}
