#include "games/archers/exhaustive-search.h"
#include "games/archers/sample-rounds.h"

#include "games/archers/rules/bs-machine.h"
#include "games/archers/rules/bs-mirror.h"

static BsRound
after (BsRound round, BsDuelAction action)
{
  g_assert_cmpint (bs_round_check (&round, action), ==, BS_REFUSAL_NONE);
  bs_round_play (&round, action);
  return round;
}

/* Follows a round in which one action in three is random, and holds hard's choice at every turn
 * to the quickest win or the slowest loss. Returns whether the starter could win. */
static gboolean
assert_perfect (const BsForest *forest, BsPlayer first, BsRandom *random)
{
  BsRound round = bs_round_new (forest, BS_RULES_BRAMBLES, first);
  int turns = exhaustive_search (&round);
  const gboolean starter_wins = turns > 0;

  for (;;)
    {
      const BsRound best = after (round, bs_machine_choose (&round, BS_OPPONENT_HARD, 0, NULL));

      if (best.end != BS_ROUND_GOES_ON)
        {
          g_assert_cmpint (turns, ==, 1);
          return starter_wins;
        }

      const int expected = turns > 0 ? -turns + 1 : -turns - 1;
      BsDuelAction escape;
      turns = exhaustive_search (&best);
      /* Lost and being copied, it may give up turns to end the copying. */
      if (expected < 0 || !bs_mirror_find_escape (&round, random, &escape))
        g_assert_cmpint (turns, ==, expected);

      const BsRound stray = after (round, random_action (&round, random));
      round = best;
      if (bs_random_below (random, 3) == 0 && stray.end == BS_ROUND_GOES_ON)
        {
          round = stray;
          turns = exhaustive_search (&round);
        }
    }
}

static void
test_perfect_in_generated_forests (void)
{
  const guint rounds = g_test_thorough () ? 2000 : 40;
  BsRandom random = bs_random_new (1);
  guint starter_wins = 0;

  for (guint seed = 0; seed < rounds; seed++)
    {
      const BsForest forest = generated_forest (5, seed);
      starter_wins += assert_perfect (&forest, seed % 2, &random);
    }
  g_test_message ("the starter can win %u of %u", starter_wins, rounds);
  g_assert_cmpuint (starter_wins, >, rounds / 4);
  g_assert_cmpuint (starter_wins, <, rounds * 3 / 4);
}

static void
test_perfect_in_typed_forests (void)
{
  const BsForest bare = bs_forest_new (5);
  BsRandom random = bs_random_new (2);

  assert_perfect (&bare, BS_PLAYER_A, &random);
  for (guint i = 0; i < (g_test_thorough () ? 500 : 10); i++)
    {
      const BsForest forest = typed_forest (5, 10, &random);
      assert_perfect (&forest, i % 2, &random);
    }
}

static gboolean
has_safe_action (const BsRound *round)
{
  for (BsDuelActionKind kind = BS_DUEL_STEP; kind <= BS_DUEL_SHOOT; kind++)
    for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
      if (bs_round_check (round, (BsDuelAction){ kind, direction }) == BS_REFUSAL_NONE)
        {
          const BsRound next = after (*round, (BsDuelAction){ kind, direction });
          if (!bs_round_can_hit (&next))
            return TRUE;
        }
  return FALSE;
}

static void
test_every_level_sees_one_reply (void)
{
  BsRandom random = bs_random_new (3);

  for (guint i = 0; i < 300; i++)
    {
      const BsOpponent level = i < 2 ? BS_OPPONENT_HARD : BS_OPPONENT_EASY + i % 2;
      const BsForest forest = typed_forest (5 + i % 3 * 2, 20, &random);

      for (BsRound round = bs_round_new (&forest, BS_RULES_BRAMBLES, BS_PLAYER_A);
           round.end == BS_ROUND_GOES_ON; round = after (round, random_action (&round, &random)))
        {
          const BsRound next = after (round, bs_machine_choose (&round, level, i, NULL));

          if (bs_round_can_hit (&round))
            g_assert_cmpint (next.end, ==, BS_ROUND_WON_BY_HIT);
          else if (bs_round_can_hit (&next))
            g_assert_false (has_safe_action (&round));
        }
    }
}

static void
test_opens_by_closing_in (void)
{
  for (guint seed = 0; seed < 100; seed++)
    {
      const BsOpponent level = seed < 1 ? BS_OPPONENT_HARD : BS_OPPONENT_MEDIUM;
      const BsForest forest = generated_forest (9, seed);
      BsRound round = bs_round_new (&forest, BS_RULES_BRAMBLES, BS_PLAYER_A);

      while (round.turns_taken < 4)
        round = after (round, bs_machine_choose (&round, level, seed, NULL));
      g_assert_cmpint (bs_cell_distance (round.cells[0], round.cells[1]), ==, 12);
    }
}

/* Medium plays easy; no round is near enough its end here for a miss to settle it. */
static void
test_arrows_are_kept (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      const BsForest forest = generated_forest (9, seed);
      BsRound round = bs_round_new (&forest, BS_RULES_BRAMBLES, seed % 2);

      while (round.turns_taken < 6)
        {
          const gboolean can_step = !bs_cell_set_is_empty (bs_round_get_steps (&round));

          round = after (round, bs_machine_choose (&round, BS_OPPONENT_EASY + round.turn, 0, NULL));
          g_assert_cmpint (round.follows_step, ==, can_step);
          if (!can_step)
            break;
        }
    }
}

/* Hard starts, and A copies until that is illegal or the round is over. */
static void
assert_copying_fails (guint size, guint32 forest_seed, guint32 machine_seed)
{
  const BsForest forest = generated_forest (size, forest_seed);
  BsRound round = bs_round_new (&forest, BS_RULES_BRAMBLES, BS_PLAYER_B);
  BsPlayer winner = BS_PLAYER_B;

  while (round.end == BS_ROUND_GOES_ON)
    {
      const BsDuelAction action = bs_machine_choose (&round, BS_OPPONENT_HARD, machine_seed, NULL);

      round = after (round, action);
      if (bs_round_check (&round, mirror_action (action)) != BS_REFUSAL_NONE)
        break;
      round = after (round, mirror_action (action));
    }
  bs_round_get_winner (&round, &winner);
  g_assert_cmpint (winner, ==, BS_PLAYER_B);
}

static void
test_copying_never_wins (void)
{
  for (guint seed = 0; seed < 300; seed++)
    assert_copying_fails (5, seed, seed);
  /* Here the search's own choices would lose to copying. */
  assert_copying_fails (7, 87, 175);
  assert_copying_fails (9, 10, 10);
}

static gpointer
choose_hard (gpointer round)
{
  const BsDuelAction action = bs_machine_choose (round, BS_OPPONENT_HARD, 5, NULL);

  return GUINT_TO_POINTER (action.kind * BS_N_DIRECTIONS + action.direction);
}

static void
test_repeatable_on_threads (void)
{
  const BsForest forest = generated_forest (7, 5);
  BsRound round = bs_round_new (&forest, BS_RULES_BRAMBLES, BS_PLAYER_B);

  while (round.turns_taken < 3)
    {
      GThread *thread = g_thread_new ("machine", choose_hard, &round);
      const gpointer here = choose_hard (&round);

      g_assert_true (g_thread_join (thread) == here);
      round = after (round, bs_machine_choose (&round, BS_OPPONENT_MEDIUM, 5, NULL));
    }
}

/* A search that was cut short shows in choices that are legal but not always the same. */
static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const BsForest forest = generated_forest (9, 1);
  BsRound round = bs_round_new (&forest, BS_RULES_BRAMBLES, BS_PLAYER_A);
  gboolean has_differed = FALSE;

  g_cancellable_cancel (cancellable);
  while (round.end == BS_ROUND_GOES_ON)
    {
      const BsDuelAction hasty = bs_machine_choose (&round, BS_OPPONENT_HARD, 0, cancellable);

      has_differed =
          has_differed
          || hasty.direction != bs_machine_choose (&round, BS_OPPONENT_HARD, 0, NULL).direction;
      round = after (round, hasty);
    }
  g_assert_true (has_differed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/archers/brambles/perfect/generated", test_perfect_in_generated_forests);
  g_test_add_func ("/archers/brambles/perfect/typed", test_perfect_in_typed_forests);
  g_test_add_func ("/archers/brambles/sees-one-reply", test_every_level_sees_one_reply);
  g_test_add_func ("/archers/brambles/opens-by-closing-in", test_opens_by_closing_in);
  g_test_add_func ("/archers/brambles/arrows-are-kept", test_arrows_are_kept);
  g_test_add_func ("/archers/brambles/copying-never-wins", test_copying_never_wins);
  g_test_add_func ("/archers/brambles/repeatable-on-threads", test_repeatable_on_threads);
  g_test_add_func ("/archers/brambles/cancelled", test_cancelled);
  return g_test_run ();
}
