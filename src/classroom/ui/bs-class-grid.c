#include "classroom/ui/bs-class-grid.h"

#include "classroom/print/bs-class-chart.h"
#include "classroom/text/bs-class-text.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>
#include <math.h>

struct _BsClassGrid
{
  GtkWidget parent;
  BsClassTable *table;
  BsClassChart *chart; /* NULL until the table has been given a size */
  BsTableCell chosen;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (BsClassGrid, bs_class_grid, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static guint chosen_signal;
static guint sort_signal;
static guint edit_signal;

static BsPoint
get_scroll (BsClassGrid *self)
{
  return (BsPoint){ round (gtk_adjustment_get_value (self->adjustments[0])),
                    round (gtk_adjustment_get_value (self->adjustments[1])) };
}

static void
scroll_to_chosen (BsClassGrid *self)
{
  const BsPoint cell = self->chart->cell;

  gtk_adjustment_clamp_page (self->adjustments[0], self->chosen.column * cell.x,
                             (self->chosen.column + 1) * cell.x);
  if (self->chosen.row > 0)
    gtk_adjustment_clamp_page (self->adjustments[1], (self->chosen.row - 1) * cell.y,
                               self->chosen.row * cell.y);
}

static void
say_chosen (BsClassGrid *self)
{
  g_autofree char *text = bs_class_cell_spoken (self->table, self->chosen);

  bs_say_name (GTK_WIDGET (self), text);
}

static void
choose (BsClassGrid *self, double row, double column)
{
  self->chosen = (BsTableCell){ (guint) CLAMP (row, 0, self->table->rows->len - 1),
                                (guint) CLAMP (column, 0, self->table->n_columns - 1) };
  /* A new table has no chart until the next frame, which then scrolls. */
  if (self->chart != NULL)
    scroll_to_chosen (self);
  say_chosen (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, chosen_signal, 0);
}

static gboolean
on_key (BsClassGrid *self, guint key, guint keycode, GdkModifierType held)
{
  if (self->table == NULL || (held & GDK_ALT_MASK) != 0)
    return FALSE;
  const double row = self->chosen.row, column = self->chosen.column;
  const double page =
      self->chart != NULL
          ? floor (gtk_adjustment_get_page_size (self->adjustments[1]) / self->chart->cell.y)
          : 1;
  const double far_rows = (held & GDK_CONTROL_MASK) != 0 ? self->table->rows->len : 0;

  switch (key)
    {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      choose (self, row - 1, column);
      break;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      choose (self, row + 1, column);
      break;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      choose (self, row, column - 1);
      break;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      choose (self, row, column + 1);
      break;
    case GDK_KEY_Page_Up:
      choose (self, row - page, column);
      break;
    case GDK_KEY_Page_Down:
      choose (self, row + page, column);
      break;
    case GDK_KEY_Home:
      choose (self, row - far_rows, 0);
      break;
    case GDK_KEY_End:
      choose (self, row + far_rows, self->table->n_columns);
      break;
    case GDK_KEY_space:
      g_signal_emit (self, sort_signal, 0);
      break;
    case GDK_KEY_F2:
      g_signal_emit (self, edit_signal, 0);
      break;
    default:
      return FALSE;
    }
  return TRUE;
}

/* A name stands for its first cell, and a heading for the whole class's. */
static gboolean
find_cell (BsClassGrid *self, double x, double y, BsTableCell *cell)
{
  if (self->chart == NULL)
    return FALSE;
  const BsPoint origin = bs_class_chart_get_origin (self->chart), scroll = get_scroll (self);

  *cell =
      (BsTableCell){ y < origin.y ? 0
                                  : 1 + (guint) ((y - origin.y + scroll.y) / self->chart->cell.y),
                     x < origin.x ? 0 : (guint) ((x - origin.x + scroll.x) / self->chart->cell.x) };
  return cell->row < self->table->rows->len && cell->column < self->table->n_columns;
}

static void
on_pressed (BsClassGrid *self, int n_presses, double x, double y)
{
  BsTableCell cell;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!find_cell (self, x, y, &cell))
    return;
  choose (self, cell.row, cell.column);
  if (y < self->chart->heading_height && x >= self->chart->name_width)
    g_signal_emit (self, sort_signal, 0);
  else if (n_presses == 2)
    g_signal_emit (self, edit_signal, 0);
}

/* Long names and headings are cut short in the table. */
static gboolean
bs_class_grid_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  BsClassGrid *self = BS_CLASS_GRID (widget);
  BsTableCell cell;

  if (by_keyboard || !find_cell (self, x, y, &cell))
    return FALSE;
  g_autofree char *text = bs_class_cell_spoken (self->table, cell);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
configure (GtkAdjustment *adjustment, double content, double room, double step)
{
  gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0,
                            MAX (content, room), step, room, room);
}

static void
bs_class_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BsClassGrid *self = BS_CLASS_GRID (widget);

  if (self->table == NULL)
    return;
  const gboolean is_new = self->chart == NULL;
  g_clear_pointer (&self->chart, bs_class_chart_free);
  self->chart = bs_class_chart_new (self->table, gtk_widget_get_pango_context (widget), width);
  const BsPoint origin = bs_class_chart_get_origin (self->chart),
                end = bs_class_chart_get_size (self->chart);

  configure (self->adjustments[0], end.x - origin.x, MAX (width - origin.x, 1),
             self->chart->cell.x);
  configure (self->adjustments[1], end.y - origin.y, MAX (height - origin.y, 1),
             self->chart->cell.y);
  if (is_new)
    scroll_to_chosen (self);
}

/* The font may have changed. */
static void
bs_class_grid_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (bs_class_grid_parent_class)->css_changed (widget, change);
  gtk_widget_queue_resize (widget);
}

static void
bs_class_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BsClassGrid *self = BS_CLASS_GRID (widget);
  const float width = (float) gtk_widget_get_width (widget),
              height = (float) gtk_widget_get_height (widget);
  GdkRGBA ink;

  if (self->chart == NULL)
    return;
  const BsPoint scroll = get_scroll (self);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  bs_class_chart_paint (self->chart, cr, (BsColour){ ink.red, ink.green, ink.blue },
                        (cairo_rectangle_t){ scroll.x, scroll.y, width, height }, &self->chosen);
  cairo_destroy (cr);
}

void
bs_class_grid_show (BsClassGrid *self, BsClassTable *table, BsTableCell chosen)
{
  if (table == self->table)
    return;
  g_clear_pointer (&self->chart, bs_class_chart_free);
  g_clear_pointer (&self->table, bs_class_table_unref);
  self->table = bs_class_table_ref (table);
  self->chosen = chosen;
  say_chosen (self);
  if (chosen.row == 0)
    gtk_adjustment_set_value (self->adjustments[1], 0);
  /* A scroll bar may come or go, so the scrolled window must be laid out too. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

BsTableCell
bs_class_grid_get_chosen (BsClassGrid *self)
{
  return self->chosen;
}

static void
bs_class_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id > PROP_VADJUSTMENT)
    return;
  GtkAdjustment **adjustment = &BS_CLASS_GRID (object)->adjustments[id - PROP_HADJUSTMENT];
  GtkAdjustment *given = g_value_get_object (value);

  g_clear_object (adjustment);
  *adjustment = g_object_ref_sink (given != NULL ? given : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw), object,
                           G_CONNECT_SWAPPED);
}

static void
bs_class_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id > PROP_VADJUSTMENT)
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
  else
    g_value_set_object (value, BS_CLASS_GRID (object)->adjustments[id - PROP_HADJUSTMENT]);
}

static void
bs_class_grid_finalize (GObject *object)
{
  BsClassGrid *self = BS_CLASS_GRID (object);

  g_clear_pointer (&self->chart, bs_class_chart_free);
  g_clear_pointer (&self->table, bs_class_table_unref);
  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  G_OBJECT_CLASS (bs_class_grid_parent_class)->finalize (object);
}

static void
bs_class_grid_class_init (BsClassGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = bs_class_grid_set_property;
  object_class->get_property = bs_class_grid_get_property;
  object_class->finalize = bs_class_grid_finalize;
  widget_class->size_allocate = bs_class_grid_size_allocate;
  widget_class->css_changed = bs_class_grid_css_changed;
  widget_class->snapshot = bs_class_grid_snapshot;
  widget_class->query_tooltip = bs_class_grid_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  chosen_signal = g_signal_new ("chosen", BS_TYPE_CLASS_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  edit_signal = g_signal_new ("edit", BS_TYPE_CLASS_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  sort_signal = g_signal_new ("sort", BS_TYPE_CLASS_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
bs_class_grid_init (BsClassGrid *self)
{
  GtkWidget *widget = bs_styled (GTK_WIDGET (self), "readable");
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, NULL);
  bs_set_accessible_description (widget,
                                 _ ("A table. The arrow keys choose a cell, Space sorts by "
                                    "its column, F2 changes a mark, and Tab leads to its slips."));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}
