/* What each topic's lessons.xml says of its skills: what they build on, and the goals on a toy with
 * which their lessons open. The words are English; lessons/text translates them. */
#pragma once

#include "quiz/rules/bs-question-set.h"
#include "toys/rules/bs-toy.h"

typedef struct
{
  char *toy;
  char *start;    /* commands that set the toy up */
  char *until;    /* conditions on its readings */
  char *solution; /* commands that meet them */
  char *ask;
  char *why;     /* shown once the goal is met */
  GArray *cures; /* the BsSlips that it explains */
} BsGoal;

typedef struct
{
  GPtrArray *goals; /* of BsGoal; none for a skill that the file does not list */
  BsSkill owner;    /* the skill whose goals these are, which is another if they are shared */
  BsSkills needs;
  GArray *examples; /* of BsQuestion; often none */
} BsLessonPlan;

const BsLessonPlan *bs_lesson_plan (BsSkill skill);

/* The example that the file names for one @verb of @skill. Returns FALSE if it names none. */
gboolean bs_lesson_find_example (BsSkill skill, guint verb, BsQuestion *example);

/* The toy, set up for the start of the goal. */
BsToy *bs_goal_make_toy (const BsGoal *self);

/* The goals that explain a @slip made in @skill, or all of that skill's if none names it. Sets
 * @lesson to the skill that they come from. The caller owns the array, but not the goals. */
GPtrArray *bs_goals_for_slip (BsSlip slip, BsSkill skill, BsSkill *lesson);

/* How many skills build on @skill, directly or not. */
guint bs_skill_count_dependants (BsSkill skill);
