/* The solver, the campaign and the generator, all held to a plain search of their own. */
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/model/bs-corridor-game.h"
#include "games/corridor/plain-heist.h"
#include "games/corridor/plain-measures.h"
#include "games/corridor/rules/bs-heist-solver.h"
#include "play/model/bs-new-match.h"
#include "support/model-fixture.h"

#include <string.h>

#define N_ROOMS 400
#define MOST_RANDOM_MOVES 8

static char *
random_room (BsRandom *random, GStrv *rows)
{
  static const char *const kinds[] = { "......##^v<>", "......#C124!", ".....#PQRD",
                                       "..........##!^v<>C124PQRDD" };
  const char *kind = kinds[bs_random_below (random, G_N_ELEMENTS (kinds))];
  const guint height = bs_random_between (random, 3, 5), width = bs_random_between (random, 4, 8);
  GString *json = g_string_new (
      "{'format':'binary-snake','version':3,'game':'corridor','setup':{'exact':true,");

  *rows = g_new0 (char *, height + 1);
  for (guint row = 0; row < height; row++)
    {
      (*rows)[row] = g_strnfill (width, '.');
      for (guint column = 0; column < width; column++)
        if (bs_random_below (random, 3) > 0)
          (*rows)[row][column] = kind[bs_random_below (random, strlen (kind))];
    }
  (*rows)[bs_random_below (random, height)][0] = 'S';
  (*rows)[bs_random_below (random, height)][width - 1] = '*';
  /* A wall of doors makes the card matter. */
  for (guint row = 0; row < height && strchr (kind, 'D') != NULL && width % 2 == 0; row++)
    (*rows)[row][width - 2] = 'D';
  if (bs_random_below (random, 3) == 0)
    {
      g_string_append (json, "'charges':[1");
      for (guint n = bs_random_between (random, 2, 5); n > 0; n--)
        g_string_append_printf (json, ",%u", 1U << bs_random_below (random, 3));
      g_string_append (json, "],'tools':[");
      for (guint n = bs_random_below (random, BS_BELT_SLOTS + 1); n > 0; n--)
        g_string_append_printf (json, "'%s'%s", bs_tool_keys[bs_random_below (random, BS_N_TOOLS)],
                                n > 1 ? "," : "");
      g_string_append (json, "],");
    }
  g_string_append_printf (json, "'card':{'value':%u},'legend':{", bs_random_below (random, 16));
  for (const char *letter = "PQR"; *letter != '\0'; letter++)
    {
      const char *pad = bs_pad_keys[bs_random_below (random, BS_PAD_SHR + 1)];

      g_string_append_printf (json, "'%c':{'pad':'%s','value':%u},", *letter, pad,
                              bs_random_below (random, 16));
    }

  g_autofree char *board = g_strjoinv ("','", *rows);

  g_string_append_printf (json, "'D':{'door':%u}},'board':['%s']}}", bs_random_below (random, 16),
                          board);
  return g_string_free (json, FALSE);
}

static void
test_random_rooms (void)
{
  BsRandom random = bs_random_new (12);
  guint won = 0, hopeless = 0, long_ways = 0;

  for (guint i = 0; i < N_ROOMS; i++)
    {
      g_auto (GStrv) rows = NULL;
      g_autofree char *json = random_room (&random, &rows);
      g_autoptr (GBytes) bytes = fixture_bytes (json);
      g_autoptr (GError) error = NULL;
      g_autoptr (BsMatch) match = bs_match_decode_unsolved (bytes, &error);
      g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (BsCorridorAction));

      if (match == NULL)
        {
          g_assert_error (error, BS_ERROR, BS_ERROR_START_IS_DEADLY);
          continue;
        }

      const BsCorridorBoard *board =
          bs_corridor_get_board (BS_CORRIDOR (bs_match_get_position (match)));
      const guint par =
          plain_heist_search (&(PlainHeist){ rows, board->kit, MOST_RANDOM_MOVES }).par;
      const BsSearchEnd end =
          bs_heist_solve (board, bs_corridor_first_state (board),
                          (BsSearchLimits){ MOST_RANDOM_MOVES, BS_MAX_STATES }, way);

      if (end != (par > 0 ? BS_SEARCH_FOUND : BS_SEARCH_NO_WAY) || bs_way_count_moves (way) != par)
        g_test_fail_printf ("%u moves, not %u, in %s", bs_way_count_moves (way), par, json);
      for (guint move = 0; move < way->len; move++)
        g_assert_cmpint (
            bs_corridor_match_play (match, g_array_index (way, BsCorridorAction, move)), ==,
            BS_REFUSAL_NONE);
      g_assert_cmpint (bs_position_get_state (bs_match_get_position (match)) == BS_STATE_ASKING, ==,
                       par > 0);
      won += par > 0;
      hopeless += par == 0;
      long_ways += par >= 5;
    }
  g_test_message ("%u won, %u of them in 5 moves or more; %u without a way", won, long_ways,
                  hopeless);
  g_assert_cmpuint (MIN (won, hopeless), >, N_ROOMS / 8);
  g_assert_cmpuint (long_ways, >, N_ROOMS / 20);
}

static void
assert_hints_win_in_par (BsMatch *match)
{
  fixture_finish (match);

  BsCorridor *end = BS_CORRIDOR (bs_match_get_position (match));

  g_assert_cmpuint (bs_corridor_get_moves (end), ==, bs_corridor_get_par (end));
  g_assert_cmpuint (bs_match_get_stars (match), ==, BS_MAX_STARS);
}

/* Whether @changed is won as @way says, so that the change made no difference. */
static gboolean
keeps_way (const PlainHeist *changed, PlainWay way)
{
  const PlainWay found = plain_heist_search (changed);

  return found.par == way.par && found.walks == way.walks;
}

typedef enum
{
  HAS_WATCHERS = 1 << 0,
  HAS_PADS = 1 << 1,
  HAS_CHARGES = 1 << 2
} Families;

/* Takes away one thing at a time. Only a single decoy pad may be idle. Returns what it found. */
static Families
assert_each_matters (PlainHeist heist, PlainWay way)
{
  Families found = 0;
  guint idle_pads = 0;

  for (char **row = heist.rows; *row != NULL; row++)
    for (char *cell = *row; *cell != '\0'; cell++)
      {
        const char symbol = *cell;
        const gboolean is_pad =
            g_ascii_isupper (symbol) && heist.kit.legend[symbol - 'A'].tile == BS_TILE_PAD;

        if (!is_pad && strchr (PLAIN_WATCHERS, symbol) == NULL)
          continue;
        *cell = plain_ground_under (symbol);
        if (is_pad)
          idle_pads += keeps_way (&heist, way);
        else
          g_assert_false (keeps_way (&heist, way));
        *cell = symbol;
        found |= is_pad ? HAS_PADS : HAS_WATCHERS;
      }
  g_assert_cmpuint (idle_pads, <=, 1);

  for (guint i = 0; i < heist.kit.n_charges; i++)
    {
      PlainHeist changed = heist;

      changed.kit.n_charges--;
      for (guint later = i; later < changed.kit.n_charges; later++)
        changed.kit.charges[later] = heist.kit.charges[later + 1];
      g_assert_false (keeps_way (&changed, way));
      found |= HAS_CHARGES;
    }
  return found;
}

static Families
check_generated (BsHeistOptions options)
{
  static const guint least_par[] = { 3, 6, 9, 13 };
  g_autoptr (BsMatch) match = bs_match_new_from_code (bs_generated_heist_code (options));
  BsCorridor *start = BS_CORRIDOR (bs_match_get_position (match));
  const BsCorridorBoard *board = bs_corridor_get_board (start);
  const BsCorridorTerms *terms = bs_corridor_get_terms (start);
  const guint par = bs_corridor_get_par (start);
  g_auto (GStrv) rows = plain_list_rows (match);
  const PlainHeist heist = { rows, board->kit, par };
  const PlainWay way = plain_heist_search (&heist);

  g_assert_true (board->is_exact && board->rows <= 9 && board->length <= 24);
  g_assert_cmpint (terms->base, ==, options.base);
  g_assert_true (par >= least_par[options.level] && par < least_par[options.level + 1]);
  g_assert_cmpuint (way.par, ==, par);
  plain_assert_measures (heist, way, terms->move_limit, options.level == BS_HEIST_EASY);
  assert_hints_win_in_par (match);
  return assert_each_matters (heist, way);
}

static void
test_generated (gconstpointer data)
{
  static const guint n_seeds[] = { 9, 9, 3 };
  const BsHeistLevel level = GPOINTER_TO_UINT (data);
  Families seen = 0;

  for (guint seed = 1; seed <= (g_test_thorough () ? 200 : n_seeds[level]); seed++)
    {
      const Families present = check_generated (
          bs_heist_options_for_seed (level, level == BS_HEIST_HARD ? seed + 3 : seed));
      const gboolean is_mixed = (present & (present - 1)) != 0;

      g_assert_cmpint (present, !=, 0);
      g_assert_true (level == BS_HEIST_MEDIUM || is_mixed == (level == BS_HEIST_HARD));
      g_assert_false (present & HAS_PADS && present & HAS_CHARGES);
      seen |= present;
    }
  g_assert_cmpint (seen, ==, HAS_WATCHERS | HAS_PADS | HAS_CHARGES);
}

static void
test_chosen_base (void)
{
  check_generated ((BsHeistOptions){ BS_HEIST_EASY, BS_BASE_HEX, G_MAXUINT32 });
  check_generated ((BsHeistOptions){ BS_HEIST_EASY, BS_BASE_OCT, 1 });
  g_assert_false (bs_heist_options_are_valid (&(BsHeistOptions){ BS_HEIST_EASY, BS_BASE_DEC }));
}

/* The gem can be had in par, and never with a tool less. */
static void
assert_tools_matter (PlainHeist heist)
{
  heist.needs_gem = TRUE;
  g_assert_cmpuint (plain_heist_search (&heist).par, ==, heist.most_moves);
  heist.most_moves += 3;
  for (guint slot = 0; slot < bs_belt_count (heist.kit.belt); slot++)
    {
      PlainHeist poorer = heist;

      poorer.kit.belt.counts[bs_belt_get (heist.kit.belt, slot)]--;
      g_assert_cmpuint (plain_heist_search (&poorer).par, ==, 0);
    }
}

static void
test_campaign_heist (gconstpointer data)
{
  const guint number = GPOINTER_TO_UINT (data);
  g_autoptr (BsMatch) match = bs_match_new_from_code (bs_heist_code (number));
  BsCorridor *start = BS_CORRIDOR (bs_match_get_position (match));
  const BsCorridorBoard *board = bs_corridor_get_board (start);
  const guint par = bs_corridor_get_par (start);
  g_auto (GStrv) rows = plain_list_rows (match);
  const PlainHeist heist = { rows, board->kit, par };
  const PlainWay way = plain_heist_search (&heist);

  g_assert_cmpuint (bs_heist_of_match (match), ==, number);
  g_assert_true (board->is_exact && board->rows <= 9 && board->length <= 24);
  g_assert_true (par >= 2 && par <= 14);
  g_assert_cmpuint (way.par, ==, par);
  if (number >= 3)
    plain_assert_measures (heist, way, bs_corridor_get_terms (start)->move_limit,
                           number <= BS_HEISTS_PER_CHAPTER);
  g_assert_cmpint (bs_belt_count (board->kit.belt) > 0, ==, number > 30);
  if (number > 30)
    assert_tools_matter (heist);
  assert_hints_win_in_par (match);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/heist/random-rooms", test_random_rooms);
  for (guint number = 1; number <= BS_N_HEISTS; number++)
    {
      g_autofree char *path = g_strdup_printf ("/heist/campaign/%02u", number);

      fixture_add_data (path, GUINT_TO_POINTER (number), test_campaign_heist);
    }
  for (BsHeistLevel level = 0; level < BS_N_HEIST_LEVELS; level++)
    {
      g_autofree char *path = g_strconcat ("/heist/generated/", bs_heist_level_keys[level], NULL);

      fixture_add_data (path, GUINT_TO_POINTER (level), test_generated);
    }
  fixture_add ("/heist/generated/chosen-base", test_chosen_base);
  return g_test_run ();
}
