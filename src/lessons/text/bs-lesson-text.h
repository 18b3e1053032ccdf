/* Lessons in words. */
#pragma once

#include "lessons/model/bs-lesson-activity.h"

/* "Play with it" */
const char *bs_stage_name (BsStage stage);

/* "Lesson: Two’s complement" */
char *bs_lesson_title (BsSkill skill);
/* "Level 2 of 3 without help" */
char *bs_level_reached_text (guint level);

/* "3 lessons done" */
char *bs_lessons_done_text (guint count);
