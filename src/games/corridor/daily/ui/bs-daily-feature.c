/* Generated heists in the window: today's on the home page, and the calendar. */
#include "games/corridor/campaign/model/bs-corridor-summary.h"
#include "games/corridor/daily/text/bs-daily-text.h"
#include "games/corridor/daily/ui/bs-daily-page.h"
#include "games/corridor/model/bs-corridor-activities.h"
#include "games/corridor/ui/bs-corridor-help.h"
#include "ui/shell/bs-feature.h"
#include "ui/shell/bs-window.h"

#include <glib/gi18n.h>

static GtkWidget *
make_card (const GPtrArray *results)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (results);
  g_autofree char *streak =
      bs_streak_text (bs_daily_record_get_streak (&summary.daily, bs_day_today ()));

  return bs_home_card_new (BS_ART_TERMINAL, _ ("To_day’s heist"), streak, "win.go::daily");
}

static void
generate (GTask *task, gpointer source, gpointer options, GCancellable *cancellable)
{
  g_task_return_pointer (task, bs_heist_generate (options), g_object_unref);
}

/* @data is a weak pointer to the page that asked. If the player has left it, the heist is dropped.
 */
static void
on_generated (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree GtkWidget **asker = data;
  g_autoptr (BsPosition) start = g_task_propagate_pointer (G_TASK (result), NULL);
  const BsHeistOptions *options = g_task_get_task_data (G_TASK (result));
  GtkRoot *window = *asker != NULL ? gtk_widget_get_root (*asker) : NULL;

  g_clear_weak_pointer (asker);
  if (window == NULL)
    return;

  g_autofree char *code = bs_code_write (bs_generated_heist_code (*options));
  g_autoptr (BsMatch) match = bs_match_new (start, &(BsMatchNotes){ .code = code });

  bs_window_play (BS_WINDOW (window), match);
}

/* Generates on a thread. A window with no page yet has nothing to freeze, so it uses the usual way.
 */
static gboolean
start_code (BsWindow *window, const BsCode *code, const BsTask *task)
{
  BsHeistOptions options;
  GtkWidget *page = GTK_WIDGET (bs_window_get_page (window));

  if (!bs_code_get_generated_heist (code, &options) || page == NULL)
    return FALSE;

  GtkWidget **asker = g_new0 (GtkWidget *, 1);
  g_autoptr (GTask) job = g_task_new (NULL, NULL, on_generated, (gpointer) asker);

  g_set_weak_pointer (asker, page);
  gtk_widget_set_cursor_from_name (page, "progress");
  g_task_set_task_data (job, g_memdup2 (&options, sizeof options), g_free);
  g_task_run_in_thread (job, generate);
  return TRUE;
}

static BsPage *
build_page (BsWindow *window)
{
  const BsCorridorSummary summary = bs_corridor_summary_of (bs_window_get_results (window));

  return bs_daily_page_new (&summary.daily, bs_day_today ());
}

static const BsScreen screens[] = { { "daily", build_page, .help_topic = BS_HELP_HEISTS },
                                    { NULL } };

const BsFeature bs_daily_feature = {
  .screens = screens,
  .start_code = start_code,
  .make_home_card = make_card,
};
