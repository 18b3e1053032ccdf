#include "platform/bs-language.h"
#include "practice/text/bs-results-csv.h"
#include "support/model-fixture.h"

#include <string.h>

static char *
export_as (const char *pupil, BsLanguage language)
{
  fixture_write (fixture_progress_path (),
                 "{'format':'binary-snake-progress','version':1,'results':["
                 "{'kind':'mission','mission':1,'code':'M101-B2','time':1700000000,'score':2,'"
                 "hints':1,'answers':['BIN DEC right']},"
                 "{'kind':'duel','score':2},{'kind':'corridor','score':3},"
                 "{'kind':'practice','code':'P19M-0000-07R1','time':1700003600,'score':1,'answers':"
                 "['DEC HEX reversed','DEC HEX right','DEC HEX wrong','DEC HEX reversed']}]}");
  bs_language_set (language);

  g_autoptr (BsProgress) progress = fixture_progress ();
  g_autoptr (GBytes) bytes = bs_results_csv (progress, pupil);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_whole_sheet (void)
{
  g_autofree char *sheet = export_as ("Íñigo Peña", BS_LANGUAGE_ENGLISH);
  g_autofree char *expected = fixture_json (
      "\uFEFF'Name','Date','Activity','Code','Score','Out of','Answers','Hints','Slips'\r\n"
      "'Íñigo Peña',2023-11-14 22:13,'Drill 1 · First steps','M101-B2',2,3,1,1,''\r\n"
      "'Íñigo Peña',2023-11-14 23:13,'Practice · Decimal to hexadecimal · 8 "
      "bits','P19M-0000-07R1',1,10,4,0,'Digits in reverse order (2) / Other slip (1)'\r\n");

  g_assert_cmpstr (sheet, ==, expected);
}

static void
test_spanish (void)
{
  g_autofree char *sheet = export_as ("", BS_LANGUAGE_SPANISH);

  g_assert_true (g_str_has_prefix (sheet, "\uFEFF\"Nombre\",\"Fecha\",\"Actividad\",\"Código\""));
  g_assert_nonnull (strstr (sheet, "\"Entrenamiento 1 · "));
}

static void
test_names_stay_text (void)
{
  static const char *const names[][2] = {
    { "=1+1", "'=1+1" },
    { "+34 600", "'+34 600" },
    { "-Ana", "'-Ana" },
    { "@SUM(A1)", "'@SUM(A1)" },
    { "\t =A1", "'=A1" },
    { "＝A1", "'＝A1" },
    { "007", "'007" },
    { "1E5", "'1E5" },
    { "3/10", "'3/10" },
    { "April 2", "'April 2" },
    { "TRUE", "'TRUE" },
    { "falso", "'falso" },
    { "dic-25", "'dic-25" },
    { "Sept 3, 2020", "'Sept 3, 2020" },
    { "3 de mayo", "'3 de mayo" },
    { "=Ana", "'=Ana" },
    { "Abril", "Abril" },
    { "Pupil 01", "Pupil 01" },
    { "Marta 2", "Marta 2" },
    { "07 Ana", "07 Ana" },
    { "Ángel; B, 2º A", "Ángel; B, 2º A" },
    { "A \"B\"\nC", "A \"\"B\"\" C" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *sheet = export_as (names[i][0], BS_LANGUAGE_ENGLISH);
      const char *row = strstr (sheet, "\r\n\"") + strlen ("\r\n\"");
      g_autofree char *cell = g_strndup (row, strstr (row, "\",2023") - row);

      g_assert_cmpstr (cell, ==, names[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  bs_language_init ();
  fixture_init (&argc, &argv);
  fixture_add ("/results-csv/whole-sheet", test_whole_sheet);
  fixture_add ("/results-csv/spanish", test_spanish);
  fixture_add ("/results-csv/names-stay-text", test_names_stay_text);
  return g_test_run ();
}
