/* Lessons in words. */
#pragma once

#include "lessons/model/bs-lesson-activity.h"

/* The translation of a goal's ask or why. Its fractions get the decimal sign in use, and its
 * numerals keep their subscripts for bs_sentence(). */
char *bs_goal_text (const char *english);

/* "Play with it" */
const char *bs_stage_name (BsStage stage);

/* "Level 2 of 3 without help" */
char *bs_level_reached_text (guint level);

/* "3 lessons done" */
char *bs_lessons_done_text (guint count);
