#include "games/corridor/rules/bs-watch.h"

#define CAMERA_PERIOD 4

G_STATIC_ASSERT (BS_HEIST_MAX_LENGTH <= 64);

/* How many cells lie before the first solid one, up to @most. */
static int
count_open (const BsCorridorBoard *board, BsCell from, BsDirection direction, int most)
{
  int steps = 0;

  while (steps < most
         && !bs_tiles[bs_corridor_board_get_tile (board, bs_cell_step (from, direction, steps + 1))]
                 .is_solid)
    steps++;
  return steps;
}

BsLane
bs_patrol_find_lane (const BsCorridorBoard *board, BsWatcher patrol)
{
  const BsDirection forward =
      patrol.facing == BS_UP || patrol.facing == BS_DOWN ? BS_DOWN : BS_RIGHT;
  const int behind = count_open (board, patrol.cell, bs_direction_opposite (forward), G_MAXINT);
  const guint length = behind + 1 + count_open (board, patrol.cell, forward, G_MAXINT);

  return (BsLane){ bs_cell_step (patrol.cell, forward, -behind), forward, length,
                   patrol.facing == forward ? (guint) behind : 2 * length - 1 - behind };
}

BsDirection
bs_camera_facing (guint count)
{
  return (const BsDirection[]){ BS_UP, BS_RIGHT, BS_DOWN, BS_LEFT }[count % CAMERA_PERIOD];
}

guint
bs_watch_get_n_watchers (const BsWatch *self)
{
  return self != NULL ? self->lanes->len + self->cameras->len : 0;
}

gboolean
bs_watch_has_cameras (const BsWatch *self)
{
  return self != NULL && self->cameras->len > 0;
}

BsWatcher
bs_watch_get_watcher (const BsWatch *self, guint index, guint count)
{
  if (index >= self->lanes->len)
    return (BsWatcher){ g_array_index (self->cameras, BsCell, index - self->lanes->len),
                        bs_camera_facing (count), TRUE };

  const BsLane *lane = &g_array_index (self->lanes, BsLane, index);
  const guint ticks = (lane->head_start + count) % (2 * lane->length);

  if (ticks < lane->length)
    return (BsWatcher){ bs_cell_step (lane->first, lane->forward, (int) ticks), lane->forward };
  return (
      BsWatcher){ bs_cell_step (lane->first, lane->forward, (int) (2 * lane->length - 1 - ticks)),
                  bs_direction_opposite (lane->forward) };
}

int
bs_watcher_get_reach (const BsCorridorBoard *board, BsWatcher watcher)
{
  return count_open (board, watcher.cell, watcher.facing,
                     watcher.is_camera ? G_MAXINT : BS_PATROL_SIGHT);
}

static gboolean
sees (const BsCorridorBoard *board, BsWatcher watcher, BsCell cell)
{
  BsDirection direction;

  if (!bs_cell_direction_to (watcher.cell, cell, &direction))
    return !watcher.is_camera && bs_cell_equal (watcher.cell, cell);
  return direction == watcher.facing
         && bs_cell_distance (watcher.cell, cell) <= bs_watcher_get_reach (board, watcher);
}

gboolean
bs_corridor_board_find_watcher (const BsCorridorBoard *board, BsCell cell, guint count,
                                BsWatcher *watcher)
{
  for (guint i = 0; i < bs_watch_get_n_watchers (board->watch); i++)
    {
      *watcher = bs_watch_get_watcher (board->watch, i, count);
      if (sees (board, *watcher, cell))
        return TRUE;
    }
  return FALSE;
}

gboolean
bs_watch_sees (const BsWatch *self, BsCell cell, guint count)
{
  return self != NULL
         && (self->seen[count % self->period * self->rows + cell.row] >> cell.column & 1) != 0;
}

/* Stops growing once it is past BS_MAX_PERIOD. */
static guint
join_periods (guint common, guint period)
{
  guint joined = common;

  while (joined % period != 0 && joined <= BS_MAX_PERIOD)
    joined += common;
  return joined;
}

static guint
find_laser_period (const BsCorridorBoard *board)
{
  return board->laser_bits != 0 ? 1U << g_bit_storage (board->laser_bits) : 1;
}

guint
bs_corridor_board_get_period (const BsCorridorBoard *board)
{
  return board->watch != NULL ? board->watch->period : find_laser_period (board);
}

static void
mark_sight (BsWatch *self, const BsCorridorBoard *board, guint index, guint count)
{
  const BsWatcher watcher = bs_watch_get_watcher (self, index, count);

  for (int steps = bs_watcher_get_reach (board, watcher); steps >= watcher.is_camera; steps--)
    {
      const BsCell cell = bs_cell_step (watcher.cell, watcher.facing, steps);

      self->seen[count * self->rows + cell.row] |= G_GUINT64_CONSTANT (1) << cell.column;
    }
}

BsWatch *
bs_watch_new (const BsCorridorBoard *board, const BsWatcher *patrols, guint n_patrols)
{
  BsWatch *self = g_new (BsWatch, 1);

  *self = (BsWatch){ find_laser_period (board), board->rows,
                     g_array_new (FALSE, FALSE, sizeof (BsLane)),
                     g_array_new (FALSE, FALSE, sizeof (BsCell)) };
  for (guint i = 0; i < n_patrols; i++)
    {
      const BsLane lane = bs_patrol_find_lane (board, patrols[i]);

      g_array_append_val (self->lanes, lane);
      self->period = join_periods (self->period, 2 * lane.length);
    }
  for (BsCell cell = { 0 }; cell.row < board->rows; cell.row++)
    for (cell.column = 0; cell.column < board->length; cell.column++)
      if (bs_corridor_board_get_tile (board, cell) == BS_TILE_CAMERA)
        {
          g_array_append_val (self->cameras, cell);
          self->period = join_periods (self->period, CAMERA_PERIOD);
        }
  if (self->period > BS_MAX_PERIOD)
    {
      bs_watch_free (self);
      return NULL;
    }
  self->seen = g_new0 (guint64, (gsize) self->period * self->rows);
  for (guint count = 0; count < self->period; count++)
    for (guint i = 0; i < bs_watch_get_n_watchers (self); i++)
      mark_sight (self, board, i, count);
  return self;
}
