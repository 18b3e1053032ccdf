/* Chooses what a pupil should practise next, from their answers so far. */
#pragma once

#include "numbers/bs-question-set.h"

typedef struct
{
  BsConversion conversion;
  gboolean right;
  BsMistake mistake; /* BS_MISTAKE_NONE when right, and when no known slip explains it */
} BsAttempt;

typedef struct
{
  guint right;
  guint total;
} BsTally;

/* Every @attempts is an array of BsAttempt, oldest first. */

BsTally bs_attempts_tally (const GArray *attempts, BsConversion conversion);

/* The conversion that most needs work. */
BsConversion bs_recommend_conversion (const GArray *attempts);

/* The next question of a Recommended set. @asked holds the BsQuestions of the set so far, whose
 * answers end @attempts; none of them is repeated. */
BsQuestion bs_recommend_question (const GArray *attempts, const GArray *asked, BsRandom *random);

/* The conversion on which to practise @mistake: the one where it was made most often. */
BsConversion bs_recommend_for_mistake (const GArray *attempts, BsMistake mistake);
