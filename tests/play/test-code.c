#include "games/archers/model/bs-archers-activities.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "play/model/bs-game.h"
#include "play/model/bs-new-match.h"
#include "practice/model/bs-set-activity.h"
#include "support/model-fixture.h"

#include <string.h>

#define ALPHABET "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

/* Pupils have these on paper: no line here may ever change. */
static const struct
{
  const char *text;
  const char *gives;
} vectors[] = {
  { "C100-0000-07B4", "25d26e21255ae195 BD14" },
  { "C104-0001-Z83B", "38e1875fe2d25317 OD29" },
  { "C10B-ZZZZ-ZZDD", "756ecad8ff7b3399 HD404" },
  { "F100-Y00A-0024-0000-07A0", "6da0a773da4f5c41 OD100" },
  { "F140-0W00-1000-3NQK-8NGE", "21dbf838fbb8b928 BD12" },
  { "A12G-0000-077F", "81decf8cd42ab339 A" },
  { "A184-0000-00Z3", "b070b72ef4437ed1 B" },
  { "A1QR-0031-MZFB", "ea538b6aac3696e0 B" },
  { "M101-B2", "85ac3dbcc10f82b8 BD3" },
  { "M124-4S", "e47d67380f09af41 HD65535 DH65535 HO65535 BH65535" },
  { "P19M-0000-07R1", "DH82 DH134 DH59 DH166 DH213 DH189 DH202 DH248 DH97 DH23" },
  { "P1J0-000Y-K9DW", "OB11 OD13 BO8 BH11 OH10 DB13 DO10 HO14 HD14 BD11" },
  { "H114-2W", "b4bb3ec25c030f2f par 4" },
  { "Z16G-0000-044T",
    "d139a483eecfd946 B, move s, move d, move s, move d, move s, move d, shoot a, move w, move a" },
};

static void
append_question (GString *text, BsQuestion asked)
{
  const BsConversionQuestion question = bs_question_as_conversion (asked);

  g_string_append_printf (text, " %c%c%" G_GUINT64_FORMAT, bases[question.conversion.from].key[0],
                          bases[question.conversion.to].key[0], question.value);
}

static void
append_checksum (GString *text, JsonNode *boards)
{
  g_autofree char *json = json_to_string (boards, FALSE);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, json, -1);

  g_string_append_printf (text, " %.16s", checksum);
}

/* A checksum of the boards as the file lists them, then the locks or who starts. */
static void
append_match (GString *text, const BsCode *code)
{
  g_autoptr (BsMatch) match = bs_match_new_from_code (*code);
  BsPosition *start = bs_match_get_position (match);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  bs_game_of (start)->write_setup (start, builder);

  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (builder));
  JsonObject *setup = json_node_get_object (root);
  append_checksum (text,
                   json_object_get_member (setup, BS_IS_ARCHERS (start) ? "boards" : "board"));
  if (BS_IS_ARCHERS (start))
    {
      g_string_append_printf (text, " %s", json_object_get_string_member (setup, "first"));
      for (guint i = 1; i <= bs_match_get_n_actions (match); i++)
        g_string_append_printf (text, ", %s", bs_match_get_notation (match, i));
      return;
    }

  const BsCorridorTerms *terms = bs_corridor_get_terms (BS_CORRIDOR (start));

  if (code->layout->activity == &bs_heist_activity)
    {
      g_string_append_printf (text, " par %u", bs_corridor_get_par (BS_CORRIDOR (start)));
      return;
    }
  for (const BsLock *lock = terms->locks; lock < terms->locks + terms->n_locks; lock++)
    /* A drill draws its values for each attempt, so only their bound is promised. */
    append_question (text, code->layout->activity == &bs_drill_activity ? bs_conversion_question (
                               bs_question_as_conversion (lock->question).conversion, lock->max)
                                                                        : lock->question);
}

static char *
describe (const BsCode *code)
{
  GString *text = g_string_new (NULL);
  BsSetOptions options;

  if (bs_code_get_set (code, &options))
    {
      g_autoptr (GArray) set = bs_question_set_generate (&options, BS_SET_QUESTIONS);

      for (guint i = 0; i < set->len; i++)
        append_question (text, g_array_index (set, BsQuestion, i));
    }
  else
    append_match (text, code);
  return g_strchug (g_string_free (text, FALSE));
}

static void
test_vectors (void)
{
  const BsCode codes[G_N_ELEMENTS (vectors)] = {
    bs_corridor_code ((BsCorridorOptions){ 20, 40, 0, BS_BASE_BIN, 7 }),
    bs_corridor_code ((BsCorridorOptions){ 60, 75, 0, BS_BASE_OCT, 2024 }),
    bs_corridor_code ((BsCorridorOptions){ 160, 90, 0, BS_BASE_HEX, G_MAXUINT32 }),
    bs_corridor_code ((BsCorridorOptions){ 30, 10, 2, BS_BASE_OCT, 7 }),
    bs_corridor_code ((BsCorridorOptions){ 4096, 28672, 1024, BS_BASE_BIN, 123456789 }),
    bs_duel_code ((BsArchersOptions){ 5, BS_RULES_CLASSIC, 3, BS_OPPONENT_EASY, BS_FIRST_A, 7 }),
    bs_duel_code ((BsArchersOptions){ 7, BS_RULES_CLASSIC, 1, BS_OPPONENT_HUMAN, BS_FIRST_B, 0 }),
    bs_duel_code (
        (BsArchersOptions){ 9, BS_RULES_BRAMBLES, 3, BS_OPPONENT_HARD, BS_FIRST_RANDOM, 99999 }),
    bs_drill_code (1),
    bs_drill_code (24),
    bs_set_code ((BsSetOptions){ { BS_BASE_DEC, BS_BASE_HEX }, FALSE, FALSE, 8, 7 }),
    bs_set_code ((BsSetOptions){ { 0 }, TRUE, TRUE, 4, 31337 }),
    bs_heist_code (14),
    bs_puzzle_code ((BsPuzzleOptions){ 3, 7, 4 }),
  };

  for (guint i = 0; i < G_N_ELEMENTS (vectors); i++)
    {
      g_autofree char *text = bs_code_write (codes[i]);
      BsCode code;

      g_assert_cmpstr (text, ==, vectors[i].text);
      g_assert_true (bs_code_read (text, &code, NULL));

      g_autofree char *gives = describe (&code);
      g_assert_cmpstr (gives, ==, vectors[i].gives);
    }
}

/* Printed worksheets carry these codes, so a topic may not change what it draws. */
static void
test_sets_are_pinned (void)
{
  static const struct
  {
    const char *code;
    const char *first;
    const char *digest; /* of 200 questions, one to a line */
  } pinned[] = {
    { "Q180-0000-EC1S-M", "from-signed twos 10110000", "78000fa02ee9cc9d" },
    { "Q180-0000-FJ84-P6", "from-signed twos 10110000", "3a1f7ca7a4a5f127" },
    { "Q100-0000-E0ZE-VV", "from-signed twos 1100", "b07e328ccb903d5e" },
    { "Q180-0000-E0ZE-Y4", "from-signed twos 10110000", "4dffc52e2dab134d" },
    { "Q1G0-0000-E0ZE-0G", "from-signed twos 111101001101", "a09d8666c0e8e251" },
    { "Q1R0-0000-E0ZE-2S", "from-signed twos 1001101110101001", "0b5276323d07d5e1" },
    { "Q218-0000-0E0Z-HFB", "to-colour 8 0 53", "7fbe1fcca8aec083" },
    { "Q228-0000-0E0Z-HRF", "to-colour 248 0 53", "4a0c13ac9454eae3" },
    { "Q238-0000-0E0Z-H1P", "to-colour 2 203 218", "456b91bb51aff456" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pinned); i++)
    {
      g_autoptr (GString) lines = g_string_new (NULL);
      BsSetOptions options;
      BsCode code;

      g_assert_true (bs_code_read (pinned[i].code, &code, NULL)
                     && bs_code_get_set (&code, &options));

      g_autoptr (GArray) set = bs_question_set_generate (&options, BS_MAX_SET_QUESTIONS);
      for (guint nth = 0; nth < set->len; nth++)
        {
          g_autofree char *line = bs_question_write (g_array_index (set, BsQuestion, nth));

          if (nth == 0)
            g_assert_cmpstr (line, ==, pinned[i].first);
          g_string_append_printf (lines, "%s\n", line);
        }

      g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, lines->str, -1);
      digest[16] = '\0';
      g_assert_cmpstr (digest, ==, pinned[i].digest);
    }
}

static void
test_sets_of_skills (void)
{
  BsRandom random = bs_random_new (2);

  for (guint i = 0; i < 1000; i++)
    {
      BsSetOptions options = { .bits = 4 + 4 * (i % 4),
                               .seed = (guint32) bs_random_next (&random),
                               .level = i < bs_topic_count () ? 0 : i / 4 % 4 };
      BsSetOptions read;
      BsCode code;

      if (i < bs_topic_count ())
        options.skills = bs_skills_of_topic (i);
      for (guint more = 0; i >= bs_topic_count () && more <= i % 60; more++)
        bs_skills_add (&options.skills, bs_random_below (&random, bs_skill_count ()));

      g_autofree char *text = bs_code_write (bs_set_code (options));
      g_assert_cmpint (*text, ==, 'Q');
      g_assert_cmpuint (strlen (text), <=, i < bs_topic_count () ? 19 : 41);
      g_assert_true (bs_code_read (text, &code, NULL) && bs_code_get_set (&code, &read));
      g_assert_cmpmem (&read, sizeof read, &options, sizeof options);
    }
}

static void
test_set_fields_refused (void)
{
  static const struct
  {
    guint8 symbols[12];
    guint length;
    BsErrorCode code;
  } cases[] = {
    { { 0 }, 7, BS_ERROR_CODE_MISTYPED },
    { { 0 }, 8, BS_ERROR_CODE_MISTYPED },
    { { [7] = 0, 1, 0, 1 }, 11, BS_ERROR_CODE_MISTYPED },
    { { [7] = 31, 31, 31, 30, 1 }, 12, BS_ERROR_CODE_NEWER },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BsCode code = bs_set_code ((BsSetOptions){ .bits = 4, .skills = bs_skills_of_topic (0) });
      g_autoptr (GError) error = NULL;

      code.length = cases[i].length;
      memcpy (code.symbols, cases[i].symbols, code.length);

      g_autofree char *text = bs_code_write (code);
      g_assert_false (bs_code_read (text, &code, &error));
      g_assert_error (error, BS_ERROR, (int) cases[i].code);
    }
}

/* Any fields that a layout accepts come back from the text as they went in. */
static void
check_round_trips (const BsCodeLayout *layout, BsRandom *random)
{
  guint n_accepted = 0;

  for (guint i = 0; i < 2000; i++)
    {
      guint32 fields[BS_MAX_CODE_FIELDS] = { 0 };
      BsCode read;

      for (guint nth = 0; nth < BS_MAX_CODE_FIELDS && layout->widths[nth] > 0; nth++)
        fields[nth] =
            bs_random_next (random) >> (63 - bs_random_below (random, layout->widths[nth]));

      g_autofree char *text = bs_code_write (bs_code_pack (layout, fields));

      g_assert_cmpuint (strlen (text), <=, 24);
      if (!bs_code_read (text, &read, NULL))
        continue;
      n_accepted++;
      g_assert_true (read.layout == layout);
      for (guint nth = 0; nth < BS_MAX_CODE_FIELDS; nth++)
        g_assert_cmpuint (bs_code_get_field (&read, nth), ==, fields[nth]);
    }
  g_assert_cmpuint (n_accepted, >, 0);
}

static void
test_round_trips (void)
{
  BsRandom random = bs_random_new (1);

  for (const BsActivity *const *activity = bs_activities; *activity != NULL; activity++)
    for (const BsCodeLayout *const *layout = (*activity)->layouts; *layout != NULL; layout++)
      if ((*layout)->widths[0] > 0)
        check_round_trips (*layout, &random);
}

static void
assert_refused (const char *text, BsErrorCode why)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (bs_code_read (text, &(BsCode){ 0 }, &error));
  g_assert_error (error, BS_ERROR, (int) why);
}

static void
assert_slips_at_refused (const char *right, gsize at)
{
  g_autoptr (GString) text = g_string_new (right);

  g_assert_false (bs_code_read (g_string_erase (text, (gssize) at, 1)->str, &(BsCode){ 0 }, NULL));
  for (const char *symbol = ALPHABET; *symbol != '\0'; symbol++)
    {
      g_string_insert_c (g_string_assign (text, right), (gssize) at, *symbol);
      g_assert_false (bs_code_read (text->str, &(BsCode){ 0 }, NULL));
      if (*symbol != right[at])
        assert_refused (g_string_erase (text, (gssize) at + 1, 1)->str, BS_ERROR_CODE_MISTYPED);
    }
  for (gsize other = 0; other < at; other++)
    if (right[other] != '-' && right[other] != right[at])
      {
        g_string_assign (text, right);
        text->str[at] = right[other];
        text->str[other] = right[at];
        assert_refused (text->str, BS_ERROR_CODE_MISTYPED);
      }
}

static void
test_every_slip (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (vectors); i++)
    for (gsize at = 0; vectors[i].text[at] != '\0'; at++)
      if (vectors[i].text[at] != '-')
        assert_slips_at_refused (vectors[i].text, at);
}

static void
test_handwriting (void)
{
  const char *const forms[] = { "c100-0000-07b4", " C1000000\u00A007B4\n", "CIOO–oooo—O7B4",
                                "cl00 0000 07b4" };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (BsMatch) match = fixture_from_code (forms[i]);
      g_assert_cmpstr (bs_match_get_notes (match)->code, ==, "C100-0000-07B4");
    }
}

static void
test_refusals (void)
{
  g_autofree char *too_many_guards =
      bs_code_write (bs_corridor_code ((BsCorridorOptions){ 20, 141 }));
  g_autofree char *past_last_drill = bs_code_write (bs_drill_code (BS_N_DRILLS + 1));

  assert_refused (" - ", BS_ERROR_CODE_EMPTY);
  assert_refused ("C100-0000-07BÑ", BS_ERROR_CODE_CHARACTER);
  assert_refused ("\xFF", BS_ERROR_CODE_CHARACTER);
  assert_refused ("C100-0000-07B4-0", BS_ERROR_CODE_MISTYPED);
  assert_refused (too_many_guards, BS_ERROR_CODE_MISTYPED);
  assert_refused (past_last_drill, BS_ERROR_CODE_MISTYPED);
  assert_refused ("C200-0000-073H", BS_ERROR_CODE_NEWER);
  assert_refused ("Y100-0000-0789", BS_ERROR_CODE_NEWER);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add ("/code/vectors", test_vectors);
  fixture_add ("/code/round-trips", test_round_trips);
  fixture_add ("/code/every-slip", test_every_slip);
  fixture_add ("/code/handwriting", test_handwriting);
  fixture_add ("/code/refusals", test_refusals);
  fixture_add ("/code/sets-of-skills", test_sets_of_skills);
  fixture_add ("/code/set-fields-refused", test_set_fields_refused);
  fixture_add ("/code/sets-are-pinned", test_sets_are_pinned);
  return g_test_run ();
}
