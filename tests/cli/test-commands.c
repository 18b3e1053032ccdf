/* `show`, `heist`, the commands about questions, and the exit statuses of all. */
#include "practice/model/bs-set-activity.h"
#include "support/cli-driver.h"

#include <string.h>

#define DEC_TO_BIN " --from dec --to BIN"

/* Whole outputs, in which ' stands for ". */
static const char *const outputs[][2] = {
  { "convert 13" DEC_TO_BIN, "1101\n" },
  { "convert '0x ff' --from=Hex --to=oct --lang es", "377\n" },
  { "convert 18446744073709551615 --from dec --to hex", "FFFFFFFFFFFFFFFF\n" },
  { "convert 13 --json" DEC_TO_BIN, "{'result':'1101'}\n" },
  { "convert 13 --json --check 01101" DEC_TO_BIN,
    "{'result':'1101','correct':true,'mistakes':[]}\n" },
  { "convert 11 --json --check 1101 --lang es" DEC_TO_BIN,
    "{'result':'1011','correct':false,'mistakes':['reversed']}\n" },
  { "convert 4 --json --check 1" DEC_TO_BIN,
    "{'result':'100','correct':false,'mistakes':['reversed','zeros-dropped']}\n" },
  { "solve 'to-fixed 6,625' --lang es", "110.101\n" },
  { "solve 'from-fixed 110.101' --lang es --json", "{'result':'6.625'}\n" },
  { "show won --lang es",
    "{'game':'corridor','code':null,'title':null,'state':'won','position':[3,"
    "3],'moves':2,'par':2,'stars':3,'base':'BIN','card':null,'charges':null,'tools':[],'gems':0,'"
    "hints':0,'undos':0}\n" },
  { "show c100000007b4",
    "{'game':'corridor','code':'C100-0000-07B4','title':null,'state':'playing','position':[5,0],'"
    "moves':0,'par':5,'stars':0,'base':'BIN','card':null,'charges':null,'tools':[],'gems':0,'hints'"
    ":0,'undos':0}\n" },
  { "show M101-B2", "{'game':'archers','code':null,'title':null,'state':'round-over','round':1,'"
                    "turn':null,'positions':{'A':[2,0],'B':[2,4]},'score':{'A':1,'B':0},'arrows':"
                    "null,'winner':null,'hints':0,'undos':0}\n" },
  { "show A1QR-0031-MZFB",
    "{'game':'archers','code':'A1QR-0031-MZFB','title':null,'state':'playing','round':1,'turn':'B',"
    "'positions':{'A':[8,0],'B':[0,8]},'score':{'A':0,'B':0},'arrows':{'A':3,'B':3},'winner':null,'"
    "hints':0,'undos':0}\n" },
};

static void
test_outputs (void)
{
  fixture_write (fixture_path ("won"),
                 CORRIDOR (BOARD "," LOCK, ",'moves':['move w 10','move d 11','answer 19']"));
  /* A file wins over the code that has its name. */
  fixture_write (fixture_path ("M101-B2"),
                 ARCHERS ("'boards':[" FOREST "]",
                          ",'moves':['move w','move s','move w','move s','shoot d']"));
  for (guint i = 0; i < G_N_ELEMENTS (outputs); i++)
    {
      g_autofree char *expected = fixture_json (outputs[i][1]);
      g_assert_cmpstr (cli_output (outputs[i][0], ""), ==, expected);
    }
}

static void
test_working_and_verdict (void)
{
  cli_assert_says (cli_output ("convert 116 --from oct --to dec --steps", ""),
                   "78\n|64 + 8 + 6 = 78");
  cli_assert_says (cli_output ("convert 11 --check 1101" DEC_TO_BIN, ""),
                   "1011\n|reverse order|11 ÷ 2 = 5");
  cli_assert_says (cli_output ("convert 11 --check 1101 --lang es" DEC_TO_BIN, ""),
                   "1011\n|Parece que|resto");
}

static void
test_help (void)
{
  cli_assert_says (cli_output ("--help", ""), "Usage|corridor|archers|play|show|convert|worksheet");
  cli_assert_says (cli_output ("play --help --lang es", ""), "Uso|ARCHIVO");
  g_assert_true (
      g_regex_match_simple ("^binary-snake-cli [0-9.]+$", cli_output ("--version", ""), 0, 0));
}

static void
test_language_of_the_system (void)
{
  g_autoptr (GSubprocessLauncher) launcher = cli_launcher ();

  g_subprocess_launcher_setenv (launcher, "LC_ALL", "es_MX.UTF-8", TRUE);
  cli_assert_says (cli_run_with (launcher, "play M101-B2").out, "bienvenida|Entrenamiento 1|░");
}

/* Arguments, and a piece of the complaint. */
static const char *const bad_inputs[][2] = {
  { "show missing.bsnake", "no such file" },
  { "play C100-0000-07B5", "mistyped" },
  { "play P19M-0000-07R1", "desktop program" },
  { "show .", "folder" },
  { "play damaged --save damaged", "“damaged”|Line 1, column 10" },
  { "show damaged --lang es", "«damaged»|Línea 1, columna 10" },
  { "play M101-B2 --save missing/match", "Cannot save|folder" },
  { "play M101-B2 --save damaged/match", "Cannot save|folder" },
  { "convert 12 --from bin --to dec", "“2”" },
  { "convert 5.375" DEC_TO_BIN, "could be a fraction, or 5375" },
  { "convert FF_16 --from hex --to dec", "could be FF in base 16, or FF16" },
  { "solve 'to-ieee 1,024'", "could be 1.024 or 1024" },
  { "solve 'to-float 16 8 -2.500 ' --lang es", "puede ser −2,5 o −2500" },
  { "convert -5" DEC_TO_BIN, "“-5”" },
  { "convert 18446744073709551616" DEC_TO_BIN, "Cannot read the number" },
  { "convert 5 --check 12 --json" DEC_TO_BIN, "Cannot read the answer" },
};

static const char *const wrong_uses[][2] = {
  { "", "Name a command" },
  { "dance", "“dance”" },
  { "show", "show FILE" },
  { "corridor extra", "corridor [" },
  { "corridor --colour", "“--colour”" },
  { "corridor --size 5", "--size" },
  { "corridor --lang es --length", "--length|valor" },
  { "corridor --lang zz", "es, en" },
  { "corridor --length 1", "2 to 4096" },
  { "corridor --length 4097", "2 to 4096" },
  { "corridor --length 20 --guards 141", "0 to 140" },
  { "corridor --length 20 --lasers 6", "0 to 5" },
  { "corridor --base dec", "bin, oct, hex" },
  { "corridor --seed 4294967296", "4294967295" },
  { "corridor --seed -1", "--seed" },
  { "archers --size 6", "5, 7, 9" },
  { "archers --rounds 2", "1, 3" },
  { "archers --puzzle 6", "from 2 to 5" },
  { "archers --puzzle 1", "from 2 to 5" },
  { "archers --puzzle 3 --size 9", "5, 7." },
  { "archers --puzzle 3 --rules classic", "--rules|--size" },
  { "heist --level tough", "easy, medium, hard" },
  { "heist --base dec", "bin, oct, hex" },
  { "heist --daily 2027-02-30", "YYYY-MM-DD|2000-01-01|2099-12-31" },
  { "heist --daily today --seed 1", "not both" },
  { "convert 5 --from dec", "--to" },
  { "worksheet out.pdf --bits 5", "4, 8, 12, 16" },
  { "worksheet out.pdf --count 0", "--count" },
  { "worksheet out.pdf --from hex --to hex", "different" },
};

static void
assert_fails (const char *const failure[2], int status)
{
  const CliRun run = cli_run (failure[0], "");

  cli_assert_says (run.err, failure[1]);
  g_assert_cmpint (run.status, ==, status);
  g_assert_true (*run.out == '\0' || strstr (failure[0], "M101-B2") != NULL);
}

static void
test_bad_input (void)
{
  fixture_write (fixture_path ("damaged"), "{'format'");
  for (guint i = 0; i < G_N_ELEMENTS (bad_inputs); i++)
    assert_fails (bad_inputs[i], 1);
  fixture_assert_holds (fixture_path ("damaged"), "{'format'");
}

static void
test_wrong_use (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (wrong_uses); i++)
    assert_fails (wrong_uses[i], 2);
  g_assert_cmpuint (fixture_count_files (fixture_path ("")), ==, 0);
}

static void
test_worksheet (void)
{
  const CliRun run =
      cli_run ("worksheet out.pdf --from dec --to hex --bits 8 --count 2 --seed 7", "");
  const char *read_back[] = { "pdftotext", "-layout", fixture_path ("out.pdf"), "-", NULL };
  g_autofree char *text = NULL;

  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpstr (run.out, ==, "Code: P19M-0000-07R1\n");
  g_assert_true (g_spawn_sync (NULL, (char **) read_back, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &text, NULL, NULL, NULL));
  cli_assert_says (text, "82₁₀|134₁₀|P19M-0000-07R1|\f|52₁₆|86₁₆");
  g_assert_cmpint (cli_run ("worksheet missing/out.pdf --count 1", "").status, ==, 1);
}

static void
test_heist (void)
{
  cli_assert_says (cli_output ("heist --level medium --daily 2027-01-31 --save day.bsnake", ""),
                   "Medium heist · 31 January");
  cli_output ("heist --level medium --seed 20270131 --save seed.bsnake", "");
  g_assert_cmpstr (cli_output ("show day.bsnake", ""), ==, cli_output ("show seed.bsnake", ""));
  cli_assert_says (cli_output ("heist --seed 5 --base hex", ""), "Easy heist|Hexadecimal");
}

static void
test_solve (void)
{
  g_assert_cmpstr (cli_output ("solve 'from-signed twos 11101100' --lang es", ""), ==, "-20\n");
  g_assert_cmpstr (
      cli_output ("solve 'to-signed twos 8 -20' --check '1110 1011' --json", ""), ==,
      "{\"result\":\"11101100\",\"correct\":false,\"mistakes\":[\"one-not-added\"]}\n");
  cli_assert_says (cli_output ("solve 'add 0110 0011' --steps", ""), "1001\n|carry");
  cli_assert_says (cli_run ("solve 'to-signed twos 8 200'", "").err, "8 bits|to-signed twos 8 -20");
}

static void
test_question_statuses (void)
{
  static const struct
  {
    const char *arguments;
    int status;
  } cases[] = {
    { "solve 'add 01'", 1 },
    { "solve ''", 1 },
    { "solve 'add 01 01' --check two", 1 },
    { "solve add 01 01", 2 },
    { "questions --json", 2 },
    { "questions --topic sums", 2 },
    { "questions --topic logic,", 2 },
    { "questions --topic logic --bases 2", 2 },
    { "questions --topic logic --bases hex", 2 },
    { "questions --topic logic --count 201", 2 },
    { "worksheet out.pdf --topic logic --from bin", 2 },
    { "worksheet out.pdf --layout wide", 2 },
    { "moodle missing/out.gift --topic logic", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const CliRun run = cli_run (cases[i].arguments, "");

      g_assert_cmpint (run.status, ==, cases[i].status);
      g_assert_cmpstr (run.out, ==, "");
      g_assert_cmpstr (run.err, !=, "");
    }
}

static void
test_questions (void)
{
  const char *out = cli_output (
      "questions --topic 'signed/twos, Conversion' --bases bin,dec --count 30 --seed 5 --json", "");
  g_autoptr (JsonNode) root = json_from_string (out, NULL);
  JsonArray *items = json_object_get_array_member (json_node_get_object (root), "questions");
  BsCode code;

  g_assert_true (bs_code_read (json_object_get_string_member (json_node_get_object (root), "code"),
                               &code, NULL));
  BsSetOptions options;
  g_assert_true (bs_code_get_set (&code, &options));
  g_assert_cmpuint (bs_skills_count (options.skills), ==, 3);
  g_assert_cmpuint (json_array_get_length (items), ==, 30);

  g_autoptr (GArray) set = bs_question_set_generate (&options, 30);
  for (guint i = 0; i < set->len; i++)
    {
      JsonObject *item = json_array_get_object_element (items, i);
      g_autofree char *line = bs_question_write (g_array_index (set, BsQuestion, i));
      const BsAnswer answer = bs_question_solve (g_array_index (set, BsQuestion, i));

      g_assert_cmpstr (json_object_get_string_member (item, "question"), ==, line);
      g_assert_cmpstr (json_object_get_string_member (item, "answer"), ==, answer.text);
    }
  cli_assert_says (cli_output ("questions --list", ""),
                   "conversion |conversion/bin-dec |signed |signed/twos ");
}

/* What Moodle's importer needs to see a short-answer question. */
static void
test_moodle (void)
{
  g_auto (GStrv) ids = bs_skills_to_ids (bs_skills_all ());
  g_autofree char *topics = g_strjoinv (",", ids);
  g_autofree char *arguments =
      g_strdup_printf ("moodle out.gift --topic %s --count 100 --seed 1 --lang es", topics);
  g_autoptr (GRegex) form = g_regex_new (
      "(?(DEFINE)(?<text>(?:[^\\\\#=~{}:\n]++|\\\\[\\\\#=~{}:])++))^::(?&text)::\\[html\\](?&text){"
      "\n(?:"
      /* A short answer, or a choice where Moodle could not mark what is typed. */
      "(=(?:%100%|(?!%))(?&text)#(?&text)\n)+(=%0%(?&text)#(?&text)\n)*=%0%\\*#(?&text)\n|"
      "(~(?&text)#(?&text)\n)*=(?&text)#(?&text)\n(~(?&text)#(?&text)\n)*"
      ")####(?&text)\n}$",
      0, 0, NULL);
  g_autofree char *gift = NULL;

  cli_output (arguments, "");
  g_assert_true (g_file_get_contents (fixture_path ("out.gift"), &gift, NULL, NULL));
  g_assert_null (strstr (gift, "->"));

  g_auto (GStrv) questions = g_strsplit (g_strchomp (gift), "\n\n", -1);
  g_assert_cmpuint (g_strv_length (questions), ==, 100);
  for (char **question = questions; *question != NULL; question++)
    g_assert_true (g_regex_match (form, *question, 0, NULL));
  g_assert_cmpuint (cli_count (gift, "=%0%"), >, 200);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/cli/outputs", test_outputs);
  fixture_add ("/cli/working-and-verdict", test_working_and_verdict);
  fixture_add ("/cli/help", test_help);
  fixture_add ("/cli/language-of-the-system", test_language_of_the_system);
  fixture_add ("/cli/status/bad-input", test_bad_input);
  fixture_add ("/cli/status/wrong-use", test_wrong_use);
  fixture_add ("/cli/worksheet", test_worksheet);
  fixture_add ("/cli/heist", test_heist);
  fixture_add ("/cli/solve", test_solve);
  fixture_add ("/cli/status/questions", test_question_statuses);
  fixture_add ("/cli/questions", test_questions);
  fixture_add ("/cli/moodle", test_moodle);
  return g_test_run ();
}
