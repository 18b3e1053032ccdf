/* A position in the corridor, and the rules that lead from one to the next. */
#pragma once

#include "games/corridor/rules/bs-corridor-level.h"
#include "play/rules/bs-position.h"

#define BS_TYPE_CORRIDOR (bs_corridor_get_type ())
G_DECLARE_FINAL_TYPE (BsCorridor, bs_corridor, BS, CORRIDOR, GObject)

/* The starting position of @level, which must be winnable. */
BsPosition *bs_corridor_new (BsCorridorLevel *level);

/* Finds the par of a heist that lacks it, on any thread. Fails if the level cannot be won. */
gboolean bs_corridor_solve_level (BsPosition *position, GError **error);

/* Starts another attempt at the level of @position, with new values in its locks. */
BsPosition *bs_corridor_play_again (BsPosition *position, BsRandom *random);
/* The same after a @failed lock. No lock then asks the question whose answer has just been shown.
 */
BsPosition *bs_corridor_start_retry (BsCorridor *failed, BsRandom *random);

/* The position after @action, or NULL with @refusal set. */
BsPosition *bs_corridor_play (BsCorridor *self, BsCorridorAction action, BsRefusal *refusal);
/* What led to this position; NULL at the start of a match. */
const BsCorridorEvent *bs_corridor_get_event (BsCorridor *self);
/* The first action of a best way from here. See bs_position_suggest(). */
BsRefusal bs_corridor_suggest (BsCorridor *self, GCancellable *cancellable,
                               BsCorridorAction *action);
/* Reads a line of the match file. */
gboolean bs_corridor_read_action (BsCorridor *self, const char *text, BsCorridorAction *action,
                                  GError **error);

const BsCorridorBoard *bs_corridor_get_board (BsCorridor *self);
const BsCorridorTerms *bs_corridor_get_terms (BsCorridor *self);
BsCell bs_corridor_get_snake (BsCorridor *self);
guint bs_corridor_get_moves (BsCorridor *self);
/* Where Snake is, with his card, charges and tools. */
BsCorridorState bs_corridor_get_snake_state (BsCorridor *self);
/* 0 for a heist that was read only to be listed, and so never solved. */
guint bs_corridor_get_par (BsCorridor *self);
/* How many gems Snake has taken. */
guint bs_corridor_get_gems (BsCorridor *self);
/* What is on @cell now: floor, where a gem has been taken. */
BsTile bs_corridor_get_tile (BsCorridor *self, BsCell cell);
/* Whether a gem still lies on @cell. */
gboolean bs_corridor_has_gem (BsCorridor *self, BsCell cell);
/* Whether the action that led here took one. */
gboolean bs_corridor_took_gem (BsCorridor *self);
guint bs_corridor_get_overshoots (BsCorridor *self);
/* Also the index of the lock that is being asked, or that was failed. */
guint bs_corridor_get_locks_opened (BsCorridor *self);
/* The index of the lock being asked or, once the match is over, of the last one answered. */
guint bs_corridor_current_lock (BsCorridor *self);
BsQuestion bs_corridor_current_question (BsCorridor *self);
/* @helped says that a hint was used, or the lock retried. */
guint bs_corridor_get_stars (BsCorridor *self, gboolean helped);

/* The stars that a win from here could still have, as far as the player can tell. */
guint bs_corridor_get_stars_in_reach (BsCorridor *self, gboolean helped);
/* The move count that lasers and watchers are drawn at. After Snake walks into one, it is the count
 * before that move. */
guint bs_corridor_get_shown_count (BsCorridor *self);
gboolean bs_corridor_is_lit (BsCorridor *self, BsTile tile);
/* FALSE if a patrol sees @cell, or nobody does. */
gboolean bs_corridor_is_seen_by_camera (BsCorridor *self, BsCell cell);
BsSighting bs_corridor_look (BsCorridor *self, BsDirection direction);
