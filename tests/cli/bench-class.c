/* Shows that a large class opens quickly and in little memory, and that the cost grows linearly. */
#include "class-fixture.h"
#include "cli-driver.h"
#include "model-fixture.h"

#include <sys/resource.h>

#define N_PUPILS 300
#define N_ANSWERS 1000
#define N_RUNS 5
#define MOST_SECONDS 1
#define MOST_MEGABYTES 100
#define MOST_GROWTH 12

typedef struct
{
  double seconds;
  double cpu_seconds;
  double megabytes;
} Cost;

static double
count_cpu_seconds (const struct rusage *usage)
{
  return (double) (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec)
         + (double) (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / G_USEC_PER_SEC;
}

/* The best of some runs. The memory is that of the largest run so far. */
static Cost
measure (const char *name, guint n_pupils)
{
  g_autofree char *command = g_strdup_printf ("class %s --json", name);
  Cost best = { G_MAXDOUBLE, G_MAXDOUBLE };

  fixture_write_class (fixture_path (name), n_pupils, N_ANSWERS);
  for (guint run = 0; run < N_RUNS; run++)
    {
      struct rusage before, after;

      getrusage (RUSAGE_CHILDREN, &before);
      g_test_timer_start ();
      const char *json = cli_output (command, "");
      const double seconds = g_test_timer_elapsed ();

      getrusage (RUSAGE_CHILDREN, &after);
      g_assert_cmpuint (cli_count (json, "\"mistakes\""), ==, n_pupils);
      best =
          (Cost){ MIN (best.seconds, seconds),
                  MIN (best.cpu_seconds, count_cpu_seconds (&after) - count_cpu_seconds (&before)),
                  (double) after.ru_maxrss * 1024 / 1e6 };
    }
  g_print ("%5u pupils: %.2f s, %.2f s of CPU, %.0f MB\n", n_pupils, best.seconds, best.cpu_seconds,
           best.megabytes);
  return best;
}

static void
bench_class (void)
{
  const Cost class = measure ("class", N_PUPILS);
  const Cost school = measure ("school", 10 * N_PUPILS);

  g_assert_cmpfloat (class.seconds, <, MOST_SECONDS);
  g_assert_cmpfloat (class.megabytes, <, MOST_MEGABYTES);
  g_assert_cmpfloat (school.cpu_seconds / class.cpu_seconds, <=, MOST_GROWTH);
  g_assert_cmpfloat (school.megabytes / class.megabytes, <=, MOST_GROWTH);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/class/growth", bench_class);
  return g_test_run ();
}
