/* The campaign, whose heists count from 1. */
#pragma once

#include "games/corridor/campaign/model/bs-drills.h"

#define BS_N_HEISTS 36
#define BS_HEISTS_PER_CHAPTER 6
#define BS_N_HEIST_CHAPTERS (BS_N_HEISTS / BS_HEISTS_PER_CHAPTER)

extern const BsActivity bs_heist_activity;

BsCode bs_heist_code (guint number);
/* The start of an attempt, with its lock values drawn. */
BsPosition *bs_heist_start (guint number);
/* Only the room, which takes no search. */
BsCorridorBoard *bs_heist_read_board (guint number);

/* The road that Next follows, which interleaves the first two chapters. It leads from 0 to the
 * first heist, and from the last to 0. */
guint bs_heist_after (guint number);

/* Which heist @match is an attempt at; 0 if none, or if its file has been edited into another
 * level. */
guint bs_heist_of_match (BsMatch *match);
