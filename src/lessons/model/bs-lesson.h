/* One pupil's way through the lesson of one skill. Help fades after a question that was done
 * without it, and comes back after two slips; docs/tutor.md has the rules.
 *
 * Signal: `changed`, after which bs_lesson_make_result() is worth recording. */
#pragma once

#include "lessons/model/bs-lesson-activity.h"
#include "lessons/rules/bs-lesson-book.h"
#include "tutor/rules/bs-tutor.h"

/* A lesson ends after so many questions, however they went. */
#define BS_MOST_LESSON_QUESTIONS 30

#define BS_TYPE_LESSON (bs_lesson_get_type ())
G_DECLARE_FINAL_TYPE (BsLesson, bs_lesson, BS, LESSON, GObject)

/* Resumes the lesson where the player's @results left it. @task may be NULL. */
BsLesson *bs_lesson_new (const GPtrArray *results, BsSkill skill, const BsTask *task);
BsResult *bs_lesson_make_result (BsLesson *self);

BsSkill bs_lesson_get_skill (BsLesson *self);
const char *bs_lesson_get_code (BsLesson *self);
/* NULL unless it is an item of an assignment. */
const BsTask *bs_lesson_get_task (BsLesson *self);
BsStage bs_lesson_get_stage (BsLesson *self);
guint bs_lesson_get_round (BsLesson *self);
BsPhase bs_lesson_get_phase (BsLesson *self);
/* Whether @stage was done to its end, and not skipped. */
gboolean bs_lesson_has_passed (BsLesson *self, BsStage stage);
/* The pupil's standing in the skill, with this lesson's answers. */
BsStanding bs_lesson_get_standing (BsLesson *self);
/* The highest level that was answered without help, or 0. */
guint bs_lesson_get_level_reached (BsLesson *self);
/* Whether nothing is left but its summary. */
gboolean bs_lesson_is_over (BsLesson *self);

/* Skips or goes back to @stage. A finished lesson starts again there, and then lasts until the
 * skill is mastered. */
void bs_lesson_go_to (BsLesson *self, BsStage stage);
/* Leaves a goal that is met, or a verdict. */
void bs_lesson_go_on (BsLesson *self);

/* Every stage but the first has a question. */
BsQuestion bs_lesson_get_question (BsLesson *self);

/* Whether the question is being worked with the tutor. If so, the caller makes a tutor for it, has
 * it prepared, notes each change to it, and leaves it when all its blanks are filled. */
gboolean bs_lesson_has_tutor (BsLesson *self);
void bs_lesson_prepare_tutor (BsLesson *self, BsTutor *tutor);
void bs_lesson_note_tutor (BsLesson *self, const BsTutor *tutor);
void bs_lesson_leave_tutor (BsLesson *self, const BsTutor *tutor);
/* Whether leaving the tutor now would bring more help (-1), less (1) or the same (0). */
int bs_lesson_foresee_fading (BsLesson *self);

/* These are for the last stage. @answer is as the question read it. */
void bs_lesson_answer (BsLesson *self, BsAnswer answer);
BsAnswer bs_lesson_get_answer (BsLesson *self);
/* Opens the tutor, while the question is asked or after a miss. */
void bs_lesson_ask_for_help (BsLesson *self);
