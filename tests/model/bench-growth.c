/* Shows that loading and autosave grow linearly with the actions, up to the limit. */
#include "model-fixture.h"
#include "model/bs-autosave.h"

#include <time.h>

#define FEW (BS_MAX_ACTIONS / 10)
/* Ten times the actions, with room for the processor's caches. */
#define MOST_GROWTH 15
#define N_RUNS 15

/* Milliseconds. */
typedef struct
{
  double loading;
  double saving;
  double saving_by_the_clock; /* with the wait for the disk */
} Cost;

static double
milliseconds (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static Cost
measure (guint n_actions)
{
  g_autoptr (BsMatch) match = fixture_long_match (n_actions);
  g_autoptr (BsAutosave) autosave = bs_autosave_new (match);
  Cost best = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };

  for (guint run = 0; run < N_RUNS; run++)
    {
      const double clock_before = milliseconds (CLOCK_MONOTONIC);
      const double before = milliseconds (CLOCK_THREAD_CPUTIME_ID);
      g_assert_true (bs_match_undo (match));
      const double between = milliseconds (CLOCK_THREAD_CPUTIME_ID);
      const double clock_between = milliseconds (CLOCK_MONOTONIC);
      g_autoptr (BsMatch) loaded = bs_match_load (bs_autosave_get_path (autosave), NULL);
      const double after = milliseconds (CLOCK_THREAD_CPUTIME_ID);

      g_assert_cmpuint (bs_match_get_n_actions (loaded), ==, n_actions);
      best = (Cost){ MIN (best.loading, after - between), MIN (best.saving, between - before),
                     MIN (best.saving_by_the_clock, clock_between - clock_before) };
    }
  return best;
}

static double
report (const char *work, double on_few, double on_most)
{
  g_print ("%-22s %8.2f %8.2f %7.1f\n", work, on_few, on_most, on_most / on_few);
  return on_most / on_few;
}

static void
bench_growth (void)
{
  const Cost few = measure (FEW);
  const Cost most = measure (BS_MAX_ACTIONS);

  g_print ("%-22s %8d %8d %7s\n", "ms, best run; actions:", FEW, BS_MAX_ACTIONS, "growth");

  const double loading = report ("loading, CPU", few.loading, most.loading);
  const double saving = report ("autosave, CPU", few.saving, most.saving);
  report ("autosave, clock", few.saving_by_the_clock, most.saving_by_the_clock);
  g_assert_cmpfloat (MAX (loading, saving), <=, MOST_GROWTH);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/growth/loading-and-autosave", bench_growth);
  return g_test_run ();
}
