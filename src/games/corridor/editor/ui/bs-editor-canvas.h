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
/* Draws @way, which may be NULL, until the draft changes. */
void bs_editor_canvas_show_way (BsEditorCanvas *self, GArray *way);
/* Has a screen reader say @text, and then what is under the cursor. */
void bs_editor_canvas_say (BsEditorCanvas *self, const char *text);
/* Repeats the last speech, which may have been cut off, and then says @text. */
void bs_editor_canvas_say_also (BsEditorCanvas *self, const char *text);
