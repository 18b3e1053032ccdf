#include "base/bs-json-read.h"
#include "base/bs-json-text.h"
#include "games/corridor/brute-force.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/corridor-fixture.h"
#include "games/corridor/rules/bs-corridor-setup.h"
#include "play/model/bs-code.h"

#include <glob.h>

#define PER_CHAPTER 6
#define FIRST_WITH_LIMIT 4

/* @number counts from 1, as the file names do. */
static BsPosition *
load_drill (guint number)
{
  g_autofree char *name = g_strdup_printf ("%02u-*.bsnake", number);
  g_autofree char *pattern =
      g_test_build_filename (G_TEST_DIST, "..", "data", "drills", name, NULL);
  g_autoptr (GError) error = NULL;
  BsRandom random = bs_random_new (number);
  glob_t found;

  g_assert_cmpint (glob (pattern, 0, NULL, &found), ==, 0);
  g_assert_cmpuint (found.gl_pathc, ==, 1);
  g_autoptr (GMappedFile) file = g_mapped_file_new (found.gl_pathv[0], FALSE, &error);
  globfree (&found);
  g_assert_no_error (error);

  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  g_autoptr (JsonNode) root = bs_json_parse (bytes, 1000, &error);
  g_assert_no_error (error);

  JsonObject *match = json_node_get_object (root);
  g_assert_true (bs_json_has (match, "title"));
  BsPosition *position = bs_corridor_read_unsolved (json_object_get_object_member (match, "setup"),
                                                    1, &random, &error);
  g_assert_no_error (error);
  return position;
}

static void
check_limit (BsCorridor *drill)
{
  const BsCorridorBoard *board = bs_corridor_get_board (drill);
  const BsCorridorTerms *terms = bs_corridor_get_terms (drill);
  const guint with_one_digit = brute_force (board, board->start, 0, bases[terms->base].radix - 1);

  g_assert_cmpuint (terms->move_limit, >, bs_corridor_get_par (drill));
  g_assert_cmpuint (terms->move_limit, <=, bs_corridor_get_par (drill) + 2);
  /* So single steps cannot win, and nor can any other numbers of one digit. */
  g_assert_cmpint (terms->move_limit, <, bs_cell_distance (board->start, board->terminal));
  g_assert_true (with_one_digit == 0 || with_one_digit > terms->move_limit);
}

static void
test_drill (gconstpointer data)
{
  const guint number = GPOINTER_TO_UINT (data);
  g_autoptr (BsPosition) position = load_drill (number);
  const BsCorridorTerms *terms = bs_corridor_get_terms (BS_CORRIDOR (position));

  fixture_assert_won_in_par (position);
  g_assert_cmpuint (bs_corridor_get_par (BS_CORRIDOR (position)), <=, 12);
  for (guint i = 0; i < terms->n_locks; i++)
    g_assert_true (terms->locks[i].just_drawn);
  if (number >= FIRST_WITH_LIMIT)
    check_limit (BS_CORRIDOR (position));
  else
    g_assert_cmpuint (terms->move_limit, ==, 0);
}

static void
test_chapters (void)
{
  static const BsBase chapter_bases[] = { BS_BASE_BIN, BS_BASE_OCT, BS_BASE_HEX };
  static const BsAid aids[PER_CHAPTER] = { BS_AID_FULL,   BS_AID_FULL, BS_AID_PLACES,
                                           BS_AID_PLACES, BS_AID_NONE, BS_AID_NONE };

  for (guint i = 0; i < BS_N_DRILLS; i++)
    {
      g_autoptr (BsPosition) position = load_drill (i + 1);
      const BsCorridorTerms *terms = bs_corridor_get_terms (BS_CORRIDOR (position));

      /* The fifth drill brings a new place, which a beginner must see. */
      g_assert_cmpint (terms->aid, ==, i == 4 ? BS_AID_PLACES : aids[i % PER_CHAPTER]);
      if (i / PER_CHAPTER < G_N_ELEMENTS (chapter_bases))
        g_assert_cmpint (terms->base, ==, chapter_bases[i / PER_CHAPTER]);
      else
        g_assert_cmpuint (terms->n_locks, >=, 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint number = 1; number <= BS_N_DRILLS; number++)
    {
      g_autofree char *path = g_strdup_printf ("/corridor/drills/%02u", number);
      g_test_add_data_func (path, GUINT_TO_POINTER (number), test_drill);
    }
  g_test_add_func ("/corridor/drills/chapters", test_chapters);
  return g_test_run ();
}
