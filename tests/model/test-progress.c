#include "model-fixture.h"
#include "model/bs-library.h"
#include "model/bs-progress.h"

#include <glib/gstdio.h>

static void
record (BsProgress *progress, const char *id)
{
  BsResult *result = bs_result_new (BS_RESULT_CORRIDOR, id, NULL);

  result->finished = TRUE;
  bs_progress_record (progress, result);
}

static void
assert_ids (BsProgress *progress, const char *ids)
{
  const GPtrArray *results = bs_progress_get_results (progress);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < results->len; i++)
    g_string_append (found, ((const BsResult *) results->pdata[i])->id);
  g_assert_cmpstr (found->str, ==, ids);
}

static void
assert_ids_on_disk (const char *ids)
{
  g_autoptr (BsProgress) progress = bs_progress_new ();

  g_assert_no_error (bs_progress_get_error (progress));
  assert_ids (progress, ids);
}

/* Records @match as another launch would, and gives the one result that there is then. */
static const BsResult *
record_only_result (BsMatch *match)
{
  BsProgress *progress = bs_progress_new ();

  g_test_queue_unref (progress);
  bs_progress_record (progress, bs_result_new_for_match (match));
  g_assert_cmpuint (bs_progress_get_results (progress)->len, ==, 1);
  return bs_progress_get_results (progress)->pdata[0];
}

static void
test_duel_counts_once (void)
{
  g_autoptr (BsMatch) match =
      fixture_match (ARCHERS ("'rounds':1,'opponent':'human','boards':[" FOREST "]", ""));

  g_assert_null (bs_result_new_for_match (match));
  fixture_play (match, ROUND_TO_A);
  g_assert_cmpuint (record_only_result (match)->score, ==, 1);

  g_autoptr (GBytes) bytes = bs_match_encode (match);
  g_autoptr (BsMatch) reopened = bs_match_decode (bytes, NULL);
  g_assert_true (bs_match_undo (reopened));
  fixture_play (reopened, "shoot w, shoot a");
  g_assert_cmpuint (record_only_result (reopened)->opponent_score, ==, 0);
}

static void
test_locks_count_once (void)
{
  g_autoptr (BsMatch) match =
      fixture_match (CORRIDOR (BOARD ",'locks':[{'value':19},{'value':22}]", ""));

  fixture_play (match, "move w 10, move d 11");
  g_assert_null (bs_result_new_for_match (match));
  fixture_play (match, "answer 19");
  g_assert_false (record_only_result (match)->finished);
  fixture_play (match, "answer 13");

  const BsResult *result = record_only_result (match);
  g_assert_true (result->finished);
  g_assert_cmpuint (result->score, ==, 0);
  g_assert_cmpuint (result->attempts->len, ==, 2);
  g_assert_true (g_array_index (result->attempts, BsAttempt, 0).right);
  g_assert_cmpint (g_array_index (result->attempts, BsAttempt, 1).mistake, ==, BS_MISTAKE_REVERSED);
}

static void
test_looking_writes_nothing (void)
{
  assert_ids_on_disk ("");
  g_assert_cmpuint (fixture_count_files (g_get_user_data_dir ()), ==, 0);
}

static void
test_two_instances_merge (void)
{
  g_autoptr (BsProgress) one = bs_progress_new ();
  g_autoptr (BsProgress) other = bs_progress_new ();

  record (one, "a");
  record (other, "b");
  record (one, "c");
  record (other, "c");
  assert_ids (other, "abc");
  assert_ids_on_disk ("abc");
}

static void
test_reset (void)
{
  g_autoptr (BsProgress) one = bs_progress_new ();

  record (one, "a");

  g_autoptr (BsProgress) other = bs_progress_new ();
  g_assert_true (bs_progress_reset (one, NULL));
  assert_ids (one, "");
  record (other, "b");
  assert_ids_on_disk ("b");
}

static void
test_full_disk (void)
{
  g_autoptr (BsProgress) progress = bs_progress_new ();

  record (progress, "a");
  fixture_fill_disk ();
  record (progress, "b");
  g_assert_false (bs_progress_reset (progress, NULL));
  fixture_empty_disk ();
  g_assert_error (bs_progress_get_error (progress), BS_ERROR, BS_ERROR_FILE_NO_SPACE);
  assert_ids_on_disk ("a");
  record (progress, "c");
  g_assert_no_error (bs_progress_get_error (progress));
  assert_ids_on_disk ("abc");
}

static void
test_folder_that_cannot_be (void)
{
  g_autofree char *data = bs_data_folder ();

  fixture_write (data, "in the way");

  g_autoptr (BsProgress) progress = bs_progress_new ();
  record (progress, "a");
  g_assert_error (bs_progress_get_error (progress), BS_ERROR, BS_ERROR_FILE_NO_FOLDER);
  g_assert_no_errno (g_unlink (data));
  bs_progress_refresh (progress);
  assert_ids_on_disk ("a");
}

static void
test_damaged (void)
{
  const char *const damages[] = {
    "",
    "{'format':'binary-snake-progress','version':1,'results':[{'kind'",
    "{'format':'binary-snake-progress','version':1,'results':[{'kind':'mission'}]}",
    "{'format':'binary-snake-progress','version':1,'results':[{'kind':'duel','answers':['x']}]}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      fixture_write (fixture_progress_path (), damages[i]);

      g_autoptr (BsProgress) progress = bs_progress_new ();
      g_autofree char *aside = bs_progress_take_set_aside (progress);
      g_assert_null (bs_progress_take_set_aside (progress));
      record (progress, "a");
      fixture_assert_holds (aside, damages[i]);
      assert_ids_on_disk ("a");
    }
}

static void
test_damaged_while_running (void)
{
  g_autoptr (BsProgress) progress = bs_progress_new ();

  record (progress, "a");
  fixture_write (fixture_progress_path (), "{");
  bs_progress_refresh (progress);
  assert_ids_on_disk ("a");
}

static void
test_newer (void)
{
  const char *newer = "{'format':'binary-snake-progress','version':2}";

  fixture_write (fixture_progress_path (), newer);

  g_autoptr (BsProgress) progress = bs_progress_new ();
  record (progress, "a");
  g_assert_error (bs_progress_get_error (progress), BS_ERROR, BS_ERROR_NEWER_VERSION);
  g_assert_false (bs_progress_reset (progress, NULL));
  assert_ids (progress, "a");
  fixture_assert_holds (fixture_progress_path (), newer);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/progress/duel-counts-once", test_duel_counts_once);
  fixture_add ("/progress/locks-count-once", test_locks_count_once);
  fixture_add ("/progress/looking-writes-nothing", test_looking_writes_nothing);
  fixture_add ("/progress/two-instances-merge", test_two_instances_merge);
  fixture_add ("/progress/reset", test_reset);
  fixture_add ("/progress/full-disk", test_full_disk);
  fixture_add ("/progress/folder-that-cannot-be", test_folder_that_cannot_be);
  fixture_add ("/progress/damaged", test_damaged);
  fixture_add ("/progress/damaged-while-running", test_damaged_while_running);
  fixture_add ("/progress/newer", test_newer);
  return g_test_run ();
}
