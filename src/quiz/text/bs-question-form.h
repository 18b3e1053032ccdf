/* Describes each sort of question as a form, so that it can be built without its one-line words. */

#pragma once

#include "quiz/text/bs-form-fields.h"

/* The BsQuestionForms of @topic, translated but for their options. Their strings are never freed.
 */
GArray *bs_question_forms (BsTopic topic);

/* Takes a text or an option's word for each field. On failure @fault, which may be NULL, is the
 * field to blame.
 */
gboolean bs_question_form_build (const BsQuestionForm *self, const char *const *values,
                                 BsQuestion *question, guint *fault, GError **error);
