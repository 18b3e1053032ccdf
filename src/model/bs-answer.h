/* One answer to a lock or a question, as results keep it. */
#pragma once

#include "numbers/bs-recommend.h"

typedef struct
{
  BsAttempt attempt;
  guint time;    /* seconds since 1970 */
  guint64 value; /* the number to convert */
  char *given;   /* NULL in an answer from version 1, which kept neither this nor the two above */
} BsAnswer;

/* Dated now. */
BsAnswer bs_answer_judge (BsQuestion question, guint64 given);
void bs_answer_clear (BsAnswer *self);
/* FALSE if what was asked and given is not known. */
gboolean bs_answer_recall (const BsAnswer *self, BsQuestion *question, guint64 *given);

/* An answer is one text, since a class has hundreds of thousands:
 * "1798182739 reversed convert dec bin 52 | 1011", or "DEC BIN reversed" in version 1. */
gboolean bs_answer_read (const char *text, BsAnswer *answer);
char *bs_answer_write (const BsAnswer *self);
