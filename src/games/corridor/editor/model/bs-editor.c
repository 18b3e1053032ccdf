#include "games/corridor/editor/model/bs-editor.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "games/corridor/editor/model/bs-kept-drafts.h"
#include "platform/bs-disk.h"
#include "platform/bs-writer.h"

#define MAX_HISTORY 500

struct _BsEditor
{
  GObject parent;

  GPtrArray *history; /* of BsDraft */
  guint index;
  guint group; /* of the last change */
  guint n_groups;
  GHashTable *safe; /* the bytes of drafts that were saved, or taken from elsewhere */

  GCancellable *search;
  BsDraftCheck *check;

  char *folder;
  char *path;
  GBytes *stored; /* what the file should hold; NULL if there should be none */
  char *set_aside;
  BsSaver saver;
};

G_DEFINE_FINAL_TYPE (BsEditor, bs_editor, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_CHECKED,
  SIGNAL_STORED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct
{
  const char *path;
  GBytes *expected;
  GBytes *bytes;
  char *set_aside;
} Job;

static gpointer
prepare_job (gpointer owner)
{
  BsEditor *self = owner;
  Job *job = g_new (Job, 1);

  *job = (Job){ self->path, self->stored, bs_draft_encode (bs_editor_get_draft (self)) };
  return job;
}

/* A file that is not ours is someone's work, so it is renamed and not replaced. */
static void
write_job (gpointer data, GError **error)
{
  Job *job = data;

  if (bs_disk_store (job->path, job->expected, job->bytes, 0, error) != BS_STORE_CONFLICT)
    return;

  g_autofree char *folder = g_path_get_dirname (job->path);
  g_autofree char *other =
      g_strdup_printf ("%s/draft-%" G_GINT64_FORMAT ".bsnake", folder, g_get_real_time ());
  if (g_rename (job->path, other) == 0)
    job->set_aside = g_steal_pointer (&other);
  else if (errno != ENOENT)
    {
      bs_disk_fail (error, errno);
      return;
    }
  if (bs_disk_store (job->path, NULL, job->bytes, 0, error) == BS_STORE_CONFLICT)
    bs_disk_fail (error, EEXIST);
}

static void
finish_job (gpointer owner, gpointer data)
{
  BsEditor *self = owner;
  g_autofree Job *job = data;
  g_autoptr (GBytes) bytes = job->bytes;

  if (job->set_aside != NULL)
    {
      g_free (self->set_aside);
      self->set_aside = job->set_aside;
    }
  if (self->saver.error == NULL)
    {
      g_clear_pointer (&self->stored, g_bytes_unref);
      self->stored = g_steal_pointer (&bytes);
    }

  g_signal_emit (self, signals[SIGNAL_STORED], 0);
}

static const BsSaverFuncs saver_funcs = { prepare_job, write_job, finish_job };

static void
search (GTask *task, gpointer unused, gpointer draft, GCancellable *cancellable)
{
  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, bs_draft_check (draft, cancellable),
                           (GDestroyNotify) bs_draft_check_free);
}

static void
on_searched (GObject *unused, GAsyncResult *result, gpointer data)
{
  BsDraftCheck *check = g_task_propagate_pointer (G_TASK (result), NULL);

  /* A cancelled search gives nothing, and its editor may be gone. */
  if (check == NULL)
    return;
  BS_EDITOR (data)->check = check;
  g_signal_emit (data, signals[SIGNAL_CHECKED], 0);
}

static void
stop_search (BsEditor *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_pointer (&self->check, bs_draft_check_free);
}

static void
start_search (BsEditor *self)
{
  stop_search (self);
  self->search = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->search, on_searched, self);
  g_task_set_task_data (task, g_memdup2 (bs_editor_get_draft (self), sizeof (BsDraft)), g_free);
  g_task_run_in_thread (task, search);
}

static gboolean
go_to (BsEditor *self, guint index, guint group)
{
  self->index = index;
  self->group = group;
  start_search (self);
  bs_saver_request (&self->saver);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  return TRUE;
}

const BsDraft *
bs_editor_get_draft (BsEditor *self)
{
  return self->history->pdata[self->index];
}

void
bs_editor_change (BsEditor *self, const BsDraft *draft, guint group)
{
  BsDraft *copy = g_memdup2 (draft, sizeof *draft);
  const gboolean replaces_last = group != 0 && group == self->group;

  g_ptr_array_set_size (self->history, (int) self->index + !replaces_last);
  g_ptr_array_add (self->history, copy);
  if (self->history->len > MAX_HISTORY)
    g_ptr_array_remove_index (self->history, 0);
  go_to (self, self->history->len - 1, group);
}

guint
bs_editor_new_group (BsEditor *self)
{
  return ++self->n_groups;
}

gboolean
bs_editor_can_undo (BsEditor *self)
{
  return self->index > 0;
}

gboolean
bs_editor_can_redo (BsEditor *self)
{
  return self->index + 1 < self->history->len;
}

gboolean
bs_editor_undo (BsEditor *self)
{
  return bs_editor_can_undo (self) && go_to (self, self->index - 1, 0);
}

gboolean
bs_editor_redo (BsEditor *self)
{
  return bs_editor_can_redo (self) && go_to (self, self->index + 1, 0);
}

gboolean
bs_editor_has_unsaved_work (BsEditor *self)
{
  g_autoptr (GBytes) bytes = bs_draft_encode (bs_editor_get_draft (self));

  return !g_hash_table_contains (self->safe, bytes);
}

void
bs_editor_note_saved (BsEditor *self)
{
  g_hash_table_add (self->safe, bs_draft_encode (bs_editor_get_draft (self)));
}

gboolean
bs_editor_replace (BsEditor *self, const BsDraft *draft, GError **error)
{
  if (bs_editor_has_unsaved_work (self)
      && !bs_kept_drafts_add (self->folder, bs_editor_get_draft (self), error))
    return FALSE;
  g_hash_table_add (self->safe, bs_draft_encode (draft));
  bs_editor_change (self, draft, 0);
  return TRUE;
}

GPtrArray *
bs_editor_list_kept (BsEditor *self)
{
  return bs_kept_drafts_list (self->folder);
}

/* Encodes a new, blank draft with the lock value that @draft drew, so that the two can be compared.
 */
static GBytes *
encode_blank_like (const BsDraft *draft)
{
  const BsQuestion drawn = draft->terms.locks[0].question;
  BsDraft blank;

  bs_draft_init (&blank);
  if (bs_question_get_skill (drawn) == bs_question_get_skill (blank.terms.locks[0].question))
    blank.terms.locks[0].question = drawn;
  return bs_draft_encode (&blank);
}

const BsDraftCheck *
bs_editor_get_check (BsEditor *self)
{
  return self->check;
}

char *
bs_editor_take_set_aside (BsEditor *self)
{
  return g_steal_pointer (&self->set_aside);
}

BsEditor *
bs_editor_new (const char *folder)
{
  BsEditor *self = g_object_new (BS_TYPE_EDITOR, NULL);
  BsDraft *draft = g_new (BsDraft, 1);

  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, BS_DRAFT_FILE, NULL);
  self->stored = bs_disk_read_regular (self->path, BS_MATCH_MAX_MIB, NULL);
  if (self->stored == NULL || !bs_draft_decode (draft, self->stored, NULL))
    {
      /* The first write will then find an unexpected file, and set it aside. */
      g_clear_pointer (&self->stored, g_bytes_unref);
      bs_draft_init (draft);
    }
  g_hash_table_add (self->safe, encode_blank_like (draft));
  g_ptr_array_add (self->history, draft);
  start_search (self);
  return self;
}

BsEditor *
bs_editor_of_profile (BsProfile *profile)
{
  if (g_object_get_data (G_OBJECT (profile), "editor") == NULL)
    {
      g_autoptr (BsEditor) self = bs_editor_new (bs_profile_get_folder (profile));

      /* Translators: %s is a whole sentence with the cause. */
      bs_profile_add_saver (profile, &self->saver, N_ ("Your draft is not being saved. %s"));
      g_object_set_data (G_OBJECT (profile), "editor", self);
    }
  return g_object_get_data (G_OBJECT (profile), "editor");
}

static void
bs_editor_finalize (GObject *object)
{
  BsEditor *self = BS_EDITOR (object);

  stop_search (self);
  bs_saver_clear (&self->saver);
  g_clear_pointer (&self->stored, g_bytes_unref);
  g_ptr_array_unref (self->history);
  g_free (self->set_aside);
  g_free (self->path);
  g_free (self->folder);
  g_hash_table_unref (self->safe);
  G_OBJECT_CLASS (bs_editor_parent_class)->finalize (object);
}

static void
bs_editor_class_init (BsEditorClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "checked", "stored" };

  G_OBJECT_CLASS (klass)->finalize = bs_editor_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], BS_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
bs_editor_init (BsEditor *self)
{
  self->history = g_ptr_array_new_with_free_func (g_free);
  self->safe =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  self->saver = (BsSaver){ &saver_funcs, self };
}
