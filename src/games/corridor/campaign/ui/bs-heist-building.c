#include "games/corridor/campaign/ui/bs-heist-building.h"

#include "games/corridor/campaign/text/bs-heist-text.h"
#include "games/corridor/campaign/ui/bs-heist-window.h"
#include "play/text/bs-game-text.h"
#include "ui/art/bs-figure.h"
#include "ui/home/bs-city.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define STEEL 0x3A4690
#define BEACON 0xFF5A5F

struct _BsHeistBuilding
{
  GtkBox parent;

  guint stars;
  GtkWidget *entrance; /* the window that the focus comes in by */
  GtkWidget *caption;
};

G_DEFINE_FINAL_TYPE (BsHeistBuilding, bs_heist_building, GTK_TYPE_BOX)

static void
paint_roof (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer is_won)
{
  const double scale = MIN (height * 0.8, width * 0.24) / BS_ART_SIDE;
  const double across = width / scale;

  cairo_translate (cr, 0, height);
  cairo_scale (cr, scale, scale);
  bs_paint_box (cr, across * 0.56, -24, 44, 24, 2, bs_ink_mix (STEEL, BS_INK_BLACK, 0.45));
  for (int slat = 0; slat < 3; slat++)
    bs_paint_box (cr, across * 0.56 + 6, -19 + 6 * slat, 32, 2, 0, STEEL);
  bs_paint_line (cr, across * 0.8, 0, across * 0.8, -96, 5, STEEL);
  bs_paint_line (cr, across * 0.8 - 18, -58, across * 0.8 + 18, -58, 5, STEEL);
  bs_paint_line (cr, across * 0.8 - 11, -76, across * 0.8 + 11, -76, 4, STEEL);
  bs_paint_glow (cr, across * 0.8, -100, 24, bs_ink_fade (BEACON, 0.5));
  bs_paint_disc (cr, across * 0.8, -100, 6, BEACON);
  cairo_translate (cr, across * 0.14, -90);
  bs_figure_paint (
      cr, (BsFigure){ BS_COSTUME_SNAKE, is_won != NULL ? BS_POSE_CHEER : BS_POSE_STAND, BS_RIGHT });
}

static void
show_caption (BsHeistBuilding *self, GtkWidget *window)
{
  bs_label_take_text (self->caption,
                      window != NULL
                          ? bs_heist_title (bs_heist_window_get_heist (BS_HEIST_WINDOW (window)))
                          : bs_stars_text (self->stars, BS_N_HEISTS * BS_MAX_STARS));
}

static void
on_window_focused (BsHeistBuilding *self, GParamSpec *pspec, GtkWidget *window)
{
  if (gtk_widget_has_focus (window))
    self->entrance = window;
  show_caption (self, gtk_widget_has_focus (window) ? window : NULL);
}

static GtkWidget *
make_windows (BsHeistBuilding *self, const BsCorridorSummary *summary, guint first)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "vexpand", TRUE, NULL);
  const guint next = bs_corridor_summary_next_heist (summary);

  for (guint heist = first; heist < first + BS_HEISTS_PER_CHAPTER; heist++)
    {
      GtkWidget *window =
          bs_add (row, bs_heist_window_new (heist, summary->heist_stars[heist],
                                            bs_corridor_summary_heist_is_open (summary, heist)));

      bs_set_class (window, "next", heist == next);
      if (heist == MAX (next, 1))
        self->entrance = window;
      g_signal_connect_object (window, "notify::has-focus", G_CALLBACK (on_window_focused), self,
                               G_CONNECT_SWAPPED);
    }
  return row;
}

static GtkWidget *
make_floor (BsHeistBuilding *self, const BsCorridorSummary *summary, guint chapter)
{
  const guint first = chapter * BS_HEISTS_PER_CHAPTER + 1;
  GtkWidget *floor = bs_styled (bs_column_new (0), "floor");
  GtkWidget *sign = bs_add (floor, bs_styled (bs_row_new (6), "sign"));
  guint stars = 0;

  for (guint heist = first; heist < first + BS_HEISTS_PER_CHAPTER; heist++)
    stars += summary->heist_stars[heist];

  /* A chapter's story is shown only once the player has reached it. */
  const char *story = bs_corridor_summary_heist_is_open (summary, first + 1)
                          ? bs_heist_chapter_story (chapter)
                          : NULL;
  g_autofree char *name = g_strjoin (". ", bs_heist_chapter_name (chapter), story, NULL);
  g_autofree char *count = g_strdup_printf ("★ %u/%u", stars, BS_HEISTS_PER_CHAPTER * BS_MAX_STARS);

  gtk_widget_set_hexpand (
      bs_add (sign, bs_ellipsized (bs_label_new (bs_heist_chapter_name (chapter), "strong"))),
      TRUE);
  bs_add (sign, bs_label_new (count, "count"));
  bs_set_tooltip (sign, story);
  bs_set_class (floor, "reached", stars > 0 || story != NULL);
  bs_set_accessible_name (floor, name);
  bs_add (floor, make_windows (self, summary, first));
  return floor;
}

static void
add_caption (BsHeistBuilding *self, const BsCorridorSummary *summary)
{
  g_autofree char *won = bs_heists_won_text (bs_corridor_summary_count_heists_won (summary));
  g_autofree char *name = g_strjoin (". ", won, _ ("The arrow keys choose one."), NULL);
  GtkWidget *words =
      bs_add (bs_add (GTK_WIDGET (self), bs_styled (bs_row_new (0), "street")), bs_column_new (0));

  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  bs_add (words, bs_centred (bs_label_new (won, "strong")));
  self->caption = bs_add (words, bs_centred (bs_ellipsized (bs_label_new ("", "small dim"))));
  show_caption (self, NULL);
  bs_set_accessible_name (GTK_WIDGET (self), name);
}

GtkWidget *
bs_heist_building_new (const BsCorridorSummary *summary)
{
  BsHeistBuilding *self =
      g_object_new (BS_TYPE_HEIST_BUILDING, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *building = bs_styled (GTK_WIDGET (self), "building");
  GtkWidget *roof =
      bs_add (building, g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, "vexpand", TRUE, NULL));

  self->stars = bs_corridor_summary_count_heist_stars (summary);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (bs_styled (roof, "roof")), paint_roof,
                                  GUINT_TO_POINTER (summary->heist_stars[BS_N_HEISTS]), NULL);
  for (guint chapter = BS_N_HEIST_CHAPTERS; chapter-- > 0;)
    bs_add (building, make_floor (self, summary, chapter));
  add_caption (self, summary);
  return building;
}

static gboolean
bs_heist_building_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (BS_HEIST_BUILDING (widget)->entrance);
  return direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD
         && GTK_WIDGET_CLASS (bs_heist_building_parent_class)->focus (widget, direction);
}

/* The more stars, the more of the city is lit. */
static void
bs_heist_building_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bs_heist_building_parent_class)->root (widget);
  bs_city_set_light (BS_CITY (gtk_widget_get_parent (widget)),
                     (double) BS_HEIST_BUILDING (widget)->stars / (BS_N_HEISTS * BS_MAX_STARS));
}

static void
bs_heist_building_class_init (BsHeistBuildingClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = bs_heist_building_focus;
  GTK_WIDGET_CLASS (klass)->root = bs_heist_building_root;
}

static void
bs_heist_building_init (BsHeistBuilding *self)
{
}
