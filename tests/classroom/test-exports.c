/* The paper exam, and what can be said of the web page without a browser. */
#include "support/cli-driver.h"

#include "classroom/model/bs-assignment-file.h"
#include "classroom/model/bs-test-word.h"

#define ASSIGNMENT(top, items)                                                                     \
  "{'format':'binary-snake-assignment','version':2," top "'items':[" items "]}"
#define ITEMS                                                                                      \
  "{'drill':1},{'questions':['convert dec bin "                                                    \
  "1234'],'points':5},{'skills':['conversion/dec-hex'],'count':7}"

static const char *
read_pdf (const char *name)
{
  char *text = NULL;

  g_assert_true (g_spawn_sync (NULL,
                               (char *[]){ (char *) "pdftotext", (char *) "-layout",
                                           (char *) fixture_path (name), (char *) "-", NULL },
                               NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  g_test_queue_free (text);
  return text;
}

static void
test_versions (void)
{
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      g_autoptr (GArray) skills =
          g_array_append_val (g_array_new (FALSE, FALSE, sizeof skill), skill);
      const BsItem item = { BS_ITEM_DRAWN,
                            .drawn = { .skills = skills, .bits = 8, .count = 2, .seed = skill } };
      g_autoptr (GPtrArray) versions = bs_item_draw_versions (&item, 2, 0);

      for (guint i = 0; i < item.drawn.count; i++)
        {
          const BsQuestion a = g_array_index ((GArray *) versions->pdata[0], BsQuestion, i);
          const BsQuestion b = g_array_index ((GArray *) versions->pdata[1], BsQuestion, i);

          g_assert_cmpuint (bs_question_get_skill (b), ==, skill);
          g_assert_cmpuint (bs_question_get_level (b), ==, bs_question_get_level (a));
        }
    }
}

static void
test_exam (void)
{
  const char *path = fixture_path ("a.bsassignment");

  fixture_write (path, ASSIGNMENT ("'title':'Unit <1>',", ITEMS));
  cli_assert_says (cli_output ("exam a.bsassignment out.pdf --versions 2", ""),
                   "out-key.pdf|Left out|Drill 1");

  g_autoptr (BsAssignment) assignment = bs_assignment_load (path, NULL);
  g_autoptr (GPtrArray) versions =
      bs_item_draw_versions (bs_assignment_get_item (assignment, 3), 2, 0);
  const char *paper = read_pdf ("out.pdf"), *key = read_pdf ("out-key.pdf");

  cli_assert_says (paper, "Unit <1>|Version A|Name:|/ 12|5 points|1234|(5)|8.|Version B|1234");
  g_assert_null (strstr (paper, "code"));
  g_assert_null (strstr (paper, "0010"));
  for (guint version = 0; version < versions->len; version++)
    for (guint i = 0; i < 7; i++)
      {
        const BsQuestion question =
            g_array_index ((GArray *) versions->pdata[version], BsQuestion, i);
        const BsAnswer answer = bs_question_solve (question);
        g_autofree char *asked =
            g_strdup_printf ("%" G_GUINT64_FORMAT " ", g_ascii_strtoull (answer.text, NULL, 16));
        g_autofree char *solved = g_strjoin ("|", asked, answer.text, NULL);
        const char *name = version == 0 ? "Version A" : "Version B";

        cli_assert_says (strstr (paper, name), asked);
        cli_assert_says (strstr (key, name), solved);
        g_assert_cmpuint (bs_questions_count (versions->pdata[1 - version], question), ==, 0);
      }
  cli_output ("exam a.bsassignment out.pdf --versions 2", "");
  g_assert_cmpstr (read_pdf ("out.pdf"), ==, paper);
  cli_output ("exam a.bsassignment out.pdf --versions 2 --seed 1", "");
  g_assert_cmpstr (read_pdf ("out.pdf"), !=, paper);
}

static void
test_refusals (void)
{
  g_autofree char *digest = bs_test_word_digest ("comet");
  g_autofree char *test =
      g_strdup_printf (ASSIGNMENT ("'mode':'test','word_digest':'%s',", ITEMS), digest);

  fixture_write (fixture_path ("test"), test);
  fixture_write (fixture_path ("boards"), ASSIGNMENT ("", "{'drill':1}"));
  fixture_write (fixture_path ("half"), ASSIGNMENT ("", "{'drill':1,'points':0.5}"));
  fixture_write (fixture_path ("mine-key.pdf"), "My notes");
  cli_assert_says (cli_run ("exam test out.pdf", "").err, "--word");
  cli_assert_says (cli_run ("webpage test out.html --word river", "").err, "not the word");
  cli_assert_says (cli_run ("webpage boards out.html", "").err, "no questions");
  cli_assert_says (cli_run ("webpage half out.html", "").err, "Item 1|points|1 to 100");
  cli_assert_says (cli_run ("webpage test test --word comet", "").err, "--force");
  cli_assert_says (cli_run ("exam test mine.pdf --word comet", "").err, "mine-key.pdf|--force");
  g_assert_cmpint (cli_run ("exam test", "").status, ==, 2);
  g_assert_cmpint (cli_run ("exam test out.pdf --versions 27", "").status, ==, 2);
  g_assert_cmpuint (fixture_count_files (fixture_path ("")), ==, 4);
}

static void
test_page_of_a_test (void)
{
  fixture_write (fixture_path ("homework"),
                 ASSIGNMENT ("", "{'questions':['convert dec bin 1234']}"));
  fixture_write (fixture_path ("test"), ASSIGNMENT ("'mode':'test',", ITEMS));
  cli_output ("webpage homework homework.html", "");
  cli_assert_says (cli_output ("webpage test test.html", ""), "Left out|Drill 1");

  g_autofree char *homework = fixture_read (fixture_path ("homework.html"));
  g_autofree char *test = fixture_read (fixture_path ("test.html"));

  g_assert_nonnull (strstr (homework, "10011010010"));
  g_assert_null (strstr (test, "10011010010"));
  g_assert_null (strstr (test, "\"outcomes\""));
  g_assert_null (strstr (test, "\"methods\""));
  g_assert_null (strstr (homework, "://"));
}

static void
test_worksheet_code (void)
{
  cli_output ("worksheet with.pdf --answers none", "");
  cli_output ("worksheet without.pdf --answers none --no-code", "");
  g_assert_nonnull (strstr (read_pdf ("with.pdf"), "code:"));
  g_assert_null (strstr (read_pdf ("without.pdf"), "code:"));
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/exports/versions", test_versions);
  fixture_add ("/exports/exam", test_exam);
  fixture_add ("/exports/refusals", test_refusals);
  fixture_add ("/exports/page-of-a-test", test_page_of_a_test);
  fixture_add ("/exports/worksheet-code", test_worksheet_code);
  return g_test_run ();
}
