#include "games/corridor/rules/bs-corridor.h"

/* All that an action can change. */
typedef struct
{
  BsState state;
  BsCorridorState snake;
  guint overshoots;
  guint locks_opened;
  guint64 taken[BS_CORRIDOR_ROWS]; /* for each row, a bit for each column whose gem is gone */
  gboolean took_gem;
  gboolean has_event;
  BsCorridorEvent event;
} Progress;

struct _BsCorridor
{
  GObject parent;

  BsCorridorLevel *level;
  Progress progress;
};

static void bs_corridor_position_init (BsPositionInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BsCorridor, bs_corridor, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BS_TYPE_POSITION, bs_corridor_position_init))

static BsPosition *
new_position (BsCorridorLevel *level, const Progress *progress)
{
  BsCorridor *self = g_object_new (BS_TYPE_CORRIDOR, NULL);

  self->level = bs_corridor_level_ref (level);
  self->progress = *progress;
  return BS_POSITION (self);
}

BsPosition *
bs_corridor_new (BsCorridorLevel *level)
{
  return new_position (level, &(Progress){ .state = BS_STATE_PLAYING,
                                           .snake = bs_corridor_first_state (level->board) });
}

/* @walk is the outcome of the steps, and @standing that of the tick after them. */
static BsCorridorOutcome
judge_move (const BsCorridorLevel *level, guint count, BsCorridorOutcome walk, gboolean overshot,
            BsCorridorOutcome standing)
{
  if (overshot && level->board->is_exact)
    return BS_OUTCOME_RAISED_ALARM;
  if (walk == BS_OUTCOME_REACHED_TERMINAL || bs_outcome_is_fatal (walk))
    return walk;
  if (bs_outcome_is_fatal (standing))
    return standing;
  return count == level->terms.move_limit ? BS_OUTCOME_OUT_OF_MOVES : walk;
}

static gboolean
has_gem (const BsCorridorBoard *board, const Progress *progress, BsCell cell)
{
  return bs_corridor_board_get_tile (board, cell) == BS_TILE_GEM
         && (progress->taken[cell.row] >> cell.column & 1) == 0;
}

static void
move (const BsCorridorLevel *level, Progress *progress)
{
  BsCorridorEvent *event = &progress->event;
  BsCorridorOutcome walk = BS_OUTCOME_MOVED;
  guint64 left = event->action.number;

  for (; left > 0 && walk == BS_OUTCOME_MOVED; left--)
    walk = bs_corridor_step (level->board, &progress->snake, event->action.direction);

  const gboolean overshot =
      walk == BS_OUTCOME_STOPPED_BY_WALL || (walk == BS_OUTCOME_REACHED_TERMINAL && left > 0);
  const BsCorridorOutcome standing = bs_corridor_tick (level->board, &progress->snake);

  event->to = progress->snake.cell;
  event->outcome = judge_move (level, progress->snake.count, walk, overshot, standing);
  progress->overshoots += overshot;
  progress->took_gem = has_gem (level->board, progress, event->to);
  if (progress->took_gem)
    progress->taken[event->to.row] |= G_GUINT64_CONSTANT (1) << event->to.column;
  if (event->outcome == BS_OUTCOME_REACHED_TERMINAL)
    progress->state = BS_STATE_ASKING;
  else if (bs_outcome_is_fatal (event->outcome))
    progress->state = BS_STATE_LOST;
}

static void
answer (const BsCorridorTerms *terms, Progress *progress)
{
  if (!bs_question_is_right (terms->locks[progress->locks_opened].question,
                             progress->event.action.answer))
    {
      progress->event.outcome = BS_OUTCOME_LOCK_FAILED;
      progress->state = BS_STATE_LOST;
      return;
    }
  progress->event.outcome = BS_OUTCOME_LOCK_OPENED;
  if (++progress->locks_opened == terms->n_locks)
    progress->state = BS_STATE_WON;
}

static BsRefusal
check_action (BsState state, BsCorridorActionKind kind)
{
  if (state == BS_STATE_WON || state == BS_STATE_LOST)
    return BS_REFUSAL_MATCH_OVER;
  if (kind == BS_ACTION_ANSWER)
    return state == BS_STATE_ASKING ? BS_REFUSAL_NONE : BS_REFUSAL_NO_LOCK;
  return state == BS_STATE_ASKING ? BS_REFUSAL_AT_LOCK : BS_REFUSAL_NONE;
}

BsPosition *
bs_corridor_play (BsCorridor *self, BsCorridorAction action, BsRefusal *refusal)
{
  const BsCell snake = bs_corridor_get_snake (self);
  Progress next = self->progress;

  *refusal = check_action (next.state, action.kind);
  if (*refusal == BS_REFUSAL_NONE && action.kind == BS_ACTION_MOVE)
    *refusal = bs_refusal_for_charge (
        bs_kit_spend (&self->level->board->kit, action.number, &next.snake.hand));
  if (*refusal == BS_REFUSAL_NONE && action.kind == BS_ACTION_USE)
    *refusal = bs_corridor_use_tool (&next.snake, action);
  if (*refusal != BS_REFUSAL_NONE)
    return NULL;

  next.has_event = TRUE;
  next.took_gem = FALSE;
  next.event = (BsCorridorEvent){ .action = action, .from = snake, .to = snake };
  if (action.kind == BS_ACTION_MOVE)
    move (self->level, &next);
  else if (action.kind == BS_ACTION_USE)
    next.event.outcome = BS_OUTCOME_USED_TOOL;
  else
    answer (&self->level->terms, &next);
  return new_position (self->level, &next);
}

static BsState
bs_corridor_get_state (BsPosition *position)
{
  return BS_CORRIDOR (position)->progress.state;
}

const BsCorridorEvent *
bs_corridor_get_event (BsCorridor *self)
{
  return self->progress.has_event ? &self->progress.event : NULL;
}

static gboolean
bs_corridor_is_irreversible (BsPosition *position)
{
  return BS_CORRIDOR (position)->progress.event.action.kind == BS_ACTION_ANSWER;
}

gboolean
bs_corridor_read_action (BsCorridor *self, const char *text, BsCorridorAction *action,
                         GError **error)
{
  return bs_corridor_action_read (text, self->level->terms.base,
                                  bs_corridor_current_question (self), action, error);
}

static BsPosition *
play_written (BsPosition *position, const char *text, GError **error)
{
  BsCorridorAction action;
  BsRefusal refusal;

  if (!bs_corridor_read_action (BS_CORRIDOR (position), text, &action, error))
    return NULL;

  BsPosition *next = bs_corridor_play (BS_CORRIDOR (position), action, &refusal);
  return bs_position_or_refusal (next, refusal, error);
}

static char *
write_action (BsPosition *position)
{
  const BsCorridor *self = BS_CORRIDOR (position);

  return bs_corridor_action_write (&self->progress.event.action, self->level->terms.base);
}

BsRefusal
bs_corridor_suggest (BsCorridor *self, GCancellable *cancellable, BsCorridorAction *action)
{
  if (self->progress.state != BS_STATE_PLAYING)
    return self->progress.state == BS_STATE_ASKING ? BS_REFUSAL_NO_HINT_AT_LOCK
                                                   : BS_REFUSAL_MATCH_OVER;
  return bs_corridor_level_find_move (self->level, self->progress.snake, cancellable, action);
}

static BsPosition *
play_suggestion (BsPosition *position, GCancellable *cancellable, BsRefusal *refusal)
{
  BsCorridor *self = BS_CORRIDOR (position);
  BsCorridorAction action;

  *refusal = bs_corridor_suggest (self, cancellable, &action);
  return *refusal == BS_REFUSAL_NONE ? bs_corridor_play (self, action, refusal) : NULL;
}

static guint
count_stars (BsPosition *position, gboolean helped)
{
  return bs_corridor_get_stars (BS_CORRIDOR (position), helped);
}

BsPosition *
bs_corridor_play_again (BsPosition *position, BsRandom *random)
{
  g_autoptr (BsCorridorLevel) level =
      bs_corridor_level_redraw (BS_CORRIDOR (position)->level, NULL, random);

  return bs_corridor_new (level);
}

BsPosition *
bs_corridor_start_retry (BsCorridor *failed, BsRandom *random)
{
  const BsQuestion revealed = bs_corridor_current_question (failed);
  g_autoptr (BsCorridorLevel) level = bs_corridor_level_redraw (failed->level, &revealed, random);

  return bs_corridor_new (level);
}

static void
bs_corridor_position_init (BsPositionInterface *iface)
{
  iface->name = "corridor";
  iface->play = play_written;
  iface->get_state = bs_corridor_get_state;
  iface->write_action = write_action;
  iface->is_irreversible = bs_corridor_is_irreversible;
  iface->suggest = play_suggestion;
  iface->get_stars = count_stars;
}

static void
bs_corridor_finalize (GObject *object)
{
  bs_corridor_level_unref (BS_CORRIDOR (object)->level);
  G_OBJECT_CLASS (bs_corridor_parent_class)->finalize (object);
}

static void
bs_corridor_class_init (BsCorridorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_corridor_finalize;
}

static void
bs_corridor_init (BsCorridor *self)
{
}

const BsCorridorBoard *
bs_corridor_get_board (BsCorridor *self)
{
  return self->level->board;
}

const BsCorridorTerms *
bs_corridor_get_terms (BsCorridor *self)
{
  return &self->level->terms;
}

BsCell
bs_corridor_get_snake (BsCorridor *self)
{
  return self->progress.snake.cell;
}

BsCorridorState
bs_corridor_get_snake_state (BsCorridor *self)
{
  return self->progress.snake;
}

guint
bs_corridor_get_moves (BsCorridor *self)
{
  return self->progress.snake.count;
}

guint
bs_corridor_get_par (BsCorridor *self)
{
  return g_atomic_int_get (&self->level->par);
}

guint
bs_corridor_get_gems (BsCorridor *self)
{
  guint gems = 0;

  for (int row = 0; row < BS_CORRIDOR_ROWS; row++)
    gems += __builtin_popcountll (self->progress.taken[row]);
  return gems;
}

gboolean
bs_corridor_has_gem (BsCorridor *self, BsCell cell)
{
  return has_gem (self->level->board, &self->progress, cell);
}

BsTile
bs_corridor_get_tile (BsCorridor *self, BsCell cell)
{
  const BsTile tile = bs_corridor_board_get_tile (self->level->board, cell);

  return tile == BS_TILE_GEM && !bs_corridor_has_gem (self, cell) ? BS_TILE_FLOOR : tile;
}

gboolean
bs_corridor_took_gem (BsCorridor *self)
{
  return self->progress.took_gem;
}

guint
bs_corridor_get_overshoots (BsCorridor *self)
{
  return self->progress.overshoots;
}

guint
bs_corridor_get_locks_opened (BsCorridor *self)
{
  return self->progress.locks_opened;
}

guint
bs_corridor_current_lock (BsCorridor *self)
{
  return MIN (self->progress.locks_opened, bs_corridor_get_terms (self)->n_locks - 1);
}

BsQuestion
bs_corridor_current_question (BsCorridor *self)
{
  return bs_corridor_get_terms (self)->locks[bs_corridor_current_lock (self)].question;
}

guint
bs_corridor_get_stars_in_reach (BsCorridor *self, gboolean helped)
{
  const Progress *progress = &self->progress;
  const guint least_moves = progress->snake.count + (progress->state == BS_STATE_PLAYING);
  const guint par = bs_corridor_get_par (self);

  if (progress->state == BS_STATE_LOST)
    return 0;
  return 1 + (least_moves <= par)
         + (least_moves <= 2 * par && !helped && progress->overshoots == 0);
}

guint
bs_corridor_get_stars (BsCorridor *self, gboolean helped)
{
  return self->progress.state == BS_STATE_WON ? bs_corridor_get_stars_in_reach (self, helped) : 0;
}

guint
bs_corridor_get_shown_count (BsCorridor *self)
{
  const BsCorridorOutcome outcome = self->progress.event.outcome;

  return self->progress.snake.count
         - (outcome == BS_OUTCOME_ENTERED_LASER || outcome == BS_OUTCOME_ENTERED_SIGHT);
}

gboolean
bs_corridor_is_lit (BsCorridor *self, BsTile tile)
{
  return bs_tile_is_lit (tile, bs_corridor_get_shown_count (self));
}

gboolean
bs_corridor_is_seen_by_camera (BsCorridor *self, BsCell cell)
{
  BsWatcher watcher;

  return bs_corridor_board_find_watcher (bs_corridor_get_board (self), cell,
                                         bs_corridor_get_shown_count (self), &watcher)
         && watcher.is_camera;
}

BsSighting
bs_corridor_look (BsCorridor *self, BsDirection direction)
{
  BsCorridorState state = self->progress.snake;

  state.count = bs_corridor_get_shown_count (self);
  return bs_corridor_sight (self->level->board, state, direction);
}

gboolean
bs_corridor_solve_level (BsPosition *position, GError **error)
{
  return bs_corridor_level_solve (BS_CORRIDOR (position)->level, NULL, error);
}
