#include "quiz/rules/bs-answer.h"

BsAnswer
bs_answer_printf (const char *format, ...)
{
  BsAnswer answer = { 0 };
  va_list arguments;

  va_start (arguments, format);
  const int length = g_vsnprintf (answer.text, sizeof answer.text, format, arguments);
  va_end (arguments);
  g_warn_if_fail (length < BS_ANSWER_SIZE);
  return answer;
}

void
bs_answers_add (GArray *answers, BsAnswer answer)
{
  g_array_append_val (answers, answer);
}
