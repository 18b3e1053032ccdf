/* Words that the workings of checks share with their blanks. */

#pragma once

#include "quiz/text/bs-figures.h"
#include "topics/checks/bs-checks.h"

/* Why the parity bit of a word with so many @ones is what it is. */
char *bs_parity_explain (guint ones, gboolean is_odd);
/* What every row and column of a block should have. */
const char *bs_parity_block_rule (const BsParityBlock *block);
/* NULL unless a line of the block fails through no error. */
const char *bs_parity_block_excuse (const BsParityBlock *block);

/* "1, 3, 5, 7" */
BsAnswer bs_hamming_list_places (guint width, guint check);
/* The checks that fail, and their sum: "1 + 4 = 5". */
BsAnswer bs_hamming_write_sum (guint syndrome);

/* "4 + 0 + 18 = 22" */
BsAnswer bs_checked_write_sum (const BsCheckedNumber *number);
/* How the remainder gives the check digit. */
char *bs_checked_explain (const BsCheckedNumber *number);
