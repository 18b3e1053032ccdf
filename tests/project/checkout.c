#include "checkout.h"

#include <glib/gstdio.h>

void
checkout_enter (void)
{
  g_autofree char *top = g_test_build_filename (G_TEST_DIST, "..", NULL);

  g_assert_no_errno (g_chdir (top));
}

void
checkout_find (const char *folder, const char *pattern, GPtrArray *paths)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  const char *name;

  g_assert_no_error (error);
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        checkout_find (path, pattern, paths);
      else if (g_regex_match_simple (pattern, name, 0, 0))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
}

char *
checkout_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

char *
checkout_run (const char *command, const char *argument)
{
  const char *argv[] = { "bash", "-eo", "pipefail", "-c", command, "bash", argument, NULL };
  g_autoptr (GError) error = NULL;
  char *output;
  int status;

  if (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                    &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  return output;
}
