#include "games/corridor/editor/model/bs-kept-drafts.h"

#include "platform/bs-disk.h"
#include "play/model/bs-match-file.h"
#include "store/bs-profile.h"

#include <errno.h>
#include <glib/gstdio.h>

gboolean
bs_kept_drafts_add (const char *profile_folder, const BsDraft *draft, GError **error)
{
  g_autoptr (GBytes) bytes = bs_draft_encode (draft);
  /* Named after its contents, so that no two drafts, and no two instances, compete for a name. */
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_autofree char *name = g_strdup_printf ("%.16s" BS_MATCH_EXTENSION, sum);
  g_autofree char *path = g_build_filename (profile_folder, BS_KEPT_DRAFTS_FOLDER, name, NULL);
  /* Writing over the same draft brings it to the top of the list. */
  g_autoptr (GBytes) held = bs_disk_read_regular (path, BS_MATCH_MAX_MIB, NULL);

  if (held != NULL && !g_bytes_equal (held, bytes))
    {
      g_autofree char *aside = bs_disk_set_aside (path, error);

      if (aside == NULL)
        return FALSE;
      g_clear_pointer (&held, g_bytes_unref);
    }

  const BsStoreOutcome outcome = bs_disk_store (path, held, bytes, g_get_real_time (), error);
  return outcome == BS_STORE_CONFLICT ? bs_disk_fail (error, EEXIST) : outcome == BS_STORE_DONE;
}

static int
compare_newest_first (gconstpointer one, gconstpointer other)
{
  const gint64 a = (*(const BsKeptDraft *const *) one)->time,
               b = (*(const BsKeptDraft *const *) other)->time;

  return (a < b) - (a > b);
}

static void
free_kept (gpointer kept)
{
  g_free (((BsKeptDraft *) kept)->path);
  g_free (kept);
}

GPtrArray *
bs_kept_drafts_list (const char *profile_folder)
{
  g_autofree char *folder = g_build_filename (profile_folder, BS_KEPT_DRAFTS_FOLDER, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *drafts = g_ptr_array_new_with_free_func (free_kept);

  bs_disk_remove_leftovers (folder);
  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      BsKeptDraft kept = { .time = bs_file_stamp_read (path).modified };

      if (g_str_has_suffix (name, BS_MATCH_EXTENSION) && bs_draft_load (&kept.draft, path, NULL))
        {
          kept.path = g_steal_pointer (&path);
          g_ptr_array_add (drafts, g_memdup2 (&kept, sizeof kept));
        }
    }
  g_ptr_array_sort (drafts, compare_newest_first);
  return drafts;
}

gboolean
bs_kept_draft_set_deleted (const char *path, gboolean is_deleted, GError **error)
{
  g_autofree char *deleted = g_strconcat (path, BS_DELETED_SUFFIX, NULL);

  return (is_deleted ? g_rename (path, deleted) : g_rename (deleted, path)) == 0
         || bs_disk_fail (error, errno);
}
