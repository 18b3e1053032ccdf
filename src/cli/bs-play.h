/* A match played at the prompt. */
#pragma once

#include "cli/bs-console.h"
#include "model/bs-match.h"

/* Plays @match, and any further matches that the player asks for. @save_path may be NULL. */
BsExit bs_play (BsMatch *match, const char *save_path);
