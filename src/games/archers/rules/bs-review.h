/* Where a round was lost, as far as a search can prove it. */
#pragma once

#include "games/archers/rules/bs-archers.h"

typedef enum
{
  BS_REVIEW_MISSED_WIN,    /* the better action wins against any play */
  BS_REVIEW_MISSED_SAFETY, /* classic rules: after the better action no hit can be forced */
  BS_REVIEW_UNPROVEN,      /* the search found no loss after the better action, nor a win */
  BS_REVIEW_HOPELESS,      /* every action of every turn loses; there is no better one */
} BsReviewKind;

/* Unless it is hopeless, the loser's action on @turn is proved to lose, and so is every action that
 * was open to them later. */
typedef struct
{
  BsReviewKind kind;
  BsPlayer loser;
  guint turn; /* from 1, counting the turns of both */
  BsDuelAction played;
  BsDuelAction better;
} BsReview;

/* @positions are those of one round that was won, from its start to its end. It may be slow. The
 * result means nothing once @cancellable is cancelled. */
BsReview bs_review_round (const GPtrArray *positions, GCancellable *cancellable);
