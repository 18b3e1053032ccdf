#include "games/corridor/tower/ui/bs-tower-picture.h"

#include "ui/art/bs-figure.h"
#include "ui/art/bs-paint.h"
#include "ui/widgets/bs-art.h"

/* The picture is drawn in these units, and scaled to fit. */
#define WIDTH 320
#define HEIGHT 560
#define LEFT 70
#define RIGHT 250
#define STOREY 46

#define WALL 0x151D4A
#define ROOF 0x39467C
#define DARK_FLOOR 0x232E66
#define LIT_FLOOR 0x1F8FB5
#define FAINT 0xAAB5DC
#define ALARM 0xFF5A66

static double
top_of (guint floor)
{
  return HEIGHT - 8.0 - STOREY * floor;
}

static void
enter_cell (cairo_t *cr, double x, double y, double side)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, side / BS_ART_SIDE, side / BS_ART_SIDE);
}

static void
paint_siren (cairo_t *cr, double x, double y)
{
  bs_paint_glow (cr, x, y, 22, bs_ink_fade (ALARM, 0.5));
  bs_paint_disc (cr, x, y - 2, 7, ALARM);
  bs_paint_box (cr, x - 7, y - 2, 14, 10, 0, ALARM);
  bs_paint_box (cr, x - 9, y + 7, 18, 3, 1, BS_INK_WHITE);
}

static void
paint_floor (cairo_t *cr, const BsRun *run, guint floor)
{
  const BsFloorLog *log = &run->log[floor - 1];
  const double top = top_of (floor), pane = (RIGHT - LEFT - 16) / 4.0;
  g_autofree char *number = g_strdup_printf ("%u", floor);

  for (int i = 0; i < 4; i++)
    bs_paint_box (cr, LEFT + 10 + i * pane, top + 6, pane - 4, STOREY - 10, 3,
                  floor <= run->cleared ? LIT_FLOOR : DARK_FLOOR);
  bs_paint_text (cr, number, LEFT - 22, top + STOREY / 2.0, 17, 30,
                 floor <= run->cleared ? BS_INK_WHITE : FAINT);
  for (guint i = 0; i < log->alarms; i++)
    paint_siren (cr, RIGHT + 15 + 22.0 * i, top + STOREY / 2.0);
  if (!log->has_gem)
    return;
  bs_paint_box (cr, LEFT + 10 + 3 * pane, top + 6, pane - 4, STOREY - 10, 3, WALL);
  enter_cell (cr, LEFT + 8 + 3 * pane, top + 4, pane);
  bs_art_paint (cr, BS_ART_GEM);
  cairo_restore (cr);
}

/* As on the home page. */
static void
paint_spire (cairo_t *cr, double eaves)
{
  const double middle = (LEFT + RIGHT) / 2.0, tip = eaves - 42;

  BS_TRACE (cr, LEFT + 30, eaves, middle, tip, RIGHT - 30, eaves);
  bs_paint_fill (cr, ROOF);
  bs_paint_glow (cr, middle, tip - 18, 40, bs_ink_fade (LIT_FLOOR, 0.7));
  enter_cell (cr, middle - 20, tip - 38, 40);
  bs_art_paint (cr, BS_ART_GEM);
  cairo_restore (cr);
}

static void
paint (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const BsRun *run = data;
  const double scale = MIN ((double) width / WIDTH, (double) height / HEIGHT);
  const double roof = top_of (BS_N_FLOORS);
  const BsPose pose = bs_run_is_caught (run) ? BS_POSE_CAUGHT
                      : bs_run_is_over (run) ? BS_POSE_CHEER
                                             : BS_POSE_STAND;

  cairo_translate (cr, (width - WIDTH * scale) / 2, height - HEIGHT * scale);
  cairo_scale (cr, scale, scale);
  bs_paint_glow (cr, 50, 50, 48, bs_ink_fade (BS_INK_WHITE, 0.2));
  bs_paint_disc (cr, 50, 50, 20, 0xF4EFD0);
  bs_paint_box (cr, LEFT, roof, RIGHT - LEFT, HEIGHT - roof, 0, WALL);
  paint_spire (cr, roof - 8);
  bs_paint_box (cr, LEFT - 8, roof - 8, RIGHT - LEFT + 16, 10, 3, ROOF);
  for (guint floor = 1; floor <= BS_N_FLOORS; floor++)
    paint_floor (cr, run, floor);
  enter_cell (cr, run->cleared == BS_N_FLOORS ? LEFT - 6 : LEFT + 50,
              top_of (run->cleared + 1) + (run->cleared == BS_N_FLOORS ? -4 : 4), STOREY - 4);
  bs_figure_paint (cr, (BsFigure){ BS_COSTUME_SNAKE, pose, BS_RIGHT });
  cairo_restore (cr);
}

GtkWidget *
bs_tower_picture_new (const BsRun *run)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), paint, g_memdup2 (run, sizeof *run),
                                  g_free);
  return picture;
}
