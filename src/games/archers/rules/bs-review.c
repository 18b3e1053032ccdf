#include "games/archers/rules/bs-review.h"

#include "games/archers/rules/bs-approach.h"
#include "games/archers/rules/bs-archers-private.h"
#include "games/archers/rules/bs-brambles-search.h"
#include "games/archers/rules/bs-machine.h"

/* FALSE if every action but the one played is proved to lose as well. */
static gboolean
find_better (const BsRound *round, BsReview *review, GCancellable *cancellable)
{
  review->kind = BS_REVIEW_MISSED_WIN;
  if (bs_round_can_hit (round))
    {
      review->better = bs_approach_aim (round);
      return TRUE;
    }
  if (round->rules == BS_RULES_CLASSIC)
    {
      /* In the classic rules a shot that misses is always safe, so the hard machine always finds a
       * safe action. */
      review->kind = BS_REVIEW_MISSED_SAFETY;
      review->better = bs_machine_choose (round, BS_OPPONENT_HARD, 0, cancellable);
      return TRUE;
    }

  const BsProof proof =
      bs_brambles_prove_others (round, review->played, &review->better, cancellable);
  if (proof == BS_PROOF_NONE)
    review->kind = BS_REVIEW_UNPROVEN;
  return proof != BS_PROOF_LOSS;
}

/* Works backwards from the end. Each action played is known to lose, because its reply led to a
 * position that is already proved lost. */
BsReview
bs_review_round (const GPtrArray *positions, GCancellable *cancellable)
{
  BsReview review = { .loser = bs_archers_get_turn (positions->pdata[positions->len - 1]) };

  for (review.turn = positions->len - 1; review.turn > 0; review.turn--)
    {
      const BsRound *round = bs_archers_peek_round (positions->pdata[review.turn - 1]);

      review.played = bs_archers_get_event (BS_ARCHERS (positions->pdata[review.turn]))->action;
      if (round->turn != review.loser || !find_better (round, &review, cancellable))
        continue;
      /* Any miss will do, so it picks one whose arrow is not drawn over the action played. */
      if (review.better.kind == BS_DUEL_SHOOT && !bs_round_can_hit (round)
          && review.better.direction == review.played.direction)
        review.better.direction = (review.played.direction + 1) % BS_N_DIRECTIONS;
      return review;
    }
  review.kind = BS_REVIEW_HOPELESS;
  return review;
}
