/* Paints any working as on a blackboard, for the window and the worksheet alike. */

#pragma once

#include "print/bs-drawing.h"

typedef struct _BsBlackboard BsBlackboard;

/* Lays out @method under its name, and keeps no pointer to it. All sizes follow the font of
 * @context. */
BsBlackboard *bs_blackboard_new (PangoContext *context, const BsMethod *method);
void bs_blackboard_free (BsBlackboard *self);

/* The size with all steps shown. */
void bs_blackboard_get_size (const BsBlackboard *self, double *width, double *height);

/* Paints the first @n_steps, or BS_ALL_STEPS, with the top left corner at the origin of @cr. */
void bs_blackboard_draw (const BsBlackboard *self, cairo_t *cr, const BsPalette *palette,
                         guint n_steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsBlackboard, bs_blackboard_free)
