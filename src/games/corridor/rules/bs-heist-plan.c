#include "games/corridor/rules/bs-heist-plan.h"

#include "games/corridor/rules/bs-board-setup.h"
#include "games/corridor/rules/bs-watch.h"

#include <string.h>

char
bs_heist_plan_get (const BsHeistPlan *self, BsCell cell)
{
  if (cell.row < 0 || cell.row >= self->rows || cell.column < 0 || cell.column >= self->length)
    return '#';
  return self->symbols[cell.row][cell.column];
}

void
bs_heist_plan_set (BsHeistPlan *self, BsCell cell, char symbol)
{
  self->symbols[cell.row][cell.column] = symbol;
}

static BsTile
get_tile (const BsHeistPlan *self, BsCell cell)
{
  const char symbol = bs_heist_plan_get (self, cell);
  const BsTile tile = bs_tile_from_symbol (symbol);

  if (tile != BS_N_TILES)
    return tile;
  if (symbol == BS_PLAN_DOOR)
    return BS_TILE_DOOR;
  return g_ascii_isupper (symbol) ? BS_TILE_PAD : BS_TILE_FLOOR;
}

gboolean
bs_heist_plan_is_solid (const BsHeistPlan *self, BsCell cell)
{
  return bs_tiles[get_tile (self, cell)].is_solid;
}

gboolean
bs_heist_plan_is_free (const BsHeistPlan *self, BsCell cell)
{
  return bs_heist_plan_get (self, cell) == '.' && !bs_cell_equal (cell, self->start);
}

int
bs_heist_plan_count_open (const BsHeistPlan *self, BsCell from, BsDirection direction)
{
  int steps = 0;

  while (!bs_heist_plan_is_solid (self, bs_cell_step (from, direction, steps + 1)))
    steps++;
  return steps;
}

gboolean
bs_heist_plan_find_wall (const BsHeistPlan *self, BsCell from, BsDirection direction, BsCell *wall)
{
  *wall = bs_cell_step (from, direction, bs_heist_plan_count_open (self, from, direction) + 1);
  return wall->row >= 0 && wall->row < self->rows && wall->column >= 0
         && wall->column < self->length && bs_heist_plan_get (self, *wall) == '#';
}

gboolean
bs_heist_plan_has_pad (const BsHeistPlan *self, BsCell cell)
{
  return get_tile (self, cell) == BS_TILE_PAD;
}

gboolean
bs_heist_plan_has_watcher (const BsHeistPlan *self, BsCell cell)
{
  return strchr (BS_PATROL_SYMBOLS "C124", bs_heist_plan_get (self, cell)) != NULL;
}

guint
bs_heist_plan_count (const BsHeistPlan *plan, gboolean (*matches) (const BsHeistPlan *, BsCell))
{
  guint count = 0;

  for (BsCell cell = { 0 }; cell.row < plan->rows; cell.row++)
    for (cell.column = 0; cell.column < plan->length; cell.column++)
      count += matches (plan, cell);
  return count;
}

void
bs_heist_plan_clear (BsHeistPlan *self, BsCell cell)
{
  const char symbol = bs_heist_plan_get (self, cell);

  if (bs_heist_plan_has_pad (self, cell))
    self->kit.legend[symbol - 'A'] = (BsLegendEntry){ 0 };
  bs_heist_plan_set (self, cell, symbol == 'C' ? '#' : '.');
}

BsCorridorBoard *
bs_heist_plan_build (const BsHeistPlan *self)
{
  g_autoptr (BsCorridorBoard) board =
      bs_corridor_board_new (self->rows, self->length, self->start, self->terminal);
  g_autoptr (GArray) patrols = g_array_new (FALSE, FALSE, sizeof (BsWatcher));

  board->kit = self->kit;
  board->is_exact = board->is_heist = TRUE;
  for (BsCell cell = { 0 }; cell.row < self->rows; cell.row++)
    for (cell.column = 0; cell.column < self->length; cell.column++)
      bs_corridor_board_put (board, cell, self->symbols[cell.row][cell.column], patrols);
  board->watch = bs_watch_new (board, (const BsWatcher *) (gpointer) patrols->data, patrols->len);
  if (board->watch == NULL || bs_watch_sees (board->watch, board->start, 0))
    return NULL;
  return g_steal_pointer (&board);
}
