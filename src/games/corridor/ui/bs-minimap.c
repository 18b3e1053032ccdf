#include "games/corridor/ui/bs-minimap.h"

#include "ui/art/bs-stamp.h"

#include <math.h>

#define ROW_HEIGHT 2
#define PADDING 4
#define LEAST_FRAME 8
#define GUARD_REACH 2

struct _BsMinimap
{
  GtkWidget parent;

  BsGridView *view;
  const BsCorridorScene *scene;
  int map_pixels;
  GskRenderNode *map; /* drawn once for each width, so that a frame costs the same at any length */
};

G_DEFINE_FINAL_TYPE (BsMinimap, bs_minimap, GTK_TYPE_WIDGET)

static guint32
blend (guint32 ground, guint32 ink, int parts, int whole)
{
  guint32 pixel = 0xFF000000;

  for (int shift = 0; shift < 24; shift += 8)
    pixel |= ((ground >> shift & 0xFF) * (whole - parts) + (ink >> shift & 0xFF) * parts) / whole
             << shift;
  return pixel;
}

/* A pixel may cover several cells. The more guards they hold, the redder it is. */
static guint32
pixel_for (const BsCorridorBoard *board, int row, int first, int end, int off_middle)
{
  int guards = 0;
  int lasers = 0;
  int walls = 0;

  for (BsCell cell = { row, first }; cell.column < end; cell.column++)
    {
      const BsTile tile = bs_corridor_board_get_tile (board, cell);

      walls += tile == BS_TILE_WALL;
      guards += tile == BS_TILE_GUARD && off_middle <= GUARD_REACH;
      lasers += bs_tile_laser_bit (tile) != 0 && off_middle == 0;
    }

  const guint32 ground = blend (0x202B38, 0x6B7F96, walls, end - first);

  return blend (blend (ground, 0xD96A0B, lasers, end - first), 0xE0434B, guards, end - first);
}

static cairo_surface_t *
render_map (const BsCorridorBoard *board, int width, int scale)
{
  const int row_height = ROW_HEIGHT * scale;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, board->rows * row_height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  const int stride = cairo_image_surface_get_stride (surface) / (int) sizeof *pixels;

  for (int x = 0; x < width; x++)
    {
      const int first = x * board->length / width;
      const int end = MAX (first + 1, (x + 1) * board->length / width);
      /* Where a column is several pixels wide, guards and lasers are drawn only in its middle. */
      const int off_middle = ABS (x - (2 * first + 1) * width / (2 * board->length)) / scale;

      for (int row = 0; row < board->rows; row++)
        {
          const guint32 pixel = pixel_for (board, row, first, end, off_middle);

          for (int y = row * row_height; y < (row + 1) * row_height; y++)
            pixels[y * stride + x] = pixel;
        }
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static float
pixels_per_column (BsMinimap *self)
{
  return (float) (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * PADDING)
         / (float) self->scene->parent.size.column;
}

static graphene_point_t
point_for (BsMinimap *self, BsCell cell)
{
  return GRAPHENE_POINT_INIT (roundf (PADDING + (cell.column + 0.5F) * pixels_per_column (self)),
                              PADDING + (cell.row + 0.5F) * ROW_HEIGHT);
}

static void
bs_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BsMinimap *self = BS_MINIMAP (widget);
  const BsCorridorBoard *board = bs_corridor_get_board (self->scene->position);
  const BsViewport *viewport = bs_grid_view_get_viewport (self->view);
  const BsFrame frame = { .snapshot = snapshot };
  const int scale = gtk_widget_get_scale_factor (widget);
  const int width = gtk_widget_get_width (widget) - 2 * PADDING;
  const float span = bs_viewport_span (viewport).width;
  const graphene_point_t terminal = point_for (self, board->terminal);

  /* With the whole board in view, a map adds nothing. */
  if (width <= 0 || span >= (float) board->length)
    return;
  if (self->map_pixels != width * scale)
    {
      g_clear_pointer (&self->map, gsk_render_node_unref);
      self->map_pixels = width * scale;
      self->map = bs_image_node_take_surface (widget, render_map (board, self->map_pixels, scale));
    }
  bs_image_node_draw (self->map, snapshot, PADDING, PADDING);
  bs_frame_fill (&frame, GRAPHENE_RECT_INIT (terminal.x - 3, terminal.y - 3, 6, 6), 0,
                 BS_RGBA (0xF8E45C, 1));
  bs_frame_dot (&frame, point_for (self, bs_corridor_get_snake (self->scene->position)), 4,
                BS_RGBA (0x57E389, 1));

  const float shown = MAX (LEAST_FRAME, span * pixels_per_column (self));
  const float left = MIN (viewport->scroll.x * pixels_per_column (self), width - shown);
  bs_frame_outline (&frame,
                    GRAPHENE_RECT_INIT (roundf (left) + 1, 1, roundf (shown) + 2 * PADDING - 2,
                                        gtk_widget_get_height (widget) - 2),
                    4, 2, BS_RGBA (0xFFFFFF, 0.9F));
}

static void
on_drag (BsMinimap *self, double unused_x, double unused_y, GtkGesture *drag)
{
  const float span = bs_viewport_span (bs_grid_view_get_viewport (self->view)).width;
  double x;
  double y;

  if (gtk_gesture_get_point (drag, NULL, &x, &y))
    bs_grid_view_scroll_to (self->view,
                            (float) (x - PADDING) / pixels_per_column (self) - span / 2);
}

static void
bs_minimap_finalize (GObject *object)
{
  g_clear_pointer (&BS_MINIMAP (object)->map, gsk_render_node_unref);
  G_OBJECT_CLASS (bs_minimap_parent_class)->finalize (object);
}

static void
bs_minimap_class_init (BsMinimapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_minimap_finalize;
  widget_class->snapshot = bs_minimap_snapshot;
  gtk_widget_class_set_css_name (widget_class, "minimap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
bs_minimap_init (BsMinimap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

GtkWidget *
bs_minimap_new (BsGridView *view, const BsCorridorScene *scene)
{
  BsMinimap *self =
      g_object_new (BS_TYPE_MINIMAP, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "height-request",
                    scene->parent.size.row * ROW_HEIGHT + 2 * PADDING, NULL);

  self->view = view;
  self->scene = scene;
  g_signal_connect_object (view, "scrolled", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
