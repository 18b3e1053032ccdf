#include "games/corridor/corridor-fixture.h"

#include "games/corridor/rules/bs-corridor-miss.h"
#include "topics/conversion/bs-conversion.h"

#define TWO_LOCKS "'locks': [{'value': 5}, {'from': 'DEC', 'to': 'HEX', 'value': 26}]"
#define HUGE_MOVE "move d FFFFFFFFFFFFFFFF"

typedef struct
{
  const char *name;
  const char *rows;
  const char *members;
  const char *actions;
  const char *result;
} Story;

/* clang-format off */
static const Story stories[] = {
  { "walk", "S....|....*", NULL, "move d 11", "playing, moved, at 0,3 after 1" },
  { "every-direction", "....|.S..|...*", NULL, "move w 1, move d 10, move s 1, move a 11",
    "playing, moved, at 1,0 after 4" },
  { "wait", "S.*", NULL, "move s 0", "playing, moved, at 0,0 after 1" },
  { "up-to-wall", "S...|*...", NULL, "move d 11", "playing, moved, at 0,3 after 1" },
  { "past-wall", "S...|*...", NULL, "move d 100", "playing, wall, at 0,3 after 1, 1 over" },
  { "against-wall", "S.*", NULL, "move a 1, move w 1", "playing, wall, at 0,0 after 2, 2 over" },
  { "huge-move", "S...|*...", "'base': 'HEX'", HUGE_MOVE, "playing, wall, at 0,3 after 1, 1 over" },
  { "steps-past-32-bits", "S..*", "'base': 'HEX'", "move d 100000001",
    "hack, terminal, at 0,3 after 1, 1 over" },
  { "short-of-guard", "S..!|*...", NULL, "move d 10", "playing, moved, at 0,2 after 1" },
  { "onto-guard", "S..!|*...", NULL, "move d 11", "lost, caught, at 0,3 after 1" },
  { "through-guard", "S!..|*...", NULL, "move d 11", "lost, caught, at 0,1 after 1" },
  { "terminal", "S.*!", NULL, "move d 10", "hack, terminal, at 0,2 after 1" },
  { "past-terminal", "S.*!", NULL, "move d 11", "hack, terminal, at 0,2 after 1, 1 over" },
  { "dark-lasers", "S124*", NULL, "move d 100", "hack, terminal, at 0,4 after 1" },
  { "laser-1", "S421*", NULL, "move d 0, move d 100", "lost, entered laser, at 0,3 after 2" },
  { "laser-2", "S412*", NULL, "move d 0, move d 0, move d 100",
    "lost, entered laser, at 0,3 after 3" },
  { "laser-4", "S124*", NULL, "move d 0, move d 0, move d 0, move d 0, move d 100",
    "lost, entered laser, at 0,3 after 5" },
  { "rest-on-dark-laser", "S2*", NULL, "move d 1", "playing, moved, at 0,1 after 1" },
  { "laser-comes-on", "S2*", NULL, "move d 1, move d 0", "lost, laser came on, at 0,1 after 2" },
  { "laser-at-wall", "S1|*.", NULL, "move d 11", "lost, laser came on, at 0,1 after 1, 1 over" },
  { "limit-used-up", "S..*", "'move_limit': 2", "move d 1, move d 1",
    "lost, out of moves, at 0,2 after 2" },
  { "terminal-on-last-move", "S..*", "'move_limit': 2", "move d 1, move d 10",
    "hack, terminal, at 0,3 after 2" },
  { "guard-on-last-move", "S*", "'move_limit': 1", "move s 1", "lost, caught, at 1,0 after 1" },
  { "first-lock", "S*", TWO_LOCKS, "move d 1, answer 5", "hack, opened, at 0,1 after 1, 1 open" },
  { "last-lock", "S*", TWO_LOCKS ", 'move_limit': 1", "move d 1, answer 5, answer 1A",
    "won, opened, at 0,1 after 1, 2 open, 3 stars" },
  { "wrong-answer", "S*", TWO_LOCKS, "move d 1, answer 5, answer 26",
    "lost, failed, at 0,1 after 1, 1 open" },
  { "twice-par", "S.*", TWO_LOCKS, "move d 1, move d 1, answer 5, answer 1A",
    "won, opened, at 0,2 after 2, 2 open, 2 stars" },
  { "past-twice-par", "S.*", TWO_LOCKS, "move d 0, move d 1, move d 1, answer 5, answer 1A",
    "won, opened, at 0,2 after 3, 2 open, 1 stars" },
  { "par-with-overshoot", "S.*", TWO_LOCKS, "move d 11, answer 5, answer 1A",
    "won, opened, at 0,2 after 1, 1 over, 2 open, 2 stars" },
};
/* clang-format on */

static void
append_count (GString *text, guint count, const char *what)
{
  if (count > 0)
    g_string_append_printf (text, ", %u %s", count, what);
}

static char *
describe (BsPosition *position)
{
  static const char *const states[] = {
    [BS_STATE_PLAYING] = "playing",
    [BS_STATE_ASKING] = "hack",
    [BS_STATE_WON] = "won",
    [BS_STATE_LOST] = "lost",
  };
  static const char *const outcomes[] = {
    [BS_OUTCOME_MOVED] = "moved",
    [BS_OUTCOME_STOPPED_BY_WALL] = "wall",
    [BS_OUTCOME_REACHED_TERMINAL] = "terminal",
    [BS_OUTCOME_CAUGHT] = "caught",
    [BS_OUTCOME_ENTERED_LASER] = "entered laser",
    [BS_OUTCOME_LASER_CAME_ON] = "laser came on",
    [BS_OUTCOME_OUT_OF_MOVES] = "out of moves",
    [BS_OUTCOME_LOCK_OPENED] = "opened",
    [BS_OUTCOME_LOCK_FAILED] = "failed",
  };
  BsCorridor *corridor = BS_CORRIDOR (position);
  const BsCell snake = bs_corridor_get_snake (corridor);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s, %s, at %d,%d after %u", states[bs_position_get_state (position)],
                   outcomes[bs_corridor_get_event (BS_CORRIDOR (position))->outcome], snake.row,
                   snake.column, bs_corridor_get_moves (corridor));
  append_count (text, bs_corridor_get_overshoots (corridor), "over");
  append_count (text, bs_corridor_get_locks_opened (corridor), "open");
  append_count (text, bs_corridor_get_stars (corridor, FALSE), "stars");
  return g_string_free (text, FALSE);
}

static void
test_story (gconstpointer data)
{
  const Story *story = data;
  g_autoptr (BsPosition) start = fixture_level (story->rows, story->members);
  g_autoptr (BsPosition) end = fixture_after (start, story->actions);
  g_autofree char *result = describe (end);

  g_assert_cmpstr (result, ==, story->result);
  g_assert_null (bs_corridor_get_event (BS_CORRIDOR (start)));
  g_assert_true (bs_corridor_get_board (BS_CORRIDOR (end))
                 == bs_corridor_get_board (BS_CORRIDOR (start)));
}

static void
assert_refused (BsPosition *position, BsCorridorActionKind kind, BsRefusal expected)
{
  BsRefusal refusal;

  g_assert_null (bs_corridor_play (BS_CORRIDOR (position), (BsCorridorAction){ kind }, &refusal));
  g_assert_cmpint (refusal, ==, expected);
}

static BsBase
answer_base (BsPosition *position)
{
  const BsQuestion question = bs_corridor_current_question (BS_CORRIDOR (position));

  return bs_question_as_conversion (question).conversion.to;
}

static void
test_stages (void)
{
  g_autoptr (BsPosition) start = fixture_level ("S*", TWO_LOCKS);
  g_autoptr (BsPosition) hack = fixture_after (start, "move d 1");
  g_autoptr (BsPosition) failed = fixture_after (hack, "answer 4");
  g_autoptr (BsPosition) second = fixture_after (hack, "answer 5");
  g_autoptr (BsPosition) won = fixture_after (second, "answer 1A");
  BsCorridorAction hint;

  assert_refused (start, BS_ACTION_ANSWER, BS_REFUSAL_NO_LOCK);
  assert_refused (hack, BS_ACTION_MOVE, BS_REFUSAL_AT_LOCK);
  assert_refused (won, BS_ACTION_ANSWER, BS_REFUSAL_MATCH_OVER);
  g_assert_cmpint (bs_corridor_suggest (BS_CORRIDOR (hack), NULL, &hint), ==,
                   BS_REFUSAL_NO_HINT_AT_LOCK);

  g_assert_false (bs_position_is_irreversible (start));
  g_assert_false (bs_position_is_irreversible (hack));
  g_assert_true (bs_position_is_irreversible (failed));
  g_assert_true (bs_position_is_irreversible (second));

  g_assert_cmpint (bs_corridor_get_terms (BS_CORRIDOR (second))->base, ==, BS_BASE_BIN);
  g_assert_cmpint (answer_base (hack), ==, BS_BASE_DEC);
  g_assert_cmpint (answer_base (second), ==, BS_BASE_HEX);
  g_assert_cmpint (answer_base (won), ==, BS_BASE_HEX);

  g_assert_cmpuint (bs_corridor_get_stars (BS_CORRIDOR (won), TRUE), ==, 2);
}

static void
assert_sees (BsPosition *position, BsDirection direction, BsTile tile, int steps)
{
  const BsSighting sighting = bs_corridor_look (BS_CORRIDOR (position), direction);

  g_assert_cmpint (sighting.tile, ==, tile);
  g_assert_cmpint (sighting.steps, ==, steps);
}

static void
test_look (void)
{
  g_autoptr (BsPosition) start = fixture_level ("......|..S.1*|......", NULL);
  g_autoptr (BsPosition) waited = fixture_after (start, "move d 0");
  g_autoptr (BsPosition) burnt = fixture_after (waited, "move d 11");

  assert_sees (start, BS_UP, BS_TILE_WALL, 1);
  assert_sees (start, BS_LEFT, BS_TILE_WALL, 2);
  assert_sees (start, BS_DOWN, BS_TILE_GUARD, 2);
  assert_sees (start, BS_RIGHT, BS_TILE_TERMINAL, 3);
  assert_sees (waited, BS_RIGHT, BS_TILE_LASER_1, 2);
  g_assert_false (bs_corridor_is_lit (BS_CORRIDOR (start), BS_TILE_LASER_1));
  g_assert_true (bs_corridor_is_lit (BS_CORRIDOR (waited), BS_TILE_LASER_1));
  g_assert_true (bs_corridor_is_lit (BS_CORRIDOR (burnt), BS_TILE_LASER_1));
  g_assert_false (bs_corridor_is_lit (BS_CORRIDOR (burnt), BS_TILE_LASER_2));
}

static void
test_play_again (void)
{
  g_autoptr (BsPosition) start = fixture_level (
      "S*", "'locks': [{'value': 7}, {'max': 3}, {'max': 2}, {'from': 'HEX', 'max': 40}]");
  g_autoptr (BsPosition) position = fixture_after (start, "move s 1");
  BsRandom random = bs_random_new (5);

  for (guint attempt = 0; attempt < 100; attempt++)
    {
      g_autoptr (BsPosition) last = g_steal_pointer (&position);
      position = bs_corridor_play_again (last, &random);
      const BsLock *before = bs_corridor_get_terms (BS_CORRIDOR (last))->locks;
      const BsLock *after = bs_corridor_get_terms (BS_CORRIDOR (position))->locks;

      g_assert_true (bs_corridor_get_board (BS_CORRIDOR (position))
                     == bs_corridor_get_board (BS_CORRIDOR (start)));
      g_assert_cmpuint (bs_question_as_conversion (after[0].question).value, ==, 7);
      g_assert_cmpuint (bs_question_as_conversion (after[1].question).value
                            + bs_question_as_conversion (before[1].question).value,
                        ==, 2 + 3);
      g_assert_cmpuint (bs_question_as_conversion (after[2].question).value, ==, 2);
      g_assert_cmpuint (bs_question_as_conversion (after[3].question).value, !=,
                        bs_question_as_conversion (before[3].question).value);
      g_assert_cmpuint (bs_question_as_conversion (after[3].question).value, >=, 16);
      g_assert_cmpuint (bs_question_as_conversion (after[3].question).value, <=, 40);
      fixture_assert_won_in_par (position);
    }
}

static BsMiss
judge_move (const char *rows, guint64 steps, const BsCell *target)
{
  g_autoptr (BsPosition) start = fixture_level (rows, "'base': 'HEX'");

  return bs_miss_of_move (
      BS_CORRIDOR (start),
      (BsCorridorAction){ BS_ACTION_MOVE, .direction = BS_RIGHT, .number = steps }, target);
}

static void
test_miss (void)
{
  const char *guard_at_12 = "S...........!.......|*...................";
  const BsMiss short_of_target = judge_move (guard_at_12, 3, &(BsCell){ 0, 11 });
  const BsMiss typed_in_decimal = judge_move (guard_at_12, 0x11, NULL);

  g_assert_true (short_of_target.happened);
  g_assert_cmpuint (bs_question_as_conversion (short_of_target.question).value, ==, 11);
  g_assert_cmpstr (short_of_target.answer.text, ==, "3");
  g_assert_true (typed_in_decimal.happened);
  g_assert_cmpuint (bs_question_as_conversion (typed_in_decimal.question).value, ==, 11);

  g_assert_false (judge_move (guard_at_12, 11, &(BsCell){ 0, 11 }).happened);
  /* Safe; fatal in decimal too; and fatal with digits that are not decimal. */
  g_assert_false (judge_move (guard_at_12, 3, NULL).happened);
  g_assert_false (judge_move (guard_at_12, 0x13, NULL).happened);
  g_assert_false (judge_move (guard_at_12, 0xC, NULL).happened);
  /* Safe in decimal, but with no reason to stop there. */
  g_assert_false (judge_move (guard_at_12, 0x10, NULL).happened);
  /* Sixteen steps would reach the terminal, but for the guard. */
  g_assert_false (judge_move ("S..........!....*...|....................", 0x10, NULL).happened);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (stories); i++)
    {
      g_autofree char *path = g_strconcat ("/corridor/rules/", stories[i].name, NULL);
      g_test_add_data_func (path, &stories[i], test_story);
    }
  g_test_add_func ("/corridor/rules/stages", test_stages);
  g_test_add_func ("/corridor/rules/look", test_look);
  g_test_add_func ("/corridor/rules/miss", test_miss);
  g_test_add_func ("/corridor/rules/play-again", test_play_again);
  return g_test_run ();
}
