#include "classroom/model/bs-marks.h"

/* Makes an exact half round up even when its binary form falls just short. */
#define ROUNDING_SLACK 1e-7

guint
bs_score_get_percent (BsScore score)
{
  const guint percent = score.out_of > 0 ? ((guint64) 200 * score.got / score.out_of + 1) / 2 : 0;

  return MIN (percent, score.got < score.out_of ? 99 : 100);
}

BsScore
bs_pupil_score_item (const BsPupil *pupil, const BsAssignment *assignment, guint number)
{
  const BsItem *item = bs_assignment_get_item (assignment, number);
  const BsResult *result = bs_assignment_find_result (assignment, number, pupil->results);
  BsScore score = { BS_SCORE_NONE, 0,
                    bs_item_is_set (item) ? bs_item_count_questions (item) : BS_MAX_STARS };

  if (result == NULL)
    return score;
  score.kind = result->finished ? BS_SCORE_ANSWERS : BS_SCORE_UNFINISHED;
  if (bs_item_is_set (item))
    score.got = MIN (bs_result_count_right (result), score.out_of);
  else
    {
      const BsCredit credit = bs_result_get_credit (result);

      score.got = MIN (credit.got, credit.out_of);
      score.out_of = credit.out_of;
      if (result->finished && result->activity->scoring == BS_SCORED_BY_STARS)
        score.kind = BS_SCORE_STARS;
    }
  return score;
}

static gboolean
has_result_for (const GPtrArray *results, const BsAssignment *assignment)
{
  for (guint i = 0; i < results->len; i++)
    if (g_strcmp0 (((const BsResult *) results->pdata[i])->assignment, assignment->key) == 0)
      return TRUE;
  return FALSE;
}

gboolean
bs_pupil_has_begun (const BsPupil *pupil, const BsAssignment *assignment)
{
  return has_result_for (pupil->results, assignment);
}

gboolean
bs_pupil_was_set_item (const BsPupil *pupil, const BsAssignment *assignment, guint number)
{
  if (bs_item_is_set (bs_assignment_get_item (assignment, number))
      || bs_assignment_find_result (assignment, number, pupil->results) != NULL)
    return TRUE;
  for (guint i = 0; i < pupil->files->len; i++)
    {
      const BsHandIn *contents = ((const BsClassFile *) pupil->files->pdata[i])->contents;

      if (!contents->is_from_web_page && has_result_for (contents->results->list, assignment))
        return TRUE;
    }
  return FALSE;
}

static void
add_up_points (BsMark *mark, const BsPupil *pupil, const BsAssignment *assignment)
{
  for (guint number = 1; number <= assignment->items->len; number++)
    {
      const BsScore score = bs_pupil_score_item (pupil, assignment, number);
      const guint worth = bs_item_get_points (bs_assignment_get_item (assignment, number));

      if (!bs_pupil_was_set_item (pupil, assignment, number))
        {
          mark->is_from_web_page = TRUE;
          continue;
        }
      mark->earned += (double) worth * score.got / score.out_of;
      mark->worth += worth;
    }
}

BsMark
bs_mark_find (const BsPupil *pupil, const BsAssignment *assignment)
{
  BsMark mark = { FALSE };

  if (bs_pupil_has_begun (pupil, assignment))
    add_up_points (&mark, pupil, assignment);
  /* Joined rows may each have an overruling. The later one wins. */
  for (guint i = 0; i < pupil->overrulings->len; i++)
    if (g_str_equal (((BsOverruling *) pupil->overrulings->pdata[i])->assignment, assignment->key))
      mark.overruling = pupil->overrulings->pdata[i];
  mark.exists = mark.overruling != NULL || mark.worth > 0;
  if (mark.overruling != NULL)
    mark.share = mark.overruling->hundredths / (100.0 * mark.overruling->scale);
  else if (mark.worth > 0)
    mark.share = mark.earned / mark.worth;
  return mark;
}

guint
bs_share_on_scale (double share, double scale)
{
  return (guint) (share * scale * 100 + 0.5 + ROUNDING_SLACK);
}
