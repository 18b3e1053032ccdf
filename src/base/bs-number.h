/* Numbers from 0 to 2⁶⁴−1 as people type and read them. */
#pragma once

#include "base/bs-base.h"

#define BS_NUMBER_MAX_CHARACTERS 256
/* The digits of the largest number in binary. */
#define BS_MAX_DIGITS 64

/* Tidies @text, which may be any bytes, and checks it against the base's regex. Fails with one of
 * the BS_ERROR_NUMBER codes, also where the text reads two ways: FF_16 is FF or FF16, and 5.375 a
 * fraction or thousands. */
gboolean bs_number_read (const char *text, BsBase base, guint64 *value, GError **error);
/* For an answer: ambiguous text is read as @right if it can be, and else in the likelier way. */
gboolean bs_number_read_answer (const char *text, BsBase base, guint64 right, guint64 *value,
                                GError **error);
/* Reads ambiguous text as groups of digits, and then sets @doubt to say that it was ambiguous. */
gboolean bs_number_read_grouped (const char *text, BsBase base, guint64 *value, GError **doubt,
                                 GError **error);

/* Also counts the digits, with leading zeros. Ambiguous text is read as @width digits if it can be.
 */
gboolean bs_number_read_pattern (const char *text, BsBase base, guint width, guint64 *value,
                                 guint *length, GError **error);
/* @text as valid UTF-8 with plain spaces and digits, and no closing full stop. NULL if it is too
 * long. */
char *bs_number_tidy (const char *text, BsBase base, GError **error);

/* Upper case, without leading zeros. */
char *bs_number_write (guint64 value, BsBase base);
/* The same with the base's subscript: 1101₂. */
char *bs_number_write_marked (guint64 value, BsBase base);
