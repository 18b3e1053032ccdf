/* Workings as lines of text. */
#pragma once

#include "numbers/bs-working.h"

/* "Repeated division" */
const char *bs_method_name (BsMethod method);

/* The steps of one method for a terminal, one to a line, with no final newline. */
char *bs_working_lines (BsQuestion question, BsMethod method);
/* The same steps as sentences for a screen reader. */
char *bs_working_spoken (BsQuestion question, BsMethod method);
/* A sum of powers on one line: "14₈ = 1×8¹ + 4×8⁰ = 12". */
char *bs_working_one_line (guint64 value, BsBase base);
/* The products of a sum of powers that are not zero, and their total: "8 + 4 + 1 = 13". */
char *bs_working_sum (const BsPowers *powers);
