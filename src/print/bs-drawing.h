/* Text, tiles and lines that are laid out once and can then be painted in any palette.
 * Lengths are in ems of the context's font, unless a comment says device units. */
#pragma once

#include "quiz/rules/bs-working.h"

#include <pango/pangocairo.h>

typedef struct
{
  double red, green, blue;
} BsColour;

typedef struct
{
  BsColour text;
  BsColour faint;  /* captions and weights */
  BsColour accent; /* the digits that make the answer, and arrows */
  BsColour tile;   /* behind those digits */
  BsColour base;   /* subscripts and highlights */
} BsPalette;

extern const BsPalette bs_paper_palette;

/* @rgb is 0xRRGGBB. */
BsColour bs_colour_from_rgb (guint32 rgb);
void bs_set_source_colour (cairo_t *cr, BsColour colour);

typedef struct _BsDrawing BsDrawing;

typedef enum
{
  BS_TEXT_TITLE,
  BS_TEXT_HEADING,
  BS_TEXT_PROSE,
  BS_TEXT_SMALL_PROSE,
  BS_TEXT_CAPTION,
  /* These are of fixed width. */
  BS_TEXT_FIGURES,
  BS_TEXT_SMALL_FIGURES,
  BS_TEXT_WEIGHT,
  BS_TEXT_IDLE_WEIGHT,
  BS_TEXT_POWER,
  BS_TEXT_ANSWER,
} BsTextStyle;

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

BsDrawing *bs_drawing_new (PangoContext *context);
void bs_drawing_free (BsDrawing *self);

/* Later additions stay hidden until @step steps of the working are shown. It starts at 0. */
void bs_drawing_set_step (BsDrawing *self, guint step);

double bs_drawing_measure (const BsDrawing *self, BsTextStyle style, const char *text);
/* One line, centred on @y. Returns its width. */
double bs_drawing_write (BsDrawing *self, BsTextStyle style, double x, double y, BsAlign align,
                         const char *text);
/* These two wrap @text at @width and return its height. The first line is centred on @y. */
double bs_drawing_measure_paragraph (const BsDrawing *self, BsTextStyle style, double width,
                                     const char *text);
double bs_drawing_write_paragraph (BsDrawing *self, BsTextStyle style, double x, double y,
                                   double width, const char *text);
/* The symbol of @digit in a square centred on @x and @y. */
void bs_drawing_tile (BsDrawing *self, const BsDigit *digit, double x, double y, double side);
/* A patch of @rgb, which is 0xRRGGBB, centred on @x and @y. */
void bs_drawing_swatch (BsDrawing *self, guint32 rgb, double x, double y, double side);
/* A @picture, as bs-pixels.h writes it, from its top left @corner. Returns its height. */
double bs_drawing_pixels (BsDrawing *self, const char *picture, BsPoint corner, double side);
void bs_drawing_stroke (BsDrawing *self, BsStroke stroke, const BsPoint *points, guint count);
#define bs_drawing_line(self, stroke, ...)                                                         \
  bs_drawing_stroke (self, stroke, (BsPoint[]){ __VA_ARGS__ },                                     \
                     G_N_ELEMENTS (((BsPoint[]){ __VA_ARGS__ })))

/* The size of the smallest rectangle around everything, in device units. */
BsPoint bs_drawing_get_size (const BsDrawing *self);
/* Paints the first @n_steps, or BS_ALL_STEPS. */
void bs_drawing_paint (const BsDrawing *self, cairo_t *cr, const BsPalette *palette, guint n_steps);
/* The same, with the top left corner of that rectangle at the origin of @cr. */
void bs_drawing_paint_from_corner (const BsDrawing *self, cairo_t *cr, const BsPalette *palette,
                                   guint n_steps);
/* In device units. */
double bs_drawing_get_em (const BsDrawing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsDrawing, bs_drawing_free)

/* Lays @text out at @scale times the font's size, with legible subscripts and exponents. */
PangoLayout *bs_layout_new (PangoContext *context, const char *text, double scale,
                            gboolean is_fixed, gboolean is_bold);
/* In device units. */
BsPoint bs_layout_get_size (PangoLayout *layout);

/* Makes the path of @cr a rectangle with round corners. */
void bs_trace_rounded (cairo_t *cr, cairo_rectangle_t box, double radius);
