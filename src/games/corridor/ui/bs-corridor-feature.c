/* The corridor in the window: its matches, the drills and free play. */
#include "games/corridor/campaign/model/bs-corridor-summary.h"
#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/text/bs-drill-text.h"
#include "games/corridor/campaign/ui/bs-drills-page.h"
#include "games/corridor/campaign/ui/bs-star-record.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/model/bs-lock-retry.h"
#include "games/corridor/ui/bs-corridor-ending.h"
#include "games/corridor/ui/bs-corridor-help.h"
#include "games/corridor/ui/bs-corridor-page.h"
#include "games/corridor/ui/bs-corridor-settings.h"
#include "games/corridor/ui/bs-free-play-page.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

static BsCode
read_settings (GSettings *settings)
{
  return bs_corridor_code (bs_settings_get_corridor (settings));
}

static void
play (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsCode code = read_settings (bs_window_read_settings (window));

  bs_window_start_code (window, code);
}

static gboolean
has_failed_lock (BsMatch *match)
{
  const BsCorridorEvent *event =
      match != NULL && BS_IS_CORRIDOR (bs_match_get_position (match))
          ? bs_corridor_get_event (BS_CORRIDOR (bs_match_get_position (match)))
          : NULL;

  return event != NULL && event->outcome == BS_OUTCOME_LOCK_FAILED && !bs_match_is_replay (match)
         && !bs_match_get_notes (match)->task.is_test;
}

static void
retry_lock (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsRoute *route = bs_window_get_route (window);
  g_autoptr (BsMatch) match = bs_match_new_at_lock (route->match);

  /* No defeat is shown, so the slip is passed on for the next page to show. */
  if (bs_match_forgives_lock (match))
    bs_match_note_slip (match,
                        bs_corridor_find_miss (BS_CORRIDOR (bs_match_get_position (route->match)),
                                               (BsMiss){ FALSE }));

  /* The editor's trials are not kept. */
  if (route->autosave == NULL)
    bs_window_go (window, (BsRoute){ route->screen, match });
  else
    bs_window_play_instead (window, match);
}

static void
update_actions (BsWindow *window)
{
  bs_window_enable_action (window, "retry-lock",
                           has_failed_lock (bs_window_get_route (window)->match));
}

static void
add_preferences (GtkWidget *form, GSettings *settings)
{
  bs_form_add_corridor (form, settings, FALSE);
}

static BsPage *
build_drills (BsWindow *window)
{
  return bs_drills_page_new (bs_window_get_progress (window));
}

static BsPage *
build_free_play (BsWindow *window)
{
  return bs_free_play_page_new (bs_window_get_settings (window));
}

static GtkWidget *
make_home_card (const GPtrArray *results)
{
  return bs_home_card_new (BS_ART_GUARD, _ ("C_orridor"),
                           _ ("Drills, free play and your own rooms"), "win.go::drills");
}

static gboolean
suggest (const GPtrArray *results, BsSuggestion *suggestion)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (results);
  const guint drill = bs_corridor_summary_next_drill (&summary);

  if (drill == 0)
    *suggestion = (BsSuggestion){ g_strdup (_ ("Free Play")),
                                  g_strdup (_ ("You have won every heist and every drill.")),
                                  bs_button_new (_ ("_Play"), "win.play-corridor") };
  else
    *suggestion = (BsSuggestion){ bs_drill_title (drill),
                                  g_strdup (bs_corridor_summary_count_drills_won (&summary) == 0
                                                ? _ ("The drills train each base in turn.")
                                                : _ ("Your next drill")),
                                  bs_code_button_new (_ ("_Play"), bs_drill_code (drill)) };
  return TRUE;
}

static void
add_stars (GtkWidget *column, const GPtrArray *results)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (results);
  g_autofree char *won = g_strdup_printf (
      _ ("%1$u of %2$u drills"), bs_corridor_summary_count_drills_won (&summary), BS_N_DRILLS);

  bs_add_star_record (column, bs_corridor_summary_count_stars (&summary), BS_N_DRILLS, won);
}

static const BsGameGui game = {
  .name = "corridor",
  .launch_option = "new-corridor",
  .launch_help = N_ ("Start a corridor"),
  .setup_screen = "free-play",
  .help_topic = BS_HELP_CORRIDOR,
  .make_match_page = bs_corridor_page_new,
  .read_settings = read_settings,
};

static const BsScreen screens[] = {
  { "drills", build_drills, .help_topic = BS_HELP_CORRIDOR, .tab_group = "corridor" },
  { "free-play", build_free_play, .help_topic = BS_HELP_CORRIDOR, .tab_group = "corridor" },
  { NULL },
};

static const GActionEntry actions[] = { { "play-corridor", play },
                                        { "retry-lock", retry_lock },
                                        { NULL } };

static const char *const choice_keys[] = { "corridor-base", NULL };

const BsFeature bs_corridor_feature = {
  .game = &game,
  .screens = screens,
  .actions = actions,
  .update_actions = update_actions,
  .choice_keys = choice_keys,
  .watch_settings = bs_corridor_watch_settings,
  .add_preferences = add_preferences,
  .make_home_card = make_home_card,
  .suggest = suggest,
  .add_progress_headline = add_stars,
  .help_topics = bs_corridor_help_topics,
  .shortcuts = bs_corridor_shortcuts,
};
