#include "print/bs-drawing.h"

#include "print/bs-indices.h"
#include "quiz/rules/bs-pixels.h"

#include <math.h>

#define TILE_CORNER 0.2 /* of the side */
#define THIN 0.06
#define THICK 0.13

const BsPalette bs_paper_palette = {
  .text = { 0, 0, 0 },
  .faint = { 0.36, 0.36, 0.36 },
  .accent = { 0, 0, 0 },
  .tile = { 0.87, 0.87, 0.87 }, /* Grey on a printer without colour. */
  .base = { 0.66, 0.3, 0 },
};

typedef enum
{
  TONE_TEXT,
  TONE_FAINT,
  TONE_ACCENT,
} Tone;

typedef struct
{
  gboolean fixed;
  gboolean bold;
  double scale;
  Tone tone;
} Style;

static const Style styles[] = {
  [BS_TEXT_TITLE] = { FALSE, TRUE, 1.6, TONE_TEXT },
  [BS_TEXT_HEADING] = { FALSE, TRUE, 1, TONE_TEXT },
  [BS_TEXT_PROSE] = { FALSE, FALSE, 1, TONE_TEXT },
  [BS_TEXT_SMALL_PROSE] = { FALSE, FALSE, 0.78, TONE_TEXT },
  [BS_TEXT_CAPTION] = { FALSE, FALSE, 0.82, TONE_FAINT },
  [BS_TEXT_FIGURES] = { TRUE, FALSE, 1.05, TONE_TEXT },
  [BS_TEXT_SMALL_FIGURES] = { TRUE, FALSE, 0.86, TONE_TEXT },
  [BS_TEXT_WEIGHT] = { TRUE, FALSE, 0.78, TONE_TEXT },
  [BS_TEXT_IDLE_WEIGHT] = { TRUE, FALSE, 0.78, TONE_FAINT },
  [BS_TEXT_POWER] = { TRUE, FALSE, 0.9, TONE_FAINT },
  [BS_TEXT_ANSWER] = { TRUE, TRUE, 1.15, TONE_ACCENT },
};

/* Labels, squares and segments store their lengths in device units. */
typedef struct
{
  PangoLayout *layout;
  BsPoint corner;
  Style style;
  guint step;
} Label;

typedef struct
{
  BsDigitRole role;
  gboolean highlighted;
  BsPoint centre;
  double side;
  guint step;
  guint used_in;
  gboolean is_swatch;
  guint32 rgb;
} Square;

typedef struct
{
  BsStroke stroke;
  BsPoint from, to;
  guint step;
} Segment;

struct _BsDrawing
{
  PangoContext *context;
  double em;
  GHashTable *lines; /* their PangoLayouts, by style and text */
  GArray *labels;
  GArray *squares;
  GArray *segments;
  BsPoint least, most;
  guint step;
};

static void
clear_label (gpointer label)
{
  g_object_unref (((Label *) label)->layout);
}

PangoLayout *
bs_layout_new (PangoContext *context, const char *text, double scale, gboolean is_fixed,
               gboolean is_bold)
{
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (is_fixed)
    pango_attr_list_insert (attributes, pango_attr_family_new ("Monospace"));
  if (is_bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  bs_indices_style (attributes, text, scale, (PangoColor){ 0 });
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static PangoLayout *
lay_out (PangoContext *context, Style style, const char *text)
{
  return bs_layout_new (context, text, style.scale, style.fixed, style.bold);
}

BsPoint
bs_layout_get_size (PangoLayout *layout)
{
  int width, height;

  pango_layout_get_size (layout, &width, &height);
  return (BsPoint){ pango_units_to_double (width), pango_units_to_double (height) };
}

BsDrawing *
bs_drawing_new (PangoContext *context)
{
  BsDrawing *self = g_new0 (BsDrawing, 1);
  /* A font's nominal size may be in points or in pixels, so the em is measured: ten digits of a
   * fixed-width font are six ems wide. */
  g_autoptr (PangoLayout) digits = lay_out (context, (Style){ TRUE, FALSE, 1 }, "0123456789");

  self->em = bs_layout_get_size (digits).x / 6;
  self->context = g_object_ref (context);
  self->lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->labels = g_array_new (FALSE, FALSE, sizeof (Label));
  self->squares = g_array_new (FALSE, FALSE, sizeof (Square));
  self->segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  self->least = (BsPoint){ INFINITY, INFINITY };
  self->most = (BsPoint){ -INFINITY, -INFINITY };
  g_array_set_clear_func (self->labels, clear_label);
  return self;
}

void
bs_drawing_free (BsDrawing *self)
{
  g_hash_table_unref (self->lines);
  g_array_unref (self->labels);
  g_array_unref (self->squares);
  g_array_unref (self->segments);
  g_object_unref (self->context);
  g_free (self);
}

static void
extend_bounds (BsDrawing *self, BsPoint point, double margin)
{
  self->least =
      (BsPoint){ MIN (self->least.x, point.x - margin), MIN (self->least.y, point.y - margin) };
  self->most =
      (BsPoint){ MAX (self->most.x, point.x + margin), MAX (self->most.y, point.y + margin) };
}

void
bs_drawing_set_step (BsDrawing *self, guint step)
{
  self->step = step;
}

/* A working repeats a few digits and place values many times, so their layouts are cached. */
static PangoLayout *
find_line (const BsDrawing *self, Style style, const char *text, BsPoint *size)
{
  g_autofree char *key = g_strdup_printf ("%d %d %d %s", style.fixed, style.bold,
                                          (int) (style.scale * PANGO_SCALE), text);
  PangoLayout *layout = g_hash_table_lookup (self->lines, key);

  if (layout == NULL)
    {
      layout = lay_out (self->context, style, text);
      g_hash_table_insert (self->lines, g_steal_pointer (&key), layout);
    }
  *size = bs_layout_get_size (layout);
  return layout;
}

double
bs_drawing_measure (const BsDrawing *self, BsTextStyle style, const char *text)
{
  BsPoint size;

  find_line (self, styles[style], text, &size);
  return size.x / self->em;
}

static double
add_label (BsDrawing *self, Style style, double x, double y, BsAlign align, const char *text)
{
  BsPoint size;
  Label label = { .layout = g_object_ref (find_line (self, style, text, &size)),
                  .style = style,
                  .step = self->step };

  label.corner =
      (BsPoint){ x * self->em - size.x * align / BS_ALIGN_END, y * self->em - size.y / 2 };
  g_array_append_val (self->labels, label);
  extend_bounds (self, label.corner, 0);
  extend_bounds (self, (BsPoint){ label.corner.x + size.x, label.corner.y + size.y }, 0);
  return size.x / self->em;
}

double
bs_drawing_write (BsDrawing *self, BsTextStyle style, double x, double y, BsAlign align,
                  const char *text)
{
  return add_label (self, styles[style], x, y, align, text);
}

static double
wrap (const BsDrawing *self, PangoLayout *layout, double width)
{
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, pango_units_from_double (width * self->em));
  return bs_layout_get_size (layout).y / self->em;
}

double
bs_drawing_measure_paragraph (const BsDrawing *self, BsTextStyle style, double width,
                              const char *text)
{
  g_autoptr (PangoLayout) layout = lay_out (self->context, styles[style], text);

  return wrap (self, layout, width);
}

double
bs_drawing_write_paragraph (BsDrawing *self, BsTextStyle style, double x, double y, double width,
                            const char *text)
{
  Label label = { .layout = lay_out (self->context, styles[style], text),
                  .style = styles[style],
                  .step = self->step };
  const BsPoint line = bs_layout_get_size (label.layout);
  /* The text may have line breaks of its own. */
  const double first_line = line.y / pango_layout_get_line_count (label.layout);
  const double height = wrap (self, label.layout, width);

  label.corner = (BsPoint){ x * self->em, y * self->em - first_line / 2 };
  g_array_append_val (self->labels, label);
  extend_bounds (self, label.corner, 0);
  extend_bounds (self,
                 (BsPoint){ label.corner.x + MIN (line.x, width * self->em),
                            label.corner.y + height * self->em },
                 0);
  return height;
}

void
bs_drawing_tile (BsDrawing *self, const BsDigit *digit, double x, double y, double side)
{
  static const Tone tones[] = {
    [BS_DIGIT_GIVEN] = TONE_TEXT,
    [BS_DIGIT_ANSWER] = TONE_ACCENT,
    [BS_DIGIT_PADDING] = TONE_FAINT,
    [BS_DIGIT_LOST] = TONE_FAINT,
  };
  const Square square = { digit->role,     digit->highlighted, { x * self->em, y * self->em },
                          side * self->em, self->step,         digit->used_in };
  const char symbol[] = { digit->symbol, '\0' };
  const char *text = digit->symbol == '-' ? "−" : symbol;

  /* An empty place gets a tile only when it is highlighted, to show a missing digit. */
  if (digit->symbol == ' ' && !digit->highlighted)
    return;
  if (digit->role == BS_DIGIT_CARRY)
    {
      bs_drawing_write (self, BS_TEXT_SMALL_FIGURES, x, y, BS_ALIGN_CENTRE, text);
      return;
    }
  g_array_append_val (self->squares, square);
  extend_bounds (self, square.centre,
                 (side / 2 + (digit->highlighted || digit->used_in != 0 ? THICK : THIN))
                     * self->em);
  add_label (
      self,
      (Style){ TRUE, digit->role != BS_DIGIT_PADDING, 0.35 + 0.48 * side, tones[digit->role] }, x,
      y, BS_ALIGN_CENTRE, text);
  if (digit->role == BS_DIGIT_LOST)
    bs_drawing_line (self, BS_STROKE_FAINT, { x - 0.4 * side, y + 0.4 * side },
                     { x + 0.4 * side, y - 0.4 * side });
}

void
bs_drawing_swatch (BsDrawing *self, guint32 rgb, double x, double y, double side)
{
  const Square square = { .centre = { x * self->em, y * self->em },
                          .side = side * self->em,
                          .step = self->step,
                          .is_swatch = TRUE,
                          .rgb = rgb };

  g_array_append_val (self->squares, square);
  extend_bounds (self, square.centre, (side / 2 + THIN) * self->em);
}

double
bs_drawing_pixels (BsDrawing *self, const char *picture, BsPoint corner, double side)
{
  const guint columns = bs_pixels_count_columns (picture), rows = bs_pixels_count_rows (picture);

  for (guint row = 0; row < rows; row++)
    for (guint column = 0; column < columns; column++)
      bs_drawing_swatch (self, bs_pixel_get_colour (picture[row * (columns + 1) + column]),
                         corner.x + (column + 0.5) * side, corner.y + (row + 0.5) * side, side);
  return rows * side;
}

void
bs_drawing_stroke (BsDrawing *self, BsStroke stroke, const BsPoint *points, guint count)
{
  for (guint i = 1; i < count; i++)
    {
      const Segment segment = { stroke,
                                { points[i - 1].x * self->em, points[i - 1].y * self->em },
                                { points[i].x * self->em, points[i].y * self->em },
                                self->step };

      g_array_append_val (self->segments, segment);
      extend_bounds (self, segment.from, THICK * self->em);
      extend_bounds (self, segment.to, THICK * self->em);
    }
}

BsPoint
bs_drawing_get_size (const BsDrawing *self)
{
  return (BsPoint){ ceil (self->most.x) - floor (self->least.x),
                    ceil (self->most.y) - floor (self->least.y) };
}

double
bs_drawing_get_em (const BsDrawing *self)
{
  return self->em;
}

BsColour
bs_colour_from_rgb (guint32 rgb)
{
  return (BsColour){ (rgb >> 16 & 0xFF) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0 };
}

void
bs_set_source_colour (cairo_t *cr, BsColour colour)
{
  cairo_set_source_rgb (cr, colour.red, colour.green, colour.blue);
}

void
bs_trace_rounded (cairo_t *cr, cairo_rectangle_t box, double radius)
{
  cairo_new_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, box.x + (corner == 0 || corner == 3 ? box.width - radius : radius),
               box.y + (corner < 2 ? box.height - radius : radius), radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_close_path (cr);
}

static void
draw_square (const Square *square, cairo_t *cr, const BsPalette *palette, double em)
{
  const double half = square->side / 2;

  bs_trace_rounded (cr,
                    (cairo_rectangle_t){ square->centre.x - half, square->centre.y - half,
                                         square->side, square->side },
                    square->side * TILE_CORNER);

  if (square->is_swatch)
    {
      bs_set_source_colour (cr, bs_colour_from_rgb (square->rgb));
      cairo_fill_preserve (cr);
    }
  bs_set_source_colour (cr, square->role == BS_DIGIT_ANSWER ? palette->tile : palette->faint);
  cairo_set_line_width (cr, THIN * em);
  cairo_set_dash (cr, (double[]){ 0.2 * em },
                  square->role == BS_DIGIT_PADDING || square->role == BS_DIGIT_LOST ? 1 : 0, 0);
  if (square->role == BS_DIGIT_ANSWER)
    cairo_fill_preserve (cr);
  else
    cairo_stroke_preserve (cr);
  if (square->highlighted)
    {
      bs_set_source_colour (cr, palette->base);
      cairo_set_line_width (cr, THICK * em);
      cairo_stroke (cr);
    }
  cairo_new_path (cr);
}

static gboolean
look_alike (const Square *one, const Square *other)
{
  return one->role == other->role && one->highlighted == other->highlighted
         && one->side == other->side && one->is_swatch == other->is_swatch
         && one->rgb == other->rgb;
}

/* A square around the origin, as a surface to paint with. */
typedef struct
{
  Square square;
  cairo_surface_t *surface;
} Form;

static void
clear_form (gpointer form)
{
  cairo_surface_destroy (((Form *) form)->surface);
}

static cairo_surface_t *
find_form (GArray *forms, const Square *square, const BsPalette *palette, double em)
{
  for (guint i = 0; i < forms->len; i++)
    if (look_alike (&g_array_index (forms, Form, i).square, square))
      return g_array_index (forms, Form, i).surface;

  const double reach = ceil (square->side / 2 + THICK * em);
  Form form = { *square, cairo_recording_surface_create (
                             CAIRO_CONTENT_COLOR_ALPHA,
                             &(cairo_rectangle_t){ -reach, -reach, 2 * reach, 2 * reach }) };
  cairo_t *cr = cairo_create (form.surface);

  form.square.centre = (BsPoint){ 0 };
  draw_square (&form.square, cr, palette, em);
  cairo_destroy (cr);
  g_array_append_val (forms, form);
  return form.surface;
}

/* In a PDF each kind of square is stored once and reused, which halves the time that a worksheet
 * takes. */
static void
draw_squares (const BsDrawing *self, cairo_t *cr, const BsPalette *palette, guint n_steps)
{
  const gboolean is_pdf = cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF;
  g_autoptr (GArray) forms = g_array_new (FALSE, FALSE, sizeof (Form));

  g_array_set_clear_func (forms, clear_form);
  for (guint i = 0; i < self->squares->len; i++)
    {
      Square square = g_array_index (self->squares, Square, i);

      if (square.step > n_steps)
        continue;
      square.highlighted |= square.used_in != 0 && square.used_in == n_steps;
      if (is_pdf)
        {
          cairo_set_source_surface (cr, find_form (forms, &square, palette, self->em),
                                    square.centre.x, square.centre.y);
          cairo_paint (cr);
        }
      else
        draw_square (&square, cr, palette, self->em);
    }
}

static void
draw_segment (const Segment *segment, cairo_t *cr, const BsPalette *palette, double em)
{
  bs_set_source_colour (cr, segment->stroke == BS_STROKE_ACCENT ? palette->accent : palette->faint);
  cairo_set_line_width (cr, (segment->stroke == BS_STROKE_FAINT ? THIN : THICK) * em);
  cairo_set_dash (cr, (double[]){ 0, 1.5 * em }, segment->stroke == BS_STROKE_DOTS ? 2 : 0, 0);
  cairo_move_to (cr, segment->from.x, segment->from.y);
  cairo_line_to (cr, segment->to.x, segment->to.y);
  cairo_stroke (cr);
}

static void
colour_bases (const Label *label, BsColour colour)
{
  const PangoColor pango_colour = { (guint16) (colour.red * G_MAXUINT16),
                                    (guint16) (colour.green * G_MAXUINT16),
                                    (guint16) (colour.blue * G_MAXUINT16) };
  g_autoptr (PangoAttrList) attributes =
      pango_attr_list_copy (pango_layout_get_attributes (label->layout));

  if (bs_indices_style (attributes, pango_layout_get_text (label->layout), label->style.scale,
                        pango_colour))
    pango_layout_set_attributes (label->layout, attributes);
}

void
bs_drawing_paint (const BsDrawing *self, cairo_t *cr, const BsPalette *palette, guint n_steps)
{
  const BsColour colours[] = {
    [TONE_TEXT] = palette->text, [TONE_FAINT] = palette->faint, [TONE_ACCENT] = palette->accent
  };

  cairo_save (cr);
  cairo_new_path (cr);
  draw_squares (self, cr, palette, n_steps);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < self->segments->len; i++)
    if (g_array_index (self->segments, Segment, i).step <= n_steps)
      draw_segment (&g_array_index (self->segments, Segment, i), cr, palette, self->em);
  for (guint i = 0; i < self->labels->len; i++)
    {
      const Label *label = &g_array_index (self->labels, Label, i);

      if (label->step > n_steps)
        continue;
      colour_bases (label, palette->base);
      bs_set_source_colour (cr, colours[label->style.tone]);
      cairo_move_to (cr, label->corner.x, label->corner.y);
      pango_cairo_show_layout (cr, label->layout);
    }
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
bs_drawing_paint_from_corner (const BsDrawing *self, cairo_t *cr, const BsPalette *palette,
                              guint n_steps)
{
  cairo_save (cr);
  cairo_translate (cr, -floor (self->least.x), -floor (self->least.y));
  bs_drawing_paint (self, cr, palette, n_steps);
  cairo_restore (cr);
}
