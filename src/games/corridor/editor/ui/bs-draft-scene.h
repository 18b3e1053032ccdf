/* A draft as a scene, and one cell of it as a picture. */
#pragma once

#include "games/corridor/editor/model/bs-draft.h"
#include "games/corridor/ui/bs-room-art.h"

typedef struct
{
  BsScene parent;
  BsDraft draft;
  BsCorridorBoard *board;
  BsRoom room;
  BsCell cursor;
  gboolean has_cursor;
  GArray *way; /* of BsCorridorAction, to draw from Snake's cell; or NULL */
} BsDraftScene;

/* @self starts as zeros. */
void bs_draft_scene_show (BsDraftScene *self, const BsDraft *draft);
void bs_draft_scene_clear (BsDraftScene *self);

#define BS_TYPE_BRUSH_PICTURE (bs_brush_picture_get_type ())
G_DECLARE_FINAL_TYPE (BsBrushPicture, bs_brush_picture, BS, BRUSH_PICTURE, GtkWidget)

BsBrushPicture *bs_brush_picture_new (int size);
void bs_brush_picture_show (BsBrushPicture *self, BsBrush brush, guint card_bits);
