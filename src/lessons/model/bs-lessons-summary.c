#include "lessons/model/bs-lessons-summary.h"

#include "lessons/rules/bs-lesson-book.h"

BsLessonsSummary
bs_lessons_summary_of (const GPtrArray *results)
{
  BsLessonsSummary self = { 0 };
  BsSkills seen = { 0 };
  BsSkill skill;

  for (guint i = results->len; i-- > 0;)
    {
      const BsResult *result = results->pdata[i];

      if (!bs_result_get_lesson (result, &skill))
        continue;
      if (bs_answers_get_level_reached (result->answers, skill) == BS_N_LEVELS)
        bs_skills_add (&self.done, skill);
      if (result->assignment != NULL || bs_skills_has (seen, skill))
        continue;
      bs_skills_add (&seen, skill);
      if (!result->finished)
        bs_skills_add (&self.unfinished, skill);
      if (!self.has_latest)
        {
          self.has_latest = TRUE;
          self.latest = skill;
          self.latest_stage = result->fields[BS_LESSON_STAGE];
        }
    }
  return self;
}

gboolean
bs_lessons_know (const BsLessonsSummary *self, const BsStandings *standings, BsSkill skill)
{
  return bs_skills_has (self->done, skill) || bs_standing_is_fluent (&standings->of[skill]);
}

gboolean
bs_lessons_choose_next (const BsLessonsSummary *self, const BsStandings *standings,
                        BsSkills allowed, BsSkill *next)
{
  BsSkills open = { 0 };
  guint best = 0;

  *next = self->latest;
  if (self->has_latest && bs_skills_has (self->unfinished, self->latest))
    return TRUE;
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skills_has (allowed, skill) && !bs_lessons_know (self, standings, skill))
      bs_skills_add (&open, skill);
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    {
      /* A needed skill that is switched off does not block this one. */
      const BsSkills needs = bs_lesson_plan (skill)->needs;

      if (!bs_skills_has (open, skill) || bs_skills_count (bs_skills_intersect (needs, open)) > 0)
        continue;

      const gboolean follows = self->has_latest && bs_skills_has (needs, self->latest);
      const guint worth = 1 + bs_skill_count_dependants (skill) + (follows ? BS_MAX_SKILLS : 0);
      if (worth > best)
        {
          best = worth;
          *next = skill;
        }
    }
  return best > 0;
}
