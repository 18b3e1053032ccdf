/* The panels that take the place of the corridor's controls: a replay's, and the result. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "play/model/bs-match.h"
#include "quiz/ui/bs-verdict.h"

/* The last action and its working, for a replay. */
GtkWidget *bs_replay_panel_new (BsCorridor *position);

/* @next_step receives the button that Enter should press. */
GtkWidget *bs_result_panel_new (BsMatch *match, const BsMiss *miss, gboolean is_trial,
                                GtkWidget **next_step);

/* The conversion that went wrong at @position: a failed lock's if there is one, else @miss. */
BsMiss bs_corridor_find_miss (BsCorridor *position, BsMiss miss);
/* Says which keys go on after a defeat. Returns NULL unless the player has just lost. */
char *bs_defeat_keys_spoken (BsMatch *match);
