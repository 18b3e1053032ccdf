#include "classroom/model/bs-profiles.h"

#include "base/bs-error.h"
#include "classroom/model/bs-assignment-draft.h"
#include "platform/bs-disk.h"
#include "store/bs-profile.h"

#include <errno.h>
#include <glib/gstdio.h>

#define PROFILES_FOLDER "profiles"
#define IDENTITY_FILE "profile.json"
/* Starts the name of the folder that the first profile is moved to when it is deleted. */
#define FIRST_PREFIX "first-"
#define STORE_ATTEMPTS 5

/* The first profile exists if any of these does. */
static const char *const contents[] = {
  IDENTITY_FILE, BS_PROGRESS_V1_FILE,   BS_PROGRESS_FOLDER,      "matches", "assignments", "towers",
  BS_DRAFT_FILE, BS_KEPT_DRAFTS_FOLDER, BS_ASSIGNMENT_DRAFT_FILE
};

BsHandIn *
bs_identity_read (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, IDENTITY_FILE, NULL);
  BsHandIn *identity = bs_hand_in_load (path, NULL);

  return identity != NULL ? identity : bs_hand_in_new ();
}

/* @stored becomes what the file holds, or stays NULL if there is none. */
static BsHandIn *
read_for_update (const char *path, GBytes **stored, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = bs_disk_read_regular (path, BS_HAND_IN_MAX_MIB, &cause);
  BsHandIn *identity = bytes != NULL ? bs_hand_in_decode (bytes, &cause) : NULL;

  if (identity != NULL)
    {
      *stored = g_steal_pointer (&bytes);
      return identity;
    }

  g_autofree char *aside = bs_disk_is_damage (cause) ? bs_disk_set_aside (path, NULL) : NULL;

  if (aside != NULL || bs_disk_is_absence (cause))
    return bs_hand_in_new ();
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

BsHandIn *
bs_identity_update (const char *folder, const char *name, const BsHandIn *merged, GError **error)
{
  g_autofree char *path = g_build_filename (folder, IDENTITY_FILE, NULL);

  /* Another instance may change it at the same moment. */
  for (guint attempt = 0; attempt < STORE_ATTEMPTS; attempt++)
    {
      g_autoptr (GBytes) stored = NULL;
      g_autoptr (BsHandIn) identity = read_for_update (path, &stored, error);

      if (identity == NULL)
        return NULL;
      if (identity->profiles->len == 0)
        g_ptr_array_add (identity->profiles, g_uuid_string_random ());
      if (name != NULL)
        {
          g_free (identity->name);
          identity->name = bs_label_clean (name);
        }
      if (merged != NULL)
        bs_hand_in_merge_identity (identity, merged);

      g_autoptr (GBytes) bytes = bs_hand_in_encode_checked (identity, error);

      if (bytes == NULL)
        return NULL;

      const BsStoreOutcome outcome = stored != NULL && g_bytes_equal (stored, bytes)
                                         ? BS_STORE_DONE
                                         : bs_disk_store (path, stored, bytes, 0, error);

      if (outcome != BS_STORE_CONFLICT)
        return outcome == BS_STORE_DONE ? g_steal_pointer (&identity) : NULL;
    }
  bs_disk_fail (error, EBUSY);
  return NULL;
}

static gboolean
is_real_folder (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0 && S_ISDIR (status.st_mode);
}

/* Links are removed, and never followed. */
static void
remove_tree (const char *path)
{
  g_autoptr (GDir) listing = is_real_folder (path) ? g_dir_open (path, 0, NULL) : NULL;

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  (void) g_remove (path);
}

/* If another instance has created @to meanwhile, the two folders are merged. */
static gboolean
move_tree (const char *from, const char *to, GError **error)
{
  if (!is_real_folder (from) || !is_real_folder (to))
    return g_rename (from, to) == 0 || bs_disk_fail (error, errno);

  g_autoptr (GDir) listing = g_dir_open (from, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *source = g_build_filename (from, name, NULL);
      g_autofree char *target = g_build_filename (to, name, NULL);

      if (!move_tree (source, target, error))
        return FALSE;
    }
  return g_rmdir (from) == 0 || bs_disk_fail (error, errno);
}

static gboolean
has_first_profile (const char *root)
{
  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    {
      g_autofree char *path = g_build_filename (root, contents[i], NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return TRUE;
    }
  return FALSE;
}

gboolean
bs_profiles_may_be_several (const char *root)
{
  g_autofree char *folder = g_build_filename (root, PROFILES_FOLDER, NULL);

  return g_file_test (folder, G_FILE_TEST_IS_DIR);
}

static void
clear_entry (gpointer data)
{
  BsProfileEntry *entry = data;

  g_free (entry->folder);
  g_free (entry->name);
}

static void
add_entry (GArray *entries, const char *folder, gboolean is_deleted)
{
  g_autoptr (BsHandIn) identity = bs_identity_read (folder);
  const BsProfileEntry entry = { g_strdup (folder), g_steal_pointer (&identity->name), is_deleted };

  g_array_append_val (entries, entry);
}

static int
compare_entries (gconstpointer one, gconstpointer other)
{
  const BsProfileEntry *a = one;
  const BsProfileEntry *b = other;

  if (a->is_deleted != b->is_deleted)
    return a->is_deleted - b->is_deleted;

  g_autofree char *a_name = g_utf8_casefold (a->name != NULL ? a->name : "", -1);
  g_autofree char *b_name = g_utf8_casefold (b->name != NULL ? b->name : "", -1);
  const int order = g_utf8_collate (a_name, b_name);

  return order != 0 ? order : strcmp (a->folder, b->folder);
}

/* Deleting renames the folder, which sets its ctime. A copy or a restored backup can only make that
 * later. */
static gboolean
has_expired (const char *deleted)
{
  GStatBuf status;

  return g_lstat (deleted, &status) == 0
         && g_get_real_time () - (gint64) status.st_ctime * G_USEC_PER_SEC
                > BS_DELETED_PROFILE_DAYS * G_TIME_SPAN_DAY;
}

guint
bs_profiles_count_present (const GArray *entries)
{
  guint count = 0;

  for (guint i = 0; i < entries->len; i++)
    count += !g_array_index (entries, BsProfileEntry, i).is_deleted;
  return count;
}

GArray *
bs_profiles_list (const char *root)
{
  g_autofree char *parent = g_build_filename (root, PROFILES_FOLDER, NULL);
  g_autoptr (GDir) listing = g_dir_open (parent, 0, NULL);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (BsProfileEntry));

  g_array_set_clear_func (entries, clear_entry);
  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *folder = g_build_filename (parent, name, NULL);
      const gboolean is_deleted = g_str_has_suffix (name, BS_DELETED_SUFFIX);

      if (is_deleted && has_expired (folder))
        remove_tree (folder);
      else if (*name != '.' && g_file_test (folder, G_FILE_TEST_IS_DIR))
        add_entry (entries, folder, is_deleted);
    }
  if (bs_profiles_count_present (entries) == 0 || has_first_profile (root))
    add_entry (entries, root, FALSE);
  g_array_sort (entries, compare_entries);
  return entries;
}

static char *
new_folder (const char *root, const char *prefix, const char *suffix)
{
  g_autofree char *id = g_uuid_string_random ();

  return g_strconcat (root, "/" PROFILES_FOLDER "/", prefix, id, suffix, NULL);
}

char *
bs_profiles_add (const char *root, const char *name, GError **error)
{
  g_autoptr (GArray) entries = bs_profiles_list (root);
  g_autofree char *folder = new_folder (root, "", "");

  if (bs_profiles_count_present (entries) >= BS_MAX_PROFILES)
    {
      (void) bs_fail (error, BS_ERROR_TOO_MANY_PROFILES, .most = BS_MAX_PROFILES);
      return NULL;
    }

  g_autoptr (BsHandIn) identity = bs_identity_update (folder, name, NULL, error);

  return identity != NULL ? g_steal_pointer (&folder) : NULL;
}

static gboolean
move_first_profile (const char *root, const char *deleted, GError **error)
{
  if (g_mkdir_with_parents (deleted, 0700) != 0)
    return bs_disk_fail (error, errno);
  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    {
      const char *name = contents[i];
      g_autofree char *source = g_build_filename (root, name, NULL);
      g_autofree char *target = g_build_filename (deleted, name, NULL);

      if (g_rename (source, target) != 0 && errno != ENOENT)
        {
          const int failure = errno;

          move_tree (deleted, root, NULL);
          return bs_disk_fail (error, failure);
        }
    }
  return TRUE;
}

char *
bs_profiles_delete (const char *root, const char *folder, GError **error)
{
  const gboolean is_first = g_str_equal (folder, root);
  g_autofree char *deleted = is_first ? new_folder (root, FIRST_PREFIX, BS_DELETED_SUFFIX)
                                      : g_strconcat (folder, BS_DELETED_SUFFIX, NULL);

  return (is_first ? move_first_profile (root, deleted, error) : move_tree (folder, deleted, error))
             ? g_steal_pointer (&deleted)
             : NULL;
}

gboolean
bs_profiles_restore (const char *root, const char *deleted, GError **error)
{
  g_return_val_if_fail (g_str_has_suffix (deleted, BS_DELETED_SUFFIX), FALSE);

  g_autofree char *name = g_path_get_basename (deleted);
  g_autofree char *folder = g_strndup (deleted, strlen (deleted) - strlen (BS_DELETED_SUFFIX));
  /* Someone else may have begun a first profile since, and the two must not be mixed. */
  const gboolean is_first = g_str_has_prefix (name, FIRST_PREFIX) && !has_first_profile (root);

  return move_tree (deleted, is_first ? root : folder, error);
}
