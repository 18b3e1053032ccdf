/* What the working and the blanks of a picture both say. */

#pragma once

#include "topics/images/bs-images.h"

/* Its pixels, for bs_sentence(). */
BsAnswer bs_bitmap_mark_picture (BsBitmap self);
/* "1 is white and 0 is black." */
const char *bs_bitmap_explain_key (BsBitmap self);
/* "# is black and . is white." */
const char *bs_bitmap_explain_symbols (BsBitmap self);
