#include "games/archers/rules/bs-archers-private.h"

#include "games/archers/rules/bs-machine.h"
#include "games/archers/rules/bs-round.h"

const char *const bs_rules_keys[] = { "classic", "brambles", NULL };
const char *const bs_opponent_keys[] = { "human", "easy", "medium", "hard", NULL };
const char *const bs_first_keys[] = { "A", "B", "random", NULL };
const char *const bs_rounds_keys[] = { "1", "3", NULL };

typedef struct
{
  guint round; /* from 0 */
  guint wins[BS_N_PLAYERS];
  guint draws;
} Tally;

struct _BsArchers
{
  GObject parent;

  BsArchersSetup *setup; /* an atomic GRcBox */
  Tally tally;
  BsRound round;
  BsDuelEvent event;
};

static void position_init (BsPositionInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BsArchers, bs_archers, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BS_TYPE_POSITION, position_init))

static void
start_round (BsArchers *self)
{
  const BsArchersSetup *setup = self->setup;
  const guint index = self->tally.round;

  self->round = bs_round_new (&setup->forests[index % setup->n_forests], setup->options.rules,
                              (bs_archers_toss (&setup->options) + index) % BS_N_PLAYERS);
}

static BsArchers *
copy (BsArchers *self)
{
  BsArchers *next = g_object_new (BS_TYPE_ARCHERS, NULL);

  next->setup = g_atomic_rc_box_acquire (self->setup);
  next->tally = self->tally;
  next->round = self->round;
  return next;
}

static void
go_to_next_round (BsArchers *self)
{
  self->tally.round++;
  start_round (self);
  self->event = (BsDuelEvent){ .action = { .kind = BS_DUEL_NEXT },
                               .outcome = BS_OUTCOME_ROUND_STARTED,
                               .player = self->round.turn,
                               .from = bs_round_get_mover (&self->round),
                               .to = bs_round_get_mover (&self->round) };
}

static void
take_turn (BsArchers *self, BsDuelAction action)
{
  BsPlayer winner;

  self->event = bs_round_play (&self->round, action);
  if (bs_round_get_winner (&self->round, &winner))
    self->tally.wins[winner]++;
  else if (self->round.end == BS_ROUND_DRAWN)
    self->tally.draws++;
}

static BsRefusal
check (BsArchers *self, BsDuelAction action)
{
  if (bs_position_is_over (BS_POSITION (self)))
    return BS_REFUSAL_MATCH_OVER;
  if (action.kind == BS_DUEL_NEXT)
    return self->round.end == BS_ROUND_GOES_ON ? BS_REFUSAL_ROUND_NOT_OVER : BS_REFUSAL_NONE;
  return bs_round_check (&self->round, action);
}

BsPosition *
bs_archers_play (BsArchers *self, BsDuelAction action, BsRefusal *refusal)
{
  *refusal = check (self, action);
  if (*refusal != BS_REFUSAL_NONE)
    return NULL;

  BsArchers *next = copy (self);
  if (action.kind == BS_DUEL_NEXT)
    go_to_next_round (next);
  else
    take_turn (next, action);
  return BS_POSITION (next);
}

/* A drawn round does not count as one of the match's rounds, so even a single round is replayed. */
static BsState
get_state (BsPosition *position)
{
  const BsArchers *self = BS_ARCHERS (position);
  const guint *wins = self->tally.wins;

  if (self->round.end == BS_ROUND_GOES_ON)
    return BS_STATE_PLAYING;
  if (MAX (wins[BS_PLAYER_A], wins[BS_PLAYER_B]) > self->setup->options.rounds / 2)
    return BS_STATE_WON;
  if (self->tally.draws < BS_DRAWS_THAT_END_A_MATCH)
    return BS_STATE_ROUND_OVER;
  return wins[BS_PLAYER_A] == wins[BS_PLAYER_B] ? BS_STATE_DRAWN : BS_STATE_WON;
}

const BsDuelEvent *
bs_archers_get_event (BsArchers *self)
{
  return self->tally.round == 0 && self->round.turns_taken == 0 ? NULL : &self->event;
}

static BsPosition *
play (BsPosition *position, const char *text, GError **error)
{
  BsDuelAction action;
  BsRefusal refusal;

  if (!bs_duel_action_read (text, &action, error))
    return NULL;

  BsPosition *next = bs_archers_play (BS_ARCHERS (position), action, &refusal);
  return bs_position_or_refusal (next, refusal, error);
}

static char *
write_action (BsPosition *position)
{
  return bs_duel_action_write (BS_ARCHERS (position)->event.action);
}

static gboolean
is_machines_turn (BsPosition *position)
{
  const BsArchers *self = BS_ARCHERS (position);

  return self->round.end == BS_ROUND_GOES_ON && self->round.turn == BS_PLAYER_B
         && self->setup->options.opponent != BS_OPPONENT_HUMAN;
}

/* The turns that set a puzzle up are not the player's to undo. */
static gboolean
is_irreversible (BsPosition *position)
{
  const BsArchers *self = BS_ARCHERS (position);

  return self->setup->puzzle_depth > 0 && self->round.turns_taken <= self->setup->puzzle_start;
}

static BsPosition *
suggest (BsPosition *position, GCancellable *cancellable, BsRefusal *refusal)
{
  BsArchers *self = BS_ARCHERS (position);
  const BsArchersOptions *options = &self->setup->options;
  const BsOpponent level = is_machines_turn (position) ? options->opponent : BS_OPPONENT_HARD;
  /* The round is in the seed, so that a repeated forest is played differently. */
  const guint64 seed = (guint64) self->tally.round << 32 | options->seed;
  BsDuelAction action = { BS_DUEL_NEXT };

  if (self->round.end == BS_ROUND_GOES_ON)
    action = bs_machine_choose (&self->round, level, seed, cancellable);
  return bs_archers_play (self, action, refusal);
}

static void
position_init (BsPositionInterface *iface)
{
  iface->name = "archers";
  iface->play = play;
  iface->get_state = get_state;
  iface->write_action = write_action;
  iface->is_machines_turn = is_machines_turn;
  iface->is_irreversible = is_irreversible;
  iface->suggest = suggest;
}

static void
bs_archers_finalize (GObject *object)
{
  g_atomic_rc_box_release (BS_ARCHERS (object)->setup);
  G_OBJECT_CLASS (bs_archers_parent_class)->finalize (object);
}

static void
bs_archers_class_init (BsArchersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_archers_finalize;
}

static void
bs_archers_init (BsArchers *self)
{
}

BsPosition *
bs_archers_new (const BsArchersSetup *setup)
{
  BsArchers *self = g_object_new (BS_TYPE_ARCHERS, NULL);

  self->setup = g_atomic_rc_box_new (BsArchersSetup);
  *self->setup = *setup;
  start_round (self);
  return BS_POSITION (self);
}

const BsArchersSetup *
bs_archers_get_setup (BsArchers *self)
{
  return self->setup;
}

const BsRound *
bs_archers_peek_round (BsArchers *self)
{
  return &self->round;
}

const BsArchersOptions *
bs_archers_get_options (BsArchers *self)
{
  return &self->setup->options;
}

BsGround
bs_archers_get_ground (BsArchers *self, BsCell cell)
{
  return bs_round_get_ground (&self->round, cell);
}

BsCell
bs_archers_get_cell (BsArchers *self, BsPlayer player)
{
  return self->round.cells[player];
}

BsPlayer
bs_archers_get_turn (BsArchers *self)
{
  return self->round.turn;
}

guint
bs_archers_get_round (BsArchers *self)
{
  return self->tally.round + 1;
}

guint
bs_archers_get_score (BsArchers *self, BsPlayer player)
{
  return self->tally.wins[player];
}

guint
bs_archers_get_draws (BsArchers *self)
{
  return self->tally.draws;
}

guint
bs_archers_get_arrows (BsArchers *self, BsPlayer player)
{
  return self->round.arrows[player];
}

guint
bs_archers_get_turns_taken (BsArchers *self)
{
  return self->round.turns_taken;
}

guint
bs_archers_get_turns_left (BsArchers *self)
{
  return bs_round_get_turns_left (&self->round);
}

BsRoundEnd
bs_archers_get_round_end (BsArchers *self, BsPlayer *winner)
{
  bs_round_get_winner (&self->round, winner);
  return self->round.end;
}

gboolean
bs_archers_get_round_winner (BsArchers *self, BsPlayer *winner)
{
  return bs_round_get_winner (&self->round, winner);
}

gboolean
bs_archers_get_winner (BsArchers *self, BsPlayer *winner)
{
  const guint *wins = self->tally.wins;

  if (get_state (BS_POSITION (self)) != BS_STATE_WON)
    return FALSE;
  if (winner != NULL)
    *winner = wins[BS_PLAYER_A] > wins[BS_PLAYER_B] ? BS_PLAYER_A : BS_PLAYER_B;
  return TRUE;
}

BsRefusal
bs_archers_check_step (BsArchers *self, BsDirection direction)
{
  return check (self, (BsDuelAction){ BS_DUEL_STEP, direction });
}

BsPlayer
bs_archers_toss (const BsArchersOptions *options)
{
  /* The toss uses its own random numbers, so that it is independent of the first forest. */
  BsRandom random = bs_random_new (~(guint64) options->seed);

  if (options->first == BS_FIRST_RANDOM)
    return bs_random_below (&random, BS_N_PLAYERS);
  return options->first == BS_FIRST_A ? BS_PLAYER_A : BS_PLAYER_B;
}

gboolean
bs_archers_is_under_fire (BsArchers *self, BsCell cell)
{
  const BsRound *round = &self->round;

  return round->arrows[bs_player_other (round->turn)] > 0
         && bs_forest_has_line_of_fire (round->forest, bs_round_get_target (round), cell);
}

gboolean
bs_archers_is_pass (BsArchers *self, BsDuelAction action)
{
  const BsRound *round = &self->round;
  BsCell end;

  return action.kind == BS_DUEL_SHOOT
         && bs_forest_fly_arrow (round->forest, bs_round_get_mover (round), action.direction,
                                 bs_round_get_target (round), &end)
                != BS_OUTCOME_ARROW_HIT;
}
