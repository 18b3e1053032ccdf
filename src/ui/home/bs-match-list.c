#include "ui/home/bs-match-list.h"

#include "play/text/bs-match-text.h"
#include "text/bs-error-text.h"
#include "ui/widgets/bs-banner.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-focus.h"
#include "ui/widgets/bs-menus.h"
#include "ui/widgets/bs-page.h"

#include <glib/gi18n.h>

#define LISTED_AT_FIRST 10
#define LISTED_AT_A_TIME 25

typedef struct
{
  GtkWidget *more; /* the button that follows the rows */
  guint n_listed;
} Section;

struct _BsMatchList
{
  GtkBox parent;

  BsLibrary *library;
  GHashTable *listed; /* paths */
  Section open;       /* also has the files that cannot be read */
  Section finished;
};

G_DEFINE_FINAL_TYPE (BsMatchList, bs_match_list, GTK_TYPE_BOX)

typedef struct
{
  char *path;
  gboolean is_readable;
  gboolean is_finished;
} MenuSubject;

char *
bs_match_list_detail (BsMatch *match, gint64 modified)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (modified / G_USEC_PER_SEC);
  g_autofree char *day = bs_day_text (then != NULL ? then : now, now);
  /* A test's outcome stays hidden until the teacher releases it. */
  g_autofree char *state = bs_match_get_notes (match)->task.is_test ? g_strdup (_ ("Test"))
                                                                    : bs_match_stand_text (match);

  return g_strdup_printf ("%s · %s", state, day);
}

void
bs_match_list_link (GtkWidget *button, const char *path)
{
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), g_variant_new_bytestring (path));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.resume");
}

static void
add_menu_item (GMenu *menu, const char *label, const char *action, const char *path)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, g_variant_new_bytestring (path));
  g_menu_append_item (menu, item);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  const MenuSubject *subject = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  if (subject->is_finished)
    add_menu_item (menu, _ ("Step _Through"), "win.replay-saved", subject->path);
  if (subject->is_readable)
    add_menu_item (menu, _ ("_Rename…"), "win.rename", subject->path);
  add_menu_item (menu, _ ("_Delete"), "win.delete", subject->path);
  bs_menu_button_set_menu (button, menu);
}

static void
free_subject (gpointer data)
{
  g_free (((MenuSubject *) data)->path);
  g_free (data);
}

static GtkWidget *
make_menu_button (const char *path, const char *title, BsMatch *match)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = g_strdup_printf (_ ("More for “%s”"), title);
  MenuSubject *subject = g_new (MenuSubject, 1);

  *subject = (MenuSubject){ g_strdup (path), match != NULL,
                            match != NULL && bs_position_is_over (bs_match_get_position (match)) };
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_menu, subject,
                                         free_subject);
  bs_set_tooltip (button, _ ("More"));
  bs_name_menu_button (button, name);
  return button;
}

static GtkWidget *
make_row (const BsLibraryEntry *entry, BsMatch *match, const GError *error)
{
  g_autofree char *title =
      match != NULL ? bs_match_title (match) : g_filename_display_basename (entry->path);
  g_autofree char *description =
      match != NULL ? bs_match_description (match) : bs_error_text (error);
  g_autofree char *detail =
      match != NULL ? bs_match_list_detail (match, entry->stamp.modified) : g_strdup ("");
  g_autofree char *name = g_strdup_printf ("%s. %s. %s", title, description, detail);
  GtkWidget *row = bs_row_new (0);
  GtkWidget *content = bs_row_new (10);
  GtkWidget *button = bs_add (row, g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame",
                                                 FALSE, "hexpand", TRUE, NULL));

  bs_add (content, bs_ellipsized (bs_label_new (title, "strong")));
  gtk_widget_set_hexpand (bs_add (content, bs_ellipsized (bs_label_new (description, "dim"))),
                          TRUE);
  bs_add (content, bs_label_new (detail, "dim"));
  bs_match_list_link (button, entry->path);
  bs_set_accessible_name (button, name);
  bs_add (row, make_menu_button (entry->path, title, match));
  return row;
}

void
bs_report_set_aside (GtkWidget *widget, const char *path, const GError *error)
{
  g_autofree char *name = bs_printable (path);
  g_autofree char *cause = bs_error_text (error);
  g_autofree char *text =
      g_strdup_printf (_ ("A damaged match was set aside as “%1$s”. %2$s"), name, cause);
  GtkWidget *banner = bs_banner_new (text, "trouble");

  bs_banner_add_dismiss (banner);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_ancestor (widget, BS_TYPE_PAGE)), banner);
}

static gboolean
belongs_in (BsMatchList *self, const Section *section, const BsLibraryEntry *entry)
{
  return (entry->state == BS_ENTRY_FINISHED) == (section == &self->finished)
         && !g_hash_table_contains (self->listed, entry->path);
}

static void
update_button (BsMatchList *self, const Section *section)
{
  const GPtrArray *entries = bs_library_get_entries (self->library);
  guint n_left = 0;

  for (guint i = 0; i < entries->len; i++)
    n_left += belongs_in (self, section, entries->pdata[i]) ? 1 : 0;

  g_autofree char *label = g_strdup_printf (
      section == &self->finished ? _ ("Show _Finished Matches (%u)") : _ ("Show _More (%u)"),
      n_left);
  gtk_button_set_label (GTK_BUTTON (section->more), label);
  bs_set_accessible_mnemonic (section->more, label);
  gtk_widget_set_visible (section->more, n_left > 0);
}

void
bs_match_list_update_counts (BsMatchList *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), bs_library_get_entries (self->library)->len > 0);
  update_button (self, &self->open);
  update_button (self, &self->finished);
}

/* Adds rows until @section has @n_listed, and returns the first of them. */
static GtkWidget *
list_up_to (BsMatchList *self, Section *section, guint n_listed)
{
  const GPtrArray *entries = bs_library_get_entries (self->library);
  GtkWidget *first = NULL;

  for (guint i = 0; i < entries->len && section->n_listed < n_listed;)
    {
      const BsLibraryEntry *entry = entries->pdata[i];

      if (!belongs_in (self, section, entry))
        {
          i++;
          continue;
        }

      g_autofree char *path = g_strdup (entry->path);
      g_autoptr (GError) error = NULL;
      g_autofree char *set_aside = NULL;
      g_autoptr (BsMatch) match = bs_library_load (self->library, path, &set_aside, &error);

      /* Loading removes the entry of a damaged file, and may show that a match is finished. */
      if (set_aside != NULL)
        bs_report_set_aside (GTK_WIDGET (self), set_aside, error);
      if (set_aside != NULL || !belongs_in (self, section, entry))
        continue;

      GtkWidget *row = make_row (entry, match, error);
      gtk_widget_insert_before (row, GTK_WIDGET (self), section->more);
      first = first != NULL ? first : row;
      g_hash_table_add (self->listed, g_steal_pointer (&path));
      section->n_listed++;
    }
  return first;
}

static void
on_more_clicked (BsMatchList *self, GtkWidget *button)
{
  Section *section = button == self->open.more ? &self->open : &self->finished;
  GtkWidget *first = list_up_to (self, section, section->n_listed + LISTED_AT_A_TIME);

  bs_match_list_update_counts (self);
  if (first != NULL && !gtk_widget_get_visible (button))
    bs_focus_first (first);
}

static void
add_section (BsMatchList *self, Section *section, guint least)
{
  const guint n_listed = MAX (section->n_listed, least);

  *section = (Section){ bs_add (GTK_WIDGET (self), bs_styled (bs_button_new ("", NULL), "flat")) };
  g_signal_connect_swapped (section->more, "clicked", G_CALLBACK (on_more_clicked), self);
  list_up_to (self, section, n_listed);
}

void
bs_match_list_reload (BsMatchList *self)
{
  g_hash_table_remove_all (self->listed);
  bs_box_clear (GTK_WIDGET (self));
  add_section (self, &self->open, LISTED_AT_FIRST);
  add_section (self, &self->finished, self->open.n_listed == 0 ? LISTED_AT_FIRST : 0);
  bs_match_list_update_counts (self);
}

BsMatchList *
bs_match_list_new (BsLibrary *library)
{
  BsMatchList *self = g_object_new (BS_TYPE_MATCH_LIST, NULL);

  self->library = g_object_ref (library);
  self->listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

static gboolean
bs_match_list_grab_focus (GtkWidget *widget)
{
  for (GtkWidget *row = gtk_widget_get_first_child (widget); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_visible (row))
      return bs_focus_first (row);
  return FALSE;
}

static void
bs_match_list_finalize (GObject *object)
{
  BsMatchList *self = BS_MATCH_LIST (object);

  g_hash_table_unref (self->listed);
  g_object_unref (self->library);
  G_OBJECT_CLASS (bs_match_list_parent_class)->finalize (object);
}

static void
bs_match_list_class_init (BsMatchListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_match_list_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = bs_match_list_grab_focus;
}

static void
bs_match_list_init (BsMatchList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  bs_styled (GTK_WIDGET (self), "card matches");
}
