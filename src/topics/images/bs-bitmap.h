/* A small picture and its bits. The picture is text, as quiz/rules/bs-pixels.h describes. */

#pragma once

#include "quiz/rules/bs-operands.h"
#include "quiz/rules/bs-pixels.h"

/* What the bits stand for. */
typedef enum
{
  BS_KEY_WHITE, /* 1 is white */
  BS_KEY_BLACK,
  BS_KEY_GREYS, /* two bits, from 00 for black to 11 for white */
} BsBitmapKey;

typedef struct
{
  BsBitmapKey key;
  guint columns, rows;
  guint8 codes[BS_MOST_PIXELS]; /* row by row */
} BsBitmap;

guint bs_bitmap_get_depth (BsBitmap self);
/* The bits of all its rows. */
BsPattern bs_bitmap_get_bits (BsBitmap self);
/* @pattern must have as many bits as the bitmap. */
void bs_bitmap_set_bits (BsBitmap *self, BsPattern pattern);
/* A bitmap of that one row. */
BsBitmap bs_bitmap_get_row (BsBitmap self, guint row);

/* Writes its pixels or its bits, with spaces between the rows. */
BsAnswer bs_bitmap_write (BsBitmap self, gboolean as_picture);
BsAnswerFormat bs_bitmap_get_format (BsBitmap self, gboolean as_picture);

/* Reads a key, and then a word for each row. */
gboolean bs_operands_bitmap (BsOperands *words, gboolean as_picture, BsBitmap *bitmap);
const char *bs_bitmap_key_word (BsBitmapKey key);
