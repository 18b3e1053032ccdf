#include "model-fixture.h"
#include "model/bs-autosave.h"
#include "model/bs-library.h"

#include <glib/gstdio.h>

static guint
count_library_files (void)
{
  g_autofree char *library = bs_library_folder ();

  return fixture_count_files (library);
}

static BsAutosave *
start (const char *actions)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);
  BsAutosave *autosave = bs_autosave_new (match);

  fixture_play (match, actions);
  return autosave;
}

static void
play_and_find_saved (BsAutosave *autosave, const char *action, const char *all_actions)
{
  fixture_play (bs_autosave_get_match (autosave), action);
  g_assert_no_error (bs_autosave_get_error (autosave));
  fixture_assert_saved (bs_autosave_get_path (autosave), all_actions);
}

static void
test_from_first_action (void)
{
  g_autoptr (BsAutosave) autosave = start ("");
  BsMatch *match = bs_autosave_get_match (autosave);

  bs_match_set_title (match, "Mine");
  g_assert_null (bs_autosave_get_path (autosave));
  play_and_find_saved (autosave, "move w 10", "move w 10");
  play_and_find_saved (autosave, "move d 1", "move w 10, move d 1");
  bs_match_undo (match);

  g_autoptr (BsAutosave) resumed = bs_autosave_open (bs_autosave_get_path (autosave), NULL);
  fixture_assert_same (bs_autosave_get_match (resumed), match);
  g_assert_true (bs_match_can_redo (bs_autosave_get_match (resumed)));
  play_and_find_saved (resumed, "move d 11", "move w 10, move d 11");
  g_assert_cmpuint (count_library_files (), ==, 1);
}

static void
test_outside_file_is_copied (void)
{
  fixture_write (fixture_path ("level.bsnake"), LEVEL);

  g_autoptr (BsAutosave) autosave = bs_autosave_open (fixture_path ("level.bsnake"), NULL);
  play_and_find_saved (autosave, "move w 1", "move w 1");
  g_assert_true (bs_library_holds (bs_autosave_get_path (autosave)));
  fixture_assert_holds (fixture_path ("level.bsnake"), LEVEL);
}

static void
test_opened_twice (void)
{
  g_autoptr (BsAutosave) one = start ("move w 1");
  g_autoptr (BsAutosave) other = bs_autosave_open (bs_autosave_get_path (one), NULL);

  play_and_find_saved (one, "move d 1", "move w 1, move d 1");
  play_and_find_saved (other, "move s 1", "move w 1, move s 1");
  play_and_find_saved (other, "move s 1", "move w 1, move s 1, move s 1");
  fixture_assert_saved (bs_autosave_get_path (one), "move w 1, move d 1");
  g_assert_cmpuint (count_library_files (), ==, 2);
}

static void
test_full_disk (void)
{
  g_autoptr (BsAutosave) autosave = start ("move w 1");
  guint attempts = 0;

  g_signal_connect_swapped (autosave, "attempted", G_CALLBACK (fixture_count), &attempts);
  fixture_fill_disk ();
  fixture_play (bs_autosave_get_match (autosave), "move d 1, move d 1");
  g_assert_false (bs_autosave_retry (autosave));
  fixture_empty_disk ();
  g_assert_error (bs_autosave_get_error (autosave), BS_ERROR, BS_ERROR_FILE_NO_SPACE);
  fixture_assert_saved (bs_autosave_get_path (autosave), "move w 1");

  g_assert_true (bs_autosave_retry (autosave));
  fixture_assert_saved (bs_autosave_get_path (autosave), "move w 1, move d 1, move d 1");
  g_assert_cmpuint (attempts, ==, 4);
  g_assert_cmpuint (count_library_files (), ==, 1);
}

static void
test_folder_that_cannot_be (void)
{
  g_autofree char *data = bs_data_folder ();

  fixture_write (data, "in the way");

  g_autoptr (BsAutosave) autosave = start ("move w 1");
  g_assert_error (bs_autosave_get_error (autosave), BS_ERROR, BS_ERROR_FILE_NO_FOLDER);
  g_assert_no_errno (g_unlink (data));
  play_and_find_saved (autosave, "move d 1", "move w 1, move d 1");
}

static void
test_folder_vanishes (void)
{
  g_autoptr (BsAutosave) autosave = start ("move w 1");
  g_autofree char *data = bs_data_folder ();

  g_assert_no_errno (g_rename (data, fixture_path ("elsewhere")));
  play_and_find_saved (autosave, "move d 1", "move w 1, move d 1");
}

static void
test_damaged_meanwhile (void)
{
  g_autoptr (BsAutosave) autosave = start ("move w 1");
  g_autofree char *path = g_strdup (bs_autosave_get_path (autosave));

  fixture_write (path, "{'half");
  play_and_find_saved (autosave, "move d 1", "move w 1, move d 1");
  fixture_assert_holds (path, "{'half");
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/autosave/from-first-action", test_from_first_action);
  fixture_add ("/autosave/outside-file-is-copied", test_outside_file_is_copied);
  fixture_add ("/autosave/opened-twice", test_opened_twice);
  fixture_add ("/autosave/full-disk", test_full_disk);
  fixture_add ("/autosave/folder-that-cannot-be", test_folder_that_cannot_be);
  fixture_add ("/autosave/folder-vanishes", test_folder_vanishes);
  fixture_add ("/autosave/damaged-meanwhile", test_damaged_meanwhile);
  return g_test_run ();
}
