/* The rules of one round, on a plain value that the match and the machine's search both copy. */
#pragma once

#include "games/archers/rules/bs-archers-terms.h"
#include "games/archers/rules/bs-forest.h"

typedef struct
{
  const BsForest *forest; /* borrowed */
  BsRules rules;
  BsCellSet grass; /* the cells with no tree, brambles or archer */
  BsCell cells[BS_N_PLAYERS];
  guint arrows[BS_N_PLAYERS]; /* spent only under brambles rules */
  BsPlayer turn;              /* once the round is won, its loser */
  guint turns_taken;
  gboolean follows_step; /* the last action was a step */
  BsRoundEnd end;
} BsRound;

static inline BsPlayer
bs_player_other (BsPlayer player)
{
  return player == BS_PLAYER_A ? BS_PLAYER_B : BS_PLAYER_A;
}

/* Where the archer on turn stands, and the other one. */
static inline BsCell
bs_round_get_mover (const BsRound *round)
{
  return round->cells[round->turn];
}

static inline BsCell
bs_round_get_target (const BsRound *round)
{
  return round->cells[bs_player_other (round->turn)];
}

BsRound bs_round_new (const BsForest *forest, BsRules rules, BsPlayer first);

BsGround bs_round_get_ground (const BsRound *round, BsCell cell);
guint bs_round_get_turns_left (const BsRound *round);
/* FALSE unless the round was won. */
gboolean bs_round_get_winner (const BsRound *round, BsPlayer *winner);

/* The cells that the archer on turn may step to. */
BsCellSet bs_round_get_steps (const BsRound *round);
/* Whether the archer on turn has a shot that hits. */
gboolean bs_round_can_hit (const BsRound *round);

/* Why the archer on turn may not take @action, a move or a shot, if so. */
BsRefusal bs_round_check (const BsRound *round, BsDuelAction action);
/* Takes an @action that bs_round_check() allows. */
BsDuelEvent bs_round_play (BsRound *round, BsDuelAction action);
