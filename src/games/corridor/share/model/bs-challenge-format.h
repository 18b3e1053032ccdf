/* How a challenge's symbols hold its level. This is version 1 of that layout, and never changes. */
#pragma once

#include "base/bs-packer.h"
#include "games/corridor/editor/model/bs-draft.h"

#define BS_CHALLENGE_TITLE_BYTES 120

typedef struct
{
  guint moves_to_beat;
  BsDraft level;
} BsChallenge;

/* Writes @self, or reads into it if it is all zeros, as @packer does. Returns FALSE for a lock that
 * makes no sense. Whether the level is allowed is for the reader of match files to say. */
gboolean bs_challenge_pack (BsChallenge *self, BsPacker *packer);
