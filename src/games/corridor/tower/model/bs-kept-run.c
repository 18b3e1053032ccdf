#include "games/corridor/tower/model/bs-kept-run.h"

#include "games/corridor/tower/model/bs-tower-file.h"
#include "platform/bs-disk.h"

#include <errno.h>
#include <glib/gstdio.h>

#define FOLDER "towers"
#define DIGEST_LENGTH 16

#define BS_TYPE_RUN_FILE (bs_run_file_get_type ())
G_DECLARE_FINAL_TYPE (BsRunFile, bs_run_file, BS, RUN_FILE, GObject)

/* The profile owns one for each run that was opened, so a failed write is retried even after the
 * player has left the run. */
struct _BsRunFile
{
  GObject parent;

  char *path;
  GBytes *bytes; /* what the file should hold; NULL if there should be no file */
  BsSaver saver;
};

G_DEFINE_FINAL_TYPE (BsRunFile, bs_run_file, G_TYPE_OBJECT)

static guint stored_signal;

typedef struct
{
  const char *path;
  GBytes *bytes; /* NULL to remove the file */
} Job;

static gpointer
prepare_job (gpointer owner)
{
  const BsRunFile *self = owner;
  const Job job = { self->path, self->bytes != NULL ? g_bytes_ref (self->bytes) : NULL };

  return g_memdup2 (&job, sizeof job);
}

/* If two windows play the same run, the last to act is the one that is kept. */
static void
write_job (gpointer data, GError **error)
{
  const Job *job = data;

  if (job->bytes == NULL)
    {
      if (g_unlink (job->path) != 0 && errno != ENOENT)
        bs_disk_fail (error, errno);
      return;
    }

  g_autoptr (GBytes) held = bs_disk_read_regular (job->path, BS_MATCH_MAX_MIB, NULL);

  if (bs_disk_store (job->path, held, job->bytes, 0, error) == BS_STORE_CONFLICT)
    bs_disk_fail (error, EEXIST);
}

static void
finish_job (gpointer owner, gpointer data)
{
  g_autofree Job *job = data;

  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_signal_emit (owner, stored_signal, 0);
}

static const BsSaverFuncs saver_funcs = { prepare_job, write_job, finish_job };

static void
on_changed (BsTower *tower, BsRunFile *file)
{
  g_clear_pointer (&file->bytes, g_bytes_unref);
  if (!bs_run_is_over (bs_tower_get_run (tower)))
    file->bytes = bs_tower_encode (tower);
  bs_saver_request (&file->saver);
}

static void
on_scored (BsTower *tower, BsResult *result, BsProfile *profile)
{
  bs_progress_record (bs_profile_get_progress (profile), bs_result_ref (result));
}

static char *
make_path (BsProfile *profile, guint32 seed, const BsTask *task)
{
  g_autofree char *code = bs_code_write (bs_tower_code (seed));
  /* An assignment's key comes from a file, and need not suit a file's name. */
  g_autofree char *digest =
      task != NULL ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, task->assignment, -1) : NULL;
  g_autofree char *name =
      task != NULL ? g_strdup_printf ("%s-%.*s-%u.json", code, DIGEST_LENGTH, digest, task->item)
                   : g_strconcat (code, ".json", NULL);

  return g_build_filename (bs_profile_get_folder (profile), FOLDER, name, NULL);
}

static BsRunFile *
find_file (BsProfile *profile, const char *path)
{
  if (g_object_get_data (G_OBJECT (profile), path) == NULL)
    {
      g_autoptr (BsRunFile) file = g_object_new (BS_TYPE_RUN_FILE, NULL);

      file->path = g_strdup (path);
      /* Translators: %s is a whole sentence with the cause. */
      bs_profile_add_saver (profile, &file->saver,
                            N_ ("Your run up the Tower is not being saved. %s"));
      g_object_set_data (G_OBJECT (profile), path, file);
    }
  return g_object_get_data (G_OBJECT (profile), path);
}

/* While a write is pending or has failed, memory is newer than the disk. */
static GBytes *
read_file (const BsRunFile *file, GError **error)
{
  if (bs_saver_is_done (&file->saver))
    return bs_disk_read_regular (file->path, BS_MATCH_MAX_MIB, error);
  return file->bytes != NULL ? g_bytes_ref (file->bytes) : NULL;
}

/* The result that ends a run is written before its file is removed, and a kill may come between. */
static gboolean
has_ended (BsProfile *profile, BsTower *tower)
{
  const GPtrArray *results = bs_progress_get_results (bs_profile_get_progress (profile));

  for (guint i = 0; i < results->len; i++)
    {
      const BsResult *result = results->pdata[i];

      if (result->finished && g_strcmp0 (result->id, bs_tower_get_notes (tower)->id) == 0)
        return TRUE;
    }
  return bs_run_is_over (bs_tower_get_run (tower));
}

static BsTower *
read_or_start (BsProfile *profile, const BsRunFile *file, guint32 seed, const BsTask *task,
               GError **error)
{
  GError *cause = NULL;
  g_autoptr (GBytes) bytes = read_file (file, &cause);
  g_autoptr (BsTower) kept = bytes != NULL ? bs_tower_decode (bytes, task, &cause) : NULL;

  if (kept != NULL && bs_tower_get_run (kept)->seed == seed && !has_ended (profile, kept))
    return g_steal_pointer (&kept);
  if (cause == NULL || bs_disk_is_absence (cause))
    {
      g_clear_error (&cause);
      return bs_tower_new (&(BsRun){ seed }, NULL, task);
    }
  if (bs_disk_is_damage (cause))
    g_free (bs_disk_set_aside (file->path, NULL));
  g_propagate_error (error, cause);
  return NULL;
}

BsTower *
bs_kept_run_open (BsProfile *profile, guint32 seed, const BsTask *task, GError **error)
{
  g_autofree char *path = make_path (profile, seed, task);
  BsRunFile *file = find_file (profile, path);
  BsTower *tower = read_or_start (profile, file, seed, task, error);

  if (tower == NULL)
    return NULL;
  g_signal_connect_object (tower, "scored", G_CALLBACK (on_scored), profile, 0);
  g_signal_connect_object (tower, "changed", G_CALLBACK (on_changed), file, 0);
  return tower;
}

static void
bs_run_file_finalize (GObject *object)
{
  BsRunFile *self = BS_RUN_FILE (object);

  bs_saver_clear (&self->saver);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->path);
  G_OBJECT_CLASS (bs_run_file_parent_class)->finalize (object);
}

static void
bs_run_file_class_init (BsRunFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_run_file_finalize;
  stored_signal = g_signal_new ("stored", BS_TYPE_RUN_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
bs_run_file_init (BsRunFile *self)
{
  self->saver = (BsSaver){ &saver_funcs, self };
}
