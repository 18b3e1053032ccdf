#include "quiz/text/bs-question-form.h"

#include "quiz/text/bs-figures.h"
#include "quiz/text/bs-wording.h"

#include <glib/gi18n.h>

#include <string.h>

GArray *
bs_question_forms (BsTopic topic)
{
  const BsWording *wording = bs_topic_get_wording (bs_topic_get_info (topic));
  GArray *forms = g_array_new (FALSE, FALSE, sizeof (BsQuestionForm));

  for (guint i = 0; i < wording->n_forms; i++)
    {
      BsQuestionForm form = wording->forms[i];

      form.title = _ (form.title);
      for (BsFormField *field = form.fields; field->label != NULL; field++, form.n_fields++)
        {
          field->label = _ (field->label);
          if (field->has_point)
            field->example = g_intern_string (bs_show_point (field->example).text);
        }
      g_array_append_val (forms, form);
    }
  return forms;
}

gboolean
bs_question_form_build (const BsQuestionForm *self, const char *const *values, BsQuestion *question,
                        guint *fault, GError **error)
{
  const char *words[BS_MAX_FORM_FIELDS + 3] = { self->words[0], self->words[1] };
  const guint first = self->words[1] != NULL ? 2 : 1;
  guint unwanted;

  fault = fault != NULL ? fault : &unwanted;
  for (*fault = 0; *fault < self->n_fields; ++*fault)
    if (values[*fault] != NULL && values[*fault][strspn (values[*fault], " \t")] != '\0')
      words[first + *fault] = values[*fault];
    else if (!self->fields[*fault].is_optional)
      return bs_fail (error, BS_ERROR_QUESTION_EMPTY_FIELD, .text = self->fields[*fault].label);

  if (self->fields[self->n_fields - 1].is_list)
    {
      g_autofree char *line = g_strjoinv (" ", (char **) words);

      *fault = self->n_fields - 1;
      return bs_question_parse (line, question, error);
    }

  const gboolean is_built = bs_question_parse_words (words, question, fault, error);
  *fault -= MIN (*fault, first);
  if (!is_built)
    return FALSE;

  for (*fault = 0; *fault < self->n_fields; ++*fault)
    if (self->fields[*fault].has_point && words[first + *fault] != NULL
        && !bs_question_check_reading (*question, words[first + *fault], bs_decimal_sign (), error))
      return FALSE;
  return TRUE;
}
