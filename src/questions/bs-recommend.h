/* Chooses what a pupil should practise next, from their answers so far. */

#pragma once

#include "questions/bs-question.h"

typedef struct
{
  BsSkill skill;
  gboolean right;
  BsSlip slip; /* as in BsVerdict */
} BsAttempt;

typedef struct
{
  guint right;
  guint total;
} BsTally;

/* Every @attempts is an array of BsAttempt, oldest first. */

BsTally bs_attempts_tally (const GArray *attempts, BsSkill skill);

/* The skill that most needs work. */
BsSkill bs_recommend_skill (const GArray *attempts);

/* The next question of a Recommended set. It is none of the BsQuestions in @asked, the set so far,
 * whose answers must already be in @attempts. */
BsQuestion bs_recommend_question (const GArray *attempts, const GArray *asked, BsRandom *random);

/* The skill in which @slip was made most often. */
BsSkill bs_recommend_for_slip (const GArray *attempts, BsSlip slip);
