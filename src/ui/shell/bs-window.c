#include "ui/shell/bs-window.h"

#include "play/model/bs-new-match.h"
#include "play/text/bs-warning-text.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/settings/bs-settings.h"
#include "ui/shell/bs-back-stack.h"
#include "ui/shell/bs-header.h"
#include "ui/shell/bs-storage-warnings.h"
#include "ui/widgets/bs-banner.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-focus.h"
#include "ui/widgets/bs-keys.h"
#include "ui/widgets/bs-magnifier.h"

#include <glib/gi18n.h>

/* Long enough to see one's own action land before the machine's begins. */
#define MACHINE_PAUSE_MS 450
#define LARGEST_SIDE 8192

struct _BsWindow
{
  GtkApplicationWindow parent;

  BsProfile *profile;
  GSettings *settings;
  BsRoute route;
  const BsScreen *screen; /* of that route */
  GArray *back_stack;
  gboolean is_going_back;
  gboolean awaits_profile; /* the home page is built again once the profile has been read */
  gboolean enter_is_down;
  gboolean was_left; /* another window has had the focus, and may have changed the profile */

  BsHeader *header;
  GtkWidget *notices;
  GtkWidget *warnings;
  GtkOverlay *overlay;
  BsPage *page;
};

G_DEFINE_FINAL_TYPE (BsWindow, bs_window, GTK_TYPE_APPLICATION_WINDOW)

static guint language_changed_signal;

const BsGameGui *
bs_window_get_game (BsWindow *self)
{
  return bs_features_find_game (&self->route);
}

GList *
bs_window_list_all (GtkApplication *application)
{
  GList *windows = NULL;

  for (const GList *each = gtk_application_get_windows (application); each != NULL;
       each = each->next)
    if (BS_IS_WINDOW (each->data))
      windows = g_list_append (windows, each->data);
  return windows;
}

static gboolean
is_home (BsWindow *self)
{
  return g_strcmp0 (self->route.screen, BS_SCREEN_HOME) == 0;
}

static void
update_actions (BsWindow *self)
{
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->update_actions != NULL)
      (*each)->update_actions (self);
}

void
bs_window_enable_action (BsWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
show_storage_warnings (BsWindow *self)
{
  if (self->page == NULL || self->awaits_profile)
    return;

  g_autofree char *warning =
      bs_storage_warnings_show_lasting (self->warnings, self->profile, self->route.autosave);
  bs_storage_warnings_show_notices (self->notices, self->profile, self->settings);
  if (warning != NULL)
    bs_announce (GTK_WIDGET (self), warning);
}

/* Only for a level that is new to the library, so that each warning is shown once. */
static void
show_level_warnings (BsWindow *self)
{
  const gboolean is_new =
      self->route.autosave != NULL && bs_autosave_get_path (self->route.autosave) == NULL;
  g_autofree char *warnings = is_new ? bs_match_warnings_text (self->route.match) : NULL;

  if (warnings != NULL)
    bs_window_show_toast (self, warnings, NULL);
}

static void
show_page (BsWindow *self)
{
  const BsHeaderKind kind = self->route.match != NULL && !bs_match_is_replay (self->route.match)
                                    && !bs_match_get_notes (self->route.match)->is_unaided
                                ? BS_HEADER_PLAYING
                                : BS_HEADER_INNER;

  if (self->page != NULL)
    bs_page_leave (self->page);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_window_set_default_widget (GTK_WINDOW (self), NULL);
  bs_window_hide_toast (self);
  self->awaits_profile = is_home (self) && !bs_profile_is_read (self->profile);
  self->page = self->screen->build (self);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->page));
  bs_header_show (self->header, self->page, is_home (self) ? BS_HEADER_HOME : kind);
  update_actions (self);
  bs_page_take_focus (self->page);
  show_level_warnings (self);
  show_storage_warnings (self);
}

static void
on_profile_changed (BsWindow *self)
{
  if (self->awaits_profile && self->page != NULL)
    show_page (self);
  else
    show_storage_warnings (self);
}

static void
leave_match (BsWindow *self)
{
  if (self->route.match != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->route.match, self);
      bs_match_stop_machine (self->route.match);
    }
}

static gboolean
is_last_window (BsWindow *self)
{
  g_autoptr (GList) windows = bs_window_list_all (gtk_window_get_application (GTK_WINDOW (self)));

  return g_list_length (windows) <= 1;
}

static void
close_or_ask (BsWindow *self)
{
  if (!is_last_window (self) || bs_profile_flush (self->profile))
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }

  const gboolean can_rescue =
      self->route.autosave != NULL && bs_autosave_is_at_risk (self->route.autosave);
  g_autofree char *cause = bs_error_text (bs_profile_get_error (self->profile));
  /* Translators: %s is a whole sentence with the cause. */
  g_autofree char *body = g_strdup_printf (
      _ ("Your latest results or moves could not be saved, and will be lost. %s"), cause);
  bs_ask_before_destroying (GTK_WINDOW (self), _ ("Quit without saving?"), body,
                            &(BsOffer){ _ ("_Quit"), "win.close-anyway" },
                            can_rescue ? &(BsOffer){ _ ("_Save As…"), "win.save-as-and-close" }
                                       : NULL);
}

void
bs_window_go (BsWindow *self, BsRoute route)
{
  const BsScreen *screen = bs_features_find_screen (route.screen);

  g_return_if_fail (screen != NULL);

  route.screen = screen->name;
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->admit != NULL && !(*each)->admit (self, &route))
      return;
  /* Another instance may have written to the profile since it was read. */
  if (route.match == NULL && (self->page != NULL || !is_last_window (self)))
    bs_profile_refresh (self->profile);
  if (!bs_back_stack_unwind (self->back_stack, route.screen) && !self->is_going_back)
    bs_back_stack_push (self->back_stack, &self->route, &route, GTK_WINDOW (self));
  leave_match (self);
  bs_route_set (&self->route, route);
  self->screen = screen;
  if (self->route.match != NULL)
    {
      g_signal_connect_swapped (self->route.match, "notify", G_CALLBACK (update_actions), self);
      g_signal_connect_swapped (self->route.match, "changed", G_CALLBACK (bs_window_hide_toast),
                                self);
      bs_match_start_machine (self->route.match, MACHINE_PAUSE_MS);
    }
  show_page (self);
}

static gboolean
let_feature_go_back (BsWindow *self)
{
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->go_back != NULL && (*each)->go_back (self))
      return TRUE;
  return FALSE;
}

void
bs_window_go_back (BsWindow *self)
{
  self->is_going_back = TRUE;
  if (!let_feature_go_back (self))
    {
      g_auto (BsVisit) last = bs_back_stack_peek (self->back_stack);

      bs_window_go (self, last.route);
      if (last.exit != NULL)
        bs_focus_action (GTK_WIDGET (self->page), last.exit);
    }
  self->is_going_back = FALSE;
}

void
bs_window_play (BsWindow *self, BsMatch *match)
{
  g_autoptr (BsAutosave) autosave =
      bs_match_is_replay (match) ? NULL : bs_profile_add_match (self->profile, match);

  bs_window_go (self, (BsRoute){ BS_SCREEN_MATCH, match, autosave });
}

void
bs_window_play_instead (BsWindow *self, BsMatch *match)
{
  g_autoptr (BsAutosave) old = NULL;

  g_set_object (&old, self->route.autosave);
  bs_window_play (self, match);
  if (self->route.match != match)
    return;

  bs_autosave_save (self->route.autosave);
  if (old != NULL)
    bs_autosave_discard (old);
}

void
bs_window_start_task (BsWindow *self, BsCode code, const BsTask *task)
{
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->start_code != NULL && (*each)->start_code (self, &code, task))
      return;

  g_autoptr (GError) error = NULL;
  g_autoptr (BsMatch) match = bs_match_open_code (code, &error);

  if (match != NULL)
    bs_window_play (self, match);
  else
    bs_show_failure (GTK_WINDOW (self), _ ("This challenge cannot be played"), error);
}

void
bs_window_start_code (BsWindow *self, BsCode code)
{
  bs_window_start_task (self, code, NULL);
}

BsProfile *
bs_window_get_profile (BsWindow *self)
{
  return self->profile;
}

void
bs_window_set_profile (BsWindow *self, BsProfile *profile)
{
  if (self->profile != NULL)
    g_signal_handlers_disconnect_by_func (self->profile, on_profile_changed, self);
  g_set_object (&self->profile, profile);
  g_signal_connect_object (profile, "changed", G_CALLBACK (on_profile_changed), self,
                           G_CONNECT_SWAPPED);
}

BsProgress *
bs_window_get_progress (BsWindow *self)
{
  return bs_profile_get_progress (self->profile);
}

const GPtrArray *
bs_window_get_results (BsWindow *self)
{
  return bs_progress_get_results (bs_window_get_progress (self));
}

void
bs_window_hide_toast (BsWindow *self)
{
  if (self->page != NULL)
    bs_toast_hide (self->overlay);
}

void
bs_window_show_toast (BsWindow *self, const char *text, GtkWidget *button)
{
  /* A match has its controls at the bottom. */
  bs_toast_show (self->overlay, text, button,
                 self->route.match != NULL ? GTK_ALIGN_START : GTK_ALIGN_END);
}

GSettings *
bs_window_get_settings (BsWindow *self)
{
  return self->settings;
}

GSettings *
bs_window_read_settings (BsWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  return self->settings;
}

const BsRoute *
bs_window_get_route (BsWindow *self)
{
  return &self->route;
}

const BsScreen *
bs_window_get_screen (BsWindow *self)
{
  return self->screen;
}

BsPage *
bs_window_get_page (BsWindow *self)
{
  return self->page;
}

/* GTK animates the press for a quarter of a second first, and keys typed meanwhile are lost. */
static gboolean
press_default_at_once (GtkWindow *window, GtkWidget *focus)
{
  GtkWidget *button = gtk_window_get_default_widget (window);
  const gboolean focus_wants_enter =
      focus != button && (GTK_IS_BUTTON (focus) || GTK_IS_EDITABLE (focus));

  if (button == NULL || focus_wants_enter)
    return FALSE;
  g_signal_emit_by_name (button, "clicked");
  return TRUE;
}

/* Connected to the window, so that a game gets its keys even when the focus is in the header. */
static gboolean
on_key (BsWindow *self, guint key, guint keycode, GdkModifierType held)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (self->page == NULL || (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self)))
    return FALSE;
  /* A key pressed during start-up waits for the profile, so that it acts on the finished page. */
  if (self->awaits_profile)
    {
      bs_profile_get_progress (self->profile);
      show_page (self);
      focus = gtk_window_get_focus (GTK_WINDOW (self));
    }
  if (key == GDK_KEY_Escape && !is_home (self) && !self->screen->keeps_escape)
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    {
      /* Holding Enter down must not skip a verdict or a result. */
      const gboolean is_repeat = self->enter_is_down;

      self->enter_is_down = TRUE;
      return is_repeat || bs_page_guards_verdict (self->page)
             || press_default_at_once (GTK_WINDOW (self), focus);
    }
  return bs_page_handle_key (self->page, bs_key_to_latin (key, keycode), held);
}

static void
on_key_released (BsWindow *self)
{
  self->enter_is_down = FALSE;
}

static void
on_activation_changed (BsWindow *self)
{
  /* The release may have gone to another window. */
  on_key_released (self);
  if (!gtk_window_is_active (GTK_WINDOW (self)))
    self->was_left = TRUE;
  else if (self->was_left && is_home (self))
    bs_profile_refresh (self->profile);
}

void
bs_window_change_language (BsWindow *self)
{
  g_object_unref (self->header);
  self->header = bs_header_new (GTK_WINDOW (self));
  show_page (self);
  g_signal_emit (self, language_changed_signal, 0);
}

static gboolean
bs_window_close_request (GtkWindow *window)
{
  close_or_ask (BS_WINDOW (window));
  return TRUE;
}

static void
remember (GSettings *settings, const char *key, GVariant *value)
{
  g_autoptr (GVariant) wanted = g_variant_ref_sink (value);
  g_autoptr (GVariant) known = g_settings_get_value (settings, key);

  if (!g_variant_equal (wanted, known))
    g_settings_set_value (settings, key, wanted);
}

/* Unlike close-request, this also runs when a signal ends the program. */
static void
bs_window_unrealize (GtkWidget *widget)
{
  GSettings *settings = BS_WINDOW (widget)->settings;
  int width;
  int height;

  leave_match (BS_WINDOW (widget));
  if (BS_WINDOW (widget)->page != NULL)
    bs_page_leave (BS_WINDOW (widget)->page);
  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  remember (settings, "window-size", g_variant_new ("(ii)", width, height));
  remember (settings, "window-maximized",
            g_variant_new_boolean (gtk_window_is_maximized (GTK_WINDOW (widget))));
  GTK_WIDGET_CLASS (bs_window_parent_class)->unrealize (widget);
}

static void
bs_window_dispose (GObject *object)
{
  BsWindow *self = BS_WINDOW (object);

  leave_match (self);
  g_clear_object (&self->header);
  self->page = NULL;
  G_OBJECT_CLASS (bs_window_parent_class)->dispose (object);
  bs_route_set (&self->route, (BsRoute){ NULL });
  g_clear_object (&self->profile);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->back_stack, g_array_unref);
}

static void
bs_window_class_init (BsWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bs_window_dispose;
  GTK_WIDGET_CLASS (klass)->unrealize = bs_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = bs_window_close_request;
  language_changed_signal = g_signal_new ("language-changed", BS_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bs_window_init (BsWindow *self)
{
  GtkWidget *content = bs_column_new (0);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->back_stack = bs_back_stack_new ();
  self->header = bs_header_new (GTK_WINDOW (self));
  self->notices = bs_add (content, bs_column_new (0));
  self->warnings = bs_add (content, bs_column_new (0));
  self->overlay = GTK_OVERLAY (bs_add (content, gtk_overlay_new ()));
  gtk_window_set_child (GTK_WINDOW (self), bs_magnifier_new (content));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  bs_keys_add_latin_shortcuts (GTK_WINDOW (self));
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_activation_changed), NULL);
}

BsWindow *
bs_window_new (GtkApplication *application, BsProfile *profile, GSettings *settings)
{
  BsWindow *self = g_object_new (BS_TYPE_WINDOW, "application", application, "maximized",
                                 g_settings_get_boolean (settings, "window-maximized"), NULL);
  int width;
  int height;

  bs_window_set_profile (self, profile);
  self->settings = g_object_ref (settings);
  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 1, LARGEST_SIDE),
                               CLAMP (height, 1, LARGEST_SIDE));
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    {
      if ((*each)->actions != NULL)
        g_action_map_add_action_entries (G_ACTION_MAP (self), (*each)->actions, -1, self);
      if ((*each)->prepare_window != NULL)
        (*each)->prepare_window (self);
    }
  g_signal_connect_object (bs_settings_get_file (settings), "attempted",
                           G_CALLBACK (show_storage_warnings), self, G_CONNECT_SWAPPED);
  return self;
}
