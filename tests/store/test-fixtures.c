/* Files that the program wrote. Every later release must read them the same, so they never change.
 */
#include "classroom/model/bs-hand-in.h"
#include "games/corridor/campaign/model/bs-corridor-summary.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/tower/model/bs-tower-activity.h"
#include "games/getaway/model/bs-getaway-activity.h"
#include "lessons/model/bs-lesson.h"
#include "practice/model/bs-overview.h"
#include "practice/model/bs-practice.h"
#include "store/bs-milestones.h"
#include "store/bs-progress-file.h"
#include "support/model-fixture.h"

static const char *
path_of (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL);
}

/* Nothing may be lost between reading a file and writing it. */
static void
assert_same_json (const char *written, const char *name)
{
  g_autofree char *original_text = fixture_read (path_of (name));
  g_autofree char *written_text = fixture_read (written);
  g_autoptr (JsonNode) original = json_from_string (original_text, NULL);
  g_autoptr (JsonNode) copy = json_from_string (written_text, NULL);

  json_object_set_int_member (json_node_get_object (original), "version", BS_MATCH_VERSION);

  g_autofree char *expected = json_to_string (original, FALSE);
  g_autofree char *found = json_to_string (copy, FALSE);

  g_assert_cmpstr (found, ==, expected);
}

static BsMatch *
load (const char *name, const char *code)
{
  BsMatch *match = bs_match_load (path_of (name), NULL);

  g_assert_nonnull (match);
  g_assert_true (bs_match_save (match, fixture_path ("copy"), NULL));
  assert_same_json (fixture_path ("copy"), name);
  g_assert_cmpstr (bs_match_get_notes (match)->code, ==, code);
  g_assert_cmpuint (bs_match_get_notes (match)->hints, ==, 1);
  g_assert_cmpuint (bs_match_get_notes (match)->undos, ==, 1);
  return match;
}

static void
test_corridor (void)
{
  g_autoptr (BsMatch) match = load ("v1/corridor.bsnake", "M119-7A");
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));

  g_assert_cmpuint (bs_drill_of_match (match), ==, 19);
  g_assert_true (bs_cell_equal (bs_corridor_get_snake (corridor), (BsCell){ 9, 2 }));
  g_assert_cmpuint (bs_corridor_get_par (corridor), ==, 9);
  g_assert_true (bs_match_redo (match));
  fixture_play (match, "move d 10011, move s 100, move a 1101, move w 10, move d 111, "
                       "answer 10110, answer 49");
  g_assert_cmpuint (bs_match_get_stars (match), ==, 2);
}

static void
test_heist (void)
{
  g_autoptr (BsMatch) match = load ("v2/heist.bsnake", "H130-X5");
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));

  g_assert_cmpuint (bs_heist_of_match (match), ==, 30);
  g_assert_cmpuint (bs_corridor_get_moves (corridor), ==, 3);
  g_assert_cmpuint (bs_corridor_get_par (corridor), ==, 9);
  g_assert_true (bs_match_redo (match));
  fixture_play (match, "move w 4, move d 10, move s 4, move d 4, move d 4");
  g_assert_cmpint (bs_position_get_state (bs_match_get_position (match)), ==, BS_STATE_ASKING);
}

/* Both were saved at the terminal, under locks that these heists no longer have. */
static void
test_heists_with_old_locks (void)
{
  static const struct
  {
    const char *name;
    guint number;
  } heists[] = { { "v2/heist-with-wider-lock.bsnake", 7 },
                 { "v2/heist-with-two-locks.bsnake", 18 } };

  for (guint i = 0; i < G_N_ELEMENTS (heists); i++)
    {
      g_autoptr (BsMatch) match = bs_match_load (path_of (heists[i].name), NULL);

      fixture_finish (match);
      g_assert_cmpuint (bs_heist_of_match (match), ==, heists[i].number);
      g_assert_cmpuint (bs_match_get_stars (match), ==, 3);
    }
}

static void
test_heist_v3 (void)
{
  g_autoptr (BsMatch) match = bs_match_load (path_of ("v3/heist.bsnake"), NULL);
  const BsMatchNotes *notes = bs_match_get_notes (match);
  BsCorridor *corridor = BS_CORRIDOR (bs_match_get_position (match));

  g_assert_true (bs_match_save (match, fixture_path ("copy"), NULL));
  assert_same_json (fixture_path ("copy"), "v3/heist.bsnake");
  g_assert_cmpuint (bs_heist_of_match (match), ==, 34);
  g_assert_cmpstr (bs_match_get_notation (match, 2), ==, "use split 8");
  g_assert_cmpuint (bs_corridor_get_moves (corridor), ==, 6);
  g_assert_cmpuint (bs_corridor_get_gems (corridor), ==, 1);
  g_assert_cmpuint (notes->serial, ==, 3);
  g_assert_cmpuint (notes->retries, ==, 1);
  g_assert_true (notes->hinted_before);
}

static void
test_archers (void)
{
  g_autoptr (BsMatch) match = load ("v1/archers.bsnake", "A16G-0000-072H");
  BsArchers *duel = BS_ARCHERS (bs_match_get_position (match));

  g_assert_cmpuint (bs_archers_get_round (duel), ==, 2);
  g_assert_cmpuint (bs_archers_get_score (duel, BS_PLAYER_A), ==, 1);
  g_assert_cmpuint (bs_archers_get_score (duel, BS_PLAYER_B), ==, 0);
  g_assert_cmpint (bs_archers_get_turn (duel), ==, BS_PLAYER_A);
  g_assert_true (bs_match_redo (match));

  duel = BS_ARCHERS (bs_match_get_position (match));
  g_assert_true (bs_cell_equal (bs_archers_get_cell (duel, BS_PLAYER_A), (BsCell){ 4, 1 }));
  g_assert_true (bs_cell_equal (bs_archers_get_cell (duel, BS_PLAYER_B), (BsCell){ 1, 3 }));
}

static void
test_progress (void)
{
  g_autofree char *original = fixture_read (path_of ("v1/progress.json"));
  g_autoptr (GString) summary = g_string_new (NULL);

  fixture_write (fixture_progress_path (), original);

  g_autoptr (BsProgress) progress = fixture_progress ();
  const GPtrArray *results = bs_progress_get_results (progress);
  for (guint i = 0; i < results->len; i++)
    {
      const BsResult *result = results->pdata[i];
      g_string_append_printf (summary, "%u of %u%s; ", result->score, result->answers->len,
                              result->finished ? "" : " so far");
    }
  g_assert_cmpstr (summary->str, ==, "2 of 2; 0 of 1; 2 of 0; 1 of 2 so far; ");

  g_autoptr (BsOverview) overview = bs_overview_new (bs_progress_get_results (progress));
  g_assert_cmpuint (bs_corridor_summary_of (bs_progress_get_results (progress)).drill_stars[19], ==,
                    2);
  /* Version 1 did not keep what was answered. */
  g_assert_null (overview->unfinished_set);
  fixture_assert_holds (fixture_progress_path (), original);
}

static void
test_progress_v2 (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "fixtures", "v2", NULL);
  g_autoptr (GPtrArray) paths = bs_progress_files_list (folder);
  g_autoptr (BsResults) all = bs_results_new ();
  g_autoptr (GArray) skipped = bs_progress_files_read (folder, all);

  g_assert_cmpuint (skipped->len, ==, 0);
  g_assert_cmpuint (all->list->len, ==, 2);
  for (guint i = 1; i < paths->len; i++)
    {
      g_autoptr (BsResults) results = bs_results_new ();
      g_autofree char *original = fixture_read (paths->pdata[i]);

      g_assert_true (bs_progress_file_read (paths->pdata[i], results, NULL));

      g_autoptr (GBytes) copy = bs_progress_file_encode (results->list);
      g_assert_cmpmem (g_bytes_get_data (copy, NULL), g_bytes_get_size (copy), original,
                       strlen (original));
    }

  const BsAnswerRecord *slip =
      &g_array_index (((BsResult *) all->list->pdata[0])->answers, BsAnswerRecord, 1);
  g_autofree char *question = bs_question_write (*slip->asked);
  g_assert_cmpstr (bs_slip_id (slip->attempt.slip), ==, "reversed");
  g_assert_cmpstr (question, ==, "convert dec bin 52");
  g_assert_cmpstr (slip->given, ==, "1011");

  g_autoptr (BsProgress) progress = fixture_progress ();
  g_autoptr (BsPractice) practice =
      bs_practice_resume (progress, all->list->pdata[1], bs_skills_all ());
  g_assert_cmpuint (bs_practice_get_index (practice), ==, 2);
  g_assert_cmpuint (bs_conversion_answer_value (bs_practice_get_question (practice, 1),
                                                bs_practice_get_answer (practice, 1)),
                    ==, 0x1F);
}

static void
test_new_games (void)
{
  g_autoptr (BsResults) all = bs_results_new ();
  g_autoptr (GArray) skipped = bs_progress_files_read (path_of ("v2/games"), all);
  const BsGetawaySummary getaway = bs_getaway_summary_of (all->list);
  BsSkill skill;

  g_assert_cmpuint (skipped->len, ==, 0);
  g_assert_cmpuint (all->list->len, ==, 8);
  g_assert_cmpuint (bs_tower_result_get_points (bs_tower_summary_of (all->list, 5).best), ==, 160);
  g_assert_cmpuint (getaway.best[TRUE], ==, 390);
  g_assert_true (getaway.next.is_calm);
  g_assert_true (bs_skill_from_id ("conversion/bin-dec", &skill));

  g_autoptr (BsLesson) lesson = bs_lesson_new (all->list, skill, NULL);
  g_assert_cmpint (bs_lesson_get_stage (lesson), ==, BS_STAGE_ALONE);
  g_assert_cmpint (bs_lesson_get_phase (lesson), ==, BS_PHASE_REWORKING);
}

/* Saved by the web page, in Chromium. */
static void
test_web_page (void)
{
  g_autoptr (BsHandIn) work = bs_hand_in_load (path_of ("v2/web-page.bsresults"), NULL);

  g_assert_true (work->is_from_web_page);
  g_assert_cmpstr (work->name, ==, "<i>Inés/Li");

  const BsResult *set =
      bs_assignment_find_result (work->assignments->pdata[0], 2, work->results->list);
  g_assert_cmpuint (set->score, ==, 2);
  g_assert_cmpstr (bs_slip_id (g_array_index (set->answers, BsAnswerRecord, 0).attempt.slip), ==,
                   "reversed");
}

/* The first of a test's two items is done. */
static void
test_unfinished_test (void)
{
  const char *path =
      g_test_get_filename (G_TEST_DIST, "fixtures", "v2", "test-under-way.json", NULL);
  g_autoptr (BsResults) results = bs_results_new ();

  g_assert_true (bs_progress_file_read (path, results, NULL));

  g_autoptr (GPtrArray) released = bs_results_list_released (results->list);
  g_assert_cmpuint (results->list->len, ==, 1);
  g_assert_cmpuint (((BsResult *) results->list->pdata[0])->test_items, ==, 2);
  g_assert_cmpuint (released->len, ==, 0);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/fixtures/v1/corridor", test_corridor);
  fixture_add ("/fixtures/v1/archers", test_archers);
  fixture_add ("/fixtures/v1/progress", test_progress);
  fixture_add ("/fixtures/v2/heist", test_heist);
  fixture_add ("/fixtures/v2/progress", test_progress_v2);
  fixture_add ("/fixtures/v2/unfinished-test", test_unfinished_test);
  fixture_add ("/fixtures/v2/heists-with-old-locks", test_heists_with_old_locks);
  fixture_add ("/fixtures/v2/new-games", test_new_games);
  fixture_add ("/fixtures/v2/web-page", test_web_page);
  fixture_add ("/fixtures/v3/heist", test_heist_v3);
  return g_test_run ();
}
