/* The questions of one item of a test, with what the pupil has written. They can be answered in any
 * order and changed until Finish. Each change goes into the progress at once. */
#pragma once

#include "classroom/model/bs-assignment.h"
#include "store/bs-profile.h"

#define BS_TYPE_ANSWER_SHEET (bs_answer_sheet_get_type ())
G_DECLARE_FINAL_TYPE (BsAnswerSheet, bs_answer_sheet, BS, ANSWER_SHEET, GObject)

/* Item @number of @test must be a set. The sheet starts with the answers given so far. */
BsAnswerSheet *bs_answer_sheet_new (BsProfile *profile, const BsAssignment *test, guint number);

const BsTask *bs_answer_sheet_get_task (BsAnswerSheet *self);
const char *bs_answer_sheet_get_title (BsAnswerSheet *self);
guint bs_answer_sheet_get_length (BsAnswerSheet *self);
/* Its `given` is NULL while the question is unanswered. */
const BsAnswerRecord *bs_answer_sheet_get_answer (BsAnswerSheet *self, guint index);

/* @text must be a readable answer, or NULL to erase the answer. */
void bs_answer_sheet_write (BsAnswerSheet *self, guint index, const char *text);
void bs_answer_sheet_finish (BsAnswerSheet *self);
