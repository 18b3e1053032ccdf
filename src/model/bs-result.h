/* How one mission, corridor, practice set or duel went. */
#pragma once

#include "games/archers/bs-archers.h"
#include "model/bs-match.h"
#include "numbers/bs-recommend.h"

typedef enum
{
  BS_RESULT_MISSION,
  BS_RESULT_CORRIDOR,
  BS_RESULT_PRACTICE,
  BS_RESULT_DUEL,
} BsResultKind;

typedef struct
{
  BsResultKind kind;
  char *id;
  char *code; /* NULL for a typed level and a Recommended set */
  guint time; /* seconds since 1970 */
  gboolean finished;
  guint score; /* stars, right answers or archer A's rounds */
  guint hints;
  guint mission;
  BsOpponent opponent;
  guint opponent_score;
  GArray *attempts; /* of BsAttempt: the locks or questions answered */
} BsResult;

/* Dated now, with no attempts. */
BsResult *bs_result_new (BsResultKind kind, const char *id, const char *code);
void bs_result_free (BsResult *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BsResult, bs_result_free)

BsAttempt bs_attempt_judge (BsQuestion question, guint64 answer);

/* NULL while @match has nothing to count: a duel that goes on, a corridor with no lock answered. */
BsResult *bs_result_new_for_match (BsMatch *match);

BsResult *bs_result_read (JsonObject *object, GError **error);
void bs_result_write (const BsResult *self, JsonBuilder *builder);
