#include "quiz/text/bs-question-text.h"

#include "quiz/text/bs-comparison.h"
#include "quiz/text/bs-wording.h"

#include <glib/gi18n.h>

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
  bs_value_text_clear (&self->stacked);
  g_free (self->answer_prompt);
  g_free (self->aid);
  g_free (self->solved);
}

static void
clear_words (BsQuestionWords *words)
{
  g_free (words->prompt);
  g_free (words->given);
  g_free (words->stacked);
  g_free (words->sentence);
  g_free (words->solved);
  g_free (words->aid);
  g_free (words->answer_prompt);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BsQuestionWords, clear_words)

static BsQuestionWords
word_question (BsQuestion question)
{
  return bs_topic_get_wording (question.topic)->word_question (question);
}

static char *
word_answer_prompt (BsAnswerFormat format)
{
  if (format.type->prompt != NULL)
    return g_strdup (_ (format.type->prompt));
  if (format.width == 0)
    return g_strdup (bs_answer_prompt (format.base));
  return g_strdup_printf (
      format.base == BS_BASE_BIN
          ? ngettext ("Answer with %u bit", "Answer with %u bits", format.width)
      : format.base == BS_BASE_HEX
          ? ngettext ("Answer with %u hexadecimal digit", "Answer with %u hexadecimal digits",
                      format.width)
          : ngettext ("Answer with %u octal digit", "Answer with %u octal digits", format.width),
      format.width);
}

static const char *
get_answer_tag (BsAnswerFormat format, const BsQuestionWords *words)
{
  if (words->answer_tag != NULL)
    return words->answer_tag;
  return format.type->tag != NULL ? format.type->tag : bs_base_tag (format.base);
}

static BsValueText
word_value (const char *marked, const char *subscript, const char *tag)
{
  return (BsValueText){ bs_sentence (marked, BS_MEDIUM_EYE), bs_sentence (marked, BS_MEDIUM_EAR),
                        subscript != NULL ? subscript : "", tag != NULL ? tag : "" };
}

static BsValueText
word_picture (const char *picture)
{
  g_autofree char *marked = g_strconcat (picture, BS_PICTURE_MARK, NULL);
  BsValueText text = word_value (marked, NULL, NULL);

  /* The tag is the key to the symbols, for wherever the picture cannot be drawn. */
  text.tag = strpbrk (picture, "+:") != NULL ? _ ("# black, + dark grey, : light grey, . white")
                                             : _ ("# black, . white");
  text.is_picture = TRUE;
  return text;
}

static BsValueText
word_given (const BsQuestionWords *words, const char *given)
{
  return words->is_picture ? word_picture (given)
                           : word_value (given, words->subscript, words->tag);
}

BsQuestionText
bs_question_text (BsQuestion question)
{
  const BsAnswerFormat format = bs_question_get_format (question);
  g_auto (BsQuestionWords) words = word_question (question);

  return (BsQuestionText){
    .prompt = words.prompt != NULL ? g_steal_pointer (&words.prompt)
                                   : bs_sentence (words.sentence, BS_MEDIUM_EYE),
    .given = word_given (&words, words.given),
    .stacked = word_given (&words, words.stacked != NULL ? words.stacked : words.given),
    .answer_prompt = words.answer_prompt != NULL ? g_steal_pointer (&words.answer_prompt)
                                                 : word_answer_prompt (format),
    .answer_tag = get_answer_tag (format, &words),
    .aid = g_steal_pointer (&words.aid),
    .solved = g_steal_pointer (&words.solved),
  };
}

char *
bs_question_sentence (BsQuestion question, BsMedium medium)
{
  g_auto (BsQuestionWords) words = word_question (question);

  return bs_sentence (words.sentence, medium);
}

BsValueText
bs_answer_text (BsQuestion question, BsAnswer answer)
{
  const BsAnswerFormat format = bs_question_get_format (question);

  if (format.type->is_picture)
    return word_picture (answer.text);

  g_auto (BsQuestionWords) words = word_question (question);
  BsValueText text =
      word_value (bs_question_mark_answer (question, bs_answer_as_typed (format, answer)).text,
                  words.subscript != NULL ? bases[format.base].subscript : NULL,
                  get_answer_tag (format, &words));

  text.has_colour = bs_answer_get_colour (format, answer, &text.colour);
  return text;
}

char *
bs_value_text_plain (const BsValueText *self)
{
  GString *text = g_string_new (self->digits);

  g_string_replace (text, "\u00a0", "", 0);
  if (self->is_picture)
    g_string_append_printf (text, " (%s)", self->tag);
  return g_string_free (g_string_append (text, self->subscript), FALSE);
}

BsWorking *
bs_question_working_for (BsQuestion question, const BsAnswer *given)
{
  g_auto (BsQuestionWords) words = word_question (question);
  BsWorking *working = bs_working_new (words.solved);

  bs_topic_get_wording (question.topic)->add_methods (question, working);
  if (given != NULL && !bs_question_is_right (question, *given))
    bs_working_add_comparison (working, bs_question_get_format (question),
                               bs_question_solve (question), *given);
  return working;
}

BsWorking *
bs_question_working (BsQuestion question)
{
  return bs_question_working_for (question, NULL);
}

const char *
bs_topic_name (BsTopic topic)
{
  return _ (bs_topic_get_info (topic)->name);
}

const char *
bs_skill_name (BsSkill skill)
{
  return _ (bs_skill_get_info (skill)->name);
}

char *
bs_skill_introduction (BsSkill skill, BsMedium medium)
{
  return bs_sentence (_ (bs_skill_get_info (skill)->introduction), medium);
}

const char *
bs_slip_name (BsSlip slip)
{
  return slip != BS_SLIP_NONE ? _ (bs_slip_get_info (slip)->name) : _ ("Other slip");
}

char *
bs_verdict_headline (BsQuestion question, BsAnswer answer)
{
  const BsVerdict verdict = bs_question_judge (question, answer);
  guint index;

  if (verdict.slip == BS_SLIP_NONE)
    return g_strdup (verdict.right ? _ ("Correct") : _ ("Not quite"));

  const BsWording *wording = bs_topic_get_wording (question.topic);
  const char *special =
      bs_slip_locate (verdict.slip, &index) != NULL && wording->slip_headline != NULL
          ? wording->slip_headline (index, question)
          : NULL;
  return g_strdup (special != NULL ? special : _ (bs_slip_get_info (verdict.slip)->headline));
}

static char *
advise_on_near_miss (BsQuestion question, BsAnswer answer)
{
  const BsNearMiss miss =
      bs_near_miss_find (bs_question_get_format (question), bs_question_solve (question), answer);

  if (miss.kind == BS_NEAR_MISS_POINT)
    return g_strdup (_ ("Check what each place is worth."));
  if (miss.kind == BS_NEAR_MISS_PART)
    return g_strdup_printf (_ ("Look again at part %u from the left."), miss.last + 1);
  if (miss.kind == BS_NEAR_MISS_RUN)
    return g_strdup_printf (_ ("The digit %1$c comes %2$u times in a row there."), miss.digit,
                            miss.count);
  if (miss.count == 1)
    return g_strdup_printf (_ ("Digit %1$u from the right should be %2$c."), miss.last + 1,
                            miss.digit);
  return g_strdup_printf (_ ("Look again at digits %1$u to %2$u from the right."), miss.last + 1,
                          miss.last + miss.count);
}

char *
bs_verdict_explanation (BsQuestion question, BsAnswer answer, BsMedium medium)
{
  const BsWording *wording = bs_topic_get_wording (question.topic);
  const BsSlip slip = bs_question_judge (question, answer).slip;
  g_autofree char *comparison =
      wording->compare != NULL ? wording->compare (question, answer, medium) : NULL;
  guint index;

  if (comparison == NULL)
    comparison = bs_compare_by_worth (question, answer, NULL, medium);
  if (slip == BS_SLIP_NONE)
    return g_steal_pointer (&comparison);

  g_autofree char *special =
      bs_slip_locate (slip, &index) == NULL ? advise_on_near_miss (question, answer)
      : wording->slip_advice != NULL        ? wording->slip_advice (index, question, answer)
                                            : NULL;
  g_autofree char *advice =
      bs_sentence (special != NULL ? special : _ (bs_slip_get_info (slip)->advice), medium);
  return g_strjoin (" ", comparison, advice, NULL);
}
