/* Finding errors: "parity even 1011001", "parity-block even 1010 0111 1100 0011", "check-digit ean
 * 400638133393", "to-hamming 1011" and "hamming-error 0110111". */

#pragma once

#include "quiz/rules/bs-question.h"
#include "topics/checks/bs-check-codes.h"

/* The verbs. */
typedef enum
{
  BS_CHECK_PARITY,
  BS_CHECK_BLOCK,
  BS_CHECK_DIGIT,
  BS_CHECK_TO_HAMMING,
  BS_CHECK_HAMMING_ERROR,
} BsCheckTask;

typedef struct
{
  BsCheckTask task;
  gboolean is_odd;
  /* The task has one of these three. */
  BsPattern pattern;
  BsParityBlock block;
  BsCheckedNumber number;
} BsCheckQuestion;

BsCheckQuestion bs_question_as_check (BsQuestion question);

/* For BsTopicInfo. */
BsAnswerFormat bs_checks_get_format (BsQuestion question);
