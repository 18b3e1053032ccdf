/* The editor's board, which is painted with the palette's brush by mouse or by keyboard.
 *
 * Signal: `refused` (const char *why), when a cell could not be painted. */
#pragma once

#include "games/corridor/editor/model/bs-editor.h"
#include "games/corridor/editor/ui/bs-editor-palette.h"

#define BS_TYPE_EDITOR_CANVAS (bs_editor_canvas_get_type ())
G_DECLARE_FINAL_TYPE (BsEditorCanvas, bs_editor_canvas, BS, EDITOR_CANVAS, GtkBox)

/* @palette must outlive it. */
BsEditorCanvas *bs_editor_canvas_new (BsEditor *editor, BsEditorPalette *palette);
/* The widget that takes the focus. */
GtkWidget *bs_editor_canvas_get_board (BsEditorCanvas *self);
/* Until the draft changes. @way may be NULL. */
void bs_editor_canvas_show_way (BsEditorCanvas *self, GArray *way);
/* Has a screen reader say @text, and then what is under the cursor. */
void bs_editor_canvas_say (BsEditorCanvas *self, const char *text);
/* Has it say @text after what it was last given, which it may not have finished. */
void bs_editor_canvas_say_also (BsEditorCanvas *self, const char *text);
