#include "model/corridor/bs-corridor-overview.h"

#include "model/corridor/bs-heists.h"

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
static guint
find_furthest_heist (const BsOverview *self)
{
  guint heist = BS_N_HEISTS;

  while (heist > 0 && self->games.corridor.heist_stars[heist] == 0)
    heist--;
  return heist;
}

gboolean
bs_overview_heist_is_open (const BsOverview *self, guint heist)
{
  return heist % BS_HEISTS_PER_CHAPTER == 1 || heist <= find_furthest_heist (self) + 3;
}

guint
bs_overview_next_heist (const BsOverview *self)
{
  for (guint heist = find_furthest_heist (self) % BS_N_HEISTS + 1; heist <= BS_N_HEISTS; heist++)
    if (self->games.corridor.heist_stars[heist] == 0)
      return heist;
  return 0;
}
