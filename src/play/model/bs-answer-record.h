/* One answer to a lock or a question, as results keep it. */
#pragma once

#include "quiz/rules/bs-question.h"
#include "quiz/rules/bs-recommend.h"

typedef struct
{
  BsAttempt attempt;
  guint time;              /* seconds since 1970 */
  const BsQuestion *asked; /* from bs_question_share() */
  const char *given; /* interned; NULL in an answer from version 1, which kept neither this nor the
                        two above */
  gboolean is_unmarked; /* files hold no verdict on it, as on every answer in a test */
  const char *stumble;  /* in aided work, the role of the blank that gave most trouble; interned */
} BsAnswerRecord;

/* Interns @question, from any thread. This saves memory, since a class has hundreds of thousands of
 * answers to far fewer questions. */
const BsQuestion *bs_question_share (BsQuestion question);

/* Dated now. */
BsAnswerRecord bs_answer_record_new (BsQuestion question, BsAnswer given);
/* FALSE if what was asked and given is not known. */
gboolean bs_answer_record_recall (const BsAnswerRecord *self, BsQuestion *question,
                                  BsAnswer *given);

/* Takes the verdict from the question and the text given, if that was kept. Returns FALSE if the
 * verdict had claimed more than the text earns. */
gboolean bs_answer_record_mark (BsAnswerRecord *self);

/* An answer is one text, since a class has hundreds of thousands:
 * "1798182739,level=2 reversed convert dec bin 52 | 1011", or "DEC BIN reversed" in version 1.
 * Aided work has the notes ",aided" and perhaps ",stumble=carry" too. */
gboolean bs_answer_record_read (const char *text, BsAnswerRecord *answer);
char *bs_answer_record_write (const BsAnswerRecord *self);
