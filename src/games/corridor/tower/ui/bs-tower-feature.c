/* The Tower in the window: its two screens, their actions, and its place in the city. */
#include "games/corridor/daily/model/bs-daily.h"
#include "games/corridor/share/ui/bs-share-feature.h"
#include "games/corridor/tower/model/bs-floor-ahead.h"
#include "games/corridor/tower/model/bs-kept-run.h"
#include "games/corridor/tower/text/bs-tower-text.h"
#include "games/corridor/tower/ui/bs-floor-page.h"
#include "games/corridor/tower/ui/bs-tower-page.h"
#include "sound/ui/bs-sound.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/help/bs-rules.h"
#include "ui/home/bs-spire.h"

#include <glib/gi18n.h>

#define SCREEN_TOWER "tower"
#define SCREEN_FLOOR "floor"
#define HELP_TOWER "tower"

static BsTowerSummary
sum_up (const GPtrArray *results)
{
  return bs_tower_summary_of (results, bs_day_get_seed (bs_day_today ()));
}

/* NULL away from a floor. */
static BsTower *
tower_of (BsWindow *window)
{
  GObject *subject = bs_window_get_route (window)->subject;

  return BS_IS_TOWER (subject) ? BS_TOWER (subject) : NULL;
}

static void
show_floor (BsWindow *window, BsTower *tower)
{
  bs_window_go (window,
                (BsRoute){ SCREEN_FLOOR, bs_tower_get_match (tower), .subject = G_OBJECT (tower),
                           .task = &bs_tower_get_notes (tower)->task });
}

static void
show_floor_anew (BsWindow *window, BsSound sound)
{
  show_floor (window, tower_of (window));
  bs_sound_play (sound);
}

static gboolean
start_code (BsWindow *window, const BsCode *code, const BsTask *task)
{
  g_autoptr (GError) error = NULL;
  guint32 seed;

  if (!bs_code_get_tower (code, &seed))
    return FALSE;

  g_autoptr (BsTower) tower = bs_kept_run_open (bs_window_get_profile (window), seed, task, &error);

  if (tower == NULL)
    {
      /* A window that was opened for this code has nothing else to show. */
      if (bs_window_get_page (window) == NULL)
        bs_window_go (window, (BsRoute){ SCREEN_TOWER });
      bs_show_failure (GTK_WINDOW (window), _ ("The saved run cannot be opened"), error);
      return TRUE;
    }
  show_floor (window, tower);
  return TRUE;
}

static void
climb (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_window_start_code (window, bs_tower_code (bs_draw_undated_seed ()));
}

static void
climb_daily (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_window_start_code (window, bs_tower_code (bs_day_get_seed (bs_day_today ())));
}

static void
show_end (BsWindow *window)
{
  const BsTowerSummary summary = sum_up (bs_window_get_results (window));

  if (bs_tower_get_notes (tower_of (window))->task.assignment != NULL)
    {
      show_floor_anew (window, BS_SOUND_DOOR);
      return;
    }
  bs_window_go (window, (BsRoute){ SCREEN_TOWER });
  bs_page_guard_verdict (bs_window_get_page (window));
  if (summary.latest == summary.best && summary.best != NULL && summary.best->score > 0)
    bs_sound_play (BS_SOUND_WIN);
}

static void
go_on (GSimpleAction *action, GVariant *unused, gpointer window)
{
  if (bs_run_is_over (bs_tower_get_run (tower_of (window))))
    {
      show_end (window);
      return;
    }
  bs_tower_go_on (tower_of (window));
  show_floor_anew (window, BS_SOUND_DOOR);
}

static void
leave (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_tower_leave (tower_of (window));
  show_end (window);
}

static void
take_tool (GSimpleAction *action, GVariant *choice, gpointer window)
{
  int taken, dropped;

  g_variant_get (choice, "(ii)", &taken, &dropped);
  g_return_if_fail (taken < BS_N_TOOLS && dropped < BS_N_TOOLS);
  bs_tower_choose (tower_of (window), taken >= 0 ? &(BsTool){ taken } : NULL,
                   dropped >= 0 ? &(BsTool){ dropped } : NULL);
  show_floor_anew (window, BS_SOUND_TOOL);
}

static void
restart_floor (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_tower_restart_floor (tower_of (window));
  show_floor_anew (window, BS_SOUND_ALARM);
}

/* Starting again is free elsewhere, so here it asks first. */
static void
ask_to_restart (BsWindow *window)
{
  BsTower *tower = tower_of (window);
  const gboolean is_last = bs_run_count_alarms (bs_tower_get_run (tower)) == BS_N_ALARMS - 1;

  if (bs_tower_get_stage (tower) == BS_TOWER_ALARMED)
    go_on (NULL, NULL, window);
  else if (bs_tower_is_mid_floor (tower))
    bs_ask_before_destroying (GTK_WINDOW (window), _ ("Start this floor again?"),
                              is_last
                                  ? _ ("That is your third alarm, and ends the run.")
                                  : _ ("It costs an alarm, and any tools that you have used here."),
                              &(BsOffer){ _ ("_Take the Alarm"), "win.restart-floor" }, NULL);
  else if (bs_tower_get_stage (tower) == BS_TOWER_PLAYING)
    bs_window_show_toast (window, _ ("Snake is at the start of the floor already."), NULL);
}

static void
on_ask_to_restart (GSimpleAction *action, GVariant *unused, gpointer window)
{
  ask_to_restart (window);
}

static void
copy_run (GSimpleAction *action, GVariant *unused, gpointer window)
{
  const BsResult *latest = sum_up (bs_window_get_results (window)).latest;

  if (latest == NULL)
    return;

  g_autofree char *text = bs_tower_share_text (latest);

  bs_copy_result (window, text);
}

static void
update_actions (BsWindow *window)
{
  BsTower *tower = tower_of (window);
  const gboolean goes_on = tower != NULL && !bs_run_is_over (bs_tower_get_run (tower));

  bs_window_enable_action (window, "go-on-climbing",
                           tower != NULL
                               && (!goes_on || bs_tower_get_stage (tower) >= BS_TOWER_CLEARED));
  bs_window_enable_action (window, "leave-tower", goes_on && !bs_tower_is_mid_floor (tower));
  bs_window_enable_action (window, "take-tool",
                           goes_on && bs_tower_get_stage (tower) == BS_TOWER_CHOOSING);
  bs_window_enable_action (window, "ask-to-restart-floor", goes_on);
  bs_window_enable_action (window, "restart-floor", goes_on && bs_tower_is_mid_floor (tower));
}

static BsPage *
build_tower (BsWindow *window)
{
  const BsTowerSummary summary = sum_up (bs_window_get_results (window));

  if (summary.unfinished != NULL)
    {
      const BsRun run = bs_tower_result_get_run (summary.unfinished);

      /* The floor is then ready by the time that the player resumes. */
      bs_floor_prepare (run.seed, bs_run_get_floor (&run));
    }
  return bs_tower_page_new (&summary);
}

static const char *
get_code (BsWindow *window)
{
  return bs_tower_get_notes (tower_of (window))->code;
}

static GtkWidget *
make_building (const GPtrArray *results)
{
  const BsTowerSummary summary = sum_up (results);
  const gboolean is_under_way = summary.unfinished != NULL && summary.unfinished == summary.latest;
  const BsResult *shown = is_under_way ? summary.unfinished : summary.best;
  const BsRun run = shown != NULL ? bs_tower_result_get_run (shown) : (BsRun){ 0 };
  g_autofree char *detail = is_under_way ? bs_run_ending_title (&run)
                            : shown != NULL
                                ? bs_tower_points_text (bs_tower_result_get_points (shown))
                                : g_strdup (_ ("Ten floors"));

  return bs_spire_new (_ ("T_he Tower"), detail, BS_N_FLOORS, run.cleared, "win.go::" SCREEN_TOWER);
}

static void
fill_help (GtkWidget *content, BsWindow *window)
{
  static const BsRule rules[] = {
    { BS_ART_TERMINAL, N_ ("Climb ten floors"),
      N_ ("Each floor is a heist with charges and two moves to spare, and can be won with no tool. "
          "There is no undo, hint or lock. Higher floors and spare moves give more points.") },
    { BS_ART_GEM, N_ ("Take the gems, if you dare"),
      N_ ("End a move on the gem and then reach the terminal, for more points and a choice of two "
          "tools. About half of the gems need a tool, so study the floor before you choose.") },
    { BS_ART_SNAKE, N_ ("Use your tools"),
      N_ ("Split turns one charge into two of half its size. Double shifts every charge left. "
          "Halve shifts every charge right, and the 1s are lost. Each works once and is no move. "
          "The belt holds three, and goes up with you.") },
    { BS_ART_ALERT, N_ ("Mind the alarms"),
      N_ ("Being caught or starting a floor again costs an alarm, and the tools that you used "
          "there. The third ends the run and halves what your gems are worth. After the second, "
          "you may leave between floors with all that you have.") },
    { 0 },
  };

  bs_add_rules (content, rules, "tile corridor");
}

static const char *const play_actions[] = { "go-on-climbing",       "leave-tower",   "take-tool",
                                            "ask-to-restart-floor", "restart-floor", NULL };

static const BsScreen screens[] = {
  { SCREEN_TOWER, build_tower, .help_topic = HELP_TOWER },
  { SCREEN_FLOOR, bs_floor_page_new, .help_topic = HELP_TOWER, .has_subject = TRUE,
    .keeps_escape = TRUE, .get_code = get_code, .start_again = ask_to_restart,
    .play_actions = play_actions },
  { NULL },
};

static const GActionEntry actions[] = {
  { "climb", climb },
  { "climb-daily", climb_daily },
  { "go-on-climbing", go_on },
  { "leave-tower", leave },
  { "take-tool", take_tool, "(ii)" },
  { "ask-to-restart-floor", on_ask_to_restart },
  { "restart-floor", restart_floor },
  { "copy-run", copy_run },
  { NULL },
};

static const BsHelpTopic help_topics[] = { { HELP_TOWER, N_ ("The Tower"), fill_help }, { NULL } };

const BsFeature bs_tower_feature = {
  .screens = screens,
  .actions = actions,
  .update_actions = update_actions,
  .start_code = start_code,
  .make_home_building = make_building,
  .help_topics = help_topics,
};
