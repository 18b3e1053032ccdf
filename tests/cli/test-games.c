/* Whole games, from the first question to the banner, in both languages. */
#include "support/cli-driver.h"

#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-match-file.h"
#include "play/model/bs-new-match.h"

#include <unistd.h>

#define TROPHY "(| 1 0 1 1 |)"
#define PADLOCK "[  x   x  ]"
#define ROUND_1 "w|s|w|s|shoot d|"
/* B starts the second round, and A has the last shot. */
#define ROUND_2 "s|w|shoot w|w|s|shoot d|"

typedef struct
{
  const char *name;
  const char *arguments;
  const char *input;
  const char *banner;
  const char *english;
  const char *spanish;
} Game;

static const Game games[] = {
  { "corridor-won", "corridor --seed 7", "20|40|s 11|d 1101|w 101|d 110|w 1|14|", TROPHY,
    "Welcome|Length of the corridor|Number of guards|C100-0000-07B4|Par: 5|Lock 1 of 1|Victory|3 "
    "of 3",
    "bienvenida|Longitud|guardias|C100-0000-07B4|Mínimo: 5|Cerradura 1 de 1|Victoria|3 de 3" },
  { "caught", "play level", "d 11||", PADLOCK, "Defeat|undo", "Derrota|deshacer" },
  { "caught-then-won", "play level", "d 11|undo|w 10|d 11|19|", TROPHY, "Defeat|Victory|3 of 3",
    "Derrota|Victoria|3 de 3" },
  { "wrong-answer", "play level", "w 10|d 11|25|", PADLOCK,
    "10011₂|Defeat|from the left|19 in decimal|16 + 2 + 1 = 19",
    "10011₂|Derrota|desde la izquierda|19 en decimal|16 + 2 + 1 = 19" },
  { "mission", "play m114-7s", "quit|", NULL, "Drill 14|M114-7S|Ten to fifteen",
    "Entrenamiento 14|M114-7S" },
  { "lock-retried", "play level", "w 10|d 11|25|y|quit|", NULL, "Defeat|Retry the lock|Lock 1 of 1",
    "Derrota|Reintentar|Cerradura 1 de 1" },
  { "heist", "play H107-5K", "d 110|d 100|s 1|quit|", NULL,
    "Heist 7|there is no 8|spends a charge|charges are left|Lock 1 of",
    "Misión 7|gasta una carga|cargas, de valores|Cerradura 1 de" },
  { "two-players", "play duel", ROUND_1 ROUND_2 "n|", TROPHY,
    "Round 1|A 1, B 0|Round 2|A 2, B 0|Play again", "Ronda 1|A 1, B 0|Ronda 2|A 2, B 0|(s/n)" },
  { "machine-beaten", "archers --rules brambles --seed 7",
    "5|fácil|a|w|d|d|w|d|w|a|d|d|w|shoot d|shoot d|a|w|w|w|n|", TROPHY,
    "Level|Opponent|Who starts|A16G-0000-072H|Round 2|Play again",
    "Nivel|A16G-0000-072H|Ronda 2|(s/n)" },
  { "machine-wins",
    "archers --size 5 --rules brambles --rounds 1 --opponent HARD --first B --seed 7",
    "shoot a|shoot a|shoot a|w|d|n|", PADLOCK, "Round 1|A 0, B 1|Play again",
    "Ronda 1|A 0, B 1|(s/n)" },
};

static void
write_levels (void)
{
  fixture_write (fixture_path ("level"), LEVEL);
  fixture_write (fixture_path ("duel"), DUEL ("human"));
}

static void
play_in (const Game *game, const char *language, const char *pieces)
{
  g_autofree char *arguments = g_strconcat (game->arguments, " --lang ", language, NULL);
  const char *output = cli_output (arguments, game->input);

  cli_assert_says (output, pieces);
  if (game->banner != NULL)
    g_assert_cmpuint (cli_count (output, game->banner), ==, 1);
  /* Nothing is written unless it is asked for. */
  g_assert_cmpuint (fixture_count_files (fixture_path ("")), ==, 2);
}

static void
test_game (gconstpointer data)
{
  const Game *game = data;

  write_levels ();
  play_in (game, "en", game->english);
  play_in (game, "ES", game->spanish);
}

static void
test_drawn_match (void)
{
  g_autoptr (GString) input = g_string_new (NULL);

  for (guint turn = 0; turn < 3 * 8 * 5; turn++)
    g_string_append (input, "shoot w|");
  write_levels ();
  cli_assert_says (cli_output ("play duel", input->str), "Round 3|>>>------->|Play again");
}

static void
test_boards (void)
{
  fixture_write (fixture_path ("forest"),
                 ARCHERS ("'rules':'brambles','opponent':'human','boards':[" FOREST "]",
                          ",'moves':['move w']"));
  cli_assert_says (cli_output ("play forest", ""), "\n"
                                                   "    A B C D E\n"
                                                   " 1  ░ ░ ░ ░ B\n"
                                                   " 2  ░ X ░ X ░\n"
                                                   " 3  ░ ░ ░ ░ ░\n"
                                                   " 4  A X ░ X ░\n"
                                                   " 5  # ░ ░ ░ ░\n");
  fixture_write (fixture_path ("lasers"),
                 CORRIDOR ("'board':['.124.','.12!*','S124.','.....','.....','.....','.....','....."
                           "','.....','.....','.....']",
                           ",'moves':['move w 1']"));
  cli_assert_says (cli_output ("play lasers", ""), "\n"
                                                   "    0 1 2 3 4\n"
                                                   " 1  ░ 1 2 4 ░\n"
                                                   " 0  S 1 2 ! *\n"
                                                   " 1  ░ 1 2 4 ░\n|"
                                                   " 9  ░ ░ ░ ░ ░\n"
                                                   "      ^\n|001");
}

static void
test_questions_ask_again (void)
{
  const CliRun corridor = cli_run ("corridor --seed 7", "1|4097|x|1.000|7001||-1|");
  const CliRun archers = cli_run ("archers --seed 7", "6|9x9|robot|Humano|c|B|salir|");

  g_assert_cmpuint (cli_count (corridor.err, "\n"), ==, 4);
  cli_assert_says (corridor.out, "7000|Hexadecimal · 1000 columns");
  g_assert_cmpuint (cli_count (archers.err, "\n"), ==, 3);
  cli_assert_says (archers.out, "Classic · 9×9");
  g_assert_cmpint (corridor.status + archers.status, ==, 0);
  g_assert_cmpuint (cli_count (cli_output ("corridor", "quit|"), "░"), ==, 0);
}

static void
test_levels_of_forest (void)
{
  static const char *const answers[][2] = { { "easy|", "· 5×5" }, { "FÁCIL|", "· 5×5" },
                                            { "|", "· 7×7" },     { "medio|", "· 7×7" },
                                            { "hard|", "· 9×9" }, { "dificil|", "· 9×9" },
                                            { "9|", "· 9×9" } };

  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    cli_assert_says (cli_output ("archers --opponent human --first a", answers[i][0]),
                     answers[i][1]);
}

static void
test_heist_board (void)
{
  fixture_write (
      fixture_path ("heist"),
      "{'format':'binary-snake','version':2,'game':'corridor','setup':{'charges':[1,2,4,4],"
      "'legend':{'P':{'pad':'or','value':3},'D':{'door':3,'shown':'DEC'}},"
      "'board':['SP.D..*','#######','>..P.1.']},'moves':['move d 10']}");
  cli_assert_says (
      cli_output ("play heist", ""),
      " 0  ░ P S D ░ ░ *\n 1  # # # # # # #\n 2  ░ > + P+: 1+░\n|"
      "D  Door 3 in decimal|P  Pad OR 0011|Card: 0011.|3 charges are left, of sizes 1, 4, 4.");
  cli_assert_says (cli_output ("show heist", ""), "\"card\":3,\"charges\":[1,4,4]");
}

static void
test_printed_rows_open (void)
{
  static const char *const games_of[][2] = { { "C100-0000-07B4", CORRIDOR ("'board':[%s]", "") },
                                             { "A16G-0000-072H",
                                               ARCHERS ("'boards':[[%s]]", "") } };

  for (guint i = 0; i < G_N_ELEMENTS (games_of); i++)
    {
      g_autofree char *arguments = g_strconcat ("play ", games_of[i][0], NULL);
      g_auto (GStrv) lines = g_strsplit (cli_output (arguments, ""), "\n", -1);
      g_autoptr (GString) rows = g_string_new (NULL);
      g_autoptr (GString) drawing = g_string_new (NULL);

      for (char **line = lines; *line != NULL; line++)
        if (strstr (*line, "░") != NULL)
          {
            g_string_append_printf (rows, ",'%s'", *line);
            g_string_append_printf (drawing, "%s\n", *line);
          }

      g_autofree char *level = g_strdup_printf (games_of[i][1], rows->str + 1);
      fixture_write (fixture_path ("pasted"), level);
      cli_assert_says (cli_output ("play pasted", ""), drawing->str);
    }
}

static void
test_warnings (void)
{
  fixture_write (fixture_path ("level"),
                 CORRIDOR (BOARD ",'aids':'none'", ",'note':'Friday','title':'a\\u009b\\u007fb'"));

  const CliRun shown = cli_run ("show level", "");
  const CliRun played = cli_run ("play level --save level --lang es", "w 1|");
  g_autofree char *saved = fixture_read (fixture_path ("level"));

  g_assert_cmpint (shown.status + played.status, ==, 0);
  g_assert_cmpstr (shown.err, ==, "“aids” is ignored. Did you mean “aid”?\n");
  g_assert_cmpstr (played.err, ==, "«aids» se ignora. ¿Querías decir «aid»?\n");
  cli_assert_says (shown.out, "\"title\":\"a\\u009b\\u007fb\"");
  cli_assert_says (saved, "\"aids\"|Friday");
}

static void
test_save_asks_first (void)
{
  const char *essay = fixture_path ("essay");

  write_levels ();
  fixture_write (essay, "My holidays");
  fixture_write (fixture_path ("empty"), "");
  cli_assert_says (cli_output ("play level", "save essay|n|save essay|quit|y|"),
                   "Replace it?|Nothing was saved|Replace it?");
  cli_output ("play level", "save essay|");
  g_assert_cmpuint (cli_count (cli_run ("play level", "save essay||w 1|no|").err, "y or n"), ==, 2);
  fixture_assert_holds (essay, "My holidays");

  g_assert_cmpuint (
      cli_count (cli_output ("play level", "w 1|save empty|save duel|y|save essay|SÍ|"),
                 "Replace it?"),
      ==, 2);
  fixture_assert_saved (fixture_path ("empty"), "move w 1");
  fixture_assert_saved (fixture_path ("duel"), "move w 1");
  fixture_assert_saved (essay, "move w 1");
}

static void
assert_not_replaced (const char *arguments, const char *name, const char *complaint)
{
  g_autofree char *before = fixture_read (fixture_path (name));
  const CliRun run = cli_run (arguments, "w 1|");
  g_autofree char *after = fixture_read (fixture_path (name));

  g_assert_cmpint (run.status, ==, 1);
  cli_assert_says (run.err, complaint);
  g_assert_cmpstr (after, ==, before);
}

static void
test_other_kinds_stay (void)
{
  static const char *const commands[] = { "worksheet notes",
                                          "moodle notes --topic bcd",
                                          "play M101-B2 --save notes",
                                          "heist --save notes",
                                          "corridor --length 9 --guards 0 --save notes",
                                          "archers --puzzle 2 --save notes" };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *forced = g_strconcat (commands[i], " --force", NULL);

      fixture_write (fixture_path ("notes"), "My holidays {in Spain}");
      assert_not_replaced (commands[i], "notes", "“notes”|another kind|--force");
      cli_output (forced, "");

      g_autofree char *after = fixture_read (fixture_path ("notes"));
      g_assert_null (strstr (after, "holidays"));
    }
  assert_not_replaced ("worksheet notes", "notes", "another kind");
  assert_not_replaced ("moodle notes --topic bcd", "notes", "another kind");
}

static void
test_same_kinds_are_replaced (void)
{
  fixture_write (fixture_path ("own.gift"), "// Week 1\n$CATEGORY: Bits\n\nIs 1 odd? {T}\n");
  for (guint round = 0; round < 2; round++)
    {
      cli_assert_says (cli_output ("worksheet sheet --count 1", ""), "Code");
      cli_assert_says (cli_output ("moodle quiz --topic bcd", ""), "Code");
      cli_assert_says (cli_output ("moodle own.gift --topic bcd", ""), "Code");
    }
  assert_not_replaced ("worksheet quiz", "quiz", "another kind");
  assert_not_replaced ("moodle sheet --topic bcd", "sheet", "another kind");
}

static void
test_other_matches_stay (void)
{
  write_levels ();
  cli_output ("play level --save mine", "w 1|save early|w 1|");
  assert_not_replaced ("play level --save mine", "mine", "another match|--force");
  assert_not_replaced ("play mine --save level", "level", "another match");
  assert_not_replaced ("play early --save mine", "mine", "other moves");

  cli_output ("play mine --save early", "");
  cli_output ("play mine --save ./mine", "undo|d 1|");
  fixture_assert_saved (fixture_path ("early"), "move w 1, move w 1");
  fixture_assert_saved (fixture_path ("mine"), "move w 1, move d 1");
  g_assert_null (strstr (cli_output ("play level", "save new|w 1|save new|undo|d 1|save new|"),
                         "Replace it?"));
  fixture_assert_saved (fixture_path ("new"), "move d 1");
}

static void
test_save_and_resume (void)
{
  write_levels ();
  cli_output ("play level --save match", "");
  fixture_assert_saved (fixture_path ("match"), "");
  cli_output ("play match --save match", "w 10|d 1|undo|quit|");
  fixture_assert_saved (fixture_path ("match"), "move w 10");
  cli_output ("play match", "redo|SAVE Otra Ñ.bsnake|d 10|guardar ~/home|");
  fixture_assert_saved (fixture_path ("match"), "move w 10");
  fixture_assert_saved (fixture_path ("Otra Ñ.bsnake"), "move w 10, move d 1");
  fixture_assert_saved (fixture_path ("home"), "move w 10, move d 1, move d 10");
  fixture_assert_holds (fixture_path ("level"), LEVEL);
}

static void
test_play_again (void)
{
  const char *const yes[] = { "y", "YES", "s", "SÍ" };

  write_levels ();
  fixture_write (fixture_path ("duel-3.bsnake"), "not ours");
  for (guint i = 0; i < G_N_ELEMENTS (yes); i++)
    {
      g_autofree char *input = g_strconcat (ROUND_1 ROUND_2 "maybe|", yes[i], "|shoot a|", NULL);
      g_autofree char *further = g_strdup_printf ("duel-%u.bsnake", i == 0 ? 2 : i + 3);

      g_assert_cmpuint (
          cli_count (cli_run ("play duel --save duel.bsnake --force", input).err, "\n"), ==, 1);
      fixture_assert_saved (fixture_path (further), "shoot a");
    }
  fixture_assert_holds (fixture_path ("duel-3.bsnake"), "not ours");
  cli_assert_says (cli_output ("show duel.bsnake", ""), "\"winner\":\"A\"");
  g_assert_cmpuint (cli_count (cli_output ("play duel.bsnake", "No|y|"), "Play again"), ==, 1);
}

static void
test_no_numbered_names_beside_device (void)
{
  write_levels ();
  g_assert_no_errno (symlink ("/dev/null", fixture_path ("nowhere")));
  cli_output ("play duel --save nowhere", ROUND_1 ROUND_2 "y|");
  g_assert_cmpuint (fixture_count_files (fixture_path ("")), ==, 3);
}

static void
test_help_fits_the_rules (void)
{
  const char *classic = cli_output ("archers --size 5 --opponent easy --first a", "shoot w|");

  g_assert_null (strstr (classic, "(#)"));
  /* One board shows both the shot and the machine's reply. */
  g_assert_null (strstr (classic, "The machine’s turn"));
  cli_assert_says (classic, "You fired up|A B C D E|The machine|Your turn");
  cli_assert_says (cli_output ("archers --size 5 --opponent easy --first a --rules brambles", ""),
                   "Brambles (#) grow");
}

static void
test_puzzle (void)
{
  const CliRun run = cli_run ("archers --puzzle 2 --seed 3 --save p", "undo|a|undo|w|shoot a|y|");

  cli_assert_says (run.out, "Win in 2|Z140-0000-03FZ|win in 2|moved left|slipped away|moved up|win "
                            "in 1|Puzzle solved|Play again|Win in 2");
  g_assert_cmpstr (run.err, ==, "There is nothing to undo.\n");
  cli_assert_says (cli_output ("show p", ""), "\"state\":\"won\"|\"puzzle\":2");
  cli_assert_says (cli_output ("play p", "undo|undo|"), "Puzzle solved|win in 1|win in 2");
  cli_assert_says (cli_output ("show p-2", ""), "\"turn\":\"A\"|\"puzzle\":2");
}

/* Pupils have these on paper: no line here may ever change. */
static void
test_puzzle_codes (void)
{
  cli_assert_says (cli_output ("archers --puzzle 5 --size 7 --seed 7", ""),
                   "Z1AG-0000-07ZG| 1  ░ ░ ░ ░ B # #| 3  ░ X X ░ X ░ X| 6  ░ # A ░ ░ ░ ░|A 3, B 3");
  cli_assert_says (cli_output ("archers --puzzle 3 --seed 2024", ""),
                   "Z160-0001-Z8FF| 2  X ░ ░ B #| 3  # A ░ ░ ░| 5  # X ░ ░ X|A 3, B 1");
}

static void
test_foreign_puzzle_member (void)
{
  fixture_write (fixture_path ("old"), ARCHERS ("'boards':[" FOREST "]", ",'puzzle':3"));
  g_assert_cmpint (cli_run ("play old --save new", "").status, ==, 0);

  g_autofree char *saved = fixture_read (fixture_path ("new"));
  g_assert_nonnull (strstr (saved, "\"puzzle\""));
  g_assert_null (strstr (cli_run ("show new", "").out, "puzzle"));
}

static void
test_hint_that_passes (void)
{
  /* A's only step is into the line of fire. */
  fixture_write (fixture_path ("duel"),
                 ARCHERS ("'boards':[['.B...','.....','.....','X....','A....']]", ""));
  cli_assert_says (cli_output ("play duel", "hint|"), "Hint: shoot|this is a pass");
}

#define LOCKS(version, locks)                                                                      \
  "{'format':'binary-snake','version':" version ",'game':'corridor','setup':{" BOARD               \
  ",'locks':[" locks "]}}"

static void
test_locks_of_any_topic (void)
{
  fixture_write (
      fixture_path ("level"),
      LOCKS ("2", "{'question':'to-signed twos 8 -20'},{'topic':'logic/xor','bits':12}"));
  cli_assert_says (cli_output ("play level --save saved", "w 10|d 11|1110 1100"),
                   "Two’s complement|−20|Bitwise XOR");

  g_autoptr (BsMatch) saved = bs_match_load (fixture_path ("saved"), NULL);
  const BsLock *locks = bs_corridor_get_terms (BS_CORRIDOR (bs_match_get_position (saved)))->locks;
  g_autoptr (BsMatch) again = bs_match_new_again (saved);
  const BsLock *redrawn =
      bs_corridor_get_terms (BS_CORRIDOR (bs_match_get_position (again)))->locks;
  const BsAnswer answer = bs_question_solve (locks[1].question);

  g_assert_true (bs_question_equal (redrawn[0].question, locks[0].question));
  g_assert_false (bs_question_equal (redrawn[1].question, locks[1].question));
  g_assert_cmpuint (bs_question_get_skill (redrawn[1].question), ==,
                    bs_question_get_skill (locks[1].question));
  g_assert_cmpuint (strlen (answer.text), ==, 12);
  cli_output ("play saved --save saved", answer.text);
  cli_assert_says (cli_output ("show saved", ""), "\"won\"");
}

static void
test_bad_locks (void)
{
  static const struct
  {
    const char *level;
    int status;
    const char *complaint;
  } cases[] = {
    { LOCKS ("2", "{'topic':'sums'}"), 1, "ock 1|signed/twos|arithmetic" },
    { LOCKS ("2", "{},{'question':'add 01'}"), 1, "ock 2|add 1" },
    { LOCKS ("2", "{'topic':'logic','max':9}"), 1, "“max”" },
    { LOCKS ("2", "{'topic':'logic','bits':5}"), 1, "“bits”|16" },
    { LOCKS ("1", "{'topic':'logic'}"), 0, "“topic”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      fixture_write (fixture_path ("level"), cases[i].level);

      const CliRun run = cli_run ("show level", "");
      g_assert_cmpint (run.status, ==, cases[i].status);
      cli_assert_says (run.err, cases[i].complaint);
    }
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path = g_strconcat ("/cli/games/", games[i].name, NULL);
      fixture_add_data (path, &games[i], test_game);
    }
  fixture_add ("/cli/overwrite/other-kinds", test_other_kinds_stay);
  fixture_add ("/cli/overwrite/same-kinds", test_same_kinds_are_replaced);
  fixture_add ("/cli/overwrite/other-matches", test_other_matches_stay);
  fixture_add ("/cli/games/drawn", test_drawn_match);
  fixture_add ("/cli/puzzle/played", test_puzzle);
  fixture_add ("/cli/puzzle/codes", test_puzzle_codes);
  fixture_add ("/cli/puzzle/foreign-member", test_foreign_puzzle_member);
  fixture_add ("/cli/hint-that-passes", test_hint_that_passes);
  fixture_add ("/cli/boards", test_boards);
  fixture_add ("/cli/heist-board", test_heist_board);
  fixture_add ("/cli/questions-ask-again", test_questions_ask_again);
  fixture_add ("/cli/levels-of-forest", test_levels_of_forest);
  fixture_add ("/cli/printed-rows-open", test_printed_rows_open);
  fixture_add ("/cli/warnings", test_warnings);
  fixture_add ("/cli/save/asks-first", test_save_asks_first);
  fixture_add ("/cli/save/and-resume", test_save_and_resume);
  fixture_add ("/cli/save/play-again", test_play_again);
  fixture_add ("/cli/save/device", test_no_numbered_names_beside_device);
  fixture_add ("/cli/locks-of-any-topic", test_locks_of_any_topic);
  fixture_add ("/cli/help-fits-the-rules", test_help_fits_the_rules);
  fixture_add ("/cli/bad-locks", test_bad_locks);
  return g_test_run ();
}
