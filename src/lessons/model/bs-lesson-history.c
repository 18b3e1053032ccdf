#include "lessons/model/bs-lesson-history.h"

#include "lessons/rules/bs-lesson-book.h"
#include "store/bs-progress.h"

void
bs_result_list_passed (const BsResult *result, GArray *passed)
{
  for (guint i = 0; i < result->answers->len; i++)
    {
      const BsAnswerRecord *record = &g_array_index (result->answers, BsAnswerRecord, i);

      if (record->attempt.right && !record->attempt.is_aided && record->given != NULL)
        g_array_append_val (passed, *record->asked);
    }
}

/* A file may hold anything, and a newer release may have other questions. */
static gboolean
can_resume (const BsResult *result, BsSkill skill)
{
  const guint *fields = result->fields;

  if (result->finished || result->id == NULL || result->original != NULL
      || !bs_result_knows_answers (result))
    return FALSE;
  for (guint i = 0; i < result->answers->len; i++)
    if (g_array_index (result->answers, BsAnswerRecord, i).attempt.skill != skill)
      return FALSE;
  if (fields[BS_LESSON_STAGE] != BS_STAGE_ALONE)
    return fields[BS_LESSON_PHASE] == BS_PHASE_ASKING;
  /* A verdict and a miss both refer to the last answer, so there must be one. */
  return result->answers->len > 0
         || (fields[BS_LESSON_PHASE] < BS_PHASE_RIGHT && fields[BS_LESSON_MISSES] == 0);
}

/* @left_out may be NULL. */
static BsStanding
sum_up_without (const GPtrArray *results, const BsResult *left_out, BsSkill skill)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  for (guint i = 0; i < results->len; i++)
    if (left_out == NULL
        || g_strcmp0 (((const BsResult *) results->pdata[i])->id, left_out->id) != 0)
      g_ptr_array_add (others, results->pdata[i]);

  g_auto (BsProgressSummary) summary = bs_progress_summary_of_results (others);
  return bs_attempts_sum_up (summary.attempts).of[skill];
}

BsLessonHistory
bs_lesson_history_read (const GPtrArray *results, BsSkill skill, const BsTask *task, GArray *passed)
{
  BsLessonHistory history = { 0 };
  const BsResult *latest = NULL;
  BsSkill taught;

  for (guint i = 0; i < results->len; i++)
    {
      const BsResult *result = results->pdata[i];

      if (!bs_result_get_lesson (result, &taught))
        continue;
      if (taught != skill)
        {
          history.has_met_goals |= bs_lesson_plan (taught)->owner == bs_lesson_plan (skill)->owner
                                   && result->fields[BS_LESSON_STAGE] > BS_STAGE_PLAY;
          continue;
        }
      bs_result_list_passed (result, passed);
      history.is_done |= result->finished && bs_result_get_credit (result).got == BS_N_LEVELS;
      if (g_strcmp0 (result->assignment, task->assignment) == 0 && result->item == task->item)
        latest = result;
    }
  if (latest != NULL && can_resume (latest, skill))
    history.resumable = latest;
  history.standing = sum_up_without (results, history.resumable, skill);
  return history;
}
