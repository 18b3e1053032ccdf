#include "games/archers/match-text.h"

#define ORCHARD "....B .X.X. ..... .X.X. A...."
#define FACING "..... ..... A...B ..... ....."
#define CORNER "....B ..... ..... X.... A...."
#define BRAMBLES "'rules': 'brambles'"

/* Misses in turn, to use up a classic round of 40 turns. */
#define MISS_2 "shoot w, shoot w,"
#define MISS_8 MISS_2 MISS_2 MISS_2 MISS_2
#define MISS_38 MISS_8 MISS_8 MISS_8 MISS_8 MISS_2 MISS_2 MISS_2
#define DRAW MISS_38 "shoot w, shoot w"

typedef struct
{
  const char *name;
  const char *boards;
  const char *options;
  const char *actions;
  const char *board;  /* after the actions */
  const char *result; /* as describe() words it */
  BsRefusal refusal;  /* of the last action */
} Case;

static const Case cases[] = {
  { "start", ORCHARD, "", "", ORCHARD, "round 1, 0-0, A to play, 40 turns left" },
  { "b-starts", ORCHARD, "'first': 'B'", "move a", "...B. .X.X. ..... .X.X. A....",
    "B stepped 0,4>0,3; round 1, 0-0, A to play, 39 turns left" },
  { "step-back", ORCHARD, "", "move w, move s, move s", "..... .X.XB ..... .X.X. A....",
    "A stepped 3,0>4,0; round 1, 0-0, B to play, 37 turns left" },
  { "refuse/edge", ORCHARD, "", "move a", ORCHARD, "round 1, 0-0, A to play, 40 turns left",
    BS_REFUSAL_EDGE },
  { "refuse/tree", CORNER, "", "move w", CORNER, "round 1, 0-0, A to play, 40 turns left",
    BS_REFUSAL_TREE },
  { "refuse/archer", "AB... ..... ..... ..... .....", "", "move d", NULL,
    "round 1, 0-0, A to play, 40 turns left", BS_REFUSAL_ARCHER },
  { "refuse/early-next", ORCHARD, "", "next", .refusal = BS_REFUSAL_ROUND_NOT_OVER },
  { "refuse/late-step", FACING, "", "shoot d, move w", .refusal = BS_REFUSAL_ROUND_OVER },
  { "refuse/late-shot", FACING, "", "shoot d, shoot a", .refusal = BS_REFUSAL_ROUND_OVER },
  { "refuse/match-over", FACING, "'rounds': 1", "shoot d, next", .refusal = BS_REFUSAL_MATCH_OVER },

  { "arrow/hit", ORCHARD, "", "move w, move s, move w, move s, shoot d",
    "..... .X.X. A...B .X.X. .....", "A hit 2,0>2,4; round 1, 1-0, A won by a hit" },
  { "arrow/tree-shields", "..... ..... A.X.B ..... .....", "", "shoot d", NULL,
    "A struck a tree 2,0>2,2; round 1, 0-0, B to play, 39 turns left" },
  { "arrow/tree-behind", "..... ..... A.BX. ..... .....", "", "shoot d", NULL,
    "A hit 2,0>2,2; round 1, 1-0, A won by a hit" },
  { "arrow/edge", ORCHARD, "", "shoot w", ORCHARD,
    "A reached the edge 4,0>0,0; round 1, 0-0, B to play, 39 turns left" },
  { "arrow/straight-out", ORCHARD, "", "shoot s", ORCHARD,
    "A reached the edge 4,0>4,0; round 1, 0-0, B to play, 39 turns left" },
  { "arrow/five-cells", "A....B. ....... ....... ....... ....... ....... .......", "", "shoot d",
    NULL, "A hit 0,0>0,5; round 1, 1-0, A won by a hit" },
  { "arrow/six-cells", "A.....B ....... ....... ....... ....... ....... .......", "", "shoot d",
    NULL, "A fell short 0,0>0,5; round 1, 0-0, B to play, 55 turns left" },
  { "arrow/last-rows",
    "......... ......... ......... ........B ......... ......... ......... ......... .......A.", "",
    "move d, shoot s", NULL, "B hit 3,8>8,8; round 1, 0-1, B won by a hit" },

  { "match/single-round", FACING, "'rounds': 1", "shoot d", NULL,
    "A hit 2,0>2,4; round 1, 1-0, A won by a hit, match to A" },
  { "match/starter-alternates", FACING ", " ORCHARD, "", "shoot w, shoot a, next", ORCHARD,
    "B starts 0,4>0,4; round 2, 0-1, B to play, 40 turns left" },
  { "match/boards-come-round", FACING ", A...B ..... ..... ..... .....", "",
    "shoot d, next, shoot a, next", FACING,
    "A starts 2,0>2,0; round 3, 1-1, A to play, 40 turns left" },
  { "match/two-wins", FACING, "", "shoot w, shoot a, next, shoot a", NULL,
    "B hit 2,4>2,0; round 2, 0-2, B won by a hit, match to B" },
  { "match/five-rounds", FACING, "",
    DRAW ", next, shoot a, next," DRAW ", next, shoot w, shoot d, next, shoot d", NULL,
    "A hit 2,0>2,4; round 5, 2-1, A won by a hit, match to A" },

  { "draw/round", FACING, "", DRAW, NULL, "B reached the edge 2,4>0,4; round 1, 0-0, drawn" },
  { "draw/hit-on-last-turn", FACING, "", MISS_38 "shoot w, shoot a", NULL,
    "B hit 2,4>2,0; round 1, 0-1, B won by a hit" },
  { "draw/single-round-goes-on", FACING, "'rounds': 1", DRAW ", next, shoot a", NULL,
    "B hit 2,4>2,0; round 2, 0-1, B won by a hit, match to B" },
  { "draw/third-in-single-round", FACING, "'rounds': 1", DRAW ", next," DRAW ", next," DRAW, NULL,
    "B reached the edge 2,4>0,4; round 3, 0-0, drawn, match drawn" },
  { "draw/third-with-a-leader", FACING, "", DRAW ", next, shoot a, next," DRAW ", next," DRAW, NULL,
    "A reached the edge 2,0>0,0; round 4, 0-1, drawn, match to B" },
  { "draw/third-when-level", FACING, "",
    "shoot d, next, shoot a, next," DRAW ", next," DRAW ", next," DRAW, NULL,
    "B reached the edge 2,4>0,4; round 5, 1-1, drawn, match drawn" },

  { "brambles/grow", ORCHARD, BRAMBLES, "move w, shoot s, move w", "....B .X.X. A.... #X.X. #....",
    "A stepped 3,0>2,0; round 1, 0-0, B to play, arrows 3-2" },
  { "brambles/block", ORCHARD, BRAMBLES, "move w, move s, move s", .refusal = BS_REFUSAL_BRAMBLES },
  { "brambles/block-the-other", "AB... ..... ..... ..... .....", BRAMBLES, "move s, move a",
    .refusal = BS_REFUSAL_BRAMBLES },
  { "brambles/arrows-fly-over", "..... ..... .A.B. ..... .....", BRAMBLES, "move a, shoot a",
    "..... ..... A#.B. ..... .....", "B hit 2,3>2,0; round 1, 0-1, B won by a hit" },
  { "brambles/no-arrows", ORCHARD, BRAMBLES, MISS_2 MISS_2 MISS_2 "shoot w", NULL,
    "B reached the edge 0,4>0,4; round 1, 0-0, A to play, arrows 0-0", BS_REFUSAL_NO_ARROWS },
  { "brambles/arrows-put-off-the-trap", "....B ..... ..... X.... .A...", BRAMBLES,
    "move a, move a, shoot w, move a, shoot w, move a", ".B### ..... ..... X.... A#...",
    "B stepped 0,2>0,1; round 1, 0-0, A to play, arrows 1-3" },
  { "brambles/trap", "....B ..... ..... X.... .A...", BRAMBLES,
    "move a, shoot w," MISS_2 MISS_2 "shoot w, move s", "....# ....B ..... X.... A#...",
    "B stepped 0,4>1,4; round 1, 0-1, B won by a trap" },
  { "brambles/cleared-next-round", FACING, BRAMBLES, "move d, shoot a, next", FACING,
    "B starts 2,4>2,4; round 2, 0-1, B to play, arrows 3-3" },
};

static void
describe_event (const BsDuelEvent *event, GString *text)
{
  static const char *const outcomes[] = {
    [BS_OUTCOME_STEPPED] = "stepped",
    [BS_OUTCOME_ARROW_HIT] = "hit",
    [BS_OUTCOME_ARROW_IN_TREE] = "struck a tree",
    [BS_OUTCOME_ARROW_AT_EDGE] = "reached the edge",
    [BS_OUTCOME_ARROW_SPENT] = "fell short",
    [BS_OUTCOME_ROUND_STARTED] = "starts",
  };

  g_string_append_printf (text, "%s %s %d,%d>%d,%d; ", bs_first_keys[event->player],
                          outcomes[event->outcome], event->from.row, event->from.column,
                          event->to.row, event->to.column);
}

static void
describe_round (BsArchers *archers, GString *text)
{
  BsPlayer winner;
  const BsRoundEnd end = bs_archers_get_round_end (archers, &winner);

  g_string_append_printf (text, "round %u, %u-%u, ", bs_archers_get_round (archers),
                          bs_archers_get_score (archers, BS_PLAYER_A),
                          bs_archers_get_score (archers, BS_PLAYER_B));
  g_assert_true ((bs_position_get_state (BS_POSITION (archers)) == BS_STATE_PLAYING)
                 == (end == BS_ROUND_GOES_ON));
  if (end == BS_ROUND_DRAWN)
    g_string_append (text, "drawn");
  else if (end != BS_ROUND_GOES_ON)
    g_string_append_printf (text, "%s won by a %s", bs_first_keys[winner],
                            end == BS_ROUND_WON_BY_HIT ? "hit" : "trap");
  else if (bs_archers_get_options (archers)->rules == BS_RULES_CLASSIC)
    g_string_append_printf (text, "%s to play, %u turns left",
                            bs_first_keys[bs_archers_get_turn (archers)],
                            bs_archers_get_turns_left (archers));
  else
    g_string_append_printf (
        text, "%s to play, arrows %u-%u", bs_first_keys[bs_archers_get_turn (archers)],
        bs_archers_get_arrows (archers, BS_PLAYER_A), bs_archers_get_arrows (archers, BS_PLAYER_B));
}

static char *
describe (BsPosition *position)
{
  GString *text = g_string_new (NULL);
  BsPlayer winner;

  if (bs_archers_get_event (BS_ARCHERS (position)) != NULL)
    describe_event (bs_archers_get_event (BS_ARCHERS (position)), text);
  describe_round (BS_ARCHERS (position), text);
  if (bs_archers_get_winner (BS_ARCHERS (position), &winner))
    g_string_append_printf (text, ", match to %s", bs_first_keys[winner]);
  else if (bs_position_is_over (position))
    g_string_append (text, ", match drawn");
  return g_string_free (text, FALSE);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (BsPosition) start = match_new (test->boards, test->options);
  g_autoptr (BsPosition) position = g_object_ref (start);

  g_assert_cmpint (match_play (&position, test->actions), ==, test->refusal);

  g_autofree char *board = match_draw (position);
  g_autofree char *result = describe (position);
  g_autofree char *start_board = match_draw (start);
  if (test->board != NULL)
    g_assert_cmpstr (board, ==, test->board);
  if (test->result != NULL)
    g_assert_cmpstr (result, ==, test->result);
  g_assert_true (g_str_has_prefix (test->boards, start_board));
}

static void
test_check_step (void)
{
  g_autoptr (BsPosition) position =
      match_new ("..... ..... .X... A.... .B...", BRAMBLES ", 'rounds': 1");

  match_play (&position, "move d, shoot d");
  g_assert_cmpint (bs_archers_check_step (BS_ARCHERS (position), BS_UP), ==, BS_REFUSAL_TREE);
  g_assert_cmpint (bs_archers_check_step (BS_ARCHERS (position), BS_DOWN), ==, BS_REFUSAL_ARCHER);
  g_assert_cmpint (bs_archers_check_step (BS_ARCHERS (position), BS_LEFT), ==, BS_REFUSAL_BRAMBLES);
  g_assert_cmpint (bs_archers_check_step (BS_ARCHERS (position), BS_RIGHT), ==, BS_REFUSAL_NONE);
  match_play (&position, "shoot s");
  g_assert_cmpint (bs_archers_check_step (BS_ARCHERS (position), BS_RIGHT), ==,
                   BS_REFUSAL_MATCH_OVER);
}

static void
test_machines_turn (void)
{
  g_autoptr (BsPosition) friends = match_new (FACING, "'opponent': 'human', 'first': 'B'");
  g_autoptr (BsPosition) position = match_new (FACING, "'opponent': 'easy'");

  g_assert_false (bs_position_is_machines_turn (friends));
  g_assert_false (bs_position_is_machines_turn (position));
  match_play (&position, "shoot d");
  g_assert_false (bs_position_is_machines_turn (position));
  match_play (&position, "next");
  g_assert_true (bs_position_is_machines_turn (position));
}

static gboolean
suggests (BsPosition *position, const char *expected)
{
  BsRefusal refusal;
  g_autoptr (BsPosition) next = bs_position_suggest (position, NULL, &refusal);

  g_assert_nonnull (next);

  g_autofree char *text = bs_position_write_action (next);
  return g_str_equal (text, expected);
}

/* Easy often overlooks a hit, which tells its choices from a hint's. */
static void
test_suggest (void)
{
  guint overlooked = 0;

  for (guint seed = 0; seed < 20; seed++)
    {
      g_autofree char *options = g_strdup_printf ("'opponent': 'easy', 'seed': %u", seed);
      g_autoptr (BsPosition) position = match_new (FACING, options);

      g_assert_true (suggests (position, "shoot d"));
      match_play (&position, "shoot d");
      g_assert_true (suggests (position, "next"));
      match_play (&position, "next");
      overlooked += !suggests (position, "shoot a");
    }
  g_assert_cmpuint (overlooked, >, 5);
  g_assert_cmpuint (overlooked, <, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/archers/rules/", cases[i].name, NULL);
      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/archers/rules/check-step", test_check_step);
  g_test_add_func ("/archers/rules/machines-turn", test_machines_turn);
  g_test_add_func ("/archers/rules/suggest", test_suggest);
  return g_test_run ();
}
