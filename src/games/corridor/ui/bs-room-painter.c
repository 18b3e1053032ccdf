#include "games/corridor/ui/bs-room-painter.h"

#include <math.h>

#define LEVEL_TAG_GAP 10

typedef void (*CellPainter) (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment,
                             BsCell cell);

static void
paint_cells (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment,
             CellPainter paint)
{
  for (BsCell cell = frame->first; cell.column < frame->end.column; cell.column++)
    for (cell.row = frame->first.row; cell.row < frame->end.row; cell.row++)
      paint (room, frame, moment, cell);
}

static BsTile
tile_beside (const BsRoom *room, BsCell cell, BsDirection direction)
{
  return bs_corridor_board_get_tile (room->board, bs_cell_step (cell, direction, 1));
}

/* The light comes from the upper left. */
static void
paint_shadow (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *unused, BsCell cell)
{
  const graphene_point_t corner = bs_frame_cell (frame, cell, 0).origin;
  const float size = (float) frame->cell_size, depth = roundf (size / 6);

  if (bs_corridor_board_get_tile (room->board, cell) != BS_TILE_WALL)
    return;
  bs_frame_fill (frame, GRAPHENE_RECT_INIT (corner.x + depth, corner.y + depth, size, size), 0,
                 BS_RGBA (0, 0.36F));
}

void
bs_room_shape_scene (const BsRoom *room, BsScene *scene)
{
  scene->size = (BsCell){ room->board->rows, room->board->length };
  scene->rim = BS_RGBA (bs_room_furniture (room->look)->rim, 1);
  scene->headroom = (float) BS_BACK_WALL_HEIGHT / BS_ART_SIDE;
}

BsRoomMoment
bs_room_first_moment (const BsRoom *room)
{
  return (BsRoomMoment){ .turn = 1, .card = room->board->kit.first_card, .door_travel = 1 };
}

void
bs_room_paint_ground (const BsRoom *room, const BsFrame *frame)
{
  const graphene_rect_t area = bs_frame_area (frame, (float) BS_BACK_WALL_HEIGHT / BS_ART_SIDE);

  gtk_snapshot_push_clip (frame->snapshot, &area);
  for (int column = frame->first.column - frame->first.column % BS_BACK_WALL_COLUMNS;
       column < frame->end.column; column += BS_BACK_WALL_COLUMNS)
    bs_room_draw_floor (room, frame, column);
  paint_cells (room, frame, NULL, paint_shadow);
  gtk_snapshot_pop (frame->snapshot);
}

static graphene_rect_t
beam_part (graphene_rect_t box, gboolean level, float start, float length, float half_width)
{
  const float side = roundf (box.size.width / 2) - half_width;

  if (level)
    return GRAPHENE_RECT_INIT (box.origin.x + start, box.origin.y + side, length, 2 * half_width);
  return GRAPHENE_RECT_INIT (box.origin.x + side, box.origin.y + start, 2 * half_width, length);
}

/* A lit laser is solid and an unlit one is dashed, so that they differ in more than colour. */
static void
paint_beam (const BsFrame *frame, BsCell cell, gboolean level, gboolean lit)
{
  const graphene_rect_t box = bs_frame_cell (frame, cell, 0);
  const float size = box.size.height, beam = MAX (1, roundf (size / 18));

  if (lit)
    {
      bs_frame_fill (frame, beam_part (box, level, 0, size, 3 * beam), 0,
                     BS_RGBA (BS_ROOM_ORANGE, 0.3F));
      bs_frame_fill (frame, beam_part (box, level, 0, size, beam), 0, BS_RGBA (0xFFD9A8, 1));
    }
  else
    for (int dash = 0; dash < 3; dash++)
      bs_frame_fill (
          frame,
          beam_part (box, level, roundf (((float) dash + 0.3F) * size / 3), roundf (size / 7), 1),
          0, BS_RGBA (BS_ROOM_ORANGE, 0.85F));
}

static void
paint_laser (const BsRoom *room, const BsFrame *frame, BsCell cell, BsTile tile, guint count)
{
  const gboolean lit = bs_tile_is_lit (tile, count);
  const gboolean level = bs_corridor_board_laser_is_level (room->board, cell);
  const graphene_point_t centre = bs_frame_centre (frame, cell);
  const float half = floorf (MIN (10 * frame->text_scale, (float) frame->cell_size / 2));
  const graphene_rect_t tag =
      GRAPHENE_RECT_INIT (roundf (centre.x) - half, roundf (centre.y) - half, 2 * half, 2 * half);

  paint_beam (frame, cell, level, lit);
  /* A thumbnail has no text. */
  if (frame->layouts == NULL)
    return;
  /* One tag to a beam, and more along a long one. */
  if (tile_beside (room, cell, level ? BS_LEFT : BS_DOWN) == tile
      && (!level || cell.column % LEVEL_TAG_GAP != 0))
    return;
  bs_frame_fill (frame, tag, 4, lit ? BS_RGBA (BS_ROOM_ORANGE, 1) : BS_RGBA (BS_INK_OUTLINE, 1));
  bs_frame_outline (frame, tag, 4, 1, BS_RGBA (BS_ROOM_ORANGE, 1));
  bs_frame_text (frame, (char[]){ bs_tiles[tile].symbol, '\0' }, TRUE, centre,
                 lit ? BS_RGBA (0, 1) : BS_RGBA (0xFFA348, 1));
}

static void
paint_marking (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment, BsCell cell)
{
  const BsTile tile = bs_corridor_board_get_tile (room->board, cell);
  const float now = (float) bs_corridor_is_deadly (room->board, cell, moment->count);
  const float before =
      moment->turn < 1 ? (float) bs_corridor_is_deadly (room->board, cell, moment->count - 1) : now;
  const float danger = before + (now - before) * moment->turn;

  if (tile == BS_TILE_PAD)
    bs_room_draw_letter (room, frame, cell, FALSE);
  /* A guard's head sticks out of his cell, so the cell itself is tinted. */
  if (tile == BS_TILE_GUARD)
    bs_frame_fill (frame, bs_frame_cell (frame, cell, 0), 0, BS_RGBA (BS_ROOM_RED, 0.24F));
  if (danger > 0)
    bs_frame_fill (frame, bs_frame_cell (frame, cell, 0), 0,
                   BS_RGBA (BS_ROOM_RED, danger * (frame->high_contrast ? 0.65F : 0.38F)));
  if (moment->shows_next && bs_corridor_is_deadly (room->board, cell, moment->count + 1))
    bs_room_draw_stripes (frame, cell);
  if (bs_tile_laser_bit (tile) != 0)
    paint_laser (room, frame, cell, tile, moment->count - (moment->turn < 0.5F));
}

static void
paint_lane (const BsRoom *room, const BsFrame *frame, BsWatcher patrol)
{
  const BsLane lane = bs_patrol_find_lane (room->board, patrol);
  const BsCell last = bs_cell_step (lane.first, lane.forward, (int) lane.length - 1);

  bs_frame_trail (frame, bs_frame_centre (frame, lane.first), bs_frame_centre (frame, last),
                  BS_RGBA (0xFF9AA2, 0.3F));
}

void
bs_room_paint_markings (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment)
{
  const BsWatch *watch = room->board->watch;

  for (guint i = 0; i < bs_watch_get_n_watchers (watch); i++)
    if (!bs_watch_get_watcher (watch, i, 0).is_camera)
      paint_lane (room, frame, bs_watch_get_watcher (watch, i, 0));
  paint_cells (room, frame, moment, paint_marking);
  for (guint i = 0; i < bs_watch_get_n_watchers (watch); i++)
    {
      const BsWatcher watcher =
          bs_watch_get_watcher (watch, i, moment->count - (moment->turn < 0.5F));

      for (int steps = bs_watcher_get_reach (room->board, watcher); steps > 0; steps--)
        {
          const BsCell cell = bs_cell_step (watcher.cell, watcher.facing, steps);

          if (bs_corridor_board_get_tile (room->board, cell) == BS_TILE_FLOOR)
            bs_room_draw_gaze (frame, cell, watcher.facing, steps);
        }
    }
}

/* An opening door slides up into the wall. */
static void
paint_door (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment, BsCell cell)
{
  const guint8 key = bs_corridor_board_get_entry (room->board, cell)->value;
  const float before = (float) (moment->earlier_card == key);
  const float open = before + ((float) (moment->card == key) - before) * moment->door_travel;
  const graphene_rect_t box = bs_frame_cell (frame, cell, 0);

  if (open > 0)
    bs_room_draw_letter (room, frame, cell, TRUE);
  if (open >= 1)
    return;
  gtk_snapshot_push_clip (frame->snapshot, &box);
  gtk_snapshot_translate (frame->snapshot,
                          &GRAPHENE_POINT_INIT (0, -roundf (open * box.size.height)));
  bs_room_draw_letter (room, frame, cell, FALSE);
  gtk_snapshot_pop (frame->snapshot);
}

static gboolean
is_catcher (const BsRoomMoment *moment, BsCell cell)
{
  return moment->has_catcher && bs_cell_equal (moment->catcher, cell);
}

static void
paint_wall (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment, BsCell cell)
{
  const BsTile tile = bs_corridor_board_get_tile (room->board, cell);

  if (tile == BS_TILE_WALL)
    bs_room_draw_wall (room, frame, cell);
  else if (tile == BS_TILE_DOOR)
    paint_door (room, frame, moment, cell);
}

static void
paint_thing (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment, BsCell cell)
{
  const BsTile tile = bs_corridor_board_get_tile (room->board, cell);
  const graphene_point_t centre = bs_frame_centre (frame, cell);

  if (tile == BS_TILE_GUARD)
    bs_frame_figure (
        frame,
        is_catcher (moment, cell)
            ? (BsFigure){ BS_COSTUME_GUARD, BS_POSE_STARTLED, BS_DOWN, moment->startle }
            : (BsFigure){ BS_COSTUME_GUARD, BS_POSE_STAND, BS_DOWN },
        centre);
  else if (tile == BS_TILE_TERMINAL)
    {
      bs_frame_glow (frame, centre, 2.1F,
                     bs_ink_fade (moment->is_hacked ? BS_ROOM_GREEN : BS_ROOM_YELLOW, 0.42));
      bs_frame_art (frame, moment->is_hacked ? BS_ART_TERMINAL_OPEN : BS_ART_TERMINAL, centre);
    }
  else if (tile == BS_TILE_GEM
           && (moment->gems_of == NULL || bs_corridor_has_gem (moment->gems_of, cell)))
    {
      bs_frame_glow (frame, centre, 1.2F, bs_ink_fade (BS_ROOM_CYAN, 0.55));
      bs_frame_art (frame, BS_ART_GEM, centre);
    }
}

static void
paint_watcher (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment, guint index)
{
  const BsWatch *watch = room->board->watch;
  const BsWatcher now = bs_watch_get_watcher (watch, index, moment->count);
  const BsWatcher before =
      moment->turn < 1 ? bs_watch_get_watcher (watch, index, moment->count - 1) : now;
  const graphene_point_t centre = bs_frame_between (frame, before.cell, now.cell, moment->turn);
  BsFigure patrol = { BS_COSTUME_PATROL, BS_POSE_STAND,
                      moment->turn > 0.3F ? now.facing : before.facing };

  if (now.is_camera)
    {
      bs_frame_fill (frame, bs_frame_cell (frame, now.cell, 0), 0, BS_RGBA (BS_INK_OUTLINE, 1));
      bs_frame_outline (frame, bs_frame_cell (frame, now.cell, 1), (float) frame->cell_size / 6, 2,
                        BS_RGBA (BS_ROOM_RED, 1));
      bs_frame_art_turned (frame, BS_ART_CAMERA, centre,
                           bs_direction_degrees (now.facing) - 90 * (1 - moment->turn));
      return;
    }

  if (is_catcher (moment, now.cell))
    patrol = (BsFigure){ BS_COSTUME_PATROL, BS_POSE_STARTLED, now.facing, moment->startle };
  else if (moment->turn > 0 && !bs_cell_equal (before.cell, now.cell))
    patrol = (BsFigure){ BS_COSTUME_PATROL, BS_POSE_RUN, now.facing, moment->turn / 2 };
  bs_frame_figure (frame, patrol, centre);
}

void
bs_room_paint_things (const BsRoom *room, const BsFrame *frame, const BsRoomMoment *moment)
{
  paint_cells (room, frame, moment, paint_wall);
  paint_cells (room, frame, moment, paint_thing);
  for (guint i = 0; i < bs_watch_get_n_watchers (room->board->watch); i++)
    paint_watcher (room, frame, moment, i);
}
