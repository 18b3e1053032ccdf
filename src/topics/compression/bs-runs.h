/* Run-length codes, and the answers that hold one or the text that it stands for. */

#pragma once

#include "quiz/rules/bs-answer-type.h"
#include "quiz/rules/bs-operands.h"

typedef struct
{
  gunichar character;
  guint length; /* 0 where a pupil wrote none */
} BsRun;

typedef struct
{
  guint count;
  BsRun runs[BS_MAX_TEXT_LENGTH];
} BsRuns;

/* @text has up to BS_MAX_TEXT_LENGTH characters. */
BsRuns bs_runs_find (const char *text);
/* Whether the characters are digits, which need spaces to be told from the lengths. */
gboolean bs_runs_are_digits (const BsRuns *self);
/* The sum of the lengths. */
guint bs_runs_measure (const BsRuns *self);
/* Empty if it is far too long for a text. */
BsAnswer bs_runs_expand (const BsRuns *self);
/* "3A1B2C", "A3B1C2" or, for digits, "5 0 3 1". */
BsAnswer bs_runs_write (const BsRuns *self, gboolean is_length_last);
/* Reads any of those. Spaces are skipped, and so are commas, brackets and the like, unless they are
 * among the @wanted characters. Where all are digits, the caller sets @is_length_last. */
gboolean bs_runs_read (const char *code, const char *wanted, BsRuns *runs,
                       gboolean *is_length_last);

/* The answer's format for "to-rle" if @is_code, and else for "from-rle", on the plain @text. */
BsAnswerFormat bs_runs_get_format (const char *text, gboolean is_code);
