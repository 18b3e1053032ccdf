#include "games/corridor/campaign/ui/bs-heist-window.h"

#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/campaign/text/bs-heist-text.h"
#include "games/corridor/ui/bs-room-thumbnail.h"
#include "play/text/bs-game-text.h"
#include "ui/art/bs-stamp.h"
#include "ui/settings/bs-appearance.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define LIT_PANE 0xFFD447
#define DARK_PANE 0x26326E
#define SHUTTER 0x161E49

struct _BsHeistWindow
{
  GtkButton parent;

  guint heist;
  guint stars;
  gboolean is_open;
  GtkWidget *tip; /* made when it is first asked for */
};

G_DEFINE_FINAL_TYPE (BsHeistWindow, bs_heist_window, GTK_TYPE_BUTTON)

/* The details of the stamp, which is drawn in pixels. */
enum
{
  WIDTH,
  HEIGHT,
  STARS,
  IS_OPEN,
  IS_HIGH_CONTRAST,
};

static void
paint_shutter (cairo_t *cr, double width, double height)
{
  for (int slat = 0; slat < 4; slat++)
    bs_paint_box (cr, 0, slat * height / 4, width, height / 4 - 1.5, 1, SHUTTER);
}

static void
paint_panes (cairo_t *cr, const BsStamp *stamp)
{
  const double width = stamp->details[WIDTH] * 0.92;
  const double height = stamp->details[HEIGHT];
  const double gap = width / 26;
  const double pane = (width + gap) / BS_MAX_STARS;

  cairo_translate (cr, (stamp->details[WIDTH] - width) / 2, 0);
  if (!stamp->details[IS_OPEN])
    {
      paint_shutter (cr, width, height);
      return;
    }
  for (int i = 0; i < stamp->details[STARS] && !stamp->details[IS_HIGH_CONTRAST]; i++)
    bs_paint_glow (cr, (i + 0.5) * pane, height / 2, height, bs_ink_fade (LIT_PANE, 0.2));
  for (int i = 0; i < BS_MAX_STARS; i++)
    {
      bs_trace_box (cr, i * pane, 0, pane - gap, height, gap);
      if (i < stamp->details[STARS])
        bs_paint_blend (cr, 0, 0xFFE98F, height, 0xFFBE2E);
      else
        bs_paint_fill (cr, DARK_PANE);
    }
}

static void
bs_heist_window_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BsHeistWindow *self = BS_HEIST_WINDOW (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const BsStamp stamp = {
    paint_panes,
    GRAPHENE_RECT_INIT (-height, -height, width + 2 * height, 3 * height),
    { width, height, (int) self->stars, self->is_open, bs_appearance_is_high_contrast () },
  };

  bs_stamp_draw (widget, snapshot, &stamp, 0, 0, BS_ART_SIDE);
  GTK_WIDGET_CLASS (bs_heist_window_parent_class)->snapshot (widget, snapshot);
}

static char *
word_state (const BsHeistWindow *self)
{
  return self->is_open ? bs_stars_text (self->stars, BS_MAX_STARS)
                       : g_strdup (_ ("Win an earlier heist to open it"));
}

static GtkWidget *
make_tip (BsHeistWindow *self)
{
  g_autoptr (BsCorridorBoard) board = bs_heist_read_board (self->heist);
  g_autofree char *title = bs_heist_title (self->heist);
  g_autofree char *state = word_state (self);
  GtkWidget *tip = bs_column_new (4);

  bs_styled (bs_add (tip, bs_room_thumbnail_new (board, bs_heist_get_chapter (self->heist))),
             "heist-preview");
  bs_add (tip, bs_label_new (title, "strong"));
  bs_add (tip, bs_label_new (state, NULL));
  return tip;
}

static gboolean
bs_heist_window_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                               GtkTooltip *tooltip)
{
  BsHeistWindow *self = BS_HEIST_WINDOW (widget);

  if (self->tip == NULL)
    self->tip = g_object_ref_sink (make_tip (self));
  gtk_tooltip_set_custom (tooltip, self->tip);
  return TRUE;
}

GtkWidget *
bs_heist_window_new (guint heist, guint stars, gboolean is_open)
{
  g_autofree char *number = g_strdup_printf ("%u", heist);
  GtkWidget *plate = g_object_new (GTK_TYPE_LABEL, "label", number, "halign", GTK_ALIGN_CENTER,
                                   "valign", stars > 0 ? GTK_ALIGN_END : GTK_ALIGN_CENTER, NULL);
  BsHeistWindow *self = g_object_new (BS_TYPE_HEIST_WINDOW, "child", plate, "has-tooltip", TRUE,
                                      "sensitive", is_open, NULL);
  GtkWidget *button =
      bs_styled (GTK_WIDGET (self), stars > 0 ? "heist-window won" : "heist-window");

  self->heist = heist;
  self->stars = stars;
  self->is_open = is_open;

  g_autofree char *title = bs_heist_title (heist);
  g_autofree char *state = word_state (self);
  g_autofree char *name = g_strjoin (". ", title, state, NULL);

  bs_set_accessible_name (button, name);
  if (is_open)
    bs_button_set_code (button, bs_heist_code (heist));
  return button;
}

guint
bs_heist_window_get_heist (BsHeistWindow *self)
{
  return self->heist;
}

static void
bs_heist_window_dispose (GObject *object)
{
  g_clear_object (&BS_HEIST_WINDOW (object)->tip);
  G_OBJECT_CLASS (bs_heist_window_parent_class)->dispose (object);
}

static void
bs_heist_window_class_init (BsHeistWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bs_heist_window_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = bs_heist_window_snapshot;
  GTK_WIDGET_CLASS (klass)->query_tooltip = bs_heist_window_query_tooltip;
}

static void
bs_heist_window_init (BsHeistWindow *self)
{
}
