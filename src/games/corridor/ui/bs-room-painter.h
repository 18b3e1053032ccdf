/* Paints a corridor's room at one moment, without Snake. The layers go on in this order, so that a
 * scene can put its own between them. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "games/corridor/ui/bs-room-art.h"

typedef struct
{
  guint count;         /* the move count at which lasers and watchers are drawn */
  float turn;          /* how far the watchers have come from the count before, from 0 to 1 */
  gboolean shows_next; /* the cells that the next count makes deadly */
  guint8 card;
  guint8 earlier_card;
  float door_travel; /* how far the doors have slid since the earlier card, from 0 to 1 */
  gboolean is_hacked;
  BsCorridor *gems_of; /* the position whose gems lie about; NULL for all of them */
  gboolean has_catcher;
  BsCell catcher; /* whoever stands here has seen Snake */
  float startle;  /* how far he is through his jump, from 0 to 1 */
} BsRoomMoment;

/* The size, rim and headroom of a scene that shows @room. */
void bs_room_shape_scene (const BsRoom *room, BsScene *scene);
BsRoomMoment bs_room_first_moment (const BsRoom *room);

/* The floor, with the shadows on it. */
void bs_room_paint_ground (const BsRoom *room, const BsFrame *frame);
/* The patrols' lanes, pads, and all that is or will be deadly. */
void bs_room_paint_markings (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment);
/* Walls, doors, guards, gems, watchers and the terminal. */
void bs_room_paint_things (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment);
