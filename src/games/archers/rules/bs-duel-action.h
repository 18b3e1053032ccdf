/* What an archer does and what comes of it. The match file writes an action as `move d`, `shoot w`
 * or `next`. */
#pragma once

#include "base/bs-cell.h"

typedef enum
{
  BS_PLAYER_A,
  BS_PLAYER_B,
} BsPlayer;
#define BS_N_PLAYERS 2

typedef enum
{
  BS_DUEL_STEP,
  BS_DUEL_SHOOT,
  BS_DUEL_NEXT, /* starts the next round */
} BsDuelActionKind;

typedef struct
{
  BsDuelActionKind kind;
  BsDirection direction;
} BsDuelAction;

typedef enum
{
  BS_OUTCOME_STEPPED,
  BS_OUTCOME_ARROW_HIT,
  BS_OUTCOME_ARROW_IN_TREE,
  BS_OUTCOME_ARROW_AT_EDGE,
  BS_OUTCOME_ARROW_SPENT,
  BS_OUTCOME_ROUND_STARTED,
} BsDuelOutcome;

typedef struct
{
  BsDuelAction action;
  BsDuelOutcome outcome;
  BsPlayer player;
  BsCell from;
  BsCell to; /* where the archer ended, or the arrow: on the target, the tree or its last cell */
} BsDuelEvent;

/* By BsDuelActionKind, and ending in NULL. */
extern const char *const bs_duel_verbs[];

char *bs_duel_action_write (BsDuelAction action);
gboolean bs_duel_action_read (const char *text, BsDuelAction *action, GError **error);
