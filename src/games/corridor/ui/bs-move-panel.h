/* The corridor's controls: a line for the briefing or the news, and under it the direction pad, the
 * switches, the field and the tools. Its buttons activate the page's `corridor.aim`, `corridor.use`
 * and `corridor.go-back`. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "quiz/ui/bs-verdict.h"
#include "ui/widgets/bs-number-field.h"

#define BS_TYPE_MOVE_PANEL (bs_move_panel_get_type ())
G_DECLARE_FINAL_TYPE (BsMovePanel, bs_move_panel, BS, MOVE_PANEL, GtkBox)

/* @briefing may be NULL. */
BsMovePanel *bs_move_panel_new (BsCorridor *position, const char *briefing);
BsNumberField *bs_move_panel_get_field (BsMovePanel *self);

/* Presses the switch or the tool that has the letter @key; FALSE if none has. */
gboolean bs_move_panel_press (BsMovePanel *self, gunichar key);
/* As bs_bit_tiles_locate_charges(). */
gboolean bs_move_panel_locate_charges (BsMovePanel *self, guint bit, GtkWidget *other,
                                       graphene_point_t *centre);
/* The direction, the lane that way, and the charges. */
void bs_move_panel_show_choice (BsMovePanel *self, BsCorridor *position, BsDirection direction,
                                BsAid aid);
/* Outlines the next control to press for @move; none for NULL. */
void bs_move_panel_suggest (BsMovePanel *self, const BsCorridorAction *move);
/* Call it first at each position. The briefing stays up after a plain move. */
void bs_move_panel_show_last_move (BsMovePanel *self, BsCorridor *position, const BsMiss *miss);
/* These two take the place of the last move. A note is a hint, a refusal or a target. */
void bs_move_panel_show_note (BsMovePanel *self, const char *note);
void bs_move_panel_show_way_back (BsMovePanel *self, const char *note, guint index);
