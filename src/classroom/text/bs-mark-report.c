#include "classroom/text/bs-mark-report.h"

#include "classroom/text/bs-assignment-text.h"
#include "classroom/text/bs-class-text.h"
#include "quiz/text/bs-question-text.h"

#include <glib/gi18n.h>

static char *
write_time (guint seconds)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds);

  return g_date_time_format (time, "%Y-%m-%d %H:%M");
}

static GString *
new_line (GString *section)
{
  return g_string_append_c (section, '\n');
}

static char *
summarise (const BsClassTable *table, const BsPupil *pupil, const BsAssignment *assignment)
{
  const BsMark mark = bs_mark_find (pupil, assignment);
  const guint scale = table->class->scale;
  g_autofree char *name = bs_class_table_name (table, pupil);
  g_autofree char *given = bs_hundredths_text (bs_share_on_scale (mark.share, scale));
  g_autofree char *points = bs_hundredths_text (bs_share_on_scale (mark.earned, 1));
  g_autofree char *earned =
      bs_hundredths_text (bs_share_on_scale (mark.earned / MAX (mark.worth, 1), scale));
  GString *section = g_string_new (NULL);

  /* Translators: a pupil, an assignment, a mark and the highest mark. */
  g_string_printf (section, _ ("%1$s · %2$s: %3$s out of %4$u"), name,
                   bs_assignment_title (assignment), given, scale);
  g_string_append_printf (new_line (section),
                          _ ("The work earned %1$s of %2$u points, which is %3$s out of %4$u."),
                          points, mark.worth, earned, scale);
  if (mark.is_from_web_page)
    g_string_append (new_line (section), _ ("Done on the web page, so only the questions count."));
  if (mark.overruling != NULL)
    g_string_append (new_line (section), _ ("The teacher changed the mark."));
  return g_string_free (section, FALSE);
}

static void
add_answer (GString *section, const BsAnswerRecord *answer, BsMedium medium)
{
  const BsSlip slip = answer->attempt.slip;

  if (medium == BS_MEDIUM_EYE)
    g_string_append (section, answer->attempt.right ? "✓ " : "✗ ");
  if (answer->attempt.right && answer->given != NULL)
    {
      g_auto (BsQuestionText) text = bs_question_text (*answer->asked);

      if (medium == BS_MEDIUM_EYE)
        g_string_append (section, text.solved);
      else
        /* Translators: what was asked, and its number. */
        g_string_append_printf (section, _ ("%1$s: %2$s. Right."), text.prompt, text.given.spoken);
      return;
    }

  g_autofree char *wrong = bs_slip_case_text (&(BsSlipCase){ .answer = answer }, medium);

  g_string_append (section, wrong);
  if (slip != BS_SLIP_NONE)
    g_string_append_printf (section, " · %s", bs_slip_name (slip));
}

static guint
count_attempts (const BsPupil *pupil, const BsResult *counted)
{
  guint count = 0;

  for (guint i = 0; i < pupil->results->len; i++)
    {
      const BsResult *result = pupil->results->pdata[i];

      count +=
          result->item == counted->item && g_strcmp0 (result->assignment, counted->assignment) == 0;
    }
  return count;
}

static void
add_attempt (GString *section, const BsPupil *pupil, const BsAssignment *assignment,
             const BsResult *result, BsMedium medium)
{
  const guint n_attempts = count_attempts (pupil, result);
  g_autofree char *state = bs_item_state_text (result, TRUE);
  g_autofree char *time = write_time (result->time);

  g_string_append_printf (new_line (section), "%s · %s", state, time);
  if (n_attempts > 1)
    g_string_append_printf (g_string_append (section, " · "),
                            bs_assignment_counts_first (assignment, result->item)
                                ? _ ("The first of %u attempts")
                                : _ ("The best of %u attempts"),
                            n_attempts);
  /* A lesson or a run has many answers, and they do not add up to its points. */
  for (guint i = 0; result->activity->scoring != BS_SCORED_BY_CREDIT && i < result->answers->len;
       i++)
    add_answer (new_line (section), &g_array_index (result->answers, BsAnswerRecord, i), medium);
}

static char *
describe_item (const BsPupil *pupil, const BsAssignment *assignment, guint number, BsMedium medium)
{
  const BsItem *item = bs_assignment_get_item (assignment, number);
  const BsResult *result = bs_assignment_find_result (assignment, number, pupil->results);
  const BsScore score = bs_pupil_score_item (pupil, assignment, number);
  const guint worth = bs_item_get_points (item);
  g_autofree char *title = bs_item_title (item);
  g_autofree char *earned =
      bs_hundredths_text (bs_share_on_scale ((double) score.got / score.out_of, worth));
  g_autofree char *points = bs_points_text (worth);
  GString *section = g_string_new (NULL);

  /* Translators: an item's number and title, and what it earned of, say, “3 points”. */
  g_string_printf (section, _ ("%1$u. %2$s: %3$s of %4$s"), number, title, earned, points);
  if (result != NULL)
    add_attempt (section, pupil, assignment, result, medium);
  else
    g_string_append (new_line (section),
                     bs_item_is_set (item) ? _ ("Not answered") : C_ ("item", "Not done"));
  return g_string_free (section, FALSE);
}

GStrv
bs_mark_report (const BsClassTable *table, BsTableCell cell, BsMedium medium)
{
  const BsPupil *pupil = bs_class_table_get_pupil (table, cell.row);
  const BsAssignment *assignment = bs_class_table_get_assignment (table, cell.column);
  GStrv sections = g_new0 (char *, assignment->items->len + 2);
  guint count = 0;

  sections[count++] = summarise (table, pupil, assignment);
  for (guint number = 1; number <= assignment->items->len; number++)
    if (bs_pupil_was_set_item (pupil, assignment, number))
      sections[count++] = describe_item (pupil, assignment, number, medium);
  return sections;
}
