/* Sets up a generated corridor. */
#include "gui/app/bs-pages.h"

#include "gui/app/bs-settings.h"
#include "gui/dialogs/bs-board-rows.h"
#include "gui/widgets/bs-controls.h"
#include "text/bs-number-text.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 720

static void
choose_preset (GtkWidget *button, GSettings *settings)
{
  const BsCorridorOptions *preset = bs_corridor_presets;

  for (GtkWidget *before = button; (before = gtk_widget_get_prev_sibling (before)) != NULL;)
    preset++;
  g_settings_set_int (settings, "corridor-length", (int) preset->length);
  g_settings_set_int (settings, "guards", (int) preset->guards);
  g_settings_set_int (settings, "lasers", (int) preset->lasers);
  g_settings_set_string (settings, "corridor-base", "auto");
}

static void
mark_preset (GtkWidget *row, const char *key, GSettings *settings)
{
  const BsCorridorOptions chosen = bs_settings_get_corridor (settings);
  const BsCorridorOptions *preset = bs_corridor_presets;

  for (GtkWidget *button = gtk_widget_get_first_child (row); button != NULL;
       button = gtk_widget_get_next_sibling (button), preset++)
    bs_set_class (button, "next", preset == bs_corridor_find_preset (&chosen));
}

static GtkWidget *
make_presets (GSettings *settings)
{
  GtkWidget *row = bs_row_new (10);

  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  for (guint i = 0; i < BS_N_CORRIDOR_PRESETS; i++)
    {
      const BsCorridorOptions *preset = &bs_corridor_presets[i];
      g_autofree char *size =
          g_strdup_printf (_ ("%1$u columns, %2$u guards"), preset->length, preset->guards);
      g_autofree char *name = g_strdup_printf ("%s: %s", bs_base_name (preset->base), size);
      GtkWidget *content = bs_column_new (2);
      GtkWidget *button = bs_add (
          row, g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE, NULL));

      bs_add (content, bs_label_new (bs_base_name (preset->base), "heading-2"));
      bs_add (content, bs_label_new (size, "small dim"));
      bs_set_accessible_name (bs_styled (button, "card mission"), name);
      g_signal_connect_object (button, "clicked", G_CALLBACK (choose_preset), settings, 0);
    }
  g_signal_connect_object (settings, "changed", G_CALLBACK (mark_preset), row, G_CONNECT_SWAPPED);
  mark_preset (row, NULL, settings);
  return row;
}

BsPage *
bs_free_play_page_new (GSettings *settings)
{
  BsPage *page = bs_page_new (_ ("Corridor"));
  GtkWidget *content = bs_styled (bs_column_new (14), "content");

  bs_add (GTK_WIDGET (page), bs_corridor_tabs_new (FALSE));
  bs_add (content, make_presets (settings));

  GtkWidget *form = bs_add (content, bs_form_new ());
  bs_form_add_corridor (form, settings, TRUE);
  /* Translators: a base is a number system, such as binary. */
  bs_form_add_choices (form, _ ("_Base"), "corridor-base",
                       (BsChoice[]){ { _ ("By length"), "'auto'" },
                                     { bs_base_name (BS_BASE_BIN), "'bin'" },
                                     { bs_base_name (BS_BASE_OCT), "'oct'" },
                                     { bs_base_name (BS_BASE_HEX), "'hex'" },
                                     { NULL } });
  bs_add (GTK_WIDGET (page), bs_scrolled_new (content, PAGE_WIDTH));
  bs_page_add_footer (page, bs_button_new (_ ("_Play"), "win.play-corridor"));
  return page;
}
