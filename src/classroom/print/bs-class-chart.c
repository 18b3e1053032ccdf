#include "classroom/print/bs-class-chart.h"

#include "classroom/text/bs-class-text.h"

#include <math.h>
#include <pango/pangocairo.h>

/* In ems. */
#define ROW_HEIGHT 1.75
#define LEAST_COLUMN 6
#define WIDEST_COLUMN 11
#define LEAST_NAME 8
#define WIDEST_NAME 14
#define PADDING 0.4

#define HEADING_SCALE 0.8
#define HEADING_LINES 4
#define GOOD_PERCENT 80
#define WEAK_PERCENT 50

static PangoLayout *
new_layout (const BsClassChart *self, const char *text, PangoAttribute *style)
{
  PangoLayout *layout = pango_layout_new (self->context);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, style);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static char *
name_row (const BsClassTable *table, guint row)
{
  const BsPupil *pupil = bs_class_table_get_pupil (table, row);
  g_autofree char *name = bs_class_table_name (table, pupil);

  return g_strconcat (pupil != NULL && bs_pupil_is_flagged (pupil, table->assignment) ? BS_FLAG_SIGN
                                                                                      : "",
                      name, NULL);
}

/* Only the longest name is laid out, since there may be thousands. */
static double
measure_names (const BsClassChart *self)
{
  g_autoptr (GString) longest = g_string_new (NULL);

  for (guint row = 0; row < self->table->rows->len; row++)
    {
      g_autofree char *name = name_row (self->table, row);

      if (g_utf8_strlen (name, -1) > g_utf8_strlen (longest->str, -1))
        g_string_assign (longest, name);
    }
  g_autoptr (PangoLayout) layout =
      new_layout (self, longest->str, pango_attr_weight_new (PANGO_WEIGHT_BOLD));

  return ceil (
             CLAMP (bs_layout_get_size (layout).x / self->em + 2 * PADDING, LEAST_NAME, WIDEST_NAME)
             * self->em)
         + 1;
}

BsClassChart *
bs_class_chart_new (BsClassTable *table, PangoContext *context, double width)
{
  BsClassChart *self = g_new (BsClassChart, 1);
  g_autoptr (BsDrawing) empty = bs_drawing_new (context);
  const double em = bs_drawing_get_em (empty);

  *self = (BsClassChart){ bs_class_table_ref (table), g_object_ref (context),
                          g_ptr_array_new_with_free_func (g_object_unref), em };
  self->name_width = MIN (measure_names (self), floor (MAX (width * 0.3, LEAST_NAME * em)));
  const double room = width - self->name_width;
  const double n_beside = CLAMP (floor (room / (LEAST_COLUMN * em)), 1, table->n_columns);

  self->cell = (BsPoint){ floor (CLAMP (room / n_beside, LEAST_COLUMN * em, WIDEST_COLUMN * em)),
                          ceil (ROW_HEIGHT * em) };
  for (guint column = 0; column < table->n_columns; column++)
    {
      g_autofree char *text = bs_class_table_heading (table, column);
      g_autofree char *marked = g_strconcat (
          text, table->is_sorted && table->sort_column == column ? "\u00a0▴" : "", NULL);
      PangoLayout *heading = new_layout (self, marked, pango_attr_scale_new (HEADING_SCALE));

      pango_layout_set_width (heading, pango_units_from_double (self->cell.x - PADDING * em));
      pango_layout_set_height (heading, -HEADING_LINES);
      pango_layout_set_wrap (heading, PANGO_WRAP_WORD_CHAR);
      pango_layout_set_alignment (heading, PANGO_ALIGN_CENTER);
      self->heading_height =
          MAX (self->heading_height, ceil (bs_layout_get_size (heading).y + 2 * PADDING * em));
      g_ptr_array_add (self->headings, heading);
    }
  return self;
}

void
bs_class_chart_free (BsClassChart *self)
{
  g_ptr_array_unref (self->headings);
  g_object_unref (self->context);
  bs_class_table_unref (self->table);
  g_free (self);
}

BsPoint
bs_class_chart_get_origin (const BsClassChart *self)
{
  return (BsPoint){ self->name_width, self->heading_height + self->cell.y };
}

BsPoint
bs_class_chart_get_size (const BsClassChart *self)
{
  return (BsPoint){ self->name_width + self->table->n_columns * self->cell.x,
                    self->heading_height + self->table->rows->len * self->cell.y };
}

typedef struct
{
  const BsClassChart *chart;
  cairo_t *cr;
  BsColour ink;
  cairo_rectangle_t view;
  const BsTableCell *chosen;
  guint first_column, end_column;
} Painter;

static void
fill (const Painter *painter, cairo_rectangle_t box, BsColour colour, double alpha)
{
  cairo_set_source_rgba (painter->cr, colour.red, colour.green, colour.blue, alpha);
  cairo_rectangle (painter->cr, box.x, box.y, box.width, box.height);
  cairo_fill (painter->cr);
}

static void
show (const Painter *painter, PangoLayout *layout, double x, double y)
{
  cairo_set_source_rgb (painter->cr, painter->ink.red, painter->ink.green, painter->ink.blue);
  cairo_move_to (painter->cr, x, y);
  pango_cairo_show_layout (painter->cr, layout);
}

static void
write_line (const Painter *painter, const char *text, gboolean is_bold, PangoAlignment alignment,
            cairo_rectangle_t box)
{
  g_autoptr (PangoLayout) layout =
      new_layout (painter->chart, text,
                  pango_attr_weight_new (is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  const double padding = alignment == PANGO_ALIGN_LEFT ? PADDING * painter->chart->em : 0;

  pango_layout_set_width (layout, pango_units_from_double (box.width - 2 * padding));
  pango_layout_set_alignment (layout, alignment);
  show (painter, layout, box.x + padding, box.y + (box.height - bs_layout_get_size (layout).y) / 2);
}

/* Lower scores are darker, so that the shades survive a printer without colour. */
static void
paint_score (const Painter *painter, BsTableCell cell, cairo_rectangle_t box)
{
  const BsScore score = bs_class_table_get_score (painter->chart->table, cell);
  const guint percent = bs_score_get_percent (score);
  const cairo_rectangle_t inside = { box.x + 1, box.y + 1, box.width - 2, box.height - 2 };
  g_autofree char *text = bs_score_text (score);

  if (score.out_of == 0)
    fill (painter, inside, painter->ink, 0.03);
  else if (percent >= GOOD_PERCENT)
    fill (painter, inside, (BsColour){ 0.15, 0.68, 0.5 }, 0.16);
  else if (percent >= WEAK_PERCENT)
    fill (painter, inside, (BsColour){ 0.93, 0.66, 0.05 }, 0.38);
  else
    fill (painter, inside, (BsColour){ 0.9, 0.16, 0.14 }, 0.46);
  write_line (painter, text, cell.row == 0 || (score.out_of > 0 && percent < WEAK_PERCENT),
              PANGO_ALIGN_CENTER, box);
  if (painter->chosen == NULL || painter->chosen->row != cell.row
      || painter->chosen->column != cell.column)
    return;
  cairo_set_line_width (painter->cr, 2);
  cairo_rectangle (painter->cr, inside.x, inside.y, inside.width, inside.height);
  cairo_stroke (painter->cr);
}

static double
find_left (const Painter *painter, guint column)
{
  return painter->chart->name_width + column * painter->chart->cell.x - painter->view.x;
}

static void
clip_from (const Painter *painter, double x, double y)
{
  cairo_save (painter->cr);
  cairo_rectangle (painter->cr, x, y, painter->view.width - x, painter->view.height - y);
  cairo_clip (painter->cr);
}

static void
paint_row (const Painter *painter, guint row, double y)
{
  const BsClassChart *chart = painter->chart;
  const cairo_rectangle_t box = { 0, y, chart->name_width, chart->cell.y };
  g_autofree char *name = name_row (chart->table, row);

  if (painter->chosen != NULL && painter->chosen->row == row)
    fill (painter, box, painter->ink, 0.1);
  write_line (painter, name, row == 0, PANGO_ALIGN_LEFT, box);
  clip_from (painter, chart->name_width, 0);
  for (guint column = painter->first_column; column < painter->end_column; column++)
    paint_score (
        painter, (BsTableCell){ row, column },
        (cairo_rectangle_t){ find_left (painter, column), y, chart->cell.x, chart->cell.y });
  cairo_restore (painter->cr);
}

static void
paint_headings (const Painter *painter)
{
  const BsClassChart *chart = painter->chart;

  clip_from (painter, chart->name_width, 0);
  for (guint column = painter->first_column; column < painter->end_column; column++)
    {
      PangoLayout *heading = chart->headings->pdata[column];
      const double left = find_left (painter, column);

      if (painter->chosen != NULL && painter->chosen->column == column)
        fill (painter, (cairo_rectangle_t){ left, 0, chart->cell.x, chart->heading_height },
              painter->ink, 0.1);
      show (painter, heading, left + PADDING * chart->em / 2,
            chart->heading_height - PADDING * chart->em - bs_layout_get_size (heading).y);
    }
  cairo_restore (painter->cr);
}

void
bs_class_chart_paint (const BsClassChart *self, cairo_t *cr, BsColour ink, cairo_rectangle_t view,
                      const BsTableCell *chosen)
{
  const BsPoint origin = bs_class_chart_get_origin (self);
  const double end_column = ceil ((view.x + view.width - origin.x) / self->cell.x);
  const double end_row = 1 + ceil ((view.y + view.height - origin.y) / self->cell.y);
  const Painter painter = { self,
                            cr,
                            ink,
                            view,
                            chosen,
                            (guint) (view.x / self->cell.x),
                            (guint) CLAMP (end_column, 0, self->table->n_columns) };

  paint_headings (&painter);
  paint_row (&painter, 0, self->heading_height);
  clip_from (&painter, 0, origin.y);
  for (guint row = 1 + (guint) (view.y / self->cell.y); row < MIN (end_row, self->table->rows->len);
       row++)
    paint_row (&painter, row, self->heading_height + row * self->cell.y - view.y);
  cairo_restore (cr);
  fill (&painter,
        (cairo_rectangle_t){ 0, origin.y - 0.5,
                             MIN (view.width, bs_class_chart_get_size (self).x - view.x), 1 },
        ink, 0.5);
}
