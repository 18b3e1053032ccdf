/* Starting a match from a code or from another match. */
#pragma once

#include "play/model/bs-code.h"
#include "play/model/bs-match.h"

/* NULL for the code of an activity that is no match. @code is one that the program has made. */
BsMatch *bs_match_new_from_code (BsCode code);
/* The same for any code. A challenge fails if the rules refuse its level. */
BsMatch *bs_match_open_code (BsCode code, GError **error);
/* Finds the one code in @text, and makes sure that it can be started. */
gboolean bs_code_accept (const char *text, BsCode *code, GError **error);
/* A match that bears @code. It takes over the reference to @start. */
BsMatch *bs_match_new_coded (BsPosition *start, const BsCode *code);

/* Another match like @previous, from the start. */
BsMatch *bs_match_new_again (BsMatch *previous);

/* Like bs_code_accept(), for a command-line argument that names no file. It blames a missing file
 * where the argument looks like a path. */
gboolean bs_code_read_argument (const char *argument, BsCode *code, GError **error);
