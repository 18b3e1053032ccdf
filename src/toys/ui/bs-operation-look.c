/* Two registers and an operation, and an address under its subnet mask. */

#include "toys/ui/bs-toy-bits.h"
#include "toys/ui/bs-toy-parts.h"
#include "toys/ui/bs-toy-view.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

/* The grid's rows and columns. */
enum
{
  CARRIES,
  FIRST,
  SECOND,
  RULE,
  RESULT
};
enum
{
  SIGN,
  BITS,
  VALUE
};

static GtkWidget *
attach (GtkWidget *grid, int row, int column, GtkWidget *child)
{
  g_object_set (child, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_grid_attach (GTK_GRID (grid), child, column, row, 1, 1);
  return child;
}

static GtkWidget *
add_grid (GtkWidget *column)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, "halign",
                                  GTK_ALIGN_CENTER, NULL);

  gtk_grid_attach (GTK_GRID (grid), bs_styled (bs_row_new (0), "toy-rule"), SIGN, RULE, 3, 1);
  return bs_add (column, grid);
}

static void
update_sign (GtkWidget *label, BsToy *toy)
{
  const char *const signs[][2] = {
    { "add", "+" }, { "subtract", "−" }, { "and", "AND" }, { "or", "OR" }, { "xor", "XOR" }
  };
  g_autofree char *operation = bs_toy_read (toy, "operation");

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_str_equal (operation, signs[i][0]))
      {
        bs_label_set_text (label, signs[i][1]);
        bs_toy_take_speech (label, g_strdup (signs[i][1]));
      }
}

static gboolean
is_arithmetic (BsToy *toy)
{
  return bs_toy_meets (toy, "operation=add") || bs_toy_meets (toy, "operation=subtract");
}

static void
update_carries_title (GtkWidget *label, BsToy *toy)
{
  bs_label_set_text (label, bs_toy_meets (toy, "operation=add") ? C_ ("toy", "carries")
                                                                : C_ ("toy", "borrows"));
  gtk_widget_set_opacity (label, is_arithmetic (toy) ? 1 : 0);
}

static void
update_verdict (GtkWidget *label, BsToy *toy)
{
  g_autofree char *exact = bs_toy_show_reading (toy, "exact", BS_READING_NUMBER);
  const gboolean overflows = bs_toy_meets (toy, "overflow=yes");
  char *text = overflows
                   ? g_strdup_printf (_ ("Overflow: the true answer, %s, does not fit"), exact)
                   : g_strdup (is_arithmetic (toy) ? _ ("The answer fits") : "");

  bs_label_set_text (label, text);
  bs_set_class (label, "overflows", overflows);
  bs_toy_take_speech (label, text);
}

static void
add_register (BsToy *toy, GtkWidget *grid, int row, BsToyBitsOptions options, const char *value)
{
  options.weights = "weights";
  options.hides_weights = row != FIRST;
  attach (grid, row, BITS, bs_toy_bits_new (toy, options));
  if (value != NULL)
    attach (grid, row, VALUE,
            bs_styled (bs_toy_label_new (toy, value, C_ ("toy", "Value"), BS_READING_NUMBER),
                       "toy-value beside"));
}

static void
build_operation (BsToy *toy, GtkWidget *column)
{
  GtkWidget *grid = add_grid (column);
  const gboolean has_values = bs_toy_shows (toy, "values");

  if (bs_toy_shows (toy, "carries"))
    {
      attach (grid, CARRIES, SIGN,
              bs_toy_watch (toy, bs_label_new (NULL, "toy-carries-title"), update_carries_title));
      attach (grid, CARRIES, BITS,
              bs_styled (bs_toy_bits_new (toy, (BsToyBitsOptions){ "carries", C_ ("toy", "carries"),
                                                                   .is_read_only = TRUE }),
                         "carries"));
    }
  add_register (toy, grid, FIRST, (BsToyBitsOptions){ "a", C_ ("toy", "Top row") },
                has_values ? "a-value" : NULL);
  attach (grid, SECOND, SIGN, bs_toy_watch (toy, bs_label_new (NULL, "toy-sign"), update_sign));
  add_register (toy, grid, SECOND, (BsToyBitsOptions){ "b", C_ ("toy", "Second row") },
                has_values ? "b-value" : NULL);
  add_register (toy, grid, RESULT,
                (BsToyBitsOptions){ "result", C_ ("toy", "Result"), .is_read_only = TRUE },
                has_values ? "result-value" : NULL);
  if (bs_toy_shows (toy, "verdict"))
    bs_add (column,
            bs_toy_watch (toy, bs_centred (bs_label_new (NULL, "toy-verdict")), update_verdict));

  GtkWidget *shelf = bs_toy_add_shelf (column);
  if (bs_toy_shows (toy, "operation"))
    bs_add (shelf, bs_toy_choices_new (toy, "operation", C_ ("toy", "Operation"),
                                       (BsChoice[]){ { "+", "'add'" },
                                                     { "−", "'subtract'" },
                                                     { "AND", "'and'" },
                                                     { "OR", "'or'" },
                                                     { "XOR", "'xor'" },
                                                     { NULL } }));
  if (bs_toy_shows (toy, "weigh"))
    bs_add (shelf, bs_toy_choices_new (toy, "weigh", C_ ("toy", "Place values"),
                                       (BsChoice[]){ { C_ ("toy", "unsigned"), "'unsigned'" },
                                                     { C_ ("toy", "signed"), "'signed'" },
                                                     { NULL } }));
}

/* The last byte is shown in bits, and the whole of it beside them. */
static void
add_address (BsToy *toy, GtkWidget *grid, int row, BsToyBitsOptions options, const char *whole)
{
  GtkWidget *words = attach (grid, row, SIGN, bs_styled (bs_column_new (0), "toy-address"));

  gtk_widget_set_halign (bs_add (words, bs_label_new (options.title, "small dim")), GTK_ALIGN_END);
  gtk_widget_set_halign (
      bs_add (words, bs_toy_label_new (toy, whole, options.title, BS_READING_TEXT)), GTK_ALIGN_END);
  add_register (toy, grid, row, options, NULL);
}

static void
build_subnet (BsToy *toy, GtkWidget *column)
{
  GtkWidget *grid = add_grid (column);

  gtk_widget_set_halign (
      attach (grid, CARRIES, BITS, bs_label_new (_ ("The last byte of four"), "small dim")),
      GTK_ALIGN_CENTER);
  add_address (toy, grid, FIRST, (BsToyBitsOptions){ "a", C_ ("toy", "address") }, "address");
  add_address (toy, grid, SECOND,
               (BsToyBitsOptions){ "b", C_ ("toy", "mask"), .is_read_only = TRUE }, "mask");
  add_address (toy, grid, RESULT,
               (BsToyBitsOptions){ "result", C_ ("toy", "network"), .is_read_only = TRUE },
               "network");
  bs_add (column,
          bs_toy_optional (toy, "prefix",
                           bs_toy_slider_new (toy, "prefix", C_ ("toy", "Prefix"), 24, 30)));

  GtkWidget *shelf = bs_toy_add_shelf (column);
  bs_toy_add_tile (toy, shelf, "addresses", C_ ("toy", "addresses"), BS_READING_TEXT);
  bs_toy_add_tile (toy, shelf, "hosts", C_ ("toy", "hosts"), BS_READING_TEXT);
  bs_toy_add_tile (toy, shelf, "broadcast", C_ ("toy", "broadcast"), BS_READING_TEXT);
}

const BsToyLook bs_operation_toy_look = {
  &bs_operation_toy, "1+1", N_ ("Two registers"), N_ ("Carries that ripple, borrows, and masks."),
  build_operation,
};

const BsToyLook bs_subnet_toy_look = {
  &bs_subnet_toy, "/26", N_ ("The subnet"), N_ ("An address under its mask."), build_subnet,
};
