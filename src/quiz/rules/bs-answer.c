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
bs_answer_append (BsAnswer *self, const char *separator, const char *format, ...)
{
  va_list arguments;

  if (*self->text != '\0')
    g_strlcat (self->text, separator, sizeof self->text);

  const gsize used = strlen (self->text);
  va_start (arguments, format);
  const int length = g_vsnprintf (self->text + used, sizeof self->text - used, format, arguments);
  va_end (arguments);
  g_warn_if_fail (used + length < BS_ANSWER_SIZE);
}

void
bs_answers_add (GArray *answers, BsAnswer answer)
{
  g_array_append_val (answers, answer);
}
