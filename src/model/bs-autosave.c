#include "model/bs-autosave.h"

#include "model/bs-disk.h"
#include "model/bs-library.h"
#include "model/bs-match-file.h"

struct _BsAutosave
{
  GObject parent;

  BsMatch *match;
  char *path;
  GBytes *on_disk; /* what we last read from the path or wrote to it */
  GError *error;
};

G_DEFINE_FINAL_TYPE (BsAutosave, bs_autosave, G_TYPE_OBJECT)

static guint attempted_signal;

static gboolean
was_changed_by_another (BsAutosave *self)
{
  g_autoptr (GBytes) now = bs_disk_read (self->path, BS_MATCH_MAX_MIB, NULL);

  if (now == NULL)
    return g_file_test (self->path, G_FILE_TEST_EXISTS);
  return !g_bytes_equal (now, self->on_disk);
}

static void
write_match (BsAutosave *self, GError **error)
{
  g_autofree char *library = bs_library_folder ();
  g_autoptr (GBytes) bytes = bs_match_encode (self->match);
  g_autoptr (BsFolderLock) lock = bs_folder_lock_new (library, error);

  if (lock == NULL)
    return;

  /* When one match is played in two places, each goes on in a file of its own. */
  g_autofree char *path = self->path == NULL || was_changed_by_another (self)
                              ? bs_library_new_path (self->match)
                              : g_strdup (self->path);
  if (!bs_disk_write (path, bytes, error))
    return;
  g_free (self->path);
  self->path = g_steal_pointer (&path);
  g_clear_pointer (&self->on_disk, g_bytes_unref);
  self->on_disk = g_steal_pointer (&bytes);
}

static void
save (BsAutosave *self)
{
  if (self->path == NULL && bs_match_get_n_actions (self->match) == 0)
    return;
  g_clear_error (&self->error);
  write_match (self, &self->error);
  g_signal_emit (self, attempted_signal, 0);
}

gboolean
bs_autosave_retry (BsAutosave *self)
{
  if (self->error != NULL)
    save (self);
  return self->error == NULL;
}

BsAutosave *
bs_autosave_new (BsMatch *match)
{
  BsAutosave *self = g_object_new (BS_TYPE_AUTOSAVE, NULL);

  self->match = g_object_ref (match);
  g_signal_connect_object (match, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  return self;
}

BsAutosave *
bs_autosave_open (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = bs_disk_read (path, BS_MATCH_MAX_MIB, error);
  g_autoptr (BsMatch) match = bytes != NULL ? bs_match_decode (bytes, error) : NULL;

  if (match == NULL)
    return NULL;

  BsAutosave *self = bs_autosave_new (match);
  if (bs_library_holds (path))
    {
      self->path = g_strdup (path);
      self->on_disk = g_steal_pointer (&bytes);
    }
  return self;
}

BsMatch *
bs_autosave_get_match (BsAutosave *self)
{
  return self->match;
}

const char *
bs_autosave_get_path (BsAutosave *self)
{
  return self->path;
}

const GError *
bs_autosave_get_error (BsAutosave *self)
{
  return self->error;
}

static void
bs_autosave_finalize (GObject *object)
{
  BsAutosave *self = BS_AUTOSAVE (object);

  g_object_unref (self->match);
  g_free (self->path);
  g_clear_pointer (&self->on_disk, g_bytes_unref);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (bs_autosave_parent_class)->finalize (object);
}

static void
bs_autosave_class_init (BsAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_autosave_finalize;
  attempted_signal = g_signal_new ("attempted", BS_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
bs_autosave_init (BsAutosave *self)
{
}
