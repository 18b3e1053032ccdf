#include "gui/dialogs/bs-about.h"

#include "bs-config.h"
#include "gui/dialogs/bs-dialogs.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-readable.h"

#include <glib/gi18n.h>

GtkWindow *
bs_about_new (GtkWindow *parent)
{
  GtkWindow *window = bs_side_window_new (parent, _ ("About Binary Snake"));
  g_autofree char *version = g_strdup_printf (_ ("Version %s"), BS_VERSION);
  GtkWidget *content =
      bs_styled (bs_readable_new (GTK_ORIENTATION_VERTICAL, 10, version), "content");
  GtkWidget *icon = bs_add (
      content, g_object_new (GTK_TYPE_IMAGE, "icon-name", BS_APP_ID, "pixel-size", 128, NULL));

  bs_set_accessible_name (icon, g_get_application_name ());
  bs_add (content, bs_centred (bs_label_new (g_get_application_name (), "heading-1")));
  bs_add (content, bs_centred (bs_label_new (version, "dim")));
  gtk_label_set_max_width_chars (
      GTK_LABEL (bs_add (content, bs_centred (bs_paragraph_new (
                                      _ ("Learn binary, octal and hexadecimal by playing, and see "
                                         "exactly where a conversion slipped."),
                                      NULL)))),
      40);
  g_object_set (window, "child", content, "resizable", FALSE, "modal", TRUE, NULL);
  return window;
}
