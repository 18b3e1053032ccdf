/* A ladder of units, and a space to fill. */

#include "quiz/text/bs-size-text.h"
#include "topics/units/bs-stick-toy.h"
#include "toys/ui/bs-toy-parts.h"
#include "toys/ui/bs-toy-view.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

/* The toy sets the families side by side, so it never writes MB for MiB. */
#define BOTH_FAMILIES (BS_UNITS_BY_1000 | BS_UNITS_BY_1024)
#define RUNG "stick-rung"
#define MOST_DRAWN_BITS 64

/* The words of each BsStickScene. */
static const struct
{
  const char *space, *count, *under, *exact, *over;
} scenes[] = {
  { N_ ("Memory stick: %s"), N_ ("Files"), N_ ("%s still free"), N_ ("Exactly full"),
    N_ ("%s too much") },
  { N_ ("Backup: %s"), N_ ("Discs"), N_ ("%s not yet on a disc"), N_ ("All saved"),
    N_ ("All saved, with %s to spare") },
  { N_ ("File: %s"), N_ ("Seconds"), N_ ("%s still to come"), N_ ("It has all arrived"),
    N_ ("It has all arrived, with time for %s more") },
};

static BsDecimal
measure (guint64 bits, BsUnit unit)
{
  return bs_decimal_over (bs_decimal_new (BS_WHOLE (bits)), BS_WHOLE (bs_unit_count_bits (unit)));
}

static char *
show_bits_in (guint64 bits, BsUnit unit)
{
  const BsDecimal exact = measure (bits, unit), brief = bs_decimal_shorten (exact, 3, 3);

  return g_strconcat (bs_decimal_compare (exact, brief) != 0 ? "≈ " : "",
                      bs_show_measured (bs_decimal_write (brief), unit, BOTH_FAMILIES).text, NULL);
}

static BsUnit
find_best_unit (const BsStick *stick, guint64 bits)
{
  BsUnit unit = stick->kilo + (BS_UNIT_TB - BS_UNIT_KB);

  while (bs_unit_count_bits (unit) > bits)
    unit = bs_unit_get_part (unit);
  return unit;
}

static BsUnit
get_piece_unit (const BsStick *stick)
{
  return stick->scene == BS_SCENE_DOWNLOAD ? BS_UNIT_MBIT : find_best_unit (stick, stick->size);
}

/* A rung is kept as its unit among those that go by 1000. */
static BsUnit
get_rung (GtkWidget *label, const BsStick *stick)
{
  const BsUnit unit = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (label), RUNG));

  return stick->kilo == BS_UNIT_KIB ? bs_unit_get_twin (unit) : unit;
}

static void
update_rung (GtkWidget *label, BsToy *toy)
{
  const BsStick *stick = bs_toy_get_state (toy);
  const BsUnit unit = get_rung (label, stick);
  char *text = show_bits_in (stick->size, unit);
  const gboolean is_nibble = bs_toy_shows (toy, "nibble") && stick->size / 4 == 1;

  bs_label_set_text (label, text);
  bs_set_class (label, "best",
                unit == (is_nibble ? BS_UNIT_NIBBLE : find_best_unit (stick, stick->size)));
  bs_toy_take_speech (label, text);
}

static void
update_step (GtkWidget *label, BsToy *toy)
{
  const BsUnit unit = get_rung (label, bs_toy_get_state (toy));
  const gboolean is_over_nibbles = unit == BS_UNIT_BYTE && bs_toy_shows (toy, "nibble");

  bs_label_take_text (label, g_strdup_printf ("↓ × %1$u     ↑ ÷ %1$u",
                                              is_over_nibbles ? 2 : bs_unit_count_parts (unit)));
}

static void
add_rung (BsToy *toy, GtkWidget *ladder, BsUnit unit, const char *style,
          void (*update) (GtkWidget *, BsToy *))
{
  GtkWidget *label = bs_add (ladder, bs_centred (bs_label_new (NULL, style)));

  g_object_set_data (G_OBJECT (label), RUNG, GUINT_TO_POINTER (unit));
  bs_toy_watch (toy, label, update);
}

/* Squares, in nibbles and bytes. */
static void
draw_bits (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer toy)
{
  const BsStick *stick = bs_toy_get_state (toy);
  const BsToyPalette palette = bs_toy_get_palette (GTK_WIDGET (area));
  const double pitch = MIN (width / 8.5, height / 8.0);

  for (guint bit = 0; bit < MOST_DRAWN_BITS; bit++)
    {
      const guint column = bit % 8, row = bit / 8;

      cairo_rectangle (cr, (column + (column >= 4 ? 0.5 : 0)) * pitch, row * pitch, 0.88 * pitch,
                       0.8 * pitch);
      bs_toy_set_colour (cr, bit < stick->size ? palette.lit : palette.ink,
                         bit < stick->size ? 1 : 0.08);
      cairo_fill (cr);
    }
}

static void
add_ladder (BsToy *toy, GtkWidget *column)
{
  static const char *const parts[] = { [BS_UNIT_NIBBLE] = "nibble",
                                       [BS_UNIT_BYTE] = "ladder",
                                       [BS_UNIT_KB] = "kilo",
                                       [BS_UNIT_MB] = "mega",
                                       [BS_UNIT_GB] = "giga" };
  GtkWidget *row = bs_toy_add_shelf (column);

  gtk_box_set_spacing (GTK_BOX (row), 24);
  if (bs_toy_shows (toy, "nibble"))
    bs_set_accessible_name (bs_add (row, bs_toy_drawing_new (toy, "stick-bits", draw_bits)),
                            _ ("The bits, in rows of eight"));

  GtkWidget *ladder = bs_add (row, bs_column_new (0));
  gtk_widget_set_valign (ladder, GTK_ALIGN_CENTER);
  for (BsUnit unit = BS_UNIT_GB; unit > BS_UNIT_BIT; unit--)
    if (bs_toy_shows (toy, parts[unit]))
      {
        add_rung (toy, ladder, unit, "stick-rung", update_rung);
        add_rung (toy, ladder, unit, "small dim", update_step);
      }
  add_rung (toy, ladder, BS_UNIT_BIT, "stick-rung", update_rung);

  GtkWidget *buttons = bs_add (row, bs_column_new (6));
  gtk_widget_set_valign (buttons, GTK_ALIGN_CENTER);
  if (bs_toy_shows (toy, "tens"))
    {
      bs_add (buttons, bs_toy_button_new (toy, _ ("10 times as large"), NULL, "times 10"));
      bs_add (buttons, bs_toy_button_new (toy, _ ("A tenth"), NULL, "over 10"));
    }
  bs_add (buttons, bs_toy_button_new (toy, _ ("Twice as large"), NULL, "times 2"));
  bs_add (buttons, bs_toy_button_new (toy, _ ("Half"), NULL, "over 2"));
  if (bs_toy_shows (toy, "factor"))
    bs_add (buttons, bs_toy_choices_new (
                         toy, "factor", _ ("Count by"),
                         (BsChoice[]){ { "1000", "'1000'" }, { "1024", "'1024'" }, { NULL } }));
}

/* The space is a frame, and the pieces lie along it from the left. */
static void
draw_space (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer toy)
{
  const BsStick *stick = bs_toy_get_state (toy);
  const BsToyPalette palette = bs_toy_get_palette (GTK_WIDGET (area));
  const double frame = 0.74 * width, margin = 0.12 * height;
  const double piece = frame * (double) stick->size / (double) stick->space;

  cairo_translate (cr, (width - frame) / 2, 0);
  cairo_rectangle (cr, 0, 1, frame, height - 2);
  bs_toy_set_colour (cr, palette.ink, 0.07);
  cairo_fill (cr);
  for (int i = 0; i < stick->count && i * piece < width; i++)
    {
      const gboolean is_over = (i + 1) * stick->size > stick->space;
      const double length = MIN (piece, width);

      cairo_rectangle (cr, i * piece + 1, margin, MAX (length - 2, 1), height - 2 * margin);
      bs_toy_set_colour (cr, is_over ? palette.carry : palette.lit, 1);
      cairo_fill (cr);
      cairo_set_source_rgb (cr, 1, 1, 1);
      if (piece > height / 2.0)
        bs_toy_draw_text (GTK_WIDGET (area), cr, bs_integer_write (i + 1).text,
                          i * piece + MIN (length, frame) / 2, height / 2.0, height / 3.0, TRUE);
    }
  cairo_rectangle (cr, 0, 1, frame, height - 2);
  if (stick->scene == BS_SCENE_STICK)
    cairo_rectangle (cr, -0.8 * height, 0.22 * height, 0.8 * height, 0.56 * height);
  bs_toy_set_colour (cr, palette.ink, 0.85);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
update_space (GtkWidget *label, BsToy *toy)
{
  const BsStick *stick = bs_toy_get_state (toy);
  const BsUnit own = find_best_unit (stick, stick->space), unit = get_piece_unit (stick);
  g_autofree char *space = show_bits_in (stick->space, own);
  g_autofree char *converted = show_bits_in (stick->space, unit);
  g_autofree char *both = own == unit ? g_strdup (space)
                                      : g_strjoin (g_str_has_prefix (converted, "≈") ? " " : " = ",
                                                   space, converted, NULL);
  char *text = g_strdup_printf (_ (scenes[stick->scene].space), both);

  bs_label_set_text (label, text);
  bs_toy_take_speech (label, text);
}

static void
update_total (GtkWidget *label, BsToy *toy)
{
  const BsStick *stick = bs_toy_get_state (toy);
  const BsUnit unit = get_piece_unit (stick);
  const guint64 total = stick->count * stick->size, space = stick->space;
  g_autofree char *piece = show_bits_in (stick->size, unit), *all = show_bits_in (total, unit);
  g_autofree char *gap = show_bits_in (MAX (total, space) - MIN (total, space), unit);
  g_autofree char *state = g_strdup_printf (_ (total < space    ? scenes[stick->scene].under
                                               : total == space ? scenes[stick->scene].exact
                                                                : scenes[stick->scene].over),
                                            gap);
  char *text = g_strdup_printf ("%d × %s %s%s\n%s", stick->count,
                                piece + (g_str_has_prefix (piece, "≈") ? strlen ("≈ ") : 0),
                                g_str_has_prefix (all, "≈") ? "" : "= ", all, state);

  bs_label_set_text (label, text);
  bs_toy_take_speech (label, text);
}

static void
add_space (BsToy *toy, GtkWidget *column)
{
  const BsStick *stick = bs_toy_get_state (toy);

  bs_add (column, bs_toy_watch (toy, bs_centred (bs_label_new (NULL, "stick-line")), update_space));
  bs_set_accessible_name (bs_add (column, bs_toy_drawing_new (toy, "stick-space", draw_space)),
                          _ ("How much of it is filled"));
  bs_add (column,
          bs_toy_slider_new (toy, "count", _ (scenes[stick->scene].count), 0, BS_MOST_PIECES));
  bs_add (column, bs_toy_watch (toy, bs_centred (bs_label_new (NULL, "stick-line")), update_total));
}

static void
build (BsToy *toy, GtkWidget *column)
{
  if (bs_toy_shows (toy, "ladder"))
    add_ladder (toy, column);
  if (bs_toy_shows (toy, "space"))
    add_space (toy, column);
}

const BsToyLook bs_stick_toy_look = {
  &bs_stick_toy,
  "MB",
  N_ ("The memory stick"),
  N_ ("See one size in every unit, and how many such files fit."),
  build,
};
