/* What a frame costs while a corridor scrolls in a full-screen window, and whether frames keep
 * coming while a corridor is generated and while the machine thinks. */
#include "figures.h"
#include "games/archers/model/bs-archers-activities.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/editor/model/bs-editor.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "play/ui/bs-grid-view.h"
#include "support/inside.h"

#include <math.h>
#include <time.h>

#define FRAMES 120
#define TURNS 3
#define GUARDS_PER_COLUMN 2
/* The short corridor must scroll in every frame too, and 42 of its 60 columns are in view. */
#define SWEEP_COLUMNS 15
#define FRAME_MS (1000.0 / 60)

typedef struct
{
  BsGridView *view;
  float first_column;
  double frame_start;
  double costs[FRAMES]; /* milliseconds of this thread's CPU time */
  gint64 times[FRAMES];
  guint count;
} Recording;

static double
cpu_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static gboolean
scroll (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  Recording *recording = data;

  recording->frame_start = cpu_milliseconds ();
  bs_grid_view_scroll_to (recording->view, recording->first_column
                                               + SWEEP_COLUMNS * (float) recording->count / FRAMES);
  return G_SOURCE_CONTINUE;
}

static void
on_painted (GdkFrameClock *clock, Recording *recording)
{
  if (recording->count == FRAMES || recording->frame_start == 0)
    return;
  recording->costs[recording->count] = cpu_milliseconds () - recording->frame_start;
  recording->times[recording->count++] = g_get_monotonic_time ();
}

static void
start_recording (Recording *recording, BsWindow *window, guint *tick, gulong *painted)
{
  recording->view = inside_find (window, BS_TYPE_GRID_VIEW);
  *tick = gtk_widget_add_tick_callback (GTK_WIDGET (window), scroll, recording, NULL);
  *painted = g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                               G_CALLBACK (on_painted), recording);
}

/* @between runs after each turn of the main loop; it may be NULL. */
static void
record (Recording *recording, BsWindow *window, void (*between) (BsWindow *))
{
  guint tick;
  gulong painted;

  start_recording (recording, window, &tick, &painted);
  while (recording->count < FRAMES)
    {
      g_main_context_iteration (NULL, TRUE);
      if (between != NULL)
        between (window);
    }
  gtk_widget_remove_tick_callback (GTK_WIDGET (window), tick);
  g_signal_handler_disconnect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), painted);
}

static BsCode
corridor_code (guint length)
{
  return bs_corridor_code (
      (BsCorridorOptions){ length, GUARDS_PER_COLUMN * length, length / 10, BS_BASE_HEX, 1 });
}

static void
show (BsWindow *window, BsCode code)
{
  bs_window_start_code (window, code);
  inside_await_frame (window);
  inside_await_frame (window);
}

static double
scroll_corridor (BsWindow *window, guint length, double *rate)
{
  Recording recording = { .first_column = floorf ((float) length / 2) - 30 };

  show (window, corridor_code (length));
  record (&recording, window, NULL);
  *rate = (FRAMES - 1) * 1e6 / (double) (recording.times[FRAMES - 1] - recording.times[0]);
  return figures_median (recording.costs, FRAMES);
}

static void
measure_scrolling (BsWindow *window, gboolean is_judged)
{
  double short_costs[TURNS];
  double long_costs[TURNS];
  double rates[TURNS];

  for (guint turn = 0; turn < TURNS; turn++)
    {
      short_costs[turn] = scroll_corridor (window, 60, &rates[turn]);
      long_costs[turn] = scroll_corridor (window, BS_CORRIDOR_MAX_LENGTH, &rates[turn]);
    }

  const double short_cost = figures_median (short_costs, TURNS);
  const double long_cost = figures_median (long_costs, TURNS);
  const double rate = figures_median (rates, TURNS);
  g_print ("%s, %dx%d: a frame takes %.2f ms at 60 columns and %.2f ms at 4096; %.1f a second\n",
           G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))),
           gtk_widget_get_width (GTK_WIDGET (window)), gtk_widget_get_height (GTK_WIDGET (window)),
           short_cost, long_cost, rate);
  if (!is_judged)
    return;
  figures_check ("  cost of a frame, 4096 columns against 60", long_cost / short_cost, 0, 1.2);
  figures_check ("  frames a second at 4096 columns", rate, 59, G_MAXDOUBLE);
}

static void
measure_opening (BsWindow *window)
{
  double stalls[TURNS];

  for (guint turn = 0; turn < TURNS; turn++)
    {
      const BsCode code = corridor_code (BS_CORRIDOR_MAX_LENGTH);
      const double start = cpu_milliseconds ();

      bs_window_start_code (window, code);
      stalls[turn] = cpu_milliseconds () - start;
      inside_await_frame (window);
    }
  figures_check ("ms to generate 4096 columns and build their page", figures_median (stalls, TURNS),
                 0, round (2 * FRAME_MS));
}

/* Asks for a hint, which is the hard level's search, and forgets it by a wasted arrow and an undo.
 */
static void
keep_thinking (BsWindow *window)
{
  BsMatch *match = bs_window_get_route (window)->match;

  if (bs_match_is_thinking (match))
    return;
  bs_match_play (match, "shoot a", NULL);
  bs_match_undo (match);
  bs_match_request_hint (match);
}

static double
find_longest_gap (BsWindow *window, void (*between) (BsWindow *))
{
  Recording recording = { 0 };
  gint64 longest = 0;

  record (&recording, window, between);
  for (guint i = 1; i < FRAMES; i++)
    longest = MAX (longest, recording.times[i] - recording.times[i - 1]);
  return (double) longest / 1000;
}

static void
measure_thinking (BsWindow *window)
{
  show (window, bs_duel_code ((BsArchersOptions){ 9, BS_RULES_BRAMBLES, 1, BS_OPPONENT_HUMAN }));
  figures_check ("longest ms between frames while hard thinks on 9x9",
                 find_longest_gap (window, keep_thinking), 0, 100);
}

/* Paints or erases a wall ten times a second, which cancels the search and starts another. */
static void
keep_painting (BsWindow *window)
{
  static gint64 last;
  BsEditor *editor = bs_editor_of_profile (bs_window_get_profile (window));
  BsDraft draft = *bs_editor_get_draft (editor);

  if (g_get_monotonic_time () - last < G_USEC_PER_SEC / 10)
    return;
  last = g_get_monotonic_time ();
  bs_draft_paint (&draft, (BsCell){ 10, 30 }, (BsBrush){ draft.cells[10][30] == '#' ? '.' : '#' });
  bs_editor_change (editor, &draft, 0);
}

/* The largest room, with a byte's worth of cards, a period of 5,040 and a terminal behind walls. */
static void
measure_editing (BsWindow *window)
{
  static const int lanes[] = { 5, 7, 8, 9 };
  BsDraft draft;

  bs_draft_init (&draft);
  bs_draft_resize (&draft, BS_CORRIDOR_ROWS, BS_HEIST_MAX_LENGTH);
  bs_draft_set_card_bits (&draft, 8);
  bs_draft_paint (&draft, (BsCell){ 5, 20 }, (BsBrush){ .entry = { BS_TILE_PAD, BS_PAD_ADD, 1 } });
  for (BsDirection side = 0; side < BS_N_DIRECTIONS; side++)
    bs_draft_paint (&draft, bs_cell_step (draft.terminal, side, 1), (BsBrush){ '#' });
  for (int i = 0; i < (int) G_N_ELEMENTS (lanes); i++)
    {
      bs_draft_paint (&draft, (BsCell){ 7 + i, 0 }, (BsBrush){ '>' });
      bs_draft_paint (&draft, (BsCell){ 7 + i, lanes[i] }, (BsBrush){ '#' });
    }
  inside_activate (window, "win.go::editor");
  bs_editor_change (bs_editor_of_profile (bs_window_get_profile (window)), &draft, 0);
  inside_await_frame (window);
  figures_check ("longest ms between frames while the editor solves",
                 find_longest_gap (window, keep_painting), 0, 100);
}

/* A move is played and taken back, so that the watchers never stop moving. */
static void
keep_moving (BsWindow *window)
{
  BsMatch *match = bs_window_get_route (window)->match;

  if (bs_grid_view_get_progress (inside_find (window, BS_TYPE_GRID_VIEW)) < 1)
    return;
  bs_match_undo (match);
  bs_match_play (match, "move a 1", NULL);
}

static void
measure_heist (BsWindow *window)
{
  Recording recording = { 0 };

  show (window, bs_heist_code (BS_N_HEISTS));
  record (&recording, window, keep_moving);
  figures_check ("ms for a frame of the last heist in motion",
                 figures_median (recording.costs, FRAMES), 0, FRAME_MS);
  figures_check ("  frames a second",
                 (FRAMES - 1) * 1e6 / (double) (recording.times[FRAMES - 1] - recording.times[0]),
                 59, G_MAXDOUBLE);
}

static void
measure (BsWindow *window)
{
  const gboolean is_cairo = g_str_equal (g_getenv ("GSK_RENDERER"), "cairo");

  gtk_window_maximize (GTK_WINDOW (window));
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) > 1300);
  /* With no GPU, GL is emulated: its figures are shown, but bound to nothing. */
  measure_scrolling (window, is_cairo);
  if (is_cairo)
    {
      measure_heist (window);
      measure_opening (window);
      measure_thinking (window);
      measure_editing (window);
    }
  figures_finish ();
}

static void
run (gconstpointer renderer)
{
  g_setenv ("GSK_RENDERER", renderer, TRUE);
  inside_run (measure);
}

int
main (void)
{
  g_unsetenv ("MALLOC_PERTURB_");

  const gboolean cairo_holds = desktop_run (run, "cairo");
  return desktop_run (run, "gl") && cairo_holds ? EXIT_SUCCESS : EXIT_FAILURE;
}
