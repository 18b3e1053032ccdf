/* How questions, their forms and their workings are worded and shown. */
#include "base/bs-error.h"
#include "platform/bs-language.h"
#include "quiz/ask.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-form.h"

static void
test_top_weight (void)
{
  static const char *const cases[][2] = {
    { "to-signed twos 8 -20", "−128" },      { "to-signed twos 4 5", "−8" },
    { "from-signed twos 11101100", "−128" }, { "to-signed ones 8 -20", NULL },
    { "to-signed magnitude 8 20", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BsWorking) working = bs_question_working (parse_question (cases[i][0]));

      for (guint m = 0; m < working->methods->len; m++)
        {
          const BsMethod *method = working->methods->pdata[m];
          const char *top = NULL;

          for (guint b = 0; b < method->blocks->len; b++)
            {
              const GPtrArray *rows = ((const BsBlock *) method->blocks->pdata[b])->rows;

              for (guint r = 0; r < rows->len && top == NULL; r++)
                top = g_array_index (((const BsRow *) rows->pdata[r])->digits, BsDigit, 0).weight;
            }
          g_assert_cmpstr (top, ==, cases[i][1]);
        }
    }
}

static void
test_spanish_comma (void)
{
  bs_language_set (BS_LANGUAGE_SPANISH);
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      const BsQuestion question = bs_skill_example (skill);
      g_auto (BsQuestionText) text = bs_question_text (question);
      g_auto (BsValueText) answer = bs_answer_text (question, bs_question_solve (question));
      g_autoptr (BsWorking) working = bs_question_working (question);
      g_autofree char *introduction = bs_skill_introduction (skill, BS_MEDIUM_EYE);
      g_autofree char *printed = bs_method_print (working->methods->pdata[0]);
      g_autofree char *spoken = bs_working_speak (working);
      g_autofree char *all = g_strjoin (" ", text.given.digits, text.solved, answer.digits,
                                        introduction, printed, spoken, NULL);
      const char *topic = bs_topic_id (bs_skill_get_topic (skill));

      if (g_str_equal (topic, "networks"))
        g_assert_null (strchr (answer.digits, ','));
      else if (g_regex_match_simple ("\\d\\.\\d|\\bpunto\\b", all, 0, 0))
        g_error ("%s", all);
    }

  const BsQuestion fixed = parse_question ("from-fixed 110.101");
  g_auto (BsQuestionText) text = bs_question_text (fixed);
  g_assert_cmpstr (text.solved, ==, "110,101₂ = 6,625");
  g_assert_cmpstr (text.given.spoken, ==, "1 1 0 coma 1 0 1 en binario");

  g_autoptr (GArray) forms = bs_question_forms (bs_skill_get_topic (bs_question_get_skill (fixed)));
  const BsQuestionForm *form = &g_array_index (forms, BsQuestionForm, 0);
  g_autoptr (GError) error = NULL;
  BsQuestion built;

  g_assert_cmpstr (form->fields[0].example, ==, "6,625");
  g_assert_true (bs_question_form_build (form, (const char *[2]){ "6,625" }, &built, NULL, NULL));
  bs_question_form_build (form, (const char *[2]){ "6.625" }, &built, NULL, &error);
  g_assert_error (error, BS_ERROR, BS_ERROR_QUESTION_TWO_READINGS);
}

static void
test_forms (void)
{
  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    {
      g_autoptr (GArray) forms = bs_question_forms (topic);

      for (guint i = 0; i < forms->len; i++)
        {
          const BsQuestionForm *form = &g_array_index (forms, BsQuestionForm, i);
          const char *values[BS_MAX_FORM_FIELDS];
          BsQuestion question;
          guint fault;

          for (guint k = 0; k < form->n_fields; k++)
            values[k] = form->fields[k].example;
          g_assert_true (bs_question_form_build (form, values, &question, NULL, NULL));
          g_assert_cmpuint (bs_skill_get_topic (bs_question_get_skill (question)), ==, topic);

          guint last = form->n_fields - 1;
          while (form->fields[last].options != NULL)
            last--;
          values[last] = "\a";
          g_assert_false (bs_question_form_build (form, values, &question, &fault, NULL));
          g_assert_cmpuint (fault, ==, last);
        }
    }
}

static void
test_answer_keeps_its_zeros (void)
{
  const BsQuestion question = parse_question ("convert dec bin 52");
  BsAnswer answer;

  bs_language_set (BS_LANGUAGE_ENGLISH);
  g_assert_true (bs_question_read_answer (question, "0b 001 011", &answer, NULL));

  g_autofree char *explanation = bs_verdict_explanation (question, answer, BS_MEDIUM_EYE);
  g_assert_true (g_str_has_prefix (explanation, "You wrote 001011 in binary, which is 11 in"));
}

static void
assert_set_is_described (const char *id, const char *expected)
{
  g_autofree char *description = bs_set_description (
      &(BsSetOptions){ .bits = 8, .skills = bs_skills_from_ids ((const char *[]){ id, NULL }) });

  g_assert_cmpstr (description, ==, expected);
}

static void
test_set_descriptions (void)
{
  bs_language_set (BS_LANGUAGE_ENGLISH);
  assert_set_is_described ("shifts", "Shifts · 8 bits");
  assert_set_is_described ("ieee/to-ieee", "Write IEEE 754");
}

static void
test_denary (void)
{
  bs_language_set (BS_LANGUAGE_ENGLISH);
  bs_text_use_denary (TRUE);
  assert_set_is_described ("conversion/dec-hex", "Denary to hexadecimal · 8 bits");
  assert_set_is_described ("bcd", "Binary-coded decimal · 8 bits");
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      const BsQuestion question = bs_skill_example (skill);
      g_auto (BsQuestionText) text = bs_question_text (question);
      g_autoptr (BsWorking) working = bs_question_working (question);
      g_autofree char *sentence = bs_question_sentence (question, BS_MEDIUM_EAR);
      g_autofree char *introduction = bs_skill_introduction (skill, BS_MEDIUM_EYE);
      g_autofree char *steps = bs_working_speak (working);
      g_autofree char *all =
          g_strjoin (" ", bs_skill_name (skill), text.prompt, text.given.tag, text.answer_prompt,
                     text.answer_tag, sentence, introduction, steps, NULL);

      if (g_regex_match_simple ("(?<!coded )\\bdecimal(?! places)|adenary", all, G_REGEX_CASELESS,
                                0))
        g_error ("%s", all);
    }
  bs_language_set (BS_LANGUAGE_SPANISH);
  g_assert_cmpstr (bs_base_name (BS_BASE_DEC), ==, "Decimal");
  bs_text_use_denary (FALSE);
}

static void
test_stacked (void)
{
  static const char *const cases[][2] = {
    { "subtract 1101 0110", "  1101\n− 0110" },
    { "logic xor 1100 1010", "    1100\nXOR 1010" },
    { "logic not 1100", "NOT 1100" },
    { "convert dec bin 52", "52" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (BsQuestionText) text = bs_question_text (parse_question (cases[i][0]));
      g_assert_cmpstr (text.stacked.digits, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  bs_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wording/top-weight", test_top_weight);
  g_test_add_func ("/wording/spanish-comma", test_spanish_comma);
  g_test_add_func ("/wording/forms", test_forms);
  g_test_add_func ("/wording/answer-keeps-its-zeros", test_answer_keeps_its_zeros);
  g_test_add_func ("/wording/set-descriptions", test_set_descriptions);
  g_test_add_func ("/wording/denary", test_denary);
  g_test_add_func ("/wording/stacked", test_stacked);
  return g_test_run ();
}
