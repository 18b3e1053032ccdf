#include "ui/widgets/bs-cards.h"

#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"
#include "ui/widgets/bs-sprite.h"

#define ART_SIZE 38

void
bs_suggestion_clear (BsSuggestion *self)
{
  g_free (self->title);
  g_free (self->detail);
}

GtkWidget *
bs_home_card_new (BsArt art, const char *title, const char *detail, const char *action)
{
  GtkWidget *content = bs_row_new (0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "vexpand", TRUE, NULL);
  g_autofree char *name = g_strdup_printf ("%s. %s", title, detail);

  bs_add (content, bs_sprite_new (art, ART_SIZE));

  GtkWidget *words = bs_add (content, bs_column_new (0));
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  g_object_set (bs_add (words, bs_label_new (title, "name")), "use-underline", TRUE,
                "mnemonic-widget", button, NULL);
  bs_add (words, bs_ellipsized (bs_label_new (detail, "small dim")));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  bs_set_accessible_mnemonic (bs_styled (button, "way-in"), name);
  return button;
}

GtkWidget *
bs_add_readable_row (GtkWidget *box, const char *name)
{
  return bs_add (box, bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 12, name));
}

GtkWidget *
bs_captioned_row_new (GtkWidget *first, GtkWidget *title, GtkWidget *detail, GtkWidget *last)
{
  GtkWidget *row = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);
  GtkWidget *words = bs_column_new (1);
  GtkWidget *parts[] = { first, words, last };

  bs_add (words, title);
  bs_add (words, detail);
  gtk_widget_set_hexpand (words, TRUE);
  for (int i = 0; i < (int) G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      {
        g_object_set (parts[i], "valign", GTK_ALIGN_CENTER, "vexpand", TRUE, NULL);
        gtk_grid_attach (GTK_GRID (row), parts[i], i, 0, 1, 1);
      }
  /* The parts are centred in the row, which takes no extra height itself. */
  gtk_widget_set_vexpand (row, FALSE);
  return row;
}
