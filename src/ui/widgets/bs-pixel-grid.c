#include "ui/widgets/bs-pixel-grid.h"

#include "sound/ui/bs-sound.h"

#include <string.h>

#define LARGEST_PIXEL 36
#define PAD_HEIGHT 112
/* Stands for a pixel that has not been typed yet. */
#define UNPAINTED '?'

typedef struct
{
  BsAnswer picture;
  int side; /* of a pixel */
  GtkEditable *entry;
  const char *symbols; /* from black to white */
  char brush;
} Grid;

static Grid *
get_grid (gpointer area)
{
  return g_object_get_data (area, "grid");
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  const Grid *grid = get_grid (area);
  const guint pitch = bs_pixels_count_columns (grid->picture.text) + 1;

  cairo_set_line_width (cr, 1);
  for (guint i = 0; grid->picture.text[i] != '\0'; i++)
    if (grid->picture.text[i] != ' ')
      {
        const double grey = (bs_pixel_get_colour (grid->picture.text[i]) & 0xFF) / 255.0;
        const guint column = i % pitch, row = i / pitch;

        cairo_rectangle (cr, column * grid->side + 0.5, row * grid->side + 0.5, grid->side,
                         grid->side);
        if (grid->picture.text[i] == UNPAINTED)
          cairo_set_source_rgb (cr, 0.86, 0.91, 1);
        else
          cairo_set_source_rgb (cr, grey, grey, grey);
        cairo_fill_preserve (cr);
        cairo_set_source_rgb (cr, 0.45, 0.5, 0.6);
        cairo_stroke (cr);
      }
}

GtkWidget *
bs_pixel_grid_new (const char *picture, int height)
{
  const int rows = (int) bs_pixels_count_rows (picture);
  const Grid grid = { bs_answer_printf ("%s", picture), MIN (height / rows, LARGEST_PIXEL) };
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width",
                    (int) bs_pixels_count_columns (picture) * grid.side + 1, "content-height",
                    rows * grid.side + 1, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set_data_full (G_OBJECT (area), "grid", g_memdup2 (&grid, sizeof grid), g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, NULL, NULL);
  return area;
}

static void
follow_entry (GtkWidget *area)
{
  Grid *grid = get_grid (area);
  const BsAnswer typed = bs_pixels_tidy (gtk_editable_get_text (grid->entry));
  const char *next = typed.text;

  for (char *pixel = grid->picture.text; *pixel != '\0'; pixel++)
    if (*pixel != ' ')
      {
        *pixel = *next != '\0' && strchr (grid->symbols, *next) != NULL ? *next : UNPAINTED;
        next += *next != '\0';
      }
  gtk_widget_queue_draw (area);
}

/* NULL outside the picture. */
static char *
find_pixel (Grid *grid, GtkGesture *drag)
{
  const guint columns = bs_pixels_count_columns (grid->picture.text);
  double x, y;

  if (!gtk_gesture_get_point (drag, gtk_gesture_get_last_updated_sequence (drag), &x, &y) || x < 0
      || y < 0 || x >= columns * grid->side
      || y >= bs_pixels_count_rows (grid->picture.text) * grid->side)
    return NULL;
  return &grid->picture.text[(guint) (y / grid->side) * (columns + 1) + (guint) (x / grid->side)];
}

/* The first stroke leaves the rest of the picture white. */
static void
paint (GtkGesture *drag, double x, double y, gpointer area)
{
  Grid *grid = get_grid (area);
  char *pixel = find_pixel (grid, drag);

  if (pixel == NULL || *pixel == grid->brush)
    return;
  *pixel = grid->brush;

  BsAnswer painted = grid->picture;
  gtk_editable_set_text (grid->entry,
                         g_strdelimit (painted.text, (char[]){ UNPAINTED, '\0' }, '.'));
  gtk_editable_set_position (grid->entry, -1);
  bs_sound_play (BS_SOUND_TICK);
}

/* A click changes a pixel to the next colour, and a drag paints with that colour. */
static void
begin_stroke (GtkGesture *drag, double x, double y, gpointer area)
{
  Grid *grid = get_grid (area);
  const char *pixel = find_pixel (grid, drag);
  const char *now = pixel != NULL ? strchr (grid->symbols, *pixel) : NULL;

  grid->brush = now != NULL && now[1] != '\0' ? now[1] : *grid->symbols;
  paint (drag, x, y, area);
}

GtkWidget *
bs_pixel_pad_new (GtkEditable *entry, BsAnswerFormat format)
{
  GtkWidget *area = bs_pixel_grid_new (bs_pixels_new_blank (format).text, PAD_HEIGHT);
  GtkGesture *drag = gtk_gesture_drag_new ();

  get_grid (area)->entry = entry;
  get_grid (area)->symbols = format.type->keys;
  g_signal_connect (drag, "drag-begin", G_CALLBACK (begin_stroke), area);
  g_signal_connect (drag, "drag-update", G_CALLBACK (paint), area);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (area, "pointer");
  g_signal_connect_object (entry, "changed", G_CALLBACK (follow_entry), area, G_CONNECT_SWAPPED);
  follow_entry (area);
  return area;
}
