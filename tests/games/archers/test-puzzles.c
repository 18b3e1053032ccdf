/* Puzzles and reviews, held against searches that share no rules with them. */
#include "games/archers/exhaustive-search.h"
#include "games/archers/match-text.h"
#include "games/archers/rules/bs-archers-generator.h"
#include "games/archers/rules/bs-archers-private.h"
#include "games/archers/rules/bs-puzzle.h"
#include "games/archers/rules/bs-review.h"
#include "games/archers/sample-rounds.h"

#define N_ACTIONS 8

/* The board as the terminal draws it, with a border of zeros. */
typedef struct
{
  char cells[9][9];
  int row[2], column[2], arrows[2];
} Plain;

typedef enum
{
  ILLEGAL,
  GOES_ON,
  WINS
} Effect;

static const int ways[4][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

static Plain
plain_of (BsArchers *duel)
{
  const int size = (int) bs_archers_get_options (duel)->size;
  Plain plain = { 0 };

  for (int i = 0; i < size * size; i++)
    plain.cells[i / size + 1][i % size + 1] =
        bs_archers_get_ground (duel, (BsCell){ i / size, i % size });
  for (int who = 0; who < 2; who++)
    {
      plain.row[who] = bs_archers_get_cell (duel, who).row + 1;
      plain.column[who] = bs_archers_get_cell (duel, who).column + 1;
      plain.arrows[who] = (int) bs_archers_get_arrows (duel, who);
    }
  return plain;
}

static char *
ahead (Plain *plain, int who, int way, int cells)
{
  return &plain->cells[plain->row[who] + cells * ways[way][0]]
                      [plain->column[who] + cells * ways[way][1]];
}

/* Actions 0 to 3 step, and 4 to 7 shoot. */
static Effect
act (Plain *plain, int who, int action)
{
  const int way = action % 4;

  if (action < 4 ? *ahead (plain, who, way, 1) != '.' : plain->arrows[who] == 0)
    return ILLEGAL;
  if (action < 4)
    {
      *ahead (plain, who, way, 0) = '#';
      *ahead (plain, who, way, 1) = "AB"[who];
      plain->row[who] += ways[way][0];
      plain->column[who] += ways[way][1];
    }
  else
    {
      plain->arrows[who]--;
      for (int cells = 1; cells <= 5 && strchr ("X", *ahead (plain, who, way, cells)) == NULL;
           cells++)
        if (*ahead (plain, who, way, cells) == "BA"[who])
          return WINS;
    }
  for (int step = 0; step < 4; step++)
    if (*ahead (plain, !who, step, 1) == '.')
      return GOES_ON;
  return plain->arrows[!who] > 0 ? GOES_ON : WINS;
}

static gboolean wins_in (Plain plain, guint actions);

/* For 0 further @actions: whether A merely survives every reply. */
static gboolean
outlasts_replies (Plain plain, guint actions)
{
  for (int reply = 0, misses = 0; reply < N_ACTIONS; reply++)
    {
      Plain next = plain;
      const Effect effect = act (&next, 1, reply);

      if (effect == WINS
          || (effect == GOES_ON && actions > 0 && (reply < 4 || misses++ == 0)
              && !wins_in (next, actions)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
wins_by (Plain plain, int action, guint actions)
{
  const Effect effect = act (&plain, 0, action);

  return effect == WINS
         || (effect == GOES_ON && actions > 1 && outlasts_replies (plain, actions - 1));
}

static gboolean
wins_in (Plain plain, guint actions)
{
  for (int action = 0; action < N_ACTIONS; action++)
    if (wins_by (plain, action, actions))
      return TRUE;
  return FALSE;
}

static void
check_puzzle (BsPuzzleOptions options)
{
  g_autoptr (GPtrArray) positions = bs_puzzle_generate (&options);
  BsPosition *puzzle = positions->pdata[positions->len - 1];
  const Plain plain = plain_of (BS_ARCHERS (puzzle));
  guint answers = 0, survivors = 0;

  g_assert_cmpuint (bs_archers_get_options (BS_ARCHERS (puzzle))->size, ==, options.size);
  g_assert_cmpint (bs_archers_get_turn (BS_ARCHERS (puzzle)), ==, BS_PLAYER_A);
  g_assert_false (wins_in (plain, options.depth - 1));
  for (int action = 0; action < N_ACTIONS; action++)
    {
      const gboolean is_answer = wins_by (plain, action, options.depth);
      BsRefusal refusal;
      g_autoptr (BsPosition) next = bs_archers_play (
          BS_ARCHERS (puzzle),
          (BsDuelAction){ action < 4 ? BS_DUEL_STEP : BS_DUEL_SHOOT, action % 4 }, &refusal);
      Plain after = plain;

      answers += is_answer;
      survivors += !is_answer && act (&after, 0, action) == GOES_ON && outlasts_replies (after, 0);
      if (next != NULL)
        g_assert_cmpint (bs_puzzle_get_state (BS_ARCHERS (next)), ==,
                         is_answer ? BS_PUZZLE_OPEN : BS_PUZZLE_SLIPPED);
    }
  g_assert_cmpuint (answers, ==, 1);
  g_assert_cmpuint (survivors, >, 0);
}

static void
test_seeded (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 500 : 4); seed++)
    for (guint depth = BS_PUZZLE_MIN_DEPTH; depth <= BS_PUZZLE_MAX_DEPTH; depth++)
      {
        check_puzzle ((BsPuzzleOptions){ depth, 5, seed });
        check_puzzle ((BsPuzzleOptions){ depth, 7, seed });
      }
}

static void
test_ladder (void)
{
  for (guint32 solved = 0; solved < 39; solved++)
    g_assert_cmpuint (bs_puzzle_rung_after (solved).depth, <=,
                      bs_puzzle_rung_after (solved + 1).depth);
  g_assert_cmpuint (bs_puzzle_rung_after (0).depth, ==, BS_PUZZLE_MIN_DEPTH);
  check_puzzle (bs_puzzle_rung_after (1000));
  check_puzzle (bs_puzzle_rung_after (G_MAXUINT32));
}

static int
value_after (const BsRound *round, BsDuelAction action)
{
  BsRound next = *round;

  bs_round_play (&next, action);
  return next.end != BS_ROUND_GOES_ON ? 1 : -exhaustive_search (&next);
}

static void
test_reviews_are_true (void)
{
  guint missed_wins = 0;

  for (guint32 seed = 0; seed < (g_test_thorough () ? 1000 : 12); seed++)
    {
      g_autoptr (GPtrArray) positions = g_ptr_array_new_with_free_func (g_object_unref);
      BsPosition *position =
          bs_archers_generate (&(BsArchersOptions){ 5, BS_RULES_BRAMBLES, 1, .seed = seed });
      BsRandom random = bs_random_new (seed);
      BsRefusal refusal;

      for (g_ptr_array_add (positions, position); !bs_position_is_over (position);
           g_ptr_array_add (positions, position))
        position = bs_archers_play (
            BS_ARCHERS (position),
            random_action (bs_archers_peek_round (BS_ARCHERS (position)), &random), &refusal);

      const BsReview review = bs_review_round (positions, NULL);
      g_assert_true (review.kind == BS_REVIEW_MISSED_WIN || review.kind == BS_REVIEW_HOPELESS);
      for (guint turn = MAX (review.turn, 1); turn < positions->len; turn++)
        {
          const BsRound *round = bs_archers_peek_round (positions->pdata[turn - 1]);

          if (turn == review.turn)
            {
              g_assert_cmpint (round->turn, ==, review.loser);
              g_assert_cmpint (value_after (round, review.better), >, 0);
              g_assert_cmpint (value_after (round, review.played), <, 0);
              missed_wins++;
            }
          else if (round->turn == review.loser)
            g_assert_cmpint (exhaustive_search (round), <, 0);
        }
    }
  g_assert_cmpuint (missed_wins, >, 0);
}

static BsReview
review_classic (const char *actions)
{
  g_autoptr (GPtrArray) positions = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (BsPosition) position = match_new ("....B .X.X. ..... .X.X. A....", "");
  g_auto (GStrv) each = g_strsplit (actions, ",", -1);

  g_ptr_array_add (positions, g_object_ref (position));
  for (guint i = 0; each[i] != NULL; i++)
    {
      match_play (&position, each[i]);
      g_ptr_array_add (positions, g_object_ref (position));
    }
  return bs_review_round (positions, NULL);
}

static void
test_classic_review (void)
{
  const BsReview walked_in = review_classic ("move w,move s,move w,move s,shoot d");
  const BsReview overlooked = review_classic ("move w,move s,move w,move s,shoot w,shoot a");

  g_assert_cmpint (walked_in.kind, ==, BS_REVIEW_MISSED_SAFETY);
  g_assert_cmpint (walked_in.loser, ==, BS_PLAYER_B);
  g_assert_cmpuint (walked_in.turn, ==, 4);
  g_assert_false (walked_in.better.kind == BS_DUEL_STEP && walked_in.better.direction == BS_DOWN);
  g_assert_cmpint (overlooked.kind, ==, BS_REVIEW_MISSED_WIN);
  g_assert_cmpuint (overlooked.turn, ==, 5);
  g_assert_cmpint (overlooked.better.direction, ==, BS_RIGHT);
}

static void
test_fire (void)
{
  g_autoptr (BsPosition) position =
      match_new ("......B ....... ....... ....... ....... ....... A......", "'rules': 'brambles'");

  g_assert_true (bs_archers_is_under_fire (BS_ARCHERS (position), (BsCell){ 0, 1 }));
  g_assert_false (bs_archers_is_under_fire (BS_ARCHERS (position), (BsCell){ 0, 0 }));
  g_assert_true (
      bs_archers_is_pass (BS_ARCHERS (position), (BsDuelAction){ BS_DUEL_SHOOT, BS_UP }));
  match_play (&position, "move w,shoot w,move w,shoot w,move w,shoot w");
  g_assert_false (bs_archers_is_under_fire (BS_ARCHERS (position), (BsCell){ 0, 1 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzles/seeded", test_seeded);
  g_test_add_func ("/puzzles/ladder", test_ladder);
  g_test_add_func ("/puzzles/reviews-are-true", test_reviews_are_true);
  g_test_add_func ("/puzzles/classic-review", test_classic_review);
  g_test_add_func ("/puzzles/fire", test_fire);
  return g_test_run ();
}
