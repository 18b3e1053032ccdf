/* From a platform's ZIP and a class list to marks, and the class that is remembered. */
#include "classroom/class-fixture.h"
#include "support/cli-driver.h"

#include "classroom/model/bs-class-list.h"
#include "classroom/model/bs-kept-work.h"
#include "classroom/model/bs-zip.h"
#include "classroom/text/bs-class-export.h"
#include "platform/bs-disk.h"

#include <glib/gstdio.h>

#define MOODLE(name, number) (name "_" number "_assignsubmission_file/work.bsresults")
#define ENTRIES(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define WEEK_1(name, n_right) fixture_handed_in ("Week 1", name, n_right)
#define WEEK_2(name, n_right) fixture_handed_in ("Week 2", name, n_right)
#define MARK "\ufeff"

static void
write_download (void)
{
  fixture_write_zip (fixture_path ("3B.zip"),
                     ENTRIES (MOODLE ("Inés Muñoz", "11"), WEEK_1 ("Inés", 4),
                              MOODLE ("Bo Li", "12"), WEEK_1 ("Bo Li", 1), "__MACOSX/._x", "?"));
}

static void
write_bytes (const char *name, const char *data, gssize size)
{
  g_assert_true (g_file_set_contents (fixture_path (name), data, size, NULL));
}

static void
test_zip (void)
{
  g_autoptr (GSubprocessLauncher) plain = cli_launcher ();

  write_download ();
  /* libarchive would lose a name that the locale cannot hold. */
  g_subprocess_launcher_setenv (plain, "LC_ALL", "C", TRUE);
  cli_assert_says (cli_run_with (plain, "class 3B.zip --json").out,
                   "\"Bo Li\"|\"Inés Muñoz\"|[\"Inés Muñoz_11_|\"marks\":[2.0,8.0]|\"skipped\":[]");
  fixture_write_zip (fixture_path ("all/a.ZIP"), ENTRIES ("../../up.json", WEEK_1 ("Ana", 2)));
  fixture_write (fixture_path ("all/b.zip"), "PK");
  cli_assert_says (cli_output ("class all --json", ""),
                   "a.ZIP/../../up.json|\"marks\":[4.0]|b.zip|damaged, incomplete");
  g_assert_false (g_file_test (fixture_path ("up.json"), G_FILE_TEST_EXISTS));
  g_assert_cmpint (cli_run ("class all/b.zip", "").status, ==, 1);
}

/* Info-ZIP made it. Beside two good files, of which one is zipped again and the other has a name in
 * Windows's encoding, it holds a file that is encrypted, one that is damaged, one of 17 MiB and a
 * link. */
static void
test_bad_entries (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "fixtures", "platforms", "mixed.zip", NULL);
  g_autoptr (GBytes) zip = bs_disk_read (path, 1, NULL);

  write_bytes ("mixed.zip", g_bytes_get_data (zip, NULL), (gssize) g_bytes_get_size (zip));
  cli_assert_says (
      cli_output ("class mixed.zip --json", ""),
      "\"Álvaro\"|\"inner\"|pupil.zip/inner.json|\"skipped\"|damaged.json|damaged inside|"
      "huge.json|16 MiB|link.json|secret.json|encrypted");
  write_bytes ("half.zip", g_bytes_get_data (zip, NULL), (gssize) g_bytes_get_size (zip) / 2);
  cli_assert_says (cli_run ("class half.zip", "").err, "Download it again");
}

/* Python's zipfile made it, with no compression. Its second entry is a ZIP. */
static void
test_cut_after_inner_zip (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "fixtures", "platforms", "stored.zip", NULL);
  g_autoptr (GBytes) zip = bs_disk_read (path, 1, NULL);
  const gsize size = g_bytes_get_size (zip);

  write_bytes ("whole.zip", g_bytes_get_data (zip, NULL), (gssize) size);
  cli_assert_says (cli_output ("class whole.zip --json", ""),
                   "\"first\"|\"inner\"|\"last\"|\"skipped\":[]");
  for (gsize length = 0; length < size; length++)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (zip, 0, length);
      g_autoptr (BsZip) opened = bs_zip_open (NULL, cut, NULL);

      g_assert_null (opened);
    }
}

static void
test_marks (void)
{
  write_download ();
  g_assert_cmpint (g_rename (fixture_path ("3B.zip"), fixture_path ("week.zip")), ==, 0);
  fixture_write (fixture_path ("3B/late"), WEEK_2 ("=Eva", 3));
  g_assert_cmpint (g_rename (fixture_path ("week.zip"), fixture_path ("3B/week.zip")), ==, 0);
  fixture_write (fixture_path ("list.csv"), "Apellidos;Nombre\nMuñoz;Inés\nRey;Ivo\nLi;Bo\n");
  g_assert_cmpstr (
      cli_output ("class 3B --marks --scale 7 --class-list list.csv --name-columns 2,1", ""), ==,
      MARK "\"Name\",\"Week 1\",\"Week 2\"\r\n\"Inés Muñoz\",5.60,\r\n\"Ivo Rey\",,\r\n"
           "\"Bo Li\",1.40,\r\n\"'=Eva\",,4.20\r\n");
  cli_assert_says (cli_output ("class 3B --json", ""), "Week 2|\"marks\":[|6.0|Week 1|null");
  g_assert_cmpint (cli_run ("class 3B --marks --scale 0", "").status, ==, 2);
  g_assert_cmpint (cli_run ("class 3B --marks --json", "").status, ==, 2);
}

static void
test_web_page_marks (void)
{
  g_autoptr (GString) file = g_string_new (WEEK_1 ("Ana", 3));

  g_string_replace (file, "'name':", "'web_page':true,'name':", 1);
  fixture_write (fixture_path ("3B/1"), file->str);
  fixture_write (fixture_path ("3B/2"), WEEK_1 ("Bo", 3));
  cli_assert_says (cli_output ("class 3B --json", ""), "\"marks\":[7.5,6.0]");
}

static void
test_list_forms (void)
{
  /* The text, the columns that are ticked if not the suggested ones, and the names. */
  static const char *const forms[][3] = {
    { "Ana García\r\n\r\n  Bo\u00a0Li \r\n", "", "Ana García|Bo Li" },
    { "1. García, Ana\n2. Li, Bo", "", "García, Ana|Li, Bo" },
    { "Name\nGarcía, Ana\nLi, Bo: absent\nTotal", "", "García, Ana|Li, Bo: absent" },
    { "• Ana\n-----\n(Bo) Li\n3.- Eva", "", "Ana|(Bo) Li|Eva" },
    { "```txt\nAna\nBo\n```", "", "Ana|Bo" },
    { "Student 1\nStudent 2\nStudent 3", "", "Student 1|Student 2|Student 3" },
    { "Class 4B 2026-27\nAna\nBo", "", "Ana|Bo" },
    { "4º ESO B\n\nGarcía, Ana\nLi, Bo", "", "García, Ana|Li, Bo" },
    { "1. Class, Ana\n2. Li, Bo", "", "Class, Ana|Li, Bo" },
    { "Ana García 4B\nBo Li", "", "Ana García 4B|Bo Li" },
    { "Group 1\nGroup 2", "", "Group 1|Group 2" },
    { "Ana García, Bo Li, Eva Sanz", "", "Ana García|Bo Li|Eva Sanz" },
    { "AGAna García\nBLBo Li\nJJ Abrams", "", "Ana García|Bo Li|JJ Abrams" },
    { "sep=,\nStudent,ID\n\"García, Ana\",17\n\"Li, \"\"Bo\"\"\",18", "",
      "García, Ana|Li, \"Bo\"" },
    { "Grupo 3B\n\nN.º;1º Apellido;2º Apellido;Nombre;Nombre de "
      "usuario\n1;Gil;Paz;Ana;ag\n;;;\n2;Li;;Bo;bl",
      "", "Gil Paz Ana|Li Bo" },
    { "Surname,Preferred name\nGarcía,Ana\nSurname,Preferred name\nLi,Bo", "", "García Ana|Li Bo" },
    { "Last Name,First Name,Email Address,Quiz\nDate,,,2 May\nPoints,,,10\nLi,Bo,b@example.org,7",
      "", "Li Bo" },
    { "Nazwisko\tImię\nWójcik\tŁukasz", "21", "Łukasz Wójcik" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (forms[i][0], strlen (forms[i][0]));
      g_autoptr (BsCsvTable) table = bs_csv_table_decode (bytes, NULL);
      BsNameColumns chosen =
          *forms[i][1] == '\0' ? bs_class_list_suggest (table) : (BsNameColumns){ TRUE };

      for (const char *digit = forms[i][1]; *digit != '\0'; digit++)
        chosen.columns[chosen.count++] = *digit - '1';

      g_auto (GStrv) names = bs_class_list_get_names (table, &chosen, NULL);
      g_autofree char *joined = g_strjoinv ("|", names);

      g_assert_cmpstr (joined, ==, forms[i][2]);
    }
}

static void
test_bad_lists (void)
{
  g_autoptr (GString) many = g_string_new (NULL);

  write_download ();
  fixture_write (fixture_path ("list"), "Li;Bo\nRey;Ivo\n");
  cli_assert_says (cli_run ("class 3B.zip --class-list list", "").err,
                   "--name-columns|1: Li |Rey|2: Bo ");
  g_assert_cmpint (cli_run ("class 3B.zip --class-list list --name-columns 3", "").status, ==, 2);
  cli_assert_says (
      cli_output ("class 3B.zip --json --class-list list --name-columns 1,2 --no-header", ""),
      "\"missing\":[\"Rey Ivo\"],\"unsure\":[],\"unlisted\":[\"Inés Muñoz\"]");
  fixture_write (fixture_path ("list"), "Ana\n\"Bo\nEva\n");
  cli_assert_says (cli_run ("class 3B.zip --class-list list", "").err,
                   "Line 2 opens a quotation mark");
  fixture_write (fixture_path ("list"), "Name\n");
  cli_assert_says (cli_run ("class 3B.zip --class-list list", "").err, "No names");
  for (guint i = 0; i <= BS_CLASS_LIST_MAX_NAMES; i++)
    g_string_append_printf (many, "Somebody %u\n", i);
  fixture_write (fixture_path ("list"), many->str);
  cli_assert_says (cli_run ("class 3B.zip --class-list list", "").err, "up to 1000 names");
}

static void
test_list_matching (void)
{
  fixture_write_zip (fixture_path ("3B.zip"),
                     ENTRIES ("1", WEEK_1 ("ines munoz", 1), "2", WEEK_1 ("Ana", 1), "3",
                              WEEK_1 ("Hugo P.", 1), MOODLE ("Eva Sanz", "17"),
                              WEEK_1 ("snake99", 1), "5", WEEK_1 ("Zoe", 1), "6",
                              WEEK_1 ("Leo Gil Paz", 1), "7", WEEK_1 ("Lukasz Soren Yildiz", 1),
                              "8", WEEK_1 ("Mei Peña", 1)));
  fixture_write (fixture_path ("list.txt"),
                 "MUÑOZ, INÉS\nLi, Ana\nRuiz, Ana\nPeña, Hugo\nGil, Hugo\nSanz, Eva\nPaz Gil, Leo\n"
                 "Gil Paz, Leo\nŁukasz Søren Yıldız\nMei Pena\nMei Peña\n");
  cli_assert_says (cli_output ("class 3B.zip --json --class-list list.txt", ""),
                   "\"missing\":[\"Gil, Hugo\",\"Paz Gil, Leo\",\"Mei Pena\"],\"unsure\":[\"Li, "
                   "Ana\",\"Ruiz, Ana\"],\"unlisted\":[\"Zoe\"]");
}

#define ENGLISH                                                                                    \
  MARK "Identifier,\"Full name\",Grade,\"Maximum grade\",\"Last modified (grade)\",\"Feedback "    \
       "comments\"\n"
#define SPANISH "Identificador,Calificación,Calificación máxima\r\n"

static void
test_grading_sheet (void)
{
  write_download ();
  fixture_write (fixture_path ("en.csv"), ENGLISH
                 "\"Participant 12\",\"Bo Li\",,20.00,\"Monday, 5 May\",\"Neat,\n\"\"Bo\"\".\"\n"
                 "\"Participant 13\",\"Bo Li\",3.00,20.00,-,\n"
                 "\"Participant 11\",\"Inés Muñoz\",1.00,20.00,-,\n");
  g_assert_cmpstr (cli_output ("class 3B.zip --grading-sheet en.csv", ""), ==,
                   ENGLISH
                   "\"Participant 12\",\"Bo Li\",4.00,20.00,\"Monday, 5 May\",\"Neat,\n\"\"Bo\"\". "
                   "Your commonest slips: Digits in reverse order (3).\"\n"
                   "\"Participant 13\",\"Bo Li\",3.00,20.00,-,\n"
                   "\"Participant 11\",\"Inés Muñoz\",16.00,20.00,-,\n");
  /* Marked blind, and without comments. */
  fixture_write (fixture_path ("es.csv"),
                 SPANISH "Participante11,,\"7,50\"\r\nParticipante12,,\"7,50\"");
  g_assert_cmpstr (cli_output ("class 3B.zip --grading-sheet es.csv", ""), ==,
                   SPANISH "Participante11,\"6,00\",\"7,50\"\r\nParticipante12,\"1,50\",\"7,50\"");
}

/* Another assignment's numbers put nobody's mark in someone else's row. */
static void
test_sheet_by_name (void)
{
  fixture_write_zip (fixture_path ("3B.zip"),
                     ENTRIES (MOODLE ("Ana Gil", "1"), WEEK_1 ("Ana", 4), MOODLE ("Bo Li", "2"),
                              WEEK_1 ("Bo", 4), "late", WEEK_1 ("Eva S.", 4), "who",
                              WEEK_1 ("Ivo Rey", 4), "next", WEEK_2 ("Zoe", 1)));
  fixture_write (
      fixture_path ("sheet.csv"), ENGLISH
      "P 1,Bo Li,,10\nP 2,Ana Gil Paz,,10\nP 3,Eva Sanz,,10\nP 4,Ivo Rey,,10\nP 5,Ivo Rey,,10\n");
  cli_assert_says (cli_run ("class 3B.zip --grading-sheet sheet.csv", "").err,
                   "--assignment|Week 2|Week 1");

  const CliRun run = cli_run ("class 3B.zip --grading-sheet sheet.csv --assignment 'week 1'", "");

  g_assert_cmpstr (run.out, ==,
                   ENGLISH "P 1,Bo Li,8.00,10\nP 2,Ana Gil Paz,,10\nP 3,Eva Sanz,8.00,10\nP 4,Ivo "
                           "Rey,,10\nP 5,Ivo Rey,,10\n");
  cli_assert_says (run.err, "enter it yourself: Ana Gil; Ivo Rey.");
}

static void
test_bad_sheets (void)
{
  static const char *const sheets[][2] = {
    { "Name,Grade\nBo,\n", "not a grading sheet" },
    { "Identifier,Grade,Scale\nParticipant 11,,Pass\n", "no column “Maximum grade”" },
    { ENGLISH "\nParticipant 11,Bo,,1.000\n", "Line 3|“1.000”" },
    { "PK\3\4\xff", "not a CSV file" },
  };

  write_download ();
  for (guint i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      fixture_write (fixture_path ("sheet.csv"), sheets[i][0]);

      const CliRun run = cli_run ("class 3B.zip --grading-sheet sheet.csv", "");

      g_assert_cmpint (run.status, ==, 1);
      g_assert_cmpstr (run.out, ==, "");
      cli_assert_says (run.err, sheets[i][1]);
    }
}

static BsClass *
read_kept (const BsMarkbook *book)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = bs_kept_work_read (book, NULL, &error);

  g_assert_no_error (error);
  return bs_class_new (book->folder, files,
                       (BsClassNotes){ (const char *const *) book->joins->pdata, NULL,
                                       (const char *const *) book->list, book->overrulings,
                                       book->scale });
}

/* As the next launch finds the class in @folder. @rows are parted by `|`. */
static void
assert_marks (const char *folder, const char *rows)
{
  g_autoptr (BsMarkbook) book = bs_markbook_load (folder);
  g_autoptr (BsClass) class = read_kept (book);
  g_autoptr (GBytes) csv = bs_marks_csv (class);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (csv, NULL), (gssize) g_bytes_get_size (csv));

  g_assert_no_error (book->error);
  g_string_replace (text, "\"", "", 0);
  g_string_replace (text, "\r\n", "|", 0);
  g_assert_cmpstr (strchr (text->str, '|') + 1, ==, rows);
}

static BsMarkbook *
remember (const char *source)
{
  BsMarkbook *book = bs_markbook_new ("3B");

  bs_markbook_add_source (book, fixture_path (source));
  g_assert_true (bs_markbook_save (book, NULL));
  return book;
}

static void
test_work_outlasts_its_source (void)
{
  g_autoptr (BsMarkbook) book = remember ("inbox");

  fixture_write (fixture_path ("inbox/ana\xff"), WEEK_1 ("Ana", 1));
  fixture_write (fixture_path ("inbox/notes.txt"), "Not for the class");
  assert_marks (book->folder, "Ana,2.00|");
  /* The next week's file has the same name. */
  fixture_write (fixture_path ("inbox/ana\xff"), WEEK_2 ("Ana", 2));
  assert_marks (book->folder, "Ana,2.00,4.00|");
  assert_marks (book->folder, "Ana,2.00,4.00|");
  g_assert_cmpint (g_rename (fixture_path ("inbox"), fixture_path ("elsewhere")), ==, 0);
  assert_marks (book->folder, "Ana,2.00,4.00|");

  g_autoptr (BsClass) class = read_kept (book);

  g_assert_cmpuint (class->files->len, ==, 2);
  g_assert_cmpuint (fixture_count_files (book->folder), ==, 2);
  bs_markbook_remove_source (book, "inbox");
  g_assert_cmpuint (fixture_count_files (book->folder), ==, 1);
  g_assert_true (bs_markbook_delete (book, NULL));
  g_assert_false (g_file_test (book->folder, G_FILE_TEST_EXISTS));
}

static void
test_overruling (void)
{
  write_download ();

  g_autoptr (BsMarkbook) book = remember ("3B.zip");

  book->list = g_strsplit ("Li, Bo|Muñoz, Inés|Rey, Ivo", "|", -1);

  g_autoptr (BsClass) class = read_kept (book);
  const BsAssignment *week = class->assignments->pdata[0];

  bs_markbook_overrule (book, class->pupils->pdata[0], week, 525, "Was ill");
  bs_markbook_overrule (book, class->absentees->pdata[0], week, 900, NULL);
  g_assert_true (bs_markbook_save (book, NULL));
  assert_marks (book->folder, "Li, Bo,5.25|Muñoz, Inés,8.00|Rey, Ivo,9.00|");

  /* The marks follow the scale, and the absentee's follows them when they hand in. */
  fixture_write (fixture_path ("ivo.bsresults"), WEEK_1 ("Ivo Rey", 0));
  bs_markbook_add_source (book, fixture_path ("ivo.bsresults"));
  book->scale = 100;
  g_assert_true (bs_markbook_save (book, NULL));
  assert_marks (book->folder, "Li, Bo,52.50|Muñoz, Inés,80.00|Rey, Ivo,90.00|");

  g_autoptr (BsClass) later = read_kept (book);

  bs_markbook_restore_mark (book, later->pupils->pdata[2], week);
  g_assert_true (bs_markbook_save (book, NULL));
  assert_marks (book->folder, "Li, Bo,52.50|Muñoz, Inés,80.00|Rey, Ivo,0.00|");
}

/* The window wrote it, and its downloads are gone. */
static void
test_version_1 (void)
{
  g_autoptr (BsMarkbook) book =
      bs_markbook_load (g_test_get_filename (G_TEST_DIST, "fixtures", "v1", "class", NULL));
  g_autoptr (BsClass) class = read_kept (book);
  g_autoptr (GBytes) csv = bs_marks_csv (class);
  g_autofree char *text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));

  g_assert_cmpuint (class->skipped->len, ==, 0);
  g_assert_cmpuint (cli_count (text, "\r\n"), ==, 31);
  g_assert_cmpstr (((BsOverruling *) book->overrulings->pdata[0])->note, ==, "Recuperó el jueves");
  cli_assert_says (text, "\"Ana García López\",7.06,9.41|\"Álvaro Fernández Ruiz\",9.00,9.41|"
                         "\"Darío Muñoz Rey\",,\r|\"Hugo Sørensen\",5.88,\r");
}

static void
test_two_windows (void)
{
  g_autoptr (BsMarkbook) one = remember ("3B.zip");
  g_autoptr (BsMarkbook) other = bs_markbook_load (one->folder);
  g_autoptr (GError) error = NULL;

  one->scale = 20;
  g_assert_true (bs_markbook_save (one, NULL));
  other->scale = 5;
  g_assert_false (bs_markbook_save (other, &error));
  g_assert_error (error, BS_ERROR, BS_ERROR_CLASS_CHANGED);
  bs_markbook_refresh (other);
  g_assert_cmpuint (other->scale, ==, 20);
  other->scale = 5;
  fixture_fill_disk ();
  g_assert_false (bs_markbook_save (other, NULL));
  fixture_empty_disk ();
  bs_markbook_refresh (other);
  g_assert_true (bs_markbook_save (other, NULL));
  bs_markbook_refresh (one);
  g_assert_cmpuint (one->scale, ==, 5);
}

static void
test_full_disk_keeps_copies (void)
{
  g_autoptr (BsMarkbook) book = remember ("inbox");
  g_autoptr (GError) error = NULL;

  fixture_write (fixture_path ("inbox/ana"), WEEK_1 ("Ana", 1));
  assert_marks (book->folder, "Ana,2.00|");
  g_assert_no_errno (g_unlink (fixture_path ("inbox/ana")));
  fixture_write (fixture_path ("inbox/bo"), WEEK_1 ("Bo", 2));
  fixture_fill_disk ();

  g_autoptr (GPtrArray) files = bs_kept_work_read (book, NULL, &error);

  fixture_empty_disk ();
  g_assert_nonnull (error);
  g_assert_cmpuint (files->len, ==, 2);
  g_assert_cmpuint (fixture_count_files (book->folder), ==, 2);
  assert_marks (book->folder, "Ana,2.00|Bo,4.00|");
}

static void
test_first_save_fails (void)
{
  g_autoptr (BsMarkbook) book = bs_markbook_new ("3B");

  fixture_fill_disk ();
  g_assert_false (bs_markbook_save (book, NULL));
  fixture_empty_disk ();

  g_autoptr (GPtrArray) books = bs_markbooks_list ();

  g_assert_cmpuint (books->len, ==, 0);
}

static void
test_damaged_class (void)
{
  write_download ();

  g_autoptr (BsMarkbook) book = remember ("3B.zip");
  g_autofree char *path = g_build_filename (book->folder, BS_MARKBOOK_FILE, NULL);
  g_autofree char *copies = bs_markbook_copies_path (book->folder, "3B.zip");
  g_autofree char *aside = g_strconcat (copies, ".damaged", NULL);

  fixture_write (copies, "PK");
  assert_marks (book->folder, "Bo Li,2.00|Inés Muñoz,8.00|");
  fixture_assert_holds (aside, "PK");
  fixture_write (path, "{'format':'binary-snake-class','version':1,'name':'3B','new':[7]}");
  bs_markbook_refresh (book);
  g_assert_true (bs_markbook_save (book, NULL));

  g_autofree char *saved = fixture_read (path);

  cli_assert_says (saved, "\"scale\"|\"new\"|7");
  fixture_write (path, "{'format':'binary-snake-class','version':2}");
  bs_markbook_refresh (book);
  book->scale = 5;
  g_assert_false (bs_markbook_save (book, NULL));

  g_autoptr (GPtrArray) books = bs_markbooks_list ();

  g_assert_error (((BsMarkbook *) books->pdata[0])->error, BS_ERROR, BS_ERROR_NEWER_VERSION);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/markbook/zip", test_zip);
  fixture_add ("/markbook/bad-entries", test_bad_entries);
  fixture_add ("/markbook/cut-after-inner-zip", test_cut_after_inner_zip);
  fixture_add ("/markbook/marks", test_marks);
  fixture_add ("/markbook/web-page-marks", test_web_page_marks);
  fixture_add ("/markbook/list-forms", test_list_forms);
  fixture_add ("/markbook/bad-lists", test_bad_lists);
  fixture_add ("/markbook/list-matching", test_list_matching);
  fixture_add ("/markbook/grading-sheet", test_grading_sheet);
  fixture_add ("/markbook/sheet-by-name", test_sheet_by_name);
  fixture_add ("/markbook/bad-sheets", test_bad_sheets);
  fixture_add ("/markbook/work-outlasts-its-source", test_work_outlasts_its_source);
  fixture_add ("/markbook/overruling", test_overruling);
  fixture_add ("/markbook/version-1", test_version_1);
  fixture_add ("/markbook/two-windows", test_two_windows);
  fixture_add ("/markbook/full-disk-keeps-copies", test_full_disk_keeps_copies);
  fixture_add ("/markbook/first-save-fails", test_first_save_fails);
  fixture_add ("/markbook/damaged-class", test_damaged_class);
  return g_test_run ();
}
