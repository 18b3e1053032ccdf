#include "ui/widgets/bs-magnifier.h"

/* The size of window for which pages are designed. */
#define WINDOW_WIDTH 1000
#define WINDOW_HEIGHT 640

typedef struct
{
  int percent;
  const char *style;
} Step;

/* The size changes in a few steps only, since each change lays out all text and redraws all art. */
static const Step steps[] = {
  { 100, "size-100" }, { 125, "size-125" }, { 150, "size-150" },
  { 200, "size-200" }, { 300, "size-300" },
};

struct _BsMagnifier
{
  GtkWidget parent;

  GtkWidget *child;
  const Step *step;
};

G_DEFINE_FINAL_TYPE (BsMagnifier, bs_magnifier, GTK_TYPE_WIDGET)

/* A dialog keeps the step that it opened with. */
static const Step *
find_step (GtkWidget *widget)
{
  GtkWidget *magnifier = gtk_widget_get_ancestor (widget, BS_TYPE_MAGNIFIER);
  GtkWidget *window = gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW);

  if (magnifier != NULL)
    return BS_MAGNIFIER (magnifier)->step;
  for (guint i = 1; window != NULL && i < G_N_ELEMENTS (steps); i++)
    if (gtk_widget_has_css_class (window, steps[i].style))
      return &steps[i];
  return steps;
}

int
bs_magnify (GtkWidget *widget, int pixels)
{
  return pixels * find_step (widget)->percent / 100;
}

void
bs_magnify_like_parent (GtkWindow *dialog)
{
  GtkWidget *widget = GTK_WIDGET (dialog);
  GtkWindow *parent = gtk_window_get_transient_for (dialog);
  int width, height;

  if (parent == NULL)
    return;
  gtk_widget_add_css_class (widget, find_step (GTK_WIDGET (parent))->style);
  gtk_window_get_default_size (dialog, &width, &height);
  gtk_window_set_default_size (dialog, width > 0 ? bs_magnify (widget, width) : -1,
                               height > 0 ? bs_magnify (widget, height) : -1);
}

/* Allows for text that the desktop has already enlarged. */
static const Step *
choose_step (GtkWidget *widget, int width, int height)
{
  const Step *step = steps + G_N_ELEMENTS (steps) - 1;
  int dpi;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);

  const double room = MIN (100.0 * width / WINDOW_WIDTH, 100.0 * height / WINDOW_HEIGHT)
                      / MAX (1, dpi / (96.0 * 1024));

  while (step > steps && step->percent > room)
    step--;
  return step;
}

static void
measure_anew (GtkWidget *widget)
{
  gtk_widget_queue_resize (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    measure_anew (child);
}

static GtkSizeRequestMode
bs_magnifier_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (BS_MAGNIFIER (widget)->child);
}

/* It asks for what the page needs at its normal size, so that the window can always shrink. */
static void
bs_magnifier_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  BsMagnifier *self = BS_MAGNIFIER (widget);

  /* Ignores a given height: GTK would search for the width, laying out the page at each try. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL || self->step != steps)
    for_size = -1;
  gtk_widget_measure (self->child, orientation, for_size, minimum, natural, NULL, NULL);
  /* Newer GTK warns if a window can be lower at some width than with no width given, and boxes that
   * hold wrapped text can claim that. */
  if (for_size >= 0)
    {
      int lowest;

      gtk_widget_measure (self->child, orientation, -1, &lowest, NULL, NULL, NULL);
      *minimum = MAX (*minimum, lowest);
      *natural = MAX (*natural, lowest);
    }
  *minimum = *minimum * 100 / self->step->percent;
}

static void
bs_magnifier_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BsMagnifier *self = BS_MAGNIFIER (widget);
  int least;

  gtk_widget_measure (self->child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (self->child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate (self->child, width, MAX (height, least), -1, NULL);
}

static void
suit (BsMagnifier *self, int width, int height)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  const Step *step = choose_step (window, width, height);

  if (step == self->step)
    return;
  gtk_widget_remove_css_class (window, self->step->style);
  gtk_widget_add_css_class (window, step->style);
  self->step = step;
  measure_anew (window);
}

/* Runs after the window's layout. If the step changes, GTK lays it out again before painting. */
static void
adapt (BsMagnifier *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  suit (self, gtk_widget_get_width (window), gtk_widget_get_height (window));
}

static void
bs_magnifier_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bs_magnifier_parent_class)->realize (widget);
  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "layout",
                           G_CALLBACK (adapt), widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
bs_magnifier_dispose (GObject *object)
{
  g_clear_pointer (&BS_MAGNIFIER (object)->child, gtk_widget_unparent);
  G_OBJECT_CLASS (bs_magnifier_parent_class)->dispose (object);
}

static void
bs_magnifier_class_init (BsMagnifierClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bs_magnifier_dispose;
  widget_class->get_request_mode = bs_magnifier_get_request_mode;
  widget_class->realize = bs_magnifier_realize;
  widget_class->measure = bs_magnifier_measure;
  widget_class->size_allocate = bs_magnifier_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bs_magnifier_init (BsMagnifier *self)
{
  self->step = steps;
}

GtkWidget *
bs_magnifier_new (GtkWidget *child)
{
  BsMagnifier *self = g_object_new (BS_TYPE_MAGNIFIER, NULL);

  self->child = child;
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
