#include "gui/pages/bs-home-page.h"

#include "bs-config.h"
#include "gui/pages/bs-match-list.h"
#include "gui/widgets/bs-banner.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-sprite.h"
#include "model/bs-standing.h"
#include "text/bs-match-text.h"
#include "text/bs-mission-text.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 930
#define FIGURE_SIZE BS_READY_ART_SIZE

struct _BsHomePage
{
  BsPage parent;

  BsProgress *progress;
  guint n_results;
  GtkWidget *lead;
  GtkWidget *cards;
  BsMatchList *list;
};

G_DEFINE_FINAL_TYPE (BsHomePage, bs_home_page, BS_TYPE_PAGE)

static void
fill_lead (BsHomePage *self, gboolean is_corridor, const char *title, const char *detail,
           GtkWidget *button)
{
  GtkWidget *tile = bs_add (
      self->lead, bs_styled (bs_row_new (0), is_corridor ? "tile corridor" : "tile forest"));
  GtkWidget *words = bs_add (self->lead, bs_column_new (2));
  g_autofree char *description = g_strdup_printf ("%s. %s", title, detail);

  bs_add (tile, bs_sprite_new (is_corridor ? BS_ART_SNAKE : BS_ART_ARCHER_A, FIGURE_SIZE));
  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  bs_add (words, bs_ellipsized (bs_label_new (title, "heading-2")));
  bs_add (words, bs_ellipsized (bs_label_new (detail, "dim")));
  bs_add (self->lead, bs_styled (button, "suggested-action wide"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  bs_page_lead (BS_PAGE (self), button, button);
}

static gboolean
lead_to_unfinished_match (BsHomePage *self)
{
  const BsLibraryEntry *entry;
  BsMatch *match = bs_match_list_get_unfinished (self->list, &entry);

  if (match == NULL)
    return FALSE;

  g_autofree char *title = bs_match_title (match);
  g_autofree char *description = bs_match_description (match);
  g_autofree char *stand = bs_match_list_detail (match, entry->modified);
  g_autofree char *detail = g_strdup_printf ("%s · %s", description, stand);
  GtkWidget *button = bs_button_new (_ ("_Continue"), NULL);

  bs_match_list_link (button, entry->path);
  fill_lead (self, BS_IS_CORRIDOR (bs_match_get_position (match)), title, detail, button);
  return TRUE;
}

static void
lead_to_new_match (BsHomePage *self, const BsStanding *standing)
{
  const guint mission = bs_standing_next_mission (standing);

  if (mission == 0)
    {
      fill_lead (self, TRUE, _ ("Free Play"), _ ("You have won every mission."),
                 bs_button_new (_ ("_Play"), "win.play-corridor"));
      return;
    }

  g_autofree char *title = bs_mission_title (mission);
  fill_lead (self, TRUE, title,
             standing->missions_won == 0 ? _ ("New here? This mission shows you how to play.")
                                         : _ ("Your next mission"),
             bs_code_button_new (_ ("_Play"), &(BsCode){ BS_CODE_MISSION, .mission = mission }));
}

static GtkWidget *
make_picture (const char *style, BsArt left, BsArt upper, BsArt lower, BsArt right)
{
  GtkWidget *picture = bs_styled (bs_styled (bs_row_new (0), "picture"), style);
  GtkWidget *middle = bs_column_new (0);

  gtk_box_set_homogeneous (GTK_BOX (picture), TRUE);
  gtk_box_set_homogeneous (GTK_BOX (middle), TRUE);
  bs_add (picture, bs_sprite_new (left, FIGURE_SIZE));
  bs_add (picture, middle);
  bs_add (middle, bs_sprite_new (upper, FIGURE_SIZE));
  bs_add (middle, bs_sprite_new (lower, FIGURE_SIZE));
  bs_add (picture, bs_sprite_new (right, FIGURE_SIZE));
  return picture;
}

static GtkWidget *
make_practice_picture (void)
{
  GtkWidget *picture = bs_styled (bs_column_new (6), "picture practice");
  GtkWidget *digits = bs_add (picture, bs_row_new (6));

  g_object_set (digits, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "vexpand", TRUE, NULL);
  for (const char *digit = "1101"; *digit != '\0'; digit++)
    bs_add (digits,
            bs_centred (bs_label_new ((char[]){ *digit, '\0' },
                                      *digit == '1' ? "heading-2 digit lit" : "heading-2 digit")));
  g_object_set (bs_add (picture, bs_centred (bs_label_new ("8 + 4 + 1 = 13", "heading-2"))),
                "valign", GTK_ALIGN_START, "vexpand", TRUE, NULL);
  gtk_widget_set_vexpand (picture, FALSE);
  return picture;
}

static void
add_card (BsHomePage *self, GtkWidget *picture, const char *title, const char *blurb,
          const char *record, const char *action)
{
  GtkWidget *content = bs_column_new (4);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "vexpand", FALSE, NULL);
  g_autofree char *name = g_strdup_printf ("%s. %s %s", title, blurb, record);

  bs_add (content, picture);
  g_object_set (bs_add (content, bs_label_new (title, "heading-2")), "use-underline", TRUE,
                "mnemonic-widget", button, NULL);
  g_object_set (bs_add (content, bs_paragraph_new (blurb, NULL)), "max-width-chars", 1, "yalign",
                0.0, "vexpand", TRUE, NULL);
  bs_add (content, bs_ellipsized (bs_label_new (record, "dim")));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  bs_set_accessible_mnemonic (bs_styled (button, "card game"), name);
  bs_add (self->cards, button);
}

static void
fill_cards (BsHomePage *self, const BsStanding *standing)
{
  const BsDuelRecord *duels = &standing->against_machine;
  g_autofree char *missions =
      g_strdup_printf (_ ("%1$u of %2$u missions"), standing->missions_won, BS_N_MISSIONS);
  g_autofree char *record =
      duels->won + duels->lost > 0
          ? g_strdup_printf (_ ("Won: %1$u · Lost: %2$u"), duels->won, duels->lost)
          : g_strdup (_ ("One or two players"));

  add_card (
      self, make_picture ("corridor", BS_ART_SNAKE, BS_ART_GUARD, BS_ART_GUARD, BS_ART_TERMINAL),
      _ ("C_orridor"), _ ("Slip past the guards by counting in binary, octal and hexadecimal."),
      missions, "win.go::missions");
  add_card (self,
            make_picture ("forest", BS_ART_ARCHER_A, BS_ART_TREE, BS_ART_TREE, BS_ART_ARCHER_B),
            _ ("_Archers"), _ ("Duel in the forest against the machine or a friend."), record,
            "win.go::archers");
  add_card (self, make_practice_picture (), _ ("P_ractice"),
            _ ("Convert numbers and see exactly where you slipped."),
            bs_conversion_name (bs_recommend_conversion (standing->attempts)), "win.go::practice");
}

void
bs_home_page_refresh (BsHomePage *self, gboolean forced)
{
  const guint n_results = bs_progress_get_results (self->progress)->len;

  if (!forced && n_results == self->n_results && !bs_match_list_is_stale (self->list))
    return;
  self->n_results = n_results;

  g_auto (BsStanding) standing = bs_standing_of (self->progress);
  bs_match_list_reload (self->list);
  bs_box_clear (self->lead);
  bs_box_clear (self->cards);
  if (!lead_to_unfinished_match (self))
    lead_to_new_match (self, &standing);
  fill_cards (self, &standing);
}

static void
on_damaged (GtkBox *self, const char *text)
{
  GtkWidget *banner = bs_banner_new (text, "trouble");

  bs_banner_add_dismiss (banner);
  gtk_box_prepend (self, banner);
}

BsPage *
bs_home_page_new (BsProgress *progress)
{
  BsHomePage *self = g_object_new (BS_TYPE_HOME_PAGE, NULL);
  GtkWidget *content = bs_styled (bs_column_new (16), "content");

  self->progress = g_object_ref (progress);
  bs_page_set_titles (BS_PAGE (self), g_get_application_name (), NULL);
  self->lead = bs_add (content, bs_styled (bs_row_new (14), "card lead"));
  self->cards = bs_add (content, bs_row_new (16));
  gtk_box_set_homogeneous (GTK_BOX (self->cards), TRUE);

  GtkWidget *saved = bs_add (content, bs_column_new (6));
  bs_add (saved, bs_label_new (_ ("Saved matches"), "strong"));
  self->list = g_object_new (BS_TYPE_MATCH_LIST, NULL);
  bs_add (saved, GTK_WIDGET (self->list));
  g_signal_connect_swapped (self->list, "damaged", G_CALLBACK (on_damaged), self);
  bs_add (GTK_WIDGET (self), bs_scrolled_new (content, PAGE_WIDTH));
  bs_home_page_refresh (self, TRUE);
  return BS_PAGE (self);
}

static void
bs_home_page_finalize (GObject *object)
{
  g_object_unref (BS_HOME_PAGE (object)->progress);
  G_OBJECT_CLASS (bs_home_page_parent_class)->finalize (object);
}

static void
bs_home_page_class_init (BsHomePageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_home_page_finalize;
}

static void
bs_home_page_init (BsHomePage *self)
{
}
