/* Whose work is whose in a class, and what each pupil has earned. */
#include "support/cli-driver.h"

#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-test-word.h"
#include "classroom/text/bs-class-text.h"

#define NAMED(name, profiles) "'name':'" name "','profiles':[" profiles "],"
#define SET(id, answers) "{'kind':'practice','id':'" id "','time':9,'answers':[" answers "]}"
#define RIGHT "'1 right convert bin dec 110001 | 49'"
#define WRONG "'2 reversed convert dec bin 52 | 1011'"
#define FILE_OF(name, profile, id) WORK (NAMED (name, "'" profile "'"), SET (id, RIGHT))
#define MOODLE(name, number) name "_" number "_assignsubmission_file"

typedef struct
{
  const char *name;
  const char *files[4][2];
  const char *rows; /* "label answers flag flag…" for each, parted by `|` */
} Case;

static const Case cases[] = {
  { "it-is-mine",
    { { "a", FILE_OF ("Ana", "a", "1") },
      { "b", WORK (NAMED ("Bea", "'b','a'"), SET ("1", RIGHT)) } },
    "Ana 1 copied|Bea 1 copied" },
  { "one-login",
    { { "a", FILE_OF ("Ana", "a", "1") },
      { "b", WORK (NAMED ("Bea", "'a'"), SET ("1", RIGHT) "," SET ("2", RIGHT)) } },
    "Ana 1 copied|Bea 2 copied" },
  { "one-profile-apart",
    { { "a", FILE_OF ("Ana", "a", "1") }, { "b", FILE_OF ("Bea", "a", "2") } },
    "Ana 1|Bea 1" },
  { "two-spellings",
    { { "a", FILE_OF ("Inés Muñoz", "a", "1") }, { "b", FILE_OF ("INES  munoz", "a", "2") } },
    "Inés Muñoz 2" },
  { "nameless-is-no-bridge",
    { { "0", WORK ("'profiles':['a','b'],", SET ("3", RIGHT)) },
      { "a", FILE_OF ("Ana", "a", "1") },
      { "b", FILE_OF ("Bea", "b", "2") } },
    "Ana 2|Bea 1" },
  { "file-name-is-no-name",
    { { "first", WORK ("", SET ("1", RIGHT)) }, { "second", WORK ("", SET ("1", RIGHT)) } },
    "first 1" },
  { "namesakes",
    { { "a", FILE_OF ("Ana", "a", "1") },
      { "b", FILE_OF ("Ana", "b", "2") },
      { "c", FILE_OF ("Ana (2)", "c", "3") } },
    "Ana 1|Ana (3) 1|Ana (2) 1" },
  { "one-file-two-folders",
    { { MOODLE ("Ana Li", "1") "/r", FILE_OF ("Ana", "a", "1") },
      { MOODLE ("Bea Gil", "2") "_/r", FILE_OF ("Ana", "a", "1") } },
    "Ana Li 1 copied|Bea Gil 1 copied name-differs" },
  { "nickname",
    { { MOODLE ("Eva Sanz", "7") "_my_file.bsresults", FILE_OF ("snake99", "a", "1") } },
    "Eva Sanz 1 name-differs" },
  { "two-files-one-folder",
    { { MOODLE ("Eva Sanz", "7") "/1", FILE_OF ("sanz, eva", "a", "1") },
      { MOODLE ("Eva Sanz", "7") "/more/2", FILE_OF ("Eva S.", "b", "2") } },
    "Eva Sanz 2" },
  { "namesakes-in-a-download",
    { { MOODLE ("Ana Li", "1") "/r", FILE_OF ("Ana Li", "a", "1") },
      { MOODLE ("Ana Li", "2") "/r", FILE_OF ("Ana Li", "a", "1") } },
    "Ana Li 1 copied|Ana Li (2) 1 copied" },
  { "two-downloads",
    { { "w1/" MOODLE ("Ana Li", "1") "/r", FILE_OF ("Ana", "a", "1") },
      { "w1/" MOODLE ("Bea Gil", "2") "/r", FILE_OF ("Bea", "b", "2") },
      { "w2/" MOODLE ("Ana Li", "2") "/r", FILE_OF ("Ana", "c", "3") } },
    "Ana Li 2|Bea Gil 1" },
  { "namesakes-in-two-downloads",
    { { "w1/" MOODLE ("Ana Li", "1") "/r", FILE_OF ("Ana", "a", "1") },
      { "w1/" MOODLE ("Ana Li", "2") "/r", FILE_OF ("Ana", "b", "2") },
      { "w2/" MOODLE ("Ana Li", "1") "/r", FILE_OF ("Ana", "b", "3") } },
    "Ana Li 1|Ana Li (2) 2" },
  { "blind",
    { { "w1/" MOODLE ("Participant", "1") "/r", FILE_OF ("Ana", "a", "1") },
      { "w2/" MOODLE ("Participant", "2") "/r", FILE_OF ("Bea", "b", "2") } },
    "Participant 1 1|Participant 2 1" },
  { "late-by-hand",
    { { MOODLE ("Ana Li", "1") "/r", FILE_OF ("Ana", "a", "1") },
      { "late", FILE_OF ("Ana Li", "a", "2") } },
    "Ana Li 2" },
  { "edited",
    { { "a", WORK (NAMED ("Ana", ), SET ("1", "'1 right convert dec bin 52 | 1011'," RIGHT)) },
      { "b", WORK (NAMED ("Bea", ), SET ("2", "'1 right convert dec bin 52 | ?'")) } },
    "Ana 1 edited|Bea 0 edited" },
  { "too-modest",
    { { "a", WORK (NAMED ("Ana", ),
                   SET ("1", "'1 wrong convert dec bin 5 | 101','1 unmarked convert dec bin 5 | "
                             "101','1 unmarked convert dec bin 5 | 1','DEC BIN right'")) } },
    "Ana 3" },
};

static void
hand_in (const char *path, const char *json)
{
  g_autofree char *within = g_build_filename ("3B", path, NULL);

  fixture_write (fixture_path (within), json);
}

static void
test_rows (gconstpointer data)
{
  const Case *each = data;
  g_autoptr (GString) rows = g_string_new (NULL);

  for (guint i = 0; each->files[i][0] != NULL; i++)
    hand_in (each->files[i][0], each->files[i][1]);

  g_autoptr (BsClass) class =
      bs_class_read (fixture_path ("3B"), (BsClassNotes){ NULL }, NULL, NULL);
  g_autoptr (BsClassTable) table = bs_class_table_new (class, NULL, FALSE);

  for (guint row = 1; row < table->rows->len; row++)
    {
      const BsPupil *pupil = bs_class_table_get_pupil (table, row);

      g_string_append_printf (rows, "%s%s %u", row > 1 ? "|" : "", pupil->label,
                              bs_class_table_get_score (table, (BsTableCell){ row }).got);
      for (BsFlag flag = 0; flag < BS_N_FLAGS; flag++)
        if (bs_pupil_has_flag (pupil, flag, NULL))
          g_string_append_printf (rows, " %s", bs_flag_ids[flag]);
    }
  g_assert_cmpstr (rows->str, ==, each->rows);
}

#define ITEMS                                                                                      \
  "'items':[{'questions':['convert bin dec 110001','convert dec bin 52','convert dec bin "         \
  "5']},{'drill':1},{'skills':['conversion'],'count':2}]"
#define FOR(item, members) "{'assignment':'KEY','item':" #item "," members "}"
#define ANSWERED(item, time, stage, answers)                                                       \
  FOR (item, "'kind':'practice','id':'" #item #time "','time':" #time ",'stage':'" stage           \
             "','score':3,'answers':[" answers "]")
#define MILESTONE(id, milestone)                                                                   \
  "{'kind':'milestone','id':'" id "','assignment':'KEY','milestone':'" milestone "'}"

static void
hand_in_work (const char *name, const char *top, const char *results)
{
  g_autofree char *json =
      g_strdup_printf ("{'format':'binary-snake-assignment','version':2,%s" ITEMS "}", top);
  g_autoptr (GBytes) bytes = fixture_bytes (json);
  g_autoptr (BsAssignment) assignment = bs_assignment_decode (bytes, NULL);
  g_autoptr (GString) file = g_string_new (NULL);

  g_string_printf (file, WORK ("'name':'%s','assignments':[%s],", "%s"), name, json, results);
  g_string_replace (file, "KEY", assignment->key, 0);
  hand_in (name, file->str);
}

static void
test_out_of_the_whole (void)
{
  hand_in_work ("Ana", "",
                ANSWERED (1, 5, "begun", RIGHT ",'1 right convert dec bin 52 | 110100'"));
  hand_in_work ("Bea", "",
                ANSWERED (1, 6, "finished", WRONG "," WRONG "," WRONG) "," FOR (
                    2, "'kind':'mission','mission':1,'score':3,'answers':['1 right convert bin dec "
                       "11 | 4']") "," ANSWERED (3, 7, "finished", WRONG "," WRONG));
  hand_in_work ("Eva", "", ANSWERED (3, 8, "finished", RIGHT "," RIGHT "," RIGHT));
  cli_assert_says (cli_output ("class 3B", ""),
                   "Mark, out of 10|Whole class|1.67|22%|0%|33%\nAna|2.5|2/3…|–|–\nBea|0|0/3|★ "
                   "0/3|0/2\nEva|2.5|–|–|2/2\n");
  cli_assert_says (cli_output ("class 3B --json", ""),
                   "\"flags\":[]|\"flags\":[\"edited\"]|[{\"stage\":\"begun\",\"score\":2,\"out_"
                   "of\":3},null,null]");
}

/* The answers to the first item were shown, and it cannot be drawn again. */
static void
test_which_attempt_counts (void)
{
  hand_in_work (
      "Ana", "",
      ANSWERED (1, 5, "finished", "'5 wrong convert dec bin 5 | 1'") "," ANSWERED (
          1, 6, "finished",
          "'6 right convert dec bin 5 | 101'") "," ANSWERED (3, 5, "finished",
                                                             WRONG "," WRONG) "," ANSWERED (3, 6,
                                                                                            "begun",
                                                                                            RIGHT));
  cli_assert_says (cli_output ("class 3B", ""), "Mark, out of 10|\nAna|1.25|0/3|–|1/2…\n");
}

static void
test_sittings (void)
{
  hand_in_work ("Ana", "'mode':'test',", MILESTONE ("1", "opened") "," MILESTONE ("2", "finished"));
  hand_in_work ("Bea", "'mode':'test',", MILESTONE ("3", "opened") "," MILESTONE ("4", "opened"));
  hand_in_work (
      "Eva", "'mode':'test',",
      MILESTONE ("5", "second-sitting") "," MILESTONE ("6", "opened") "," MILESTONE ("7", "left"));
  cli_assert_says (
      cli_output ("class 3B --json", ""),
      "\"flags\":[]|\"flags\":[\"left-test\"]|\"flags\":[\"left-test\",\"second-sitting\"]");
  cli_assert_says (cli_output ("class 3B", ""),
                   "before Finish (2): Bea; Eva\n|had begun the test (1): Eva\n");
}

static void
test_flag_stays_with_its_work (void)
{
  hand_in_work ("Ana", "'mode':'test',", MILESTONE ("1", "opened") "," MILESTONE ("2", "left"));
  hand_in_work ("Bea", "", ANSWERED (1, 5, "begun", RIGHT));

  g_autoptr (BsClass) class =
      bs_class_read (fixture_path ("3B"), (BsClassNotes){ NULL }, NULL, NULL);

  g_assert_cmpuint (class->assignments->len, ==, 2);
  for (guint i = 0; i < class->assignments->len; i++)
    {
      const BsAssignment *assignment = class->assignments->pdata[i];

      g_assert_cmpint (bs_pupil_is_flagged (class->pupils->pdata[0], assignment), ==,
                       assignment->is_test);
    }
}

static void
test_late_work_moves_no_column (void)
{
  hand_in_work ("Ana", "'id':'1','title':'First',", ANSWERED (1, 5, "begun", RIGHT));
  hand_in_work ("Bea", "'id':'2','title':'Second',", ANSWERED (1, 6, "begun", RIGHT));
  hand_in_work ("Eva", "'id':'1','title':'First',", ANSWERED (1, 7, "begun", RIGHT));
  cli_assert_says (cli_output ("class 3B --marks", ""), "\"First\",\"Second\"");
}

static void
test_word (void)
{
  static const char *const unmarked[] = { "class 3B", "class 3B --json", "class 3B --csv",
                                          "class 3B --word comet" };
  g_autofree char *digest = bs_test_word_digest ("Río 42");
  g_autofree char *top = g_strdup_printf ("'mode':'test','word_digest':'%s',", digest);

  hand_in_work ("Ana", top, ANSWERED (1, 5, "finished", "'1 unmarked convert dec bin 52 | 1011'"));
  for (guint i = 0; i < G_N_ELEMENTS (unmarked); i++)
    {
      const CliRun run = cli_run (unmarked[i], "");

      g_assert_cmpint (run.status, ==, 0);
      cli_assert_says (run.err, "A test is not marked");
      g_assert_null (strstr (run.out, "110100"));
      g_assert_null (strstr (run.out, "evers"));
      g_assert_null (strstr (run.out, "0/3"));
    }
  cli_assert_says (cli_output ("class 3B --word RIO42", ""), "0/3|Digits in reverse order");
  g_assert_true (bs_test_word_keep ("Río 42", digest, NULL));

  g_autoptr (GSubprocessLauncher) login = cli_launcher ();

  g_subprocess_launcher_setenv (login, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  cli_assert_says (cli_run_with (login, "class 3B").out, "0/3|Digits in reverse order");
}

/* The window wrote both. */
static void
test_real_files (void)
{
  g_autoptr (BsAssignment) test = bs_assignment_load (
      g_test_get_filename (G_TEST_DIST, "fixtures", "v2", "test.bsassignment", NULL), NULL);
  g_autofree char *work = fixture_read (
      g_test_get_filename (G_TEST_DIST, "fixtures", "v2", "test-sat.bsresults", NULL));

  hand_in ("sat", work);
  g_assert_nonnull (strstr (work, test->key));
  g_assert_true (bs_test_word_fits ("cohete 7183", test->word_digest));
  cli_assert_says (
      cli_output ("class 3B --json --word cohete7183", ""),
      "\"reversed\":1|[\"left-test\"]|\"score\":0,\"out_of\":2},null]|\"incomplete\":[]");
}

#define LESSON(id, answers) "{'kind':'lesson','id':'" id "','level':1,'answers':[" answers "]}"
#define STUMBLED "'1,level=1,aided,stumble=carry right add 0001 0001 | 0010'"

/* The first file is one that the program wrote, of the four lessons up to two's complement. */
static void
test_aided_work (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "fixtures", "v2", "lessons.json", NULL);
  g_autofree char *real = NULL;

  g_assert_true (g_file_get_contents (path, &real, NULL, NULL));
  hand_in ("Ana", real);
  hand_in ("Bea", WORK ("", LESSON ("b", STUMBLED "," STUMBLED "," WRONG)));
  hand_in ("Eva", WORK ("", LESSON ("e", STUMBLED)));
  cli_assert_says (cli_output ("class 3B --json", ""),
                   "\"answers\":16,\"right\":12,\"aided\":15|\"answers\":1,\"right\":0,\"aided\":2|"
                   "\"steps\":[{\"skill\":\"arithmetic/add\",\"step\":\"carry\",\"pupils\":2,"
                   "\"times\":3},{\"skill\":\"signed/twos\"|\"incomplete\":[]");
  cli_assert_says (cli_output ("class 3B", ""),
                   "Answers with help: 18. Without: 17.\nHard step: |(Binary addition) · 2 pupils");
  cli_assert_says (cli_output ("class 3B --csv", ""), "aided|step_id|carry");
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/marks/rows/", cases[i].name, NULL);

      fixture_add_data (path, &cases[i], test_rows);
    }
  fixture_add ("/marks/out-of-the-whole", test_out_of_the_whole);
  fixture_add ("/marks/which-attempt-counts", test_which_attempt_counts);
  fixture_add ("/marks/sittings", test_sittings);
  fixture_add ("/marks/aided-work", test_aided_work);
  fixture_add ("/marks/flag-stays-with-its-work", test_flag_stays_with_its_work);
  fixture_add ("/marks/late-work-moves-no-column", test_late_work_moves_no_column);
  fixture_add ("/marks/word", test_word);
  fixture_add ("/marks/real-files", test_real_files);
  return g_test_run ();
}
