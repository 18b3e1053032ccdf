/* Pictures that are drawn once for each size and then only copied, which is what keeps a frame
 * cheap under the cairo renderer. */
#pragma once

#include "ui/art/bs-paint.h"

#include <gtk/gtk.h>

/* Describes a picture fully, and is its key in the cache. */
typedef struct _BsStamp BsStamp;
struct _BsStamp
{
  void (*paint) (cairo_t *cr, const BsStamp *self);
  graphene_rect_t bounds; /* of all that it paints, in a cell of BS_ART_SIDE */
  int details[6];         /* whatever paint() needs */
  const char *text;       /* static or interned, or NULL */
};

/* The bounds of a cell with @margin on every side. */
#define BS_STAMP_BOUNDS(margin)                                                                    \
  {                                                                                                \
    { -(margin), -(margin) }, { BS_ART_SIDE + 2 * (margin), BS_ART_SIDE + 2 * (margin) }           \
  }

/* Puts it on the cell of side @size whose corner is at @x, @y in the @snapshot of @widget. */
void bs_stamp_draw (GtkWidget *widget, GtkSnapshot *snapshot, const BsStamp *stamp, float x,
                    float y, int size);
/* Empties the cache of drawn stamps, as happens by itself when it is full. */
void bs_stamps_forget (void);

/* Pixels drawn once with cairo, as the render node that the window's renderer shows fastest. */

/* Takes @surface, an ARGB32 image at the scale of @widget. The node's corner is at the origin. */
GskRenderNode *bs_image_node_take_surface (GtkWidget *widget, cairo_surface_t *surface);
void bs_image_node_draw (GskRenderNode *node, GtkSnapshot *snapshot, float x, float y);
