#include "gui/dialogs/bs-shortcuts.h"

#include "gui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define ARROWS "Left Up Down Right"

/* A row with no keys starts a group. */
static const struct
{
  const char *title;
  const char *keys;
} rows[] = {
  { N_ ("Corridor") },
  { N_ ("Choose a direction (also W, A, S, D)"), ARROWS },
  { N_ ("Make the move"), "Return" },
  { N_ ("Go back to the board"), "Escape" },
  { N_ ("Look along the corridor"), "Page_Up Page_Down End" },
  { N_ ("Look at Snake again"), "Home" },
  { N_ ("Archers in the Forest") },
  { N_ ("Step (also W, A, S, D)"), ARROWS },
  { N_ ("Shoot, with any direction"), "<Shift>Right" },
  { N_ ("Both games") },
  { N_ ("Hint"), "<Control>h" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Inspect cells, with any arrow"), "<Control>Right" },
  { N_ ("Choose the inspected cell"), "space" },
  { N_ ("Zoom in, out and to fit"), "<Control>plus <Control>minus <Control>0" },
  { N_ ("Everywhere") },
  { N_ ("New match"), "<Control>n" },
  { N_ ("New window"), "<Control><Shift>n" },
  { N_ ("Open a file"), "<Control>o" },
  { N_ ("Save as"), "<Control>s" },
  { N_ ("Enter a code"), "<Control>e" },
  { N_ ("Copy the code"), "<Control><Shift>c" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Rules"), "F1" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Close the window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },
};

void
bs_shortcuts_fill (GtkWidget *content)
{
  GtkWidget *card = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i].keys == NULL)
      {
        bs_add (content, bs_label_new (_ (rows[i].title), "strong"));
        card = bs_add (content, bs_styled (bs_column_new (0), "card form"));
      }
    else
      {
        GtkWidget *row = bs_add (card, bs_row_new (12));

        gtk_widget_set_hexpand (bs_add (row, bs_paragraph_new (_ (rows[i].title), NULL)), TRUE);
        gtk_widget_set_valign (bs_add (row, gtk_shortcut_label_new (rows[i].keys)),
                               GTK_ALIGN_CENTER);
      }
}
