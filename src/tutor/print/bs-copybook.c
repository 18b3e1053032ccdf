#include "tutor/print/bs-copybook.h"

#include "print/bs-paper.h"
#include "text/bs-number-text.h"
#include "tutor/print/bs-table-layout.h"

/* Text is laid out at this many units to an em. */
#define UNITS 16.0
#define FIGURE_WIDTH 0.6 /* of a fixed-width font, as a share of its size */
#define PEN_SPREAD 1.5   /* how much wider handwriting is */
#define MARGIN 0.13      /* around a box */
#define BRACKET 0.55
#define CORNER 0.35
#define CAPTION_GAP 0.3
#define TABLE_GAP 0.8
/* A table shrinks this far before it is broken into lines. */
#define LEAST_ZOOM 0.8
/* Lines have words in them, which would look larger than the digits of a column. */
#define LARGEST_LINE_ZOOM 1.35
#define LINE_SHARE 0.8 /* of a zoom that is larger still */

typedef struct
{
  double size;
  gboolean is_fixed, is_bold;
  double width, height; /* the least that it takes, with a box if it has one */
} Style;

static const Style styles[] = {
  [BS_INK_DIGIT] = { 1.55, TRUE, TRUE, 2.15, 2.35 },
  [BS_INK_FIGURES] = { 1.2, TRUE, TRUE, 2.0, 2.1 },
  [BS_INK_SMALL] = { 0.95, TRUE, TRUE, 1.7, 1.8 },
  [BS_INK_WEIGHT] = { 0.82, TRUE, FALSE, 1.6, 1.6 },
  [BS_INK_CARRY] = { 0.9, TRUE, TRUE, 1.55, 1.55 },
  [BS_INK_SIGN] = { 1.05 },
  [BS_INK_LABEL] = { 0.75 },
  [BS_INK_POINT] = { 1.55, FALSE, TRUE },
  [BS_INK_GAP] = { 1, .width = 0.5 },
  [BS_INK_RULE] = { 1, .height = 0.4 },
  [BS_INK_SWATCH] = { 1, .width = 3, .height = 2.1 },
  [BS_INK_PIXEL] = { 1, .width = 2.1, .height = 2.1 },
};
static const Style caption_style = { 0.95, FALSE, TRUE };

typedef struct
{
  const BsTable *table;
  BsTableLayout *layout;
  PangoLayout *caption;
  GPtrArray *texts;         /* the PangoLayout of each spot */
  cairo_rectangle_t *sizes; /* that each spot needs */
  double top;               /* of the caption */
  BsPoint corner;           /* of the table */
  double bottom;
  double zoom;
} Part;

struct _BsCopybook
{
  PangoContext *context;
  Part *parts;
  guint n_parts;
};

/* What is being painted, and how. */
typedef struct
{
  const BsCopybook *copybook;
  cairo_t *cr;
  const BsInks *inks;
  BsWritten written;
  gboolean is_frame;
} Painting;

double
bs_ink_get_size (BsSpotInk ink)
{
  return styles[ink].size;
}

static PangoLayout *
lay_out (PangoContext *context, Style style, const char *marked)
{
  g_autofree char *text = bs_sentence (marked, BS_MEDIUM_EYE);

  return bs_layout_new (context, text, style.size, style.is_fixed, style.is_bold);
}

static BsPoint
measure (PangoLayout *layout)
{
  const BsPoint size = bs_layout_get_size (layout);

  return (BsPoint){ size.x / UNITS, size.y / UNITS };
}

/* A box is as wide as its longest choice, so that its width does not give the entry away. */
static double
measure_room (const BsBlank *blank, Style style)
{
  const BsEntry *entry = &blank->entry;
  glong length = g_utf8_strlen (entry->shown, -1);

  for (guint i = 0; i < BS_MAX_CHOICES && entry->choices[i].id != NULL; i++)
    length = MAX (length, g_utf8_strlen (entry->choices[i].name, -1));
  if (entry->format.width == 0 && !entry->is_one_key)
    length = MAX (length + bs_blank_is_last (blank), 2);
  return (double) length * FIGURE_WIDTH * style.size;
}

static cairo_rectangle_t
measure_spot (const BsSpot *spot, PangoLayout *text, gboolean is_for_pen)
{
  const Style style = styles[spot->ink];
  const double padding = spot->ink == BS_INK_POINT ? 0 : spot->blank != NULL ? 0.85 : 0.6;
  const double spread = is_for_pen && spot->ink == BS_INK_FIGURES ? PEN_SPREAD : 1;
  const double width =
      spread * (spot->blank != NULL ? measure_room (spot->blank, style) : measure (text).x);

  return (cairo_rectangle_t){ .width = MAX (style.width, width > 0 ? width + padding : 0),
                              .height = style.height + (spot->has_bracket ? BRACKET : 0) };
}

BsCopybook *
bs_copybook_new (const BsBlanks *blanks, const char *font_family, gboolean is_for_pen)
{
  BsCopybook *self = g_new0 (BsCopybook, 1);
  g_autofree char *font = g_strdup_printf ("%s, %dpx", font_family, (int) UNITS);

  self->context = bs_paper_create_context (font);
  self->n_parts = blanks->tables->len;
  self->parts = g_new0 (Part, self->n_parts);
  for (guint i = 0; i < self->n_parts; i++)
    {
      const BsTable *table = blanks->tables->pdata[i];
      Part *part = &self->parts[i];

      part->table = table;
      part->caption = lay_out (self->context, caption_style, table->caption);
      part->texts = g_ptr_array_new_with_free_func (g_object_unref);
      part->sizes = g_new (cairo_rectangle_t, table->spots->len);
      for (guint k = 0; k < table->spots->len; k++)
        {
          const BsSpot *spot = table->spots->pdata[k];

          g_ptr_array_add (part->texts, lay_out (self->context, styles[spot->ink], spot->text));
          part->sizes[k] = measure_spot (spot, part->texts->pdata[k],
                                         is_for_pen && (spot->blank != NULL || spot->from > 0));
        }
      part->layout = bs_table_layout_new (table, part->sizes);
    }
  return self;
}

void
bs_copybook_free (BsCopybook *self)
{
  for (guint i = 0; i < self->n_parts; i++)
    {
      bs_table_layout_free (self->parts[i].layout);
      g_object_unref (self->parts[i].caption);
      g_ptr_array_unref (self->parts[i].texts);
      g_free (self->parts[i].sizes);
    }
  g_free (self->parts);
  g_object_unref (self->context);
  g_free (self);
}

double
bs_copybook_get_natural_width (const BsCopybook *self)
{
  double width = 0;

  for (guint i = 0; i < self->n_parts; i++)
    width = MAX (width, bs_table_layout_get_full_width (self->parts[i].layout));
  return width;
}

double
bs_copybook_arrange (BsCopybook *self, double width, double zoom)
{
  double y = 0;

  for (guint i = 0; i < self->n_parts; i++)
    {
      Part *part = &self->parts[i];
      const cairo_rectangle_t size = bs_table_layout_break (part->layout, width / LEAST_ZOOM);

      pango_layout_set_width (part->caption, pango_units_from_double (width * UNITS));
      part->zoom = MIN (zoom, width / size.width);
      if (part->table->has_lines)
        part->zoom = MIN (part->zoom, MAX (LARGEST_LINE_ZOOM, zoom * LINE_SHARE));
      part->top = y;
      part->corner = (BsPoint){ (width - size.width * part->zoom) / 2,
                                y + measure (part->caption).y + CAPTION_GAP };
      part->bottom = part->corner.y + size.height * part->zoom;
      y = part->bottom + TABLE_GAP;
    }
  return y - TABLE_GAP;
}

double
bs_copybook_measure_pair (const BsCopybook *self)
{
  double height = self->parts[0].bottom;

  for (guint i = 1; i < self->n_parts; i++)
    height = MAX (height, self->parts[i].bottom - self->parts[i - 1].top);
  return height;
}

/* The room that the table gives @spot, or its first piece. */
static cairo_rectangle_t
find_room (const Part *part, const BsSpot *spot)
{
  const BsArea area = { spot->row, spot->row, spot->first_column, spot->last_column };
  cairo_rectangle_t room = { 0 };
  guint line = 0;

  while (!bs_table_layout_find (part->layout, area, line, &room))
    line++;
  return room;
}

/* Centres the box in its room, under any bracket. The parts of a line are aligned left. */
static cairo_rectangle_t
find_box (const Part *part, guint index)
{
  const BsSpot *spot = part->table->spots->pdata[index];
  const cairo_rectangle_t room = find_room (part, spot);
  /* The boxes of a row are alike, or their widths would tell which are spare. */
  const gboolean fills = spot->ink == BS_INK_SMALL && spot->first_column == spot->last_column;
  const double width = fills ? room.width : part->sizes[index].width, spare = room.width - width;
  const double drop = spot->has_bracket ? BRACKET : 0;
  const gboolean is_label = spot->first_column == (part->table->has_lines ? 0 : BS_LABEL_COLUMN);
  const double x = room.x + (is_label ? spare : part->table->has_lines ? 0 : spare / 2);

  return (cairo_rectangle_t){ x + MARGIN, room.y + drop + MARGIN, width - 2 * MARGIN,
                              room.height - drop - 2 * MARGIN };
}

static const Part *
find_part (const BsCopybook *self, const BsBlank *blank)
{
  const Part *part = self->parts;

  while (part->table != blank->table)
    part++;
  return part;
}

cairo_rectangle_t
bs_copybook_locate (const BsCopybook *self, const BsBlank *blank, double *zoom)
{
  const Part *part = find_part (self, blank);
  guint index = 0;

  g_ptr_array_find (part->table->spots, blank->box, &index);

  const cairo_rectangle_t box = find_box (part, index);
  *zoom = part->zoom;
  return (cairo_rectangle_t){ part->corner.x + box.x * part->zoom,
                              part->corner.y + box.y * part->zoom, box.width * part->zoom,
                              box.height * part->zoom };
}

double
bs_copybook_find_top (const BsCopybook *self, const BsBlank *blank)
{
  return find_part (self, blank)->top;
}

/* How far down the table its spots go, once @position blanks are filled. */
static double
find_depth (const Part *part, guint position)
{
  double depth = 0;

  for (guint i = 0; i < part->table->spots->len; i++)
    {
      const BsSpot *spot = part->table->spots->pdata[i];
      const cairo_rectangle_t room = find_room (part, spot);

      if (bs_spot_is_shown (spot, position))
        depth = MAX (depth, room.y + room.height);
    }
  return depth;
}

double
bs_copybook_find_bottom (const BsCopybook *self, guint position)
{
  const Part *part = &self->parts[self->n_parts - 1];

  while (part->table->from > position)
    part--;
  return part->corner.y + find_depth (part, position) * part->zoom;
}

/* Mixes the paper's colour, at a @strength of 0, with @colour, at 1. */
static void
use_tint (const Painting *painting, BsColour colour, double strength)
{
  const BsColour paper = painting->inks->paper;

  cairo_set_source_rgb (painting->cr, paper.red + (colour.red - paper.red) * strength,
                        paper.green + (colour.green - paper.green) * strength,
                        paper.blue + (colour.blue - paper.blue) * strength);
}

static void
write_at (const Painting *painting, PangoLayout *text, BsPoint corner, BsColour colour)
{
  cairo_save (painting->cr);
  cairo_translate (painting->cr, corner.x, corner.y);
  cairo_scale (painting->cr, 1 / UNITS, 1 / UNITS);
  use_tint (painting, colour, 1);
  cairo_move_to (painting->cr, 0, 0);
  pango_cairo_show_layout (painting->cr, text);
  cairo_restore (painting->cr);
}

static void
write_in (const Painting *painting, PangoLayout *text, cairo_rectangle_t box, BsColour colour)
{
  const BsPoint size = measure (text);

  write_at (painting, text,
            (BsPoint){ box.x + (box.width - size.x) / 2, box.y + (box.height - size.y) / 2 },
            colour);
}

static void
stroke (const Painting *painting, BsColour colour, double strength, double width)
{
  use_tint (painting, colour, strength);
  cairo_set_line_width (painting->cr, width);
  cairo_stroke (painting->cr);
}

static void
draw_box (const Painting *painting, cairo_rectangle_t box, BsColour colour, double fill,
          double edge, double width)
{
  bs_trace_rounded (painting->cr, box, CORNER);
  use_tint (painting, colour, fill);
  cairo_fill_preserve (painting->cr);
  stroke (painting, colour, edge, width);
}

static void
draw_open_box (const Painting *painting, const BsSpot *spot, cairo_rectangle_t box)
{
  const BsInks *inks = painting->inks;

  draw_box (painting, box, painting->written.is_wrong ? inks->bad : inks->accent, 0, 1, 0.14);
  if (painting->written.wrong != NULL)
    {
      g_autoptr (PangoLayout) text =
          lay_out (painting->copybook->context, styles[spot->ink], painting->written.wrong);

      write_in (painting, text, box, inks->bad);
    }
}

static void
draw_blank (const Painting *painting, const BsSpot *spot, PangoLayout *text, cairo_rectangle_t box)
{
  const BsInks *inks = painting->inks;
  const BsWritten *written = &painting->written;
  const guint index = spot->blank->index;
  const gboolean is_carry = spot->ink == BS_INK_CARRY;
  const BsColour colour = is_carry && *spot->text == '0' ? inks->faint
                          : is_carry                     ? inks->carry
                          : index < written->given       ? inks->text
                                                         : inks->good;

  if (index == written->position && written->is_asking)
    draw_open_box (painting, spot, box);
  else if (index >= written->position)
    draw_box (painting, box, inks->faint, 0, 0.75, 0.06);
  else if (index + 1 == written->position && written->lights_latest)
    {
      draw_box (painting, box, inks->accent, 0, 1, 0.14);
      write_in (painting, text, box, inks->accent);
    }
  else
    {
      draw_box (painting, box, colour, 0.08, index < written->given ? 0.25 : 0.7, 0.06);
      write_in (painting, text, box, colour);
    }
}

static void
draw_bracket (const Painting *painting, cairo_rectangle_t room)
{
  cairo_move_to (painting->cr, room.x + 0.3, room.y);
  cairo_rel_line_to (painting->cr, 0, BRACKET / 2);
  cairo_rel_line_to (painting->cr, room.width - 0.6, 0);
  cairo_rel_line_to (painting->cr, 0, -BRACKET / 2);
  stroke (painting, painting->inks->faint, 1, 0.07);
}

static void
draw_rule (const Painting *painting, const Part *part, guint row)
{
  cairo_rectangle_t room;

  for (guint line = 0; bs_table_layout_find (
           part->layout, (BsArea){ row, row, BS_LABEL_COLUMN + 1, G_MAXINT }, line, &room);
       line++)
    {
      cairo_move_to (painting->cr, room.x, room.y + room.height / 2);
      cairo_rel_line_to (painting->cr, room.width, 0);
      stroke (painting, painting->inks->text, 1, 0.12);
    }
}

/* Figures that appear only after a blank is filled could give it away, so a frame hides them. */
static gboolean
is_worked_out (const BsSpot *spot)
{
  return spot->from > 0
         && (spot->ink == BS_INK_DIGIT || spot->ink == BS_INK_FIGURES || spot->ink == BS_INK_SMALL
             || spot->ink == BS_INK_CARRY || spot->ink == BS_INK_PIXEL);
}

static void
draw_spot (const Painting *painting, const Part *part, guint index)
{
  const BsSpot *spot = part->table->spots->pdata[index];
  const cairo_rectangle_t box = find_box (part, index);
  const BsInks *inks = painting->inks;
  PangoLayout *text = part->texts->pdata[index];
  const gboolean is_faint =
      spot->ink == BS_INK_WEIGHT || spot->ink == BS_INK_LABEL || spot->is_lost;

  if (spot->has_bracket)
    draw_bracket (painting, find_room (part, spot));
  if (painting->is_frame && (spot->blank != NULL || is_worked_out (spot)))
    draw_box (painting, box, inks->faint, 0, 1, 0.05);
  else if (spot->blank != NULL)
    draw_blank (painting, spot, text, box);
  else if (spot->ink == BS_INK_RULE)
    draw_rule (painting, part, spot->row);
  else if (spot->ink == BS_INK_PIXEL || (spot->ink == BS_INK_SWATCH && !painting->is_frame))
    draw_box (painting, box, bs_colour_from_rgb (spot->colour), 1, 1, 0.06);
  else
    write_in (painting, text, box, is_faint ? inks->faint : inks->text);
  /* A pixel of the paper's own colour needs an outline. */
  if (spot->ink == BS_INK_PIXEL)
    {
      bs_trace_rounded (painting->cr, box, CORNER);
      stroke (painting, inks->faint, 1, 0.05);
    }
  if (spot->is_lost)
    {
      cairo_move_to (painting->cr, box.x + 0.25, box.y + box.height - 0.35);
      cairo_line_to (painting->cr, box.x + box.width - 0.25, box.y + 0.35);
      stroke (painting, inks->bad, 1, 0.09);
    }
}

static void
draw_light (const Painting *painting, const Part *part)
{
  const BsWritten *written = &painting->written;
  const GPtrArray *list = part->table->blanks->list;
  const guint index = written->position - written->lights_latest;
  const BsBlank *blank = index < list->len ? list->pdata[index] : NULL;
  cairo_rectangle_t room;

  if (blank == NULL || blank->table != part->table
      || !(written->is_asking || written->lights_latest))
    return;
  for (guint line = 0; line < bs_table_layout_count_lines (part->layout); line++)
    if (bs_table_layout_find (part->layout, blank->look, line, &room))
      {
        room.height = MIN (room.height, find_depth (part, index) - room.y);
        draw_box (painting, room, painting->inks->accent, 0.13, 0.13, 0.06);
      }
}

static void
paint (const Painting *painting, guint shown)
{
  for (guint i = 0; i < painting->copybook->n_parts; i++)
    {
      const Part *part = &painting->copybook->parts[i];

      if (part->table->from > shown)
        break;
      write_at (painting, part->caption, (BsPoint){ 0, part->top }, painting->inks->faint);
      cairo_save (painting->cr);
      cairo_translate (painting->cr, part->corner.x, part->corner.y);
      cairo_scale (painting->cr, part->zoom, part->zoom);
      draw_light (painting, part);
      for (guint k = 0; k < part->table->spots->len; k++)
        if (bs_spot_is_shown (part->table->spots->pdata[k], shown))
          draw_spot (painting, part, k);
      cairo_restore (painting->cr);
    }
  cairo_new_path (painting->cr);
}

void
bs_copybook_draw (const BsCopybook *self, cairo_t *cr, const BsInks *inks, BsWritten written)
{
  /* An example does not run ahead of the blank that it is explaining. */
  paint (&(Painting){ self, cr, inks, written }, written.position - written.lights_latest);
}

void
bs_copybook_draw_frame (const BsCopybook *self, cairo_t *cr, const BsInks *inks)
{
  paint (&(Painting){ self, cr, inks, .is_frame = TRUE }, G_MAXUINT);
}
