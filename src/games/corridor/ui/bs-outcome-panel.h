/* The panel that ends a match or a floor: Snake, a title, some lines and some buttons. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  GtkWidget *root;
  GtkWidget *words;
  GtkWidget *buttons; /* a GtkBox to add to */
} BsOutcomePanel;

/* @footer, which may be NULL, goes across the bottom. */
BsOutcomePanel bs_outcome_panel_new (gboolean is_good, const char *title, GtkWidget *footer);
/* Frees @text. NULL adds nothing. */
void bs_outcome_panel_add_line (const BsOutcomePanel *self, char *text, const char *classes);
