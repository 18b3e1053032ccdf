/* The closing line of scripts/test, on which CI's verdict rests, and how builds are set up. */
#include "checkout.h"

#define RUN(result, output) "{\"result\": \"" result "\", \"stdout\": \"" output "\"}"

typedef struct
{
  const char *path;
  const char *log;
  const char *verdict;
} Count;

static const Count counts[] = {
  { "/scripts/count/cases", RUN ("OK", "1..2\\nok 1 /a\\nok 2 /b") "\n" RUN ("OK", "ok 1 /c"),
    "3 passed, 0 failed\nexit 0\n" },
  { "/scripts/count/skipped", RUN ("OK", "ok 1 /a\\nok 2 /b # SKIP why"),
    "1 passed, 0 failed\nexit 0\n" },
  { "/scripts/count/failed", RUN ("FAIL", "not ok 1 /a\\nok 2 /b\\nnot ok 3 /c"),
    "1 passed, 2 failed\nexit 1\n" },
  { "/scripts/count/crashed", RUN ("ERROR", "1..2\\nok 1 /a"), "1 passed, 1 failed\nexit 1\n" },
  { "/scripts/count/timed-out", RUN ("TIMEOUT", ""), "0 passed, 1 failed\nexit 1\n" },
  { "/scripts/count/not-tap", RUN ("OK", "valid"), "1 passed, 0 failed\nexit 0\n" },
};

static void
test_count (gconstpointer data)
{
  const Count *count = data;
  g_autofree char *verdict =
      checkout_run ("set +e; scripts/count-cases 0 <(echo \"$1\"); echo exit $?", count->log);

  g_assert_cmpstr (verdict, ==, count->verdict);
}

static void
test_failed_build (void)
{
  g_autofree char *verdict = checkout_run ("set +e; scripts/count-cases \"$1\"; echo exit $?", "1");

  g_assert_cmpstr (verdict, ==, "0 passed, 1 failed\nexit 1\n");
}

static void
test_language (void)
{
  static const char *const cases[][2] = {
    { "", "en\n" },
    { "LANG=es_AR.UTF-8", "es\n" },
    { "LANG=ca_ES@valencia", "es\n" },
    { "LC_MESSAGES=gl_ES LANG=en_GB", "es\n" },
    { "LANGUAGE=fr:eu", "es\n" },
    { "LANGUAGE=ca:en:es", "en\n" },
    { "LANGUAGE=pt:es:en", "es\n" },
    { "LANG=esu_US", "en\n" },
    { "LC_ALL=C LANG=es_ES", "en\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *said =
          checkout_run ("unset LANGUAGE LC_ALL LC_MESSAGES LANG; eval \"$1\" 2> /dev/null; "
                        "source scripts/set-up.bash; say en es 2>&1",
                        cases[i][0]);
      g_assert_cmpstr (said, ==, cases[i][1]);
    }
}

static void
test_distributions (void)
{
  static const char *const cases[][2] = {
    { "ID=debian", "apt\n" },
    { "ID=ubuntu\nID_LIKE=debian", "apt\n" },
    { "ID=linuxmint\nID_LIKE=\"ubuntu debian\"", "apt\n" },
    { "ID=elementary\nID_LIKE='ubuntu'", "apt\n" },
    { "ID=rocky\nID_LIKE=\"rhel fedora\"\nNAME=\"not debian\"", "other\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *said = checkout_run ("source scripts/set-up.bash; "
                                            "names_debian <(echo \"$1\") && echo apt || echo other",
                                            cases[i][0]);
      g_assert_cmpstr (said, ==, cases[i][1]);
    }
}

static char *
configure_without_xtst (const char *option)
{
  return checkout_run (
      "scratch=$(mktemp -d); trap 'rm -rf \"$scratch\"' EXIT\n"
      "export REAL=${PKG_CONFIG:-pkg-config} PKG_CONFIG=$scratch/pkg-config\n"
      "echo '#!/bin/sh\ncase $* in *xtst*) exit 1; esac; exec \"$REAL\" \"$@\"' > \"$PKG_CONFIG\"\n"
      "chmod +x \"$PKG_CONFIG\"\n"
      "meson setup $1 \"$scratch/build\" 2>&1 && echo 'It worked' || echo 'It failed'",
      option);
}

static void
test_window_tests_are_optional (void)
{
  g_autofree char *plain = configure_without_xtst ("");
  g_autofree char *forced = configure_without_xtst ("-Dwindow_tests=enabled");

  g_assert_true (g_pattern_match_simple ("*window tests are skipped*xtst*It worked\n", plain));
  g_assert_true (g_pattern_match_simple ("*ERROR*xtst*It failed\n", forced));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  checkout_enter ();
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_test_add_data_func (counts[i].path, &counts[i], test_count);
  g_test_add_func ("/scripts/count/failed-build", test_failed_build);
  g_test_add_func ("/scripts/language", test_language);
  g_test_add_func ("/scripts/distributions", test_distributions);
  g_test_add_func ("/scripts/window-tests-are-optional", test_window_tests_are_optional);
  return g_test_run ();
}
