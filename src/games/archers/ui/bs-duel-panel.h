/* The panel beside the forest: the archers, whose turn it is, the buttons and this round's turns.
 * Its buttons activate the page's actions `duel.step`, `duel.shoot`, `duel.next` and `duel.retry`.
 */
#pragma once

#include "games/archers/rules/bs-archers.h"
#include "play/model/bs-match.h"

#include <gtk/gtk.h>

/* The setting that shows the cells under fire. */
#define BS_SHOW_FIRE_KEY "show-fire"

#define BS_TYPE_DUEL_PANEL (bs_duel_panel_get_type ())
G_DECLARE_FINAL_TYPE (BsDuelPanel, bs_duel_panel, BS, DUEL_PANEL, GtkBox)

/* @match must outlive the panel. */
BsDuelPanel *bs_duel_panel_new (BsMatch *match, GSettings *settings);
/* Shows the match's position. Returns the one button that leads on from it, or NULL. */
GtkWidget *bs_duel_panel_update (BsDuelPanel *self);
/* Shows an earlier position under the heading @status, for a review. */
void bs_duel_panel_show_earlier (BsDuelPanel *self, BsArchers *duel, const char *status);
/* A NULL @note hides the line. */
void bs_duel_panel_show_note (BsDuelPanel *self, const char *note, gboolean is_wrong);
