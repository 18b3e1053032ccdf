#include "games/corridor/ui/bs-outcome-panel.h"

#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

BsOutcomePanel
bs_outcome_panel_new (gboolean is_good, const char *title, GtkWidget *footer)
{
  BsOutcomePanel self = { bs_styled (bs_column_new (6), "outcome") };
  GtkWidget *top = bs_add (self.root, bs_row_new (14));

  gtk_widget_set_valign (self.root, GTK_ALIGN_CENTER);
  bs_add (top, bs_sprite_new (is_good ? BS_ART_SNAKE_CHEERING : BS_ART_SNAKE_CAUGHT,
                              footer != NULL ? 56 : 80));
  self.words = bs_add (top, bs_column_new (2));
  /* Without a least width, the window would be made tall enough for one letter a line. */
  g_object_set (self.words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "width-request", 180,
                NULL);
  bs_add (self.words, bs_paragraph_new (title, is_good ? "heading-2 good" : "heading-2 bad"));
  self.buttons = bs_add (top, bs_row_new (8));
  gtk_widget_set_valign (self.buttons, GTK_ALIGN_CENTER);
  if (footer != NULL)
    bs_add (self.root, footer);
  return self;
}

void
bs_outcome_panel_add_line (const BsOutcomePanel *self, char *text, const char *classes)
{
  if (text != NULL)
    bs_add (self->words, bs_paragraph_new (text, classes));
  g_free (text);
}
