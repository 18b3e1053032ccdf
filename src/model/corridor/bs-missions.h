/* The designed levels, which are match files compiled into the program. Numbers count from 1. */
#pragma once

#include "games/corridor/bs-corridor.h"
#include "model/bs-code.h"
#include "model/bs-match.h"

#define BS_MISSIONS_PER_CHAPTER 6
#define BS_N_CHAPTERS (BS_N_MISSIONS / BS_MISSIONS_PER_CHAPTER)

/* The start of the mission or heist of @code. A heist is left unsolved. */
BsPosition *bs_designed_level_read (const BsCode *code);
/* Whether @match has a @code of @kind, and still that code's level. */
gboolean bs_designed_level_find (BsMatch *match, BsCodeKind kind, BsCode *code);

/* The start of an attempt, with its lock values drawn. */
BsPosition *bs_mission_start (guint number);

/* Which mission @match is an attempt at; 0 if none, or if its file has been edited into another
 * level. */
guint bs_mission_of_match (BsMatch *match);
