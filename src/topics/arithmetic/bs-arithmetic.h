/* Sums and differences of a fixed width: "add 1101 0011", "add 0011 0101 0001", "subtract 1101
 * 0011" and "overflow signed 0101 0011". */

#pragma once

#include "quiz/rules/bs-exact.h"
#include "quiz/rules/bs-question.h"

/* Each is a skill. */
typedef enum
{
  BS_ARITHMETIC_ADD,
  BS_ARITHMETIC_ADD_THREE,
  BS_ARITHMETIC_SUBTRACT,
  BS_ARITHMETIC_OVERFLOW,
  BS_ARITHMETIC_SIGNED_OVERFLOW,
} BsArithmeticTask;

typedef struct
{
  BsArithmeticTask task;
  BsPattern one, other;
  BsPattern result;
  gboolean carries_out; /* or borrows */
  gboolean sign_overflows;
  BsPattern third; /* of width 0 unless three are added */
} BsArithmeticQuestion;

BsArithmeticQuestion bs_question_as_arithmetic (BsQuestion question);
