#include "gui/corridor/bs-corridor-scene.h"

#include "gui/widgets/bs-image-node.h"

#include <math.h>

#define GREEN 0x57E389
#define ORANGE 0xFF7800
#define YELLOW 0xF8E45C
#define RED 0xFF6B6B
#define NIGHT 0x151C25
#define LEVEL_TAG_GAP 10

static float
corner (const BsFrame *frame)
{
  return (float) frame->cell_size / 8;
}

static cairo_surface_t *
render_floor (int pixels, int scale, gboolean high_contrast)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * pixels, BS_CORRIDOR_ROWS * pixels);
  cairo_t *cr = cairo_create (surface);
  const double radius = pixels / 10.0;
  const double near = scale + radius;
  const double far = pixels - near;
  const GdkRGBA shades[] = { BS_RGBA (0x202B38, 1), BS_RGBA (0x25313F, 1) };

  gdk_cairo_set_source_rgba (cr, high_contrast ? &BS_RGBA (0x8794A3, 1) : &BS_RGBA (NIGHT, 1));
  cairo_paint (cr);
  for (int row = 0; row < BS_CORRIDOR_ROWS; row++)
    for (int column = 0; column < 2; column++)
      {
        const double x = column * pixels;
        const double y = row * pixels;

        cairo_arc (cr, x + far, y + far, radius, 0, G_PI_2);
        cairo_arc (cr, x + near, y + far, radius, G_PI_2, G_PI);
        cairo_arc (cr, x + near, y + near, radius, G_PI, 3 * G_PI_2);
        cairo_arc (cr, x + far, y + near, radius, 3 * G_PI_2, 2 * G_PI);
        gdk_cairo_set_source_rgba (cr, high_contrast ? &BS_RGBA (0x000000, 1)
                                                     : &shades[(row + column) % 2]);
        cairo_fill (cr);
      }
  cairo_destroy (cr);
  return surface;
}

static void
paint_floor (BsCorridorScene *self, const BsFrame *frame)
{
  const int scale = gtk_widget_get_scale_factor (frame->widget);
  const BsFloorLook look = { frame->cell_size, scale, frame->high_contrast };

  if (memcmp (&look, &self->floor_look, sizeof look) != 0)
    {
      g_clear_pointer (&self->floor, gsk_render_node_unref);
      self->floor = bs_image_node_take_surface (
          frame->widget, render_floor (look.cell_size * scale, scale, look.high_contrast));
      self->floor_look = look;
    }
  for (int column = frame->first.column & ~1; column < frame->end.column; column += 2)
    bs_image_node_draw (self->floor, frame->snapshot,
                        bs_frame_cell (frame, (BsCell){ 0, column }, 0).origin.x, frame->top);
}

static gboolean
is_visible (const BsFrame *frame, BsCell cell)
{
  return cell.column >= frame->first.column && cell.column < frame->end.column;
}

static gboolean
is_in_lane (const BsCorridorScene *self, BsCell cell)
{
  const BsCell snake = bs_corridor_get_snake (self->position);
  BsDirection direction;

  return bs_cell_direction_to (snake, cell, &direction) && direction == self->direction
         && bs_cell_distance (snake, cell) <= self->lane_length;
}

static void
paint_lane (const BsCorridorScene *self, const BsFrame *frame)
{
  const GdkRGBA colour = BS_RGBA (GREEN, (frame->high_contrast ? 0.4F : 0.22F) * frame->progress);

  for (BsCell cell = frame->first; cell.column < frame->end.column; cell.column++)
    for (cell.row = frame->first.row; cell.row < frame->end.row; cell.row++)
      if (is_in_lane (self, cell))
        bs_frame_fill (frame, bs_frame_cell (frame, cell, 1), corner (frame), colour);
}

static gboolean
continues (const BsCorridorScene *self, BsCell cell, BsTile tile, BsDirection direction)
{
  return bs_corridor_board_get_tile (bs_corridor_get_board (self->position),
                                     bs_cell_step (cell, direction, 1))
         == tile;
}

static graphene_rect_t
beam_part (graphene_rect_t box, gboolean level, float start, float length, float half_width)
{
  const float side = roundf (box.size.width / 2) - half_width;

  if (level)
    return GRAPHENE_RECT_INIT (box.origin.x + start, box.origin.y + side, length, 2 * half_width);
  return GRAPHENE_RECT_INIT (box.origin.x + side, box.origin.y + start, 2 * half_width, length);
}

/* A lit laser is a solid beam and an unlit one is dashed, so colour is not all that parts them. */
static void
paint_laser (const BsCorridorScene *self, const BsFrame *frame, BsCell cell, BsTile tile)
{
  const graphene_rect_t box = bs_frame_cell (frame, cell, 0);
  const gboolean level =
      bs_corridor_board_laser_is_level (bs_corridor_get_board (self->position), cell);
  const float size = box.size.height;
  const float beam = MAX (1, roundf (size / 18));

  if (bs_corridor_is_lit (self->position, tile))
    {
      bs_frame_fill (frame, beam_part (box, level, 0, size, 3 * beam), 0, BS_RGBA (ORANGE, 0.22F));
      bs_frame_fill (frame, beam_part (box, level, 0, size, beam), 0, BS_RGBA (ORANGE, 1));
    }
  else
    for (int dash = 0; dash < 3; dash++)
      bs_frame_fill (
          frame,
          beam_part (box, level, roundf (((float) dash + 0.3F) * size / 3), roundf (size / 7), 1),
          0, BS_RGBA (ORANGE, 0.75F));
}

static void
paint_laser_tag (const BsCorridorScene *self, const BsFrame *frame, BsCell cell, BsTile tile)
{
  const gboolean lit = bs_corridor_is_lit (self->position, tile);
  const graphene_point_t centre = bs_frame_centre (frame, cell);
  const float half = MIN (9, floorf ((float) frame->cell_size / 2));
  const graphene_rect_t tag =
      GRAPHENE_RECT_INIT (roundf (centre.x) - half, roundf (centre.y) - half, 2 * half, 2 * half);

  bs_frame_fill (frame, tag, 4, lit ? BS_RGBA (ORANGE, 1) : BS_RGBA (NIGHT, 1));
  bs_frame_outline (frame, tag, 4, 1, BS_RGBA (ORANGE, 1));
  bs_frame_text (frame, (char[]){ bs_tiles[tile].symbol, '\0' }, TRUE, centre,
                 lit ? BS_RGBA (0x000000, 1) : BS_RGBA (0xFFA348, 1));
}

static void
paint_column (const BsCorridorScene *self, const BsFrame *frame, int column)
{
  const BsCorridorBoard *board = bs_corridor_get_board (self->position);
  BsTile tagged = BS_TILE_FLOOR;

  for (BsCell cell = { frame->end.row - 1, column }; cell.row >= frame->first.row; cell.row--)
    {
      const BsTile tile = bs_corridor_board_get_tile (board, cell);

      if (tile == BS_TILE_GUARD)
        bs_frame_art (frame, BS_ART_GUARD, bs_frame_centre (frame, cell));
      else if (bs_tile_laser_bit (tile) != 0)
        {
          paint_laser (self, frame, cell, tile);
          if (bs_corridor_board_laser_is_level (bs_corridor_get_board (self->position), cell)
                  ? column % LEVEL_TAG_GAP == 0 || !continues (self, cell, tile, BS_LEFT)
                  : tile != tagged)
            paint_laser_tag (self, frame, cell, tile);
          tagged = tile;
        }
    }
}

static void
paint_terminal (const BsCorridorScene *self, const BsFrame *frame)
{
  const BsCell terminal = bs_corridor_get_board (self->position)->terminal;
  const gboolean won = bs_position_get_state (BS_POSITION (self->position)) == BS_STATE_WON;

  if (!is_visible (frame, terminal))
    return;
  bs_frame_fill (frame, bs_frame_cell (frame, terminal, 1), corner (frame),
                 won ? BS_RGBA (GREEN, 0.3F) : BS_RGBA (YELLOW, 0.22F));
  bs_frame_art (frame, won ? BS_ART_TERMINAL_OPEN : BS_ART_TERMINAL,
                bs_frame_centre (frame, terminal));
}

static void
paint_marks (const BsCorridorScene *self, const BsFrame *frame)
{
  if (self->has_target && is_visible (frame, self->target))
    {
      const float size = (float) frame->cell_size;

      bs_frame_outline (frame, bs_frame_cell (frame, self->target, size / 8), size * 3 / 8, 2,
                        BS_RGBA (YELLOW, 1));
      bs_frame_dot (frame, bs_frame_centre (frame, self->target), size / 10, BS_RGBA (YELLOW, 1));
    }
  if (self->has_landing && is_visible (frame, self->landing.to))
    {
      const gboolean fatal = bs_outcome_is_fatal (self->landing.outcome);

      gtk_snapshot_push_opacity (frame->snapshot, 0.55);
      bs_frame_art (frame, fatal ? BS_ART_SNAKE_CAUGHT : BS_ART_SNAKE,
                    bs_frame_centre (frame, self->landing.to));
      gtk_snapshot_pop (frame->snapshot);
      bs_frame_outline (frame, bs_frame_cell (frame, self->landing.to, 0), corner (frame), 2,
                        fatal ? BS_RGBA (RED, 1) : BS_RGBA (GREEN, 1));
    }
}

static void
paint_snake (const BsCorridorScene *self, const BsFrame *frame, graphene_point_t centre)
{
  const gboolean arrived = frame->progress >= 1;
  const gboolean caught =
      arrived && bs_position_get_state (BS_POSITION (self->position)) == BS_STATE_LOST;
  const BsCell snake = bs_corridor_get_snake (self->position);
  const BsCorridorBoard *board = bs_corridor_get_board (self->position);
  const BsTile under = bs_corridor_board_get_tile (board, snake);

  /* He stops a little short, so that what he has reached shows beside him. */
  if ((under == BS_TILE_TERMINAL || under == BS_TILE_GUARD) && self->trail_length > 1)
    {
      BsDirection back;

      if (bs_cell_direction_to (snake, self->trail[1], &back)
          && frame->progress * (float) bs_cell_distance (snake, self->trail[1])
                 > (float) bs_cell_distance (snake, self->trail[1]) - 0.6F)
        centre = bs_frame_between (frame, snake, bs_cell_step (snake, back, 1), 0.6F);
    }
  bs_frame_dot (frame, centre, (float) frame->cell_size / 2,
                caught ? BS_RGBA (RED, 0.45F) : BS_RGBA (GREEN, 0.22F));
  bs_frame_art (frame, caught ? BS_ART_SNAKE_CAUGHT : BS_ART_SNAKE, centre);
}

static void
paint (BsScene *scene, const BsFrame *frame)
{
  BsCorridorScene *self = (BsCorridorScene *) scene;
  const BsCell snake = bs_corridor_get_snake (self->position);
  const graphene_point_t walker = bs_frame_between (
      frame, self->trail_length > 1 ? self->trail[1] : snake, snake, frame->progress);

  paint_floor (self, frame);
  paint_lane (self, frame);
  for (guint i = 1; i < self->trail_length; i++)
    bs_frame_trail (frame, bs_frame_centre (frame, self->trail[i]),
                    i == 1 ? walker : bs_frame_centre (frame, self->trail[i - 1]),
                    BS_RGBA (GREEN, 0.85F - 0.15F * (float) i));
  for (int column = frame->first.column; column < frame->end.column; column++)
    paint_column (self, frame, column);
  paint_terminal (self, frame);
  paint_marks (self, frame);
  paint_snake (self, frame, walker);
}

static BsRulerMark
mark (BsScene *scene, GtkOrientation axis, int index)
{
  const BsCorridorScene *self = (BsCorridorScene *) scene;
  const BsCell snake = bs_corridor_get_snake (self->position);
  const BsCell cell = axis == GTK_ORIENTATION_HORIZONTAL ? (BsCell){ snake.row, index }
                                                         : (BsCell){ index, snake.column };
  const int distance = bs_cell_distance (snake, cell);
  const gboolean is_target = self->has_target && bs_cell_equal (cell, self->target);
  BsRulerMark ruler = { .number = distance,
                        .bold = distance == 0 || is_target,
                        .colour = BS_RGBA (0xA3AEBB, 1) };

  if (is_target)
    ruler.colour = BS_RGBA (YELLOW, 1);
  else if (distance == 0)
    ruler.colour = BS_RGBA (0xFFFFFF, 1);
  else if (is_in_lane (self, cell))
    ruler.colour = BS_RGBA (GREEN, 1);
  g_snprintf (ruler.text, sizeof ruler.text, "%d", distance);
  return ruler;
}

void
bs_corridor_scene_aim (BsCorridorScene *self, BsDirection direction)
{

  self->direction = direction;
  self->lane_length = 0;
  if (bs_position_get_state (BS_POSITION (self->position)) == BS_STATE_PLAYING)
    self->lane_length = bs_sighting_safe_steps (bs_corridor_look (self->position, direction));
}

void
bs_corridor_scene_init (BsCorridorScene *self, BsCorridor *position)
{
  *self = (BsCorridorScene){
    .parent = { { BS_CORRIDOR_ROWS, bs_corridor_get_board (position)->length }, paint, mark },
    .position = g_object_ref (position),
  };
  bs_corridor_scene_aim (self, BS_RIGHT);
}

void
bs_corridor_scene_clear (BsCorridorScene *self)
{
  g_clear_object (&self->position);
  g_clear_pointer (&self->floor, gsk_render_node_unref);
}
