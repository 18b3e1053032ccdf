#include "games/corridor/ui/bs-outcome-panel.h"

#include "ui/widgets/bs-controls.h"
#include "ui/widgets/bs-sprite.h"

struct _BsOutcomePanel
{
  GtkBox parent;

  GtkBox *top;
  GtkWidget *words;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (BsOutcomePanel, bs_outcome_panel, GTK_TYPE_BOX)

BsOutcomePanel *
bs_outcome_panel_new (gboolean is_good, const char *title, GtkWidget *footer)
{
  BsOutcomePanel *self = g_object_new (BS_TYPE_OUTCOME_PANEL, NULL);

  gtk_box_prepend (self->top, bs_sprite_new (is_good ? BS_ART_SNAKE_CHEERING : BS_ART_SNAKE_CAUGHT,
                                             footer != NULL ? 56 : 80));
  bs_add (self->words, bs_paragraph_new (title, is_good ? "heading-2 good" : "heading-2 bad"));
  if (footer != NULL)
    bs_add (GTK_WIDGET (self), footer);
  return self;
}

void
bs_outcome_panel_add_line (BsOutcomePanel *self, char *text, const char *classes)
{
  if (text != NULL)
    bs_add (self->words, bs_paragraph_new (text, classes));
  g_free (text);
}

GtkWidget *
bs_outcome_panel_get_buttons (BsOutcomePanel *self)
{
  return self->buttons;
}

static void
bs_outcome_panel_class_init (BsOutcomePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  bs_widget_class_set_template (widget_class, "bs-outcome-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BsOutcomePanel, top);
  gtk_widget_class_bind_template_child (widget_class, BsOutcomePanel, words);
  gtk_widget_class_bind_template_child (widget_class, BsOutcomePanel, buttons);
}

static void
bs_outcome_panel_init (BsOutcomePanel *self)
{
  bs_widget_init_template (self);
}
