#include "games/corridor/ui/bs-move-film.h"

#include "games/corridor/ui/bs-keyway.h"
#include "sound/ui/bs-sound.h"

#define SETTING_OFF_MS 120
#define STEP_MS 36
#define LONGEST_WALK_MS 560
/* Slower with a keycard, so that its bits can be seen to flip. */
#define CARD_STEP_MS 70
#define LONGEST_CARD_WALK_MS 1000
#define TURN_MS 180
#define REPLAYED_MOVE_MS 190
#define LONGEST_REPLAY_MS 1300
#define REACTION_MS 420
#define TRIUMPH_MS 900
#define MOST_HEARD_PINS 6
/* The part of each replayed move that Snake walks. The rest is the watchers' turn. */
#define REPLAYED_WALK_SHARE 0.8F
/* In cells: he stops short, so that what he has reached shows beside him. */
#define ARMS_LENGTH 0.72F

static const BsCorridorBoard *
board_of (const BsMoveFilm *self)
{
  return bs_corridor_get_board (self->position);
}

static BsState
state_of (const BsMoveFilm *self)
{
  return bs_position_get_state (BS_POSITION (self->position));
}

static void
gather_route (BsMoveFilm *self, BsMatch *match)
{
  guint place = self->n_moves;

  self->route[place] = bs_corridor_get_snake_state (self->position);
  for (guint index = bs_match_get_index (match); place > 0; index--)
    if (bs_corridor_get_event (BS_CORRIDOR (bs_match_get_position_at (match, index)))->action.kind
        == BS_ACTION_MOVE)
      self->route[--place] =
          bs_corridor_get_snake_state (BS_CORRIDOR (bs_match_get_position_at (match, index - 1)));
}

static void
time_move (BsMoveFilm *self, const BsCorridorEvent *event)
{
  const BsCorridorBoard *board = board_of (self);
  const guint steps = bs_cell_distance (event->from, event->to);
  const gboolean has_card = board->kit.card_bits > 0;

  self->walk_ms = has_card ? MIN (SETTING_OFF_MS + CARD_STEP_MS * steps, LONGEST_CARD_WALK_MS)
                           : MIN (SETTING_OFF_MS + STEP_MS * steps, LONGEST_WALK_MS);
  if (has_card || bs_watch_get_n_watchers (board->watch) > 0)
    self->turn_ms = TURN_MS;
  /* A corridor that scrolls would replay most of its route out of sight. */
  if (state_of (self) == BS_STATE_ASKING && board->is_heist && self->n_moves > 1)
    self->replay_ms = MIN (REPLAYED_MOVE_MS * self->n_moves, LONGEST_REPLAY_MS);
}

void
bs_move_film_init (BsMoveFilm *self, BsMatch *match)
{
  BsPosition *position = bs_match_get_position (match);
  const BsCorridorEvent *event = bs_corridor_get_event (BS_CORRIDOR (position));
  const guint index = bs_match_get_index (match);

  *self = (BsMoveFilm){
    .position = BS_CORRIDOR (g_object_ref (position)),
    .before = BS_CORRIDOR (g_object_ref (bs_match_get_position_at (match, MAX (index, 1) - 1))),
    .n_moves = MIN (bs_corridor_get_moves (BS_CORRIDOR (position)), BS_MOST_FILMED_MOVES),
  };
  gather_route (self, match);
  if (event == NULL)
    return;

  if (event->action.kind == BS_ACTION_MOVE)
    time_move (self, event);
  if (event->outcome == BS_OUTCOME_REACHED_TERMINAL || state_of (self) == BS_STATE_WON)
    self->reaction_ms = TRIUMPH_MS;
  else if (state_of (self) == BS_STATE_LOST || event->outcome == BS_OUTCOME_USED_TOOL
           || bs_corridor_took_gem (self->position))
    self->reaction_ms = REACTION_MS;
}

void
bs_move_film_clear (BsMoveFilm *self)
{
  g_clear_object (&self->position);
  g_clear_object (&self->before);
}

guint
bs_move_film_get_ms (const BsMoveFilm *self)
{
  return self->walk_ms + self->turn_ms + self->replay_ms + self->reaction_ms;
}

/* How far @ms is through a part that lasts @length_ms. */
static float
share_of (float ms, guint length_ms)
{
  return length_ms > 0 ? CLAMP (ms / (float) length_ms, 0, 1) : ms >= 0;
}

/* The card changes as Snake comes onto a pad, and the doors follow within a step. */
static void
carry_card (const BsMoveFilm *self, BsStill *still, float turned)
{
  BsCorridorState walker = self->route[still->move];
  BsRoomMoment *moment = &still->moment;

  moment->card = moment->earlier_card = walker.card;
  for (int step = 1; (float) step - 0.5F <= still->steps_taken; step++)
    {
      bs_corridor_step (board_of (self), &walker, still->heading);
      if (walker.card == moment->card)
        continue;

      moment->earlier_card = moment->card;
      moment->card = walker.card;
      moment->door_travel = MIN (1, (still->steps_taken + 0.5F - (float) step + turned) / 1.2F);
    }
}

/* The frame in which the fraction @walked of @move is done, and @turned of the watchers' turn. */
static BsStill
make_still (const BsMoveFilm *self, guint move, float walked, float turned)
{
  const BsCorridorState from = self->route[move], to = self->route[MIN (move + 1, self->n_moves)];
  const float steps = (float) bs_cell_distance (from.cell, to.cell);
  const BsTile under = bs_corridor_board_get_tile (board_of (self), to.cell);
  const float most =
      under == BS_TILE_TERMINAL || under == BS_TILE_GUARD ? steps - ARMS_LENGTH : steps;
  const guint count =
      move + 1 >= self->n_moves ? bs_corridor_get_shown_count (self->position) : to.count;
  BsStill still = {
    .moment = { .count = count, .turn = count > from.count ? turned : 1, .door_travel = 1 },
    .is_running = walked < 1 && steps > 0,
    .heading = BS_RIGHT,
    .steps_taken = walked * steps,
    .move = move,
  };

  bs_cell_direction_to (from.cell, to.cell, &still.heading);
  graphene_point_interpolate (&GRAPHENE_POINT_INIT (from.cell.column, from.cell.row),
                              &GRAPHENE_POINT_INIT (to.cell.column, to.cell.row),
                              steps > 0 ? walked * most / steps : 0, &still.snake);
  if (board_of (self)->kit.card_bits > 0)
    carry_card (self, &still, turned);
  return still;
}

static BsStill
make_replayed_still (const BsMoveFilm *self, float share)
{
  const guint move = MIN ((guint) (share * (float) self->n_moves), self->n_moves - 1);
  const float within = share * (float) self->n_moves - (float) move;
  BsStill still = make_still (self, move, MIN (1, within / REPLAYED_WALK_SHARE),
                              MAX (0, (within - REPLAYED_WALK_SHARE) / (1 - REPLAYED_WALK_SHARE)));

  still.is_replay = TRUE;
  return still;
}

static gboolean
find_catcher (const BsMoveFilm *self, BsCell *cell)
{
  const BsCorridorEvent *event = bs_corridor_get_event (self->position);
  BsWatcher watcher = { event->to };
  const gboolean was_seen =
      (event->outcome == BS_OUTCOME_ENTERED_SIGHT || event->outcome == BS_OUTCOME_SPOTTED)
      && bs_corridor_board_find_watcher (board_of (self), event->to,
                                         bs_corridor_get_shown_count (self->position), &watcher);

  *cell = watcher.cell;
  return was_seen || event->outcome == BS_OUTCOME_CAUGHT;
}

BsStill
bs_move_film_get_still (const BsMoveFilm *self, float progress)
{
  const float ms = progress * (float) bs_move_film_get_ms (self);
  const float after_turn = ms - (float) (self->walk_ms + self->turn_ms);
  const float after_replay = after_turn - (float) self->replay_ms;
  const float walked = share_of (ms, self->walk_ms);
  BsStill still = after_turn >= 0 && after_replay < 0
                      ? make_replayed_still (self, share_of (after_turn, self->replay_ms))
                      : make_still (self, MAX (self->n_moves, 1) - 1, walked,
                                    share_of (ms - (float) self->walk_ms, self->turn_ms));

  still.has_arrived = after_replay >= 0;
  still.reaction = still.moment.startle = share_of (after_replay, self->reaction_ms);
  still.moment.gems_of = walked < 1 ? self->before : self->position;
  still.moment.shows_next = still.has_arrived && state_of (self) == BS_STATE_PLAYING;
  still.moment.is_hacked = state_of (self) == BS_STATE_WON;
  still.moment.has_catcher = still.has_arrived && state_of (self) == BS_STATE_LOST
                             && find_catcher (self, &still.moment.catcher);
  return still;
}

gboolean
bs_card_opens_door (const BsKit *kit, guint8 card)
{
  for (guint i = 0; i < BS_N_LETTERS; i++)
    if (kit->legend[i].tile == BS_TILE_DOOR && kit->legend[i].value == card)
      return TRUE;
  return FALSE;
}

/* A chord for each pad that changes the card, and the doors that it opens. */
static void
play_pads (const BsMoveFilm *self, const BsCorridorEvent *event)
{
  const guint steps = bs_cell_distance (event->from, event->to);
  BsCorridorState walker = bs_corridor_get_snake_state (self->before);

  for (guint step = 1; step <= steps; step++)
    {
      const guint8 card = walker.card;
      const guint delay_ms = self->walk_ms * (2 * step - 1) / (2 * steps);

      bs_corridor_step (board_of (self), &walker, event->action.direction);
      if (walker.card == card)
        continue;
      bs_sound_play_number (walker.card, delay_ms);
      if (bs_card_opens_door (&board_of (self)->kit, walker.card))
        bs_sound_play_after (BS_SOUND_DOOR, delay_ms);
    }
}

static void
play_walk (const BsMoveFilm *self, const BsCorridorEvent *event)
{
  bs_sound_play_steps (bs_cell_distance (event->from, event->to), self->walk_ms);
  if (board_of (self)->kit.n_charges > 0)
    bs_sound_play (BS_SOUND_CHARGE);
  if (board_of (self)->kit.card_bits > 0)
    play_pads (self, event);
  for (guint move = 0; self->replay_ms > 0 && move < self->n_moves; move++)
    bs_sound_play_number (bs_cell_distance (self->route[move].cell, self->route[move + 1].cell),
                          self->walk_ms + self->turn_ms + self->replay_ms * move / self->n_moves);
}

/* The pins rise in pitch as they spring up, and then the lock opens. */
static void
play_opening (const BsMoveFilm *self, const BsCorridorEvent *event, guint length_ms)
{
  const guint n_pins =
      length_ms > 0 ? MIN (strlen (event->action.answer.text), MOST_HEARD_PINS) : 0;

  for (guint pin = 0; pin < n_pins; pin++)
    bs_sound_play_number (1U << pin, length_ms * pin / n_pins);
  bs_sound_play_after (state_of (self) == BS_STATE_WON ? BS_SOUND_WIN : BS_SOUND_RIGHT, length_ms);
}

void
bs_move_film_play_sounds (const BsMoveFilm *self, gboolean is_shown)
{
  const BsCorridorEvent *event = bs_corridor_get_event (self->position);
  const gboolean is_move = event->action.kind == BS_ACTION_MOVE;
  const guint arrival_ms = is_shown ? bs_move_film_get_ms (self) - self->reaction_ms : 0;

  if (is_move && event->action.number == 0)
    bs_sound_play (BS_SOUND_WAIT);
  else if (is_move)
    bs_sound_play_number (event->action.number, 0);
  if (is_move && event->action.number > 0 && is_shown)
    play_walk (self, event);
  if (bs_corridor_took_gem (self->position))
    bs_sound_play_after (BS_SOUND_GEM, arrival_ms);

  switch (event->outcome)
    {
    case BS_OUTCOME_MOVED:
      break;
    case BS_OUTCOME_STOPPED_BY_WALL:
      bs_sound_play_after (BS_SOUND_BUMP, arrival_ms);
      break;
    case BS_OUTCOME_USED_TOOL:
      bs_sound_play (BS_SOUND_TOOL);
      break;
    case BS_OUTCOME_REACHED_TERMINAL:
      bs_sound_play_after (BS_SOUND_DOOR, is_shown ? self->walk_ms : 0);
      break;
    case BS_OUTCOME_LOCK_OPENED:
      play_opening (self, event, is_shown ? BS_KEY_TEST_MS : 0);
      break;
    case BS_OUTCOME_LOCK_FAILED:
      bs_sound_play (BS_SOUND_SLIP);
      break;
    default:
      bs_sound_play_after (BS_SOUND_ALARM, arrival_ms);
    }
}
