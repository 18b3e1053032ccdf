/* Lays out any working as on a blackboard, for the window and the worksheet alike. */

#pragma once

#include "print/bs-drawing.h"

/* Draws @method under its name, and keeps no pointer to it. All sizes follow the font of @context.
 * Paint the result with bs_drawing_paint_from_corner(). */
BsDrawing *bs_blackboard_new (PangoContext *context, const BsMethod *method);
