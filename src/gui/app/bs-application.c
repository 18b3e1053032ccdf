#include "gui/app/bs-application.h"

#include "bs-config.h"
#include "bs-gui-resource.h"
#include "gui/app/bs-appearance.h"
#include "gui/app/bs-launch.h"
#include "gui/app/bs-window-actions.h"
#include "model/bs-new-match.h"
#include "text/bs-error-text.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

static const int ending_signals[] = { SIGINT, SIGTERM, SIGHUP };

struct _BsApplication
{
  GtkApplication parent;

  GSettings *settings;
  BsProfile *profile;
  GtkWindow *side_window;    /* weak */
  BsLanguage asked_language; /* by --lang, until the preference changes */
  guint language_source;
  guint signal_sources[G_N_ELEMENTS (ending_signals)];
};

G_DEFINE_FINAL_TYPE (BsApplication, bs_application, GTK_TYPE_APPLICATION)

static guint language_changed_signal;

static const struct
{
  const char *action;
  const char *keys[4];
} shortcuts[] = {
  { "app.new-window", { "<Control><Shift>n" } },
  { "app.quit", { "<Control>q" } },
  { "window.close", { "<Control>w" } },
  { "win.back", { "<Alt>Left", "Back" } },
  { "win.new-match", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.save-as", { "<Control>s", "<Control><Shift>s" } },
  { "win.enter-code", { "<Control>e" } },
  { "win.copy-code", { "<Control><Shift>c" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.hint", { "<Control>h" } },
  { "win.zoom(1)", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "win.zoom(-1)", { "<Control>minus", "<Control>KP_Subtract" } },
  { "win.zoom(0)", { "<Control>0", "<Control>KP_0" } },
  { "win.preferences", { "<Control>comma" } },
  { "win.help", { "F1" } },
  { "win.shortcuts", { "<Control>question" } },
  { "win.fullscreen", { "F11" } },
};

/* The keys that bs_form_add_choices() shows, each as an action of its name. */
static const char *const choice_keys[] = {
  "corridor-base", "forest-size", "rules",      "rounds",        "opponent",    "first",
  "aid",           "language",    "appearance", "practice-from", "practice-to", "practice-bits",
};

static void
set_language (BsApplication *self)
{
  bs_language_set (self->asked_language != BS_LANGUAGE_SYSTEM
                       ? self->asked_language
                       : (BsLanguage) g_settings_get_enum (self->settings, "language"));
}

static void
announce_language (gpointer data)
{
  BsApplication *self = data;

  self->language_source = 0;
  g_signal_emit (self, language_changed_signal, 0);
}

static void
change_language (BsApplication *self, BsLanguage asked)
{
  self->asked_language = asked;
  set_language (self);
  /* Not at once: the button that chose the language is among the widgets to be replaced. */
  if (self->language_source == 0 && gtk_application_get_windows (GTK_APPLICATION (self)) != NULL)
    self->language_source = g_idle_add_once (announce_language, self);
}

static void
on_language_preferred (BsApplication *self)
{
  change_language (self, BS_LANGUAGE_SYSTEM);
}

static BsWindow *
new_empty_window (BsApplication *self)
{
  return bs_window_new (self, self->profile, self->settings);
}

static BsWindow *
open_home_window (BsApplication *self)
{
  BsWindow *window = new_empty_window (self);

  bs_window_go (window, (BsRoute){ BS_SCREEN_HOME });
  /* Showing the window waits for the icon theme, which another thread is still reading. Fonts can
   * be loaded and text laid out meanwhile. */
  gtk_widget_measure (GTK_WIDGET (bs_window_get_page (window)), GTK_ORIENTATION_VERTICAL, -1, NULL,
                      NULL, NULL, NULL);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
open_code_window (BsApplication *self, const BsCode *code)
{
  BsWindow *window = new_empty_window (self);

  bs_window_start_code (window, code);
  gtk_window_present (GTK_WINDOW (window));
}

static BsWindow *
find_window (BsApplication *self)
{
  for (const GList *each = gtk_application_get_windows (GTK_APPLICATION (self)); each != NULL;
       each = each->next)
    if (BS_IS_WINDOW (each->data))
      return each->data;
  return NULL;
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
    autosave = bs_profile_open_match (self->profile, path, &error);
  else if (bs_code_read_argument (target, &code, &error))
    open_code_window (self, &code);

  if (autosave != NULL && !bs_window_present_holder (GTK_APPLICATION (self), autosave))
    {
      BsWindow *window = new_empty_window (self);

      bs_window_go (window,
                    (BsRoute){ BS_SCREEN_MATCH, bs_autosave_get_match (autosave), autosave });
      gtk_window_present (GTK_WINDOW (window));
    }
  if (error == NULL)
    return TRUE;

  /* Both ways, since the file may have come from a terminal or from a double click. */
  g_autofree char *text = bs_open_error_text (target, error);
  g_application_command_line_printerr (line, "%s\n", text);
  bs_window_show_open_error (
      find_window (self) != NULL ? find_window (self) : open_home_window (self), target, error);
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
  if (launch.language != BS_LANGUAGE_SYSTEM)
    change_language (self, launch.language);
  if (launch.new_corridor)
    open_code_window (
        self, &(BsCode){ BS_CODE_CORRIDOR, .corridor = bs_settings_get_corridor (self->settings) });
  if (launch.new_duel)
    open_code_window (
        self, &(BsCode){ BS_CODE_ARCHERS, .archers = bs_settings_get_archers (self->settings) });
  for (char **target = launch.targets; *target != NULL; target++)
    if (!open_target (self, line, *target))
      status = EXIT_FAILURE;
  if (!launch.new_corridor && !launch.new_duel && *launch.targets == NULL)
    g_application_activate (application);
  return status;
}

static void
bs_application_activate (GApplication *application)
{
  BsWindow *window = find_window (BS_APPLICATION (application));

  if (window != NULL)
    gtk_window_present (GTK_WINDOW (window));
  else
    open_home_window (BS_APPLICATION (application));
}

static void
new_window (GSimpleAction *action, GVariant *unused, gpointer self)
{
  open_home_window (self);
}

static void
for_each_window (BsApplication *self, void (*func) (GtkWindow *))
{
  g_autoptr (GList) windows = NULL;

  /* Only the main ones: the others go with them. */
  for (const GList *each = gtk_application_get_windows (GTK_APPLICATION (self)); each != NULL;
       each = each->next)
    if (BS_IS_WINDOW (each->data))
      windows = g_list_prepend (windows, each->data);
  for (const GList *each = windows; each != NULL; each = each->next)
    func (each->data);
}

static void
quit (GSimpleAction *action, GVariant *unused, gpointer self)
{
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
add_actions (BsApplication *self)
{
  static const GActionEntry entries[] = { { "new-window", new_window }, { "quit", quit } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (choice_keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (self->settings, choice_keys[i]);
      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), shortcuts[i].action,
                                           shortcuts[i].keys);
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
  self->settings = bs_settings_open ();
  if (self->settings == NULL)
    give_up (_ ("Binary Snake is not completely installed: its settings schema is missing."));
  set_language (self);
  g_signal_connect_object (self->settings, "changed::language", G_CALLBACK (on_language_preferred),
                           self, G_CONNECT_SWAPPED);

  g_autofree char *folder = bs_profile_default_folder ();
  self->profile = bs_profile_new (folder);

  G_APPLICATION_CLASS (bs_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (BS_APP_ID);
  bs_appearance_init (self->settings);
  add_actions (self);
  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (ending_signals[i], on_ending_signal, self);
}

static void
bs_application_shutdown (GApplication *application)
{
  BsApplication *self = BS_APPLICATION (application);

  bs_settings_file_flush (bs_settings_get_file (self->settings));
  if (!bs_profile_flush (self->profile))
    {
      g_autofree char *cause = bs_error_text (bs_profile_get_error (self->profile));

      /* Translators: %s is a whole sentence with the cause. */
      g_printerr (_ ("Some results or moves could not be saved, and are lost. %s\n"), cause);
    }
  g_clear_handle_id (&self->language_source, g_source_remove);
  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  G_APPLICATION_CLASS (bs_application_parent_class)->shutdown (application);
}

void
bs_application_present_side_window (BsApplication *self, GtkWindow *window)
{
  if (self->side_window != NULL)
    gtk_window_destroy (self->side_window);
  g_set_weak_pointer (&self->side_window, window);
  gtk_window_present (window);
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

  g_clear_weak_pointer (&self->side_window);
  g_clear_object (&self->settings);
  g_clear_object (&self->profile);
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
  language_changed_signal = g_signal_new ("language-changed", BS_TYPE_APPLICATION,
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bs_application_init (BsApplication *self)
{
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
