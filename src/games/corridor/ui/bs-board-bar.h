/* The strip under the board. With moving dangers, it has their legend and the look-ahead. For a
 * long board, it has the minimap and the zoom. Its buttons activate the page's
 * `corridor.look-ahead`. */
#pragma once

#include "games/corridor/ui/bs-corridor-scene.h"
#include "play/ui/bs-grid-view.h"

#define BS_TYPE_BOARD_BAR (bs_board_bar_get_type ())
G_DECLARE_FINAL_TYPE (BsBoardBar, bs_board_bar, BS, BOARD_BAR, GtkBox)

/* @scene is the one that @view shows. */
BsBoardBar *bs_board_bar_new (BsGridView *view, const BsCorridorScene *scene);
/* Call it when the scene's position or look ahead has changed. */
void bs_board_bar_update (BsBoardBar *self);
