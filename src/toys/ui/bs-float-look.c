/* A mantissa, an exponent and a number line. */

#include "quiz/text/bs-figures.h"
#include "toys/rules/bs-float-toy.h"
#include "toys/ui/bs-toy-bits.h"
#include "toys/ui/bs-toy-parts.h"
#include "toys/ui/bs-toy-view.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>
#include <math.h>

/* The line runs from minus this to this. */
#define REACH 8
/* Smaller numbers would all fall on the tick of zero. */
#define FINEST 0.01

static double
find_x (double value, int width)
{
  return width / 2.0 * (1 + 0.94 * CLAMP (value, -REACH - 0.3, REACH + 0.3) / REACH);
}

/* Every number that the bits can hold has a tick. Those of this exponent stand out. */
static void
draw_line (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer toy)
{
  const BsToyFloat *state = bs_toy_get_state (toy);
  const BsToyPalette palette = bs_toy_get_palette (GTK_WIDGET (area));
  const double y = 0.62 * height, value = bs_toy_float_get_value (state);
  g_autoptr (GArray) all = bs_toy_float_list_all (state);

  for (int is_near = 0; is_near <= 1; is_near++)
    {
      for (guint i = 0; i < all->len; i++)
        {
          const BsToyFloat *each = &g_array_index (all, BsToyFloat, i);
          const double size = fabs (bs_toy_float_get_value (each));
          const double tick = (is_near ? 0.24 : 0.13) * height;

          if (size <= REACH && (size == 0 || size > FINEST)
              && (each->exponent.bits == state->exponent.bits) == is_near)
            cairo_rectangle (cr, find_x (bs_toy_float_get_value (each), width) - 0.6, y - tick, 1.2,
                             tick);
        }
      bs_toy_set_colour (cr, is_near ? palette.lit : palette.ink, is_near ? 1 : 0.4);
      cairo_fill (cr);
    }
  bs_toy_set_colour (cr, palette.ink, 1);
  cairo_rectangle (cr, 0, y, width, 1.5);
  cairo_fill (cr);
  for (int number = -REACH; number <= REACH; number++)
    bs_toy_draw_text (GTK_WIDGET (area), cr, bs_show_integer (number).text, find_x (number, width),
                      0.82 * height, 0.2 * height, number == 0);
  if (isnan (value))
    return;

  /* Beyond the line's end, the marker is hollow. */
  cairo_move_to (cr, find_x (value, width), 0.34 * height);
  cairo_rel_line_to (cr, -0.13 * height, -0.26 * height);
  cairo_rel_line_to (cr, 0.26 * height, 0);
  cairo_close_path (cr);
  bs_toy_set_colour (cr, palette.carry, 1);
  if (fabs (value) <= REACH)
    cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

static void
update_sum (GtkWidget *label, BsToy *toy)
{
  g_autofree char *mantissa = bs_toy_show_reading (toy, "mantissa-value", BS_READING_NUMBER);
  g_autofree char *exponent = bs_toy_read (toy, "exponent-value");
  g_autofree char *value = bs_toy_show_reading (toy, "value", BS_READING_NUMBER);
  const BsFigures power = bs_show_power ((int) g_ascii_strtoll (exponent, NULL, 10));
  char *text = isfinite (bs_toy_float_get_value (bs_toy_get_state (toy)))
                   ? g_strdup_printf ("%s × %s = %s", mantissa, power.text, value)
                   : g_strdup (value);

  bs_label_set_text (label, text);
  bs_toy_take_speech (label, text);
}

static void
update_floated (GtkWidget *label, BsToy *toy)
{
  g_autofree char *from = bs_toy_show_reading (toy, "unfloated", BS_READING_NUMBER);
  g_autofree char *to = bs_toy_show_reading (toy, "floated", BS_READING_NUMBER);
  g_autofree char *text = *to != '\0' ? g_strdup_printf ("%s  →  %s", from, to) : g_strdup (from);

  bs_label_set_text (label, text);
}

static void
update_bias (GtkWidget *label, BsToy *toy)
{
  g_autofree char *stored = bs_toy_read (toy, "stored-exponent");
  g_autofree char *power = bs_toy_show_reading (toy, "exponent-value", BS_READING_NUMBER);
  const gboolean is_biased = bs_toy_meets (toy, "form=ieee stored-exponent>0 stored-exponent!=255");
  char *text = is_biased
                   ? g_strdup_printf ("%s: %s − 127 = %s", C_ ("toy", "exponent"), stored, power)
                   : g_strdup (C_ ("toy", "exponent"));

  bs_label_set_text (label, text);
  if (is_biased)
    bs_toy_take_speech (label, g_strdup (text));
  g_free (text);
}

/* Returns its caption. */
static GtkWidget *
add_field (BsToy *toy, GtkWidget *shelf, const char *name, const char *title)
{
  GtkWidget *field = bs_add (shelf, bs_styled (bs_column_new (4), "toy-field"));

  bs_add (field, bs_toy_bits_new (toy, (BsToyBitsOptions){ name, title }));
  return bs_add (field, bs_centred (bs_label_new (title, "small dim")));
}

/* The fields stand in the order in which each form stores them. */
static void
update_fields (GtkWidget *shelf, BsToy *toy)
{
  const gboolean is_ieee = bs_toy_meets (toy, "form=ieee");

  if (gtk_widget_get_first_child (shelf) != NULL
      && is_ieee == gtk_widget_has_css_class (shelf, "narrow"))
    return;
  bs_box_clear (shelf);
  bs_set_class (shelf, "narrow", is_ieee);
  if (is_ieee)
    add_field (toy, shelf, "sign", C_ ("toy", "sign"));
  else
    add_field (toy, shelf, "mantissa", C_ ("toy", "mantissa"));
  bs_toy_watch (toy, add_field (toy, shelf, "exponent", C_ ("toy", "exponent")), update_bias);
  if (is_ieee)
    add_field (toy, shelf, "mantissa", C_ ("toy", "fraction: 4 of 23 bits"));
}

static void
hide_unless_ieee (GtkWidget *widget, BsToy *toy)
{
  gtk_widget_set_visible (widget, bs_toy_meets (toy, "form=ieee"));
}

static void
add_buttons (BsToy *toy, GtkWidget *column)
{
  const char *const buttons[][3] = {
    { "shift", C_ ("toy", "Shift Left"), "left" },
    { "shift", C_ ("toy", "Shift Right"), "right" },
    { "raise", C_ ("toy", "Exponent −1"), "raise -1" },
    { "raise", C_ ("toy", "Exponent +1"), "raise 1" },
    { "step", C_ ("toy", "Next Below"), "step -1" },
    { "step", C_ ("toy", "Next Above"), "step 1" },
  };
  GtkWidget *shelf = bs_toy_add_shelf (column);

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (bs_toy_shows (toy, buttons[i][0]))
      bs_add (shelf, bs_toy_button_new (toy, buttons[i][1], NULL, buttons[i][2]));
}

static void
build (BsToy *toy, GtkWidget *column)
{
  GtkWidget *line = bs_toy_drawing_new (toy, "toy-line", draw_line);

  bs_toy_watch (toy, bs_toy_add_shelf (column), update_fields);
  add_buttons (toy, column);

  GtkWidget *sums = bs_add (column, bs_column_new (0));
  bs_add (sums,
          bs_toy_watch (toy, bs_centred (bs_label_new (NULL, "toy-floated")), update_floated));
  bs_add (sums, bs_toy_watch (toy, bs_centred (bs_label_new (NULL, "toy-sum")), update_sum));
  bs_set_accessible_name (bs_add (sums, line), _ ("The number line"));

  GtkWidget *shelf = bs_toy_add_shelf (column);
  bs_toy_add_tile (toy, shelf, "gap", C_ ("toy", "gap"), BS_READING_NUMBER);
  bs_toy_add_tile (toy, shelf, "normalised", C_ ("toy", "normalised"), BS_READING_FLAG);
  if (bs_toy_shows (toy, "hex"))
    bs_add (shelf,
            bs_toy_watch (toy, bs_toy_tile_new (toy, "hex", C_ ("toy", "hex"), BS_READING_DIGITS),
                          hide_unless_ieee));
  if (bs_toy_shows (toy, "form"))
    bs_add (column, bs_toy_choices_new (toy, "form", C_ ("toy", "Format"),
                                        (BsChoice[]){ { C_ ("toy", "two’s complement"), "'twos'" },
                                                      { "IEEE 754", "'ieee'" },
                                                      { NULL } }));
}

const BsToyLook bs_float_toy_look = {
  &bs_float_toy,
  "×2ⁿ",
  N_ ("The number line"),
  N_ ("A mantissa, an exponent, and the gaps that grow between numbers."),
  build,
};
