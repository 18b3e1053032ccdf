#include "toys/ui/bs-toy-canvas.h"

#include "print/bs-drawing.h"
#include "toys/rules/bs-picture-toy.h"
#include "toys/ui/bs-toy-parts.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-keys.h"

#include <glib/gi18n.h>

#define DEEPEST_CODE 4

typedef struct
{
  BsToy *toy;
  int column; /* of the cursor */
  int row;
} Canvas;

static Canvas *
get_canvas (gpointer area)
{
  return g_object_get_data (area, "canvas");
}

static guint32
choose_ink (guint32 rgb)
{
  return 3 * (rgb >> 16 & 0xFF) + 6 * (rgb >> 8 & 0xFF) + (rgb & 0xFF) > 1280 ? 0 : 0xFFFFFF;
}

/* What is written on a pixel, or NULL. */
static char *
write_on_pixel (BsToy *toy, int column, int row)
{
  const BsPicture *picture = bs_toy_get_state (toy);

  if (bs_toy_shows (toy, "codes") && picture->depth <= DEEPEST_CODE)
    return bs_toy_write_bits (bs_picture_get_code (picture, column, row));
  if (bs_toy_shows (toy, "lengths")
      && (column == 0 || bs_picture_get_run (picture, column - 1, row) == 1))
    return bs_toy_write_int (bs_picture_get_run (picture, column, row));
  return NULL;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer toy)
{
  const BsPicture *picture = bs_toy_get_state (toy);
  const Canvas *canvas = get_canvas (area);
  const double across = (double) width / picture->columns, down = (double) height / picture->rows;

  cairo_set_line_width (cr, 0.5);
  for (int row = 0; row < picture->rows; row++)
    for (int column = 0; column < picture->columns; column++)
      {
        const guint32 rgb = bs_picture_get_pixel (picture, column, row);
        g_autofree char *text = write_on_pixel (toy, column, row);

        cairo_rectangle (cr, column * across, row * down, across + 1, down + 1);
        bs_set_source_colour (cr, bs_colour_from_rgb (rgb));
        cairo_fill_preserve (cr);
        cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.6);
        cairo_stroke (cr);
        bs_set_source_colour (cr, bs_colour_from_rgb (choose_ink (rgb)));
        if (text != NULL)
          bs_toy_draw_text (
              GTK_WIDGET (area), cr, text, (column + 0.5) * across, (row + 0.5) * down,
              MIN (0.5 * MIN (across, down), 1.3 * across / (double) strlen (text)), TRUE);
      }
  if (!gtk_widget_has_visible_focus (GTK_WIDGET (area)))
    return;
  cairo_rectangle (cr, canvas->column * across + 2, canvas->row * down + 2, across - 4, down - 4);
  bs_set_source_colour (cr, bs_colour_from_rgb (choose_ink (
                                bs_picture_get_pixel (picture, canvas->column, canvas->row))));
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
}

static void
update (GtkWidget *area, BsToy *toy)
{
  const BsPicture *picture = bs_toy_get_state (toy);
  Canvas *canvas = get_canvas (area);

  canvas->column = CLAMP (canvas->column, 0, picture->columns - 1);
  canvas->row = CLAMP (canvas->row, 0, picture->rows - 1);

  const guint32 rgb = bs_picture_get_pixel (picture, canvas->column, canvas->row);
  g_autofree char *written = write_on_pixel (toy, canvas->column, canvas->row);
  g_autofree char *mix = g_strdup_printf (_ ("red %1$u, green %2$u, blue %3$u"), rgb >> 16,
                                          rgb >> 8 & 0xFF, rgb & 0xFF);
  const char *colour = rgb == 0 ? C_ ("toy", "Black") : rgb == 0xFFFFFF ? C_ ("toy", "White") : mix;
  g_autofree char *name =
      g_strdup_printf (_ ("Picture, row %1$d, column %2$d: %3$s. %4$s"), canvas->row + 1,
                       canvas->column + 1, colour, written != NULL ? written : "");

  bs_set_accessible_name (area, name);
  gtk_widget_queue_draw (area);
}

static void
paint (const Canvas *canvas)
{
  g_autofree char *command = g_strdup_printf ("paint %d %d", canvas->column, canvas->row);

  if (!bs_toy_is_locked (canvas->toy, "canvas"))
    bs_toy_run (canvas->toy, command);
}

static gboolean
on_key (GtkWidget *area, guint key, guint keycode, GdkModifierType held)
{
  Canvas *canvas = get_canvas (area);
  const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (key == GDK_KEY_space)
    paint (canvas);
  else if ((across == 0 && down == 0) || (held & GDK_ALT_MASK) != 0)
    return FALSE;
  canvas->column += across;
  canvas->row += down;
  update (area, canvas->toy);
  return TRUE;
}

static void
on_dragged (GtkWidget *area, double x, double y, GtkGesture *drag)
{
  Canvas *canvas = get_canvas (area);
  const BsPicture *picture = bs_toy_get_state (canvas->toy);

  gtk_gesture_get_point (drag, gtk_gesture_get_last_updated_sequence (drag), &x, &y);
  if (x < 0 || y < 0 || x >= gtk_widget_get_width (area) || y >= gtk_widget_get_height (area))
    return;
  canvas->column = (int) (x * picture->columns / gtk_widget_get_width (area));
  canvas->row = (int) (y * picture->rows / gtk_widget_get_height (area));
  paint (canvas);
}

GtkWidget *
bs_toy_canvas_new (BsToy *toy)
{
  GtkWidget *area = bs_toy_drawing_new (toy, "toy-canvas", draw);
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_object_set_data_full (G_OBJECT (area), "canvas", g_memdup2 (&(Canvas){ toy }, sizeof (Canvas)),
                          g_free);
  gtk_widget_set_focusable (area, TRUE);
  bs_toy_mark_control (area, "paint");
  bs_keys_capture (area, G_CALLBACK (on_key));
  g_signal_connect (area, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_dragged), area);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), area);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
  return bs_toy_watch (toy, area, update);
}
