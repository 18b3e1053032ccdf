/* A position of an archers match, and the rules that lead from one to the next. */
#pragma once

#include "games/archers/rules/bs-archers-terms.h"
#include "play/rules/bs-position.h"

/* The words of match files and command lines, by enum value and ending in NULL. */
extern const char *const bs_rules_keys[];
extern const char *const bs_opponent_keys[];
extern const char *const bs_first_keys[];
/* By whether the match is a best of three. */
extern const char *const bs_rounds_keys[];

#define BS_TYPE_ARCHERS (bs_archers_get_type ())
G_DECLARE_FINAL_TYPE (BsArchers, bs_archers, BS, ARCHERS, GObject)

/* The position after @action, or NULL with @refusal set. */
BsPosition *bs_archers_play (BsArchers *self, BsDuelAction action, BsRefusal *refusal);
/* What led to this position; NULL at the start of a match. */
const BsDuelEvent *bs_archers_get_event (BsArchers *self);

const BsArchersOptions *bs_archers_get_options (BsArchers *self);
BsGround bs_archers_get_ground (BsArchers *self, BsCell cell);
BsCell bs_archers_get_cell (BsArchers *self, BsPlayer player);
/* Meaningful while a round is being played. */
BsPlayer bs_archers_get_turn (BsArchers *self);
/* Counts from 1. */
guint bs_archers_get_round (BsArchers *self);
guint bs_archers_get_score (BsArchers *self, BsPlayer player);
guint bs_archers_get_draws (BsArchers *self);
/* Meaningful under brambles rules. */
guint bs_archers_get_arrows (BsArchers *self, BsPlayer player);
/* In this round, by both archers. */
guint bs_archers_get_turns_taken (BsArchers *self);
/* Turns until the round is drawn; meaningful under classic rules. */
guint bs_archers_get_turns_left (BsArchers *self);
/* @winner is set only if the round was won. */
BsRoundEnd bs_archers_get_round_end (BsArchers *self, BsPlayer *winner);
/* FALSE unless the round was won. */
gboolean bs_archers_get_round_winner (BsArchers *self, BsPlayer *winner);
/* FALSE unless the match was won. */
gboolean bs_archers_get_winner (BsArchers *self, BsPlayer *winner);
/* Why the archer on turn may not step that way, if so. */
BsRefusal bs_archers_check_step (BsArchers *self, BsDirection direction);
/* Whether the archer who is not on turn has an arrow that could hit @cell. */
gboolean bs_archers_is_under_fire (BsArchers *self, BsCell cell);
/* Whether @action, by the archer on turn, is a shot that misses and so only passes the turn. */
gboolean bs_archers_is_pass (BsArchers *self, BsDuelAction action);
