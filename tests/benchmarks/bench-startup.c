/* Launch to first painted frame, and memory, beside a blank GTK window without GL. The programs
 * take turns, so that the ratios hold on a noisy machine. */
#include "figures.h"
#include "games/archers/model/bs-archers-activities.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "play/model/bs-new-match.h"
#include "support/desktop.h"
#include "support/model-fixture.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <unistd.h>

#define RUNS 51
#define SAVED_MATCHES 1000
#define RESULTS 5000
#define COLOURS_WHEN_PAINTED 6
#define SETTLE_MICROSECONDS 150000

typedef struct
{
  const char *name;
  const char *program;
  const char *data_folder;
  double milliseconds[RUNS];
  double megabytes[RUNS];
} Runner;

/* Looks down the middle of the screen, which crosses the window. */
static gboolean
is_painted (Display *display)
{
  const int screen = DefaultScreen (display);
  XImage *line =
      XGetImage (display, DefaultRootWindow (display), DisplayWidth (display, screen) / 2, 0, 1,
                 DisplayHeight (display, screen), AllPlanes, ZPixmap);
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);

  for (int y = 0; y < line->height; y++)
    g_hash_table_add (colours, GSIZE_TO_POINTER (XGetPixel (line, 0, y)));
  XDestroyImage (line);
  return g_hash_table_size (colours) >= COLOURS_WHEN_PAINTED;
}

static double
resident_megabytes (GPid pid)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/statm", pid);
  g_autofree char *sizes = NULL;

  g_assert_true (g_file_get_contents (path, &sizes, NULL, NULL));
  return g_ascii_strtod (strchr (sizes, ' '), NULL) * (double) sysconf (_SC_PAGESIZE) / (1 << 20);
}

static gboolean
wake (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

static void
launch (Display *display, Runner *runner, guint run)
{
  g_setenv ("XDG_DATA_HOME", runner->data_folder, TRUE);

  const gint64 start = g_get_monotonic_time ();
  const GPid pid = desktop_spawn ((const char *[]){ runner->program, NULL }, NULL, NULL);
  WAIT_UNTIL (is_painted (display));
  runner->milliseconds[run] = (double) (g_get_monotonic_time () - start) / 1000;

  g_usleep (SETTLE_MICROSECONDS);
  runner->megabytes[run] = resident_megabytes (pid);
  desktop_end (pid, SIGKILL);
  WAIT_UNTIL (!is_painted (display));
}

/* Corridors of every preset and duels, each two actions in. */
static void
fill_library (void)
{
  for (guint i = 0; i < SAVED_MATCHES; i++)
    {
      BsCorridorOptions corridor = bs_corridor_presets[i % BS_N_CORRIDOR_PRESETS];

      corridor.seed = i;

      g_autoptr (BsMatch) match = bs_match_new_from_code (
          i % 2 == 0 ? bs_corridor_code (corridor)
                     : bs_duel_code ((BsArchersOptions){ .size = 7, .rounds = 3, .seed = i }));
      for (guint turn = 0; turn < 2; turn++)
        fixture_play_best (match);
      fixture_keep (match);
    }
}

static void
fill_profile (void)
{
  fill_library ();
  fixture_write_results (fixture_profile_folder (), RESULTS, 2);
}

/* Within each round, since the machine's speed drifts. Before the times are sorted. */
static double
compare_times (const Runner *runner, const Runner *other)
{
  double ratios[RUNS];

  for (guint run = 0; run < RUNS; run++)
    ratios[run] = runner->milliseconds[run] / other->milliseconds[run];
  return figures_median (ratios, RUNS);
}

static void
measure (gconstpointer unused)
{
  Display *display = XOpenDisplay (NULL);
  g_autofree char *full = g_strdup (g_get_user_data_dir ());
  Runner runners[] = {
    { "blank window", BLANK_WINDOW, g_get_user_cache_dir () },
    { "home page", PROGRAM, g_get_user_cache_dir () },
    { "home page, 1,000 matches and 5,000 results", PROGRAM, full },
  };

  fill_profile ();
  /* Left alone, a wait looks too seldom for a difference of a few milliseconds. */
  g_timeout_add (1, wake, NULL);
  for (guint run = 0; run < RUNS; run++)
    for (guint i = 0; i < G_N_ELEMENTS (runners); i++)
      launch (display, &runners[(run + i) % G_N_ELEMENTS (runners)], run);

  const double floor_time = figures_median (runners[0].milliseconds, RUNS);
  const double floor_memory = figures_median (runners[0].megabytes, RUNS);
  g_print ("%s: %.0f ms, %.1f MB\n", runners[0].name, floor_time, floor_memory);
  for (guint i = 1; i < G_N_ELEMENTS (runners); i++)
    {
      const double time = figures_median (runners[i].milliseconds, RUNS);
      const double memory = figures_median (runners[i].megabytes, RUNS);

      g_print ("%s: %.0f ms, %.1f MB\n", runners[i].name, time, memory);
      figures_check ("  time against the blank window", compare_times (&runners[i], &runners[0]), 0,
                     1.3);
      if (i == 1)
        figures_check ("  memory against the blank window", memory / floor_memory, 0, 1.6);
    }
  figures_finish ();
}

int
main (void)
{
  /* These help the sanitizers, and would slow GTK down. */
  g_unsetenv ("G_SLICE");
  g_unsetenv ("MALLOC_PERTURB_");
  return desktop_run (measure, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
