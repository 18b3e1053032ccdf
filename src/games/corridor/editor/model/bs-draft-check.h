/* Whether a draft can be won and, if not, what prevents it. */
#pragma once

#include "games/corridor/editor/model/bs-draft.h"

typedef enum
{
  BS_CHECK_WINNABLE,
  BS_CHECK_FAULTY,
  /* These have no way. The middle three name the thing whose removal would open one. */
  BS_CHECK_WALLED_IN,
  BS_CHECK_CHARGES,
  BS_CHECK_DOORS,
  BS_CHECK_WATCHERS,
  BS_CHECK_NO_WAY,
} BsCheckKind;

typedef struct
{
  BsCheckKind kind;
  GError *fault; /* of a faulty draft */
  GArray *way; /* the BsActions of a shortest way, even if the move limit is below it; else empty */
  guint par;   /* its moves */
  gboolean has_lost_gem; /* one that no winning way can take, */
  BsCell lost_gem;       /* and where it lies */
} BsDraftCheck;

/* It may take seconds. The result means nothing once @cancellable is cancelled. */
BsDraftCheck *bs_draft_check (const BsDraft *draft, GCancellable *cancellable);
void bs_draft_check_free (BsDraftCheck *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsDraftCheck, bs_draft_check_free)

/* A new match on @draft, which @check found winnable. It does not search again. */
BsMatch *bs_draft_make_match (const BsDraft *draft, const BsDraftCheck *check);
