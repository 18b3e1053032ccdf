#include "practice/ui/bs-progress-page.h"

#include "classroom/model/bs-profiles.h"
#include "lessons/ui/bs-why-page.h"
#include "practice/text/bs-results-csv.h"
#include "practice/ui/bs-skill-map.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/shell/bs-file-actions.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define SCREEN "progress"
#define PAGE_WIDTH 1000
#define SLIPS_SHOWN 3
#define BAR_WIDTH 76

typedef struct
{
  GtkWidget *card;
  GtkSizeGroup *counts;
} Chart;

/* A skill has a @mastery, and a topic has NULL. */
static void
add_bar (const Chart *chart, const char *title, BsTally tally, const BsMastery *mastery)
{
  g_autofree char *count = tally.total > 0
                               ? g_strdup_printf (_ ("%1$u of %2$u"), tally.right, tally.total)
                               : g_strdup (_ ("Not tried"));
  g_autofree char *name = g_strdup_printf ("%s: %s. %s", title, count,
                                           mastery != NULL ? bs_mastery_name (*mastery) : "");
  GtkWidget *line =
      bs_styled (bs_add_readable_row (chart->card, name), mastery != NULL ? NULL : "chart-row");
  GtkWidget *words = bs_add (line, bs_row_new (6));
  GtkWidget *bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", tally.right / (double) MAX (tally.total, 1),
                    "width-request", BAR_WIDTH, "valign", GTK_ALIGN_CENTER, NULL);

  if (mastery != NULL)
    bs_add (words, bs_mastery_mark_new (*mastery));
  g_object_set (
      bs_add (words, bs_paragraph_new (title, mastery != NULL ? "small" : "small strong")),
      "hexpand", TRUE, "max-width-chars", 1, NULL);
  bs_set_accessible_name (bar, name);
  bs_add (line, bs_styled (bar, tally.total > 0 ? "chart tried short" : "chart short"));
  gtk_size_group_add_widget (chart->counts, bs_add (line, bs_label_new (count, "small dim")));
}

/* Every topic, and under it the skills that were tried. */
static void
add_chart (GtkWidget *column, const BsProgressSummary *summary)
{
  const BsStandings standings = bs_attempts_sum_up (summary->attempts);
  g_autoptr (GtkSizeGroup) counts = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  const Chart chart = { bs_add_section (column, _ ("Right answers, at locks and in practice")),
                        counts };
  BsSkill skill = 0;

  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    {
      BsTally total = { 0 };
      BsSkill end = skill;

      for (; end < bs_skill_count () && bs_skill_get_topic (end) == topic; end++)
        {
          total.right += standings.of[end].tally.right;
          total.total += standings.of[end].tally.total;
        }
      add_bar (&chart, bs_topic_name (topic), total, NULL);
      for (; skill < end; skill++)
        {
          const BsMastery mastery =
              bs_standing_get_mastery (&standings.of[skill], g_get_real_time () / G_USEC_PER_SEC);

          if (mastery != BS_MASTERY_NEW)
            add_bar (&chart, bs_skill_name (skill), standings.of[skill].tally, &mastery);
        }
    }
}

static void
add_slip (GtkWidget *card, const BsProgressSummary *summary, BsSlip slip)
{
  const guint times = summary->slips[slip];
  const BsSkill skill = bs_recommend_for_slip (summary->attempts, slip);
  g_autofree char *id = bs_skill_id (skill);
  g_autofree char *count = g_strdup_printf (ngettext ("%u time", "%u times", times), times);
  g_autofree char *name =
      g_strdup_printf ("%s: %s, %s", _ ("Practise"), bs_slip_name (slip), count);
  GtkWidget *row = bs_add (card, bs_row_new (10));
  GtkWidget *words = bs_add (row, bs_column_new (0));

  gtk_widget_set_hexpand (words, TRUE);
  bs_add (words, bs_paragraph_new (bs_slip_name (slip), NULL));

  g_autofree char *detail = g_strdup_printf ("%s · %s", count, bs_skill_name (skill));
  bs_add (words, bs_paragraph_new (detail, "small dim"));

  g_autofree char *why_name = g_strdup_printf ("%s: %s", _ ("See Why"), bs_slip_name (slip));
  bs_set_accessible_name (bs_add (row, bs_why_button_new (_ ("See Why"), skill, slip, TRUE)),
                          why_name);

  GtkWidget *button = bs_add (row, bs_button_new (_ ("Practise"), "win.practise-skills(@as [])"));
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button),
                                          g_variant_new_strv ((const char *[]){ id }, 1));
  bs_set_accessible_name (button, name);
}

static void
add_slips (GtkWidget *column, const BsProgressSummary *summary)
{
  GtkWidget *card = bs_add_section (column, _ ("Commonest slips"));
  g_autofree gboolean *shown = g_new0 (gboolean, bs_slip_count ());

  for (guint i = 0; i < SLIPS_SHOWN; i++)
    {
      BsSlip worst = BS_SLIP_NONE;
      guint most = 0;

      for (BsSlip slip = 0; slip < bs_slip_count (); slip++)
        if (!shown[slip] && summary->slips[slip] > most)
          {
            worst = slip;
            most = summary->slips[slip];
          }
      if (most == 0 && i == 0)
        {
          const char *none =
              _ ("None so far. When an answer shows a known slip, it is listed here.");

          bs_add (bs_add_readable_row (card, none), bs_paragraph_new (none, "small dim"));
        }
      if (most == 0)
        return;
      shown[worst] = TRUE;
      add_slip (card, summary, worst);
    }
}

static BsPage *
build (BsWindow *window)
{
  g_auto (BsProgressSummary) summary = bs_progress_summary_of (bs_window_get_progress (window));
  BsPage *page = bs_page_new (_ ("Progress"));
  GtkWidget *content = bs_styled (bs_row_new (14), "content");
  GtkWidget *left = bs_add (content, bs_column_new (12));
  GtkWidget *right = bs_add (content, bs_column_new (12));

  gtk_box_set_homogeneous (GTK_BOX (content), TRUE);
  add_chart (left, &summary);
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->add_progress_headline != NULL)
      (*each)->add_progress_headline (right, bs_window_get_results (window));
  add_slips (right, &summary);
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->add_progress_section != NULL)
      (*each)->add_progress_section (right, bs_window_get_results (window));
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));

  GtkWidget *footer =
      bs_page_add_footer (page, bs_button_new (_ ("_Export Results…"), "win.export"));
  bs_add (footer, bs_button_new (_ ("_Reset…"), "win.reset-progress"));
  return page;
}

static char *
export_for (GtkWindow *window, const char *pupil, const char *unused)
{
  if (pupil[strspn (pupil, " ")] == '\0')
    return g_strdup (_ ("Type your name, so that your teacher knows whose results these are."));

  /* Translators: a file name; %s is the pupil’s name. */
  g_autofree char *name = g_strdup_printf (_ ("Results of %s"), pupil);
  g_autoptr (GBytes) csv = bs_results_csv (bs_window_get_progress (BS_WINDOW (window)), pupil);
  g_settings_set_string (bs_window_read_settings (BS_WINDOW (window)), "pupil-name", pupil);
  bs_choose_file_to_save (window, _ ("Export Results"), name, ".csv", csv, bs_window_report_saved);
  return NULL;
}

static void
export_results (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (BsHandIn) identity =
      bs_identity_read (bs_profile_get_folder (bs_window_get_profile (window)));
  /* On a shared login, the last name typed is probably someone else's. */
  g_autofree char *root = bs_profile_default_folder ();
  g_autofree char *pupil =
      identity->name != NULL || bs_profiles_may_be_several (root)
          ? g_strdup (identity->name)
          : g_settings_get_string (bs_window_read_settings (window), "pupil-name");

  bs_ask_for_text (
      window,
      &(BsTextQuestion){
          .heading = _ ("Export Results"),
          .body =
              _ ("Type your name. It goes into a spreadsheet with your levels and practice sets."),
          .field_name = _ ("Your name"),
          .initial = pupil,
          .accept = _ ("_Export…"),
          .func = export_for });
}

static void
ask_to_reset (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bs_ask_before_destroying (
      window, _ ("Reset all progress?"),
      _ ("Your stars, practice results and archers record will be erased for "
         "good. Saved matches stay, and so does all your work on assignments."),
      &(BsOffer){ _ ("_Reset"), "win.reset-progress-now" }, NULL);
}

static void
reset (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (bs_progress_reset (bs_window_get_progress (window), &error))
    bs_window_go (window, (BsRoute){ SCREEN });
  else
    bs_show_failure (window, _ ("Progress was not reset"), error);
}

static const BsScreen screens[] = { { SCREEN, build }, { NULL } };

static const GActionEntry actions[] = {
  { "export", export_results },
  { "reset-progress", ask_to_reset },
  { "reset-progress-now", reset },
  { NULL },
};

const BsFeature bs_progress_feature = { .screens = screens, .actions = actions };
