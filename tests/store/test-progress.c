#include "games/archers/model/bs-archers-activities.h"
#include "games/corridor/campaign/model/bs-corridor-summary.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "store/bs-journal.h"
#include "store/bs-progress-file.h"
#include "support/model-fixture.h"

#include <glib/gstdio.h>
#include <utime.h>

static void
record (BsProgress *progress, const char *id)
{
  BsResult *result = bs_result_new (&bs_corridor_activity, id, NULL);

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
  g_autoptr (BsProgress) progress = fixture_progress ();

  g_assert_no_error (bs_progress_get_error (progress));
  assert_ids (progress, ids);
}

/* Records @match as another launch would, and gives the one result that there is then. */
static const BsResult *
record_only_result (BsMatch *match)
{
  BsProgress *progress = fixture_progress ();

  g_test_queue_unref (progress);
  bs_progress_record (progress, bs_game_of (bs_match_get_position (match))->make_result (match));
  g_assert_cmpuint (bs_progress_get_results (progress)->len, ==, 1);
  return bs_progress_get_results (progress)->pdata[0];
}

static void
test_duel_counts_once (void)
{
  g_autoptr (BsMatch) match =
      fixture_match (ARCHERS ("'rounds':1,'opponent':'human','boards':[" FOREST "]", ""));

  g_assert_null (bs_game_of (bs_match_get_position (match))->make_result (match));
  fixture_play (match, ROUND_TO_A);
  g_assert_cmpuint (record_only_result (match)->score, ==, 1);

  g_autoptr (GBytes) bytes = bs_match_encode (match);
  g_autoptr (BsMatch) reopened = bs_match_decode (bytes, NULL);
  g_assert_true (bs_match_undo (reopened));
  fixture_play (reopened, "shoot w, shoot a");
  g_assert_cmpuint (record_only_result (reopened)->fields[BS_FIELD_OPPONENT_SCORE], ==, 0);
}

static void
test_locks_count_once (void)
{
  g_autoptr (BsMatch) match =
      fixture_match (CORRIDOR (BOARD ",'locks':[{'value':19},{'value':22}]", ""));

  fixture_play (match, "move w 10, move d 11");
  g_assert_null (bs_game_of (bs_match_get_position (match))->make_result (match));
  fixture_play (match, "answer 19");
  g_assert_false (record_only_result (match)->finished);
  fixture_play (match, "answer 13");

  const BsResult *result = record_only_result (match);
  g_assert_true (result->finished);
  g_assert_cmpuint (result->score, ==, 0);
  g_assert_cmpuint (result->answers->len, ==, 2);
  g_assert_true (g_array_index (result->answers, BsAnswerRecord, 0).attempt.right);
  g_assert_cmpint (g_array_index (result->answers, BsAnswerRecord, 1).attempt.slip, ==,
                   bs_slip_from_id (0, "reversed"));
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
  g_autoptr (BsProgress) one = fixture_progress ();
  g_autoptr (BsProgress) other = fixture_progress ();

  record (one, "a");
  record (other, "b");
  record (other, "c");
  bs_writer_flush ();
  bs_progress_refresh (one);
  record (one, "c");
  assert_ids (one, "abc");
  assert_ids_on_disk ("abc");
}

static void
test_drawn_round (void)
{
  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autoptr (BsMatch) match =
      fixture_match (ARCHERS ("'rounds':1,'opponent':'human','boards':[" FOREST "]", ""));
  g_autoptr (BsAutosave) autosave = bs_profile_add_match (profile, match);

  while (bs_position_get_state (bs_match_get_position (match)) == BS_STATE_PLAYING)
    fixture_play (match, "move w, move s, move s, move w");
  g_assert_nonnull (bs_autosave_get_path (autosave));

  const BsArchersSummary meanwhile =
      bs_archers_summary_of (bs_progress_get_results (bs_profile_get_progress (profile)));
  g_assert_cmpuint (meanwhile.duels[BS_OPPONENT_HUMAN].drawn, ==, 1);
  fixture_play (match, "next, " ROUND_TO_B);

  g_autoptr (BsProgress) progress = fixture_progress ();
  const BsArchersSummary decided = bs_archers_summary_of (bs_progress_get_results (progress));
  g_assert_cmpuint (decided.duels[BS_OPPONENT_HUMAN].drawn, ==, 0);
  g_assert_cmpuint (decided.duels[BS_OPPONENT_HUMAN].lost, ==, 1);
}

static void
test_merge_in_any_order (void)
{
  const char *const files[] = {
    OLD_WORK ("{'kind':'practice','id':'a','stage':'begun','time':1,'answers':['BIN DEC right']}"),
    OLD_WORK ("{'kind':'practice','id':'a','time':9,'score':1}"),
    OLD_WORK ("{'kind':'practice','id':'a','time':5,'score':2}"),
    OLD_WORK ("{'kind':'practice','id':'a','time':5,'score':3}"),
  };
  const guint n_files = G_N_ELEMENTS (files);

  for (guint order = 0; order < 2 * n_files; order++)
    {
      g_autoptr (BsResults) results = bs_results_new ();

      for (guint i = 0; i < 2 * n_files; i++)
        {
          fixture_write (fixture_path ("file"),
                         files[(order + i * (order < n_files ? 1 : 3)) % n_files]);
          g_assert_true (bs_progress_file_read (fixture_path ("file"), results, NULL));
        }
      g_assert_cmpuint (results->list->len, ==, 1);
      g_assert_cmpuint (((BsResult *) results->list->pdata[0])->score, ==, 2);
    }
}

static void
test_unknown_is_kept (void)
{
  const char *json =
      OLD_WORK ("{'kind':'mission','id':'a','mission':2,'seconds':9},{'kind':'exam','id':'x'},"
                "7,{'kind':'mission','id':'y'},{'kind':'practice','id':'b','answers':"
                "['x',3,'5 right add bin 1 1 | 10','5 new-slip convert hex dec FF | 2 | 5']}");

  fixture_write (fixture_progress_path (), json);

  g_autoptr (BsProgress) progress = fixture_progress ();
  const BsResult *set = bs_progress_get_results (progress)->pdata[1];
  g_assert_cmpuint (set->answers->len, ==, 1);
  g_assert_cmpuint (
      bs_question_as_conversion (*g_array_index (set->answers, BsAnswerRecord, 0).asked).value, ==,
      255);
  g_assert_cmpstr (g_array_index (set->answers, BsAnswerRecord, 0).given, ==, "2 | 5");
  record (progress, "c");
  assert_ids_on_disk ("abc");
  fixture_assert_holds (fixture_progress_path (), json);
}

static void
test_reading_changes_nothing (void)
{
  g_autoptr (BsResults) results = bs_results_new ();

  fixture_write (fixture_progress_path (), "{");

  g_autoptr (GArray) skipped = bs_progress_files_read (fixture_profile_folder (), results);
  g_assert_cmpuint (skipped->len, ==, 1);
  fixture_assert_holds (fixture_progress_path (), "{");
  g_assert_cmpuint (fixture_count_files (fixture_profile_folder ()), ==, 1);
}

static void
win_drill (BsProgress *progress, guint drill, guint times)
{
  for (guint i = 0; i < times; i++)
    {
      g_autofree char *id = g_uuid_string_random ();
      BsResult *result = bs_result_new (&bs_drill_activity, id, NULL);

      result->finished = TRUE;
      result->fields[BS_FIELD_LEVEL] = drill;
      result->score = 2;
      bs_progress_record (progress, result);
    }
}

static void
assert_next_drill (BsProgress *progress, guint drill)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (bs_progress_get_results (progress));

  g_assert_cmpuint (bs_corridor_summary_next_drill (&summary), ==, drill);
}

static void
test_many_results (void)
{
  g_autoptr (BsProfile) first = fixture_profile ();

  win_drill (bs_profile_get_progress (first), 1, 4 * BS_RESULTS_PER_FILE);
  g_assert_true (bs_profile_flush (first));

  g_autoptr (GPtrArray) paths = bs_progress_files_list (fixture_profile_folder ());
  g_assert_cmpuint (paths->len, ==, 1 + 4);

  g_autoptr (BsProgress) second = fixture_progress ();
  assert_next_drill (second, 2);
  win_drill (second, 2, 1);
  assert_next_drill (second, 3);
  g_assert_cmpuint (bs_progress_get_results (second)->len, ==, 4 * BS_RESULTS_PER_FILE + 1);

  bs_writer_flush ();

  g_autoptr (BsProgress) third = fixture_progress ();
  assert_next_drill (third, 3);
  g_assert_true (bs_progress_reset (third, NULL));
  assert_ids_on_disk ("");
}

static void
test_reset (void)
{
  g_autoptr (BsProgress) one = fixture_progress ();

  fixture_write (fixture_progress_path (), OLD_WORK ("{'kind':'duel','id':'old'}"));
  record (one, "a");

  g_autoptr (BsProgress) other = fixture_progress ();
  g_assert_true (bs_progress_reset (other, NULL));
  assert_ids (other, "");
  record (one, "b");
  assert_ids_on_disk ("b");
}

static void
test_full_disk (void)
{
  g_autoptr (BsProgress) progress = fixture_progress ();

  record (progress, "a");
  fixture_fill_disk ();
  record (progress, "b");
  fixture_empty_disk ();
  g_assert_error (bs_progress_get_error (progress), BS_ERROR, BS_ERROR_FILE_NO_SPACE);
  assert_ids_on_disk ("a");
  record (progress, "c");
  bs_writer_flush ();
  g_assert_no_error (bs_progress_get_error (progress));
  assert_ids_on_disk ("abc");
}

static void
test_folder_that_cannot_be (void)
{
  const char *data = fixture_profile_folder ();

  fixture_write (data, "in the way");

  g_autoptr (BsProgress) progress = fixture_progress ();
  record (progress, "a");
  bs_writer_flush ();
  g_assert_error (bs_progress_get_error (progress), BS_ERROR, BS_ERROR_FILE_NO_FOLDER);
  g_assert_no_errno (g_unlink (data));
  bs_progress_retry (progress);
  assert_ids_on_disk ("a");
}

static void
test_damaged (void)
{
  const char *const damages[] = {
    "",
    "{'format':'binary-snake-progress','version':1,'results':[{'kind'",
    "{'format':'binary-snake-progress','version':1,'results':7}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      fixture_write (fixture_progress_path (), damages[i]);

      g_autoptr (BsProgress) progress = fixture_progress ();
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
  g_autoptr (BsProgress) progress = fixture_progress ();

  record (progress, "a");
  bs_writer_flush ();

  g_autoptr (GPtrArray) paths = bs_progress_files_list (fixture_profile_folder ());
  fixture_write (paths->pdata[1], "{");
  bs_progress_refresh (progress);
  assert_ids (progress, "a");
  assert_ids_on_disk ("a");
}

static void
test_newer (void)
{
  const char *newer = "{'format':'binary-snake-progress','version':3}";

  fixture_write (fixture_progress_path (), newer);

  g_autoptr (BsProgress) progress = fixture_progress ();
  g_autoptr (GError) error = bs_progress_take_read_error (progress);
  g_assert_error (error, BS_ERROR, BS_ERROR_NEWER_VERSION);
  record (progress, "a");
  assert_ids_on_disk ("a");
  g_assert_true (bs_progress_reset (progress, NULL));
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
  fixture_add ("/progress/drawn-round", test_drawn_round);
  fixture_add ("/progress/merge-in-any-order", test_merge_in_any_order);
  fixture_add ("/progress/unknown-is-kept", test_unknown_is_kept);
  fixture_add ("/progress/reading-changes-nothing", test_reading_changes_nothing);
  fixture_add ("/progress/many-results", test_many_results);
  fixture_add ("/progress/reset", test_reset);
  fixture_add ("/progress/full-disk", test_full_disk);
  fixture_add ("/progress/folder-that-cannot-be", test_folder_that_cannot_be);
  fixture_add ("/progress/damaged", test_damaged);
  fixture_add ("/progress/damaged-while-running", test_damaged_while_running);
  fixture_add ("/progress/newer", test_newer);
  return g_test_run ();
}
