/* Errors and refusals in words. */
#pragma once

#include "base/bs-error.h"
#include "play/rules/bs-refusal.h"

/* The place and the cause of any GError, as plain text. */
char *bs_error_text (const GError *error);
const char *bs_refusal_text (BsRefusal refusal);
/* @cause, with its place in a file before it. */
char *bs_place_text (BsPlace place, guint number, const char *cause);

/* "Cannot open “x”." and "Cannot save “x”.", each followed by the cause. */
char *bs_open_error_text (const char *path, const GError *error);
char *bs_save_error_text (const char *path, const GError *error);

/* A file name or a title as one line of valid UTF-8, with nothing that a terminal would obey. */
char *bs_printable (const char *text);
