/* A register of switches, whose bits are read in every way at once. The wheel is the same register,
 * four bits wide.
 *
 * Commands: bits 0110.10; weigh WEIGHING; add N; not; left; right; arithmetic; rotate-left;
 *           rotate-right; wider; narrower.
 * Readings: bits; weigh; sum; unsigned; signed; ones; magnitude; fixed; octal; hex; bcd; character;
 *           width; patterns; largest; smallest; fallen-left; fallen-right; and after an inversion,
 *           inverse-bits and inverse-values. */
#pragma once

#include "toys/rules/bs-toy.h"

/* Which place values the register shows. */
typedef enum
{
  BS_WEIGH_UNSIGNED,
  BS_WEIGH_SIGNED,
  BS_WEIGH_ONES,
  BS_WEIGH_MAGNITUDE,
  BS_WEIGH_FIXED,
  BS_WEIGH_OCTAL,
  BS_WEIGH_HEX,
  BS_WEIGH_BCD,
  BS_WEIGH_POWERS, /* unsigned, with each place value written as a power of 2 */
  BS_WEIGH_NONE,
} BsWeighing;

typedef struct
{
  BsPattern pattern;
  BsWeighing weighing;
  guint point; /* how many bits follow it, when they are read as fixed point */
  /* The bit that the last command pushed out at each end, as '0' or '1'; or 0. */
  char fallen_left;
  char fallen_right;
  gboolean was_inverted; /* by the last command */
} BsRegister;

/* The value of @pattern under one of the first four weighings. A minus zero is "-0". */
BsAnswer bs_register_value (BsPattern pattern, BsWeighing weighing);
