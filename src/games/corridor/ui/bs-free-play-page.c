#include "games/corridor/ui/bs-free-play-page.h"

#include "games/corridor/ui/bs-corridor-settings.h"
#include "games/corridor/ui/bs-corridor-tabs.h"
#include "games/corridor/ui/bs-hall.h"
#include "text/bs-number-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-form.h"

#include <glib/gi18n.h>

struct _BsFreePlayPage
{
  BsPage parent;

  GtkWidget *presets;
  GtkWidget *form;
  GtkWidget *base;
};

G_DEFINE_FINAL_TYPE (BsFreePlayPage, bs_free_play_page, BS_TYPE_PAGE)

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
mark_preset (GtkWidget *first, const char *key, GSettings *settings)
{
  const BsCorridorOptions chosen = bs_settings_get_corridor (settings);
  const BsCorridorOptions *preset = bs_corridor_presets;

  for (GtkWidget *button = first; button != NULL;
       button = gtk_widget_get_next_sibling (button), preset++)
    bs_set_class (button, "next", preset == bs_corridor_find_preset (&chosen));
}

static void
add_presets (GtkWidget *holder, GSettings *settings)
{
  static const BsArt arts[BS_N_CORRIDOR_PRESETS] = { BS_ART_SNAKE, BS_ART_GUARD, BS_ART_TERMINAL };
  BsHall *hall = bs_hall_new (BS_LOOK_OFFICE, NULL);
  GtkWidget *buttons[BS_N_CORRIDOR_PRESETS];

  bs_add (holder, GTK_WIDGET (hall));
  for (guint i = 0; i < BS_N_CORRIDOR_PRESETS; i++)
    {
      const BsCorridorOptions *preset = &bs_corridor_presets[i];
      g_autofree char *size =
          g_strdup_printf (_ ("%1$u columns, %2$u guards"), preset->length, preset->guards);
      g_autofree char *name = g_strdup_printf ("%s: %s", bs_base_name (preset->base), size);
      GtkWidget *caption = bs_column_new (0);

      bs_add (caption, bs_centred (bs_label_new (bs_base_name (preset->base), "heading-2")));
      bs_add (caption, bs_centred (bs_label_new (size, "small")));
      buttons[i] = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
      bs_hall_add (hall, buttons[i], arts[i], caption, FALSE);
      bs_set_accessible_name (buttons[i], name);
      g_signal_connect_object (buttons[i], "clicked", G_CALLBACK (choose_preset), settings, 0);
    }
  g_signal_connect_object (settings, "changed", G_CALLBACK (mark_preset), buttons[0],
                           G_CONNECT_SWAPPED);
  mark_preset (buttons[0], NULL, settings);
}

static void
bs_free_play_page_class_init (BsFreePlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BS_TYPE_FORM_ROW);
  bs_widget_class_set_template (widget_class, "bs-free-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BsFreePlayPage, presets);
  gtk_widget_class_bind_template_child (widget_class, BsFreePlayPage, form);
  gtk_widget_class_bind_template_child (widget_class, BsFreePlayPage, base);
}

static void
bs_free_play_page_init (BsFreePlayPage *self)
{
  bs_widget_init_template (self);
  bs_page_set_night (BS_PAGE (self));
}

BsPage *
bs_free_play_page_new (GSettings *settings)
{
  BsFreePlayPage *self = g_object_new (BS_TYPE_FREE_PLAY_PAGE, NULL);

  gtk_box_prepend (GTK_BOX (self), bs_corridor_tabs_new ("free-play"));
  add_presets (self->presets, settings);
  bs_form_add_corridor (self->form, settings, TRUE);
  gtk_box_reorder_child_after (GTK_BOX (self->form), self->base,
                               gtk_widget_get_last_child (self->form));
  return BS_PAGE (self);
}
