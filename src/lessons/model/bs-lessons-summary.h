/* Which lessons a player has had, and which comes next. */
#pragma once

#include "lessons/model/bs-lesson-activity.h"
#include "quiz/rules/bs-recommend.h"

typedef struct
{
  BsSkills done;       /* the third level was answered alone */
  BsSkills unfinished; /* opening one of these resumes it */
  gboolean has_latest;
  BsSkill latest; /* of the lesson that was last worked on, outside an assignment */
  BsStage latest_stage;
} BsLessonsSummary;

BsLessonsSummary bs_lessons_summary_of (const GPtrArray *results);

/* Whether its lesson is done, or the pupil is fluent without it. */
gboolean bs_lessons_know (const BsLessonsSummary *self, const BsStandings *standings,
                          BsSkill skill);

/* The latest lesson if it is unfinished, and else a skill among the @allowed whose needs are known.
 * One that builds on the latest comes first, and then the one that most others build on. Returns
 * FALSE if all are known. */
gboolean bs_lessons_choose_next (const BsLessonsSummary *self, const BsStandings *standings,
                                 BsSkills allowed, BsSkill *next);
