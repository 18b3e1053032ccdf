/* The slips that pupils make, found by working out what each would have given. */
#pragma once

#include "numbers/bs-number.h"
#include "numbers/bs-question.h"

/* In the order in which they are named. */
typedef enum
{
  BS_MISTAKE_REVERSED,
  BS_MISTAKE_NOT_CONVERTED,
  BS_MISTAKE_LAST_QUOTIENT_DROPPED,
  BS_MISTAKE_REMAINDER_NOT_A_LETTER,
  BS_MISTAKE_ZEROS_DROPPED,
  BS_MISTAKE_WRONG_BASE,
  BS_MISTAKE_EXPONENTS_FROM_ONE,
  BS_MISTAKE_UNITS_DROPPED,
  BS_MISTAKE_DECIMAL_WEIGHTS,
  BS_MISTAKE_DIGITS_JOINED,
  BS_MISTAKE_DIGITS_ADDED,
  BS_MISTAKE_LETTER_VALUE,
  BS_MISTAKE_PLACE_MISSED,
  BS_MISTAKE_GROUPED_FROM_LEFT,
  BS_MISTAKE_GROUP_NOT_PADDED,
  BS_MISTAKE_NONE,
} BsMistake;
#define BS_N_MISTAKES BS_MISTAKE_NONE

/* The name that scripts and progress files see, such as "reversed". */
const char *bs_mistake_id (BsMistake mistake);
/* BS_MISTAKE_NONE for an unknown id. */
BsMistake bs_mistake_from_id (const char *id);

gboolean bs_mistake_applies (BsMistake mistake, BsConversion conversion);

/* Whether @mistake explains @answer, which is the value of what was typed in the base asked for.
 * Never true of the right answer. */
gboolean bs_mistake_explains (BsMistake mistake, BsQuestion question, guint64 answer);
/* The first that explains it, or BS_MISTAKE_NONE. */
BsMistake bs_mistake_diagnose (BsQuestion question, guint64 answer);

/* The wrong answers that one slip can give. */
typedef struct
{
  guint count;
  struct
  {
    guint64 answer;
    /* The radix used for wrong-base, the worth given to A for letter-value, and the exponent of
     * the place for place-missed. */
    guint variant;
  } items[BS_MAX_DIGITS];
} BsSlips;

/* Empty where the slip does not apply, or would do no harm. */
BsSlips bs_mistake_make (BsMistake mistake, BsQuestion question);
/* The variant of @mistake that explains @answer. */
gboolean bs_mistake_find_variant (BsMistake mistake, BsQuestion question, guint64 answer,
                                  guint *variant);
