/* A draft as a scene. */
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
