#include "gui/pages/bs-miss.h"

#include "gui/widgets/bs-clamp.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-verdict.h"
#include "gui/widgets/bs-working-view.h"
#include "text/bs-speech.h"

#include <glib/gi18n.h>

char *
bs_miss_spoken (const BsMiss *miss)
{
  return miss->happened ? bs_verdict_spoken (miss->question, miss->answer) : NULL;
}

GtkWidget *
bs_miss_button_new (const BsMiss *miss)
{
  GtkWidget *content = bs_styled (bs_column_new (12), "roomy");
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Show the _Working"),
                                    "use-underline", TRUE, "direction", GTK_ARROW_UP, "halign",
                                    GTK_ALIGN_START, "focus-on-click", FALSE, NULL);

  bs_add (content, bs_verdict_new (miss->question, miss->answer));
  bs_add (content, bs_working_view_new (miss->question));
  gtk_menu_button_set_popover (
      GTK_MENU_BUTTON (button),
      g_object_new (GTK_TYPE_POPOVER, "child", bs_clamp_new (content, 520), NULL));
  bs_name_menu_button (button, _ ("Show the _Working"));
  return button;
}
