#include "model/corridor/bs-corridor-overview.h"

guint
bs_overview_count_stars (const BsOverview *self)
{
  return bs_corridor_summary_count_stars (&self->games.corridor);
}

guint
bs_overview_count_missions_won (const BsOverview *self)
{
  return bs_corridor_summary_count_missions_won (&self->games.corridor);
}

gboolean
bs_overview_mission_is_open (const BsOverview *self, guint mission)
{
  return mission % BS_MISSIONS_PER_CHAPTER == 1
         || self->games.corridor.mission_stars[mission - 1] > 0
         || self->games.corridor.mission_stars[mission] > 0;
}

guint
bs_overview_next_mission (const BsOverview *self)
{
  for (guint mission = 2; mission <= BS_N_MISSIONS; mission++)
    if (self->games.corridor.mission_stars[mission] == 0
        && self->games.corridor.mission_stars[mission - 1] > 0)
      return mission;
  /* Whatever is still not won comes before every win. */
  return self->games.corridor.mission_stars[1] == 0 ? 1 : 0;
}
