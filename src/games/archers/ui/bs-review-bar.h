/* What there is to learn from a round that has just ended: where it was lost, or why it was drawn.
 *
 * Actions: `review.show`, `review.play`, and `review.step` by an int32 of turns.
 * Signal: `changed`, when its text or the turn that it shows changes, except during an update. */
#pragma once

#include <gtk/gtk.h>

#include "games/archers/rules/bs-review.h"
#include "play/model/bs-match.h"

#define BS_TYPE_REVIEW_BAR (bs_review_bar_get_type ())
G_DECLARE_FINAL_TYPE (BsReviewBar, bs_review_bar, BS, REVIEW_BAR, GtkBox)

BsReviewBar *bs_review_bar_new (BsMatch *match);
/* Call it whenever the match's position changes. A lost round is searched on a thread. */
void bs_review_bar_update (BsReviewBar *self);
/* NULL while the bar is hidden. */
const char *bs_review_bar_get_text (BsReviewBar *self);
/* The button that it offers, or NULL. */
GtkWidget *bs_review_bar_get_button (BsReviewBar *self);
/* The earlier position that the board should show; NULL for the present one. */
BsArchers *bs_review_bar_get_shown (BsReviewBar *self);
/* The review, while the turn on show is the one that it is about; else NULL. */
const BsReview *bs_review_bar_get_lesson (BsReviewBar *self);
