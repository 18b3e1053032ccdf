/* One answer to a lock or a question, as results keep it. */
#pragma once

#include "questions/bs-question.h"
#include "questions/bs-recommend.h"

typedef struct
{
  BsAttempt attempt;
  guint time; /* seconds since 1970 */
  BsQuestion question;
  char *given; /* NULL in an answer from version 1, which kept neither this nor the two above */
} BsAnswerRecord;

/* Dated now. */
BsAnswerRecord bs_answer_record_new (BsQuestion question, BsAnswer given);
void bs_answer_record_clear (BsAnswerRecord *self);
/* FALSE if what was asked and given is not known. */
gboolean bs_answer_record_recall (const BsAnswerRecord *self, BsQuestion *question,
                                  BsAnswer *given);

/* An answer is one text, since a class has hundreds of thousands:
 * "1798182739 reversed convert dec bin 52 | 1011", or "DEC BIN reversed" in version 1. */
gboolean bs_answer_record_read (const char *text, BsAnswerRecord *answer);
char *bs_answer_record_write (const BsAnswerRecord *self);
