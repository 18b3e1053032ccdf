/* Which of the designed levels a player has won, and may play. */

#pragma once

#include "games/corridor/campaign/model/bs-drills.h"
#include "games/corridor/campaign/model/bs-heists.h"
#include "games/corridor/daily/model/bs-daily.h"

typedef struct
{
  guint drill_stars[BS_N_DRILLS + 1]; /* the best, by number */
  guint heist_stars[BS_N_HEISTS + 1];
  BsDailyRecord daily;
} BsCorridorSummary;

/* @results are BsResults of any activity. */
BsCorridorSummary bs_corridor_summary_of (const GPtrArray *results);
guint bs_corridor_summary_count_stars (const BsCorridorSummary *self);
guint bs_corridor_summary_count_drills_won (const BsCorridorSummary *self);
guint bs_corridor_summary_count_heist_stars (const BsCorridorSummary *self);
guint bs_corridor_summary_count_heists_won (const BsCorridorSummary *self);

gboolean bs_corridor_summary_drill_is_open (const BsCorridorSummary *self, guint drill);
/* The first unwon drill that follows a won one, or else the first unwon; 0 when all are won. */
guint bs_corridor_summary_next_drill (const BsCorridorSummary *self);

/* The first of each chapter is open, and so are the three after any that is won: a player who is
 * stuck can pass over two. */
gboolean bs_corridor_summary_heist_is_open (const BsCorridorSummary *self, guint heist);
/* The next unwon heist after the furthest win, or else the first unwon; 0 when all are won. */
guint bs_corridor_summary_next_heist (const BsCorridorSummary *self);
