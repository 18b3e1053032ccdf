#include "gui/app/bs-window-actions.h"

#include "gui/board/bs-match-page.h"
#include "gui/dialogs/bs-about.h"
#include "gui/dialogs/bs-dialogs.h"
#include "gui/dialogs/bs-help.h"
#include "gui/dialogs/bs-preferences.h"
#include "model/bs-new-match.h"
#include "model/corridor/bs-missions.h"
#include "text/bs-error-text.h"

#include <glib/gi18n.h>

static BsMatch *
match_of (BsWindow *window)
{
  return bs_window_get_route (window)->match;
}

static const char *
code_of (BsWindow *window)
{
  const BsRoute *route = bs_window_get_route (window);

  if (route->practice != NULL)
    return bs_practice_get_code (route->practice);
  return route->match != NULL ? bs_match_get_notes (route->match)->code : NULL;
}

void
bs_window_play (BsWindow *window, BsMatch *match)
{
  g_autoptr (BsAutosave) autosave =
      bs_match_is_replay (match) ? NULL
                                 : bs_profile_add_match (bs_window_get_profile (window), match);

  bs_window_go (window, (BsRoute){ BS_SCREEN_MATCH, match, autosave });
}

void
bs_window_start_code (BsWindow *window, const BsCode *code)
{
  if (code->kind == BS_CODE_PRACTICE)
    {
      g_autoptr (BsPractice) practice =
          bs_practice_new (bs_window_get_progress (window), &code->practice);
      bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE, .practice = practice });
    }
  else
    {
      g_autoptr (BsMatch) match = bs_match_new_from_code (code);
      bs_window_play (window, match);
    }
}

static void
go (GSimpleAction *action, GVariant *name, gpointer window)
{
  static const char *const names[] = {
    [BS_SCREEN_HOME] = "home",
    [BS_SCREEN_MISSIONS] = "missions",
    [BS_SCREEN_FREE_PLAY] = "free-play",
    [BS_SCREEN_ARCHERS] = "archers",
    [BS_SCREEN_PRACTICE_SETUP] = "practice",
    [BS_SCREEN_PROGRESS] = "progress",
  };

  for (BsScreen screen = 0; screen < G_N_ELEMENTS (names); screen++)
    if (g_str_equal (names[screen], g_variant_get_string (name, NULL)))
      bs_window_go (window, (BsRoute){ screen });
}

static void
close_anyway (GSimpleAction *action, GVariant *unused, gpointer window)
{
  gtk_window_destroy (window);
}

static void
back (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsRoute *route = bs_window_get_route (window);
  BsScreen screen = BS_SCREEN_HOME;

  if (route->autosave != NULL && bs_mission_of_match (route->match) != 0)
    screen = BS_SCREEN_MISSIONS;
  else if (route->practice != NULL)
    screen = BS_SCREEN_PRACTICE_SETUP;
  bs_window_go (window, (BsRoute){ screen });
}

static gboolean
is_about_archers (BsWindow *window)
{
  return bs_window_get_route (window)->screen == BS_SCREEN_ARCHERS
         || (match_of (window) != NULL
             && BS_IS_ARCHERS (bs_match_get_position (match_of (window))));
}

static void
new_match (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_window_go (window,
                (BsRoute){ is_about_archers (window) ? BS_SCREEN_ARCHERS : BS_SCREEN_FREE_PLAY });
}

static char *
start_typed_code (GtkWindow *window, const char *text, const char *unused)
{
  g_autoptr (GError) error = NULL;
  BsCode code;

  if (!bs_code_read (text, &code, &error))
    return bs_error_text (error);
  bs_window_start_code (BS_WINDOW (window), &code);
  return NULL;
}

static void
start (GSimpleAction *action, GVariant *code, gpointer window)
{
  g_free (start_typed_code (window, g_variant_get_string (code, NULL), NULL));
}

static void
enter_code (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_ask_for_text (
      window, &(BsTextQuestion){
                  .heading = _ ("Enter a Code"),
                  .body = _ ("A code gives everyone the same corridor, forests or practice set."),
                  .field_name = _ ("Code"),
                  .accept = _ ("_Play"),
                  .is_code = TRUE,
                  .func = start_typed_code });
}

static void
copy_code (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autofree char *code = bs_printable (code_of (window));
  g_autofree char *text = g_strdup_printf (_ ("Code copied: %s"), code);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), code);
  bs_window_show_toast (window, text, NULL);
}

static void
play_corridor (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_window_start_code (
      window, &(BsCode){ BS_CODE_CORRIDOR,
                         .corridor = bs_settings_get_corridor (bs_window_read_settings (window)) });
}

static void
play_archers (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_window_start_code (
      window, &(BsCode){ BS_CODE_ARCHERS,
                         .archers = bs_settings_get_archers (bs_window_read_settings (window)) });
}

static void
again (GSimpleAction *action, GVariant *unused, gpointer window)
{
  if (match_of (window) != NULL)
    {
      g_autoptr (BsMatch) match = bs_match_new_again (match_of (window));
      bs_window_play (window, match);
    }
  else
    {
      g_autoptr (BsPractice) practice =
          bs_practice_new_again (bs_window_get_route (window)->practice);
      bs_window_go (window, (BsRoute){ BS_SCREEN_PRACTICE, .practice = practice });
    }
}

static void
replay (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (BsMatch) match = bs_match_new_replay (match_of (window));

  bs_window_play (window, match);
}

static void
undo (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_match_undo (match_of (window));
}

static void
redo (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_match_redo (match_of (window));
}

static void
hint (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_match_request_hint (match_of (window));
}

static void
zoom (GSimpleAction *action, GVariant *steps, gpointer window)
{
  bs_match_page_zoom (BS_MATCH_PAGE (bs_window_get_page (window)),
                      CLAMP (g_variant_get_int32 (steps), -1, 1));
}

static void
toggle_fullscreen (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
preferences (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_application_present_side_window (bs_window_get_application (window),
                                      bs_preferences_new (window));
}

static void
help (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsScreen screen = bs_window_get_route (window)->screen;
  BsTopic topic = is_about_archers (window) ? BS_TOPIC_ARCHERS : BS_TOPIC_CORRIDOR;

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "shortcuts"))
    topic = BS_TOPIC_KEYS;
  else if (screen == BS_SCREEN_PRACTICE_SETUP || screen == BS_SCREEN_PRACTICE)
    topic = BS_TOPIC_NUMBERS;
  bs_application_present_side_window (bs_window_get_application (window),
                                      bs_help_new (window, topic));
}

static void
about (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_application_present_side_window (bs_window_get_application (window), bs_about_new (window));
}

void
bs_window_add_actions (BsWindow *window)
{
  static const GActionEntry entries[] = {
    { "go", go, "s" },
    { "close-anyway", close_anyway },
    { "back", back },
    { "new-match", new_match },
    { "start", start, "s" },
    { "enter-code", enter_code },
    { "copy-code", copy_code },
    { "play-corridor", play_corridor },
    { "play-archers", play_archers },
    { "again", again },
    { "replay", replay },
    { "undo", undo },
    { "redo", redo },
    { "hint", hint },
    { "zoom", zoom, "i" },
    { "fullscreen", toggle_fullscreen },
    { "preferences", preferences },
    { "help", help },
    { "shortcuts", help },
    { "about", about },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  bs_window_add_file_actions (window);
  bs_window_add_library_actions (window);
  bs_window_add_teaching_actions (window);
}

static void
enable (BsWindow *window, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name)), enabled);
}

void
bs_window_update_actions (BsWindow *window)
{
  const BsRoute *route = bs_window_get_route (window);
  BsMatch *match = route->match;
  const gboolean is_live = route->autosave != NULL;
  const gboolean is_over = is_live && bs_position_is_over (bs_match_get_position (match));
  const gboolean is_between_rounds =
      is_live && bs_position_get_state (bs_match_get_position (match)) == BS_STATE_ROUND_OVER;

  enable (window, "back", route->screen != BS_SCREEN_HOME);
  enable (window, "copy-code", code_of (window) != NULL);
  enable (window, "again", match != NULL || route->practice != NULL);
  enable (window, "zoom", match != NULL);
  enable (window, "undo", match != NULL && bs_match_can_undo (match));
  enable (window, "redo", match != NULL && bs_match_can_redo (match));
  enable (window, "hint",
          is_live && !is_over && !is_between_rounds && !bs_match_is_thinking (match));
  enable (window, "replay", is_over);
  enable (window, "save-as", is_live);
  enable (window, "save-as-and-close", is_live);
}
