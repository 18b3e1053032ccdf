/* The archers' entry in the model's registry, and the summary of their results. */

#pragma once

#include "model/bs-game.h"

extern const BsGame bs_archers_game;

typedef struct
{
  guint won;
  guint lost;
  guint drawn;
} BsDuelRecord;

typedef struct
{
  BsDuelRecord duels[BS_OPPONENT_HARD + 1]; /* archer A's, by opponent */
} BsArchersSummary;

void bs_archers_summary_add (BsArchersSummary *self, const BsResult *result);
BsDuelRecord bs_archers_summary_against_machine (const BsArchersSummary *self);
gboolean bs_archers_summary_read (BsArchersSummary *self, JsonObject *object);
void bs_archers_summary_write (const BsArchersSummary *self, JsonBuilder *builder);
