#include "games/archers/match-text.h"

#include "base/bs-error.h"
#include "games/archers/rules/bs-archers-generator.h"
#include "support/helpers.h"

#define ORCHARD "['....B','.X.X.','.....','.X.X.','A....']"
#define BOARDS "'boards':[" ORCHARD "]"
#define SECOND_BOARD(rows) "'boards':[" ORCHARD ",[" rows "]]"
#define IN_BOARD(number) .place = BS_PLACE_BOARD, .place_number = (number)

typedef struct
{
  const char *name;
  const char *members;
  BsErrorCode code;
  BsErrorDetails details;
} Refused;

static const Refused refused[] = {
  { "no-boards", "'rules':'classic'", BS_ERROR_MEMBER_MISSING, { .member = "boards" } },
  { "boards-as-text", "'boards':'A...B'", BS_ERROR_MEMBER_NOT_LIST, { .member = "boards" } },
  { "zero-boards",
    "'boards':[]",
    BS_ERROR_MEMBER_COUNT,
    { .member = "boards", .least = 1, .most = 5 } },
  { "six-boards",
    "'boards':[[],[],[],[],[],[]]",
    BS_ERROR_MEMBER_COUNT,
    { .member = "boards", .found = 6, .least = 1, .most = 5 } },
  { "bare-rows",
    "'boards':" ORCHARD,
    BS_ERROR_MEMBER_NOT_LIST,
    { IN_BOARD (1), .member = "boards" } },
  { "row-not-text",
    SECOND_BOARD ("'....B',7"),
    BS_ERROR_MEMBER_ITEM_NOT_TEXT,
    { IN_BOARD (2), .member = "boards", .found = 2 } },
  { "no-rows", SECOND_BOARD (""), BS_ERROR_FOREST_SHAPE, { IN_BOARD (2) } },
  { "not-square",
    SECOND_BOARD ("'......B','.......','.......','.......','A......'"),
    BS_ERROR_FOREST_SHAPE,
    { IN_BOARD (2), .row = 5, .column = 7 } },
  { "wrong-size",
    "'boards':[['..B','...','A..']]",
    BS_ERROR_FOREST_SHAPE,
    { IN_BOARD (1), .row = 3, .column = 3 } },
  { "short-row",
    SECOND_BOARD ("'....B','.....','.....','....','A....'"),
    BS_ERROR_ROW_LENGTH,
    { IN_BOARD (2), .row = 4, .found = 4, .expected = 5 } },
  { "brambles-typed",
    SECOND_BOARD ("'....B','..#..','.....','.....','A....'"),
    BS_ERROR_CELL_SYMBOL,
    { IN_BOARD (2), .row = 2, .column = 3, .text = "#" } },
  { "no-a",
    SECOND_BOARD ("'....B','.....','.....','.....','.....'"),
    BS_ERROR_SYMBOL_COUNT,
    { IN_BOARD (2), .text = "A" } },
  { "two-b",
    SECOND_BOARD ("'B...B','.....','.....','.....','A....'"),
    BS_ERROR_SYMBOL_COUNT,
    { IN_BOARD (2), .text = "B", .found = 2 } },
  { "parted",
    SECOND_BOARD ("'X...B','.X...','..X..','...X.','A...X'"),
    BS_ERROR_ARCHERS_PARTED,
    { IN_BOARD (2) } },
  { "sizes-differ",
    SECOND_BOARD ("'......B','.......','.......','.......','.......','.......','A......'"),
    BS_ERROR_FOREST_SIZES_DIFFER,
    { IN_BOARD (2), .found = 7, .expected = 5 } },
  { "rules",
    BOARDS ",'rules':'thorns'",
    BS_ERROR_MEMBER_CHOICE,
    { .member = "rules", .text = "classic, brambles" } },
  { "rounds",
    BOARDS ",'rounds':2",
    BS_ERROR_MEMBER_CHOICE,
    { .member = "rounds", .text = "1, 3" } },
  { "opponent",
    BOARDS ",'opponent':true",
    BS_ERROR_MEMBER_CHOICE,
    { .member = "opponent", .text = "human, easy, medium, hard" } },
  { "first",
    BOARDS ",'first':'C'",
    BS_ERROR_MEMBER_CHOICE,
    { .member = "first", .text = "A, B, random" } },
  { "seed",
    BOARDS ",'seed':4294967296",
    BS_ERROR_MEMBER_RANGE,
    { .member = "seed", .most = G_MAXUINT32 } },
};

static void
test_refused (gconstpointer data)
{
  const Refused *test = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (match_try_read (test->members, &error));
  assert_error_details (error, test->code, &test->details);
}

static void
assert_reads_as (const char *members, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsPosition) position = match_try_read (members, &error);

  g_assert_no_error (error);

  g_autofree char *written = match_write (position);
  g_assert_cmpstr (written, ==, expected);
}

static void
test_defaults (void)
{
  const char *expected =
      "'rules':'classic','rounds':3,'opponent':'medium','first':'A','seed':0," BOARDS;

  assert_reads_as (BOARDS, expected);
  assert_reads_as (BOARDS ",'rules':null,'rounds':null,'seed':null,'weather':'fair'", expected);
}

static void
test_as_people_type (void)
{
  assert_reads_as ("'boards':[[' ....b','.x.X. ','░░░░░','.X.x.','a....']],'seed':'4294967295',"
                   "'first':'b','opponent':' HARD ','rounds':1.0,'rules':'Brambles'",
                   "'rules':'brambles','rounds':1,'opponent':'hard','first':'B',"
                   "'seed':4294967295," BOARDS);
}

/* Lopsided, with a tree in the centre and a glade that nobody can reach. */
static void
test_generators_limits_do_not_bind (void)
{
  g_autoptr (BsPosition) position = match_new (".X... XX... ..XA. ..B.. .....", "");
  g_autofree char *board = match_draw (position);

  g_assert_cmpstr (board, ==, ".X... XX... ..XA. ..B.. .....");
}

static void
test_toss_is_written (void)
{
  guint starts[BS_N_PLAYERS] = { 0 };

  for (guint seed = 0; seed < 200; seed++)
    {
      g_autofree char *members = g_strdup_printf (BOARDS ",'first':'random','seed':%u", seed);
      g_autoptr (BsPosition) position = match_try_read (members, NULL);
      g_autofree char *written = match_write (position);
      g_autoptr (BsPosition) reopened = match_try_read (written, NULL);
      const BsPlayer starter = bs_archers_get_turn (BS_ARCHERS (position));

      g_assert_cmpint (bs_archers_get_options (BS_ARCHERS (position))->first, ==, BS_FIRST_RANDOM);
      g_assert_cmpint (bs_archers_get_options (BS_ARCHERS (reopened))->first, ==,
                       starter == BS_PLAYER_A ? BS_FIRST_A : BS_FIRST_B);
      starts[starter]++;
    }
  g_assert_cmpuint (MIN (starts[BS_PLAYER_A], starts[BS_PLAYER_B]), >, 80);
}

/* The machine plays both sides, and at every turn the setup is written as at the start. */
static void
test_round_trip (void)
{
  const BsArchersOptions options = { 9, BS_RULES_CLASSIC, 3, BS_OPPONENT_EASY, BS_FIRST_B, 12 };
  g_autoptr (BsPosition) position = bs_archers_generate (&options);
  g_autofree char *at_start = match_write (position);
  BsRefusal refusal;

  assert_reads_as (at_start, at_start);
  while (!bs_position_is_over (position))
    {
      g_autoptr (BsPosition) next = bs_position_suggest (position, NULL, &refusal);
      g_autofree char *written = match_write (next);

      g_assert_cmpstr (written, ==, at_start);
      g_set_object (&position, next);
    }
  g_assert_cmpuint (bs_archers_get_score (BS_ARCHERS (position), BS_PLAYER_A), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/archers/setup/defaults", test_defaults);
  g_test_add_func ("/archers/setup/as-people-type", test_as_people_type);
  g_test_add_func ("/archers/setup/any-forest", test_generators_limits_do_not_bind);
  g_test_add_func ("/archers/setup/toss-is-written", test_toss_is_written);
  g_test_add_func ("/archers/setup/round-trip", test_round_trip);
  for (const Refused *test = refused; test < refused + G_N_ELEMENTS (refused); test++)
    {
      g_autofree char *path = g_strconcat ("/archers/setup/refused/", test->name, NULL);
      g_test_add_data_func (path, test, test_refused);
    }
  return g_test_run ();
}
