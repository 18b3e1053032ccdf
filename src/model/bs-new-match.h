/* The ways in which a match comes to be, other than from its file. */
#pragma once

#include "model/bs-code.h"
#include "model/bs-match.h"

/* @code is of any kind but practice. */
BsMatch *bs_match_new_from_code (const BsCode *code);

/* Retry for a corridor, and Play Again for the archers. */
BsMatch *bs_match_new_again (BsMatch *previous);

/* Reads a command-line argument that names no file, and blames a missing file where the argument
 * looks like a path. */
gboolean bs_code_read_argument (const char *argument, BsCode *code, GError **error);
