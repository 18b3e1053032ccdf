#include "games/corridor/tower/ui/bs-tower-page.h"

#include "games/corridor/tower/rules/bs-run.h"
#include "games/corridor/tower/text/bs-tower-text.h"
#include "play/text/bs-speech.h"
#include "ui/art/bs-figure.h"
#include "ui/art/bs-paint.h"
#include "ui/widgets/bs-art.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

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

struct _BsTowerPage
{
  BsPage parent;

  GtkWidget *picture;
  GtkWidget *headline, *points, *best, *rules;
  GtkWidget *resume, *fresh, *daily, *today, *copy;
};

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
paint_tower (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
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

/* A run as a building: its lit floors, its gems and alarms, and Snake where he got to. Decorative:
 * the page says the same in words. */
static GtkWidget *
make_tower_picture (const BsRun *run)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), paint_tower,
                                  g_memdup2 (run, sizeof *run), g_free);
  return picture;
}

G_DEFINE_FINAL_TYPE (BsTowerPage, bs_tower_page, BS_TYPE_PAGE)

/* Returns NULL if @result is NULL. */
static char *
put_points (const char *format, const BsResult *result)
{
  g_autofree char *points =
      result != NULL ? bs_tower_points_text (bs_tower_result_get_points (result)) : NULL;

  return points != NULL ? g_strdup_printf (format, points) : NULL;
}

static char *
list_rules (void)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; bs_tower_rule (i) != NULL; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", bs_tower_rule (i));
  return g_string_free (text, FALSE);
}

static void
show_latest (BsTowerPage *self, const BsTowerSummary *summary)
{
  const BsResult *latest = summary->latest;
  const BsRun run = latest != NULL ? bs_tower_result_get_run (latest) : (BsRun){ 0 };
  const gboolean is_record =
      latest != NULL && latest == summary->best && bs_tower_result_get_points (latest) > 0;

  bs_add (self->picture, make_tower_picture (&run));
  bs_label_take_text (self->headline, latest != NULL ? bs_run_ending_title (&run)
                                                     : g_strdup (_ ("How high can you get?")));
  bs_label_take_text (self->points, latest != NULL
                                        ? bs_tower_points_text (bs_tower_result_get_points (latest))
                                        : NULL);
  bs_label_take_text (self->best, is_record ? g_strdup (_ ("Your best yet!"))
                                            : put_points (_ ("Best: %s"), summary->best));
  bs_set_class (self->best, "record", is_record);
  bs_label_take_text (self->rules, latest == NULL ? list_rules () : NULL);
  gtk_widget_set_visible (self->copy, latest != NULL && latest->finished);
}

static void
offer_to_resume (BsTowerPage *self, const BsResult *unfinished)
{
  const BsRun run = bs_tower_result_get_run (unfinished);
  g_autofree char *label = g_strdup_printf (_ ("_Go On from Floor %u"), bs_run_get_floor (&run));

  gtk_button_set_label (GTK_BUTTON (self->resume), label);
  bs_set_accessible_mnemonic (self->resume, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->resume), "win.start");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->resume), "s", unfinished->code);
}

/* Labels cannot take the focus, so the button that has it reads them out. */
static void
describe (BsTowerPage *self, GtkWidget *button)
{
  GtkWidget *labels[] = { self->headline, self->points, self->best, self->rules };
  g_autoptr (GString) speech = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    if (gtk_widget_get_visible (labels[i]))
      bs_speech_add (speech, g_strdup (gtk_label_get_text (GTK_LABEL (labels[i]))));
  bs_set_accessible_description (button, speech->str);
  bs_set_accessible_description (self->daily, gtk_label_get_text (GTK_LABEL (self->today)));
}

BsPage *
bs_tower_page_new (const BsTowerSummary *summary)
{
  BsTowerPage *self = g_object_new (BS_TYPE_TOWER_PAGE, NULL);
  const gboolean resumes = summary->unfinished != NULL && summary->unfinished == summary->latest;
  GtkWidget *main_button = resumes ? self->resume : self->fresh;

  bs_page_set_night (BS_PAGE (self));
  show_latest (self, summary);
  gtk_widget_set_visible (self->resume, summary->unfinished != NULL);
  if (summary->unfinished != NULL)
    offer_to_resume (self, summary->unfinished);
  bs_label_take_text (self->today,
                      summary->of_seed != NULL
                          ? put_points (_ ("Your best in today’s: %s"), summary->of_seed)
                          : g_strdup (_ ("Everyone climbs the same one today.")));
  describe (self, bs_styled (main_button, "suggested-action"));
  bs_page_set_default_focus (BS_PAGE (self), main_button, main_button);
  return BS_PAGE (self);
}

static void
bs_tower_page_class_init (BsTowerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  bs_widget_class_set_template (widget_class, "bs-tower-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, picture);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, headline);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, points);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, best);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, rules);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, resume);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, fresh);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, daily);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, today);
  gtk_widget_class_bind_template_child (widget_class, BsTowerPage, copy);
}

static void
bs_tower_page_init (BsTowerPage *self)
{
  bs_widget_init_template (self);
}
