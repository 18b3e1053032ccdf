#include "store/bs-profile.h"

#include "play/model/bs-game.h"
#include "play/model/bs-match-file.h"
#include "store/bs-milestones.h"

#define RETRY_SECONDS 5

typedef struct
{
  BsSaver *saver;
  const char *warning;
} FeatureFile;

struct _BsProfile
{
  GObject parent;

  char *folder;
  GThread *reader; /* while there is one, the two below are its own */
  int is_read;
  BsLibrary *library;
  BsProgress *progress;
  GArray *files; /* of FeatureFile */
  guint retry_source;
};

G_DEFINE_FINAL_TYPE (BsProfile, bs_profile, G_TYPE_OBJECT)

static guint changed_signal;

char *
bs_profile_default_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "binary-snake", NULL);
}

static gboolean
retry (gpointer data)
{
  BsProfile *self = data;

  bs_library_retry (self->library);
  bs_progress_retry (self->progress);
  for (guint i = 0; i < self->files->len; i++)
    bs_saver_retry (g_array_index (self->files, FeatureFile, i).saver);
  return G_SOURCE_CONTINUE;
}

static void
on_part_changed (BsProfile *self)
{
  if (bs_profile_get_error (self) == NULL)
    g_clear_handle_id (&self->retry_source, g_source_remove);
  else if (self->retry_source == 0)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, retry, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
await_reader (BsProfile *self)
{
  if (self->reader == NULL)
    return;
  g_thread_join (g_steal_pointer (&self->reader));
  g_signal_connect_object (self->library, "changed", G_CALLBACK (on_part_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (on_part_changed), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
on_read (gpointer self)
{
  await_reader (self);
  on_part_changed (self);
  return G_SOURCE_REMOVE;
}

static gpointer
read_folder (gpointer data)
{
  BsProfile *self = data;

  self->progress = bs_progress_new (self->folder);
  self->library = bs_library_new (self->folder);
  g_atomic_int_set (&self->is_read, TRUE);
  g_idle_add (on_read, self);
  return NULL;
}

gboolean
bs_profile_is_read (BsProfile *self)
{
  return g_atomic_int_get (&self->is_read);
}

static void
on_acted (BsProfile *self, BsMatch *match)
{
  const BsGame *game = bs_game_of (bs_match_get_position (match));
  BsResult *result = game->make_result != NULL ? game->make_result (match) : NULL;

  if (result == NULL)
    return;

  const GPtrArray *results = bs_progress_get_results (self->progress);

  /* Once a test is finished, playing its boards earns nothing. */
  if (result->assignment != NULL
      && bs_milestones_count (results, result->assignment, BS_MILESTONE_FINISHED) > 0)
    bs_result_unref (result);
  else
    bs_progress_record (self->progress, result);
}

/* Records a costly hint at once, so that restarting the level does not erase it. */
static void
on_hinted (BsProfile *self, BsRefusal refusal, BsMatch *match)
{
  if (refusal == BS_REFUSAL_NONE && bs_game_of (bs_match_get_position (match))->records_hints)
    on_acted (self, match);
}

/* Whether a hint has been taken at the level of @notes since that was last won. A level with no
 * code goes by its title. */
static gboolean
has_standing_hint (BsProfile *self, const BsMatchNotes *notes)
{
  const GPtrArray *results = bs_progress_get_results (bs_profile_get_progress (self));
  guint last_hint = 0, last_win = 0;

  for (guint i = 0; i < results->len && (notes->code != NULL || notes->title != NULL); i++)
    {
      const BsResult *result = results->pdata[i];

      if (result->activity->scoring != BS_SCORED_BY_STARS
          || g_strcmp0 (result->code, notes->code) != 0
          || (notes->code == NULL && g_strcmp0 (result->title, notes->title) != 0))
        continue;
      if (result->score > 0)
        last_win = MAX (last_win, result->time);
      else if (result->hints > 0)
        last_hint = MAX (last_hint, result->time);
    }
  return last_hint > last_win;
}

/* Whether @match is homework that repeats a question which the pupil got wrong in that item, and
 * whose answer they have therefore seen. */
static gboolean
repeats_missed_question (BsProfile *self, BsMatch *match)
{
  const GPtrArray *results = bs_progress_get_results (bs_profile_get_progress (self));
  const BsTask *task = &bs_match_get_notes (match)->task;
  BsPosition *start = bs_match_get_position_at (match, 0);

  if (task->assignment == NULL || bs_game_of (start)->always_asks == NULL)
    return FALSE;
  for (guint i = 0; i < results->len; i++)
    {
      const BsResult *result = results->pdata[i];

      if (result->item != task->item || g_strcmp0 (result->assignment, task->assignment) != 0)
        continue;
      for (guint j = 0; j < result->answers->len; j++)
        {
          const BsAnswerRecord *answer = &g_array_index (result->answers, BsAnswerRecord, j);

          if (!answer->attempt.right && answer->asked != NULL
              && bs_game_of (start)->always_asks (start, *answer->asked))
            return TRUE;
        }
    }
  return FALSE;
}

static BsAutosave *
watch (BsProfile *self, BsAutosave *autosave)
{
  BsMatch *match = bs_autosave_get_match (autosave);

  /* A match that is reopened before it is saved is the same object, so avoid connecting twice. */
  g_signal_handlers_disconnect_by_data (match, self);
  g_signal_connect_object (match, "acted", G_CALLBACK (on_acted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "hinted", G_CALLBACK (on_hinted), self, G_CONNECT_SWAPPED);
  if (bs_match_get_n_actions (match) == 0 && has_standing_hint (self, bs_match_get_notes (match)))
    bs_match_set_hinted_before (match);
  if (bs_match_get_n_actions (match) == 0 && repeats_missed_question (self, match))
    bs_match_set_retried (match);
  return autosave;
}

BsAutosave *
bs_profile_add_match (BsProfile *self, BsMatch *match)
{
  return watch (self, bs_library_add (bs_profile_get_library (self), match));
}

static BsPosition *
start_of (BsAutosave *autosave)
{
  return bs_match_get_position_at (bs_autosave_get_match (autosave), 0);
}

BsAutosave *
bs_profile_open_match (BsProfile *self, const char *path, GError **error)
{
  g_autoptr (BsAutosave) autosave = bs_library_open (bs_profile_get_library (self), path, error);

  return autosave != NULL && bs_match_solve (start_of (autosave), error)
             ? watch (self, g_steal_pointer (&autosave))
             : NULL;
}

typedef struct
{
  BsProfile *profile;
  BsAutosave *autosave;
  BsOpenedFunc func;
  gpointer data;
} Opening;

static void
solve (GTask *task, gpointer source, gpointer start, GCancellable *cancellable)
{
  GError *error = NULL;

  if (bs_match_solve (start, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Opening *opening = data;
  g_autoptr (GError) error = NULL;
  const gboolean is_solved = g_task_propagate_boolean (G_TASK (result), &error);

  opening->func (is_solved ? watch (opening->profile, opening->autosave) : NULL, error,
                 opening->data);
  g_object_unref (opening->autosave);
  g_object_unref (opening->profile);
}

void
bs_profile_open_match_async (BsProfile *self, const char *path, BsOpenedFunc func, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsAutosave) autosave = bs_library_open (bs_profile_get_library (self), path, &error);
  BsPosition *start = autosave != NULL ? start_of (autosave) : NULL;

  if (start == NULL || bs_game_of (start)->is_solved == NULL
      || bs_game_of (start)->is_solved (start))
    {
      func (autosave != NULL ? watch (self, autosave) : NULL, error, data);
      return;
    }

  const Opening opening = { g_object_ref (self), g_steal_pointer (&autosave), func, data };
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_solved, g_memdup2 (&opening, sizeof opening));

  g_task_set_task_data (task, g_object_ref (start), g_object_unref);
  g_task_run_in_thread (task, solve);
}

void
bs_profile_refresh (BsProfile *self)
{
  await_reader (self);
  bs_library_refresh (self->library);
  bs_progress_refresh (self->progress);
}

void
bs_profile_add_saver (BsProfile *self, BsSaver *saver, const char *warning)
{
  g_array_append_vals (self->files, &(FeatureFile){ saver, warning }, 1);
  g_signal_connect_object (g_object_ref (saver->owner), "stored", G_CALLBACK (on_part_changed),
                           self, G_CONNECT_SWAPPED);
}

const GError *
bs_profile_get_saver_error (BsProfile *self, const char **warning)
{
  for (guint i = 0; i < self->files->len; i++)
    {
      const FeatureFile *file = &g_array_index (self->files, FeatureFile, i);

      *warning = file->warning;
      if (file->saver->error != NULL)
        return file->saver->error;
    }
  return NULL;
}

const GError *
bs_profile_get_error (BsProfile *self)
{
  const GError *error = bs_progress_get_error (bs_profile_get_progress (self));
  const char *unused;

  if (error == NULL)
    error = bs_library_get_error (self->library);
  return error != NULL ? error : bs_profile_get_saver_error (self, &unused);
}

gboolean
bs_profile_flush (BsProfile *self)
{
  await_reader (self);
  bs_writer_flush ();
  retry (self);
  bs_writer_flush ();
  return bs_profile_get_error (self) == NULL;
}

const char *
bs_profile_get_folder (BsProfile *self)
{
  return self->folder;
}

BsLibrary *
bs_profile_get_library (BsProfile *self)
{
  await_reader (self);
  return self->library;
}

BsProgress *
bs_profile_get_progress (BsProfile *self)
{
  await_reader (self);
  return self->progress;
}

BsProfile *
bs_profile_new (const char *folder)
{
  BsProfile *self = g_object_new (BS_TYPE_PROFILE, NULL);

  self->folder = g_strdup (folder);
  self->reader = g_thread_new ("profile", read_folder, self);
  return self;
}

static void
bs_profile_finalize (GObject *object)
{
  BsProfile *self = BS_PROFILE (object);

  g_clear_pointer (&self->reader, g_thread_join);
  g_idle_remove_by_data (self);
  g_clear_handle_id (&self->retry_source, g_source_remove);
  for (guint i = 0; i < self->files->len; i++)
    g_object_unref (g_array_index (self->files, FeatureFile, i).saver->owner);
  g_array_unref (self->files);
  g_free (self->folder);
  g_object_unref (self->library);
  g_object_unref (self->progress);
  G_OBJECT_CLASS (bs_profile_parent_class)->finalize (object);
}

static void
bs_profile_class_init (BsProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_profile_finalize;
  changed_signal = g_signal_new ("changed", BS_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
bs_profile_init (BsProfile *self)
{
  self->files = g_array_new (FALSE, FALSE, sizeof (FeatureFile));
}
