#include "lessons/text/bs-lesson-text.h"

#include "platform/bs-language.h"
#include "play/text/bs-activity-text.h"
#include "quiz/text/bs-question-text.h"

#include <glib/gi18n.h>

/* Digits around one point. An address has more points. */
#define FRACTION "(?<![0-9.])([0-9]+)\\.([0-9]++)(?!\\.[0-9])"

char *
bs_goal_text (const char *english)
{
  g_autoptr (GRegex) fraction = g_regex_new (FRACTION, 0, 0, NULL);
  g_autofree char *replacement = g_strconcat ("\\1", bs_decimal_sign (), "\\2", NULL);

  return g_regex_replace (fraction, _ (english), -1, 0, replacement, 0, NULL);
}

const char *
bs_stage_name (BsStage stage)
{
  static const char *const names[BS_N_STAGES] = {
    [BS_STAGE_PLAY] = NC_ ("stage", "Play with it"), [BS_STAGE_WATCH] = NC_ ("stage", "Watch one"),
    [BS_STAGE_FINISH] = NC_ ("stage", "Finish one"), [BS_STAGE_TURN] = NC_ ("stage", "Your turn"),
    [BS_STAGE_ALONE] = NC_ ("stage", "On your own"),
  };

  return g_dpgettext2 (NULL, "stage", names[stage]);
}

static char *
name_lesson (BsSkill skill)
{
  return g_strdup_printf (_ ("Lesson: %s"), bs_skill_name (skill));
}

char *
bs_level_reached_text (guint level)
{
  return level > 0 ? g_strdup_printf (_ ("Level %1$u of %2$u without help"), level, BS_N_LEVELS)
                   : g_strdup (_ ("No answer without help yet"));
}

char *
bs_lessons_done_text (guint count)
{
  return g_strdup_printf (ngettext ("%u lesson done", "%u lessons done", count), count);
}

static char *
code_title (const BsCode *code)
{
  BsSkill skill = 0;

  bs_code_get_lesson (code, &skill);
  return name_lesson (skill);
}

static char *
outcome_text (const BsResult *result)
{
  return bs_level_reached_text (bs_result_get_credit (result).got);
}

static char *
result_title (const BsResult *result)
{
  BsSkill skill;

  return bs_result_get_lesson (result, &skill) ? name_lesson (skill) : g_strdup (_ ("Lesson"));
}

const BsActivityText bs_lesson_activity_text = { code_title, outcome_text, result_title };
