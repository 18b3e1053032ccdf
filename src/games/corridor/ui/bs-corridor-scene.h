/* Draws a corridor's position, with the direction, target and preview that the player has chosen.
 */
#pragma once

#include "games/corridor/ui/bs-move-film.h"

typedef struct
{
  BsScene parent;

  BsCorridor *position;
  BsMoveFilm film;  /* of the action that led there */
  guint look_ahead; /* how many moves into the future the watchers are drawn */

  BsDirection direction;
  int lane_length; /* the steps that can be walked that way */
  gboolean has_target;
  BsCell target;
  BsCorridor *landing; /* what the steps typed so far would lead to, or NULL */

  BsRoom room;
  guint8 *reachable; /* by column, then row */
} BsCorridorScene;

/* It shows the present position of @match. */
void bs_corridor_scene_init (BsCorridorScene *self, BsMatch *match, BsRoomLook look);
void bs_corridor_scene_clear (BsCorridorScene *self);
/* Call it after every change of position. */
void bs_corridor_scene_follow (BsCorridorScene *self, BsMatch *match);
/* Turns Snake, and lights the lane in @direction. */
void bs_corridor_scene_aim (BsCorridorScene *self, BsDirection direction);
