/* Tools and gems: their rules, their file, their words, and the solver against a plain search. */
#include "games/corridor/editor/model/bs-draft-check.h"
#include "games/corridor/editor/text/bs-editor-text.h"
#include "games/corridor/model/bs-corridor-game.h"
#include "games/corridor/plain-heist.h"
#include "games/corridor/rules/bs-heist-solver.h"
#include "games/corridor/text/bs-corridor-speech.h"
#include "games/corridor/text/bs-corridor-text.h"
#include "games/corridor/text/bs-event-text.h"
#include "games/corridor/text/bs-hint-text.h"
#include "games/corridor/text/bs-kit-text.h"
#include "platform/bs-language.h"
#include "play/text/bs-warning-text.h"
#include "support/helpers.h"
#include "support/model-fixture.h"
#include "text/bs-error-text.h"

#define SQUARE "'S....','.....','.....','.....','....*'"
#define GEM_ROOM "'S.$..','.....','$...*'"
#define N_ROOMS 300
#define MOST_MOVES 6

static char *
level_json (guint version, const char *members, const char *rows, const char *moves)
{
  return g_strdup_printf ("{'format':'binary-snake','version':%u,'game':'corridor',"
                          "'setup':{'base':'BIN',%s,'board':[%s]},'moves':[%s]}",
                          version, members, rows, moves);
}

static BsMatch *
open_unsolved (const char *members, const char *rows)
{
  g_autofree char *json = level_json (3, members, rows, "");
  g_autoptr (GBytes) bytes = fixture_bytes (json);

  return bs_match_decode_unsolved (bytes, NULL);
}

static BsCorridor *
position_of (BsMatch *match)
{
  return BS_CORRIDOR (bs_match_get_position (match));
}

static void
test_uses (void)
{
  static const struct
  {
    const char *charges, *tool, *use;
    const char *hand, *refusal;
  } uses[] = {
    { "1,8,8", "split", "use split 8", "sizes 1, 4, 4, 8." },
    { "128", "split", "USE  Split 128", "sizes 64, 64." },
    { "1,4,32", "double", "use double", "sizes 2, 8, 64." },
    { "1,1,2,8", "halve", "use halve", "sizes 1, 4." },
    { "8", "split", "use double", "size 8.", "not on Snake’s belt" },
    { "1,8", "split", "use split 1", "sizes 1, 8.", "1 cannot be split" },
    { "8", "split", "use split 4", "size 8.", "no charge of that size" },
    { "8", "split", "use split 0", "size 8.", "no charge of that size" },
    { "8", "split", "use split 1000", "size 8.", "in decimal" },
    { "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2", "split", "use split 2", "1, 2.", "more than 16" },
    { "1,64", "double", "use double", "sizes 1, 64.", "above 64" },
    { "2147483648", "double", "use double", "size 2147483648.", "above 64" },
    { "8,128", "split", "use split 8", "sizes 8, 128.", "above 64" },
    { "1,1", "halve", "use halve", "sizes 1, 1.", "no charge" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (uses); i++)
    {
      g_autofree char *members =
          g_strdup_printf ("'charges':[%s],'tools':['%s']", uses[i].charges, uses[i].tool);
      g_autoptr (BsMatch) match = open_unsolved (members, SQUARE);
      BsCorridorAction use;

      g_assert_true (bs_corridor_read_action (BS_CORRIDOR (bs_match_get_position (match)),
                                              uses[i].use, &use, NULL));

      const BsRefusal refusal = bs_corridor_match_play (match, use);
      const BsCorridorState state = bs_corridor_get_snake_state (position_of (match));

      g_assert_cmpint (refusal != BS_REFUSAL_NONE, ==, uses[i].refusal != NULL);
      if (refusal != BS_REFUSAL_NONE)
        assert_says (g_strdup (bs_refusal_text (refusal)), uses[i].refusal);
      assert_says (bs_charges_text (&bs_corridor_get_board (position_of (match))->kit, &state.hand),
                   uses[i].hand);
      g_assert_cmpuint (bs_belt_count (state.belt), ==, refusal != BS_REFUSAL_NONE);
      g_assert_cmpuint (state.count, ==, 0);
    }
}

static void
test_hints_and_saving (void)
{
  g_autofree char *json =
      level_json (3, "'move_limit':2,'charges':[8],'tools':['Split','double']", SQUARE, "");
  g_autoptr (BsMatch) match = fixture_match (json);
  BsCorridorAction hint;

  g_assert_cmpuint (bs_corridor_get_par (position_of (match)), ==, 2);
  bs_corridor_suggest (BS_CORRIDOR (bs_match_get_position (match)), NULL, &hint);
  assert_says (
      bs_corridor_hint_step_text (position_of (match), hint, BS_HINT_DIRECTION, BS_MEDIUM_EYE),
      "use a tool");
  assert_says (
      bs_corridor_hint_step_text (position_of (match), hint, BS_HINT_WRITING, BS_MEDIUM_EYE),
      "split a charge of 8");
  fixture_play_best (match);
  assert_says (bs_corridor_event_text (position_of (match)), "8 into two of 4");
  assert_says (bs_corridor_spoken (match, (BsSpeechContext){ 0 }), "Tools: Double.");
  fixture_play_best (match);
  fixture_play_best (match);
  fixture_assert_actions (match, "use split 8, move d 100, move s 100");
  g_assert_cmpint (
      bs_corridor_match_play (match, (BsCorridorAction){ BS_ACTION_USE, .tool = BS_TOOL_DOUBLE }),
      ==, BS_REFUSAL_AT_LOCK);

  g_autoptr (GBytes) saved = bs_match_encode (match);
  g_autoptr (BsMatch) again = bs_match_decode (saved, NULL);

  fixture_assert_same (match, again);
  fixture_finish (again);
  g_assert_cmpuint (bs_match_get_stars (again), ==, BS_MAX_STARS);
}

static void
test_gems (void)
{
  g_autoptr (BsMatch) match = open_unsolved ("'charges':[1,1,2,2,2,4]", GEM_ROOM);

  assert_says (bs_lane_spoken (position_of (match), BS_RIGHT, FALSE), "At step 2: a gem.");
  assert_says (bs_corridor_room_spoken (position_of (match), 0), "Gems. Row 1: column 3");
  fixture_play (match, "move d 11");
  g_assert_cmpuint (bs_corridor_get_gems (position_of (match)), ==, 0);
  fixture_play (match, "move a 1");
  assert_says (bs_corridor_event_text (position_of (match)), "He took the gem.");
  fixture_play (match, "move d 0");
  g_assert_false (bs_corridor_took_gem (position_of (match)));
  g_assert_false (bs_corridor_has_gem (position_of (match), (BsCell){ 0, 2 }));
  g_assert_true (bs_corridor_has_gem (position_of (match), (BsCell){ 2, 0 }));
  assert_says (bs_corridor_gems_text (position_of (match)), "1 of 2");
  bs_match_go_back (match, 1);
  g_assert_true (bs_corridor_has_gem (position_of (match), (BsCell){ 0, 2 }));
}

static void
test_faults (void)
{
  static const struct
  {
    guint version;
    const char *members, *rows, *moves, *message;
  } faults[] = {
    { 2, "'charges':[2,4]", GEM_ROOM, "",
      "column 3: “$” belongs to heists, and needs “version” to be 3" },
    { 3, "'exact':true", GEM_ROOM, "", "gem must have charges" },
    { 3, "'tools':['split']", SQUARE, "", "tools must have charges" },
    { 3, "'charges':[8],'tools':['split','join']", SQUARE, "", "Item 2 of “tools”" },
    { 3, "'charges':[8],'tools':[8]", SQUARE, "", "Item 1 of “tools”" },
    { 3, "'charges':[8],'tools':'split'", SQUARE, "", "“tools”" },
    { 3, "'charges':[8],'tools':['split','split','split','split']", SQUARE, "", "“tools”" },
    { 3, "'charges':[4,4]", SQUARE, "'use double'", "not on Snake’s belt" },
    { 3, "'charges':[4,4]", SQUARE, "'use'", "tool is missing" },
    { 3, "'charges':[4,4]", SQUARE, "'use join'", "“join” is not a tool" },
    { 3, "'charges':[4,4]", SQUARE, "'use split'", "Name the charge" },
    { 3, "'charges':[4,4]", SQUARE, "'use halve 4'", "complete without “4”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *json =
          level_json (faults[i].version, faults[i].members, faults[i].rows, faults[i].moves);
      g_autoptr (GError) error = NULL;

      g_assert_null (fixture_decode (json, &error));
      assert_says (bs_error_text (error), faults[i].message);
    }

  g_autofree char *old = level_json (2, "'charges':[4,4],'tools':['split']", SQUARE, "");
  g_autoptr (BsMatch) match = fixture_match (old);

  assert_says (bs_match_warnings_text (match), "“tools”");
  g_assert_cmpuint (bs_belt_count (bs_corridor_get_snake_state (position_of (match)).belt), ==, 0);
}

static void
assert_check_says (const char *members, const char *words)
{
  g_autofree char *json = level_json (3, members, "'S.$..','.....','....*'", "");
  g_autoptr (GBytes) bytes = fixture_bytes (json);
  BsDraft draft;

  g_assert_true (bs_draft_decode (&draft, bytes, NULL));

  g_autoptr (GBytes) kept = bs_draft_encode (&draft);

  g_assert_true (bs_draft_decode (&draft, kept, NULL));

  g_autoptr (BsDraftCheck) check = bs_draft_check (&draft, NULL);

  assert_says (bs_draft_check_text (check), words);
}

static void
test_editor_check (void)
{
  assert_check_says ("'tools':['split']", "must have charges");
  assert_check_says ("'charges':[4]", "No way with these charges");
  assert_check_says ("'charges':[2,4]", "not with the gem at row 1, column 3");
  assert_check_says ("'charges':[2,4],'tools':['split']", "Par is 2 moves");
}

/* Returns par, and with @gem the fewest moves that take it too; or 0. */
static guint
compare_searches (char **rows, BsMatch *start, const BsCell *gem)
{
  g_autoptr (BsMatch) match = bs_match_new (bs_match_get_position (start), &(BsMatchNotes){ 0 });
  const BsCorridorBoard *board = bs_corridor_get_board (position_of (match));
  const guint par =
      plain_heist_search (&(PlainHeist){ rows, board->kit, MOST_MOVES, .needs_gem = gem != NULL })
          .par;
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (BsCorridorAction));

  bs_heist_solve (board, bs_corridor_first_state (board),
                  (BsSearchLimits){ MOST_MOVES, BS_MAX_STATES, .stop = gem }, way);
  g_assert_cmpuint (bs_way_count_moves (way), ==, par);
  for (guint i = 0; i < way->len; i++)
    g_assert_cmpint (bs_corridor_match_play (match, g_array_index (way, BsCorridorAction, i)), ==,
                     BS_REFUSAL_NONE);
  g_assert_cmpint (bs_position_get_state (bs_match_get_position (match)) == BS_STATE_ASKING, ==,
                   par > 0);
  g_assert_true (gem == NULL || bs_corridor_get_gems (position_of (match)) == (par > 0));
  return par;
}

static void
test_random_rooms (void)
{
  BsRandom random = bs_random_new (24);
  guint won = 0, with_gem = 0, by_tools = 0;

  for (guint i = 0; i < N_ROOMS; i++)
    {
      char cells[4][9] = { "" };
      char *rows[] = { cells[0], cells[1], cells[2], cells[3], NULL };
      const BsCell gem = { (int) bs_random_below (&random, 4),
                           (int) bs_random_between (&random, 1, 6) };
      g_autoptr (GString) members = g_string_new ("'charges':[1,4,4");

      for (guint cell = 0; cell < 32; cell++)
        cells[cell / 8][cell % 8] = "......................####1>"[bs_random_below (&random, 28)];
      cells[bs_random_below (&random, 4)][0] = 'S';
      cells[bs_random_below (&random, 4)][7] = '*';
      cells[gem.row][gem.column] = '$';
      for (guint n = bs_random_between (&random, 1, 3); n > 0; n--)
        g_string_append_printf (members, ",%u", 1U << bs_random_below (&random, 4));
      g_string_append (members, "],'tools':[");
      for (guint n = bs_random_between (&random, 1, BS_BELT_SLOTS); n > 0; n--)
        g_string_append_printf (members, "'%s'%c",
                                bs_tool_keys[bs_random_below (&random, BS_N_TOOLS)],
                                n > 1 ? ',' : ']');

      g_autofree char *board =
          g_strdup_printf ("'%s','%s','%s','%s'", rows[0], rows[1], rows[2], rows[3]);
      g_autoptr (BsMatch) match = open_unsolved (members->str, board);

      /* Snake started in sight. */
      if (match == NULL)
        continue;

      const guint par = compare_searches (rows, match, NULL);
      PlainHeist bare = { rows, bs_corridor_get_board (position_of (match))->kit, MOST_MOVES };

      bare.kit.belt = (BsBelt){ 0 };
      won += par > 0;
      by_tools += plain_heist_search (&bare).par != par;
      with_gem += compare_searches (rows, match, &gem) > 0;
    }
  g_test_message ("%u won, %u with the gem; tools changed par in %u", won, with_gem, by_tools);
  g_assert_cmpuint (MIN (MIN (with_gem, by_tools), N_ROOMS - won), >, N_ROOMS / 8);
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  fixture_init (&argc, &argv);
  bs_language_set (BS_LANGUAGE_ENGLISH);
  fixture_add ("/tools/uses", test_uses);
  fixture_add ("/tools/hints-and-saving", test_hints_and_saving);
  fixture_add ("/tools/gems", test_gems);
  fixture_add ("/tools/faults", test_faults);
  fixture_add ("/tools/editor-check", test_editor_check);
  fixture_add ("/tools/random-rooms", test_random_rooms);
  return g_test_run ();
}
