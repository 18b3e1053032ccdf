#include "text/questions/bs-question-text.h"

#include "text/questions/bs-wording.h"

#include <glib/gi18n.h>

#define LIST_WORDING(topic) { &bs_##topic##_kind, &bs_##topic##_wording },
static const struct
{
  const BsKind *kind;
  const BsWording *wording;
} wordings[] = { BS_FOR_EACH_TOPIC (LIST_WORDING) };

static const BsWording *
find_wording (const BsKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (wordings); i++)
    if (wordings[i].kind == kind)
      return wordings[i].wording;
  g_assert_not_reached ();
}

void
bs_value_text_clear (BsValueText *self)
{
  g_free (self->digits);
  g_free (self->spoken);
}

void
bs_question_text_clear (BsQuestionText *self)
{
  g_free (self->prompt);
  bs_value_text_clear (&self->given);
  g_free (self->answer_prompt);
  g_free (self->aid);
  g_free (self->solved);
}

BsQuestionText
bs_question_text (BsQuestion question)
{
  return find_wording (question.kind)->word_question (question);
}

BsValueText
bs_answer_text (BsQuestion question, BsAnswer answer)
{
  return find_wording (question.kind)->word_answer (question, answer);
}

char *
bs_value_text_plain (const BsValueText *self)
{
  GString *text = g_string_new (self->digits);

  g_string_replace (text, "\u00a0", "", 0);
  return g_string_free (g_string_append (text, self->subscript), FALSE);
}

BsWorking *
bs_question_working (BsQuestion question)
{
  BsWorking *working = bs_working_new ();

  find_wording (question.kind)->add_methods (question, working);
  return working;
}

const char *
bs_skill_name (BsSkill skill)
{
  guint index;
  const BsKind *kind = bs_skill_get_kind (skill, &index);

  return find_wording (kind)->skill_name (index);
}

const char *
bs_slip_name (BsSlip slip)
{
  guint index;
  const BsKind *kind = bs_slip_get_kind (slip, &index);

  return slip != BS_SLIP_NONE ? find_wording (kind)->slip_name (index) : _ ("Other mistake");
}

char *
bs_verdict_headline (BsQuestion question, BsAnswer answer)
{
  const BsVerdict verdict = bs_question_judge (question, answer);
  guint index;

  if (verdict.slip == BS_SLIP_NONE)
    return g_strdup (verdict.right ? _ ("Correct") : _ ("Not quite"));

  const BsKind *kind = bs_slip_get_kind (verdict.slip, &index);
  return g_strdup (find_wording (kind)->slip_headline (index, question));
}

char *
bs_verdict_explanation (BsQuestion question, BsAnswer answer, BsMedium medium)
{
  const BsWording *wording = find_wording (question.kind);
  const BsSlip slip = bs_question_judge (question, answer).slip;
  g_autofree char *comparison = wording->compare (question, answer, medium);
  guint index;

  if (slip == BS_SLIP_NONE)
    return g_steal_pointer (&comparison);
  bs_slip_get_kind (slip, &index);

  g_autofree char *advice = wording->slip_advice (index, question, answer);
  g_autofree char *sentence = bs_sentence (advice, medium);
  return g_strjoin (" ", comparison, sentence, NULL);
}
