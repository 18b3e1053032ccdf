#include "games/archers/rules/bs-brambles-search.h"

#include "games/archers/rules/bs-approach.h"
#include "games/archers/rules/bs-mirror.h"

#include <stdlib.h>
#include <string.h>

/* Every turn uses up a cell or an arrow. */
#define LONGEST_ROUND (BS_MAX_FOREST_SIZE * BS_MAX_FOREST_SIZE + BS_N_PLAYERS * BS_BRAMBLES_ARROWS)
/* A win scores this less the round's length, which makes quick wins and slow losses best. */
#define WIN (DECIDED + LONGEST_ROUND + 1)
/* Scores beyond this are proven wins or losses: no estimate reaches it. */
#define DECIDED 10000

/* The four steps and one shot: all misses lead to the same position. */
#define N_CHOICES (BS_N_DIRECTIONS + 1)
#define SHOT BS_N_DIRECTIONS

#define SOLVED_SIZE 5
#define REVIEW_NODES 2000000
#define NODES_BETWEEN_POLLS 1024

typedef struct
{
  int depth;
  guint nodes;
  guint memo_bits;
  /* When this is off, every undecided position scores the same. */
  gboolean weighs_territory;
  /* A shallow search cannot tell when a miss pays, so it misses only to win or not to lose. */
  gboolean hoards_arrows;
  /* The chance in a hundred that a tie goes to any step, not to one that closes in. */
  guint straying;
} Effort;

static const Effort efforts[] = {
  [BS_OPPONENT_EASY] = { .depth = 2,
                         .nodes = G_MAXUINT,
                         .memo_bits = 4,
                         .hoards_arrows = TRUE,
                         .straying = 60 },
  [BS_OPPONENT_MEDIUM] = { .depth = 3,
                           .nodes = G_MAXUINT,
                           .memo_bits = 6,
                           .weighs_territory = TRUE,
                           .hoards_arrows = TRUE },
  [BS_OPPONENT_HARD] = { .depth = LONGEST_ROUND,
                         .nodes = 400000,
                         .memo_bits = 16,
                         .weighs_territory = TRUE },
};

/* An entry of the transposition table. The key is the whole position, so it cannot collide. */
typedef struct
{
  BsCellSet key;
  gint16 least;
  gint16 most;
  guint8 depth;
  guint8 best_choice;
} Memo;

typedef struct
{
  Effort effort;
  GCancellable *cancellable;
  Memo *memos;
  guint nodes;
  gboolean stopped;
} Search;

#define CELL_WORTH 4
/* Cells that touch can be walked one after another; a dead end is mostly wasted. */
#define LINK_WORTH 3
/* An arrow buys a turn without giving up ground, which in play is worth about five cells. The
 * last one also keeps the other archer out of the line of fire. */
#define ARROW_WORTH 45
#define THREAT_WORTH 40

static int
count_links (BsCellSet land, BsDirection direction)
{
  return bs_cell_set_count (bs_cell_set_and (land, bs_cell_set_shift (land, direction)));
}

static int
appraise (BsCellSet land, guint arrows)
{
  return CELL_WORTH * bs_cell_set_count (land)
         + LINK_WORTH * (count_links (land, BS_RIGHT) + count_links (land, BS_DOWN))
         + ARROW_WORTH * (int) arrows + (arrows > 0 ? THREAT_WORTH : 0);
}

/* For a position whose end the search cannot see. Each archer owns the grass that it would reach
 * first, and the score is above zero if the one on turn seems able to keep moving for longer. */
static int
estimate_territory (const BsRound *round)
{
  BsCellSet own = bs_cell_set_of (bs_round_get_mover (round));
  BsCellSet other = bs_cell_set_of (bs_round_get_target (round));
  BsCellSet unclaimed = round->grass;
  BsCellSet claimed;

  do
    {
      const BsCellSet own_gain = bs_cell_set_neighbours (own, unclaimed);
      const BsCellSet other_gain = bs_cell_set_neighbours (other, unclaimed);

      own = bs_cell_set_or (own, bs_cell_set_minus (own_gain, other_gain));
      other = bs_cell_set_or (other, bs_cell_set_minus (other_gain, own_gain));
      claimed = bs_cell_set_or (own_gain, other_gain);
      unclaimed = bs_cell_set_minus (unclaimed, claimed);
    }
  while (!bs_cell_set_is_empty (claimed));

  return appraise (own, round->arrows[round->turn])
         - appraise (other, round->arrows[bs_player_other (round->turn)]);
}

static BsCellSet
key_of (const BsRound *round)
{
  guint64 archers = round->turn;

  for (BsPlayer player = 0; player < BS_N_PLAYERS; player++)
    archers = archers << 12 | bs_cell_set_index (round->cells[player]) << 4 | round->arrows[player];
  /* Cells leave the upper half of the high word unused. */
  return (BsCellSet){ round->grass.low, round->grass.high | archers << 32 };
}

static Memo *
find_memo (const Search *search, BsCellSet key)
{
  const guint64 mixer = G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  const guint64 hash = (key.low * mixer ^ key.high ^ key.high >> 32) * mixer;

  return &search->memos[hash >> (64 - search->effort.memo_bits)];
}

static gboolean
must_stop (Search *search)
{
  if (++search->nodes % NODES_BETWEEN_POLLS == 0
      && (search->nodes >= search->effort.nodes
          || g_cancellable_is_cancelled (search->cancellable)))
    search->stopped = TRUE;
  return search->stopped;
}

static int score_position (Search *search, const BsRound *round, int depth, int alpha, int beta);

static int
score_action (Search *search, const BsRound *round, BsDuelAction action, int depth, int alpha,
              int beta)
{
  BsRound next = *round;

  bs_round_play (&next, action);
  return -score_position (search, &next, depth - 1, -beta, -alpha);
}

/* @best_choice says which choice to try first, and becomes the one that proved best. */
static int
score_choices (Search *search, const BsRound *round, int depth, int alpha, int beta,
               guint8 *best_choice)
{
  const guint first = *best_choice;
  int best = -WIN;

  for (guint i = 0; i < N_CHOICES && best < beta; i++)
    {
      const guint choice = i == 0 ? first : i - (i <= first);
      const BsDuelAction action =
          choice == SHOT ? bs_approach_aim (round) : (BsDuelAction){ BS_DUEL_STEP, choice };

      if (bs_round_check (round, action) != BS_REFUSAL_NONE)
        continue;

      const int score = score_action (search, round, action, depth, MAX (alpha, best), beta);
      if (score > best)
        {
          best = score;
          *best_choice = choice;
        }
    }
  return best;
}

/* For the archer on turn; exact only between @alpha and @beta, and worthless once stopped. */
static int
score_position (Search *search, const BsRound *round, int depth, int alpha, int beta)
{
  const int length = (int) round->turns_taken;

  if (must_stop (search))
    return 0;
  if (round->end != BS_ROUND_GOES_ON)
    return -(WIN - length);
  if (bs_round_can_hit (round))
    return WIN - (length + 1);
  if (depth == 0)
    return search->effort.weighs_territory ? estimate_territory (round) : 0;

  const BsCellSet key = key_of (round);
  Memo *memo = find_memo (search, key);
  guint8 best_choice = 0;

  if (bs_cell_set_equal (memo->key, key))
    {
      /* A proven win or loss holds at any depth. */
      const gboolean is_deep_enough = memo->depth >= depth;

      if (memo->least >= MIN (beta, memo->most) && (is_deep_enough || memo->least >= DECIDED))
        return memo->least;
      if (memo->most <= MAX (alpha, memo->least) && (is_deep_enough || memo->most <= -DECIDED))
        return memo->most;
      best_choice = memo->best_choice;
    }

  const int score = score_choices (search, round, depth, alpha, beta, &best_choice);
  *memo = (Memo){ .key = key,
                  .least = score > alpha ? score : -WIN,
                  .most = score < beta ? score : WIN,
                  .depth = depth,
                  .best_choice = best_choice };
  return score;
}

/* The legal actions in the order that settles ties: steps that close in, other steps, a miss. */
static guint
list_actions (const BsRound *round, guint straying, BsRandom *random, BsDuelAction *actions)
{
  BsCellSet steps = bs_round_get_steps (round);
  guint count = 0;

  while (!bs_cell_set_is_empty (steps))
    {
      const BsCellSet preferred =
          bs_random_below (random, 100) < straying ? steps : bs_approach_closest (round, steps);
      const BsDuelAction step = bs_approach_step_to (round, preferred, random);
      const BsCell cell = bs_cell_step (bs_round_get_mover (round), step.direction, 1);

      actions[count++] = step;
      steps = bs_cell_set_minus (steps, bs_cell_set_of (cell));
    }
  if (round->arrows[round->turn] > 0)
    actions[count++] = bs_approach_aim (round);
  return count;
}

/* Moves the best of @actions to the front, so that a search cut short still leaves the best known
 * there, and returns its score. */
static int
promote_best (Search *search, const BsRound *round, int depth, BsDuelAction *actions, guint count)
{
  int best = -WIN;

  for (guint i = 0; i < count; i++)
    {
      const BsDuelAction action = actions[i];
      int score = score_action (search, round, action, depth, best, WIN);

      /* An unfinished search of this action ranks just above a proven loss. */
      if (search->stopped)
        score = -DECIDED;
      else if (action.kind == BS_DUEL_SHOOT && search->effort.hoards_arrows
               && abs (score) < DECIDED)
        score = -DECIDED + 1;
      if (score > best)
        {
          best = score;
          memmove (actions + 1, actions, i * sizeof *actions);
          actions[0] = action;
        }
    }
  return best;
}

static int
deepen (Search *search, const BsRound *round, BsDuelAction *actions, guint count)
{
  g_autofree Memo *memos = g_new0 (Memo, (gsize) 1 << search->effort.memo_bits);
  int score = 0;

  if (round->forest->size == SOLVED_SIZE)
    search->effort.nodes = G_MAXUINT;
  search->memos = memos;
  for (int depth = 1; depth <= search->effort.depth && !search->stopped && abs (score) < DECIDED;
       depth++)
    score = promote_best (search, round, depth, actions, count);
  search->memos = NULL;
  return score;
}

BsProof
bs_brambles_prove_others (const BsRound *round, BsDuelAction played, BsDuelAction *best,
                          GCancellable *cancellable)
{
  Search search = { .effort = efforts[BS_OPPONENT_HARD], .cancellable = cancellable };
  BsRandom random = bs_random_new (0);
  BsDuelAction actions[N_CHOICES] = { 0 };
  const guint n_legal = list_actions (round, 0, &random, actions);
  guint count = 0;

  for (guint i = 0; i < n_legal; i++)
    if (actions[i].kind != played.kind
        || (played.kind == BS_DUEL_STEP && actions[i].direction != played.direction))
      actions[count++] = actions[i];
  if (count == 0)
    return BS_PROOF_LOSS;
  search.effort.nodes = REVIEW_NODES;

  const int score = deepen (&search, round, actions, count);
  *best = actions[0];
  if (abs (score) <= DECIDED)
    return BS_PROOF_NONE;
  return score > 0 ? BS_PROOF_WIN : BS_PROOF_LOSS;
}

BsDuelAction
bs_brambles_choose (const BsRound *round, BsOpponent level, BsRandom *random,
                    GCancellable *cancellable)
{
  Search search = { .effort = efforts[level], .cancellable = cancellable };
  BsDuelAction actions[N_CHOICES] = { 0 };
  const guint count = list_actions (round, search.effort.straying, random, actions);

  if (bs_round_can_hit (round))
    return bs_approach_aim (round);
  if (count == 1)
    return actions[0];

  const int score = deepen (&search, round, actions, count);

  /* A player who mirrors every action wins once the centre is shut. That can be deeper than the
   * search sees. */
  const gboolean may_lose_to_copying =
      score < -DECIDED || (score < DECIDED && bs_mirror_shuts_centre (round, actions[0]));
  BsDuelAction escape;
  return may_lose_to_copying && bs_mirror_find_escape (round, random, &escape) ? escape
                                                                               : actions[0];
}
