#include "lessons/model/bs-lesson-activity.h"

static const char *const stages[] = { "play", "watch", "finish", "turn", "alone", NULL };
static const char *const phases[] = { "asking", "helped",    "right", "proving",
                                      "missed", "reworking", NULL };

static gboolean
check_code (const BsCode *code, GError **error)
{
  BsSkill skill;

  return bs_skill_from_code_number (bs_code_get_field (code, 0), &skill);
}

static const BsCodeLayout layout = { &bs_lesson_activity, 'S', '1', { 10 }, check_code };

BsCode
bs_lesson_code (BsSkill skill)
{
  return bs_code_pack (&layout, (guint32[]){ bs_skill_get_info (skill)->number });
}

gboolean
bs_code_get_lesson (const BsCode *code, BsSkill *skill)
{
  return code->layout == &layout && bs_skill_from_code_number (bs_code_get_field (code, 0), skill);
}

gboolean
bs_result_get_lesson (const BsResult *result, BsSkill *skill)
{
  BsCode code;

  return result->activity == &bs_lesson_activity && bs_code_read (result->code, &code, NULL)
         && bs_code_get_lesson (&code, skill);
}

guint
bs_answers_get_level_reached (const GArray *answers, BsSkill skill)
{
  guint reached = 0;

  for (guint i = 0; i < answers->len; i++)
    {
      const BsAnswerRecord *answer = &g_array_index (answers, BsAnswerRecord, i);
      const BsAttempt *attempt = &answer->attempt;

      /* A file cannot claim a higher level than its question has. */
      if (attempt->skill == skill && attempt->right && !attempt->is_aided && answer->given != NULL)
        reached = MAX (reached, MIN (attempt->level, bs_question_get_level (*answer->asked)));
    }
  return reached;
}

static BsCredit
get_credit (const BsResult *result)
{
  BsSkill skill;

  return (BsCredit){ bs_result_get_lesson (result, &skill)
                         ? bs_answers_get_level_reached (result->answers, skill)
                         : 0,
                     BS_N_LEVELS };
}

const BsActivity bs_lesson_activity = {
  .kind = "lesson",
  .fields = {
    [BS_LESSON_STAGE] = { "lesson_stage", .choices = stages },
    [BS_LESSON_ROUND] = { "round", 0, G_MAXUINT16 },
    [BS_LESSON_LEVEL] = { "level", 1, BS_N_LEVELS },
    [BS_LESSON_MISSES] = { "misses", 0, G_MAXUINT16 },
    [BS_LESSON_PHASE] = { "phase", .choices = phases },
    [BS_LESSON_BLANK] = { "blank", 0, G_MAXUINT16 },
    [BS_LESSON_BLANK_HINTS] = { "blank_hints", 0, G_MAXUINT16 },
    [BS_LESSON_BLANK_SLIPS] = { "blank_slips", 0, G_MAXUINT16 },
    [BS_LESSON_PASSED] = { "passed", 0, (1 << BS_N_STAGES) - 1 },
  },
  .scoring = BS_SCORED_BY_CREDIT,
  .get_credit = get_credit,
  .layouts = (const BsCodeLayout *const[]){ &layout, NULL },
};
