#include "ui/shell/bs-header.h"

#include "sound/ui/bs-sound-feature.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-menus.h"

#include <glib/gi18n.h>

struct _BsHeader
{
  GObject parent;

  GtkWindow *window;
  BsPage *page;
  GtkWidget *title;
  GtkWidget *subtitle;
  GtkWidget *start;
  GtkWidget *hint; /* these two only while playing */
  GtkWidget *cost;
};

G_DEFINE_FINAL_TYPE (BsHeader, bs_header, G_TYPE_OBJECT)

/* Returns the focus to the page, or Enter would open the menu again. */
static void
on_menu_closed (BsHeader *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->window)))
    bs_page_take_focus (self->page);
}

/* Built when it is first opened, to keep it out of start-up. */
static void
fill_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (BS_UI_FOLDER "bs-main-menu.ui");

  bs_menu_button_set_menu (button, G_MENU (gtk_builder_get_object (builder, "menu")));
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
show_titles (BsHeader *self, GParamSpec *pspec, BsPage *page)
{
  char *title;
  char *subtitle;

  g_object_get (page, "title", &title, "subtitle", &subtitle, NULL);
  gtk_window_set_title (self->window, title);
  bs_label_take_text (self->title, title);
  bs_label_take_text (self->subtitle, subtitle);
}

static void
show_cost (BsHeader *self, GParamSpec *pspec, BsPage *page)
{
  const char *hint = _ ("Suggest a move");
  gboolean costs;

  if (page != self->page)
    return;
  g_object_get (page, "help-costs-star", &costs, NULL);
  gtk_widget_set_visible (self->cost, costs);
  gtk_widget_set_tooltip_text (self->hint,
                               costs ? _ ("Suggest a move, at the cost of a star") : hint);
  bs_set_accessible_description (self->hint, costs ? _ ("It costs a star.") : "");
}

static GtkWidget *
add_text_button (GtkWidget *box, const char *label, const char *action, const char *tooltip)
{
  GtkWidget *button = bs_button_new (label, action);

  gtk_widget_set_focus_on_click (button, FALSE);
  bs_set_tooltip (button, tooltip);
  bs_set_accessible_description (button, tooltip);
  return bs_add (box, button);
}

void
bs_header_show (BsHeader *self, BsPage *page, BsHeaderKind kind)
{
  self->page = page;
  /* The home page has the name in large letters. */
  gtk_widget_set_opacity (self->title, kind == BS_HEADER_HOME ? 0 : 1);
  bs_box_clear (self->start);
  if (kind == BS_HEADER_HOME)
    {
      add_text_button (self->start, _ ("_Saved Matches"), "win.go::saved",
                       _ ("Go back to a match, rename it or delete it"));
      add_text_button (self->start, _ ("_Enter Code…"), "win.enter-code",
                       _ ("Play a code or a challenge"));
    }
  else
    bs_add (self->start, bs_icon_button_new ("go-previous-symbolic", _ ("Back"), "win.back"));
  if (kind == BS_HEADER_PLAYING)
    {
      GtkWidget *history = bs_add (self->start, bs_styled (bs_row_new (0), "linked"));

      bs_add (history, bs_icon_button_new ("edit-undo-symbolic", _ ("Undo"), "win.undo"));
      bs_add (history, bs_icon_button_new ("edit-redo-symbolic", _ ("Redo"), "win.redo"));
      self->hint = add_text_button (self->start, _ ("H_int"), "win.hint", NULL);
      self->cost = bs_add (self->start, bs_label_new ("−1 ★", "small dim"));
      g_signal_connect_object (page, "notify::help-costs-star", G_CALLBACK (show_cost), self,
                               G_CONNECT_SWAPPED);
      show_cost (self, NULL, page);
    }
  g_signal_connect_object (page, "notify::subtitle", G_CALLBACK (show_titles), self,
                           G_CONNECT_SWAPPED);
  show_titles (self, NULL, page);
}

BsHeader *
bs_header_new (GtkWindow *window)
{
  BsHeader *self = g_object_new (BS_TYPE_HEADER, NULL);
  GtkWidget *titles = bs_column_new (0);
  GtkHeaderBar *bar = g_object_new (GTK_TYPE_HEADER_BAR, "title-widget", titles, NULL);
  GtkWidget *menu = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "open-menu-symbolic",
                                  "primary", TRUE, "focus-on-click", FALSE, NULL);

  self->window = window;
  self->title = bs_add (titles, bs_centred (bs_ellipsized (bs_label_new (NULL, "title"))));
  self->subtitle = bs_add (titles, bs_centred (bs_ellipsized (bs_label_new (NULL, "subtitle"))));
  self->start = bs_row_new (6);
  gtk_widget_set_valign (titles, GTK_ALIGN_CENTER);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (menu), fill_menu, self, NULL);
  bs_set_tooltip (menu, _ ("Main menu"));
  bs_name_menu_button (menu, _ ("Main menu"));
  gtk_header_bar_pack_start (bar, self->start);
  gtk_header_bar_pack_end (bar, menu);
  gtk_header_bar_pack_end (bar, bs_sound_button_new ());
  gtk_window_set_titlebar (window, GTK_WIDGET (bar));
  /* GTK hides the bar on entering full screen, but not one that is set while there. */
  gtk_widget_set_child_visible (GTK_WIDGET (bar), !gtk_window_is_fullscreen (window));
  return self;
}

static void
bs_header_class_init (BsHeaderClass *klass)
{
}

static void
bs_header_init (BsHeader *self)
{
}
