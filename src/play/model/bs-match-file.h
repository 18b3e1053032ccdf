/* The match file: starting boards and actions, which loading replays through the rules. */
#pragma once

#include "play/model/bs-match.h"

#include <json-glib/json-glib.h>

#define BS_MATCH_EXTENSION ".bsnake"
/* The one that is written. Every earlier one is read. */
#define BS_MATCH_VERSION 3

/* For a level that is inside something else. Unlike the other readers, it accepts an ambiguous
 * setup, with a warning. */
BsMatch *bs_match_decode (GBytes *bytes, GError **error);
/* Skips the slow search of a level, as lists do. Before playing the match, call bs_match_solve() on
 * its first position. That can take a second, and may run on any thread. */
BsMatch *bs_match_decode_unsolved (GBytes *bytes, GError **error);
gboolean bs_match_solve (BsPosition *start, GError **error);
GBytes *bs_match_encode (BsMatch *match);

BsMatch *bs_match_load (const char *path, GError **error);
gboolean bs_match_save (BsMatch *match, const char *path, GError **error);

/* Gives the members of a typed level the letter case that its readers look for. */
void bs_match_file_mend_case (JsonNode *root);
