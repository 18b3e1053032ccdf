#include "ui/widgets/bs-banner.h"

#include "ui/widgets/bs-controls.h"

#include <glib/gi18n.h>

/* GTK 4.8 mismeasures a row that wraps if two of its children have a baseline. A column has none.
 */
static GtkWidget *
add_without_baseline (GtkWidget *banner, GtkWidget *child)
{
  GtkWidget *column = bs_add (banner, bs_column_new (0));

  gtk_widget_set_valign (column, GTK_ALIGN_CENTER);
  return bs_add (column, child);
}

GtkWidget *
bs_banner_new (const char *text, const char *style)
{
  GtkWidget *banner = g_object_new (GTK_TYPE_BOX, "spacing", 10, "hexpand", FALSE,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);

  gtk_widget_set_hexpand (add_without_baseline (banner, bs_paragraph_new (text, NULL)), TRUE);
  bs_set_accessible_name (banner, text);
  return bs_styled (bs_styled (banner, "banner"), style);
}

void
bs_banner_add_dismiss (GtkWidget *banner)
{
  GtkWidget *button = add_without_baseline (
      banner, bs_styled (bs_icon_button_new ("window-close-symbolic", _ ("Dismiss"), NULL),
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

void
bs_toast_hide (GtkOverlay *overlay)
{
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (overlay));

  if (last == gtk_overlay_get_child (overlay))
    return;
  bs_announce (GTK_WIDGET (overlay), NULL);
  gtk_overlay_remove_overlay (overlay, last);
}

static int
measure_footer (GtkWidget *page)
{
  GtkWidget *last = page != NULL ? gtk_widget_get_last_child (page) : NULL;
  int height = 0;

  if (last != NULL && gtk_widget_has_css_class (last, "footer"))
    gtk_widget_measure (last, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
  return height;
}

void
bs_toast_show (GtkOverlay *overlay, const char *text, GtkWidget *button, GtkAlign valign)
{
  GtkWidget *toast = bs_banner_new (text, "toast");

  if (button != NULL)
    bs_add (toast, button);
  bs_banner_add_dismiss (toast);
  bs_toast_hide (overlay);
  /* The margin keeps it clear of the page's buttons. */
  g_object_set (toast, "halign", GTK_ALIGN_CENTER, "valign", valign, "margin-bottom",
                measure_footer (gtk_overlay_get_child (overlay)), NULL);
  gtk_overlay_add_overlay (overlay, toast);
  if (button != NULL)
    gtk_widget_grab_focus (button);
  bs_announce (toast, text);
}
