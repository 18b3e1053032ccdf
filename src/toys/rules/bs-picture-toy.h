/* Three bytes that mix a colour, and a picture to paint with it. The picture is kept at its finest,
 * so what a lower depth or size loses comes back when they are raised.
 *
 * Commands: red, green and blue BITS; colour FF8800; paint COLUMN ROW (from 0);
 *           depth 1|2|4|8|16|24; columns and rows 2|4|8|16;
 *           picture blank|heart|stripes|chequers|sunset.
 * Readings: red, green and blue, each also with -value and -hex; colour; depth; colours; columns;
 *           rows; pixels; size-bits; size-bytes; used (colours); runs; row-N (its pixels' codes,
 *           from row-0). */
#pragma once

#include "toys/rules/bs-toy.h"

#define BS_PICTURE_SIDE 16

typedef struct
{
  guint32 brush; /* 0xRRGGBB, as are the pixels */
  guint32 finest[BS_PICTURE_SIDE][BS_PICTURE_SIDE];
  int depth;
  int columns;
  int rows;
} BsPicture;

/* The nearest colour to @rgb at the picture's depth. */
guint32 bs_picture_reduce (const BsPicture *self, guint32 rgb);
/* The colour that is shown, at the picture's size and depth. */
guint32 bs_picture_get_pixel (const BsPicture *self, int column, int row);
/* The bits that a file would hold for it. */
BsPattern bs_picture_get_code (const BsPicture *self, int column, int row);
/* How many pixels of one colour start there. A run ends with its row. */
int bs_picture_get_run (const BsPicture *self, int column, int row);
