/* Plants faults, to show that a sanitized build with the tests' environment fails on them. */
#include <glib.h>

typedef struct
{
  const char *path;
  gboolean detectable;
  void (*plant) (void);
  const char *report;
} Canary;

/* Volatile, so that the compiler can neither remove the faults nor warn of them. */
static char *volatile block;
static volatile int number;

/* Many blocks, since a stale copy of the last pointer may stay on the stack. */
static void
leak_slices (void)
{
  for (int i = 0; i < 20; i++)
    block = g_slice_alloc (32);
}

static void
overflow_heap (void)
{
  block = g_malloc (8);
  number = 8;
  block[number] = 1;
  g_free (block);
}

static void
overflow_int (void)
{
  number = G_MAXINT;
  number = number + 1;
}

static const Canary canaries[] = {
  { "/sanitizers/leak", HAS_ASAN, leak_slices, "*detected memory leaks*" },
  { "/sanitizers/heap-overflow", HAS_ASAN, overflow_heap, "*heap-buffer-overflow*" },
  { "/sanitizers/signed-overflow", HAS_UBSAN, overflow_int, "*signed integer overflow*" },
};

static void
test_canary (gconstpointer data)
{
  const Canary *canary = data;

  if (!canary->detectable)
    g_test_skip ("This build lacks the sanitizer");
  else if (g_test_subprocess ())
    canary->plant ();
  else
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_failed ();
      g_test_trap_assert_stderr (canary->report);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (canaries); i++)
    g_test_add_data_func (canaries[i].path, &canaries[i], test_canary);
  return g_test_run ();
}
