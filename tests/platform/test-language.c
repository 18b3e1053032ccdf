/* The locale belongs to the process, so each case runs this program again as a probe. */
#include "platform/bs-language.h"
#include "quiz/text/bs-question-text.h"
#include "text/bs-csv.h"
#include "text/bs-number-text.h"

#define SPANISH "Escribe este número en binario\n"
#define ENGLISH "Write this number in binary\n"

static const char *program;

static const char *
own_sentence (void)
{
  return bs_question_prompt (BS_BASE_BIN);
}

static const char *
library_sentence (void)
{
  return g_dgettext ("glib20", "Usage:");
}

static int
probe (const char *(*sentence) (void) )
{
  const BsLanguage turns[] = { BS_LANGUAGE_SPANISH, BS_LANGUAGE_ENGLISH, BS_LANGUAGE_SPANISH,
                               BS_LANGUAGE_SYSTEM };

  bs_language_init ();
  g_print ("%s\n", sentence ());
  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      bs_language_set (turns[i]);
      g_print ("%s\n", sentence ());
    }
  return 0;
}

static int
probe_signs (void)
{
  bs_language_init ();
  bs_language_set (BS_LANGUAGE_SPANISH);

  g_autoptr (GBytes) csv = bs_csv_free_to_bytes (bs_csv_new ((const char *[]){ "a", "b" }, 2));
  const gboolean has_semicolon =
      memchr (g_bytes_get_data (csv, NULL), ';', g_bytes_get_size (csv)) != NULL;
  BsSkill skill = 0;

  bs_skill_from_id ("fixed-point/to-fixed", &skill);
  g_print ("6%s5|%s|%s|CSV%c", bs_decimal_sign (), bs_topic_name (bs_skill_get_topic (skill)),
           bs_base_name (BS_BASE_BIN), has_semicolon ? ';' : ',');
  return 0;
}

static char *
run_probe (const char *which, const char *settings)
{
  g_autofree char *quoted = g_shell_quote (program);
  g_autofree char *command = g_strdup_printf (
      "env -u LANG -u LANGUAGE -u LC_ALL -u LC_MESSAGES -u LC_CTYPE -u LC_NUMERIC %s %s %s",
      settings, quoted, which);
  char *output = NULL;
  int status;

  g_test_message ("%s", settings);
  g_assert_true (g_spawn_command_line_sync (command, &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return output;
}

static void
test_switching (void)
{
  static const struct
  {
    const char *settings;
    const char *system;
  } cases[] = {
    { "", ENGLISH },
    { "LANG=C", ENGLISH },
    { "LC_ALL=C LANG=es_ES.UTF-8", ENGLISH },
    { "LC_ALL=POSIX", ENGLISH },
    { "LANG=C.UTF-8", ENGLISH },
    { "LANG=zu_ZA.UTF-8", ENGLISH },
    { "LANG=es_ES.UTF-8 LANGUAGE=en_GB:es", ENGLISH },
    { "LANG=es_ES.UTF-8", SPANISH },
    { "LANG=C.UTF-8 LC_MESSAGES=es_MX.UTF-8", SPANISH },
    { "LANG=C LANGUAGE=ca:es", SPANISH },
    { "LANG=ca_ES.UTF-8@valencia", SPANISH },
    { "LANG=gl_ES.UTF-8", SPANISH },
    { "LANG=zu_ZA.UTF-8 LANGUAGE=zu:eu", SPANISH },
    { "LANG=eu_ES.UTF-8 LANGUAGE=eu:en_GB:es", ENGLISH },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *output = run_probe ("own", cases[i].settings);
      g_autofree char *expected =
          g_strconcat (cases[i].system, SPANISH ENGLISH SPANISH, cases[i].system, NULL);

      g_assert_cmpstr (output, ==, expected);
    }
}

static void
test_libraries_follow (void)
{
  if (!g_file_test ("/usr/share/locale/es/LC_MESSAGES/glib20.mo", G_FILE_TEST_EXISTS))
    {
      g_test_skip ("GLib's Spanish catalogue is not installed");
      return;
    }

  g_autofree char *output = run_probe ("library", "LANG=C");
  g_assert_cmpstr (output, ==, "Usage:\nUso:\nUsage:\nUso:\nUsage:\n");
}

#define COMMA "6,5|Coma fija|Binario|"
#define POINT "6.5|Punto fijo|Binario|"

static void
run (const char *command)
{
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

/* Only es_ES and es_MX are generated. */
static void
test_signs (void)
{
  static const char *const cases[][2] = {
    { "LANG=es_ES.UTF-8", COMMA "CSV;" },
    { "LANG=es_ES.UTF-8 LC_PAPER=xx_XX.UTF-8", COMMA "CSV;" },
    { "LANG=es_ES.UTF-8 LC_NUMERIC=xx_XX.UTF-8", COMMA "CSV;" },
    { "LANG=es_MX.UTF-8", POINT "CSV," },
    { "LANG=es_MX.UTF-8 LC_TIME=xx_XX.UTF-8", POINT "CSV," },
    { "LANG=es_GT.UTF-8", POINT "CSV," },
    { "LANG=es_CL.UTF-8", COMMA "CSV," },
    { "LANG=en_US.UTF-8", COMMA "CSV," },
  };
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *quoted = g_shell_quote (folder);
  g_autofree char *generate =
      g_strdup_printf ("sh -c 'for name in es_ES es_MX; do localedef -i $name -f UTF-8 "
                       "\"$0/$name.UTF-8\" || exit; done' %s",
                       quoted);
  g_autofree char *clean = g_strconcat ("rm -r ", quoted, NULL);

  run (generate);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *settings = g_strdup_printf ("LOCPATH=%s %s", quoted, cases[i][0]);
      g_autofree char *output = run_probe ("signs", settings);

      g_assert_cmpstr (output, ==, cases[i][1]);
    }
  run (clean);
}

static gpointer
word_in_thread (gpointer unused)
{
  bs_language_use_in_thread ();
  return (gpointer) own_sentence ();
}

/* Other threads may be reading the environment, so a change of language must leave it alone. */
static void
test_threads (void)
{
  bs_language_init ();

  g_auto (GStrv) before = g_get_environ ();

  bs_language_set (BS_LANGUAGE_SPANISH);
  g_assert_cmpstr (bs_language_get_name (BS_LANGUAGE_ENGLISH), ==, "English");
  g_assert_cmpstr (g_thread_join (g_thread_new (NULL, word_in_thread, NULL)), ==,
                   "Escribe este número en binario");
  g_assert_cmpstrv (environ, before);
  bs_text_use_denary (TRUE);
  bs_language_set (BS_LANGUAGE_ENGLISH);
  g_assert_cmpstr (bs_base_name (BS_BASE_DEC), ==, "Denary");
  g_assert_cmpstrv (environ, before);
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "own") == 0)
    return probe (own_sentence);
  if (g_strcmp0 (argv[1], "library") == 0)
    return probe (library_sentence);
  if (g_strcmp0 (argv[1], "signs") == 0)
    return probe_signs ();

  program = argv[0];
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/language/switching", test_switching);
  g_test_add_func ("/language/signs", test_signs);
  g_test_add_func ("/language/libraries-follow", test_libraries_follow);
  g_test_add_func ("/language/threads", test_threads);
  return g_test_run ();
}
