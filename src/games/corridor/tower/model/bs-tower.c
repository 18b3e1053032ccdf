#include "games/corridor/tower/model/bs-tower.h"

#include "games/corridor/tower/model/bs-floor-ahead.h"

/* More than the actions of one attempt. */
#define STEPS_PER_ATTEMPT 32

struct _BsTower
{
  GObject parent;

  BsRun run;
  BsMatchNotes notes;
  BsTowerStage stage;
  BsMatch *match;
  BsFloor floor;
  guint floor_number;
};

G_DEFINE_FINAL_TYPE (BsTower, bs_tower, G_TYPE_OBJECT)

static guint scored_signal, changed_signal;

static void
climb (BsTower *self)
{
  self->floor_number = bs_run_get_floor (&self->run);
  self->floor = bs_floor_fetch (self->run.seed, self->floor_number);
  if (self->floor_number < BS_N_FLOORS)
    bs_floor_prepare (self->run.seed, self->floor_number + 1);
}

BsResult *
bs_tower_make_result (BsTower *self)
{
  BsResult *result = bs_result_new_for_match (&bs_tower_activity, self->match);

  bs_tower_result_set_run (result, &self->run);
  result->steps = (self->run.cleared + bs_run_count_alarms (&self->run)) * STEPS_PER_ATTEMPT
                  + (self->stage == BS_TOWER_PLAYING ? bs_match_get_index (self->match) : 0);
  return result;
}

static void
report (BsTower *self, gboolean is_alarm)
{
  g_autoptr (BsResult) result = bs_tower_make_result (self);

  result->losses = is_alarm ? 1 : 0;
  g_signal_emit (self, scored_signal, 0, result);
}

static void
end_attempt (BsTower *self)
{
  const guint cleared = self->run.cleared;

  bs_run_end_attempt (&self->run, BS_CORRIDOR (bs_match_get_position (self->match)));
  self->stage = self->run.cleared > cleared ? BS_TOWER_CLEARED : BS_TOWER_ALARMED;
}

/* Connected before any page, which then sees the run as it stands after the move. */
static void
on_position (BsTower *self)
{
  if (self->stage == BS_TOWER_PLAYING
      && bs_position_get_state (bs_match_get_position (self->match)) != BS_STATE_PLAYING)
    end_attempt (self);
}

/* The first action is reported too, so that the run can be found again. */
static void
on_acted (BsTower *self)
{
  if (self->stage != BS_TOWER_PLAYING || bs_match_get_index (self->match) == 1
      || bs_match_get_slip (self->match) != NULL)
    report (self, self->stage == BS_TOWER_ALARMED);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_attempt (BsTower *self)
{
  if (self->floor_number != bs_run_get_floor (&self->run))
    climb (self);
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);

  g_autoptr (BsPosition) start = bs_floor_start (&self->floor, self->run.belt);

  g_clear_object (&self->match);
  self->match = bs_match_new (start, &self->notes);
  self->stage = self->run.is_choosing ? BS_TOWER_CHOOSING : BS_TOWER_PLAYING;
  g_signal_connect_object (self->match, "notify::position", G_CALLBACK (on_position), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match, "acted", G_CALLBACK (on_acted), self, G_CONNECT_SWAPPED);
}

BsTower *
bs_tower_new (const BsRun *run, const char *id, const BsTask *task)
{
  BsTower *self = g_object_new (BS_TYPE_TOWER, NULL);

  self->run = *run;
  self->notes = (BsMatchNotes){ .code = bs_code_write (bs_tower_code (run->seed)),
                                .id = id != NULL ? g_strdup (id) : g_uuid_string_random (),
                                .is_unaided = TRUE };
  if (task != NULL)
    self->notes.task = (BsTask){ g_strdup (task->assignment), task->item, task->is_test };
  start_attempt (self);
  return self;
}

const BsRun *
bs_tower_get_run (BsTower *self)
{
  return &self->run;
}

BsTowerStage
bs_tower_get_stage (BsTower *self)
{
  return self->stage;
}

BsMatch *
bs_tower_get_match (BsTower *self)
{
  return self->match;
}

const BsFloor *
bs_tower_get_floor (BsTower *self)
{
  return &self->floor;
}

guint
bs_tower_get_floor_number (BsTower *self)
{
  return self->floor_number;
}

const BsMatchNotes *
bs_tower_get_notes (BsTower *self)
{
  return &self->notes;
}

gboolean
bs_tower_is_mid_floor (BsTower *self)
{
  return self->stage == BS_TOWER_PLAYING && bs_match_get_index (self->match) > 0;
}

void
bs_tower_leave (BsTower *self)
{
  g_return_if_fail (!bs_tower_is_mid_floor (self) && !bs_run_is_over (&self->run));

  self->run.has_left = TRUE;
  self->run.is_choosing = FALSE;
  report (self, FALSE);
  g_signal_emit (self, changed_signal, 0);
}

void
bs_tower_restart_floor (BsTower *self)
{
  g_return_if_fail (bs_tower_is_mid_floor (self));

  end_attempt (self);
  report (self, TRUE);
  if (!bs_run_is_over (&self->run))
    start_attempt (self);
  g_signal_emit (self, changed_signal, 0);
}

void
bs_tower_go_on (BsTower *self)
{
  g_return_if_fail (self->stage >= BS_TOWER_CLEARED && !bs_run_is_over (&self->run));

  start_attempt (self);
}

void
bs_tower_choose (BsTower *self, const BsTool *taken, const BsTool *dropped)
{
  g_return_if_fail (self->stage == BS_TOWER_CHOOSING);

  bs_run_choose (&self->run, taken, dropped);
  start_attempt (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
bs_tower_finalize (GObject *object)
{
  BsTower *self = BS_TOWER (object);

  g_object_unref (self->match);
  bs_match_notes_clear (&self->notes);
  G_OBJECT_CLASS (bs_tower_parent_class)->finalize (object);
}

static void
bs_tower_class_init (BsTowerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_tower_finalize;
  scored_signal = g_signal_new ("scored", BS_TYPE_TOWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  changed_signal = g_signal_new ("changed", BS_TYPE_TOWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
bs_tower_init (BsTower *self)
{
}
