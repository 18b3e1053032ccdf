#include "ui/art/bs-paint.h"

#define OUTLINE_WIDTH 5

static double
part (BsInk ink, int shift)
{
  return (ink >> shift & 0xFF) / 255.0;
}

BsInk
bs_ink_fade (BsInk ink, double alpha)
{
  return (ink & 0xFFFFFF) | (guint32) (255 * (1 - CLAMP (alpha, 0, 1))) << 24;
}

BsInk
bs_ink_mix (BsInk ink, BsInk other, double share)
{
  BsInk mixed = 0;

  for (int shift = 0; shift < 32; shift += 8)
    mixed |= (guint32) (255 * (part (ink, shift) * (1 - share) + part (other, shift) * share))
             << shift;
  return mixed;
}

GdkRGBA
bs_ink_to_rgba (BsInk ink)
{
  return (GdkRGBA){ (float) (ink >> 16 & 0xFF) / 255, (float) (ink >> 8 & 0xFF) / 255,
                    (float) (ink & 0xFF) / 255, 1 - (float) (ink >> 24) / 255 };
}

void
bs_paint_use (cairo_t *cr, BsInk ink)
{
  cairo_set_source_rgba (cr, part (ink, 16), part (ink, 8), part (ink, 0), 1 - part (ink, 24));
}

void
bs_trace_box (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  const double right = x + width - radius, bottom = y + height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, right, y + radius, radius, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path (cr);
}

void
bs_trace_points (cairo_t *cr, const double *points, gsize n_points)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i < n_points; i++)
    cairo_line_to (cr, points[2 * i], points[2 * i + 1]);
}

void
bs_paint_fill (cairo_t *cr, BsInk ink)
{
  bs_paint_use (cr, ink);
  cairo_fill (cr);
}

static void
set_pen (cairo_t *cr, double width, BsInk ink)
{
  bs_paint_use (cr, ink);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
bs_paint_stroke (cairo_t *cr, double width, BsInk ink)
{
  set_pen (cr, width, ink);
  cairo_stroke (cr);
}

void
bs_paint_outlined (cairo_t *cr, BsInk ink)
{
  cairo_close_path (cr);
  set_pen (cr, OUTLINE_WIDTH, BS_INK_OUTLINE);
  cairo_stroke_preserve (cr);
  bs_paint_fill (cr, ink);
}

void
bs_paint_box (cairo_t *cr, double x, double y, double width, double height, double radius,
              BsInk ink)
{
  bs_trace_box (cr, x, y, width, height, radius);
  bs_paint_fill (cr, ink);
}

void
bs_paint_disc (cairo_t *cr, double x, double y, double radius, BsInk ink)
{
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  bs_paint_fill (cr, ink);
}

void
bs_paint_oval (cairo_t *cr, double x, double y, double half_width, double half_height, BsInk ink)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, half_width, half_height);
  bs_paint_disc (cr, 0, 0, 1, ink);
  cairo_restore (cr);
}

void
bs_paint_line (cairo_t *cr, double x1, double y1, double x2, double y2, double width, BsInk ink)
{
  BS_TRACE (cr, x1, y1, x2, y2);
  bs_paint_stroke (cr, width, ink);
}

static void
add_stop (cairo_pattern_t *pattern, double offset, BsInk ink, double strength)
{
  cairo_pattern_add_color_stop_rgba (pattern, offset, part (ink, 16), part (ink, 8), part (ink, 0),
                                     strength * (1 - part (ink, 24)));
}

static void
fill_and_free (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source (cr, pattern);
  cairo_fill (cr);
  cairo_pattern_destroy (pattern);
}

void
bs_paint_glow (cairo_t *cr, double x, double y, double radius, BsInk ink)
{
  cairo_pattern_t *pattern = cairo_pattern_create_radial (x, y, 0, x, y, radius);

  add_stop (pattern, 0, ink, 1);
  add_stop (pattern, 0.45, ink, 0.36);
  add_stop (pattern, 1, ink, 0);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  fill_and_free (cr, pattern);
}

void
bs_paint_blend (cairo_t *cr, double top, BsInk upper, double bottom, BsInk lower)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear (0, top, 0, bottom);

  add_stop (pattern, 0, upper, 1);
  add_stop (pattern, 1, lower, 1);
  fill_and_free (cr, pattern);
}

void
bs_paint_text (cairo_t *cr, const char *text, double x, double y, double size, double most_width,
               BsInk ink)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  PangoRectangle inked;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &inked, NULL);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, MIN (1, most_width / MAX (inked.width, 1)), 1);
  cairo_move_to (cr, -inked.x - inked.width / 2.0, -inked.y - inked.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  bs_paint_fill (cr, ink);
  cairo_restore (cr);
}

guint
bs_scatter (int a, int b, guint limit)
{
  guint32 mixed = (guint32) a * 0x9E3779B1U ^ (guint32) b * 0x85EBCA77U;

  mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
  return (mixed ^ mixed >> 13) % limit;
}
