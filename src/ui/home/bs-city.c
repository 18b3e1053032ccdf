#include "ui/home/bs-city.h"
#include "ui/art/bs-stamp.h"
#include "ui/settings/bs-appearance.h"

#include <math.h>

/* In a window of a more extreme shape, the rest is sky. */
#define WIDEST_SHAPE 1.95
#define TALLEST_SHAPE 0.72
/* Shares of the width that is used. */
#define MARGIN_SHARE 0.012
#define MENU_SHARE 0.4
#define BUILDINGS_SHARE 0.49
#define GAP_SHARE 0.028

/* Lengths are given for a sky of this height. */
#define SKY_HEIGHT 560.0f
#define STAR_SPACING 9
#define WINDOW_SPACING 13
#define STREET 0x05081A

/* A row of buildings at one distance. */
typedef struct
{
  BsInk wall;
  BsInk window;
  int least_height;
  int most_height;
} Row;

static const Row rows[] = {
  { 0x45296B, 0xB98A7E, 130, 290 },
  { 0x221B52, 0xF2C25B, 60, 200 },
};

struct _BsCity
{
  GtkWidget parent;

  GtkWidget *menu;  /* the first child; the buildings follow it */
  GtkWidget *links; /* the last */
  int ground;
  double light;
};

static void
fill (GtkSnapshot *snapshot, BsInk ink, float x, float y, float width, float height)
{
  const GdkRGBA colour = bs_ink_to_rgba (ink);

  gtk_snapshot_append_color (
      snapshot, &colour,
      &GRAPHENE_RECT_INIT (floorf (x), floorf (y), ceilf (width), ceilf (height)));
}

static void
paint_moon (cairo_t *cr, const BsStamp *unused)
{
  bs_paint_glow (cr, 50, 50, 150, bs_ink_fade (0xC9CFFF, 0.3));
  bs_paint_disc (cr, 50, 50, 50, 0xF1F3FF);
  bs_paint_disc (cr, 32, 36, 11, 0xDADFF7);
  bs_paint_disc (cr, 64, 66, 14, 0xDADFF7);
  bs_paint_disc (cr, 68, 28, 6, 0xDADFF7);
  bs_paint_disc (cr, 30, 70, 5, 0xDADFF7);
}

static void
draw_sky (GtkWidget *widget, GtkSnapshot *snapshot, float width, float ground, float unit)
{
  const GskColorStop stops[] = { { 0, bs_ink_to_rgba (0x0A0F2C) },
                                 { 0.35f, bs_ink_to_rgba (0x1D1A55) },
                                 { 0.62f, bs_ink_to_rgba (0x522B73) },
                                 { 0.9f, bs_ink_to_rgba (0xB04B6E) } };

  gtk_snapshot_append_linear_gradient (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, width, ground), &GRAPHENE_POINT_INIT (0, 0),
      &GRAPHENE_POINT_INIT (0, ground), stops, G_N_ELEMENTS (stops));
  for (int i = 0; (float) i * STAR_SPACING * unit < width; i++)
    {
      const float depth = (float) bs_scatter (i, 1, 1000) / 1000;
      const float side = bs_scatter (i, 2, 5) == 0 ? 1.9f * unit : 0.9f * unit;

      fill (snapshot, bs_ink_fade (BS_INK_WHITE, 0.85 - 0.7 * depth),
            (float) i * STAR_SPACING * unit, depth * ground * 0.6f, side, side);
    }
  bs_stamp_draw (widget, snapshot, &(BsStamp){ paint_moon, BS_STAMP_BOUNDS (100) },
                 width - 112 * unit, 34 * unit, (int) (56 * unit));
}

/* The same windows stay lit as more join them. */
static void
draw_windows (GtkSnapshot *snapshot, const graphene_rect_t *wall, BsInk ink, int seed, float unit,
              double light)
{
  const float spacing = WINDOW_SPACING * unit;
  const int n_across = (int) (wall->size.width / spacing) - 1;
  const int n_down = (int) (wall->size.height / spacing) - 1;

  for (int i = 0; i < n_across * n_down; i++)
    {
      const int column = i % n_across;
      const int floor = i / n_across;

      if (bs_scatter (seed, i, 1000) < 12 + 560 * light)
        fill (snapshot, ink, wall->origin.x + ((float) column + 0.9f) * spacing,
              wall->origin.y + ((float) floor + 0.9f) * spacing, 4 * unit, 6 * unit);
    }
}

static void
draw_row (GtkSnapshot *snapshot, const Row *row, float width, float ground, float unit,
          double light)
{
  float x = -20 * unit;

  for (int seed = row->least_height; x < width; seed++)
    {
      const float across = (float) (44 + bs_scatter (seed, -1, 44)) * unit;
      const float up =
          (float) (row->least_height + bs_scatter (seed, -2, row->most_height - row->least_height))
          * unit;

      fill (snapshot, row->wall, x, ground - up, across + 1, up + 1);
      if (bs_scatter (seed, -3, 3) == 0)
        fill (snapshot, row->wall, x + across / 4, ground - up - 12 * unit, across / 2, 13 * unit);
      if (bs_scatter (seed, -3, 4) == 0)
        fill (snapshot, row->wall, x + across / 2, ground - up - 34 * unit, 2 * unit, 35 * unit);
      draw_windows (snapshot, &GRAPHENE_RECT_INIT (x, ground - up, across, up), row->window, seed,
                    unit, light);
      x += across + (float) bs_scatter (seed, -4, 14) * unit;
    }
}

/* The night sky and the far buildings behind the home page. Fills @widget, whose street begins at
 * the height @ground. @light, from 0 to 1, is the share of the city that has power. */
static void
draw_skyline (GtkWidget *widget, GtkSnapshot *snapshot, float ground, double light)
{
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  const float unit = MAX (0.5f, MIN (ground, width) / SKY_HEIGHT);

  if (bs_appearance_is_high_contrast ())
    {
      fill (snapshot, BS_INK_BLACK, 0, 0, width, height);
      fill (snapshot, BS_INK_WHITE, 0, ground, width, 1);
      return;
    }
  draw_sky (widget, snapshot, width, ground, unit);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    draw_row (snapshot, &rows[i], width, ground, unit, light);
  fill (snapshot, STREET, 0, ground, width, height - ground);
}

G_DEFINE_FINAL_TYPE (BsCity, bs_city, GTK_TYPE_WIDGET)

static int
least (GtkWidget *widget, GtkOrientation orientation)
{
  int size;

  gtk_widget_measure (widget, orientation, -1, &size, NULL, NULL, NULL);
  return size;
}

static int
least_left_width (BsCity *self)
{
  return MAX (least (self->menu, GTK_ORIENTATION_HORIZONTAL),
              least (self->links, GTK_ORIENTATION_HORIZONTAL));
}

static int
least_right_width (BsCity *self)
{
  int width = 0;

  for (GtkWidget *building = gtk_widget_get_next_sibling (self->menu); building != self->links;
       building = gtk_widget_get_next_sibling (building))
    width += least (building, GTK_ORIENTATION_HORIZONTAL);
  return width;
}

static void
bs_city_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  BsCity *self = BS_CITY (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = least_left_width (self) + least_right_width (self);
  else
    {
      *minimum = least (self->menu, orientation) + least (self->links, orientation);
      for (GtkWidget *building = gtk_widget_get_next_sibling (self->menu); building != self->links;
           building = gtk_widget_get_next_sibling (building))
        *minimum = MAX (*minimum, least (building, orientation));
    }
  *natural = *minimum;
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

static void
bs_city_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BsCity *self = BS_CITY (widget);
  const int least_left = least_left_width (self);
  const int least_right = least_right_width (self);
  const int used = CLAMP ((int) (height * WIDEST_SHAPE), least_left + least_right, width);
  const int left = CLAMP ((int) (used * MENU_SHARE), least_left, used - least_right);
  const int right = CLAMP ((int) (used * BUILDINGS_SHARE), least_right, used - left);
  const int top =
      height
      - CLAMP ((int) (width * TALLEST_SHAPE), least (widget, GTK_ORIENTATION_VERTICAL), height);
  const int margin = MIN ((used - left - right) / 2, (int) (used * MARGIN_SHARE));
  int x = (width - used) / 2 + margin;
  int spare = used - left - right - margin;

  self->ground = height - least (self->links, GTK_ORIENTATION_VERTICAL);
  place (self->menu, x, top, left, self->ground - top);
  place (self->links, x, self->ground, left, height - self->ground);
  x += left;
  for (GtkWidget *building = gtk_widget_get_next_sibling (self->menu); building != self->links;
       building = gtk_widget_get_next_sibling (building))
    {
      const int gap = MIN (spare / 2, (int) (used * GAP_SHARE));
      const int share = right * least (building, GTK_ORIENTATION_HORIZONTAL) / MAX (least_right, 1);

      place (building, x + gap, top, share, height - top);
      x += gap + share;
      spare -= gap;
    }
}

static void
bs_city_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  draw_skyline (widget, snapshot, (float) BS_CITY (widget)->ground, BS_CITY (widget)->light);
  GTK_WIDGET_CLASS (bs_city_parent_class)->snapshot (widget, snapshot);
}

/* Tab goes in the order of the children. GTK would go by their centres, from the top down. */
static gboolean
bs_city_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (bs_city_parent_class)->focus (widget, direction);
  if (child == NULL)
    child = forward ? BS_CITY (widget)->menu : BS_CITY (widget)->links;
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

void
bs_city_add_building (BsCity *self, GtkWidget *building)
{
  gtk_widget_insert_before (building, GTK_WIDGET (self), self->links);
}

void
bs_city_clear_buildings (BsCity *self)
{
  while (gtk_widget_get_next_sibling (self->menu) != self->links)
    gtk_widget_unparent (gtk_widget_get_next_sibling (self->menu));
}

void
bs_city_set_light (BsCity *self, double light)
{
  self->light = light;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

BsCity *
bs_city_new (GtkWidget *menu, GtkWidget *links)
{
  BsCity *self = g_object_new (BS_TYPE_CITY, "hexpand", TRUE, "vexpand", TRUE, NULL);

  self->menu = menu;
  self->links = links;
  gtk_widget_set_parent (menu, GTK_WIDGET (self));
  gtk_widget_set_parent (links, GTK_WIDGET (self));
  return self;
}

static void
bs_city_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (bs_city_parent_class)->dispose (object);
}

static void
bs_city_class_init (BsCityClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bs_city_dispose;
  widget_class->measure = bs_city_measure;
  widget_class->size_allocate = bs_city_size_allocate;
  widget_class->snapshot = bs_city_snapshot;
  widget_class->focus = bs_city_focus;
  gtk_widget_class_set_css_name (widget_class, "city");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bs_city_init (BsCity *self)
{
}
