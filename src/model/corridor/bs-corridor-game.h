/* The corridor's entry in the model's registry, and the summary of its results. */

#pragma once

#include "model/bs-game.h"
#include "model/corridor/bs-daily.h"

extern const BsGame bs_corridor_game;

typedef struct
{
  guint mission_stars[BS_N_MISSIONS + 1]; /* the best, by number */
  guint heist_stars[BS_N_HEISTS + 1];
  BsDailyRecord daily;
} BsCorridorSummary;

void bs_corridor_summary_add (BsCorridorSummary *self, const BsResult *result);
guint bs_corridor_summary_count_stars (const BsCorridorSummary *self);
guint bs_corridor_summary_count_missions_won (const BsCorridorSummary *self);
guint bs_corridor_summary_count_heist_stars (const BsCorridorSummary *self);
guint bs_corridor_summary_count_heists_won (const BsCorridorSummary *self);
gboolean bs_corridor_summary_read (BsCorridorSummary *self, JsonObject *object);
void bs_corridor_summary_write (const BsCorridorSummary *self, JsonBuilder *builder);
