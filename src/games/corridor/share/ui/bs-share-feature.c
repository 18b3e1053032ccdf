#include "games/corridor/share/ui/bs-share-feature.h"

#include "games/corridor/editor/model/bs-editor.h"
#include "games/corridor/editor/ui/bs-editor-page.h"
#include "games/corridor/share/text/bs-share-text.h"
#include "play/model/bs-match-file.h"
#include "store/bs-milestones.h"
#include "ui/dialogs/bs-dialogs.h"

#include <glib/gi18n.h>

static void
copy (BsWindow *window, const char *text, const char *report)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  bs_window_show_toast (window, report, NULL);
}

void
bs_copy_result (BsWindow *window, const char *text)
{
  if (text != NULL)
    copy (window, text, _ ("Result copied. It does not give the way away."));
  else
    bs_window_show_toast (window, _ ("There is no result to copy until an attempt has ended."),
                          NULL);
}

static void
copy_day (GSimpleAction *action, GVariant *day, gpointer window)
{
  g_autoptr (GPtrArray) results = bs_results_list_released (bs_window_get_results (window));
  g_autofree char *text =
      bs_share_day_text (results, CLAMP (g_variant_get_int32 (day), 0, BS_N_DAYS - 1));

  bs_copy_result (window, text);
}

static void
copy_result (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (GPtrArray) results = bs_results_list_released (bs_window_get_results (window));
  g_autofree char *text = bs_share_result_text (results, bs_window_get_route (window)->match);

  bs_copy_result (window, text);
}

/* The match on show or, in the editor, the draft. */
static BsMatch *
get_level (BsWindow *window, GError **error)
{
  if (bs_window_get_route (window)->match != NULL)
    return g_object_ref (bs_window_get_route (window)->match);

  BsEditor *editor = bs_editor_of_profile (bs_window_get_profile (window));
  g_autoptr (GBytes) file = bs_draft_encode (bs_editor_get_draft (editor));
  return bs_match_decode (file, error);
}

static void
copy_challenge (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BsMatch) level = get_level (window, &error);
  BsCode code;

  if (level == NULL || !bs_share_make_challenge (level, &code, &error))
    {
      bs_show_failure (window, _ ("The challenge was not copied"), error);
      return;
    }

  g_autofree char *text = bs_share_challenge_text (&code);
  copy (window, text, _ ("Challenge copied. A friend can paste it into Enter Code."));
}

static void
update_actions (BsWindow *window)
{
  const BsRoute *route = bs_window_get_route (window);
  /* A test's board must not be shared. */
  const gboolean has_level = route->match != NULL
                             && BS_IS_CORRIDOR (bs_match_get_position (route->match))
                             && !bs_match_get_notes (route->match)->task.is_test;

  bs_window_enable_action (window, "copy-result", has_level && route->autosave != NULL);
  bs_window_enable_action (window, "copy-challenge",
                           has_level || g_str_equal (route->screen, BS_SCREEN_EDITOR));
}

static const GActionEntry actions[] = {
  { "copy-daily", copy_day, "i" },
  { "copy-result", copy_result },
  { "copy-challenge", copy_challenge },
  { NULL },
};

static const BsAccelerator accelerators[] = {
  { "win.copy-result", { "<Control><Shift>r" } },
  { "win.copy-challenge", { "<Control><Shift>x" } },
  { NULL },
};

static const BsShortcutRow shortcuts[] = {
  { N_ ("Sharing") },
  { N_ ("Copy the result"), .actions = "win.copy-result" },
  { N_ ("Copy the level as a challenge"), .actions = "win.copy-challenge" },
  { NULL },
};

const BsFeature bs_share_feature = {
  .actions = actions,
  .accelerators = accelerators,
  .update_actions = update_actions,
  .shortcuts = shortcuts,
};
