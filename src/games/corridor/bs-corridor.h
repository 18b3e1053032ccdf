/* A position in the corridor, and the rules that lead from one to the next. */
#pragma once

#include "games/bs-position.h"
#include "games/corridor/bs-corridor-level.h"

#define BS_TYPE_CORRIDOR (bs_corridor_get_type ())
G_DECLARE_FINAL_TYPE (BsCorridor, bs_corridor, BS, CORRIDOR, GObject)

/* The starting position of @level, which must be winnable. */
BsPosition *bs_corridor_new (BsCorridorLevel *level);

/* The start of another attempt at the level of @position, with new values in its locks. */
BsPosition *bs_corridor_play_again (BsPosition *position, BsRandom *random);

const BsCorridorBoard *bs_corridor_get_board (BsCorridor *self);
const BsCorridorTerms *bs_corridor_get_terms (BsCorridor *self);
BsCell bs_corridor_get_snake (BsCorridor *self);
guint bs_corridor_get_moves (BsCorridor *self);
guint bs_corridor_get_par (BsCorridor *self);
guint bs_corridor_get_overshoots (BsCorridor *self);
/* Also the index of the lock that is being asked, or that was failed. */
guint bs_corridor_get_locks_opened (BsCorridor *self);
/* The index of the lock being asked or, once the hack is over, of the last one answered. */
guint bs_corridor_current_lock (BsCorridor *self);
BsQuestion bs_corridor_current_question (BsCorridor *self);
/* @helped says that a hint or an undo was used. */
guint bs_corridor_get_stars (BsCorridor *self, gboolean helped);

/* When Snake has walked into a laser, they all stay as he met them. */
gboolean bs_corridor_is_lit (BsCorridor *self, BsTile tile);
BsSighting bs_corridor_look (BsCorridor *self, BsDirection direction);
