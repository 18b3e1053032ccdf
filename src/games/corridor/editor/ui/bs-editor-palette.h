/* The editor's brushes, with a line that says what the chosen one does and takes its options. */
#pragma once

#include <gtk/gtk.h>

#include "games/corridor/editor/model/bs-draft.h"

/* The key that chooses each brush. */
#define BS_BRUSH_KEYS "1234567890G"
#define BS_N_BRUSHES (sizeof BS_BRUSH_KEYS - 1)

#define BS_TYPE_EDITOR_PALETTE (bs_editor_palette_get_type ())
G_DECLARE_FINAL_TYPE (BsEditorPalette, bs_editor_palette, BS, EDITOR_PALETTE, GtkBox)

/* Fits the numbers of pads and doors to the card of @draft. */
void bs_editor_palette_follow (BsEditorPalette *self, const BsDraft *draft);
BsBrush bs_editor_palette_get_brush (BsEditorPalette *self);
/* @kind counts from 0, from the left. */
void bs_editor_palette_choose (BsEditorPalette *self, guint kind);
/* Takes the next of the brush's directions, bits, operations or bases. */
void bs_editor_palette_cycle (BsEditorPalette *self);
/* Adds @amount to the number of the pad or the door, if that is the brush. */
void bs_editor_palette_adjust (BsEditorPalette *self, int amount);
const char *bs_editor_palette_get_description (BsEditorPalette *self);
