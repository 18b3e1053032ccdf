/* Accuracy by conversion, the commonest slips, stars and the archers record. */
#include "gui/app/bs-pages.h"

#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-readable.h"
#include "gui/widgets/bs-sprite.h"
#include "model/bs-progress-summary.h"
#include "text/archers/bs-archers-text.h"
#include "text/bs-number-text.h"
#include "text/corridor/bs-corridor-text.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 1000
#define SLIPS_SHOWN 3
#define SLIP_PRACTICE_BITS 8

static GtkWidget *
add_section (GtkWidget *column, const char *title)
{
  GtkWidget *card = bs_add (column, bs_styled (bs_column_new (8), "card roomy"));

  bs_set_accessible_name (card, title);
  bs_add (card, bs_label_new (title, "strong"));
  return card;
}

/* A row that is read as @name. Its columns line up with those of other rows through size groups. */
static GtkWidget *
add_row (GtkWidget *card, const char *name)
{
  return bs_add (card, bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 12, name));
}

static void
add_chart (GtkWidget *column, const BsProgressSummary *summary)
{
  GtkWidget *card = add_section (column, _ ("Right answers, at locks and in practice"));
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  g_autoptr (GtkSizeGroup) counts = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  for (int row = 0; row < BS_N_CONVERSIONS; row++)
    {
      const BsSkill skill = bs_conversion_skill (bs_conversions[row]);
      const BsTally tally = bs_attempts_tally (summary->attempts, skill);
      const char *conversion = bs_skill_name (skill);
      g_autofree char *count = tally.total > 0
                                   ? g_strdup_printf (_ ("%1$u of %2$u"), tally.right, tally.total)
                                   : g_strdup (_ ("Not tried"));
      g_autofree char *name = g_strdup_printf ("%s: %s", conversion, count);
      GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                     tally.right / (double) MAX (tally.total, 1), "hexpand", TRUE,
                                     "valign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *line = bs_styled (add_row (card, name), "chart-row");

      bs_set_accessible_name (bar, name);
      gtk_size_group_add_widget (names, bs_add (line, bs_label_new (conversion, "small")));
      bs_add (line, bs_styled (bar, tally.total > 0 ? "chart tried" : "chart"));
      gtk_size_group_add_widget (counts, bs_add (line, bs_label_new (count, "small dim")));
    }
}

static void
add_slip (GtkWidget *card, const BsProgressSummary *summary, BsSlip slip)
{
  const guint times = summary->slips[slip];
  BsCode code = { BS_CODE_PRACTICE,
                  .practice = { .bits = SLIP_PRACTICE_BITS, .seed = g_random_int () } };
  g_autofree char *count = g_strdup_printf (ngettext ("%u time", "%u times", times), times);
  g_autofree char *name =
      g_strdup_printf ("%s: %s, %s", _ ("Practise"), bs_slip_name (slip), count);
  GtkWidget *row = bs_add (card, bs_row_new (10));
  GtkWidget *words = bs_add (row, bs_column_new (0));

  gtk_widget_set_hexpand (words, TRUE);
  bs_add (words, bs_paragraph_new (bs_slip_name (slip), NULL));
  bs_add (words, bs_label_new (count, "small dim"));
  /* Version 1 codes hold only conversions. */
  if (bs_skill_as_conversion (bs_recommend_for_slip (summary->attempts, slip),
                              &code.practice.conversion))
    bs_set_accessible_name (bs_add (row, bs_code_button_new (_ ("Practise"), &code)), name);
}

static void
add_slips (GtkWidget *column, const BsProgressSummary *summary)
{
  GtkWidget *card = add_section (column, _ ("Commonest slips"));
  gboolean shown[BS_MAX_SLIPS] = { FALSE };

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

          bs_add (add_row (card, none), bs_paragraph_new (none, "small dim"));
        }
      if (most == 0)
        return;
      shown[worst] = TRUE;
      add_slip (card, summary, worst);
    }
}

static void
add_stars (GtkWidget *column, const BsProgressSummary *summary)
{
  g_autofree char *stars = bs_stars_text (summary->total_stars, BS_N_MISSIONS * BS_MAX_STARS);
  g_autofree char *missions =
      g_strdup_printf (_ ("%1$u of %2$u missions"), summary->missions_won, BS_N_MISSIONS);
  g_autofree char *name = g_strdup_printf ("%s. %s", stars, missions);
  GtkWidget *card = bs_styled (add_row (column, name), "card roomy");

  bs_add (card, bs_sprite_new (BS_ART_STAR, 40));

  GtkWidget *words = bs_add (card, bs_column_new (0));
  bs_add (words, bs_label_new (stars, "heading-2"));
  bs_add (words, bs_label_new (missions, "small dim"));
}

static void
add_duel_row (GtkWidget *row, const char *const *texts, const char *style, GtkSizeGroup *figures)
{
  gtk_widget_set_hexpand (bs_add (row, bs_label_new (*texts++, "small")), TRUE);
  for (; *texts != NULL; texts++)
    gtk_size_group_add_widget (figures, bs_add (row, bs_centred (bs_label_new (*texts, style))));
}

static void
add_duels (GtkWidget *column, const BsProgressSummary *summary)
{
  GtkWidget *table = bs_add (add_section (column, _ ("Archers in the Forest")), bs_column_new (3));
  g_autoptr (GtkSizeGroup) figures = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  add_duel_row (bs_add (table, bs_row_new (12)),
                (const char *[]){ "", C_ ("matches", "Won"), C_ ("matches", "Lost"),
                                  C_ ("matches", "Drawn"), NULL },
                "small dim", figures);
  for (BsOpponent opponent = BS_OPPONENT_EASY; opponent <= BS_OPPONENT_HARD; opponent++)
    {
      const BsDuelRecord *record = &summary->duels[opponent];
      g_autofree char *cells = g_strdup_printf ("%s\t%u\t%u\t%u", bs_opponent_name (opponent),
                                                record->won, record->lost, record->drawn);
      g_auto (GStrv) texts = g_strsplit (cells, "\t", -1);
      /* Translators: %1$s is an opponent, and the numbers count matches. */
      g_autofree char *name =
          g_strdup_printf (_ ("%1$s. Won: %2$u. Lost: %3$u. Drawn: %4$u."),
                           bs_opponent_name (opponent), record->won, record->lost, record->drawn);

      add_duel_row (add_row (table, name), (const char *const *) texts, NULL, figures);
    }
}

BsPage *
bs_progress_page_new (BsProgress *progress)
{
  g_auto (BsProgressSummary) summary = bs_progress_summary_of (progress);
  BsPage *page = bs_page_new (_ ("Progress"));
  GtkWidget *content = bs_styled (bs_row_new (14), "content");
  GtkWidget *left = bs_add (content, bs_column_new (12));
  GtkWidget *right = bs_add (content, bs_column_new (12));

  gtk_box_set_homogeneous (GTK_BOX (content), TRUE);
  add_chart (left, &summary);
  add_stars (right, &summary);
  add_slips (right, &summary);
  add_duels (right, &summary);
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));

  GtkWidget *footer =
      bs_page_add_footer (page, bs_button_new (_ ("_Export Results…"), "win.export"));
  bs_add (footer, bs_button_new (_ ("_Reset…"), "win.reset-progress"));
  return page;
}
