/* Answers that are sizes. */

#pragma once

#include "quiz/rules/bs-answer-type.h"
#include "quiz/rules/bs-size.h"

#define BS_MOST_SIZES 5

/* A number, which may be followed by @unit and by no other. The question names the units @named. */
BsAnswerFormat bs_size_format (BsUnit unit, BsUnits named);
/* One of @count sizes, written out or as its letter. */
BsAnswerFormat bs_size_choice_format (const BsSize *sizes, guint count);
