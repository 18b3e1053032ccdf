#include "quiz/ui/bs-working-view.h"

#include "print/bs-blackboard.h"
#include "quiz/text/bs-question-text.h"
#include "ui/widgets/bs-controls.h"

#include <math.h>

#define GAP 40
#define GAP_ABOVE 10
#define SMALLEST_SCALE 0.5
#define LARGEST_SCALE 8
/* A further method is left out if it would shrink the working below this. */
#define LEAST_SHARED_SCALE 0.78

struct _BsWorkingView
{
  GtkWidget parent;

  BsWorking *working;
  BsDrawing *boards[BS_MAX_METHODS];
  guint n_steps;
  guint page; /* the only method that shows, from 1; or 0 for all */
  BsPoint sizes[BS_MAX_METHODS];
  guint font_serial;
};

/* Where the boards go at full size. */
typedef struct
{
  gboolean shown[BS_MAX_METHODS];
  BsPoint corners[BS_MAX_METHODS];
  BsPoint size;
} Arrangement;

G_DEFINE_FINAL_TYPE (BsWorkingView, bs_working_view, GTK_TYPE_WIDGET)

static void
lay_out (BsWorkingView *self)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));

  if (self->font_serial == pango_context_get_serial (context))
    return;
  for (guint i = 0; i < self->working->methods->len; i++)
    {
      g_clear_pointer (&self->boards[i], bs_drawing_free);
      self->boards[i] = bs_blackboard_new (context, self->working->methods->pdata[i]);
      self->sizes[i] = bs_drawing_get_size (self->boards[i]);
    }
  self->font_serial = pango_context_get_serial (context);
}

static void
place_beside (Arrangement *arrangement, guint index, BsPoint size)
{
  const double left = index == 0 ? 0 : ceil (arrangement->size.x) + GAP;

  arrangement->shown[index] = TRUE;
  arrangement->corners[index] = (BsPoint){ left, 0 };
  arrangement->size = (BsPoint){ left + size.x, MAX (arrangement->size.y, size.y) };
}

/* The main method and the comparison always show: the latter goes below if it cannot go beside. */
static Arrangement
arrange (BsWorkingView *self, double width)
{
  const guint count = self->working->methods->len - self->working->has_comparison;
  const double room = width / LEAST_SHARED_SCALE;
  Arrangement arrangement = { 0 };

  lay_out (self);
  if (self->page > 0)
    {
      arrangement.shown[self->page - 1] = TRUE;
      arrangement.size = self->sizes[self->page - 1];
      return arrangement;
    }

  const BsPoint last = self->working->has_comparison ? self->sizes[count] : (BsPoint){ -GAP, 0 };
  for (guint i = 0; i < count; i++)
    if (i == 0 || arrangement.size.x + self->sizes[i].x + last.x + 2 * GAP <= room)
      place_beside (&arrangement, i, self->sizes[i]);
  if (!self->working->has_comparison)
    return arrangement;
  if (arrangement.size.x + GAP + last.x <= room)
    place_beside (&arrangement, count, last);
  else
    {
      const BsPoint size = { MAX (arrangement.size.x, last.x),
                             arrangement.size.y + GAP_ABOVE + last.y };

      arrangement.shown[count] = TRUE;
      arrangement.corners[0].x = floor ((size.x - arrangement.size.x) / 2);
      arrangement.corners[count] = (BsPoint){ floor ((size.x - last.x) / 2), size.y - last.y };
      arrangement.size = size;
    }
  return arrangement;
}

static GtkSizeRequestMode
bs_working_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
bs_working_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const gboolean has_width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;
  const BsPoint size = arrange (BS_WORKING_VIEW (widget), has_width ? for_size : INFINITY).size;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *natural = (int) ceil (size.x);
      *minimum = MIN (*natural, 200);
      return;
    }
  *natural = (int) ceil (size.y * (has_width ? MIN (1, for_size / size.x) : 1));
  /* The minimum depends on the main method alone, so that more width never asks for more height. */
  *minimum = MIN (*natural, (int) (BS_WORKING_VIEW (widget)->sizes[0].y * SMALLEST_SCALE));
}

/* The theme gives only its text colour. Light text means a dark theme. */
static BsPalette
choose_palette (GtkWidget *widget)
{
  GdkRGBA text;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &text);

  const BsColour colour = { text.red, text.green, text.blue };
  if (0.3 * colour.red + 0.6 * colour.green + 0.1 * colour.blue > 0.5)
    return (BsPalette){
      colour, { 0.74, 0.75, 0.77 }, { 0.66, 0.81, 1.0 }, { 0.15, 0.25, 0.39 }, { 1.0, 0.7, 0.36 }
    };
  return (BsPalette){
    colour, { 0.36, 0.37, 0.40 }, { 0.09, 0.34, 0.68 }, { 0.86, 0.91, 0.98 }, { 0.7, 0.3, 0 }
  };
}

static void
bs_working_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BsWorkingView *self = BS_WORKING_VIEW (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const BsPalette palette = choose_palette (widget);

  const Arrangement arrangement = arrange (self, width);
  const BsPoint size = arrangement.size;
  const double scale = MIN (gtk_widget_get_vexpand (widget) ? LARGEST_SCALE : 1,
                            MIN (width / size.x, height / size.y));

  if (scale <= 0)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, floor ((width - size.x * scale) / 2), floor ((height - size.y * scale) / 2));
  cairo_scale (cr, scale, scale);
  for (guint i = 0; i < BS_MAX_METHODS; i++)
    if (arrangement.shown[i])
      {
        cairo_save (cr);
        cairo_translate (cr, arrangement.corners[i].x, arrangement.corners[i].y);
        bs_drawing_paint_from_corner (self->boards[i], cr, &palette, self->n_steps);
        cairo_restore (cr);
      }
  cairo_destroy (cr);
}

static void
bs_working_view_finalize (GObject *object)
{
  for (guint i = 0; i < BS_MAX_METHODS; i++)
    g_clear_pointer (&BS_WORKING_VIEW (object)->boards[i], bs_drawing_free);
  bs_working_free (BS_WORKING_VIEW (object)->working);
  G_OBJECT_CLASS (bs_working_view_parent_class)->finalize (object);
}

static void
bs_working_view_class_init (BsWorkingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_working_view_finalize;
  widget_class->get_request_mode = bs_working_view_get_request_mode;
  widget_class->measure = bs_working_view_measure;
  widget_class->snapshot = bs_working_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "working");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
bs_working_view_init (BsWorkingView *self)
{
  self->n_steps = BS_ALL_STEPS;
  /* Focus is how a screen reader reaches it. */
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GtkWidget *
bs_working_view_new (BsQuestion question)
{
  return bs_working_view_new_for (question, NULL);
}

/* Takes ownership of @working. */
static GtkWidget *
make_view (BsWorking *working)
{
  BsWorkingView *self = g_object_new (BS_TYPE_WORKING_VIEW, NULL);
  g_autofree char *spoken = bs_working_speak (working);

  self->working = working;
  bs_set_accessible_name (GTK_WIDGET (self), spoken);
  return GTK_WIDGET (self);
}

GtkWidget *
bs_working_view_new_for (BsQuestion question, const BsAnswer *given)
{
  return make_view (bs_question_working_for (question, given));
}

GtkWidget *
bs_working_view_new_method (BsQuestion question, guint method)
{
  BsWorking *working = bs_question_working (question);

  g_ptr_array_remove_range (working->methods, 0, method);
  g_ptr_array_set_size (working->methods, 1);
  return make_view (working);
}

guint
bs_working_view_turn_page (BsWorkingView *self)
{
  self->page = self->page % self->working->methods->len + 1;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  return self->working->methods->len;
}

void
bs_working_view_show_steps (BsWorkingView *self, guint n_steps)
{
  self->n_steps = n_steps;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
