/* How answers may be written, and which questions and answers are refused. */
#include "base/bs-error.h"
#include "platform/bs-language.h"
#include "quiz/ask.h"
#include "text/bs-error-text.h"

static void
test_readings (void)
{
  static const char *const rights[][2] = {
    { "name-shift 00010110 01011000", "2 places to the LEFT" },
    { "name-shift 00010110 00000101", "2 a la derecha" },
    { "name-shift 00010110 01011000", "<<2" },
    { "to-signed ones 8 -0", "11111111" },
    { "to-signed magnitude 8 −0", "10000000" },
    { "to-signed twos 8 -0", "00000000" },
    { "to-signed ones 8 0", "00000000" },
    { "from-signed ones 1111", "-0" },
    { "to-fixed 0.1 8", "0.00011001" },
    { "to-fixed 2.5 4", "10.1" },
    { "to-fixed 0.01 4", "0" },
    { "to-float 4 4 6.5", "0110 0011" },
    { "to-float 8 4 -0.1", "10011010 1101" },
    { "from-ieee 7F800000", "∞" },
    { "from-ieee FF800000", "-Infinito" },
    { "from-ieee FFC00001", "nan" },
    { "from-ieee 3DCCCCCD", "0.1" },
    { "from-ieee 00000001", "1.4e-45" },
    { "from-ieee 80000001", "−1,4 × 10^-45" },
    { "from-ieee 3F900000", "1.125e0" },
    { "to-ieee 6.5", "0 10000001 10100000000000000000000" },
    { "values 6", "2^6" },
    { "values 12", "2¹²" },
    { "values 6", "64 Valores" },
    { "hosts 26", "2⁶ − 2" },
    { "largest unsigned 64", "2**64-1" },
    { "smallest twos 6", "-2^5" },
    { "bits-for 20", "5 bits" },
    { "convert bin dec 1101", "= 13" },
    { "add 1101 0101", "(1)0010" },
    { "subtract 1101 0110", "(1) 0111" },
    { "from-fixed 11.11", "3'75" },
    { "from-fixed 1.001", "1’125" },
    { "convert dec bin 46", "101110(2" },
    { "convert dec hex 46", "&2E" },
    { "convert dec hex 177", "&B1" },
    { "convert dec bin 46", "B00101110" },
    { "from-colour FF0840", "rojo 255, verde 8, azul 64" },
    { "from-ieee 447A0000", "1,000" },
    { "from-ieee 447A0000", "1.000" },
    { "from-ieee C47A0000", "−1,000" },
    { "from-ieee 3F800000", "1,000" },
    { "from-ieee 49742400", "1.000.000" },
    { "from-fixed 1111101000.1", "1,000.5" },
    { "from-fixed 1111101000.1", "1.000,5" },
    { "from-fixed 10001100101", "1.125" },
    { "from-fixed 1.001", "1,125" },
    { "from-fixed 110.101", "6.625_10" },
    { "from-float 01111101 01010", "1.000" },
    { "network 192.0.2.77/26", "192.0.2.64/26" },
    { "mask 26", "255.255.255.192 /26" },
    { "to-float 8 4 6.5", "0,1101000 0011" },
    { "to-float 8 4 6.5", "0.110 1000 0011" },
    { "to-float 8 4 6.5", "0b01101000, 0011" },
    { "to-float 8 4 6.5", "0 1101000|0011" },
    { "to-float 10 6 6.5", "0110 1000 0000 0011" },
  };
  static const char *const wrongs[][2] = {
    { "from-ieee 447A0000", "1,001" },
    { "from-ieee 3DCCCCCC", "0.1" },
    { "from-ieee 7F800000", "-inf" },
    { "from-ieee 7F800000", "NaN" },
    { "from-ieee 7FC00000", "5" },
    { "from-ieee 40D00000", "inf" },
    { "from-ieee 3F900000", "1125e-0" },
    { "to-signed ones 8 -0", "00000000" },
    { "from-ieee 447A0000", "10.00" },
    { "size 3 KiB bit", "24'576" },
    { "network 192.0.2.77/26", "192.0.2.64/24" },
    { "broadcast 192.0.2.77/26", "192.0.2.127/0" },
    { "mask 26", "255.255.255.192/99" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rights); i++)
    assert_right (rights[i][0], rights[i][1]);
  for (guint i = 0; i < G_N_ELEMENTS (wrongs); i++)
    {
      const BsQuestion question = parse_question (wrongs[i][0]);
      BsAnswer answer, again;

      g_assert_true (bs_question_read_answer (question, wrongs[i][1], &answer, NULL));
      g_assert_false (bs_question_is_right (question, answer));
      bs_working_free (bs_question_working_for (question, &answer));
      /* As a saved match reads it back. */
      g_assert_true (bs_question_read_answer (question, answer.text, &again, NULL));
      g_assert_cmpstr (again.text, ==, answer.text);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *line, *answer;
    BsErrorCode code;
  } cases[] = {
    { "add 11", NULL, BS_ERROR_QUESTION_FORM },
    { "add 11 10 1", NULL, BS_ERROR_QUESTION_LENGTH },
    { "name-shift 0110 0101", NULL, BS_ERROR_QUESTION_RULE },
    { "name-shift 01000010 00010000", NULL, BS_ERROR_QUESTION_RULE },
    { "to-fixed 0.1 17", NULL, BS_ERROR_QUESTION_RANGE },
    { "name-shift 0011 0110", "left right 1", BS_ERROR_ANSWER_FORM },
    { "name-shift 0011 0110", "1", BS_ERROR_ANSWER_FORM },
    { "to-ieee 6.5", "0 10000001 101 0000 0000", BS_ERROR_ANSWER_WIDTH },
    { "hosts 31", NULL, BS_ERROR_QUESTION_RANGE },
    { "add 11 101", NULL, BS_ERROR_QUESTION_WIDTHS_DIFFER },
    { "to-signed twos 8 128", NULL, BS_ERROR_QUESTION_NO_FIT },
    { "convert dec bin 256 8", NULL, BS_ERROR_QUESTION_NO_FIT },
    { "convert dec dec 5", NULL, BS_ERROR_QUESTION_RULE },
    { "to-fixed 0.1", NULL, BS_ERROR_QUESTION_RULE },
    { "to-float 8 4 128", NULL, BS_ERROR_QUESTION_EXPONENT },
    { "from-bcd 1010", NULL, BS_ERROR_QUESTION_RULE },
    { "network 10.0.0.1", NULL, BS_ERROR_QUESTION_RULE },
    { "convert dec bin 52 8", "110100", BS_ERROR_ANSWER_WIDTH },
    { "convert hex bin 5A", "90", BS_ERROR_ANSWER_OTHER_BASE },
    { "overflow signed 01 01", "maybe", BS_ERROR_ANSWER_FORM },
    { "to-float 8 4 6.5", "0110.1000 0011", BS_ERROR_QUESTION_RULE },
    { "to-float 8 4 6.5", ".01101000 0011", BS_ERROR_QUESTION_RULE },
    { "normalise 00011010 0101", "0110,1000 0011", BS_ERROR_QUESTION_RULE },
    { "to-float 8 4 6.5", "01101 0000011", BS_ERROR_ANSWER_GAP },
    { "to-float 8 4 6.5", "0110|10000011", BS_ERROR_ANSWER_GAP },
    { "from-fixed 110.101", "6 5", BS_ERROR_NUMBER_GROUPS },
    { "convert bin dec 1000000", "2^6", BS_ERROR_NUMBER_DIGIT },
    { "values 6", "64 bits", BS_ERROR_NUMBER_DIGIT },
    { "add 0001 0001", "(1)0010", BS_ERROR_ANSWER_WIDTH },
    { "mask 8", "255.0.0", BS_ERROR_ANSWER_FORM },
  };

  bs_language_set (BS_LANGUAGE_ENGLISH);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      BsQuestion question;

      if (bs_question_parse (cases[i].line, &question, &error) && cases[i].answer != NULL)
        bs_question_read_answer (question, cases[i].answer, &(BsAnswer){ 0 }, &error);
      g_assert_error (error, BS_ERROR, (int) cases[i].code);

      g_autofree char *message = bs_error_text (error);
      g_assert_cmpint (strstr (message, " like “") != NULL, ==, cases[i].answer == NULL);
    }
}

static void
test_drawn_spellings (void)
{
  BsRandom random = bs_random_new (2);

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    for (guint round = 0; round < 12; round++)
      {
        const BsQuestion question = bs_question_draw (
            skill, (BsDrawConstraints){ 4 + 4 * (round / 3), NULL, BS_SLIP_NONE, round % 4 },
            &random);
        g_autofree char *line = bs_question_write (question);
        g_auto (GStrv) spellings = bs_question_spellings (question, bs_question_solve (question));

        g_assert_true (bs_question_equal (parse_question (line), question));
        g_assert_cmpuint (bs_question_get_skill (bs_skill_example (skill)), ==, skill);
        for (char **each = spellings; *each != NULL; each++)
          read_right_answer (question, *each);
      }
}

static void
test_moodle_spellings (void)
{
  static const char *const cases[][2] = {
    { "from-fixed 0.0011", "3/16" },
    { "from-fixed 110.101", "6 5/8" },
    { "overflow unsigned 11 01", "y" },
    { "overflow unsigned 11 01", "sí" },
    { "from-signed twos 01010110", "+86" },
    { "convert dec hex 26", "1Ah" },
    { "to-float 8 4 2.5", "0101 0000 0010" },
    { "values 6", "2⁶" },
    { "bits-for 20", "5 bits" },
    { "add 1101 0101", "(1)0010" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const BsQuestion question = parse_question (cases[i][0]);
      g_auto (GStrv) spellings = bs_question_spellings (question, bs_question_solve (question));

      if (!g_strv_contains ((const char *const *) spellings, cases[i][1]))
        g_error ("“%s” is no spelling for “%s”", cases[i][1], cases[i][0]);
    }
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answers/readings", test_readings);
  g_test_add_func ("/answers/refusals", test_refusals);
  g_test_add_func ("/answers/drawn-spellings", test_drawn_spellings);
  g_test_add_func ("/answers/moodle-spellings", test_moodle_spellings);
  return g_test_run ();
}
