/* A position of an archers match, and the rules that lead from one to the next. */
#pragma once

#include "games/bs-position.h"

#define BS_ARROW_RANGE 5
#define BS_BRAMBLES_ARROWS 3
#define BS_MAX_FORESTS 5
#define BS_DRAWS_THAT_END_A_MATCH 3

typedef enum
{
  BS_RULES_CLASSIC,
  BS_RULES_BRAMBLES,
} BsRules;

typedef enum
{
  BS_OPPONENT_HUMAN,
  BS_OPPONENT_EASY,
  BS_OPPONENT_MEDIUM,
  BS_OPPONENT_HARD,
} BsOpponent;

typedef enum
{
  BS_FIRST_A,
  BS_FIRST_B,
  BS_FIRST_RANDOM, /* a toss that follows from the seed */
} BsFirst;

typedef struct
{
  guint size; /* 5, 7 or 9 */
  BsRules rules;
  guint rounds; /* 1 or 3 */
  BsOpponent opponent;
  BsFirst first;
  guint32 seed;
} BsArchersOptions;

/* The words of match files and command lines, by enum value and ending in NULL. */
extern const char *const bs_rules_keys[];
extern const char *const bs_opponent_keys[];
extern const char *const bs_first_keys[];
/* By whether the match is a best of three. */
extern const char *const bs_rounds_keys[];

/* Each value is the character that the terminal prints. */
typedef enum
{
  BS_GROUND_GRASS = '.',
  BS_GROUND_TREE = 'X',
  BS_GROUND_BRAMBLES = '#',
  BS_GROUND_ARCHER_A = 'A',
  BS_GROUND_ARCHER_B = 'B',
  BS_GROUND_OUTSIDE = ' ',
} BsGround;

typedef enum
{
  BS_ROUND_GOES_ON,
  BS_ROUND_WON_BY_HIT,
  BS_ROUND_WON_BY_TRAP, /* the other archer has no step and no arrow */
  BS_ROUND_DRAWN,
} BsRoundEnd;

#define BS_TYPE_ARCHERS (bs_archers_get_type ())
G_DECLARE_FINAL_TYPE (BsArchers, bs_archers, BS, ARCHERS, GObject)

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
/* Turns until the round is drawn; meaningful under classic rules. */
guint bs_archers_get_turns_left (BsArchers *self);
/* @winner is set only if the round was won. */
BsRoundEnd bs_archers_get_round_end (BsArchers *self, BsPlayer *winner);
/* FALSE unless the match was won. */
gboolean bs_archers_get_winner (BsArchers *self, BsPlayer *winner);
/* Why the archer on turn may not step that way, if so. */
BsRefusal bs_archers_check_step (BsArchers *self, BsDirection direction);
