/* Words about characters, which the workings share with the blanks. */

#pragma once

#include "quiz/text/bs-figures.h"
#include "topics/text/bs-characters.h"

/* The character as text, with a visible sign for a space. */
BsAnswer bs_character_show (gunichar character);
/* The same between quotes. */
BsFigures bs_character_quote (gunichar character);
/* Its code in ASCII, counted from that of A, a or 0. */
char *bs_character_explain (char character);
/* "72 = 64 + 8" */
BsAnswer bs_code_write_sum (char code);

/* How the steps between two characters are counted: "E, F, G". */
BsAnswer bs_code_walk_list (BsCodeWalk walk);
const char *bs_case_rule (void);

/* Why it takes as many bytes as it does. */
const char *bs_utf8_explain_count (const BsUtf8 *utf8);
