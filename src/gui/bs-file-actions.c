/* Opening and saving files, and what can be done to a match of the library. */
#include "gui/bs-window-actions.h"

#include "gui/dialogs/bs-dialogs.h"
#include "gui/dialogs/bs-file-chooser.h"
#include "gui/pages/bs-home-page.h"
#include "gui/widgets/bs-banner.h"
#include "gui/widgets/bs-controls.h"
#include "model/bs-library.h"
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
  g_autofree char *cause = bs_error_text (error);

  bs_show_error (GTK_WINDOW (window), heading, cause);
}

static void
open_path (GtkWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsAutosave) autosave = bs_autosave_open (path, &error);

  if (autosave != NULL)
    bs_window_go (BS_WINDOW (window),
                  (BsStay){ BS_SCREEN_MATCH, bs_autosave_get_match (autosave), autosave });
  else
    bs_window_show_open_error (BS_WINDOW (window), path, error);
}

static void
open_file (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_choose_file_to_open (window, open_path);
}

static gboolean
on_drop (GtkWindow *window, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path != NULL)
    open_path (window, path);
  return path != NULL;
}

void
bs_window_report_saved (GtkWindow *window, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Saved as “%s”."), name);
  GtkWidget *toast = bs_banner_new (text, "toast");

  bs_banner_add_dismiss (toast);
  bs_window_show_toast (BS_WINDOW (window), toast);
}

static void
on_match_saved (GtkWindow *window, const char *path)
{
  bs_window_note_saved (BS_WINDOW (window));
  bs_window_report_saved (window, path);
}

static void
save_as (GSimpleAction *action, GVariant *unused, gpointer window)
{
  BsMatch *match = bs_window_get_stay (window)->match;
  g_autofree char *title = bs_match_title (match);
  g_autoptr (GBytes) contents = bs_match_encode (match);

  bs_choose_file_to_save (window, _ ("Save the Match"), title, BS_MATCH_EXTENSION, contents,
                          on_match_saved);
}

/* The window in which the match at @path is being played, or NULL. */
static BsWindow *
find_holder (GtkWindow *asking, const char *path)
{
  for (const GList *each = gtk_application_get_windows (gtk_window_get_application (asking));
       each != NULL; each = each->next)
    {
      BsAutosave *autosave =
          BS_IS_WINDOW (each->data) ? bs_window_get_stay (each->data)->autosave : NULL;

      if (autosave != NULL && g_strcmp0 (bs_autosave_get_path (autosave), path) == 0)
        return each->data;
    }
  return NULL;
}

static void
resume (GSimpleAction *action, GVariant *target, gpointer window)
{
  /* A copy, as the button that holds the target goes away with its page. */
  g_autofree char *path = g_variant_dup_bytestring (target, NULL);
  BsWindow *holder = find_holder (window, path);

  if (holder != NULL)
    gtk_window_present (GTK_WINDOW (holder));
  else
    open_path (window, path);
}

static BsMatch *
load_target (BsWindow *window, GVariant *target)
{
  g_autoptr (GError) error = NULL;
  BsMatch *match = bs_match_load (g_variant_get_bytestring (target), &error);

  if (match == NULL)
    bs_window_show_open_error (window, g_variant_get_bytestring (target), error);
  return match;
}

static void
replay_saved (GSimpleAction *action, GVariant *target, gpointer window)
{
  g_autoptr (BsMatch) match = load_target (window, target);
  g_autoptr (BsMatch) replay = match != NULL ? bs_match_new_replay (match) : NULL;

  if (replay != NULL)
    bs_window_play (window, replay);
}

static void
refresh_list (GtkWindow *window)
{
  BsPage *page = bs_window_get_page (BS_WINDOW (window));

  if (BS_IS_HOME_PAGE (page))
    bs_home_page_refresh (BS_HOME_PAGE (page), TRUE);
}

static char *
set_title (GtkWindow *window, const char *title, const char *path)
{
  BsWindow *holder = find_holder (window, path);
  g_autoptr (GError) error = NULL;

  if (holder != NULL)
    bs_match_set_title (bs_window_get_stay (holder)->match, title);
  else if (!bs_library_rename (path, title, &error))
    return bs_error_text (error);
  refresh_list (window);
  return NULL;
}

static void
rename_saved (GSimpleAction *action, GVariant *target, gpointer window)
{
  g_autoptr (BsMatch) match = load_target (window, target);

  if (match != NULL)
    bs_ask_for_text (window,
                     &(BsTextQuestion){ .heading = _ ("Rename the Match"),
                                        .body = _ ("Leave the name empty to use the usual one."),
                                        .field_name = _ ("Name"),
                                        .initial = bs_match_get_notes (match)->title,
                                        .accept = _ ("_Rename"),
                                        .subject = g_variant_get_bytestring (target),
                                        .func = set_title });
}

static void
show_library_error (GtkWindow *window, const char *heading, const GError *error)
{
  g_autofree char *cause = bs_error_text (error);

  bs_show_error (window, heading, cause);
}

static void
delete_saved (GSimpleAction *action, GVariant *target, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (!bs_library_delete (g_variant_get_bytestring (target), &error))
    {
      show_library_error (window, _ ("The match was not deleted"), error);
      return;
    }

  GtkWidget *toast = bs_banner_new (_ ("Match deleted."), "toast");
  GtkWidget *undo = bs_add (toast, bs_button_new (_ ("_Undo"), NULL));
  g_object_set (undo, "action-target", target, "action-name", "win.restore", NULL);
  bs_banner_add_dismiss (toast);
  bs_window_show_toast (window, toast);
  refresh_list (window);
  gtk_widget_grab_focus (undo);
}

static void
restore_saved (GSimpleAction *action, GVariant *target, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (!bs_library_restore (g_variant_get_bytestring (target), &error))
    show_library_error (window, _ ("The match was not restored"), error);
  bs_window_hide_toast (window);
  refresh_list (window);
}

void
bs_window_add_file_actions (BsWindow *window)
{
  static const GActionEntry entries[] = {
    { "open", open_file },
    { "save-as", save_as },
    { "resume", resume, "ay" },
    { "replay-saved", replay_saved, "ay" },
    { "rename", rename_saved, "ay" },
    { "delete", delete_saved, "ay" },
    { "restore", restore_saved, "ay" },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
}
