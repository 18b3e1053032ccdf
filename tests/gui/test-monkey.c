/* The window survives the monkey. `-m thorough` sends 50,000 events and follows --seed; `--verbose`
 * names each one. A seed fixes the choices, but not how they fall between frames. */
#include "model/bs-library.h"
#include "monkey.h"
#include "saves.h"
#include "screen.h"

#include <malloc.h>

#define SHORT_SEED 7
#define SHORT_EVENTS 1000
#define THOROUGH_EVENTS 50000
#define STRETCHES 10
/* Caches of fonts, styles and results still fill up in the second half of a run. */
#define GROWTH_ALLOWED (3 * 1024 * 1024)

size_t __sanitizer_get_current_allocated_bytes (void) __attribute__ ((weak));

/* With no window open, so that one measure can be compared with another. */
static gssize
measure_heap (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  saves_set_blocked (FALSE);
  for (const GList *left; (left = gtk_application_get_windows (application)) != NULL;)
    gtk_window_destroy (left->data);
  WAIT_UNTIL (screen_count_windows () == 0 && !g_main_context_pending (NULL));
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
  if (__sanitizer_get_current_allocated_bytes != NULL)
    return (gssize) __sanitizer_get_current_allocated_bytes ();
  return (gssize) (mallinfo2 ().uordblks + mallinfo2 ().hblkhd);
}

static void
test_monkey (BsWindow *first)
{
  const guint total = g_test_thorough () ? THOROUGH_EVENTS : SHORT_EVENTS;
  const guint32 seed = g_test_thorough () ? (guint32) g_test_rand_int () : SHORT_SEED;
  gssize heap[STRETCHES];

  monkey_wake (first, seed);
  for (guint i = 0; i < STRETCHES; i++)
    {
      const guint n_events = monkey_play_until ((i + 1) * total / STRETCHES);

      heap[i] = measure_heap ();
      g_test_message ("%u events: %" G_GSSIZE_FORMAT " kB in use", n_events, heap[i] / 1024);
    }
  g_assert_cmpint (heap[STRETCHES - 1] - heap[STRETCHES / 2 - 1], <, GROWTH_ALLOWED);
}

/* The list sets a damaged match aside, where it would escape the check that all open. */
static void
assert_none_set_aside (void)
{
  const char *folder = fixture_library_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    g_assert_null (strstr (name, "damaged"));
}

static void
test_survives (void)
{
  inside_run (test_monkey);

  const guint n_saves = saves_assert_all_open ();
  g_test_message ("%u saves open", n_saves);
  g_assert_cmpuint (n_saves, >, 0);
  assert_none_set_aside ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desktop_add ("/monkey/survives", test_survives);
  return g_test_run ();
}
