/* Opening and saving match files. */
#include "gui/app/bs-window-actions.h"

#include "gui/dialogs/bs-dialogs.h"
#include "gui/dialogs/bs-file-chooser.h"
#include "model/bs-match-file.h"
#include "text/bs-error-text.h"
#include "text/bs-match-text.h"

#include <glib/gi18n.h>

void
bs_window_show_open_error (BsWindow *window, const char *path, const GError *error)
{
  g_autofree char *base_name = g_path_get_basename (path);
  g_autofree char *name = bs_printable (base_name);
  g_autofree char *heading = g_strdup_printf (_ ("Cannot open “%s”"), name);

  bs_show_failure (GTK_WINDOW (window), heading, error);
}

void
bs_window_open_file (GtkWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsAutosave) autosave =
      bs_profile_open_match (bs_window_get_profile (BS_WINDOW (window)), path, &error);

  if (autosave == NULL)
    bs_window_show_open_error (BS_WINDOW (window), path, error);
  else if (!bs_window_present_holder (gtk_window_get_application (window), autosave))
    bs_window_go (BS_WINDOW (window),
                  (BsRoute){ BS_SCREEN_MATCH, bs_autosave_get_match (autosave), autosave });
}

static void
open_file (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_choose_file_to_open (window, bs_window_open_file);
}

static gboolean
on_drop (GtkWindow *window, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path != NULL)
    bs_window_open_file (window, path);
  return path != NULL;
}

void
bs_window_report_saved (GtkWindow *window, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Saved as “%s”."), name);

  bs_window_show_toast (BS_WINDOW (window), text, NULL);
}

static void
on_match_saved (GtkWindow *window, const char *path)
{
  BsAutosave *autosave = bs_window_get_route (BS_WINDOW (window))->autosave;

  if (autosave != NULL)
    bs_autosave_note_copy (autosave);
  bs_window_report_saved (window, path);
}

static void
close_after_saving (GtkWindow *window, const char *path)
{
  on_match_saved (window, path);
  /* This asks again if results are unsaved too. */
  gtk_window_close (window);
}

static void
save_as (GSimpleAction *action, GVariant *unused, gpointer window)
{
  BsMatch *match = bs_window_get_route (window)->match;
  g_autofree char *title = bs_match_title (match);
  g_autoptr (GBytes) contents = bs_match_encode (match);
  const gboolean is_closing =
      g_str_equal (g_action_get_name (G_ACTION (action)), "save-as-and-close");

  bs_choose_file_to_save (window, _ ("Save the Match"), title, BS_MATCH_EXTENSION, contents,
                          is_closing ? close_after_saving : on_match_saved);
}

void
bs_window_add_file_actions (BsWindow *window)
{
  static const GActionEntry entries[] = {
    { "open", open_file },
    { "save-as", save_as },
    { "save-as-and-close", save_as },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
}
