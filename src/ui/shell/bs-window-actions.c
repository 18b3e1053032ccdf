/* The match's screen, and the actions that belong to no one feature: going places, codes, undo. */
#include "play/model/bs-code-finder.h"
#include "play/model/bs-new-match.h"
#include "play/text/bs-activity-text.h"
#include "play/ui/bs-match-page.h"
#include "text/bs-error-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-form-dialog.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-focus.h"

#include <glib/gi18n.h>

#define TITLE_CHARS 36

static void
on_chosen (GtkWidget *button, const BsCode *chosen)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));
  GtkWindow *window = gtk_window_get_transient_for (dialog);
  /* A copy, as the button takes its own along. */
  const BsCode code = *chosen;

  gtk_window_destroy (dialog);
  bs_window_start_code (BS_WINDOW (window), code);
}

static void
free_code (gpointer code, GClosure *closure)
{
  g_free (code);
}

static GtkWidget *
make_offer (const BsCode *code)
{
  g_autofree char *title = bs_activity_text_of (code->layout->activity)->code_title (code);
  g_autofree char *text = bs_code_write (*code);
  GtkWidget *words = bs_column_new (0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", words, NULL);

  g_object_set (bs_add (words, bs_ellipsized (bs_label_new (title, "strong"))), "max-width-chars",
                TITLE_CHARS, NULL);
  g_object_set (bs_add (words, bs_ellipsized (bs_label_new (text, "small dim"))), "max-width-chars",
                TITLE_CHARS, NULL);
  bs_set_accessible_name (button, title);
  g_signal_connect_data (button, "clicked", G_CALLBACK (on_chosen), g_memdup2 (code, sizeof *code),
                         free_code, 0);
  return button;
}

static void
offer_codes (GtkWindow *window, const GArray *codes)
{
  GtkWidget *list = bs_styled (bs_column_new (6), "roomy");
  const char *heading = _ ("Which one do you want to play?");

  for (guint i = 0; i < codes->len; i++)
    bs_add (list, make_offer (&g_array_index (codes, BsCode, i)));
  bs_ask_with_form (window,
                    &(BsFormQuestion){ heading, .content = bs_framed_list_new (list, heading) });
  bs_focus_first (list);
}

static char *
take_text (GtkWindow *window, const char *text, const char *unused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) codes = bs_codes_find (text, &error);

  if (codes == NULL)
    return bs_error_text (error);
  if (codes->len == 1)
    bs_window_start_code (BS_WINDOW (window), g_array_index (codes, BsCode, 0));
  else
    offer_codes (window, codes);
  return NULL;
}

/* Enter Code, which takes a typed code or any pasted text with codes in it. */
static void
ask_for_code (BsWindow *window)
{
  bs_ask_for_text (
      GTK_WINDOW (window),
      &(BsTextQuestion){ .heading = _ ("Enter a Code"),
                         .body = _ ("Type a code from your teacher, or paste a friend’s "
                                    "whole message with a result or a challenge."),
                         .field_name = _ ("Code"),
                         .accept = _ ("_Play"),
                         .is_code = TRUE,
                         .func = take_text });
}

static BsMatch *
match_of (BsWindow *window)
{
  return bs_window_get_route (window)->match;
}

static const char *
code_of (BsWindow *window)
{
  const BsScreen *screen = bs_window_get_screen (window);

  return screen->get_code != NULL ? screen->get_code (window) : NULL;
}

static BsPage *
build_match_page (BsWindow *window)
{
  return bs_window_get_game (window)->make_match_page (match_of (window),
                                                       bs_window_get_settings (window));
}

static const char *
get_match_code (BsWindow *window)
{
  return bs_match_get_notes (match_of (window))->code;
}

static void
start_match_again (BsWindow *window)
{
  BsMatch *old = match_of (window);
  const BsMatchNotes *notes = bs_match_get_notes (old);
  g_autoptr (BsMatch) match = bs_match_new_again (old);
  /* The old match is kept if it is over, or if the player has renamed it. */
  const gboolean is_kept = bs_position_is_over (bs_match_get_position (old))
                           || (notes->code != NULL && notes->title != NULL);

  /* A new code means another level, so the old match is kept then too. */
  if (is_kept || g_strcmp0 (notes->code, bs_match_get_notes (match)->code) != 0)
    bs_window_play (window, match);
  else
    bs_window_play_instead (window, match);
}

static void
go (GSimpleAction *action, GVariant *name, gpointer window)
{
  const BsScreen *screen = bs_features_find_screen (g_variant_get_string (name, NULL));

  if (screen != NULL && !screen->has_subject)
    bs_window_go (window, (BsRoute){ screen->name });
}

static void
close_anyway (GSimpleAction *action, GVariant *unused, gpointer window)
{
  gtk_window_destroy (window);
}

static void
back (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_window_go_back (window);
}

static void
new_match (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_window_go (window, (BsRoute){ bs_window_get_game (window)->setup_screen });
}

static void
start (GSimpleAction *action, GVariant *text, gpointer window)
{
  BsCode code;

  if (bs_code_read (g_variant_get_string (text, NULL), &code, NULL))
    bs_window_start_code (window, code);
}

static void
enter_code (GSimpleAction *action, GVariant *unused, gpointer window)
{
  ask_for_code (window);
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
again (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_window_get_screen (window)->start_again (window);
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
update_actions (BsWindow *window)
{
  const BsRoute *route = bs_window_get_route (window);
  BsMatch *match = route->match;
  const gboolean is_live = match != NULL && !bs_match_is_replay (match);
  const gboolean is_over = is_live && bs_position_is_over (bs_match_get_position (match));
  const gboolean is_playing =
      is_live && bs_position_get_state (bs_match_get_position (match)) == BS_STATE_PLAYING;

  bs_window_enable_action (window, "back", !g_str_equal (route->screen, BS_SCREEN_HOME));
  bs_window_enable_action (window, "copy-code", code_of (window) != NULL);
  bs_window_enable_action (window, "again", bs_window_get_screen (window)->start_again != NULL);
  bs_window_enable_action (window, "zoom", match != NULL);
  bs_window_enable_action (window, "undo", match != NULL && bs_match_can_undo (match));
  bs_window_enable_action (window, "redo", match != NULL && bs_match_can_redo (match));
  bs_window_enable_action (window, "hint",
                           is_playing && !bs_match_get_notes (match)->is_unaided
                               && !bs_match_is_thinking (match));
  bs_window_enable_action (window, "replay", is_over && route->autosave != NULL);
}

static const BsScreen screens[] = {
  { BS_SCREEN_MATCH, build_match_page, .has_subject = TRUE, .keeps_escape = TRUE,
    .get_code = get_match_code, .start_again = start_match_again },
  { NULL },
};

static const GActionEntry actions[] = {
  { "go", go, "s" },
  { "close-anyway", close_anyway },
  { "back", back },
  { "new-match", new_match },
  { "start", start, "s" },
  { "enter-code", enter_code },
  { "copy-code", copy_code },
  { "again", again },
  { "replay", replay },
  { "undo", undo },
  { "redo", redo },
  { "hint", hint },
  { "zoom", zoom, "i" },
  { "fullscreen", toggle_fullscreen },
  { NULL },
};

static const BsAccelerator accelerators[] = {
  { "app.new-window", { "<Control><Shift>n" } },
  { "app.quit", { "<Control>q" } },
  { "window.close", { "<Control>w" } },
  { "win.back", { "<Alt>Left", "Back" } },
  { "win.new-match", { "<Control>n" } },
  { "win.again", { "<Control>r" } },
  { "win.enter-code", { "<Control>e" } },
  { "win.copy-code", { "<Control><Shift>c" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.hint", { "<Control>h" } },
  { "win.zoom(1)", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "win.zoom(-1)", { "<Control>minus", "<Control>KP_Subtract" } },
  { "win.zoom(0)", { "<Control>0", "<Control>KP_0" } },
  { "win.fullscreen", { "F11" } },
  { NULL },
};

const BsFeature bs_window_feature = {
  .screens = screens,
  .actions = actions,
  .accelerators = accelerators,
  .update_actions = update_actions,
};
