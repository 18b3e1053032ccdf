/* Sizes and their units as people read them. @named has the units of the whole question. */

#pragma once

#include "quiz/rules/bs-size.h"
#include "quiz/text/bs-figures.h"
#include "quiz/text/bs-form-fields.h"

extern const BsFormOption bs_unit_options[];

/* Shows @number with the decimal sign in use, and in groups of three digits if it is long. */
BsFigures bs_show_grouped (BsAnswer number);
BsFigures bs_show_amount (BsAmount amount);
BsFigures bs_show_decimal (BsDecimal number);

/* "bits", or "KiB", which is "KB" for those who prefer that unless the question has both families.
 */
const char *bs_unit_name (BsUnit unit, BsUnits named);
/* The same, but singular if @is_one. */
const char *bs_unit_name_counted (BsUnit unit, BsUnits named, gboolean is_one);
/* "1 byte", "1.5 MB" */
BsFigures bs_show_measured (BsAnswer number, BsUnit unit, BsUnits named);
BsFigures bs_show_size (BsSize size, BsUnits named);

/* @story, and then a sentence that says which factor its units go by, if they have one. */
char *bs_add_factor_note (const char *story, BsUnits named);
