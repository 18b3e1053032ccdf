/* All that the positions of one attempt share. It never changes, so any thread may read it. */
#pragma once

#include "games/corridor/bs-corridor-solver.h"
#include "games/corridor/bs-corridor-terms.h"

#include <gio/gio.h>

typedef struct
{
  BsCorridorBoard *board;
  BsCorridorSolution *solution;
  BsCorridorTerms terms;
  guint par;
} BsCorridorLevel;

/* Fails if the level cannot be won. */
BsCorridorLevel *bs_corridor_level_new (BsCorridorBoard *board, const BsCorridorTerms *terms,
                                        GError **error);
/* The same level, with new values in the locks that draw them. */
BsCorridorLevel *bs_corridor_level_redraw (BsCorridorLevel *self, BsRandom *random);
BsCorridorLevel *bs_corridor_level_ref (BsCorridorLevel *self);
void bs_corridor_level_unref (BsCorridorLevel *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsCorridorLevel, bs_corridor_level_unref)

/* Whether Snake can still win from @state within the limits. */
gboolean bs_corridor_level_has_way (const BsCorridorLevel *self, BsCorridorState state);
