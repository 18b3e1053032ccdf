#include "store/bs-progress.h"

#include "base/bs-error.h"
#include "platform/bs-disk.h"
#include "platform/bs-writer.h"
#include "store/bs-journal.h"
#include "store/bs-milestones.h"
#include "store/bs-progress-file.h"

#include <errno.h>
#include <glib/gstdio.h>

struct _BsProgress
{
  GObject parent;

  char *folder;
  BsJournal *journal;
  BsResults *results;
  gint64 stamp; /* of the files, when those were read */
  guint revision;

  char *set_aside;
  GError *read_error;
  gboolean had_read_error;
};

G_DEFINE_FINAL_TYPE (BsProgress, bs_progress, G_TYPE_OBJECT)

static guint changed_signal;

static void
deal_with_skipped (BsProgress *self, const BsSkippedFile *file)
{
  char *aside = NULL;

  if (bs_disk_is_damage (file->error))
    {
      bs_writer_flush ();
      aside = bs_disk_set_aside (file->path, NULL);
    }
  if (aside != NULL)
    {
      g_free (self->set_aside);
      self->set_aside = aside;
      bs_journal_replace_file (self->journal, file->path);
    }
  else if (!self->had_read_error)
    {
      self->had_read_error = TRUE;
      self->read_error = g_error_copy (file->error);
    }
}

static void
merge_all (BsResults *results, const GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    bs_results_merge (results, more->pdata[i]);
}

static void
load (BsProgress *self)
{
  const GPtrArray *unsaved = bs_journal_get_unsaved (self->journal);

  g_clear_pointer (&self->results, bs_results_free);
  self->results = bs_results_new ();
  self->stamp = bs_progress_files_stamp (self->folder);
  self->revision++;

  g_autoptr (GArray) skipped = bs_progress_files_read (self->folder, self->results);

  merge_all (self->results, unsaved);
  for (guint i = 0; i < skipped->len; i++)
    {
      deal_with_skipped (self, &g_array_index (skipped, BsSkippedFile, i));
      merge_all (self->results, bs_journal_get_unsaved (self->journal));
    }
}

void
bs_progress_refresh (BsProgress *self)
{
  if (self->stamp == bs_progress_files_stamp (self->folder))
    return;
  load (self);
  g_signal_emit (self, changed_signal, 0);
}

guint
bs_progress_get_revision (BsProgress *self)
{
  return self->revision;
}

void
bs_progress_record (BsProgress *self, BsResult *result)
{
  g_autoptr (BsResult) owned = result;
  const BsResult *known = g_hash_table_lookup (self->results->by_id, owned->id);

  if (known != NULL && !known->finished)
    bs_result_continue (result, known);
  if (known != NULL && (known->finished || !bs_result_supersedes (result, known)))
    return;
  bs_results_merge (self->results, result);
  self->revision++;
  bs_journal_add (self->journal, result);
  g_signal_emit (self, changed_signal, 0);
}

static int
compare_times (gconstpointer one, gconstpointer other)
{
  const guint first = (*(BsResult *const *) one)->time;
  const guint second = (*(BsResult *const *) other)->time;

  return (first > second) - (first < second);
}

guint
bs_progress_merge (BsProgress *self, const GPtrArray *results)
{
  load (self);

  g_autoptr (GPtrArray) added = bs_results_find_new (self->results, results);

  g_ptr_array_sort (added, compare_times);
  merge_all (self->results, added);

  guint count = 0;

  for (guint i = 0; i < added->len; i++)
    {
      bs_journal_add (self->journal, added->pdata[i]);
      count += ((const BsResult *) added->pdata[i])->activity != &bs_milestone_activity ? 1 : 0;
    }
  /* Waits, because a result without an id would count twice if it were both on disk and pending. */
  bs_writer_flush ();
  g_signal_emit (self, changed_signal, 0);
  return count;
}

void
bs_progress_copy_results (BsProgress *self, BsResults *copy)
{
  load (self);
  merge_all (copy, self->results->list);
  bs_results_merge_unknown (copy, self->results);
}

static gboolean
is_from_newer_release (const GArray *skipped, const char *path)
{
  for (guint i = 0; i < skipped->len; i++)
    {
      const BsSkippedFile *file = &g_array_index (skipped, BsSkippedFile, i);

      if (g_str_equal (file->path, path))
        return file->error->code == BS_ERROR_NEWER_VERSION;
    }
  return FALSE;
}

/* Writes those of @results that were done for an assignment to a new file. */
static gboolean
keep_coursework (BsProgress *self, const GPtrArray *results, GError **error)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  for (guint i = 0; i < results->len; i++)
    if (((const BsResult *) results->pdata[i])->assignment != NULL)
      g_ptr_array_add (kept, results->pdata[i]);
  if (kept->len == 0)
    return TRUE;

  g_autofree char *path = bs_progress_files_new_path (self->folder);
  g_autoptr (GBytes) bytes = bs_progress_file_encode (kept);
  const BsStoreOutcome outcome = bs_disk_store (path, NULL, bytes, 0, error);

  return outcome == BS_STORE_CONFLICT ? bs_disk_fail (error, EEXIST) : outcome == BS_STORE_DONE;
}

gboolean
bs_progress_reset (BsProgress *self, GError **error)
{
  g_autoptr (BsResults) results = bs_results_new ();
  int failure = 0;

  bs_writer_flush ();

  g_autoptr (GArray) skipped = bs_progress_files_read (self->folder, results);
  g_autoptr (GPtrArray) paths = bs_progress_files_list (self->folder);

  merge_all (results, bs_journal_get_unsaved (self->journal));
  if (!keep_coursework (self, results->list, error))
    return FALSE;
  for (guint i = 0; failure == 0 && i < paths->len; i++)
    if (g_file_test (paths->pdata[i], G_FILE_TEST_IS_REGULAR)
        && !is_from_newer_release (skipped, paths->pdata[i]) && g_unlink (paths->pdata[i]) != 0)
      failure = errno;
  if (failure == 0)
    bs_journal_forget (self->journal);
  load (self);
  g_signal_emit (self, changed_signal, 0);
  return failure == 0 || bs_disk_fail (error, failure);
}

const GPtrArray *
bs_progress_get_results (BsProgress *self)
{
  return self->results->list;
}

BsProgressSummary
bs_progress_summary_of (BsProgress *progress)
{
  return bs_progress_summary_of_results (bs_progress_get_results (progress));
}

const GError *
bs_progress_get_error (BsProgress *self)
{
  return bs_journal_get_error (self->journal);
}

void
bs_progress_retry (BsProgress *self)
{
  bs_journal_retry (self->journal);
}

char *
bs_progress_take_set_aside (BsProgress *self)
{
  return g_steal_pointer (&self->set_aside);
}

GError *
bs_progress_take_read_error (BsProgress *self)
{
  return g_steal_pointer (&self->read_error);
}

static void
on_attempted (BsProgress *self, gint64 stamp_before, gint64 stamp_after)
{
  /* Our own write changes the stamp too, but needs no reload. */
  if (self->stamp == stamp_before)
    self->stamp = stamp_after;
  g_signal_emit (self, changed_signal, 0);
}

BsProgress *
bs_progress_new (const char *profile_folder)
{
  BsProgress *self = g_object_new (BS_TYPE_PROGRESS, NULL);

  self->folder = g_strdup (profile_folder);
  self->journal = bs_journal_new (profile_folder);
  g_signal_connect_object (self->journal, "attempted", G_CALLBACK (on_attempted), self,
                           G_CONNECT_SWAPPED);
  load (self);
  return self;
}

static void
bs_progress_finalize (GObject *object)
{
  BsProgress *self = BS_PROGRESS (object);

  g_free (self->folder);
  g_object_unref (self->journal);
  g_clear_pointer (&self->results, bs_results_free);
  g_free (self->set_aside);
  g_clear_error (&self->read_error);
  G_OBJECT_CLASS (bs_progress_parent_class)->finalize (object);
}

static void
bs_progress_class_init (BsProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_progress_finalize;
  changed_signal = g_signal_new ("changed", BS_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
bs_progress_init (BsProgress *self)
{
}

static void
add_result (BsProgressSummary *self, const BsResult *result)
{
  for (guint i = 0; i < result->answers->len; i++)
    {
      const BsAnswerRecord *answer = &g_array_index (result->answers, BsAnswerRecord, i);
      BsAttempt attempt = answer->attempt;

      attempt.time = answer->given != NULL ? answer->time : result->time;

      g_array_append_val (self->attempts, attempt);
      if (attempt.slip != BS_SLIP_NONE && !bs_slip_is_near_miss (attempt.slip))
        self->slips[attempt.slip]++;
    }
}

BsProgressSummary
bs_progress_summary_of_results (const GPtrArray *results)
{
  BsProgressSummary self = { .slips = g_new0 (guint, bs_slip_count ()),
                             .attempts = g_array_new (FALSE, FALSE, sizeof (BsAttempt)) };

  g_autoptr (GPtrArray) released = bs_results_list_released (results);

  for (guint i = 0; i < released->len; i++)
    add_result (&self, released->pdata[i]);
  return self;
}

void
bs_progress_summary_clear (BsProgressSummary *self)
{
  g_clear_pointer (&self->slips, g_free);
  g_clear_pointer (&self->attempts, g_array_unref);
}
