#include "gui/widgets/bs-banner.h"

#include "gui/widgets/bs-controls.h"

#include <glib/gi18n.h>

GtkWidget *
bs_banner_new (const char *text, const char *style)
{
  GtkWidget *banner = g_object_new (GTK_TYPE_BOX, "spacing", 10, "hexpand", FALSE,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);

  /* In a column of its own: beside a button, a label's baseline makes GTK 4.8 mismeasure the row.
   */
  GtkWidget *words = bs_add (banner, bs_column_new (0));
  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  bs_add (words, bs_paragraph_new (text, NULL));
  bs_set_accessible_name (banner, text);
  return bs_styled (bs_styled (banner, "banner"), style);
}

void
bs_banner_add_dismiss (GtkWidget *banner)
{
  GtkWidget *button =
      bs_add (banner, bs_styled (bs_icon_button_new ("window-close-symbolic", _ ("Dismiss"), NULL),
                                 "flat circular"));

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_widget_hide), banner);
}

GtkWidget *
bs_first_run_banner_new (const char *text, GSettings *settings, const char *key)
{
  GtkWidget *banner = bs_banner_new (text, "briefing");

  gtk_widget_set_focus_on_click (
      bs_add (banner, bs_styled (bs_button_new (_ ("Rules"), "win.help"), "flat")), FALSE);
  bs_banner_add_dismiss (banner);
  g_settings_bind (settings, key, banner, "visible",
                   G_SETTINGS_BIND_INVERT_BOOLEAN | G_SETTINGS_BIND_NO_SENSITIVITY);
  return banner;
}
