#include "store/bs-journal.h"

#include "platform/bs-disk.h"
#include "platform/bs-writer.h"
#include "store/bs-progress-file.h"

#include <errno.h>

/* The file being filled. With no path, the next write starts one. */
typedef struct
{
  char *path;
  GBytes *bytes;
  GPtrArray *results;
} File;

struct _BsJournal
{
  GObject parent;

  char *folder;
  File file; /* the writer's, while a job is on its way */
  GPtrArray *unsaved;
  BsSaver saver;
};

G_DEFINE_FINAL_TYPE (BsJournal, bs_journal, G_TYPE_OBJECT)

static guint attempted_signal;

typedef struct
{
  const char *folder;
  File *file;
  GPtrArray *added;
  gint64 stamp_before;
  gint64 stamp_after;
} Job;

static void
leave_file (File *file)
{
  g_clear_pointer (&file->path, g_free);
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_ptr_array_set_size (file->results, 0);
}

static gpointer
prepare_job (gpointer owner)
{
  BsJournal *self = owner;
  Job *job = g_new (Job, 1);

  if (self->file.results->len >= BS_RESULTS_PER_FILE)
    leave_file (&self->file);
  *job = (Job){ self->folder, &self->file, bs_result_array_new () };
  for (guint i = 0; i < MIN (self->unsaved->len, BS_RESULTS_PER_FILE - self->file.results->len);
       i++)
    g_ptr_array_add (job->added, bs_result_ref (self->unsaved->pdata[i]));
  return job;
}

static BsStoreOutcome
store (const Job *job, GError **error)
{
  File *file = job->file;
  g_autoptr (BsResults) merged = bs_results_new ();

  for (guint i = 0; i < file->results->len; i++)
    bs_results_merge (merged, file->results->pdata[i]);
  for (guint i = 0; i < job->added->len; i++)
    bs_results_merge (merged, job->added->pdata[i]);
  if (file->path == NULL)
    {
      file->path = bs_progress_files_new_path (job->folder);

      g_autofree char *folder = g_path_get_dirname (file->path);
      bs_disk_remove_leftovers (folder);
    }

  g_autoptr (GBytes) bytes = bs_progress_file_encode (merged->list);
  const BsStoreOutcome outcome = bs_disk_store (file->path, file->bytes, bytes, 0, error);
  if (outcome == BS_STORE_DONE)
    {
      g_bytes_unref (file->bytes);
      file->bytes = g_steal_pointer (&bytes);
      g_ptr_array_unref (file->results);
      file->results = g_ptr_array_ref (merged->list);
    }
  return outcome;
}

static void
write_job (gpointer data, GError **error)
{
  Job *job = data;

  job->stamp_before = bs_progress_files_stamp (job->folder);
  if (store (job, error) == BS_STORE_CONFLICT)
    {
      /* If the file is gone, the player reset their progress, so its results are dropped. If it
       * differs, it was damaged, so they go into a new file. */
      if (!g_file_test (job->file->path, G_FILE_TEST_EXISTS))
        leave_file (job->file);
      g_clear_pointer (&job->file->path, g_free);
      g_clear_pointer (&job->file->bytes, g_bytes_unref);
      if (store (job, error) == BS_STORE_CONFLICT)
        bs_disk_fail (error, EEXIST);
    }
  job->stamp_after = bs_progress_files_stamp (job->folder);
}

static void
finish_job (gpointer owner, gpointer data)
{
  BsJournal *self = owner;
  g_autofree Job *job = data;

  if (self->saver.error == NULL)
    {
      g_ptr_array_remove_range (self->unsaved, 0, job->added->len);
      if (self->unsaved->len > 0)
        bs_saver_request (&self->saver);
    }
  g_ptr_array_unref (job->added);
  g_signal_emit (self, attempted_signal, 0, job->stamp_before, job->stamp_after);
}

void
bs_journal_add (BsJournal *self, BsResult *result)
{
  g_ptr_array_add (self->unsaved, bs_result_ref (result));
  bs_saver_request (&self->saver);
}

const GPtrArray *
bs_journal_get_unsaved (BsJournal *self)
{
  return self->unsaved;
}

void
bs_journal_replace_file (BsJournal *self, const char *path)
{
  g_return_if_fail (!self->saver.is_writing);

  if (g_strcmp0 (path, self->file.path) != 0)
    return;
  for (guint i = 0; i < self->file.results->len; i++)
    g_ptr_array_insert (self->unsaved, (int) i, bs_result_ref (self->file.results->pdata[i]));
  leave_file (&self->file);
  bs_saver_request (&self->saver);
}

void
bs_journal_forget (BsJournal *self)
{
  g_return_if_fail (!self->saver.is_writing);

  leave_file (&self->file);
  g_ptr_array_set_size (self->unsaved, 0);
  bs_saver_clear (&self->saver);
}

const GError *
bs_journal_get_error (BsJournal *self)
{
  return self->saver.error;
}

void
bs_journal_retry (BsJournal *self)
{
  if (!self->saver.is_writing)
    bs_saver_retry (&self->saver);
}

BsJournal *
bs_journal_new (const char *profile_folder)
{
  BsJournal *self = g_object_new (BS_TYPE_JOURNAL, NULL);

  self->folder = g_strdup (profile_folder);
  return self;
}

static void
bs_journal_finalize (GObject *object)
{
  BsJournal *self = BS_JOURNAL (object);

  bs_journal_forget (self);
  g_free (self->folder);
  g_ptr_array_unref (self->file.results);
  g_ptr_array_unref (self->unsaved);
  G_OBJECT_CLASS (bs_journal_parent_class)->finalize (object);
}

static void
bs_journal_class_init (BsJournalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_journal_finalize;
  attempted_signal = g_signal_new ("attempted", BS_TYPE_JOURNAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_INT64, G_TYPE_INT64);
}

static void
bs_journal_init (BsJournal *self)
{
  static const BsSaverFuncs funcs = { prepare_job, write_job, finish_job };

  self->file.results = bs_result_array_new ();
  self->unsaved = bs_result_array_new ();
  self->saver = (BsSaver){ &funcs, self };
}
