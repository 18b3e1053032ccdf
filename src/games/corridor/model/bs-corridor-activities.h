/* The corridor's activities and their codes. */
#pragma once

#include "games/corridor/daily/rules/bs-heist-generator.h"
#include "games/corridor/rules/bs-corridor-generator.h"
#include "play/model/bs-result.h"

/* Free play, typed levels and generated heists. */
extern const BsActivity bs_corridor_activity;

/* Defined in bs-challenge.c. */
extern const BsCodeLayout bs_challenge_layout;

BsCode bs_corridor_code (BsCorridorOptions options);
BsCode bs_generated_heist_code (BsHeistOptions options);
/* These are FALSE unless @code is of that kind. */
gboolean bs_code_get_corridor (const BsCode *code, BsCorridorOptions *options);
gboolean bs_code_get_generated_heist (const BsCode *code, BsHeistOptions *options);
