/* `convert`: a number in another base, with the working and the verdict on an answer. */
#include "cli/bs-commands.h"

#include "cli/bs-report.h"
#include "core/bs-json-text.h"
#include "numbers/bs-mistake.h"
#include "numbers/bs-number.h"
#include "numbers/bs-working.h"
#include "text/bs-error-text.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

/* @complaint takes the text and the cause. */
static void
complain (const char *complaint, const char *text, const GError *error)
{
  g_autofree char *quoted = bs_quotable (text);
  g_autofree char *cause = bs_error_text (error);

  bs_complain (complaint, quoted, cause);
}

/* Scripts rely on 1.024 being read as 1024, so a doubt is only a warning. */
static gboolean
read_question (const char *text, BsQuestion *question)
{
  g_autoptr (GError) doubt = NULL;
  g_autoptr (GError) error = NULL;

  if (!bs_number_read_grouped (text, question->conversion.from, &question->value, &doubt, &error))
    complain (_ ("Cannot read the number “%1$s”. %2$s"), text, error);
  else if (doubt != NULL)
    {
      g_autofree char *taken = bs_number_write (question->value, question->conversion.from);

      complain (_ ("Warning: the number was taken as %1$s. %2$s"), taken, doubt);
    }
  return error == NULL;
}

static gboolean
read_answer (const char *text, BsQuestion question, guint64 *answer)
{
  g_autoptr (GError) error = NULL;

  if (!bs_number_read_answer (text, question.conversion.to, question.value, answer, &error))
    complain (_ ("Cannot read the answer “%1$s”. %2$s"), text, error);
  return error == NULL;
}

static void
say_as_json (const char *result, BsQuestion question, const guint64 *answer)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  bs_json_write_text (builder, "result", result);
  if (answer != NULL)
    {
      json_builder_add_boolean_value (json_builder_set_member_name (builder, "correct"),
                                      *answer == question.value);
      json_builder_begin_array (json_builder_set_member_name (builder, "mistakes"));
      for (BsMistake mistake = 0; mistake < BS_N_MISTAKES; mistake++)
        if (bs_mistake_explains (mistake, question, *answer))
          json_builder_add_string_value (builder, bs_mistake_id (mistake));
      json_builder_end_array (builder);
    }
  bs_say_json (json_builder_end_object (builder));
}

BsExit
bs_command_convert (const BsArguments *arguments, const char *operand)
{
  const char *check = arguments->values[BS_OPTION_CHECK];
  BsQuestion question = { 0 };
  guint64 answer = 0;

  if (!bs_arguments_require (arguments, BS_OPTION_FROM)
      || !bs_arguments_require (arguments, BS_OPTION_TO)
      || !bs_arguments_base (arguments, BS_OPTION_FROM, &question.conversion.from)
      || !bs_arguments_base (arguments, BS_OPTION_TO, &question.conversion.to))
    return BS_EXIT_USAGE;

  if (!read_question (operand, &question)
      || (check != NULL && !read_answer (check, question, &answer)))
    return BS_EXIT_BAD_INPUT;

  g_autofree char *result = bs_working_result (question);
  if (bs_arguments_has (arguments, BS_OPTION_JSON))
    {
      say_as_json (result, question, check != NULL ? &answer : NULL);
      return BS_EXIT_DONE;
    }
  bs_say ("%s", result);
  if (check != NULL)
    bs_report_verdict (question, answer);
  if (bs_arguments_has (arguments, BS_OPTION_STEPS) || (check != NULL && answer != question.value))
    bs_report_working (question);
  return BS_EXIT_DONE;
}
