/* The charges that Snake holds, and the belt of tools that change them. */
#pragma once

#include "games/corridor/rules/bs-corridor-action.h"
#include "play/rules/bs-refusal.h"

#define BS_MAX_CHARGES 16
/* A file may give any power of two that 32 bits hold, but a tool leaves none above this. */
#define BS_MAX_TOOLED_CHARGE 64
#define BS_N_WEIGHTS 32
#define BS_BELT_SLOTS 3

typedef struct
{
  guint8 total;
  guint8 counts[BS_N_WEIGHTS]; /* of the charges worth 1, 2, 4 and so on */
} BsHand;

typedef struct
{
  guint8 counts[BS_N_TOOLS];
} BsBelt;

/* @weight is a power of two. */
void bs_hand_add (BsHand *self, guint weight);
/* 0 for a @weight that no charge can have. */
guint bs_hand_count (const BsHand *self, guint64 weight);
/* 0 for an empty hand. */
guint bs_hand_get_largest (const BsHand *self);
/* Writes the weights in ascending order, and returns how many there are. */
guint bs_hand_list (const BsHand *self, guint weights[BS_MAX_CHARGES]);

/* Takes one charge for each 1 of @steps. Returns 0 or, leaving the hand as it was, the largest
 * weight that is missing. */
guint64 bs_hand_spend (BsHand *self, guint64 steps);
/* Only a split reads @weight. A refusal leaves the hand as it was. */
BsRefusal bs_hand_use (BsHand *self, BsTool tool, guint64 weight);

guint bs_belt_count (BsBelt self);
/* The tools fill the slots in alphabetical order. @slot must be less than their count. */
BsTool bs_belt_get (BsBelt self, guint slot);
