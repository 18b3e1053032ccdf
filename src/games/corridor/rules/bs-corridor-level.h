/* The board and terms that all positions of one attempt share. It never changes, so any thread may
 * read it. */
#pragma once

#include "games/corridor/rules/bs-corridor-solver.h"
#include "games/corridor/rules/bs-corridor-terms.h"

#include <gio/gio.h>

typedef struct
{
  BsCorridorBoard *board;
  BsCorridorSolution *solution; /* NULL for a heist, which is searched from each position anew */
  BsCorridorTerms terms;
  guint par; /* atomic; 0 until a heist has been solved */
} BsCorridorLevel;

/* Fails if the level cannot be won, unless it is a heist: that search may take a second, and is
 * left to bs_corridor_level_solve(). */
BsCorridorLevel *bs_corridor_level_new (BsCorridorBoard *board, const BsCorridorTerms *terms,
                                        GError **error);
/* Finds par unless it is known, and fails if the level cannot be won. */
gboolean bs_corridor_level_solve (BsCorridorLevel *self, GCancellable *cancellable, GError **error);
/* A copy of the level, with new values in the locks that draw them. Unless @revealed is NULL, any
 * lock whose answer it would give away gets another question. */
BsCorridorLevel *bs_corridor_level_redraw (BsCorridorLevel *self, const BsQuestion *revealed,
                                           BsRandom *random);
BsCorridorLevel *bs_corridor_level_ref (BsCorridorLevel *self);
void bs_corridor_level_unref (BsCorridorLevel *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsCorridorLevel, bs_corridor_level_unref)

/* The first action of a shortest way from @state within the limits. */
BsRefusal bs_corridor_level_find_move (const BsCorridorLevel *self, BsCorridorState state,
                                       GCancellable *cancellable, BsCorridorAction *move);
