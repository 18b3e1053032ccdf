/* Draws the questions of locks, practice sets and worksheets. */
#pragma once

#include "core/bs-random.h"
#include "numbers/bs-mistake.h"

#define BS_SET_QUESTIONS 10

/* An end of a conversion is left open with any_from or any_to; both make a full mix. */
typedef struct
{
  BsConversion conversion;
  gboolean any_from;
  gboolean any_to;
  guint bits; /* 4, 8, 12 or 16 */
  guint32 seed;
} BsSetOptions;

/* A value from @least to @most, preferring one that can reveal a slip. */
BsQuestion bs_question_draw (BsConversion conversion, guint least, guint most, BsRandom *random);

/* An array of BsQuestion. A longer set starts with the shorter one, and a question comes back only
 * when the others are used up. Codes promise that the result never changes. */
GArray *bs_question_set_generate (const BsSetOptions *options, guint count);

/* A value of @bits bits that is not among the BsQuestions of @asked while any other is left, and
 * on which @reveal, unless it is BS_MISTAKE_NONE, would show. */
BsQuestion bs_question_draw_fresh (BsConversion conversion, guint bits, const GArray *asked,
                                   BsMistake reveal, BsRandom *random);
guint bs_questions_count (const GArray *questions, BsQuestion question);
