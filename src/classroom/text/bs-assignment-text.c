#include "classroom/text/bs-assignment-text.h"

#include "play/text/bs-activity-text.h"
#include "quiz/text/bs-question-text.h"

#include <glib/gi18n.h>

const char *
bs_assignment_title (const BsAssignment *assignment)
{
  return assignment->title != NULL ? assignment->title : _ ("Assignment");
}

static char *
questions_title (const char *subject, guint count)
{
  /* Translators: %1$s is a skill, such as “Binary to decimal”. */
  return g_strdup_printf (ngettext ("%1$s · %2$u question", "%1$s · %2$u questions", count),
                          subject, count);
}

/* The one skill or topic of a set of typed or drawn questions, if it has only one. */
static const char *
name_subject (const BsItem *item)
{
  const gboolean is_typed = item->kind == BS_ITEM_TYPED;
  const guint count = is_typed ? item->questions->len : item->drawn.skills->len;
  gboolean is_one_skill = TRUE;
  BsSkill first = 0;

  for (guint i = 0; i < count; i++)
    {
      const BsSkill skill =
          is_typed ? bs_question_get_skill (g_array_index (item->questions, BsQuestion, i))
                   : g_array_index (item->drawn.skills, BsSkill, i);

      if (i == 0)
        first = skill;
      if (bs_skill_get_topic (skill) != bs_skill_get_topic (first))
        return _ ("Several skills");
      is_one_skill &= skill == first;
    }
  return is_one_skill ? bs_skill_name (first) : bs_topic_name (bs_skill_get_topic (first));
}

char *
bs_item_title (const BsItem *item)
{
  if (item->title != NULL)
    return g_strdup (item->title);
  switch (item->kind)
    {
    case BS_ITEM_CODE:
      return bs_activity_text_of (item->code.layout->activity)->code_title (&item->code);
    case BS_ITEM_LEVEL:
      return g_strdup (_ ("Your teacher’s level"));
    case BS_ITEM_DRAWN:
    case BS_ITEM_TYPED:
    default:
      return questions_title (name_subject (item), bs_item_count_questions (item));
    }
}

char *
bs_item_state_text (const BsResult *result, gboolean shows_verdict)
{
  if (result == NULL)
    return g_strdup (C_ ("item", "To do"));
  if (result->activity->scoring == BS_SCORED_BY_ANSWERS && (!shows_verdict || !result->finished))
    return g_strdup_printf (_ ("%1$u of %2$u answered"), result->answers->len, result->n_questions);
  if (!result->finished && shows_verdict && result->activity->scoring == BS_SCORED_BY_CREDIT
      && bs_result_get_credit (result).got > 0)
    {
      g_autofree char *outcome = bs_activity_text_of (result->activity)->outcome_text (result);

      return g_strjoin (" · ", C_ ("item", "Started"), outcome, NULL);
    }
  if (!result->finished)
    return g_strdup (C_ ("item", "Started"));
  if (!shows_verdict)
    return g_strdup (C_ ("item", "Done"));
  return bs_activity_text_of (result->activity)->outcome_text (result);
}

const char *
bs_profile_name_text (const char *name)
{
  return name != NULL ? name : _ ("No name yet");
}

char *
bs_owner_text (const char *name)
{
  return name != NULL ? g_strdup_printf (_ ("This is the work of %s."), name)
                      : g_strdup (_ ("This work has no name on it yet."));
}

char *
bs_points_text (guint points)
{
  return g_strdup_printf (ngettext ("%u point", "%u points", points), points);
}

char *
bs_list_boards_text (const BsAssignment *assignment)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint number = 1; number <= assignment->items->len; number++)
    {
      const BsItem *item = bs_assignment_get_item (assignment, number);
      g_autofree char *title = bs_item_title (item);

      if (!bs_item_is_set (item))
        g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", title);
    }
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

char *
bs_left_out_text (const BsAssignment *assignment)
{
  g_autofree char *boards = bs_list_boards_text (assignment);

  return boards != NULL ? g_strdup_printf (_ ("Left out, since they need the program: %s. The mark "
                                              "is out of the questions alone."),
                                           boards)
                        : NULL;
}
