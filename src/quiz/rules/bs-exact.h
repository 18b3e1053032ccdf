/* Bit patterns and binary fractions, worked exactly. */

#pragma once

#include "base/bs-random.h"
#include "quiz/rules/bs-answer.h"

/* The widest pattern that a question may give. */
#define BS_MOST_BITS 32

typedef struct
{
  guint64 bits;
  guint width;
} BsPattern;

/* A pattern of @width ones. */
guint64 bs_mask (guint width);
guint bs_count_ones (guint64 bits);
/* Keeps the lowest @width bits. */
BsPattern bs_pattern (guint64 bits, guint width);
/* The units are place 0. */
guint bs_pattern_bit (BsPattern self, guint place);
guint bs_pattern_sign (BsPattern self);
/* Its value in two's complement. */
gint64 bs_pattern_signed (BsPattern self);
BsPattern bs_pattern_reverse (BsPattern self);
BsAnswer bs_pattern_write (BsPattern self);
/* Adds the lowest @width @bits as an answer. */
void bs_answers_add_bits (GArray *answers, guint64 bits, guint width);
/* Draws a pattern that is neither all ones nor all zeros. */
BsPattern bs_pattern_draw (guint width, BsRandom *random);

/* units × 2^exponent */
typedef struct
{
  gint64 units;
  int exponent;
} BsDyadic;

/* The same value with odd units, or all zeros. */
BsDyadic bs_dyadic_reduce (BsDyadic self);
/* These have no needless zeros: "-6.625" and "-110.101". They are empty if that is too long for an
 * answer. */
BsAnswer bs_dyadic_write (BsDyadic self);
BsAnswer bs_dyadic_write_binary (BsDyadic self);

/* The first 62 significant bits of a @decimal such as "-0.1". Returns whether they are all. */
gboolean bs_dyadic_from_decimal (BsAnswer decimal, BsDyadic *value);

/* Keeps the bits that are worth 2 to the power of @lowest or more, so it goes towards zero. */
BsDyadic bs_dyadic_cut (BsDyadic self, int lowest);
/* Twice what follows the point of a @decimal: 1.25 for 6.625. */
BsAnswer bs_decimal_double_fraction (BsAnswer decimal);

BsAnswer bs_integer_write (gint64 value);
/* Takes the needless zeros and point off @digits. Empty if it is still too long. */
BsAnswer bs_fraction_write (gboolean negative, const char *digits);
