/* The Tower over many seeds: every floor against its measures, the time that making one takes, and
 * how simulated players fare. An argument gives another number of seeds. */
#include "benchmarks/figures.h"
#include "games/corridor/plain-measures.h"
#include "games/corridor/tower-players.h"

#include <stdlib.h>
#include <time.h>

#define N_SEEDS 1000
#define SLIPS 30

enum
{
  CAREFUL,
  GREEDY,
  CARELESS,
  FIRST_LOYAL /* to one tool, whatever the floor needs */
};

static const TowerPlayer players[] = {
  [CAREFUL] = { "careful", SLIPS, 1, 7, PICKS_BY_THE_FLOOR, 8 },
  [GREEDY] = { "greedy", SLIPS, BS_N_ALARMS, G_MAXUINT, PICKS_BY_THE_FLOOR },
  [CARELESS] = { "careless", 2 * SLIPS, BS_N_ALARMS, G_MAXUINT, PICKS_AT_RANDOM },
  { "always double", SLIPS, BS_N_ALARMS, G_MAXUINT, BS_TOOL_DOUBLE },
  { "always halve", SLIPS, BS_N_ALARMS, G_MAXUINT, BS_TOOL_HALVE },
  { "always split", SLIPS, BS_N_ALARMS, G_MAXUINT, BS_TOOL_SPLIT },
};

typedef struct
{
  double points, floors, gems, tops, wins; /* sums; a win is more points than the careful player */
} Tally;

static void
play_all (const BsFloor *floors, guint32 seed, Tally *tallies)
{
  guint to_beat = 0;

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    {
      /* The loyal players share the greedy one's luck, so that only their choices differ. */
      BsRandom random = bs_random_new ((guint64) (i < FIRST_LOYAL ? i : GREEDY) << 32 | seed);
      const BsRun run = tower_play (&players[i], seed, floors, &random);

      to_beat = i == CAREFUL ? bs_run_get_score (&run) : to_beat;
      tallies[i].points += bs_run_get_score (&run);
      tallies[i].floors += run.cleared;
      tallies[i].gems += bs_run_count_gems (&run);
      tallies[i].tops += run.cleared == BS_N_FLOORS;
      tallies[i].wins += bs_run_get_score (&run) > to_beat;
    }
}

static void
judge_players (const Tally *tallies, guint n_seeds)
{
  g_print ("%-14s %7s %7s %5s %5s %14s\n", "player", "points", "floors", "gems", "top",
           "beats careful");
  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    g_print ("%-14s %7.0f %7.1f %5.1f %4.0f%% %13.0f%%\n", players[i].name,
             tallies[i].points / n_seeds, tallies[i].floors / n_seeds, tallies[i].gems / n_seeds,
             100 * tallies[i].tops / n_seeds, 100 * tallies[i].wins / n_seeds);
  figures_check ("runs in which greed pays, %", 100 * tallies[GREEDY].wins / n_seeds, 35, 65);
  figures_check ("careless points, % of careful",
                 100 * tallies[CARELESS].points / tallies[CAREFUL].points, 0, 70);
  for (guint i = FIRST_LOYAL; i < G_N_ELEMENTS (players); i++)
    {
      g_autofree char *what = g_strdup_printf ("points of %s, %% of greedy", players[i].name);

      figures_check (what, 100 * tallies[i].points / tallies[GREEDY].points, 0, 95);
    }
}

int
main (int argc, char **argv)
{
  const guint n_seeds =
      argc > 1 ? (guint) CLAMP (g_ascii_strtoull (argv[1], NULL, 10), 1, 100000) : N_SEEDS;
  const gsize n_floors = (gsize) n_seeds * BS_N_FLOORS;
  g_autofree double *times = g_new (double, n_floors);
  Tally tallies[G_N_ELEMENTS (players)] = { 0 };
  double keys[BS_N_TOOLS] = { 0 }, locked = 0;

  for (guint32 seed = 0; seed < n_seeds; seed++)
    {
      BsFloor floors[BS_N_FLOORS];

      for (guint i = 0; i < BS_N_FLOORS; i++)
        {
          const clock_t before = clock ();

          floors[i] = bs_floor_generate (seed, i + 1);
          times[seed * BS_N_FLOORS + i] = (double) (clock () - before) * 1e3 / CLOCKS_PER_SEC;

          const int key = plain_assert_floor (&floors[i], i + 1);

          locked += key >= 0;
          keys[MAX (key, 0)] += key >= 0;
        }
      play_all (floors, seed, tallies);
    }
  g_print ("All floors of %u towers meet their measures.\n", n_seeds);
  figures_check ("CPU ms for a floor, median", figures_median (times, n_floors), 0, 20);
  /* A floor is made while the one below is played, which takes seconds. */
  figures_check ("CPU ms for a floor, 99th percentile", times[n_floors * 99 / 100], 0, 400);
  figures_check ("CPU ms for a floor, worst", times[n_floors - 1], 0, 2000);
  figures_check ("gems above floor 1 that need a tool, %",
                 100 * locked / n_seeds / (BS_N_FLOORS - 1), 45, 55);
  for (BsTool tool = 0; tool < BS_N_TOOLS; tool++)
    {
      g_autofree char *what = g_strdup_printf ("of those, opened by %s, %%", bs_tool_keys[tool]);

      figures_check (what, 100 * keys[tool] / locked, 28, 39);
    }
  judge_players (tallies, n_seeds);
  figures_finish ();
}
