#include "games/getaway/ui/bs-chase-art.h"

#include "games/getaway/text/bs-getaway-text.h"

#include <math.h>

#define SKY_STRIP 25
#define FIGURE_SIZE 0.3f
#define SIGN_TOP 27
#define SIGN_HEIGHT 23
#define LEAF_WIDTH 13
#define LEAF_HEIGHT 31
#define LEAF_TOP (SIGN_TOP + SIGN_HEIGHT + 1)
#define BIT_WIDTH 9
#define N_SPARKS 26
#define PLATE 0x0B1028

/* The top of each sector's sky, and its horizon. */
static const BsInk skies[][2] = {
  { 0x0A0E2C, 0x8A3A78 }, { 0x06142E, 0x1C7F96 }, { 0x160A2E, 0xC2563A },
  { 0x0B0B33, 0x5A48C8 }, { 0x04161F, 0x2A8F66 }, { 0x1C0820, 0xB8304F },
};

static float
to_pixels (const BsChaseFrame *frame, float units)
{
  return roundf (units * (float) frame->size / BS_ART_SIDE);
}

static void
draw_stamp (const BsChaseFrame *frame, const BsStamp *stamp, float x, float y)
{
  bs_stamp_draw (frame->widget, frame->snapshot, stamp, to_pixels (frame, x), to_pixels (frame, y),
                 frame->size);
}

void
bs_chase_draw_box (const BsChaseFrame *frame, float x, float y, float width, float height,
                   BsInk ink)
{
  const GdkRGBA colour = bs_ink_to_rgba (ink);

  gtk_snapshot_append_color (frame->snapshot, &colour,
                             &GRAPHENE_RECT_INIT (to_pixels (frame, x), to_pixels (frame, y),
                                                  MAX (1, to_pixels (frame, width)),
                                                  MAX (1, to_pixels (frame, height))));
}

void
bs_chase_draw_text (const BsChaseFrame *frame, const char *text, float x, float y, float size,
                    BsChaseAlign align, BsInk ink)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (frame->widget, text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  const GdkRGBA colour = bs_ink_to_rgba (ink);
  int width;
  int height;

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, MAX (1, to_pixels (frame, size)) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_size (layout, &width, &height);

  gtk_snapshot_save (frame->snapshot);
  gtk_snapshot_translate (
      frame->snapshot,
      &GRAPHENE_POINT_INIT (to_pixels (frame, x) - roundf ((float) width * (float) align / 2),
                            to_pixels (frame, y) - roundf ((float) height / 2)));
  gtk_snapshot_append_layout (frame->snapshot, layout, &colour);
  gtk_snapshot_restore (frame->snapshot);
}

static void
paint_sky (cairo_t *cr, const BsStamp *stamp)
{
  const BsInk *inks = skies[stamp->details[0]];

  cairo_rectangle (cr, -1, -1, SKY_STRIP + 2, BS_CHASE_GROUND + 2);
  bs_paint_blend (cr, 8, inks[0], 74, inks[1]);
}

static void
paint_moon (cairo_t *cr, const BsStamp *stamp)
{
  bs_paint_glow (cr, 0, 0, 16, bs_ink_fade (0xDDE3FF, 0.3));
  bs_paint_disc (cr, 0, 0, 5.5, 0xEEF2FF);
  bs_paint_disc (cr, -1.6, -1.2, 1.2, 0xD3DAF5);
  bs_paint_disc (cr, 1.8, 1.9, 0.8, 0xD3DAF5);
}

static void
paint_windows (cairo_t *cr, int left, int right, int top, BsInk ink)
{
  for (int y = top + 3; y < BS_CHASE_GROUND; y += 4)
    for (int x = left + 2; x + 3 < right; x += 3)
      if (bs_scatter (x, y + top, 4) == 0)
        cairo_rectangle (cr, x, y, 1.3, 1.8);
  bs_paint_fill (cr, ink);
}

/* The details are whether it is the near row, and which of the row's two tiles. */
static void
paint_skyline (cairo_t *cr, const BsStamp *stamp)
{
  const gboolean is_near = stamp->details[0];
  const int salt = 2 * stamp->details[1] + is_near;
  const BsInk ink = is_near ? 0x141A42 : bs_ink_fade (0x1A1A4E, 0.62);

  for (int left = 0, right; left < BS_ART_SIDE; left = right)
    {
      const int top = (is_near ? 60 : 42) + (int) bs_scatter (left, salt, is_near ? 19 : 24);

      right = left + (is_near ? 14 : 8) + (int) bs_scatter (salt, left, 8);
      if (right > BS_ART_SIDE - 7)
        right = BS_ART_SIDE;
      cairo_rectangle (cr, left, top, right - left - (is_near ? 2 : 0.6), BS_CHASE_GROUND);
      if (bs_scatter (left, top, 3) == 0)
        cairo_rectangle (cr, left + 3, top - 4, 0.5, 4);
      bs_paint_fill (cr, ink);
      paint_windows (cr, left, right - 1, top, bs_ink_fade (0xFFD98A, is_near ? 0.42 : 0.16));
    }
}

static void
paint_roof (cairo_t *cr, const BsStamp *stamp)
{
  const double ground = BS_CHASE_GROUND;

  for (int x = 6; x < BS_ART_SIDE; x += 25)
    bs_paint_box (cr, x, ground - 9, 1, 7, 0, 0x2C3768);
  bs_paint_box (cr, -1, ground - 9, 102, 0.8, 0, 0x39467C);
  bs_paint_box (cr, -1, ground - 3, 102, 6, 0, 0x4A588F);
  bs_paint_box (cr, -1, ground + 3, 102, 1, 0, 0x7584C0);
  cairo_rectangle (cr, -1, ground + 4, 102, 12);
  bs_paint_blend (cr, ground + 4, 0x222B57, 100, 0x10162F);
  for (int x = 10; x < BS_ART_SIDE; x += 50)
    {
      bs_paint_line (cr, x + 32, ground - 2.5, x + 29, ground + 2.5, 0.5, 0x39467C);
      bs_paint_box (cr, x + 28.6, ground + 4, 0.6, 12, 0, 0x0D1128);
      bs_paint_box (cr, x - 1, ground + 6.6, 14, 3, 1.5, bs_ink_fade (0x5CE1FF, 0.2));
      bs_paint_box (cr, x, ground + 7.5, 12, 1.2, 0.6, 0x5CE1FF);
    }
}

/* Tiles of a whole number of pixels, so that no seam shows. Every other one has detail 1 set. */
static void
draw_row (const BsChaseFrame *frame, BsStamp stamp, double distance, gboolean alternates)
{
  const double step = floor (stamp.bounds.size.width * (double) frame->size / BS_ART_SIDE);
  const double shift = floor (fmod (distance * frame->size / BS_ART_SIDE, 2 * step));

  for (int i = 0; i * step - shift < to_pixels (frame, frame->width); i++)
    if ((i + 1) * step > shift)
      {
        stamp.details[1] = alternates ? i % 2 : 0;
        bs_stamp_draw (frame->widget, frame->snapshot, &stamp, (float) (i * step - shift), 0,
                       frame->size);
      }
}

void
bs_chase_draw_city (const BsChaseFrame *frame, double distance, guint sector)
{
  const int sky = (int) (sector % G_N_ELEMENTS (skies));

  draw_row (frame, (BsStamp){ paint_sky, { { 0, 0 }, { SKY_STRIP, BS_CHASE_GROUND } }, { sky } }, 0,
            FALSE);
  for (int i = 0; i < 40; i++)
    bs_chase_draw_box (frame, (float) bs_scatter (i, 1, 1000) / 1000 * frame->width,
                       (float) bs_scatter (i, 2, 440) / 10, 0.4f, 0.4f,
                       bs_ink_fade (BS_INK_WHITE, 0.25 + 0.15 * (i % 4)));
  draw_stamp (frame, &(BsStamp){ paint_moon, { { -16, -16 }, { 32, 32 } } }, 0.14f * frame->width,
              36);
  draw_row (frame, (BsStamp){ paint_skyline, { { 0, 38 }, { 100, 46 } }, { FALSE } }, distance / 12,
            TRUE);
  draw_row (frame, (BsStamp){ paint_skyline, { { 0, 56 }, { 100, 28 } }, { TRUE } }, distance / 4,
            TRUE);
  draw_row (frame, (BsStamp){ paint_roof, { { 0, 76 }, { 100, 25 } } }, distance, FALSE);
}

static BsInk
door_ink (const BsDoor *door)
{
  static const BsInk inks[] = { [BS_DOOR_DECIMAL] = BS_CHASE_GOLD,
                                [BS_DOOR_READING] = 0x5CE1FF,
                                [BS_DOOR_HEX] = 0xD79BFF,
                                [BS_DOOR_NEGATIVE] = 0xFF9A62 };

  return inks[door->kind];
}

float
bs_chase_door_width (const BsDoor *door)
{
  if (door->kind == BS_DOOR_READING)
    return (float) door->width * BIT_WIDTH + 10;
  return door->kind == BS_DOOR_DECIMAL && door->width == 4 ? 36 : 48;
}

/* The door is flown along by rotors, which is how it keeps ahead of Snake. The details are its ink
 * and its width. */
static void
paint_sign (cairo_t *cr, const BsStamp *stamp)
{
  const BsInk ink = stamp->details[0];
  const double half = stamp->details[1] / 2.0;

  for (int side = -1; side <= 1; side += 2)
    {
      bs_paint_line (cr, side * (half - 7), 0, side * (half - 5), -3.5, 1.4, 0x8E9BD0);
      bs_paint_oval (cr, side * (half - 5), -4.3, 8, 1, bs_ink_fade (0xDDE3FF, 0.55));
      bs_paint_disc (cr, side * (half - 5), -4.3, 1.1, BS_CHASE_RED);
      bs_paint_box (cr, side * (LEAF_WIDTH + 1) - 1.2, SIGN_HEIGHT, 2.4, LEAF_HEIGHT + 2, 1,
                    0x8E9BD0);
    }
  bs_paint_box (cr, -half - 1.5, -1.5, 2 * half + 3, SIGN_HEIGHT + 3, 5.5, bs_ink_fade (ink, 0.22));
  bs_trace_box (cr, -half, 0, 2 * half, SIGN_HEIGHT, 4);
  bs_paint_fill (cr, PLATE);
  bs_trace_box (cr, -half, 0, 2 * half, SIGN_HEIGHT, 4);
  bs_paint_stroke (cr, 1, ink);
}

/* The details are its ink, and -1 for the left leaf or 1 for the right. */
static void
paint_leaf (cairo_t *cr, const BsStamp *stamp)
{
  const BsInk ink = stamp->details[0];

  cairo_scale (cr, stamp->details[1], 1);
  cairo_rectangle (cr, 0.2, 0, LEAF_WIDTH - 0.2, LEAF_HEIGHT);
  cairo_clip_preserve (cr);
  bs_paint_blend (cr, 0, 0x5868AC, LEAF_HEIGHT, 0x2C3768);
  bs_paint_box (cr, 3, 3, 7.5, 5, 1, 0x232C59);
  bs_paint_box (cr, 0, 0, 0.9, LEAF_HEIGHT, 0, ink);
  bs_paint_disc (cr, 0, 15, 4.6, ink);
  bs_paint_disc (cr, 0, 14.2, 1.4, PLATE);
  bs_paint_box (cr, -0.7, 14.5, 1.4, 3, 0.3, PLATE);
  bs_paint_box (cr, 0, 25, LEAF_WIDTH, 6, 0, PLATE);
  for (int x = -4; x < LEAF_WIDTH; x += 5)
    BS_TRACE (cr, x, 31, x + 2.5, 31, x + 7, 25, x + 4.5, 25);
  bs_paint_fill (cr, ink);
}

static BsStamp
stamp_leaf (BsInk ink, int side)
{
  return (BsStamp){ paint_leaf,
                    { { side < 0 ? -LEAF_WIDTH : 0, 0 }, { LEAF_WIDTH, LEAF_HEIGHT } },
                    { (int) ink, side } };
}

static void
draw_bits (const BsChaseFrame *frame, const BsDoor *door, float x, float y)
{
  for (guint place = 0; place < door->width; place++)
    {
      const gboolean is_set = door->bits >> place & 1;
      const float gap = door->width == 4 ? 0 : place < 4 ? 1.2f : -1.2f;
      const float at = x + ((float) (door->width - 1) / 2 - (float) place) * BIT_WIDTH + gap;
      g_autofree char *weight = bs_door_weight_text (door, place);

      bs_chase_draw_text (frame, is_set ? "1" : "0", at, y + 9, 12, BS_CHASE_CENTRE,
                          is_set ? BS_INK_WHITE : 0x7F8CC0);
      bs_chase_draw_text (frame, weight, at, y + 18.5f, 3.8f, BS_CHASE_CENTRE,
                          is_set ? door_ink (door) : 0x7F8CC0);
    }
}

static void
draw_sign (const BsChaseFrame *frame, const BsDoor *door, float x, float y, BsInk ink)
{
  const float width = bs_chase_door_width (door);

  draw_stamp (frame,
              &(BsStamp){ paint_sign,
                          { { -width / 2 - 4, -6 }, { width + 8, 63 } },
                          { (int) ink, (int) width } },
              x, y);
}

static void
draw_number (const BsChaseFrame *frame, const BsDoor *door, float x, float y)
{
  g_autofree char *number = bs_door_value_text (door, door->bits);

  if (door->kind == BS_DOOR_READING)
    draw_bits (frame, door, x, y);
  else if (door->kind == BS_DOOR_HEX)
    {
      bs_chase_draw_text (frame, number, x + 10, y + 11, 18, BS_CHASE_RIGHT, BS_INK_WHITE);
      bs_chase_draw_text (frame, "16", x + 11, y + 17, 7, BS_CHASE_LEFT, door_ink (door));
    }
  else
    bs_chase_draw_text (frame, number, x, y + 11, 18, BS_CHASE_CENTRE, BS_INK_WHITE);
}

void
bs_chase_draw_door (const BsChaseFrame *frame, const BsDoor *door, float x, float lift,
                    gboolean shows_number)
{
  const BsInk ink = door_ink (door);

  bs_chase_draw_box (frame, x - 15, BS_CHASE_GROUND, 30, 1.5f, bs_ink_fade (BS_INK_BLACK, 0.3));
  for (int side = -1; side <= 1; side += 2)
    {
      const BsStamp leaf = stamp_leaf (ink, side);

      draw_stamp (frame, &leaf, x, LEAF_TOP - lift);
    }
  draw_sign (frame, door, x, SIGN_TOP - lift, ink);
  if (shows_number)
    draw_number (frame, door, x, SIGN_TOP - lift);
}

static void
draw_sparks (const BsChaseFrame *frame, guint bits, float x, float progress)
{
  const BsInk inks[] = { BS_CHASE_GREEN, BS_INK_WHITE, BS_CHASE_GOLD };

  for (int i = 0; i < N_SPARKS; i++)
    {
      const float angle = (float) bs_scatter (i, (int) bits, 628) / 100;
      const float reach = (20 + (float) bs_scatter ((int) bits, i, 50)) * sqrtf (progress);
      const float side = (1 - progress) * (1.5f + (float) (i % 3));

      bs_chase_draw_box (frame, x + reach * cosf (angle),
                         64 + reach * sinf (angle) + 25 * progress * progress, side, side,
                         inks[i % G_N_ELEMENTS (inks)]);
    }
}

void
bs_chase_draw_burst (const BsChaseFrame *frame, const BsDoor *door, float x, float progress)
{
  const float rise = 110 * progress * progress;

  draw_sign (frame, door, x, SIGN_TOP - rise, BS_CHASE_GREEN);
  draw_number (frame, door, x, SIGN_TOP - rise);
  for (int side = -1; side <= 1; side += 2)
    {
      const BsStamp leaf = stamp_leaf (BS_CHASE_GREEN, side);
      const float across = x + (float) side * 55 * sqrtf (progress);
      const float down = LEAF_TOP - 90 * progress + 170 * progress * progress;

      gtk_snapshot_save (frame->snapshot);
      gtk_snapshot_translate (frame->snapshot, &GRAPHENE_POINT_INIT (to_pixels (frame, across),
                                                                     to_pixels (frame, down)));
      gtk_snapshot_rotate (frame->snapshot, (float) side * -150 * progress);
      draw_stamp (frame, &leaf, 0, 0);
      gtk_snapshot_restore (frame->snapshot);
    }
  draw_sparks (frame, door->bits, x, progress);
}

void
bs_chase_draw_figure (const BsChaseFrame *frame, BsFigure figure, float x)
{
  const float side = FIGURE_SIZE * BS_ART_SIDE;

  bs_figure_draw (frame->widget, frame->snapshot, figure, to_pixels (frame, x - side / 2),
                  to_pixels (frame, BS_CHASE_GROUND - 0.88f * side), (int) to_pixels (frame, side));
}

static void
paint_bubble (cairo_t *cr, const BsStamp *stamp)
{
  const double half = stamp->details[1];

  bs_trace_box (cr, -half, -6, 2 * half, 12, 3.5);
  BS_TRACE (cr, 2.5, 5.5, 0, 9, -2.5, 5.5);
  bs_paint_fill (cr, stamp->details[0]);
}

void
bs_chase_draw_bubble (const BsChaseFrame *frame, const char *text, float x, float y, BsInk ink)
{
  const int half = 4 + 3 * (int) g_utf8_strlen (text, -1);

  draw_stamp (frame, &(BsStamp){ paint_bubble, { { -16, -6 }, { 32, 15 } }, { (int) ink, half } },
              x, y);
  bs_chase_draw_text (frame, text, x, y, 9, BS_CHASE_CENTRE, 0x06210F);
}

static void
paint_life (cairo_t *cr, const BsStamp *stamp)
{
  cairo_move_to (cr, 0, 3.4);
  cairo_curve_to (cr, -7, -1.5, -2, -5.5, 0, -1.8);
  cairo_curve_to (cr, 2, -5.5, 7, -1.5, 0, 3.4);
  cairo_close_path (cr);
  if (stamp->details[0])
    bs_paint_fill (cr, BS_CHASE_RED);
  else
    bs_paint_stroke (cr, 0.5, 0x7F8CC0);
}

void
bs_chase_draw_life (const BsChaseFrame *frame, float x, float y, gboolean is_left)
{
  draw_stamp (frame, &(BsStamp){ paint_life, { { -5, -5 }, { 10, 10 } }, { is_left } }, x, y);
}
