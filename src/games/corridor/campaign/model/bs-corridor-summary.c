#include "games/corridor/campaign/model/bs-corridor-summary.h"

#include "games/corridor/campaign/model/bs-heists.h"
#include "store/bs-milestones.h"

BsCorridorSummary
bs_corridor_summary_of (const GPtrArray *results)
{
  g_autoptr (GPtrArray) released = bs_results_list_released (results);
  BsCorridorSummary self = { 0 };

  for (guint i = 0; i < released->len; i++)
    {
      const BsResult *result = released->pdata[i];
      const guint stars = MIN (result->score, BS_MAX_STARS);
      const guint level = result->fields[BS_FIELD_LEVEL];

      bs_daily_record_add (&self.daily, result);
      if (result->activity == &bs_drill_activity)
        self.drill_stars[level] = MAX (self.drill_stars[level], stars);
      if (result->activity == &bs_heist_activity)
        self.heist_stars[level] = MAX (self.heist_stars[level], stars);
    }
  return self;
}

/* Each level counts for at most @most. */
static guint
add_up (const guint *stars, guint n_levels, guint most)
{
  guint sum = 0;

  for (guint level = 1; level <= n_levels; level++)
    sum += MIN (stars[level], most);
  return sum;
}

guint
bs_corridor_summary_count_stars (const BsCorridorSummary *self)
{
  return add_up (self->drill_stars, BS_N_DRILLS, BS_MAX_STARS);
}

guint
bs_corridor_summary_count_drills_won (const BsCorridorSummary *self)
{
  return add_up (self->drill_stars, BS_N_DRILLS, 1);
}

guint
bs_corridor_summary_count_heist_stars (const BsCorridorSummary *self)
{
  return add_up (self->heist_stars, BS_N_HEISTS, BS_MAX_STARS);
}

guint
bs_corridor_summary_count_heists_won (const BsCorridorSummary *self)
{
  return add_up (self->heist_stars, BS_N_HEISTS, 1);
}

gboolean
bs_corridor_summary_drill_is_open (const BsCorridorSummary *self, guint drill)
{
  return drill % BS_DRILLS_PER_CHAPTER == 1 || self->drill_stars[drill - 1] > 0
         || self->drill_stars[drill] > 0;
}

guint
bs_corridor_summary_next_drill (const BsCorridorSummary *self)
{
  for (guint drill = 2; drill <= BS_N_DRILLS; drill++)
    if (self->drill_stars[drill] == 0 && self->drill_stars[drill - 1] > 0)
      return drill;
  /* Any drill that is still unwon comes before all the wins. */
  return self->drill_stars[1] == 0 ? 1 : 0;
}

static guint
find_furthest_heist (const BsCorridorSummary *self)
{
  guint heist = BS_N_HEISTS;

  while (heist > 0 && self->heist_stars[heist] == 0)
    heist--;
  return heist;
}

gboolean
bs_corridor_summary_heist_is_open (const BsCorridorSummary *self, guint heist)
{
  return heist % BS_HEISTS_PER_CHAPTER == 1 || heist <= find_furthest_heist (self) + 3;
}

/* The order interleaves chapters, but a chapter with no win is entered at its first heist. */
static guint
enter_chapter (const BsCorridorSummary *self, guint heist)
{
  const guint before = bs_heist_get_chapter (heist) * BS_HEISTS_PER_CHAPTER;

  return add_up (self->heist_stars + before, BS_HEISTS_PER_CHAPTER, 1) > 0 ? heist : before + 1;
}

guint
bs_corridor_summary_next_heist (const BsCorridorSummary *self)
{
  for (guint heist = bs_heist_after (find_furthest_heist (self) % BS_N_HEISTS); heist != 0;
       heist = bs_heist_after (heist))
    if (self->heist_stars[heist] == 0)
      return enter_chapter (self, heist);
  return 0;
}
