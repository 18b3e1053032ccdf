#include "games/corridor/editor/ui/bs-draft-scene.h"

#include <math.h>

#include "games/corridor/rules/bs-heist-solver.h"
#include "games/corridor/rules/bs-watch.h"
#include "games/corridor/ui/bs-room-painter.h"

/* A longer room scrolls, as its cells would be too small to hit. */
#define LONGEST_IN_VIEW 32

/* Draws the watchers of an invalid board. It has no watch, so the room's painter omits them. */
static void
paint_bare_watchers (BsDraftScene *self, const BsFrame *frame)
{
  for (BsCell cell = frame->first; cell.row < frame->end.row; cell.row++)
    for (cell.column = frame->first.column; cell.column < frame->end.column; cell.column++)
      {
        const char symbol = self->draft.cells[cell.row][cell.column];
        const char *facing = strchr (BS_PATROL_SYMBOLS, symbol);

        if (symbol == bs_tiles[BS_TILE_CAMERA].symbol)
          bs_frame_art_turned (frame, BS_ART_CAMERA, bs_frame_centre (frame, cell),
                               bs_direction_degrees (bs_camera_facing (0)));
        else if (facing != NULL)
          bs_frame_figure (
              frame, (BsFigure){ BS_COSTUME_PATROL, BS_POSE_STAND, facing - BS_PATROL_SYMBOLS },
              bs_frame_centre (frame, cell));
      }
}

static void
paint_way (const BsDraftScene *self, const BsFrame *frame)
{
  const float width = MAX (2, roundf ((float) frame->cell_size / 12));
  BsCell from = self->draft.start;

  for (guint i = 0; i < self->way->len; i++)
    {
      const BsCorridorAction *move = &g_array_index (self->way, BsCorridorAction, i);
      const BsCell to = bs_cell_step (from, move->direction,
                                      move->kind == BS_ACTION_MOVE ? (int) move->number : 0);
      const graphene_point_t a = bs_frame_centre (frame, from), b = bs_frame_centre (frame, to);

      bs_frame_fill (frame,
                     GRAPHENE_RECT_INIT (roundf (MIN (a.x, b.x) - width / 2),
                                         roundf (MIN (a.y, b.y) - width / 2),
                                         fabsf (a.x - b.x) + width, fabsf (a.y - b.y) + width),
                     0, BS_RGBA (BS_ROOM_GREEN, 0.8F));
      from = to;
    }
}

/* Numbers each stop, on the cell's corner if the cell is not empty. It goes backwards, so that the
 * earliest number is on top. */
static void
paint_stops (const BsDraftScene *self, const BsFrame *frame)
{
  BsCell stop = self->draft.terminal;
  guint count = bs_way_count_moves (self->way);

  for (guint i = self->way->len; i > 0; i--)
    {
      const BsCorridorAction *move = &g_array_index (self->way, BsCorridorAction, i - 1);

      if (move->kind != BS_ACTION_MOVE)
        continue;

      const gboolean is_bare = bs_draft_get_cell (&self->draft, stop).symbol == '.';
      const graphene_point_t place =
          is_bare ? bs_frame_centre (frame, stop) : bs_frame_cell (frame, stop, 0).origin;
      g_autofree char *number = g_strdup_printf ("%u", count--);

      bs_frame_dot (frame, place, 9 * frame->text_scale, BS_RGBA (BS_ROOM_GREEN, 1));
      bs_frame_text (frame, number, TRUE, place, BS_RGBA (0, 1));
      stop = bs_cell_step (stop, move->direction, -(int) move->number);
    }
}

static void
paint (BsScene *scene, const BsFrame *frame)
{
  BsDraftScene *self = (BsDraftScene *) scene;
  const BsRoomMoment start = bs_room_first_moment (&self->room);

  bs_room_paint_ground (&self->room, frame);
  if (self->way != NULL)
    paint_way (self, frame);
  bs_room_paint_markings (&self->room, frame, &start);
  bs_room_paint_things (&self->room, frame, &start);
  if (self->board->watch == NULL)
    paint_bare_watchers (self, frame);
  bs_frame_figure (frame, (BsFigure){ BS_COSTUME_SNAKE, BS_POSE_STAND, BS_RIGHT },
                   bs_frame_centre (frame, self->draft.start));
  if (self->has_cursor)
    {
      bs_frame_outline (frame, bs_frame_cell (frame, self->cursor, -3), 3, 5,
                        BS_RGBA (0x000000, 1));
      bs_frame_outline (frame, bs_frame_cell (frame, self->cursor, -2), 2, 3,
                        BS_RGBA (0xFFFFFF, 1));
    }
  if (self->way != NULL)
    paint_stops (self, frame);
}

/* The rulers count from 1, as error messages do. */
static BsRulerMark
mark (BsScene *scene, GtkOrientation axis, int index)
{
  const BsDraftScene *self = (BsDraftScene *) scene;
  const gboolean is_cursors =
      index == (axis == GTK_ORIENTATION_HORIZONTAL ? self->cursor.column : self->cursor.row);
  BsRulerMark ruler = { .number = index + 1,
                        .bold = is_cursors,
                        .colour = is_cursors ? BS_RGBA (0xFFFFFF, 1) : BS_RGBA (0xA3AEBB, 1) };

  g_snprintf (ruler.text, sizeof ruler.text, "%d", ruler.number);
  return ruler;
}

void
bs_draft_scene_show (BsDraftScene *self, const BsDraft *draft)
{
  g_clear_pointer (&self->board, bs_corridor_board_unref);
  self->parent =
      (BsScene){ .paint = paint, .mark = mark, .fits_whole = draft->length <= LONGEST_IN_VIEW };
  self->draft = *draft;
  self->board = bs_draft_make_board (draft, NULL);
  self->cursor = (BsCell){ MIN (self->cursor.row, draft->rows - 1),
                           MIN (self->cursor.column, draft->length - 1) };
  g_clear_pointer (&self->way, g_array_unref);
  self->room = (BsRoom){ self->board, BS_LOOK_SERVERS };
  bs_room_shape_scene (&self->room, &self->parent);
}

void
bs_draft_scene_clear (BsDraftScene *self)
{
  g_clear_pointer (&self->board, bs_corridor_board_unref);
  g_clear_pointer (&self->way, g_array_unref);
}
