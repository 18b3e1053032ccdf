/* Those who take part in the tournament: the machine's levels, and people's simple strategies. */
#pragma once

#include "games/archers/rules/bs-round.h"

typedef enum
{
  PLAYER_EASY = BS_OPPONENT_EASY,
  PLAYER_MEDIUM = BS_OPPONENT_MEDIUM,
  PLAYER_HARD = BS_OPPONENT_HARD,
  PLAYER_COPIER,  /* mirrors the last action if that is legal and safe; else plays as easy does */
  PLAYER_STANDER, /* never steps, and shoots towards the other archer */
  PLAYER_WALKER,  /* takes every hit, and otherwise the shortest way, however exposed */
} Player;

const char *player_name (Player player);

/* @last is the other archer's action, and means nothing on a round's first turn. */
BsDuelAction player_choose (Player player, const BsRound *round, BsDuelAction last, guint32 seed);
