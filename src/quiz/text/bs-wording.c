#include "quiz/text/bs-wording.h"

#include "base/bs-number.h"
#include "quiz/text/bs-size-text.h"

#include <glib/gi18n.h>

#define LIST_WORDING(name) { &bs_##name##_topic, &bs_##name##_wording },
static const struct
{
  const BsTopicInfo *topic;
  const BsWording *wording;
} wordings[] = { BS_FOR_EACH_TOPIC (LIST_WORDING) };

const BsWording *
bs_topic_get_wording (const BsTopicInfo *topic)
{
  for (guint i = 0; i < G_N_ELEMENTS (wordings); i++)
    if (wordings[i].topic == topic)
      return wordings[i].wording;
  g_assert_not_reached ();
}

char *
bs_stack_figures (const char *one, const char *sign, const char *other)
{
  return g_strdup_printf ("%*s %s\n%s %s", (int) g_utf8_strlen (sign, -1), "", one, sign, other);
}

BsAnswer
bs_answer_as_typed (BsAnswerFormat format, BsAnswer answer)
{
  guint64 value;
  guint length;

  if (format.type != &bs_number_type
      || !bs_number_read_pattern (answer.typed, format.base, 0, &value, &length, NULL)
      || !g_str_equal (bs_digits_write (value, format.base, 0).text, answer.text))
    return answer;
  return bs_digits_write (value, format.base, length);
}

char *
bs_compare_by_worth (BsQuestion question, BsAnswer answer, const char *worth, BsMedium medium)
{
  const BsFigures right = bs_question_mark_answer (question, bs_question_solve (question));
  const BsFigures written = bs_question_mark_answer (question, answer);
  g_autofree char *text =
      bs_question_is_right (question, answer)
          ? g_strdup_printf (_ ("The answer is %s."), right.text)
      : worth == NULL || *worth == '\0'
          ? g_strdup_printf (_ ("You wrote %1$s. The answer is %2$s."), written.text, right.text)
          : g_strdup_printf (_ ("You wrote %1$s, which stands for %2$s. The answer is %3$s."),
                             written.text, worth, right.text);

  return bs_sentence (text, medium);
}

const char *
bs_question_skill_name (BsQuestion question)
{
  return _ (bs_skill_get_info (bs_question_get_skill (question))->name);
}

BsFigures
bs_question_mark_answer (BsQuestion question, BsAnswer answer)
{
  const BsWording *wording = bs_topic_get_wording (question.topic);

  if (bs_question_get_chain (question).count > 0)
    return bs_show_grouped (answer);
  return wording->mark_answer != NULL
             ? wording->mark_answer (question, answer)
             : bs_mark_answer (bs_question_get_format (question), answer, FALSE);
}
