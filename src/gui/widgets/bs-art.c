#include "gui/widgets/bs-art.h"

#include "gui/widgets/bs-art-size.h"

#define FOLDER "/com/example/BinarySnake/art/"
/* A board, a card and a list may each want their own size; a resize goes through many. */
#define SIZES_KEPT 4

static const char *const names[BS_N_ARTS] = {
  [BS_ART_SNAKE] = "snake",
  [BS_ART_SNAKE_CAUGHT] = "snake-caught",
  [BS_ART_GUARD] = "guard",
  [BS_ART_TERMINAL] = "terminal",
  [BS_ART_TERMINAL_OPEN] = "terminal-open",
  [BS_ART_LOCK_CLOSED] = "lock-closed",
  [BS_ART_LOCK_OPEN] = "lock-open",
  [BS_ART_ARCHER_A] = "archer-a",
  [BS_ART_ARCHER_B] = "archer-b",
  [BS_ART_TREE] = "tree",
  [BS_ART_TREE_ROUND] = "tree-round",
  [BS_ART_BRAMBLES] = "brambles",
  [BS_ART_ARROW] = "arrow",
  [BS_ART_HIT] = "hit",
  [BS_ART_STAR] = "star",
  [BS_ART_STAR_EMPTY] = "star-empty",
};

typedef struct
{
  int pixels;
  GdkTexture *texture; /* NULL if it could not be rendered */
} Rendering;

GdkTexture *
bs_texture_take_surface (cairo_surface_t *surface)
{
  const int height = cairo_image_surface_get_height (surface);
  const gsize stride = cairo_image_surface_get_stride (surface);

  cairo_surface_flush (surface);
  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), height * stride,
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, bytes, stride);
}

static GdkTexture *
load (BsArt art, int pixels)
{
  g_autofree char *ready = g_strconcat (FOLDER, names[art], ".png", NULL);
  g_autofree char *path = g_strconcat (FOLDER, names[art], ".svg", NULL);
  g_autoptr (GError) error = NULL;

  if (pixels == BS_READY_ART_SIZE && g_resources_get_info (ready, 0, NULL, NULL, NULL))
    return gdk_texture_new_from_resource (ready);

  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new_from_resource_at_scale (path, pixels, pixels, FALSE, &error);
  if (pixbuf != NULL)
    return gdk_texture_new_for_pixbuf (pixbuf);
  g_warning ("Cannot render %s: %s", path, error->message);
  return NULL;
}

static GdkTexture *
render (BsArt art, int pixels)
{
  g_autoptr (GdkTexture) straight = load (art, pixels);

  if (straight == NULL)
    return NULL;

  /* In cairo's own format, or its renderer would convert the pixels at every frame. */
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  gdk_texture_download (straight, cairo_image_surface_get_data (surface),
                        cairo_image_surface_get_stride (surface));
  cairo_surface_mark_dirty (surface);
  return bs_texture_take_surface (surface);
}

static GdkTexture *
look_up (BsArt art, int pixels)
{
  static Rendering cache[BS_N_ARTS][SIZES_KEPT];
  Rendering *recent = cache[art];
  guint place = 0;

  while (place < SIZES_KEPT - 1 && recent[place].pixels != pixels)
    place++;

  Rendering found = recent[place];
  if (found.pixels != pixels)
    {
      g_clear_object (&found.texture);
      found = (Rendering){ pixels, render (art, pixels) };
    }
  for (; place > 0; place--)
    recent[place] = recent[place - 1];
  recent[0] = found;
  return found.texture;
}

void
bs_art_draw (GtkSnapshot *snapshot, BsArt art, float x, float y, int size, int scale)
{
  GdkTexture *texture = size > 0 ? look_up (art, size * scale) : NULL;

  if (texture != NULL)
    gtk_snapshot_append_texture (snapshot, texture, &GRAPHENE_RECT_INIT (x, y, size, size));
}
