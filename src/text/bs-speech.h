/* All that a screen reader should say at once, as one text. */
#pragma once

#include "games/archers/bs-archers.h"
#include "games/corridor/bs-corridor.h"
#include "model/bs-match.h"
#include "questions/bs-question.h"

char *bs_verdict_spoken (BsQuestion question, BsAnswer answer);

/* A row of a practice set's summary: the question, the answer and the verdict. */
char *bs_summary_row_spoken (guint number, BsQuestion question, BsAnswer answer);

/* What to say besides how a match stands. The texts may be NULL. */
typedef struct
{
  const char *instructions;
  const char *verdict;
  gboolean after_undo; /* the last action is then old news */
} BsSpeechContext;

/* The last action, then the result or what lies in each direction. */
char *bs_corridor_spoken (BsMatch *match, BsSpeechContext context);
/* What lies in @direction, where the lane has ways out to its sides, and what to type. */
char *bs_lane_spoken (BsCorridor *corridor, BsDirection direction, gboolean with_places);
/* How far the move that led to @next went, and how it ended, before it is made. */
char *bs_landing_spoken (BsCorridor *next);
/* How Snake came to the lock, and its question. */
char *bs_lock_spoken (BsCorridor *corridor, const char *verdict, const char *aid);
char *bs_archers_spoken (BsArchers *duel, BsSpeechContext context);
