/* Putting another level in the editor, and getting back those that it replaced. */
#pragma once

#include "games/corridor/editor/model/bs-draft.h"
#include "ui/shell/bs-window.h"

/* Gives @draft to the editor on show, and says what became of the level before; or says why it
 * cannot. */
void bs_editor_start_from (BsWindow *window, const BsDraft *draft);
/* A dialog of the kept drafts, from which one can be opened. */
void bs_editor_show_kept (BsWindow *window);
