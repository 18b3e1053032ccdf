#include "games/corridor/ui/bs-room-art.h"

#include "base/bs-number.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIDE BS_ART_SIDE
#define WALL_RISE 12
#define CARD_HEIGHT 46
#define CARD_BIT_WIDTH 25
/* The keycard is drawn for cells of at least this many pixels. */
#define LEAST_CARD_CELL 46
#define N_FLIP_PICTURES 6

static void
stamp_cell (const BsFrame *frame, const BsStamp *stamp, BsCell cell)
{
  bs_frame_stamp (frame, stamp, bs_frame_centre (frame, cell));
}

static void
paint_tiles (cairo_t *cr, const BsFurniture *furniture, int rows, gboolean high_contrast)
{
  /* A whole pixel, however small the cells are, so that they can always be counted. */
  double joint = 1, unused = 0;

  cairo_device_to_user_distance (cr, &joint, &unused);
  joint = MAX (joint, 1.5);
  bs_paint_use (cr, high_contrast ? 0x8794A3 : bs_ink_mix (furniture->floor, BS_INK_WHITE, 0.075));
  cairo_paint (cr);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < BS_BACK_WALL_COLUMNS; column++)
      {
        cairo_save (cr);
        cairo_translate (cr, column * SIDE, row * SIDE);
        cairo_rectangle (cr, 0, 0, SIDE - joint, SIDE - joint);
        bs_paint_fill (cr, high_contrast ? BS_INK_BLACK
                                         : bs_ink_mix (furniture->floor, BS_INK_BLACK,
                                                       (row + column) % 2 * 0.17));
        if (!high_contrast)
          furniture->paint_floor (cr, bs_scatter (row, column, BS_N_FURNISHINGS));
        cairo_restore (cr);
      }
}

static void
paint_floor (cairo_t *cr, const BsStamp *stamp)
{
  const BsFurniture *furniture = bs_room_furniture (stamp->details[0]);
  const int rows = stamp->details[1], width = BS_BACK_WALL_COLUMNS * SIDE;
  const gboolean high_contrast = stamp->details[2];

  paint_tiles (cr, furniture, rows, high_contrast);
  if (!high_contrast)
    {
      /* Each shaft of light slants on into the next piece of floor. */
      for (int left = -155; left < width; left += 200)
        BS_TRACE (cr, left, 0, left + 110, 0, left + 230, 330, left + 100, 330);
      bs_paint_blend (cr, 0, bs_ink_fade (furniture->light, 0.17), 330,
                      bs_ink_fade (furniture->light, 0));
      cairo_rectangle (cr, 0, 0, width, 30);
      bs_paint_blend (cr, 0, bs_ink_fade (BS_INK_BLACK, 0.5), 30, bs_ink_fade (BS_INK_BLACK, 0));
    }

  cairo_translate (cr, 0, -BS_BACK_WALL_HEIGHT);
  cairo_rectangle (cr, -SIDE, -SIDE, width + 2 * SIDE, SIDE + BS_BACK_WALL_HEIGHT);
  cairo_clip (cr);
  bs_paint_use (cr, bs_ink_mix (furniture->rim, BS_INK_BLACK, 0.45));
  cairo_paint (cr);
  if (!high_contrast)
    furniture->paint_back_wall (cr);
  bs_paint_box (cr, 0, BS_BACK_WALL_HEIGHT - 4, width, 4, 0, furniture->rim);
}

void
bs_room_draw_floor (const BsRoom *room, const BsFrame *frame, int column)
{
  const int rows = room->board->rows;

  stamp_cell (frame,
              &(BsStamp){ paint_floor,
                          { { 0, -BS_BACK_WALL_HEIGHT },
                            { BS_BACK_WALL_COLUMNS * SIDE, rows * SIDE + BS_BACK_WALL_HEIGHT } },
                          { room->look, rows, frame->high_contrast } },
              (BsCell){ 0, column });
}

static void
paint_wall (cairo_t *cr, const BsStamp *stamp)
{
  const BsFurniture *furniture = bs_room_furniture (stamp->details[0]);
  const guint variant = stamp->details[1];
  const gboolean shows_face = stamp->details[2], high_contrast = stamp->details[3];
  const double height = shows_face ? SIDE + WALL_RISE - BS_WALL_FACE_HEIGHT : SIDE;

  bs_paint_use (cr, bs_ink_mix (furniture->face, BS_INK_BLACK, 0.45));
  cairo_paint (cr);
  cairo_translate (cr, 0, -WALL_RISE);
  bs_paint_box (cr, 1, 1, SIDE - 2, height - 1, 3, high_contrast ? 0xC8D0DC : furniture->top);
  if (!high_contrast)
    furniture->paint_top (cr, variant, height);
  bs_paint_box (cr, 2, 1, SIDE - 4, 2.5, 1, bs_ink_fade (BS_INK_WHITE, 0.22));
  if (!shows_face)
    return;

  cairo_translate (cr, 0, height);
  bs_paint_box (cr, 1, 0, SIDE - 2, BS_WALL_FACE_HEIGHT, 0,
                high_contrast ? 0x8794A3 : furniture->face);
  if (!high_contrast)
    furniture->paint_face (cr, variant);
  cairo_rectangle (cr, 0, 0, SIDE, BS_WALL_FACE_HEIGHT);
  bs_paint_blend (cr, 10, bs_ink_fade (BS_INK_BLACK, 0), BS_WALL_FACE_HEIGHT,
                  bs_ink_fade (BS_INK_BLACK, 0.28));
}

void
bs_room_draw_wall (const BsRoom *room, const BsFrame *frame, BsCell cell)
{
  const gboolean shows_face =
      cell.row == room->board->rows - 1
      || bs_corridor_board_get_tile (room->board, bs_cell_step (cell, BS_DOWN, 1)) != BS_TILE_WALL;

  stamp_cell (frame,
              &(BsStamp){ paint_wall,
                          { { 0, -WALL_RISE }, { SIDE, SIDE + (shows_face ? WALL_RISE : 0) } },
                          { room->look, (int) bs_scatter (cell.row, cell.column, BS_N_FURNISHINGS),
                            shows_face, frame->high_contrast } },
              cell);
}

/* Tall and narrow, since no font leaves four digits legible on a small cell. */
static void
paint_bit (cairo_t *cr, gboolean is_one, double x, double y, double height, BsInk ink)
{
  if (is_one)
    BS_TRACE (cr, x - 5, y - height / 2 + 5, x + 2, y - height / 2, x + 2, y + height / 2);
  else
    bs_trace_box (cr, x - 6.5, y - height / 2, 13, height, 6.5);
  bs_paint_stroke (cr, is_one ? 6.5 : 4.5, ink);
}

static void
paint_nibble (cairo_t *cr, guint bits, double y, double height)
{
  for (int place = 0; place < 4; place++)
    {
      const gboolean is_one = (bits >> (3 - place) & 1) != 0;

      paint_bit (cr, is_one, 17.5 + place * 21.7, y, height, is_one ? BS_INK_WHITE : 0xB4C0E0);
    }
}

/* The stamp's text is the pad's name. */
static void
paint_pad (cairo_t *cr, const BsStamp *stamp)
{
  static const BsInk inks[] = {
    [BS_PAD_AND] = 0xFFA8D9, [BS_PAD_OR] = BS_ROOM_CYAN, [BS_PAD_XOR] = 0xC9A8FF,
    [BS_PAD_ADD] = 0xB5F078, [BS_PAD_NOT] = 0xFFFFFF,    [BS_PAD_SHL] = 0x7FF0DC,
    [BS_PAD_SHR] = 0x7FF0DC,
  };
  const BsPadOperation operation = stamp->details[0];
  const guint value = stamp->details[1];
  const gboolean is_byte = stamp->details[2] > 4 && bs_pad_has_operand (operation);
  const BsInk ink = inks[operation], dark = bs_ink_mix (ink, 0x050812, 0.88);
  const double band = is_byte ? 28 : 38;

  bs_paint_box (cr, 0, 0, SIDE, 90, 12, ink);
  bs_paint_box (cr, 3.5, band, 93, 86.5 - band, 9, dark);
  bs_paint_text (cr, stamp->text, 50, band / 2 + 1, band - 4, 86, BS_INK_OUTLINE);
  if (is_byte)
    {
      paint_nibble (cr, value >> 4, 43, 19);
      paint_nibble (cr, value, 71, 19);
    }
  else if (bs_pad_has_operand (operation))
    paint_nibble (cr, value, 62, 29);
  else if (operation == BS_PAD_NOT)
    {
      paint_bit (cr, FALSE, 19, 62, 29, BS_INK_WHITE);
      paint_bit (cr, TRUE, 81, 62, 29, BS_INK_WHITE);
      BS_TRACE (cr, 32, 62, 46, 51, 46, 73);
      BS_TRACE (cr, 68, 62, 54, 51, 54, 73);
      bs_paint_fill (cr, ink);
    }
  else
    {
      const double way = operation == BS_PAD_SHL ? -1 : 1;

      BS_TRACE (cr, 50 + 34 * way, 62, 50 + 4 * way, 46, 50 + 4 * way, 78);
      bs_paint_fill (cr, ink);
      paint_bit (cr, TRUE, 50 - 18 * way, 62, 29, BS_INK_WHITE);
    }
}

/* The stamp's text is the door's number and, on a second line, its base. */
static void
paint_door (cairo_t *cr, const BsStamp *stamp)
{
  const gboolean is_open = stamp->details[0];
  g_auto (GStrv) lines = g_strsplit (stamp->text, "\n", 2);

  if (is_open)
    {
      bs_paint_box (cr, 0, 0, SIDE, SIDE, 0, bs_ink_fade (BS_ROOM_GREEN, 0.2));
      for (int post = 0; post < 4; post++)
        bs_paint_box (cr, post % 2 == 0 ? 0 : 86, post < 2 ? 0 : 76, 14, 14, 2, BS_ROOM_GREEN);
    }
  else
    {
      bs_trace_box (cr, 0, 0, SIDE, SIDE, 4);
      bs_paint_blend (cr, 0, 0xD5F3FF, SIDE, 0x2F8FBF);
      bs_paint_box (cr, 6, 6, 88, 56, 4, 0x07283B);
    }
  bs_paint_text (cr, lines[0], 50, 34, 58, 80, is_open ? BS_ROOM_GREEN : BS_INK_WHITE);
  bs_paint_text (cr, lines[1], 50, 76, 27, is_open ? 68 : 92,
                 is_open ? BS_ROOM_GREEN : BS_INK_OUTLINE);
}

static char *
name_pad (const BsLegendEntry *pad)
{
  if (pad->operation == BS_PAD_ADD)
    return g_strdup_printf ("+%u", pad->value);
  if (pad->operation == BS_PAD_SHL || pad->operation == BS_PAD_SHR)
    /* Translators: on a floor pad that shifts bits; at most six letters. */
    return g_strdup (C_ ("pad", "SHIFT"));
  return g_ascii_strup (bs_pad_keys[pad->operation], -1);
}

static char *
name_door (const BsKit *kit, const BsLegendEntry *door)
{
  const int value = bs_kit_signed_value (kit, door->value);
  g_autofree char *number = door->is_signed
                                ? g_strdup_printf (value < 0 ? "−%d" : "%d", ABS (value))
                                : bs_number_write (door->value, door->shown);

  /* Translators: on a door whose number is in two's complement; at most seven letters. */
  return g_strjoin ("\n", number,
                    door->is_signed ? C_ ("base tag", "signed") : bs_base_tag (door->shown), NULL);
}

void
bs_room_draw_letter (const BsRoom *room, const BsFrame *frame, BsCell cell, gboolean is_open)
{
  const BsKit *kit = &room->board->kit;
  const BsLegendEntry *entry = bs_corridor_board_get_entry (room->board, cell);
  g_autofree char *name = entry->tile == BS_TILE_PAD ? name_pad (entry) : name_door (kit, entry);
  const BsStamp pad = { paint_pad,
                        BS_STAMP_BOUNDS (0),
                        { entry->operation, entry->value, (int) kit->card_bits },
                        g_intern_string (name) };
  const BsStamp door = { paint_door, BS_STAMP_BOUNDS (0), { is_open }, pad.text };

  stamp_cell (frame, entry->tile == BS_TILE_PAD ? &pad : &door, cell);
}

static void
paint_stripes (cairo_t *cr, const BsStamp *stamp)
{
  const gboolean high_contrast = stamp->details[0];

  bs_trace_box (cr, 7, 6, 85, 85, 12);
  bs_paint_use (cr, BS_ROOM_AMBER);
  cairo_set_line_width (cr, 3.5);
  cairo_set_dash (cr, (double[]){ 10, 7 }, 2, 0);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_clip (cr);
  for (int x = 0; x < 2 * SIDE; x += 28)
    BS_TRACE (cr, x, 0, x - SIDE, SIDE);
  bs_paint_stroke (cr, 6, bs_ink_fade (BS_ROOM_AMBER, high_contrast ? 0.9 : 0.2));
}

void
bs_room_draw_stripes (const BsFrame *frame, BsCell cell)
{
  stamp_cell (frame, &(BsStamp){ paint_stripes, BS_STAMP_BOUNDS (0), { frame->high_contrast } },
              cell);
}

/* With a chevron, so that a watched cell differs from the floor in more than colour. */
static void
paint_gaze (cairo_t *cr, const BsStamp *stamp)
{
  static const double half_widths[] = { 7, 26, 42, 42 };
  const int steps = stamp->details[1];
  const double near = half_widths[steps - 1], far = half_widths[steps];

  cairo_translate (cr, SIDE / 2.0, SIDE / 2.0);
  cairo_rotate (cr, bs_direction_degrees (stamp->details[0]) * G_PI / 180);
  BS_TRACE (cr, -50, -near, 50, -far, 50, far, -50, near);
  bs_paint_fill (cr, bs_ink_fade (0xFF9A8A, 0.36));
  BS_TRACE (cr, -2, -10, 8, 0, -2, 10);
  bs_paint_stroke (cr, 5, bs_ink_fade (0xFFE3DC, 0.85));
}

void
bs_room_draw_gaze (const BsFrame *frame, BsCell cell, BsDirection facing, int steps)
{
  stamp_cell (frame, &(BsStamp){ paint_gaze, BS_STAMP_BOUNDS (0), { facing, MIN (steps, 3) } },
              cell);
}

static double
measure_keycard (int n_bits)
{
  return n_bits * CARD_BIT_WIDTH + (n_bits > 4 ? 16 : 8);
}

/* Its lower edge is centred on the origin. */
static void
paint_keycard (cairo_t *cr, const BsStamp *stamp)
{
  const int n_bits = stamp->details[0], bits = stamp->details[1], turning = stamp->details[2];
  const double turn = cos (G_PI * stamp->details[3] / N_FLIP_PICTURES);
  const BsInk ink = stamp->details[4] ? BS_ROOM_GREEN : BS_ROOM_CYAN;
  const double width = measure_keycard (n_bits);

  bs_paint_box (cr, -width / 2, -CARD_HEIGHT, width, CARD_HEIGHT, 8, ink);
  bs_paint_box (cr, 2 - width / 2, 2 - CARD_HEIGHT, width - 4, CARD_HEIGHT - 4, 6, 0x07142B);
  for (int bit = 0; bit < n_bits; bit++)
    {
      const gboolean turns = (turning >> bit & 1) != 0;
      const gboolean is_one = (bits >> bit & 1) != (turns && turn > 0);

      cairo_save (cr);
      cairo_translate (cr, width / 2 - 4 - (bit + 0.5) * CARD_BIT_WIDTH - (bit >= 4 ? 8 : 0),
                       -CARD_HEIGHT / 2.0);
      cairo_scale (cr, 1, turns ? MAX (0.1, fabs (turn)) : 1);
      if (is_one || turns)
        bs_paint_box (cr, -11.5, -18.5, 23, 37, 4, turns ? BS_INK_WHITE : ink);
      paint_bit (cr, is_one, 0, 0, 22, is_one || turns ? BS_INK_OUTLINE : 0xB4C0E0);
      cairo_restore (cr);
    }
}

static int
find_card_cell (const BsFrame *frame)
{
  return MAX (frame->cell_size * 4 / 5, (int) (LEAST_CARD_CELL * frame->text_scale));
}

float
bs_room_get_keycard_height (const BsFrame *frame)
{
  return (float) (find_card_cell (frame) * CARD_HEIGHT) / SIDE;
}

void
bs_room_draw_keycard (const BsFrame *frame, BsKeycard card, graphene_point_t foot)
{
  const gboolean is_flipping = card.flipped < 1;
  const float width = (float) measure_keycard ((int) card.n_bits);
  const int size = find_card_cell (frame);
  const BsStamp stamp = {
    paint_keycard,
    { { -width / 2, -CARD_HEIGHT }, { width, CARD_HEIGHT } },
    { (int) card.n_bits, card.bits, is_flipping ? card.bits ^ card.earlier_bits : 0,
      is_flipping ? (int) (card.flipped * N_FLIP_PICTURES) : 0, card.opens_door }
  };
  const float half = width * (float) size / SIDE / 2;

  bs_stamp_draw (frame->widget, frame->snapshot, &stamp,
                 MAX (half, MIN (foot.x, (float) gtk_widget_get_width (frame->widget) - half)),
                 MAX (foot.y, bs_room_get_keycard_height (frame)), size);
}
