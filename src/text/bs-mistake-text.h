/* What to tell a pupil about an answer. */
#pragma once

#include "numbers/bs-mistake.h"
#include "text/bs-number-text.h"

/* A label for lists: "Digits in reverse order". */
const char *bs_mistake_name (BsMistake mistake);

/* One line: "Correct", "It looks as if your digits are in reverse order", or "Not quite". */
char *bs_verdict_headline (BsQuestion question, guint64 answer);
/* What the answer is really worth, the right one and, for a known slip, how to avoid it. */
char *bs_verdict_explanation (BsQuestion question, guint64 answer, BsMedium medium);
