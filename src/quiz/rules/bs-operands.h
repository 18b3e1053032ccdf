/* Reads the words after a question's verb, one after another. A function that fails sets the error,
 * unless the word is missing or is none of the choices: the question is then malformed. */

#pragma once

#include "base/bs-base.h"
#include "base/bs-error.h"
#include "quiz/rules/bs-exact.h"

#define BS_MAX_TEXT_LENGTH 64

typedef struct
{
  const char *const *words; /* the verb first; they end in NULL */
  guint last;               /* the one that was read last */
  GError **error;
} BsOperands;

gboolean bs_operands_are_left (const BsOperands *self);
/* NULL past the last. */
const char *bs_operands_next (BsOperands *self);

/* The index of the word among @choices, which end in NULL. */
gboolean bs_operands_choice (BsOperands *self, const char *const *choices, guint64 *index);
gboolean bs_operands_count (BsOperands *self, guint least, guint most, guint64 *count);
/* A whole number that may have a sign. One that is too large for @value is given as the largest. */
gboolean bs_operands_integer (BsOperands *self, gint64 *value);
/* Whether the last word had a minus sign, which a value of zero does not keep. */
gboolean bs_operands_had_minus (const BsOperands *self);
/* A number of @base that may have a sign and a point, as bs_fraction_write() spells it. */
gboolean bs_operands_fraction (BsOperands *self, BsBase base, BsAnswer *number);
/* From @least to @most digits of @base. The width that is set counts digits. */
gboolean bs_operands_pattern (BsOperands *self, BsBase base, guint least, guint most,
                              guint64 *value, guint64 *width);
/* All the words that are left, with one space between each: from 1 to BS_MAX_TEXT_LENGTH printable
 * characters. The string is interned, so it lasts and equal texts are the same pointer. */
gboolean bs_operands_text (BsOperands *self, const char **text);
/* Sets operands[0] and [1] to two bit patterns, and [2] to the width that both must have. */
gboolean bs_operands_pair (BsOperands *self, guint64 *operands);

/* Fails if @operand could be a fraction or thousands: 1.500 always, and 1,125 unless its separator
 * is among @decimal_signs. */
gboolean bs_operand_check_reading (const char *operand, const char *decimal_signs, GError **error);

/* Fails with an error that quotes the last word. */
#define bs_operands_refuse(self, code, ...)                                                        \
  bs_fail ((self)->error, code, .text = (self)->words[(self)->last], __VA_ARGS__)

/* The same for a rule of the topic's own. @english is marked with N_(), and may have a %s for the
 * word. */
#define bs_operands_forbid(self, english)                                                          \
  bs_operands_refuse (self, BS_ERROR_QUESTION_RULE, .message = (english))
