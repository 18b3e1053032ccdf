/* The pieces that games and commands print in common. */

#pragma once

#include "cli/bs-console.h"
#include "quiz/rules/bs-question.h"

/* The indent of a board's top line, as wide as the ruler at its left. */
#define BS_BOARD_MARGIN "    "

typedef enum
{
  BS_BANNER_WON,
  BS_BANNER_LOST,
  BS_BANNER_DRAWN,
} BsBannerKind;

/* A picture with @words beside it. */
void bs_report_banner (BsBannerKind kind, const char *words);
/* Marks where @given, which may be NULL, leaves the right answer. */
void bs_report_working (BsQuestion question, const BsAnswer *given);
void bs_report_verdict (BsQuestion question, BsAnswer answer);

/* Appends a cell of a board and a space. A `.` is drawn as faint floor. */
void bs_add_cell (GString *line, BsColour colour, char symbol);
/* Prints @line without the spaces at its end, and frees it. */
void bs_say_row (GString *line);
