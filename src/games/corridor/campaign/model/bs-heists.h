/* The campaign, whose heists count from 1. */
#pragma once

#include "games/corridor/campaign/model/bs-series.h"

#define BS_N_HEISTS 36
#define BS_HEISTS_PER_CHAPTER 6
#define BS_N_HEIST_CHAPTERS (BS_N_HEISTS / BS_HEISTS_PER_CHAPTER)

extern const BsActivity bs_heist_activity;

BsCode bs_heist_code (guint number);
/* The start of an attempt, with its lock values drawn. */
BsPosition *bs_heist_start (guint number);
/* Only the board, which is quick since it needs no search for par. */
BsCorridorBoard *bs_heist_read_board (guint number);

/* Chapters count from 0. */
guint bs_heist_get_chapter (guint number);

/* The order of Next Heist, which interleaves the first two chapters. 0 leads to the first heist,
 * and the last leads to 0. */
guint bs_heist_after (guint number);

/* As bs_series_find(). */
guint bs_heist_of_match (BsMatch *match);
