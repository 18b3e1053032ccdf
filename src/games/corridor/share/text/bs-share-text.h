/* What a player copies to paste to friends. None of it gives a way through a room away. */
#pragma once

#include "games/corridor/daily/model/bs-daily.h"

/* In both, @results are those that the player may see. A day's levels that were not played are left
 * out.
 */
char *bs_share_day_text (const GPtrArray *results, BsDay day);
/* Every attempt at the level of @match, or at its whole day. NULL if none has ended yet. */
char *bs_share_result_text (const GPtrArray *results, BsMatch *match);

/* bs_challenge_code(), with the title that the player knows the level by. */
gboolean bs_share_make_challenge (BsMatch *match, BsCode *code, GError **error);
/* "Vault · Challenge: 7 moves to beat" */
char *bs_challenge_title (const BsCode *code);
/* A challenge's code, after its title if both fit in the usual length. */
char *bs_share_challenge_text (const BsCode *code);
/* "Challenge: 7 moves to beat" */
char *bs_moves_to_beat_text (guint moves);

/* How a won @match did against its challenge; NULL if it is none. */
char *bs_challenge_verdict_text (BsMatch *match);
