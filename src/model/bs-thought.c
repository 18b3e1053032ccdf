#include "model/bs-thought.h"

typedef struct
{
  BsRefusal refusal;
  BsAction action;
} Suggestion;

struct _BsThought
{
  GCancellable *cancellable;
  guint pause_source;
  Suggestion *suggestion;
  BsThoughtFunc done;
  gpointer data;
};

static void
search (GTask *task, gpointer position, gpointer unused, GCancellable *cancellable)
{
  Suggestion *suggestion = g_new0 (Suggestion, 1);

  suggestion->refusal = bs_game_suggest (position, cancellable, &suggestion->action);
  g_task_return_pointer (task, suggestion, g_free);
}

static void
finish_if_ready (const BsThought *self)
{
  if (self->suggestion != NULL && self->pause_source == 0)
    self->done (self->suggestion->refusal, self->suggestion->action, self->data);
}

static void
on_searched (GObject *position, GAsyncResult *result, gpointer data)
{
  Suggestion *suggestion = g_task_propagate_pointer (G_TASK (result), NULL);

  /* A cancelled task gives nothing, and its thought has been freed. */
  if (suggestion != NULL)
    {
      BsThought *self = data;

      self->suggestion = suggestion;
      finish_if_ready (self);
    }
}

static void
on_paused (gpointer data)
{
  BsThought *self = data;

  self->pause_source = 0;
  finish_if_ready (self);
}

BsThought *
bs_thought_new (BsGame *position, guint pause_ms, BsThoughtFunc done, gpointer data)
{
  BsThought *self = g_new (BsThought, 1);

  *self = (BsThought){ .cancellable = g_cancellable_new (), .done = done, .data = data };
  if (pause_ms > 0)
    self->pause_source = g_timeout_add_once (pause_ms, on_paused, self);

  g_autoptr (GTask) task = g_task_new (position, self->cancellable, on_searched, self);
  g_task_run_in_thread (task, search);
  return self;
}

void
bs_thought_hurry (BsThought *self)
{
  if (self->pause_source == 0)
    return;
  g_source_remove (self->pause_source);
  self->pause_source = g_timeout_add_once (0, on_paused, self);
}

void
bs_thought_free (BsThought *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_free (self->suggestion);
  g_free (self);
}
