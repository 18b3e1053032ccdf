/* Draws the visible cells of a game's scene, and reports what the player points at.
 *
 * Signals:
 *   cell-chosen     (row, column) clicked, or Enter or Space on the inspecting cursor
 *   cell-inspected  (row, column) the cursor moved there
 *   scrolled        another part of the board shows
 *   animated        the scene's progress has changed */
#pragma once

#include "play/ui/bs-scene.h"
#include "play/ui/bs-viewport.h"

#define BS_TYPE_GRID_VIEW (bs_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (BsGridView, bs_grid_view, BS, GRID_VIEW, GtkWidget)

/* @scene must outlive the view. After changing it, queue a draw. */
BsGridView *bs_grid_view_new (BsScene *scene);

/* Call it when the scene's size may have changed. */
void bs_grid_view_reshape (BsGridView *self);

/* Keeps @cell in view, looking towards @ahead. The inspecting cursor starts from there anew. */
void bs_grid_view_follow (BsGridView *self, BsCell cell, BsCell ahead);
/* Runs the scene's progress from 0 to 1, unless animations are off. 0 ends what is running. */
void bs_grid_view_animate (BsGridView *self, guint duration_ms);

float bs_grid_view_get_progress (BsGridView *self);

const BsViewport *bs_grid_view_get_viewport (BsGridView *self);
void bs_grid_view_scroll_to (BsGridView *self, float column);
void bs_grid_view_turn_page (BsGridView *self, gboolean forward);
/* By @steps, or back to fit for 0. */
void bs_grid_view_zoom (BsGridView *self, int steps);

/* Moves the inspecting cursor, and takes the focus. */
void bs_grid_view_inspect (BsGridView *self, BsDirection direction);
