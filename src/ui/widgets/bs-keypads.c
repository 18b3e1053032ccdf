#include "games/corridor/ui/bs-digit-keys.h"

#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define KEYBOARD_COLUMNS 13

static const char *const pages[] = {
  "abcdefghijklmnopqrstuvwxyz0123456789",
  "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
  "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
};

static void
type_key (GtkButton *key, BsNumberField *field)
{
  bs_number_field_type (field, gtk_button_get_label (key));
}

static void
type_space (BsNumberField *field)
{
  bs_number_field_type (field, " ");
}

static void
erase_last (BsNumberField *field)
{
  const char *text = bs_number_field_get_text (field);
  g_autofree char *rest = g_utf8_substring (text, 0, MAX (g_utf8_strlen (text, -1) - 1, 0));

  bs_number_field_replace (field, rest);
}

/* Tab skips the keys, since the real keyboard has them all. */
static GtkWidget *
attach (GtkGrid *grid, GtkWidget *key, int place, int columns)
{
  g_object_set (key, "focusable", FALSE, "focus-on-click", FALSE, NULL);
  gtk_grid_attach (grid, key, place % columns, place / columns, 1, 1);
  return key;
}

static GtkGrid *
make_grid (BsNumberField *field, const char *symbols, int columns, int spacing)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", spacing, "column-spacing", spacing,
                                "column-homogeneous", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  for (int i = 0; symbols[i] != '\0'; i++)
    g_signal_connect_object (
        attach (grid, gtk_button_new_with_label ((char[]){ symbols[i], '\0' }), i, columns),
        "clicked", G_CALLBACK (type_key), field, 0);
  bs_number_field_show_keys (field, FALSE);
  return grid;
}

static GtkWidget *
make_eraser (BsNumberField *field)
{
  GtkWidget *key = bs_icon_button_new ("edit-clear-symbolic", _ ("Erase"), NULL);

  gtk_widget_set_focusable (key, FALSE);
  g_signal_connect_object (key, "clicked", G_CALLBACK (erase_last), field, G_CONNECT_SWAPPED);
  return key;
}

GtkWidget *
bs_digit_keys_new (BsNumberField *field, BsBase base)
{
  const int columns = (int) bases[base].radix / 2;
  GtkGrid *grid = make_grid (field, bases[base].digits, columns, 4);

  gtk_grid_attach (grid, make_eraser (field), columns, 0, 1, 2);
  return bs_styled (GTK_WIDGET (grid), "digit-keys");
}

static void
turn_page (GtkStack *stack)
{
  GtkWidget *next = gtk_widget_get_next_sibling (gtk_stack_get_visible_child (stack));

  gtk_stack_set_visible_child (
      stack, next != NULL ? next : gtk_widget_get_first_child (GTK_WIDGET (stack)));
}

GtkWidget *
bs_keyboard_new (BsNumberField *field)
{
  GtkWidget *stack = bs_styled (gtk_stack_new (), "digit-keys keyboard");
  const int last = 3 * KEYBOARD_COLUMNS - 1;

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkGrid *grid = make_grid (field, pages[i], KEYBOARD_COLUMNS, 2);
      GtkWidget *space = attach (grid, gtk_button_new_with_label ("␣"), last - 2, KEYBOARD_COLUMNS);
      GtkWidget *shift =
          attach (grid, bs_icon_button_new ("bs-up-symbolic", _ ("Capitals, then signs"), NULL),
                  last - 1, KEYBOARD_COLUMNS);

      bs_set_accessible_name (space, _ ("Space bar"));
      g_signal_connect_object (space, "clicked", G_CALLBACK (type_space), field, G_CONNECT_SWAPPED);
      g_signal_connect_swapped (shift, "clicked", G_CALLBACK (turn_page), stack);
      attach (grid, make_eraser (field), last, KEYBOARD_COLUMNS);
      gtk_stack_add_child (GTK_STACK (stack), GTK_WIDGET (grid));
    }
  return stack;
}
