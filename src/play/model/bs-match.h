/* A match of any game: the positions it has been through, and which of them is current.
 *
 * Properties, all read-only: position and thinking.
 * Signals:
 *   acted    a new action led to the current position; an undo or a redo does not count
 *   hinted   (BsRefusal) a hint that was asked for is ready, or refused
 *   changed  anything that the match file holds has changed; always emitted last */
#pragma once

#include "play/model/bs-match-notes.h"
#include "play/rules/bs-position.h"
#include "quiz/rules/bs-question.h"

#define BS_MATCH_MAX_MIB 1

#define BS_TYPE_MATCH (bs_match_get_type ())
G_DECLARE_FINAL_TYPE (BsMatch, bs_match, BS, MATCH, GObject)

/* @positions are the start and what each action led to; the last @undone can be redone. */
BsMatch *bs_match_new_with_history (GPtrArray *positions, guint undone, const BsMatchNotes *notes);
BsMatch *bs_match_new (BsPosition *start, const BsMatchNotes *notes);
/* A copy of @source to step through from its start: undo and redo pass one action at a time,
 * and nothing can be played. */
BsMatch *bs_match_new_replay (BsMatch *source);
gboolean bs_match_is_replay (BsMatch *self);
/* Takes a replay straight to position @index. */
void bs_match_seek (BsMatch *self, guint index);

const BsMatchNotes *bs_match_get_notes (BsMatch *self);
/* For a match that has not been played yet. Unless @id is NULL, it replaces the attempt with that
 * id. */
void bs_match_set_task (BsMatch *self, const BsTask *task, const char *id);
void bs_match_set_serial (BsMatch *self, guint serial);
/* NULL or blank text removes the title. */
void bs_match_set_title (BsMatch *self, const char *title);

BsPosition *bs_match_get_position (BsMatch *self);
/* How many actions led to the current position. */
guint bs_match_get_index (BsMatch *self);
/* The number of actions, including the undone ones. */
guint bs_match_get_n_actions (BsMatch *self);
BsPosition *bs_match_get_position_at (BsMatch *self, guint index);
/* The action that led to position @index, as the match file writes it. */
const char *bs_match_get_notation (BsMatch *self, guint index);
/* How many of the actions a file has room for; only a typed file can have more. */
guint bs_match_count_fitting_actions (BsMatch *self);
/* Whether a hint was taken in this attempt, or in an earlier one since the level was last won. */
gboolean bs_match_was_hinted (BsMatch *self);
/* For a match that has not been played yet. */
void bs_match_set_hinted_before (BsMatch *self);
void bs_match_set_retried (BsMatch *self);
/* Whether there was a hint or a retry of the lock, which costs a star once. An undo is free. */
gboolean bs_match_was_helped (BsMatch *self);
/* 0 unless it was won, in a game that gives stars. */
guint bs_match_get_stars (BsMatch *self);

/* Why a person may not act now, if so. */
BsRefusal bs_match_check_turn (BsMatch *self);
/* A person's action, given as the position that it leads to from the current one. */
BsRefusal bs_match_advance (BsMatch *self, BsPosition *next);
/* The same for an action as the match file writes it. */
gboolean bs_match_play (BsMatch *self, const char *action, GError **error);
/* Says that the next action miswrites a number, so that its result can keep it. */
void bs_match_note_slip (BsMatch *self, BsMiss slip);
/* That slip, while `acted` is emitted for it; otherwise NULL. */
const BsMiss *bs_match_get_slip (BsMatch *self);
gboolean bs_match_can_undo (BsMatch *self);
gboolean bs_match_can_redo (BsMatch *self);
gboolean bs_match_undo (BsMatch *self);
gboolean bs_match_redo (BsMatch *self);
/* Undoes everything after position @index, which counts as one undo. */
void bs_match_go_back (BsMatch *self, guint index);

/* Answered by the hinted signal, unless the position changes first. */
void bs_match_request_hint (BsMatch *self);
/* The position that the current hint leads to, or NULL. */
BsPosition *bs_match_get_hint (BsMatch *self);

/* From now on the machine takes its turns, from the main context, each after at least
 * @pause_ms. */
void bs_match_start_machine (BsMatch *self, guint pause_ms);
/* Cuts the present pause short. */
void bs_match_hurry_machine (BsMatch *self);
void bs_match_stop_machine (BsMatch *self);
/* Whether the machine's action or a hint is on its way. */
gboolean bs_match_is_thinking (BsMatch *self);
