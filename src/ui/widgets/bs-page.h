/* What fills a window. A page shows a model and asks for things through the window's actions, so
 * it can be thrown away and built again, as a change of language does.
 *
 * In a template, a child of type "scrolled" scrolls at no more than the property `content-width`,
 * and one of type "footer" is the main button. */
#pragma once

#include <gtk/gtk.h>

#define BS_TYPE_PAGE (bs_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (BsPage, bs_page, BS, PAGE, GtkBox)

struct _BsPageClass
{
  GtkBoxClass parent;

  /* Sees a key before the focused widget does; may be NULL. */
  gboolean (*handle_key) (BsPage *self, guint key, GdkModifierType held);
  /* Saves what was typed, just before the page is replaced; may be NULL. */
  void (*leave) (BsPage *self);
};

BsPage *bs_page_new (const char *title);

/* They are the properties `title` and `subtitle`. @subtitle may be NULL. */
void bs_page_set_titles (BsPage *self, const char *title, const char *subtitle);

/* Makes the whole window dark, header and all, while this page is in it. Call it before that. */
void bs_page_set_night (BsPage *self);
/* The property `help-costs-star`: whether the next hint takes a star away. */
void bs_page_set_help_costs_star (BsPage *self, gboolean costs);

/* Gives @focus the keyboard and Enter to @default_button, which may be NULL, now or as soon as the
 * page is in a window. */
void bs_page_set_default_focus (BsPage *self, GtkWidget *focus, GtkWidget *default_button);
/* Restores that focus and default button. */
void bs_page_take_focus (BsPage *self);

gboolean bs_page_handle_key (BsPage *self, guint key, GdkModifierType held);
void bs_page_leave (BsPage *self);
/* Ignores Enter for half a second, so that a verdict is not dismissed before it is seen. */
void bs_page_guard_verdict (BsPage *self);
gboolean bs_page_guards_verdict (BsPage *self);

/* Adds a row under the scrolling part with the page's main button, which it makes the default. */
GtkWidget *bs_page_add_footer (BsPage *self, GtkWidget *main_button);
