/* What a player's earlier results mean for the lesson of one skill. */
#pragma once

#include "lessons/model/bs-lesson-activity.h"
#include "quiz/rules/bs-recommend.h"

typedef struct
{
  const BsResult *resumable; /* the latest attempt for the same task, if it can go on; or NULL */
  BsStanding standing;       /* in the skill, without that attempt */
  gboolean is_done;          /* an attempt reached the last level */
  gboolean has_met_goals;    /* in another lesson that shares them */
} BsLessonHistory;

/* Outside an assignment, @task is all zeros. Appends to @passed as the function below does, for
 * each attempt at the lesson. */
BsLessonHistory bs_lesson_history_read (const GPtrArray *results, BsSkill skill, const BsTask *task,
                                        GArray *passed);

/* Appends to @passed the BsQuestions that @result answered right without help. */
void bs_result_list_passed (const BsResult *result, GArray *passed);
