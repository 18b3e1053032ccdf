/* Challenges, copied results, and finding codes in what is pasted. */
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/share/model/bs-challenge.h"
#include "games/corridor/share/text/bs-share-text.h"
#include "play/model/bs-code-finder.h"
#include "play/model/bs-new-match.h"
#include "support/cli-driver.h"
#include "topics/conversion/bs-conversion.h"

#include <string.h>

/* Everything that a level can hold. Par is 1. */
#define RICH_LEVEL                                                                                  \
  "{'format':'binary-snake','version':3,'game':'corridor','title':'La bóveda <b>%s</b>','setup':{" \
  "'base':'HEX','aid':'places','move_limit':9,'charges':[1,1,2,8,64],'tools':['split','halve'],"    \
  "'card':{'bits':8,'value':200},'legend':{'A':{'pad':'xor','value':77},'Q':{'pad':'shl'},"         \
  "'Z':{'door':-3,'shown':'SIGNED'},'D':{'door':12,'shown':'OCT'}},"                                \
  "'locks':[{'value':65535},{'from':'DEC','to':'BIN','max':255},{'topic':'signed','bits':4},"       \
  "{'question':'to-signed twos 8 -20'}],"                                                           \
  "'board':['S.*.A.Q.Z.D.$.1.2.4.!...','########################','.C...#..>...#..<..#.^.v.']}}"
/* People have sent such lines to each other: it may never change. */
#define RICH_LINE                                                                                  \
  "X13W1NE60TJEWYX20MK9YJ0QRR0FEXA3B6AHP9WD08XY4E5KAC42VWTEDDHVWKXJ2NAXKYAZ7ZZFVW5TJGKF2FGY1J"     \
  "MVDYE2ZEKVV4VBZM8XMA2YDYAX2HBK6Q93DP2CR9R8B3SKAYP"

static char *
share (BsMatch *match)
{
  g_autoptr (GError) error = NULL;
  BsCode code;

  bs_share_make_challenge (match, &code, &error);
  g_assert_no_error (error);
  return bs_code_write (code);
}

static const BsCorridorBoard *
board_of (BsMatch *match)
{
  return bs_corridor_get_board (BS_CORRIDOR (bs_match_get_position (match)));
}

static void
test_released_line (void)
{
  g_autoptr (BsMatch) level = fixture_match (RICH_LEVEL);
  g_autofree char *line = share (level);
  g_autoptr (BsMatch) opened = fixture_from_code (line);
  g_autofree char *again = share (opened);
  const BsCorridorTerms *terms =
      bs_corridor_get_terms (BS_CORRIDOR (bs_match_get_position (opened)));
  g_autofree char *question = bs_question_write (terms->locks[3].question);

  g_assert_cmpstr (line, ==, RICH_LINE);
  g_assert_cmpstr (again, ==, RICH_LINE);
  g_assert_true (bs_corridor_board_equal (board_of (level), board_of (opened)));
  g_assert_cmpstr (bs_match_get_notes (opened)->title, ==, "La bóveda <b>%s</b>");
  g_assert_cmpuint (bs_challenge_get_moves_to_beat (opened), ==, 1);
  g_assert_cmpuint (terms->move_limit, ==, 9);
  g_assert_cmpuint (terms->locks[1].max, ==, 255);
  g_assert_cmpuint (terms->locks[2].bits, ==, 4);
  g_assert_cmpstr (question, ==, "to-signed twos 8 -20");
}

/* 24×9 with every letter, charge, tool and lock, and a thing on one cell in @sparseness. */
static BsChallenge
draw_challenge (BsRandom *random, guint sparseness)
{
  const char *things = "#!124C$^v<>" BS_DRAFT_LETTERS;
  BsChallenge challenge = { bs_random_between (random, 1, 99) };
  BsDraft *level = &challenge.level;

  bs_draft_init (level);
  bs_draft_resize (level, 9, 24);
  bs_draft_set_card_bits (level, 8);
  for (BsCell cell = { 0 }; cell.row < level->rows; cell.row++)
    for (cell.column = 0; cell.column < level->length; cell.column++)
      if (bs_random_below (random, sparseness) == 0)
        level->cells[cell.row][cell.column] = things[bs_random_below (random, strlen (things))];
  for (const char *letter = BS_DRAFT_LETTERS; *letter != '\0'; letter++)
    level->kit.legend[*letter - 'A'] =
        (BsLegendEntry){ BS_TILE_PAD, bs_random_below (random, 4), bs_random_below (random, 256) };
  while (bs_draft_add_charge (level, 1u << bs_random_below (random, 7)))
    continue;
  level->kit.belt = (BsBelt){ { 1, 0, 2 } };
  for (level->terms.n_locks = 0; level->terms.n_locks < BS_MAX_LOCKS;)
    level->terms.locks[level->terms.n_locks++] = (BsLock){ bs_conversion_question (
        (BsConversion){ BS_BASE_HEX, BS_BASE_BIN }, bs_random_below (random, 65536)) };
  return challenge;
}

static void
test_any_level (void)
{
  BsRandom random = bs_random_new (24);

  for (guint i = 0; i < 40; i++)
    {
      const guint sparseness = 1 + i % 5;
      const BsChallenge written = draw_challenge (&random, sparseness);
      g_autofree char *line = bs_code_write (bs_challenge_write (written));
      BsChallenge read;
      BsCode code;

      g_assert_true (bs_code_read (line, &code, NULL) && bs_code_get_challenge (&code, &read));

      g_autoptr (GBytes) before = bs_draft_encode (&written.level);
      g_autoptr (GBytes) after = bs_draft_encode (&read.level);
      g_assert_true (g_bytes_equal (before, after));
      g_assert_cmpuint (read.moves_to_beat, ==, written.moves_to_beat);
      g_test_message ("One cell in %u: %zu characters", sparseness, strlen (line));
      if (sparseness > 2)
        g_assert_cmpuint (strlen (line), <, 300);
    }
}

/* Fails when a tile is added to the game but not to the challenge code. */
static void
test_every_tile (void)
{
  g_autofree char *symbols = bs_tile_list_symbols ("");

  for (const char *symbol = symbols; *symbol != '\0'; symbol++)
    {
      BsChallenge written = { 1 };
      BsChallenge read;

      if (*symbol == bs_tiles[BS_TILE_TERMINAL].symbol)
        continue;
      bs_draft_init (&written.level);
      written.level.cells[0][0] = *symbol;

      const BsCode code = bs_challenge_write (written);

      g_assert_true (bs_code_get_challenge (&code, &read));
      g_assert_cmpint (read.level.cells[0][0], ==, *symbol);
    }
}

static void
test_long_title (void)
{
  g_autoptr (BsMatch) level = fixture_match (RICH_LEVEL);
  g_autoptr (GString) title = g_string_new (NULL);

  while (title->len < 900)
    g_string_append (title, "金庫");
  bs_match_set_title (level, title->str);

  g_autofree char *line = share (level);
  g_autoptr (BsMatch) opened = fixture_from_code (line);
  g_assert_cmpuint (strlen (line), <, 300);
  g_assert_true (g_str_has_prefix (bs_match_get_notes (opened)->title, "金庫金庫金庫"));
}

static void
assert_refused (const char *text, int why)
{
  g_autoptr (GError) error = NULL;
  BsCode code;

  g_assert_false (bs_code_accept (text, &code, &error));
  g_assert_error (error, BS_ERROR, why);
}

static void
assert_code_refused (BsCode code, int why)
{
  g_autofree char *line = bs_code_write (code);

  assert_refused (line, why);
}

static void
test_damaged (void)
{
  BsChallenge challenge;
  BsCode whole;

  g_assert_true (bs_code_read (RICH_LINE, &whole, NULL));
  for (guint at = 0; at < whole.length; at++)
    {
      g_autofree char *cut = g_strndup (RICH_LINE, at + 3);
      BsCode changed = whole;

      assert_refused (cut, at + 3 > 21 ? BS_ERROR_CODE_DAMAGED : BS_ERROR_CODE_MISTYPED);
      /* With check characters to match, as one slip in a thousand would have. */
      changed.symbols[at] ^= 1 + at % 31;
      assert_code_refused (changed, BS_ERROR_CODE_DAMAGED);
    }
  bs_code_get_challenge (&whole, &challenge);
  challenge.moves_to_beat = 0;
  assert_code_refused (bs_challenge_write (challenge), BS_ERROR_CODE_DAMAGED);
  challenge.moves_to_beat = 1;
  challenge.level.cells[0][1] = '#';
  assert_code_refused (bs_challenge_write (challenge), BS_ERROR_NO_WAY);
}

/* @expected are parted by spaces. */
static void
assert_finds (const char *text, const char *expected)
{
  g_autoptr (GArray) codes = bs_codes_find (text, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; codes != NULL && i < codes->len; i++)
    {
      g_autofree char *code = bs_code_write (g_array_index (codes, BsCode, i));

      g_string_append_printf (found, "%s%s", i > 0 ? " " : "", code);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_finding (void)
{
  g_autoptr (GString) wrapped = g_string_new ("beat this: " RICH_LINE " good luck");
  g_autofree char *flood = g_strnfill (BS_MAX_PASTED_BYTES + 1, ' ');

  assert_finds (" c1oo 0000 07b4\n", "C100-0000-07B4");
  assert_finds ("[10:42] 3B: ¡probad «h114-2w» y luego M114–7S! (H114-2W)", "H114-2W M114-7S");
  assert_finds ("page 12, G100 0KAK 0NB8 then Q180-0000-EC1S-M.",
                "G100-0KAK-0NB8 Q180-0000-EC1S-M");
  assert_finds ("*H1142W*\xff—M114-7S", "H114-2W M114-7S");
  g_string_insert (wrapped, 120, "\u200b");
  g_string_insert (wrapped, 72, "\r\n");
  assert_finds (wrapped->str, RICH_LINE);
  assert_refused ("H114-2X", BS_ERROR_CODE_MISTYPED);
  assert_refused ("The code for today is C100-0000-07B5, have fun", BS_ERROR_CODE_MISTYPED);
  assert_refused ("Hello all, there is nothing to play in this message", BS_ERROR_CODE_NOT_FOUND);
  assert_refused ("H114-2W or M114-7S", BS_ERROR_CODE_SEVERAL);
  assert_refused (flood, BS_ERROR_CODE_TEXT_TOO_LONG);
}

static void
test_story (void)
{
  g_autoptr (BsProfile) profile = fixture_profile ();
  g_autoptr (BsMatch) match = fixture_match (CORRIDOR (BOARD "," LOCK, ",'title':'Mine'"));
  G_GNUC_UNUSED g_autoptr (BsAutosave) autosave = bs_profile_add_match (profile, match);

  g_assert_null (
      bs_share_result_text (bs_progress_get_results (bs_profile_get_progress (profile)), match));
  fixture_play (match, "move d 11");
  bs_match_undo (match);
  fixture_play (match, "move d 1, move d 10");
  bs_match_undo (match);
  fixture_play (match, "move w 10, move d 10, answer 19");

  g_autoptr (BsProgress) stored = fixture_progress ();
  g_autofree char *text = bs_share_result_text (bs_progress_get_results (stored), match);
  g_autoptr (GArray) codes = bs_codes_find (text, NULL);
  g_autoptr (BsMatch) opened = bs_match_new_from_code (g_array_index (codes, BsCode, 0));

  cli_assert_says (text,
                   "Binary Snake\nMine ★|\n🚨\n🟩🚨\n🟩🟩🟨💻 3 moves, par 2\nX1");
  fixture_play (opened, WINNING_ACTIONS);

  g_autofree char *verdict = bs_challenge_verdict_text (opened);
  g_assert_cmpstr (verdict, ==, "You beat the challenge: 2 against 3!");
}

/* Its results are as older releases left them, without moves. */
static void
test_day (void)
{
  g_autoptr (GPtrArray) results = bs_result_array_new ();
  BsDay day;

  bs_day_read ("2027-01-01", &day);
  for (BsDay each = day - 1; each <= day; each++)
    {
      g_autofree char *code =
          bs_code_write (bs_generated_heist_code (bs_daily_options (each, BS_HEIST_EASY)));
      BsResult *result = bs_result_new (&bs_corridor_activity, code, code);

      result->finished = TRUE;
      result->score = 2;
      result->losses = 3;
      g_ptr_array_add (results, result);
    }

  g_autofree char *text = bs_share_day_text (results, day);
  g_assert_cmpstr (
      text, ==,
      "Binary Snake, heist of 2027-01-01\n🔥 Streak: 2 days\n\nEasy ★★☆\n🚨×3\nG100-0KAK-0NB8");
  assert_finds (text, "G100-0KAK-0NB8");
}

static void
test_command (void)
{
  fixture_write (fixture_path ("rich.bsnake"), RICH_LEVEL);
  g_assert_cmpstr (cli_output ("share rich.bsnake", ""), ==, RICH_LINE "\n");
  cli_assert_says (cli_output ("show 'Binary Snake · No. 1 · " RICH_LINE "'", ""),
                   "La bóveda|moves_to_beat");

  CliRun run = cli_run ("show " RICH_LINE "0", "");
  g_assert_cmpint (run.status, ==, 1);
  cli_assert_says (run.err, "damaged");
  run = cli_run ("share A12G-0000-077F", "");
  g_assert_cmpint (run.status, ==, 1);
  cli_assert_says (run.err, "Only a corridor");
  cli_assert_says (cli_run ("share C10B-ZZZZ-ZZDD", "").err, "does not fit");
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/share/released-line", test_released_line);
  fixture_add ("/share/any-level", test_any_level);
  fixture_add ("/share/every-tile", test_every_tile);
  fixture_add ("/share/long-title", test_long_title);
  fixture_add ("/share/damaged", test_damaged);
  fixture_add ("/share/finding", test_finding);
  fixture_add ("/share/story", test_story);
  fixture_add ("/share/day", test_day);
  fixture_add ("/share/command", test_command);
  return g_test_run ();
}
