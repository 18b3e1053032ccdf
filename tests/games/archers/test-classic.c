#include "games/archers/sample-rounds.h"

#include "games/archers/rules/bs-machine.h"

typedef struct
{
  guint hits_offered;
  guint hits_missed;
  guint exposed_after_step;
  guint exposed_otherwise;
  guint turns_after_step;
} Slips;

/* By trying every shot, not by asking what the machine asks. */
static gboolean
has_winning_shot (const BsRound *round)
{
  for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
    {
      BsRound next = *round;

      if (bs_round_play (&next, (BsDuelAction){ BS_DUEL_SHOOT, direction }).outcome
          == BS_OUTCOME_ARROW_HIT)
        return TRUE;
    }
  return FALSE;
}

static void
note_choice (BsRound round, gboolean after_step, BsOpponent level, guint seed, Slips *slips)
{
  const BsDuelAction action = bs_machine_choose (&round, level, seed, NULL);
  const BsDuelAction repeated = bs_machine_choose (&round, level, seed, NULL);
  const gboolean is_offered = has_winning_shot (&round);

  g_assert_true (action.kind == repeated.kind && action.direction == repeated.direction);
  g_assert_cmpint (bs_round_check (&round, action), ==, BS_REFUSAL_NONE);
  bs_round_play (&round, action);

  const gboolean is_exposed = round.end == BS_ROUND_GOES_ON && has_winning_shot (&round);
  slips->hits_offered += is_offered;
  slips->hits_missed += is_offered && round.end != BS_ROUND_WON_BY_HIT;
  slips->exposed_after_step += is_exposed && after_step;
  slips->exposed_otherwise += is_exposed && !after_step;
  slips->turns_after_step += after_step;
}

/* Asks @level at every turn of random rounds, in generated and typed forests of every size. */
static Slips
count_slips (BsOpponent level)
{
  BsRandom random = bs_random_new (1);
  Slips slips = { 0 };

  for (guint seed = 0; seed < 600; seed++)
    {
      const guint size = 5 + seed % 3 * 2;
      const BsForest forest =
          seed % 2 ? generated_forest (size, seed) : typed_forest (size, 30, &random);
      BsRound round = bs_round_new (&forest, BS_RULES_CLASSIC, BS_PLAYER_B);
      gboolean after_step = FALSE;

      while (round.end == BS_ROUND_GOES_ON)
        {
          note_choice (round, after_step, level, seed, &slips);
          after_step =
              bs_round_play (&round, random_action (&round, &random)).outcome == BS_OUTCOME_STEPPED;
        }
    }
  g_assert_cmpuint (slips.hits_offered, >, 1000);
  return slips;
}

static void
test_hard_never_slips (void)
{
  const Slips slips = count_slips (BS_OPPONENT_HARD);

  g_assert_cmpuint (slips.hits_missed, ==, 0);
  g_assert_cmpuint (slips.exposed_after_step + slips.exposed_otherwise, ==, 0);
}

static void
test_medium_slips_only_after_a_step (void)
{
  const Slips slips = count_slips (BS_OPPONENT_MEDIUM);

  g_assert_cmpuint (slips.hits_missed, ==, 0);
  g_assert_cmpuint (slips.exposed_otherwise, ==, 0);
  g_assert_cmpuint (slips.exposed_after_step, >, slips.turns_after_step / 100);
  g_assert_cmpuint (slips.exposed_after_step, <, slips.turns_after_step / 10);
}

static void
test_easy_slips_often (void)
{
  const Slips slips = count_slips (BS_OPPONENT_EASY);

  g_assert_cmpuint (slips.hits_missed, >, slips.hits_offered / 5);
  g_assert_cmpuint (slips.hits_missed, <, slips.hits_offered * 2 / 3);
  g_assert_cmpuint (slips.exposed_otherwise, >, 100);
}

/* A stays in its corner and shoots at the edge. */
static void
test_closes_in (void)
{
  for (guint seed = 0; seed < 300; seed++)
    {
      const BsOpponent level = BS_OPPONENT_EASY + seed % 3;
      const BsForest forest = generated_forest (9, seed);
      BsRound round = bs_round_new (&forest, BS_RULES_CLASSIC, BS_PLAYER_A);
      int closest = G_MAXINT;
      guint steps = 0;

      while (round.end == BS_ROUND_GOES_ON)
        {
          bs_round_play (&round, (BsDuelAction){ BS_DUEL_SHOOT, BS_LEFT });
          bs_round_play (&round, bs_machine_choose (&round, level, seed, NULL));
          steps += round.follows_step;
          closest = MIN (closest, bs_cell_distance (round.cells[0], round.cells[1]));
        }
      g_assert_cmpint (closest, <=, BS_ARROW_RANGE + 1);
      g_assert_cmpuint (steps, >=, round.turns_taken / BS_N_PLAYERS * 2 / 3);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/archers/classic/hard-never-slips", test_hard_never_slips);
  g_test_add_func ("/archers/classic/medium-slips-after-step", test_medium_slips_only_after_a_step);
  g_test_add_func ("/archers/classic/easy-slips-often", test_easy_slips_often);
  g_test_add_func ("/archers/classic/closes-in", test_closes_in);
  return g_test_run ();
}
