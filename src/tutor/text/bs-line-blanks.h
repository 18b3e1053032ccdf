/* Parts of a working that go line by line, and the letters of hexadecimal. */

#pragma once

#include "tutor/text/bs-entries.h"

/* Adds a line such as "64 − 2 = ?" to @table. @operation is one of + − × ÷, and the other numbers
 * are in decimal. @prompt says what the result means, and @why is the reason for the operation. */
BsBlank *bs_line_calculate (BsTable *table, const char *role, BsAnswer one, const char *operation,
                            BsAnswer other, BsAnswer result, const char *prompt, const char *why);

/* Asks for the quotient and the remainder in the next two boxes, and returns the second. */
BsBlank *bs_line_ask_division (BsTable *table, guint64 value, guint divisor);

/* From decimal, by repeated division. */
void bs_blanks_divide (BsBlanks *self, guint64 value, BsBase base);
/* The first @count bits after the point of a @decimal number, by repeated doubling. */
void bs_blanks_double_fraction (BsBlanks *self, BsAnswer decimal, guint count);

/* Words a blank that turns a hexadecimal digit into its value, @digit. */
void bs_blank_word_letter_value (BsBlank *self, guint digit);
/* Words a blank that turns @digit into one hexadecimal digit. */
void bs_blank_word_letter (BsBlank *self, guint digit);
/* "A is 10, B is 11…" */
const char *bs_letters_rule (void);
