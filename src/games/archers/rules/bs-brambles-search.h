/* The machine under brambles rules: alpha-beta search, deepened a turn at a time. */
#pragma once

#include "games/archers/rules/bs-round.h"

#include <gio/gio.h>

BsDuelAction bs_brambles_choose (const BsRound *round, BsOpponent level, BsRandom *random,
                                 GCancellable *cancellable);

typedef enum
{
  BS_PROOF_NONE,
  BS_PROOF_WIN,
  BS_PROOF_LOSS,
} BsProof;

/* What can be proved of the best action other than @played, for an archer on turn who has no hit.
 * Sets @best to it, unless all of them lose. */
BsProof bs_brambles_prove_others (const BsRound *round, BsDuelAction played, BsDuelAction *best,
                                  GCancellable *cancellable);
