/* The level editor's screens, and the way into it from a corridor. */
#include <glib/gi18n.h>

#include "games/corridor/editor/ui/bs-editor-kept.h"
#include "games/corridor/editor/ui/bs-editor-page.h"
#include "games/corridor/ui/bs-corridor-help.h"
#include "games/corridor/ui/bs-corridor-page.h"
#include "play/model/bs-new-match.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/shell/bs-feature.h"

static gboolean
shows_other_corridor (BsWindow *window)
{
  const BsRoute *route = bs_window_get_route (window);

  return route->match != NULL && BS_IS_CORRIDOR (bs_match_get_position (route->match))
         && !bs_match_get_notes (route->match)->is_unaided
         && !g_str_equal (route->screen, BS_SCREEN_TRIAL);
}

static void
edit_board (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (GError) error = NULL;
  BsDraft draft;

  if (!bs_draft_init_from_match (&draft, bs_window_get_route (window)->match, &error))
    {
      bs_show_failure (window, _ ("Cannot edit this board"), error);
      return;
    }
  bs_window_go (window, (BsRoute){ BS_SCREEN_EDITOR });
  bs_editor_start_from (window, &draft);
}

static void
update_actions (BsWindow *window)
{
  bs_window_enable_action (window, "edit-board", shows_other_corridor (window));
}

static BsPage *
build_trial (BsWindow *window)
{
  return bs_corridor_page_new_trial (bs_window_get_route (window)->match,
                                     bs_window_get_settings (window));
}

static void
try_again (BsWindow *window)
{
  g_autoptr (BsMatch) match = bs_match_new_again (bs_window_get_route (window)->match);

  bs_window_go (window, (BsRoute){ BS_SCREEN_TRIAL, match });
}

static const BsScreen screens[] = {
  { BS_SCREEN_EDITOR, bs_editor_page_new, .help_topic = BS_HELP_HEISTS, .keeps_escape = TRUE },
  { BS_SCREEN_TRIAL, build_trial, .has_subject = TRUE, .keeps_escape = TRUE,
    .start_again = try_again },
  { NULL },
};

static const GActionEntry actions[] = { { "edit-board", edit_board }, { NULL } };

static const BsAccelerator accelerators[] = { { "win.go::" BS_SCREEN_EDITOR, { "<Control>l" } },
                                              { NULL } };

static const BsShortcutRow shortcuts[] = {
  { N_ ("Level Editor") },
  { N_ ("Open the editor"), .actions = "win.go::" BS_SCREEN_EDITOR },
  { N_ ("Move the cursor"), "Left Up Down Right" },
  { N_ ("Paint, erase"), "space Delete" },
  { N_ ("Paint a line, with any arrow"), "<Shift>Right" },
  { N_ ("Choose a brush, with any digit or G"), "1 g" },
  { N_ ("Change the brush’s option, and its number"), "r plus minus" },
  { N_ ("Show or hide the size and rules"), "F9" },
  { N_ ("Try the level"), "F5" },
  { NULL },
};

const BsFeature bs_editor_feature = {
  .screens = screens,
  .actions = actions,
  .accelerators = accelerators,
  .update_actions = update_actions,
  .shortcuts = shortcuts,
};
