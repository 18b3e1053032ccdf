#include "games/getaway/model/bs-getaway-activity.h"

#include "store/bs-milestones.h"

#include <string.h>
#include <time.h>

/* The lowest seeds count the days from 1 January 2000, whose Julian day in GDate this is. */
#define FIRST_DAY 730120
#define N_DAY_SEEDS 65536
/* Whoever opens this many doors of four bits is ready for eight. */
#define DOORS_BEFORE_BYTES 15
#define MOST_POINTS 10000000

static gboolean
check (const BsCode *code, GError **error)
{
  return bs_code_get_field (code, 1) <= BS_DOORS_ALL;
}

static const BsCodeLayout layout = { &bs_getaway_activity, 'R', '1', { 1, 7, 32 }, check };

BsCode
bs_getaway_code (BsGetawayOptions options)
{
  return bs_code_pack (&layout, (guint32[]){ options.is_calm, options.doors, options.seed });
}

BsGetawayOptions
bs_code_get_getaway (const BsCode *code)
{
  return (BsGetawayOptions){ .is_calm = (gboolean) bs_code_get_field (code, 0),
                             .doors = bs_code_get_field (code, 1),
                             .seed = bs_code_get_field (code, 2) };
}

static gboolean
read_options (const BsResult *result, BsGetawayOptions *options)
{
  BsCode code;

  if (result->activity != &bs_getaway_activity || !bs_code_read (result->code, &code, NULL)
      || code.layout != &layout)
    return FALSE;
  *options = bs_code_get_getaway (&code);
  return TRUE;
}

static BsCredit
get_credit (const BsResult *result)
{
  BsGetawayOptions options;
  const guint goal =
      read_options (result, &options) && options.is_calm ? BS_CALM_DOORS : BS_GETAWAY_GOAL;

  return (BsCredit){ MIN (result->fields[BS_FIELD_GETAWAY_DOORS], goal), goal };
}

const BsActivity bs_getaway_activity = {
  .kind = "getaway",
  .fields = { [BS_FIELD_GETAWAY_POINTS] = { "points", 0, MOST_POINTS },
              [BS_FIELD_GETAWAY_DOORS] = { "doors", 0, MOST_POINTS },
              [BS_FIELD_GETAWAY_COMBO] = { "combo", 0, MOST_POINTS },
              [BS_FIELD_GETAWAY_CHOSEN] = { "chosen", 0, 1 } },
  .scoring = BS_SCORED_BY_CREDIT,
  .get_credit = get_credit,
  .layouts = (const BsCodeLayout *const[]){ &layout, NULL },
};

guint32
bs_getaway_draw_seed (void)
{
  return g_random_int_range (N_DAY_SEEDS, G_MAXINT32);
}

guint32
bs_getaway_seed_of_today (void)
{
  GDate today = { 0 };

  g_date_set_time_t (&today, time (NULL));
  return CLAMP (g_date_get_julian (&today), FIRST_DAY, FIRST_DAY + N_DAY_SEEDS - 1) - FIRST_DAY;
}

gboolean
bs_getaway_find_day (guint32 seed, GDate *day)
{
  if (seed >= N_DAY_SEEDS)
    return FALSE;
  g_date_clear (day, 1);
  g_date_set_julian (day, FIRST_DAY + seed);
  return TRUE;
}

/* A right answer on a skill, at a lock, in a lesson or in practice, unlocks its doors. */
static BsDoorSet
find_doors_met (const BsResult *result, BsDoorSet known)
{
  BsDoorSet met = 0;

  if (result->activity == &bs_getaway_activity
      && result->fields[BS_FIELD_GETAWAY_DOORS] >= DOORS_BEFORE_BYTES)
    met |= BS_DOORS_BYTES;
  for (guint i = 0; i < result->answers->len && (known | met) != BS_DOORS_ALL; i++)
    {
      const BsAttempt *attempt = &g_array_index (result->answers, BsAnswerRecord, i).attempt;

      if (!attempt->right)
        continue;

      g_autofree char *skill = bs_skill_id (attempt->skill);
      if (g_str_equal (skill, "signed/twos"))
        met |= BS_DOORS_NEGATIVE;
      if (g_str_has_prefix (skill, "conversion/") && strstr (skill, "hex") != NULL)
        met |= BS_DOORS_HEX;
      if (g_str_has_prefix (skill, "conversion/") && attempt->level > 1)
        met |= BS_DOORS_BYTES;
    }
  return met;
}

static void
add_run (BsGetawaySummary *self, const BsResult *result, BsGetawayOptions options)
{
  const guint points = result->fields[BS_FIELD_GETAWAY_POINTS];

  self->n_runs++;
  self->most_doors = MAX (self->most_doors, result->fields[BS_FIELD_GETAWAY_DOORS]);
  self->best[options.is_calm] = MAX (self->best[options.is_calm], points);
  if (options.seed == bs_getaway_seed_of_today ())
    self->best_today[options.is_calm] = MAX (self->best_today[options.is_calm], points);
  if (result->fields[BS_FIELD_GETAWAY_CHOSEN])
    self->next = (BsGetawayOptions){ 0, options.doors, options.is_calm };
}

BsGetawaySummary
bs_getaway_summary_of (const GPtrArray *results)
{
  g_autoptr (GPtrArray) released = bs_results_list_released (results);
  /* Reading doors are on from the start, since they follow six doors that teach the same bits. */
  BsGetawaySummary self = { .next.doors = BS_DOORS_READING };
  BsDoorSet known = self.next.doors;

  for (guint i = 0; i < released->len; i++)
    {
      const BsResult *result = released->pdata[i];
      const BsDoorSet met = find_doors_met (result, known);
      BsGetawayOptions options;

      if (read_options (result, &options))
        add_run (&self, result, options);
      self.next.doors |= met & ~known;
      known |= met;
    }
  return self;
}
