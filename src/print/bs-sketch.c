#include "print/bs-sketch.h"

#include "print/bs-indices.h"

#include <math.h>

#define TILE_CORNER 0.2 /* of the side */
#define THIN 0.06
#define THICK 0.13

typedef enum
{
  INK_TEXT,
  INK_FAINT,
  INK_ACCENT,
} Ink;

typedef struct
{
  gboolean fixed;
  gboolean bold;
  double scale;
  Ink ink;
} Style;

static const Style pens[] = {
  [BS_PEN_TITLE] = { FALSE, TRUE, 1.6, INK_TEXT },
  [BS_PEN_HEADING] = { FALSE, TRUE, 1, INK_TEXT },
  [BS_PEN_PROSE] = { FALSE, FALSE, 1, INK_TEXT },
  [BS_PEN_CAPTION] = { FALSE, FALSE, 0.82, INK_FAINT },
  [BS_PEN_FIGURES] = { TRUE, FALSE, 1.05, INK_TEXT },
  [BS_PEN_SMALL_FIGURES] = { TRUE, FALSE, 0.86, INK_TEXT },
  [BS_PEN_WEIGHT] = { TRUE, FALSE, 0.78, INK_TEXT },
  [BS_PEN_IDLE_WEIGHT] = { TRUE, FALSE, 0.78, INK_FAINT },
  [BS_PEN_POWER] = { TRUE, FALSE, 0.9, INK_FAINT },
  [BS_PEN_ANSWER] = { TRUE, TRUE, 1.15, INK_ACCENT },
};

/* From here on, lengths that are stored are in device units. */
typedef struct
{
  PangoLayout *layout;
  BsPoint corner;
  Style style;
} Label;

typedef struct
{
  BsDigitTile tile;
  BsPoint centre;
  double side;
} Square;

typedef struct
{
  BsStroke stroke;
  BsPoint from, to;
} Segment;

struct _BsSketch
{
  PangoContext *context;
  double em;
  GArray *labels;
  GArray *squares;
  GArray *segments;
  BsPoint least, most;
};

static void
clear_label (gpointer label)
{
  g_object_unref (((Label *) label)->layout);
}

static PangoLayout *
lay_out (PangoContext *context, Style style, const char *text, BsPoint *size)
{
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoRectangle logical;

  if (style.fixed)
    pango_attr_list_insert (attributes, pango_attr_family_new ("Monospace"));
  if (style.bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_scale_new (style.scale));
  bs_indices_style (attributes, text, style.scale, (PangoColor){ 0 });
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, NULL, &logical);
  *size =
      (BsPoint){ pango_units_to_double (logical.width), pango_units_to_double (logical.height) };
  return layout;
}

BsSketch *
bs_sketch_new (PangoContext *context)
{
  BsSketch *self = g_new0 (BsSketch, 1);
  BsPoint digits;

  /* Measured, since the size that a font is asked for may be in points or in pixels. Ten digits
   * of a fixed-width font are six ems. */
  g_object_unref (lay_out (context, (Style){ TRUE, FALSE, 1 }, "0123456789", &digits));
  self->em = digits.x / 6;
  self->context = g_object_ref (context);
  self->labels = g_array_new (FALSE, FALSE, sizeof (Label));
  self->squares = g_array_new (FALSE, FALSE, sizeof (Square));
  self->segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  self->least = (BsPoint){ INFINITY, INFINITY };
  self->most = (BsPoint){ -INFINITY, -INFINITY };
  g_array_set_clear_func (self->labels, clear_label);
  return self;
}

void
bs_sketch_free (BsSketch *self)
{
  g_array_unref (self->labels);
  g_array_unref (self->squares);
  g_array_unref (self->segments);
  g_object_unref (self->context);
  g_free (self);
}

static void
take_in (BsSketch *self, BsPoint point, double margin)
{
  self->least =
      (BsPoint){ MIN (self->least.x, point.x - margin), MIN (self->least.y, point.y - margin) };
  self->most =
      (BsPoint){ MAX (self->most.x, point.x + margin), MAX (self->most.y, point.y + margin) };
}

double
bs_sketch_measure (const BsSketch *self, BsPen pen, const char *text)
{
  BsPoint size;

  g_object_unref (lay_out (self->context, pens[pen], text, &size));
  return size.x / self->em;
}

static double
add_label (BsSketch *self, Style style, double x, double y, BsAlign align, const char *text)
{
  BsPoint size;
  Label label = { .layout = lay_out (self->context, style, text, &size), .style = style };

  label.corner =
      (BsPoint){ x * self->em - size.x * align / BS_ALIGN_END, y * self->em - size.y / 2 };
  g_array_append_val (self->labels, label);
  take_in (self, label.corner, 0);
  take_in (self, (BsPoint){ label.corner.x + size.x, label.corner.y + size.y }, 0);
  return size.x / self->em;
}

double
bs_sketch_write (BsSketch *self, BsPen pen, double x, double y, BsAlign align, const char *text)
{
  return add_label (self, pens[pen], x, y, align, text);
}

void
bs_sketch_tile (BsSketch *self, BsDigitTile tile, double x, double y, double side, char digit)
{
  static const Ink inks[] = {
    [BS_DIGIT_TILE_ANSWER] = INK_ACCENT,
    [BS_DIGIT_TILE_GIVEN] = INK_TEXT,
    [BS_DIGIT_TILE_PADDING] = INK_FAINT,
  };
  const Square square = { tile, { x * self->em, y * self->em }, side * self->em };

  g_array_append_val (self->squares, square);
  take_in (self, square.centre, (side / 2 + THIN) * self->em);
  add_label (self, (Style){ TRUE, tile != BS_DIGIT_TILE_PADDING, 0.35 + 0.48 * side, inks[tile] },
             x, y, BS_ALIGN_CENTRE, (char[]){ digit, '\0' });
}

void
bs_sketch_stroke (BsSketch *self, BsStroke stroke, const BsPoint *points, guint count)
{
  for (guint i = 1; i < count; i++)
    {
      const Segment segment = { stroke,
                                { points[i - 1].x * self->em, points[i - 1].y * self->em },
                                { points[i].x * self->em, points[i].y * self->em } };

      g_array_append_val (self->segments, segment);
      take_in (self, segment.from, THICK * self->em);
      take_in (self, segment.to, THICK * self->em);
    }
}

cairo_rectangle_t
bs_sketch_get_bounds (const BsSketch *self)
{
  const BsPoint corner = { floor (self->least.x), floor (self->least.y) };

  return (cairo_rectangle_t){ corner.x, corner.y, ceil (self->most.x) - corner.x,
                              ceil (self->most.y) - corner.y };
}

double
bs_sketch_get_em (const BsSketch *self)
{
  return self->em;
}

static void
use_ink (cairo_t *cr, BsInk ink)
{
  cairo_set_source_rgb (cr, ink.red, ink.green, ink.blue);
}

static void
draw_square (const Square *square, cairo_t *cr, const BsChalk *chalk, double em)
{
  const double radius = square->side * TILE_CORNER, reach = square->side / 2 - radius;

  cairo_new_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, square->centre.x + (corner == 0 || corner == 3 ? reach : -reach),
               square->centre.y + (corner < 2 ? reach : -reach), radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_close_path (cr);

  use_ink (cr, square->tile == BS_DIGIT_TILE_ANSWER ? chalk->tile : chalk->faint);
  cairo_set_line_width (cr, THIN * em);
  cairo_set_dash (cr, (double[]){ 0.2 * em }, square->tile == BS_DIGIT_TILE_PADDING ? 1 : 0, 0);
  if (square->tile == BS_DIGIT_TILE_ANSWER)
    cairo_fill (cr);
  else
    cairo_stroke (cr);
}

static void
draw_segment (const Segment *segment, cairo_t *cr, const BsChalk *chalk, double em)
{
  use_ink (cr, segment->stroke == BS_STROKE_ACCENT ? chalk->accent : chalk->faint);
  cairo_set_line_width (cr, (segment->stroke == BS_STROKE_FAINT ? THIN : THICK) * em);
  cairo_set_dash (cr, (double[]){ 0, 1.5 * em }, segment->stroke == BS_STROKE_DOTS ? 2 : 0, 0);
  cairo_move_to (cr, segment->from.x, segment->from.y);
  cairo_line_to (cr, segment->to.x, segment->to.y);
  cairo_stroke (cr);
}

static void
colour_bases (const Label *label, BsInk ink)
{
  const PangoColor colour = { (guint16) (ink.red * G_MAXUINT16),
                              (guint16) (ink.green * G_MAXUINT16),
                              (guint16) (ink.blue * G_MAXUINT16) };
  g_autoptr (PangoAttrList) attributes =
      pango_attr_list_copy (pango_layout_get_attributes (label->layout));

  if (bs_indices_style (attributes, pango_layout_get_text (label->layout), label->style.scale,
                        colour))
    pango_layout_set_attributes (label->layout, attributes);
}

void
bs_sketch_draw (const BsSketch *self, cairo_t *cr, const BsChalk *chalk)
{
  const BsInk inks[] = {
    [INK_TEXT] = chalk->text, [INK_FAINT] = chalk->faint, [INK_ACCENT] = chalk->accent
  };

  cairo_save (cr);
  cairo_new_path (cr);
  for (guint i = 0; i < self->squares->len; i++)
    draw_square (&g_array_index (self->squares, Square, i), cr, chalk, self->em);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < self->segments->len; i++)
    draw_segment (&g_array_index (self->segments, Segment, i), cr, chalk, self->em);
  for (guint i = 0; i < self->labels->len; i++)
    {
      const Label *label = &g_array_index (self->labels, Label, i);

      colour_bases (label, chalk->base);
      use_ink (cr, inks[label->style.ink]);
      cairo_move_to (cr, label->corner.x, label->corner.y);
      pango_cairo_show_layout (cr, label->layout);
    }
  cairo_new_path (cr);
  cairo_restore (cr);
}
