/* What a player's results add up to. */
#pragma once

#include "model/bs-result.h"
#include "model/corridor/bs-missions.h"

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
} BsProgressSummary;

BsProgressSummary bs_progress_summary_of_results (const GPtrArray *results);
void bs_progress_summary_clear (BsProgressSummary *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BsProgressSummary, bs_progress_summary_clear)
