/* The archers in words, the same for the window, the terminal and the screen reader. */
#pragma once

#include "games/archers/rules/bs-archers.h"
#include "play/text/bs-speech.h"

const char *bs_rules_name (BsRules rules);
const char *bs_opponent_name (BsOpponent opponent);
/* "You", "Archer B" or "Machine · hard" */
char *bs_archer_title (BsArchers *duel, BsPlayer player);
/* "3 arrows" */
char *bs_arrows_text (guint arrows);

/* "A moved right to 7-B."; NULL at the start. */
char *bs_archers_event_text (BsArchers *duel);
/* Whose turn it is, or who has won the round or the match. */
char *bs_archers_status_text (BsArchers *duel);
/* Why the round ended, unless by a hit; or that a draw is near; else NULL. */
char *bs_archers_round_note (BsArchers *duel);
/* "Round 2. Score: A 1, B 0." and, under brambles, the arrows left. */
char *bs_archers_score_text (BsArchers *duel);
/* "Draws: 1 of 3"; NULL with none. */
char *bs_archers_draws_text (BsArchers *duel);
/* "5-C" */
char *bs_forest_cell_name (BsCell cell);
/* "5-C: tree" */
char *bs_archers_cell_text (BsArchers *duel, BsCell cell);
/* Where both archers stand, and what lies in each direction from the one on turn. */
char *bs_archers_surroundings_text (BsArchers *duel);

/* The whole forest: its size, the archers, and the trees and brambles row by row. */
char *bs_archers_forest_spoken (BsArchers *duel);

/* All that a screen reader says after an action. */
char *bs_archers_spoken (BsArchers *duel, BsSpeechContext context);
