#include "play/model/bs-search-task.h"

typedef struct
{
  BsRefusal refusal;
  BsPosition *next;
} Suggestion;

struct _BsSearchTask
{
  GCancellable *cancellable;
  guint pause_source;
  Suggestion *suggestion;
  BsSearchTaskFunc done;
  gpointer data;
};

static void
free_suggestion (gpointer data)
{
  Suggestion *suggestion = data;

  g_clear_object (&suggestion->next);
  g_free (suggestion);
}

static void
search (GTask *task, gpointer position, gpointer unused, GCancellable *cancellable)
{
  Suggestion *suggestion = g_new0 (Suggestion, 1);

  suggestion->next = bs_position_suggest (position, cancellable, &suggestion->refusal);
  g_task_return_pointer (task, suggestion, free_suggestion);
}

static void
finish_if_ready (const BsSearchTask *self)
{
  if (self->suggestion != NULL && self->pause_source == 0)
    self->done (self->suggestion->next, self->suggestion->refusal, self->data);
}

static void
on_searched (GObject *position, GAsyncResult *result, gpointer data)
{
  Suggestion *suggestion = g_task_propagate_pointer (G_TASK (result), NULL);

  /* A cancelled search has no result, and its owner may already be freed. */
  if (suggestion != NULL)
    {
      BsSearchTask *self = data;

      self->suggestion = suggestion;
      finish_if_ready (self);
    }
}

static void
on_paused (gpointer data)
{
  BsSearchTask *self = data;

  self->pause_source = 0;
  finish_if_ready (self);
}

BsSearchTask *
bs_search_task_new (BsPosition *position, guint pause_ms, BsSearchTaskFunc done, gpointer data)
{
  BsSearchTask *self = g_new (BsSearchTask, 1);

  *self = (BsSearchTask){ .cancellable = g_cancellable_new (), .done = done, .data = data };
  if (pause_ms > 0)
    self->pause_source = g_timeout_add_once (pause_ms, on_paused, self);

  g_autoptr (GTask) task = g_task_new (position, self->cancellable, on_searched, self);
  g_task_run_in_thread (task, search);
  return self;
}

void
bs_search_task_hurry (BsSearchTask *self)
{
  if (self->pause_source == 0)
    return;
  g_source_remove (self->pause_source);
  self->pause_source = g_timeout_add_once (0, on_paused, self);
}

void
bs_search_task_free (BsSearchTask *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_clear_pointer (&self->suggestion, free_suggestion);
  g_free (self);
}
