/* The level editor's page: the palette, the board, the solver's verdict and the buttons. */
#pragma once

#include "games/corridor/editor/model/bs-editor.h"
#include "ui/shell/bs-window.h"
#include "ui/widgets/bs-page.h"

#define BS_SCREEN_EDITOR "editor"
/* A match on the draft, which is neither kept nor counted. */
#define BS_SCREEN_TRIAL "trial"

#define BS_TYPE_EDITOR_PAGE (bs_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (BsEditorPage, bs_editor_page, BS, EDITOR_PAGE, BsPage)

BsPage *bs_editor_page_new (BsWindow *window);
