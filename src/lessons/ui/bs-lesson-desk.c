#include "lessons/ui/bs-lesson-desk.h"

#include "text/bs-number-text.h"
#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-readable.h"

BsDesk
bs_desk_add (GtkWidget *box)
{
  g_type_ensure (BS_TYPE_ADVICE_CARD);
  g_type_ensure (BS_TYPE_READABLE);

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (BS_UI_FOLDER "bs-lesson-desk.ui");
  return (BsDesk){ bs_add (box, GTK_WIDGET (gtk_builder_get_object (builder, "root"))),
                   GTK_WIDGET (gtk_builder_get_object (builder, "paper")),
                   GTK_WIDGET (gtk_builder_get_object (builder, "speaker")),
                   BS_ADVICE_CARD (gtk_builder_get_object (builder, "card")),
                   GTK_WIDGET (gtk_builder_get_object (builder, "buttons")) };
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
