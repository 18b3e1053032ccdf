#include "ui/shell/bs-application.h"

#include "bs-config.h"
#include "bs-gui-resource.h"
#include "classroom/model/bs-profiles.h"
#include "classroom/ui/bs-profile-chooser.h"
#include "classroom/ui/bs-test-feature.h"
#include "platform/bs-folders.h"
#include "play/model/bs-new-match.h"
#include "text/bs-error-text.h"
#include "ui/gtk-compat/bs-gtk-compat.h"
#include "ui/settings/bs-appearance.h"
#include "ui/shell/bs-file-actions.h"
#include "ui/shell/bs-launch.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

static const int ending_signals[] = { SIGINT, SIGTERM, SIGHUP };

struct _BsApplication
{
  GtkApplication parent;

  GSettings *settings;
  BsProfile *profile;   /* NULL until one is chosen */
  GHashTable *profiles; /* all that were used, by folder, since their writes may still be failing */
  GtkWindow *chooser;   /* weak */
  GPtrArray *waiting;   /* the GApplicationCommandLines that came before the choice */
  BsLanguage asked_language; /* by --lang, until the preference changes */
  guint language_source;
  guint signal_sources[G_N_ELEMENTS (ending_signals)];
};

G_DEFINE_FINAL_TYPE (BsApplication, bs_application, GTK_TYPE_APPLICATION)

static void
set_language (BsApplication *self)
{
  g_autofree char *code = g_settings_get_string (self->settings, "language");
  BsLanguage language = self->asked_language;

  /* The setting "system" matches no code, and so leaves BS_LANGUAGE_SYSTEM. */
  if (language == BS_LANGUAGE_SYSTEM)
    bs_language_from_code (code, &language);
  bs_language_set (language);
  bs_text_use_denary (g_settings_get_enum (self->settings, "base-ten") != 0);
  bs_text_use_kb (g_settings_get_enum (self->settings, "binary-units") != 0);
}

static void
for_each_window (BsApplication *self, void (*func) (GtkWindow *))
{
  g_autoptr (GList) windows = g_list_reverse (bs_window_list_all (GTK_APPLICATION (self)));

  for (const GList *each = windows; each != NULL; each = each->next)
    func (each->data);
}

static void
translate_window (GtkWindow *window)
{
  bs_window_change_language (BS_WINDOW (window));
}

static void
translate_windows (gpointer data)
{
  BsApplication *self = data;

  self->language_source = 0;
  for_each_window (self, translate_window);
}

static void
change_language (BsApplication *self, BsLanguage asked)
{
  self->asked_language = asked;
  set_language (self);
  /* Later, because rebuilding destroys the button whose click is still being handled. */
  if (self->language_source == 0 && gtk_application_get_windows (GTK_APPLICATION (self)) != NULL)
    self->language_source = g_idle_add_once (translate_windows, self);
}

static void
on_language_preferred (BsApplication *self)
{
  change_language (self, BS_LANGUAGE_SYSTEM);
}

static void
on_wording_preferred (BsApplication *self)
{
  change_language (self, self->asked_language);
}

static BsWindow *
new_empty_window (BsApplication *self)
{
  return bs_window_new (GTK_APPLICATION (self), self->profile, self->settings);
}

static BsWindow *
open_home_window (BsApplication *self)
{
  BsWindow *window = new_empty_window (self);

  bs_window_go (window, (BsRoute){ BS_SCREEN_HOME });
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
open_code_window (BsApplication *self, BsCode code)
{
  BsWindow *window = new_empty_window (self);

  bs_window_start_code (window, code);
  gtk_window_present (GTK_WINDOW (window));
}

static BsWindow *
find_window (BsApplication *self)
{
  g_autoptr (GList) windows = bs_window_list_all (GTK_APPLICATION (self));

  return windows != NULL ? windows->data : NULL;
}

/* Presents the last used window, or opens one. */
static BsWindow *
present_any_window (BsApplication *self)
{
  BsWindow *window = find_window (self);

  if (window == NULL)
    return open_home_window (self);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

/* Asks who is playing, and returns FALSE, if no profile has been chosen yet. */
static gboolean
require_profile (BsApplication *self)
{
  if (self->profile != NULL)
    return TRUE;
  if (self->chooser == NULL)
    g_set_weak_pointer (&self->chooser, bs_profile_chooser_new (GTK_APPLICATION (self), NULL));
  gtk_window_present (self->chooser);
  return FALSE;
}

static gboolean
open_target (BsApplication *self, GApplicationCommandLine *line, const char *target)
{
  g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (line, target);
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (BsAutosave) autosave = NULL;
  BsCode code;

  if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    {
      autosave = bs_profile_open_match (self->profile, path, &error);
      if (autosave == NULL)
        bs_window_open_other_file (present_any_window (self), path, &error);
    }
  else if (bs_code_read_argument (target, &code, &error))
    open_code_window (self, code);

  if (autosave != NULL && !bs_window_present_if_open (GTK_APPLICATION (self), autosave))
    {
      BsWindow *window = new_empty_window (self);

      bs_window_go (window,
                    (BsRoute){ BS_SCREEN_MATCH, bs_autosave_get_match (autosave), autosave });
      gtk_window_present (GTK_WINDOW (window));
    }
  if (error == NULL)
    return TRUE;

  /* Reports in the terminal and in a dialog, since either may have launched the program. */
  g_autofree char *text = bs_open_error_text (target, error);
  g_application_command_line_printerr (line, "%s\n", text);
  bs_window_show_open_error (present_any_window (self), target, error);
  return FALSE;
}

static int
bs_application_command_line (GApplication *application, GApplicationCommandLine *line)
{
  BsApplication *self = BS_APPLICATION (application);
  g_auto (GStrv) argv = g_application_command_line_get_arguments (line, NULL);
  g_auto (BsLaunch) launch = { 0 };
  g_autofree char *misuse = bs_launch_read (&launch, argv);
  int status = EXIT_SUCCESS;

  if (misuse != NULL)
    return BS_EXIT_MISUSE;
  if (bs_present_open_test (GTK_APPLICATION (self)))
    return EXIT_SUCCESS;
  if (launch.language != BS_LANGUAGE_SYSTEM)
    change_language (self, launch.language);
  if (!require_profile (self))
    {
      g_ptr_array_add (self->waiting, g_object_ref (line));
      return EXIT_SUCCESS;
    }
  for (guint i = 0; i < launch.games->len; i++)
    {
      const BsGameGui *game = launch.games->pdata[i];
      const BsCode code = game->read_settings (self->settings);

      open_code_window (self, code);
    }
  for (char **target = launch.targets; *target != NULL; target++)
    if (!open_target (self, line, *target))
      status = EXIT_FAILURE;
  if (launch.games->len == 0 && *launch.targets == NULL)
    g_application_activate (application);
  return status;
}

static void
bs_application_activate (GApplication *application)
{
  if (require_profile (BS_APPLICATION (application)))
    present_any_window (BS_APPLICATION (application));
}

static void
set_profile (BsApplication *self, const char *folder)
{
  self->profile = g_hash_table_lookup (self->profiles, folder);
  if (self->profile != NULL)
    {
      bs_profile_refresh (self->profile);
      return;
    }
  self->profile = bs_profile_new (folder);
  g_hash_table_insert (self->profiles, g_strdup (folder), self->profile);
}

static void
set_profile_if_single (BsApplication *self)
{
  g_autofree char *root = bs_profile_default_folder ();
  g_autoptr (GArray) entries =
      g_settings_get_boolean (self->settings, "allow-profiles") && bs_profiles_may_be_several (root)
          ? bs_profiles_list (root)
          : NULL;

  if (entries == NULL)
    set_profile (self, root);
  else if (bs_profiles_count_present (entries) == 1)
    set_profile (self, g_array_index (entries, BsProfileEntry, 0).folder);
}

static void
follow_profile (GtkWindow *window)
{
  bs_window_set_profile (BS_WINDOW (window),
                         BS_APPLICATION (gtk_window_get_application (window))->profile);
  bs_window_go (BS_WINDOW (window), (BsRoute){ BS_SCREEN_HOME });
}

static void
use_profile (GSimpleAction *action, GVariant *folder, gpointer data)
{
  BsApplication *self = data;

  if (!g_settings_get_boolean (self->settings, "allow-profiles")
      || bs_present_open_test (GTK_APPLICATION (self)))
    return;
  set_profile (self, g_variant_get_bytestring (folder));
  for_each_window (self, follow_profile);
  while (self->waiting->len > 0)
    {
      g_autoptr (GApplicationCommandLine) line = g_ptr_array_steal_index (self->waiting, 0);

      g_application_command_line_set_exit_status (
          line, bs_application_command_line (G_APPLICATION (self), line));
    }
  if (find_window (self) == NULL)
    open_home_window (self);
}

static void
new_window (GSimpleAction *action, GVariant *unused, gpointer self)
{
  if (!bs_present_open_test (self) && require_profile (self))
    open_home_window (self);
}

static void
quit (GSimpleAction *action, GVariant *unused, gpointer self)
{
  if (BS_APPLICATION (self)->chooser != NULL)
    gtk_window_destroy (BS_APPLICATION (self)->chooser);
  for_each_window (self, gtk_window_close);
}

static gboolean
on_ending_signal (gpointer self)
{
  for_each_window (self, gtk_window_destroy);
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static void
add_feature (BsApplication *self, const BsFeature *feature)
{
  if (feature->watch_settings != NULL)
    feature->watch_settings (self->settings);
  for (const char *const *key = feature->choice_keys; key != NULL && *key != NULL; key++)
    {
      g_autoptr (GAction) action = g_settings_create_action (self->settings, *key);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
  for (const BsAccelerator *each = feature->accelerators; each != NULL && each->action != NULL;
       each++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), each->action, each->keys);
}

static void
add_actions (BsApplication *self)
{
  static const GActionEntry entries[] = {
    { "new-window", new_window },
    { "quit", quit },
    { "use-profile", use_profile, "ay" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    add_feature (self, *each);
}

G_NORETURN static void
give_up (const char *reason)
{
  g_printerr ("%s\n", reason);
  exit (EXIT_FAILURE);
}

static void
bs_application_startup (GApplication *application)
{
  BsApplication *self = BS_APPLICATION (application);

  if (!gtk_init_check ())
    give_up (_ ("There is no display to open a window on. binary-snake-cli plays in a terminal."));
  bs_bundle_bind_translations ();
  self->settings = bs_settings_open ();
  if (self->settings == NULL)
    give_up (_ ("Binary Snake is not completely installed: its settings schema is missing."));
  set_language (self);
  g_signal_connect_object (self->settings, "changed::binary-units",
                           G_CALLBACK (on_wording_preferred), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::base-ten", G_CALLBACK (on_wording_preferred),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::language", G_CALLBACK (on_language_preferred),
                           self, G_CONNECT_SWAPPED);

  /* First, so that the profile is read while GTK parses its theme. */
  set_profile_if_single (self);
  G_APPLICATION_CLASS (bs_application_parent_class)->startup (application);
  bs_gtk_compat_init ();
  gtk_window_set_default_icon_name (BS_APP_ID);
  bs_appearance_init (self->settings);
  add_actions (self);
  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (ending_signals[i], on_ending_signal, self);
}

static void
flush_profile (gpointer folder, gpointer profile, gpointer unused)
{
  if (bs_profile_flush (profile))
    return;

  g_autofree char *cause = bs_error_text (bs_profile_get_error (profile));

  /* Translators: %s is a whole sentence with the cause. */
  g_printerr (_ ("Some results or moves could not be saved, and are lost. %s\n"), cause);
}

static void
bs_application_shutdown (GApplication *application)
{
  BsApplication *self = BS_APPLICATION (application);

  bs_settings_file_flush (bs_settings_get_file (self->settings));
  g_hash_table_foreach (self->profiles, flush_profile, NULL);
  g_ptr_array_set_size (self->waiting, 0);
  g_clear_handle_id (&self->language_source, g_source_remove);
  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  G_APPLICATION_CLASS (bs_application_parent_class)->shutdown (application);
}

GSettings *
bs_application_get_settings (BsApplication *self)
{
  return self->settings;
}

static void
bs_application_finalize (GObject *object)
{
  BsApplication *self = BS_APPLICATION (object);

  g_clear_object (&self->settings);
  g_hash_table_unref (self->profiles);
  g_clear_weak_pointer (&self->chooser);
  g_ptr_array_unref (self->waiting);
  G_OBJECT_CLASS (bs_application_parent_class)->finalize (object);
}

static void
bs_application_class_init (BsApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bs_application_finalize;
  application_class->startup = bs_application_startup;
  application_class->shutdown = bs_application_shutdown;
  application_class->activate = bs_application_activate;
  application_class->command_line = bs_application_command_line;
}

static void
bs_application_init (BsApplication *self)
{
  self->profiles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
}

BsApplication *
bs_application_new (void)
{
  /* The reference keeps the linker from leaving the resource out of the program. */
  (void) bs_gui_get_resource ();
  g_set_application_name ("Binary Snake");
  gtk_disable_setlocale ();
  return g_object_new (BS_TYPE_APPLICATION, "application-id", BS_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
