/* Keys for the mouse. They type into a field, whose own small keys are hidden. */
#pragma once

#include "ui/widgets/bs-number-field.h"

GtkWidget *bs_digit_keys_new (BsNumberField *field, BsBase base);

/* Every printable ASCII character, on three pages. */
GtkWidget *bs_keyboard_new (BsNumberField *field);
