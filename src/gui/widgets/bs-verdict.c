#include "gui/widgets/bs-verdict.h"

#include "gui/widgets/bs-clamp.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-readable.h"
#include "gui/widgets/bs-working-view.h"
#include "text/bs-speech.h"

GtkWidget *
bs_value_label_new (const BsValueText *value, const char *style)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  const gboolean is_long = strlen (value->digits) > 8;

  bs_set_class (bs_add (row, bs_label_new (value->digits, "figures")), "long", is_long);
  if (is_long)
    g_object_set (row, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 0, NULL);
  gtk_widget_set_valign (bs_add (row, bs_centred (bs_label_new (value->tag, "base"))),
                         GTK_ALIGN_END);
  bs_set_accessible_name (row, value->spoken);
  return bs_styled (bs_styled (row, "question"), style);
}

GtkWidget *
bs_verdict_mark_new (BsQuestion question, BsAnswer answer)
{
  const gboolean right = bs_question_is_right (question, answer);
  g_autofree char *headline = bs_verdict_headline (question, answer);
  GtkWidget *mark =
      gtk_image_new_from_icon_name (right ? "object-select-symbolic" : "window-close-symbolic");

  bs_set_accessible_name (mark, headline);
  return bs_styled (mark, right ? "mark good" : "mark bad");
}

GtkWidget *
bs_verdict_new (BsQuestion question, BsAnswer answer)
{
  g_autofree char *headline = bs_verdict_headline (question, answer);
  g_autofree char *explanation = bs_verdict_explanation (question, answer, BS_MEDIUM_EYE);
  g_autofree char *spoken = bs_verdict_spoken (question, answer);
  GtkWidget *row = bs_readable_new (GTK_ORIENTATION_HORIZONTAL, 10, spoken);

  gtk_widget_set_valign (bs_add (row, bs_verdict_mark_new (question, answer)), GTK_ALIGN_START);

  GtkWidget *words = bs_add (row, bs_column_new (2));
  gtk_widget_set_hexpand (words, TRUE);
  bs_add (words, bs_paragraph_new (headline, "strong"));
  bs_add (words, bs_paragraph_new (explanation, NULL));
  return row;
}

char *
bs_miss_spoken (const BsMiss *miss)
{
  return miss->happened ? bs_verdict_spoken (miss->question, miss->answer) : NULL;
}

GtkWidget *
bs_miss_button_new (const BsMiss *miss, const char *label)
{
  GtkWidget *content = bs_styled (bs_column_new (12), "roomy");
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", label, "use-underline", TRUE, "direction",
                    GTK_ARROW_UP, "halign", GTK_ALIGN_START, "focus-on-click", FALSE, NULL);

  bs_add (content, bs_verdict_new (miss->question, miss->answer));
  bs_add (content, bs_working_view_new (miss->question));
  gtk_menu_button_set_popover (
      GTK_MENU_BUTTON (button),
      g_object_new (GTK_TYPE_POPOVER, "child", bs_clamp_new (content, 520), NULL));
  bs_name_menu_button (button, label);
  bs_set_accessible_mnemonic (GTK_WIDGET (gtk_menu_button_get_popover (GTK_MENU_BUTTON (button))),
                              label);
  return button;
}
