/* The closing line of scripts/test, on which CI's verdict rests. */
#include "checkout.h"

#define RUN(result, output) "{\"result\": \"" result "\", \"stdout\": \"" output "\"}"

typedef struct
{
  const char *path;
  const char *log;
  const char *verdict;
} Count;

static const Count counts[] = {
  { "/scripts/count/cases", RUN ("OK", "1..2\\nok 1 /a\\nok 2 /b") "\n" RUN ("OK", "ok 1 /c"),
    "3 passed, 0 failed\nexit 0\n" },
  { "/scripts/count/skipped", RUN ("OK", "ok 1 /a\\nok 2 /b # SKIP why"),
    "1 passed, 0 failed\nexit 0\n" },
  { "/scripts/count/failed", RUN ("FAIL", "not ok 1 /a\\nok 2 /b\\nnot ok 3 /c"),
    "1 passed, 2 failed\nexit 1\n" },
  { "/scripts/count/crashed", RUN ("ERROR", "1..2\\nok 1 /a"), "1 passed, 1 failed\nexit 1\n" },
  { "/scripts/count/timed-out", RUN ("TIMEOUT", ""), "0 passed, 1 failed\nexit 1\n" },
  { "/scripts/count/not-tap", RUN ("OK", "valid"), "1 passed, 0 failed\nexit 0\n" },
};

static void
test_count (gconstpointer data)
{
  const Count *count = data;
  g_autofree char *verdict =
      checkout_run ("set +e; scripts/count-cases 0 <(echo \"$1\"); echo exit $?", count->log);

  g_assert_cmpstr (verdict, ==, count->verdict);
}

static void
test_failed_build (void)
{
  g_autofree char *verdict = checkout_run ("set +e; scripts/count-cases \"$1\"; echo exit $?", "1");

  g_assert_cmpstr (verdict, ==, "0 passed, 1 failed\nexit 1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  checkout_enter ();
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_test_add_data_func (counts[i].path, &counts[i], test_count);
  g_test_add_func ("/scripts/count/failed-build", test_failed_build);
  return g_test_run ();
}
