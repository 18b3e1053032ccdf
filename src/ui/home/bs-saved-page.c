#include "ui/home/bs-saved-page.h"

#include "ui/home/bs-match-list.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 930

struct _BsSavedPage
{
  BsPage parent;

  BsLibrary *library; /* the list keeps it alive */
  BsMatchList *list;
  GtkWidget *empty;
  guint revision_shown;
  guint refresh_source;
};

G_DEFINE_FINAL_TYPE (BsSavedPage, bs_saved_page, BS_TYPE_PAGE)

static void
reload (BsSavedPage *self)
{
  bs_match_list_reload (self->list);
  self->revision_shown = bs_library_get_revision (self->library);
  gtk_widget_set_visible (self->empty, !gtk_widget_get_visible (GTK_WIDGET (self->list)));

  GtkWidget *first = gtk_widget_get_visible (self->empty) ? self->empty : GTK_WIDGET (self->list);
  bs_page_set_default_focus (BS_PAGE (self), first, NULL);
}

void
bs_saved_page_refresh (BsSavedPage *self)
{
  /* Rebuilds only after a real change, since that moves the focus and closes any menu. */
  if (self->revision_shown == bs_library_get_revision (self->library))
    bs_match_list_update_counts (self->list);
  else
    reload (self);
}

static void
refresh_when_idle (gpointer data)
{
  BsSavedPage *self = data;

  self->refresh_source = 0;
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    bs_saved_page_refresh (self);
}

static void
on_library_changed (BsSavedPage *self)
{
  if (self->refresh_source == 0)
    self->refresh_source = g_idle_add_once (refresh_when_idle, self);
}

BsPage *
bs_saved_page_new (BsWindow *window)
{
  BsSavedPage *self = g_object_new (BS_TYPE_SAVED_PAGE, "title", _ ("Saved matches"), NULL);
  GtkWidget *content = bs_styled (bs_column_new (0), "content");
  const char *nothing = _ ("Every match that you play is saved here by itself.");

  bs_page_set_night (BS_PAGE (self));
  self->library = bs_profile_get_library (bs_window_get_profile (window));
  self->list = bs_match_list_new (self->library);
  bs_add (content, GTK_WIDGET (self->list));
  self->empty = bs_add (
      content, bs_styled (bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, nothing), "card roomy"));
  bs_add (self->empty, bs_paragraph_new (nothing, "dim"));
  bs_add (GTK_WIDGET (self), bs_scrolled_new (content, PAGE_WIDTH));
  g_signal_connect_object (self->library, "changed", G_CALLBACK (on_library_changed), self,
                           G_CONNECT_SWAPPED);
  reload (self);
  return BS_PAGE (self);
}

static void
bs_saved_page_finalize (GObject *object)
{
  g_clear_handle_id (&BS_SAVED_PAGE (object)->refresh_source, g_source_remove);
  G_OBJECT_CLASS (bs_saved_page_parent_class)->finalize (object);
}

static void
bs_saved_page_class_init (BsSavedPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bs_saved_page_finalize;
}

static void
bs_saved_page_init (BsSavedPage *self)
{
}
