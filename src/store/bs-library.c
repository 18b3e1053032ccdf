#include "store/bs-library.h"

#include "platform/bs-writer.h"
#include "play/model/bs-match-file.h"

#include <errno.h>
#include <glib/gstdio.h>

struct _BsLibrary
{
  GObject parent;

  char *folder;
  GPtrArray *entries;
  guint revision;
  GPtrArray *unsaved;   /* BsAutosaves whose write is pending or has failed */
  GPtrArray *discarded; /* those of them that were deleted */
  BsSaver tidier;
};

G_DEFINE_FINAL_TYPE (BsLibrary, bs_library, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
entry_has_path (gconstpointer entry, gconstpointer path)
{
  return g_str_equal (((const BsLibraryEntry *) entry)->path, path);
}

static gboolean
autosave_has_path (gconstpointer autosave, gconstpointer path)
{
  return g_str_equal (bs_autosave_get_path ((BsAutosave *) autosave), path);
}

static BsLibraryEntry *
find_entry (BsLibrary *self, const char *path)
{
  guint index;

  return g_ptr_array_find_with_equal_func (self->entries, path, entry_has_path, &index)
             ? self->entries->pdata[index]
             : NULL;
}

static BsAutosave *
find_autosave (GPtrArray *autosaves, const char *path)
{
  guint index;

  return g_ptr_array_find_with_equal_func (autosaves, path, autosave_has_path, &index)
             ? autosaves->pdata[index]
             : NULL;
}

static void
remove_entry (BsLibrary *self, const char *path)
{
  if (g_ptr_array_remove (self->entries, find_entry (self, path)))
    self->revision++;
}

/* Updates the entry from the match in memory, which may be newer than its file. */
static BsLibraryEntry *
enter_autosave (BsLibrary *self, BsAutosave *autosave)
{
  const char *path = bs_autosave_get_path (autosave);
  const BsFileStamp stamp = { bs_autosave_get_date (autosave), BS_SIZE_PENDING };
  BsLibraryEntry *entry = find_entry (self, path);

  if (entry == NULL)
    {
      entry = bs_library_entry_new (path, stamp);
      g_ptr_array_add (self->entries, entry);
    }
  entry->stamp = stamp;
  bs_library_entry_describe (entry, bs_autosave_get_match (autosave));
  bs_library_entries_sort (self->entries);
  return entry;
}

static void
follow_autosave (BsLibrary *self, BsAutosave *autosave)
{
  if (bs_autosave_is_discarded (autosave))
    remove_entry (self, bs_autosave_get_path (autosave));
  else
    enter_autosave (self, autosave);
}

static gboolean
same_entries (const GPtrArray *one, const GPtrArray *other)
{
  if (one->len != other->len)
    return FALSE;
  for (guint i = 0; i < one->len; i++)
    {
      const BsLibraryEntry *a = one->pdata[i];
      const BsLibraryEntry *b = other->pdata[i];

      if (!g_str_equal (a->path, b->path) || !bs_file_stamp_equal (a->stamp, b->stamp))
        return FALSE;
    }
  return TRUE;
}

static void
scan (BsLibrary *self)
{
  g_autoptr (GPtrArray) before = self->entries;

  self->entries = bs_library_entries_scan (before, self->folder);
  for (guint i = 0; i < self->unsaved->len; i++)
    follow_autosave (self, self->unsaved->pdata[i]);
  if (!same_entries (before, self->entries))
    self->revision++;
}

/* Tidying removes the oldest finished matches, and what interrupted writes have left. */
typedef struct
{
  char *folder;
  GPtrArray *doomed; /* of BsLibraryEntry */
} Tidying;

static gboolean
is_disposable (const BsLibraryEntry *entry)
{
  return entry->state == BS_ENTRY_FINISHED && !entry->is_titled;
}

static gpointer
prepare_tidying (gpointer owner)
{
  BsLibrary *self = owner;
  Tidying *job = g_new (Tidying, 1);
  guint n_disposable = 0;

  *job = (Tidying){ g_strdup (self->folder), bs_library_entries_new () };
  for (guint i = 0; i < self->entries->len; i++)
    if (is_disposable (self->entries->pdata[i]) && ++n_disposable > BS_FINISHED_MATCHES_KEPT)
      g_ptr_array_add (job->doomed, bs_library_entry_copy (self->entries->pdata[i]));
  return job;
}

static void
tidy (gpointer data, GError **error)
{
  const Tidying *job = data;
  g_autofree char *profile_folder = g_path_get_dirname (job->folder);

  for (guint i = 0; i < job->doomed->len; i++)
    {
      BsLibraryEntry *entry = job->doomed->pdata[i];
      g_autoptr (BsMatch) match = bs_library_entry_load (entry->path, NULL);

      /* It may have been taken up again, or replaced, since it was listed. */
      bs_library_entry_describe (entry, match);
      if (is_disposable (entry)
          && bs_file_stamp_equal (entry->stamp, bs_file_stamp_read (entry->path)))
        g_unlink (entry->path);
    }
  bs_disk_remove_leftovers (job->folder);
  bs_disk_remove_leftovers (profile_folder);
}

static void
finish_tidying (gpointer owner, gpointer data)
{
  g_autofree Tidying *job = data;

  if (job->doomed->len > 0)
    bs_library_refresh (owner);
  g_free (job->folder);
  g_ptr_array_unref (job->doomed);
}

/* The order of play must not depend on the clock, which may be wrong. */
static void
on_played (BsLibrary *self, BsAutosave *autosave)
{
  const BsLibraryEntry *latest = self->entries->len > 0 ? self->entries->pdata[0] : NULL;
  const guint serial = latest != NULL ? latest->serial : 0;

  bs_match_set_serial (bs_autosave_get_match (autosave), MIN (serial, G_MAXUINT - 1) + 1);
}

static void
on_queued (BsLibrary *self, BsAutosave *autosave)
{
  if (!g_ptr_array_find (self->unsaved, autosave, NULL))
    g_ptr_array_add (self->unsaved, g_object_ref (autosave));
  follow_autosave (self, autosave);
  self->revision++;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_attempted (BsLibrary *self, BsAutosave *autosave)
{
  const char *path = bs_autosave_get_path (autosave);
  const gboolean is_over =
      bs_position_is_over (bs_match_get_position (bs_autosave_get_match (autosave)));
  const gboolean is_done = bs_autosave_is_done (autosave);

  /* If deleting failed, the next scan lists the match again, and the player can retry. */
  if (bs_autosave_is_discarded (autosave))
    {
      if (!bs_autosave_is_busy (autosave))
        g_ptr_array_remove (self->unsaved, autosave);
      return;
    }

  /* Scan again if a conflict moved the match to a new file, or before tidying counts the finished
   * ones. */
  if (find_entry (self, path) == NULL || (is_done && is_over))
    scan (self);
  if (is_done)
    {
      enter_autosave (self, autosave)->stamp = bs_file_stamp_read (path);
      g_ptr_array_remove (self->unsaved, autosave);
      if (is_over)
        bs_saver_request (&self->tidier);
    }
  g_signal_emit (self, changed_signal, 0);
}

static BsAutosave *
start_saving (BsLibrary *self, BsMatch *match, const char *path, GBytes *contents)
{
  BsAutosave *autosave = bs_autosave_new (match, self->folder, path, contents);

  g_signal_connect_object (autosave, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (autosave, "queued", G_CALLBACK (on_queued), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (autosave, "attempted", G_CALLBACK (on_attempted), self,
                           G_CONNECT_SWAPPED);
  return autosave;
}

BsAutosave *
bs_library_add (BsLibrary *self, BsMatch *match)
{
  return start_saving (self, match, NULL, NULL);
}

/* @path in the form that the entries use, or NULL if it is outside the library. */
static char *
to_own_path (BsLibrary *self, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  struct stat one;
  struct stat other;
  const gboolean is_inside = g_str_equal (folder, self->folder)
                             || (stat (self->folder, &one) == 0 && stat (folder, &other) == 0
                                 && one.st_dev == other.st_dev && one.st_ino == other.st_ino);

  return is_inside && g_str_has_suffix (name, BS_MATCH_EXTENSION)
             ? g_strconcat (self->folder, "/", name, NULL)
             : NULL;
}

BsAutosave *
bs_library_open (BsLibrary *self, const char *path, GError **error)
{
  g_autofree char *own_path = to_own_path (self, path);
  BsAutosave *unsaved = own_path != NULL ? find_autosave (self->unsaved, own_path) : NULL;

  if (unsaved != NULL)
    return g_object_ref (unsaved);

  g_autoptr (GBytes) bytes = bs_disk_read_regular (path, BS_MATCH_MAX_MIB, error);
  g_autoptr (BsMatch) match = bytes != NULL ? bs_match_decode_unsolved (bytes, error) : NULL;
  return match != NULL ? start_saving (self, match, own_path, bytes) : NULL;
}

BsMatch *
bs_library_load (BsLibrary *self, const char *path, char **set_aside, GError **error)
{
  BsAutosave *unsaved = find_autosave (self->unsaved, path);
  BsLibraryEntry *entry = find_entry (self, path);
  GError *cause = NULL;

  if (unsaved != NULL)
    return g_object_ref (bs_autosave_get_match (unsaved));

  BsMatch *match = bs_library_entry_load (path, &cause);
  if (entry != NULL)
    bs_library_entry_describe (entry, match);
  if (match != NULL)
    return match;
  if (bs_disk_is_damage (cause) && (*set_aside = bs_disk_set_aside (path, NULL)) != NULL)
    remove_entry (self, path);
  g_propagate_error (error, cause);
  return NULL;
}

static void
move_autosave (GPtrArray *from, GPtrArray *to, const char *path)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (from, path, autosave_has_path, &index))
    g_ptr_array_add (to, g_ptr_array_steal_index (from, index));
}

gboolean
bs_library_delete (BsLibrary *self, const char *path, GError **error)
{
  g_autofree char *deleted = g_strconcat (path, BS_DELETED_SUFFIX, NULL);

  /* A pending write would create the file again. */
  if (find_autosave (self->unsaved, path) != NULL)
    bs_writer_flush ();
  if (g_file_test (path, G_FILE_TEST_EXISTS) && g_rename (path, deleted) != 0)
    return bs_disk_fail (error, errno);
  move_autosave (self->unsaved, self->discarded, path);
  bs_library_refresh (self);
  return TRUE;
}

gboolean
bs_library_restore (BsLibrary *self, const char *path, GError **error)
{
  g_autofree char *deleted = g_strconcat (path, BS_DELETED_SUFFIX, NULL);

  /* A window that still has the match open may have saved it again, further on. */
  if (!g_file_test (path, G_FILE_TEST_EXISTS) && g_rename (deleted, path) != 0
      && find_autosave (self->discarded, path) == NULL)
    return bs_disk_fail (error, errno);

  BsAutosave *discarded = find_autosave (self->discarded, path);
  if (discarded != NULL && !bs_autosave_is_done (discarded)
      && find_autosave (self->unsaved, path) == NULL)
    move_autosave (self->discarded, self->unsaved, path);
  bs_library_refresh (self);
  return TRUE;
}

void
bs_library_refresh (BsLibrary *self)
{
  scan (self);
  g_signal_emit (self, changed_signal, 0);
}

const GPtrArray *
bs_library_get_entries (BsLibrary *self)
{
  return self->entries;
}

guint
bs_library_get_revision (BsLibrary *self)
{
  return self->revision;
}

const GError *
bs_library_get_error (BsLibrary *self)
{
  for (guint i = 0; i < self->unsaved->len; i++)
    if (bs_autosave_is_at_risk (self->unsaved->pdata[i]))
      return bs_autosave_get_error (self->unsaved->pdata[i]);
  return NULL;
}

void
bs_library_retry (BsLibrary *self)
{
  for (guint i = 0; i < self->unsaved->len; i++)
    bs_autosave_retry (self->unsaved->pdata[i]);
}

BsLibrary *
bs_library_new (const char *profile_folder)
{
  BsLibrary *self = g_object_new (BS_TYPE_LIBRARY, NULL);

  self->folder = g_build_filename (profile_folder, "matches", NULL);
  self->entries = bs_library_entries_scan (NULL, self->folder);
  return self;
}

static void
bs_library_finalize (GObject *object)
{
  BsLibrary *self = BS_LIBRARY (object);

  g_free (self->folder);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->unsaved);
  g_ptr_array_unref (self->discarded);
  G_OBJECT_CLASS (bs_library_parent_class)->finalize (object);
}

static void
bs_library_class_init (BsLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_library_finalize;
  changed_signal = g_signal_new ("changed", BS_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
bs_library_init (BsLibrary *self)
{
  static const BsSaverFuncs funcs = { prepare_tidying, tidy, finish_tidying };

  self->unsaved = g_ptr_array_new_with_free_func (g_object_unref);
  self->discarded = g_ptr_array_new_with_free_func (g_object_unref);
  self->tidier = (BsSaver){ &funcs, self };
}
