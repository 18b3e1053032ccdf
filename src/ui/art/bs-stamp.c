#include "ui/art/bs-stamp.h"

#include <math.h>

/* Limits the cache, which resizing a window would otherwise fill. A room at 4K needs half of it. */
#define MOST_BYTES_KEPT (48 << 20)

typedef struct
{
  BsStamp stamp;
  int size;
  int scale;
} Key;

static GHashTable *nodes; /* by the bytes of a Key */
static gsize bytes_kept;

static GskRenderNode *
render (GtkWidget *widget, const Key *key, const graphene_rect_t *pixels)
{
  const int width = (int) pixels->size.width * key->scale;
  const int height = (int) pixels->size.height * key->scale;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, key->scale, key->scale);
  cairo_translate (cr, -pixels->origin.x, -pixels->origin.y);
  cairo_scale (cr, (double) key->size / BS_ART_SIDE, (double) key->size / BS_ART_SIDE);
  key->stamp.paint (cr, &key->stamp);
  cairo_destroy (cr);
  bytes_kept += (gsize) width * height * 4;
  return bs_image_node_take_surface (widget, surface);
}

void
bs_stamps_forget (void)
{
  if (nodes != NULL)
    g_hash_table_remove_all (nodes);
  bytes_kept = 0;
}

static GskRenderNode *
look_up (GtkWidget *widget, const Key *key, const graphene_rect_t *pixels)
{
  g_autoptr (GBytes) bytes = g_bytes_new (key, sizeof *key);

  if (nodes == NULL)
    nodes = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                   (GDestroyNotify) gsk_render_node_unref);

  GskRenderNode *node = g_hash_table_lookup (nodes, bytes);
  if (node != NULL)
    return node;

  if (bytes_kept > MOST_BYTES_KEPT)
    bs_stamps_forget ();
  node = render (widget, key, pixels);
  g_hash_table_insert (nodes, g_steal_pointer (&bytes), node);
  return node;
}

void
bs_stamp_draw (GtkWidget *widget, GtkSnapshot *snapshot, const BsStamp *stamp, float x, float y,
               int size)
{
  const Key key = { *stamp, size, gtk_widget_get_scale_factor (widget) };
  const graphene_rect_t *bounds = &stamp->bounds;
  const float side = (float) size;
  const float left = floorf (bounds->origin.x * side / BS_ART_SIDE);
  const float top = floorf (bounds->origin.y * side / BS_ART_SIDE);
  const graphene_rect_t pixels = GRAPHENE_RECT_INIT (
      left, top, ceilf ((bounds->origin.x + bounds->size.width) * side / BS_ART_SIDE) - left,
      ceilf ((bounds->origin.y + bounds->size.height) * side / BS_ART_SIDE) - top);

  if (size > 0)
    bs_image_node_draw (look_up (widget, &key, &pixels), snapshot, roundf (x) + left,
                        roundf (y) + top);
}

static GskRenderNode *
take_as_texture (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  const int height = cairo_image_surface_get_height (surface);
  const gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), height * stride,
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, bytes, stride);

  return gsk_texture_node_new (texture, bounds);
}

GskRenderNode *
bs_image_node_take_surface (GtkWidget *widget, cairo_surface_t *surface)
{
  const int scale = gtk_widget_get_scale_factor (widget);
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, (float) cairo_image_surface_get_width (surface) / scale,
                          (float) cairo_image_surface_get_height (surface) / scale);

  cairo_surface_flush (surface);
  /* GL keeps a texture on the GPU, but GTK 4.8's cairo renderer converts its pixels, through
   * floating point, at every frame. */
  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    return take_as_texture (surface, &bounds);

  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);
  cairo_surface_set_device_scale (surface, scale, scale);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return node;
}

void
bs_image_node_draw (GskRenderNode *node, GtkSnapshot *snapshot, float x, float y)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}
