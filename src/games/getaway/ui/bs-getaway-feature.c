/* What Getaway adds to the window. */
#include "games/getaway/text/bs-getaway-text.h"
#include "games/getaway/ui/bs-getaway-page.h"
#include "games/getaway/ui/bs-getaway-start-page.h"
#include "ui/help/bs-rules.h"
#include "ui/shell/bs-window.h"

#include <glib/gi18n.h>

#define SCREEN_START "getaway"
#define SCREEN_RUN "getaway-run"
#define HELP_TOPIC "getaway"

static const BsRule rules[] = {
  { BS_ART_LOCK_OPEN, N_ ("Match the door"),
    N_ ("A door opens the instant that your bits add up to its number. H, J, K and L flip 8, 4, 2 "
        "and 1, and T, Y, U and G the four bits above. You can also click them.") },
  { BS_ART_STAR, N_ ("Chain a combo"),
    N_ ("Open a door before its green bar runs out, with at most one wrong flip. Every three such "
        "doors in a row raise your multiplier, up to ×5.") },
  { BS_ART_GUARD, N_ ("Three crashes and you are caught"),
    N_ ("The doors come faster and faster. After a crash the clock stops and you are shown the "
        "bits: open the door to run on.") },
  { BS_ART_TERMINAL, N_ ("New doors"),
    N_ ("Blue doors show bits: pick their number, but a wrong pick brings the door much closer. "
        "Purple doors are in hex. At orange doors the top bit counts as negative.") },
  { BS_ART_SNAKE, N_ ("Calm mode"),
    N_ ("There is no clock: a door comes closer with each key. The spare keys dwindle from four to "
        "none, and after 42 doors you have got away.") },
  { 0 },
};

static void
fill_help (GtkWidget *content, BsWindow *window)
{
  bs_add_rules (content, rules, "tile getaway");
}

/* NULL on any other screen. */
static BsGetawayRun *
run_of (BsWindow *window)
{
  GObject *subject = bs_window_get_route (window)->subject;

  return BS_IS_GETAWAY_RUN (subject) ? BS_GETAWAY_RUN (subject) : NULL;
}

/* Takes @run. */
static void
show_run (BsWindow *window, BsGetawayRun *run)
{
  const BsTask *task = bs_getaway_run_get_task (run);

  bs_window_go (window, (BsRoute){ SCREEN_RUN, .subject = G_OBJECT (run),
                                   .task = task->assignment != NULL ? task : NULL });
  g_object_unref (run);
}

static void
start_with_seed (BsWindow *window, guint32 seed)
{
  BsGetawayOptions options =
      bs_getaway_start_page_get_options (BS_GETAWAY_START_PAGE (bs_window_get_page (window)));

  options.seed = seed;
  show_run (window, bs_getaway_run_new (bs_window_get_progress (window), options));
}

static void
start (GSimpleAction *action, GVariant *unused, gpointer window)
{
  start_with_seed (window, bs_getaway_draw_seed ());
}

static void
start_daily (GSimpleAction *action, GVariant *unused, gpointer window)
{
  start_with_seed (window, bs_getaway_seed_of_today ());
}

static gboolean
start_code (BsWindow *window, const BsCode *code, const BsTask *task)
{
  if (code->layout->activity != &bs_getaway_activity)
    return FALSE;
  show_run (window, bs_getaway_run_new_from_code (bs_window_get_progress (window), code, task));
  return TRUE;
}

static void
start_again (BsWindow *window)
{
  show_run (window, bs_getaway_run_new_again (run_of (window)));
}

static const char *
get_code (BsWindow *window)
{
  return bs_getaway_run_get_code (run_of (window));
}

static void
copy_result (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autofree char *text =
      bs_getaway_share_text (bs_getaway_run_get_game (run_of (window)), get_code (window));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  bs_window_show_toast (window, _ ("Result copied. Its code gives a friend the same doors."), NULL);
}

static gboolean
go_back (BsWindow *window)
{
  if (run_of (window) != NULL)
    bs_getaway_run_leave (run_of (window));
  return FALSE;
}

static void
update_actions (BsWindow *window)
{
  const gboolean is_at_start = BS_IS_GETAWAY_START_PAGE (bs_window_get_page (window));

  bs_window_enable_action (window, "start-getaway", is_at_start);
  bs_window_enable_action (window, "start-daily-getaway", is_at_start);
  bs_window_enable_action (window, "copy-getaway", run_of (window) != NULL);
}

static BsPage *
build_start (BsWindow *window)
{
  const BsGetawaySummary summary = bs_getaway_summary_of (bs_window_get_results (window));

  return bs_getaway_start_page_new (&summary);
}

static BsPage *
build_run (BsWindow *window)
{
  return bs_getaway_page_new (run_of (window));
}

static GtkWidget *
make_home_card (const GPtrArray *results)
{
  const BsGetawaySummary summary = bs_getaway_summary_of (results);
  const guint best = summary.best[summary.next.is_calm];
  g_autofree char *detail = best > 0 ? g_strdup_printf (_ ("Best: %u"), best)
                                     : g_strdup (_ ("Run, flip bits, burst doors open"));

  return bs_home_card_new (BS_ART_LOCK_OPEN, _ ("Getawa_y"), detail, "win.go::" SCREEN_START);
}

static const BsScreen screens[] = {
  { SCREEN_START, build_start, HELP_TOPIC },
  { SCREEN_RUN, build_run, HELP_TOPIC, .has_subject = TRUE, .keeps_escape = TRUE,
    .get_code = get_code, .start_again = start_again },
  { NULL },
};

static const GActionEntry actions[] = {
  { "start-getaway", start },
  { "start-daily-getaway", start_daily },
  { "copy-getaway", copy_result },
  { NULL },
};

static const BsHelpTopic help_topics[] = { { HELP_TOPIC, N_ ("Getaway"), fill_help }, { NULL } };

static const BsShortcutRow shortcuts[] = {
  { N_ ("Getaway") },
  { N_ ("Flip 8, 4, 2 or 1, or pick a number"), "h j k l" },
  { N_ ("Flip 128, 64, 32 or 16"), "t y u g" },
  { N_ ("Pause or run on"), "p" },
  { N_ ("Say the door and the score again"), "r" },
  { NULL },
};

const BsFeature bs_getaway_feature = {
  .screens = screens,
  .actions = actions,
  .update_actions = update_actions,
  .start_code = start_code,
  .go_back = go_back,
  .make_home_card = make_home_card,
  .help_topics = help_topics,
  .shortcuts = shortcuts,
};
