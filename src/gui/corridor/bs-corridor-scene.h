/* A corridor position and what the player has chosen on it, as a scene. */
#pragma once

#include "games/corridor/bs-corridor.h"
#include "gui/board/bs-scene.h"

#define BS_TRAIL_MOVES 4

typedef struct
{
  int cell_size;
  int scale;
  gboolean high_contrast;
} BsFloorLook;

typedef struct
{
  BsScene parent;

  BsCorridor *position;
  BsCell trail[BS_TRAIL_MOVES + 1]; /* where Snake is, then where he was before each move */
  guint trail_length;
  BsDirection direction;
  int lane_length; /* the steps that can be walked that way */
  gboolean has_target;
  BsCell target;
  gboolean has_landing;
  BsEvent landing; /* what the steps typed so far would lead to */

  GskRenderNode *floor; /* two columns of tiles, as last painted */
  BsFloorLook floor_look;
} BsCorridorScene;

void bs_corridor_scene_init (BsCorridorScene *self, BsCorridor *position);
void bs_corridor_scene_clear (BsCorridorScene *self);
/* Lights the lane in @direction. Call it after every change of position too. */
void bs_corridor_scene_aim (BsCorridorScene *self, BsDirection direction);
