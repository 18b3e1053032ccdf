/* On every stop of the tour: the time from a key to its painted frame, and the CPU used at rest. */
#include "figures.h"
#include "support/model-fixture.h"
#include "support/screen.h"
#include "support/tour.h"

#include <time.h>

#define MOST_MS 33
#define MOST_OPENING_MS 50
/* The longest animation is the replay of a won heist. */
#define MOST_MOTION_MS 5000
#define REST_MS 500
/* Ending a rest costs a little itself. */
#define MOST_RESTING_PERCENT 0.1

typedef struct
{
  double value;
  char stop[100];
} Worst;

static Worst worst_key, worst_action, worst_rest;
static GArray *key_times, *opening_times; /* of double */
static gint64 last_stop_left;
static clock_t cpu_when_left;

static double
note (Worst *worst, double value, const char *stop)
{
  if (value >= worst->value)
    {
      worst->value = value;
      g_strlcpy (worst->stop, stop, sizeof worst->stop);
    }
  return value;
}

static double
cpu_milliseconds_since (clock_t start)
{
  return (double) (clock () - start) * 1000 / CLOCKS_PER_SEC;
}

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static void
await_count (const guint *count)
{
  while (*count == 0)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
on_key (GtkEventController *keys, guint key, guint code, GdkModifierType held, guint *frames)
{
  GtkWidget *top = gtk_event_controller_get_widget (keys);

  if (key == GDK_KEY_Shift_L)
    return FALSE;
  /* So that there is a frame even where the key changes nothing. */
  gtk_widget_queue_draw (top);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (top), "after-paint",
                            G_CALLBACK (fixture_count), frames);
  return FALSE;
}

static double
time_key (GtkWidget *top, const char *key)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  guint frames = 0;

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), &frames);
  gtk_widget_add_controller (top, keys);

  const gint64 start = g_get_monotonic_time ();
  screen_press (key);
  await_count (&frames);
  const double elapsed = milliseconds_since (start);

  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (top), &frames);
  gtk_widget_remove_controller (top, keys);
  return elapsed;
}

static void
pause_for (guint milliseconds)
{
  guint count = 0;

  g_timeout_add_once (milliseconds, (GSourceOnceFunc) fixture_count, &count);
  await_count (&count);
}

/* The slowest of some keys that leave the stop as the tour expects it: Tab and its opposite, and in
 * a field a digit and its removal. */
static double
time_keys (GtkWidget *top)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (top));
  const gboolean types =
      GTK_IS_TEXT (focus) && *gtk_editable_get_text (GTK_EDITABLE (focus)) == '\0';
  static const char *const keys[] = {
    "1", "BackSpace", "Tab", "Shift_L+Tab", "Tab", "Shift_L+Tab"
  };
  double slowest = 0;

  for (guint i = types ? 0 : 2; i < G_N_ELEMENTS (keys); i++)
    {
      pause_for (MOST_MS);

      const double time = time_key (top, keys[i]);

      g_array_append_val (key_times, time);
      slowest = MAX (slowest, time);
    }
  return slowest;
}

/* Until no frame has been painted for a while. What moves for longer is measured as it is. */
static void
await_stillness (GtkWidget *top)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (top);
  gint64 frame = -1;

  for (guint waited = 0;
       waited < MOST_MOTION_MS && frame != gdk_frame_clock_get_frame_counter (clock);
       waited += REST_MS / 2)
    {
      frame = gdk_frame_clock_get_frame_counter (clock);
      pause_for (REST_MS / 2);
    }
}

/* As a percentage of a core, once any animation has had time to end. */
static double
measure_rest (GtkWidget *top)
{
  GListModel *windows = gtk_window_get_toplevels ();

  /* GTK hides a window's focus ring three seconds after its last key. That one frame would fall in
   * the rest of a later stop, so it is drawn now. */
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      gtk_window_set_focus_visible (window, FALSE);
    }
  await_stillness (top);

  const clock_t start = clock ();

  pause_for (REST_MS);
  return 100 * cpu_milliseconds_since (start) / REST_MS;
}

static void
leave_stop (void)
{
  pause_for (MOST_MS);
  last_stop_left = g_get_monotonic_time ();
  cpu_when_left = clock ();
}

static void
look (GtkWidget *top, const char *stop)
{
  inside_await_frame (top);
  const double arrival = milliseconds_since (last_stop_left);
  const double arrival_cpu = cpu_milliseconds_since (cpu_when_left);

  if (GTK_IS_WINDOW (top))
    inside_focus (top);
  const double rest = note (&worst_rest, measure_rest (top), stop);
  const double key = note (&worst_key, time_keys (top), stop);

  g_print ("%-44.44s at rest %5.2f %%, key %5.1f ms", stop, rest, key);
  /* The tour reaches the other stops by many steps at once. */
  if (g_regex_match_simple ("^(win.go::|heist |drill )", stop, 0, 0))
    {
      g_print (", opened in %5.1f ms with %4.1f of CPU", note (&worst_action, arrival, stop),
               arrival_cpu);
      g_array_append_val (opening_times, arrival);
    }
  g_print ("\n");
  leave_stop ();
}

static void
check (const char *what, const Worst *worst, double most)
{
  g_autofree char *line = g_strdup_printf ("%s (%s)", what, worst->stop);

  figures_check (line, worst->value, 0, most);
}

static void
check_median (const char *what, GArray *times, double most)
{
  figures_check (what, figures_median (&g_array_index (times, double, 0), times->len), 0, most);
}

static void
measure (BsWindow *window)
{
  /* GTK's text cursor blinks for ten seconds after a key, and then rests too. */
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
  key_times = g_array_new (FALSE, FALSE, sizeof (double));
  opening_times = g_array_new (FALSE, FALSE, sizeof (double));
  await_stillness (GTK_WIDGET (window));
  leave_stop ();
  tour_walk (window, look);

  check_median ("median ms from a key to its frame", key_times, MOST_MS);
  check ("most ms from a key to its frame", &worst_key, MOST_MS);
  check_median ("median ms to open a page", opening_times, MOST_OPENING_MS);
  check ("most ms to open a page", &worst_action, MOST_OPENING_MS);
  check ("most % of a core at rest", &worst_rest, MOST_RESTING_PERCENT);
  figures_finish ();
}

static void
run (gconstpointer unused)
{
  inside_run (measure);
}

int
main (void)
{
  g_unsetenv ("G_SLICE");
  g_unsetenv ("MALLOC_PERTURB_");
  return desktop_run (run, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
