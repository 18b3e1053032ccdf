/* A corridor's hints in words. */
#pragma once

#include "games/corridor/rules/bs-corridor.h"
#include "text/bs-number-text.h"

typedef enum
{
  BS_HINT_DIRECTION,
  BS_HINT_DISTANCE,
  BS_HINT_WRITING,
} BsHintStep;

char *bs_corridor_hint_text (BsCorridorAction hint);
/* The hint up to @step. All but the last say that there is more. */
char *bs_corridor_hint_step_text (BsCorridor *corridor, BsCorridorAction hint, BsHintStep step,
                                  BsMedium medium);
