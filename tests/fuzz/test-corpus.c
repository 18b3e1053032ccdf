/* Replays the fuzzer's seeds, and the findings kept among them, without libFuzzer. */
#include "fuzz-input.h"

#include <glib.h>

static void
test_input (gconstpointer path)
{
  g_autofree char *contents = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  fuzz_input (NULL, contents, size);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *corpus = g_test_build_filename (G_TEST_DIST, "fuzz", "corpus", NULL);
  g_autoptr (GDir) folder = g_dir_open (corpus, 0, NULL);
  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *test = g_strconcat ("/fuzz/corpus/", name, NULL);
      g_test_add_data_func_full (test, g_build_filename (corpus, name, NULL), test_input, g_free);
    }
  return g_test_run ();
}
