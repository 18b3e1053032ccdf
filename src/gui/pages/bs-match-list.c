#include "gui/pages/bs-match-list.h"

#include "gui/widgets/bs-controls.h"
#include "text/bs-error-text.h"
#include "text/bs-match-text.h"

#include <glib/gi18n.h>

#define LISTED_AT_FIRST 3
#define LISTED_AT_A_TIME 25

struct _BsMatchList
{
  GtkBox parent;

  GArray *entries;
  guint n_listed;
  BsMatch *unfinished; /* the newest among the rows */
  guint unfinished_index;
  GtkWidget *none;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (BsMatchList, bs_match_list, GTK_TYPE_BOX)

static guint damaged_signal;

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
  g_autofree char *stand = bs_match_stand_text (match);

  return g_strdup_printf ("%s · %s", stand, day);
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
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("More"), NULL);
  g_autofree char *name = g_strdup_printf (_ ("More for “%s”"), title);
  MenuSubject *subject = g_new (MenuSubject, 1);

  *subject = (MenuSubject){ g_strdup (path), match != NULL,
                            match != NULL && bs_game_is_over (bs_match_get_position (match)) };
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_menu, subject,
                                         free_subject);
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
      match != NULL ? bs_match_list_detail (match, entry->modified) : g_strdup ("");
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

static void
report_set_aside (BsMatchList *self, const char *path, const GError *error)
{
  g_autofree char *name = bs_printable (path);
  g_autofree char *cause = bs_error_text (error);
  g_autofree char *text =
      g_strdup_printf (_ ("A damaged match was set aside as “%1$s”. %2$s"), name, cause);

  g_signal_emit (self, damaged_signal, 0, text);
}

/* Adds rows until there are @n_listed, and returns the first of them. */
static GtkWidget *
list_up_to (BsMatchList *self, guint n_listed)
{
  GtkWidget *first = NULL;

  while (self->n_listed < MIN (n_listed, self->entries->len))
    {
      const BsLibraryEntry *entry = &g_array_index (self->entries, BsLibraryEntry, self->n_listed);
      g_autoptr (GError) error = NULL;
      g_autofree char *set_aside = NULL;
      g_autoptr (BsMatch) match = bs_library_load (entry->path, &set_aside, &error);

      if (set_aside != NULL)
        {
          report_set_aside (self, set_aside, error);
          g_array_remove_index (self->entries, self->n_listed);
          continue;
        }
      if (self->unfinished == NULL && match != NULL
          && !bs_game_is_over (bs_match_get_position (match)))
        {
          self->unfinished = g_object_ref (match);
          self->unfinished_index = self->n_listed;
        }

      GtkWidget *row = make_row (entry, match, error);
      gtk_widget_insert_before (row, GTK_WIDGET (self), self->more);
      first = first != NULL ? first : row;
      self->n_listed++;
    }
  gtk_widget_set_visible (self->none, self->entries->len == 0);

  g_autofree char *label =
      g_strdup_printf (_ ("Show _More (%u)"), self->entries->len - self->n_listed);
  gtk_button_set_label (GTK_BUTTON (self->more), label);
  bs_set_accessible_mnemonic (self->more, label);
  gtk_widget_set_visible (self->more, self->n_listed < self->entries->len);
  return first;
}

static void
on_more_clicked (BsMatchList *self)
{
  GtkWidget *first = list_up_to (self, self->n_listed + LISTED_AT_A_TIME);

  if (first != NULL && !gtk_widget_get_visible (self->more))
    gtk_widget_child_focus (first, GTK_DIR_TAB_FORWARD);
}

void
bs_match_list_reload (BsMatchList *self)
{
  GtkWidget *list = GTK_WIDGET (self);
  const guint n_listed = MAX (self->n_listed, LISTED_AT_FIRST);

  g_clear_pointer (&self->entries, g_array_unref);
  self->entries = bs_library_list ();
  self->n_listed = 0;
  g_clear_object (&self->unfinished);
  bs_box_clear (list);
  self->none =
      bs_add (list, bs_centred (bs_paragraph_new (
                        _ ("None yet. Every match is saved here as you play."), "dim roomy")));
  self->more = bs_add (list, bs_styled (bs_button_new ("", NULL), "flat"));
  g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (on_more_clicked), self);
  list_up_to (self, n_listed);
}

BsMatch *
bs_match_list_get_unfinished (BsMatchList *self, const BsLibraryEntry **entry)
{
  if (self->unfinished != NULL)
    *entry = &g_array_index (self->entries, BsLibraryEntry, self->unfinished_index);
  return self->unfinished;
}

gboolean
bs_match_list_is_stale (BsMatchList *self)
{
  g_autoptr (GArray) now = bs_library_list ();

  return now->len != self->entries->len
         || (now->len > 0
             && g_array_index (now, BsLibraryEntry, 0).modified
                    != g_array_index (self->entries, BsLibraryEntry, 0).modified);
}

static void
bs_match_list_finalize (GObject *object)
{
  g_clear_pointer (&BS_MATCH_LIST (object)->entries, g_array_unref);
  g_clear_object (&BS_MATCH_LIST (object)->unfinished);
  G_OBJECT_CLASS (bs_match_list_parent_class)->finalize (object);
}

static void
bs_match_list_class_init (BsMatchListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_match_list_finalize;
  damaged_signal = g_signal_new ("damaged", BS_TYPE_MATCH_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
bs_match_list_init (BsMatchList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  bs_styled (GTK_WIDGET (self), "card matches");
}
