/* A form in which any question is built, without its one-line words.
 *
 * Signals: `changed` after any edit; `activate` when Enter is pressed in a field. */

#pragma once

#include "quiz/rules/bs-question.h"

#include <gtk/gtk.h>

#define BS_TYPE_QUESTION_EDITOR (bs_question_editor_get_type ())
G_DECLARE_FINAL_TYPE (BsQuestionEditor, bs_question_editor, BS, QUESTION_EDITOR, GtkBox)

/* It starts with an example. */
GtkWidget *bs_question_editor_new (void);

void bs_question_editor_set_question (BsQuestionEditor *self, BsQuestion question);
/* If the fields make no question, it takes the focus to the field at fault, and has the cause
 * spoken. */
gboolean bs_question_editor_get_question (BsQuestionEditor *self, BsQuestion *question);
