/* How long a heist takes to generate, over many seeds of each level. */
#include "games/corridor/daily/rules/bs-heist-generator.h"

#include <stdlib.h>
#include <time.h>

#define N_SEEDS 1000
#define MOST_AT_99TH_MS 300
#define MOST_MS 1000

static gint
compare_ticks (gconstpointer one, gconstpointer other)
{
  const clock_t a = *(const clock_t *) one, b = *(const clock_t *) other;

  return (a > b) - (a < b);
}

static double
milliseconds (clock_t ticks)
{
  return (double) ticks * 1e3 / CLOCKS_PER_SEC;
}

int
main (void)
{
  gboolean all_hold = TRUE;

  g_print ("CPU milliseconds for a heist, over %d seeds\n%-8s %8s %8s %8s\n", N_SEEDS, "level",
           "median", "99th", "worst");
  for (BsHeistLevel level = 0; level < BS_N_HEIST_LEVELS; level++)
    {
      clock_t ticks[N_SEEDS];

      for (guint seed = 0; seed < N_SEEDS; seed++)
        {
          const BsHeistOptions options = bs_heist_options_for_seed (level, seed);
          const clock_t before = clock ();

          g_object_unref (bs_heist_generate (&options));
          ticks[seed] = clock () - before;
        }
      qsort (ticks, N_SEEDS, sizeof *ticks, compare_ticks);

      const double at_99th = milliseconds (ticks[N_SEEDS * 99 / 100]),
                   worst = milliseconds (ticks[N_SEEDS - 1]);
      const gboolean holds = at_99th < MOST_AT_99TH_MS && worst < MOST_MS;

      g_print ("%-8s %8.1f %8.1f %8.1f%s\n", bs_heist_level_keys[level],
               milliseconds (ticks[N_SEEDS / 2]), at_99th, worst, holds ? "" : "  MISSED");
      all_hold &= holds;
    }
  return all_hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
