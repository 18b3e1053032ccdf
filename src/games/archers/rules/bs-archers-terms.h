/* The options and rules of a duel as plain values, and the codes of its refusals and errors. */

#pragma once

#include "base/bs-random.h"
#include "games/archers/rules/bs-duel-action.h"
#include "play/rules/bs-game-codes.h"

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

#define BS_ARCHERS_CODES BS_CODES_OF_GAME (archers)

enum
{
  BS_REFUSAL_EDGE = BS_ARCHERS_CODES,
  BS_REFUSAL_TREE,
  BS_REFUSAL_BRAMBLES,
  BS_REFUSAL_ARCHER,
  BS_REFUSAL_NO_ARROWS,
  BS_REFUSAL_ROUND_OVER,
  BS_REFUSAL_ROUND_NOT_OVER,
  BS_ARCHERS_REFUSALS_END
};

/* Each comment lists the details that the code sets. */
enum
{
  BS_ERROR_FOREST_SHAPE = BS_ARCHERS_CODES, /* row: how many rows; column: how many columns */
  BS_ERROR_FOREST_SIZES_DIFFER,             /* found, expected */
  BS_ERROR_ARCHERS_PARTED,
  BS_ERROR_CELL_OUTSIDE,    /* row, column; most: the forest's size */
  BS_ERROR_CELL_NOT_BESIDE, /* row, column; text: the cell of the archer */
  BS_ARCHERS_ERRORS_END
};

enum
{
  BS_PLACE_BOARD = BS_ARCHERS_CODES,
};
