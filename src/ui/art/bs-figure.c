#include "ui/art/bs-figure.h"

#include <math.h>

/* The frames of one movement. */
#define N_PHASES 8
/* The skeleton's origin is between the feet, and up is negative. */
#define GROUND 84
#define HIP (-22)
#define SHOULDER (-44)
#define HEAD (-68)
#define HEAD_RADIUS 20
#define OUTLINE 5
#define GOLD 0xFFD23F

typedef struct
{
  BsInk skin, hair, coat, legs, boots, trim;
  double girth; /* half the body's width */
} Costume;

static const Costume costumes[] = {
  [BS_COSTUME_SNAKE] = { 0xFFCFA3, 0x8A4B25, 0x2BC974, 0x17805A, 0xD9FFE9, 0x6BFFA8, 13 },
  [BS_COSTUME_GUARD] = { 0xD99B6C, 0x2B1B17, 0xF04452, 0x9C2535, 0x30303F, 0xF4F1EA, 19 },
  [BS_COSTUME_PATROL] = { 0xF5C49A, 0x4A2C1C, 0xF4F1EA, 0x2C3566, 0x30303F, 0xF04452, 14 },
  [BS_COSTUME_ARCHER_A] = { 0xFFD5B0, 0x6B3D1F, 0x3C8CF0, 0x22508F, 0x7A4B2A, 0x74B4FF, 15 },
  [BS_COSTUME_ARCHER_B] = { 0xD9A070, 0x3A2113, 0xF97A1C, 0x9A4310, 0x7A4B2A, 0xFFA94D, 15 },
};

typedef enum
{
  MOOD_SET,
  MOOD_SHOCKED,
  MOOD_GLAD,
  MOOD_OUT,
} Mood;

typedef struct
{
  double x, y;
} Joint;

/* Index 0 is the hand or foot that is further from the viewer. */
typedef struct
{
  Joint hands[2];
  Joint feet[2];
  Joint lean; /* how far the body is from where it stands */
  double jump;
  Mood mood;
} Skeleton;

static gboolean
is_side_on (BsFigure figure)
{
  return figure.facing == BS_LEFT || figure.facing == BS_RIGHT;
}

static gboolean
has_bow (BsFigure figure)
{
  return figure.costume == BS_COSTUME_ARCHER_A || figure.costume == BS_COSTUME_ARCHER_B;
}

static Skeleton
run (BsFigure figure)
{
  const double swing = sin (2 * G_PI * figure.phase), lift = cos (2 * G_PI * figure.phase);

  if (is_side_on (figure))
    return (Skeleton){ { { 5 + 22 * swing, -33 - 6 * swing }, { 5 - 22 * swing, -33 + 6 * swing } },
                       { { -21 * swing, -5 - 7 * MAX (0, -lift) - 4 * fabs (swing) },
                         { 21 * swing, -5 - 7 * MAX (0, lift) - 4 * fabs (swing) } },
                       { 6, 0 },
                       4 * fabs (swing) };
  return (Skeleton){ { { -21, -31 + 9 * swing }, { 21, -31 - 9 * swing } },
                     { { -8, -8 - 7 * swing }, { 8, -8 + 7 * swing } },
                     { 2 * swing, 0 },
                     3 * fabs (swing) };
}

static Skeleton
pose (BsFigure figure)
{
  const double hop = sin (G_PI * figure.phase);

  switch (figure.pose)
    {
    case BS_POSE_RUN:
      return run (figure);
    case BS_POSE_CROUCH:
      return (Skeleton){ { { -19, -16 }, { 22, -12 } },
                         { { -16, -3 }, { 13, -3 } },
                         { is_side_on (figure) ? 5 : 0, 13 } };
    case BS_POSE_STARTLED:
      return (Skeleton){ { { -33, -54 }, { 33, -54 } },
                         { { -15, -3 - 5 * hop }, { 15, -3 - 5 * hop } },
                         .jump = 16 * hop,
                         MOOD_SHOCKED };
    case BS_POSE_CAUGHT:
      return (Skeleton){
        { { -22, -47 }, { 22, -47 } }, { { -12, -3 }, { 12, -3 } }, { 0, 8 }, .mood = MOOD_SHOCKED
      };
    case BS_POSE_CHEER:
      return (Skeleton){ { { -34, -66 - 12 * hop }, { 31, -84 } },
                         { { -12 - 6 * hop, -3 - 6 * hop }, { 12 + 6 * hop, -3 - 6 * hop } },
                         .jump = 20 * hop,
                         MOOD_GLAD };
    case BS_POSE_AIM:
      return (Skeleton){ { { is_side_on (figure) ? 6 : -20, -40 }, { 33, -42 } },
                         { { -14, -3 }, { 13, -3 } } };
    case BS_POSE_FALLEN:
      return (
          Skeleton){ { { -25, -52 }, { 24, -30 } }, { { -10, -3 }, { 14, -6 } }, .mood = MOOD_OUT };
    default:
      /* A guard folds his arms. */
      if (figure.costume == BS_COSTUME_GUARD)
        return (Skeleton){ { { 9, -33 }, { -9, -35 } }, { { -12, -3 }, { 12, -3 } } };
      if (is_side_on (figure))
        return (Skeleton){ { { -16, -27 }, { 20, -31 } }, { { -9, -3 }, { 9, -3 } }, { 1, 0 } };
      return (Skeleton){ { { -21, -26 }, { 21, -26 } }, { { -9, -3 }, { 9, -3 } } };
    }
}

/* The elbow or knee is offset by @bend from the middle of the limb. */
static void
paint_limb (cairo_t *cr, Joint from, Joint to, Joint bend, double width, BsInk ink)
{
  const Joint middle = { (from.x + to.x) / 2 + bend.x, (from.y + to.y) / 2 + bend.y };

  for (int pass = 0; pass < 2; pass++)
    {
      cairo_move_to (cr, from.x, from.y);
      cairo_curve_to (cr, middle.x, middle.y, middle.x, middle.y, to.x, to.y);
      bs_paint_stroke (cr, pass == 0 ? width + OUTLINE : width, pass == 0 ? BS_INK_OUTLINE : ink);
    }
}

static void
paint_leg (cairo_t *cr, BsFigure figure, const Skeleton *body, int which)
{
  const Costume *costume = &costumes[figure.costume];
  const double side = which == 0 ? -1 : 1;
  const Joint foot = body->feet[which];
  const Joint hip = { side * (is_side_on (figure) ? 3 : 7) + body->lean.x / 3, HIP + body->lean.y };

  paint_limb (cr, hip, foot,
              (Joint){ (is_side_on (figure) ? 1 : side) * (2 + body->lean.y / 2), 0 }, 10,
              costume->legs);
  bs_trace_box (cr, foot.x - (is_side_on (figure) ? 6 : 7), foot.y - 4, 15, 8, 4);
  bs_paint_outlined (cr, costume->boots);
}

static void
paint_torch (cairo_t *cr, BsFigure figure, Joint hand)
{
  cairo_save (cr);
  cairo_translate (cr, hand.x, hand.y);
  if (!is_side_on (figure))
    cairo_rotate (cr, figure.facing == BS_DOWN ? G_PI_2 : -G_PI_2);
  bs_paint_glow (cr, 16, 0, 20, bs_ink_fade (0xFFF3B0, 0.8));
  BS_TRACE (cr, -3, -3, 8, -3, 15, -7, 15, 7, 8, 3, -3, 3);
  bs_paint_outlined (cr, 0x4A5068);
  bs_paint_box (cr, 13, -6, 5, 12, 2, 0xFFF3B0);
  cairo_restore (cr);
}

static void
paint_bow (cairo_t *cr, BsFigure figure, Joint hand)
{
  const double pull = figure.pose == BS_POSE_AIM ? 26 : 10;

  BS_TRACE (cr, hand.x - 10, hand.y - 28, hand.x - pull, hand.y, hand.x - 10, hand.y + 28);
  bs_paint_stroke (cr, 1.6, 0xFFF6E0);
  paint_limb (cr, (Joint){ hand.x - 10, hand.y - 28 }, (Joint){ hand.x - 10, hand.y + 28 },
              (Joint){ 16, 0 }, 4.5, 0xD9A05B);
}

static void
paint_arm (cairo_t *cr, BsFigure figure, const Skeleton *body, int which)
{
  const Costume *costume = &costumes[figure.costume];
  const double side = which == 0 ? -1 : 1;
  const Joint shoulder = { side * (is_side_on (figure) ? 5 : costume->girth - 2) + body->lean.x,
                           SHOULDER + 2 + body->lean.y };
  const gboolean holds_torch = which == 1 && figure.costume == BS_COSTUME_PATROL;
  const gboolean is_folded = figure.costume == BS_COSTUME_GUARD && figure.pose == BS_POSE_STAND;
  Joint hand = body->hands[which];

  if (holds_torch && body->mood == MOOD_SET)
    hand = is_side_on (figure) ? (Joint){ 24, -35 } : (Joint){ 20, -32 };
  else if (which == 1 && has_bow (figure) && body->mood == MOOD_SET)
    hand = (Joint){ 33, -38 };

  paint_limb (cr, shoulder, hand, is_folded ? (Joint){ side * 24, 9 } : (Joint){ side * 3, 5 }, 8,
              bs_ink_mix (costume->coat, BS_INK_BLACK, which == 0 ? 0.22 : 0.08));
  if (holds_torch)
    paint_torch (cr, figure, hand);
  else if (which == 1 && has_bow (figure) && figure.pose != BS_POSE_FALLEN)
    paint_bow (cr, figure, hand);
  bs_paint_disc (cr, hand.x, hand.y, 7, BS_INK_OUTLINE);
  bs_paint_disc (cr, hand.x, hand.y, 5, costume->skin);
}

static void
paint_torso (cairo_t *cr, BsFigure figure, const Skeleton *body)
{
  const Costume *costume = &costumes[figure.costume];
  const double girth = costume->girth - (is_side_on (figure) ? 1 : 0);

  cairo_save (cr);
  cairo_translate (cr, body->lean.x * 0.6, body->lean.y);
  bs_trace_box (cr, -girth, SHOULDER - 6, 2 * girth, HIP - SHOULDER + 9, 8);
  bs_paint_outlined (cr, costume->coat);
  if (has_bow (figure))
    {
      /* The letter tells the two apart without colour, so it is never mirrored. */
      cairo_scale (cr, figure.facing == BS_LEFT ? -1 : 1, 1);
      bs_paint_text (cr, figure.costume == BS_COSTUME_ARCHER_A ? "A" : "B", 0, -32, 22, 22,
                     BS_INK_WHITE);
    }
  else
    {
      bs_paint_box (cr, -girth, HIP - 5, 2 * girth, 6, 0, 0x1B2033);
      if (figure.facing != BS_UP)
        bs_paint_box (cr, is_side_on (figure) ? 3 : -3, HIP - 5, 6, 6, 1, GOLD);
    }
  cairo_restore (cr);
}

static void
paint_eye (cairo_t *cr, double x, Mood mood)
{
  if (mood == MOOD_GLAD)
    {
      cairo_arc (cr, x, 5, 3.8, G_PI, 0);
      bs_paint_stroke (cr, 2.6, BS_INK_OUTLINE);
    }
  else if (mood == MOOD_OUT)
    {
      bs_paint_line (cr, x - 3, 0, x + 3, 6, 2.4, BS_INK_OUTLINE);
      bs_paint_line (cr, x + 3, 0, x - 3, 6, 2.4, BS_INK_OUTLINE);
    }
  else if (mood == MOOD_SHOCKED)
    {
      bs_paint_disc (cr, x, 3, 5.6, BS_INK_WHITE);
      bs_paint_disc (cr, x, 3, 2.3, BS_INK_OUTLINE);
    }
  else
    {
      bs_paint_oval (cr, x, 3, 2.9, 4.2, BS_INK_OUTLINE);
      bs_paint_disc (cr, x + 0.9, 1.4, 1.1, BS_INK_WHITE);
    }
}

static void
paint_face (cairo_t *cr, BsFigure figure, Mood mood)
{
  const double middle = is_side_on (figure) ? 7 : 0, apart = is_side_on (figure) ? 6 : 7.5;

  if (figure.costume == BS_COSTUME_GUARD && mood == MOOD_SET)
    {
      bs_paint_box (cr, middle - 15, -2, 13, 9, 3, BS_INK_OUTLINE);
      bs_paint_box (cr, middle + 2, -2, 13, 9, 3, BS_INK_OUTLINE);
      bs_paint_line (cr, middle - 4, 0, middle + 4, 0, 2.5, BS_INK_OUTLINE);
    }
  else
    {
      paint_eye (cr, middle - apart, mood);
      paint_eye (cr, middle + apart, mood);
    }

  if (mood == MOOD_GLAD)
    {
      cairo_arc (cr, middle, 9.5, 6.5, 0, G_PI);
      bs_paint_fill (cr, 0x7A1F2B);
    }
  else if (mood != MOOD_SET)
    bs_paint_oval (cr, middle, 13.5, 3.2, 3.8, 0x7A1F2B);
  else
    bs_paint_line (cr, middle - 3, 13, middle + 4, figure.costume == BS_COSTUME_SNAKE ? 11.5 : 13,
                   2, 0x8A4630);
}

/* The part of a circle round the head that is above @edge. */
static void
trace_crown (cairo_t *cr, double radius, double edge)
{
  const double dip = asin (edge / radius);

  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, radius, G_PI - dip, dip);
}

/* The ends of Snake's headband, which stream out when he runs. */
static void
paint_headband_ends (cairo_t *cr, BsFigure figure)
{
  const double flap = figure.pose == BS_POSE_RUN ? 5 * sin (4 * G_PI * figure.phase) - 9 : 3;
  const double knot = figure.facing == BS_UP ? 2 : -17;

  BS_TRACE (cr, knot, -9, knot - 14, -3 + flap / 2, knot - 18, 10 + flap, knot - 6, 3);
  bs_paint_outlined (cr, costumes[BS_COSTUME_SNAKE].coat);
  BS_TRACE (cr, knot, -9, knot - 13, -13 + flap / 2, knot - 25, -4 + flap, knot - 11,
            -3 + flap / 2);
  bs_paint_outlined (cr, costumes[BS_COSTUME_SNAKE].trim);
}

static void
paint_headgear (cairo_t *cr, BsFigure figure)
{
  const Costume *costume = &costumes[figure.costume];
  const double front = is_side_on (figure) ? 1 : 0;

  switch (figure.costume)
    {
    case BS_COSTUME_SNAKE:
      BS_TRACE (cr, -19, -10, -19, -21, -12, -20, -9, -28, -2, -23, 5, -29, 8, -22, 18, -24, 16,
                -17, 19, -10);
      bs_paint_outlined (cr, costume->hair);
      bs_paint_box (cr, -20.5, -12, 41, 8, 3, costume->trim);
      break;
    case BS_COSTUME_ARCHER_A:
      BS_TRACE (cr, -22, 8, -23, -12, -29, -29, -8, -25, 8, -24, 20, -15, 23, -3, 8, -9, -11, -6,
                -15, 10);
      bs_paint_outlined (cr, costume->trim);
      break;
    case BS_COSTUME_ARCHER_B:
      BS_TRACE (cr, -6, -18, -24, -38, -26, -24, -14, -14);
      bs_paint_outlined (cr, 0xFFF6E0);
      BS_TRACE (cr, -24, -6, -14, -23, 6, -25, 17, -14, 29, -7);
      bs_paint_outlined (cr, costume->trim);
      bs_paint_line (cr, -19, -10, 20, -10, 3.5, costume->legs);
      break;
    default:
      bs_trace_box (cr, -22, -27, 44, 19, 8);
      bs_paint_outlined (cr, costume->trim);
      bs_paint_box (cr, -21, -12, 42, 5, 1, 0x1B2033);
      if (figure.facing == BS_UP)
        break;
      bs_paint_box (cr, -17 + 19 * front, -9, 34 - 5 * front, 5.5, 2.5, BS_INK_OUTLINE);
      bs_paint_disc (cr, 10 * front, -19, 4, GOLD);
    }
}

static void
paint_head (cairo_t *cr, BsFigure figure, const Skeleton *body)
{
  const Costume *costume = &costumes[figure.costume];
  const gboolean is_snake = figure.costume == BS_COSTUME_SNAKE;

  cairo_save (cr);
  cairo_translate (cr, body->lean.x * 1.3, HEAD + body->lean.y * 1.2);
  if (is_snake && figure.facing != BS_UP)
    paint_headband_ends (cr, figure);
  cairo_arc (cr, 0, 0, HEAD_RADIUS, 0, 2 * G_PI);
  bs_paint_outlined (cr, costume->skin);
  trace_crown (cr, HEAD_RADIUS, figure.facing == BS_UP ? 14 : -5);
  bs_paint_fill (cr, figure.facing == BS_UP && figure.costume == BS_COSTUME_ARCHER_A
                         ? costume->trim
                         : costume->hair);
  if (is_side_on (figure))
    bs_paint_oval (cr, -14, -1, 6, 10, costume->hair);
  if (figure.facing != BS_UP)
    paint_face (cr, figure, body->mood);
  paint_headgear (cr, figure);
  if (is_snake && figure.facing == BS_UP)
    paint_headband_ends (cr, figure);
  cairo_restore (cr);
}

void
bs_figure_paint (cairo_t *cr, BsFigure figure)
{
  figure.phase -= floorf (figure.phase);

  const Skeleton body = pose (figure);
  const gboolean is_fallen = figure.pose == BS_POSE_FALLEN;
  const gboolean arms_in_front = figure.facing == BS_DOWN;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, BS_ART_SIDE / 2.0, GROUND);
  bs_paint_oval (cr, 0, is_fallen ? -8 : 1, is_fallen ? 46 : 25 - body.jump / 3, 8,
                 bs_ink_fade (BS_INK_BLACK, 0.4));
  cairo_scale (cr, figure.facing == BS_LEFT ? -1 : 1, 1);
  cairo_translate (cr, is_fallen ? 42 : 0, is_fallen ? -20 : -body.jump);
  cairo_rotate (cr, is_fallen ? -0.47 * G_PI : 0);

  if (!arms_in_front)
    paint_arm (cr, figure, &body, 0);
  if (figure.facing == BS_UP)
    paint_arm (cr, figure, &body, 1);
  paint_leg (cr, figure, &body, 0);
  paint_leg (cr, figure, &body, 1);
  paint_torso (cr, figure, &body);
  paint_head (cr, figure, &body);
  if (arms_in_front)
    paint_arm (cr, figure, &body, 0);
  if (figure.facing != BS_UP)
    paint_arm (cr, figure, &body, 1);
  cairo_restore (cr);
}

static void
paint_stamp (cairo_t *cr, const BsStamp *stamp)
{
  const int *details = stamp->details;

  bs_figure_paint (cr,
                   (BsFigure){ details[0], details[1], details[2], (float) details[3] / N_PHASES });
}

void
bs_figure_draw (GtkWidget *widget, GtkSnapshot *snapshot, BsFigure figure, float x, float y,
                int size)
{
  const int phase = (int) ((figure.phase - floorf (figure.phase)) * N_PHASES);
  const BsStamp stamp = { paint_stamp,
                          { { -12, -BS_FIGURE_MARGIN }, { 124, BS_ART_SIDE + BS_FIGURE_MARGIN } },
                          { figure.costume, figure.pose, figure.facing, phase } };

  bs_stamp_draw (widget, snapshot, &stamp, x, y, size);
}
