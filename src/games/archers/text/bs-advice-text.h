/* What teaches in a duel, in words: puzzles, reviews, hints and the cells under fire. */
#pragma once

#include "games/archers/rules/bs-puzzle.h"
#include "games/archers/rules/bs-review.h"

/* "Win in 3" */
char *bs_puzzle_goal_text (guint depth);
/* The headline of a puzzle that is solved, or open on A's turn; else NULL. */
char *bs_puzzle_status_text (BsArchers *duel);
/* The task at a puzzle's start, or that the win has slipped away; else NULL. */
char *bs_puzzle_note (BsArchers *duel);

/* "The round was lost on turn 7." @duel is any position of the match. */
char *bs_review_headline (BsArchers *duel, const BsReview *review);
/* The better action, and as much as is proved of it. @before is the position of that turn. */
char *bs_review_advice (BsArchers *before, const BsReview *review);
const char *bs_draw_explanation (void);

const char *bs_archers_hint_text (BsArchers *duel, BsDuelAction hint);
/* Whether the archer on turn is under fire, and which of the steps are. */
char *bs_archers_fire_text (BsArchers *duel);
