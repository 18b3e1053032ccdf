/* Conversions and their slips in words. */

#pragma once

#include "questions/conversion/bs-conversion.h"

/* "Binary to decimal" */
const char *bs_conversion_name (BsConversion conversion);
