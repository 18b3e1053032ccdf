/* How a level is packed into a challenge's symbols. This is version 1 of that layout, and never
 * changes. */
#pragma once

#include "base/bs-packer.h"
#include "games/corridor/editor/model/bs-draft.h"

#define BS_CHALLENGE_TITLE_BYTES 120

typedef struct
{
  guint moves_to_beat;
  BsDraft level;
} BsChallenge;

/* Writes or reads @self, depending on @packer; for reading, @self must be all zeros. Returns FALSE
 * for an invalid lock. The reader of match files checks the rest of the level. */
gboolean bs_challenge_pack (BsChallenge *self, BsPacker *packer);
