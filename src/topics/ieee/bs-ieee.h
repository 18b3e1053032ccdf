/* IEEE 754 single precision: "to-ieee 6.5" and "from-ieee 40D00000". */

#pragma once

#include "quiz/rules/bs-exact.h"
#include "quiz/rules/bs-question.h"

#define BS_IEEE_FRACTION_BITS 23
#define BS_IEEE_EXPONENT_BITS 8
#define BS_IEEE_BIAS 127
/* The stored exponent of the infinities and NaN. */
#define BS_IEEE_SPECIAL_FIELD 255

typedef struct
{
  gboolean is_to_bits;
  BsAnswer decimal;
  guint32 bits;
  gboolean is_rounded; /* the bits are only the nearest to the decimal */
} BsIeeeQuestion;

BsIeeeQuestion bs_question_as_ieee (BsQuestion question);

/* The exponent as it is stored, which is 0 for zero and for subnormal numbers. */
guint bs_ieee_get_field (guint32 bits);
/* The fraction without the zeros that end it, but with at least @least bits. */
BsPattern bs_ieee_get_fraction (guint32 bits, guint least);
BsDyadic bs_ieee_get_value (guint32 bits);

/* The nearest bits to a @decimal, without its sign. Too large a one gives the special field or
 * more. */
guint64 bs_ieee_encode_size (BsAnswer decimal);
/* The same for @value, or for slightly more than it unless @is_exact. */
guint64 bs_ieee_encode (BsDyadic value, gboolean is_exact);

/* Eight hexadecimal digits, which may be typed as 32 bits. */
extern const BsAnswerType bs_ieee_bits_type;
/* A decimal, which may be typed with a power of ten; or "inf", "-inf" or "NaN". */
extern const BsAnswerType bs_ieee_value_type;
/* The exact value where that is short enough, and else its first nine significant digits.
 */
BsAnswer bs_ieee_write_value (guint32 bits);
