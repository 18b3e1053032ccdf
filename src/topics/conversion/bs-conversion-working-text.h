/* Builds the workings of conversions. */

#pragma once

#include "quiz/rules/bs-working.h"
#include "topics/conversion/bs-conversion.h"

/* Adds none for a base to itself. */
void bs_conversion_add_methods (BsQuestion question, BsWorking *working);

/* A sum of powers on one line: "14₈ = 1×8¹ + 4×8⁰ = 12". */
char *bs_working_one_line (guint64 value, BsBase base);
