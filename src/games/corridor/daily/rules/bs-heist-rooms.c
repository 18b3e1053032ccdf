#include "games/corridor/daily/rules/bs-heist-rooms.h"

#include <string.h>

#define MAX_ROOMS 12
#define LEAST_SPLIT_ROWS 7

/* A rectangle of cells, both corners included. */
typedef struct
{
  BsCell first, last;
} Room;

typedef struct
{
  BsHeistPlan *plan;
  BsRandom *random;
  Room rooms[MAX_ROOMS];
  guint n_rooms;
  guint doorway_rows; /* a bit for each row that the latest wall lets through */
} Drawing;

static int
between (Drawing *drawing, int least, int most)
{
  return (int) bs_random_between (drawing->random, least, most);
}

static gboolean
one_in (Drawing *drawing, guint n)
{
  return bs_random_below (drawing->random, n) == 0;
}

static void
fill (BsHeistPlan *plan, Room area, char symbol)
{
  for (BsCell cell = area.first; cell.row <= area.last.row; cell.row++)
    for (cell.column = area.first.column; cell.column <= area.last.column; cell.column++)
      bs_heist_plan_set (plan, cell, symbol);
}

static void
add_room (Drawing *drawing, Room room)
{
  drawing->rooms[drawing->n_rooms++] = room;
  fill (drawing->plan, room, '.');
}

/* One hall, or two rooms above each other. */
static void
draw_bay (Drawing *drawing, int left, int right, gboolean is_end)
{
  const int bottom = drawing->plan->rows - 1, middle = drawing->plan->rows / 2;

  if (drawing->plan->rows >= LEAST_SPLIT_ROWS && one_in (drawing, 2))
    {
      add_room (drawing, (Room){ { 0, left }, { middle - 1, right } });
      add_room (drawing, (Room){ { middle + 1, left }, { bottom, right } });
      if (!one_in (drawing, 3))
        bs_heist_plan_set (drawing->plan,
                           (BsCell){ middle, between (drawing, left + 1, right - 1) }, '.');
      return;
    }

  Room hall = { { 0, left }, { bottom, right } };

  if (is_end && one_in (drawing, 2))
    {
      hall.first.row = between (drawing, 0, 2);
      hall.last.row = hall.first.row + bottom - 2;
    }
  add_room (drawing, hall);
  /* A block in the middle makes two ways round. */
  if (!is_end && right - left >= 4 && one_in (drawing, 2))
    fill (drawing->plan, (Room){ { 2, left + 2 }, { bottom - 2, right - 2 } }, '#');
}

/* Cuts doorways through the wall from column @left to @right, or lanes if it is thick. Many are in
 * line with the last wall's, which makes for long moves. */
static void
pierce (Drawing *drawing, int left, int right)
{
  BsHeistPlan *plan = drawing->plan;
  const guint before = drawing->doorway_rows;
  int wanted = one_in (drawing, 5) ? 1 + 2 * between (drawing, 0, 1) : 2;
  int top = plan->rows, bottom = 0;

  drawing->doorway_rows = 0;
  for (int tries = 0; tries < 24 && wanted > 0; tries++)
    {
      const int row = between (drawing, 0, plan->rows - 1);
      const gboolean is_at_edge = row == 0 || row == plan->rows - 1;

      if (bs_heist_plan_is_solid (plan, (BsCell){ row, left - 1 })
          || bs_heist_plan_is_solid (plan, (BsCell){ row, right + 1 })
          || (drawing->doorway_rows & 7U << row >> 1) != 0
          || ((before >> row & 1) == 0 && !one_in (drawing, is_at_edge ? 6 : 2)))
        continue;
      fill (plan, (Room){ { row, left }, { row, right } }, '.');
      drawing->doorway_rows |= 1U << row;
      top = MIN (top, row);
      bottom = MAX (bottom, row);
      wanted--;
    }
  if (right - left >= 2 && top < bottom && one_in (drawing, 2))
    {
      const int column = between (drawing, left + 1, right - 1);

      fill (plan, (Room){ { top, column }, { bottom, column } }, '.');
    }
}

/* The number of ways into @room, each of which becomes @symbol unless that is 0. */
static guint
mark_openings (BsHeistPlan *plan, Room room, char symbol)
{
  guint count = 0;

  for (int row = room.first.row - 1; row <= room.last.row + 1; row++)
    for (int column = room.first.column - 1; column <= room.last.column + 1; column++)
      {
        const gboolean is_beside = row >= room.first.row && row <= room.last.row;
        const gboolean is_above_or_below =
            column >= room.first.column && column <= room.last.column;

        if (is_beside == is_above_or_below
            || bs_heist_plan_get (plan, (BsCell){ row, column }) == '#')
          continue;
        count++;
        if (symbol != 0)
          bs_heist_plan_set (plan, (BsCell){ row, column }, symbol);
      }
  return count;
}

static BsCell
choose_cell (Drawing *drawing, Room room)
{
  const int row = between (drawing, room.first.row, room.last.row);

  return (BsCell){ row, between (drawing, room.first.column + 1, room.last.column - 1) };
}

/* Fills with wall every cell that can be reached from @cell without passing a door. */
static void
flood (BsHeistPlan *plan, BsCell cell)
{
  BsCell queue[BS_PLAN_MAX_ROWS * BS_PLAN_MAX_LENGTH] = { cell };

  bs_heist_plan_set (plan, cell, '#');
  for (guint next = 0, end = 1; next < end; next++)
    for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
      {
        const BsCell beside = bs_cell_step (queue[next], direction, 1);

        if (bs_heist_plan_get (plan, beside) == '.')
          {
            bs_heist_plan_set (plan, beside, '#');
            queue[end++] = beside;
          }
      }
}

/* Whether @vault has a way in, and every other room can be reached without crossing it. */
static gboolean
is_connected (BsHeistPlan plan, Room vault)
{
  const guint n_openings = mark_openings (&plan, vault, 0);

  fill (&plan, vault, '#');
  flood (&plan, plan.start);
  return n_openings > 0 && memchr (plan.symbols, '.', sizeof plan.symbols) == NULL;
}

static gboolean
place_ends (Drawing *drawing, gboolean has_doors)
{
  BsHeistPlan *plan = drawing->plan;
  const Room *rooms = drawing->rooms;
  const guint last = drawing->n_rooms - 1;
  const gboolean first_is_split = rooms[0].first.column == rooms[1].first.column;
  const gboolean last_is_split = rooms[last].first.column == rooms[last - 1].first.column;
  const guint entrance = first_is_split && one_in (drawing, 2);
  guint vault = last - (last_is_split && one_in (drawing, 2));

  /* Puts the terminal just behind the wall from the start, for a route that goes out and back. */
  if (first_is_split && mark_openings (plan, rooms[1 - entrance], 0) == 1
      && mark_openings (plan, rooms[entrance], 0) == 1)
    vault = 1 - entrance;
  for (guint i = 0; i <= last; i++)
    if (i != entrance && i != vault && mark_openings (plan, rooms[i], 0) < 2)
      return FALSE;
  plan->start = choose_cell (drawing, rooms[entrance]);
  plan->terminal = choose_cell (drawing, rooms[vault]);
  if (!is_connected (*plan, rooms[vault]))
    return FALSE;
  bs_heist_plan_set (plan, plan->terminal, '*');
  return !has_doors || mark_openings (plan, rooms[vault], BS_PLAN_DOOR) <= 2;
}

gboolean
bs_heist_plan_draw (BsHeistPlan *self, BsPlanShape shape, BsRandom *random)
{
  g_return_val_if_fail (
      shape.n_bays >= 2 && 2 * shape.n_bays <= MAX_ROOMS && shape.rows <= BS_PLAN_MAX_ROWS, FALSE);

  Drawing drawing = { self, random };

  *self = (BsHeistPlan){ shape.rows };
  memset (self->symbols, '#', sizeof self->symbols);
  for (guint bay = 0; bay < shape.n_bays; bay++)
    {
      const gboolean is_end = bay == 0 || bay == shape.n_bays - 1;
      const int wall = self->length;
      const int thickness = bay == 0 ? 0 : one_in (&drawing, 3) ? between (&drawing, 3, 6) : 1;

      self->length += thickness + between (&drawing, 3, is_end ? 4 : 5);
      if (self->length > MIN (shape.most_length, BS_PLAN_MAX_LENGTH))
        return FALSE;
      draw_bay (&drawing, wall + thickness, self->length - 1, is_end);
      if (bay > 0)
        pierce (&drawing, wall, wall + thickness - 1);
    }
  return place_ends (&drawing, shape.has_doors);
}
