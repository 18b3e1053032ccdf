/* How a pupil stands in each skill, and what they should practise next. Times are seconds since
 * 1970. */

#pragma once

#include "quiz/rules/bs-question-set.h"

typedef struct
{
  BsSkill skill;
  gboolean right;
  BsSlip slip; /* as in BsVerdict */
  guint time;
  /* The level that it shows, or 0 if it was stored before there were levels. */
  guint level;
  gboolean is_aided; /* it was worked with the tutor, so it says nothing about mastery */
} BsAttempt;

typedef struct
{
  guint right;
  guint total;
} BsTally;

typedef enum
{
  BS_MASTERY_NEW,
  BS_MASTERY_LEARNING,
  BS_MASTERY_MASTERED,
  BS_MASTERY_DUE, /* mastered, and it is time to review it */
} BsMastery;

/* Mastery needs BS_MASTERY_RIGHT of the last ten unaided answers to be right. To first reach it,
 * BS_MASTERY_HARD of those must be of BS_MASTERY_LEVEL or above. */
#define BS_MASTERY_RIGHT 8
#define BS_MASTERY_HARD 2
#define BS_MASTERY_LEVEL 2

/* What the attempts at one skill add up to. Only `is_begun` takes in aided ones. */
typedef struct
{
  BsTally tally;
  guint latest; /* a bit for each of the last ten answers, set if it was right; the newest lowest */
  guint hard;   /* the same, set if it was also of BS_MASTERY_LEVEL */
  gboolean is_begun;
  gboolean is_mastered;
  BsSlip slip;   /* the last one with a name, if there are any repeats */
  guint repeats; /* how often that was made since the last three right answers in a row */
  guint points;  /* earned by right answers; more points draw wider numbers */
  guint reviews; /* passed in a row since it was mastered */
  guint due;     /* when the next one is */
} BsStanding;

typedef struct
{
  BsStanding of[BS_MAX_SKILLS];
} BsStandings;

/* The skills that may be recommended, at least one, and the current time. */
typedef struct
{
  BsSkills skills;
  guint now;
} BsSyllabus;

/* Every @attempts is an array of BsAttempt, oldest first. */
BsStandings bs_attempts_sum_up (const GArray *attempts);

void bs_standing_add (BsStanding *self, const BsAttempt *attempt);

BsMastery bs_standing_get_mastery (const BsStanding *self, guint now);
/* The tally of the last ten answers. */
BsTally bs_standing_get_recent (const BsStanding *self);
/* Whether the pupil can go on to what builds on it. */
gboolean bs_standing_is_fluent (const BsStanding *self);
/* A slip that keeps coming back, or BS_SLIP_NONE. */
BsSlip bs_standing_get_habit (const BsStanding *self);

/* Whether the answer is one of two, or is picked from a list, so that a right one shows little by
 * itself. */
gboolean bs_question_is_guessable (BsQuestion question);
/* The level that a right answer proves, which is 1 if it can be guessed. */
guint bs_question_get_level_shown (BsQuestion question);

/* The skill that most needs work. */
BsSkill bs_recommend_skill (const BsStandings *standings, BsSyllabus syllabus);

/* The next question of a Recommended set. It is none of the BsQuestions in @asked, the set so far,
 * whose answers must already be in @attempts. */
BsQuestion bs_recommend_question (const GArray *attempts, BsSyllabus syllabus, const GArray *asked,
                                  BsRandom *random);

/* The skill in which @slip was made most often. */
BsSkill bs_recommend_for_slip (const GArray *attempts, BsSlip slip);
