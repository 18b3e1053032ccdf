/* `convert` and `solve`: the answer to a question, its working, and the verdict on a pupil's. */
#include "cli/bs-commands.h"

#include "base/bs-json-text.h"
#include "base/bs-number.h"
#include "platform/bs-language.h"
#include "quiz/cli/bs-report.h"
#include "quiz/rules/bs-question.h"
#include "text/bs-error-text.h"
#include "text/bs-number-text.h"
#include "topics/conversion/bs-conversion.h"

#include <glib/gi18n.h>
#include <string.h>

/* @complaint takes the text and the cause. */
static void
complain (const char *complaint, const char *text, const GError *error)
{
  g_autofree char *quoted = bs_quotable (text);
  g_autofree char *cause = bs_error_text (error);

  bs_complain (complaint, quoted, cause);
}

static gboolean
read_number (const char *text, BsBase base, guint64 *value)
{
  g_autoptr (GError) error = NULL;

  if (!bs_number_read (text, base, value, &error))
    complain (_ ("Cannot read the number “%1$s”. %2$s"), text, error);
  return error == NULL;
}

/* A question's one-line form has a point in every language, so that is always a decimal sign. */
gboolean
bs_read_typed_question (const char *text, BsQuestion *question)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *line = g_strchomp (g_strdelimit (g_strdup (text), "\t\r\n", ' '));
  g_autofree char *signs = g_strconcat (".", bs_decimal_sign (), NULL);
  const char *last = strrchr (line, ' ');

  if (!bs_question_parse (text, question, &error)
      || !bs_question_check_reading (*question, last != NULL ? last : line, signs, &error))
    complain (_ ("Cannot solve “%1$s”. %2$s"), text, error);
  return error == NULL;
}

static gboolean
read_answer (const char *text, BsQuestion question, BsAnswer *answer)
{
  g_autoptr (GError) error = NULL;

  if (!bs_question_read_answer (question, text, answer, &error))
    complain (_ ("Cannot read the answer “%1$s”. %2$s"), text, error);
  return error == NULL;
}

static void
say_as_json (const char *result, BsQuestion question, const BsAnswer *answer)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  bs_json_write_text (builder, "result", result);
  if (answer != NULL)
    {
      bs_json_write_boolean (builder, "correct", bs_question_is_right (question, *answer));
      json_builder_begin_array (json_builder_set_member_name (builder, "mistakes"));
      g_auto (GStrv) slips = bs_question_list_slips (question, *answer);
      for (char **id = slips; *id != NULL; id++)
        json_builder_add_string_value (builder, *id);
      json_builder_end_array (builder);
    }
  bs_say_json (json_builder_end_object (builder));
}

static BsExit
answer_question (const BsOptions *arguments, BsQuestion question)
{
  const char *check = bs_options_get (arguments, "check");
  const BsAnswer result = bs_question_solve (question);
  BsAnswer answer = { 0 };

  if (check != NULL && !read_answer (check, question, &answer))
    return BS_EXIT_BAD_INPUT;
  if (bs_options_has (arguments, "json"))
    {
      say_as_json (result.text, question, check != NULL ? &answer : NULL);
      return BS_EXIT_DONE;
    }

  bs_say ("%s", result.text);
  if (check != NULL)
    bs_report_verdict (question, answer);
  if (bs_options_has (arguments, "steps")
      || (check != NULL && !bs_question_is_right (question, answer)))
    bs_report_working (question, check != NULL ? &answer : NULL);
  return BS_EXIT_DONE;
}

BsExit
bs_command_convert (const BsOptions *arguments, const char *operand)
{
  BsConversion conversion = { 0 };
  guint64 value = 0;

  if (!bs_arguments_require (arguments, "from") || !bs_arguments_require (arguments, "to")
      || !bs_arguments_base (arguments, "from", TRUE, &conversion.from)
      || !bs_arguments_base (arguments, "to", TRUE, &conversion.to))
    return BS_EXIT_USAGE;
  if (!read_number (operand, conversion.from, &value))
    return BS_EXIT_BAD_INPUT;
  return answer_question (arguments, bs_conversion_question (conversion, value));
}

BsExit
bs_command_solve (const BsOptions *arguments, const char *operand)
{
  BsQuestion question;

  return bs_read_typed_question (operand, &question) ? answer_question (arguments, question)
                                                     : BS_EXIT_BAD_INPUT;
}
