/* The corridor's controls: a direction, the steps, and what came of the last move.
 *
 * Its direction buttons activate `corridor.aim`, which the page around it provides. */
#pragma once

#include "games/corridor/bs-corridor.h"
#include "gui/widgets/bs-number-field.h"
#include "gui/widgets/bs-verdict.h"

#define BS_TYPE_MOVE_PANEL (bs_move_panel_get_type ())
G_DECLARE_FINAL_TYPE (BsMovePanel, bs_move_panel, BS, MOVE_PANEL, GtkBox)

BsMovePanel *bs_move_panel_new (BsBase base);
BsNumberField *bs_move_panel_get_field (BsMovePanel *self);
void bs_move_panel_show_direction (BsMovePanel *self, BsDirection direction);

void bs_move_panel_show_last_move (BsMovePanel *self, BsCorridor *position, const BsMiss *miss);
/* A hint, a refusal or a target, in place of the last move. */
void bs_move_panel_show_note (BsMovePanel *self, const char *note);
