/* A practice set being worked through. Each answer goes into the progress as it is given. */
#pragma once

#include "store/bs-progress.h"

typedef enum
{
  BS_PRACTICE_ASKING,
  BS_PRACTICE_ANSWERED,
  BS_PRACTICE_FINISHED,
} BsPracticeStage;

#define BS_TYPE_PRACTICE (bs_practice_get_type ())
G_DECLARE_FINAL_TYPE (BsPractice, bs_practice, BS, PRACTICE, GObject)

/* Resumes the set of @options if it was left unfinished. */
BsPractice *bs_practice_new (BsProgress *progress, const BsSetOptions *options);
/* A Recommended set, which has neither options nor a code, on some of the @allowed. */
BsPractice *bs_practice_new_recommended (BsProgress *progress, BsSkills allowed);
/* Goes on with the set of @result, of which bs_result_can_resume() is true. */
BsPractice *bs_practice_resume (BsProgress *progress, const BsResult *result, BsSkills allowed);

/* Questions that a teacher set. */
typedef struct
{
  BsTask task;
  const char *title; /* may be NULL, as may the code */
  const char *code;
  GArray *questions;
  const BsResult *earlier; /* the attempt to go on with, or NULL */
} BsGivenSet;

BsPractice *bs_practice_new_given (BsProgress *progress, const BsGivenSet *set);
/* Another set of the same kind, with other numbers. */
BsPractice *bs_practice_new_again (BsPractice *previous);

const BsSetOptions *bs_practice_get_options (BsPractice *self);
const char *bs_practice_get_code (BsPractice *self);
/* NULL unless a teacher set it. */
const BsTask *bs_practice_get_task (BsPractice *self);
const char *bs_practice_get_title (BsPractice *self);
/* Shows @heading in place of the title, which results still keep. */
void bs_practice_set_heading (BsPractice *self, const char *heading);
guint bs_practice_get_length (BsPractice *self);
BsPracticeStage bs_practice_get_stage (BsPractice *self);
/* The index of the current question, from 0. */
guint bs_practice_get_index (BsPractice *self);
BsQuestion bs_practice_get_question (BsPractice *self, guint index);
BsAnswer bs_practice_get_answer (BsPractice *self, guint index);
guint bs_practice_get_score (BsPractice *self);
/* The skills that are mastered now, and were not when the set was opened. */
BsSkills bs_practice_list_newly_mastered (BsPractice *self);

/* @text, which is kept as it was typed, must read as an answer. */
void bs_practice_answer (BsPractice *self, const char *text);
/* Leaves an answered question for the next, or for the summary. */
void bs_practice_go_on (BsPractice *self);
