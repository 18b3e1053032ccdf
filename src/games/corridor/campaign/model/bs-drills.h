/* The drills: plain corridors that train each base in turn. They count from 1. */
#pragma once

#include "games/corridor/campaign/model/bs-series.h"

#define BS_N_DRILLS 24
#define BS_DRILLS_PER_CHAPTER 6
#define BS_N_DRILL_CHAPTERS (BS_N_DRILLS / BS_DRILLS_PER_CHAPTER)

extern const BsActivity bs_drill_activity;

BsCode bs_drill_code (guint number);

/* As bs_series_find(). */
guint bs_drill_of_match (BsMatch *match);
