#include "quiz/ask.h"

BsQuestion
parse_question (const char *line)
{
  BsQuestion question;

  if (!bs_question_parse (line, &question, NULL))
    g_error ("“%s” is refused", line);
  return question;
}

BsAnswer
read_right_answer (BsQuestion question, const char *typed)
{
  BsAnswer answer;

  if (!bs_question_read_answer (question, typed, &answer, NULL)
      || !bs_question_is_right (question, answer))
    g_error ("“%s” is not taken for “%s”", typed, bs_question_write (question));
  return answer;
}

void
assert_right (const char *line, const char *typed)
{
  const BsQuestion question = parse_question (line);
  g_auto (GStrv) slips = bs_question_list_slips (question, read_right_answer (question, typed));

  g_assert_null (slips[0]);
  bs_working_free (bs_question_working (question));
}
