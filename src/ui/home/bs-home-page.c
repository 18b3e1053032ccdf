#include "ui/home/bs-home-page.h"

#include "play/text/bs-match-text.h"
#include "practice/model/bs-overview.h"
#include "practice/ui/bs-next-steps.h"
#include "ui/home/bs-city.h"
#include "ui/home/bs-logo.h"
#include "ui/home/bs-match-list.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

/* How many of the newest saved matches are opened in search of one to continue. */
#define MOST_MATCHES_READ 3

struct _BsHomePage
{
  BsPage parent;

  BsProfile *profile;
  guint revision_shown; /* the sum of the library's and the progress's */
  guint refresh_source;
  GtkWidget *lead; /* weak; what a section suggests instead */
  GtkWidget *suggestion;
  GtkWidget *suggested_button;
  GtkWidget *cards;
  BsLogo *logo;
  BsCity *city;
};

G_DEFINE_FINAL_TYPE (BsHomePage, bs_home_page, BS_TYPE_PAGE)

void
bs_home_page_lead_with (BsHomePage *self, GtkWidget *button)
{
  GtkWidget *first = button != NULL ? button : self->suggested_button;

  g_set_weak_pointer (&self->lead, button);
  gtk_widget_set_visible (self->suggestion, button == NULL);
  bs_page_set_default_focus (BS_PAGE (self), first, first);
}

/* Moves the suggestion's title and detail inside its button, under the button's label. */
static void
show_suggestion (BsHomePage *self, const BsSuggestion *suggestion)
{
  GtkWidget *button = bs_styled (suggestion->button, "suggested-action go-on");
  GtkWidget *content = bs_row_new (0);
  g_autofree char *description = g_strdup_printf ("%s. %s", suggestion->title, suggestion->detail);

  bs_add (content, g_object_new (GTK_TYPE_IMAGE, "icon-name", "media-playback-start-symbolic",
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

  GtkWidget *words = bs_add (content, bs_column_new (0));
  GtkWidget *verb =
      bs_add (words, bs_label_new (gtk_button_get_label (GTK_BUTTON (button)), "verb"));

  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  bs_add (words, bs_ellipsized (bs_label_new (suggestion->title, "strong")));
  bs_add (words, bs_ellipsized (bs_label_new (suggestion->detail, "detail")));
  g_object_set (button, "child", content, "vexpand", TRUE, "valign", GTK_ALIGN_FILL, NULL);
  g_object_set (verb, "use-underline", TRUE, "mnemonic-widget", button, NULL);
  bs_set_accessible_mnemonic (button, gtk_label_get_label (GTK_LABEL (verb)));
  bs_set_accessible_description (button, description);
  self->suggested_button = bs_add (self->suggestion, button);
  bs_home_page_lead_with (self, self->lead);
}

static BsSuggestion
suggest_match (BsMatch *match, const BsLibraryEntry *entry)
{
  GtkWidget *button = bs_button_new (_ ("_Continue"), NULL);

  bs_match_list_link (button, entry->path);
  return (BsSuggestion){ bs_match_title (match),
                         bs_match_list_detail (match, entry->stamp.modified), button };
}

static BsSuggestion
suggest_something_new (const GPtrArray *results)
{
  BsSuggestion suggestion = { NULL };

  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->suggest != NULL && (*each)->suggest (results, &suggestion))
      break;
  return suggestion;
}

static void
show_ways_in (BsHomePage *self, const GPtrArray *results)
{
  bs_box_clear (self->cards);
  bs_city_clear_buildings (self->city);
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    {
      if ((*each)->make_home_card != NULL)
        bs_add (self->cards, (*each)->make_home_card (results));
      if ((*each)->make_home_building != NULL)
        bs_city_add_building (self->city, (*each)->make_home_building (results));
    }
}

/* The last played match, unless it is over. Older unfinished ones are not offered after that, since
 * the player has moved on. */
static BsMatch *
load_unfinished (BsHomePage *self, const BsLibraryEntry **entry)
{
  BsLibrary *library = bs_profile_get_library (self->profile);
  const GPtrArray *entries = bs_library_get_entries (library);

  for (guint i = 0; i < MIN (entries->len, MOST_MATCHES_READ);)
    {
      g_autofree char *path = g_strdup (((BsLibraryEntry *) entries->pdata[i])->path);
      g_autofree char *set_aside = NULL;
      g_autoptr (GError) error = NULL;
      g_autoptr (BsMatch) match = bs_library_load (library, path, &set_aside, &error);

      /* Setting it aside has removed its entry, so the index stays. */
      if (set_aside != NULL)
        {
          bs_report_set_aside (GTK_WIDGET (self), set_aside, error);
          continue;
        }
      *entry = entries->pdata[i++];
      if ((*entry)->state == BS_ENTRY_FINISHED)
        break;
      if (match != NULL && !bs_match_get_notes (match)->task.is_test)
        return g_steal_pointer (&match);
    }
  return NULL;
}

/* Suggests the lesson, set or match that was left last, or else something new. */
static BsSuggestion
choose_suggestion (BsHomePage *self, const GPtrArray *results)
{
  g_autoptr (BsOverview) overview = bs_overview_new (results);
  const BsLibraryEntry *entry = NULL;
  g_autoptr (BsMatch) match = load_unfinished (self, &entry);

  if (overview->left_at > 0
      && (match == NULL || overview->left_at >= entry->stamp.modified / G_USEC_PER_SEC))
    return bs_next_steps_suggest (overview);
  return match != NULL ? suggest_match (match, entry) : suggest_something_new (results);
}

static guint
get_revision (BsHomePage *self)
{
  return bs_progress_get_revision (bs_profile_get_progress (self->profile))
         + bs_library_get_revision (bs_profile_get_library (self->profile));
}

static void
refresh (BsHomePage *self)
{
  const GPtrArray *results = bs_progress_get_results (bs_profile_get_progress (self->profile));
  g_auto (BsSuggestion) suggestion = choose_suggestion (self, results);

  bs_box_clear (self->suggestion);
  show_suggestion (self, &suggestion);
  show_ways_in (self, results);
  self->revision_shown = get_revision (self);
}

static void
refresh_when_idle (gpointer data)
{
  BsHomePage *self = data;

  self->refresh_source = 0;
  /* Rebuilds only after a real change, since that moves the focus. */
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL
      && self->revision_shown != get_revision (self))
    refresh (self);
}

static void
on_profile_changed (BsHomePage *self)
{
  if (self->refresh_source == 0)
    self->refresh_source = g_idle_add_once (refresh_when_idle, self);
}

static GtkWidget *
scroll (GtkWidget *child, GtkPolicyType across)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", child, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", across, "child", viewport,
                       "focusable", FALSE, "vexpand", TRUE, NULL);
}

static void
add_link (GtkWidget *links, const char *label, const char *action, const char *purpose)
{
  GtkWidget *link = bs_add (links, bs_styled (bs_button_new (label, action), "flat"));

  bs_set_tooltip (link, purpose);
  bs_set_accessible_description (link, purpose);
}

static GtkWidget *
make_links (void)
{
  GtkWidget *links = bs_styled (bs_row_new (0), "street links");

  add_link (links, _ ("Pro_gress"), "win.go::progress", _ ("See your results"));
  add_link (links, C_ ("home", "For _Teachers"), "win.go::teachers",
            _ ("Assignments, the class view and worksheets"));
  return links;
}

BsPage *
bs_home_page_new (BsWindow *window)
{
  BsHomePage *self = g_object_new (BS_TYPE_HOME_PAGE, "title", g_get_application_name (), NULL);
  GtkWidget *menu = bs_styled (bs_column_new (0), "home-menu");

  self->profile = g_object_ref (bs_window_get_profile (window));
  self->logo = bs_logo_new ();
  self->city = bs_city_new (scroll (menu, GTK_POLICY_NEVER), make_links ());
  bs_page_set_night (BS_PAGE (self));
  /* The city as a whole scrolls only with large text in a small window. */
  bs_add (GTK_WIDGET (self), scroll (GTK_WIDGET (self->city), GTK_POLICY_AUTOMATIC));
  bs_add (menu, GTK_WIDGET (self->logo));

  GtkWidget *sections = bs_add (menu, bs_column_new (0));
  self->suggestion = bs_add (menu, bs_styled (bs_column_new (0), "suggestion"));
  gtk_widget_set_vexpand (self->suggestion, FALSE);
  self->cards = bs_add (menu, bs_styled (bs_column_new (0), "ways-in"));
  /* The window builds the page again once the profile is read. */
  if (!bs_profile_is_read (self->profile))
    {
      g_autoptr (GPtrArray) none = g_ptr_array_new ();

      show_ways_in (self, none);
      return BS_PAGE (self);
    }
  for (BsFeatureList each = bs_features (); *each != NULL; each++)
    if ((*each)->add_home_section != NULL)
      (*each)->add_home_section (BS_PAGE (self), sections, window);
  g_signal_connect_object (self->profile, "changed", G_CALLBACK (on_profile_changed), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return BS_PAGE (self);
}

static gboolean
bs_home_page_handle_key (BsPage *page, guint key, GdkModifierType held)
{
  return (held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0
         && bs_logo_handle_key (BS_HOME_PAGE (page)->logo, key);
}

static void
bs_home_page_finalize (GObject *object)
{
  BsHomePage *self = BS_HOME_PAGE (object);

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_clear_weak_pointer (&self->lead);
  g_object_unref (self->profile);
  G_OBJECT_CLASS (bs_home_page_parent_class)->finalize (object);
}

static void
bs_home_page_class_init (BsHomePageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_home_page_finalize;
  BS_PAGE_CLASS (klass)->handle_key = bs_home_page_handle_key;
}

static void
bs_home_page_init (BsHomePage *self)
{
}
