#include "gui/dialogs/bs-shortcuts.h"

#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define ARROWS "Left Up Down Right"

/* A row has keys that a widget reads, or actions whose keys the application knows. One with neither
 * starts a group. */
static const struct
{
  const char *title;
  const char *keys;
  const char *actions;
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
  { N_ ("Hint"), .actions = "win.hint" },
  { N_ ("Undo"), .actions = "win.undo" },
  { N_ ("Redo"), .actions = "win.redo" },
  { N_ ("Inspect cells, with any arrow"), "<Control>Right" },
  { N_ ("Choose the inspected cell"), "space" },
  { N_ ("Zoom in, out and to fit"), .actions = "win.zoom(1) win.zoom(-1) win.zoom(0)" },
  { N_ ("Everywhere") },
  { N_ ("New match"), .actions = "win.new-match" },
  { N_ ("New window"), .actions = "app.new-window" },
  { N_ ("Open a file"), .actions = "win.open" },
  { N_ ("Save as"), .actions = "win.save-as" },
  { N_ ("Enter a code"), .actions = "win.enter-code" },
  { N_ ("Copy the code"), .actions = "win.copy-code" },
  { N_ ("Back"), .actions = "win.back" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), .actions = "win.preferences" },
  { N_ ("Rules"), .actions = "win.help" },
  { N_ ("Full screen"), .actions = "win.fullscreen" },
  { N_ ("Close the window"), .actions = "window.close" },
  { N_ ("Quit"), .actions = "app.quit" },
};

/* The first key of each, parted by spaces as @actions are. */
static char *
look_up_keys (GtkApplication *application, const char *actions)
{
  g_auto (GStrv) names = g_strsplit (actions, " ", -1);
  GString *keys = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_auto (GStrv) all = gtk_application_get_accels_for_action (application, *name);

      g_string_append_printf (keys, "%s ", all[0]);
    }
  return g_strchomp (g_string_free (keys, FALSE));
}

/* "Undo: Ctrl+Z" */
static char *
word_row (const char *title, const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);
  GString *text = g_string_new (title);

  for (char **each = accelerators; *each != NULL; each++)
    {
      guint key;
      GdkModifierType held;

      gtk_accelerator_parse (*each, &key, &held);

      g_autofree char *label = gtk_accelerator_get_label (key, held);

      g_string_append_printf (text, each == accelerators ? ": %s" : ", %s", label);
    }
  return g_string_free (text, FALSE);
}

void
bs_shortcuts_fill (GtkWidget *content, GtkApplication *application)
{
  GtkWidget *card = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i].keys == NULL && rows[i].actions == NULL)
      {
        bs_add (content, bs_label_new (_ (rows[i].title), "strong"));
        card = bs_add (content, bs_styled (bs_column_new (0), "card form"));
        bs_set_accessible_name (card, _ (rows[i].title));
      }
    else
      {
        g_autofree char *keys = rows[i].keys != NULL ? g_strdup (rows[i].keys)
                                                     : look_up_keys (application, rows[i].actions);
        g_autofree char *name = word_row (_ (rows[i].title), keys);
        GtkWidget *row = bs_add (card, bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 12, name));

        gtk_widget_set_hexpand (bs_add (row, bs_paragraph_new (_ (rows[i].title), NULL)), TRUE);
        gtk_widget_set_valign (bs_add (row, gtk_shortcut_label_new (keys)), GTK_ALIGN_CENTER);
      }
}
