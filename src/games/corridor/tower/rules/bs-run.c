#include "games/corridor/tower/rules/bs-run.h"

guint
bs_run_get_floor (const BsRun *self)
{
  return MIN (self->cleared + 1, BS_N_FLOORS);
}

guint
bs_run_count_alarms (const BsRun *self)
{
  guint alarms = 0;

  for (guint i = 0; i < BS_N_FLOORS; i++)
    alarms += self->log[i].alarms;
  return alarms;
}

guint
bs_run_count_gems (const BsRun *self)
{
  guint gems = 0;

  for (guint i = 0; i < self->cleared; i++)
    gems += self->log[i].has_gem;
  return gems;
}

gboolean
bs_run_is_caught (const BsRun *self)
{
  return bs_run_count_alarms (self) >= BS_N_ALARMS;
}

gboolean
bs_run_is_over (const BsRun *self)
{
  return self->cleared == BS_N_FLOORS || self->has_left || bs_run_is_caught (self);
}

/* The upper floors are worth most, which is what a third alarm takes away. */
guint
bs_floor_points (guint floor)
{
  return 30 * floor;
}

/* A gem that needs a tool is worth four times as much. Otherwise, always choosing Split, which
 * repairs the most slips, would score as well as studying the floor. */
guint
bs_run_get_gem_points (const BsRun *self, guint floor)
{
  return (100 + 10 * floor) * (bs_floor_needs_tool (self->seed, floor) ? 4 : 1);
}

guint
bs_run_get_bonus (const BsRun *self)
{
  return self->cleared == BS_N_FLOORS
             ? BS_POINTS_PER_SPARE_ALARM * (BS_N_ALARMS - bs_run_count_alarms (self))
             : 0;
}

guint
bs_run_get_stake (const BsRun *self)
{
  guint points = 0;

  for (guint i = 0; i < self->cleared; i++)
    points += self->log[i].has_gem ? bs_run_get_gem_points (self, i + 1) : 0;
  return points / 2;
}

guint
bs_run_get_score (const BsRun *self)
{
  guint score = bs_run_get_bonus (self);

  for (guint i = 0; i < self->cleared; i++)
    score += bs_floor_points (i + 1)
             + (self->log[i].has_gem ? bs_run_get_gem_points (self, i + 1) : 0)
             + BS_POINTS_PER_SPARE_MOVE * self->log[i].spare_moves;
  return bs_run_is_caught (self) ? score - bs_run_get_stake (self) : score;
}

void
bs_run_end_attempt (BsRun *self, BsCorridor *end)
{
  g_return_if_fail (!bs_run_is_over (self) && !self->is_choosing);

  BsFloorLog *log = &self->log[self->cleared];

  self->belt = bs_corridor_get_snake_state (end).belt;
  if (bs_position_get_state (BS_POSITION (end)) != BS_STATE_ASKING)
    {
      log->alarms++;
      return;
    }
  log->spare_moves = bs_corridor_get_terms (end)->move_limit - bs_corridor_get_moves (end);
  log->has_gem = bs_corridor_get_gems (end) > 0;
  self->cleared++;
  self->is_choosing = log->has_gem && !bs_run_is_over (self);
}

void
bs_run_choose (BsRun *self, const BsTool *taken, const BsTool *dropped)
{
  g_return_if_fail (self->is_choosing);
  g_return_if_fail (dropped != NULL ? self->belt.counts[*dropped] > 0
                                    : taken == NULL || bs_belt_count (self->belt) < BS_BELT_SLOTS);

  if (dropped != NULL)
    self->belt.counts[*dropped]--;
  if (taken != NULL)
    self->belt.counts[*taken]++;
  self->is_choosing = FALSE;
}
