/* What a player's results add up to. */
#pragma once

#include "model/bs-missions.h"
#include "model/bs-result.h"

typedef struct
{
  guint won;
  guint lost;
  guint drawn;
} BsDuelRecord;

typedef struct
{
  guint stars[BS_N_MISSIONS + 1]; /* the best, by mission number */
  guint total_stars;
  guint missions_won;
  BsDuelRecord duels[BS_OPPONENT_HARD + 1]; /* archer A's, by opponent */
  BsDuelRecord against_machine;
  guint slips[BS_MAX_SLIPS];
  GArray *attempts; /* of BsAttempt, oldest first */
} BsStanding;

BsStanding bs_standing_of_results (const GPtrArray *results);
void bs_standing_clear (BsStanding *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BsStanding, bs_standing_clear)
