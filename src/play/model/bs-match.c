#include "play/model/bs-match.h"

#include "base/bs-error.h"
#include "play/model/bs-search-task.h"

#include <string.h>

/* The room for actions in a file that has the largest setup and the longest labels. */
#define ACTION_BYTES ((BS_MATCH_MAX_MIB << 20) - (70 << 10))
#define QUOTES_AND_COMMA 3

typedef struct
{
  BsPosition *position;
  char *notation;      /* of the action that led here */
  gsize bytes_in_file; /* of all the actions up to here */
} Step;

struct _BsMatch
{
  GObject parent;

  GArray *steps;
  guint index;
  BsMatchNotes notes;
  gboolean is_replay;

  gboolean machine_started;
  guint machine_pause_ms;
  BsSearchTask *search;
  BsPosition *hint;
  BsMiss slip;
};

G_DEFINE_FINAL_TYPE (BsMatch, bs_match, G_TYPE_OBJECT)

enum
{
  PROP_POSITION = 1,
  PROP_THINKING,
  N_PROPS
};
static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_ACTED,
  SIGNAL_HINTED,
  SIGNAL_CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void start_machines_turn (BsMatch *self);

static Step *
step_at (BsMatch *self, guint index)
{
  return &g_array_index (self->steps, Step, index);
}

static void
clear_step (gpointer data)
{
  Step *step = data;

  g_object_unref (step->position);
  g_free (step->notation);
}

static Step
make_step (const Step *before, BsPosition *position)
{
  Step step = { .position = g_object_ref (position) };

  if (before != NULL)
    {
      step.notation = bs_position_write_action (position);
      step.bytes_in_file = before->bytes_in_file + strlen (step.notation) + QUOTES_AND_COMMA;
    }
  return step;
}

static void
set_search (BsMatch *self, BsSearchTask *search)
{
  const gboolean was_thinking = self->search != NULL;

  g_clear_pointer (&self->search, bs_search_task_free);
  self->search = search;
  if (was_thinking != (search != NULL))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_THINKING]);
}

static void
go_to (BsMatch *self, guint index, gboolean by_new_action)
{
  /* An observer may drop the match, for instance by leaving its page. */
  g_autoptr (BsMatch) alive = g_object_ref (self);

  g_object_freeze_notify (G_OBJECT (alive));
  self->index = index;
  g_clear_object (&self->hint);
  set_search (self, NULL);
  start_machines_turn (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  g_object_thaw_notify (G_OBJECT (self));

  if (by_new_action)
    g_signal_emit (self, signals[SIGNAL_ACTED], 0);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static BsRefusal
apply (BsMatch *self, BsPosition *next)
{
  Step step = make_step (step_at (self, self->index), next);
  if (self->index == BS_MAX_ACTIONS || step.bytes_in_file > ACTION_BYTES)
    {
      clear_step (&step);
      return BS_REFUSAL_MATCH_FULL;
    }
  g_array_set_size (self->steps, self->index + 1);
  g_array_append_val (self->steps, step);
  go_to (self, self->index + 1, TRUE);
  return BS_REFUSAL_NONE;
}

static void
on_machine_decided (BsPosition *next, BsRefusal refusal, gpointer data)
{
  if (next == NULL || apply (data, next) != BS_REFUSAL_NONE)
    set_search (data, NULL);
}

static void
start_machines_turn (BsMatch *self)
{
  BsPosition *position = bs_match_get_position (self);

  if (self->machine_started && bs_position_is_machines_turn (position))
    set_search (self,
                bs_search_task_new (position, self->machine_pause_ms, on_machine_decided, self));
}

void
bs_match_start_machine (BsMatch *self, guint pause_ms)
{
  self->machine_started = !self->is_replay;
  self->machine_pause_ms = pause_ms;
  start_machines_turn (self);
}

void
bs_match_hurry_machine (BsMatch *self)
{
  if (self->search != NULL)
    bs_search_task_hurry (self->search);
}

void
bs_match_stop_machine (BsMatch *self)
{
  self->machine_started = FALSE;
  set_search (self, NULL);
}

gboolean
bs_match_is_thinking (BsMatch *self)
{
  return self->search != NULL;
}

BsRefusal
bs_match_check_turn (BsMatch *self)
{
  if (self->is_replay)
    return BS_REFUSAL_MATCH_OVER;
  if (bs_position_is_machines_turn (bs_match_get_position (self)))
    return self->index == BS_MAX_ACTIONS ? BS_REFUSAL_MATCH_FULL : BS_REFUSAL_MACHINES_TURN;
  return BS_REFUSAL_NONE;
}

BsRefusal
bs_match_advance (BsMatch *self, BsPosition *next)
{
  /* An observer may drop the match. */
  g_autoptr (BsMatch) alive = g_object_ref (self);
  BsRefusal refusal = bs_match_check_turn (alive);

  if (refusal == BS_REFUSAL_NONE)
    refusal = apply (self, next);
  self->slip.happened = FALSE;
  return refusal;
}

gboolean
bs_match_play (BsMatch *self, const char *action, GError **error)
{
  g_autoptr (BsPosition) next = bs_position_play (bs_match_get_position (self), action, error);

  if (next == NULL)
    return FALSE;

  const BsRefusal refusal = bs_match_advance (self, next);
  return refusal == BS_REFUSAL_NONE || bs_fail (error, BS_ERROR_ACTION_REFUSED, .refusal = refusal);
}

void
bs_match_note_slip (BsMatch *self, BsMiss slip)
{
  self->slip = slip;
}

const BsMiss *
bs_match_get_slip (BsMatch *self)
{
  return self->slip.happened ? &self->slip : NULL;
}

static void
count (guint *tally)
{
  if (*tally < G_MAXUINT)
    ++*tally;
}

static void
on_hint_found (BsPosition *next, BsRefusal refusal, gpointer data)
{
  /* An observer may drop the match. */
  g_autoptr (BsMatch) self = g_object_ref (data);

  g_set_object (&self->hint, next);
  if (self->hint != NULL)
    count (&self->notes.hints);
  set_search (self, NULL);
  g_signal_emit (self, signals[SIGNAL_HINTED], 0, refusal);
  if (self->hint != NULL)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
bs_match_request_hint (BsMatch *self)
{
  const BsRefusal refusal = bs_match_check_turn (self);

  /* Seeing the same hint again is not counted again. */
  if (refusal != BS_REFUSAL_NONE || self->hint != NULL)
    g_signal_emit (self, signals[SIGNAL_HINTED], 0, refusal);
  else if (self->search == NULL)
    set_search (self, bs_search_task_new (bs_match_get_position (self), 0, on_hint_found, self));
}

BsPosition *
bs_match_get_hint (BsMatch *self)
{
  return self->hint;
}

/* Undo and redo stop only where a person has a choice to make. */
static gboolean
is_stop (BsMatch *self, guint index)
{
  BsPosition *position = bs_match_get_position_at (self, index);

  return self->is_replay
         || (!bs_position_is_machines_turn (position)
             && bs_position_get_state (position) != BS_STATE_ROUND_OVER);
}

/* Returns the current index if nothing can be undone. */
static guint
find_undo_target (BsMatch *self)
{
  if (self->is_replay
      || (!self->notes.task.is_test && !self->notes.is_unaided
          && !bs_position_is_irreversible (bs_match_get_position (self))))
    for (guint index = self->index; index-- > 0;)
      if (is_stop (self, index))
        return index;
  return self->index;
}

gboolean
bs_match_can_undo (BsMatch *self)
{
  return find_undo_target (self) != self->index;
}

gboolean
bs_match_can_redo (BsMatch *self)
{
  return self->index < bs_match_get_n_actions (self);
}

gboolean
bs_match_undo (BsMatch *self)
{
  if (!bs_match_can_undo (self))
    return FALSE;
  if (!self->is_replay)
    count (&self->notes.undos);
  go_to (self, find_undo_target (self), FALSE);
  return TRUE;
}

gboolean
bs_match_redo (BsMatch *self)
{
  guint index = self->index + 1;

  if (!bs_match_can_redo (self))
    return FALSE;
  while (index < bs_match_get_n_actions (self) && !is_stop (self, index))
    index++;
  go_to (self, index, FALSE);
  return TRUE;
}

void
bs_match_go_back (BsMatch *self, guint index)
{
  g_return_if_fail (!self->is_replay && index < self->index);

  count (&self->notes.undos);
  go_to (self, index, FALSE);
}

void
bs_match_seek (BsMatch *self, guint index)
{
  g_return_if_fail (self->is_replay && index < self->steps->len);

  if (index != self->index)
    go_to (self, index, FALSE);
}

BsPosition *
bs_match_get_position (BsMatch *self)
{
  return step_at (self, self->index)->position;
}

guint
bs_match_get_index (BsMatch *self)
{
  return self->index;
}

guint
bs_match_get_n_actions (BsMatch *self)
{
  return self->steps->len - 1;
}

BsPosition *
bs_match_get_position_at (BsMatch *self, guint index)
{
  g_return_val_if_fail (index < self->steps->len, NULL);

  return step_at (self, index)->position;
}

const char *
bs_match_get_notation (BsMatch *self, guint index)
{
  g_return_val_if_fail (index < self->steps->len, NULL);

  return step_at (self, index)->notation;
}

guint
bs_match_count_fitting_actions (BsMatch *self)
{
  guint fitting = bs_match_get_n_actions (self);

  while (step_at (self, fitting)->bytes_in_file > ACTION_BYTES)
    fitting--;
  return fitting;
}

gboolean
bs_match_was_hinted (BsMatch *self)
{
  /* Hints from before a test do not count in it. */
  return self->notes.hints > 0 || (self->notes.hinted_before && !self->notes.task.is_test);
}

void
bs_match_set_hinted_before (BsMatch *self)
{
  self->notes.hinted_before = TRUE;
}

void
bs_match_set_retried (BsMatch *self)
{
  self->notes.retries = MAX (self->notes.retries, 1);
}

gboolean
bs_match_was_helped (BsMatch *self)
{
  return bs_match_was_hinted (self) || self->notes.retries > 0;
}

guint
bs_match_get_stars (BsMatch *self)
{
  return bs_position_get_stars (bs_match_get_position (self), bs_match_was_helped (self));
}

gboolean
bs_match_is_replay (BsMatch *self)
{
  return self->is_replay;
}

const BsMatchNotes *
bs_match_get_notes (BsMatch *self)
{
  return &self->notes;
}

void
bs_match_set_title (BsMatch *self, const char *title)
{
  g_autofree char *old = g_steal_pointer (&self->notes.title);

  self->notes.title = bs_match_tidy_label (title);
  if (g_strcmp0 (old, self->notes.title) != 0)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
bs_match_set_task (BsMatch *self, const BsTask *task, const char *id)
{
  g_free (self->notes.task.assignment);
  self->notes.task = (BsTask){ g_strdup (task->assignment), task->item, task->is_test };
  if (id == NULL)
    return;
  g_free (self->notes.id);
  self->notes.id = g_strdup (id);
}

void
bs_match_set_serial (BsMatch *self, guint serial)
{
  self->notes.serial = serial;
}

BsMatch *
bs_match_new_with_history (GPtrArray *positions, guint undone, const BsMatchNotes *notes)
{
  g_return_val_if_fail (undone < positions->len, NULL);

  BsMatch *self = g_object_new (BS_TYPE_MATCH, NULL);
  for (guint i = 0; i < positions->len; i++)
    {
      const Step step = make_step (i > 0 ? step_at (self, i - 1) : NULL, positions->pdata[i]);
      g_array_append_val (self->steps, step);
    }
  self->index = positions->len - 1 - undone;
  self->notes = bs_match_notes_copy (notes);
  return self;
}

BsMatch *
bs_match_new (BsPosition *start, const BsMatchNotes *notes)
{
  g_autoptr (GPtrArray) positions = g_ptr_array_new ();

  g_ptr_array_add (positions, start);
  return bs_match_new_with_history (positions, 0, notes);
}

BsMatch *
bs_match_new_replay (BsMatch *source)
{
  g_autoptr (GPtrArray) positions = g_ptr_array_new ();

  for (guint i = 0; i <= source->index; i++)
    g_ptr_array_add (positions, bs_match_get_position_at (source, i));

  BsMatch *self = bs_match_new_with_history (positions, source->index, &source->notes);
  self->is_replay = TRUE;
  return self;
}

static void
bs_match_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BsMatch *self = BS_MATCH (object);

  switch (id)
    {
    case PROP_POSITION:
      g_value_set_object (value, bs_match_get_position (self));
      break;
    case PROP_THINKING:
      g_value_set_boolean (value, bs_match_is_thinking (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bs_match_finalize (GObject *object)
{
  BsMatch *self = BS_MATCH (object);

  g_clear_pointer (&self->search, bs_search_task_free);
  g_clear_object (&self->hint);
  g_array_unref (self->steps);
  bs_match_notes_clear (&self->notes);
  G_OBJECT_CLASS (bs_match_parent_class)->finalize (object);
}

static void
bs_match_class_init (BsMatchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = bs_match_get_property;
  object_class->finalize = bs_match_finalize;

  props[PROP_POSITION] = g_param_spec_object ("position", NULL, NULL, BS_TYPE_POSITION, flags);
  props[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_ACTED] =
      g_signal_new ("acted", BS_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_HINTED] = g_signal_new ("hinted", BS_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", BS_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
bs_match_init (BsMatch *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
}
