/* The floating point of school exams: a mantissa with the point after its first bit, and an
 * exponent, both in two's complement. "from-float 01101000 0011", "to-float 8 4 6.5", "normalise
 * 00011010 0101". */

#pragma once

#include "quiz/rules/bs-exact.h"
#include "quiz/rules/bs-question.h"

/* Each is a skill. */
typedef enum
{
  BS_FLOAT_FROM,
  BS_FLOAT_TO,
  BS_FLOAT_NORMALISE,
} BsFloatTask;

typedef struct
{
  BsPattern mantissa, exponent;
} BsFloat;

typedef struct
{
  BsFloatTask task;
  BsFloat given; /* for BS_FLOAT_TO, the answer */
  BsFloat normal;
  guint shift; /* how many places the mantissa moves to become normal */
  BsDyadic value;
  const char
      *inexact; /* the decimal that is given, if the value is only that rounded towards zero */
} BsFloatQuestion;

BsFloatQuestion bs_question_as_float (BsQuestion question);
BsDyadic bs_float_get_value (BsFloat self);
BsAnswer bs_float_write (BsFloat self);

/* "01101000 0011". The format's detail is how many of the bits are the mantissa. */
extern const BsAnswerType bs_float_type;
