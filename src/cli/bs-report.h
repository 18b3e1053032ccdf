/* What the terminal game tells the player. */
#pragma once

#include "model/bs-match.h"
#include "questions/bs-question.h"

/* The match's title, code and briefing, and how to play. */
void bs_report_opening (BsMatch *match);
void bs_report_help (BsMatch *match);
/* The board, the last action and how things stand, with a banner if the match is over. */
void bs_report_position (BsMatch *match);
void bs_report_hint (BsMatch *match, BsRefusal refusal);

void bs_report_working (BsQuestion question);
void bs_report_verdict (BsQuestion question, BsAnswer answer);
