#include "ui/shell/bs-file-actions.h"

#include "play/model/bs-match-file.h"
#include "play/text/bs-match-text.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"

#include <glib/gi18n.h>

BsWindow *
bs_window_find_by_path (GtkApplication *application, const char *path)
{
  g_autoptr (GList) windows = bs_window_list_all (application);

  for (const GList *each = windows; each != NULL; each = each->next)
    {
      BsAutosave *autosave = bs_window_get_route (each->data)->autosave;

      if (autosave != NULL && g_strcmp0 (bs_autosave_get_path (autosave), path) == 0)
        return each->data;
    }
  return NULL;
}

gboolean
bs_window_present_if_open (GtkApplication *application, BsAutosave *autosave)
{
  const char *path = bs_autosave_get_path (autosave);
  BsWindow *window = path != NULL ? bs_window_find_by_path (application, path) : NULL;

  if (window != NULL)
    gtk_window_present (GTK_WINDOW (window));
  return window != NULL;
}

void
bs_window_show_open_error (BsWindow *window, const char *path, const GError *error)
{
  g_autofree char *base_name = g_path_get_basename (path);
  g_autofree char *name = bs_printable (base_name);
  g_autofree char *heading = g_strdup_printf (_ ("Cannot open “%s”"), name);

  bs_show_failure (GTK_WINDOW (window), heading, error);
}

typedef struct
{
  BsPage *page; /* weak; the page that was shown when opening began */
  char *path;
} Opening;

static void
on_opened (BsAutosave *autosave, const GError *error, gpointer data)
{
  g_autofree Opening *opening = data;
  g_autofree char *path = opening->path;
  GtkRoot *window = opening->page != NULL ? gtk_widget_get_root (GTK_WIDGET (opening->page)) : NULL;

  g_clear_weak_pointer (&opening->page);
  /* The player has gone elsewhere meanwhile. */
  if (window == NULL)
    return;

  g_autoptr (GError) failure = error != NULL ? g_error_copy (error) : NULL;

  if (failure != NULL)
    bs_window_open_other_file (BS_WINDOW (window), path, &failure);
  if (failure != NULL)
    bs_window_show_open_error (BS_WINDOW (window), path, failure);
  else if (autosave != NULL
           && !bs_window_present_if_open (gtk_window_get_application (GTK_WINDOW (window)),
                                          autosave))
    bs_window_go (BS_WINDOW (window),
                  (BsRoute){ BS_SCREEN_MATCH, bs_autosave_get_match (autosave), autosave });
}

void
bs_window_open_other_file (BsWindow *window, const char *path, GError **error)
{
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    {
      GError *own = NULL;

      if ((*each)->open_file != NULL && (*each)->open_file (window, path, &own))
        {
          g_clear_error (error);
          *error = own;
          return;
        }
    }
}

void
bs_window_open_file (GtkWindow *window, const char *path)
{
  Opening *opening = g_new0 (Opening, 1);

  opening->path = g_strdup (path);
  g_set_weak_pointer (&opening->page, bs_window_get_page (BS_WINDOW (window)));
  bs_profile_open_match_async (bs_window_get_profile (BS_WINDOW (window)), path, on_opened,
                               opening);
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
  const gboolean opens =
      path != NULL && g_action_group_get_action_enabled (G_ACTION_GROUP (window), "open");

  if (opens)
    bs_window_open_file (window, path);
  return opens;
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

static void
accept_drops (BsWindow *window)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
}

static void
update_actions (BsWindow *window)
{
  const gboolean is_live = bs_window_get_route (window)->autosave != NULL;

  bs_window_enable_action (window, "save-as", is_live);
  bs_window_enable_action (window, "save-as-and-close", is_live);
}

static const GActionEntry actions[] = {
  { "open", open_file },
  { "save-as", save_as },
  { "save-as-and-close", save_as },
  { NULL },
};

static const BsAccelerator accelerators[] = {
  { "win.open", { "<Control>o" } },
  { "win.save-as", { "<Control>s", "<Control><Shift>s" } },
  { NULL },
};

const BsFeature bs_files_feature = {
  .actions = actions,
  .accelerators = accelerators,
  .prepare_window = accept_drops,
  .update_actions = update_actions,
};
