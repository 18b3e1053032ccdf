/* Seeded sets of questions on any skills. Released codes use conversion/bs-conversion-v1.h instead.
 */

#pragma once

#include "questions/bs-question.h"

/* Returns @count BsQuestions. Every skill comes once before any comes again, and a longer set
 * starts with the shorter one. */
GArray *bs_question_set_draw (const BsSkill *skills, guint n_skills, guint bits, guint32 seed,
                              guint count);
