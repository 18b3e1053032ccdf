/* The blanks of every topic, on questions drawn for each skill and level, and the engine that plays
 * them. A new topic is tested here without a line being added. */
#include "platform/bs-language.h"
#include "support/cli-driver.h"
#include "tutor/print/bs-copybook.h"
#include "tutor/text/bs-advice.h"
#include "tutor/text/bs-entries.h"
#include "tutor/text/bs-question-blanks.h"
#include "tutor/text/bs-roles.h"

#include <string.h>

#define MOST_WORDS 45

static GStrv all_methods;

static BsQuestion
parse (const char *line)
{
  g_autoptr (GError) error = NULL;
  BsQuestion question;

  bs_question_parse (line, &question, &error);
  g_assert_no_error (error);
  return question;
}

static BsTutor *
start (const char *line, const char *method)
{
  return bs_tutor_new_for_question (parse (line), (const char *[]){ method, NULL });
}

static void
check_sentence (const char *text)
{
  guint words = 1;

  g_assert_nonnull (text);
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_null (strstr (text, "(null)"));
  g_assert_null (strstr (text, "  "));
  if (!g_str_has_suffix (text, ".") && !g_str_has_suffix (text, "?"))
    g_error ("“%s” is no sentence", text);
  for (const char *at = text; *at != '\0'; at++)
    words += *at == ' ' && g_ascii_isalpha (at[1]);
  g_assert_cmpuint (words, <=, MOST_WORDS);
}

/* Each sum that the tutor states in whole numbers, such as "2 + 0 − 1 = 1", must be true. */
static void
check_arithmetic (const char *text)
{
  static GRegex *equation;
  g_autoptr (GMatchInfo) match = NULL;

  if (strstr (text, " = ") == NULL)
    return;

  g_autofree char *ungrouped = bs_sentence (text, BS_MEDIUM_EAR);
  if (strstr (text, BS_THOUSANDS_GAP) != NULL)
    text = ungrouped;
  if (equation == NULL)
    equation = g_regex_new (
        "(?:^|[:.] )(−?\\d{1,9}(?: [+−×] −?\\d{1,9})+) = (−?\\d{1,9})(?![.,]?\\d)", 0, 0, NULL);
  for (g_regex_match (equation, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autoptr (GString) both = g_string_new (NULL);
      g_autofree char *left = g_match_info_fetch (match, 1), *right = g_match_info_fetch (match, 2);

      g_string_printf (both, "%s - %s", left, right);
      g_string_replace (both, "−", "-", 0);

      g_auto (GStrv) parts = g_strsplit (both->str, " ", -1);
      gint64 value = g_ascii_strtoll (parts[0], NULL, 10);
      for (guint i = 1; parts[i] != NULL; i += 2)
        {
          const gint64 term = g_ascii_strtoll (parts[i + 1], NULL, 10);

          value = *parts[i] == '+' ? value + term : *parts[i] == '-' ? value - term : value * term;
        }
      if (value != 0)
        g_error ("“%s” is untrue", text);
    }
}

static void
check_words (const BsBlank *blank)
{
  g_assert_true (bs_role_name (blank->role) != blank->role);
  check_sentence (blank->prompt);
  g_assert_cmpuint (blank->n_hints, >=, 2);
  for (guint i = 0; i < blank->n_hints; i++)
    {
      check_sentence (blank->hints[i]);
      check_arithmetic (blank->hints[i]);
      g_assert_true (i == 0 || !g_str_equal (blank->hints[i], blank->hints[i - 1]));
    }
  for (guint i = 0; i < blank->foreseen->len; i++)
    check_sentence (g_array_index (blank->foreseen, BsForeseen, i).advice);
}

/* A pupil with only a mouse must be able to enter it. */
static void
check_keys (const BsBlank *blank)
{
  const BsEntry *entry = &blank->entry;

  if (entry->is_one_key)
    g_assert_cmpuint (strlen (entry->right.text), ==, 1);
  if (*entry->keys == '\0')
    return;

  g_autofree char *keys = g_strconcat (entry->keys, " ", NULL);
  g_auto (GStrv) spellings = bs_answer_format_spell (entry->format, entry->right);
  for (char **each = spellings; *each != NULL; each++)
    if (strspn (*each, keys) == strlen (*each))
      return;
  /* Only a teacher's own question has a word for a number. */
  if (bs_answer_get_layout (entry->format, entry->right) == entry->format.type->layout)
    g_error ("The keys %s cannot type %s", entry->keys, entry->right.text);
}

static void
play_blank (BsTutor *tutor, gboolean in_depth)
{
  const BsBlank *blank = bs_tutor_get_blank (tutor);
  const guint slips = bs_tutor_get_state (tutor).slips;

  g_assert_true (bs_spot_is_shown (blank->box, blank->index));
  check_words (blank);
  check_keys (blank);
  if (in_depth)
    {
      g_autofree char *again = bs_blank_advise (blank, "", BS_MEDIUM_EYE);

      check_sentence (again);
      g_assert_cmpint (bs_tutor_enter (tutor, ""), ==, BS_ENTRY_UNREAD);
      g_assert_cmpint (bs_tutor_enter (tutor, "\xff"), ==, BS_ENTRY_UNREAD);
      g_assert_cmpuint (bs_tutor_get_state (tutor).slips, ==, slips);
      for (guint i = 0; i < MIN (blank->foreseen->len, 3); i++)
        g_assert_cmpint (
            bs_tutor_enter (tutor, g_array_index (blank->foreseen, BsForeseen, i).wrong), !=,
            BS_ENTRY_RIGHT);
    }
  /* As the paper shows it, or as JSON does. */
  if (bs_tutor_enter (tutor, in_depth ? blank->entry.shown : blank->entry.right.text)
      != BS_ENTRY_RIGHT)
    g_error ("Blank %u refuses its own “%s”", blank->index + 1, blank->entry.shown);
}

static void
check_boxes (const BsBlanks *blanks)
{
  const double width = 28;
  g_autoptr (BsCopybook) copybook = bs_copybook_new (blanks, "Sans", FALSE);
  const double height = bs_copybook_arrange (copybook, width, 1);
  g_autofree cairo_rectangle_t *boxes = g_new (cairo_rectangle_t, blanks->list->len);

  for (guint i = 0; i < blanks->list->len; i++)
    {
      double zoom;
      const cairo_rectangle_t box = boxes[i] =
          bs_copybook_locate (copybook, blanks->list->pdata[i], &zoom);

      g_assert_true (box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height);
      for (guint k = 0; k < i; k++)
        g_assert_true (box.x >= boxes[k].x + boxes[k].width || boxes[k].x >= box.x + box.width
                       || box.y >= boxes[k].y + boxes[k].height
                       || boxes[k].y >= box.y + box.height);
    }
}

/* By each of its methods. */
static void
play (BsQuestion question, gboolean in_depth)
{
  g_autofree char *line = bs_question_write (question);
  g_autoptr (BsTutor) tutor = bs_tutor_new_for_question (question, NULL);

  g_test_message ("%s", line);
  for (guint method = 1;; method++)
    {
      const BsBlanks *blanks = bs_tutor_get_blanks (tutor);

      g_assert_cmpuint (bs_tutor_count (tutor), >=, 2);
      g_assert_cmpstr (bs_blanks_get_last (blanks)->entry.right.text, ==,
                       bs_question_solve (question).text);
      for (guint i = 0; i < blanks->tables->len; i++)
        if (((BsTable *) blanks->tables->pdata[i])->why != NULL)
          check_sentence (((BsTable *) blanks->tables->pdata[i])->why);
      if (in_depth)
        check_boxes (blanks);
      while (bs_tutor_get_blank (tutor) != NULL)
        play_blank (tutor, in_depth);
      for (guint i = 0; i < blanks->n_methods; i++)
        g_assert_true (g_strv_contains ((const char *const *) all_methods, blanks->methods[i].id));
      if (method >= blanks->n_methods)
        return;
      bs_tutor_change_method (tutor, blanks->methods[method].id);
      g_assert_cmpuint (bs_tutor_get_blanks (tutor)->method, ==, method);
    }
}

static void
test_every_skill (void)
{
  const guint rounds = g_test_thorough () ? 100 : 1;
  BsRandom random = bs_random_new (25);

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      bs_language_set (BS_LANGUAGE_SPANISH);
      play (bs_skill_example (skill), TRUE);
      bs_language_set (BS_LANGUAGE_ENGLISH);
      for (guint i = 0; i < 4 * rounds; i++)
        for (guint level = 1; level <= 3; level++)
          play (bs_question_draw (skill,
                                  (BsDrawConstraints){ 4 + i % 4 * 4, NULL, BS_SLIP_NONE, level },
                                  &random),
                FALSE);
    }
}

static void
test_edges (void)
{
  static const char *const lines[] = {
    "convert dec bin 0",
    "convert bin dec 0",
    "convert hex bin 0",
    "convert dec bin 52 8",
    "convert oct hex 7777",
    "convert dec hex 18446744073709551615",
    "convert hex dec FFFFFFFFFFFFFFFF",
    "convert hex oct FFFFFFFFFFFFFFFF",

    "to-signed twos 8 -128",
    "from-signed twos 10000000",
    "to-signed twos 2 0",
    "from-signed ones 1111",
    "from-signed magnitude 1000",
    "to-signed magnitude 2 -1",
    "to-signed twos 32 -2147483648",
    "add 1 1",
    "subtract 0000 0000",
    "subtract 0001 1111",
    "shift left 1011 4",
    "logic not 1",
    "values 1",
    "values 63",
    "largest unsigned 64",
    "smallest unsigned 4",
    "smallest twos 64",
    "smallest ones 2",
    "bits-for 2",
    "to-fixed 0",
    "to-fixed 6",
    "to-fixed 0.5",
    "from-fixed 0.0",
    "from-fixed 1111111111111111.1111111111111111",
    "from-float 00000000 0000",
    "from-float 10000000 1000",
    "from-float 01101 01111111",
    "from-float 10110 11100000",
    "to-float 8 4 -1",
    "to-float 8 4 -0.125",
    "to-float 8 8 1125899906842624",
    "normalise 11111111 0111",
    "normalise 0110 01",
    "add 1111 1111 1111",
    "shift rotate-left 1011 4",
    "name-shift 0001 0100",
    "largest-bits unsigned 2",
    "smallest-bits magnitude 64",
    "to-signed ones 8 -0",
    "to-signed magnitude 8 -0",
    "to-fixed 0.01 4",
    "to-fixed 2.5 4",
    "to-float 8 4 -0.1",
    "to-float 4 6 1000.3",
    "to-float 8 8 0.0000000000000001",
    "from-ieee FF800000",
    "from-ieee 7FC00000",
    "from-ieee 00000001",
    "from-ieee 3DCCCCCD",
    "from-ieee 0D000001",
    "to-ieee 0",
    "to-ieee 1",
    "to-ieee -0.1",
    "to-ieee 123456.789",
    "to-ieee 0.000000000001",
    "to-ieee 9999999999999999999",
    "from-ieee 00000000",
    "from-ieee 3DCCCCCD",
    "from-ieee 7F7FFFFF",
    "from-ieee BF800000",
    "to-bcd 0",
    "from-bcd 00000101",
    "to-colour 0 0 0",
    "from-colour FFFFFF",
    "hosts 0",
    "add 1111 1111 1111",
    "shift rotate-right 1011 4",
    "largest-bits twos 2",
    "to-fixed 0.1 8",
    "to-fixed 3 2",
    "to-float 8 4 -0.1",
    "to-float 4 5 1001",
    "to-signed ones 4 -0",
    "from-ieee 7F800000",
    "from-ieee 7FC00000",
    "from-ieee 00000001",
    "from-ieee 80000000",
    "hosts 30",
    "mask 0",
    "mask 32",
    "network 192.0.2.77/32",
    "network 192.0.2.77/24",
    "broadcast 192.0.2.77/1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    play (parse (lines[i]), FALSE);
}

static void
assert_entries (const char *line, const char *method, const char *expected)
{
  g_autoptr (BsTutor) tutor = start (line, method);
  g_autoptr (GString) entries = g_string_new (NULL);

  for (const BsBlank *blank; (blank = bs_tutor_get_blank (tutor)) != NULL;)
    {
      g_string_append_printf (entries, "%s%s",
                              entries->len == 0 ? ""
                              : blank->goes_on  ? "/"
                                                : " ",
                              blank->entry.right.text);
      bs_tutor_give (tutor, blank->index + 1);
    }
  g_assert_cmpstr (entries->str, ==, expected);
}

/* A slash joins the entries of one step. */
static void
test_order (void)
{
  assert_entries ("add 0111 0011", NULL, "0/1 1/1 0/1 1/0 1010");
  assert_entries ("subtract 1100 0101", "borrowing", "1/1 1/1 1/1 0/0 0111");
  assert_entries ("convert dec bin 13", "division", "6/1 3/0 1/1 0/1 1101");
  assert_entries ("convert dec bin 13", "place-values", "8 1/5 1/1 0 1 1101");
  assert_entries ("convert hex dec 2F", NULL, "1 16 32 15/15 47");
  assert_entries ("to-signed twos 4 -6", "invert-and-add", "0 1/2 1/0 0 1 0 0 1 0/1 1/0 0 1 1010");
  assert_entries ("to-signed twos 4 -6", "negative-weight", "1/2 0 1/0 0 1010");
  assert_entries ("from-signed twos 1101", NULL, "-8 -8 4 1 -3");
  assert_entries ("shift arithmetic 1001 2", NULL, "0 1 1 1 1110");
  assert_entries ("from-float 10110 010", NULL, "-4 2 2 right 3 -4 -4 1 0.5 -2.5");
  assert_entries ("mask 26", NULL, "3/2 11000000 128 64 192 255.255.255.192");
}

static void
assert_advice (const char *line, guint number, const char *text, BsEntryVerdict verdict,
               const char *pieces)
{
  g_autoptr (BsTutor) tutor = start (line, NULL);

  bs_tutor_give (tutor, MIN (number, bs_tutor_count (tutor)) - 1);

  g_autofree char *advice = bs_blank_advise (bs_tutor_get_blank (tutor), text, BS_MEDIUM_EYE);
  cli_assert_says (advice, pieces);
  g_assert_cmpint (bs_tutor_enter (tutor, text), ==, verdict);
  g_assert_cmpuint (bs_tutor_get_state (tutor).slips, ==, verdict == BS_ENTRY_WRONG);
}

static void
test_advice (void)
{
  assert_advice ("add 0111 0011", 3, "0", BS_ENTRY_WRONG, "three ones|carry came in");
  assert_advice ("add 0111 0011", 1, "2", BS_ENTRY_UNREAD, "it makes 2|only 0 and 1");
  assert_advice ("add 0111 0011", 1, "x", BS_ENTRY_UNREAD, "does not go in this box");
  assert_advice ("add 0111 0011", G_MAXUINT, "0100", BS_ENTRY_WRONG, "left out the carries");
  assert_advice ("convert dec bin 52", 3, "21", BS_ENTRY_WRONG, "21 is too high|52 − 32");
  assert_advice ("convert bin dec 1101", 1, "13", BS_ENTRY_WRONG, "final answer|one step");
  assert_advice ("convert bin dec 11010", G_MAXUINT, "24", BS_ENTRY_WRONG, "24 is too low");
  assert_advice ("convert dec hex 200", 2, "12", BS_ENTRY_UNREAD, "it is 12|A is 10");
  assert_advice ("from-signed magnitude 1011", 1, "maybe", BS_ENTRY_UNREAD, "positive|negative");
}

static gboolean
ends_with_copy (const char *line, const char *method)
{
  g_autoptr (BsTutor) tutor = start (line, method);

  return bs_tutor_count_work (tutor) < bs_tutor_count (tutor);
}

static void
test_copies (void)
{
  g_assert_true (ends_with_copy ("add 0111 0011", NULL));
  g_assert_true (ends_with_copy ("convert dec bin 13", "place-values"));
  g_assert_true (ends_with_copy ("convert hex bin 2F", NULL));
  g_assert_true (ends_with_copy ("to-ascii Hi", NULL));
  g_assert_true (ends_with_copy ("values 5", NULL));
  g_assert_true (ends_with_copy ("from-colour FF0840", NULL));
  /* These take a step of thought: reading upwards, a sign, and a verdict. */
  g_assert_false (ends_with_copy ("convert dec bin 13", "division"));
  g_assert_false (ends_with_copy ("from-signed magnitude 1011", NULL));
  g_assert_false (ends_with_copy ("overflow unsigned 1111 0001", NULL));
}

/* White ink on white paper leaves only the picture's own black pixels. */
static void
test_pixels_are_painted (void)
{
  const BsColour white = { 1, 1, 1 };
  BsSkill skill;

  g_assert_true (bs_skill_from_id ("images/to-picture", &skill));

  g_autoptr (BsBlanks) blanks = bs_question_blanks (bs_skill_example (skill), NULL);
  g_autoptr (BsCopybook) copybook = bs_copybook_new (blanks, "Sans", FALSE);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 30, 30);
  cairo_t *cr = cairo_create (surface);
  guint n_black = 0;

  bs_copybook_arrange (copybook, 30, 1);
  bs_copybook_draw (copybook, cr, &(BsInks){ white, white, white, white, white, white, white },
                    (BsWritten){ .position = blanks->list->len });
  cairo_destroy (cr);
  for (guint i = 0; i < 30 * 30; i++)
    n_black += ((guint32 *) cairo_image_surface_get_data (surface))[i] == 0xFF000000;
  cairo_surface_destroy (surface);
  g_assert_cmpuint (n_black, >, 0);
}

static void
test_engine (void)
{
  g_autoptr (BsTutor) tutor = start ("convert dec bin 13", "division");

  g_assert_null (bs_tutor_get_stumble (tutor));
  bs_tutor_give (tutor, bs_tutor_round_to_step (tutor, 5));
  g_assert_cmpuint (bs_tutor_get_position (tutor), ==, 4);
  g_assert_cmpint (bs_tutor_enter (tutor, "7"), ==, BS_ENTRY_WRONG);
  g_assert_cmpint (bs_tutor_enter (tutor, " 01 "), ==, BS_ENTRY_RIGHT);
  for (guint i = 0; i < 5; i++)
    bs_tutor_hint (tutor);
  g_assert_cmpstr (bs_tutor_get_stumble (tutor), ==, "remainder");

  const BsTutorState state = bs_tutor_get_state (tutor);
  const BsTutorState expected = { .given = 4, .position = 5, .hints = 2, .told = 1, .slips = 1 };
  g_assert_cmpmem (&state, sizeof state, &expected, sizeof expected);

  g_autoptr (BsTutor) resumed = start ("convert dec bin 13", bs_tutor_get_method (tutor));
  bs_tutor_resume (resumed, state);
  g_assert_cmpstr (bs_tutor_get_blank (resumed)->prompt, ==, bs_tutor_get_blank (tutor)->prompt);
  bs_tutor_resume (resumed, (BsTutorState){ 99, 99 });
  g_assert_null (bs_tutor_get_blank (resumed));

  /* Changing the method is no way to lose the record of help. */
  bs_tutor_change_method (tutor, "place-values");
  g_assert_cmpstr (bs_tutor_get_method (tutor), ==, "place-values");
  g_assert_cmpuint (bs_tutor_get_position (tutor), ==, 3);
  g_assert_cmpuint (bs_tutor_get_state (tutor).hints, ==, 2);
}

static void
test_command (void)
{
  cli_assert_says (cli_output ("tutor 'add 0011 0110' --json", ""),
                   "\"result\":\"1001\"|\"role\":\"digit\"|\"answer\":\"1\",\"hints\":[|\"role\":"
                   "\"carry\"|\"answer\":\"1001\"");
  g_assert_cmpstr (cli_output ("tutor 'add 0011 0110' --blank 1 --check 1 --json", ""), ==,
                   "{\"correct\":true}\n");
  cli_assert_says (cli_output ("tutor 'add 0011 0110' --blank 5 --check 1 --json", ""),
                   "\"correct\":false,\"advice\":\"A carry came in as well");
  g_assert_cmpint (cli_run ("tutor 'add 0011 0110' --blank 1 --check x --json", "").status, ==, 1);
  g_assert_cmpint (cli_run ("tutor 'add 0011 0110' --blank 10 --check 1", "").status, ==, 2);
  g_assert_cmpint (cli_run ("tutor 'convert dec bin 5' --method guessing", "").status, ==, 2);
  g_assert_cmpint (cli_run ("tutor 'add 2 2'", "").status, ==, 1);
  cli_assert_says (
      cli_output ("tutor 'convert dec bin 2'", "method|what|hint|1|0|0|1|01|10"),
      "Place values|Divide by 2|does not go|round down|bottom up|2₁₀ = 10₂|hint fewer");
  cli_assert_says (cli_output ("tutor 'from-signed twos 11' --method negative-weight --lang es",
                               "pista|-2|-2|1|-1"),
                   "especial|pista menos");
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  fixture_init (&argc, &argv);
  all_methods = bs_list_methods ();
  fixture_add ("/blanks/every-skill", test_every_skill);
  fixture_add ("/blanks/edges", test_edges);
  fixture_add ("/blanks/order", test_order);
  fixture_add ("/blanks/advice", test_advice);
  fixture_add ("/blanks/copies", test_copies);
  fixture_add ("/blanks/pixels-are-painted", test_pixels_are_painted);
  fixture_add ("/blanks/engine", test_engine);
  fixture_add ("/blanks/command", test_command);
  return g_test_run ();
}
