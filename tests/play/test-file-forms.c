/* Match files as people and their editors save them, and the largest that can be played. */
#include "classroom/model/bs-assignment-file.h"
#include "games/corridor/model/bs-corridor-game.h"
#include "play/model/bs-new-match.h"
#include "support/model-fixture.h"

#include <string.h>

#define MIB (1 << 20)

static const char corridor[] =
    "{'format': 'binary-snake', 'version': 1, 'game': 'corridor', 'id': 'x', 'title': "
    "'Ñu\u00A0🐍',\n"
    "  'setup': {'base': 'BIN', 'move_limit': 3, 'aid': 'none', " BOARD ",\n"
    "    'locks': [{'from': 'BIN', 'to': 'DEC', 'value': 19}]},\n"
    "  'moves': ['move w 10', 'move d 11'], 'hints': 3, 'undos': 0}\n";
static const char archers[] =
    "{'format': 'binary-snake', 'version': 1, 'game': 'archers', 'id': 'x',\n"
    "  'setup': {'rules': 'classic', 'rounds': 3, 'opponent': 'medium', 'first': 'A', 'seed': 0,\n"
    "    'boards': [" FOREST "]},\n"
    "  'moves': ['move w', 'move s'], 'hints': 3, 'undos': 0}\n";

/* Replaces what the regular expression finds, in whichever of the two files it finds any. */
typedef struct
{
  const char *name;
  const char *pattern;
  const char *replacement;
} Edit;

static const Edit edits[] = {
  { "byte-order-mark", "^", "\uFEFF" },
  { "crlf", "\n", "\r\n" },
  { "cr", "\n", "\r" },
  { "one-line", "\n *", "" },
  { "tabs", "\n +", "\n\t" },
  { "no-break-spaces", "(\n|:) +", "\\1\u00A0\u00A0" },
  { "member-order", "^\\{('format'.*?), ((?s).*)\\}\n", "{\\2, \\1}" },
  { "upper-case", "'(binary-snake|corridor|archers|none|classic|medium|move [^']*)'",
    "'\\U\\1\\E'" },
  { "lower-case", "'(BIN|DEC|A|[.SABX!]{4,5})'", "'\\L\\1\\E'" },
  { "spaces-around-values", "'([^' ,]+|move [^']*)'([],}])", "' \\1\u00A0'\\2" },
  { "spaces-in-actions", "move (.)", "move  \\1\t" },
  { "decimal-point", "(: \\d+)", "\\1.0" },
  { "quoted-numbers", ": (\\d+)", ": ' \\1 '" },
  { "own-notation", "move d 11", "move d 0b0011" },
  { "shaded-floor", "'S\\.\\.!'", "'S░░!'" },
  { "escapes", "'title': 'Ñu.🐍'", "'\\\\u0074itle': '\\\\u00d1u\\\\u00a0\\\\ud83d\\\\udc0d'" },
  { "null-for-absent", "'(base|from|to|undos|rules|rounds|opponent|first|seed)': [^,}]+",
    "'\\1': null" },
  { "defaults", "'(base|from|to|rules|rounds|opponent|first|seed)': [^,]+,", "" },
  { "spaced-cells", "(?<=[.SABX!])(?=[.ABX!*]+'[],])", " " },
  { "cells-from-a-spreadsheet", "(?<=[.SABX!])(?=[.ABX!*]+'[],])", "\t" },
  { "forest-as-printed", "\\['\\.{4}B[^]]*",
    "[' 1  ░ ░ ░ ░ B',' 2  ░ X ░ X ░',' 3  ░ ░ ░ ░ ░',' 4  ░ X ░ X ░',' 5  A ░ ░ ░ ░'" },
  { "first-ruler-number-left-behind", "\\['\\.{4}B[^]]*",
    "['░ ░ ░ ░ B','2 ░ X ░ X ░','3 ░ ░ ░ ░ ░','4 ░ X ░ X ░','5 A ░ ░ ░ ░'" },
};

static void
test_edit (gconstpointer data)
{
  const Edit *edit = data;
  const char *const originals[] = { corridor, archers };
  g_autoptr (GRegex) regex = g_regex_new (edit->pattern, 0, 0, NULL);
  guint n_changed = 0;

  for (guint i = 0; i < G_N_ELEMENTS (originals); i++)
    {
      g_autofree char *text =
          g_regex_replace (regex, originals[i], -1, 0, edit->replacement, 0, NULL);
      g_autoptr (BsMatch) original = fixture_match (originals[i]);
      g_autoptr (BsMatch) edited = fixture_match (text);

      n_changed += !g_str_equal (text, originals[i]);
      fixture_assert_same (edited, original);
    }
  g_assert_cmpuint (n_changed, >, 0);
}

static void
test_ruler_or_lasers (void)
{
  g_autoptr (BsMatch) typed = fixture_match (CORRIDOR (
      "'board':['1..','2..','1..','2.*','1S.','2..','1..','2..','1..','2..','4..']," LOCK, ""));
  g_autoptr (BsMatch) spaced =
      fixture_match (CORRIDOR ("'board':['1 . .','2 . .','1 . .','2 . *','1 S .','2 . .','1 . "
                               ".','2 . .','1 . .','2 . .','4 . .']," LOCK,
                               ""));
  g_autoptr (BsMatch) ruled =
      fixture_match (CORRIDOR ("'board':['4 1 . .','3 2 . .','2 1 . .','1 2 . *','0 1 S .','1 2 . "
                               ".','2 1 . .','3 2 . .','4 1 . .','5 2 . .','6 4 . .']," LOCK,
                               ""));

  fixture_assert_same (spaced, typed);
  fixture_assert_same (ruled, typed);
}

static void
test_spaces_are_no_floor (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fixture_decode (
      ARCHERS ("'boards':[['X   B','X   X','X   X','X   X','A   X']]", ""), &error));
  g_assert_error (error, BS_ERROR, BS_ERROR_CELL_SYMBOL);
}

static void
test_utf16 (void)
{
  g_autoptr (BsMatch) original = fixture_match (corridor);
  g_autofree char *plain = fixture_json (corridor);
  g_autofree char *marked = g_strconcat ("\uFEFF", plain, NULL);

  g_assert_cmpstr (bs_match_get_notes (original)->title, ==, "Ñu\u00A0🐍");
  for (guint form = 0; form < 4; form++)
    {
      gsize size;
      char *text = g_convert (form & 1 ? marked : plain, -1, form & 2 ? "UTF-16BE" : "UTF-16LE",
                              "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);
      g_autoptr (BsMatch) match = bs_match_decode (bytes, NULL);

      fixture_assert_same (match, original);
    }
}

static void
assert_reopens (BsMatch *match)
{
  g_assert_true (bs_match_save (match, fixture_path ("match"), NULL));

  g_autoptr (BsMatch) reopened = bs_match_load (fixture_path ("match"), NULL);
  g_assert_nonnull (reopened);
  fixture_assert_same (reopened, match);
}

static void
test_drawn_lock_is_kept (void)
{
  g_autoptr (BsMatch) match = fixture_match (CORRIDOR (BOARD ",'locks':[{'max':60000}]", ""));

  fixture_finish (match);
  assert_reopens (match);
  g_assert_cmpuint (
      bs_corridor_get_terms (BS_CORRIDOR (bs_match_get_position (match)))->locks[0].max, ==, 60000);
}

static void
test_titles (void)
{
  g_autoptr (BsMatch) match = fixture_match (LEVEL);
  g_autofree char *cut_at_space = g_strnfill (2 * BS_MATCH_MAX_LABEL, 'x');

  cut_at_space[BS_MATCH_MAX_LABEL - 1] = ' ';
  bs_match_set_title (match, cut_at_space);
  g_assert_cmpuint (strlen (bs_match_get_notes (match)->title), ==, BS_MATCH_MAX_LABEL - 1);
  assert_reopens (match);
  for (char byte = 1; byte > 0; byte = (char) (byte + 1U))
    {
      bs_match_set_title (match, (char[]){ 'a', byte, 'b', '\0' });

      g_autoptr (GBytes) bytes = bs_match_encode (match);
      g_autoptr (BsMatch) reopened = bs_match_decode (bytes, NULL);
      g_assert_cmpstr (bs_match_get_notes (reopened)->title, ==, bs_match_get_notes (match)->title);
    }
}

static void
test_most_actions (void)
{
  g_autoptr (BsMatch) match = fixture_long_match (BS_MAX_ACTIONS);

  g_assert_cmpint (bs_corridor_match_play (match, (BsCorridorAction){ BS_ACTION_MOVE }), ==,
                   BS_REFUSAL_MATCH_FULL);
  g_assert_cmpuint (bs_match_get_index (match), ==, 20000);
  assert_reopens (match);
  g_assert_true (bs_match_undo (match));
  fixture_play (match, "move w 1");
}

/* The longest board, the longest labels and the longest actions. */
static void
test_most_bytes (void)
{
  const BsCorridorAction into_wall = { BS_ACTION_MOVE, BS_LEFT, G_MAXUINT64 };
  g_autoptr (BsPosition) start =
      bs_corridor_generate (&(BsCorridorOptions){ 4096, .base = BS_BASE_BIN });
  g_autofree char *label = g_strnfill (BS_MATCH_MAX_LABEL, '\1');
  g_autoptr (BsMatch) match =
      bs_match_new (start, &(BsMatchNotes){ label, label, label, G_MAXUINT, G_MAXUINT });

  while (bs_corridor_match_play (match, into_wall) == BS_REFUSAL_NONE)
    ;
  g_assert_cmpint (bs_corridor_match_play (match, into_wall), ==, BS_REFUSAL_MATCH_FULL);

  g_autoptr (GBytes) bytes = bs_match_encode (match);
  g_assert_cmpuint (g_bytes_get_size (bytes), >, MIB - MIB / 100);
  assert_reopens (match);
}

static void
test_exactly_the_size_limit (void)
{
  g_autofree char *fitting = g_strdup_printf ("%*s", MIB, LEVEL);
  g_autofree char *too_long = g_strconcat (fitting, "\n", NULL);
  g_autoptr (GError) error = NULL;

  fixture_write (fixture_path ("level"), fitting);
  fixture_assert_saved (fixture_path ("level"), "");
  fixture_write (fixture_path ("level"), too_long);
  g_assert_null (bs_match_load (fixture_path ("level"), &error));
  g_assert_error (error, BS_ERROR, BS_ERROR_FILE_SIZE);
}

static void
test_documented_examples (void)
{
  g_autofree char *page =
      fixture_read (g_test_get_filename (G_TEST_DIST, "..", "docs", "file-format.md", NULL));
  g_auto (GStrv) pieces = g_strsplit (page, "```", -1);
  guint n_examples = 0;

  for (char **piece = pieces; *piece != NULL; piece++)
    if (g_str_has_prefix (*piece, "json\n") && strstr (*piece, "\"items\"") != NULL)
      {
        g_autoptr (GBytes) bytes =
            g_bytes_new_static (*piece + strlen ("json"), strlen (*piece) - strlen ("json"));
        g_autoptr (BsAssignment) assignment = bs_assignment_decode (bytes, NULL);

        g_assert_nonnull (assignment);
      }
    else if (g_str_has_prefix (*piece, "json\n") && strstr (*piece, "\"game\"") != NULL)
      {
        g_autoptr (BsMatch) match = fixture_match (*piece + strlen ("json\n"));

        bs_match_start_machine (match, 0);
        fixture_wait (match);
        fixture_finish (match);
        n_examples++;
      }
  g_assert_cmpuint (n_examples, ==, 4);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *path = g_strconcat ("/file/forms/", edits[i].name, NULL);
      fixture_add_data (path, &edits[i], test_edit);
    }
  fixture_add ("/file/forms/utf-16", test_utf16);
  fixture_add ("/file/forms/ruler-or-lasers", test_ruler_or_lasers);
  fixture_add ("/file/forms/spaces-are-no-floor", test_spaces_are_no_floor);
  fixture_add ("/file/drawn-lock-is-kept", test_drawn_lock_is_kept);
  fixture_add ("/file/titles", test_titles);
  fixture_add ("/file/limits/most-actions", test_most_actions);
  fixture_add ("/file/limits/most-bytes", test_most_bytes);
  fixture_add ("/file/limits/exactly-the-size", test_exactly_the_size_limit);
  fixture_add ("/file/documented-examples", test_documented_examples);
  return g_test_run ();
}
