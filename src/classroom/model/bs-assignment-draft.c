#include "classroom/model/bs-assignment-draft.h"

#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-test-word.h"
#include "platform/bs-disk.h"
#include "platform/bs-writer.h"

#include <glib/gstdio.h>

struct _BsAssignmentDraft
{
  GObject parent;
  char *path;
  BsSaver saver;
  BsAssignment *assignment;
  char *word;
  gboolean is_changed;
  BsAssignment *removed; /* owns the item that can be put back */
  guint removed_number;
};

G_DEFINE_FINAL_TYPE (BsAssignmentDraft, bs_assignment_draft, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  char *path;
  GBytes *bytes; /* NULL removes the file */
} Job;

static gpointer
prepare_job (gpointer owner)
{
  BsAssignmentDraft *self = owner;

  return g_memdup2 (&(Job){ g_strdup (self->path), bs_assignment_draft_is_unsaved (self)
                                                       ? bs_assignment_encode (self->assignment)
                                                       : NULL },
                    sizeof (Job));
}

static void
write_job (gpointer data, GError **error)
{
  const Job *job = data;
  g_autofree char *folder = g_path_get_dirname (job->path);

  if (job->bytes == NULL)
    g_unlink (job->path);
  else if (g_mkdir_with_parents (folder, 0700) == 0)
    bs_disk_write (job->path, job->bytes, error);
}

static void
finish_job (gpointer owner, gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_bytes_unref (job->bytes);
  g_free (job);
}

static const BsSaverFuncs saver_funcs = { prepare_job, write_job, finish_job };

static void
set_changed (BsAssignmentDraft *self, gboolean is_changed)
{
  self->is_changed = is_changed;
  bs_saver_request (&self->saver);
}

static void
apply_test_mode (BsAssignmentDraft *self)
{
  BsAssignment *assignment = self->assignment;

  for (guint i = 0; assignment->is_test && i < assignment->items->len; i++)
    if (g_array_index (assignment->items, BsItem, i).kind == BS_ITEM_DRAWN)
      g_array_index (assignment->items, BsItem, i).drawn.per_pupil = TRUE;
}

static void
recall_word (BsAssignmentDraft *self)
{
  const char *digest = self->assignment->word_digest;

  g_free (self->word);
  self->word = digest != NULL ? bs_test_word_recall (digest) : NULL;
}

static void
announce_items (BsAssignmentDraft *self, gboolean is_changed)
{
  set_changed (self, is_changed);
  g_signal_emit (self, changed_signal, 0);
}

static BsItem *
get_item (BsAssignment *assignment, guint number)
{
  return &g_array_index (assignment->items, BsItem, number - 1);
}

/* Leaves an item that owns nothing. */
static BsItem
steal_item (BsAssignment *assignment, guint number)
{
  const BsItem item = *get_item (assignment, number);

  *get_item (assignment, number) = (BsItem){ BS_ITEM_CODE };
  return item;
}

static void
set_aside (BsAssignmentDraft *self, BsItem item, guint number)
{
  g_array_set_size (self->removed->items, 0);
  g_array_append_val (self->removed->items, item);
  self->removed_number = number;
}

const BsAssignment *
bs_assignment_draft_get (BsAssignmentDraft *self)
{
  return self->assignment;
}

gboolean
bs_assignment_draft_is_unsaved (BsAssignmentDraft *self)
{
  return self->is_changed && self->assignment->items->len > 0;
}

void
bs_assignment_draft_mark_saved (BsAssignmentDraft *self)
{
  announce_items (self, FALSE);
}

void
bs_assignment_draft_clear (BsAssignmentDraft *self)
{
  bs_assignment_unref (self->assignment);
  self->assignment = bs_assignment_new ();
  self->removed_number = 0;
  recall_word (self);
  announce_items (self, FALSE);
}

void
bs_assignment_draft_set_title (BsAssignmentDraft *self, const char *title)
{
  g_autofree char *old = g_steal_pointer (&self->assignment->title);

  self->assignment->title = bs_label_clean (title);
  if (g_strcmp0 (old, self->assignment->title) != 0)
    set_changed (self, TRUE);
}

void
bs_assignment_draft_set_test (BsAssignmentDraft *self, gboolean is_test)
{
  if (self->assignment->is_test == is_test)
    return;
  self->assignment->is_test = is_test;
  g_clear_pointer (&self->assignment->word_digest, g_free);
  recall_word (self);
  apply_test_mode (self);
  announce_items (self, TRUE);
}

const char *
bs_assignment_draft_get_word (BsAssignmentDraft *self)
{
  return self->word;
}

gboolean
bs_assignment_draft_set_word (BsAssignmentDraft *self, const char *word)
{
  char *digest = bs_test_word_digest (word);

  if (digest == NULL)
    return FALSE;
  g_free (self->assignment->word_digest);
  self->assignment->word_digest = digest;
  g_free (self->word);
  self->word = bs_label_clean (word);
  /* A failure is ignored here: saving the test stores the word again, and reports it. */
  bs_test_word_keep (self->word, digest, NULL);
  announce_items (self, TRUE);
  return TRUE;
}

gboolean
bs_assignment_draft_put (BsAssignmentDraft *self, guint number, BsItem item)
{
  GArray *items = self->assignment->items;

  if (bs_assignment_get_item (self->assignment, number) != NULL)
    g_array_remove_index (items, number - 1);
  else
    number = items->len + 1;
  if (items->len == BS_ASSIGNMENT_MAX_ITEMS)
    {
      set_aside (self, item, 0);
      return FALSE;
    }
  g_array_insert_val (items, number - 1, item);
  apply_test_mode (self);
  announce_items (self, TRUE);
  return TRUE;
}

gboolean
bs_assignment_draft_take_in (BsAssignmentDraft *self, BsAssignment *other)
{
  GArray *items = self->assignment->items;
  const gboolean was_empty = items->len == 0;

  if (items->len + other->items->len > BS_ASSIGNMENT_MAX_ITEMS)
    return FALSE;
  if (was_empty)
    {
      bs_assignment_unref (self->assignment);
      self->assignment = bs_assignment_ref (other);
      recall_word (self);
    }
  for (guint number = 1; !was_empty && number <= other->items->len; number++)
    {
      const BsItem item = steal_item (other, number);

      g_array_append_val (items, item);
    }
  if (!was_empty)
    apply_test_mode (self);
  announce_items (self, !was_empty);
  return TRUE;
}

void
bs_assignment_draft_set_points (BsAssignmentDraft *self, guint number, guint points)
{
  if (bs_assignment_get_item (self->assignment, number) == NULL)
    return;

  BsItem *item = get_item (self->assignment, number);

  if (points == bs_item_get_points (item))
    return;
  item->points = points;
  announce_items (self, TRUE);
}

void
bs_assignment_draft_swap (BsAssignmentDraft *self, guint number, guint other)
{
  if (bs_assignment_get_item (self->assignment, number) == NULL
      || bs_assignment_get_item (self->assignment, other) == NULL)
    return;
  const BsItem item = *get_item (self->assignment, number);

  *get_item (self->assignment, number) = *get_item (self->assignment, other);
  *get_item (self->assignment, other) = item;
  announce_items (self, TRUE);
}

void
bs_assignment_draft_remove (BsAssignmentDraft *self, guint number)
{
  if (bs_assignment_get_item (self->assignment, number) == NULL)
    return;
  set_aside (self, steal_item (self->assignment, number), number);
  g_array_remove_index (self->assignment->items, number - 1);
  announce_items (self, TRUE);
}

void
bs_assignment_draft_restore (BsAssignmentDraft *self)
{
  GArray *items = self->assignment->items;

  if (self->removed_number == 0 || items->len == BS_ASSIGNMENT_MAX_ITEMS)
    return;
  const BsItem item = steal_item (self->removed, 1);

  g_array_insert_val (items, MIN (self->removed_number - 1, items->len), item);
  apply_test_mode (self);
  self->removed_number = 0;
  announce_items (self, TRUE);
}

static void
bs_assignment_draft_finalize (GObject *object)
{
  BsAssignmentDraft *self = BS_ASSIGNMENT_DRAFT (object);

  g_free (self->path);
  g_free (self->word);
  bs_saver_clear (&self->saver);
  bs_assignment_unref (self->assignment);
  bs_assignment_unref (self->removed);
  G_OBJECT_CLASS (bs_assignment_draft_parent_class)->finalize (object);
}

static void
bs_assignment_draft_class_init (BsAssignmentDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_assignment_draft_finalize;
  changed_signal = g_signal_new ("changed", BS_TYPE_ASSIGNMENT_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
bs_assignment_draft_init (BsAssignmentDraft *self)
{
  self->saver = (BsSaver){ &saver_funcs, self };
  self->removed = bs_assignment_new ();
}

BsAssignmentDraft *
bs_assignment_draft_new (const char *folder)
{
  BsAssignmentDraft *self = g_object_new (BS_TYPE_ASSIGNMENT_DRAFT, NULL);

  self->path = g_build_filename (folder, BS_ASSIGNMENT_DRAFT_FILE, NULL);
  self->assignment = bs_assignment_load_kept (self->path);
  self->is_changed = self->assignment != NULL;
  if (self->assignment == NULL)
    self->assignment = bs_assignment_new ();
  recall_word (self);
  return self;
}
