/* Cells of the forest as its rulers name them: 9-B, 9B or B9. */
#pragma once

#include "games/archers/bs-archers.h"

/* FALSE unless all of @text is such a name. The cell may be off the board. */
gboolean bs_cell_name_read (const char *text, BsCell *cell);

/* The one step that takes the archer on turn to @cell. What stands there is the rules' matter. */
gboolean bs_find_step_to (BsArchers *duel, BsCell cell, BsDirection *direction, GError **error);
