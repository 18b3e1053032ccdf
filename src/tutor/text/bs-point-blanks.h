/* Parts of a working about signs, and about a point that moves. */

#pragma once

#include "tutor/text/bs-place-blanks.h"

/* Asks for the sign bit of a decimal @number, in a table of its own. */
void bs_blanks_ask_sign_bit (BsBlanks *self, BsAnswer number);
/* Takes the next box of a line. */
void bs_line_ask_sign (BsTable *table, BsPattern pattern);
/* Asks whether @pattern is negative, in a table of its own. */
void bs_blanks_read_sign (BsBlanks *self, BsPattern pattern);

/* Writes the magnitude of @value in binary, and returns its places, which have no width if they
 * would be too long. If @value approximates the decimal @inexact, the first @n_bits significant
 * bits of that decimal are worked instead. */
BsPlaces bs_blanks_write_size (BsBlanks *self, BsDyadic value, const char *inexact, guint n_bits);

/* Adds lines that show @places, or @value if they have no width, and ask how far the point moves to
 * get where @goal says. */
void bs_line_ask_exponent (BsTable *table, BsPlaces places, BsDyadic value, int exponent,
                           const char *goal);

/* Moves the point, which follows the first bit of @mantissa, and reads the result. One that is not
 * @is_signed starts with IEEE's hidden 1. The last blank is the value, if that can be written. */
void bs_blanks_read_mantissa (BsBlanks *self, BsPattern mantissa, gboolean is_signed, int exponent);
