#include "ui/widgets/bs-clamp.h"

#include "ui/widgets/bs-magnifier.h"

struct _BsClamp
{
  GtkWidget parent;

  GtkWidget *child;
  int width;
};

G_DEFINE_FINAL_TYPE (BsClamp, bs_clamp, GTK_TYPE_WIDGET)

static int
child_width (BsClamp *self, int available)
{
  const int most = bs_magnify (GTK_WIDGET (self), self->width);
  int least;

  gtk_widget_measure (self->child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return MAX (least, available < 0 ? most : MIN (available, most));
}

static GtkSizeRequestMode
bs_clamp_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
bs_clamp_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  BsClamp *self = BS_CLAMP (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (self->child, orientation, child_width (self, for_size), minimum, natural,
                        NULL, NULL);
  else
    {
      *minimum = child_width (self, 0);
      *natural = child_width (self, -1);
    }
}

static void
bs_clamp_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BsClamp *self = BS_CLAMP (widget);
  const int used = child_width (self, width);

  gtk_widget_size_allocate (self->child, &(GtkAllocation){ (width - used) / 2, 0, used, height },
                            -1);
}

/* A viewport scrolls to a new focus, but not to one that was set before the first layout. */
static void
reveal_focus (GtkWidget *clamp, int width, int height, GdkSurface *surface)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (clamp));
  GtkWidget *viewport = gtk_widget_get_parent (clamp);
  graphene_rect_t box;

  g_signal_handlers_disconnect_by_func (surface, reveal_focus, clamp);
  if (!GTK_IS_VIEWPORT (viewport) || focus == NULL || !gtk_widget_is_ancestor (focus, clamp)
      || !gtk_widget_compute_bounds (focus, clamp, &box))
    return;

  GtkAdjustment *range = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  const double spare = gtk_adjustment_get_page_size (range) - box.size.height;

  if (spare > 0 && box.origin.y > gtk_adjustment_get_value (range) + spare)
    gtk_adjustment_set_value (range, box.origin.y - spare / 2);
}

static void
bs_clamp_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bs_clamp_parent_class)->realize (widget);
  g_signal_connect_data (gtk_native_get_surface (gtk_widget_get_native (widget)), "layout",
                         G_CALLBACK (reveal_focus), widget, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
bs_clamp_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        reveal_focus, widget);
  GTK_WIDGET_CLASS (bs_clamp_parent_class)->unrealize (widget);
}

static void
bs_clamp_dispose (GObject *object)
{
  g_clear_pointer (&BS_CLAMP (object)->child, gtk_widget_unparent);
  G_OBJECT_CLASS (bs_clamp_parent_class)->dispose (object);
}

static void
bs_clamp_class_init (BsClampClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bs_clamp_dispose;
  widget_class->get_request_mode = bs_clamp_get_request_mode;
  widget_class->measure = bs_clamp_measure;
  widget_class->realize = bs_clamp_realize;
  widget_class->unrealize = bs_clamp_unrealize;
  widget_class->size_allocate = bs_clamp_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bs_clamp_init (BsClamp *self)
{
}

GtkWidget *
bs_clamp_new (GtkWidget *child, int width)
{
  BsClamp *self = g_object_new (BS_TYPE_CLAMP, NULL);

  self->child = child;
  self->width = width;
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
