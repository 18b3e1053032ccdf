/* Putting another level in the editor, and getting back those that it replaced. */
#pragma once

#include "games/corridor/editor/model/bs-draft.h"
#include "ui/shell/bs-window.h"

/* Opens @draft in the editor and says what became of the previous level, or shows why it cannot. */
void bs_editor_start_from (BsWindow *window, const BsDraft *draft);
/* A dialog of the kept drafts, from which one can be opened. */
void bs_editor_show_kept (BsWindow *window);
