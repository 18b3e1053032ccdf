/* The Progress page: answers by topic and skill, the commonest slips and each game's record. It
 * also exports and resets the results. */

#include "classroom/model/bs-profiles.h"
#include "lessons/text/bs-lesson-text.h"
#include "lessons/ui/bs-why-page.h"
#include "play/text/bs-activity-text.h"
#include "practice/model/bs-overview.h"
#include "practice/text/bs-results-csv.h"
#include "practice/ui/bs-skill-map.h"
#include "quiz/text/bs-practice-text.h"
#include "quiz/text/bs-question-text.h"
#include "ui/dialogs/bs-dialogs.h"
#include "ui/dialogs/bs-file-chooser.h"
#include "ui/shell/bs-file-actions.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define SCREEN "progress"
#define SLIPS_SHOWN 3
#define BAR_WIDTH 76
#define COUNT_CHARACTERS 8

G_DECLARE_FINAL_TYPE (BsProgressPage, bs_progress_page, BS, PROGRESS_PAGE, BsPage)

struct _BsProgressPage
{
  BsPage parent;

  GtkWidget *chart, *record, *record_speaker, *headlines, *slips, *games, *export;
};

G_DEFINE_FINAL_TYPE (BsProgressPage, bs_progress_page, BS_TYPE_PAGE)

/* A skill's row has its @mastery, and a topic's has NULL. */
static void
add_bar (GtkWidget *chart, const char *title, BsTally tally, const BsMastery *mastery)
{
  g_autofree char *count = g_strdup_printf (_ ("%1$u of %2$u"), tally.right, tally.total);
  g_autofree char *name = g_strdup_printf ("%s: %s. %s", title, count,
                                           mastery != NULL ? bs_mastery_name (*mastery) : "");
  GtkWidget *row =
      bs_styled (bs_add_readable_row (chart, name), mastery != NULL ? NULL : "chart-row");
  GtkWidget *bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", tally.right / (double) MAX (tally.total, 1),
                    "width-request", BAR_WIDTH, "valign", GTK_ALIGN_CENTER, NULL);

  if (mastery != NULL)
    bs_add (row, bs_mastery_mark_new (*mastery));
  g_object_set (bs_add (row, bs_paragraph_new (title, mastery != NULL ? "small" : "small strong")),
                "hexpand", TRUE, "max-width-chars", 1, NULL);
  bs_set_accessible_name (bs_add (row, bs_styled (bar, "chart")), name);
  gtk_label_set_width_chars (GTK_LABEL (bs_add (row, bs_label_new (count, "small dim"))),
                             COUNT_CHARACTERS);
}

/* Adds nothing for a topic without answers. */
static void
add_topic (GtkWidget *chart, BsTopic topic, const BsStandings *standings)
{
  const guint now = g_get_real_time () / G_USEC_PER_SEC;
  BsTally total = { 0 };

  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skill_get_topic (skill) == topic)
      {
        total.right += standings->of[skill].tally.right;
        total.total += standings->of[skill].tally.total;
      }
  if (total.total > 0)
    add_bar (chart, bs_topic_name (topic), total, NULL);
  for (BsSkill skill = 0; skill < bs_skill_count (); skill++)
    if (bs_skill_get_topic (skill) == topic && standings->of[skill].tally.total > 0)
      {
        const BsMastery mastery = bs_standing_get_mastery (&standings->of[skill], now);

        add_bar (chart, bs_skill_name (skill), standings->of[skill].tally, &mastery);
      }
}

static void
fill_chart (BsProgressPage *self, const GPtrArray *results)
{
  g_autoptr (BsOverview) overview = bs_overview_new (results);
  g_autofree char *lessons = bs_lessons_done_text (bs_skills_count (overview->lessons.done));
  g_autofree char *skills =
      bs_standings_text (&overview->standings, g_get_real_time () / G_USEC_PER_SEC);
  g_autofree char *record = g_strdup_printf (
      "%s · %s\n%s", lessons, skills,
      _ ("Answers that you give without help count here: in lessons, in practice and at locks."));

  bs_label_set_text (self->record, record);
  bs_set_accessible_name (self->record_speaker, record);
  for (BsTopic topic = 0; topic < bs_topic_count (); topic++)
    add_topic (self->chart, topic, &overview->standings);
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
  g_autofree char *why_name = g_strdup_printf ("%s: %s", _ ("See Why"), bs_slip_name (slip));
  g_autofree char *detail = g_strdup_printf ("%s · %s", count, bs_skill_name (skill));
  GtkWidget *buttons = bs_styled (bs_row_new (6), "slip-buttons");
  GtkWidget *why = bs_add (buttons, bs_why_button_new (_ ("See Why"), skill, slip, TRUE));
  GtkWidget *practise =
      bs_add (buttons, bs_button_new (_ ("Practise"), "win.practise-skills(@as [])"));

  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (practise),
                                          g_variant_new_strv ((const char *[]){ id }, 1));
  bs_set_accessible_name (why, why_name);
  bs_set_accessible_name (practise, name);
  bs_add (card, bs_captioned_row_new (NULL, bs_paragraph_new (bs_slip_name (slip), NULL),
                                      bs_paragraph_new (detail, "small dim"), buttons));
}

static void
fill_slips (GtkWidget *card, const BsProgressSummary *summary)
{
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

static void
fill_games (GtkWidget *card, const GPtrArray *results)
{
  for (const BsActivity *const *activity = bs_activities; *activity != NULL; activity++)
    {
      const BsActivityText *text = bs_activity_text_of (*activity);

      if (text->record_text == NULL)
        continue;

      g_autofree char *record = text->record_text (results);
      const char *detail = record != NULL ? record : _ ("Not played yet");
      g_autofree char *name = g_strdup_printf ("%s. %s", _ (text->record_name), detail);
      GtkWidget *row = bs_add (card, bs_readable_new (GTK_ORIENTATION_VERTICAL, 1, name));

      bs_add (row, bs_paragraph_new (_ (text->record_name), NULL));
      bs_add (row, bs_paragraph_new (detail, "small dim"));
    }
}

static void
bs_progress_page_class_init (BsProgressPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BS_TYPE_READABLE);
  bs_widget_class_set_template (widget_class, "bs-progress-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsProgressPage, chart);
  gtk_widget_class_bind_template_child (widget_class, BsProgressPage, record);
  gtk_widget_class_bind_template_child (widget_class, BsProgressPage, record_speaker);
  gtk_widget_class_bind_template_child (widget_class, BsProgressPage, headlines);
  gtk_widget_class_bind_template_child (widget_class, BsProgressPage, slips);
  gtk_widget_class_bind_template_child (widget_class, BsProgressPage, games);
  gtk_widget_class_bind_template_child (widget_class, BsProgressPage, export);
}

static void
bs_progress_page_init (BsProgressPage *self)
{
  bs_widget_init_template (self);
  bs_add (gtk_widget_get_parent (self->export),
          bs_button_new (_ ("_Reset…"), "win.reset-progress"));
  /* The columns wrap, so their natural height is too low, and would leave the foot empty. */
  gtk_widget_set_vexpand (gtk_widget_get_first_child (GTK_WIDGET (self)), TRUE);
}

static BsPage *
build (BsWindow *window)
{
  const GPtrArray *results = bs_window_get_results (window);
  g_auto (BsProgressSummary) summary = bs_progress_summary_of_results (results);
  BsProgressPage *self = g_object_new (bs_progress_page_get_type (), NULL);

  fill_chart (self, results);
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->add_progress_headline != NULL)
      (*each)->add_progress_headline (self->headlines, results);
  fill_slips (self->slips, &summary);
  fill_games (self->games, results);
  /* The record has the focus so that it is read out. */
  bs_page_set_default_focus (BS_PAGE (self), self->record_speaker, self->export);
  return BS_PAGE (self);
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
      _ ("Your stars, records, lessons and practice results will be erased for good. Saved matches "
         "stay, and so does all your work on assignments."),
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
