/* A number to convert. */
#pragma once

#include "numbers/bs-base.h"

typedef struct
{
  BsBase from;
  BsBase to;
} BsConversion;

typedef struct
{
  BsConversion conversion;
  guint64 value;
} BsQuestion;

/* Every pair of different bases, either way. */
#define BS_N_CONVERSIONS 12

/* In teaching order, from binary to decimal on. Codes depend on the order. */
extern const BsConversion bs_conversions[BS_N_CONVERSIONS];

guint bs_conversion_index (BsConversion conversion);
gboolean bs_conversion_equal (BsConversion one, BsConversion other);
