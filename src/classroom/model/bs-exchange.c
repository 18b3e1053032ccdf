#include "classroom/model/bs-exchange.h"

#include "base/bs-error.h"
#include "classroom/model/bs-coursework.h"
#include "classroom/model/bs-names.h"
#include "classroom/model/bs-profiles.h"
#include "platform/bs-disk.h"
#include "store/bs-milestones.h"

BsHandIn *
bs_profile_collect (BsProfile *profile)
{
  const char *folder = bs_profile_get_folder (profile);
  BsHandIn *work = bs_identity_update (folder, NULL, NULL, NULL);

  /* On a full disk the update fails, but the work must still be saved to a memory stick. */
  if (work == NULL)
    work = bs_identity_read (folder);
  bs_progress_copy_results (bs_profile_get_progress (profile), work->results);
  g_ptr_array_extend_and_steal (work->assignments,
                                bs_coursework_list (folder, BS_COURSEWORK_CURRENT));
  g_ptr_array_extend_and_steal (work->assignments,
                                bs_coursework_list (folder, BS_COURSEWORK_PUT_AWAY));
  return work;
}

gboolean
bs_hand_in_belongs_to (const BsHandIn *work, const char *folder)
{
  g_autoptr (BsHandIn) identity = bs_identity_read (folder);
  g_autofree char *name = work->name != NULL ? bs_name_fold (work->name) : NULL;
  g_autofree char *own_name = identity->name != NULL ? bs_name_fold (identity->name) : NULL;

  return bs_hand_in_shares_profile (identity, work)
         && (name == NULL || own_name == NULL || g_str_equal (name, own_name));
}

gboolean
bs_profile_merge (BsProfile *profile, const BsHandIn *work, guint *n_new, GError **error)
{
  const char *folder = bs_profile_get_folder (profile);
  g_autoptr (BsHandIn) identity = bs_identity_update (folder, NULL, work, error);

  if (identity == NULL)
    return FALSE;
  for (guint i = 0; i < work->assignments->len; i++)
    if (!bs_coursework_take_in (folder, work->assignments->pdata[i], work->results->list, error))
      return FALSE;

  const guint count = bs_progress_merge (bs_profile_get_progress (profile), work->results->list);

  if (n_new != NULL)
    *n_new = count;
  return TRUE;
}

static BsHandIn *
collect_assignment (BsProfile *profile, const BsAssignment *assignment)
{
  g_autoptr (BsHandIn) all = bs_profile_collect (profile);
  BsHandIn *work = bs_hand_in_new ();

  work->name = g_steal_pointer (&all->name);
  for (guint i = 0; i < all->profiles->len; i++)
    g_ptr_array_add (work->profiles, g_strdup (all->profiles->pdata[i]));
  g_ptr_array_add (work->assignments, bs_assignment_ref ((BsAssignment *) assignment));
  for (guint i = 0; i < all->results->list->len; i++)
    if (g_strcmp0 (((const BsResult *) all->results->list->pdata[i])->assignment, assignment->key)
        == 0)
      bs_results_merge (work->results, all->results->list->pdata[i]);
  return work;
}

/* A count that grows with any further work: an attempt, an answer, a change or an ending. */
static guint
count_steps (const BsAssignment *assignment, const GPtrArray *results)
{
  guint count = 0;

  for (guint i = 0; i < results->len; i++)
    {
      const BsResult *result = results->pdata[i];

      if (result->activity != &bs_milestone_activity
          && g_strcmp0 (result->assignment, assignment->key) == 0)
        count += result->answers->len + result->changes + (result->finished ? 2 : 1);
    }
  return count;
}

static void
record_handing_in (BsProfile *profile, const BsAssignment *assignment, const char *path)
{
  BsProgress *progress = bs_profile_get_progress (profile);
  BsResult *receipt = bs_milestone_new (assignment->key, BS_MILESTONE_HANDED_IN);

  receipt->title = g_filename_display_basename (path);
  receipt->steps = count_steps (assignment, bs_progress_get_results (progress));
  bs_progress_record (progress, receipt);
}

const char *
bs_assignment_get_handed_in_name (const BsAssignment *assignment, const GPtrArray *results)
{
  const guint steps = count_steps (assignment, results);

  for (guint i = results->len; i-- > 0;)
    {
      const BsResult *result = results->pdata[i];

      if (result->activity == &bs_milestone_activity && result->milestone == BS_MILESTONE_HANDED_IN
          && result->steps == steps && g_str_equal (result->assignment, assignment->key))
        return result->title;
    }
  return NULL;
}

gboolean
bs_profile_hand_in (BsProfile *profile, const BsAssignment *assignment, const char *name,
                    const char *path, GError **error)
{
  const char *folder = bs_profile_get_folder (profile);
  g_autoptr (BsHandIn) named = bs_identity_update (folder, name, NULL, NULL);
  g_autoptr (BsHandIn) earlier = bs_hand_in_load (path, NULL);

  if (earlier != NULL && !bs_hand_in_belongs_to (earlier, folder))
    return bs_fail (error, BS_ERROR_SOMEONE_ELSES_WORK);
  if (earlier != NULL && !bs_profile_merge (profile, earlier, NULL, error))
    return FALSE;

  g_autoptr (BsHandIn) work =
      assignment != NULL ? collect_assignment (profile, assignment) : bs_profile_collect (profile);

  /* The name could not be stored in the profile, so put it straight in the file. */
  if (named == NULL && work->name == NULL)
    work->name = bs_label_clean (name);

  g_autoptr (GBytes) bytes = bs_hand_in_encode_checked (work, error);

  if (bytes == NULL || !bs_disk_write (path, bytes, error))
    return FALSE;
  if (assignment != NULL)
    record_handing_in (profile, assignment, path);
  return TRUE;
}
