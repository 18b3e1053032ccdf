/* Three bytes, and a picture to paint. */

#include "print/bs-drawing.h"
#include "toys/rules/bs-picture-toy.h"
#include "toys/ui/bs-toy-bits.h"
#include "toys/ui/bs-toy-canvas.h"
#include "toys/ui/bs-toy-parts.h"
#include "toys/ui/bs-toy-view.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer toy)
{
  const BsPicture *picture = bs_toy_get_state (toy);

  bs_set_source_colour (cr, bs_colour_from_rgb (bs_picture_reduce (picture, picture->brush)));
  cairo_paint (cr);
}

static void
update_code (GtkWidget *label, BsToy *toy)
{
  g_autofree char *colour = bs_toy_read (toy, "colour");
  g_autofree char *code = g_strconcat ("#", colour, NULL);

  bs_label_set_text (label, code);
}

static void
add_bytes (BsToy *toy, GtkWidget *column)
{
  const char *const channels[][4] = {
    { "red", "red-value", "red-hex", C_ ("toy", "Red") },
    { "green", "green-value", "green-hex", C_ ("toy", "Green") },
    { "blue", "blue-value", "blue-hex", C_ ("toy", "Blue") },
  };
  GtkWidget *grid = bs_add (column, g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing",
                                                  6, "halign", GTK_ALIGN_CENTER, NULL));

  for (int i = 0; i < (int) G_N_ELEMENTS (channels); i++)
    {
      const char *title = channels[i][3];
      GtkWidget *cells[] = {
        bs_label_new (title, "toy-channel"),
        bs_styled (
            bs_toy_bits_new (toy, (BsToyBitsOptions){ channels[i][0], title, "weights", i > 0 }),
            channels[i][0]),
        bs_styled (bs_toy_label_new (toy, channels[i][1], C_ ("toy", "Value"), BS_READING_NUMBER),
                   "toy-value"),
        bs_styled (bs_toy_label_new (toy, channels[i][2], C_ ("toy", "hex"), BS_READING_DIGITS),
                   "toy-value hex"),
      };

      for (int j = 0; j < (int) G_N_ELEMENTS (cells); j++)
        {
          gtk_widget_set_valign (cells[j], GTK_ALIGN_END);
          gtk_grid_attach (GTK_GRID (grid), cells[j], j, i, 1, 1);
        }
    }

  GtkWidget *shelf = bs_toy_add_shelf (column);
  GtkWidget *swatch = bs_add (shelf, bs_toy_drawing_new (toy, "toy-swatch", draw_swatch));
  gtk_widget_set_overflow (swatch, GTK_OVERFLOW_HIDDEN);
  bs_set_accessible_name (swatch, _ ("The colour"));
  bs_add (shelf, bs_toy_watch (toy, bs_label_new (NULL, "toy-code"), update_code));
  bs_styled (grid, "narrow");
}

static void
add_choices (BsToy *toy, GtkWidget *column)
{
  const BsChoice sides[] = {
    { "2", "'2'" }, { "4", "'4'" }, { "8", "'8'" }, { "16", "'16'" }, { NULL }
  };

  if (bs_toy_shows (toy, "ink"))
    bs_add (column, bs_toy_choices_new (toy, "colour", C_ ("toy", "Paint"),
                                        (BsChoice[]){ { C_ ("toy", "Black"), "'000000'" },
                                                      { C_ ("toy", "White"), "'FFFFFF'" },
                                                      { NULL } }));
  if (bs_toy_shows (toy, "depth"))
    bs_add (column, bs_toy_choices_new (toy, "depth", C_ ("toy", "Bits a pixel"),
                                        (BsChoice[]){ { "1", "'1'" },
                                                      { "2", "'2'" },
                                                      { "4", "'4'" },
                                                      { "8", "'8'" },
                                                      { "16", "'16'" },
                                                      { "24", "'24'" },
                                                      { NULL } }));
  if (bs_toy_shows (toy, "sides"))
    {
      bs_add (column, bs_toy_choices_new (toy, "columns", C_ ("toy", "Width"), sides));
      bs_add (column, bs_toy_choices_new (toy, "rows", C_ ("toy", "Height"), sides));
    }
}

static void
add_pictures (BsToy *toy, GtkWidget *column)
{
  GtkWidget *shelf = bs_toy_add_shelf (column);

  bs_add (shelf, bs_toy_button_new (toy, C_ ("toy", "Sunset"), NULL, "picture sunset"));
  bs_add (shelf, bs_toy_button_new (toy, C_ ("toy", "Heart"), NULL, "picture heart"));
  bs_add (shelf, bs_toy_button_new (toy, C_ ("toy", "Blank"), NULL, "picture blank"));
}

static void
update_size (GtkWidget *label, BsToy *toy)
{
  const BsPicture *picture = bs_toy_get_state (toy);
  g_autofree char *bytes = bs_toy_show_reading (toy, "size-bytes", BS_READING_NUMBER);
  /* Translators: a picture's width, height and depth, and then its size. */
  char *text = g_strdup_printf (_ ("%1$d × %2$d × %3$d = %4$d bits = %5$s B"), picture->columns,
                                picture->rows, picture->depth,
                                picture->columns * picture->rows * picture->depth, bytes);

  bs_label_set_text (label, text);
  bs_toy_take_speech (label, text);
}

static void
build (BsToy *toy, GtkWidget *column)
{
  /* The tall bytes stand beside the canvas. Choices alone go above it, which leaves both larger. */
  GtkWidget *row = bs_toy_add_shelf (column);
  GtkWidget *left = bs_add (row, bs_column_new (8));

  if (bs_toy_shows (toy, "bytes"))
    gtk_box_set_spacing (GTK_BOX (row), 22);
  else
    gtk_orientable_set_orientation (GTK_ORIENTABLE (row), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_valign (left, GTK_ALIGN_CENTER);
  if (bs_toy_shows (toy, "bytes"))
    add_bytes (toy, left);
  add_choices (toy, left);
  gtk_widget_set_visible (left, gtk_widget_get_first_child (left) != NULL);
  if (bs_toy_shows (toy, "canvas"))
    {
      GtkWidget *right = bs_add (row, bs_column_new (8));

      bs_add (right, bs_toy_canvas_new (toy));
      if (bs_toy_shows (toy, "pictures"))
        add_pictures (toy, right);
    }
  if (bs_toy_shows (toy, "size"))
    bs_add (column, bs_toy_watch (toy, bs_centred (bs_label_new (NULL, "toy-sum")), update_size));

  GtkWidget *shelf = bs_toy_add_shelf (column);
  bs_toy_add_tile (toy, shelf, "pixels", C_ ("toy", "pixels"), BS_READING_NUMBER);
  bs_toy_add_tile (toy, shelf, "colours", C_ ("toy", "possible colours"), BS_READING_NUMBER);
  bs_toy_add_tile (toy, shelf, "used", C_ ("toy", "colours used"), BS_READING_NUMBER);
  bs_toy_add_tile (toy, shelf, "runs", C_ ("toy", "runs"), BS_READING_NUMBER);
}

const BsToyLook bs_picture_toy_look = {
  &bs_picture_toy,
  "#",
  N_ ("The picture"),
  N_ ("Mix a colour from three bytes, paint with it, and see what it costs."),
  build,
};
