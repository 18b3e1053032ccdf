/* The slips that pupils make, found by working out what each would have given. */
#pragma once

#include "base/bs-number.h"
#include "quiz/rules/bs-topic.h"
#include "topics/conversion/bs-conversion.h"

/* Where several explain an answer, the first is named. Released codes depend on their order, so a
 * new one goes last. */
typedef enum
{
  BS_CONVERSION_SLIP_REVERSED,
  BS_CONVERSION_SLIP_NOT_CONVERTED,
  BS_CONVERSION_SLIP_LAST_QUOTIENT_DROPPED,
  BS_CONVERSION_SLIP_REMAINDER_NOT_A_LETTER,
  BS_CONVERSION_SLIP_ZEROS_DROPPED,
  BS_CONVERSION_SLIP_WRONG_BASE,
  BS_CONVERSION_SLIP_EXPONENTS_FROM_ONE,
  BS_CONVERSION_SLIP_UNITS_DROPPED,
  BS_CONVERSION_SLIP_DECIMAL_WEIGHTS,
  BS_CONVERSION_SLIP_DIGITS_JOINED,
  BS_CONVERSION_SLIP_DIGITS_ADDED,
  BS_CONVERSION_SLIP_LETTER_VALUE,
  BS_CONVERSION_SLIP_PLACE_MISSED,
  BS_CONVERSION_SLIP_GROUPED_FROM_LEFT,
  BS_CONVERSION_SLIP_GROUP_NOT_PADDED,
  BS_CONVERSION_SLIP_READ_AS_DECIMAL,
  BS_CONVERSION_SLIP_ANSWERED_IN_OTHER_BASE,
  BS_CONVERSION_SLIP_DIGIT_BY_DIGIT,
  BS_CONVERSION_SLIP_PADDED_ON_THE_RIGHT,
  BS_CONVERSION_SLIP_LETTER_MISREAD,
  BS_CONVERSION_SLIP_NONE,
} BsConversionSlip;
#define BS_N_CONVERSION_SLIPS BS_CONVERSION_SLIP_NONE
/* How many of the slips the first release had. */
#define BS_N_RELEASED_SLIPS (BS_CONVERSION_SLIP_GROUP_NOT_PADDED + 1)

extern const BsSlipInfo bs_conversion_slips[BS_N_CONVERSION_SLIPS];

gboolean bs_conversion_slip_applies (BsConversionSlip slip, BsConversion conversion);

/* The wrong answers that one slip can give. */
typedef struct
{
  guint count;
  struct
  {
    guint64 answer;
    /* The radix used for wrong-base and answered-in-other-base, the worth given to A for
     * letter-value, the exponent of the place for place-missed, and the letter's value for
     * letter-misread. */
    guint variant;
  } items[BS_MAX_DIGITS];
} BsWrongValues;

/* Empty where the slip does not apply, or would do no harm. */
BsWrongValues bs_conversion_slip_make (BsConversionSlip slip, BsConversionQuestion question);
/* Finds the variant of @slip that gives @answer. Returns FALSE if none does. */
gboolean bs_conversion_slip_find_variant (BsConversionSlip slip, BsConversionQuestion question,
                                          guint64 answer, guint *variant);

/* For BsTopicInfo. */
void bs_conversion_add_slip (guint slip, BsQuestion question, GArray *wrong);
