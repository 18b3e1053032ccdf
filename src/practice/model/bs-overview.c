#include "practice/model/bs-overview.h"

#include "store/bs-progress.h"

BsOverview *
bs_overview_new (const GPtrArray *results)
{
  g_auto (BsProgressSummary) summary = bs_progress_summary_of_results (results);
  BsOverview *self = g_new (BsOverview, 1);

  *self = (BsOverview){ .standings = bs_attempts_sum_up (summary.attempts),
                        .lessons = bs_lessons_summary_of (results) };
  for (guint i = results->len; i-- > 0;)
    {
      BsResult *result = results->pdata[i];

      if (result->activity != &bs_set_activity)
        continue;
      if (bs_result_can_resume (result))
        {
          self->unfinished_set = bs_result_ref (result);
          self->set_is_latest = i + 1 == results->len;
        }
      break;
    }

  const BsResult *last = results->len > 0 ? results->pdata[results->len - 1] : NULL;
  BsSkill skill;

  if (last != NULL
      && (self->set_is_latest
          || (!last->finished && last->assignment == NULL && bs_result_get_lesson (last, &skill))))
    self->left_at = MAX (last->time, 1);
  return self;
}

void
bs_overview_free (BsOverview *self)
{
  g_clear_pointer (&self->unfinished_set, bs_result_unref);
  g_free (self);
}
