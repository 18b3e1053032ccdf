#include "gui/home/bs-home-page.h"

#include "bs-config.h"
#include "gui/app/bs-pages.h"
#include "gui/home/bs-match-list.h"
#include "gui/widgets/bs-banner.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-sprite.h"
#include "text/bs-match-text.h"
#include "text/bs-number-text.h"
#include "text/corridor/bs-mission-text.h"
#include "text/questions/bs-question-text.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 930
#define FIGURE_SIZE BS_READY_ART_SIZE

struct _BsHomePage
{
  BsPage parent;

  BsProfile *profile;
  GBytes *overview_shown;
  guint revision_shown; /* of the library */
  guint refresh_source;
  GtkWidget *lead;
  GtkWidget *cards;
  BsMatchList *list;
};

G_DEFINE_FINAL_TYPE (BsHomePage, bs_home_page, BS_TYPE_PAGE)

static GtkWidget *
make_game_tile (gboolean is_corridor)
{
  GtkWidget *tile = bs_styled (bs_row_new (0), is_corridor ? "tile corridor" : "tile forest");

  bs_add (tile, bs_sprite_new (is_corridor ? BS_ART_SNAKE : BS_ART_ARCHER_A, FIGURE_SIZE));
  return tile;
}

static GtkWidget *
make_practice_tile (void)
{
  GtkWidget *tile = bs_styled (bs_row_new (0), "tile practice");

  gtk_widget_set_size_request (bs_add (tile, bs_centred (bs_label_new ("101", "heading-2"))),
                               FIGURE_SIZE, FIGURE_SIZE);
  return tile;
}

static void
fill_lead (BsHomePage *self, GtkWidget *tile, const char *title, const char *detail,
           GtkWidget *button)
{
  GtkWidget *words = bs_column_new (2);
  g_autofree char *description = g_strdup_printf ("%s. %s", title, detail);

  bs_add (self->lead, tile);
  bs_add (self->lead, words);
  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  bs_add (words, bs_ellipsized (bs_label_new (title, "heading-2")));
  bs_add (words, bs_ellipsized (bs_label_new (detail, "dim")));
  bs_add (self->lead, bs_styled (button, "suggested-action wide"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  bs_page_set_default_focus (BS_PAGE (self), button, button);
}

static void
lead_to_set (BsHomePage *self, const BsResult *set)
{
  g_autofree char *detail = bs_unfinished_set_detail (set);

  fill_lead (self, make_practice_tile (), _ ("Practice"), detail,
             bs_button_new (_ ("_Continue"), "win.resume-practice"));
}

static void
lead_to_match (BsHomePage *self, BsMatch *match, const BsLibraryEntry *entry)
{
  g_autofree char *title = bs_match_title (match);
  g_autofree char *description = bs_match_description (match);
  g_autofree char *stand = bs_match_list_detail (match, entry->stamp.modified);
  g_autofree char *detail = g_strdup_printf ("%s · %s", description, stand);
  GtkWidget *button = bs_button_new (_ ("_Continue"), NULL);

  bs_match_list_link (button, entry->path);
  fill_lead (self, make_game_tile (BS_IS_CORRIDOR (bs_match_get_position (match))), title, detail,
             button);
}

static void
lead_to_new_match (BsHomePage *self, const BsOverview *overview)
{
  const guint mission = bs_overview_next_mission (overview);

  if (mission == 0)
    {
      fill_lead (self, make_game_tile (TRUE), _ ("Free Play"), _ ("You have won every mission."),
                 bs_button_new (_ ("_Play"), "win.play-corridor"));
      return;
    }

  g_autofree char *title = bs_mission_title (mission);
  fill_lead (self, make_game_tile (TRUE), title,
             bs_overview_count_missions_won (overview) == 0
                 ? _ ("New here? This mission shows you how to play.")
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
fill_cards (BsHomePage *self, const BsOverview *overview)
{
  g_autofree char *missions = g_strdup_printf (
      _ ("%1$u of %2$u missions"), bs_overview_count_missions_won (overview), BS_N_MISSIONS);
  g_autofree char *record = overview->duels_won + overview->duels_lost > 0
                                ? g_strdup_printf (_ ("Won: %1$u · Lost: %2$u"),
                                                   overview->duels_won, overview->duels_lost)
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
            bs_skill_name (overview->recommended), "win.go::practice");
}

/* Whichever was left last: a practice set or a match. With neither, the next mission. */
static void
choose_lead (BsHomePage *self, const BsOverview *overview)
{
  const BsLibraryEntry *entry = NULL;
  BsMatch *match = bs_match_list_get_unfinished (self->list, &entry);
  const BsResult *set = overview->set_is_latest ? overview->unfinished_set : NULL;

  if (set != NULL && (match == NULL || set->time >= entry->stamp.modified / G_USEC_PER_SEC))
    lead_to_set (self, set);
  else if (match != NULL)
    lead_to_match (self, match, entry);
  else
    lead_to_new_match (self, overview);
}

void
bs_home_page_refresh (BsHomePage *self)
{
  BsLibrary *library = bs_profile_get_library (self->profile);
  g_autoptr (BsOverview) overview =
      bs_progress_get_overview (bs_profile_get_progress (self->profile));
  g_autoptr (GBytes) encoded = bs_overview_encode (overview, 0);

  /* Building anew would take the focus and close a menu. */
  if (self->overview_shown != NULL && g_bytes_equal (encoded, self->overview_shown)
      && self->revision_shown == bs_library_get_revision (library))
    {
      bs_match_list_update_counts (self->list);
      return;
    }
  bs_match_list_reload (self->list);
  bs_box_clear (self->lead);
  bs_box_clear (self->cards);
  choose_lead (self, overview);
  fill_cards (self, overview);
  g_bytes_unref (self->overview_shown);
  self->overview_shown = g_steal_pointer (&encoded);
  self->revision_shown = bs_library_get_revision (library);
}

static void
refresh_when_idle (gpointer data)
{
  BsHomePage *self = data;

  self->refresh_source = 0;
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    bs_home_page_refresh (self);
}

static void
on_profile_changed (BsHomePage *self)
{
  if (self->refresh_source == 0)
    self->refresh_source = g_idle_add_once (refresh_when_idle, self);
}

static void
on_damaged (GtkBox *self, const char *text)
{
  GtkWidget *banner = bs_banner_new (text, "trouble");

  bs_banner_add_dismiss (banner);
  gtk_box_prepend (self, banner);
}

BsPage *
bs_home_page_new (BsProfile *profile)
{
  BsHomePage *self = g_object_new (BS_TYPE_HOME_PAGE, NULL);
  GtkWidget *content = bs_styled (bs_column_new (16), "content");

  self->profile = g_object_ref (profile);
  g_signal_connect_object (profile, "changed", G_CALLBACK (on_profile_changed), self,
                           G_CONNECT_SWAPPED);
  bs_page_set_titles (BS_PAGE (self), g_get_application_name (), NULL);
  self->lead = bs_add (content, bs_styled (bs_row_new (14), "card lead"));
  self->cards = bs_add (content, bs_row_new (16));
  gtk_box_set_homogeneous (GTK_BOX (self->cards), TRUE);

  GtkWidget *saved = bs_add (content, bs_column_new (6));
  bs_add (saved, bs_label_new (_ ("Saved matches"), "strong"));
  self->list = bs_match_list_new (bs_profile_get_library (profile));
  bs_add (saved, GTK_WIDGET (self->list));
  g_signal_connect_swapped (self->list, "damaged", G_CALLBACK (on_damaged), self);
  bs_add (GTK_WIDGET (self), bs_scrolled_new (content, PAGE_WIDTH));
  bs_home_page_refresh (self);
  return BS_PAGE (self);
}

static void
bs_home_page_finalize (GObject *object)
{
  BsHomePage *self = BS_HOME_PAGE (object);

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_object_unref (self->profile);
  g_bytes_unref (self->overview_shown);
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
