/* The few shapes that all the artwork is made of. Pictures are drawn on a cell of BS_ART_SIDE. */
#pragma once

#include <gtk/gtk.h>

#define BS_ART_SIDE 100

/* 0xRRGGBB. The top byte says how transparent it is, so that a plain colour is opaque. */
typedef guint32 BsInk;

#define BS_INK_OUTLINE 0x0B0F1E
#define BS_INK_WHITE 0xFFFFFF
#define BS_INK_BLACK 0x000000

BsInk bs_ink_fade (BsInk ink, double alpha);
/* @share of the way from @ink to @other. */
BsInk bs_ink_mix (BsInk ink, BsInk other, double share);
GdkRGBA bs_ink_to_rgba (BsInk ink);
void bs_paint_use (cairo_t *cr, BsInk ink);

/* Adds a rectangle with round corners to the path. */
void bs_trace_box (cairo_t *cr, double x, double y, double width, double height, double radius);
/* Adds the lines through @n_points, which are pairs of x and y. */
void bs_trace_points (cairo_t *cr, const double *points, gsize n_points);
#define BS_TRACE(cr, ...)                                                                          \
  bs_trace_points (cr, (const double[]){ __VA_ARGS__ },                                            \
                   sizeof ((const double[]){ __VA_ARGS__ }) / sizeof (double) / 2)

/* These three clear the path. The last fills it and draws a dark outline. */
void bs_paint_fill (cairo_t *cr, BsInk ink);
void bs_paint_stroke (cairo_t *cr, double width, BsInk ink);
void bs_paint_outlined (cairo_t *cr, BsInk ink);

void bs_paint_box (cairo_t *cr, double x, double y, double width, double height, double radius,
                   BsInk ink);
void bs_paint_disc (cairo_t *cr, double x, double y, double radius, BsInk ink);
void bs_paint_oval (cairo_t *cr, double x, double y, double half_width, double half_height,
                    BsInk ink);
void bs_paint_line (cairo_t *cr, double x1, double y1, double x2, double y2, double width,
                    BsInk ink);
/* Light that fades to nothing at @radius. */
void bs_paint_glow (cairo_t *cr, double x, double y, double radius, BsInk ink);
/* Fills the path with a blend, from @upper at height @top to @lower at @bottom. */
void bs_paint_blend (cairo_t *cr, double top, BsInk upper, double bottom, BsInk lower);
/* Bold @text centred on @x and @y, squeezed if it is wider than @most_width. */
void bs_paint_text (cairo_t *cr, const char *text, double x, double y, double size,
                    double most_width, BsInk ink);

/* A number below @limit that looks random and is always the same for @a and @b. */
guint bs_scatter (int a, int b, guint limit);
