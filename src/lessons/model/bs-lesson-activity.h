/* A lesson as an activity: its code, and what its results keep. */
#pragma once

#include "play/model/bs-result.h"

typedef enum
{
  BS_STAGE_PLAY,
  BS_STAGE_WATCH,
  BS_STAGE_FINISH,
  BS_STAGE_TURN,
  BS_STAGE_ALONE,
} BsStage;
#define BS_N_STAGES 5

/* What is happening to the question of the last stage. */
typedef enum
{
  BS_PHASE_ASKING,
  BS_PHASE_HELPED, /* the pupil asked to work it with the tutor */
  /* From here on, the question is that of the last answer. */
  BS_PHASE_RIGHT,
  BS_PHASE_PROVING, /* the answer was right but could be a guess, so the working is asked too */
  BS_PHASE_MISSED,
  BS_PHASE_REWORKING, /* with the tutor, after a miss */
} BsPhase;

/* The fields of its results, which are all that is needed to resume. */
enum
{
  BS_LESSON_STAGE,
  BS_LESSON_ROUND, /* which goal, example or faded question of the stage, from 0 */
  BS_LESSON_LEVEL,
  BS_LESSON_MISSES, /* in a row, in the last stage */
  BS_LESSON_PHASE,
  /* These three are of the working on show. */
  BS_LESSON_BLANK,
  BS_LESSON_BLANK_HINTS,
  BS_LESSON_BLANK_SLIPS, /* with the entries that a last hint gave away */
  BS_LESSON_PASSED,      /* a bit for each stage that was done to its end, and not skipped */
};

/* Its credit is the highest level that was answered without help, out of three. */
extern const BsActivity bs_lesson_activity;

BsCode bs_lesson_code (BsSkill skill);
/* These two are FALSE unless the code is a lesson's. */
gboolean bs_code_get_lesson (const BsCode *code, BsSkill *skill);
gboolean bs_result_get_lesson (const BsResult *result, BsSkill *skill);

/* The highest level that the BsAnswerRecords in @answers show in @skill without help, or 0. */
guint bs_answers_get_level_reached (const GArray *answers, BsSkill skill);
