/* Numbers from 0 to 2⁶⁴−1 as people type and read them. */
#pragma once

#include "numbers/bs-base.h"

#define BS_NUMBER_MAX_CHARACTERS 256
/* Of the largest number, in binary. */
#define BS_MAX_DIGITS 64

/* Tidies @text, which may be any bytes, and checks it against the base's regex. Fails with one of
 * the BS_ERROR_NUMBER codes. */
gboolean bs_number_read (const char *text, BsBase base, guint64 *value, GError **error);

/* Upper case, without leading zeros. */
char *bs_number_write (guint64 value, BsBase base);
/* The same with the base's subscript: 1101₂. */
char *bs_number_write_marked (guint64 value, BsBase base);
