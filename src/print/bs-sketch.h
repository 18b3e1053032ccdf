/* Text, tiles and lines that are placed once and drawn any number of times, in any colours.
 * Lengths are in ems of the context's font, unless they are said to be in device units. */
#pragma once

#include "print/bs-blackboard.h"

typedef struct _BsSketch BsSketch;

typedef enum
{
  BS_PEN_TITLE,
  BS_PEN_HEADING,
  BS_PEN_PROSE,
  BS_PEN_CAPTION,
  /* These are of fixed width. */
  BS_PEN_FIGURES,
  BS_PEN_SMALL_FIGURES,
  BS_PEN_WEIGHT,
  BS_PEN_IDLE_WEIGHT,
  BS_PEN_POWER,
  BS_PEN_ANSWER,
} BsPen;

typedef enum
{
  BS_DIGIT_TILE_ANSWER,
  BS_DIGIT_TILE_GIVEN,
  BS_DIGIT_TILE_PADDING,
} BsDigitTile;

typedef enum
{
  BS_STROKE_ACCENT,
  BS_STROKE_FAINT,
  BS_STROKE_DOTS,
} BsStroke;

typedef enum
{
  BS_ALIGN_START,
  BS_ALIGN_CENTRE,
  BS_ALIGN_END,
} BsAlign;

typedef struct
{
  double x, y;
} BsPoint;

BsSketch *bs_sketch_new (PangoContext *context);
void bs_sketch_free (BsSketch *self);

double bs_sketch_measure (const BsSketch *self, BsPen pen, const char *text);
/* One line, centred on @y. Returns its width. */
double bs_sketch_write (BsSketch *self, BsPen pen, double x, double y, BsAlign align,
                        const char *text);
/* A digit in a square centred on @x and @y. */
void bs_sketch_tile (BsSketch *self, BsDigitTile tile, double x, double y, double side, char digit);
void bs_sketch_stroke (BsSketch *self, BsStroke stroke, const BsPoint *points, guint count);
#define bs_sketch_line(self, stroke, ...)                                                          \
  bs_sketch_stroke (self, stroke, (BsPoint[]){ __VA_ARGS__ },                                      \
                    G_N_ELEMENTS (((BsPoint[]){ __VA_ARGS__ })))

/* The smallest rectangle around all of it, in device units. */
cairo_rectangle_t bs_sketch_get_bounds (const BsSketch *self);
void bs_sketch_draw (const BsSketch *self, cairo_t *cr, const BsChalk *chalk);
/* In device units. */
double bs_sketch_get_em (const BsSketch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsSketch, bs_sketch_free)
