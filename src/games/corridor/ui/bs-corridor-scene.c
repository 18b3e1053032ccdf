#include "games/corridor/ui/bs-corridor-scene.h"

#include <math.h>

#define TRAIL_MOVES 4
/* The cells that Snake runs in one cycle of his animation, which is two strides. */
#define CELLS_TO_A_PHASE 3.F
#define LEAST_NUMBERED_CELL 30

static const BsCorridorBoard *
board_of (const BsCorridorScene *self)
{
  return bs_corridor_get_board (self->position);
}

static BsState
state_of (const BsCorridorScene *self)
{
  return bs_position_get_state (BS_POSITION (self->position));
}

static gboolean
is_in_lane (const BsCorridorScene *self, BsCell cell)
{
  const BsCell snake = bs_corridor_get_snake (self->position);
  BsDirection direction;

  return bs_cell_direction_to (snake, cell, &direction) && direction == self->direction
         && bs_cell_distance (snake, cell) <= self->lane_length;
}

static guint8 *
locate_reachable (const BsCorridorScene *self, BsCell cell)
{
  return &self->reachable[cell.column * board_of (self)->rows + cell.row];
}

static void
paint_lane_cell (const BsCorridorScene *self, const BsFrame *frame, BsCell cell)
{
  const BsCell snake = bs_corridor_get_snake (self->position);
  const int steps = bs_cell_distance (snake, cell);
  const gboolean is_walked =
      self->landing != NULL
      && steps <= bs_cell_distance (snake, bs_corridor_get_snake (self->landing));
  char number[8];

  bs_frame_fill (
      frame, bs_frame_cell (frame, cell, 0), 0,
      BS_RGBA (BS_ROOM_GREEN, (is_walked ? 0.3F : 0.11F) + (frame->high_contrast ? 0.2F : 0)));
  g_snprintf (number, sizeof number, "%d", steps);
  if (frame->cell_size >= LEAST_NUMBERED_CELL && steps < 100
      && bs_corridor_board_get_tile (board_of (self), cell) == BS_TILE_FLOOR)
    bs_frame_text (frame, number, TRUE, bs_frame_centre (frame, cell), BS_RGBA (0xB8F5CE, 0.9F));
}

/* Dims the floor that cannot be reached, and lights the lane. */
static void
tint_floor (const BsCorridorScene *self, const BsFrame *frame, const BsStill *still)
{
  const gboolean shows_lane = still->has_arrived && self->look_ahead == 0;

  for (BsCell cell = frame->first; cell.column < frame->end.column; cell.column++)
    for (cell.row = frame->first.row; cell.row < frame->end.row; cell.row++)
      if (shows_lane && is_in_lane (self, cell))
        paint_lane_cell (self, frame, cell);
      else if (!*locate_reachable (self, cell)
               && bs_corridor_board_get_tile (board_of (self), cell) == BS_TILE_FLOOR)
        bs_frame_fill (frame, bs_frame_cell (frame, cell, 0), 0, BS_RGBA (BS_INK_OUTLINE, 0.7F));
}

static void
paint_marks (const BsCorridorScene *self, const BsFrame *frame, const BsStill *still)
{
  const float size = (float) frame->cell_size;

  if (self->has_target && still->has_arrived)
    bs_frame_outline (frame, bs_frame_cell (frame, self->target, size / 12), size * 5 / 12,
                      MAX (2, size / 16), BS_RGBA (BS_ROOM_YELLOW, 1));
  if (self->landing == NULL)
    return;

  const BsCell cell = bs_corridor_get_snake (self->landing);
  const gboolean fatal = bs_position_is_over (BS_POSITION (self->landing));
  gtk_snapshot_push_opacity (frame->snapshot, 0.55);
  bs_frame_figure (frame,
                   (BsFigure){ BS_COSTUME_SNAKE, fatal ? BS_POSE_CAUGHT : BS_POSE_CROUCH,
                               fatal ? BS_DOWN : self->direction },
                   bs_frame_centre (frame, cell));
  gtk_snapshot_pop (frame->snapshot);
  bs_frame_outline (frame, bs_frame_cell (frame, cell, 0), size / 8, MAX (2, size / 20),
                    BS_RGBA (fatal ? BS_ROOM_RED : BS_ROOM_GREEN, 1));
}

static const BsCorridorEvent *
event_of (const BsCorridorScene *self)
{
  return bs_corridor_get_event (self->position);
}

static gboolean
has_triumphed (const BsCorridorScene *self)
{
  return state_of (self) == BS_STATE_ASKING || state_of (self) == BS_STATE_WON;
}

static graphene_point_t
locate_snake (const BsFrame *frame, const BsStill *still)
{
  const float size = (float) frame->cell_size;

  return GRAPHENE_POINT_INIT (frame->left + (still->snake.x + 0.5F) * size,
                              frame->top + (still->snake.y + 0.5F) * size);
}

static void
paint_ribbon (const BsFrame *frame, graphene_point_t from, graphene_point_t to)
{
  const float half = MAX (1, roundf ((float) frame->cell_size / 18));
  graphene_rect_t line = GRAPHENE_RECT_INIT (roundf (from.x), roundf (from.y),
                                             roundf (to.x - from.x), roundf (to.y - from.y));

  bs_frame_fill (frame, *graphene_rect_inset (&line, -half, -half), 0, BS_RGBA (BS_ROOM_GREEN, 1));
  bs_frame_fill (frame, *graphene_rect_inset (&line, -2 * half, -2 * half), 0,
                 BS_RGBA (BS_ROOM_GREEN, 0.2F));
  bs_frame_dot (frame, from, 3 * half, BS_RGBA (0xD9FFE9, 1));
}

/* The last few moves fade behind Snake, but a route that has won is lit from end to end. */
static void
paint_route (const BsCorridorScene *self, const BsFrame *frame, const BsStill *still)
{
  const gboolean is_lit = has_triumphed (self) && (still->is_replay || still->has_arrived);
  graphene_point_t to = locate_snake (frame, still);

  for (guint age = 0; age <= still->move && self->film.n_moves > 0; age++)
    {
      const graphene_point_t from =
          bs_frame_centre (frame, self->film.route[still->move - age].cell);

      if (is_lit)
        paint_ribbon (frame, from, to);
      else if (age < TRAIL_MOVES)
        bs_frame_trail (frame, from, to, BS_RGBA (BS_ROOM_GREEN, 0.6F - 0.15F * (float) age));
      to = from;
    }
}

static gboolean
is_near_danger (const BsCorridorScene *self, guint count)
{
  for (BsDirection side = 0; side < BS_N_DIRECTIONS; side++)
    {
      const BsCell cell = bs_cell_step (bs_corridor_get_snake (self->position), side, 1);
      const BsTile tile = bs_corridor_board_get_tile (board_of (self), cell);

      if (tile == BS_TILE_GUARD
          || (tile != BS_TILE_WALL && bs_corridor_is_deadly (board_of (self), cell, count)))
        return TRUE;
    }
  return FALSE;
}

static BsFigure
pose_snake (const BsCorridorScene *self, const BsStill *still)
{
  if (still->is_running)
    return (BsFigure){ BS_COSTUME_SNAKE, BS_POSE_RUN, still->heading,
                       still->steps_taken / CELLS_TO_A_PHASE };
  if (!still->has_arrived)
    return (BsFigure){ BS_COSTUME_SNAKE, BS_POSE_CROUCH,
                       still->steps_taken > 0 ? still->heading : self->direction };
  if (has_triumphed (self))
    return (BsFigure){ BS_COSTUME_SNAKE, BS_POSE_CHEER, BS_DOWN, 2 * still->reaction };
  if (state_of (self) == BS_STATE_LOST)
    return (BsFigure){ BS_COSTUME_SNAKE, still->reaction < 1 ? BS_POSE_STARTLED : BS_POSE_CAUGHT,
                       BS_DOWN, still->reaction };
  /* He has just taken a gem or used a tool. */
  if (still->reaction < 1)
    return (BsFigure){ BS_COSTUME_SNAKE, BS_POSE_CHEER, BS_DOWN, still->reaction };
  return (BsFigure){ BS_COSTUME_SNAKE,
                     is_near_danger (self, still->moment.count) ? BS_POSE_CROUCH : BS_POSE_STAND,
                     self->direction };
}

static gboolean
hides_something (const BsCorridorScene *self, BsDirection side)
{
  const BsCorridorBoard *board = board_of (self);
  const BsCell cell = bs_cell_step (bs_corridor_get_snake (self->position), side, 1);
  const int reach = board->kit.card_bits > 4;

  for (int offset = -reach; offset <= reach; offset++)
    if (bs_corridor_board_get_entry (board, bs_cell_step (cell, BS_RIGHT, offset)) != NULL
        || bs_cell_equal (bs_cell_step (cell, BS_RIGHT, offset), board->terminal))
      return TRUE;
  /* He stops short of the terminal, which is then just over his head. */
  return side == BS_UP && has_triumphed (self) && self->direction == BS_UP;
}

/* The keycard is drawn over Snake's head, or at his feet if it would hide something. */
static void
paint_keycard (const BsCorridorScene *self, const BsFrame *frame, const BsStill *still)
{
  const BsKit *kit = &board_of (self)->kit;
  const BsRoomMoment *moment = &still->moment;
  const gboolean is_low =
      still->has_arrived && hides_something (self, BS_UP) && !hides_something (self, BS_DOWN);
  graphene_point_t foot = locate_snake (frame, still);

  foot.y += is_low ? 0.42F * (float) frame->cell_size + bs_room_get_keycard_height (frame)
                   : -0.66F * (float) frame->cell_size;
  bs_room_draw_keycard (frame,
                        (BsKeycard){ kit->card_bits, moment->card, moment->earlier_card,
                                     moment->door_travel, bs_card_opens_door (kit, moment->card) },
                        foot);
}

static void
paint_snake (const BsCorridorScene *self, const BsFrame *frame, const BsStill *still)
{
  const graphene_point_t centre = locate_snake (frame, still);
  const gboolean is_reacting = still->has_arrived && still->reaction < 1;

  if (is_reacting && event_of (self)->outcome == BS_OUTCOME_USED_TOOL)
    bs_frame_glow (frame, centre, 1.5F, BS_ROOM_VIOLET);
  bs_frame_figure (frame, pose_snake (self, still), centre);
  if (board_of (self)->kit.card_bits > 0)
    paint_keycard (self, frame, still);
  if (is_reacting && bs_corridor_took_gem (self->position))
    bs_frame_pop (
        frame, BS_ART_GEM,
        GRAPHENE_POINT_INIT (centre.x,
                             centre.y - (float) frame->cell_size * (0.6F + 0.6F * still->reaction)),
        0.8F, still->reaction);
  if (is_reacting && has_triumphed (self))
    bs_frame_confetti (frame, centre, still->reaction);
}

/* The room flashes red once and stays tinted, and whatever ended the match is pointed at. */
static void
paint_alarm (const BsCorridorScene *self, const BsFrame *frame, const BsStill *still)
{
  const BsCorridorEvent *event = event_of (self);
  const graphene_rect_t area = bs_frame_area (frame, self->parent.headroom);

  bs_frame_fill (frame, area, 0, BS_RGBA (0xFF1F3A, 0.09F + 0.2F * (1 - still->reaction)));
  bs_frame_outline (frame, area, 0, 3, BS_RGBA (BS_ROOM_RED, 1));
  if (event->outcome == BS_OUTCOME_RAISED_ALARM)
    bs_frame_pop (frame, BS_ART_HIT,
                  bs_frame_between (frame, event->to,
                                    bs_cell_step (event->to, event->action.direction, 1), 0.6F),
                  0.8F, still->reaction);
  else if (still->moment.has_catcher)
    bs_frame_pop (frame, BS_ART_ALERT,
                  bs_frame_between (frame, still->moment.catcher,
                                    bs_cell_step (still->moment.catcher, BS_UP, 1), 0.85F),
                  0.7F, still->reaction);
}

static void
paint (BsScene *scene, const BsFrame *frame)
{
  const BsCorridorScene *self = (BsCorridorScene *) scene;
  BsStill still = bs_move_film_get_still (&self->film, frame->progress);
  const gboolean is_caught = still.has_arrived && state_of (self) == BS_STATE_LOST;

  still.moment.count += self->look_ahead;
  bs_room_paint_ground (&self->room, frame);
  tint_floor (self, frame, &still);
  bs_frame_glow (frame, locate_snake (frame, &still), 1.7F,
                 is_caught ? bs_ink_fade (BS_INK_WHITE, 0.5) : bs_ink_fade (BS_ROOM_GREEN, 0.3));
  paint_route (self, frame, &still);
  bs_room_paint_markings (&self->room, frame, &still.moment);
  bs_room_paint_things (&self->room, frame, &still.moment);
  paint_marks (self, frame, &still);
  if (is_caught)
    paint_alarm (self, frame, &still);
  paint_snake (self, frame, &still);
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
                        .colour = BS_RGBA (0x9AA6CF, 1) };

  if (is_target)
    ruler.colour = BS_RGBA (BS_ROOM_YELLOW, 1);
  else if (distance == 0)
    ruler.colour = BS_RGBA (0xFFFFFF, 1);
  else if (is_in_lane (self, cell))
    ruler.colour = BS_RGBA (BS_ROOM_GREEN, 1);
  g_snprintf (ruler.text, sizeof ruler.text, "%d", distance);
  return ruler;
}

void
bs_corridor_scene_aim (BsCorridorScene *self, BsDirection direction)
{
  self->direction = direction;
  self->lane_length = state_of (self) == BS_STATE_PLAYING
                          ? bs_sighting_safe_steps (bs_corridor_look (self->position, direction))
                          : 0;
}

/* Marks the cells that Snake could reach with all doors open and no watchers. The terminal cannot
 * be crossed. */
static void
flood_from_start (BsCorridorScene *self)
{
  const BsCorridorBoard *board = board_of (self);
  g_autofree BsCell *queue = g_new (BsCell, (gsize) board->rows * board->length);
  guint n_queued = 0;

  queue[n_queued++] = board->start;
  *locate_reachable (self, board->start) = TRUE;
  for (guint next = 0; next < n_queued; next++)
    for (BsDirection direction = 0; direction < BS_N_DIRECTIONS; direction++)
      {
        const BsCell cell = bs_cell_step (queue[next], direction, 1);

        if (bs_tiles[bs_corridor_board_get_tile (board, cell)].on_entry == BS_OUTCOME_MOVED
            && !*locate_reachable (self, cell))
          {
            *locate_reachable (self, cell) = TRUE;
            queue[n_queued++] = cell;
          }
      }
}

void
bs_corridor_scene_follow (BsCorridorScene *self, BsMatch *match)
{
  g_set_object (&self->position, BS_CORRIDOR (bs_match_get_position (match)));
  bs_move_film_clear (&self->film);
  bs_move_film_init (&self->film, match);
  self->look_ahead = 0;
  bs_corridor_scene_aim (self, self->direction);
}

void
bs_corridor_scene_init (BsCorridorScene *self, BsMatch *match, BsRoomLook look)
{
  const BsCorridorBoard *board =
      bs_corridor_get_board (BS_CORRIDOR (bs_match_get_position (match)));

  *self = (BsCorridorScene){
    .parent = { .paint = paint, .mark = mark, .fits_whole = board->is_heist },
    .direction = board->terminal.column < board->start.column ? BS_LEFT : BS_RIGHT,
    .room = { board, look },
    .reachable = g_new0 (guint8, (gsize) board->rows * board->length),
  };
  bs_room_shape_scene (&self->room, &self->parent);
  bs_corridor_scene_follow (self, match);
  flood_from_start (self);
}

void
bs_corridor_scene_clear (BsCorridorScene *self)
{
  g_clear_object (&self->position);
  g_clear_object (&self->landing);
  g_clear_pointer (&self->reachable, g_free);
  bs_move_film_clear (&self->film);
}
