#include "play/ui/bs-scene.h"

#include <math.h>

#define DOTS_PER_CELL 4
#define MAX_LAYOUTS 512
#define N_CONFETTI 36
/* Each size is drawn anew, so a pop goes through only a few. */
#define N_POP_SIZES 5

graphene_rect_t
bs_frame_cell (const BsFrame *frame, BsCell cell, float inset)
{
  const float size = (float) frame->cell_size;

  return GRAPHENE_RECT_INIT (frame->left + cell.column * size + inset,
                             frame->top + cell.row * size + inset, size - 2 * inset,
                             size - 2 * inset);
}

graphene_point_t
bs_frame_centre (const BsFrame *frame, BsCell cell)
{
  return bs_frame_cell (frame, cell, (float) frame->cell_size / 2).origin;
}

graphene_point_t
bs_frame_between (const BsFrame *frame, BsCell from, BsCell to, float fraction)
{
  const graphene_point_t start = bs_frame_centre (frame, from);
  const graphene_point_t end = bs_frame_centre (frame, to);
  graphene_point_t point;

  graphene_point_interpolate (&start, &end, fraction, &point);
  return point;
}

void
bs_frame_fill (const BsFrame *frame, graphene_rect_t rect, float radius, GdkRGBA colour)
{
  GskRoundedRect outline;

  if (radius > 0)
    gtk_snapshot_push_rounded_clip (frame->snapshot,
                                    gsk_rounded_rect_init_from_rect (&outline, &rect, radius));
  gtk_snapshot_append_color (frame->snapshot, &colour, &rect);
  if (radius > 0)
    gtk_snapshot_pop (frame->snapshot);
}

void
bs_frame_outline (const BsFrame *frame, graphene_rect_t rect, float radius, float width,
                  GdkRGBA colour)
{
  GskRoundedRect outline;

  gtk_snapshot_append_border (
      frame->snapshot, gsk_rounded_rect_init_from_rect (&outline, &rect, radius),
      (float[]){ width, width, width, width }, (GdkRGBA[]){ colour, colour, colour, colour });
}

void
bs_frame_dot (const BsFrame *frame, graphene_point_t centre, float radius, GdkRGBA colour)
{
  bs_frame_fill (frame,
                 GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius),
                 radius, colour);
}

void
bs_frame_trail (const BsFrame *frame, graphene_point_t from, graphene_point_t to, GdkRGBA colour)
{
  const graphene_point_t near = bs_frame_cell (frame, frame->first, 0).origin;
  const graphene_point_t far = bs_frame_cell (frame, frame->end, 0).origin;
  const float gap = (float) frame->cell_size / DOTS_PER_CELL;
  const float size = MAX (2, roundf (gap / 4));
  /* Starting at the edge of a cell keeps the dots still while the view scrolls. */
  const graphene_point_t start = { MAX (MIN (from.x, to.x), near.x),
                                   MAX (MIN (from.y, to.y), near.y) };
  const graphene_point_t stop = { MIN (MAX (from.x, to.x), far.x),
                                  MIN (MAX (from.y, to.y), far.y) };
  const gboolean across = from.y == to.y;

  if (start.x > stop.x || start.y > stop.y)
    return;
  for (int dot = 0; (float) dot * gap <= (across ? stop.x - start.x : stop.y - start.y); dot++)
    bs_frame_fill (frame,
                   GRAPHENE_RECT_INIT (roundf (start.x + (across ? dot * gap : 0) - size / 2),
                                       roundf (start.y + (across ? 0 : dot * gap) - size / 2), size,
                                       size),
                   0, colour);
}

void
bs_frame_art (const BsFrame *frame, BsArt art, graphene_point_t centre)
{
  const int size = frame->cell_size - 2 * (frame->cell_size / 20);

  bs_art_draw (frame->widget, frame->snapshot, art, roundf (centre.x - (float) size / 2),
               roundf (centre.y - (float) size / 2), size);
}

graphene_rect_t
bs_frame_area (const BsFrame *frame, float headroom)
{
  const graphene_point_t near = bs_frame_cell (frame, frame->first, 0).origin;
  const graphene_point_t far = bs_frame_cell (frame, frame->end, 0).origin;
  const float above = ceilf (headroom * (float) frame->cell_size);

  return GRAPHENE_RECT_INIT (near.x, near.y - above, far.x - near.x, far.y - near.y + above);
}

void
bs_frame_stamp (const BsFrame *frame, const BsStamp *stamp, graphene_point_t centre)
{
  const float half = (float) frame->cell_size / 2;

  bs_stamp_draw (frame->widget, frame->snapshot, stamp, centre.x - half, centre.y - half,
                 frame->cell_size);
}

void
bs_frame_figure (const BsFrame *frame, BsFigure figure, graphene_point_t centre)
{
  const float half = (float) frame->cell_size / 2;

  bs_figure_draw (frame->widget, frame->snapshot, figure, centre.x - half, centre.y - half,
                  frame->cell_size);
}

static void
paint_glow (cairo_t *cr, const BsStamp *stamp)
{
  /* A radial gradient is slow to paint and has no detail, so a small one is scaled up. */
  const int side = 48;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *small = cairo_create (surface);

  bs_paint_glow (small, side / 2.0, side / 2.0, side / 2.0, (BsInk) stamp->details[0]);
  cairo_destroy (small);
  cairo_translate (cr, stamp->bounds.origin.x, stamp->bounds.origin.y);
  cairo_scale (cr, stamp->bounds.size.width / side, stamp->bounds.size.height / side);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (surface);
}

void
bs_frame_glow (const BsFrame *frame, graphene_point_t centre, float radius, BsInk ink)
{
  if (!frame->high_contrast)
    bs_frame_stamp (
        frame,
        &(BsStamp){ paint_glow, BS_STAMP_BOUNDS ((radius - 0.5F) * BS_ART_SIDE), { (int) ink } },
        centre);
}

void
bs_frame_confetti (const BsFrame *frame, graphene_point_t centre, float share)
{
  static const guint32 inks[] = { 0xFFD23F, 0x57E389, 0x62D4FF, 0xFF8AC4, 0xFFFFFF };
  const float size = (float) frame->cell_size, spread = 1 - (1 - share) * (1 - share);

  for (int i = 0; share > 0 && share < 1 && i < N_CONFETTI; i++)
    {
      const float angle = (float) (2 * G_PI * i / N_CONFETTI);
      const float reach = size * spread * (0.9F + (float) bs_scatter (i, 1, 18) / 10);
      const float width = size / 7, height = width * (0.3F + fabsf (sinf (9 * share + (float) i)));

      bs_frame_fill (frame,
                     GRAPHENE_RECT_INIT (roundf (centre.x + reach * cosf (angle)),
                                         roundf (centre.y + reach * sinf (angle)
                                                 + size * share * (1.8F * share - 1)),
                                         roundf (width), roundf (height)),
                     0, BS_RGBA (inks[i % G_N_ELEMENTS (inks)], MIN (1, 4 * (1 - share))));
    }
}

void
bs_frame_pop (const BsFrame *frame, BsArt art, graphene_point_t centre, float cells, float share)
{
  static const float scales[N_POP_SIZES + 1] = { 0.4F, 0.9F, 1.3F, 1.15F, 1, 1 };
  const float size =
      roundf ((float) frame->cell_size * cells * scales[(int) (CLAMP (share, 0, 1) * N_POP_SIZES)]);

  bs_art_draw (frame->widget, frame->snapshot, art, centre.x - size / 2, centre.y - size / 2,
               (int) size);
}

void
bs_frame_art_turned (const BsFrame *frame, BsArt art, graphene_point_t centre, float degrees)
{
  gtk_snapshot_save (frame->snapshot);
  gtk_snapshot_translate (frame->snapshot, &centre);
  gtk_snapshot_rotate (frame->snapshot, degrees);
  bs_frame_art (frame, art, GRAPHENE_POINT_INIT (0, 0));
  gtk_snapshot_restore (frame->snapshot);
}

float
bs_direction_degrees (BsDirection direction)
{
  return (
      const float[]){ [BS_UP] = 270, [BS_DOWN] = 90, [BS_LEFT] = 180, [BS_RIGHT] = 0 }[direction];
}

static PangoLayout *
find_layout (const BsFrame *frame, const char *text, gboolean bold)
{
  g_autofree char *key = g_strconcat (bold ? "b" : "r", text, NULL);
  PangoLayout *layout = g_hash_table_lookup (frame->layouts, key);

  if (layout != NULL)
    return layout;
  if (g_hash_table_size (frame->layouts) == MAX_LAYOUTS)
    g_hash_table_remove_all (frame->layouts);

  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes,
                          pango_attr_weight_new (bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  layout = gtk_widget_create_pango_layout (frame->widget, text);
  pango_layout_set_attributes (layout, attributes);
  g_hash_table_insert (frame->layouts, g_steal_pointer (&key), layout);
  return layout;
}

int
bs_frame_text_width (const BsFrame *frame, const char *text)
{
  int width;

  pango_layout_get_pixel_size (find_layout (frame, text, TRUE), &width, NULL);
  return width;
}

void
bs_frame_text (const BsFrame *frame, const char *text, gboolean bold, graphene_point_t centre,
               GdkRGBA colour)
{
  PangoLayout *layout = find_layout (frame, text, bold);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_save (frame->snapshot);
  gtk_snapshot_translate (frame->snapshot,
                          &GRAPHENE_POINT_INIT (roundf (centre.x - (float) width / 2),
                                                roundf (centre.y - (float) height / 2)));
  gtk_snapshot_append_layout (frame->snapshot, layout, &colour);
  gtk_snapshot_restore (frame->snapshot);
}
