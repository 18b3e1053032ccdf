/* A working laid out as on a blackboard, for the window and the worksheet alike. */
#pragma once

#include "numbers/bs-working.h"

#include <pango/pangocairo.h>

typedef struct
{
  double red, green, blue;
} BsInk;

typedef struct
{
  BsInk text;
  BsInk faint;  /* captions and weights */
  BsInk accent; /* the digits that make the answer, and arrows */
  BsInk tile;   /* behind those digits */
  BsInk base;   /* subscripts */
} BsChalk;

typedef struct _BsBlackboard BsBlackboard;

/* Lays out one method under its name, in the current language. All sizes follow the font of
 * @context. */
BsBlackboard *bs_blackboard_new (PangoContext *context, BsQuestion question, BsMethod method);
void bs_blackboard_free (BsBlackboard *self);
void bs_blackboard_get_size (const BsBlackboard *self, double *width, double *height);
/* Draws with the top left corner at the origin of @cr. */
void bs_blackboard_draw (const BsBlackboard *self, cairo_t *cr, const BsChalk *chalk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsBlackboard, bs_blackboard_free)
