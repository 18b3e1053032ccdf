#include "games/archers/ui/bs-forest-scene.h"

#define STEP_MS 200
#define SHOT_MS 380
#define REACTION_MS 900
/* The share of a shot spent drawing the bow, and of the reaction spent falling. */
#define DRAW_SHARE 0.3F
#define FALL_SHARE 0.3F

/* In cells. */
#define GLADE_HEADROOM 0.6F

#define SIDE BS_ART_SIDE
#define SKY_HEIGHT (GLADE_HEADROOM * SIDE)
#define GRASS 0x5C8F4E

/* How far the last action has come, and then the reaction to it, each from 0 to 1. */
typedef struct
{
  const BsDuelEvent *event; /* or NULL */
  float action;
  float reaction;
} Moment;

static void
paint_turf (cairo_t *cr, int row, int column)
{
  const guint kind = bs_scatter (row, column, 7);

  for (int tuft = 0; tuft < 3; tuft++)
    {
      const double x = 12 + bs_scatter (row * 3 + tuft, column, 76), y = 22 + tuft * 33;

      BS_TRACE (cr, x - 5, y - 7, x - 2, y, x, y - 10, x + 2, y, x + 6, y - 6);
      bs_paint_stroke (cr, 1.8, bs_ink_fade (tuft == 1 ? 0xC4E89A : 0x234A2B, 0.3));
    }
  /* Daisies keep to a corner, away from the marks that mean something. */
  for (int daisy = 0; kind < 2 && daisy < 3; daisy++)
    bs_paint_disc (cr, 12 + kind * 64 + daisy * 6, 82 + daisy % 2 * 7, 2.2,
                   bs_ink_fade (0xF5F0D0, 0.7));
}

static void
paint_forest_edge (cairo_t *cr, int width)
{
  cairo_rectangle (cr, 0, -SKY_HEIGHT - 5, width, SKY_HEIGHT + 5);
  bs_paint_blend (cr, -SKY_HEIGHT, 0x3B3A7A, -10, 0xF7B27A);
  bs_paint_glow (cr, width * 0.3, -22, 60, 0x40FFE9B8);
  bs_paint_disc (cr, width * 0.3, -26, 17, 0xFFF3D0);
  for (int layer = 0; layer < 2; layer++)
    {
      for (int x = layer * 13; x < width + 26; x += 26)
        BS_TRACE (cr, x - 17, 0, x, -18.0 - bs_scatter (x, layer, layer == 0 ? 28 : 18), x + 17, 0);
      bs_paint_fill (cr, layer == 0 ? 0x3D4A66 : 0x142E2B);
    }
}

static void
paint_glade (cairo_t *cr, const BsStamp *stamp)
{
  const int size = stamp->details[0], width = size * SIDE;
  const gboolean high_contrast = stamp->details[1];

  bs_paint_use (cr, high_contrast ? BS_INK_WHITE : GRASS);
  cairo_paint (cr);
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      {
        cairo_save (cr);
        cairo_translate (cr, column * SIDE, row * SIDE);
        if (high_contrast)
          bs_paint_box (cr, 1, 1, SIDE - 2, SIDE - 2, 0, 0x1D3A24);
        else
          {
            bs_paint_box (cr, 0, 0, SIDE, SIDE, 0,
                          bs_ink_fade (0x0B2A1E, (row + column) % 2 * 0.14));
            paint_turf (cr, row, column);
          }
        cairo_restore (cr);
      }

  if (!high_contrast)
    {
      cairo_rectangle (cr, 0, 0, width, width);
      bs_paint_blend (cr, 0, bs_ink_fade (0x0B1A2E, 0), width, bs_ink_fade (0x0B1A2E, 0.35));
      bs_paint_glow (cr, width * 0.3, 0, width * 0.8, bs_ink_fade (0xFFD98A, 0.3));
      cairo_rectangle (cr, 0, 0, width, 35);
      bs_paint_blend (cr, 0, bs_ink_fade (0x06150F, 0.55), 35, bs_ink_fade (0x06150F, 0));
    }
  paint_forest_edge (cr, width);
}

/* A clearing at dusk with the forest behind it, for a board of @size by @size. */
static void
draw_glade (const BsFrame *frame, int size)
{
  const float width = (float) size * SIDE;

  bs_frame_stamp (frame,
                  &(BsStamp){ paint_glade,
                              { { 0, -SKY_HEIGHT }, { width, width + SKY_HEIGHT } },
                              { size, frame->high_contrast } },
                  bs_frame_centre (frame, (BsCell){ 0, 0 }));
}

guint
bs_forest_get_action_ms (BsArchers *duel)
{
  const BsDuelEvent *event = bs_archers_get_event (duel);

  return event != NULL && event->action.kind == BS_DUEL_SHOOT ? SHOT_MS : STEP_MS;
}

guint
bs_forest_get_film_ms (BsArchers *duel)
{
  const gboolean goes_on = bs_position_get_state (BS_POSITION (duel)) == BS_STATE_PLAYING;

  return bs_forest_get_action_ms (duel) + (goes_on ? 0 : REACTION_MS);
}

gboolean
bs_forest_is_triumph (BsArchers *duel)
{
  BsPlayer winner;

  return bs_archers_get_round_winner (duel, &winner)
         && (winner == BS_PLAYER_A || bs_archers_get_options (duel)->opponent == BS_OPPONENT_HUMAN);
}

static Moment
find_moment (const BsForestScene *self, float progress)
{
  const float ms = progress * (float) bs_forest_get_film_ms (self->position);
  const float action_ms = (float) bs_forest_get_action_ms (self->position);

  return (Moment){ bs_archers_get_event (self->position), MIN (1, ms / action_ms),
                   CLAMP ((ms - action_ms) / REACTION_MS, 0, 1) };
}

static GdkRGBA
player_colour (BsPlayer player, float alpha)
{
  return player == BS_PLAYER_A ? BS_RGBA (0xA8D1FF, alpha) : BS_RGBA (0xFFC07A, alpha);
}

/* A tree is a little taller than its cell, and shakes when an arrow strikes it. */
static void
paint_plant (const BsForestScene *self, const BsFrame *frame, const Moment *moment, BsCell cell)
{
  const BsGround ground = bs_archers_get_ground (self->position, cell);
  const gboolean is_struck =
      moment->event != NULL && moment->event->outcome == BS_OUTCOME_ARROW_IN_TREE
      && bs_cell_equal (moment->event->to, cell) && moment->action > 0.8F && moment->action < 1;
  const graphene_point_t centre = bs_frame_centre (frame, cell);
  const float size = (float) frame->cell_size, height = roundf (1.15F * size);

  if (ground == BS_GROUND_BRAMBLES)
    bs_frame_art (frame, BS_ART_BRAMBLES, centre);
  else if (ground == BS_GROUND_TREE)
    bs_art_draw (frame->widget, frame->snapshot,
                 (cell.row * 2 + cell.column) % 3 == 0 ? BS_ART_TREE_ROUND : BS_ART_TREE,
                 centre.x - height / 2 + (is_struck ? size / 20 * sinf (60 * moment->action) : 0),
                 centre.y + size / 2 - height, (int) height);
}

static void
paint_arrow (const BsFrame *frame, graphene_point_t centre, BsDirection direction)
{
  bs_frame_art_turned (frame, BS_ART_ARROW, centre, bs_direction_degrees (direction));
}

static void
paint_choices (const BsForestScene *self, const BsFrame *frame)
{
  const BsPlayer turn = bs_archers_get_turn (self->position);
  const BsCell archer = bs_archers_get_cell (self->position, turn);
  const float size = (float) frame->cell_size;

  bs_frame_fill (frame, bs_frame_cell (frame, archer, 2), size / 8, BS_RGBA (0xFFFFFF, 0.16F));
  bs_frame_outline (frame, bs_frame_cell (frame, archer, 2), size / 8, 3, BS_RGBA (0xFFFFFF, 1));
  for (BsDirection direction = 0; self->shows_steps && direction < BS_N_DIRECTIONS; direction++)
    if (bs_archers_check_step (self->position, direction) == BS_REFUSAL_NONE)
      bs_frame_dot (frame, bs_frame_centre (frame, bs_cell_step (archer, direction, 1)), size / 8,
                    player_colour (turn, 1));
}

static void
paint_hint (const BsForestScene *self, const BsFrame *frame)
{
  const BsCell archer = bs_archers_get_cell (self->position, bs_archers_get_turn (self->position));
  const BsCell next = bs_cell_step (archer, self->hint.direction, 1);
  const float size = (float) frame->cell_size;

  bs_frame_outline (frame, bs_frame_cell (frame, next, size / 8), size * 3 / 8, 4,
                    BS_RGBA (0xFFD23F, 1));
  if (self->hint.kind == BS_DUEL_SHOOT)
    paint_arrow (frame, bs_frame_between (frame, archer, next, 0.7F), self->hint.direction);
}

/* A gun sight on each cell that the archer on turn could be hit in. */
static void
paint_fire (const BsForestScene *self, const BsFrame *frame)
{
  const BsCell archer = bs_archers_get_cell (self->position, bs_archers_get_turn (self->position));
  const float size = (float) frame->cell_size, line = MAX (2, roundf (size / 30)),
              tick = roundf (size / 6);
  const GdkRGBA ink = BS_RGBA (0xFFE3DC, 1);

  for (BsCell cell = frame->first; cell.row < frame->end.row; cell.row++)
    for (cell.column = frame->first.column; cell.column < frame->end.column; cell.column++)
      {
        const graphene_rect_t box = bs_frame_cell (frame, cell, roundf (size / 8));
        const graphene_point_t centre = bs_frame_centre (frame, cell);

        if (!bs_archers_is_under_fire (self->position, cell)
            || (bs_archers_get_ground (self->position, cell) != BS_GROUND_GRASS
                && !bs_cell_equal (cell, archer)))
          continue;
        bs_frame_fill (frame, bs_frame_cell (frame, cell, 0), 0, BS_RGBA (0xE0263A, 0.5F));
        bs_frame_outline (frame, bs_frame_cell (frame, cell, roundf (size / 5)), size * 0.3F, line,
                          ink);
        for (int far = 0; far < 2; far++)
          {
            const float offset = (float) far * (box.size.width - tick);

            bs_frame_fill (frame,
                           GRAPHENE_RECT_INIT (box.origin.x + offset, roundf (centre.y - line / 2),
                                               tick, line),
                           0, ink);
            bs_frame_fill (frame,
                           GRAPHENE_RECT_INIT (roundf (centre.x - line / 2), box.origin.y + offset,
                                               line, tick),
                           0, ink);
          }
      }
}

/* A cross on the step that lost, or on the arrow. */
static void
paint_blunder (const BsForestScene *self, const BsFrame *frame)
{
  const BsCell archer = bs_archers_get_cell (self->position, bs_archers_get_turn (self->position));
  const graphene_point_t centre =
      bs_frame_between (frame, archer, bs_cell_step (archer, self->blunder.direction, 1),
                        self->blunder.kind == BS_DUEL_STEP ? 1 : 0.5F);
  const float arm = (float) frame->cell_size / 4, half = arm / 5;

  if (self->blunder.kind == BS_DUEL_SHOOT)
    paint_arrow (frame, centre, self->blunder.direction);

  gtk_snapshot_save (frame->snapshot);
  gtk_snapshot_translate (frame->snapshot, &centre);
  gtk_snapshot_rotate (frame->snapshot, 45);
  bs_frame_fill (frame, GRAPHENE_RECT_INIT (-arm, -half, 2 * arm, 2 * half), 0,
                 BS_RGBA (0xFF4D5A, 1));
  bs_frame_fill (frame, GRAPHENE_RECT_INIT (-half, -arm, 2 * half, 2 * arm), 0,
                 BS_RGBA (0xFF4D5A, 1));
  gtk_snapshot_restore (frame->snapshot);
}

/* The arrow stays where it stopped: its tip in what it hit, or all of it on its last cell. */
static graphene_point_t
arrow_centre (const Moment *moment, const BsFrame *frame)
{
  const BsDuelEvent *event = moment->event;
  const gboolean is_stuck =
      event->outcome == BS_OUTCOME_ARROW_HIT || event->outcome == BS_OUTCOME_ARROW_IN_TREE;
  const float cells = (float) bs_cell_distance (event->from, event->to);
  const float flight = is_stuck ? cells - 0.45F : MAX (cells, 0.3F);

  return bs_frame_between (frame, event->from,
                           bs_cell_step (event->from, event->action.direction, 1),
                           flight * (moment->action - DRAW_SHARE) / (1 - DRAW_SHARE));
}

static BsFigure
pose_archer (const BsForestScene *self, const Moment *moment, BsPlayer player)
{
  const BsDuelEvent *event = moment->event;
  const BsCostume costume = player == BS_PLAYER_A ? BS_COSTUME_ARCHER_A : BS_COSTUME_ARCHER_B;
  const int ahead = bs_archers_get_cell (self->position, !player).column
                    - bs_archers_get_cell (self->position, player).column;
  const BsDirection towards_rival =
      ahead > 0 || (ahead == 0 && player == BS_PLAYER_A) ? BS_RIGHT : BS_LEFT;
  BsPlayer winner;

  if (event != NULL && event->player == player && moment->action < 1
      && event->action.kind != BS_DUEL_NEXT)
    return event->action.kind == BS_DUEL_SHOOT
               ? (BsFigure){ costume, BS_POSE_AIM, event->action.direction }
               : (BsFigure){ costume, BS_POSE_RUN, event->action.direction, moment->action };
  if (moment->action < 1 || !bs_archers_get_round_winner (self->position, &winner))
    return (BsFigure){ costume, BS_POSE_STAND, towards_rival };
  if (winner == player)
    return (BsFigure){ costume, BS_POSE_CHEER, BS_DOWN, 2 * moment->reaction };
  if (moment->reaction < FALL_SHARE)
    return (BsFigure){ costume, BS_POSE_STARTLED, towards_rival, moment->reaction / FALL_SHARE };
  return (BsFigure){ costume,
                     event != NULL && event->outcome == BS_OUTCOME_ARROW_HIT ? BS_POSE_FALLEN
                                                                             : BS_POSE_CAUGHT,
                     towards_rival };
}

/* From the back to the front, so that whoever is nearer hides what is behind. */
static void
paint_plants_and_archers (const BsForestScene *self, const BsFrame *frame, const Moment *moment)
{
  const BsDuelEvent *event = moment->event;

  for (int row = frame->first.row; row < frame->end.row; row++)
    {
      for (int column = frame->first.column; column < frame->end.column; column++)
        paint_plant (self, frame, moment, (BsCell){ row, column });
      for (BsPlayer player = 0; player < BS_N_PLAYERS; player++)
        {
          const BsCell cell = bs_archers_get_cell (self->position, player);
          const gboolean stepped =
              event != NULL && event->player == player && event->outcome == BS_OUTCOME_STEPPED;

          if (cell.row == row)
            bs_frame_figure (
                frame, pose_archer (self, moment, player),
                bs_frame_between (frame, stepped ? event->from : cell, cell, moment->action));
        }
    }
}

/* The glade darkens but for a light on the winner. */
static void
paint_spotlight (const BsForestScene *self, const BsFrame *frame, const Moment *moment)
{
  BsPlayer winner;

  bs_frame_fill (frame, bs_frame_area (frame, GLADE_HEADROOM), 0,
                 BS_RGBA (0x060A1C, 0.4F * MIN (1, 4 * moment->reaction)));
  if (bs_archers_get_round_winner (self->position, &winner))
    bs_frame_glow (frame, bs_frame_centre (frame, bs_archers_get_cell (self->position, winner)),
                   1.6F, bs_ink_fade (0xFFF3B0, 0.85));
}

static void
paint (BsScene *scene, const BsFrame *frame)
{
  const BsForestScene *self = (BsForestScene *) scene;
  const Moment moment = find_moment (self, frame->progress);
  const BsDuelEvent *event = moment.event;
  const gboolean has_arrow =
      event != NULL && event->action.kind == BS_DUEL_SHOOT && moment.action > DRAW_SHARE;
  const gboolean playing = bs_position_get_state (BS_POSITION (self->position)) == BS_STATE_PLAYING;
  BsPlayer winner;

  draw_glade (frame, scene->size.row);
  if (event != NULL && event->outcome == BS_OUTCOME_STEPPED && !self->is_picture)
    {
      bs_frame_fill (frame, bs_frame_cell (frame, event->from, 0), 0, BS_RGBA (0xF9F06B, 0.18F));
      bs_frame_fill (frame, bs_frame_cell (frame, event->to, 0), 0, BS_RGBA (0xF9F06B, 0.3F));
    }
  if (playing && self->shows_fire)
    paint_fire (self, frame);
  if (playing && !self->is_picture)
    paint_choices (self, frame);
  else if (!playing && moment.reaction > 0)
    paint_spotlight (self, frame, &moment);

  if (has_arrow)
    bs_frame_trail (frame, bs_frame_centre (frame, event->from), arrow_centre (&moment, frame),
                    player_colour (event->player, 0.9F));
  paint_plants_and_archers (self, frame, &moment);
  /* An arrow that has hit gives way to a flash, so that it covers no face. */
  if (has_arrow && (event->outcome != BS_OUTCOME_ARROW_HIT || moment.action < 1))
    paint_arrow (frame, arrow_centre (&moment, frame), event->action.direction);
  else if (has_arrow)
    bs_frame_pop (frame, BS_ART_HIT, arrow_centre (&moment, frame), 0.5F,
                  moment.reaction / FALL_SHARE);

  if (bs_forest_is_triumph (self->position)
      && bs_archers_get_round_winner (self->position, &winner))
    bs_frame_confetti (frame, bs_frame_centre (frame, bs_archers_get_cell (self->position, winner)),
                       moment.reaction);
  if (self->has_blunder)
    paint_blunder (self, frame);
  if (playing && self->has_hint)
    paint_hint (self, frame);
}

static BsRulerMark
mark (BsScene *scene, GtkOrientation axis, int index)
{
  if (((BsForestScene *) scene)->is_picture)
    return (BsRulerMark){ 0 };
  return (
      BsRulerMark){ .text = { (char) ((axis == GTK_ORIENTATION_HORIZONTAL ? 'A' : '1') + index) },
                    .colour = BS_RGBA (0xCFE8C8, 1),
                    .bold = TRUE };
}

void
bs_forest_scene_init (BsForestScene *self, BsArchers *position)
{
  const int size = (int) bs_archers_get_options (position)->size;

  *self = (BsForestScene){ .parent = { { size, size },
                                       paint,
                                       mark,
                                       .fits_whole = TRUE,
                                       BS_RGBA (0x5A4630, 1),
                                       GLADE_HEADROOM },
                           .position = g_object_ref (position) };
}

void
bs_forest_scene_clear (BsForestScene *self)
{
  g_clear_object (&self->position);
}
