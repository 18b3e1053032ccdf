#include "model-fixture.h"
#include "model/bs-library.h"

#include <glib/gstdio.h>
#include <utime.h>

#define UNFINISHED CORRIDOR (BOARD, ",'moves':['move w 1']")
#define FINISHED CORRIDOR (BOARD, ",'moves':['move d 11']")
#define NEWER "{'format':'binary-snake','version':2}"

/* Puts a file in the library, last changed at @time. The path lasts until the test ends. */
static const char *
add (const char *json, guint time)
{
  g_autofree char *library = bs_library_folder ();
  char *path = g_strdup_printf ("%s/%u.bsnake", library, time);

  fixture_write (path, json);
  g_assert_no_errno (g_utime (path, &(struct utimbuf){ time, time }));
  g_test_queue_free (path);
  return path;
}

static void
assert_listed (const char *times)
{
  g_autoptr (GArray) entries = bs_library_list ();
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    g_string_append_printf (found, " %" G_GINT64_FORMAT,
                            g_array_index (entries, BsLibraryEntry, i).modified / G_USEC_PER_SEC);
  g_assert_cmpstr (g_strchug (found->str), ==, times);
}

static void
test_list (void)
{
  assert_listed ("");

  g_autofree char *stray = g_strconcat (add (UNFINISHED, 20), ".txt", NULL);
  add (FINISHED, 100);
  add (UNFINISHED, 3);
  fixture_write (stray, "");
  assert_listed ("100 20 3");
  g_assert_false (bs_library_holds (stray));
}

static void
test_rename (void)
{
  const char *path = add (UNFINISHED, 20);

  g_assert_true (bs_library_rename (path, " Lección 1/2 ", NULL));

  g_autoptr (BsMatch) match = bs_match_load (path, NULL);
  g_assert_cmpstr (bs_match_get_notes (match)->title, ==, "Lección 1/2");
  fixture_assert_actions (match, "move w 1");
  assert_listed ("20");
}

static void
test_delete_and_restore (void)
{
  const char *path = add (UNFINISHED, 20);

  g_assert_true (bs_library_delete (path, NULL));
  bs_library_tidy ();
  assert_listed ("");
  g_assert_true (bs_library_restore (path, NULL));
  assert_listed ("20");
  fixture_assert_holds (path, UNFINISHED);
}

static void
test_restore_spares_later_save (void)
{
  const char *path = add (UNFINISHED, 20);

  g_assert_true (bs_library_delete (path, NULL));
  fixture_write (path, FINISHED);
  g_assert_true (bs_library_restore (path, NULL));
  fixture_assert_holds (path, FINISHED);
}

static void
test_tidy (void)
{
  const char *finished[55];
  const char *newer = add (NEWER, 1);
  const char *damaged = add ("{", 2);

  for (guint i = 0; i < 60; i++)
    add (UNFINISHED, 10 + i);
  for (guint i = 0; i < G_N_ELEMENTS (finished); i++)
    finished[i] = add (FINISHED, 100 + i);
  bs_library_tidy ();

  g_autoptr (GArray) entries = bs_library_list ();
  g_assert_cmpuint (entries->len, ==, 2 + 60 + 50);
  for (guint i = 0; i < G_N_ELEMENTS (finished); i++)
    g_assert_cmpint (g_file_test (finished[i], G_FILE_TEST_EXISTS), ==, i >= 5);
  fixture_assert_holds (newer, NEWER);
  fixture_assert_holds (damaged, "{");
}

static void
test_damaged_is_set_aside (void)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *aside = NULL;

  g_assert_null (bs_library_load (add ("{'format", 20), &aside, &error));
  g_assert_error (error, BS_ERROR, BS_ERROR_JSON_TRUNCATED);
  bs_library_tidy ();
  fixture_assert_holds (aside, "{'format");
  assert_listed ("");
}

static void
test_newer_is_left_alone (void)
{
  const char *path = add (NEWER, 20);
  g_autoptr (GError) error = NULL;
  char *aside = NULL;

  g_assert_null (bs_library_load (path, &aside, &error));
  g_assert_error (error, BS_ERROR, BS_ERROR_NEWER_VERSION);
  g_assert_null (aside);
  g_assert_false (bs_library_rename (path, "Mine", NULL));
  fixture_assert_holds (path, NEWER);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/library/list", test_list);
  fixture_add ("/library/rename", test_rename);
  fixture_add ("/library/delete-and-restore", test_delete_and_restore);
  fixture_add ("/library/restore-spares-later-save", test_restore_spares_later_save);
  fixture_add ("/library/tidy", test_tidy);
  fixture_add ("/library/damaged-is-set-aside", test_damaged_is_set_aside);
  fixture_add ("/library/newer-is-left-alone", test_newer_is_left_alone);
  return g_test_run ();
}
