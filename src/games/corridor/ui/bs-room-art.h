/* The pieces of a room, each put on a cell of a frame. */
#pragma once

#include "games/corridor/rules/bs-corridor-board.h"
#include "games/corridor/ui/bs-room-look.h"
#include "play/ui/bs-scene.h"

/* The colours that have a meaning in the rules. */
#define BS_ROOM_GREEN 0x57E389
#define BS_ROOM_ORANGE 0xFF7800
#define BS_ROOM_AMBER 0xFFBE55
#define BS_ROOM_YELLOW 0xFFD23F
#define BS_ROOM_RED 0xFF4D5A
#define BS_ROOM_CYAN 0x62D4FF
#define BS_ROOM_VIOLET 0xB18CFF

typedef struct
{
  const BsCorridorBoard *board; /* borrowed */
  BsRoomLook look;
} BsRoom;

/* The floor and back wall of BS_BACK_WALL_COLUMNS, from @column on. */
void bs_room_draw_floor (const BsRoom *room, const BsFrame *frame, int column);
/* It rises a little into the cell above. */
void bs_room_draw_wall (const BsRoom *room, const BsFrame *frame, BsCell cell);
/* A pad or a door. */
void bs_room_draw_letter (const BsRoom *room, const BsFrame *frame, BsCell cell, gboolean is_open);
void bs_room_draw_stripes (const BsFrame *frame, BsCell cell);
/* The part of a watcher's light that is @steps ahead of him. */
void bs_room_draw_gaze (const BsFrame *frame, BsCell cell, BsDirection facing, int steps);

typedef struct
{
  guint n_bits;
  guint8 bits;
  guint8 earlier_bits;
  float flipped; /* how far the bits that differ have turned over, from 0 to 1 */
  gboolean opens_door;
} BsKeycard;

/* The card has a least size, so that it can be read. The middle of its lower edge is at @foot. */
void bs_room_draw_keycard (const BsFrame *frame, BsKeycard card, graphene_point_t foot);
float bs_room_get_keycard_height (const BsFrame *frame);
