/* The parts that the workings of several topics are built from. */

#pragma once

#include "quiz/rules/bs-working.h"
#include "quiz/text/bs-figures.h"

/* Adds a sentence whose numerals carry subscripts as a step, and returns its number. */
guint bs_method_say (BsMethod *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds a sentence without bits in it both as a step and as a caption. */
void bs_method_remark (BsMethod *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A line of figures, or of small words, that appears at @step. */
void bs_method_add_formula (BsMethod *self, guint step, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void bs_method_add_caption (BsMethod *self, guint step, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* A @formula both as a line of figures and as a step, whose @sentence has a %s for it. */
void bs_method_say_formula (BsMethod *self, const char *sentence, const char *formula);

/* Columns for patterns of @width bits, in fours if they are long. */
BsBlock *bs_method_add_columns (BsMethod *self, guint width);

/* Adds @row with these @digits, which appear with it. Those of the answer get their ordinals. */
BsRow *bs_block_add_digits (BsBlock *self, BsRow row, const char *digits, BsDigitRole role);
BsRow *bs_block_add_bits (BsBlock *self, BsRow row, BsPattern pattern, BsDigitRole role);

/* Names @count places of the last row, from place @lowest, with a bracket below them. */
void bs_block_add_label (BsBlock *self, guint lowest, guint count, guint step, const char *label);

/* Heads the bits of @row with their place values, from 2^@lowest at the right. */
void bs_method_weigh (BsMethod *self, BsRow *row, int lowest, gboolean is_signed);

/* The place values of the ones in @pattern, and their total: "−8 + 2 + 0.5 = −5.5". */
const char *bs_method_write_sum (BsMethod *self, BsPattern pattern, int lowest, gboolean is_signed);
/* The same as a step and a formula. */
void bs_method_add_sum (BsMethod *self, BsPattern pattern, int lowest, gboolean is_signed);
