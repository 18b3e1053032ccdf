#include "model/classroom/bs-exchange.h"

#include "model/bs-disk.h"
#include "model/classroom/bs-coursework.h"
#include "model/classroom/bs-profiles.h"

BsHandIn *
bs_profile_collect (BsProfile *profile)
{
  const char *folder = bs_profile_get_folder (profile);
  BsHandIn *work = bs_identity_update (folder, NULL, NULL, NULL);

  /* A full disk is just when work should be able to leave on a memory stick. */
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

  return bs_hand_in_shares_profile (identity, work)
         && (work->name == NULL || identity->name == NULL
             || g_str_equal (work->name, identity->name));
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

gboolean
bs_profile_hand_in (BsProfile *profile, const char *name, const char *path, GError **error)
{
  const char *folder = bs_profile_get_folder (profile);
  g_autoptr (BsHandIn) named = bs_identity_update (folder, name, NULL, NULL);
  g_autoptr (BsHandIn) earlier = bs_hand_in_load (path, NULL);

  if (earlier != NULL && bs_hand_in_belongs_to (earlier, folder)
      && !bs_profile_merge (profile, earlier, NULL, error))
    return FALSE;

  g_autoptr (BsHandIn) work = bs_profile_collect (profile);

  /* The profile's own disk may have refused the name. */
  if (named == NULL && work->name == NULL)
    work->name = bs_label_clean (name);

  g_autoptr (GBytes) bytes = bs_hand_in_encode_checked (work, error);

  return bytes != NULL && bs_disk_write (path, bytes, error);
}
