/* A challenge is a code that holds a whole level, with its title and the moves to beat. */
#pragma once

#include "games/corridor/share/model/bs-challenge-format.h"
#include "play/model/bs-code.h"

/* In characters. The title is cut to keep within it. */
#define BS_CHALLENGE_LONGEST 299

/* The level of @match, under @title, which may be NULL. The moves to beat are its own if it has
 * reached the terminal, and else those of the challenge that it is, or par. Fails for a level that
 * is too large, or no corridor. */
gboolean bs_challenge_code (BsMatch *match, const char *title, BsCode *code, GError **error);
/* Packs @challenge without checking it. The code is empty if it would be too long. */
BsCode bs_challenge_write (BsChallenge challenge);
/* FALSE unless @code is a challenge. Its level may yet be one that the rules refuse. */
gboolean bs_code_get_challenge (const BsCode *code, BsChallenge *challenge);
/* 0 unless @match was started from a challenge. */
guint bs_challenge_get_moves_to_beat (BsMatch *match);
