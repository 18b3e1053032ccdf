/* The panel that ends a match or a floor: Snake, a title, some lines and some buttons. */
#pragma once

#include <gtk/gtk.h>

#define BS_TYPE_OUTCOME_PANEL (bs_outcome_panel_get_type ())
G_DECLARE_FINAL_TYPE (BsOutcomePanel, bs_outcome_panel, BS, OUTCOME_PANEL, GtkBox)

/* @footer, which may be NULL, goes across the bottom. */
BsOutcomePanel *bs_outcome_panel_new (gboolean is_good, const char *title, GtkWidget *footer);
/* Frees @text. NULL adds nothing. */
void bs_outcome_panel_add_line (BsOutcomePanel *self, char *text, const char *classes);
/* A GtkBox to add to. */
GtkWidget *bs_outcome_panel_get_buttons (BsOutcomePanel *self);
