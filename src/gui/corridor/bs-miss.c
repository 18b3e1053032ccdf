#include "gui/corridor/bs-miss.h"

#include "gui/widgets/bs-clamp.h"
#include "gui/widgets/bs-controls.h"
#include "gui/widgets/bs-verdict.h"
#include "gui/widgets/bs-working-view.h"
#include "numbers/bs-number.h"
#include "questions/conversion/bs-conversion.h"
#include "text/bs-speech.h"

static gboolean
is_fatal (BsCorridor *position, BsAction move)
{
  BsRefusal refusal;
  g_autoptr (BsPosition) next = bs_position_play (BS_POSITION (position), move, &refusal);

  return bs_position_get_state (next) == BS_STATE_LOST;
}

BsMiss
bs_miss_of_move (BsCorridor *position, BsAction move, const BsCell *target)
{
  const BsBase base = bs_corridor_get_terms (position)->base;
  g_autofree char *digits = bs_number_write (move.number, base);
  BsAction meant = move;

  if (target != NULL)
    meant.number = bs_cell_distance (bs_corridor_get_snake (position), *target);
  else if (!is_fatal (position, move) || !bs_number_read (digits, BS_BASE_DEC, &meant.number, NULL)
           || is_fatal (position, meant))
    meant = move;

  const BsQuestion question =
      bs_conversion_question ((BsConversion){ BS_BASE_DEC, base }, meant.number);
  return (BsMiss){ meant.number != move.number, question,
                   bs_conversion_answer (question, move.number) };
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
