/* Plays seeded rounds between pairs of players, prints the figures, and fails if one misses its
 * target. The win rates are the same on every machine; only the times differ. */
#include "games/archers/players.h"
#include "games/archers/rules/bs-archers.h"
#include "games/archers/sample-rounds.h"

#include <stdlib.h>
#include <time.h>

#define SLOWEST_REPLY_SECONDS 0.5

typedef struct
{
  BsRules rules;
  guint size;
  Player player;
  Player rival;
  guint rounds;
  /* The target: the share of rounds that @player wins, in per cent. */
  guint least;
  guint most;
} Pairing;

static const Pairing pairings[] = {
  { BS_RULES_BRAMBLES, 7, PLAYER_MEDIUM, PLAYER_EASY, 1000, 70, 100 },
  { BS_RULES_BRAMBLES, 9, PLAYER_MEDIUM, PLAYER_EASY, 1000, 70, 100 },
  { BS_RULES_BRAMBLES, 7, PLAYER_HARD, PLAYER_MEDIUM, 300, 70, 100 },
  { BS_RULES_BRAMBLES, 9, PLAYER_HARD, PLAYER_MEDIUM, 60, 70, 100 },
  { BS_RULES_BRAMBLES, 5, PLAYER_COPIER, PLAYER_HARD, 400, 0, 20 },
  { BS_RULES_BRAMBLES, 7, PLAYER_COPIER, PLAYER_HARD, 60, 0, 20 },
  { BS_RULES_BRAMBLES, 9, PLAYER_COPIER, PLAYER_HARD, 20, 0, 20 },
  { BS_RULES_CLASSIC, 5, PLAYER_STANDER, PLAYER_MEDIUM, 1000, 0, 0 },
  { BS_RULES_CLASSIC, 7, PLAYER_STANDER, PLAYER_MEDIUM, 1000, 0, 0 },
  { BS_RULES_CLASSIC, 9, PLAYER_STANDER, PLAYER_MEDIUM, 1000, 0, 0 },
  { BS_RULES_CLASSIC, 5, PLAYER_WALKER, PLAYER_EASY, 1000, 51, 100 },
  { BS_RULES_CLASSIC, 7, PLAYER_WALKER, PLAYER_EASY, 1000, 51, 100 },
  { BS_RULES_CLASSIC, 9, PLAYER_WALKER, PLAYER_EASY, 1000, 51, 100 },
  { BS_RULES_CLASSIC, 7, PLAYER_MEDIUM, PLAYER_EASY, 1000, 70, 100 },
  { BS_RULES_CLASSIC, 7, PLAYER_HARD, PLAYER_MEDIUM, 1000, 51, 100 },
};

/* Seconds of processor time, which other programs do not inflate, by the forest's size. */
static double slowest_reply[BS_MAX_FOREST_SIZE + 1];

static BsDuelAction
timed_choice (Player player, const BsRound *round, BsDuelAction last, guint32 seed)
{
  const clock_t start = clock ();
  const BsDuelAction action = player_choose (player, round, last, seed);
  const double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;

  if (player == PLAYER_HARD)
    slowest_reply[round->forest->size] = MAX (slowest_reply[round->forest->size], seconds);
  return action;
}

/* Each forest is played twice, so that both start once. The pairing's player is archer A. */
static gboolean
play_round (const Pairing *pairing, guint number, BsPlayer *winner)
{
  const BsForest forest = generated_forest (pairing->size, number / 2);
  BsRound round = bs_round_new (&forest, pairing->rules, number % 2);
  BsDuelAction action = { 0 };

  while (round.end == BS_ROUND_GOES_ON)
    {
      const Player player = round.turn == BS_PLAYER_A ? pairing->player : pairing->rival;

      action = timed_choice (player, &round, action, number);
      g_assert_cmpint (bs_round_check (&round, action), ==, BS_REFUSAL_NONE);
      bs_round_play (&round, action);
    }
  return bs_round_get_winner (&round, winner);
}

static gboolean
play_pairing (const Pairing *pairing)
{
  guint wins[BS_N_PLAYERS] = { 0 };
  BsPlayer winner;

  for (guint number = 0; number < pairing->rounds; number++)
    if (play_round (pairing, number, &winner))
      wins[winner]++;

  const double share = 100.0 * wins[BS_PLAYER_A] / pairing->rounds;
  const gboolean is_met = share >= pairing->least && share <= pairing->most;
  g_print ("%-8s %ux%u  %-7s against %-6s  won %4u, lost %4u of %4u  %5.1f%%  (%u to %u)%s\n",
           bs_rules_keys[pairing->rules], pairing->size, pairing->size,
           player_name (pairing->player), player_name (pairing->rival), wins[BS_PLAYER_A],
           wins[BS_PLAYER_B], pairing->rounds, share, pairing->least, pairing->most,
           is_met ? "" : "  MISSED");
  return is_met;
}

/* On 5×5 hard has no limit of nodes, and a forest with no trees is the most work. */
static void
time_bare_openings (void)
{
  BsForest forest = bs_forest_new (5);

  for (int a = 0; a < 25; a++)
    for (int b = a + 1; b < 25; b++)
      {
        forest.starts[BS_PLAYER_A] = (BsCell){ a / 5, a % 5 };
        forest.starts[BS_PLAYER_B] = (BsCell){ b / 5, b % 5 };

        const BsRound round = bs_round_new (&forest, BS_RULES_BRAMBLES, BS_PLAYER_A);
        timed_choice (PLAYER_HARD, &round, (BsDuelAction){ 0 }, 0);
      }
}

int
main (void)
{
  gboolean all_met = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (pairings); i++)
    all_met &= play_pairing (&pairings[i]);
  time_bare_openings ();

  for (guint size = 5; size <= BS_MAX_FOREST_SIZE; size += 2)
    {
      const gboolean is_met = slowest_reply[size] < SLOWEST_REPLY_SECONDS;

      g_print ("hard's slowest reply on %ux%u: %.3f s  (under %.1f)%s\n", size, size,
               slowest_reply[size], SLOWEST_REPLY_SECONDS, is_met ? "" : "  MISSED");
      all_met &= is_met;
    }
  return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
