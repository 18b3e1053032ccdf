/* What a game's wording implements, and the words that games share. All text is returned
 * translated. */

#pragma once

#include "base/bs-cell.h"
#include "base/bs-error.h"
#include "play/model/bs-code.h"
#include "play/model/bs-result.h"

typedef struct
{
  /* The game's own codes run from BS_CODES_OF_GAME() up to each end. */
  BsRefusal refusals_end;
  BsErrorCode errors_end;

  char *(*refusal_text) (BsRefusal refusal);
  char *(*error_text) (BsErrorCode code, const BsErrorDetails *details);
  /* Optional. @cause, with one of the game's own places before it. */
  char *(*locate) (BsPlace place, guint number, const char *cause);
  /* Optional. Says that @member is ignored, and that @meant belongs in that place. */
  char *(*misplaced_text) (BsPlace home, const char *member, const char *meant);

  /* See bs-match-text.h. The title is for a match that has none of its own. */
  char *(*title) (BsMatch *match);
  char *(*description) (BsMatch *match);
  char *(*stand_text) (BsMatch *match);
} BsGameText;

/* "Up" */
const char *bs_direction_name (BsDirection direction);

/* "2 of 3 stars" */
char *bs_stars_text (guint stars, guint out_of);
/* "25 December", with @month from 1. */
char *bs_day_of_month_text (guint month, int day);

/* Those of `board_games`. Ends in NULL. */
extern const BsGameText *const bs_game_texts[];

const BsGameText *bs_game_text_of (BsPosition *position);
/* The game that owns an error code, a place or a refusal; NULL for a shared one. */
const BsGameText *bs_game_text_for_code (guint code);
