/* The shelf of toys, and each toy by itself, large enough for a projector.
 *
 * Other features may activate `win.toy (s)` on a toy's id. */
#include "toys/ui/bs-toy-parts.h"
#include "toys/ui/bs-toy-view.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

#define SCREEN_SHELF "toys"
/* Its subject is a BsToy. */
#define SCREEN_TOY "toy"
#define SHELF_WIDTH 860
#define LARGEST_SCALE 4

static GtkWidget *
make_card (const BsToyLook *look)
{
  GtkWidget *row = bs_captioned_row_new (bs_centred (bs_label_new (look->emblem, "emblem")),
                                         bs_paragraph_new (_ (look->name), "heading-2"),
                                         bs_paragraph_new (_ (look->blurb), "dim"), NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", row, "action-name", "win.toy",
                                  "action-target", g_variant_new_string (look->rules->id), NULL);

  bs_set_accessible_name (card, _ (look->name));
  bs_set_accessible_description (card, _ (look->blurb));
  return bs_styled (card, "card toy-card");
}

static BsPage *
build_shelf (BsWindow *window)
{
  BsPage *page = bs_page_new (NULL);
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 10, "column-spacing", 10, "row-homogeneous", TRUE,
                    "column-homogeneous", TRUE, "valign", GTK_ALIGN_START, NULL);

  for (int i = 0; bs_toy_looks ()[i] != NULL; i++)
    gtk_grid_attach (GTK_GRID (grid), make_card (bs_toy_looks ()[i]), i % 2, i / 2, 1, 1);
  bs_add (GTK_WIDGET (page), bs_scrolled_new (bs_styled (grid, "content"), SHELF_WIDTH));
  bs_page_set_titles (page, _ ("Toys"), _ ("Things to handle, with no wrong answer"));
  bs_page_set_default_focus (page, gtk_widget_get_first_child (grid), NULL);
  return page;
}

static void
start_again (BsToy *toy)
{
  bs_toy_set_up (toy, bs_toy_get_rules (toy)->free_play);
}

static BsPage *
build_toy (BsWindow *window)
{
  BsToy *toy = BS_TOY (bs_window_get_route (window)->subject);
  const BsToyLook *look = bs_toy_get_look (toy);
  BsPage *page = bs_page_new (_ (look->name));
  GtkWidget *view = bs_add (GTK_WIDGET (page), bs_toy_view_new (toy, LARGEST_SCALE));
  GtkWidget *footer = bs_add (GTK_WIDGET (page), bs_styled (bs_row_new (10), "toy-footer"));
  GtkWidget *first = bs_toy_find_control (view, NULL);
  g_autofree char *shown = bs_toy_gather_speech (view, FALSE);

  gtk_widget_set_hexpand (bs_add (footer, bs_paragraph_new (_ (look->blurb), "dim")), TRUE);
  g_signal_connect_object (bs_add (footer, bs_button_new (_ ("Start _Again"), NULL)), "clicked",
                           G_CALLBACK (start_again), toy, G_CONNECT_SWAPPED);
  bs_add (footer, bs_button_new (_ ("_Full Screen"), "win.fullscreen"));
  bs_styled (view, "toy-alone");
  bs_set_accessible_name (view, _ (look->name));
  bs_set_accessible_description (first, shown);
  bs_page_set_default_focus (page, first, NULL);
  return page;
}

static void
open_toy (GSimpleAction *action, GVariant *id, gpointer window)
{
  g_autoptr (BsToy) toy = bs_toy_new (g_variant_get_string (id, NULL));

  if (toy != NULL)
    bs_window_go (window, (BsRoute){ SCREEN_TOY, .subject = G_OBJECT (toy) });
}

static const BsScreen screens[] = {
  { SCREEN_SHELF, build_shelf, "numbers" },
  { SCREEN_TOY, build_toy, "numbers", .has_subject = TRUE },
  { NULL },
};

static const GActionEntry actions[] = { { "toy", open_toy, "s" }, { NULL } };

const BsFeature bs_toys_feature = { .screens = screens, .actions = actions };
