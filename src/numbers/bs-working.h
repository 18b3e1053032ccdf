/* Conversions done as by hand, keeping the steps. */
#pragma once

#include "numbers/bs-question.h"

typedef enum
{
  BS_METHOD_POWERS,
  BS_METHOD_DIVISION,
  BS_METHOD_LARGEST_WEIGHT,
  BS_METHOD_BIT_GROUPS,
} BsMethod;

#define BS_MAX_METHODS 2

/* Fills @methods, the main one first, and returns how many there are. A base to itself has none. */
guint bs_working_methods (BsConversion conversion, BsMethod methods[BS_MAX_METHODS]);

/* The digits of the answer, found by the main method. */
char *bs_working_result (BsQuestion question);
