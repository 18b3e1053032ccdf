/* The blanks of a question of any topic, in the current language. */

#pragma once

#include "tutor/rules/bs-tutor.h"

/* @liked_methods may be NULL; see bs_blanks_new(). */
BsBlanks *bs_question_blanks (BsQuestion question, const char *const *liked_methods);
BsTutor *bs_tutor_new_for_question (BsQuestion question, const char *const *liked_methods);
/* Starts again by @method, which goes to the front of those that are liked. */
void bs_tutor_change_method (BsTutor *self, const char *method);

/* The ids of all methods, gathered from the skills' examples. */
GStrv bs_list_methods (void);
