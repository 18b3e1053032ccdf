/* One cell as a brush would paint it, as a decorative widget. */
#pragma once

#include "games/corridor/editor/model/bs-draft.h"

#include <gtk/gtk.h>

#define BS_TYPE_BRUSH_PICTURE (bs_brush_picture_get_type ())
G_DECLARE_FINAL_TYPE (BsBrushPicture, bs_brush_picture, BS, BRUSH_PICTURE, GtkWidget)

BsBrushPicture *bs_brush_picture_new (int size);
void bs_brush_picture_show (BsBrushPicture *self, BsBrush brush, guint card_bits);
