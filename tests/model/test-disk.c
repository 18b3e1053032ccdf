#include "model-fixture.h"
#include "model/bs-disk.h"

#include <glib/gstdio.h>
#include <unistd.h>

static gboolean
save_level (const char *path, GError **error)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);

  return bs_match_save (match, path, error);
}

static void
assert_save_fails (const char *name, BsErrorCode why)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (save_level (fixture_path (name), &error));
  g_assert_error (error, BS_ERROR, (int) why);
}

static void
assert_load_fails (const char *name, BsErrorCode why)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (bs_match_load (fixture_path (name), &error));
  g_assert_error (error, BS_ERROR, (int) why);
  g_assert_false (bs_disk_is_damage (error));
}

static void
test_full (void)
{
  fixture_write (fixture_path ("old"), "as before");
  fixture_fill_disk ();
  assert_save_fails ("old", BS_ERROR_FILE_NO_SPACE);
  assert_save_fails ("new", BS_ERROR_FILE_NO_SPACE);
  fixture_empty_disk ();
  fixture_assert_holds (fixture_path ("old"), "as before");
  g_assert_cmpuint (fixture_count_files (fixture_path ("")), ==, 1);
}

static void
test_bad_paths (void)
{
  fixture_write (fixture_path ("folder/file"), "");
  assert_save_fails ("missing/match", BS_ERROR_FILE_NO_FOLDER);
  assert_save_fails ("folder/file/match", BS_ERROR_FILE_NO_FOLDER);
  assert_save_fails ("folder", BS_ERROR_FILE_IS_FOLDER);
  assert_load_fails ("missing", BS_ERROR_FILE_MISSING);
  assert_load_fails ("folder", BS_ERROR_FILE_IS_FOLDER);
  g_assert_no_errno (symlink ("loop", fixture_path ("loop")));
  assert_load_fails ("loop", BS_ERROR_FILE_SYSTEM);
}

static void
test_link_and_mode_stay (void)
{
  GStatBuf status;

  fixture_write (fixture_path ("target"), "");
  g_assert_no_errno (g_chmod (fixture_path ("target"), 0600));
  g_assert_no_errno (symlink ("target", fixture_path ("link")));
  g_assert_true (save_level (fixture_path ("link"), NULL));
  g_assert_true (g_file_test (fixture_path ("link"), G_FILE_TEST_IS_SYMLINK));
  fixture_assert_saved (fixture_path ("target"), "");
  g_assert_no_errno (g_stat (fixture_path ("target"), &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
}

static void
test_set_aside_keeps_earlier (void)
{
  fixture_write (fixture_path ("file"), "first");
  g_free (bs_disk_set_aside (fixture_path ("file"), NULL));
  fixture_write (fixture_path ("file"), "second");
  g_free (bs_disk_set_aside (fixture_path ("file"), NULL));
  fixture_assert_holds (fixture_path ("file.damaged"), "first");
  fixture_assert_holds (fixture_path ("file.damaged-2"), "second");
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/disk/full", test_full);
  fixture_add ("/disk/bad-paths", test_bad_paths);
  fixture_add ("/disk/link-and-mode-stay", test_link_and_mode_stay);
  fixture_add ("/disk/set-aside-keeps-earlier", test_set_aside_keeps_earlier);
  return g_test_run ();
}
