#include "tutor/ui/bs-keypad.h"

#include "platform/bs-language.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define MOST_KEYS_PER_ROW 7

static void
type_label (BsCopybookView *paper, GtkButton *button)
{
  bs_copybook_view_type (paper, gtk_button_get_label (button));
}

static void
choose_label (BsCopybookView *paper, GtkButton *button)
{
  gtk_editable_set_text (GTK_EDITABLE (bs_copybook_view_get_entry (paper)),
                         gtk_button_get_label (button));
  bs_copybook_view_submit (paper);
}

static void
add_key (GPtrArray *keys, GtkWidget *key, GCallback clicked, BsCopybookView *paper)
{
  /* They are for the mouse only, since the keyboard has them all. */
  gtk_widget_set_focusable (key, FALSE);
  g_signal_connect_swapped (key, "clicked", clicked, paper);
  g_ptr_array_add (keys, key);
}

static void
arrange (GtkWidget *keypad, const GPtrArray *keys)
{
  const int count = (int) keys->len, rows = (count - 1) / MOST_KEYS_PER_ROW + 1,
            columns = (count - 1) / rows + 1;

  for (GtkWidget *key; (key = gtk_widget_get_first_child (keypad)) != NULL;)
    gtk_grid_remove (GTK_GRID (keypad), key);
  for (int i = 0; i < count; i++)
    gtk_grid_attach (GTK_GRID (keypad), keys->pdata[i], i % columns, i / columns, 1, 1);
  bs_set_class (keypad, "few", rows == 1);
}

void
bs_keypad_show (GtkWidget *keypad, BsCopybookView *paper, const BsEntry *entry)
{
  g_autofree char *kind =
      g_strdup_printf ("%s %s %d", entry->keys,
                       entry->choices[0].id != NULL ? entry->choices[0].id : "", entry->is_one_key);
  const gboolean has_point =
      entry->format.type != NULL && entry->format.type->layout == BS_ANSWER_IS_FRACTION;
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();

  /* Rebuilding the same keys would lose a quick second click. */
  if (g_strcmp0 (kind, g_object_get_data (G_OBJECT (keypad), "kind")) == 0)
    return;
  g_object_set_data_full (G_OBJECT (keypad), "kind", g_steal_pointer (&kind), g_free);
  for (guint i = 0; i < BS_MAX_CHOICES && entry->choices[i].id != NULL; i++)
    add_key (keys, bs_button_new (entry->choices[i].name, NULL), G_CALLBACK (choose_label), paper);
  for (const char *key = entry->keys; *key != '\0'; key++)
    add_key (keys,
             bs_button_new (*key == '.' && has_point ? bs_decimal_sign () : (char[]){ *key, '\0' },
                            NULL),
             G_CALLBACK (type_label), paper);
  if (*entry->keys != '\0' && !entry->is_one_key)
    add_key (keys, bs_icon_button_new ("edit-clear-symbolic", _ ("Erase a digit"), NULL),
             G_CALLBACK (bs_copybook_view_erase), paper);
  arrange (keypad, keys);
}
