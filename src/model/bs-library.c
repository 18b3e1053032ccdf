#include "model/bs-library.h"

#include "model/bs-disk.h"
#include "model/bs-match-file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#define DELETED_SUFFIX ".deleted"

char *
bs_data_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "binary-snake", NULL);
}

char *
bs_library_folder (void)
{
  g_autofree char *data = bs_data_folder ();

  return g_build_filename (data, "matches", NULL);
}

gboolean
bs_library_holds (const char *path)
{
  g_autofree char *library = bs_library_folder ();
  g_autofree char *folder = g_path_get_dirname (path);
  GStatBuf one;
  GStatBuf other;

  return g_str_has_suffix (path, BS_MATCH_EXTENSION) && g_stat (library, &one) == 0
         && g_stat (folder, &other) == 0 && one.st_dev == other.st_dev
         && one.st_ino == other.st_ino;
}

char *
bs_library_new_path (BsMatch *match)
{
  g_autofree char *library = bs_library_folder ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y%m%d-%H%M%S");

  return g_strdup_printf ("%s/%s-%s-%08x" BS_MATCH_EXTENSION, library,
                          bs_game_get_name (bs_match_get_position (match)), date, g_random_int ());
}

static gint64
to_microseconds (struct timespec time)
{
  return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static void
clear_entry (gpointer entry)
{
  g_free (((BsLibraryEntry *) entry)->path);
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  const BsLibraryEntry *one = a;
  const BsLibraryEntry *other = b;

  if (one->modified != other->modified)
    return one->modified > other->modified ? -1 : 1;
  return g_strcmp0 (other->path, one->path);
}

GArray *
bs_library_list (void)
{
  g_autofree char *library = bs_library_folder ();
  DIR *folder = opendir (library);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (BsLibraryEntry));

  g_array_set_clear_func (entries, clear_entry);
  if (folder == NULL)
    return entries;
  /* Not GDir: asking through the open folder halves the time, and this runs at start-up. */
  for (const struct dirent *file; (file = readdir (folder)) != NULL;)
    {
      struct stat status;

      if (g_str_has_suffix (file->d_name, BS_MATCH_EXTENSION)
          && fstatat (dirfd (folder), file->d_name, &status, 0) == 0 && S_ISREG (status.st_mode))
        {
          const BsLibraryEntry entry = { g_strconcat (library, "/", file->d_name, NULL),
                                         to_microseconds (status.st_mtim) };
          g_array_append_val (entries, entry);
        }
    }
  closedir (folder);
  g_array_sort (entries, newest_first);
  return entries;
}

BsMatch *
bs_library_load (const char *path, char **set_aside, GError **error)
{
  GError *cause = NULL;
  BsMatch *match = bs_match_load (path, &cause);

  if (match == NULL)
    {
      if (bs_disk_is_damage (cause))
        *set_aside = bs_disk_set_aside (path, NULL);
      g_propagate_error (error, cause);
    }
  return match;
}

gboolean
bs_library_rename (const char *path, const char *title, GError **error)
{
  g_autofree char *library = bs_library_folder ();
  g_autoptr (BsFolderLock) lock = bs_folder_lock_new (library, error);
  g_autoptr (BsMatch) match = lock != NULL ? bs_match_load (path, error) : NULL;
  GStatBuf before;

  if (match == NULL)
    return FALSE;
  if (g_stat (path, &before) != 0)
    return bs_disk_fail (error, errno);
  bs_match_set_title (match, title);
  if (!bs_match_save (match, path, error))
    return FALSE;
  utimensat (AT_FDCWD, path, (struct timespec[]){ before.st_atim, before.st_mtim }, 0);
  return TRUE;
}

gboolean
bs_library_delete (const char *path, GError **error)
{
  g_autofree char *deleted = g_strconcat (path, DELETED_SUFFIX, NULL);

  return g_rename (path, deleted) == 0 || errno == ENOENT || bs_disk_fail (error, errno);
}

gboolean
bs_library_restore (const char *path, GError **error)
{
  g_autofree char *deleted = g_strconcat (path, DELETED_SUFFIX, NULL);

  /* A window that still has the match open may have saved it again, further on. */
  return g_file_test (path, G_FILE_TEST_EXISTS) || g_rename (deleted, path) == 0
         || bs_disk_fail (error, errno);
}

static void
remove_leftovers (const char *folder_path)
{
  g_autoptr (GDir) folder = g_dir_open (folder_path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, DELETED_SUFFIX) || g_str_has_prefix (name, BS_DRAFT_PREFIX))
      {
        g_autofree char *path = g_build_filename (folder_path, name, NULL);
        GStatBuf status;

        if (g_stat (path, &status) == 0
            && g_get_real_time () - to_microseconds (status.st_ctim) > G_TIME_SPAN_DAY)
          g_unlink (path);
      }
}

/* A match that was taken up again after it was listed stays. */
static void
remove_if_untouched (const char *library, const BsLibraryEntry *entry)
{
  g_autoptr (BsFolderLock) lock = bs_folder_lock_new (library, NULL);
  GStatBuf status;

  if (lock != NULL && g_stat (entry->path, &status) == 0
      && to_microseconds (status.st_mtim) == entry->modified)
    g_unlink (entry->path);
}

void
bs_library_tidy (void)
{
  g_autofree char *library = bs_library_folder ();
  g_autofree char *data = bs_data_folder ();
  g_autoptr (GArray) entries = bs_library_list ();
  guint finished = 0;

  remove_leftovers (data);
  remove_leftovers (library);
  if (entries->len <= BS_FINISHED_MATCHES_KEPT)
    return;
  for (guint i = 0; i < entries->len; i++)
    {
      const BsLibraryEntry *entry = &g_array_index (entries, BsLibraryEntry, i);
      g_autoptr (BsMatch) match = bs_match_load (entry->path, NULL);

      if (match != NULL && bs_game_is_over (bs_match_get_position (match))
          && ++finished > BS_FINISHED_MATCHES_KEPT)
        remove_if_untouched (library, entry);
    }
}
