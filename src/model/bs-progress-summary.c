#include "model/bs-progress-summary.h"

static void
add_duel (BsDuelRecord *record, const BsResult *result)
{
  record->won += result->score > result->opponent_score;
  record->lost += result->score < result->opponent_score;
  record->drawn += result->score == result->opponent_score;
}

static void
add_result (BsProgressSummary *self, const BsResult *result)
{
  if (result->kind == BS_RESULT_MISSION)
    self->stars[result->mission] =
        MAX (self->stars[result->mission], MIN (result->score, BS_MAX_STARS));
  if (result->kind == BS_RESULT_DUEL)
    {
      add_duel (&self->duels[result->opponent], result);
      if (result->opponent != BS_OPPONENT_HUMAN)
        add_duel (&self->against_machine, result);
    }
  for (guint i = 0; i < result->answers->len; i++)
    {
      const BsAttempt attempt = g_array_index (result->answers, BsAnswerRecord, i).attempt;

      g_array_append_val (self->attempts, attempt);
      if (attempt.slip != BS_SLIP_NONE)
        self->slips[attempt.slip]++;
    }
}

BsProgressSummary
bs_progress_summary_of_results (const GPtrArray *results)
{
  BsProgressSummary self = { .attempts = g_array_new (FALSE, FALSE, sizeof (BsAttempt)) };

  for (guint i = 0; i < results->len; i++)
    add_result (&self, results->pdata[i]);
  for (guint mission = 1; mission <= BS_N_MISSIONS; mission++)
    {
      self.total_stars += self.stars[mission];
      self.missions_won += self.stars[mission] > 0;
    }
  return self;
}

void
bs_progress_summary_clear (BsProgressSummary *self)
{
  g_clear_pointer (&self->attempts, g_array_unref);
}
