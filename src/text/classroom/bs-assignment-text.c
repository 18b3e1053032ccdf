#include "text/classroom/bs-assignment-text.h"

#include "text/bs-match-text.h"
#include "text/corridor/bs-mission-text.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>

const char *
bs_assignment_title (const BsAssignment *assignment)
{
  return assignment->title != NULL ? assignment->title : _ ("Assignment");
}

static char *
code_title (const BsCode *code)
{
  if (code->kind == BS_CODE_MISSION)
    return bs_mission_title (code->mission);
  if (code->kind == BS_CODE_PRACTICE)
    return bs_set_description (&code->practice);

  g_autofree char *text = bs_code_write (code);

  return g_strdup_printf (
      "%s · %s", code->kind == BS_CODE_ARCHERS ? _ ("Archers in the Forest") : _ ("Corridor"),
      text);
}

static char *
questions_title (const char *subject, guint count)
{
  /* Translators: %1$s is a skill, such as “Binary to decimal”. */
  return g_strdup_printf (ngettext ("%1$s · %2$u question", "%1$s · %2$u questions", count),
                          subject, count);
}

char *
bs_item_title (const BsItem *item)
{
  if (item->title != NULL)
    return g_strdup (item->title);
  switch (item->kind)
    {
    case BS_ITEM_CODE:
      return code_title (&item->code);
    case BS_ITEM_LEVEL:
      return g_strdup (_ ("Your teacher’s level"));
    case BS_ITEM_DRAWN:
      return questions_title (item->drawn.skills->len == 1
                                  ? bs_skill_name (g_array_index (item->drawn.skills, BsSkill, 0))
                                  : _ ("Several skills"),
                              item->drawn.count);
    case BS_ITEM_TYPED:
    default:
      return questions_title (_ ("From your teacher"), item->questions->len);
    }
}
