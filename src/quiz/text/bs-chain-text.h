/* The words and the working of a question that is a chain. */

#pragma once

#include "quiz/rules/bs-chain.h"
#include "quiz/text/bs-size-text.h"
#include "quiz/text/bs-wording.h"
#include "quiz/text/bs-working-parts.h"

/* The @story asks the whole question, and @given is its figures in short. What it says about the
 * factor and about rounding is added here. */
BsQuestionWords bs_chain_word (BsChain self, const char *story, const char *given);
/* A line for each link, and the rounding. */
void bs_method_add_chain (BsMethod *self, BsChain chain);

/* The rest are shared with the blanks. */

/* Shortens an intermediate result to the digits that a pupil would write down. */
BsDecimal bs_decimal_jot (BsDecimal number);
const char *bs_link_get_symbol (const BsLink *self);
/* The unit or the measure of its result. */
const char *bs_link_get_label (const BsLink *self, BsUnits named);
/* The factor of a link that changes the unit: "1 MB = 1000 kB". */
char *bs_link_write_factor (const BsLink *self, BsUnits named);
/* Why it multiplies or divides. */
const char *bs_link_explain (const BsLink *self);
/* Why a count goes to a whole number as it does. */
const char *bs_chain_explain_end (BsChain self);
