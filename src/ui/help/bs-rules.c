#include "ui/help/bs-rules.h"

#include "play/model/bs-match-file.h"
#include "play/ui/bs-grid-view.h"
#include "text/bs-number-text.h"
#include "ui/widgets/bs-cards.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-magnifier.h"
#include "ui/widgets/bs-readable.h"
#include "ui/widgets/bs-sprite.h"

#include <glib/gi18n.h>

#define FOLDER "/com/example/BinarySnake/examples/"
#define BOARD_WIDTH 380
#define BOARD_HEIGHT 250
#define PICTURE_SIZE 48

BsMatch *
bs_example_load (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return bs_match_decode (bytes, NULL);
}

static void
size_board (GtkWidget *view)
{
  gtk_widget_set_size_request (view, bs_magnify (view, BOARD_WIDTH),
                               bs_magnify (view, BOARD_HEIGHT));
}

GtkWidget *
bs_example_new (BsScene *scene, GDestroyNotify free_scene, const char *style, const char *caption)
{
  g_autofree char *shown = bs_sentence (caption, BS_MEDIUM_EYE);
  g_autofree char *spoken = bs_sentence (caption, BS_MEDIUM_EAR);
  GtkWidget *row = bs_styled (bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 14, spoken), style);
  GtkWidget *view = bs_add (row, GTK_WIDGET (bs_grid_view_new (scene)));

  g_object_set_data_full (G_OBJECT (view), "scene", scene, free_scene);
  g_object_set (view, "focusable", FALSE, "can-target", FALSE, "hexpand", FALSE, "vexpand", FALSE,
                NULL);
  g_signal_connect (view, "realize", G_CALLBACK (size_board), NULL);
  gtk_widget_set_hexpand (bs_add (row, bs_paragraph_new (shown, NULL)), TRUE);
  return row;
}

void
bs_add_rules (GtkWidget *content, const BsRule *rules, const char *style)
{
  for (const BsRule *rule = rules; rule->title != NULL; rule++)
    {
      g_autofree char *shown = bs_sentence (_ (rule->text), BS_MEDIUM_EYE);
      g_autofree char *spoken = bs_sentence (_ (rule->text), BS_MEDIUM_EAR);
      g_autofree char *name = g_strdup_printf ("%s. %s", _ (rule->title), spoken);
      GtkWidget *card = bs_add (
          content, bs_styled (bs_readable_new (GTK_ORIENTATION_VERTICAL, 0, name), "card lead"));
      GtkWidget *tile = bs_styled (bs_row_new (0), style);

      gtk_widget_set_margin_end (tile, 6);
      bs_add (tile, bs_sprite_new (rule->art, PICTURE_SIZE));
      bs_add (card, bs_captioned_row_new (tile, bs_label_new (_ (rule->title), "strong"),
                                          bs_paragraph_new (shown, NULL), NULL));
    }
}
