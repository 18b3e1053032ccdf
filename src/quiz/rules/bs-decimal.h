/* Decimal numbers that are worked digit by digit, as on paper. Petabytes in bits outgrow any
 * integer type, and floating point would round a tie such as 1.005 the wrong way. */

#pragma once

#include "quiz/rules/bs-answer.h"

#define BS_MOST_AMOUNT_DIGITS 18
#define BS_MOST_AMOUNT_PLACES 9

/* A number that a question gives: 1.5 has the digits 15, and one place. It never ends in a needless
 * zero. */
typedef struct
{
  guint64 digits;
  guint places;
} BsAmount;

#define BS_WHOLE(number) ((BsAmount){ number })

/* The digits on each side of the point: enough for two amounts times the bits of a pebibyte, and
 * for the smallest amount divided by those. */
#define BS_DECIMAL_SIDE 64

/* The point is in the middle. A quotient that never ends is cut off. */
typedef struct
{
  guint8 digits[2 * BS_DECIMAL_SIDE];
} BsDecimal;

/* Takes the needless zeros off. */
BsAmount bs_amount_new (guint64 digits, guint places);
BsAnswer bs_amount_write (BsAmount self);

BsDecimal bs_decimal_new (BsAmount amount);
/* From digits with an optional point. FALSE for a negative number, or one that is too long. */
gboolean bs_decimal_read (BsAnswer number, BsDecimal *self);
/* Without needless zeros. Empty if it is too long for an answer. */
BsAnswer bs_decimal_write (BsDecimal self);

BsDecimal bs_decimal_times (BsDecimal self, BsAmount factor);
BsDecimal bs_decimal_over (BsDecimal self, BsAmount divisor);
BsDecimal bs_decimal_add (BsDecimal self, BsDecimal other);
/* The larger minus the smaller. */
BsDecimal bs_decimal_distance (BsDecimal self, BsDecimal other);
int bs_decimal_compare (BsDecimal self, BsDecimal other);
gboolean bs_decimal_is_zero (BsDecimal self);

/* Counts the digits after the point, without trailing zeros. */
guint bs_decimal_count_places (BsDecimal self);
BsDecimal bs_decimal_cut (BsDecimal self, guint places);
/* A half goes up. */
BsDecimal bs_decimal_round (BsDecimal self, guint places);
/* Cuts it to @places, or later if that would leave fewer than @digits significant digits. */
BsDecimal bs_decimal_shorten (BsDecimal self, guint places, guint digits);
