/* What BsMatch relies on in any board game. Each game's folder of tests has a contract.txt, whose
 * lines give a name and a code. Each of those matches is played to its end by hints. */
#include "play/cli/bs-cli-game.h"
#include "play/model/bs-game.h"
#include "play/model/bs-new-match.h"
#include "support/model-fixture.h"

#include <stdio.h>

/* All that the terminal prints of a match, and what else shared code can ask. */
static char *
describe (BsMatch *match)
{
  BsPosition *position = bs_match_get_position (match);
  g_autofree char *printed = NULL;
  size_t length;
  FILE *real_stdout = stdout;

  stdout = open_memstream (&printed, &length);
  bs_cli_game_of (position)->report_position (match);
  g_assert_cmpint (fclose (stdout), ==, 0);
  stdout = real_stdout;
  g_assert_cmpuint (length, >, 0);
  return g_strdup_printf ("%s state %d machine %d irreversible %d", printed,
                          bs_position_get_state (position), bs_position_is_machines_turn (position),
                          bs_position_is_irreversible (position));
}

static void
assert_described (BsMatch *match, const char *expected)
{
  g_autofree char *found = describe (match);

  g_assert_cmpstr (found, ==, expected);
}

/* Tries every action of the @finished match, most of them out of their turn. */
static void
check_playing_leaves_position_alone (BsMatch *match, BsMatch *finished, const char *before)
{
  BsPosition *position = bs_match_get_position (match);

  for (guint i = 0; i <= bs_match_get_n_actions (finished); i++)
    {
      const char *action = i > 0 ? bs_match_get_notation (finished, i) : "nonsense";
      g_autoptr (GError) error = NULL;
      g_autoptr (BsPosition) next = bs_position_play (position, action, &error);

      g_assert_cmpint (next == NULL, ==, error != NULL);
      g_assert_true (next != position);
      g_assert_true (next == NULL || (i > 0 && !bs_position_is_over (position)));
    }
  assert_described (match, before);
}

static void
check_save_and_load (BsMatch *match)
{
  g_autoptr (GBytes) bytes = bs_match_encode (match);
  g_autoptr (BsMatch) loaded = bs_match_decode (bytes, NULL);
  g_autofree char *expected = describe (match);

  assert_described (loaded, expected);
  fixture_assert_same (loaded, match);
  g_assert_cmpint (bs_match_can_undo (loaded), ==, bs_match_can_undo (match));
  g_assert_cmpint (bs_match_can_redo (loaded), ==, bs_match_can_redo (match));
}

static void
check_position (BsMatch *match, BsMatch *finished)
{
  BsPosition *position = bs_match_get_position (match);
  g_autofree char *before = describe (match);

  check_playing_leaves_position_alone (match, finished, before);
  check_save_and_load (match);
  if (!bs_match_undo (match))
    return;
  g_assert_true (bs_match_get_position (match) != position);
  check_save_and_load (match);
  g_assert_true (bs_match_redo (match));
  assert_described (match, before);
}

static BsMatch *
start (const char *code)
{
  BsMatch *match = fixture_from_code (code);

  bs_match_start_machine (match, 0);
  fixture_wait (match);
  return match;
}

static void
test_contract (gconstpointer code)
{
  g_autoptr (BsMatch) finished = start (code);
  g_autoptr (BsMatch) match = start (code);
  BsRefusal refusal;

  fixture_finish (finished);
  check_position (match, finished);
  while (!bs_position_is_over (bs_match_get_position (match)))
    {
      fixture_play_best (match);
      check_position (match, finished);
    }
  g_assert_null (bs_position_suggest (bs_match_get_position (match), NULL, &refusal));
  g_assert_cmpint (refusal, ==, BS_REFUSAL_MATCH_OVER);
  g_assert_false (bs_match_play (match, bs_match_get_notation (match, 1), NULL));

  g_autoptr (BsMatch) again = bs_match_new_again (match);
  g_assert_false (bs_position_is_over (bs_match_get_position (again)));
}

static void
add_cases (const BsGame *game)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "games", game->name, "contract.txt", NULL);
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);

  g_auto (GStrv) lines = g_strsplit (g_strstrip (text), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) words = g_strsplit (*line, " ", 2);
      g_autofree char *name = g_strjoin ("/", "/contract", game->name, words[0], NULL);

      fixture_add_data (name, g_intern_string (words[1]), test_contract);
    }
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  for (guint i = 0; bs_games[i] != NULL; i++)
    add_cases (bs_games[i]);
  return g_test_run ();
}
