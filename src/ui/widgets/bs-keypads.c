#include "ui/widgets/bs-keypads.h"

#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define KEYBOARD_COLUMNS 13

static const char *const pages[] = {
  "abcdefghijklmnopqrstuvwxyz0123456789",
  "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
  "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
};

void
bs_entry_type (GtkEntry *entry, const char *text)
{
  int end = gtk_entry_get_text_length (entry);

  gtk_entry_grab_focus_without_selecting (entry);
  gtk_editable_insert_text (GTK_EDITABLE (entry), text, -1, &end);
  gtk_editable_set_position (GTK_EDITABLE (entry), end);
}

void
bs_entry_erase_last (GtkEntry *entry)
{
  const int length = gtk_entry_get_text_length (entry);

  if (length > 0)
    gtk_editable_delete_text (GTK_EDITABLE (entry), length - 1, length);
}

static void
type_key (GtkButton *key, GtkEntry *entry)
{
  bs_entry_type (entry, gtk_button_get_label (key));
}

static void
type_space (GtkEntry *entry)
{
  bs_entry_type (entry, " ");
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
make_grid (GtkEntry *entry, const char *symbols, int columns, int spacing)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", spacing, "column-spacing", spacing,
                                "column-homogeneous", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  for (int i = 0; symbols[i] != '\0'; i++)
    g_signal_connect_object (
        attach (grid, gtk_button_new_with_label ((char[]){ symbols[i], '\0' }), i, columns),
        "clicked", G_CALLBACK (type_key), entry, 0);
  return grid;
}

static GtkWidget *
make_eraser (GtkEntry *entry)
{
  GtkWidget *key = bs_icon_button_new ("edit-clear-symbolic", _ ("Erase"), NULL);

  gtk_widget_set_focusable (key, FALSE);
  g_signal_connect_object (key, "clicked", G_CALLBACK (bs_entry_erase_last), entry,
                           G_CONNECT_SWAPPED);
  return key;
}

GtkWidget *
bs_digit_keys_new (GtkEntry *entry, BsBase base)
{
  const int columns = (int) bases[base].radix / 2;
  GtkGrid *grid = make_grid (entry, bases[base].digits, columns, 4);

  gtk_grid_attach (grid, make_eraser (entry), columns, 0, 1, 2);
  return bs_styled (GTK_WIDGET (grid), "digit-keys");
}

gboolean
bs_keyboard_suits (BsAnswerFormat format)
{
  if (format.type->is_verbatim)
    return g_strcmp0 (format.type->keys, "") == 0;
  return format.options == NULL && g_ascii_isalpha (*bs_answer_format_get_keys (format));
}

static void
turn_page (GtkStack *stack)
{
  GtkWidget *next = gtk_widget_get_next_sibling (gtk_stack_get_visible_child (stack));

  gtk_stack_set_visible_child (
      stack, next != NULL ? next : gtk_widget_get_first_child (GTK_WIDGET (stack)));
}

GtkWidget *
bs_keyboard_new (GtkEntry *entry)
{
  GtkWidget *stack = bs_styled (gtk_stack_new (), "digit-keys keyboard");
  const int last = 3 * KEYBOARD_COLUMNS - 1;

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkGrid *grid = make_grid (entry, pages[i], KEYBOARD_COLUMNS, 2);
      GtkWidget *space = attach (grid, gtk_button_new_with_label ("␣"), last - 2, KEYBOARD_COLUMNS);
      GtkWidget *shift =
          attach (grid, bs_icon_button_new ("bs-up-symbolic", _ ("Capitals, then signs"), NULL),
                  last - 1, KEYBOARD_COLUMNS);

      bs_set_accessible_name (space, _ ("Space bar"));
      g_signal_connect_object (space, "clicked", G_CALLBACK (type_space), entry, G_CONNECT_SWAPPED);
      g_signal_connect_swapped (shift, "clicked", G_CALLBACK (turn_page), stack);
      attach (grid, make_eraser (entry), last, KEYBOARD_COLUMNS);
      gtk_stack_add_child (GTK_STACK (stack), GTK_WIDGET (grid));
    }
  return stack;
}
