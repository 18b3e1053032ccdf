/* The look of a room: its colours, floor and furniture. Decoration avoids the colours that have a
 * meaning in the rules. */
#pragma once

#include "ui/art/bs-paint.h"

/* The first six are the campaign's chapters, in order. */
typedef enum
{
  BS_LOOK_LOBBY,
  BS_LOOK_BASEMENT,
  BS_LOOK_GALLERY,
  BS_LOOK_ARCHIVE,
  BS_LOOK_CONTROL_ROOM,
  BS_LOOK_ROOF,
  BS_LOOK_OFFICE,
  BS_LOOK_GYM,
  BS_LOOK_SERVERS,
} BsRoomLook;

/* In the units of a cell. The back wall stands above the first row, and repeats every so many
 * columns. A wall's face is its side towards the player. */
#define BS_BACK_WALL_HEIGHT 55
#define BS_BACK_WALL_COLUMNS 4
#define BS_WALL_FACE_HEIGHT 46
#define BS_N_FURNISHINGS 4

typedef struct
{
  BsInk floor;
  BsInk top;
  BsInk face;
  BsInk rim;
  BsInk light; /* that falls from the back wall */

  /* Each paints from the origin, over its colour. @variant is below BS_N_FURNISHINGS. */
  void (*paint_floor) (cairo_t *cr, guint variant);
  void (*paint_top) (cairo_t *cr, guint variant, double height);
  void (*paint_face) (cairo_t *cr, guint variant);
  void (*paint_back_wall) (cairo_t *cr);
} BsFurniture;

const BsFurniture *bs_room_furniture (BsRoomLook look);
/* Floors count from 1, and ten of them use every look. */
BsRoomLook bs_room_look_of_floor (guint floor);
