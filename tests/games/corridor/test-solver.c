#include "base/bs-error.h"
#include "games/corridor/brute-force.h"
#include "games/corridor/corridor-fixture.h"
#include "games/corridor/rules/bs-corridor-level.h"
#include "quiz/rules/bs-topic.h"

static const BsCorridorTerms plain_terms = {
  .n_locks = 1,
  .locks = { { .question = { &bs_conversion_topic,
                             .operands = { BS_BASE_BIN, BS_BASE_DEC, 5 } } } },
};

static void
assert_hints (const char *rows, const char *expected)
{
  g_autoptr (BsPosition) start = fixture_level (rows, NULL);
  g_autoptr (GString) path = g_string_new (NULL);

  g_object_unref (fixture_follow_hints (start, path));
  g_assert_cmpstr (path->str, ==, expected);
}

static void
test_natural_hints (void)
{
  assert_hints ("S..*..", "d3");
  assert_hints ("S...|!!!.|!!!*", "d3 s2");
  /* Waits only when he must. */
  assert_hints ("S.|!1|!*", "d1 d0 s2");
  /* Goes right up to the lasers before he waits. */
  assert_hints ("S...|!!!.|*21.", "d3 s2 d0 d0 a3");
}

static void
test_hint_respects_limit (void)
{
  g_autoptr (BsPosition) start = fixture_level ("S.|!*", "'move_limit': 3");
  g_autoptr (BsPosition) just_enough = fixture_after (start, "move d 0");
  g_autoptr (BsPosition) too_late = fixture_after (just_enough, "move d 0");
  BsCorridorAction hint;

  g_assert_cmpint (bs_corridor_suggest (BS_CORRIDOR (just_enough), NULL, &hint), ==,
                   BS_REFUSAL_NONE);
  g_assert_cmpint (bs_corridor_suggest (BS_CORRIDOR (too_late), NULL, &hint), ==,
                   BS_REFUSAL_NO_WAY_LEFT);
}

static BsCell
draw_cell (int length, BsRandom *random)
{
  const int index = (int) bs_random_below (random, length * BS_CORRIDOR_ROWS);

  return (BsCell){ index / length, index % length };
}

/* As a teacher might type it, with anything anywhere. */
static BsCorridorBoard *
draw_board (gboolean with_lasers, BsRandom *random)
{
  const int length = (int) bs_random_between (random, 2, 12);
  const BsCell terminal = draw_cell (length, random);
  BsCell start;

  do
    start = draw_cell (length, random);
  while (bs_cell_equal (start, terminal));

  BsCorridorBoard *board = bs_corridor_board_new (BS_CORRIDOR_ROWS, length, start, terminal);
  for (guint left = bs_random_below (random, length * (with_lasers ? 25 : 8)); left > 0; left--)
    {
      const BsCell cell = draw_cell (length, random);
      const BsTile tile =
          bs_tile_from_symbol ("!!124"[bs_random_below (random, with_lasers ? 5 : 1)]);

      if (!bs_cell_equal (cell, start) && bs_corridor_board_get_tile (board, cell) == BS_TILE_FLOOR)
        bs_corridor_board_place (board, cell, tile);
    }
  return board;
}

/* Wherever random moves lead, hints take as long as the brute-force search says. */
static void
check_hints_astray (BsPosition *position, guint moves_left, BsRandom *random)
{
  BsCorridor *corridor = BS_CORRIDOR (position);
  const guint moves = bs_corridor_get_moves (corridor);
  const guint fewest = brute_force (bs_corridor_get_board (corridor),
                                    bs_corridor_get_snake (corridor), moves, G_MAXUINT);
  BsCorridorAction action;
  BsRefusal refusal;

  if (fewest == 0)
    g_assert_cmpint (bs_corridor_suggest (BS_CORRIDOR (position), NULL, &action), ==,
                     BS_REFUSAL_NO_WAY_LEFT);
  else
    {
      g_autoptr (BsPosition) end = fixture_follow_hints (position, NULL);
      g_assert_cmpuint (bs_corridor_get_moves (BS_CORRIDOR (end)), ==, moves + fewest);
    }

  action = (BsCorridorAction){ BS_ACTION_MOVE, bs_random_below (random, BS_N_DIRECTIONS) };
  action.number = bs_random_below (random, 3);
  g_autoptr (BsPosition) next = bs_corridor_play (BS_CORRIDOR (position), action, &refusal);
  if (moves_left > 0 && bs_position_get_state (next) == BS_STATE_PLAYING)
    check_hints_astray (next, moves_left - 1, random);
}

static void
test_against_brute_force (void)
{
  BsRandom random = bs_random_new (2);
  guint n_refused = 0, highest_par = 0;

  for (guint i = 0; i < 2000; i++)
    {
      g_autoptr (BsCorridorBoard) board = draw_board (i % 4 != 0, &random);
      g_autoptr (BsCorridorLevel) level = bs_corridor_level_new (board, &plain_terms, NULL);

      g_assert_cmpuint (level != NULL ? level->par : 0, ==,
                        brute_force (board, board->start, 0, G_MAXUINT));
      n_refused += level == NULL;
      if (level == NULL)
        continue;

      g_autoptr (BsPosition) position = bs_corridor_new (level);
      fixture_assert_won_in_par (position);
      check_hints_astray (position, 10, &random);
      highest_par = MAX (highest_par, level->par);
    }
  /* The boards were worth trying: some had no way, and some outlasted the lasers' cycle. */
  g_assert_cmpuint (n_refused, >, 100);
  g_assert_cmpuint (highest_par, >, 16);
}

/* Lanes two rows high, joined at alternate ends, with a laser between any two turns. Each takes
 * about two moves for a column. */
static BsCorridorLevel *
build_zigzag (int n_lanes, GError **error)
{
  const int last = BS_CORRIDOR_MAX_LENGTH - 2;
  const BsCell terminal = { 3 * (n_lanes - 1), n_lanes % 2 * last };
  g_autoptr (BsCorridorBoard) board =
      bs_corridor_board_new (BS_CORRIDOR_ROWS, last + 1, (BsCell){ 0, 0 }, terminal);

  for (int row = 0; row < BS_CORRIDOR_ROWS; row++)
    for (int column = 0; column <= last; column++)
      {
        const BsCell cell = { row, column };

        if (row % 3 == 2 && column != (row % 2 == 0 ? last : 0))
          bs_corridor_board_place (board, cell, BS_TILE_GUARD);
        else if (column % 2 == 1)
          bs_corridor_board_place (board, cell,
                                   column / 2 % 2 == row % 3 ? BS_TILE_LASER_4 : BS_TILE_GUARD);
      }
  return bs_corridor_level_new (board, &plain_terms, error);
}

static void
test_action_limit (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsCorridorLevel) level = build_zigzag (2, NULL);
  g_autoptr (BsPosition) position = bs_corridor_new (level);

  g_assert_cmpuint (level->par, >, BS_MAX_ACTIONS * 2 / 3);
  fixture_assert_won_in_par (position);
  g_assert_null (build_zigzag (3, &error));
  g_assert_error (error, BS_ERROR, BS_ERROR_NO_WAY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/corridor/solver/natural-hints", test_natural_hints);
  g_test_add_func ("/corridor/solver/hint-respects-limit", test_hint_respects_limit);
  g_test_add_func ("/corridor/solver/against-brute-force", test_against_brute_force);
  g_test_add_func ("/corridor/solver/action-limit", test_action_limit);
  return g_test_run ();
}
