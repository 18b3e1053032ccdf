/* Chooses a lesson's questions. A pupil who holds a slip gets many questions right by luck, so the
 * best question is one on which the slips that are not yet ruled out would show. */
#pragma once

#include "quiz/rules/bs-question.h"

#define BS_ANY_VERB G_MAXUINT

typedef struct
{
  BsSkill skill;
  guint level;          /* 0 for any, the harder ones first */
  guint verb;           /* or BS_ANY_VERB */
  const GArray *asked;  /* of BsQuestion, to avoid */
  const GArray *passed; /* of BsQuestion: right answers, which rule out the slips that would show */
  const GArray *suspects; /* of BsSlip: they explain a wrong answer, and are not ruled out since */
} BsProbe;

/* Whether @slip would give a wrong answer. */
gboolean bs_question_shows_slip (BsQuestion question, BsSlip slip);
BsQuestion bs_probe_draw (BsProbe probe, BsRandom *random);

/* Updates @suspects with an unaided answer. A wrong one adds every slip that would give it, and a
 * right one removes the slips that would have shown. */
void bs_suspects_update (GArray *suspects, BsQuestion question, BsAnswer given);

/* The ways in which @skill is asked at level 1, such as writing a number and reading one. The
 * first is that of its example. Returns how many there are, which is one or two. */
guint bs_skill_list_verbs (BsSkill skill, guint verbs[2]);
