#include "lessons/ui/bs-lesson-desk.h"

#include "text/bs-number-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

BsDesk
bs_desk_add (GtkWidget *box)
{
  BsDesk self = { bs_add (box, bs_styled (bs_row_new (16), "tutor desk")) };

  self.paper = bs_add (self.root, bs_styled (bs_column_new (8), "card paper"));
  g_object_set (self.paper, "hexpand", TRUE, "vexpand", TRUE, NULL);
  self.speaker = g_object_new (BS_TYPE_READABLE, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                               GTK_ALIGN_START, NULL);
  self.card = BS_ADVICE_CARD (bs_add (self.speaker, g_object_new (BS_TYPE_ADVICE_CARD, NULL)));

  GtkWidget *aside = bs_add (self.root, bs_styled (bs_column_new (10), "aside"));

  gtk_widget_set_hexpand (aside, FALSE);
  bs_add (aside, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                               "vexpand", TRUE, "focusable", FALSE, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_GROUP, "child", self.speaker, NULL));
  self.buttons = bs_add (aside, bs_column_new (6));
  return self;
}

void
bs_desk_say (const BsDesk *self, BsAdvice advice)
{
  g_autofree char *marked = g_strconcat (
      advice.heading, ". ", advice.body != NULL ? advice.body : "", " ", advice.question, NULL);
  g_autofree char *spoken = bs_sentence (marked, BS_MEDIUM_EAR);

  bs_advice_card_show (self->card, advice);
  bs_say_name (self->speaker, spoken);
}

GtkWidget *
bs_desk_add_button (const BsDesk *self, const char *label, GCallback clicked, gpointer data)
{
  GtkWidget *button = bs_add (self->buttons, bs_button_new (label, NULL));

  if (clicked != NULL)
    g_signal_connect_swapped (button, "clicked", clicked, data);
  return button;
}
