/* The Tower without a window: its floors, a run, its file, its results and the real terminal. */
#include "games/corridor/model/bs-corridor-game.h"
#include "games/corridor/plain-measures.h"
#include "games/corridor/tower-players.h"
#include "games/corridor/tower/model/bs-floor-ahead.h"
#include "games/corridor/tower/model/bs-kept-run.h"
#include "games/corridor/tower/model/bs-tower-file.h"
#include "games/corridor/tower/text/bs-tower-text.h"
#include "platform/bs-language.h"
#include "support/cli-driver.h"
#include "support/helpers.h"
#include "text/bs-error-text.h"

#define SEED 5
#define CODE "T100-0000-588"
#define RUN(members) "{'format':'binary-snake-tower','version':1,'code':'" CODE "'," members "}"

/* A change here breaks released codes and saved runs: make a new version of the code instead. */
static void
test_floors (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  guint locked = 0;

  for (guint number = 1; number <= BS_N_FLOORS; number++)
    {
      const BsFloor floor = bs_floor_generate (SEED, number);
      g_autoptr (BsPosition) start = bs_floor_start (&floor, (BsBelt){ 0 });
      g_autoptr (BsMatch) match = bs_match_new (start, &(BsMatchNotes){ 0 });
      g_auto (GStrv) rows = plain_list_rows (match);
      g_autofree char *board = g_strjoinv ("|", rows);

      g_assert_cmpint (bs_floor_needs_tool (SEED, number), ==, floor.needs_tool);
      locked += plain_assert_floor (&floor, number) >= 0;
      g_checksum_update (sum, (guchar *) board, -1);
      for (guint i = 0; i < floor.plan.kit.n_charges; i++)
        g_checksum_update (sum, &(guchar){ floor.plan.kit.charges[i] }, 1);
      g_checksum_update (sum, (guchar[]){ floor.offers[0], floor.offers[1] }, BS_N_OFFERS);
    }
  g_assert_true (locked == 4 || locked == 5);
  g_assert_cmpstr (g_checksum_get_string (sum), ==, "7957253c59817a66a029b00afd7fbf01");
}

static void
test_low_floors (void)
{
  for (guint32 seed = 0; seed < 2; seed++)
    for (guint number = 1; number <= 4; number++)
      {
        const BsFloor floor = bs_floor_generate (G_MAXUINT32 - seed, number);

        plain_assert_floor (&floor, number);
      }
}

static BsTool
take_key (BsTower *tower)
{
  const BsFloor *floor = bs_tower_get_floor (tower);
  BsBelt first = { 0 };

  first.counts[floor->offers[0]] = 1;

  const BsTool key = floor->offers[!bs_floor_opens_gem (floor, first)];

  bs_tower_choose (tower, &key, NULL);
  return key;
}

static void
test_alarms (void)
{
  g_autoptr (BsTower) tower = bs_tower_new (&(BsRun){ SEED }, NULL, NULL);
  const BsRun *run = bs_tower_get_run (tower);

  tower_clear_floor (tower, TRUE, NULL);
  g_assert_false (bs_match_can_undo (bs_tower_get_match (tower)));
  g_assert_cmpuint (bs_run_get_score (run), ==, 30 + 110 + 20 * run->log[0].spare_moves);
  bs_tower_go_on (tower);
  assert_says (bs_tower_briefing (tower), "one of the two on offer");

  const BsTool key = take_key (tower);
  const guint points = bs_run_get_score (run);

  assert_says (bs_tower_briefing (tower), "you came with one that works");
  tower_wait_for_alarm (tower);
  assert_says (bs_tower_verdict_title (tower), "Alarm 1 of 3");
  bs_tower_go_on (tower);
  g_assert_cmpuint (run->belt.counts[key], ==, 1);

  g_assert_cmpint (
      bs_corridor_match_play (bs_tower_get_match (tower),
                              (BsCorridorAction){ BS_ACTION_USE, .number = 4, .tool = key }),
      ==, BS_REFUSAL_NONE);
  bs_tower_restart_floor (tower);
  g_assert_cmpuint (bs_belt_count (run->belt), ==, 0);
  assert_says (bs_run_stake_text (run), "costs 55 points");
  assert_says (bs_tower_briefing (tower), "you have none");
  tower_wait_for_alarm (tower);
  g_assert_true (bs_run_is_over (run));
  g_assert_cmpuint (bs_run_get_score (run), ==, points - 55);

  g_autoptr (BsResult) result = bs_tower_make_result (tower);

  g_assert_true (result->finished);
  g_assert_cmpuint (bs_result_get_credit (result).got, ==, 1);
  assert_says (bs_tower_share_text (result), "\n💎🚨🚨🚨\n");
  assert_says (bs_tower_share_text (result), "Run over on floor 2\n" CODE);
}

static void
test_to_the_top (void)
{
  g_autoptr (BsTower) tower = bs_tower_new (&(BsRun){ SEED }, NULL, NULL);
  const BsRun *run = bs_tower_get_run (tower);

  for (guint floor = 1; floor <= BS_N_FLOORS; floor++)
    {
      tower_clear_floor (tower, FALSE, NULL);
      g_assert_false (run->is_choosing);
      if (floor < BS_N_FLOORS)
        bs_tower_go_on (tower);
    }
  g_assert_cmpuint (bs_run_get_score (run), ==, 30 * 55 + 10 * 2 * 20 + 3 * 200);
  assert_says (bs_tower_verdict_title (tower), "Top of the Tower");
  assert_says (bs_tower_verdict_text (tower), "Alarms to spare +600");
}

static void
test_kept (void)
{
  const BsTask task = { (char *) "../week 1", 2 };
  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autoptr (BsTower) kept = bs_kept_run_open (profile, SEED, NULL, NULL);
  g_autofree char *folder = g_build_filename (fixture_profile_folder (), "towers", NULL);
  BsTower *tower = kept;

  tower_clear_floor (tower, TRUE, NULL);
  bs_tower_go_on (tower);
  take_key (tower);
  fixture_play (bs_tower_get_match (tower), "move d 0");

  g_autoptr (BsProfile) later = fixture_profile ();
  g_autoptr (BsTower) again = bs_kept_run_open (later, SEED, NULL, NULL);
  g_autoptr (BsTower) homework = bs_kept_run_open (later, SEED, &task, NULL);
  g_autoptr (GBytes) before = bs_tower_encode (tower), after = bs_tower_encode (again);

  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpuint (bs_tower_get_floor_number (homework), ==, 1);
  fixture_play (bs_tower_get_match (homework), "move d 0");

  BsTowerSummary summary =
      bs_tower_summary_of (bs_progress_get_results (bs_profile_get_progress (later)), SEED);

  g_assert_null (summary.best);
  g_assert_cmpuint (summary.unfinished->score, ==, 1);
  tower = again;
  bs_tower_restart_floor (tower);
  bs_tower_leave (tower);

  g_autoptr (BsProgress) progress = fixture_progress ();

  summary = bs_tower_summary_of (bs_progress_get_results (progress), SEED);
  g_assert_null (summary.unfinished);
  g_assert_cmpuint (bs_tower_result_get_points (summary.of_seed), ==,
                    bs_run_get_score (bs_tower_get_run (tower)));
  assert_says (bs_tower_share_text (summary.best), "Slipped away after 1 floor");
  g_assert_cmpuint (fixture_count_files (folder), ==, 1);
}

static void
test_full_disk (void)
{
  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autoptr (BsTower) kept = bs_kept_run_open (profile, SEED, NULL, NULL);
  g_autofree char *path =
      g_build_filename (fixture_profile_folder (), "towers", CODE ".json", NULL);
  BsMatch *match = bs_tower_get_match (kept);
  const char *warning;

  fixture_play (match, "move d 0");
  fixture_fill_disk ();
  fixture_play (match, "move s 0, move d 0");
  fixture_empty_disk ();

  g_autoptr (BsTower) before = bs_tower_load (path, NULL);

  g_assert_nonnull (bs_profile_get_saver_error (profile, &warning));
  assert_says (g_strdup (warning), "Tower is not being saved");
  fixture_assert_actions (bs_tower_get_match (before), "move d 0");

  /* The run is resumed from memory, and reaches the disk once that has room. */
  g_autoptr (BsTower) resumed = bs_kept_run_open (profile, SEED, NULL, NULL);

  fixture_assert_actions (bs_tower_get_match (resumed), "move d 0, move s 0, move d 0");
  g_assert_true (bs_profile_flush (profile));
  fixture_play (bs_tower_get_match (resumed), "move s 0");
  bs_writer_flush ();

  g_autoptr (BsTower) after = bs_tower_load (path, NULL);

  g_assert_cmpuint (bs_match_get_index (bs_tower_get_match (after)), ==, 4);
}

/* A write only ends in the main loop or a flush, so this one is still pending. */
static void
test_resumed_during_a_write (void)
{
  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autoptr (BsTower) left = bs_kept_run_open (profile, SEED, NULL, NULL);

  for (guint i = 0; i < 2; i++)
    bs_corridor_match_play (bs_tower_get_match (left),
                            (BsCorridorAction){ BS_ACTION_MOVE, BS_RIGHT });

  g_autoptr (BsTower) resumed = bs_kept_run_open (profile, SEED, NULL, NULL);

  fixture_assert_actions (bs_tower_get_match (resumed), "move d 0, move d 0");
  bs_writer_flush ();
}

static void
test_prepared_floor (void)
{
  bs_floor_prepare (SEED + 1, 3);
  bs_floor_prepare (SEED, 3);
  for (guint number = 2; number <= 3; number++)
    {
      const BsFloor fetched = bs_floor_fetch (SEED, number),
                    made = bs_floor_generate (SEED, number);

      g_assert_cmpmem (fetched.plan.symbols, sizeof made.plan.symbols, made.plan.symbols,
                       sizeof made.plan.symbols);
    }
}

static void
test_unreadable (void)
{
  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autofree char *path =
      g_build_filename (fixture_profile_folder (), "towers", CODE ".json", NULL);
  g_autoptr (GError) error = NULL;

  fixture_write (path, "{'format':'binary-snake-tower','version':2}");
  g_assert_null (bs_kept_run_open (profile, SEED, NULL, &error));
  g_assert_error (error, BS_ERROR, BS_ERROR_NEWER_VERSION);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));

  fixture_write (path, "{'format':");
  g_assert_null (bs_kept_run_open (profile, SEED, NULL, NULL));

  g_autoptr (BsTower) fresh = bs_kept_run_open (profile, SEED, NULL, NULL);

  g_assert_nonnull (fresh);
}

static void
test_bad_files (void)
{
  static const char *const files[][2] = {
    { LEVEL, "does not hold a run" },
    { "{'format':'binary-snake-tower','version':1,'code':'H101-65'}", "does not hold a run" },
    { RUN ("'tools':['split']"), "can go as this file says" },
    { RUN ("'choosing':true"), "can go as this file says" },
    { RUN ("'cleared':[{'alarms':2},{'alarms':1}]"), "can go as this file says" },
    { RUN ("'cleared':[{'alarms':2}],'alarms':2"), "“alarms”" },
    { RUN ("'cleared':[{},{},{},{},{},{},{},{},{},{},{}]"), "“cleared”" },
    { RUN ("'moves':['use double']"), "not on Snake’s belt" },
    { RUN ("'moves':['move w 1','move d 1']"), "over" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GBytes) bytes = fixture_bytes (files[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (bs_tower_decode (bytes, NULL, &error));
      assert_says (bs_error_text (error), files[i][1]);
    }
}

static void
test_version_1 (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fixtures", "tower-v1.json", NULL);
  g_autofree char *command = g_strdup_printf ("show '%s'", path);

  cli_assert_says (cli_output (command, ""),
                   "\"state\":\"playing\",\"floor\":2,\"points\":160,\"gems\":1,\"alarms\":1,"
                   "\"tools\":[\"double\"],\"moves\":1");
}

static void
test_terminal (void)
{
  g_autoptr (BsTower) tower = bs_tower_new (&(BsRun){ SEED }, NULL, NULL);
  g_autoptr (GString) first = g_string_new ("undo|again|"),
                      second = g_string_new ("d 0|leave|again|");

  tower_clear_floor (tower, TRUE, first);
  bs_tower_go_on (tower);
  g_string_append_printf (first, "7|%s|", bs_tool_keys[take_key (tower)]);
  tower_clear_floor (tower, TRUE, second);
  g_string_append (second, "0|leave|");

  CliRun run = cli_run ("tower --seed 5 --save run.json", first->str);

  cli_assert_says (
      run.out,
      CODE "|He took the gem|Floor 1 cleared|Gem +110|floor 2 of 10|Take which tool?|Tools: ");
  cli_assert_says (run.err, "no undo|start of the floor already|number or the name");
  run = cli_run ("tower --seed 5 --save run.json", "");
  g_assert_cmpint (run.status, ==, 1);
  cli_assert_says (run.err, "holds another run");
  run = cli_run ("play run.json --save run.json", second->str);
  cli_assert_says (run.err, "middle of a floor");
  cli_assert_says (run.out,
                   "Alarms: 1 of 3|Floor 2 cleared|Gem +480|Slipped away after 2 floors|💎🚨💎");
  cli_assert_says (cli_output ("show run.json", ""),
                   "\"state\":\"left\",\"floor\":3|\"gems\":2,\"alarms\":1");
  cli_assert_says (cli_output ("play " CODE, ""), "floor 1 of 10");
}

static void
test_one_floor (void)
{
  cli_output ("tower --seed 5 --floor 4 --save floor.bsnake", "");
  cli_assert_says (cli_output ("show floor.bsnake", ""),
                   "\"game\":\"corridor\"|floor 4 of 10|\"tools\":[],\"gems\":0");
  cli_assert_says (cli_output ("tower --daily 2027-01-31", ""), "The Tower of 31 January");
  g_assert_cmpint (cli_run ("tower --floor 11", "").status, ==, 2);
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  fixture_init (&argc, &argv);
  bs_language_set (BS_LANGUAGE_ENGLISH);
  fixture_add ("/tower/low-floors", test_low_floors);
  fixture_add ("/tower/alarms", test_alarms);
  fixture_add ("/tower/to-the-top", test_to_the_top);
  fixture_add ("/tower/kept", test_kept);
  fixture_add ("/tower/full-disk", test_full_disk);
  fixture_add ("/tower/resumed-during-a-write", test_resumed_during_a_write);
  fixture_add ("/tower/prepared-floor", test_prepared_floor);
  fixture_add ("/tower/unreadable", test_unreadable);
  fixture_add ("/tower/bad-files", test_bad_files);
  fixture_add ("/tower/terminal", test_terminal);
  fixture_add ("/tower/one-floor", test_one_floor);
  fixture_add ("/tower/version-1", test_version_1);
  fixture_add ("/tower/floors", test_floors);
  return g_test_run ();
}
