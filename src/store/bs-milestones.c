#include "store/bs-milestones.h"

BsResult *
bs_milestone_new (const char *key, BsMilestone milestone)
{
  g_autofree char *id = g_uuid_string_random ();
  BsResult *self = bs_result_new (&bs_milestone_activity, id, NULL);

  self->finished = TRUE;
  self->assignment = g_strdup (key);
  self->milestone = milestone;
  return self;
}

static gboolean
is_milestone (const BsResult *result, BsMilestone milestone)
{
  return result->activity == &bs_milestone_activity && result->milestone == milestone;
}

guint
bs_milestones_count (const GPtrArray *results, const char *key, BsMilestone milestone)
{
  guint count = 0;

  for (guint i = 0; i < results->len; i++)
    {
      const BsResult *result = results->pdata[i];

      count += is_milestone (result, milestone) && g_str_equal (result->assignment, key) ? 1 : 0;
    }
  return count;
}

/* How one assignment stands. */
typedef struct
{
  gboolean is_opened;
  gboolean is_released;
  guint64 finished_items; /* a bit for each */
} Standing;

static GHashTable *
find_standings (const GPtrArray *results)
{
  GHashTable *standings = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (guint i = 0; i < results->len; i++)
    {
      const BsResult *result = results->pdata[i];

      if (result->assignment == NULL)
        continue;
      if (!g_hash_table_contains (standings, result->assignment))
        g_hash_table_insert (standings, result->assignment, g_new0 (Standing, 1));

      Standing *standing = g_hash_table_lookup (standings, result->assignment);

      standing->is_opened |= is_milestone (result, BS_MILESTONE_OPENED);
      standing->is_released |= is_milestone (result, BS_MILESTONE_RELEASED);
      if (result->finished && result->item > 0 && result->item < 64)
        standing->finished_items |= G_GUINT64_CONSTANT (1) << result->item;
    }
  return standings;
}

/* Older results have no milestones. Such a test was released when its last item was finished. */
static gboolean
is_released (const BsResult *result, const Standing *standing)
{
  return standing->is_opened
             ? standing->is_released
             : (guint) __builtin_popcountll (standing->finished_items) >= result->test_items;
}

GPtrArray *
bs_results_list_released (const GPtrArray *results)
{
  g_autoptr (GHashTable) standings = find_standings (results);
  GPtrArray *released = g_ptr_array_sized_new (results->len);

  for (guint i = 0; i < results->len; i++)
    {
      BsResult *result = results->pdata[i];

      if (result->assignment == NULL
          || (result->activity != &bs_milestone_activity
              && is_released (result, g_hash_table_lookup (standings, result->assignment))))
        g_ptr_array_add (released, result);
    }
  return released;
}
