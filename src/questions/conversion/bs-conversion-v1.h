/* Version 1 of the generator, which draws the questions of locks, practice codes and worksheets.
 * Released codes depend on it, so its results must never change. */

#pragma once

#include "questions/conversion/bs-conversion-slips.h"

#define BS_SET_QUESTIONS 10

/* any_from and any_to each leave one base of the conversion open; both make a full mix. */
typedef struct
{
  BsConversion conversion;
  gboolean any_from;
  gboolean any_to;
  guint bits; /* 4, 8, 12 or 16 */
  guint32 seed;
} BsSetOptions;

/* Returns @count BsQuestions. A longer set starts with the shorter one, and a question comes back
 * only when the others are used up. */
GArray *bs_question_set_generate (const BsSetOptions *options, guint count);

/* Draws a value from @least to @most, preferring one that can reveal a slip. */
BsQuestion bs_conversion_draw (BsConversion conversion, guint least, guint most, BsRandom *random);

/* Draws a value of @bits bits. It avoids the BsQuestions in @asked, and prefers a value on which
 * @reveal gives a wrong answer. */
BsQuestion bs_conversion_draw_fresh (BsConversion conversion, guint bits, const GArray *asked,
                                     BsConversionSlip reveal, BsRandom *random);
