/* The blanks of a question that is a chain. */

#pragma once

#include "quiz/text/bs-chain-text.h"
#include "tutor/text/bs-topic-blanks.h"

/* All of them, up to the answer. */
void bs_blanks_add_chain (BsBlanks *self, BsChain chain);
/* The lines of a @chain whose result is not yet the answer. */
void bs_table_add_chain (BsTable *self, BsChain chain);

/* An intermediate result. One with many places may be typed rounded or cut off. */
BsEntry bs_entry_jotted (BsDecimal number);
